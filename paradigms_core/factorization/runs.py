"""Runs ALS or SGD on a checked problem, by the textbook page or, for real data, by its twin."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np

from paradigms_core._inputs import replacements
from paradigms_core._inputs.settings import generator
from paradigms_core._inputs.types import Array, Floats

from . import algorithm, twin
from .history import Move
from .problem import Explicit, Implicit
from .start import Factors

# For a longer list, a step per user or rating would keep a reader waiting: see twin.py.
_MOST_RATINGS_ONE_BY_ONE = 100


@dataclass(frozen=True, eq=False)
class ALS:
    problem: Explicit | Implicit
    start: Factors
    sweeps: int
    solve: Callable[..., Array] = algorithm.solve

    @property
    def length(self) -> int:
        return 2 * self.sweeps

    @property
    def is_ours(self) -> bool:
        """False if a student wrote `solve`."""
        ours = algorithm.solve, twin.solve
        return any(replacements.is_ours(self.solve, each) for each in ours)

    def moves(self) -> Iterator[Move]:
        problem = self.problem
        yield Move("start", 0, *self.start)
        if not self.is_ours:
            returns = "one number per column of V"
            solve = replacements.checked(self.solve, algorithm.solve, returns, _solved_shape)
            run = algorithm.als_steps(problem.given, *self.start, problem.penalty, solve)
        elif isinstance(problem, Explicit) and len(problem.targets) <= _MOST_RATINGS_ONE_BY_ONE:
            run = algorithm.als_steps(problem.given, *self.start, problem.penalty)
        else:
            run = self._in_stacks(*self.start)
        for half, (U, V) in enumerate(islice(run, self.length)):
            yield Move("items" if half % 2 else "users", half // 2 + 1, U, V)

    def _in_stacks(self, U: Floats, V: Floats) -> Iterator[Factors]:
        users, items, targets = self.problem.given
        by_user = twin.stack_by(users, items, targets)
        by_item = twin.stack_by(items, users, targets)
        while True:
            U = by_user.solve_each(self._best_given(V), V)
            yield U, V
            V = by_item.solve_each(self._best_given(U), U)
            yield U, V

    def _best_given(self, fixed: Floats) -> Callable[[Floats, Floats], Floats]:
        problem = self.problem
        if isinstance(problem, Explicit):
            return partial(twin.solve, penalty=problem.penalty)
        shared = fixed.T @ fixed
        return partial(
            twin.solve_implicit, shared=shared, alpha=problem.alpha, penalty=problem.penalty
        )


def _solved_shape(V: Floats, *_: object) -> tuple[int, ...]:
    return V.shape[1:]


@dataclass(frozen=True, eq=False)
class SGD:
    problem: Explicit
    start: Factors
    epochs: int
    step_size: float
    every_rating: bool
    shuffle: bool
    seed: int

    @property
    def length(self) -> int:
        return self.epochs * (len(self.problem.targets) if self.every_rating else 1)

    def moves(self) -> Iterator[Move]:
        both = np.vstack(self.start)
        U, V = np.split(both, [len(self.start[0])])  # views, which change with it
        yield Move("start", 0, U, V)
        given, penalty, rng = self.problem.given, self.problem.penalty, generator(self.seed)
        listed = np.arange(len(self.problem.targets))
        first_order = rng.permutation(listed) if self.shuffle else listed
        groups = twin.independent_groups(*given[:2], first_order)
        one_by_one = self.every_rating or len(listed) <= _MOST_RATINGS_ONE_BY_ONE
        batches = [] if one_by_one else twin.batches(given, groups, penalty, self.step_size)
        for epoch in range(1, self.epochs + 1):
            turns = rng.permutation(len(groups)) if self.shuffle else range(len(groups))
            if one_by_one:
                order = np.concatenate([groups[n] for n in turns]) if self.shuffle else listed
                steps = algorithm.sgd_steps(given, U, V, penalty, self.step_size, order.tolist())
                for row in steps:
                    if self.every_rating:
                        yield Move("rating", epoch, U, V, row)
            else:
                for n in turns:
                    batches[n].descend(both, self.step_size)
            if not self.every_rating:
                yield Move("epoch", epoch, U, V)
