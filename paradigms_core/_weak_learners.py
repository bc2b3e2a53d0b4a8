"""The tree learner as AdaBoost sees it: from weights to a function that predicts ±1."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from . import _tree_learner
from ._types import Floats

Learner = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Stump:
    feature: int
    threshold: float
    below: int  # the prediction at or below the threshold
    above: int

    def __call__(self, points: Floats) -> Floats:
        is_above = points[:, self.feature] > self.threshold
        return np.where(is_above, float(self.above), float(self.below))


def weak_learner(points: Floats, signs: Floats, max_depth: int) -> Callable[[Floats], Learner]:
    """Sorts the data once, for all the rounds."""
    grower = _tree_learner.Learner.of(points, signs)

    def stump(weights: Floats) -> Learner:
        tree = grower.grow(weights, 1, "error")
        sides = [2 * code - 1 for code in tree.codes.tolist()]
        if tree.depth == 0:  # no column varies
            return Stump(0, points[0, 0], sides[0], sides[0])
        return Stump(int(tree.features[0]), float(tree.thresholds[0]), sides[1], sides[2])

    def deeper_tree(weights: Floats) -> Learner:
        # Splitting by error would often find no gain in a split that a later one builds on.
        tree = grower.grow(weights, max_depth, "gini")
        return lambda rows: 2.0 * tree._predict_codes(rows) - 1

    return stump if max_depth == 1 else deeper_tree
