"""The form of a question whose options are clicked, or on paper named by their letters."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np

from paradigms_core.drawing.text import Text, plain

from .reading import Unreadable
from .verdicts import RIGHT, Verdict

NONE_OF_THESE = "None of these"


@dataclass(frozen=True)
class Option:
    text: Text
    is_right: bool
    why: Text  # why it is right, or why it is wrong: a sentence or two of its own

    @property
    def is_none(self) -> bool:
        return self._says("none of these", "none of the above")

    @property
    def is_all(self) -> bool:
        return self._says("all of these", "all of the above")

    def _says(self, *phrases: str) -> bool:
        return plain(self.text).rstrip(".").casefold() in phrases


@dataclass(frozen=True)
class Pick:
    """Its value is the chosen letters, in order: "B", or "AC"."""

    options: Sequence[Option]
    many: bool = False

    @property
    def lettered(self) -> dict[str, Option]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    @property
    def answer(self) -> str:
        return "".join(letter for letter, option in self.lettered.items() if option.is_right)

    def toggled(self, chosen: Sequence[str], letter: str) -> list[str]:
        """The letters of a select-all after a click on one. "None of these" stands alone."""
        if letter in chosen:
            return sorted(set(chosen) - {letter})
        if self.lettered[letter].is_none:
            return [letter]
        others = {each for each, option in self.lettered.items() if not option.is_none}
        return sorted(others & {*chosen, letter})

    def instruction(self) -> str:
        return "Select all that are true." if self.many else "Choose one."

    def write(self, value: str) -> str:
        return ", ".join(value)

    def read(self, text: str) -> str:
        for letter, option in self.lettered.items():
            if len(text) > 1 and plain(option.text).casefold().rstrip(".") == text:
                return letter
        letters = set(re.sub(r"\band\b|[\s,;.()]", "", text).upper())
        if not letters or not letters <= set(self.lettered):
            raise Unreadable(f"Answer with letters from {', '.join(self.lettered)}.")
        if len(letters) > 1 and not self.many:
            raise Unreadable("Choose just one.")
        if len(letters) > 1 and any(self.lettered[letter].is_none for letter in letters):
            raise Unreadable(f"“{NONE_OF_THESE}” cannot be chosen with another option.")
        return "".join(sorted(letters))

    def gap(self, first: str, second: str) -> float:
        return 0 if first == second else np.inf

    def judge(self, value: str) -> Verdict:
        if value == self.answer:
            return RIGHT
        if wrong := tuple(letter for letter in value if not self.lettered[letter].is_right):
            reasons = (f"{letter}: {plain(self.lettered[letter].why)}" for letter in wrong)
            return Verdict(False, " ".join(reasons), wrong_options=wrong)
        return Verdict(False, "What you chose is true, and so is something that you left out.")
