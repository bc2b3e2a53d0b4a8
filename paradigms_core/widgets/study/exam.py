"""Exam: a mock exam, marked only once it is handed in."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from paradigms_core import practice
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of, real_number, whole_number
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Board, Cell, Scene, Table
from paradigms_core.drawing.text import Span, Text, number
from paradigms_core.practice.problems import unreadable
from paradigms_core.widgets.kit.controls import Button, Clock, Control
from paradigms_core.widgets.kit.events import Event, Press
from paradigms_core.widgets.kit.setups import setup_of
from paradigms_core.widgets.kit.widget import Widget

from .answering import (
    TYPE_SIZE,
    answer_boxes,
    answered,
    last_panel,
    problem_panels,
    solution_board,
)
from .outline import FURTHER, in_order, kind_link, lesson_link, lesson_of, taught
from .practice import Practice, practice_in, practicing
from .sitting import Question, Sitting, as_saved, changes, draw_paper, key_of, weak

_MOST_QUESTIONS = 60
_LONGEST_ANSWER = 150


class Exam(Widget[Sitting]):
    """A mock exam on these lessons (all, by default). `seed` picks the paper.

    `style` is "mixed", or "concepts" for only the questions that ask why. With `minutes`, a clock
    runs from when you press Start. The other keywords hold a sitting that is under way: its
    `questions` as (kind, seed) or (kind, seed, id), the `answers` so far, when it was `started`,
    and the `Practice` that you are `doing` after it.
    """

    title = "Mock exam"
    shows_saved_work = True
    asks_first = None
    resumes = "at once"
    is_paper = True
    tools = frozenset({"present", "code"})

    def __init__(
        self,
        lessons: str | Sequence[str] | None = None,
        *,
        seed: int = 0,
        style: str = "mixed",
        minutes: float | None = None,
        questions: Sequence[Question] | None = None,
        answers: Sequence[str] = (),
        started: float | None = None,
        handed_in: bool = False,
        doing: Any = None,
        step: int = 0,
    ) -> None:
        names, seed = in_order(lessons), whole_number(seed, "seed", least=0)
        style = one_of(style, "style", ("mixed", "concepts"))
        if minutes is not None:
            minutes = real_number(minutes, "minutes", least=0.01, most=600)
        started = None if started is None else real_number(started, "started")
        paper = _listed(questions) if questions else draw_paper(names, seed, style)
        whole_number(len(paper), "The number of questions", most=_MOST_QUESTIONS)
        if not isinstance(answers, list | tuple):
            raise InputError('answers must be a list of texts, as in ["0.5", "B"].')
        texts = (*map(str, answers), *[""] * len(paper))[: len(paper)]
        state = Sitting(names, seed, style, minutes, paper, texts, started, bool(handed_in))
        super().__init__(state.viewing(step=step, doing=practicing(doing) if handed_in else None))

    def scene(self, state: Sitting) -> Scene:
        if state.doing:
            return practice_in(self).scene(state.doing)
        if state.is_waiting:
            size = f"{count(len(state.questions), 'question')} in {state.minutes:g} minutes."
            board = Board("rules", [size, "Have paper and a calculator ready."], size=TYPE_SIZE)
            return Scene(board, "The clock starts when you press Start.", flows=True)
        if state.index < 0:
            return _score_scene(state)
        problem, typed = state.problems[state.index], state.answers[state.index]
        title = f"Question {state.index + 1} of {len(state.questions)}: {problem.title}"
        if state.handed_in:
            body = problem_panels(problem, typed, title, solution_board(problem))
            return Scene(body, _marked(typed, problem.check(typed)), flows=True)
        done = sum(state.finished)
        caption = f"{done} of {len(state.answers)} answered. Change any until you hand in."
        if fault := unreadable(problem, typed):
            caption = f"This cannot be read yet. {fault}"
        return Scene(problem_panels(problem, typed, title), caption, flows=True)

    def controls(self, state: Sitting) -> list[Control]:
        if state.doing:
            return [*practice_in(self).answering(state.doing), Button("score", "Back to the score")]
        if state.is_waiting:
            return [Button("start", "Start", primary=True), *self._other_papers(state)[1:]]
        if state.index < 0:
            has_weak = bool(weak(state.marks))
            weak_topics = Button("weak", "Practice the weak topics", primary=True)
            solutions = Button("next", "See the solutions", primary=not has_weak)
            return [*([weak_topics] if has_weak else []), solutions, *self._other_papers(state)]
        problem, is_last = state.problems[state.index], state.step == state.last_step
        if state.handed_in:
            boxes: list[Control] = []
            end, under = Button("score", "Back to the score"), "solution"
        else:
            boxes, under = (
                answer_boxes(problem, state.answers[state.index], "next"),
                last_panel(problem),
            )
            blank = (
                f", with {state.finished.count(False)} unfinished" if state.is_confirming else ""
            )
            end = Button("hand_in", f"Hand in{blank}")
        main, *others = [end] if is_last else [Button("next", "Next question"), end]
        is_timed = state.minutes and not state.handed_in
        return [
            *boxes,
            replace(main, primary=True, under=under),
            Button("back", "Back", enabled=state.step > 0),
            *others,
            *self._other_papers(state)[1:],
            *([Clock("time", "left", state.seconds_left, under="title")] if is_timed else []),
        ]

    def _other_papers(self, state: Sitting) -> list[Control]:
        another = Button("another", "Another exam")
        previous = Button("previous", "Previous exam")
        return [another, previous] if state.seed > self.first.seed else [another]

    def update(self, state: Sitting, event: Event) -> Sitting:
        if event == Press("score"):
            return state.viewing(doing=None, step=0)
        if state.doing:
            return state.viewing(doing=practice_in(self).update(state.doing, event))
        was_handed_in, state = state.handed_in, self.recalled(state)
        if not state.handed_in and state.seconds_left < 1:
            state = state.collected()
        if state.handed_in != was_handed_in:
            return state  # by the clock, or in another view
        match event:
            case Press("another" | "previous" as way):
                return self._paper(state, state.seed + (1 if way == "another" else -1))
            case Press("next" | "back" as way):
                return self.advance(state, 1 if way == "next" else -1)
            case Press("weak"):
                lessons, inner = weak(state.marks), practice_in(self)
                review = Practice(None if FURTHER in lessons else lessons).first
                return state.viewing(doing=review.needed(0, inner.known))
            case _ if state.handed_in:
                return state
            case Press("start") if state.is_waiting:
                return state.viewing(started=round(time.time()))
            case Press("hand_in"):
                is_sure = state.is_confirming or all(state.finished)
                return state.collected() if is_sure else state.viewing(is_confirming=True)
        typed = answered(state.problems[state.index], state.answers[state.index], event)
        if typed is None:
            return state
        if len(typed) > _LONGEST_ANSWER:
            raise InputError(f"An answer has at most {_LONGEST_ANSWER} characters.")
        answers = (*state.answers[: state.index], typed, *state.answers[state.index + 1 :])
        return state.viewing(answers=answers, is_confirming=False)

    def advance(self, state: Sitting, direction: int) -> Sitting:
        if state.doing:
            doing = practice_in(self).advance(state.doing, direction)
            return state.viewing(doing=None if doing is state.doing else doing)
        moved = state if state.is_waiting else super().advance(state, direction)
        return state if moved is state else self.recalled(moved.viewing(is_confirming=False))

    def _paper(self, state: Sitting, seed: int) -> Sitting:
        other = Exam(state.lessons, seed=seed, style=state.style, minutes=state.minutes)
        return self.recalled(self.first if seed == self.first.seed else other.first)

    def has_step_bar(self, state: Sitting) -> bool:
        return state.last_step is not None and state.index >= 0

    def stops(self, state: Sitting) -> list[str]:
        if state.last_step is None:
            return []
        if state.handed_in:
            marks = ["✓" if each.correct else "✗" for each in state.verdicts]
        else:
            marks = ["(answered)" if each else "" for each in state.finished]
        names = [f"Question {n} {mark}".strip() for n, mark in enumerate(marks, start=1)]
        return (["Score"] if state.handed_in else []) + names

    def recalled(self, state: Sitting) -> Sitting:
        return as_saved(state, key_of(state, self.first)) if self.is_personal else state

    def to_keep(self, before: Sitting, after: Sitting) -> dict[str, Any]:
        if before.doing and after.doing:
            return practice_in(self).to_keep(before.doing, after.doing)
        if self.first.handed_in and before.seed == self.first.seed:
            return {}  # a marked paper that was copied or linked, and may be anyone's
        key = key_of(before, self.first)
        return changes(before, after if key_of(after, self.first) == key else before, key)

    def arguments(self, state: Sitting) -> dict[str, Any]:
        # A later version may have more kinds, so a sitting names its own questions.
        is_begun = any(state.answers) or state.handed_in
        is_named = is_begun or state.questions != draw_paper(state.lessons, state.seed, state.style)
        settings = ("seed", "style", "minutes", "started", "handed_in")
        return {
            "lessons": None if state.lessons == taught() else list(state.lessons),
            "questions": list(state.questions) if is_named else None,
            "answers": state.answers if is_begun else (),
            "doing": state.doing and setup_of(practice_in(self), state.doing),
        } | {name: getattr(state, name) for name in settings}

    def summary(self, state: Sitting) -> str:
        marks = f", score {number(sum(v.score for v in state.verdicts))}" if state.handed_in else ""
        return f"{count(len(state.questions), 'question')}, seed {state.seed}{marks}"


def _listed(questions: Any) -> tuple[Question, ...]:
    listed: list[Question] = []
    for question in questions if isinstance(questions, list | tuple) else [questions]:
        match question:
            case [str(kind), seed]:
                listed.append((kind, whole_number(seed, "seed", least=0)))
            case [str(kind), seed, str(id)]:
                listed.append((kind, whole_number(seed, "seed", least=0), id))
            case _:
                raise InputError('questions must list kinds and seeds, as in [("pca_error", 3)].')
    return tuple(listed)


def _marked(typed: str, verdict: practice.Verdict) -> Text:
    yours = f"You answered {typed.replace('|', ' | ')}. " if typed else "You left this blank."
    if verdict.correct:
        return Span("Correct. ", "green", bold=True), yours
    lead = f"{number(verdict.score)} of a mark. " if verdict.score else "No mark. "
    return Span(lead, "red", bold=True), yours, verdict.feedback if typed else ""


def _score_scene(state: Sitting) -> Scene:
    marked, marks = list(zip(state.problems, state.verdicts, strict=True)), state.marks
    rows: list[list[Cell | Text]] = []
    for lesson, (score, out_of) in marks.items():
        missed = {
            (problem.kind, verdict.slip): None
            for problem, verdict in marked
            if lesson_of(problem.kind) == lesson and not verdict.correct
        }
        links = [("; ", kind_link(kind), f" ({slip})" if slip else "") for kind, slip in missed]
        to_read = [piece for each in links for piece in each][1:]
        rows.append([lesson_link(lesson), f"{number(score)} of {out_of}", to_read])
    table = Table("score", ["Topic", "Marks", "Read again"], rows, align="l", widths=(3, 2, 5))
    total = f"You scored {number(sum(each.score for _, each in marked))} of {len(marked)}. "
    caption = Span(total, bold=True), "Each question now has its worked solution."
    return Scene(table, caption, flows=True)
