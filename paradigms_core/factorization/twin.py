"""The twin of `algorithm` for real data: the same steps, for a whole stack of users at once."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from paradigms_core._inputs.types import Array, Data, Floats, Indices

from .algorithm import Given

# The most ratings handled in one array operation: few enough to stay in the processor's cache.
_CHUNK = 4096
_LONGEST_STACK = 256
_MOST_PADDING = 1.25


def dot_products(U: Floats, V: Floats, users: Indices, items: Indices) -> Floats:
    """u · v for each (user, item) pair, without ever building the table U Vᵀ."""
    products = np.empty(len(users))
    for start in range(0, len(users), _CHUNK):
        rows = slice(start, start + _CHUNK)
        products[rows] = np.einsum("ij,ij->i", U.take(users[rows], 0), V.take(items[rows], 0))
    return products


def descend(
    u: Floats,
    v: Floats,
    rating: Data,
    step_size: float,
    u_penalty: Data = 0,
    v_penalty: Data = 0,
) -> tuple[Floats, Floats]:
    """SGD's step: move u and v against the gradient of one rating's share of J."""
    error = rating - np.vecdot(u, v)[..., np.newaxis]
    new_u = u + step_size * (error * v - u_penalty * u)
    new_v = v + step_size * (error * u - v_penalty * v)  # from the old u
    return new_u, new_v


def normal_equations(
    V: Floats,
    ratings: Floats,
    penalty: float,
) -> tuple[Floats, Floats]:
    """A and b in A u = b, for one user. V has a row for each item rated."""
    A = V.mT @ V + penalty * np.eye(V.shape[-1])  # .mT is the transpose
    b = V.mT @ ratings[..., np.newaxis]
    return A, b


def solve(V: Floats, ratings: Floats, penalty: float) -> Array:
    """ALS's step: the best u for one user."""
    A, b = normal_equations(V, ratings, penalty)
    if _is_negligible(penalty, A):  # many u may fit equally well: take the shortest
        return (ridge_inverse(V, penalty) @ ratings[..., np.newaxis])[..., 0]
    return np.linalg.solve(A, b)[..., 0]


def implicit_equations(
    V: Floats, counts: Floats, shared: Floats, alpha: float, penalty: float
) -> tuple[Floats, Floats]:
    """Every item weighs at least 1, and that part of A, `shared`, is the same for all users."""
    extra = alpha * counts[..., np.newaxis]  # confidence beyond 1
    A = V.mT @ (extra * V)
    A += shared + penalty * np.eye(len(shared))
    return A, V.mT @ ((1 + extra) * (counts[..., np.newaxis] > 0))


def solve_implicit(
    V: Floats, counts: Floats, shared: Floats, alpha: float, penalty: float
) -> Array:
    A, b = implicit_equations(V, counts, shared, alpha, penalty)
    if _is_negligible(penalty, A):
        return (np.linalg.pinv(A, rtol=1e-13, hermitian=True) @ b)[..., 0]
    return np.linalg.solve(A, b)[..., 0]


def _is_negligible(penalty: float, A: Floats) -> bool:
    """Whether rounding could swallow the penalty on A's diagonal, and leave A singular."""
    return bool(penalty <= 1e-9 * A.diagonal(axis1=-2, axis2=-1).max(initial=0))


def ridge_inverse(V: Floats, penalty: float) -> Floats:
    """(VᵀV + λI)⁻¹Vᵀ by the SVD. At λ = 0 it gives the shortest of the best solutions."""
    left, sizes, right = np.linalg.svd(V, full_matrices=False)
    real = sizes > 1e-13 * sizes[..., :1]
    gains = np.divide(sizes, sizes**2 + penalty, out=np.zeros_like(sizes), where=real)
    return right.mT @ (gains[..., np.newaxis] * left.mT)


@dataclass(frozen=True, eq=False)
class Stacks:
    """Every user's own small problem (or every item's), piled up to be solved many at a time.

    Users with about as many ratings share a stack. The shorter ones are padded with ratings of 0
    for an item whose factors are 0, which changes no solution.
    """

    count: int
    stacks: tuple[tuple[Indices, Indices, Floats], ...]  # owners, what each rated, and how

    def solve_each(self, solve: Callable[[Floats, Floats], Floats], fixed: Floats) -> Floats:
        padded = np.vstack([fixed, np.zeros(fixed.shape[1])])
        solved = np.empty((self.count, fixed.shape[1]))
        for owners, others, values in self.stacks:
            solved[owners] = solve(padded.take(others, axis=0), values)
        return solved


def stack_by(owners: Indices, others: Indices, values: Floats) -> Stacks:
    counts, rows = np.bincount(owners), np.argsort(owners, kind="stable")
    firsts = np.cumsum(counts) - counts
    by_count = np.argsort(counts, kind="stable")
    sorted_counts = counts[by_count]
    stacks, start = [], 0
    while start < len(counts):
        alike = int(np.searchsorted(sorted_counts, _MOST_PADDING * sorted_counts[start], "right"))
        room = int(np.clip(_CHUNK // sorted_counts[start], 1, _LONGEST_STACK))
        members = by_count[start : min(alike, start + room)]
        places = np.arange(counts[members[-1]])
        real = places < counts[members, np.newaxis]
        picked = rows[np.where(real, firsts[members, np.newaxis] + places, 0)]
        stacks.append((members, np.where(real, others[picked], -1), values[picked] * real))
        start += len(members)
    return Stacks(len(counts), tuple(stacks))


def independent_groups(users: Indices, items: Indices, order: Indices) -> list[Indices]:
    """The rows, dealt in this order into groups in which no user and no item occurs twice.

    SGD steps within a group touch different factors, so taking them at once gives exactly what
    taking them one by one would.
    """
    user_free, item_free = [0] * (users.max() + 1), [0] * (items.max() + 1)
    groups = []
    for user, item in zip(users[order].tolist(), items[order].tolist(), strict=True):
        group = max(user_free[user], item_free[item])
        user_free[user] = item_free[item] = group + 1
        groups.append(group)
    return np.split(order[np.argsort(groups, kind="stable")], np.cumsum(np.bincount(groups))[:-1])


class Batch(NamedTuple):
    """One such group, with all that is the same in every epoch worked out ahead."""

    places: Indices  # of its users and then its items, in U and V piled into one matrix
    ratings: Floats
    kept: Floats  # the share of each u and v that the penalty leaves

    def descend(self, both: Floats, step_size: float) -> None:
        pairs = both.take(self.places, 0)
        errors = self.ratings - np.vecdot(pairs[0], pairs[1])
        both[self.places] = self.kept * pairs + (step_size * errors)[:, np.newaxis] * pairs[::-1]


def batches(given: Given, groups: list[Indices], penalty: float, step_size: float) -> list[Batch]:
    users, items, ratings = given
    places = np.stack([users, items + users.max() + 1])
    kept = 1 - step_size * penalty / np.bincount(places.ravel())[places, np.newaxis]
    return [Batch(places.take(rows, 1), ratings[rows], kept.take(rows, 1)) for rows in groups]
