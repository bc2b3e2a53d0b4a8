"""The tree learner as AdaBoost sees it: from weights to a function that predicts ±1."""

from collections.abc import Callable

import numpy as np

from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Floats
from paradigms_core.trees.result import predict_codes
from paradigms_core.trees.twin import Learner as TreeLearner

from .algorithm import Learner, Stump


def weak_learner(points: Floats, signs: Floats, max_depth: int) -> Callable[[Floats], Learner]:
    """The twin of `best_stump`, which sorts the data once for all the rounds; or deeper trees."""
    codes, classes = (signs > 0).astype(np.intp), np.array([-1.0, 1.0])
    grower = TreeLearner(np.ascontiguousarray(points), codes, classes, Columns(points.shape[1]))

    def stump(weights: Floats) -> Learner:
        tree = grower.grow(weights, 1, "error")
        sides = [2 * code - 1 for code in tree.codes.tolist()]
        if tree.depth == 0:  # no column varies
            return Stump(0, points[0, 0], sides[0], sides[0])
        return Stump(int(tree.features[0]), float(tree.thresholds[0]), sides[1], sides[2])

    def deeper_tree(weights: Floats) -> Learner:
        # Splitting by error would often find no gain in a split that a later one builds on.
        tree = grower.grow(weights, max_depth, "gini")
        return lambda rows: 2.0 * predict_codes(tree, rows) - 1

    return stump if max_depth == 1 else deeper_tree
