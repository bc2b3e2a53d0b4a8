"""Checks experts' advice, the labels that go with it, and their starting weights."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from paradigms_core._inputs.columns import without_labels
from paradigms_core._inputs.csv_hints import two_spellings
from paradigms_core._inputs.errors import InputError, warn
from paradigms_core._inputs.labels import as_labels, check_same_rows, encode
from paradigms_core._inputs.named import row_labels, which_row
from paradigms_core._inputs.tables import (
    as_vector,
    column_names,
    hinting,
    is_missing,
    is_real,
    raw_cells,
    select,
)
from paradigms_core._inputs.types import Array, Data, Floats, Indices
from paradigms_core._wording import commas, signed

MOST_ROUNDS = 100_000


@dataclass(frozen=True, eq=False)
class Rounds:
    """Everything as +1 and −1, with what is needed to write it as it was given."""

    advice: Indices  # rounds × experts
    labels: Indices
    classes: Array  # the labels that −1 and +1 stand for
    names: tuple[Any, ...] | None  # of the experts

    def as_given(self, sides: Any) -> Any:
        return self.classes.take(np.greater(sides, 0))

    def written(self, side: int) -> str:
        if self.classes.tolist() == [-1, 1]:
            return signed(side)
        return str(self.as_given(side))

    @property
    def titles(self) -> list[str]:
        numbered = (f"expert {j + 1}" for j in range(self.advice.shape[1]))
        are_numbered = self.names in (None, tuple(range(self.advice.shape[1])))
        return list(numbered if are_numbered else map(str, self.names or ()))


def experts_part(advice: Data, y: Data) -> tuple[Data, Data, str]:
    """The advice less such columns as dates and ids, the labels, and a note on what is left out.

    A column that mostly holds labels stays, so that a slip in it is reported and not hidden.
    """
    advice, y = without_labels(advice, y)
    cells, names = raw_cells(advice, "advice"), column_names(advice)
    said = [[cell for cell in column if not is_missing(cell)] for column in cells.T.tolist()]
    labels = set(_spellings([each for each in y if not is_missing(each)]))
    kept = [
        at
        for at, column in enumerate(map(_spellings, said))
        if len(set(column)) <= 2 or 2 * sum(cell in labels for cell in column) > len(column)
    ]
    if len(kept) in (0, len(said)):
        return advice, y, ""
    left_out = [names[at] if names else f"column {at}" for at in range(len(said)) if at not in kept]
    return select(advice, kept, "advice"), y, f"Not taken as experts: {commas(left_out, 6)}."


def _spellings(cells: list[Any]) -> list[Any]:
    """The same for "Up" and " up", and for 1 and 1.0."""
    return [cell if is_real(cell) else str(cell).strip().casefold() for cell in cells]


def checked_rounds(advice: Data, y: Data) -> Rounds:
    advice, y = without_labels(advice, y)
    names = column_names(advice)
    with hinting(names):
        table, labels = raw_cells(advice, "advice"), as_labels(y)
        check_same_rows(advice=advice, y=y)
        if len(table) > MOST_ROUNDS:
            raise InputError(
                f"advice has {len(table):,} rounds, and a run records at most {MOST_ROUNDS:,}. "
                f"Keep the first {MOST_ROUNDS:,} rows."
            )
        places = [f"advice, column {name!r}," for name in names or range(table.shape[1])]
        columns = [labels.tolist(), *table.T.tolist()]
        classes = _two_labels(columns, ["y", *places], row_labels(advice))
    plus = classes.tolist()[1]
    sides = np.where([[each == plus for each in column] for column in columns], 1, -1)
    return Rounds(sides[1:].T.copy(), sides[0], classes, names)


def _two_labels(columns: list[list[Any]], places: list[str], rows: Sequence[Any] | None) -> Array:
    """Sorted. They are the two that most columns use, so that an error blames the odd one out."""
    used: Counter[Any] = Counter()
    for column, place in zip(columns, places, strict=True):
        try:
            distinct = list(dict.fromkeys(column))
        except TypeError:
            raise InputError(f"{place} holds lists. Give one label in each cell.") from None
        if any(map(is_missing, distinct)):
            row = list(map(is_missing, column)).index(True)
            raise InputError(
                f"{place} has a missing value at {which_row(rows, row)}. Every expert advises in "
                "every round, so fill it in, or remove that row."
            )
        used.update(distinct)
    two = [label for label, _ in used.most_common(2)]
    for column, place in zip(columns, places, strict=True) if len(used) > 2 else ():
        if strays := [(row, each) for row, each in enumerate(column) if each not in two]:
            row, stray = strays[0]
            cure = "Correct it, or leave out a column that is not an expert's."
            raise InputError(
                f"advice and y must share two labels. Most use {two[0]!r} and {two[1]!r}, but "
                f"{place} holds {stray!r} at {which_row(rows, row)}. "
                f"{two_spellings([*two, stray]) or cure}"
            )
    if doubt := two_spellings(two):
        warn(f"The two labels {doubt}")
    if len({isinstance(label, str) for label in two}) > 1:
        raise InputError(
            f"advice and y must share two labels, but they mix text with numbers: {two[0]!r} and "
            f"{two[1]!r}. Write both in the same way."
        )
    for usual in ((-1, 1), (0, 1)):
        if set(two) <= set(usual):
            return np.array(usual, dtype=bool if isinstance(two[0], bool) else np.intp)
    if len(two) == 1:
        return np.array([f"not {two[0]}", two[0]], dtype=object)
    return encode(as_labels(two, "advice"))[0]


def starting_weights(weights: Data, rounds: Rounds) -> Floats:
    experts, names = rounds.advice.shape[1], rounds.names
    if weights is None:
        return np.ones(experts)
    if hasattr(weights, "keys") and (keys := list(weights.keys())) != list(range(experts)):
        if not names or len(keys) != experts or set(keys) != set(names):
            raise InputError(
                f"weights names {keys}, but the experts are {list(names or range(experts))}. Use "
                "the same names, or give a plain list."
            )
        weights = [weights[name] for name in names]
    elif isinstance(weights, dict):
        weights = list(weights.values())
    start = as_vector(weights, "weights", squares=True)
    if len(start) != experts:
        raise InputError(
            f"weights has {len(start)} values. Give one for each of {experts} experts."
        )
    if start.min() < 0 or not start.any():
        raise InputError("weights cannot be negative, and at least one must be above 0.")
    return start
