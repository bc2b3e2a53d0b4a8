"""A fitted decision tree, stored as flat arrays so that no depth can overflow the stack."""

from dataclasses import dataclass, field

import numpy as np

from ._tables import Columns
from ._types import Array, Data, Floats, Indices

LEAF = -1


@dataclass(frozen=True, eq=False)
class Tree:
    """Each array has one entry per node, level by level from the root, left to right."""

    features: Indices  # the column that the node tests; -1 at a leaf
    thresholds: Floats  # a value at or below it goes left; NaN at a leaf
    left: Indices  # the left child, with the right child next to it; -1 at a leaf
    codes: Indices  # the node's majority label, as a position in `classes`
    depth: int
    classes: Array
    _columns: Columns = field(repr=False)

    @property
    def splits(self) -> tuple[tuple[int, float], ...]:
        """The (feature, threshold) of every node that is not a leaf."""
        inner = self.features != LEAF
        pairs = zip(self.features[inner].tolist(), self.thresholds[inner].tolist(), strict=True)
        return tuple(pairs)

    @property
    def n_leaves(self) -> int:
        return (len(self.features) + 1) // 2

    def predict(self, X: Data) -> Array:
        return self.classes[self._predict_codes(self._columns.matrix(X))]

    def _predict_codes(self, X: Floats) -> Indices:
        if self.depth == 1:
            goes_right = X[:, self.features[0]] > self.thresholds[0]
            return np.where(goes_right, self.codes[2], self.codes[1])
        # A leaf is its own left child here, and nothing exceeds its NaN, so rows stay in it.
        left = np.where(self.left == LEAF, np.arange(len(self.left)), self.left)
        cells, row_starts = X.ravel(), np.arange(len(X)) * X.shape[1]
        nodes = np.zeros(len(X), dtype=np.intp)
        for _ in range(self.depth):
            values = cells.take(row_starts + self.features.take(nodes))
            nodes = left.take(nodes) + (values > self.thresholds.take(nodes))
        return self.codes.take(nodes)
