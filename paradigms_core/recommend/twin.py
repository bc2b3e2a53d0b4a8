"""A table that is mostly gaps, stored as its filled cells alone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from paradigms_core._inputs.types import Floats, Indices

from .algorithm import cosine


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
        products = np.repeat(values, sizes) * self.values[cells]
        dot_products = np.bincount(self.columns[cells], products, self.width).astype(float)
        return cosine(dot_products, np.linalg.norm(values), self._column_lengths)

    @cached_property
    def _column_lengths(self) -> Floats:
        return np.sqrt(np.bincount(self.columns, self.values**2, self.width))
