"""The keyword `only`: a widget that opens with some of its panels and controls."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from paradigms_core._inputs.errors import InputError
from paradigms_core._wording import commas
from paradigms_core.drawing.layout import SHEET_SIZE
from paradigms_core.drawing.scene import Scene

from .controls import Control
from .state import State
from .widget import S, Widget


class _Names(NamedTuple):
    panels: list[str]
    controls: list[str]


# A deck is saved at each press, and must not draw all its slides for that.
_known: "WeakKeyDictionary[State, _Names]" = WeakKeyDictionary()


def as_names(only: Any) -> tuple[str, ...]:
    names = [only] if isinstance(only, str) else only
    if not isinstance(names, list | tuple) or not all(isinstance(each, str) for each in names):
        raise InputError(f"only must be a list of names, each in quotes, not {only!r:.60}.")
    if not names:
        raise InputError("only is empty. Name a panel, or leave it out to show everything.")
    return tuple(names)


def check_names(widget: Widget[S], state: S, only: Sequence[str]) -> None:
    if widget.in_front(state) is not widget:
        raise InputError("Give only= to the widget of each slide, not to the deck.")
    panels, controls = _names(widget, state)
    offer = f"Its panels are {commas(map(repr, panels))}."
    if controls:
        offer += f" Its controls are {commas(map(repr, controls))}."
    for name in only:
        if name not in panels + controls:
            raise InputError(f"{type(widget).__name__} has nothing called {name[:40]!r}. {offer}")
    if not set(only) & set(panels):
        raise InputError(f"only must name at least one panel of {type(widget).__name__}. {offer}")


def only_now(widget: Widget[S], state: S) -> list[str] | None:
    """For a set-up. Other data can bring other parts, and a set-up must name none that is gone."""
    if not widget.only or widget.shows_all:
        return None
    if state is widget.first:
        return list(widget.only)
    panels, controls = _names(widget, state)
    names = [name for name in widget.only if name in panels + controls]
    return names if set(names) & set(panels) else None


def shown_scene(scene: Scene, only: Sequence[str]) -> Scene:
    """A step that has none of the named panels shows its first.

    A phone may split a panel into numbered parts, as in "found 2", and they go with it.
    """
    keys = [panel.key for panel in scene.panels()]
    kept = [key for key in keys if key in only or key.rstrip(" 0123456789") in only] or keys[:1]
    return replace(scene, only=kept) if only and kept != keys else scene


def shown_controls(controls: Sequence[Control], only: Sequence[str]) -> Sequence[Control]:
    return [each for each in controls if each.name in only] if only else controls


def _names(widget: Widget[S], state: S) -> _Names:
    """Of its first, current and last steps, on a full sheet."""
    if state not in _known:
        wide = copy.copy(widget)
        wide.sheet = SHEET_SIZE
        last = state.last_step or 0
        steps = [state.viewing(step=step) for step in sorted({0, min(state.step, last), last})]
        panels = [panel.key for each in steps for panel in wide.scene(each).panels()]
        controls = [control.name for each in steps for control in wide.controls(each)]
        _known[state] = _Names(list(dict.fromkeys(panels)), list(dict.fromkeys(controls)))
    return _known[state]
