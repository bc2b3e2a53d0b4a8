"""A run of weighted majority, with every round."""

from dataclasses import dataclass, field
from typing import Any

from paradigms_core._inputs.types import Array, Floats, Indices

from .history import History


@dataclass(frozen=True, eq=False)
class Step:
    """One round. `expert_mistakes` and `weights` are as they stood before the label came."""

    advice: Array
    expert_mistakes: Indices
    prediction: Any
    label: Any
    chance_of_plus: float
    _history: History = field(repr=False)
    _index: int = field(repr=False)

    @property
    def weights(self) -> Floats:
        return self._history.weighing.scaled(self._history.cuts[self._index])

    @property
    def chance_of_mistake(self) -> float:
        """The share of the weight that was on the wrong side."""
        is_plus = self._history.rounds.labels[self._index] > 0
        return 1 - self.chance_of_plus if is_plus else self.chance_of_plus


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    mistakes: int
    expected_mistakes: float  # of the randomized learner, whichever learner was run
    expert_mistakes: Indices
    weights: Floats  # after the last round, scaled so that the heaviest is 1
    steps: tuple[Step, ...]
    _history: History

    def __repr__(self) -> str:
        return (
            f"Weighted majority was wrong in {self.mistakes:,} of {len(self.steps):,} rounds, and "
            f"the best of its experts in {self.expert_mistakes.min():,}.\n"
            "lesson.explain(run) writes out the votes and the weights."
        )


def history_of(run: Run) -> History:
    return run._history
