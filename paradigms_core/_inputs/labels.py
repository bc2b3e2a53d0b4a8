"""Checks labels and ids, which may be any values, and numbers them."""

from typing import Any

import numpy as np

from .csv_hints import two_spellings
from .errors import InputError
from .named import row_labels, which_row
from .tables import is_missing, row_index
from .types import Array, Data, Indices


def as_labels(values: Data, name: str = "y") -> Array:
    """A new flat array of the values as given, none of them missing."""
    if isinstance(values, str | None) or not hasattr(values, "__getitem__"):
        cure = f"Pass list({name})." if np.iterable(values) else "Give a list or a table's column."
        cure = f"For a column, pass table[{values!r}]." if isinstance(values, str) else cure
        raise InputError(f"{name} must hold a value for each row, not {values!r:.40}. {cure}")
    if isinstance(values, list | tuple) and _needs_objects(values):
        labels = np.fromiter(values, dtype=object, count=len(values))
    else:
        labels = np.array(values)
    if labels.ndim == 2 and labels.shape[1] == 1:
        labels = labels[:, 0]
    if labels.ndim != 1:
        raise InputError(f"{name} must be one flat column, but its shape is {labels.shape}.")
    if len(labels) == 0:
        raise InputError(f"{name} is empty. Give one value per row.")
    _check_each(labels, name, values)
    return labels


def encode(labels: Array) -> tuple[Array, Indices]:
    """The distinct values, sorted, and each label's position among them."""
    if labels.dtype != object:
        return np.unique(labels, return_inverse=True)
    distinct = list(dict.fromkeys(labels))
    try:
        distinct.sort()
    except TypeError:
        distinct.sort(key=repr)
    position = {label: index for index, label in enumerate(distinct)}
    codes = np.array([position[label] for label in labels], dtype=np.intp)
    return np.fromiter(distinct, dtype=object, count=len(distinct)), codes


def spelling_doubt(classes: Array) -> str:
    """A sentence on labels that differ only in case or spaces, or "" if there are none."""
    doubt = two_spellings(classes.tolist())
    return f"Two labels are taken as different classes, though {doubt}" if doubt else ""


def check_same_rows(**tables: Data) -> None:
    """Refuses arguments whose rows do not pair up. Call it after each has passed its own check."""
    (first_name, first), *others = tables.items()
    for name, other in others:
        if _row_count(other) != _row_count(first):
            raise InputError(
                f"{first_name} has {_row_count(first)} rows but {name} has {_row_count(other)}. "
                "Give one of each per example."
            )
    indexed = [(name, at) for name, table in tables.items() if (at := row_index(table)) is not None]
    for name, index in indexed[1:]:
        first_name, first_index = indexed[0]
        if not index.equals(first_index):
            pairs = enumerate(zip(first_index, index, strict=True))
            row = next((row for row, (ours, theirs) in pairs if ours != theirs), 0)
            raise InputError(
                f"{first_name} and {name} have different pandas indexes, first at row {row}, so "
                f"their rows may not match. Use {name}.loc[{first_name}.index] to align them, or "
                f"{name}.to_numpy() to pair them in order."
            )


def _row_count(table: Data) -> int:
    return len(next(iter(table.values())) if isinstance(table, dict) else table)


def _needs_objects(values: Any) -> bool:
    """Whether numpy would change these: [0, "a"] into two strings, or tuples into rows."""
    kinds = set(map(type, values))
    return len(kinds) > 1 or tuple in kinds or (list in kinds and len(set(map(len, values))) > 1)


def _check_each(labels: Array, name: str, given: Data) -> None:
    column, rows = getattr(given, "name", None), row_labels(given)
    if labels.dtype == object:
        for row, label in enumerate(labels):
            if isinstance(label, list | dict | set | np.ndarray):
                place = which_row(rows, row)
                raise InputError(f"{name} holds {label!r} at {place}. Give one value per row.")
        bad = [is_missing(label) or label in (np.inf, -np.inf) for label in labels]
    else:
        bad = list(~np.isfinite(labels)) if labels.dtype.kind in "fM" else []
    if any(bad):
        row = bad.index(True)
        cure = "" if column is None else f": table.dropna(subset=[{column!r}])"
        raise InputError(
            f"{name} has a missing or infinite value ({labels[row]}) at {which_row(rows, row)}. "
            f"Fill it in, or remove that row{cure}."
        )
