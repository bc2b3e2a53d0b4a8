"""Checks the input, runs ALS or SGD, and records the steps.

With `biases`, the factors fit what is left of a rating after the mean and both biases.
"""

from collections.abc import Callable

from paradigms_core._inputs.errors import InputError, warn
from paradigms_core._inputs.ratings import read_ratings
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core._inputs.types import Array, Data

from . import algorithm
from . import problem as problems
from .history import record
from .problem import MAX_PASSES, MAX_RATING_STEPS, Explicit, Implicit
from .result import Factorization
from .runs import ALS, SGD
from .start import Factors, starting_factors, why_misaligned, why_stuck


def als(
    users: Data,
    items: Data,
    ratings: Data,
    *,
    rank: int | None = None,
    penalty: float | None = None,
    sweeps: int = 15,
    biases: bool = True,
    init: tuple[Data, Data] | None = None,
    progress: bool | None = None,
    seed: int = 0,
    solve: Callable[..., Array] = algorithm.solve,
) -> Factorization:
    """Alternates between solving for every user's factors and solving for every item's.

    The default penalty follows the spread and the number of the ratings. Without biases it is 0.
    The rank is 10, or that of `init`.
    `init` is a start (U, V), and `solve` may be your own version of the step for one user.
    """
    problem = problems.explicit(read_ratings(users, items, ratings), penalty, biases)
    return _fit_by_als(problem, _start(problem, rank, init, seed, "als"), sweeps, progress, solve)


def implicit_als(
    users: Data,
    items: Data,
    ratings: Data,
    *,
    rank: int | None = None,
    penalty: float | None = None,
    alpha: float | None = None,
    sweeps: int = 15,
    init: tuple[Data, Data] | None = None,
    progress: bool | None = None,
    seed: int = 0,
) -> Factorization:
    """ALS for counts of use. Every cell of the table is fitted: to 1 if used and to 0 if not.

    A cell weighs 1 + alpha × its count. The default alpha follows the size of the counts.
    """
    problem = problems.implicit(read_ratings(users, items, ratings), penalty, alpha)
    return _fit_by_als(problem, _start(problem, rank, init, seed, "als"), sweeps, progress)


def sgd(
    users: Data,
    items: Data,
    ratings: Data,
    *,
    rank: int | None = None,
    penalty: float | None = None,
    epochs: int = 30,
    step_size: float | None = None,
    biases: bool = True,
    every_rating: bool = False,
    shuffle: bool = True,
    init: tuple[Data, Data] | None = None,
    progress: bool | None = None,
    seed: int = 0,
) -> Factorization:
    """Takes one small step per rating, in a random order. An epoch visits every rating once.

    `every_rating` records a step per rating and not per epoch. The fit is the same.
    `shuffle=False` takes the ratings in the order given.
    """
    problem = problems.explicit(read_ratings(users, items, ratings), penalty, biases)
    epochs = whole_number(epochs, "epochs", most=MAX_PASSES)
    if every_rating and epochs * len(problem.targets) > MAX_RATING_STEPS:
        raise InputError(
            f"every_rating can record at most {MAX_RATING_STEPS:,} steps, not "
            f"{epochs * len(problem.targets):,}. Use fewer epochs or ratings, or leave it off."
        )
    start = _start(problem, rank, init, seed, "sgd")
    shuffle = one_of(shuffle, "shuffle", (True, False))
    run = SGD(problem, start, epochs, problem.step_size(step_size), every_rating, shuffle, seed)
    return _fitted(run, progress)


def _start(
    problem: Explicit | Implicit, rank: int | None, init: Data, seed: int, method: str
) -> Factors:
    start = starting_factors(problem, rank, init, seed)
    if init is not None:
        for doubt in filter(None, [why_misaligned(problem, init), why_stuck(start, method)]):
            warn(doubt)
    return start


def _fit_by_als(
    problem: Explicit | Implicit,
    start: Factors,
    sweeps: int,
    progress: bool | None,
    solve: Callable[..., Array] = algorithm.solve,
) -> Factorization:
    sweeps = whole_number(sweeps, "sweeps", most=MAX_PASSES)
    return _fitted(ALS(problem, start, sweeps, solve), progress)


def _fitted(run: ALS | SGD, progress: bool | None) -> Factorization:
    U, V, steps, diverged = record(run, progress)
    if diverged and isinstance(run, SGD):
        raise InputError(
            f"SGD diverged in epoch {steps[-1].iteration}: its steps overshoot, and the objective "
            f"grew instead of falling. Lower the step size (step_size) from {run.step_size:.3g}, "
            "or rescale the ratings."
        )
    if diverged:
        raise InputError(
            f"The objective grew in sweep {steps[-1].iteration}, which exact solves never allow. "
            'Test your solve with practice.check("factorization", solve=solve).'
        )
    return Factorization(U, V, steps, run)
