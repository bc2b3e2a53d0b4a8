"""AdaBoostStepper's state: its settings, and the run that follows from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from paradigms_core import adaboost
from paradigms_core._inputs.types import Array, Floats
from paradigms_core.adaboost.algorithm import Stump
from paradigms_core.adaboost.fitting import fit_with
from paradigms_core.adaboost.inputs import signs_among
from paradigms_core.adaboost.result import learner_of
from paradigms_core.widgets.kit.own_file import (
    LabeledState,
)
from paradigms_core.widgets.kit.plane import Plane

Beat = Literal["start", "fit", "score", "reweight"]
_BEATS: tuple[Beat, ...] = ("fit", "score", "reweight")


@dataclass(frozen=True, eq=False)
class AdaBoostState(LabeledState):
    """Step 0 is the start, and each round takes three steps."""

    plane: Plane
    rounds: int
    stumps: Mapping[int, Stump]  # those placed by hand, by round
    reweight: Callable[..., Any]
    weights: Floats | None  # of the table's rows in round 1, in any scale; None makes them equal

    @cached_property
    def run(self) -> adaboost.Ensemble:
        X, y = self.plane.points, self.plane.labels
        return fit_with(X, y, self.rounds, 1, self.reweight, self.stumps, self.first_weights)

    @property
    def first_weights(self) -> Floats | None:
        """Of the rows that are points."""
        return None if self.weights is None else self.weights[self.plane.rows]

    @cached_property
    def signs(self) -> Floats:
        return signs_among(self.run.classes, self.plane.points, self.plane.labels)

    @cached_property
    def training_errors(self) -> Floats:
        return self.run.errors(self.plane.points, self.plane.labels)

    @property
    def last_step(self) -> int:
        return 3 * len(self.run.steps)

    @property
    def round(self) -> int:
        return max((self.step + 2) // 3, 1)

    @property
    def beat(self) -> Beat:
        return _BEATS[(self.step - 1) % 3] if self.step else "start"

    @property
    def voters(self) -> int:
        """A stump joins the vote once it has been scored."""
        return (self.step + 1) // 3

    @property
    def current(self) -> adaboost.Step:
        return self.run.steps[self.round - 1]

    @property
    def is_few(self) -> bool:
        """Whether there is room to write each point's weight."""
        return len(self.signs) <= 16

    @property
    def is_scored(self) -> bool:
        return self.beat in ("score", "reweight")

    @property
    def wrong(self) -> Array:
        """Which points the round's stump gets wrong."""
        return self.stump(self.plane.points) != self.signs

    @property
    def stump(self) -> Stump:
        return self.stump_of(self.current)

    @staticmethod
    def stump_of(step: adaboost.Step) -> Stump:
        stump = learner_of(step)
        assert isinstance(stump, Stump)
        return stump
