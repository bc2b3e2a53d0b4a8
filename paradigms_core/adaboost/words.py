"""Stumps, columns and labels in words."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from paradigms_core._inputs.types import Array, Floats

from .algorithm import Stump

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def usual_names(columns: int) -> list[str]:
    return ["x"] if columns == 1 else [f"x{subscript(j + 1)}" for j in range(columns)]


def label_names(classes: Array) -> list[str]:
    """What to call the labels that stand for −1 and +1."""
    return ["−1", "+1"] if classes.tolist() == [-1, 1] else list(map(str, classes.tolist()))


def rule(
    stump: Stump,
    points: Floats,
    columns: Sequence[str],
    labels: Sequence[str],
    values: Mapping[int, tuple[Any, Any]] | None = None,
) -> str:
    """What completes "The stump says …", as in "+1 where x₂ > 4.5". `values` is as in `Columns`."""
    if stump.below == stump.above:
        return f"{labels[stump.above > 0]} everywhere"
    if values and stump.feature in values and 0 <= stump.threshold < 1:
        value = values[stump.feature][stump.above > 0]
        return f"{labels[1]} where {columns[stump.feature]} = {value}"
    threshold = _threshold(stump.threshold, points[:, stump.feature])
    side = ">" if stump.above > 0 else "≤"
    return f"{labels[1]} where {columns[stump.feature]} {side} {threshold}"


def _threshold(threshold: float, values: Floats) -> str:
    """With enough digits that every value stays well on its own side."""
    room = np.abs(values - threshold).min() / 20
    rounded = (float(f"{threshold:.{digits}g}") for digits in range(6, 18))
    short = next(each for each in rounded if abs(each - threshold) <= room)
    return repr(short + 0.0).removesuffix(".0").replace("-", "−")
