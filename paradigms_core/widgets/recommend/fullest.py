"""The part of a large table of ratings that a widget has room for."""

import numpy as np

from paradigms_core._inputs.types import Array, Indices
from paradigms_core._wording import count


def fullest(is_rated: Array, most: int) -> tuple[Indices, Indices, str]:
    """Rows and columns, and a note if some were left out. Each then has a rating in the part."""
    height, width = is_rated.shape
    if max(height, width) <= most or not is_rated.any():
        return np.arange(height)[:most], np.arange(width)[:most], ""
    columns = _most_rated(is_rated.T, most)
    rows = _most_rated(is_rated[:, columns], most)
    columns = columns[is_rated[rows][:, columns].any(axis=0)]
    part = f"{count(len(rows), 'user')} and {count(len(columns), 'item')}"
    return rows, columns, f"Of your {height:,} × {width:,} table, this shows the fullest {part}."


def _most_rated(is_rated: Array, most: int) -> Indices:
    """In their own order."""
    counts = is_rated.sum(axis=1)
    best = np.argsort(-counts, kind="stable")[:most]
    return np.sort(best[counts[best] > 0])
