"""A fitted decision tree, stored as flat arrays so that no depth can overflow the stack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Array, Data, Floats, Indices

LEAF = -1


class Training(NamedTuple):
    """What a tree was grown from, kept so that it can be explained."""

    X: Floats
    codes: Indices
    weights: Array
    criterion: str
    max_depth: int | None
    offered: Sequence[Indices]  # as in `Candidates`; empty if all the features were
    row_titles: tuple[str, ...] | None


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    """Each array has one entry per node, level by level from the root, left to right."""

    features: Indices  # the column that the node tests; -1 at a leaf
    thresholds: Floats  # a value at or below it goes left; NaN at a leaf
    left: Indices  # the left child, with the right child next to it; -1 at a leaf
    codes: Indices  # the node's majority label, as a position in `classes`
    depth: int
    classes: Array
    _columns: Columns
    _training: Training | None = None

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
        return self.classes[predict_codes(self, self._columns.matrix(X))]

    def __repr__(self) -> str:
        leaves = "1 leaf" if self.n_leaves == 1 else f"{self.n_leaves:,} leaves"
        story = f"A decision tree of depth {self.depth}, with {leaves}."
        if self.depth:
            names, first = self._columns.names, self.features[0]
            story += f" Its root splits on {repr(names[first]) if names else f'column {first}'}."
        return f"{story}\nlesson.explain(tree) works out its splits, and lists its rules."


def trained_on(tree: Tree, training: Training) -> Tree:
    return replace(tree, _training=training)


def training_of(tree: Tree) -> Training:
    if tree._training is None:
        raise InputError("This tree has no record of its rows. Grow one with trees.fit(X, y).")
    return tree._training


def columns_of(tree: Tree) -> Columns:
    return tree._columns


def predict_codes(tree: Tree, X: Floats) -> Indices:
    """The twin of `algorithm.predict`, for all the rows at once."""
    if tree.depth == 1:
        goes_right = X[:, tree.features[0]] > tree.thresholds[0]
        return np.where(goes_right, tree.codes[2], tree.codes[1])
    # A leaf is its own left child here, and nothing exceeds its NaN, so rows stay in it.
    left = np.where(tree.left == LEAF, np.arange(len(tree.left)), tree.left)
    cells, row_starts = X.ravel(), np.arange(len(X)) * X.shape[1]
    nodes = np.zeros(len(X), dtype=np.intp)
    for _ in range(tree.depth):
        values = cells.take(row_starts + tree.features.take(nodes))
        nodes = left.take(nodes) + (values > tree.thresholds.take(nodes))
    return tree.codes.take(nodes)
