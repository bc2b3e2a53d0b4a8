"""Deck: widgets and cards in order, which one clicker runs through."""

import json
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import short_text, whole_number
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Span, Text, typeset
from paradigms_core.widgets.catalog import as_widget
from paradigms_core.widgets.kit.controls import Control
from paradigms_core.widgets.kit.events import Event
from paradigms_core.widgets.kit.setups import Setup
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .card import Card
from .handout import printed_slide
from .place import Place, View

MOST_SLIDES = 80
_MOST_PRESSES = 10_000


@dataclass(frozen=True)
class Slide:
    """A widget in a deck, with directions.

    `ask` stands in place of the caption until the next press, click or drag. `then` is the widget
    as it stands once that is answered, and the press goes there. `steps` is how many steps the
    clicker takes after that: by default all, or none if there is a `then` or the widget has none.
    Copy code adds `presses`, the number that lie behind the slide on show.
    """

    widget: Any
    _: KW_ONLY
    ask: str = ""
    then: Any = None
    steps: int | None = None
    presses: int = 0


@dataclass(frozen=True, eq=False)
class _Presenting(State):
    """A step is a slide."""

    view_fields = ("places",)

    places: tuple[Place, ...]
    title: str

    @property
    def last_step(self) -> int:
        return len(self.places) - 1

    @property
    def place(self) -> Place:
        return self.places[self.step]

    def at(self, place: Place) -> "_Presenting":
        return self.viewing(
            places=(*self.places[: self.step], place, *self.places[self.step + 1 :])
        )


class Deck(Widget[_Presenting]):
    """A list of widgets, `Card`s and `Slide`s. A string is a card. Press Present, and click on.

    With `ask_first`, each step of a widget puts its question before it shows the answer.
    """

    title = "Deck"
    printouts = ("Print handout", "Print with answers")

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

    def in_front(self, state: _Presenting) -> Widget[Any]:
        widget = state.place.view.widget
        widget.sheet, widget.asks_first = self.sheet, self.asks_first
        return widget

    def heading(self, state: _Presenting) -> str:
        own = self.in_front(state).heading(state.place.view.state)
        return (state.title or self.title) if own == Card.title else own

    def stops(self, state: _Presenting) -> list[str]:
        return [f"{n}. {place.name}" for n, place in enumerate(state.places, start=1)]

    def scene(self, state: _Presenting) -> Scene:
        place = state.place
        scene = self.in_front(state).scene(place.view.state)
        return replace(scene, caption=_as_question(place.ask)) if place.is_asking else scene

    def controls(self, state: _Presenting) -> Sequence[Control]:
        return self.in_front(state).controls(state.place.view.state)

    def update(self, state: _Presenting, event: Event) -> _Presenting:
        edited = state.place.edited(event)
        return state if edited is state.place else state.at(edited)

    def advance(self, state: _Presenting, direction: int) -> _Presenting:
        if moved := state.place.back() if direction < 0 else state.place.forward():
            return state.at(moved)
        after = super().advance(state, direction)
        # A slide that is given a second time starts from its question.
        return after.at(after.place.rewound) if after.step > state.step else after

    def question(self, state: _Presenting) -> Text:
        place = state.place
        is_step = not place.is_open and place.forward() is not None
        return self.in_front(state).question(place.view.state) if is_step else ""

    def question_before(self, state: _Presenting, event: Event) -> Text:
        place = state.place
        has_asked = (place.ask or place.then) and not place.steps_taken
        return "" if has_asked else self.in_front(state).question_before(place.view.state, event)

    def reset(self, state: _Presenting) -> _Presenting:
        return state.at(self.first.places[state.step].rewound)

    def undo_group(self, state: _Presenting) -> int:
        return state.step

    def undone(self, state: _Presenting, earlier: _Presenting) -> _Presenting:
        return state.at(earlier.places[state.step])

    def arguments(self, state: _Presenting) -> dict[str, Any]:
        slides = [_written(self._to_give_again(state, n)) for n in range(len(state.places))]
        return {"slides": slides, "title": state.title, "ask_first": self.asks_first}

    def _to_give_again(self, state: _Presenting, n: int) -> Place:
        """The slide on show is as it stands. The others keep their edits, and ask again."""
        place = state.places[n] if n == state.step else state.places[n].rewound
        if place.then and (place.presses or n != state.step):
            # What a hand did on the way to `then` would give the answer away.
            return replace(place, opening=self.first.places[n].opening)
        return place

    def printout(self, state: _Presenting, name: str) -> dict[str, Any]:
        """Of the deck as it was written, so that no answer from the room is left on it."""
        with_answers = name == "Print with answers"
        slides = [printed_slide(place.rewound, with_answers) for place in self.first.places]
        without_numpy = json.loads(json.dumps(slides, default=lambda number: number.item()))
        return {"title": state.title or self.title, "slides": without_numpy}

    def summary(self, state: _Presenting) -> str:
        return f"{state.title or 'untitled'}, {count(len(state.places), 'slide')}"


def _opening(given: Any, number: int) -> Place:
    if isinstance(given, Setup) and given.widget == "Slide":
        given = given.build(Slide)
    slide = given if isinstance(given, Slide) else Slide(given)
    _as_question(ask := short_text(slide.ask, "ask", most=200))
    return Place(
        _view(slide.widget, f"Slide {number}"),
        None if slide.then is None else _view(slide.then, f"Slide {number}'s then"),
        ask,
        None if slide.steps is None else whole_number(slide.steps, "steps", least=0),
        whole_number(slide.presses, "presses", least=0, most=_MOST_PRESSES),
    )


def _view(given: Any, name: str) -> View:
    widget = Card(given) if isinstance(given, str) else as_widget(given, name)
    if isinstance(widget, Deck):
        raise InputError(f"{name} is a deck. Join the two lists of slides instead.")
    return View(widget, widget.first).at(widget.first)


def _written(place: Place) -> Setup:
    opening, then = place.opening.setup(), place.then and place.then.setup()
    directions = {"ask": place.ask, "then": then, "steps": place.steps, "presses": place.presses}
    slide = Setup.of(Slide, {"widget": opening} | directions)
    return slide if len(slide.arguments) > 1 else opening


def _as_question(ask: str) -> Text:
    return [
        replace(piece, color="blue", bold=True)
        if isinstance(piece, Span)
        else replace(piece, color="blue")
        for piece in typeset(ask)
    ]
