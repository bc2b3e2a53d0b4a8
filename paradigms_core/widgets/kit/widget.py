"""A widget: a first state, a way from an event to the next state, and a scene for each state."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from paradigms_core._inputs.settings import whole_number
from paradigms_core.drawing.layout import SHEET_SIZE
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text, plain

from .controls import Control, Slider
from .events import Event, Set
from .state import State

S = TypeVar("S", bound=State)


class Widget(Generic[S]):
    """It knows no host, and keeps no current state: a `Session` does that."""

    title: ClassVar[str]
    sheet = SHEET_SIZE  # the room that the page has for the scene, in pixels
    # Whether Ask first is on, for a scene that shows answers ahead of its step. None hides it.
    asks_first: bool | None = False
    resumes: Literal["offered", "at once", "never"] = "offered"  # from how it was last left
    shows_saved_work = False  # so that a host never passes off a newcomer's picture as the reader's
    is_personal = True  # False in a deck, which must not show the presenter's own records
    steps_first = False  # the step bar stands over the panels, for steps that differ in height
    is_paper = False  # a question to answer: no Back or Next in the step bar, and quiet controls
    # What the toolbar offers. "code" is Copy code and Copy link.
    tools: ClassVar[frozenset[str]] = frozenset({"undo", "reset", "present", "code", "picture"})
    printouts: tuple[str, ...] = ()  # more entries of its menu: see `printout`
    only: tuple[str, ...] = ()  # the panels and controls that it opens with, if not all
    shows_all = False  # whether Show all has brought back the rest

    def __init__(self, state: S, *, notice: str = "") -> None:
        """`notice` is shown over the caption until the user first does something."""
        self.first = state.viewing(step=whole_number(state.step, "step", least=0))
        self.notice = notice

    def scene(self, state: S) -> Scene:
        raise NotImplementedError

    def update(self, state: S, event: Event) -> S:
        """Return `state` itself to ignore the event, or raise InputError to refuse it."""
        raise NotImplementedError

    def arguments(self, state: S) -> Mapping[str, Any]:
        """The constructor's keywords that rebuild this state. The session adds `step`."""
        raise NotImplementedError

    def controls(self, state: S) -> Sequence[Control]:
        return ()

    def heading(self, state: S) -> str:
        return self.title

    def stops(self, state: S) -> Sequence[str]:
        """A name for each step, where steps are places to jump to."""
        return ()

    def has_step_bar(self, state: S) -> bool:
        """Without the bar, the clicker and the widget's own controls still take steps."""
        return state.last_step is not None

    def reset(self, state: S) -> S:
        """What Reset leads to."""
        return self.recalled(self.first)

    def undone(self, state: S, earlier: S) -> S:
        """What Undo leads to, given the state before the last change. InputError refuses it."""
        return earlier

    def undo_group(self, state: S) -> Hashable:
        """Undo takes back only changes that were made in the same group, such as a slide."""
        return None

    def printout(self, state: S, name: str) -> dict[str, Any]:
        """What the page prints for one of `printouts`."""
        raise NotImplementedError

    def in_front(self, state: S) -> "Widget[Any]":
        """The widget whose `only` holds: this one, or the one on a deck's current slide."""
        return self

    def recalled(self, state: S) -> S:
        """The state, with whatever it takes from the student's saved work."""
        return state

    def to_keep(self, before: S, after: S) -> Mapping[str, Any]:
        """What a change adds to the saved work: see `_work.records` for the keys."""
        return {}

    def summary(self, state: S) -> str:
        """The key numbers, rounded, which nbval compares. It must not spoil a prediction."""
        return plain(self.scene(state).caption)

    def question(self, state: S) -> Text:
        """What Ask first puts to the room before the next step. It must not hold the answer."""
        return ""

    def question_before(self, state: S, event: Event) -> Text:
        """The same, for a control or a click that would give an answer away. Most give none."""
        return ""

    def advance(self, state: S, direction: int) -> S:
        """What a clicker does: take a step, or in a widget without steps move its first slider."""
        if state.last_step is not None:
            step = state.step + direction
            return state.viewing(step=step) if 0 <= step <= state.last_step else state
        for slider in self.controls(state):
            if isinstance(slider, Slider) and slider.enabled:
                notches = slider.notches()
                index = notches.index(slider.value) + direction
                if 0 <= index < len(notches):
                    return self.update(state, Set(slider.name, notches[index]))
                break
        return state
