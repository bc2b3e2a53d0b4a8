"""ForestExplorer: add trees one at a time, and compare one tree with the forest."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.types import Data
from paradigms_core._wording import count
from paradigms_core.datasets import arrays
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text
from paradigms_core.widgets.kit.controls import Button, Control, Select, Toggle
from paradigms_core.widgets.kit.events import Click, Event, Opened, Press, Set
from paradigms_core.widgets.kit.own_file import (
    label_menu,
    opened_with_labels,
)
from paradigms_core.widgets.kit.plane import OWN, BuiltIns, Plane
from paradigms_core.widgets.kit.widget import Widget

from .explorer_scene import forest_explorer_scene
from .explorer_state import TOYS, ForestExplorerState

MOST_CLASSES = 8  # one color and one shape each


def _penguins() -> tuple[Data, Data]:
    return arrays.labeled("penguins", "bill_length_mm", "bill_depth_mm")


_BUILT_INS: BuiltIns = {**TOYS, "penguins": _penguins}


class ForestExplorer(Widget[ForestExplorerState]):
    """Grow a forest on two columns. `step` is the number of trees, up to 100.

    `X` is one of "moons", "rings", "stripes", "blobs" and "penguins", or a table with `y` its
    labels or their column's name. A random third of each class is held out to test on, and of a
    large table about 1,000 rows are trained on. `selected` is the training point whose votes are
    counted. The other settings are as in `forest.fit`.
    """

    title = "A forest, tree by tree"

    def __init__(
        self,
        X: Data = None,
        y: Data = None,
        *,
        columns: Sequence[Any] | None = None,
        max_features: int = 1,
        max_depth: int | None = None,
        bagging: bool = True,
        seed: int = 0,
        selected: int | None = None,
        step: int = 1,
    ) -> None:
        plane = Plane.of(X, y, columns, _BUILT_INS)
        if plane.labels is None:
            raise InputError(
                "y is missing. Give a label for each row of X, or their column's name."
            )
        max_features = whole_number(max_features, "max_features", most=2)
        max_depth = None if max_depth is None else whole_number(max_depth, "max_depth")
        state = ForestExplorerState(
            plane, max_features, max_depth, bool(bagging), seed, None, step=step
        )
        if not 2 <= len(state.classes) <= MOST_CLASSES:
            raise InputError(
                f"y has {len(state.classes):,} different label(s), and this widget draws from 2 "
                f"to {MOST_CLASSES}. Give a column of classes. If y is a measurement, group it "
                "first, such as into low and high."
            )
        if selected is not None:
            last = len(state.training[0]) - 1
            state = state.viewing(selected=whole_number(selected, "selected", least=0, most=last))
        super().__init__(state, notice=plane.notice(columns))

    def scene(self, state: ForestExplorerState) -> Scene:
        return forest_explorer_scene(state, is_tall=self.sheet[1] > 400)

    def question(self, state: ForestExplorerState) -> Text:
        n_rows, size = len(state.training[0]), state.step + 1
        if state.selected is not None:
            return f"Tree {size} is next. Will the ringed point's out-of-bag vote then be right?"
        if size == 1 and state.bagging:
            return (
                f"Tree 1 draws {n_rows:,} times from {n_rows:,} points. About how many will it see?"
            )
        if size == 1:
            return "Tree 1 will see every point. What will its training and test errors be?"
        return f"Which will have the lower test error: tree {size} alone, or the forest of {size}?"

    def question_before(self, state: ForestExplorerState, event: Event) -> Text:
        match event:
            case _ if not state.step:
                return ""
            case Set("bagging", is_on):
                return f"With bagging {'on' if is_on else 'off'}, what happens to the three errors?"
            case Set("max_features", how_many):
                offer = count(how_many, "candidate")
                return f"With {offer} at each node, will the trees be more alike, or less?"
            case Set("max_depth", depth):
                limit = "no limit on depth" if depth is None else f"depth at most {depth}"
                return f"With {limit}, what happens to the border, and to the training error?"
            case Click("point", index) if index != state.selected:
                return (
                    "Which trees get that point right more often: those that saw it, or the rest?"
                )
        return ""

    def controls(self, state: ForestExplorerState) -> list[Control]:
        depths = sorted({1, 2, 3, 5, 8, state.max_depth or 1})
        limits = {**{str(depth): depth for depth in depths}, "any": None}
        return [
            *state.plane.controls(_BUILT_INS),
            *label_menu(state, is_own=state.plane.name == OWN),
            Toggle("bagging", "bagging", state.bagging),
            Select("max_features", "candidates", [1, 2], state.max_features),
            Select("max_depth", "depth", limits, state.max_depth),
            Button("redraw", "New forest"),
        ]

    def update(self, state: ForestExplorerState, event: Event) -> ForestExplorerState:
        match event:
            case Click("point", index):
                return state.viewing(selected=None if index == state.selected else index)
            case Set("across" | "up"):
                plane = state.plane.choose(event, _BUILT_INS)
                selected = state.selected if np.array_equal(plane.rows, state.plane.rows) else None
                return state.changed(plane=plane, selected=selected, remark=plane.skipped)
            case Opened() | Set("label"):
                names = ("max_features", "max_depth", "bagging", "seed", "step")
                settings = {name: getattr(state, name) for name in names}
                return opened_with_labels(state, event, partial(ForestExplorer, **settings))
            case Set("data"):
                return state.changed(plane=state.plane.choose(event, _BUILT_INS), selected=None)
            case Set(name, value):
                return state.changed(**{name: value})
            case Press("redraw"):
                return state.changed(seed=state.seed + 1)
        return state

    def arguments(self, state: ForestExplorerState) -> dict[str, Any]:
        names = ("max_features", "max_depth", "bagging", "seed", "selected", "step")
        return state.plane.arguments(_BUILT_INS) | {name: getattr(state, name) for name in names}
