"""Counts, impurities and rules in words, for both kinds of tree."""

from dataclasses import dataclass

import numpy as np

from paradigms_core._inputs.types import Array
from paradigms_core.drawing.text import Math, Span, Text, exact, number, tex_number
from paradigms_core.trees.algorithm import CRITERIA

_MEASURES = {
    "gini": ("Gini impurity", "G", r"1 - \sum_c p_c^2"),
    "entropy": ("entropy", "H", r"-\sum_c p_c \log_2 p_c"),
    "error": ("error", "E", r"1 - \max_c p_c"),
}


@dataclass(frozen=True)
class Impurity:
    criterion: str

    @property
    def symbol(self) -> str:
        return _MEASURES[self.criterion][1]

    @property
    def gain(self) -> str:
        return "information gain" if self.criterion == "entropy" else "gain"

    def of(self, counts: Array) -> float:
        return float(CRITERIA[self.criterion](counts))

    def tex(self, impurity: float) -> str:
        """An entropy is a fraction only by accident, and would not compare with the others."""
        return tex_number(impurity, 4) if self.criterion == "entropy" else exact(impurity)

    def definition(self) -> Text:
        name, symbol, formula = _MEASURES[self.criterion]
        meaning = Math("p_c"), " is the share of its rows with label ", Math("c"), "."
        return f"A node's {name} is ", Math(f"{symbol} = {formula}"), ", where ", *meaning

    def worked(self, counts: Array) -> Text:
        """The formula with the numbers put in, a piece for each term so that it can wrap."""
        shares = [share(each, counts.sum()) for each in counts[counts > 0]]
        terms = {
            "gini": ["1", *(rf"{{}} - \left({each}\right)^2" for each in shares)],
            "entropy": [rf"{{}} - {each} \log_2\left({each}\right)" for each in shares],
            "error": ["1", "{} - " + share(counts.max(), counts.sum())],
        }[self.criterion]
        pieces = [f"{self.symbol} = {{}}", *terms, f"{{}} = {self.tex(self.of(counts))}"]
        return [Math(piece) for piece in pieces]


def tally(classes: Array, counts: Array) -> str:
    labels = ", ".join(map(str, classes[counts > 0]))
    return f"The counts of ({labels}) are {amounts(counts[counts > 0])}."


def rule(conditions: str, label: object, counts: Array, is_tied: bool) -> Text:
    opening = f"If {conditions}, predict " if conditions else "Always predict "
    ending = "."
    if is_tied:
        ending = ". The labels there tie, and a tie goes to the last in order."
    elif np.count_nonzero(counts) > 1:
        ending = f" ({_amount(counts.max())} of {_amount(counts.sum())})."
    return opening, Span(str(label), bold=True), ending


def amounts(weights: Array) -> str:
    return "(" + ", ".join(map(_amount, weights)) + ")"


def share(part: float, whole: float) -> str:
    """Counts stay as they were counted: 2/4, not 1/2."""
    if part % 1 == whole % 1 == 0:
        return rf"\frac{{{part:.0f}}}{{{whole:.0f}}}"
    return exact(part / whole)


def _amount(weight: float) -> str:
    return number(weight, 4).replace(",", "")
