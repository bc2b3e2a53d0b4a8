"""Judges an answer that has been read: right, a known slip, or wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .forms import Form, Whole

# In units of the stated precision. Values this far apart cannot match the same typed answer.
WELL_APART = 4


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
    understood: bool = True  # False for ambiguous or unreadable text, which is not a wrong answer
    slip: str | None = None  # where two slips give the same value, both, joined by " or "
    score: float = 0.0  # 1 if correct; for a problem in parts, the share that earns its mark


def judge(form: Form, value: Any, answer: Any, slips: Sequence[Slip]) -> Verdict:
    gap = form.gap(value, answer)
    if gap <= 1:
        return Verdict(True, "That is right.", score=1.0)
    if isinstance(form, Whole) and value % 1:
        close = "That is the value before rounding. " if abs(value - answer) < 1 else ""
        return Verdict(False, f"{close}The answer is a whole number.", understood=False)
    if found := [slip for slip in slips if form.gap(value, slip.value) <= WELL_APART / 2]:
        message = " Or: ".join(slip.message for slip in found)
        return Verdict(False, message, slip=" or ".join(slip.name for slip in found))
    if gap <= WELL_APART:
        return Verdict(False, "Very close. Keep more digits as you work, and round at the end.")
    for factor, cure in ((0.01, "add the % sign"), (100, "leave off the % sign")):
        if isinstance(value, float) and answer and form.gap(value * factor, answer) <= 1:
            return Verdict(False, f"That is off by a factor of 100: {cure}.", understood=False)
    return Verdict(False, f"That matches none of the usual slips. {form.instruction()}")
