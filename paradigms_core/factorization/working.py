"""The arithmetic inside a recorded step, for a widget or an explanation to write out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from paradigms_core._inputs.types import Floats, Indices

from . import twin
from .problem import Explicit, Implicit
from .runs import SGD
from .start import Factors


class Equations(NamedTuple):
    """One user's A u = b, or one item's A v = b."""

    others: Indices  # the items that the user rated, or the users who rated the item
    vectors: Floats  # their factors, which stand still
    targets: Floats
    A: Floats
    b: Floats

    @property
    def is_singular(self) -> bool:
        return bool(np.linalg.matrix_rank(self.A) < len(self.A))

    def are_solved_by(self, factors: Floats) -> bool:
        room = 1e-6 * (np.abs(self.A) @ np.abs(factors) + np.abs(self.b)).max(initial=0)
        return bool((np.abs(self.A @ factors - self.b) <= room).all())


class Descent(NamedTuple):
    """One step of SGD."""

    user: int
    item: int
    target: float
    u: Floats
    v: Floats
    prediction: float
    error: float
    new_u: Floats
    new_v: Floats


def equations(problem: Explicit | Implicit, kind: str, owner: int, factors: Factors) -> Equations:
    """`kind` is "users" or "items": the side that is solved for."""
    users, items, targets = problem.given
    owners, others = (users, items) if kind == "users" else (items, users)
    fixed, mine = factors[kind == "users"], owners == owner
    vectors, targets = fixed[others[mine]], targets[mine]
    if isinstance(problem, Implicit):
        shared = fixed.T @ fixed
        A, b = twin.implicit_equations(vectors, targets, shared, problem.alpha, problem.penalty)
    else:
        A, b = twin.normal_equations(vectors, targets, problem.penalty)
    return Equations(others[mine], vectors, targets, A, b[:, 0])


def descent(problem: Explicit, row: int, before: Factors, after: Factors) -> Descent:
    users, items, targets = problem.given
    i, j, target = int(users[row]), int(items[row]), float(targets[row])
    u, v, new_u, new_v = (each.copy() for U, V in (before, after) for each in (U[i], V[j]))
    return Descent(i, j, target, u, v, float(u @ v), float(target - u @ v), new_u, new_v)


def descents(run: SGD) -> Iterator[Descent]:
    """Every single step of a run, even of one that was recorded by the epoch."""
    U, V = run.start[0].copy(), run.start[1].copy()
    for move in replace(run, every_rating=True).moves():
        if move.row is not None:
            step = descent(run.problem, move.row, (U, V), (move.U, move.V))
            U[step.user], V[step.item] = step.new_u, step.new_v
            yield step
