"""AdversaryGame's state: the labels chosen so far, and what the learner made of them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from paradigms_core import weighted_majority
from paradigms_core._inputs.types import Floats, Indices
from paradigms_core.weighted_majority.result import history_of
from paradigms_core.widgets.kit.state import State

ADVICE = np.array([1, -1])  # the two experts say this in every round


@dataclass(frozen=True, eq=False)
class GameState(State):
    labels: tuple[int, ...]
    randomized: bool
    beta: float
    update: str
    rounds: int
    seed: int

    @cached_property
    def run(self) -> weighted_majority.Run | None:
        if not self.labels:
            return None
        advice = np.tile(ADVICE, (len(self.labels), 1))
        return weighted_majority.fit(
            advice,
            self.labels,
            beta=self.beta,
            update=self.update,
            randomized=self.randomized,
            seed=self.seed,
        )

    @property
    def played(self) -> tuple[weighted_majority.Step, ...]:
        return self.run.steps if self.run else ()

    @property
    def expert_mistakes(self) -> Indices:
        return self.run.expert_mistakes if self.run else np.zeros(2, dtype=np.intp)

    @property
    def cuts(self) -> Indices:
        """How often each expert's weight has been multiplied by β."""
        return history_of(self.run).cuts[-1] if self.run else self.expert_mistakes

    @property
    def totals(self) -> Floats:
        return history_of(self.run).totals if self.run else np.zeros((1, 3))

    @property
    def is_over(self) -> bool:
        return len(self.labels) == self.rounds
