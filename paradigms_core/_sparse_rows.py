"""A table that is mostly gaps, stored as its filled cells alone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ._types import Floats, Indices


@dataclass(frozen=True, eq=False)
class SparseRows:
    """Row i has the cells from `starts[i]` up to `starts[i + 1]`, in the order of their columns."""

    starts: Indices
    columns: Indices
    values: Floats
    width: int

    @classmethod
    def of(
        cls, rows: Indices, columns: Indices, values: Floats, shape: tuple[int, int]
    ) -> "SparseRows":
        order = np.lexsort((columns, rows))
        starts = np.searchsorted(rows[order], np.arange(shape[0] + 1))
        return cls(starts, columns[order], values[order], shape[1])

    def __len__(self) -> int:
        return len(self.starts) - 1

    def row(self, index: int) -> tuple[Indices, Floats]:
        cells = slice(self.starts[index], self.starts[index + 1])
        return self.columns[cells], self.values[cells]

    def cosines(self, rows: Indices, values: Floats) -> Floats:
        """Between each column and a new one that holds `values` in these rows and 0 elsewhere."""
        sizes = self.starts[rows + 1] - self.starts[rows]
        cells = np.arange(sizes.sum()) + np.repeat(self.starts[rows + 1] - sizes.cumsum(), sizes)
        unit = np.repeat(values / (np.linalg.norm(values) or 1), sizes)
        products = unit * self._in_unit_columns[cells]
        return np.bincount(self.columns[cells], products, self.width).astype(float, copy=False)

    @cached_property
    def _in_unit_columns(self) -> Floats:
        lengths = np.sqrt(np.bincount(self.columns, self.values**2))
        return self.values / np.where(lengths > 0, lengths, 1)[self.columns]
