"""Deck: widgets and cards in order, which one clicker runs through."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from textwrap import shorten
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import short_text, whole_number
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Span, Text, typeset
from paradigms_core.widgets.catalog import as_widget
from paradigms_core.widgets.kit.controls import Control
from paradigms_core.widgets.kit.events import Event
from paradigms_core.widgets.kit.setups import Setup, setup_of
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .card import Card

MOST_SLIDES = 80


@dataclass(frozen=True)
class Slide:
    """A widget in a deck, with directions.

    `ask` stands in place of the caption until the next press, click or drag. `steps` is how many
    steps the clicker takes before it moves on: by default all, or none in a widget that has none.
    """

    widget: Any
    _: KW_ONLY
    ask: str = ""
    steps: int | None = None


@dataclass(frozen=True)
class _Place:
    """How far one slide has got."""

    widget: Widget[Any]
    state: State
    ask: str
    steps: int | None  # that are left
    before: "_Place | None" = None  # where Back leads


@dataclass(frozen=True, eq=False)
class _Presenting(State):
    """A step is a slide."""

    view_fields = ("places",)

    places: tuple[_Place, ...]
    title: str

    @property
    def last_step(self) -> int:
        return len(self.places) - 1

    def at(self, place: _Place) -> "_Presenting":
        return self.viewing(
            places=(*self.places[: self.step], place, *self.places[self.step + 1 :])
        )


class Deck(Widget[_Presenting]):
    """A list of widgets, `Card`s and `Slide`s. A string is a card. Press Present, and click on.

    With `ask_first`, each step of a widget puts its question before it shows the answer.
    """

    title = "Deck"

    def __init__(
        self, slides: Sequence[Any], *, title: str = "", ask_first: bool = True, step: int = 0
    ) -> None:
        if not isinstance(slides, list | tuple) or not 1 <= len(slides) <= MOST_SLIDES:
            raise InputError(
                f"slides must be a list of 1 to {MOST_SLIDES} widgets and cards, as in "
                'widgets.Deck(["Welcome", widgets.KMeansStepper()]).'
            )
        places = tuple(_opening(each, n) for n, each in enumerate(slides, start=1))
        self.asks_first = bool(ask_first)
        super().__init__(_Presenting(places, short_text(title, "title", most=80), step=step))

    def _place(self, state: _Presenting) -> _Place:
        place = state.places[state.step]
        place.widget.sheet, place.widget.asks_first = self.sheet, self.asks_first
        return place

    def heading(self, state: _Presenting) -> str:
        place = state.places[state.step]
        own = place.widget.heading(place.state)
        return (state.title or self.title) if own == Card.title else own

    def stops(self, state: _Presenting) -> list[str]:
        names = []
        for n, (widget, shown) in enumerate((each.widget, each.state) for each in state.places):
            is_untitled = widget.heading(shown) in (Card.title, "Question")
            name = shorten(widget.summary(shown), 50, placeholder="…") if is_untitled else ""
            names.append(f"{n + 1}. {name or widget.heading(shown)}")
        return names

    def scene(self, state: _Presenting) -> Scene:
        place = self._place(state)
        scene = place.widget.scene(_in_range(place.state))
        return replace(scene, caption=_as_question(place.ask)) if place.ask else scene

    def controls(self, state: _Presenting) -> Sequence[Control]:
        place = self._place(state)
        return place.widget.controls(_in_range(place.state))

    def update(self, state: _Presenting, event: Event) -> _Presenting:
        place = self._place(state)
        before = _in_range(place.state)
        if (after := place.widget.update(before, event)) is before:
            return state
        # However much is dragged, one Back returns to the question.
        back = place if place.ask else place.before
        return state.at(replace(place, state=after, ask="", before=back))

    def advance(self, state: _Presenting, direction: int) -> _Presenting:
        place = self._place(state)
        moved = place.before if direction < 0 else _forward(place)
        return state.at(moved) if moved else super().advance(state, direction)

    def question(self, state: _Presenting) -> Text:
        place = self._place(state)
        is_step = not place.ask and _forward(place) is not None
        return place.widget.question(_in_range(place.state)) if is_step else ""

    def question_before(self, state: _Presenting, event: Event) -> Text:
        place = self._place(state)
        return "" if place.ask else place.widget.question_before(_in_range(place.state), event)

    def arguments(self, state: _Presenting) -> dict[str, Any]:
        slides = []
        for place in state.places:
            setup = setup_of(place.widget, place.state)
            directions = Setup.of(Slide, {"widget": setup, "ask": place.ask, "steps": place.steps})
            slides.append(directions if len(directions.arguments) > 1 else setup)
        return {"slides": slides, "title": state.title, "ask_first": self.asks_first}

    def summary(self, state: _Presenting) -> str:
        return f"{state.title or 'untitled'}, {count(len(state.places), 'slide')}"


def _opening(given: Any, number: int) -> _Place:
    if isinstance(given, Setup) and given.widget == "Slide":
        given = given.build(Slide)
    slide = given if isinstance(given, Slide) else Slide(given)
    is_text = isinstance(slide.widget, str)
    widget = Card(slide.widget) if is_text else as_widget(slide.widget, f"Slide {number}")
    if isinstance(widget, Deck):
        raise InputError(f"Slide {number} is a deck. Join the two lists of slides instead.")
    _as_question(ask := short_text(slide.ask, "ask", most=200))
    steps = None if slide.steps is None else whole_number(slide.steps, "steps", least=0)
    return _Place(widget, widget.first, ask, steps)


def _forward(place: _Place) -> _Place | None:
    """None when the slide is done."""
    if place.ask:
        return replace(place, ask="", before=place)
    state = _in_range(place.state)
    if place.steps == 0 or (place.steps is None and state.last_step is None):
        return None
    after, steps = place.widget.advance(state, 1), place.steps and place.steps - 1
    return None if after is state else replace(place, state=after, steps=steps, before=place)


def _in_range(state: State) -> State:
    last = state.last_step or 0
    return state.viewing(step=last) if state.step > last else state


def _as_question(ask: str) -> Text:
    return [
        replace(piece, color="blue", bold=True)
        if isinstance(piece, Span)
        else replace(piece, color="blue")
        for piece in typeset(ask)
    ]
