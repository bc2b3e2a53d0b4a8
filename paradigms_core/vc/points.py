"""Reads a few points as exact fractions, so that 0.1 is one tenth."""

import math
from collections.abc import Mapping, Sized
from fractions import Fraction
from typing import TypeAlias

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.tables import as_matrix, column_names, raw_cells, row_index
from paradigms_core._inputs.types import Data

Point: TypeAlias = tuple[Fraction, ...]


def exact_points(table: Data, *, most: float = math.inf) -> list[Point]:
    """A float counts as the shortest decimal that gives it, which is what was typed."""
    if is_empty(table):
        return []
    rows, features = as_matrix(table, "points").shape
    if rows > most:
        rows_of = "pd.DataFrame(points)" if isinstance(table, Mapping) else "points"
        raise InputError(
            f"points has {rows:,} rows, and the limit is {most}, since each point doubles the "
            f"number of labelings. Give fewer, such as {rows_of}[:{most}]."
        )
    if features > 2:
        names = column_names(table)
        two = f"pd.DataFrame(points)[{list(names[:2])}]" if names else "np.array(points)[:, :2]"
        raise InputError(f"points has {features:,} columns. Choose one or two, such as {two}.")
    if isinstance(table, Mapping):
        index = row_index(table)
        columns = [_in_order(column, index) for column in table.values()]
    elif hasattr(table, "iloc") and table.ndim == 2:
        columns = [table.iloc[:, at] for at in range(features)]
    elif column_names(table) is not None:
        columns = list(raw_cells(table, "points").T)
    else:
        columns = list(_unconverted(table).reshape(rows, -1).T)
    return list(zip(*(map(_exact, _unconverted(column)) for column in columns), strict=True))


def is_empty(table: Data) -> bool:
    if hasattr(table, "shape"):
        return table.shape[:1] == (0,)
    return isinstance(table, Sized) and not isinstance(table, str) and len(table) == 0


def _in_order(column: Data, index: Data) -> Data:
    is_shuffled = hasattr(column, "iloc") and not column.index.equals(index)
    return column.loc[index] if is_shuffled else column


def _unconverted(values: Data) -> Data:
    """As an array, without rounding a long integer or widening a float32."""
    if hasattr(values, "dtype"):
        return np.asarray(values)
    return np.array([list(each) if np.ndim(each) else each for each in values], dtype=object)


def _exact(value: Data) -> Fraction:
    return Fraction(int(value)) if isinstance(value, bool | np.bool_) else Fraction(str(value))


def as_whole(points: list[Point]) -> tuple[list[tuple[int, ...]], int, int]:
    """The points multiplied up to whole numbers, that factor, and their width after it."""
    scale = math.lcm(*(value.denominator for point in points for value in point))
    whole = [tuple(int(value * scale) for value in point) for point in points]
    width = max(max(column) - min(column) for column in zip(*whole, strict=True))
    return whole, scale, width or scale


def rounded(value: Fraction, slack: Fraction) -> Fraction:
    """The shortest decimal within `slack` of the value."""
    if not slack:
        return value
    digits = math.floor(math.log10(slack.denominator) - math.log10(slack.numerator)) - 1
    while abs(round(value, digits) - value) > slack:
        digits += 1
    return round(value, digits)


def written(value: Fraction) -> str:
    """Exactly: as a decimal if there is one, else as a fraction."""
    places = next((n for n in range(40) if 10**n % value.denominator == 0), None)
    if places is None:
        return str(value).replace("-", "−")
    whole, rest = divmod(int(abs(value) * 10**places), 10**places)
    return ("−" if value < 0 else "") + str(whole) + (f".{rest:0{places}}" if places else "")
