"""Skips the rows that have a gap. Widgets do that, and say so; a fit refuses such rows."""

from typing import NamedTuple

import numpy as np

from paradigms_core._wording import and_more, count, plural

from .errors import InputError
from .labels import check_same_rows
from .named import NamedTable, row_labels
from .tables import column_names, is_missing, raw_cells
from .types import Array, Data, Indices


class Complete(NamedTuple):
    parts: list[Data]  # each as it was given, less the skipped rows
    kept: Indices  # the positions of the rows that are left
    note: str  # for the student, or "" if no row was skipped


def complete_rows(*parts: Data) -> Complete:
    """Of tables and columns with the same rows, the rows that have a gap in none of them.

    A part may be None, such as labels that were not given.
    """
    given = [part for part in parts if part is not None]
    gaps = [_has_gap(raw_cells(part, "X")) for part in given]
    for other in given[1:]:
        check_same_rows(X=given[0], y=other)
    is_skipped = np.any(gaps, axis=0)
    kept, skipped = np.flatnonzero(~is_skipped), np.flatnonzero(is_skipped)
    if not len(skipped):
        return Complete(list(parts), kept, "")
    if not len(kept):
        raise InputError("Every row has a gap in these columns. Choose others, or fill the gaps.")
    labels = row_labels(given[0])
    named = and_more(skipped if labels is None else [labels[int(at)] for at in skipped], 4)
    note = (
        f"Skipped {count(len(skipped), 'row')} with a gap ({plural(len(skipped), 'row')} {named})."
    )
    return Complete([None if part is None else _rows(part, kept) for part in parts], kept, note)


def _has_gap(cells: Array) -> Array:
    if cells.dtype.kind in "biuf":
        return np.asarray(np.isnan(cells).any(axis=1))
    return np.array([any(map(is_missing, row)) for row in cells])


def _rows(part: Data, kept: Indices) -> Data:
    if hasattr(part, "iloc"):
        return part.iloc[kept]
    if isinstance(part, np.ndarray):
        return part[kept]
    if names := column_names(part):
        cells, labels = raw_cells(part, "X"), row_labels(part)
        columns = {name: cells[kept, at].tolist() for at, name in enumerate(names)}
        return NamedTable(columns, [int(row) if labels is None else labels[row] for row in kept])
    return [part[row] for row in kept]
