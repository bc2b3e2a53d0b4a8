"""Three measures of how mixed a node's labels are. `counts` has a row per class."""

from collections.abc import Callable

import numpy as np

from ._types import Floats

Impurity = Callable[[Floats], Floats]


def gini(counts: Floats) -> Floats:
    """The chance that two labels drawn from the node, with replacement, differ."""
    shares = counts / np.sum(counts, axis=0)
    return 1 - np.sum(shares**2, axis=0)


def entropy(counts: Floats) -> Floats:
    """The bits needed, on average, to name the label of a row in the node."""
    shares = counts / np.sum(counts, axis=0)
    return np.sum(shares * np.log2(1 / np.maximum(shares, 1e-300)), axis=0)


def error(counts: Floats) -> Floats:
    """The share of the node that its majority label gets wrong."""
    return 1 - np.max(counts, axis=0) / np.sum(counts, axis=0)


def impurity_after(left: Floats, right: Floats, impurity: Impurity) -> Floats:
    """What a split leaves: the impurity of its two sides, weighted by their sizes."""
    n_left, n_right = np.sum(left, axis=0), np.sum(right, axis=0)
    return (n_left * impurity(left) + n_right * impurity(right)) / (n_left + n_right)


CRITERIA: dict[str, Impurity] = {"gini": gini, "entropy": entropy, "error": error}
