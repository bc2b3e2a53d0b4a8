"""One sitting of a mock exam: its paper, its answers, and the records in which they are saved."""

import hashlib
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from paradigms_core import _work, practice
from paradigms_core._inputs.settings import generator
from paradigms_core.practice import catalog
from paradigms_core.practice.attempts import attempt
from paradigms_core.widgets.kit.state import State

from .answering import joined_parts, split_parts
from .outline import kinds_by_lesson, lesson_of
from .practice import Practicing

Question = tuple[str, int] | tuple[str, int, str]  # a kind, a seed, and perhaps an id
Marks = dict[str, tuple[float, int]]  # for each lesson: so many, out of so many


@dataclass(frozen=True, eq=False)
class Sitting(State):
    """A step is a question. Once the exam is handed in, the score stands before them."""

    view_fields = ("answers", "started", "handed_in", "is_confirming", "doing")

    lessons: tuple[str, ...]
    seed: int
    style: str
    minutes: float | None
    questions: tuple[Question, ...]
    answers: tuple[str, ...]
    started: float | None
    handed_in: bool
    is_confirming: bool = False
    doing: Practicing | None = None  # the weak topics, in place of the score

    @cached_property
    def problems(self) -> list[practice.Problem]:
        return [
            practice.problem(kind, seed, id=id[0] if id else None)
            for kind, seed, *id in self.questions
        ]

    @property
    def verdicts(self) -> list[practice.Verdict]:
        return list(map(practice.Problem.check, self.problems, self.answers))

    @property
    def marks(self) -> Marks:
        marks: Marks = {}
        for problem, verdict in zip(self.problems, self.verdicts, strict=True):
            score, out_of = marks.get(lesson_of(problem.kind), (0, 0))
            marks[lesson_of(problem.kind)] = score + verdict.score, out_of + 1
        return marks

    @property
    def finished(self) -> list[bool]:
        pairs = zip(self.problems, self.answers, strict=True)
        return [all(map(str.strip, split_parts(each, typed))) for each, typed in pairs]

    @property
    def is_waiting(self) -> bool:
        return self.minutes is not None and self.started is None and not self.handed_in

    @property
    def last_step(self) -> int | None:
        return None if self.is_waiting or self.doing else len(self.questions) - 1 + self.handed_in

    @property
    def index(self) -> int:
        return self.step - self.handed_in

    @property
    def seconds_left(self) -> float:
        if self.minutes is None or self.started is None:
            return float("inf")
        return max(60 * self.minutes - max(time.time() - self.started, 0), 0)

    def collected(self) -> "Sitting":
        return self.viewing(handed_in=True, is_confirming=False, step=0)


def draw_paper(lessons: tuple[str, ...], seed: int, style: str) -> tuple[Question, ...]:
    """Two questions from each lesson, or four if there are few lessons."""
    rng, each = generator(seed), 2 if len(lessons) > 3 else 4
    groups = kinds_by_lesson(lessons).values()
    if style == "concepts":
        pools = [
            [(k, id) for k in own for id in catalog.KIND_BY_NAME[k].questions] for own in groups
        ]
        asked = [pool[at] for pool in pools for at in rng.permutation(len(pool))[:each]]
        return tuple((kind, int(rng.integers(1000, 10**6)), id) for kind, id in asked)
    kinds = [str(kind) for own in groups for kind in rng.permutation(own)[:each]]
    return tuple(_lasting(kind, int(rng.integers(1000, 10**6))) for kind in kinds)


def _lasting(kind: str, seed: int) -> Question:
    """Our seeds keep their questions. An instructor's file may be edited during a sitting."""
    id = "" if kind in catalog.KINDS else practice.problem(kind, seed).id
    return (kind, seed, id) if id else (kind, seed)


def key_of(sitting: Sitting, opening: Sitting) -> str:
    """All views of a paper share a sitting. One that opens with answers has its own."""
    given = opening.answers, opening.started, opening.handed_in
    is_under_way = any(opening.answers) or opening.started or opening.handed_in
    paper = sitting.questions, sitting.minutes, given if is_under_way else None
    return f"exam/{hashlib.sha256(repr(paper).encode()).hexdigest()[:16]}/"


def as_saved(sitting: Sitting, key: str) -> Sitting:
    """With what any view has saved of it."""
    saved = _work.values(key)
    answers = tuple(
        joined_parts(
            text if isinstance(text := saved.get(f"{n}/{at}"), str) else part
            for at, part in enumerate(split_parts(problem, typed))
        )
        for n, (problem, typed) in enumerate(zip(sitting.problems, sitting.answers, strict=True))
    )
    if _boxes(now := sitting.viewing(answers=answers)) != _boxes(sitting):
        sitting = now
    if sitting.started is None and isinstance(saved.get("started"), int | float):
        sitting = sitting.viewing(started=saved["started"])
    return sitting.collected() if "marks" in saved and not sitting.handed_in else sitting


def changes(before: Sitting, after: Sitting, key: str) -> dict[str, Any]:
    """The records for what this view changed, and for what it holds that has none yet."""
    saved, shown = _work.values(key), _boxes(before)
    records: dict[str, Any] = {
        key + box: _work.Edit(shown[box], text, "An exam answer that another view replaced")
        for box, text in _boxes(after).items()
        if text != shown[box] or (text and box not in saved)
    }
    if after.started is not None:
        records[key + "started"] = after.started
    if after.handed_in and "marks" not in saved:
        records[key + "marks"] = {name: list(marks) for name, marks in after.marks.items()}
        if not before.handed_in:
            for problem, typed in zip(after.problems, after.answers, strict=True):
                records |= attempt(problem, typed.strip(), id=key.split("/")[1][:8])
    return records


def latest_marks() -> Marks:
    """Of the exam that was last handed in."""
    handed_in = [marks for key, marks in _work.values("exam/").items() if key.endswith("/marks")]
    latest = handed_in[-1] if handed_in and isinstance(handed_in[-1], dict) else {}
    marks: Marks = {}
    for lesson, given in latest.items():
        match given:
            case [int(score) | float(score), int(out_of)] if 0 <= score <= out_of and out_of:
                marks[lesson] = score, out_of
    return marks


def weak(marks: Marks) -> list[str]:
    """The lessons in which marks were lost, the weakest first."""
    shares = {lesson: score / out_of for lesson, (score, out_of) in marks.items()}
    return sorted((each for each in shares if shares[each] < 1), key=shares.__getitem__)


def _boxes(sitting: Sitting) -> Mapping[str, str]:
    return {
        f"{n}/{at}": part
        for n, (problem, typed) in enumerate(zip(sitting.problems, sitting.answers, strict=True))
        for at, part in enumerate(split_parts(problem, typed))
    }
