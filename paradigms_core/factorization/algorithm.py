"""Matrix factorization: a rating is predicted as u · v. U has a row per user, V per item.

Rating number t is `ratings[t]`, which user `users[t]` gave to item `items[t]`. Both methods
lower J = ½ Σ (r − u · v)² + (λ/2)(‖U‖² + ‖V‖²), and `penalty` is λ.
"""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from paradigms_core._inputs.types import Array, Floats, Indices

Given = tuple[Indices, Indices, Floats]  # users, items, ratings


def solve(V: Floats, ratings: Floats, penalty: float) -> Array:
    """ALS's step: the best u for one user. V has a row for each item they rated."""
    A = V.T @ V + penalty * np.eye(V.shape[1])
    b = V.T @ ratings
    return np.linalg.lstsq(A, b)[0]  # solves A u = b; of many solutions, the shortest


def als_steps(
    given: Given,
    U: Floats,
    V: Floats,
    penalty: float,
    solve: Callable[..., Array] = solve,
) -> Iterator[tuple[Floats, Floats]]:
    """Yields U and V after each half of a sweep, for as many as you take."""
    users, items, ratings = given
    by_user = [np.flatnonzero(users == i) for i in range(len(U))]  # each one's t
    by_item = [np.flatnonzero(items == j) for j in range(len(V))]
    while True:
        U = np.array([solve(V[items[t]], ratings[t], penalty) for t in by_user])
        yield U, V
        V = np.array([solve(U[users[t]], ratings[t], penalty) for t in by_item])
        yield U, V


def descend(
    u: Floats,
    v: Floats,
    rating: float,
    step_size: float,
    u_penalty: float = 0,
    v_penalty: float = 0,
) -> tuple[Floats, Floats]:
    """SGD's step: move u and v against the gradient of one rating's part of J."""
    error = rating - u @ v
    new_u = u + step_size * (error * v - u_penalty * u)
    new_v = v + step_size * (error * u - v_penalty * v)  # from the old u
    return new_u, new_v


def sgd_steps(
    given: Given,
    U: Floats,
    V: Floats,
    penalty: float,
    step_size: float,
    order: Iterable[int],
) -> Iterator[int]:
    """Visits the ratings in this order, and changes U and V in place."""
    users, items, ratings = given
    per_user, per_item = np.bincount(users), np.bincount(items)
    for t in order:
        i, j = users[t], items[t]
        # A user's penalty is shared among their ratings, so an epoch adds up to J.
        u_penalty, v_penalty = penalty / per_user[i], penalty / per_item[j]
        U[i], V[j] = descend(U[i], V[j], ratings[t], step_size, u_penalty, v_penalty)
        yield t


als, sgd = als_steps, sgd_steps  # notebooks saved with version 0.2 list them by these names
