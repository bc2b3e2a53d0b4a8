"""ShatterGame: place a few points, and see which labelings a family of classifiers produces."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from paradigms_core import _work
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import real_number
from paradigms_core._inputs.types import Data, Floats
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text
from paradigms_core.figures.vc_gallery import in_plane
from paradigms_core.widgets.kit.controls import Button, Control, Select
from paradigms_core.widgets.kit.events import Click, Drag, Event, Opened, Press, Remove, Set
from paradigms_core.widgets.kit.own_file import (
    TABLE_FILES,
    opened,
)
from paradigms_core.widgets.kit.widget import Widget

from . import game_words
from .game_scene import page_for, shatter_scene
from .game_start import playable, start
from .game_state import CHALLENGE_NAMES, CHALLENGES, MOST_POINTS, Ground, ShatterState

# From a label to the family and its number of features.
_FAMILIES = {
    "rays (1D)": ("rays", 1),
    "thresholds (1D)": ("linear", 1),
    "intervals (1D)": ("intervals", 1),
    "2 intervals (1D)": ("two_intervals", 1),
    "stumps": ("stumps", 2),
    "lines": ("linear", 2),
    "circles": ("circles", 2),
    "aligned boxes": ("axis_rectangles", 2),
    "rotated boxes": ("rectangles", 2),
}
_STARTS = [*CHALLENGE_NAMES, *(f"set {name}" for name in "abcde")]


class ShatterGame(Widget[ShatterState]):
    """Drag up to 8 points. Click an empty spot to add one, and a point to flip its label.

    `points` is a table, of which `columns` picks one or two, or the name of one of
    `datasets.shattering_sets()`. `family` is as in `vc.unrealizable`. `challenge` is "three",
    "four" or "seven". Dragged points snap to multiples of `grid`. Step n enlarges the nth
    labeling. Given `rectangle_fits`, your function decides for axis-aligned rectangles.
    """

    title = "The shattering game"

    def __init__(
        self,
        points: Data = None,
        family: str | None = None,
        *,
        challenge: str | None = None,
        columns: Data = None,
        grid: float | None = None,
        step: int = 0,
        rectangle_fits: Callable[..., Any] | None = None,
    ) -> None:
        if family is None and challenge is None:
            if rectangle_fits is not None:
                points, family = "d" if points is None else points, "axis_rectangles"
            elif points is None:
                challenge = "three"
        points, notice = playable(points, columns, family)
        state = start(points, family, challenge).changed(rectangle_fits=rectangle_fits)
        if grid is not None:
            reach = state.ground.reach
            grid = real_number(grid, "grid", least=reach * 1e-5, most=reach)
            state = state.changed(ground=replace(state.ground, grid=grid))
        if rectangle_fits is not None and not state.is_theirs:
            notice += ' rectangle_fits is not used until the family is "aligned boxes".'
        super().__init__(state.viewing(step=step), notice=notice.strip())

    def scene(self, state: ShatterState) -> Scene:
        return shatter_scene(state, self.sheet, covers_next=bool(self.asks_first))

    def controls(self, state: ShatterState) -> list[Control]:
        games = {
            label + (" ✓" if CHALLENGE_NAMES.get(label) in state.won else ""): label
            for label in sorted({*_STARTS, *state.kept, state.label})
        }
        return [
            Select("start", "play", games, state.label, TABLE_FILES),
            Select("family", "family", _FAMILIES, (state.family, state.points.shape[1])),
            Button("add", "Add point", enabled=len(state.points) < MOST_POINTS),
            Button("remove", "Remove point", enabled=len(state.points) > 1),
            Button("impossible", "Find impossible", enabled=bool(state.impossible_steps)),
        ]

    def question(self, state: ShatterState) -> Text:
        return game_words.about_next(state)

    def question_before(self, state: ShatterState, event: Event) -> Text:
        match event:
            case Press("impossible"):
                return game_words.why_impossible(state, _next_impossible(state))
            case Set("family", (family, features)) if features == state.points.shape[1]:
                return game_words.how_many(state, family) if family != state.family else ""
        return ""

    def update(self, state: ShatterState, event: Event) -> ShatterState:
        after = self._played(state, event)
        if after.label != state.label:
            kept = {**state.kept, state.label: state.changed(kept={})}
            after = after.changed(kept=kept, rectangle_fits=state.rectangle_fits, won=state.won)
        if isinstance(event, Drag) and after.is_won:
            after = after.viewing(won=state.won | {CHALLENGE_NAMES[after.origin]})
        return after

    def recalled(self, state: ShatterState) -> ShatterState:
        won = frozenset(_work.values("challenge/"))
        return state.viewing(won=state.won | won) if won else state

    def to_keep(self, before: ShatterState, after: ShatterState) -> dict[str, bool]:
        return {f"challenge/{name}": True for name in after.won - before.won}

    def _played(self, state: ShatterState, event: Event) -> ShatterState:
        points = state.points
        match event:
            case Drag("point", index, x, y):
                moved = points.copy()
                moved[index] = (x, y)[: points.shape[1]]
                return state.changed(points=moved)
            case Click("point", int(index)):
                labeling = list(state.labeling or [-1] * len(points))
                labeling[index] *= -1
                return state.viewing(step=list(state.fits).index(tuple(labeling)) + 1)
            case Click("gallery", _, x, y):
                first, tiles = page_for(state, self.sheet)
                tile = tiles.at(x, y)
                return state if tile is None else state.viewing(step=first + tile + 1)
            case Click("board", _, x, y):
                return _clicked(state, state.ground.snapped(np.array([x, y]))[: points.shape[1]])
            case Press("add"):
                return _added_anywhere(state)
            case Remove("point", index):
                return _removed(state, index)
            case Press("remove"):
                return _removed(state, -1)
            case Press("impossible"):
                return state.viewing(step=_next_impossible(state))
            case Opened():
                family = "linear" if state.is_flat else state.family
                return opened(event, lambda table: ShatterGame(table, family)).changed(
                    kept=state.kept, rectangle_fits=state.rectangle_fits, won=state.won
                )
            case Set("start", label) if label != state.label:
                return _chosen(state, label)
            case Set("family", (family, features)) if features != points.shape[1]:
                return _in_other_dimension(state, family)
            case Set("family", (family, _)) if family != state.family:
                return state.changed(family=family)
        return state

    def arguments(self, state: ShatterState) -> dict[str, Any]:
        points: Any = state.points[:, 0] if state.is_flat else state.points
        usual_grid = Ground.around(state.points).grid
        settings = {
            "grid": None if state.ground.grid == usual_grid else state.ground.grid,
            "rectangle_fits": state.rectangle_fits,
        }
        if state.challenge:
            name = CHALLENGE_NAMES[state.origin]
            untouched = np.array_equal(state.points, CHALLENGES[name].start)
            return {"points": None if untouched else points, "challenge": name} | settings
        if state.origin.startswith("set ") and not state.is_edited:
            points = state.origin.removeprefix("set ")
        return {"points": points, "family": state.family} | settings


def _next_impossible(state: ShatterState) -> int:
    steps = state.impossible_steps
    return next((step for step in steps if step > state.step), steps[0])


def _chosen(state: ShatterState, label: str) -> ShatterState:
    """A built-in set is tried with the family in use. Any other game comes back as it was left."""
    if label in _STARTS and label not in CHALLENGE_NAMES:
        return start(label.removeprefix("set "), None if state.is_flat else state.family, None)
    return state.kept.get(label) or start(None, None, CHALLENGE_NAMES[label])


def _in_other_dimension(state: ShatterState, family: str) -> ShatterState:
    if state.aside:
        points, ground = state.aside
    elif state.is_flat:
        points, ground = in_plane(state.points), state.ground
    else:  # dropping y could stack the points, so they are lined up afresh
        points = np.arange(len(state.points), dtype=float)[:, np.newaxis]
        ground = Ground.around(points)
    aside = state.points, state.ground
    return state.changed(points=points, ground=ground, family=family, aside=aside, step=0)


def _clicked(state: ShatterState, spot: Floats) -> ShatterState:
    if state.challenge:
        raise InputError(
            f"{state.challenge.title} is for {len(state.points)} points, so drag those. "
            "To go beyond it, press Add point."
        )
    if _is_taken(state, spot):
        raise InputError("The nearest spot on the grid has a point already. Click farther away.")
    return _added(state, spot)


def _added_anywhere(state: ShatterState) -> ShatterState:
    while _is_taken(state, spot := state.ground.free_spot(state.points)):
        state = state.changed(ground=replace(state.ground, grid=state.ground.grid / 2))
    return _added(state, spot)


def _is_taken(state: ShatterState, spot: Floats) -> bool:
    return bool((state.points == spot).all(axis=1).any())


def _added(state: ShatterState, spot: Floats) -> ShatterState:
    if len(state.points) == MOST_POINTS:
        raise InputError(f"The gallery has room for {MOST_POINTS} points. Remove one first.")
    return state.changed(points=np.vstack([state.points, spot]), step=0)


def _removed(state: ShatterState, index: int) -> ShatterState:
    if len(state.points) == 1:
        raise InputError("One point must stay. Add another before you remove this one.")
    return state.changed(points=np.delete(state.points, index, axis=0), step=0)
