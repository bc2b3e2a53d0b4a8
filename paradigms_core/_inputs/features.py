"""Reads the features of a classifier, and warns of columns that would fool a fit."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .columns import two_values, without_labels
from .csv_hints import numbers_the_rows
from .errors import warn
from .labels import as_labels, encode, spelling_doubt
from .named import is_from_page
from .tables import Columns, column_names, raw_cells, where
from .types import Data, Floats

_MOST_ROWS_ALIKE_BY_CHANCE = 20  # in an exercise, a feature may well equal the label


def read_features(X: Data) -> tuple[Floats, Columns]:
    """As `as_matrix`, but a column of two values, such as No and Yes, becomes 0 and 1."""
    cells = raw_cells(X, "X")
    values = {at: pair for at, column in enumerate(cells.T) if (pair := two_values(column))}
    columns = Columns(cells.shape[1], column_names(X), values)
    return columns.matrix(X), columns


def warn_of_ids(matrix: Floats, names: Sequence[Any] | None) -> None:
    for name, values in zip(names or (), matrix.T, strict=False):
        if matrix.shape[1] > 1 and numbers_the_rows(name, values):
            warn(
                f"X's column {name!r} looks like an id, but it is used as a measurement, which "
                "can fool the fit. If it only numbers the rows, leave it out."
            )


def warn_of_doubts(X: Data, y: Data, matrix: Floats) -> None:
    """For a classifier: ids or the labels among the features, and labels spelled in two ways."""
    names, labels = column_names(X), as_labels(y)
    classes, codes = encode(labels)
    warn_of_ids(matrix, names)
    if doubt := spelling_doubt(classes):
        warn(doubt)
    if without_labels(X, y)[0] is not X:
        warn(
            f"X holds the labels too, as its column {y.name!r}, so a tree can read them off. "
            f"Pass y={y.name!r} to leave that column out of the features."
        )
    elif len(labels) > _MOST_ROWS_ALIKE_BY_CHANCE and len(classes) > 1:
        as_numbers = labels if labels.dtype.kind in "biuf" else codes
        for at in np.flatnonzero(np.equal(matrix.T, as_numbers).all(axis=1))[:1].tolist():
            cure = f"pass y={names[at] if names else at!r} to leave it out"
            cure = "delete that column" if is_from_page(X) else cure
            warn(
                f"X's {where(names, at)} equals y in every row, so a tree can read the labels off. "
                f"If it holds them, {cure}."
            )
