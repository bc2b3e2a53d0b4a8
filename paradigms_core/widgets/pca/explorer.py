"""PCAExplorer: turn a line by hand, and find the first principal component."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from paradigms_core import datasets, pca, scaling
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.replacements import is_ours
from paradigms_core._inputs.settings import real_number
from paradigms_core._inputs.types import Data
from paradigms_core.datasets import arrays
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text, number
from paradigms_core.pca.lines import angle_of
from paradigms_core.widgets.kit.controls import Button, Control, Slider, Toggle
from paradigms_core.widgets.kit.events import Click, Drag, Event, Opened, Press, Remove, Set
from paradigms_core.widgets.kit.own_file import (
    opened,
)
from paradigms_core.widgets.kit.plane import BuiltIns, Plane
from paradigms_core.widgets.kit.widget import Widget

from .explorer_scene import pca_scene
from .explorer_state import PCAState
from .explorer_words import question_about_control, question_about_turn

MOST_POINTS_FOR_A_REPLACEMENT = 1_000  # it runs once for each angle of the curve

_BUILT_INS: BuiltIns = {
    # Moved so that its long axis misses the origin, or centering would change nothing.
    "tilted cloud": lambda: ((datasets.tilted_cloud() + np.array([-3, 1])).round(2), None),
    "five points": lambda: ([[1, 6], [3, 4], [4, 7], [5, 10], [7, 8]], None),
    "stripes": lambda: (datasets.stripes(80)[0].round(2), None),
    "rings": lambda: (datasets.rings(80)[0].round(2), None),
    "penguins": lambda: (arrays.labeled("penguins", "flipper_length_mm", "body_mass_g")[0], None),
}


class PCAExplorer(Widget[PCAState]):
    """Drag the arrow to turn the line. Drag points, click to add one, Delete to remove one.

    `X` is a table, or one of "tilted cloud", "five points", "stripes", "rings" and "penguins".
    The two `columns` shown are the two that are analyzed. `angle` is in degrees, and `snap` keeps
    the arrow on the best line. The other settings are as in `pca.fit`.
    """

    title = "PCA: find the best line"

    def __init__(
        self,
        X: Data = None,
        *,
        columns: Sequence[Any] | None = None,
        angle: float = 100,
        snap: bool = False,
        show_components: bool = False,
        center: bool = True,
        standardize: bool = False,
        ddof: int = 1,
        project: Callable[..., Any] = pca.project,
    ) -> None:
        plane = Plane.of(X, None, columns, _BUILT_INS)
        if not is_ours(project, pca.project) and len(plane.table) > MOST_POINTS_FOR_A_REPLACEMENT:
            raise InputError(
                f"X has {len(plane.table):,} rows, and the widget runs your own project on at "
                f"most {MOST_POINTS_FOR_A_REPLACEMENT:,}. Pass a sample of the rows."
            )
        state = PCAState(
            plane,
            angle=real_number(angle, "angle") % 360,
            snap=bool(snap),
            center=bool(center),
            standardize=bool(standardize),
            show_components=bool(show_components),
            ddof=scaling.checked_ddof(ddof),
            project=project,
            is_part=columns is not None or _is_part(plane),
        )
        notice = plane.notice(columns)
        if standardize and not center:
            notice += " center=False has no effect while standardize is on, which centers too."
        super().__init__(state.framed(), notice=notice.strip())

    def scene(self, state: PCAState) -> Scene:
        return pca_scene(state, veiled=bool(self.asks_first) and not state.snap)

    def controls(self, state: PCAState) -> list[Control]:
        return [
            Slider("angle", "angle", range(0, 360, 5), state.angle, lambda at: f"{number(at, 0)}°"),
            Button("snap", "Snap to best", primary=True),
            Toggle("show_components", "show PCs", state.show_components),
            # Standardizing centers the points too, and would shift them all under a drag.
            Toggle("center", "center", state.is_centered, enabled=not state.standardize),
            Toggle("standardize", "standardize", state.standardize),
            *state.plane.controls(_BUILT_INS),
            Button("add", "Add point", enabled=not state.standardize),
        ]

    def update(self, state: PCAState, event: Event) -> PCAState:
        plane = state.plane
        match event:
            case Drag("component", _, x, y):
                angle = round(angle_of(np.array([x, y]) - state.model.mean)) % 360
                return state.viewing(angle=angle, snap=False)
            case Set("angle", angle):
                return state.viewing(angle=angle, snap=False)
            case Press("snap"):
                return state.viewing(snap=True).settled()
            case Set("show_components", show):
                return state.viewing(show_components=show)
            case Drag("point", index, x, y):
                return state.changed(plane=plane.moved(index, x, y)).settled()
            case Click("plane", _, x, y):
                return state.changed(plane=plane.added(x, y)).settled()
            case Press("add"):
                return state.changed(plane=plane.added(*plane.free_spot())).settled()
            case Remove("point", index):
                return state.changed(plane=plane.removed(index)).settled()
            case Set("data", name):
                aside = {**state.put_aside, plane.name: plane}
                plane = aside.get(name) or plane.choose(event, _BUILT_INS)
                other = state.changed(plane=plane, put_aside=aside, is_part=_is_part(plane))
                return other.changed(snap=False).framed()
            case Set("across" | "up"):
                plane = plane.choose(event, _BUILT_INS)
                return state.changed(plane=plane, remark=plane.skipped).framed()
            case Opened():
                names = ("show_components", "center", "standardize", "ddof", "project")
                settings = {name: getattr(state, name) for name in names}
                return opened(event, lambda X: PCAExplorer(X, **settings))
            case Set("center" | "standardize" as setting, value):
                return state.changed(**{setting: value}).framed()
        return state

    def advance(self, state: PCAState, direction: int) -> PCAState:
        """A clicker turns the line to the next multiple of 5°, round and round."""
        notch = state.angle // 5 + 1 if direction > 0 else -(-state.angle // 5) - 1
        return state.viewing(angle=5 * notch % 360, snap=False)

    def question(self, state: PCAState) -> Text:
        return question_about_turn(state, self.advance(state, 1).angle)

    def question_before(self, state: PCAState, event: Event) -> Text:
        return question_about_control(state, event)

    def arguments(self, state: PCAState) -> dict[str, Any]:
        data = state.plane.arguments(_BUILT_INS)
        if state.is_part and not (isinstance(data["X"], str) and _is_part(state.plane)):
            # Only these two columns are copied, and naming them says that there were more.
            data.setdefault("columns", tuple(data["X"]) if isinstance(data["X"], dict) else (0, 1))
        return data | {
            "angle": round(state.angle, 1) if state.snap else state.angle,
            "snap": state.snap,
            "show_components": state.show_components,
            "center": state.center,
            "standardize": state.standardize,
            "ddof": state.ddof,
            "project": state.project,
        }


def _is_part(plane: Plane) -> bool:
    return plane.table.shape[1] > 2 or plane.name == "penguins"
