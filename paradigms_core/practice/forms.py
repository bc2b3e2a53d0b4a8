"""The forms that an answer can take. Each states its precision, and reads and writes its values."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from paradigms_core._wording import count
from paradigms_core.drawing.text import half_up, number

from .reading import Unreadable, is_percent, read_list, read_number, unbracketed, without_names

_NOUN = re.compile(r"^(?:the )?(?:point|row|item|user|film|option|feature|expert|cluster|tree) ")


class Form(Protocol):
    def instruction(self) -> str: ...

    def write(self, value: Any) -> str: ...

    def read(self, text: str) -> Any:
        """The value in tidied text. Raises Unreadable."""

    def gap(self, first: Any, second: Any) -> float:
        """How far apart two values are. Up to 1 is within the stated precision."""


def _gap(first: Any, second: Any, decimals: int) -> float:
    largest = np.abs(np.subtract(first, second, dtype=float)).max()
    # The slack admits both roundings of a value that ends in 5.
    return float(largest / (0.5 * 10.0**-decimals + 1e-9))


def _places(decimals: int) -> str:
    return count(decimals, "decimal place")


@dataclass(frozen=True)
class Number:
    decimals: int = 2

    def instruction(self) -> str:
        return f"Answer to {_places(self.decimals)}, or as a fraction."

    def write(self, value: float) -> str:
        return number(half_up(value, self.decimals), self.decimals, trim=False).replace(",", "")

    def read(self, text: str) -> float:
        return float(read_number(unbracketed(text)))

    def gap(self, first: float, second: float) -> float:
        return _gap(first, second, self.decimals)


@dataclass(frozen=True)
class Whole:
    def instruction(self) -> str:
        return "Answer with a whole number."

    def write(self, value: int) -> str:
        return number(value, 0)

    def read(self, text: str) -> float:
        """One that is not whole is read too, so that the verdict can say what is amiss."""
        value = read_number(unbracketed(text), whole=True)
        return int(value) if value.denominator == 1 else float(value)

    def gap(self, first: int, second: int) -> float:
        return 0 if first == second else np.inf


@dataclass(frozen=True)
class Percent:
    """For a share such as 0.908, asked for as 90.8%. Keep shares above 1%: a bare 0.5 is 50%."""

    decimals: int = 1

    def instruction(self) -> str:
        return f"Answer as a percentage, to {_places(self.decimals)}."

    def write(self, value: float) -> str:
        return (
            number(half_up(100 * value, self.decimals), self.decimals, trim=False).replace(",", "")
            + "%"
        )

    def read(self, text: str) -> float:
        text = unbracketed(text)
        value = read_number(text)
        if is_percent(text) or "/" in text or abs(value) < 1:
            return float(value)
        if value == 1:
            raise Unreadable("1 could mean 1% or 100%. Add the % sign.")
        return float(value / 100)

    def gap(self, first: float, second: float) -> float:
        return _gap(first, second, self.decimals + 2)


@dataclass(frozen=True)
class Vector:
    length: int
    decimals: int = 2  # 0 for whole numbers
    names: Sequence[str] = ()  # typed with these, the numbers may come in any order

    def instruction(self) -> str:
        if self.decimals == 0:
            return f"Answer with {self.length} whole numbers, with commas between."
        return f"Answer with {self.length} numbers, each to {_places(self.decimals)} or a fraction."

    def write(self, value: Sequence[float]) -> str:
        parts = [number(half_up(each, self.decimals), self.decimals) for each in value]
        return f"({', '.join(part.replace(',', '') for part in parts)})"

    def read(self, text: str) -> list[float]:
        text = without_names(text, self.names)
        return [float(value) for value in read_list(text, self.length, whole=self.decimals == 0)]

    def gap(self, first: Sequence[float], second: Sequence[float]) -> float:
        return _gap(first, second, self.decimals or 6)


@dataclass(frozen=True)
class Choice:
    """`options` maps each answer to its other spellings. Case and spacing never matter."""

    options: Mapping[str, Sequence[str]]

    def instruction(self) -> str:
        *others, last = self.options
        return f"Answer with {', '.join(others)} or {last}."

    def write(self, value: str) -> str:
        return value

    def read(self, text: str) -> str:
        for option, spellings in self.options.items():
            # "point B" is B.
            typed = _squeezed(unbracketed(text)), _squeezed(_NOUN.sub("", text))
            if set(typed) & set(map(_squeezed, [option, *spellings])):
                return option
        raise Unreadable(f"That is not one of the choices. {self.instruction()}")

    def gap(self, first: str, second: str) -> float:
        return 0 if first == second else np.inf


def _squeezed(text: str) -> str:
    return re.sub(r"[\s,'\"“”]", "", text).casefold().replace("−", "-")
