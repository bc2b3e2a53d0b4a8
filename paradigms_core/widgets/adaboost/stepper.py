"""AdaBoostStepper: each round in three beats. Fit a stump, score it, reweight."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from paradigms_core import adaboost, datasets
from paradigms_core._inputs.columns import without_labels
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.tables import as_vector
from paradigms_core._inputs.types import Data
from paradigms_core.adaboost.algorithm import Stump
from paradigms_core.adaboost.inputs import placed_stumps, starting_weights, two_classes
from paradigms_core.datasets import arrays
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text
from paradigms_core.widgets.kit.controls import Button, Control, Select
from paradigms_core.widgets.kit.events import Click, Drag, Event, Opened, Press, Remove, Set
from paradigms_core.widgets.kit.own_file import (
    label_menu,
    opened_with_labels,
)
from paradigms_core.widgets.kit.plane import OWN, BuiltIns, Plane
from paradigms_core.widgets.kit.widget import Widget

from .stepper_scene import adaboost_scene
from .stepper_state import AdaBoostState
from .stepper_words import next_question

MOST_ROUNDS = 100


def _signed(points: Data, groups: Data) -> tuple[Data, Data]:
    return points.round(2), 2 * groups - 1


_BUILT_INS: BuiltIns = {
    "worked example": datasets.adaboost_example,
    "moons": lambda: _signed(*datasets.moons(100)),
    "rings": lambda: _signed(*datasets.rings(100)),
    "XOR": lambda: ([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]),
    "breast cancer": lambda: arrays.labeled("breast_cancer", "worst radius", "worst texture"),
}


class AdaBoostStepper(Widget[AdaBoostState]):
    """Step through AdaBoost. Drag the stump or a point, and click a point to flip its label.

    `X` is a table and `y` its labels or their column's name, or `X` is one of "worked example",
    "moons", "rings", "XOR" and "breast cancer". Stumps split the one or two `columns` shown.
    `stumps` places some by hand: {round: (0 for across or 1 for up, threshold, the ±1 predicted
    above it)}. `weights` and `reweight` are as in `adaboost.fit`.
    """

    title = "AdaBoost, step by step"

    def __init__(
        self,
        X: Data = None,
        y: Data = None,
        *,
        columns: Sequence[Any] | None = None,
        rounds: int | None = None,
        stumps: Mapping[int, tuple[int, float, int]] | None = None,
        weights: Data = None,
        step: int = 0,
        reweight: Callable[..., Any] = adaboost.reweight,
    ) -> None:
        plane = Plane.of(X, y, columns, _BUILT_INS, fewest=1)
        if plane.labels is None:
            raise InputError(
                "y is missing. Give a label for each row, or the name of the column that holds "
                'them: AdaBoostStepper(table, "group").'
            )
        if plane.name == OWN and not plane.skipped:
            two_classes(*without_labels(X, y))  # so that a refusal can name the label column
        if weights is not None:
            starting_weights(weights, X if plane.name == OWN else plane.points, plane.table_labels)
            weights = as_vector(weights, "weights")
        rounds = _usual_rounds(plane) if rounds is None else rounds
        rounds = whole_number(rounds, "rounds", most=MOST_ROUNDS)
        shown = [axis.label or at for at, axis in enumerate(plane.axes()[: len(plane.shown)])]
        placed = placed_stumps(stumps, shown)
        state = AdaBoostState(plane, rounds, placed, reweight, weights, step=step)
        notice = plane.notice(columns)
        if max(placed, default=0) > rounds:
            notice += f" The stump for round {max(placed)} is not used until you raise rounds."
        super().__init__(state, notice=notice.strip())

    def scene(self, state: AdaBoostState) -> Scene:
        return adaboost_scene(state, self.sheet)

    def controls(self, state: AdaBoostState) -> list[Control]:
        rounds = sorted({3, 5, 10, 20, 50, MOST_ROUNDS, state.rounds})
        return [
            *state.plane.controls(_BUILT_INS),
            *label_menu(state, is_own=state.plane.name == OWN),
            Select("rounds", "rounds", rounds, state.rounds),
            Button("turn", "Turn stump", enabled=state.step > 0 and not state.plane.is_line),
            Button("invert", "Invert", enabled=state.step > 0),
            Button("best", "Best", enabled=state.step > 0 and state.round in state.stumps),
            Button("add", "Add point"),
        ]

    def update(self, state: AdaBoostState, event: Event) -> AdaBoostState:
        plane, stump, (negative, positive) = state.plane, state.stump, state.run.classes
        match event:
            case Drag("stump", _, x, y):
                return _placed(state, replace(_two_sided(stump), threshold=(x, y)[stump.feature]))
            case Press("turn"):
                axis = plane.axes()[1 - stump.feature]
                middle = (axis.low + axis.high) / 2
                turned = replace(_two_sided(stump), feature=1 - stump.feature, threshold=middle)
                return _placed(state, turned)
            case Press("invert"):
                stump = _two_sided(stump)
                return _placed(state, replace(stump, below=stump.above, above=stump.below))
            case Press("best"):
                return state.changed(stumps=_earlier_stumps(state))
            case Drag("point", index, x, y):
                return state.changed(plane=plane.moved(index, x, y))
            case Click("point", int(index)):
                other = negative if state.signs[index] > 0 else positive
                return state.changed(plane=plane.relabeled(index, other))
            case Click("plane", _, x, y):
                return _added(state, x, y)
            case Press("add"):
                return _added(state, *plane.free_spot())
            case Remove("point", index):
                row = plane.rows[index]
                kept = None if state.weights is None else np.delete(state.weights, row)
                return state.changed(plane=plane.removed(index), weights=kept)
            case Set("data"):
                plane = plane.choose(event, _BUILT_INS)
                rounds = _usual_rounds(plane)
                return state.changed(plane=plane, rounds=rounds, stumps={}, weights=None, step=0)
            case Set("across" | "up"):
                plane = plane.choose(event, _BUILT_INS)
                return state.changed(plane=plane, stumps={}, remark=plane.skipped)
            case Opened() | Set("label"):
                build = partial(AdaBoostStepper, reweight=state.reweight)
                return opened_with_labels(state, event, build)
            case Set("rounds", rounds):
                return state.changed(rounds=rounds)
        return state

    def arguments(self, state: AdaBoostState) -> dict[str, Any]:
        is_usual = state.rounds == _usual_rounds(state.plane) and not state.plane.edited
        stumps = {t: (s.feature, s.threshold, s.above) for t, s in state.stumps.items()}
        return state.plane.arguments(_BUILT_INS) | {
            "rounds": None if is_usual else state.rounds,
            "stumps": stumps or None,
            "weights": state.weights,
            "reweight": state.reweight,
        }

    def question(self, state: AdaBoostState) -> Text:
        return next_question(state)

    def question_before(self, state: AdaBoostState, event: Event) -> Text:
        if event != Press("invert"):
            return ""
        return "Invert swaps the stump's two labels. What happens to ε, to α, and to the vote?"


def _usual_rounds(plane: Plane) -> int:
    return 3 if plane.name == "worked example" else 20


def _added(state: AdaBoostState, x: float, y: float) -> AdaBoostState:
    """A new point is positive, and of average weight."""
    weights = None if state.weights is None else np.append(state.weights, state.weights.mean())
    return state.changed(plane=state.plane.added(x, y, state.run.classes[1]), weights=weights)


def _two_sided(stump: Stump) -> Stump:
    """The best stump can say the same on both sides. One placed by hand never does."""
    return replace(stump, below=-stump.above)


def _earlier_stumps(state: AdaBoostState) -> dict[int, Stump]:
    """Later ones were placed for weights that are about to change."""
    return {t: stump for t, stump in state.stumps.items() if t < state.round}


def _placed(state: AdaBoostState, stump: Stump) -> AdaBoostState:
    """Moves on from the first beat to the second, where the stump's error shows."""
    step = max(state.step, 3 * state.round - 1)
    return state.changed(stumps=_earlier_stumps(state) | {state.round: stump}, step=step)
