"""Checks a function that a student wrote against the core, smallest case first."""

import inspect
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from paradigms_core._inputs import replacements
from paradigms_core._inputs.errors import InputError

_SIZES = range(1, 7)
_CASES_PER_SIZE = 8
_WIDTH = 84  # JupyterLab would break a longer line in the middle of a word


@dataclass(frozen=True, kw_only=True)
class Task:
    solution: Callable[..., Any]  # shown to the student; it gives the task its name and arguments
    reference: Callable[..., Any]  # the core's own version, which gives the expected numbers
    case: Callable[[np.random.Generator, int], tuple[Any, ...]]  # arguments of a size from 1 to 6
    returns: str  # completes "It should return …"
    # From what to tell the student, to a function that makes that usual mistake.
    mistakes: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    # The same, for a version that is right by another course's convention, and so passes.
    variants: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.solution.__name__

    def cases(self) -> Iterator[tuple[Any, ...]]:
        rng = np.random.default_rng(0)
        return (self.case(rng, size) for size in _SIZES for _ in range(_CASES_PER_SIZE))


@dataclass(frozen=True, repr=False)
class Report:
    passed: bool
    feedback: str

    def __repr__(self) -> str:
        lines = self.feedback.splitlines()
        return "\n".join(textwrap.fill(line, _WIDTH, subsequent_indent="  ") for line in lines)


def run_tasks(
    tasks: Sequence[Task], functions: Mapping[str, Callable[..., Any]]
) -> tuple[list[str], Report]:
    """The names of the functions that pass, and what to tell the student."""
    lines = {}
    for task in tasks:
        with replacements.few_lines():
            lines[task.name] = _outcome(task, functions[task.name])
    passed = [name for name, line in lines.items() if line.startswith("✓")]
    return passed, Report(len(passed) == len(lines), "\n".join(lines.values()))


def _outcome(task: Task, function: Callable[..., Any]) -> str:
    for arguments in task.cases():
        expected = np.asarray(task.reference(*arguments))
        try:
            result = replacements.call(function, task.name, *arguments)
            result = replacements.numbers(result, task.name, expected.shape, task.returns)
        except replacements.Unwritten as error:
            return f"○ {error}"
        except InputError as error:
            return f"✗ {error}\n{_describe(task, arguments, expected=expected)}"
        if not _agree(result, expected):
            if variant := _matching(task, function, task.variants):
                return f"✓ Your {task.name} is a valid variant. {variant}"
            details = _describe(task, arguments, expected=expected, yours=result)
            headline = (
                f"✗ Your {task.name} is not right yet. {_matching(task, function, task.mistakes)}"
            )
            return f"{headline.strip()}\n{details}"
    return f"✓ Your {task.name} passes all {len(_SIZES) * _CASES_PER_SIZE} cases."


def _agree(first: Any, second: Any) -> bool:
    same_shape = np.shape(first) == np.shape(second)
    return same_shape and np.allclose(first, second, rtol=1e-6, atol=1e-8)


def _matching(
    task: Task, function: Callable[..., Any], versions: Mapping[str, Callable[..., Any]]
) -> str:
    """The message of a version that agrees with the function on every case."""
    for message, version in versions.items():
        try:
            with np.errstate(all="ignore"):
                if all(
                    _agree(replacements.call(function, task.name, *case), version(*case))
                    for case in task.cases()
                ):
                    return message
        except (ValueError, TypeError):  # it fails outright on a later case
            return ""
    return ""


def _describe(task: Task, arguments: Sequence[Any], **results: Any) -> str:
    names = inspect.signature(task.solution).parameters
    values = dict(zip(names, arguments, strict=False)) | results
    width = max(map(len, values))
    lines = [f"    {name:<{width}} = {_spelled(value)}" for name, value in values.items()]
    return "\n".join(["  The smallest case that fails:", *lines])


def _spelled(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_spelled, value)) + "]"
    return f"{value + 0.0:.7g}" if isinstance(value, float) else repr(value)
