"""Judges an answer that has been read: right, a known slip, or wrong."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .forms import Form, Number, Percent, Vector, Whole

# In units of the stated precision. Values this far apart cannot match the same typed answer.
WELL_APART = 4
# In the same units: the farthest that rounding at each step is taken to move an answer.
MOST_DRIFT = 40


@dataclass(frozen=True)
class Slip:
    """A usual mistake, and what it would give. `message` must not give the answer away."""

    name: str
    value: Any
    message: str


@dataclass(frozen=True)
class Verdict:
    correct: bool
    feedback: str
    understood: bool = True  # False if it is no attempt: unreadable, unfinished or too rough
    slip: str | None = None  # where two slips give the same value, both, joined by " or "
    score: float = 0.0  # 1 if correct; for a problem in parts, the share that earns its mark
    finished: bool = True  # False while a part is empty
    wrong_options: tuple[str, ...] = ()  # the letters of the wrong options that were chosen


RIGHT = Verdict(True, "That is right.", score=1.0)


def judge(form: Form, value: Any, answer: Any, slips: Sequence[Slip], typed: str = "") -> Verdict:
    gap = form.gap(value, answer)
    if gap <= 1:
        return RIGHT
    if isinstance(form, Whole) and value % 1:
        close = "That is the value before rounding. " if abs(value - answer) < 1 else ""
        return Verdict(False, f"{close}The answer is a whole number.", understood=False)
    if found := [slip for slip in slips if form.gap(value, slip.value) <= WELL_APART / 2]:
        message = " Or: ".join(slip.message for slip in found)
        return Verdict(False, message, slip=" or ".join(slip.name for slip in found))
    if _is_rounded_too_far(form, value, answer, typed):
        more = f"That is right so far, but it needs another digit or more. {form.instruction()}"
        return Verdict(False, more, understood=False)
    if gap <= WELL_APART:
        close = "Very close. Keep more digits as you work, and round at the end."
        return Verdict(False, close, understood=False)
    for factor, cure in ((0.01, "add the % sign"), (100, "leave off the % sign")):
        if isinstance(value, float) and answer and form.gap(value * factor, answer) <= 1:
            return Verdict(False, f"That is off by a factor of 100: {cure}.", understood=False)
    wrong = "That matches none of the usual slips." if slips else "That is not the answer."
    return Verdict(False, f"{wrong} {form.instruction()}")


def is_from_rounding(form: Form, value: Any, answer: Any, reached: Sequence[Any]) -> bool:
    """Whether `value` lies between the answer and one that is `reached` by rounding on the way."""
    for other in reached:
        drift = form.gap(other, answer)
        if drift <= MOST_DRIFT and form.gap(value, other) + form.gap(value, answer) <= drift + 2:
            return True
    return False


def _is_rounded_too_far(form: Form, value: Any, answer: Any, typed: str) -> bool:
    """Such as 0.13 for 0.133. But 0.130 and 1/10 claim to be more than a rounding."""
    if not isinstance(form, Number | Percent | Vector) or re.search(r"/|\.\d+0\b", typed):
        return False
    shift = 2 if isinstance(form, Percent) else 0
    roundings = [
        np.round(np.add(answer, nudge), places + shift)
        for places in range(form.decimals)
        for nudge in (-1e-9, 1e-9)  # a 5 may go either way
    ]
    return any(each.any() and form.gap(value, each) < 1e-3 for each in roundings)
