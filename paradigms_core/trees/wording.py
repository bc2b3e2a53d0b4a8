"""A tree's questions in words, by column name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from paradigms_core._inputs.named import row_title
from paradigms_core._inputs.types import Floats

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def feature_names(names: Sequence[object] | None, n_features: int) -> list[str]:
    """Columns that have no names, or only numbers, are called X₀, X₁ and so on."""
    return [
        f"X{name}".translate(_SUBSCRIPTS) if isinstance(name, int) else str(name)
        for name in names or range(n_features)
    ]


def row_numbers(positions: Iterable[int], titles: Sequence[str] | None = None) -> str:
    """By their titles, or else as on paper, from 1."""
    numbers = [row_title(titles, position) for position in positions]
    return ("row " if len(numbers) == 1 else "rows ") + ", ".join(numbers)


@dataclass(frozen=True, eq=False)
class Wording:
    X: Floats
    names: Sequence[str]
    values: Mapping[int, tuple[Any, Any]] = field(default_factory=dict)  # as in `Columns`

    def is_binary(self, feature: int) -> bool:
        return bool(np.isin(self.X[:, feature], (0, 1)).all())

    def question(self, feature: int, threshold: float) -> str:
        """A column of 0s and 1s needs no threshold."""
        return self.names[feature] if self.is_binary(feature) else self.side(feature, threshold)

    def side(self, feature: int, threshold: float, is_left: bool = True) -> str:
        if self.is_binary(feature):
            left, right = self.values.get(feature, (0, 1))
            return f"{self.names[feature]} = {left if is_left else right}"
        return f"{self.names[feature]} {'≤' if is_left else '>'} {self._cut(feature, threshold)}"

    def within(self, feature: int, low: float, high: float) -> str:
        """One of the two bounds may be infinite."""
        if np.isinf(high):
            return self.side(feature, low, is_left=False)
        return ("" if np.isinf(low) else f"{self._cut(feature, low)} < ") + self.side(feature, high)

    def _cut(self, feature: int, threshold: float) -> str:
        return written(_short(threshold, self.X[:, feature]))


def written(value: float) -> str:
    return f"{value + 0.0:.15g}".replace("-", "−")


def _short(threshold: float, column: Floats) -> float:
    """In full if it is short. Else with just enough digits to send every row the same way."""
    is_short = float(f"{threshold:.9g}") == float(f"{threshold:.13g}")
    for digits in range(9 if is_short else 4, 17):
        rounded = float(f"{threshold:.{digits}g}")
        if np.array_equal(column <= rounded, column <= threshold):
            return rounded
    return threshold
