"""Practice: one fresh problem after another."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Any

from paradigms_core import _work, practice
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core._topics import TOPICS
from paradigms_core.drawing.layout import NARROWEST_SHEET
from paradigms_core.drawing.scene import Board, Cell, Scene, Table, column
from paradigms_core.drawing.text import Span, Text
from paradigms_core.practice.attempts import attempt
from paradigms_core.practice.catalog import KIND_BY_NAME
from paradigms_core.practice.problems import draft_of
from paradigms_core.practice.standing import Standings, most_needed, next_problem, standings
from paradigms_core.widgets.catalog import as_widget
from paradigms_core.widgets.kit.controls import Button, Control, Select, TextBox
from paradigms_core.widgets.kit.events import CellClick, Event, Press, Set
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .answering import (
    TYPE_SIZE,
    answer_boxes,
    answered,
    is_select_all,
    last_panel,
    problem_panels,
    solution_board,
)
from .outline import in_order, kinds_by_lesson, taught

_HELP = ("", "hint", "solution")
_MOST_TRIES_KEPT = 4
_MOST_SHOWN = 200
_LONGEST_SEED = 30


@dataclass(frozen=True, eq=False)
class Practicing(State):
    view_fields = ("typed", "tried", "help")

    lessons: tuple[str, ...]
    is_review: bool  # whether the lessons can be chosen in the widget
    kind: str | None  # None mixes the lessons' kinds
    seed: int
    drawn: str | None = None  # in a mix, a kind that was put ahead of the one whose turn it was
    id: str | None = None  # of a question from a file, in place of the one that the seed draws
    typed: str = ""
    tried: tuple[str, ...] = ()
    help: str = ""
    shown: tuple[tuple[practice.Problem, str | None], ...] = ()  # before this, each with its `id`

    @cached_property
    def kinds(self) -> list[str]:
        """One from each lesson in turn, so that a review keeps changing the subject."""
        turns = zip_longest(*kinds_by_lesson(self.lessons).values())
        return [kind for turn in turns for kind in turn if kind]

    @cached_property
    def problem(self) -> practice.Problem:
        in_turn = self.kinds[self.seed % len(self.kinds)]
        return practice.problem(self.kind or self.drawn or in_turn, self.seed, id=self.id)

    @property
    def verdict(self) -> practice.Verdict | None:
        """On the answer that was last checked."""
        return self.problem.check(self.tried[-1]) if self.tried else None

    @property
    def is_checked(self) -> bool:
        """Whether what is typed now has been marked."""
        verdict = self.verdict
        return bool(verdict and verdict.understood and self.tried[-1] == self.typed)

    def fresh(self, **settings: Any) -> "Practicing":
        blank = {"typed": "", "tried": (), "help": "", "drawn": None, "id": None}
        return self.changed(**blank | settings)

    def putting(self, problem: practice.Problem, id: str | None) -> "Practicing":
        is_in_turn = problem.kind == self.kinds[problem.seed % len(self.kinds)]
        drawn = None if self.kind or is_in_turn else problem.kind
        return self.fresh(seed=problem.seed, drawn=drawn, id=id)

    def needed(self, seed: int, known: Standings) -> "Practicing":
        """A problem that has not been seen, of the kind that is most needed."""
        turn, shown = seed % len(self.kinds), [problem for problem, _ in self.shown]
        lately = [problem.kind for problem in shown[::-1]][: min(3, len(self.kinds) - 1)]
        kinds = [kind for kind in self.kinds[turn:] + self.kinds[:turn] if kind not in lately]
        kind = self.kind or most_needed(kinds, known, time.time())
        problem = next_problem(kind, seed, known, shown)
        return self.putting(problem, problem.id or None)

    def another(self, known: Standings) -> "Practicing":
        shown = (*self.shown, (self.problem, self.id))[-_MOST_SHOWN:]
        return self.changed(shown=shown).needed(self.seed + 1, known)


class Practice(Widget[Practicing]):
    """Problems for one lesson, or a mixed review over a list of lessons (all, by default).

    `kind` and `seed` fix the problem, and `id` names one question of a file of questions. `typed`
    is the text in the box, `tried` the answers checked so far, and `help` is "", "hint" or
    "solution". In a mix, `drawn` is the kind on show.
    """

    title = "Practice"
    shows_saved_work = True
    asks_first = None
    is_paper = True
    tools = frozenset({"present", "code"})

    def __init__(
        self,
        lessons: str | Sequence[str] | None = None,
        *,
        kind: str | None = None,
        seed: int = 0,
        id: str | None = None,
        typed: str = "",
        tried: Sequence[str] = (),
        help: str = "",
        drawn: str | None = None,
    ) -> None:
        seed, help = whole_number(seed, "seed", least=0), one_of(help, "help", _HELP)
        state = Practicing(in_order(lessons), not isinstance(lessons, str), kind, seed, drawn, id)
        for given in filter(None, (kind, drawn)):
            one_of(given, "kind", state.kinds if lessons else KIND_BY_NAME)
        # A call that names a problem opens on it. Any other carries on from last time.
        self.resumes = "offered" if kind or seed else "at once"
        super().__init__(state.changed(typed=str(typed), tried=tuple(map(str, tried)), help=help))

    @property
    def known(self) -> Standings:
        return standings() if self.is_personal else {}

    @property
    def _per_row(self) -> int:
        return 5 if self.sheet[0] >= NARROWEST_SHEET else 3 if self.sheet[0] >= 400 else 2

    def scene(self, state: Practicing) -> Scene:
        problem = state.problem
        hint = Span("Hint: ", bold=True), draft_of(problem).hint or "this question has none."
        below = [Board("work", [hint], size=TYPE_SIZE)] if state.help == "hint" else []
        below += [solution_board(problem)] if state.help == "solution" else []
        body = problem_panels(problem, state.typed, problem.title, *below)
        if state.is_review and not state.kind:
            body = column(_lesson_picker(state, self._per_row), body, shares=(1, 6))
        return Scene(body, _caption(state), flows=True)

    def controls(self, state: Practicing) -> list[Control]:
        offered = [*state.kinds, *filter(None, [state.kind])]
        kinds = {"any": None} | {KIND_BY_NAME[kind].title: kind for kind in offered}
        return [
            *self.answering(state),
            Select("kind", "kind", kinds, state.kind),
            TextBox("seed", "seed", str(state.seed), letters=9),
        ]

    def answering(self, state: Practicing) -> list[Control]:
        """The main button is Check, and once the problem is done, Another problem."""
        boxes, verdict = answer_boxes(state.problem, state.typed, "check"), state.verdict
        is_done = state.help == "solution" or bool(state.is_checked and verdict and verdict.correct)
        under = last_panel(state.problem)
        needs_check = (boxes or is_select_all(state.problem)) and not is_done
        return [
            *boxes,
            *([Button("check", "Check", primary=True, under=under)] if needs_check else []),
            Button("hint", "Hint", enabled=bool(state.problem.hint)),
            Button("solution", "Worked solution"),
            Button("another", "Another problem", primary=is_done, under=under if is_done else ""),
        ]

    def update(self, state: Practicing, event: Event) -> Practicing:
        if (typed := answered(state.problem, state.typed, event)) is not None:
            is_final = isinstance(event, CellClick) and not is_select_all(state.problem)
            state = state.viewing(typed=typed)
            return self.update(state, Press("check")) if is_final else state
        match event:
            case Press("check"):
                earlier = [text for text in state.tried if text != state.typed]
                return state.viewing(tried=(*earlier, state.typed)[-_MOST_TRIES_KEPT:])
            case Press("hint" | "solution" as help):
                return state.viewing(help="" if help == state.help else help)
            case Press("another"):
                return self._with_draft(state.another(self.known))
            case Set("kind", kind):
                return self._with_draft(state.fresh(kind=kind))
            case Set("seed", text):
                digits = text.strip().replace(",", "") or "0"
                if not digits.isdecimal() or len(digits) > _LONGEST_SEED:
                    raise InputError("The seed is a whole number, such as 7.")
                return self._with_draft(state.fresh(seed=int(digits)))
            case CellClick("lessons", line, place):
                names = set(state.lessons) ^ {_on_offer(state)[line * self._per_row + place]}
                if not names:
                    raise InputError("Keep at least one lesson. Tick another one first.")
                return self._with_draft(state.fresh(lessons=in_order(list(names)), kind=None))
        return state

    def advance(self, state: Practicing, direction: int) -> Practicing:
        """A clicker goes from the question to its hint, its solution, and the next question."""
        stages = _HELP if state.problem.hint or state.help == "hint" else ("", "solution")
        stage = stages.index(state.help) + direction
        if stage == len(stages):
            return self.update(state, Press("another"))
        if stage >= 0:
            return state.viewing(help=stages[stage])
        if not state.shown or state.kind not in (None, state.shown[-1][0].kind):
            return state
        back = state.putting(*state.shown[-1]).changed(shown=state.shown[:-1], help="solution")
        return self._with_draft(back)

    def recalled(self, state: Practicing) -> Practicing:
        is_unused = state is self.first and self.resumes == "at once" and not state.drawn
        is_blank = not (state.typed or state.tried or state.help)
        known = self.known if is_unused and is_blank else {}
        return self._with_draft(state.needed(0, known) if known else state)

    def to_keep(self, before: Practicing, after: Practicing) -> dict[str, Any]:
        problem, key = after.problem, _draft_key(after.problem)
        is_same = _draft_key(before.problem) == key
        records: dict[str, Any] = {}
        if is_same and after.is_checked:
            records[key] = None  # its attempt holds it
        elif is_same and after.typed != before.typed:
            records[key] = _work.Edit(before.typed, after.typed, "An answer that you had typed")
        is_new = is_same and after.is_checked and after.tried[-1:] != before.tried[-1:]
        if after.help == "solution" and (is_new or not is_same or before.help != "solution"):
            return records | attempt(problem, None)
        return records | (attempt(problem, after.typed) if is_new else {})

    def arguments(self, state: Practicing) -> dict[str, Any]:
        review = None if state.lessons == taught() else list(state.lessons)
        settings = ("kind", "seed", "id", "typed", "tried", "help", "drawn")
        lessons = {"lessons": review if state.is_review else state.lessons[0]}
        return lessons | {name: getattr(state, name) for name in settings}

    def summary(self, state: Practicing) -> str:
        return repr(state.problem)

    def _with_draft(self, state: Practicing) -> Practicing:
        """With whatever was once typed for its problem, and never checked."""
        if state.typed or not self.is_personal:
            return state
        typed = _work.values(_draft_key(state.problem)).get("")
        return state.viewing(typed=typed) if typed and isinstance(typed, str) else state


def practice_in(outer: Widget[Any]) -> Practice:
    """For a widget that leads on to practice, and shows it in its own place."""
    inner = Practice()
    inner.sheet, inner.is_personal = outer.sheet, outer.is_personal
    return inner


def practicing(doing: Any) -> Practicing | None:
    """From such a widget's keyword."""
    return as_widget(doing, "doing", Practice).first if doing else None


def _draft_key(problem: practice.Problem) -> str:
    return f"draft/{problem.kind}/{problem.seed}/{problem.id}"


def _on_offer(state: Practicing) -> tuple[str, ...]:
    return in_order([*taught(), *state.lessons])


def _lesson_picker(state: Practicing, per_row: int) -> Table:
    ticks = [
        Cell(
            f"✓ {TOPICS[name].title}" if is_on else Span(TOPICS[name].title, "muted"),
            tint="blue" if is_on else None,
            action="click",
            label=TOPICS[name].title,
            pressed=is_on,
        )
        for name in _on_offer(state)
        for is_on in [name in state.lessons]
    ]
    rows = [ticks[first : first + per_row] for first in range(0, len(ticks), per_row)]
    return Table("lessons", (), rows, align="c", size=12, widths=[1] * per_row)


def _caption(state: Practicing) -> Text:
    if (verdict := state.verdict) is None:
        if state.help == "solution":
            return "Compare the solution with your own working, then try another problem."
        match len(answer_boxes(state.problem, "", "")):
            case 0:
                return "Think it through, and then choose."
            case 1:
                return "Work it on paper, type your answer, and press Enter."
        return "Work it on paper. Enter goes to the next part, and after the last it checks."
    if verdict.correct:
        return Span("Correct. ", "green", bold=True), "Try another problem."
    if verdict.understood:
        return Span("Not yet. ", "red", bold=True), verdict.feedback
    return Span("Not counted. ", bold=True), verdict.feedback
