"""Finds problems and exercises by name."""

import inspect
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from .._errors import InputError
from .._output import Output
from .._settings import one_of, whole_number
from ._exercises import Report, Task, run_tasks
from ._problems import Kind, Problem, draw_problem

LESSON_TITLES = {
    "pac": "PAC learning",
    "vc": "VC dimension",
    "weighted_majority": "Weighted majority",
    "adaboost": "AdaBoost",
    "forest": "Random forests",
    "kmeans": "k-means",
    "pca": "PCA",
    "recommend": "Recommenders",
    "factorization": "Matrix factorization",
}
_MODULES = {}
for _lesson in LESSON_TITLES:
    if find_spec(f"{__package__}._{_lesson}"):
        try:
            _module = import_module(f"{__package__}._{_lesson}")
            _module.KINDS, _module.TASKS
            _MODULES[_lesson] = _module
        except Exception as _error:
            print(f"practice._{_lesson} does not import yet: {_error!r}")

LESSONS = tuple(_MODULES)
KIND_BY_NAME: dict[str, Kind] = {
    kind.name: kind for module in _MODULES.values() for kind in module.KINDS
}
KINDS = tuple(KIND_BY_NAME)


def kinds(lesson: str) -> tuple[str, ...]:
    """The kinds of problem that one lesson has."""
    return tuple(kind.name for kind in _MODULES[one_of(lesson, "lesson", LESSONS)].KINDS)


def problem(kind: str, seed: int = 0) -> Problem:
    """The same kind and seed always give the same problem, so a room can share one."""
    chosen = KIND_BY_NAME[one_of(kind, "kind", KINDS)]
    return draw_problem(chosen, whole_number(seed, "seed", least=0))


def tasks(lesson: str) -> dict[str, Task]:
    return {task.name: task for task in _MODULES[one_of(lesson, "lesson", LESSONS)].TASKS}


def check(lesson: str, **functions: Callable[..., Any]) -> Report:
    """Runs your functions on small seeded cases, and reports the smallest one that fails."""
    known = tasks(lesson)
    if not functions:
        example = ", ".join(f"{name}={name}" for name in known)
        raise InputError(f'Pass your functions by name: practice.check("{lesson}", {example}).')
    named = [known[one_of(name, "A function's name", known)] for name in functions]
    return run_tasks(named, functions)


def solution(lesson: str) -> object:
    """One right way to write the lesson's exercise, folded."""
    code = "\n\n".join(inspect.getsource(task.solution) for task in tasks(lesson).values())
    folded = f"<details><summary>Show a solution</summary>\n\n```python\n{code}```\n\n</details>"
    return Output(code, {"text/markdown": folded})
