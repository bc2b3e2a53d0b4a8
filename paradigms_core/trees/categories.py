"""ID3: a tree with a branch for each category. X holds categories numbered from 0, as y does."""

import math
from dataclasses import dataclass

import numpy as np

from paradigms_core._inputs.types import Indices

from .algorithm import Impurity, entropy, information_gain, majority


@dataclass(frozen=True, eq=False)
class Node:
    rows: Indices  # those that reach it
    label: int  # the commonest one here
    gains: dict[int, float]  # of each feature that varies here; a leaf has none
    feature: int  # -1 at a leaf
    branches: dict[int, "Node"]  # by category


def branch_counts(column: Indices, y: Indices) -> Indices:
    """A row for each category in the column, with the count of each label."""
    n_labels = y.max() + 1
    categories = np.unique(column)
    return np.array([np.bincount(y[column == each], minlength=n_labels) for each in categories])


def grow(
    X: Indices, y: Indices, rows: Indices, impurity: Impurity = entropy, max_depth: float = math.inf
) -> Node:
    """Splits on the feature of largest gain, and does the same in each branch."""
    label = int(majority(np.bincount(y[rows])))
    varying = [feature for feature, column in enumerate(X[rows].T) if np.ptp(column)]
    if (y[rows] == label).all() or not varying or max_depth == 0:
        return Node(rows, label, {}, -1, {})
    gains = {
        feature: information_gain(branch_counts(X[rows, feature], y[rows]), impurity)
        for feature in varying
    }
    best = max(gains, key=lambda feature: round(gains[feature], 12))  # ties: the first
    column = X[rows, best]
    branches = {
        int(category): grow(X, y, rows[column == category], impurity, max_depth - 1)
        for category in np.unique(column)
    }
    return Node(rows, label, gains, best, branches)


def predict(node: Node, x: Indices) -> int:
    """Walks one example down, until a leaf or a category that has no branch."""
    while x[node.feature] in node.branches:
        node = node.branches[x[node.feature]]
    return node.label
