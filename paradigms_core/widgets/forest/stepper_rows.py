"""The few rows that ForestStepper works on: the worked example's, or a student's."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from paradigms_core._inputs.columns import numeric_part, without_labels
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.gaps import complete_rows
from paradigms_core._inputs.types import Data
from paradigms_core.datasets.worked import FOREST_LABELS, FOREST_ROWS
from paradigms_core.drawing.text import shortened
from paradigms_core.trees.twin import Learner
from paradigms_core.trees.wording import Wording, feature_names
from paradigms_core.widgets.kit.own_columns import as_written

MOST_ROWS, MOST_FEATURES, MOST_CLASSES = 12, 6, 8


@dataclass(frozen=True, eq=False)
class Rows(Learner):
    is_own: bool = False
    note: str = ""  # on the columns that were left out

    @classmethod
    def read(cls, X: Data, y: Data) -> Self:
        if X is None and y is None:
            return cls.of(FOREST_ROWS, FOREST_LABELS)
        if X is None or y is None:
            raise InputError("Give both X, a table, and y: its labels, or their column's name.")
        X, y = without_labels(X, y)
        X, note = numeric_part(X, two_valued=True)
        (X, y), _, skipped = complete_rows(X, y)
        if skipped:
            skipped += " The others are numbered from 1."
        table = Learner.of(X, y)
        n_rows, n_features = table.X.shape
        if not 2 <= n_rows <= MOST_ROWS:
            raise InputError(
                f"X has {n_rows:,} row(s), and this widget steps through 2 to {MOST_ROWS}. "
                "Open a larger table in ForestExplorer (“A forest, tree by tree”)."
            )
        if n_features > MOST_FEATURES or len(table.classes) > MOST_CLASSES:
            raise InputError(
                f"There are {n_features} features and {len(table.classes)} different labels, and "
                f"this widget has room for {MOST_FEATURES} and {MOST_CLASSES}. Keep fewer."
            )
        return cls(
            table.X,
            table.codes,
            table.classes,
            table.columns,
            is_own=True,
            note=f"{note} {skipped}".strip(),
        )

    @cached_property
    def words(self) -> Wording:
        return self._wording(18)

    @cached_property
    def brief(self) -> Wording:
        """For where many names stand side by side."""
        return self._wording(min(12, 32 // self.columns.count))

    def _wording(self, letters: int) -> Wording:
        names = feature_names(self.columns.names, self.columns.count)
        return Wording(self.X, shortened(names, letters), self.columns.values)

    @cached_property
    def labels(self) -> list[str]:
        """Each class's name."""
        return shortened(list(map(str, self.classes)), 9 if self.columns.count <= 4 else 6)

    def named(self, features: tuple[int, ...]) -> str:
        names = (self.words if len(features) <= 2 else self.brief).names
        return ", ".join(names[feature] for feature in features)

    def arguments(self) -> dict[str, Any]:
        if not self.is_own:
            return {}
        names = self.columns.names or ()
        has_names = len(set(names)) == self.columns.count
        columns = [
            as_written(column, self.columns.values.get(at)).tolist()
            for at, column in enumerate(self.X.T)
        ]
        rows = list(map(list, zip(*columns, strict=True)))
        X = dict(zip(names, columns, strict=True)) if has_names else rows
        return {"X": X, "y": self.classes[self.codes]}
