"""Takes what is needed out of an ordinary table: its label column, and its numeric ones."""

from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np

from paradigms_core._wording import commas

from .csv_hints import (
    header_hint,
    is_spoiled_numbers,
    is_unnamed,
    is_word,
    numbers_the_rows,
    two_spellings,
)
from .errors import InputError
from .tables import as_floats, column_names, hinting, is_missing, is_real, raw_cells, select
from .types import Array, Data


def position(column: Any, names: Sequence[Any], name: str) -> int:
    """Where a column is, given its name or else its position."""
    if np.ndim(column) == 0 and column in names:
        return list(names).index(column)
    if isinstance(column, Integral) and 0 <= int(column) < len(names):
        return int(column)
    listed = commas(map(repr, names), 12)
    message = f"{name} must be one of {listed}; got {column!r}."
    title = (
        "If a title stands above the header, read the file with skiprows=1."
        if len(names) == 1
        else ""
    )
    raise InputError(f"{message} {header_hint(names) or title}".strip())


def split_labels(X: Data, y: Data) -> tuple[Data, Data]:
    """The features and the labels, where `y` may name a column of `X`. Other `y` pass through."""
    if not isinstance(y, str | Integral):
        return X, y
    names = column_names(X) or range(raw_cells(X, "X").shape[1])
    at = position(y, names, "y, as a column,")
    if len(names) == 1:
        raise InputError(f"X has only the column {names[0]!r}, which is y. Give features too.")
    labels = X[names[at]] if hasattr(X, "keys") else raw_cells(X, "X")[:, at].tolist()
    return select(X, [each for each in range(len(names)) if each != at]), labels


def without_labels(X: Data, y: Data) -> tuple[Data, Data]:
    """`split_labels`, which also leaves out of X a column that was passed as `y=table[name]`."""
    name, names = getattr(y, "name", None), column_names(X) or ()
    is_copy = hasattr(X, "iloc") and names.count(name) == 1 and X[name].equals(y)
    can_name = isinstance(name, str | Integral) and len(names) > 1
    return split_labels(X, name if is_copy and can_name else y)


def two_values(column: Array) -> tuple[Any, Any] | None:
    """False and True, or a column's two words in order. A word that is alone comes twice."""
    if column.dtype.kind not in "bO":
        return None
    present = [cell for cell in column.tolist() if not is_missing(cell)]
    if present and all(isinstance(cell, bool | np.bool_) for cell in present):
        return False, True
    if not all(isinstance(cell, str) for cell in present):
        return None
    words = sorted(set(present))
    if not 1 <= len(words) <= 2 or not all(map(is_word, words)) or two_spellings(words):
        return None
    return str(words[0]), str(words[-1])


def numeric_part(
    table: Data, name: str = "X", *, fewest: int = 1, two_valued: bool = False
) -> tuple[Data, str]:
    """The numeric columns but for ids, gaps and all, and a note on what is left out or amiss.

    With fewer than `fewest`, or just one beside spoiled numbers, it refuses and names the cure.
    `two_valued` also keeps columns such as Yes and No, which classifiers take as they are.
    """
    cells, names = raw_cells(table, name), column_names(table)
    kept, left_out, spoiled = [], [], []
    for at, values in enumerate(cells.T):
        title = names[at] if names else at
        present = [value for value in values[:2000].tolist() if not is_missing(value)]
        if two_valued and two_values(values):
            kept.append(at)
        elif not (present and all(map(is_real, present))):
            left_out.append(title)
            if not is_unnamed(title) and is_spoiled_numbers(present):
                spoiled.append(at)
        elif is_unnamed(title) or (cells.shape[1] > 2 and numbers_the_rows(title, present)):
            left_out.append(title)
        else:
            kept.append(at)
    if not left_out:
        return table, header_hint(names)
    notes = [f"Not offered as numbers: {', '.join(map(str, left_out))}."]
    with hinting(names):
        try:
            suspects = spoiled or [at for at in range(cells.shape[1]) if at not in kept]
            titles = [names[at] if names else at for at in suspects]
            as_floats(cells[:, suspects], name, titles, table)
        except InputError as refusal:
            if len(kept) < (2 if spoiled else fewest):
                raise
            if spoiled:
                notes.append(str(refusal))
        if len(kept) < fewest:
            raise InputError(f"{name} has {len(kept)} numeric column(s), and needs {fewest}.")
    # Columns without names keep their numbers.
    part = select(table, kept, name) if names else {at: cells[:, at] for at in kept}
    return part, " ".join([*notes, header_hint(names)]).strip()
