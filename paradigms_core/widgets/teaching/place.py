"""How far one slide of a deck has got, and where the clicker takes it next."""

from dataclasses import dataclass, replace
from functools import cached_property
from textwrap import shorten
from typing import Any

from paradigms_core.widgets.kit.events import Event, Press
from paradigms_core.widgets.kit.setups import Setup, setup_of
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .card import Card


@dataclass(frozen=True)
class View:
    """A widget, as it stands."""

    widget: Widget[Any]
    state: State

    def at(self, state: State) -> "View":
        last = state.last_step or 0  # an edit can shorten a run
        return View(self.widget, state.viewing(step=last) if state.step > last else state)

    def stepped(self, direction: int) -> "View | None":
        after = self.widget.advance(self.state, direction)
        return None if after is self.state else self.at(after)

    def setup(self) -> Setup:
        return setup_of(self.widget, self.state)


@dataclass(frozen=True)
class Place:
    """The first press answers `ask`, or goes to `then`. The others are steps of the widget."""

    opening: View
    then: View | None
    ask: str
    steps: int | None
    presses: int = 0
    is_handled: bool = False  # whether a hand has begun on the way to `then`
    before: "Place | None" = None  # where Back leads, as long as that loses no edit

    @property
    def view(self) -> View:
        return self.then if self.then and self.presses else self.opening

    @property
    def name(self) -> str:
        widget, state = self.opening.widget, self.opening.state
        is_untitled = widget.heading(state) in (Card.title, "Question", "Practice")
        words = shorten(widget.summary(state), 50, placeholder="…") if is_untitled else ""
        return words or widget.heading(state)

    @property
    def is_open(self) -> bool:
        """Whether the slide's own answer is still to come."""
        return bool(self.ask or self.then) and not self.presses

    @property
    def is_asking(self) -> bool:
        return self.is_open and bool(self.ask) and not self.is_handled

    @property
    def steps_taken(self) -> int:
        return max(self.presses - 1, 0) if self.ask or self.then else self.presses

    def forward(self) -> "Place | None":
        """None when the slide is done."""
        pressed = replace(self, presses=self.presses + 1, is_handled=False, before=self)
        if self.is_open:
            is_on_show = self.is_handled and self.then and self.then.setup() == self.view.setup()
            return pressed.forward() if is_on_show else pressed
        if self.steps is None and (self.then or self.view.state.last_step is None):
            return None
        if self.steps is not None and self.steps_taken >= self.steps:
            return None
        after = self.view.stepped(1)
        return pressed._showing(after) if after else None

    def back(self) -> "Place | None":
        """None at the slide's start. It takes back presses, and keeps what a hand has done."""
        if self.before:
            return self.before
        if self.steps_taken:
            earlier = self.view.stepped(-1)
            moved = replace(self._showing(earlier or self.view), presses=self.presses - 1)
            return moved if earlier else moved.back() or moved
        if self.presses or (self.is_handled and self.ask):
            return replace(self, presses=0, is_handled=False)
        return None

    @cached_property
    def rewound(self) -> "Place":
        place = self
        while earlier := place.back():
            place = earlier
        return place

    def edited(self, event: Event) -> "Place":
        view = self.view
        after = view.widget.update(view.state, event)
        if after is view.state:
            return self
        place = replace(self._showing(view.at(after)), before=None)
        if self.is_open and self.then:
            return replace(place, is_handled=True)
        presses = 1 if self.is_open else self.presses
        if isinstance(event, Press) and _is_a_step(view, place.view):
            presses += 1
        return replace(place, presses=presses)

    def _showing(self, view: View) -> "Place":
        is_answered = self.then and self.presses
        return replace(self, then=view) if is_answered else replace(self, opening=view)


def _is_a_step(before: View, after: View) -> bool:
    """Whether the clicker could take it back, as it can a label that the room called."""
    earlier = after.stepped(-1) if after.state.last_step is None else None
    return earlier is not None and earlier.setup() == before.setup() != after.setup()
