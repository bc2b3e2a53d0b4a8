"""The array arithmetic under k-means, arranged for speed."""

import numpy as np

from ._types import Floats, Indices


def squared_distances(X: Floats, centers: Floats) -> Floats:
    """The squared distance from every point (row) to every center (column)."""
    # Differences, not |x|² − 2x·c + |c|², which loses ties and all precision far from the origin.
    X, centers = np.asarray(X, dtype=float), np.asarray(centers, dtype=float)
    total = np.zeros((len(centers), len(X)))
    gaps = np.empty_like(total)
    for column, center_column in zip(X.T, centers.T, strict=True):
        np.subtract(column, center_column[:, np.newaxis], out=gaps)
        gaps *= gaps
        total += gaps
    return total.T


def squared_lengths(vectors: Floats) -> Floats:
    return np.einsum("ij,ij->i", vectors, vectors)


def sum_by_cluster(X: Floats, labels: Indices, k: int) -> Floats:
    sums = [np.bincount(labels, column, k) for column in np.asarray(X).T]
    return np.array(sums, dtype=float).T


class ThriftyAssigner:
    """Gives `kmeans.assign`'s labels through a run, but measures only points that could change.

    A point whose nearest center leads the next by some distance keeps that center until the
    centers have drifted that far in all.
    """

    FEWEST_POINTS = 4000  # below this, the bookkeeping costs more than it saves
    _BLOCK = 8192  # rows at a time, to stay in the processor's cache

    def __init__(self, points: int, centers: Floats) -> None:
        self._centers = centers
        self._drift = 0.0
        self._labels = np.zeros(points, dtype=np.intp)
        self._safe_until = np.zeros(points)

    def __call__(self, X: Floats, centers: Floats) -> Indices:
        moves = np.sqrt(squared_lengths(centers - self._centers))
        self._centers, self._drift = centers, self._drift + np.sort(moves)[-2:].sum()
        unsure = np.flatnonzero(self._safe_until <= self._drift)
        for start in range(0, len(unsure), self._BLOCK):
            rows = unsure[start : start + self._BLOCK]
            distances = squared_distances(X.T.take(rows, axis=1).T, centers).T
            labels = np.zeros(len(rows), dtype=np.intp)
            nearest, second = distances[0], np.full(len(rows), np.inf)
            for cluster, distance in enumerate(distances[1:], start=1):
                labels = np.maximum(labels, cluster * (distance < nearest))
                second = np.minimum(second, np.maximum(nearest, distance))
                nearest = np.minimum(nearest, distance)
            self._labels[rows] = labels
            # A hair short, so that rounding can only cause a needless look.
            self._safe_until[rows] = (self._drift + np.sqrt(second)) * (1 - 1e-9) - np.sqrt(nearest)
        return self._labels.copy()
