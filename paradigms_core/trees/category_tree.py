"""Checks a table of categories, and grows its ID3 tree."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from paradigms_core._inputs.columns import without_labels
from paradigms_core._inputs.csv_hints import two_spellings
from paradigms_core._inputs.errors import InputError, warn
from paradigms_core._inputs.labels import as_labels, check_same_rows, encode, spelling_doubt
from paradigms_core._inputs.named import row_labels, row_titles, which_row
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core._inputs.tables import Columns, column_names, is_missing, raw_cells, where
from paradigms_core._inputs.types import Array, Data, Indices
from paradigms_core._wording import count

from .algorithm import CRITERIA
from .categories import Node, grow, predict

_MOST_DEPTH = 200  # the tree is grown by recursion
_FEWEST_ROWS_TO_DOUBT = 5  # in fewer, a true feature may well differ in every row


@dataclass(frozen=True, eq=False)
class Growth:
    """What an ID3 tree was grown from, and its root."""

    X: Indices
    y: Indices
    categories: list[list[Any]]  # of each column, in the order of their numbers
    columns: Columns
    row_titles: tuple[str, ...] | None
    criterion: str
    root: Node

    def nodes(self) -> Iterator[tuple[list[tuple[int, int]], Node]]:
        """Level by level, each with the (feature, category) pairs that lead to it."""
        waiting: list[tuple[list[tuple[int, int]], Node]] = [([], self.root)]
        while waiting:
            path, node = waiting.pop(0)
            yield path, node
            for category, child in node.branches.items():
                waiting.append(([*path, (node.feature, category)], child))


@dataclass(frozen=True, eq=False, repr=False)
class CategoryTree:
    column: Any  # the one that the root splits on, by name or position; None if it is a leaf
    gains: dict[Any, float]  # at the root, for each column that varies
    classes: Array
    _growth: Growth

    @property
    def depth(self) -> int:
        return max(len(path) for path, _ in self._growth.nodes())

    @property
    def n_leaves(self) -> int:
        return sum(not node.branches for _, node in self._growth.nodes())

    def predict(self, X: Data) -> Array:
        """A category that has no branch gets the commonest label of the node where it stops."""
        growth = self._growth
        cells = _cells(growth.columns.lined_up(X, "X"))
        growth.columns.check_width(cells, "X")
        numbered = []
        for at, (known, column) in enumerate(zip(growth.categories, cells.T, strict=True)):
            numbers = {category: number for number, category in enumerate(known)}
            numbered.append([numbers.get(cell, -1) for cell in column])
            if strays := [cell for cell in column if cell not in numbers]:
                warn(
                    f"X, {where(growth.columns.names, at)}, holds {strays[0]!r}, which the data "
                    f"did not, so no branch takes it. {two_spellings([*known, *strays])}".strip()
                )
        return self.classes[[predict(growth.root, x) for x in np.transpose(numbered)]]

    def __repr__(self) -> str:
        story = f"An ID3 tree of depth {self.depth}, with {count(self.n_leaves, 'leaf', 'leaves')}."
        if self.gains:
            gain = self.gains[self.column]
            story += f" Its root splits on column {self.column!r}, with gain {gain:.4f}."
        return f"{story}\nlesson.explain(tree) works out its splits, and lists its rules."


def id3(
    X: Data, y: Data, *, criterion: str = "entropy", max_depth: int | None = None
) -> CategoryTree:
    """Splits every node with mixed labels on the column of largest gain, a branch per category.

    `y` is the labels, or the name of their column in X. Every value is a category, numbers too.
    Tied columns go to the first, and a tied leaf to the last class.
    """
    X, y = without_labels(X, y)
    cells, names = _cells(X), column_names(X)
    classes, codes = encode(as_labels(y))
    check_same_rows(X=X, y=y)
    criterion = one_of(criterion, "criterion", CRITERIA)
    depth = math.inf if max_depth is None else whole_number(max_depth, "max_depth", least=0)
    if min(depth, *cells.shape) > _MOST_DEPTH:
        raise InputError(f"X has {cells.shape[1]:,} columns. Give max_depth={_MOST_DEPTH} or less.")
    encoded = [encode(as_labels(column, "X")) for column in cells.T]
    categories = [values.tolist() for values, _ in encoded]
    for doubt in filter(None, [spelling_doubt(classes), *_doubts(categories, names, len(codes))]):
        warn(doubt)

    numbered = np.transpose([numbers for _, numbers in encoded])
    root = grow(numbered, codes, np.arange(len(codes)), CRITERIA[criterion], depth)
    columns, keys = Columns(cells.shape[1], names), names or range(cells.shape[1])
    growth = Growth(numbered, codes, categories, columns, row_titles(X), criterion, root)
    gains = {keys[feature]: gain for feature, gain in root.gains.items()}
    return CategoryTree(keys[root.feature] if gains else None, gains, classes, growth)


def growth_of(tree: CategoryTree) -> Growth:
    return tree._growth


def _cells(X: Data) -> Array:
    cells = raw_cells(X, "X").astype(object)
    for (row, at), cell in np.ndenumerate(cells):
        if np.ndim(cell) == 0 and is_missing(cell):
            raise InputError(
                f"X has a missing value at {which_row(row_labels(X), row)}, "
                f"{where(column_names(X), at)}. Fill it in, or remove that row."
            )
    return cells


def _doubts(categories: list[list[Any]], names: Any, n_rows: int) -> Iterator[str]:
    for at, values in enumerate(categories):
        if doubt := two_spellings(values):
            yield f"In {where(names, at)}, {doubt}"
        if n_rows >= _FEWEST_ROWS_TO_DOUBT and len(values) > 0.9 * n_rows:
            yield (
                f"X's {where(names, at)} has {len(values):,} values in {n_rows:,} rows, so a split "
                "on it looks perfect and predicts nothing. If it is an id, leave it out. For "
                "measurements, use trees.fit."
            )
