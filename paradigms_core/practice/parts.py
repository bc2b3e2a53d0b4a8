"""A problem in parts. An early slip is carried forward, and so counted once."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from paradigms_core._wording import plural, with_and

from .forms import Form, Number, Vector
from .reading import Unreadable, name_of, tidy
from .verdicts import MOST_DRIFT, RIGHT, WELL_APART, Slip, Verdict, is_from_rounding, judge

SEPARATOR = "|"


@dataclass(frozen=True)
class AnyOf:
    """What a part comes to by each of several right methods. Empty, if nothing follows."""

    values: Sequence[Any]


@dataclass(frozen=True)
class Part:
    label: str  # plain and short, for its answer box: "ε₁", "center 1"
    form: Form
    # What this part should be, or `AnyOf`, given the student's own values for the parts before it.
    follows: Callable[[Sequence[Any]], Any] | None = None
    slips: Sequence[Slip] = ()
    # It has few likely values, or follows from earlier parts without the problem's own numbers.
    is_guessable: bool = False


@dataclass(frozen=True)
class Parts:
    """A form whose value is a list, with one answer for each part. Typed, | stands between."""

    parts: Sequence[Part]

    def instruction(self) -> str:
        groups: dict[tuple[str, str], list[str]] = {}
        for part in self.parts:
            how = part.form.instruction().replace("Answer", "answer", 1)
            # In a list of labels, "λ₁, λ₂" would read as two parts. So it stands alone.
            groups.setdefault((how, part.label if "," in part.label else ""), []).append(part.label)
        if len(groups) == 1:
            return f"For each part: {how}"
        return " ".join(
            f"For {'each of ' if len(labels) > 1 else ''}{', '.join(labels)}: {how}"
            for (how, _), labels in groups.items()
        )

    def write(self, value: Sequence[Any]) -> str:
        written = (part.form.write(each) for part, each in zip(self.parts, value, strict=True))
        return f" {SEPARATOR} ".join(written)

    def read(self, text: str) -> list[Any]:
        """With None for an empty part. Unlike other forms, it takes the text as it was typed."""
        pairs = zip(self.parts, self._split(text), strict=True)
        return [_read(part, typed) for part, typed in pairs]

    def gap(self, first: Sequence[Any], second: Sequence[Any]) -> float:
        return max(p.form.gap(a, b) for p, a, b in zip(self.parts, first, second, strict=True))

    def check(self, text: str, answer: Sequence[Any]) -> Verdict:
        own: list[Any] = []
        faults: dict[str, Verdict] = {}
        carried: list[str] = []
        for part, typed, right in zip(self.parts, self._split(text), answer, strict=True):
            try:
                value = _read(part, typed)
                verdict = _EMPTY if value is None else _judge(part, own, value, right, typed)
            except Unreadable as reason:
                value, verdict = None, Verdict(False, str(reason), understood=False)
            own.append(value)
            if verdict.correct:
                continue
            is_repeat = verdict.slip and verdict.slip in [each.slip for each in faults.values()]
            if is_repeat or (faults and _follows(self.parts, own)):
                carried.append(part.label)
            else:
                faults[part.label] = verdict
        return self._summary(faults, carried) if faults else RIGHT

    def _summary(self, faults: dict[str, Verdict], carried: list[str]) -> Verdict:
        wrong = [each for each in faults.values() if each.understood]
        lost = set(faults)
        # With the first part and another amiss, and by no usual slip, little but luck is left.
        if self.parts[0].label in faults and len(faults) > 1 and not all(v.slip for v in wrong):
            lost |= {part.label for part in self.parts if part.is_guessable}
        score = (len(self.parts) - len(lost)) / len(self.parts)
        carried = [label for label in carried if label not in lost]
        if empty := [label for label, each in faults.items() if each is _EMPTY]:
            feedback = f"{with_and(empty)} {plural(len(empty), 'is', 'are')} still empty."
            return Verdict(False, feedback, understood=False, score=score, finished=False)
        # Text that cannot be marked comes first: until it is mended, there is no attempt.
        first = min(faults.values(), key=lambda each: each.understood)
        if not first.understood:
            return Verdict(False, first.feedback, understood=False, score=score)
        credit = f" No more is lost for {with_and(carried)}." if carried else ""
        more = f" {len(faults) - 1} more to mend." if len(faults) > 1 else ""
        slip = next((each.slip for each in wrong if each.slip), None)
        return Verdict(False, first.feedback + credit + more, slip=slip, score=score)

    def _split(self, text: str) -> list[str]:
        """What was typed for each part: by name if all are named, or else in order."""
        text = re.sub(r"\|([A-Z])\|(?= ?=)", r"\1", text)  # |H| is a name
        if not text.replace(SEPARATOR, "").strip():
            return [""] * len(self.parts)
        splits = (text.split(sign) for sign in (SEPARATOR, ";", ", "))
        texts = next((each for each in splits if len(each) == len(self.parts)), None)
        if texts is None:
            raise Unreadable(f"Give all {len(self.parts)} parts, with {SEPARATOR} between them.")
        named = {name_of(each.split("=")[0]): each for each in texts}
        names = [name_of(part.label) for part in self.parts]
        return [named[name] for name in names] if set(named) == set(names) else texts


_EMPTY = Verdict(False, "", understood=False, finished=False)


def _read(part: Part, typed: str) -> Any:
    try:
        return part.form.read(tidy(typed)) if typed.strip() else None
    except Unreadable as reason:
        raise Unreadable(f"{part.label}: {reason}") from None


def _judge(part: Part, earlier: Sequence[Any], value: Any, right: Any, typed: str) -> Verdict:
    """Right too, if it differs from the key only as far as the earlier parts' rounding takes it."""
    if is_from_rounding(part.form, value, right, _expected(part, earlier)):
        return RIGHT
    verdict = judge(part.form, value, right, part.slips, typed)
    return replace(verdict, feedback=f"{part.label}: {verdict.feedback}")


def _expected(part: Part, earlier: Sequence[Any]) -> Sequence[Any]:
    if part.follows is None:
        return []
    try:
        with np.errstate(all="raise"):
            expected = part.follows(earlier)
    except (ArithmeticError, IndexError, TypeError, ValueError):  # nothing follows from nonsense
        return []
    return expected.values if isinstance(expected, AnyOf) else [expected]


def _follows(parts: Sequence[Part], values: Sequence[Any]) -> bool:
    """Whether the last value is right for the earlier ones, or for any that round to them."""
    *earlier, value = values
    part = parts[len(earlier)]
    if value is None:
        return False
    expected = _expected(part, earlier)
    gaps = np.array([part.form.gap(value, each) for each in expected])
    slack = np.full(len(expected), 2.0)
    if WELL_APART < min(gaps, default=0) <= MOST_DRIFT:
        for nudged in _nudged(parts, earlier):
            if len(moved := _expected(part, nudged)) == len(expected):
                slack += list(map(part.form.gap, moved, expected))
    return bool((gaps <= slack.clip(WELL_APART, MOST_DRIFT)).any())


def _nudged(parts: Sequence[Part], values: Sequence[Any]) -> Iterator[list[Any]]:
    """The values, with one number after another moved by as much as rounding can hide."""
    for at, (part, value) in enumerate(zip(parts, values, strict=False)):
        if isinstance(part.form, Number | Vector) and part.form.decimals and value is not None:
            for step in np.eye(np.size(value)) * 0.5 * 10.0**-part.form.decimals:
                yield [*values[:at], value + step.reshape(np.shape(value)), *values[at + 1 :]]
