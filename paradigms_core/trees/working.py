"""Why a fitted tree is as it is: the rows that reach each node, and the splits that it weighed."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from paradigms_core._inputs.types import Floats, Indices

from .algorithm import CRITERIA, impurity_after, midpoints
from .result import LEAF, Training, Tree, training_of
from .splits import TIE, class_counts


class Split(NamedTuple):
    feature: int
    threshold: float
    left: Floats  # the count of each class
    right: Floats
    after: float  # the impurity
    gain: float


class Turn(NamedTuple):
    """On the way to a node: the node whose question was asked, and the side that was taken."""

    node: int
    is_left: bool


@dataclass(frozen=True, eq=False)
class Working:
    """Nodes are numbered as in `Tree`. A row counts as often as it is in the bag, or by weight."""

    tree: Tree

    @property
    def training(self) -> Training:
        return training_of(self.tree)

    @cached_property
    def rows(self) -> list[Indices]:
        """For each node, the distinct rows that reach it."""
        reaching = [np.flatnonzero(self.training.weights)]
        for node in np.flatnonzero(self.tree.features != LEAF):
            rows = reaching[node]
            left = self.training.X[rows, self.tree.features[node]] <= self.tree.thresholds[node]
            reaching += [rows[left], rows[~left]]
        return reaching

    @cached_property
    def mixed(self) -> list[int]:
        """The nodes whose rows have more than one label."""
        return [node for node, rows in enumerate(self.rows) if np.ptp(self.training.codes[rows])]

    def path(self, node: int) -> list[Turn]:
        parents, turns = np.flatnonzero(self.tree.features != LEAF), []
        while node:
            turns.append(Turn(int(parents[(node - 1) // 2]), bool(node % 2)))
            node = turns[-1].node
        return turns[::-1]

    def counts(self, node: int) -> Floats:
        return self._counts(self.rows[node], np.zeros(len(self.rows[node]), dtype=np.intp))[:, 0]

    def impurity(self, counts: Floats) -> float:
        return float(CRITERIA[self.training.criterion](counts))

    def is_tied(self, node: int) -> bool:
        """Whether two classes share the lead there."""
        counts = self.counts(node)
        return bool(np.sum(counts >= counts.max() * (1 - TIE)) > 1)

    def candidates(self, node: int) -> list[int]:
        """The features first offered to one of the first `candidates.REMEMBERED` mixed nodes."""
        if not self.training.offered:
            return list(range(self.training.X.shape[1]))
        return sorted(set(np.vstack(self.training.offered)[self.mixed.index(node)].tolist()))

    def splits(self, node: int, feature: int) -> list[Split]:
        """Every way to split the node on this feature, from the lowest threshold up."""
        values, places = np.unique(self.training.X[self.rows[node], feature], return_inverse=True)
        counts = self._counts(self.rows[node], places)
        left, right = counts.cumsum(axis=1)[:, :-1], counts[:, ::-1].cumsum(axis=1)[:, -2::-1]
        after = impurity_after(left, right, CRITERIA[self.training.criterion])
        gains = self.impurity(self.counts(node)) - after
        thresholds = midpoints(values[:-1], values[1:])
        parts = zip(
            thresholds, left.T, right.T, after, np.where(gains > TIE, gains, 0), strict=True
        )
        return [Split(feature, *each) for each in parts]

    def _counts(self, rows: Indices, groups: Indices) -> Floats:
        codes, weights = self.training.codes[rows], self.training.weights[rows]
        return class_counts(codes, groups, weights, len(self.tree.classes))


def least(splits: list[Split]) -> list[Split]:
    """Those that tie for the least impurity, in the order given."""
    lowest = min((split.after for split in splits), default=0)
    return [split for split in splits if split.after <= lowest + TIE]
