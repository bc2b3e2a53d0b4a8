"""Matrix factorization of ratings with gaps, by SGD and by alternating least squares (ALS).

Both minimize J = ½ Σ (r − u · v)² + (λ/2)(‖U‖² + ‖V‖²), where the sum runs over the ratings that
were given. With `biases`, r is what is left of a rating after the mean and both biases.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from . import _factor_problem as problems
from ._errors import InputError
from ._factor_arithmetic import independent_groups, is_negligible, ridge_inverse, stack_by
from ._factor_history import Move, Step, record
from ._factor_model import Factorization, NewUser
from ._factor_problem import MAX_PASSES, MAX_RATING_STEPS, Explicit, Implicit
from ._ratings import read_ratings, rmse
from ._settings import generator, whole_number
from ._types import Array, Data, Floats

__all__ = [
    "Factorization", "NewUser", "Step", "als", "descend", "implicit_als", "normal_equations",
    "rmse", "sgd", "solve",
]  # fmt: skip

_Factors = tuple[Floats, Floats]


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
    """A and b in A u = b, for one user. V has a row for each item that she rated."""
    A = V.mT @ V + penalty * np.eye(V.shape[-1])  # .mT is the transpose
    b = V.mT @ ratings[..., np.newaxis]
    return A, b


def solve(V: Floats, ratings: Floats, penalty: float) -> Array:
    """ALS's step: the best u for one user."""
    A, b = normal_equations(V, ratings, penalty)
    if is_negligible(penalty, A):  # many u may fit equally well: take the shortest
        return (ridge_inverse(V, penalty) @ ratings[..., np.newaxis])[..., 0]
    return np.linalg.solve(A, b)[..., 0]


def als(
    users: Data,
    items: Data,
    ratings: Data,
    *,
    rank: int = 10,
    penalty: float | None = None,
    sweeps: int = 15,
    biases: bool = True,
    init: tuple[Data, Data] | None = None,
    progress: bool = False,
    seed: int = 0,
) -> Factorization:
    """Alternates between solving for every user's factors and solving for every item's.

    The default penalty follows the spread and the number of the ratings. Without biases it is 0.
    """
    problem = problems.explicit(read_ratings(users, items, ratings), penalty, biases)
    return _fit_by_als(problem, rank, sweeps, init, progress, seed)


def implicit_als(
    users: Data,
    items: Data,
    ratings: Data,
    *,
    rank: int = 10,
    penalty: float | None = None,
    alpha: float | None = None,
    sweeps: int = 15,
    init: tuple[Data, Data] | None = None,
    progress: bool = False,
    seed: int = 0,
) -> Factorization:
    """ALS for counts of use. Every cell of the table is fitted: to 1 if used and to 0 if not.

    A cell weighs 1 + alpha × its count. The default alpha follows the size of the counts.
    """
    problem = problems.implicit(read_ratings(users, items, ratings), penalty, alpha)
    return _fit_by_als(problem, rank, sweeps, init, progress, seed)


def sgd(
    users: Data,
    items: Data,
    ratings: Data,
    *,
    rank: int = 10,
    penalty: float | None = None,
    epochs: int = 30,
    step_size: float | None = None,
    biases: bool = True,
    every_rating: bool = False,
    init: tuple[Data, Data] | None = None,
    progress: bool = False,
    seed: int = 0,
) -> Factorization:
    """Takes one small step per rating, in a random order. An epoch visits every rating once.

    `every_rating` records a step per rating and not per epoch. The fit is the same.
    """
    problem = problems.explicit(read_ratings(users, items, ratings), penalty, biases)
    epochs = whole_number(epochs, "epochs", most=MAX_PASSES)
    if every_rating and epochs * len(problem.targets) > MAX_RATING_STEPS:
        raise InputError(
            f"every_rating can record at most {MAX_RATING_STEPS:,} steps, not "
            f"{epochs * len(problem.targets):,}. Use fewer epochs or ratings, or leave it off."
        )
    start = problems.starting_factors(problem, rank, init, seed)
    moves = partial(_sgd, problem, start, epochs, problem.step_size(step_size), every_rating, seed)
    return Factorization(*record(moves, problem.objective, epochs, progress), problem)


def _fit_by_als(
    problem: Explicit | Implicit,
    rank: int,
    sweeps: int,
    init: tuple[Data, Data] | None,
    progress: bool,
    seed: int,
) -> Factorization:
    sweeps = whole_number(sweeps, "sweeps", most=MAX_PASSES)
    moves = partial(_als, problem, problems.starting_factors(problem, rank, init, seed), sweeps)
    return Factorization(*record(moves, problem.objective, sweeps, progress), problem)


def _als(problem: Explicit | Implicit, start: _Factors, sweeps: int) -> Iterator[Move]:
    def best_given(fixed: Floats) -> partial[Floats]:
        if isinstance(problem, Implicit):
            return partial(_solve_implicit, everything=fixed.T @ fixed, problem=problem)
        return partial(solve, penalty=problem.penalty)

    U, V = start
    yield Move("start", 0, U, V)
    by_user = stack_by(problem.table.users, problem.table.items, problem.targets)
    by_item = stack_by(problem.table.items, problem.table.users, problem.targets)
    for sweep in range(1, sweeps + 1):
        U = by_user.solve_each(best_given(V), V)
        yield Move("users", sweep, U, V)
        V = by_item.solve_each(best_given(U), U)
        yield Move("items", sweep, U, V)


def _solve_implicit(V: Floats, counts: Floats, everything: Floats, problem: Implicit) -> Array:
    """Every item weighs at least 1, and that part, `everything`, is the same for all users."""
    extra = problem.alpha * counts[..., np.newaxis]  # confidence beyond 1
    A = V.mT @ (extra * V)
    A += everything + problem.penalty * np.eye(len(everything))
    b = V.mT @ ((1 + extra) * (counts[..., np.newaxis] > 0))
    if is_negligible(problem.penalty, A):
        return (np.linalg.pinv(A, rtol=1e-13, hermitian=True) @ b)[..., 0]
    return np.linalg.solve(A, b)[..., 0]


def _sgd(
    problem: Explicit, start: _Factors, epochs: int, step_size: float, singly: bool, seed: int
) -> Iterator[Move]:
    U, V = start[0].copy(), start[1].copy()
    yield Move("start", 0, U, V)
    users, items, rng = problem.table.users, problem.table.items, generator(seed)
    # A user's penalty is shared out among that user's ratings, so that an epoch adds up to J.
    shares = [problem.penalty / np.bincount(codes)[codes] for codes in (users, items)]
    columns = np.stack([problem.targets, *shares])[..., np.newaxis]
    groups = independent_groups(users, items, rng)
    for epoch in range(1, epochs + 1):
        for group in rng.permutation(len(groups)):
            for rows in groups[group].reshape((-1, 1) if singly else (1, -1)):
                i, j, (rating, u_share, v_share) = users[rows], items[rows], columns.take(rows, 1)
                u, v = U.take(i, axis=0), V.take(j, axis=0)
                U[i], V[j] = descend(u, v, rating, step_size, u_share, v_share)
                if singly:
                    yield Move("rating", epoch, U, V, int(rows[0]))
        if not singly:
            yield Move("epoch", epoch, U, V)
