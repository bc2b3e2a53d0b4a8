"""WeightedMajorityStepper's state: its settings, and the run that follows from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from paradigms_core._inputs import replacements
from paradigms_core._inputs.types import Floats, Indices
from paradigms_core.drawing.text import shortened
from paradigms_core.weighted_majority.advice import Rounds
from paradigms_core.weighted_majority.fitting import play
from paradigms_core.weighted_majority.history import History
from paradigms_core.weighted_majority.twin import Weighing
from paradigms_core.widgets.kit.own_file import (
    LabeledState,
)

_MOST_DRAWN_ROUNDS = 300  # about one for each pixel
_MOST_CALLS = 12  # of a student's function, which starts from round 1 each time


@dataclass(frozen=True, eq=False)
class Panel:
    """The experts: their advice, and the weights that they start with."""

    name: str  # a built-in's name, or OWN
    rounds: Rounds
    start: Floats
    note: str  # on the columns and rows that were left out


@dataclass(frozen=True, eq=False)
class MajorityState(LabeledState):
    """Step 0 is the start. Round t takes two: 2t − 1 for its vote, and 2t for its label."""

    panel: Panel
    own: Panel | None  # kept while a built-in is shown
    beta: float
    update: str
    count_mistakes: Callable[..., Any] | None

    @cached_property
    def history(self) -> History:
        return play(self.rounds, Weighing(self.beta, self.panel.start), self.update == "always")

    @property
    def rounds(self) -> Rounds:
        return self.panel.rounds

    @property
    def last_step(self) -> int:
        return 2 * len(self.rounds.labels)

    @property
    def voted(self) -> int:
        """How many rounds have had their vote."""
        return (self.step + 1) // 2

    @property
    def done(self) -> int:
        """How many rounds have had their label too."""
        return self.step // 2

    @property
    def is_small(self) -> bool:
        """Whether there is room to draw every piece of advice, and the weights as on paper."""
        rounds, experts = self.rounds.advice.shape
        is_plain = not 0 < self.beta < 0.01 and 0.01 <= self.panel.start.max() < 1000
        return rounds <= 8 and experts <= 7 and is_plain

    def weights(self, done: int) -> Floats:
        history = self.history
        return (
            history.weights(done) if self.is_small else history.weighing.scaled(history.cuts[done])
        )

    def written(self, side: int) -> str:
        return shortened([self.rounds.written(each) for each in (-1, 1)], 12)[int(side > 0)]

    @cached_property
    def drawn_rounds(self) -> Indices:
        return _spread(len(self.rounds.labels), _MOST_DRAWN_ROUNDS)

    @cached_property
    def drawn_bounds(self) -> Floats:
        """For each drawn round, the deterministic bound and the randomized one."""
        return np.array([self.bounds(t) for t in self.drawn_rounds])

    def bounds(self, done: int) -> list[float]:
        return [self.history.bound(done, randomized=each) for each in (False, True)]

    @cached_property
    def drawn_counts(self) -> dict[int, float]:
        """What the student's function says after some of the rounds."""
        return {t: self.their_count(t) for t in _spread(len(self.rounds.labels), _MOST_CALLS)}

    def their_count(self, done: int) -> float:
        if not (done and self.count_mistakes):
            return 0
        so_far = self.rounds.advice[:done], self.rounds.labels[:done], self.beta
        result = replacements.call(self.count_mistakes, "count_mistakes", *so_far)
        return float(replacements.numbers(result, "count_mistakes", (), "one number"))


def _spread(rounds: int, most: int) -> Indices:
    """Evenly, from 0 to the last round."""
    return np.linspace(0, rounds, min(rounds, most) + 1).round().astype(np.intp)
