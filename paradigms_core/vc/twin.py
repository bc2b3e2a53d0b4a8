"""The twin of the textbook page that takes all labelings at once, and builds a box for each."""

from fractions import Fraction
from operator import mul

import numpy as np

from paradigms_core._inputs.types import Array, Floats

from .algorithm import Labeling, labelings
from .members import Classifier, in_whole_weights
from .points import Point, rounded
from .views import SCORE_OF_SIZE, View, views


def box_gap(heights: Floats, positive: Array) -> Floats:
    """How far the nearest negative lies outside the positives' smallest box.

    `heights` is sides × points: x, y, −x and −y for an upright box.
    `positive` is points × labelings, True or False.
    A box produces a labeling exactly when its gap is above 0.
    """
    heights = heights[:, :, np.newaxis]
    walls = np.where(positive, heights, -np.inf).max(axis=1, keepdims=True)  # the box
    outside = (heights - walls).max(axis=0)  # beyond any one wall is outside
    return np.where(positive, np.inf, outside).min(axis=0)  # the nearest negative


def best_views(points: list[Point], family: str) -> dict[Labeling, View]:
    """For each labeling that has one, the view in which its box has the widest gap."""
    candidates, every = views(points, family), labelings(len(points))
    positive = np.ascontiguousarray(np.array(every).T == 1)
    gaps = np.array([box_gap(view.scores, positive) for view in candidates])
    if family == "rectangles":
        # With room enough, the first view wins, which is upright.
        gaps = np.minimum(gaps, SCORE_OF_SIZE / 5)
    best = zip(every, gaps.argmax(axis=0), gaps.max(axis=0), strict=True)
    return {labeling: candidates[index] for labeling, index, gap in best if gap > 0}


def build(view: View, labeling: Labeling) -> Classifier:
    """The smallest box around the positives, with its walls moved out toward the negatives."""
    margin, is_line = view.size // 10, len(view.heights) == 1
    positives = [i for i, label in enumerate(labeling) if label == 1]
    if positives:
        walls = [max([side[i] for i in positives]) for side in view.heights]
        gaps = [
            max([side[i] - wall for side, wall in zip(view.heights, walls, strict=True)])
            for i, label in enumerate(labeling)
            if label == -1
        ]
        if gaps:
            margin = min(gaps) // 2 if is_line else min(min(gaps) // 2, margin)
        walls = [wall + margin for wall in walls]
    elif is_line:
        walls = [min(view.heights[0]) - margin]
    else:
        # A small box past the corner of the points.
        corner = [max(side) for side in view.heights[: len(view.heights) // 2]]
        walls = [end + 3 * margin // 2 for end in corner] + [-end - margin // 2 for end in corner]
    limits = [Fraction(wall, view.unit) for wall in walls]
    return Classifier(tuple(zip(view.weights, limits, strict=True)))


def in_short_numbers(box: Classifier, points: list[Point]) -> Classifier:
    """Each wall moves to a round number, by too little to pass a point."""
    walls = []
    for weights, limit in map(in_whole_weights, box.walls):
        nearest = min(abs(sum(map(mul, weights, point)) - limit) for point in points)
        walls.append((weights, rounded(limit, nearest / 3)))
    return Classifier(tuple(walls))
