"""A table with names for its columns and rows, where there is no pandas."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any

from .types import Data


class _Column(list[Any]):
    """A column keeps its table's row labels, for messages about the labels alone."""

    row_labels: tuple[Any, ...]


class NamedTable(dict[Any, _Column]):
    """A dict of columns, with None in the gaps. Rows without labels are numbered from 1."""

    def __init__(
        self, columns: Mapping[Any, Iterable[Any]], row_labels: Iterable[Any] | None = None
    ) -> None:
        super().__init__({name: _Column(cells) for name, cells in columns.items()})
        n_rows = max(map(len, self.values()), default=0)
        self.row_labels = tuple(range(1, n_rows + 1) if row_labels is None else row_labels)
        for column in self.values():
            column.row_labels = self.row_labels


def is_from_page(table: Data) -> bool:
    """Whether it was typed or opened in a page, where advice must need no code."""
    return isinstance(table, NamedTable)


def row_labels(table: Data) -> Sequence[Any] | None:
    """What the table calls its rows, or None if they have only their positions."""
    if isinstance(table, NamedTable | _Column):
        return table.row_labels
    parts = table.values() if isinstance(table, Mapping) else [table]
    return next((part.index for part in parts if hasattr(part, "iloc")), None)


def which_row(labels: Sequence[Any] | None, position: Any) -> str:
    """Such as "row 7" or "row 'Ana'", for a message."""
    if labels is None or position >= len(labels):
        return f"row {position}"
    label = labels[position]
    return f"row {str(label)!r}" if isinstance(label, str) else f"row {label}"


def row_titles(table: Data) -> tuple[str, ...] | None:
    """What a worked solution calls the rows, or None where it should count them from 1."""
    labels = row_labels(table)
    if labels is None or (hasattr(labels, "dtype") and isinstance(labels[0], Integral)):
        return None
    return tuple(map(str, labels))


def row_title(titles: Sequence[str] | None, position: Any) -> str:
    return titles[position] if titles else f"{position + 1:,}"
