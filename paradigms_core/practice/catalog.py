"""Finds problems and exercises by name."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from paradigms_core import _course, _work
from paradigms_core._inputs.errors import InputError, warn
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core._topics import TOPICS
from paradigms_core.drawing.output import Output

from .banks import read_bank
from .exercises import Report, Task, run_tasks
from .problems import Kind, Problem, draw_problem

_IMPORTS = {"math": "import math", "np": "import numpy as np"}
_MODULES = {
    name: import_module(f".lessons.{name}", __package__)
    for name in TOPICS
    if find_spec(f".lessons.{name}", __package__)  # a new topic may have no practice yet
}

LESSONS = tuple(_MODULES)
KIND_BY_NAME: dict[str, Kind] = {
    kind.name: kind for module in _MODULES.values() for kind in module.KINDS
}
KINDS = tuple(KIND_BY_NAME)  # ours. `load` adds an instructor's to the tables above and below
LESSON_OF = {kind.name: name for name, module in _MODULES.items() for kind in module.KINDS}


def load(file: str | Path) -> str:
    """Reads a file of questions, and returns its kind's name. Call it again after an edit."""
    load_course()
    course = _course.current().file
    places = [Path(file).expanduser(), *([course.parent / file] if course else [])]
    return _add(next(filter(Path.exists, places), places[0]).absolute())


def load_course() -> None:
    """Adds the questions that course.toml lists. Not at import, where a fault would stop all."""
    for file in _course.current().questions:
        _add_once(file)


def _add(file: Path) -> str:
    kind = read_bank(file)
    if kind.name in (*KINDS, *TOPICS):
        raise InputError(
            f"{file.name}: {kind.name} is the name of one of the course's own lessons or kinds. "
            f"Rename the file, as in my_{file.name}."
        )
    for other in KIND_BY_NAME.values():
        if other.title == kind.title and other.name != kind.name:
            raise InputError(f"{file.name}: {other.name} has the same title. Give each its own.")
    KIND_BY_NAME[kind.name] = kind
    # If its lesson is not taught, it is still asked, among the further questions.
    LESSON_OF[kind.name] = kind.lesson if kind.lesson in _course.current().lessons else ""
    return kind.name


_add_once = cache(_add)


def kinds(lesson: str) -> tuple[str, ...]:
    """The kinds of problem that one lesson has."""
    load_course()
    lesson = one_of(lesson, "lesson", LESSONS)
    return tuple(kind for kind in KIND_BY_NAME if LESSON_OF.get(kind) == lesson)


def chosen_lessons(lessons: str | Sequence[str] | None) -> tuple[str, ...]:
    """One lesson, several, or by default all, in the course's order."""
    asked = [lessons] if isinstance(lessons, str) else lessons or LESSONS
    if not isinstance(asked, Iterable):
        raise InputError(f'lessons must be names, such as "pca" or ["pac", "vc"], not {asked!r}.')
    names = {one_of(name, "lessons", LESSONS) for name in asked}
    return tuple(name for name in LESSONS if name in names)


def problem(kind: str, seed: int = 0, *, id: str | None = None) -> Problem:
    """The same kind and seed always give the same problem, so a room can share one.

    `id` names one question of a file of questions. The seed then only shuffles its options.
    """
    load_course()
    chosen = KIND_BY_NAME[one_of(kind, "kind", KIND_BY_NAME)]
    if id is not None:
        if not chosen.questions:
            raise InputError(f"Problems of the kind {kind} are generated, and have no id.")
        id = one_of(id, "id", chosen.questions)
    return draw_problem(chosen, whole_number(seed, "seed", least=0), id)


def tasks(lesson: str) -> dict[str, Task]:
    return {task.name: task for task in _MODULES[one_of(lesson, "lesson", LESSONS)].TASKS}


def check(lesson: str, **functions: Callable[..., Any]) -> Report:
    """Runs your functions on small seeded cases, and reports the smallest one that fails."""
    known = tasks(lesson)
    if not functions:
        example = ", ".join(f"{name}={name}" for name in known)
        raise InputError(f'Pass your functions by name: practice.check("{lesson}", {example}).')
    named = [known[one_of(name, "A function's name", known)] for name in functions]
    passed, report = run_tasks(named, functions)
    if trouble := _work.keep({f"exercise/{lesson}/{name}": True for name in passed}):
        warn(trouble)
    return report


def solution(lesson: str) -> object:
    """One right way to write the lesson's exercise, folded."""
    code = "\n\n".join(_without_annotations(task.solution) for task in tasks(lesson).values())
    imports = [line for name, line in _IMPORTS.items() if re.search(rf"\b{name}\.", code)]
    code = "\n".join([*imports, "\n", code]).lstrip()
    folded = f"<details><summary>Show a solution</summary>\n\n```python\n{code}```\n\n</details>"
    return Output(code, {"text/markdown": folded})


def _without_annotations(function: Callable[..., Any]) -> str:
    """Our names for array types would be undefined in the cell that a student pastes into."""
    header = f"def {function.__name__}({', '.join(inspect.signature(function).parameters)}):"
    return re.sub(r"(?s)^def .*?\) -> [^\n]*:", header, inspect.getsource(function), count=1)
