"""What happened in a run, as +1 and −1, for the widgets, pictures and worked solutions."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from paradigms_core._inputs.types import Array, Floats, Indices

from . import algorithm
from .advice import Rounds
from .twin import Weighing


@dataclass(frozen=True, eq=False)
class History:
    """In a running count, row t is how things stood after t rounds."""

    rounds: Rounds
    weighing: Weighing
    always: bool  # whether wrong experts are cut in every round
    predictions: Indices
    draws: Floats | None  # the randomized learner's, from 0 to 1

    @cached_property
    def mistakes(self) -> Indices:
        return running_count(self._wrong)

    @cached_property
    def cuts(self) -> Indices:
        erred = self.predictions != self.rounds.labels
        return self.mistakes if self.always else running_count(self._wrong & erred[:, np.newaxis])

    @cached_property
    def risks(self) -> Floats:
        """The randomized learner's chance of a mistake in each round. It always cuts."""
        plus = self.weighing.share_of_plus(self.rounds.advice, self.mistakes[:-1])
        return np.where(self.rounds.labels < 0, plus, 1 - plus)

    @cached_property
    def totals(self) -> Floats:
        """Running counts of the mistakes made, those expected, and the best expert's."""
        each = np.column_stack([self.predictions != self.rounds.labels, self.risks])
        return np.column_stack([running_count(each), self.mistakes.min(axis=1)])

    def weights(self, done: int) -> Floats:
        """As on paper, without scaling."""
        return np.asarray(self.weighing.start * self.weighing.beta ** self.cuts[done])

    def sides(self, t: int, weights: Floats) -> tuple[float, float]:
        """How much of `weights` is on +1, and on −1, in the round with index t."""
        plus, minus = (math.fsum(weights[self.rounds.advice[t] == side]) for side in (1, -1))
        return plus, minus

    def is_tie(self, t: int) -> bool:
        return self.weighing.lead(self.rounds.advice[t], self.cuts[t]) == 0

    def anchor(self, done: int) -> tuple[int, float, int]:
        """The expert that gives the least bound, the total start over its own, and its mistakes."""
        start, mistakes = self.weighing.start, self.mistakes[done]
        j = int(np.where(start > 0, self.weighing.scaled(mistakes), -1).argmax())
        return j, float(start.sum() / start[j]), int(mistakes[j])

    def bound(self, done: int, *, randomized: bool) -> float:
        _, experts, best = self.anchor(done)
        return algorithm.mistake_bound(experts, best, self.weighing.beta, randomized)

    @property
    def _wrong(self) -> Array:
        return np.asarray(self.rounds.advice != self.rounds.labels[:, np.newaxis])


def running_count(each_round: Array) -> Array:
    return np.pad(each_round, [(1, 0), (0, 0)]).cumsum(axis=0)
