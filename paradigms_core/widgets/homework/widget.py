"""Homework: a student's own problem, worked one step at a time."""

from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of
from paradigms_core._inputs.table_text import text_of_file
from paradigms_core._inputs.table_text.cells import split_cells
from paradigms_core._topics import TOPICS
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import plain
from paradigms_core.widgets.catalog import as_widget
from paradigms_core.widgets.kit import events
from paradigms_core.widgets.kit.controls import Button, Control, Select
from paradigms_core.widgets.kit.events import Event, Press, Set
from paradigms_core.widgets.kit.setups import setup_of
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from . import screens
from .lessons import BY_LESSON, BY_NAME, LESSON_OF
from .questions import Menu
from .state import LARGER, MOST_LETTERS, READING, Opened, Solving, Working


class Homework(Widget[Solving]):
    """Type or paste a problem of your own, and have it worked one step at a time.

    `lesson` is a name such as "kmeans"; without it, a menu offers them all. `table` is the text
    in the box, `question` one of the lesson's, and `settings` its menus and boxes by name.
    `at_once` shows every step together. `answer` is your own result for `answer_for`. `opened` is
    the lesson's widget, while that is on show.
    """

    title = "Homework"
    asks_first = None
    resumes = "at once"
    shows_saved_work = True
    steps_first = True
    tools = frozenset({"undo", "reset", "present", "code"})

    def __init__(
        self,
        lesson: str | None = None,
        table: str | None = None,
        *,
        question: str | None = None,
        settings: Mapping[str, Any] | None = None,
        at_once: bool = False,
        answer: str = "",
        answer_for: str = "",
        opened: Any = None,
        step: int = 0,
    ) -> None:
        self._lesson = None if lesson is None else one_of(lesson, "lesson", BY_LESSON)
        names = [name for name in BY_NAME if self._lesson in (None, LESSON_OF[name])]
        chosen = BY_NAME[one_of(question or names[0], "question", names)]
        if not isinstance(table, str | None):
            raise InputError('table must be text, as in table="1 2\\n3 4" or table=frame.to_csv().')
        state = Solving(chosen, table and _fitting(table), _checked(settings or {}), step=step)
        state = state.viewing(at_once=bool(at_once), answer=str(answer), answer_for=str(answer_for))
        super().__init__(state if opened is None else _opening(state, opened, from_step=1))

    def _screen(self, state: Solving) -> screens.Screen:
        if state.step == 0 or not isinstance(state.working, Working):
            scene, controls = screens.form(state)
            return scene, [*self._choosers(state), *controls]
        screen = screens.comparison if state.step == state.last_step else screens.steps
        return screen(state, state.working)

    def _choosers(self, state: Solving) -> list[Control]:
        lesson = LESSON_OF[state.question.name]
        lessons = {TOPICS[name].title: name for name in BY_LESSON}
        questions = {each.title: each.name for each in BY_LESSON[lesson]}
        menus: list[Control] = []
        if self._lesson is None:
            menus.append(Select("lesson", "lesson", lessons, lesson, under="title"))
        if len(questions) > 1:
            name = state.question.name
            menus.append(Select("question", "question", questions, name, under="title"))
        return menus

    def _inner(self, state: Solving) -> tuple[Widget[Any], State]:
        assert state.opened
        widget, shown, _ = state.opened
        widget.sheet = self.sheet
        return widget, shown.viewing(step=state.step)

    def heading(self, state: Solving) -> str:
        return f"Homework: {state.question.title}"

    def scene(self, state: Solving) -> Scene:
        if state.opened:
            widget, shown = self._inner(state)
            return widget.scene(shown)
        return self._screen(state)[0]

    def controls(self, state: Solving) -> Sequence[Control]:
        if state.opened:
            widget, shown = self._inner(state)
            return [Button("close", "Back to the working", under="title"), *widget.controls(shown)]
        return self._screen(state)[1]

    def has_step_bar(self, state: Solving) -> bool:
        return bool(state.opened) or state.step > 0

    def stops(self, state: Solving) -> list[str]:
        """A step is not named before it is reached, since a heading can give its answer away."""
        if state.opened or not isinstance(state.working, Working):
            return []
        steps = [
            shorten(plain(section.heading), 60, placeholder="…") if n <= state.step else f"Step {n}"
            for n, section in enumerate(state.working.sections, start=1)
        ]
        return ["Your problem", *(["All steps"] if state.at_once else steps), "My answer differs"]

    def update(self, state: Solving, event: Event) -> Solving:
        if state.opened and event == Press("close"):
            return state.viewing(opened=None, step=state.opened.from_step)
        if state.opened:
            widget, shown = self._inner(state)
            return _showing(state, shown, widget.update(shown, event))
        match event:
            case Set("lesson", lesson):
                return _asking(state, BY_LESSON[lesson][0].name)
            case Set("question", name):
                return _asking(state, name)
            case Set("table", text):
                return state.changed(typed=text)
            case events.Opened(content=content):
                text = _fitting(text_of_file(content))
                split_cells(text)  # what is no table at all must not replace what was typed
                return state.changed(typed=text, settings=_without_reading(state.settings))
            case Set("at_once", is_on):
                return state.viewing(at_once=is_on, step=1)
            case Set("answer" | "answer_for" as name, text):
                return state.viewing(**{name: text})
            case Set(name, value):
                return state.changed(settings={**state.settings, name: value})
            case Press("work" | "change" | "differs" as name):
                steps = {"change": 0, "work": 1, "differs": state.last_step}
                return state.viewing(step=steps[name])
            case Press("open") if isinstance(state.working, Working):
                return _opening(state, state.working.worked.widget, state.step)
        return state

    def advance(self, state: Solving, direction: int) -> Solving:
        if state.opened:
            widget, shown = self._inner(state)
            return _showing(state, shown, widget.advance(shown, direction))
        return super().advance(state, direction)

    def arguments(self, state: Solving) -> dict[str, Any]:
        is_first = state.question is BY_LESSON[self._lesson or next(iter(BY_LESSON))][0]
        return {
            "lesson": self._lesson,
            "table": state.typed,
            "question": None if is_first else state.question.name,
            "settings": dict(state.settings) or None,
            "at_once": state.at_once,
            "answer": state.answer,
            "answer_for": state.answer_for,
            "opened": setup_of(*self._inner(state)) if state.opened else None,
        }

    def summary(self, state: Solving) -> str:
        return state.question.title


def _fitting(text: str) -> str:
    if len(text) > MOST_LETTERS:
        raise InputError(f"Homework takes a table of up to {MOST_LETTERS:,} characters. {LARGER}")
    return text


def _checked(settings: Any) -> dict[str, Any]:
    """Those of other questions are kept, so that looking at another question loses nothing."""
    if not isinstance(settings, Mapping):
        raise InputError('settings must be a dict, as in settings={"rounds": 2}.')
    fields = {each.name: each for question in BY_NAME.values() for each in question.fields}
    for name, value in settings.items():
        field = fields.get(one_of(name, "A setting", [*fields, *READING]))
        if isinstance(field, Menu) and not callable(field.options):
            one_of(value, name, field.options.values())
        elif name in READING:
            one_of(value, name, (True, False))
    return dict(settings)


def _without_reading(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if name not in READING}


def _asking(state: Solving, name: str) -> Solving:
    """An example gives way to the next question's. The student's own table stays."""
    is_own = state.text.strip() not in ("", state.question.example.strip())
    asked = state.changed(question=BY_NAME[name], answer="", answer_for="")
    return asked if is_own else asked.changed(typed=None, settings=_without_reading(state.settings))


def _opening(state: Solving, given: Any, from_step: int) -> Solving:
    widget = as_widget(given, "opened")
    one_of(type(widget).__name__, "opened", TOPICS[LESSON_OF[state.question.name]].widgets)
    return state.viewing(opened=Opened(widget, widget.first, from_step), step=widget.first.step)


def _showing(state: Solving, before: State, after: State) -> Solving:
    assert state.opened
    if after is before:
        return state
    opened = state.opened._replace(state=after)
    return state.viewing(opened=opened, step=after.step, remark=after.remark)
