"""KMeansStepper: Lloyd's algorithm, one half-step at a time."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from paradigms_core import datasets
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.tables import Columns, column_names, raw_cells, select
from paradigms_core._inputs.types import Data, Floats
from paradigms_core.datasets import arrays
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text
from paradigms_core.kmeans.fitting import METHODS
from paradigms_core.widgets.kit.controls import Button, Control, Select, Toggle
from paradigms_core.widgets.kit.events import Click, Drag, Event, Opened, Press, Remove, Set
from paradigms_core.widgets.kit.own_file import (
    opened,
)
from paradigms_core.widgets.kit.plane import BuiltIns, Plane
from paradigms_core.widgets.kit.widget import Widget

from .stepper_scene import kmeans_scene
from .stepper_state import Arrangement, KMeansState
from .stepper_words import distances_question, next_question, setting_question

MOST_CLUSTERS = 8  # one color and one shape each

_BUILT_INS: BuiltIns = {
    "worked example": lambda: (datasets.kmeans_example()[0], None),
    "blobs": lambda: (datasets.blobs(groups=5, noise=0.7)[0].round(2), None),
    "uneven blobs": lambda: (datasets.uneven_blobs()[0].round(2), None),
    "stripes": lambda: (datasets.stripes()[0].round(2), None),
    "rings": lambda: (datasets.rings()[0].round(2), None),
    "penguins": lambda: (arrays.labeled("penguins", "bill_length_mm", "body_mass_g")[0], None),
}
_NATURAL_K = {"blobs": 5, "stripes": 2, "rings": 2}
_DISTANCES = {"Euclidean": "euclidean", "Manhattan": "manhattan"}
_COVERED = 0.045  # of the plot's span: how far from its middle a center hides a point


class KMeansStepper(Widget[KMeansState]):
    """Step through k-means. Drag centers and points, click to add a point, Delete to remove one.

    `X` is a table, or one of "worked example", "blobs", "uneven blobs", "stripes", "rings" and
    "penguins". The one or two `columns` shown are those that are clustered. `init`, `distance`,
    `center`, `seed`, `assign` and `update` are as in `kmeans.fit`. `selected` is the row whose
    distances are shown.
    """

    title = "k-means, step by step"

    def __init__(
        self,
        X: Data = None,
        k: int | None = None,
        *,
        columns: Sequence[Any] | None = None,
        init: Data = None,
        distance: str = "euclidean",
        center: str | None = None,
        seed: int = 0,
        standardize: bool = False,
        selected: int | None = None,
        step: int = 0,
        assign: Callable[..., Any] | None = None,
        update: Callable[..., Any] | None = None,
    ) -> None:
        plane = Plane.of(X, None, columns, _BUILT_INS, fewest=1)
        if not isinstance(init, str | None):
            init = _shown_start(init, plane)
        if k is None:
            k = len(init) if isinstance(init, np.ndarray) else _natural_k(plane)
        k = whole_number(k, "k", most=MOST_CLUSTERS)
        if selected is not None:
            selected = whole_number(selected, "selected", least=0, most=len(plane.points) - 1)
        start = _usual_start(plane, k) if init is None else init
        state = KMeansState(
            plane,
            k,
            start,
            seed,
            bool(standardize),
            distance,
            center,
            selected,
            assign,
            update,
            step=step,
        )
        super().__init__(state, notice=plane.notice(columns))

    def scene(self, state: KMeansState) -> Scene:
        return kmeans_scene(state)

    def controls(self, state: KMeansState) -> list[Control]:
        method = state.init if isinstance(state.init, str) else "given"
        return [
            *state.plane.controls(_BUILT_INS),
            Select("k", "k", range(1, MOST_CLUSTERS + 1), state.k),
            Select("init", "start", ["given", *METHODS, "furthest"], method),
            Select("distance", "distance", _DISTANCES, state.distance),
            Toggle("standardize", "standardize", state.standardize),
            Button("redraw", "New start"),
            Button("add", "Add point"),
        ]

    def question(self, state: KMeansState) -> Text:
        return next_question(state)

    def question_before(self, state: KMeansState, event: Event) -> Text:
        row = _point_meant(state, event) if isinstance(event, Click) else None
        if row is not None and row != state.selected:
            return distances_question(state, row)
        return setting_question(state, event)

    def update(self, state: KMeansState, event: Event) -> KMeansState:
        plane = state.plane
        match event:
            case Drag("center", index, x, y):
                # The run begins again from where the centers now stand.
                return state.changed(init=_with_row(state.centers, index, x, y), step=1)
            case Drag("start", index, x, y):
                return _rerun(state, init=_with_row(state.start, index, x, y))
            case Drag("point", index, x, y):
                return _rerun(state, plane=plane.moved(index, x, y), init=state.start)
            case Click("plane", _, x, y):
                return _rerun(state, plane=plane.added(x, y), init=state.start)
            case Click() if (row := _point_meant(state, event)) is not None:
                return state.viewing(selected=None if row == state.selected else row)
            case Remove():
                if (row := _point_meant(state, event)) is None:
                    raise InputError("Delete removes points. For fewer centers, lower k.")
                return _rerun(state, plane=plane.removed(row), init=state.start, selected=None)
            case Press("add"):
                return _rerun(state, plane=plane.added(*plane.free_spot()), init=state.start)
            case Set("standardize" | "distance" as name, value):
                # From the same start, so that any difference comes from this setting alone.
                return _rerun(state, init=state.start, **{name: value})
            case Set() | Press("redraw"):
                return _rearranged(state, event)
            case Opened():
                names = ("distance", "center", "standardize", "assign", "update")
                settings = {name: getattr(state, name) for name in names}
                return opened(event, lambda X: KMeansStepper(X, **settings))
        return state

    def arguments(self, state: KMeansState) -> dict[str, Any]:
        data = state.plane.arguments(_BUILT_INS)
        is_usual = np.array_equal(state.init, _usual_start(state.plane, state.k))
        return data | {
            "k": state.k,
            "init": None if is_usual and not state.plane.edited else state.init,
            "distance": state.distance,
            "center": state.center,
            "seed": state.seed if isinstance(state.init, str) else 0,
            "standardize": state.standardize,
            "selected": state.selected,
            "assign": state.assign,
            "update": state.update,
        }


def _rearranged(state: KMeansState, event: Set | Press) -> KMeansState:
    """A menu's work. Edited points and a given start are kept, for when it is turned back."""

    def key(each: Arrangement) -> tuple[Any, ...]:
        return each.plane.name, each.plane.shown, each.k, isinstance(each.init, str)

    here = Arrangement(state.plane, state.k, state.init)
    kept = (here, *(each for each in state.kept if key(each) != key(here)))
    method = state.init if isinstance(state.init, str) else "k-means++"

    def start_for(plane: Plane, k: int, otherwise: Data) -> Data:
        wanted = (plane.name, plane.shown, k, False)
        return next((each.init for each in kept if key(each) == wanted), otherwise)

    changes: dict[str, Any]
    match event:
        case Set("data", name):
            plane = state.plane.choose(event, _BUILT_INS)
            fresh = Arrangement(plane, k := _natural_k(plane), _usual_start(plane, k))
            plane, k, init = next((each for each in kept if each.plane.name == name), fresh)
            return state.changed(plane=plane, k=k, init=init, selected=None, kept=kept, step=0)
        case Set("across" | "up"):
            plane = state.plane.choose(event, _BUILT_INS)
            changes = {"plane": plane, "init": start_for(plane, state.k, method)}
            changes["remark"] = plane.skipped
            if not np.array_equal(plane.rows, state.plane.rows):
                changes["selected"] = None
        case Set("k", k):
            changes = {"k": k, "init": start_for(state.plane, k, method)}
        case Set("init", "given"):
            changes = {"init": start_for(state.plane, state.k, state.start)}
        case Set("init", init):
            changes = {"init": init}
        case _:
            changes = {"init": method, "seed": state.seed + 1}
    return _rerun(state, kept=kept, **changes)


def _shown_start(init: Data, plane: Plane) -> Floats:
    """Columns with names are matched by name, and whole rows are cut down to what is shown."""
    width = plane.table.shape[1]
    by_position = column_names(init) is None or plane.names is None
    if by_position and raw_cells(init, "init").shape[1] == width > len(plane.shown):
        init = select(init, plane.shown, "init")
    names = plane.names and tuple(plane.names[index] for index in plane.shown)
    return Columns(len(plane.shown), names).matrix(init, "init", squares=True)


def _point_meant(state: KMeansState, event: Click | Remove) -> int | None:
    """A center can stand on a point, and take the click or the key that was meant for it."""
    target = event.target if isinstance(event, Click) else event.handle
    if target == "point":
        return event.index
    if target == "plane" or state.plane.is_line:
        return None
    spans = np.array([axis.high - axis.low for axis in state.plane.axes()])
    at = (state.centers if target == "center" else state.start)[event.index]
    offsets = (state.plane.points - at) / (spans.max() if state.plane.aspect == "extend" else spans)
    gaps = np.hypot(*offsets.T)
    if state.selected is not None and gaps[state.selected] <= _COVERED:
        return state.selected
    return int(gaps.argmin()) if gaps.min() <= _COVERED else None


def _with_row(centers: Floats, index: int, x: float, y: float) -> Floats:
    moved = centers.copy()
    moved[index] = (x, y)[: centers.shape[1]]
    return moved


def _natural_k(plane: Plane) -> int:
    return min(_NATURAL_K.get(plane.name, 3), len(np.unique(plane.points, axis=0)))


def _usual_start(plane: Plane, k: int) -> Data:
    is_worked_example = plane.name == "worked example" and k == 3
    return datasets.kmeans_example()[1] if is_worked_example else "k-means++"


def _rerun(state: KMeansState, **settings: Any) -> KMeansState:
    """Whoever was looking at the end of the old run sees the end of the new one."""
    new = state.changed(**settings)
    return new.viewing(step=new.last_step) if state.step == state.last_step else new
