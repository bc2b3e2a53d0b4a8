"""Turns a list, an array, a dict of columns or a DataFrame into a checked matrix of floats."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from numbers import Number
from typing import Any

import numpy as np

from paradigms_core._wording import commas

from .csv_hints import as_frame, container_cure, header_hint, text_cure
from .errors import InputError, warn
from .named import NamedTable, row_labels, which_row
from .types import Array, Data, Floats

# Sums of squares of values within these sizes stay far inside float64's range.
LARGEST_TO_SQUARE = 1e140
SMALLEST_TO_SQUARE = 1e-140


def column_names(table: Data) -> tuple[Any, ...] | None:
    if _is_records(table):
        return tuple({name: None for row in table for name in dict(row)})
    if isinstance(table, Mapping):
        return tuple(table)
    return tuple(table.columns) if hasattr(table, "columns") else None


def row_index(table: Data) -> Data:
    """The pandas index that the rows of `as_matrix(table)` follow, or None."""
    parts = table.values() if isinstance(table, Mapping) else [table]
    return next((part.index for part in parts if hasattr(part, "iloc")), None)


def select(table: Data, positions: Sequence[int], name: str = "X") -> Data:
    """Some of a table's columns, with their names and index, and not yet checked."""
    if hasattr(table, "iloc") and table.ndim == 2:
        return table.iloc[:, list(positions)]
    names, picked = column_names(table), raw_cells(table, name)[:, list(positions)]
    if isinstance(table, Mapping):
        columns = {(key := list(table)[at]): table[key] for at in positions}
        return NamedTable(columns, table.row_labels) if isinstance(table, NamedTable) else columns
    return (
        {names[at]: each for at, each in zip(positions, picked.T, strict=True)} if names else picked
    )


def as_matrix(table: Data, name: str = "X", *, squares: bool = False) -> Floats:
    """A new rows × columns array of finite floats. A flat list is one column.

    Pass `squares=True` where the values will be squared.
    """
    with hinting(column_names(table)):
        return _checked(raw_cells(table, name), table, name, squares)


def _checked(cells: Array, table: Data, name: str, squares: bool) -> Floats:
    names = column_names(table)
    matrix = as_floats(cells, name, names, table)
    check_finite(matrix, name, names, table)
    if hint := header_hint(names):
        warn(hint)
    if squares:
        check_squares(matrix, name, names, table)
    return matrix


@contextmanager
def hinting(names: Sequence[Any] | None) -> Iterator[None]:
    """Adds to a refusal any sign in the header that the file was misread."""
    try:
        yield
    except InputError as refusal:
        if (hint := header_hint(names)) and hint not in str(refusal):
            raise InputError(f"{refusal} {hint}") from None
        raise


def as_vector(values: Data, name: str, *, squares: bool = False) -> Floats:
    matrix = as_matrix(values, name, squares=squares)
    if matrix.shape[1] != 1:
        raise InputError(f"{name} must be one column of numbers; it has {matrix.shape[1]}.")
    return matrix[:, 0]


@dataclass(frozen=True)
class Columns:
    """The columns that a model was fitted on, to hold later tables against."""

    count: int
    names: tuple[Any, ...] | None = None
    # By position, the columns of two values, and those that 0 and 1 stand for.
    values: Mapping[int, tuple[Any, Any]] = field(default_factory=dict, hash=False)

    def matrix(self, table: Data, name: str = "X", *, squares: bool = False) -> Floats:
        table = self.lined_up(table, name)
        with hinting(column_names(table)):
            cells = raw_cells(table, name)
            if self.values and cells.dtype == object and cells.shape[1] == self.count:
                cells = self._numbered(cells, table, name)
            matrix = _checked(cells, table, name, squares)
        self.check_width(matrix, name)
        return matrix

    def lined_up(self, table: Data, name: str) -> Data:
        """A table that names its columns, with just ours and in our order."""
        given = column_names(table)
        if given is None or self.names is None or given == self.names:
            return table
        missing = [each for each in self.names if each not in given]
        if missing or any(given.count(each) != self.names.count(each) for each in self.names):
            raise InputError(
                f"{name} has the columns [{commas(map(repr, given), 12)}], but the data had "
                f"[{commas(map(repr, self.names), 12)}]. {_cure_for_missing(missing, given, name)}"
            )
        if len(set(self.names)) == len(self.names):
            return select(table, [given.index(each) for each in self.names], name)
        if tuple(each for each in given if each in self.names) != self.names:
            raise InputError(f"{name} repeats a column's name. Give the same columns, in order.")
        return select(table, [at for at, each in enumerate(given) if each in self.names], name)

    def check_width(self, cells: Array, name: str) -> None:
        if cells.shape[1] != self.count:
            raise InputError(
                f"{name} has {cells.shape[1]} column(s), but the data had {self.count}. "
                "Give the same columns, and write a single point as one row: [[1, 2]]."
            )

    def _numbered(self, cells: Array, table: Data, name: str) -> Array:
        cells = cells.copy()
        for at, pair in self.values.items():
            for row, cell in enumerate(cells[:, at]):
                if isinstance(cell, str) and cell not in pair:
                    raise InputError(
                        f"{name}, {where(self.names, at)}, holds {cell!r} at "
                        f"{which_row(row_labels(table), row)}, but the data had only "
                        f"{' and '.join(map(repr, dict.fromkeys(pair)))}. Use those values."
                    )
                if isinstance(cell, str):
                    cells[row, at] = pair.index(cell)
        return cells


def _cure_for_missing(missing: Sequence[Any], given: Sequence[Any], name: str) -> str:
    stems = {str(each).rpartition("_")[0] for each in missing}
    if missing and stems <= {str(each) for each in given} | _stems_of_dummies(given):
        return (
            "Give the same columns. If get_dummies made them, use "
            f"pd.get_dummies({name}).reindex(columns=fitted_table.columns, fill_value=0)."
        )
    return "Give the same columns."


def _stems_of_dummies(names: Sequence[Any]) -> set[str]:
    return {str(each).rpartition("_")[0] for each in names if "_" in str(each)}


def is_missing(value: Any) -> bool:
    # pandas' NA refuses to be compared, so it is known by its name.
    return value is None or type(value).__name__ == "NAType" or bool(value != value)


def raw_cells(table: Data, name: str) -> Array:
    """Rows × columns of whatever the table holds. Whatever has names is lined up by them."""
    if cure := container_cure(table, name):
        raise InputError(
            f"{name} must be a list, an array or a DataFrame, not a {type(table).__name__}. {cure}"
        )
    if _is_records(table):
        names = column_names(table) or ()
        table = [[row.get(column) for column in names] for row in table]
    if isinstance(table, Mapping):
        index = row_index(table)
        columns = [_aligned(values, index, f"{name}, column {k!r},") for k, values in table.items()]
        return _rectangular(columns, name, "column").T
    if np.ma.isMaskedArray(table):
        table = np.ma.filled(table.astype(float), np.nan)
    return _rectangular(table, name, "row")


def _is_records(table: Data) -> bool:
    """A list of dicts or Series, each of which is a row that names its values."""
    is_list = isinstance(table, list | tuple) and len(table) > 0
    return is_list and all(hasattr(row, "keys") and np.ndim(row) < 2 for row in table)


def _aligned(values: Data, index: Data, name: str) -> Data:
    if not hasattr(values, "iloc") or values.index.equals(index):
        return values
    if not (index.is_unique and len(values) == len(index) and set(values.index) == set(index)):
        raise InputError(
            f"{name} has another pandas index than the column before, so their rows may not "
            "match. Add .to_numpy() to each to pair them in order."
        )
    return values.loc[index]


def _rectangular(table: Data, name: str, line: str) -> Array:
    try:
        cells = np.asarray(table)
    except ValueError:
        lengths = [len(each) if hasattr(each, "__len__") else 1 for each in table]
        odd = next((i for i, length in enumerate(lengths) if length != lengths[0]), None)
        if odd is None:
            raise InputError(f"{name} holds lists in its cells. Give one number in each.") from None
        raise InputError(
            f"{name} is ragged: {line} 0 has {lengths[0]} value(s) and {line} {odd} has "
            f"{lengths[odd]}. Give every {line} the same number of single values."
        ) from None
    if cells.ndim not in (1, 2):
        raise InputError(
            f"{name} must be a table with one row per example, but it has {cells.ndim} "
            "dimensions. Give a list of rows."
        )
    if cells.size == 0:
        raise InputError(f"{name} is empty. Give at least one row and one column.")
    if cells.dtype.kind in "US":
        # One string makes numpy turn its numeric neighbors into strings too.
        cells = np.array(table, dtype=object)
    return cells.reshape(len(cells), -1)


def where(names: Sequence[Any] | None, column: int) -> str:
    return f"column {column if names is None else repr(names[column])}"


def as_floats(cells: Array, name: str, names: Sequence[Any] | None, table: Data = None) -> Floats:
    """A new array, with NaN for what is missing. Messages name rows as `table` does."""
    if cells.dtype.kind in "biuf":
        return np.array(cells, dtype=float)
    matrix = np.empty(cells.shape)
    for column, values in enumerate(cells.T):
        others = [
            (row, value)
            for row, value in enumerate(values)
            if not (is_real(value) or is_missing(value))
        ]
        if others:
            texts = {
                names[at] if names else at: each
                for at, each in enumerate(cells.T)
                if at == column or any(isinstance(cell, str) for cell in each)
            }
            row, value, cure = text_cure(others, texts, table)
            raise InputError(
                f"{name}, {where(names, column)}, is not numeric: "
                f"{which_row(row_labels(table), row)} holds {value!r}. "
                f"{cure}"
            )
        try:
            matrix[:, column] = [np.nan if is_missing(value) else value for value in values]
        except OverflowError:
            raise InputError(
                f"{name}, {where(names, column)}, holds a number beyond a float. Rescale it."
            ) from None
    return matrix


def is_real(value: Any) -> bool:
    return isinstance(value, Number | np.bool_) and not isinstance(value, complex | np.timedelta64)


def check_finite(
    matrix: Floats, name: str, names: Sequence[Any] | None, table: Data = None
) -> None:
    if np.isfinite(matrix).all():
        return
    gaps, (row, column) = np.isnan(matrix), np.argwhere(~np.isfinite(matrix))[0]
    its_row = which_row(row_labels(table), row)
    place = f"{its_row}, {where(names, column)}"
    if not gaps[row, column]:
        raise InputError(f"{name} holds infinity at {place}. Remove that row or correct the value.")
    if gaps[:, column].all() and len(matrix) > 1:
        raise InputError(f"{name}, {where(names, column)}, is empty (NaN). Select the others.")
    fault = f"a missing value (NaN) at {place}"
    if gaps[row].all() and len(gaps.T) > 1:
        fault = f"an empty row (NaN) at {its_row}"
    if not (complete := np.sum(~gaps.any(axis=1))):
        raise InputError(f"{name} has {fault}, and every row has a gap. Fill the gaps.")
    if isinstance(table, NamedTable):
        cure = ""
    elif names:
        # A bare .dropna() would also drop rows for gaps in columns that are not used.
        subset = [each for each, missing in zip(names, gaps.T, strict=True) if missing.any()]
        cure = f": {as_frame(table)}.dropna(subset={subset!r})"
    else:
        cure = f": pd.DataFrame({name}).dropna()"
    raise InputError(
        f"{name} has {fault}. Fill the gaps, or keep the {complete:,} of {len(matrix):,} rows that "
        f"have none{cure}."
    )


def check_squares(
    matrix: Floats, name: str, names: Sequence[Any] | None, table: Data = None
) -> None:
    largest = max(matrix.max(), -matrix.min())
    if largest > LARGEST_TO_SQUARE or 0 < largest < SMALLEST_TO_SQUARE:
        row, column = np.unravel_index(np.abs(matrix).argmax(), matrix.shape)
        problem = "large" if largest > 1 else "small"
        raise InputError(
            f"{name} is too {problem} to square: its biggest value is {matrix[row, column]:g}, "
            f"at {which_row(row_labels(table), row)}, {where(names, int(column))}. "
            "Rescale the data."
        )


def with_gaps(table: Data, name: str) -> Floats:
    """`as_matrix`, except that missing values are allowed, and come back as NaN."""
    names = column_names(table)
    with hinting(names):
        matrix = as_floats(raw_cells(table, name), name, names, table)
    filled = np.where(np.isnan(matrix), 0, matrix)
    check_finite(filled, name, names, table)
    check_squares(filled, name, names, table)
    return matrix
