"""A student's own table, of which PACExperiment learns one column and one label at a time."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from paradigms_core import pac
from paradigms_core._inputs.columns import numeric_part, position, without_labels
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.gaps import complete_rows
from paradigms_core._inputs.labels import as_labels, check_same_rows, encode, spelling_doubt
from paradigms_core._inputs.settings import one_of
from paradigms_core._inputs.tables import column_names, with_gaps
from paradigms_core._inputs.types import Array, Data, Floats
from paradigms_core.drawing.text import shortened
from paradigms_core.widgets.kit.controls import Control, Select

BINS = 120  # with more, a sweep at the smallest ε is too slow for a control
MOST_CLASSES = 30


@dataclass(frozen=True, eq=False)
class OwnTable:
    table: Floats  # with NaN in the gaps
    names: tuple[str, ...] | None
    labels: Array
    classes: tuple[Any, ...]
    column: int
    yes: Any

    @classmethod
    def of(cls, X: Data, y: Data, column: Any, yes: Any) -> tuple[Self, str]:
        """Also gives a notice about the columns that cannot be used."""
        X, y = without_labels(X, y)
        X, notice = numeric_part(X)
        table, names = with_gaps(X, "X"), column_names(X)
        (known,), rows, skipped = complete_rows(y)
        check_same_rows(X=X, y=y)
        table, labels = table[rows], as_labels(known)
        distinct = encode(labels)[0]
        notice = " ".join(filter(None, [notice, skipped, spelling_doubt(distinct)]))
        classes = distinct.tolist()
        if len(classes) > MOST_CLASSES:
            raise InputError(
                f"y has {len(classes):,} different values, too many to be classes. Turn it into a "
                "yes-or-no question, such as whether it is above its median."
            )
        if classes in ([0], [-1]):  # these mean "no", even where nothing is "yes"
            classes.append(1)
        at = 0 if column is None else position(column, names or range(len(table.T)), "column")
        yes = classes[-1] if yes is None else one_of(yes, "yes", classes)
        titles = tuple(map(str, names or ()))
        are_distinct = len(set(titles)) == len(table.T)
        return cls(table, titles if are_distinct else None, labels, (*classes,), at, yes), notice

    def problem(self) -> pac.Problem:
        x = self.table[:, self.column]
        if not (known := ~np.isnan(x)).any():
            raise InputError(f"{self._titles[self.column]} is empty. Choose another column.")
        says_yes = np.array([label == self.yes for label in self.labels.tolist()])
        return pac.intervals(x[known], says_yes[known], bins=BINS)

    @property
    def axis_label(self) -> str:
        """It says what was done to the column."""
        x = self.table[:, self.column]
        known, notes = x[~np.isnan(x)], [self._titles[self.column]]
        if (values := len(np.unique(known))) > BINS:
            notes.append(f"{values:,} values in bins")
        if len(known) < len(x):
            notes.append(f"{len(x) - len(known):,} missing")
        return ", ".join(notes)

    def controls(self, *, enabled: bool) -> list[Control]:
        columns = {title: at for at, title in enumerate(self._titles)}
        labels = dict(zip(shortened(list(map(str, self.classes)), 18), self.classes, strict=True))
        return [
            Select("column", "column", columns, self.column, enabled=enabled),
            Select("yes", "yes is", labels, self.yes, enabled=enabled),
        ]

    def choosing(self, name: str, value: Any) -> Self:
        return replace(self, **{name: value})

    def arguments(self) -> dict[str, Any]:
        cells = self.table.astype(object)
        cells[np.isnan(self.table)] = None
        X: Data = cells if len(cells.T) > 1 else cells[:, 0]
        column: Any = self.column or None
        if self.names:
            X, column = dict(zip(self.names, cells.T, strict=True)), self.names[self.column]
        return {"X": X, "y": self.labels, "column": column, "yes": self.yes}

    @property
    def _titles(self) -> list[str]:
        if self.names:
            return shortened(self.names, 22)
        return (
            [f"column {at}" for at in range(len(self.table.T))] if self.table[0, 1:].size else ["x"]
        )
