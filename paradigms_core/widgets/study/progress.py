"""Progress: what is done, what is shaky, and what to do next. Removed work comes back from here."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from paradigms_core import _work
from paradigms_core._topics import TOPICS
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Board, Cell, Panel, Scene, Table, column
from paradigms_core.drawing.text import Span, Text, number
from paradigms_core.practice.catalog import KIND_BY_NAME, tasks
from paradigms_core.practice.standing import Standings, most_needed, standings
from paradigms_core.widgets.kit.controls import Button, Control, Download, Files, Upload
from paradigms_core.widgets.kit.events import CellClick, Event, Opened, Press
from paradigms_core.widgets.kit.setups import setup_of
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .answering import TYPE_SIZE
from .outline import kind_link, kinds_by_lesson, lesson_link, lesson_of, taught, where_to_read
from .practice import Practice, Practicing, practice_in, practicing
from .sitting import latest_marks, weak

_RECURRING = 2  # problems with the same slip
_MOST_SLIPS = 5


@dataclass(frozen=True, eq=False)
class _Looking(State):
    """The saved work is read afresh for each scene, since other kernels and tabs add to it."""

    doing: Practicing | None = None
    removed: Sequence[_work.Removal] = ()  # as they are listed, in place of the progress
    is_deleting: bool = False
    news: str = ""


class Progress(Widget[_Looking]):
    """Your saved work, lesson by lesson. Download it, load it elsewhere, erase it or bring it back.

    `doing` is a `Practice` to show in its place, as the button for what to do next does.
    """

    title = "Your progress"
    shows_saved_work = True
    asks_first = None
    resumes = "never"
    is_paper = True
    tools = frozenset()

    def __init__(self, *, doing: Any = None) -> None:
        super().__init__(_Looking(practicing(doing)))

    def scene(self, state: _Looking) -> Scene:
        if state.doing:
            return practice_in(self).scene(state.doing)
        if state.removed:
            return _removed_scene(state)
        has_work = self.is_personal and not _work.is_empty()
        panels = _work_panels() if has_work else [self._welcome()]
        if self.is_personal and _work.store.trouble:
            panels.append(Board("trouble", [_work.store.trouble], tint="red"))
        if has_work and _work.store.advice:
            panels.append(Board("advice", [Span(_work.store.advice, "muted")], size=12.5))
        known = practice_in(self).known
        kind = _next_kind(known)
        if kind not in known:
            why = " You have not tried it yet. " if has_work else " "
        elif known[kind].is_known:
            why = " It is time to see it again. "
        else:
            why = " You did not get it at the first try. "
        lead = Span("Next: " if has_work else "To begin: ", bold=True)
        caption = state.news, lead, f"{KIND_BY_NAME[kind].title}.{why}", where_to_read(kind)
        shares = [4, *[1] * (len(panels) - 1)]
        return Scene(column(*panels, shares=shares), caption, flows=True)

    def _welcome(self) -> Board:
        """A notebook is saved with this picture, so it must not look like work that was lost."""
        lines = ["What you practice, pass and score is listed here, lesson by lesson."]
        if self.is_personal and _work.removals():
            lines.append("What you erased is under Removed work, from where it can come back.")
        else:
            lines.append(f"Looking for earlier work? {_work.store.where_to_look}")
        return Board("welcome", lines, size=TYPE_SIZE)

    def controls(self, state: _Looking) -> Sequence[Control]:
        back = Button("back", "Back to progress", primary=bool(state.removed))
        if state.doing:
            return [*practice_in(self).answering(state.doing), back]
        if state.is_deleting:
            keep = Button("removed", "Keep it", primary=True)
            return [keep, Button("delete_now", "Yes, delete it for good")]
        if state.removed:
            return [back, Button("delete", "Delete for good")]
        start = Button("next", "Practice this next", primary=True)
        if not self.is_personal:
            return [start]
        return [
            start,
            Button("back", "Refresh"),
            Download("work", "Download"),
            Upload("load", "Load a download", Files(".json", _work.LONGEST_FILE)),
            Button("erase", "Erase", enabled=not _work.is_empty()),
            Button("removed", "Removed work", enabled=bool(_work.removals())),
        ]

    def update(self, state: _Looking, event: Event) -> _Looking:
        match event:
            case Press("back"):
                return _Looking()
            case _ if state.doing:
                return _Looking(practice_in(self).update(state.doing, event))
            case Press("next"):
                kind = _next_kind(known := practice_in(self).known)
                return _Looking(Practice(lesson_of(kind) or None, kind=kind).first.needed(0, known))
            case Opened("load", _, content):
                loaded, damaged = _work.load(content)
                skipped = f", and {damaged:,} skipped as damaged" if damaged else ""
                return _Looking(news=f"{count(loaded, 'record')} loaded{skipped}. ")
            case Press("erase"):
                _work.erase()
                return _Looking(news="Erased. ")
            case Press("removed"):
                return _Looking(removed=_work.removals())
            case CellClick("removed", line):
                _work.bring_back(state.removed[line])
                return _Looking(news="Brought back. Open widgets show it once they are reopened. ")
            case Press("delete"):
                return state.changed(is_deleting=True)
            case Press("delete_now"):
                note = _work.delete_for_good(state.removed)
                return _Looking(news=f"Deleted for good. {note}".rstrip() + " ")
        return state

    def advance(self, state: _Looking, direction: int) -> _Looking:
        if state.doing is None:
            return self.update(state, Press("next")) if direction > 0 else state
        doing = practice_in(self).advance(state.doing, direction)
        return _Looking(None if doing is state.doing else doing)

    def to_keep(self, before: _Looking, after: _Looking) -> Mapping[str, Any]:
        if before.doing and after.doing:
            return practice_in(self).to_keep(before.doing, after.doing)
        return {}

    def arguments(self, state: _Looking) -> dict[str, Any]:
        return {"doing": state.doing and setup_of(practice_in(self), state.doing)}

    def summary(self, state: _Looking) -> str:
        if not self.is_personal:
            return "no saved work"
        known, kinds = standings(), _kinds()
        tried = [known[kind].is_known for kind in kinds if kind in known]
        return (
            f"{sum(tried)} of {len(kinds)} kinds known, {tried.count(False)} shaky, "
            f"{sum(map(_exercise_passed, taught()))} of {len(taught())} exercises passed, "
            f"{count(len(_work.values('challenge/')), 'challenge')} won"
        )


def _kinds() -> list[str]:
    return [kind for own in kinds_by_lesson(taught()).values() for kind in own]


def _next_kind(known: Standings) -> str:
    return most_needed(_kinds(), known, time.time())


def _exercise_passed(lesson: str) -> bool:
    return set(tasks(lesson)) <= set(_work.values(f"exercise/{lesson}/"))


def _work_panels() -> list[Panel]:
    known = standings()
    rows = [_row(lesson, kinds, known) for lesson, kinds in kinds_by_lesson(taught()).items()]
    header = ["Lesson", "Kinds known", "Also done", "Shaky"]
    panels: list[Panel] = [Table("lessons", header, rows, align="l", widths=(3, 2, 3, 5))]
    if marks := latest_marks():
        score, out_of = (sum(each) for each in zip(*marks.values(), strict=True))
        line: list[Text] = [Span(f"{number(score)} of {out_of}.", bold=True)]
        for place, lesson in enumerate(weak(marks)):
            own = f" ({number(marks[lesson][0])} of {marks[lesson][1]})"
            line += [", " if place else " Marks were lost in ", lesson_link(lesson), own]
        panels.append(Board("exam", [line], title="Your last mock exam"))
    if slips := _recurring(known):
        panels.append(Board("slips", slips, title="Slips that keep coming back"))
    return panels


def _row(lesson: str, kinds: list[str], known: Standings) -> list["Cell | Text"]:
    tried = {kind: known[kind].is_known for kind in kinds if kind in known}
    done = ["exercise"] if lesson in TOPICS and _exercise_passed(lesson) else []
    is_played = lesson in TOPICS and "ShatterGame" in TOPICS[lesson].widgets
    if is_played and (won := _work.values("challenge/")):
        done.append(count(len(won), "challenge"))
    shaky = [kind_link(kind) for kind in tried if not tried[kind]]
    share = sum(tried.values()) / len(kinds)
    return [
        lesson_link(lesson),
        Cell(f"{sum(tried.values())} of {len(kinds)}", tint="green", strength=0.35 * share),
        ", ".join(done),
        [part for each in shaky for part in ("; ", each)][1:],
    ]


def _recurring(known: Standings) -> list[Text]:
    tried = [kind for kind in _kinds() if kind in known]
    slips = [(n, slip, kind) for kind in tried for slip, n in known[kind].slips.items()]
    return [
        (kind_link(kind), f": {slip}, in {times} problems")
        for times, slip, kind in sorted(slips, reverse=True)[:_MOST_SLIPS]
        if times >= _RECURRING
    ]


def _removed_scene(state: _Looking) -> Scene:
    rows: list[list[Cell | Text]] = [
        [
            f"{each.what} ({count(len(each.records), 'record')})",
            time.strftime("%b %d, %H:%M", time.localtime(min(each.at, 2**32))),
            Cell("Bring back", tint="blue", action="click", label=f"Bring back: {each.what}"),
        ]
        for each in state.removed
    ]
    table = Table("removed", ["Removed work", "When", ""], rows, align="llc", widths=(5, 3, 3))
    caption: Text = "Whatever you erase or clear stays here until you delete it for good."
    if state.is_deleting:
        caption = Span("Delete all of this? ", "red", bold=True), "It cannot be brought back."
    return Scene(table, caption, flows=True)
