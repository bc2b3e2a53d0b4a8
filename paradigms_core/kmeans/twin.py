"""The twin of the textbook page's `assign`, for big tables."""

import numpy as np

from paradigms_core._inputs.types import Floats, Indices

from .algorithm import first_smallest, squared_distances

FEWEST_POINTS = 20_000  # below this, the page's own step is quick enough
_BLOCK = 8192  # rows at a time, to stay in the processor's cache


class QuickAssign:
    """Gives `assign`'s labels through one run, but measures only the points that could change.

    A point whose nearest center leads the next by some distance keeps that center until the
    centers have drifted that far in all.
    """

    def __init__(self, points: int, start: Floats) -> None:
        self._centers, self._drift = start, 0.0
        self._labels = np.zeros(points, dtype=np.intp)
        self._safe_until = np.zeros(points)

    def __call__(self, X: Floats, centers: Floats) -> Indices:
        # At worst a point's own center moves straight away, and another straight toward it.
        self._drift += np.sort(np.linalg.norm(centers - self._centers, axis=1))[-2:].sum()
        self._centers = centers
        unsure = np.flatnonzero(self._safe_until <= self._drift)
        for start in range(0, len(unsure), _BLOCK):
            rows = unsure[start : start + _BLOCK]
            distances = squared_distances(X.T.take(rows, axis=1).T, centers)
            self._labels[rows] = labels = first_smallest(distances)
            nearest = np.sqrt(distances.min(axis=1))
            distances[np.arange(len(rows)), labels] = np.inf
            second = np.sqrt(distances.min(axis=1))
            # A hair short, so that rounding can only cause a needless look.
            self._safe_until[rows] = (self._drift + second) * (1 - 1e-9) - nearest
        return self._labels.copy()
