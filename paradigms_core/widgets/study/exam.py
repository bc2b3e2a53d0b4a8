"""Exam: a mock exam, marked only once it is handed in."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from paradigms_core import practice
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import generator, real_number, whole_number
from paradigms_core._topics import TOPICS
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Board, Cell, Scene, Table
from paradigms_core.drawing.text import Span, Text, number
from paradigms_core.practice.catalog import LESSON_OF, chosen_lessons
from paradigms_core.practice.standing import attempt
from paradigms_core.widgets.kit.controls import Button, Clock, Control
from paradigms_core.widgets.kit.events import Event, Press
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .answering import TYPE_SIZE, answer_boxes, answered, problem_panels, solution_board

_MOST_QUESTIONS = 60
_LONGEST_ANSWER = 150


@dataclass(frozen=True, eq=False)
class _Sitting(State):
    """A step is a question. Once the exam is handed in, the score stands before them."""

    view_fields = ("answers", "started", "handed_in", "is_confirming")

    lessons: tuple[str, ...]
    seed: int
    minutes: float | None
    questions: tuple[tuple[str, int], ...]  # kind and seed
    answers: tuple[str, ...]
    started: float | None
    handed_in: bool
    is_confirming: bool = False

    @cached_property
    def problems(self) -> list[practice.Problem]:
        return [practice.problem(kind, seed) for kind, seed in self.questions]

    @property
    def verdicts(self) -> list[practice.Verdict]:
        return list(map(practice.Problem.check, self.problems, self.answers))

    @property
    def is_waiting(self) -> bool:
        return self.minutes is not None and self.started is None and not self.handed_in

    @property
    def last_step(self) -> int | None:
        return None if self.is_waiting else len(self.questions) - 1 + self.handed_in

    @property
    def index(self) -> int:
        return self.step - self.handed_in

    @property
    def seconds_left(self) -> float:
        if self.minutes is None or self.started is None:
            return float("inf")
        return max(self.started + 60 * self.minutes - time.time(), 0)

    def collected(self) -> "_Sitting":
        return self.viewing(handed_in=True, is_confirming=False, step=0)


class Exam(Widget[_Sitting]):
    """A mock exam on these lessons (all, by default). `seed` picks the paper.

    With `minutes`, a clock runs from when you press Start. The other keywords hold a sitting that
    is under way: its `questions` as (kind, seed), the `answers` so far, and when it was `started`.
    """

    title = "Mock exam"
    shows_saved_work = True
    asks_first = None
    resumes = "at once"

    def __init__(
        self,
        lessons: str | Sequence[str] | None = None,
        *,
        seed: int = 0,
        minutes: float | None = None,
        questions: Sequence[tuple[str, int]] | None = None,
        answers: Sequence[str] = (),
        started: float | None = None,
        handed_in: bool = False,
        step: int = 0,
    ) -> None:
        names, seed = chosen_lessons(lessons), whole_number(seed, "seed", least=0)
        if minutes is not None:
            minutes = real_number(minutes, "minutes", least=0.01, most=600)
        started = None if started is None else real_number(started, "started")
        paper = tuple((kind, each) for kind, each in questions or _paper(names, seed))
        whole_number(len(paper), "The number of questions", most=_MOST_QUESTIONS)
        texts = (*map(str, answers), *[""] * len(paper))[: len(paper)]
        state = _Sitting(names, seed, minutes, paper, texts, started, bool(handed_in), step=step)
        super().__init__(state)

    def scene(self, state: _Sitting) -> Scene:
        if state.is_waiting:
            size = f"{count(len(state.questions), 'question')} in {state.minutes:g} minutes."
            board = Board("rules", [size, "Have paper and a calculator ready."], size=TYPE_SIZE)
            return Scene(board, "The clock starts when you press Start.", flows=True)
        if state.index < 0:
            return _score_scene(state)
        problem, typed = state.problems[state.index], state.answers[state.index]
        title, verdict = f"Question {state.index + 1}: {problem.title}", problem.check(typed)
        if state.handed_in:
            body = problem_panels(problem, typed, title, solution_board(problem))
            return Scene(body, _marked(typed, verdict), flows=True)
        done = sum(map(bool, state.answers))
        caption = f"{done} of {len(state.answers)} answered. Change any until you hand in."
        if typed and not verdict.understood:
            caption = f"This cannot be read yet. {verdict.feedback}"
        return Scene(problem_panels(problem, typed, title), caption, flows=True)

    def controls(self, state: _Sitting) -> list[Control]:
        if state.is_waiting:
            return [Button("start", "Start", primary=True)]
        if state.handed_in:
            return [Button("another", "Another exam")]
        blank = state.answers.count("")
        label = f"Hand in, with {blank} blank" if state.is_confirming else "Hand in"
        return [
            *answer_boxes(state.problems[state.index], state.answers[state.index], "next"),
            Button("next", "Next question", enabled=state.step != state.last_step),
            Button("hand_in", label, primary=state.is_confirming or not blank),
            *([Clock("time", "left", state.seconds_left)] if state.minutes else []),
        ]

    def update(self, state: _Sitting, event: Event) -> _Sitting:
        if state.handed_in:
            if event != Press("another"):
                return state
            return Exam(state.lessons, seed=state.seed + 1, minutes=state.minutes).first
        if state.seconds_left < 1:
            return state.collected()
        match event:
            case Press("start"):
                return state.viewing(started=round(time.time()))
            case Press("next"):
                return self.advance(state, 1).viewing(is_confirming=False)
            case Press("hand_in"):
                is_sure = state.is_confirming or all(state.answers)
                return state.collected() if is_sure else state.viewing(is_confirming=True)
        typed = answered(state.problems[state.index], state.answers[state.index], event)
        if typed is None:
            return state
        if len(typed) > _LONGEST_ANSWER:
            raise InputError(f"An answer has at most {_LONGEST_ANSWER} characters.")
        answers = (*state.answers[: state.index], typed, *state.answers[state.index + 1 :])
        return state.viewing(answers=answers, is_confirming=False)

    def stops(self, state: _Sitting) -> list[str]:
        if state.handed_in:
            marks = ["✓" if each.correct else "✗" for each in state.verdicts]
        else:
            marks = ["(answered)" if each else "" for each in state.answers]
        names = [f"Question {n} {mark}".strip() for n, mark in enumerate(marks, start=1)]
        return (["Score"] if state.handed_in else []) + names

    def to_keep(self, before: _Sitting, after: _Sitting) -> dict[str, Any]:
        if before.handed_in or not after.handed_in:
            return {}
        marked = zip(after.problems, after.verdicts, after.answers, strict=True)
        attempts = [attempt(problem, verdict) for problem, verdict, typed in marked if typed]
        return {key: value for each in attempts for key, value in each.items()}

    def arguments(self, state: _Sitting) -> dict[str, Any]:
        # A later version may have more kinds, so a sitting names its own questions.
        is_begun = any(state.answers) or state.handed_in
        return {
            "lessons": None if state.lessons == practice.LESSONS else list(state.lessons),
            "questions": list(state.questions) if is_begun else None,
            "answers": state.answers if is_begun else (),
        } | {name: getattr(state, name) for name in ("seed", "minutes", "started", "handed_in")}

    def summary(self, state: _Sitting) -> str:
        marks = f", score {number(sum(v.score for v in state.verdicts))}" if state.handed_in else ""
        return f"{count(len(state.questions), 'question')}, seed {state.seed}{marks}"


def _paper(lessons: Sequence[str], seed: int) -> list[tuple[str, int]]:
    """Two kinds from each lesson, or four if there are few lessons."""
    rng, each = generator(seed), 2 if len(lessons) > 3 else 4
    kinds = [kind for name in lessons for kind in rng.permutation(practice.kinds(name))[:each]]
    return [(str(kind), int(rng.integers(1000, 10**6))) for kind in kinds]


def _marked(typed: str, verdict: practice.Verdict) -> Text:
    yours = f"You answered {typed.replace('|', ' | ')}. " if typed else "You left this blank."
    if verdict.correct:
        return Span("Correct. ", "green", bold=True), yours
    lead = f"{number(verdict.score)} of a mark. " if verdict.score else "No mark. "
    return Span(lead, "red", bold=True), yours, verdict.feedback if typed else ""


def _score_scene(state: _Sitting) -> Scene:
    marked = list(zip(state.problems, state.verdicts, strict=True))
    rows: list[list[Cell | Text]] = []
    for name, topic in TOPICS.items():
        if own := [verdict for problem, verdict in marked if LESSON_OF[problem.kind] == name]:
            score = f"{number(sum(each.score for each in own))} of {len(own)}"
            slips = "; ".join(each.slip for each in own if each.slip)
            rows.append([Span(topic.title, link=(topic.notebook, "")), score, slips])
    table = Table("score", ["Topic", "Marks", "Slips"], rows, align="l", widths=(3, 2, 5))
    total = f"You scored {number(sum(each.score for _, each in marked))} of {len(marked)}. "
    caption = Span(total, bold=True), "Press Next for each question's worked solution."
    return Scene(table, caption, flows=True)
