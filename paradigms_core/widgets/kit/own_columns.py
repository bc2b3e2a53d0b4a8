"""Which columns of a student's table a Plane keeps, and which it shows first."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import numpy as np

from paradigms_core._inputs.columns import numeric_part, position, two_values
from paradigms_core._inputs.csv_hints import header_hint
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable, row_labels
from paradigms_core._inputs.tables import column_names, hinting, raw_cells, select, with_gaps
from paradigms_core._inputs.types import Data, Floats

Words = dict[int, tuple[str, str]]  # by a column's position, the words that 0 and 1 stand for


def chosen_columns(columns: Data, X: Data, fewest: int) -> list[Any]:
    """Their names, or their positions if the table has no names."""
    listed = [columns] if isinstance(columns, str) or not np.iterable(columns) else list(columns)
    names = column_names(X) or range(raw_cells(X, "X").shape[1])
    if any(np.ndim(each) for each in listed):
        raise InputError(
            f"columns must be one flat list, as in {list(names[:2])}, not {columns!r}."
        )
    chosen = dict.fromkeys(names[position(each, names, "Each of columns")] for each in listed)
    if not fewest <= len(chosen) == len(listed) <= 2:
        wanted = "two different columns" if fewest == 2 else "one column, or two different ones"
        raise InputError(f"columns must name {wanted}, not {columns!r}.")
    return list(chosen)


def drawable_part(X: Data, *, fewest: int, two_valued: bool) -> tuple[Data, str]:
    """`numeric_part`. A column of one word would be no axis, and does not count as two-valued."""
    pairs = map(two_values, raw_cells(X, "X").T) if two_valued else ()
    return numeric_part(
        X, fewest=fewest, two_valued=any(pair and len(set(pair)) == 2 for pair in pairs)
    )


def chosen_and_others(X: Data, chosen: list[Any], *, two_valued: bool) -> tuple[Data, str]:
    """Only the chosen columns have to be numbers. Any others that are stay in the menus."""
    names = column_names(X) or ()
    kept = [position(each, names, "Each of columns") for each in chosen]
    with hinting(names):
        as_numbers(select(X, kept), two_valued=two_valued)
    with suppress(InputError):
        others = drawable_part(X, fewest=1, two_valued=two_valued)[0]
        as_numbers(others, two_valued=two_valued)
        usable = column_names(others) or ()
        if len(chosen) == 2 and len(usable) > len(set(usable) & set(chosen)):
            kept = [at for at, name in enumerate(names) if name in usable or at in kept]
    part = select(X, kept)
    return part, header_hint(column_names(part))


def as_numbers(X: Data, *, two_valued: bool) -> tuple[Floats, Words]:
    """With NaN in the gaps. With `two_valued`, a column of two words becomes 0 and 1."""
    cells = raw_cells(X, "X")
    pairs = enumerate(map(two_values, cells.T)) if two_valued else ()
    words = {at: pair for at, pair in pairs if pair and isinstance(pair[0], str)}
    if not words:
        return with_gaps(X, "X"), {}
    columns = cells.T.tolist()
    for at, pair in words.items():
        columns[at] = [pair.index(cell) if cell in pair else None for cell in map(str, columns[at])]
    names = column_names(X) or range(len(columns))
    if len(set(names)) < len(names):
        return with_gaps(list(zip(*columns, strict=True)), "X"), words
    return with_gaps(NamedTable(dict(zip(names, columns, strict=True)), row_labels(X)), "X"), words


def as_written(column: Floats, words: tuple[str, str] | None) -> Data:
    """The way back from `as_numbers`, with None in the gaps."""
    is_gap = np.isnan(column)
    written = column if words is None else np.take(words, (column > 0.5).astype(int))
    return np.where(is_gap, np.array(None), written) if is_gap.any() else written


def first_choice(table: Floats, worded: Collection[int]) -> list[int]:
    """The first two columns, passing over words, gaps, and those that only number the rows."""
    is_counter = (np.diff(table, axis=0) == 1).all(axis=0) & (len(table) > 12)
    is_worded = np.isin(np.arange(table.shape[1]), list(worded))
    order = np.lexsort([is_counter, np.isnan(table).any(axis=0), is_worded])
    return sorted(order[:2].tolist())
