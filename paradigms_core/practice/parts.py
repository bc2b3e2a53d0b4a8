"""A problem in parts. An early slip is carried forward, and so counted once."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .forms import Form, Number
from .reading import Unreadable, tidy
from .verdicts import Slip, Verdict, judge

SEPARATOR = "|"


@dataclass(frozen=True)
class Part:
    label: str  # plain and short, for its answer box: "ε₁", "center 1"
    form: Form
    # What this part should be, given the student's own values for the parts before it.
    follows: Callable[[Sequence[Any]], Any] | None = None
    slips: Sequence[Slip] = ()


@dataclass(frozen=True)
class Parts:
    """A form whose value is a list, with one answer for each part. Typed, | stands between."""

    parts: Sequence[Part]

    def instruction(self) -> str:
        labels: dict[str, list[str]] = {}
        for part in self.parts:
            labels.setdefault(part.form.instruction(), []).append(part.label)
        if len(labels) == 1:
            return f"For each part: {next(iter(labels)).replace('Answer', 'answer', 1)}"
        return " ".join(
            f"For {'each of ' if len(names) > 1 else ''}{', '.join(names)}: "
            + text.replace("Answer", "answer", 1)
            for text, names in labels.items()
        )

    def write(self, value: Sequence[Any]) -> str:
        written = (part.form.write(each) for part, each in zip(self.parts, value, strict=True))
        return f" {SEPARATOR} ".join(written)

    def read(self, text: str) -> list[Any]:
        text, values = re.sub(r"\|([A-Z])\|(?= ?=)", r"\1", text), []  # |H| is a name
        splits = (text.split(sign) for sign in (SEPARATOR, ";", ", "))
        texts = next((each for each in splits if len(each) == len(self.parts)), None)
        if texts is None:
            raise Unreadable(f"Give all {len(self.parts)} parts, with {SEPARATOR} between them.")
        for part, each in zip(self.parts, texts, strict=True):
            try:
                values.append(part.form.read(tidy(each)) if each.strip() else None)
            except Unreadable as reason:
                raise Unreadable(f"{part.label}: {reason}") from None
        if all(value is None for value in values):
            raise Unreadable("Type an answer first.")
        return values

    def gap(self, first: Sequence[Any], second: Sequence[Any]) -> float:
        return max(p.form.gap(a, b) for p, a, b in zip(self.parts, first, second, strict=True))

    def judge(self, values: Sequence[Any], answer: Sequence[Any]) -> Verdict:
        faults, carried, slips = [], [], []
        for index, (part, value, right) in enumerate(zip(self.parts, values, answer, strict=True)):
            if value is None:
                faults.append(f"{part.label} is empty.")
            elif (verdict := judge(part.form, value, right, part.slips)).correct:
                continue
            elif faults and _follows(self.parts, values[: index + 1]):
                carried.append(part.label)
            else:
                faults.append(f"{part.label}: {verdict.feedback}")
                slips.append(verdict.slip)
        if not faults:
            return Verdict(True, "That is right.", score=1.0)
        credit = f" {', '.join(carried)}: right, given your earlier numbers." if carried else ""
        more = f" {len(faults) - 1} more to mend." if len(faults) > 1 else ""
        slip, score = next(filter(None, slips), None), 1 - len(faults) / len(self.parts)
        return Verdict(False, faults[0] + credit + more, slip=slip, score=score)


def _follows(parts: Sequence[Part], values: Sequence[Any]) -> bool:
    """Whether the last value is right for the earlier ones, or for any that round to them."""
    *earlier, value = values
    form, follows = parts[len(earlier)].form, parts[len(earlier)].follows
    if follows is None:
        return False
    try:
        with np.errstate(all="raise"):
            expected, slack = follows(earlier), 2.0
            for at, given in enumerate(earlier):
                if isinstance(rounding := parts[at].form, Number) and given is not None:
                    nudged = [
                        *earlier[:at],
                        given + 0.5 * 10.0**-rounding.decimals,
                        *earlier[at + 1 :],
                    ]
                    moved = form.gap(follows(nudged), expected)
                    slack += moved if np.isfinite(moved) else 0
            return form.gap(value, expected) <= max(slack, 4)
    except (ArithmeticError, IndexError, TypeError, ValueError):  # nothing follows from nonsense
        return False
