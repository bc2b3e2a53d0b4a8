"""Progress: what is done, what is shaky, and what to do next."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from paradigms_core import _work, practice
from paradigms_core._topics import TOPICS
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Board, Cell, Panel, Scene, Table, column
from paradigms_core.drawing.text import Span, Text
from paradigms_core.practice.catalog import KIND_BY_NAME, LESSON_OF, tasks
from paradigms_core.practice.standing import Standing, most_needed, standings
from paradigms_core.widgets.catalog import as_widget
from paradigms_core.widgets.kit.controls import Button, Control, Download, Upload
from paradigms_core.widgets.kit.events import Event, Press, Set
from paradigms_core.widgets.kit.setups import setup_of
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .practice import Practice, Practicing

_RECURRING = 2  # problems with the same slip
_MOST_SLIPS = 5


@dataclass(frozen=True, eq=False)
class _Looking(State):
    """The saved work is read afresh for each scene, since other kernels and tabs add to it."""

    doing: Practicing | None = None
    is_erasing: bool = False
    news: str = ""


class Progress(Widget[_Looking]):
    """Your saved work, lesson by lesson. Download it, load it elsewhere, or erase it.

    `doing` is a `Practice` to show in its place, as the button for what to do next does.
    """

    title = "Your progress"
    shows_saved_work = True
    asks_first = None
    resumes = "never"

    def __init__(self, *, doing: Any = None) -> None:
        self._practice = Practice()
        super().__init__(_Looking(doing and as_widget(doing, "doing", Practice).first))

    def heading(self, state: _Looking) -> str:
        return f"{self.title}: {state.news}" if state.news else self.title

    def scene(self, state: _Looking) -> Scene:
        if state.doing:
            return self._practice.scene(state.doing)
        known = standings()
        rows = [_row(name, known) for name in practice.LESSONS]
        header = ["Lesson", "Kinds known", "Also done", "Shaky"]
        panels: list[Panel] = [Table("lessons", header, rows, align="l", widths=(3, 2, 3, 5))]
        if slips := _recurring(known):
            panels.append(Board("slips", slips, title="Slips that keep coming back"))
        if trouble := _work.trouble():
            panels.append(Board("trouble", [trouble], tint="red"))
        kind = most_needed(practice.KINDS, time.time())
        why = "You have not tried it yet." if kind not in known else "It is time to see it again."
        why = (
            "You did not get it at the first try."
            if kind in known and not known[kind].is_known
            else why
        )
        caption = Span("Next: ", bold=True), f"{KIND_BY_NAME[kind].title}. {why} ", _section(kind)
        return Scene(column(*panels, shares=(4, 1, 1)[: len(panels)]), caption, flows=True)

    def controls(self, state: _Looking) -> Sequence[Control]:
        if state.doing:
            inner = [
                c for c in self._practice.controls(state.doing) if c.name not in ("kind", "seed")
            ]
            return [*inner, Button("back", "Back to progress")]
        return [
            Button("next", "Practice this next", primary=True),
            Button("back", "Keep it" if state.is_erasing else "Refresh"),
            Download("work", "Download"),
            Upload("load", "Load a download"),
            Button("erase", "Yes, erase all my work" if state.is_erasing else "Erase"),
        ]

    def update(self, state: _Looking, event: Event) -> _Looking:
        match event:
            case Press("back"):
                return _Looking()
            case _ if state.doing:
                return _Looking(self._practice.update(state.doing, event))
            case Press("next"):
                kind = most_needed(practice.KINDS, time.time())
                return _Looking(Practice(LESSON_OF[kind], kind=kind).first.needed(0, ()))
            case Set("load", text):
                return _Looking(news=f"{count(_work.load(text), 'record')} loaded")
            case Press("erase") if state.is_erasing:
                _work.erase()
                return _Looking(news="erased")
            case Press("erase"):
                return _Looking(is_erasing=True)
        return state

    def advance(self, state: _Looking, direction: int) -> _Looking:
        if state.doing is None:
            return self.update(state, Press("next")) if direction > 0 else state
        doing = self._practice.advance(state.doing, direction)
        return _Looking(None if doing is state.doing else doing)

    def to_keep(self, before: _Looking, after: _Looking) -> Mapping[str, Any]:
        if before.doing and after.doing:
            return self._practice.to_keep(before.doing, after.doing)
        return {}

    def arguments(self, state: _Looking) -> dict[str, Any]:
        return {"doing": state.doing and setup_of(self._practice, state.doing)}

    def summary(self, state: _Looking) -> str:
        tried = [each.is_known for each in standings().values()]
        exercises = sum(_exercises_passed(name) for name in practice.LESSONS)
        return (
            f"{sum(tried)} of {len(practice.KINDS)} kinds known, {tried.count(False)} shaky, "
            f"{exercises} of {len(practice.LESSONS)} exercises passed, "
            f"{count(len(_work.values('challenge/')), 'challenge')} won"
        )


def _exercises_passed(lesson: str) -> bool:
    return set(tasks(lesson)) <= set(_work.values(f"exercise/{lesson}/"))


def _section(kind: str, text: str = "") -> Span:
    topic, section = TOPICS[LESSON_OF[kind]], KIND_BY_NAME[kind].section
    return Span(text or f"Read “{section}” in {topic.title}.", link=(topic.notebook, section))


def _row(lesson: str, known: Mapping[str, Standing]) -> list["Cell | Text"]:
    topic, kinds = TOPICS[lesson], practice.kinds(lesson)
    tried = {kind: known[kind].is_known for kind in kinds if kind in known}
    done = ["exercise"] if _exercises_passed(lesson) else []
    if "ShatterGame" in topic.widgets and (won := _work.values("challenge/")):
        done.append(count(len(won), "challenge"))
    shaky = [_section(kind, KIND_BY_NAME[kind].title) for kind in tried if not tried[kind]]
    share = sum(tried.values()) / len(kinds)
    return [
        Span(topic.title, link=(topic.notebook, "")),
        Cell(f"{sum(tried.values())} of {len(kinds)}", tint="green", strength=0.35 * share),
        ", ".join(done),
        [part for each in shaky for part in ("; ", each)][1:],
    ]


def _recurring(known: Mapping[str, Standing]) -> list[Text]:
    slips = [(n, slip, kind) for kind in known for slip, n in known[kind].slips.items()]
    return [
        (_section(kind, KIND_BY_NAME[kind].title), f": {slip}, in {times} problems")
        for times, slip, kind in sorted(slips, reverse=True)[:_MOST_SLIPS]
        if times >= _RECURRING
    ]
