"""Runs a step that a student wrote, and turns whatever goes wrong into a plain message."""

import copy
import dis
import inspect
import io
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, redirect_stdout
from types import FrameType
from typing import Any, TextIO

import numpy as np

from .errors import InputError, ReplacementError
from .types import Floats, Indices

PATIENCE_SECONDS = 5.0
_MOST_LINES, _MOST_LETTERS = 40, 4000
# All that Python compiles a docstring, `pass` or `...` into.
_STUB_OPERATIONS = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


class Unwritten(ReplacementError):
    """The function is still the exercise's empty stub."""


class _TooSlow(BaseException):
    """Not an Exception, so that a student's own `except Exception` cannot swallow it."""


class _FewLines(io.TextIOBase):
    """Passes on the first lines that are printed, and says once that it drops the rest."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._printed, self._is_full = stream, "", False

    def write(self, text: str) -> int:
        if not self._is_full:
            lines = (self._printed + text)[:_MOST_LETTERS].splitlines(keepends=True)
            shown = "".join(lines[:_MOST_LINES])[len(self._printed) :]
            self._printed, self._is_full = self._printed + shown, shown != text
            self._stream.write(shown)
            if self._is_full:
                self._stream.write("… The rest of what it prints is left out.\n")
        return len(text)


def few_lines() -> AbstractContextManager[Any]:
    """Within it, a print in an endless loop cannot flood the page."""
    return redirect_stdout(_FewLines(sys.stdout))


def call(function: Callable[..., Any], step: str, *arguments: Any) -> Any:
    """Calls `function` on copies of the arguments, and stops it if it loops forever."""
    if not callable(function):
        raise InputError(f"{step} must be a function, not {function!r}. Leave off the brackets.")
    given, arguments = arguments, copy.deepcopy(arguments)
    tracer_before = sys.gettrace()
    try:
        # A NaN is reported by `numbers`, which says more than numpy's warning does.
        with np.errstate(all="ignore"), few_lines():
            sys.settrace(_watchdog(function))
            try:
                result = function(*arguments)
            finally:
                sys.settrace(tracer_before)
    except _TooSlow:
        raise ReplacementError(
            f"Your {step} was still running after {PATIENCE_SECONDS:g} seconds, so it was "
            "stopped. Does every loop in it end?"
        ) from None
    except Unwritten:
        raise
    except NotImplementedError:
        result = Ellipsis
    except (Exception, SystemExit) as error:
        raise ReplacementError(f"Your {step} {_describe_crash(function, error)}") from error
    if result is None and not all(map(np.array_equal, given, arguments)):
        raise ReplacementError(
            f"Your {step} changes its arguments, but returns nothing. End it with return."
        )
    if result is None and not _is_stub(function):
        raise ReplacementError(
            f"Your {step} ran to its end and returned nothing. Does every way through it reach a "
            "return?"
        )
    if result is None or result is Ellipsis:
        raise Unwritten(
            f"Your {step} returns nothing yet. Write its body, end it with a return statement, "
            "and run it."
        )
    return result


def checked(
    theirs: Callable[..., Any],
    ours: Callable[..., Any],
    returns: str,
    shape: Callable[..., tuple[int, ...]],
    accept: Callable[..., Any] = lambda result, *_: result,
) -> Callable[..., Any]:
    """A stand-in for the step `ours`, so that a slip gets a message and not a numpy error.

    `shape` takes the step's arguments. `accept` takes the result and then the arguments, and
    returns the result or raises ReplacementError.
    """
    if is_ours(theirs, ours):
        return ours
    step = ours.__name__

    def stand_in(*arguments: Any) -> Any:
        result = numbers(call(theirs, step, *arguments), step, shape(*arguments), returns)
        return accept(result, *arguments)

    return stand_in


def is_ours(theirs: Callable[..., Any], ours: Callable[..., Any]) -> bool:
    return inspect.unwrap(theirs) is inspect.unwrap(ours)


def whole_labels(result: Floats, step: str, allowed: range, cure: str) -> Indices:
    strays = result[~np.isin(result, allowed)]
    if len(strays):
        raise ReplacementError(f"Your {step} returned the label {strays[0]:g}. {cure}")
    return result.astype(np.intp)


def numbers(result: Any, step: str, shape: tuple[int, ...], meaning: str) -> Floats:
    """`result` as finite floats of this shape. `meaning` completes "It should return …"."""
    try:
        array = np.array(result, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise ReplacementError(
            f"Your {step} returned a {type(result).__name__} that is not an array of numbers. "
            f"It should return {meaning}."
        ) from None
    if array.shape != shape:
        raise ReplacementError(
            f"Your {step} returned shape {array.shape}. It should return {meaning}: shape {shape}."
        )
    if not (np.abs(array) < 1e150).all():
        raise ReplacementError(
            f"Your {step} returned NaN or a huge value. Does it divide by zero, or average nothing?"
        )
    return array


def _is_stub(function: Callable[..., Any]) -> bool:
    return inspect.isfunction(function) and all(
        each.opname in _STUB_OPERATIONS for each in dis.get_instructions(function)
    )


def _watchdog(function: Callable[..., Any]) -> Callable[[FrameType, str, Any], Any]:
    """A trace function that watches the clock on the lines of the student's code only."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    namespace = getattr(function, "__globals__", None)

    def watch(frame: FrameType, event: str, argument: Any) -> Any:
        # Raising switches tracing off, so wait a little for a line that no bare `except:` covers.
        late = time.monotonic() - deadline
        if late > 0 and (late > PATIENCE_SECONDS / 5 or not _is_in_try(frame, namespace)):
            raise _TooSlow
        if frame.f_globals is not namespace:
            return None
        # Python 3.11 reports no new line inside `while True: pass` written on one line.
        frame.f_trace_opcodes = sys.version_info < (3, 12)
        return watch

    return watch


def _is_in_try(frame: FrameType | None, namespace: object) -> bool:
    """Whether an exception raised now would land in a handler of the student's."""
    while frame and frame.f_code is not call.__code__:
        if frame.f_globals is namespace:
            entries = dis.Bytecode(frame.f_code).exception_entries  # type: ignore[attr-defined]
            if any(entry.start <= frame.f_lasti < entry.end for entry in entries):
                return True
        frame = frame.f_back
    return False


def _describe_crash(function: Callable[..., Any], error: BaseException) -> str:
    filename = getattr(getattr(function, "__code__", None), "co_filename", None)
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.line for frame in frames if frame.filename == filename and frame.line]
    where = f" The line was: {lines[-1]}" if lines else ""
    return f"raised {type(error).__name__}: {str(error).rstrip('.')}.{where}"
