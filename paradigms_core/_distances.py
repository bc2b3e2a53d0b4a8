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
