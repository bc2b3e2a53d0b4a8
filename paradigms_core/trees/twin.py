"""The twin of `algorithm.grow`: it sorts a training set once, and grows many trees at a time.

It also takes weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np

from paradigms_core._inputs.columns import split_labels
from paradigms_core._inputs.errors import InputError, warn
from paradigms_core._inputs.features import read_features, warn_of_doubts
from paradigms_core._inputs.labels import as_labels, check_same_rows, encode
from paradigms_core._inputs.named import row_titles
from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Array, Data, Floats, Indices

from .algorithm import CRITERIA, Impurity, Node, midpoints
from .candidates import Candidates, every
from .result import LEAF, Tree
from .splits import TIE, Members, best_splits, class_counts, heaviest

MOST_ROWS_TIMES_CLASSES = 5_000_000
_GROUP_THEM = (
    "Trees here predict classes, not amounts: if y is a measurement, group it first, as with "
    "y > np.median(y)."
)


@dataclass(frozen=True, eq=False)
class Learner:
    X: Floats
    codes: Indices  # each row's label, as a position in `classes`
    classes: Array
    columns: Columns
    row_titles: tuple[str, ...] | None = field(default=None, kw_only=True)

    @classmethod
    def of(cls, X: Data, y: Data) -> Self:
        X, y = split_labels(X, y)
        (matrix, columns), labels = read_features(X), as_labels(y)
        check_same_rows(X=X, y=y)
        classes, codes = encode(labels)
        if len(codes) * len(classes) > MOST_ROWS_TIMES_CLASSES:
            raise InputError(
                f"y has {len(classes):,} different labels in {len(codes):,} rows, and labels × "
                f"rows can be at most {MOST_ROWS_TIMES_CLASSES:,}. Use fewer rows or labels. "
                f"{_GROUP_THEM}"
            )
        warn_of_doubts(X, y, matrix)
        if _look_like_measurements(classes, len(codes)):
            warn(
                f"y has {len(classes):,} different values in {len(codes):,} rows, and each is "
                f"taken as a class. {_GROUP_THEM}"
            )
        return cls(np.ascontiguousarray(matrix), codes, classes, columns, row_titles=row_titles(X))

    def flattened(self, root: Node) -> Tree:
        levels = [[root]]
        while below := [child for node in levels[-1] for child in node.children]:
            levels.append(below)
        nodes = [(node.label, node.feature, node.threshold) for node in chain(*levels)]
        codes, features, thresholds = zip(*nodes, strict=True)
        return self._tree(
            np.array(features), np.array(thresholds), np.array(codes), len(levels) - 1
        )

    def _tree(self, features: Indices, thresholds: Floats, codes: Indices, depth: int) -> Tree:
        inner = features != LEAF
        left = np.where(inner, 2 * inner.cumsum() - 1, LEAF)
        return Tree(features, thresholds, left, codes, depth, self.classes, self.columns)

    def grow(self, weights: Floats, max_depth: int | None, criterion: str = "error") -> Tree:
        is_stump = (max_depth, criterion, len(self.classes)) == (1, "error", 2)
        if is_stump and weights.all() and len(self._cuts[0]):
            return self._least_error_stump(weights)
        candidates = [every(self.columns.count)]
        return self.grow_many(weights[np.newaxis], max_depth, criterion, candidates)[0]

    def grow_many(
        self,
        weights: Floats,
        max_depth: int | None,
        criterion: str,
        candidates: Sequence[Candidates],
    ) -> list[Tree]:
        """A tree for each row of `weights`. All of them grow together, a level at a time."""
        nodes, rows = np.nonzero(weights)
        members = Members(nodes, rows, self.codes[rows], weights[nodes, rows])
        owners = np.arange(len(weights))  # the tree that each node of this level belongs to
        levels: list[tuple[Array, ...]] = []
        while len(owners):
            counts = class_counts(members.codes, members.nodes, members.weights, len(self.classes))
            mixed = np.count_nonzero(counts, axis=0) > 1
            features, thresholds = np.full(len(owners), LEAF), np.full(len(owners), np.nan)
            if len(levels) != max_depth and mixed.any():
                features[mixed], thresholds[mixed] = self._split(
                    members.within(mixed), owners[mixed], candidates, CRITERIA[criterion]
                )
            depths = np.full(len(owners), len(levels))
            levels.append((owners, depths, features, thresholds, heaviest(counts)))
            members = self._pass_down(members, features, thresholds)
            owners = np.repeat(owners[features != LEAF], 2)
        return self._assemble(levels)

    def _split(
        self,
        members: Members,
        owners: Indices,
        candidates: Sequence[Candidates],
        impurity: Impurity,
    ) -> tuple[Indices, Floats]:
        per_tree = enumerate(np.bincount(owners).tolist())
        drawn = np.vstack([candidates[tree].take(n) for tree, n in per_tree if n])
        features, thresholds = np.full(len(owners), LEAF), np.full(len(owners), np.nan)
        width = candidates[0].width
        for first in range(0, drawn.shape[1], width):
            waiting = features == LEAF
            if not waiting.any():
                break
            tried = np.sort(drawn[waiting, first : first + width], axis=1)
            features[waiting], thresholds[waiting] = best_splits(
                self.X, self._ranks, members.within(waiting), tried, impurity
            )
        return features, thresholds

    def _pass_down(self, members: Members, features: Indices, thresholds: Floats) -> Members:
        inner = features != LEAF
        moving = members.within(inner)
        values = self.X[moving.rows, features[inner][moving.nodes]]
        children = 2 * moving.nodes + (values > thresholds[inner][moving.nodes])
        return Members(children, moving.rows, moving.codes, moving.weights)

    def _assemble(self, levels: list[tuple[Array, ...]]) -> list[Tree]:
        owners, *columns = (np.concatenate(parts) for parts in zip(*levels, strict=True))
        grown = []
        for nodes in np.split(owners.argsort(kind="stable"), np.bincount(owners).cumsum()[:-1]):
            depths, features, thresholds, codes = (column[nodes] for column in columns)
            grown.append(self._tree(features, thresholds, codes, int(depths[-1])))
        return grown

    def _least_error_stump(self, weights: Floats) -> Tree:
        """With labels as ±1, a side's lead is its signed weight; error falls as leads grow."""
        places, features, thresholds = self._cuts
        running = (weights * self._signs).take(self._order).cumsum(axis=1)
        total, left = running[0, -1], running.take(places)
        leads = np.abs(left) + np.abs(total - left)
        tie = TIE * weights.sum()
        best = (leads >= leads.max() - 2 * tie).argmax()
        codes = (int(lead >= -tie) for lead in (left[best], total - left[best], total))
        below, above, root = codes
        return self.flattened(
            Node(root, features[best], thresholds[best], [Node(below), Node(above)])
        )

    @cached_property
    def _signs(self) -> Floats:
        return 2.0 * self.codes - 1

    @cached_property
    def _order(self) -> Indices:
        """For each feature, the rows from its least value to its greatest."""
        return np.ascontiguousarray(self.X.T).argsort(axis=1, kind="stable")

    @cached_property
    def _ranks(self) -> Indices:
        """Each value's position among the distinct values of its column."""
        return np.column_stack([np.unique(column, return_inverse=True)[1] for column in self.X.T])

    @cached_property
    def _cuts(self) -> tuple[Indices, Indices, Floats]:
        """Every possible split of the root: its flat place in `_order`, feature and threshold."""
        values = np.take_along_axis(self.X.T, self._order, axis=1)
        features, below = np.nonzero(values[:, :-1] < values[:, 1:])
        thresholds = midpoints(values[features, below], values[features, below + 1])
        return features * len(self.X) + below, features, thresholds


def _look_like_measurements(classes: Array, n_rows: int) -> bool:
    """Many labels that seldom repeat, or many that are not whole. Half stars are still classes."""
    has_fractions = any(isinstance(each, float) and each % 1 for each in classes.tolist())
    seldom_repeat = len(classes) > n_rows / 2
    if has_fractions:
        return len(classes) > (4 if seldom_repeat else 20)
    return seldom_repeat and len(classes) > 10
