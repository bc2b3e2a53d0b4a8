"""A decision tree. X has a row per example, and y holds labels numbered from 0.

`counts` says how many examples of a node have each label: a row per label.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from paradigms_core._inputs.types import Array, Floats, Indices

Impurity = Callable[[Array], Floats]
Groups = Iterable[Iterable[int]]  # of the features that a node may split on


def gini(counts: Array) -> Floats:
    """The chance that two labels drawn from the node, with replacement, differ."""
    shares = counts / np.sum(counts, axis=0)
    return 1 - np.sum(shares**2, axis=0)


def entropy(counts: Array) -> Floats:
    """The bits needed, on average, to name the label of a row in the node."""
    shares = counts / np.sum(counts, axis=0)
    logs = np.log2(np.where(shares > 0, shares, 1))  # 0 log 0 counts as 0
    return 0 - np.sum(shares * logs, axis=0)


def error(counts: Array) -> Floats:
    """The share of the node that its majority label gets wrong."""
    return 1 - np.max(counts, axis=0) / np.sum(counts, axis=0)


def impurity_after(left: Array, right: Array, impurity: Impurity) -> Floats:
    """What a split leaves: the impurity of its two sides, weighted by their sizes."""
    n_left, n_right = np.sum(left, axis=0), np.sum(right, axis=0)
    return (n_left * impurity(left) + n_right * impurity(right)) / (n_left + n_right)


def information_gain(branches: Array, impurity: Impurity = entropy) -> float:
    """The impurity that a split removes. `branches` has each branch's counts."""
    whole = np.sum(branches, axis=0)
    after = sum(each.sum() * impurity(each) for each in branches if each.any())
    return float(impurity(whole) - after / whole.sum())


CRITERIA: dict[str, Impurity] = {"gini": gini, "entropy": entropy, "error": error}


@dataclass
class Node:
    label: int  # the commonest one here
    feature: int = -1
    threshold: float = math.nan
    children: list["Node"] = field(default_factory=list)  # left and right; a leaf has none


def majority(counts: Array) -> Indices:
    """The commonest label. A tie goes to the highest."""
    return len(counts) - 1 - np.argmax(counts[::-1], axis=0)


def splits(
    X: Floats, y: Indices, features: Iterable[int], impurity: Impurity
) -> Iterator[tuple[float, int, float]]:
    """Each way to split, as (impurity after it, feature, threshold)."""
    for feature in features:
        values = np.unique(X[:, feature])
        for threshold in midpoints(values[:-1], values[1:]):
            left = X[:, feature] <= threshold
            sides = np.bincount(y[left]), np.bincount(y[~left])
            after = impurity_after(*sides, impurity)
            yield round(float(after), 12), feature, threshold  # rounded, to see ties


def best_split(
    X: Floats, y: Indices, groups: Groups, impurity: Impurity
) -> tuple[float, int, float] | None:
    """Tries one group of features, and the next only if none of those varies."""
    for features in groups:
        if options := list(splits(X, y, features, impurity)):
            return min(options)  # ties: the lowest feature, then threshold
    return None


def leaf(y: Indices) -> Node:
    return Node(int(majority(np.bincount(y))))


def grow(
    X: Floats,
    y: Indices,
    candidates: Callable[[], Groups],
    impurity: Impurity = gini,
    max_depth: float = math.inf,
) -> Node:
    """Starts from one leaf, and splits each leaf whose labels are mixed."""
    root = leaf(y)
    waiting = [(root, np.arange(len(y)), 0)]  # a leaf, its rows, and its depth
    while waiting:
        node, rows, depth = waiting.pop(0)  # the oldest, so level by level
        if (y[rows] == node.label).all() or depth == max_depth:
            continue
        if split := best_split(X[rows], y[rows], candidates(), impurity):
            _, node.feature, node.threshold = split
            is_left = X[rows, node.feature] <= node.threshold
            for side in rows[is_left], rows[~is_left]:
                node.children.append(leaf(y[side]))
                waiting.append((node.children[-1], side, depth + 1))
    return root


def predict(node: Node, x: Floats) -> int:
    """Walks one example down to a leaf."""
    if not node.children:
        return node.label
    left, right = node.children
    return predict(left if x[node.feature] <= node.threshold else right, x)


def midpoints(low: Floats, high: Floats) -> Floats:
    """Halfway between neighboring values, or the lower if no float lies between."""
    middle = low / 2 + high / 2
    return np.where((low <= middle) & (middle < high), middle, low)
