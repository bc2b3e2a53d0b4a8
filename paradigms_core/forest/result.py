"""A fitted forest, and its votes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Array, Data, Floats, Indices
from paradigms_core._wording import count
from paradigms_core.trees.algorithm import majority
from paradigms_core.trees.result import Tree, predict_codes

from .algorithm import tally, vote


@dataclass(frozen=True, eq=False, repr=False)
class Forest:
    oob_error: float | None  # over the rows that have an out-of-bag vote; None if none has
    oob_count: int  # how many rows that is
    classes: Array
    trees: tuple[Tree, ...]
    bag_counts: Array  # how often each tree (row) drew each example (column)
    oob_votes: Indices  # positions in `classes`; -1 where there is no vote
    _columns: Columns

    def predict(self, X: Data) -> Array:
        """The label that most trees give. A tie goes to the last class."""
        return self.classes[vote(self._predictions(X))]

    def vote_shares(self, X: Data) -> Floats:
        """The share of the trees that vote for each class (column), for each row of X."""
        return tally(self._predictions(X), len(self.classes)).T / len(self.trees)

    def __repr__(self) -> str:
        n_trees, n_rows = self.bag_counts.shape
        story = "No row has an out-of-bag vote."
        if self.oob_error is not None:
            wrong = round(self.oob_error * self.oob_count)
            story = f"Out-of-bag error {self.oob_error:.1%}: {wrong:,} wrong of {self.oob_count:,}"
            story += "." if self.oob_count == n_rows else " with a vote."
        return (
            f"A forest of {count(n_trees, 'tree')} on {count(n_rows, 'row')}. "
            f"{story}\nlesson.explain(model) shows the bags and the votes."
        )

    def _predictions(self, X: Data) -> Indices:
        return predictions(self.trees, self._columns.matrix(X))


def share_wrong(votes: Indices, codes: Indices) -> float | None:
    """The share of wrong votes, leaving out the rows that have none."""
    voted = votes >= 0
    return float(np.mean(votes[voted] != codes[voted])) if voted.any() else None


def predictions(trees: Sequence[Tree], X: Floats) -> Indices:
    """Class codes, with a row per tree and a column per row of X."""
    X = np.ascontiguousarray(X)
    return np.array([predict_codes(tree, X) for tree in trees])


def running_votes(predictions: Indices, voters: Array | bool, n_classes: int) -> Indices:
    """Row b is the vote of trees 0 to b, or -1 where none of them is a voter."""
    ballots = np.array([voters & (predictions == code) for code in range(n_classes)])
    counts = ballots.cumsum(axis=1, dtype=np.int16)
    return np.where(counts.any(axis=0), majority(counts), -1)
