"""Practice: one fresh problem after another."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any

from paradigms_core import practice
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core._topics import TOPICS
from paradigms_core.drawing.layout import NARROWEST_SHEET
from paradigms_core.drawing.scene import Board, Cell, Scene, Table, column
from paradigms_core.drawing.text import Span, Text
from paradigms_core.practice.catalog import KIND_BY_NAME, chosen_lessons
from paradigms_core.practice.problems import draft_of
from paradigms_core.practice.standing import attempt, most_needed, standings, unseen_seed
from paradigms_core.widgets.kit.controls import Button, Control, Select, TextBox
from paradigms_core.widgets.kit.events import CellClick, Event, Press, Set
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .answering import (
    TYPE_SIZE,
    answer_boxes,
    answered,
    is_select_all,
    problem_panels,
    solution_board,
)

_HELP = ("", "hint", "solution")
_MOST_TRIES_SHOWN = 4
_LONGEST_SEED = 30


@dataclass(frozen=True, eq=False)
class Practicing(State):
    view_fields = ("typed", "tried", "help")

    lessons: tuple[str, ...]
    is_review: bool  # whether the lessons can be chosen in the widget
    kind: str | None  # None mixes the lessons' kinds
    seed: int
    drawn: str | None = None  # in a mix, a kind that was put ahead of the one whose turn it was
    typed: str = ""
    tried: tuple[str, ...] = ()
    help: str = ""
    shown: tuple[tuple[str, int], ...] = ()  # the kinds and seeds before this one

    @cached_property
    def kinds(self) -> list[str]:
        """One from each lesson in turn, so that a review keeps changing the subject."""
        turns = zip_longest(*map(practice.kinds, self.lessons))
        return [kind for turn in turns for kind in turn if kind]

    @cached_property
    def problem(self) -> practice.Problem:
        in_turn = self.kinds[self.seed % len(self.kinds)]
        return practice.problem(self.kind or self.drawn or in_turn, self.seed)

    def fresh(self, **settings: Any) -> "Practicing":
        return self.changed(**{"typed": "", "tried": (), "help": "", "drawn": None} | settings)

    def needed(self, seed: int, shown: tuple[tuple[str, int], ...]) -> "Practicing":
        """A problem that has not been seen, of the kind that is most needed."""
        turn = seed % len(self.kinds)
        lately = [kind for kind, _ in shown[::-1]][: min(3, len(self.kinds) - 1)]
        kinds = [kind for kind in self.kinds[turn:] + self.kinds[:turn] if kind not in lately]
        kind = self.kind or most_needed(kinds, time.time())
        saved = standings().get(kind)
        seen = [*(saved.seeds if saved else ()), *(s for each, s in shown if each == kind)]
        new = self.fresh(seed=unseen_seed(kind, seed, seen), shown=shown[-200:])
        return new if new.problem.kind == kind else new.changed(drawn=kind)

    def another(self) -> "Practicing":
        return self.needed(self.seed + 1, (*self.shown, (self.problem.kind, self.seed)))


class Practice(Widget[Practicing]):
    """Problems for one lesson, or a mixed review over a list of lessons (all, by default).

    `kind` and `seed` fix the problem. `typed` is the text in the box, `tried` the answers checked
    so far, and `help` is "", "hint" or "solution". In a mix, `drawn` is the kind on show.
    """

    title = "Practice"
    shows_saved_work = True
    asks_first = None

    def __init__(
        self,
        lessons: str | Sequence[str] | None = None,
        *,
        kind: str | None = None,
        seed: int = 0,
        typed: str = "",
        tried: Sequence[str] = (),
        help: str = "",
        drawn: str | None = None,
    ) -> None:
        seed, help = whole_number(seed, "seed", least=0), one_of(help, "help", _HELP)
        state = Practicing(chosen_lessons(lessons), not isinstance(lessons, str), kind, seed, drawn)
        for given in filter(None, (kind, drawn)):
            one_of(given, "kind", state.kinds)
        # A call that names a problem opens on it. Any other carries on from last time.
        self.resumes = "offered" if kind or seed else "at once"
        super().__init__(state.changed(typed=str(typed), tried=tuple(map(str, tried)), help=help))

    @property
    def _per_row(self) -> int:
        return 5 if self.sheet[0] >= NARROWEST_SHEET else 3 if self.sheet[0] >= 400 else 2

    def scene(self, state: Practicing) -> Scene:
        problem = state.problem
        below = _work_board(state) + ([solution_board(problem)] if state.help == "solution" else [])
        body = problem_panels(problem, state.typed, problem.title, *below)
        if state.is_review and not state.kind:
            body = column(_lesson_picker(state, self._per_row), body, shares=(1, 6))
        return Scene(body, _caption(state), flows=True)

    def controls(self, state: Practicing) -> list[Control]:
        kinds = {"any": None} | {KIND_BY_NAME[kind].title: kind for kind in state.kinds}
        boxes = answer_boxes(state.problem, state.typed, "check")
        needs_check = bool(boxes) or is_select_all(state.problem)
        return [
            *boxes,
            *([Button("check", "Check", primary=True)] if needs_check else []),
            Button("hint", "Hint"),
            Button("solution", "Worked solution"),
            Button("another", "Another problem"),
            Select("kind", "kind", kinds, state.kind),
            TextBox("seed", "seed", str(state.seed), letters=9),
        ]

    def update(self, state: Practicing, event: Event) -> Practicing:
        if (typed := answered(state.problem, state.typed, event)) is not None:
            is_final = isinstance(event, CellClick) and not is_select_all(state.problem)
            state = state.viewing(typed=typed)
            return self.update(state, Press("check")) if is_final else state
        match event:
            case Press("check"):
                earlier = [text for text in state.tried if text != state.typed]
                return state.viewing(tried=(*earlier, state.typed)[-_MOST_TRIES_SHOWN:])
            case Press("hint" | "solution" as help):
                return state.viewing(help="" if help == state.help else help)
            case Press("another"):
                return state.another()
            case Set("kind", kind):
                return state.fresh(kind=kind)
            case Set("seed", text):
                digits = text.strip().replace(",", "") or "0"
                if not digits.isdecimal() or len(digits) > _LONGEST_SEED:
                    raise InputError("The seed is a whole number, such as 7.")
                return state.fresh(seed=int(digits))
            case CellClick("lessons", line, place):
                names = set(state.lessons) ^ {practice.LESSONS[line * self._per_row + place]}
                if not names:
                    raise InputError("Keep at least one lesson. Tick another one first.")
                return state.fresh(lessons=chosen_lessons(list(names)), kind=None)
        return state

    def advance(self, state: Practicing, direction: int) -> Practicing:
        """A clicker goes from the question to its hint, its solution, and the next question."""
        stage = _HELP.index(state.help) + direction
        if stage == len(_HELP):
            return state.another()
        if stage >= 0:
            return state.viewing(help=_HELP[stage])
        if not state.shown:
            return state
        (kind, seed), shown = state.shown[-1], state.shown[:-1]
        drawn = kind if kind in state.kinds and not state.kind else None
        return state.fresh(seed=seed, drawn=drawn, shown=shown, help="solution")

    def recalled(self, state: Practicing) -> Practicing:
        is_unused = state is self.first and self.resumes == "at once" and not state.drawn
        is_blank = not (state.typed or state.tried or state.help)
        return state.needed(0, ()) if is_unused and is_blank and standings() else state

    def to_keep(self, before: Practicing, after: Practicing) -> dict[str, Any]:
        problem, is_same = after.problem, before.problem == after.problem
        is_checked = is_same and after.tried and after.tried[-1:] != before.tried[-1:]
        if after.help == "solution" and (is_checked or not is_same or before.help != "solution"):
            return attempt(problem, None)
        if is_checked and (verdict := problem.check(after.tried[-1])).understood:
            return attempt(problem, verdict)
        return {}

    def arguments(self, state: Practicing) -> dict[str, Any]:
        review = None if state.lessons == practice.LESSONS else list(state.lessons)
        settings = ("kind", "seed", "typed", "tried", "help", "drawn")
        lessons = {"lessons": review if state.is_review else state.lessons[0]}
        return lessons | {name: getattr(state, name) for name in settings}

    def summary(self, state: Practicing) -> str:
        return repr(state.problem)


def _lesson_picker(state: Practicing, per_row: int) -> Table:
    ticks = [
        Cell(
            f"✓ {TOPICS[name].title}" if is_on else Span(TOPICS[name].title, "muted"),
            tint="blue" if is_on else None,
            action="click",
            label=TOPICS[name].title,
            pressed=is_on,
        )
        for name in practice.LESSONS
        for is_on in [name in state.lessons]
    ]
    rows = [ticks[first : first + per_row] for first in range(0, len(ticks), per_row)]
    return Table("lessons", (), rows, align="c", size=12, widths=[1] * per_row)


def _work_board(state: Practicing) -> list[Board]:
    """None until there is a hint or an answer to show, so that the question has the room."""
    problem, is_hinted = state.problem, state.help == "hint"
    lines: list[Text] = [(Span("Hint: ", bold=True), draft_of(problem).hint)] if is_hinted else []
    verdicts = [(text, problem.check(text)) for text in state.tried]
    for text, verdict in verdicts:
        if verdict.understood:
            mark = Span("✓ ", "green", True) if verdict.correct else Span("✗ ", "red", True)
            slip = Span(f" ({verdict.slip})" if verdict.slip else "", "muted")
            lines.append((mark, text.replace("|", " | ")[:90], slip))
    tint = "green" if verdicts and verdicts[-1][1].correct else None
    return [Board("work", lines, tint=tint, size=TYPE_SIZE)] if lines else []


def _caption(state: Practicing) -> Text:
    if not state.tried:
        lead = Span(f"{state.problem.kind}, seed {state.seed}: ", "muted")
        if answer_boxes(state.problem, "", ""):
            return lead, "work it on paper, type your answer, and press Enter."
        return lead, "think it through, and then choose."
    verdict = state.problem.check(state.tried[-1])
    if verdict.correct:
        return Span("Correct. ", "green", bold=True), "Try another problem."
    if verdict.understood:
        return Span("Not yet. ", "red", bold=True), verdict.feedback
    return Span("Not counted. ", bold=True), verdict.feedback
