"""The exercise: write the two steps."""

import numpy as np

from paradigms_core import kmeans
from paradigms_core._inputs.types import Floats, Indices
from paradigms_core.practice.exercises import Task


def assign(X: Floats, centers: Floats) -> Indices:
    labels = []
    for x in X:
        squared_distances = ((centers - x) ** 2).sum(axis=1)
        labels.append(squared_distances.argmin())  # the first of the smallest
    return np.array(labels)


def update(X: Floats, labels: Indices, k: int) -> Floats:
    return np.array([X[labels == j].mean(axis=0) for j in range(k)])


def _assign_case(rng: np.random.Generator, size: int) -> tuple[Floats, Floats]:
    columns = 2 if size < 5 else 3
    centers = rng.integers(0, 6, (2 + size // 3, columns)).astype(float)
    X = rng.integers(0, 6, (2 * size - 1, columns)).astype(float)
    if size > 2:
        X[0] = centers[:2].mean(axis=0)  # a tie
    # Far apart and close together, so that no fixed number can stand for "very large".
    unit = rng.choice([1, 2.0**-10, 2.0**6, 2.0**20]) if size > 3 else 1
    return unit * X, unit * centers


def _update_case(rng: np.random.Generator, size: int) -> tuple[Floats, Indices, int]:
    k = 1 + size // 2
    labels = rng.permutation(np.append(np.arange(k), rng.integers(0, k, size)))
    return rng.integers(0, 8, (len(labels), 2 if size < 5 else 3)).astype(float), labels, k


TASKS = (
    Task(
        solution=assign,
        reference=kmeans.assign,
        case=_assign_case,
        returns="one cluster index per point",
        mistakes={
            "It picks the farthest center.": lambda X, centers: kmeans.squared_distances(
                X, centers
            ).argmax(axis=1),
            "It numbers the clusters from 1, not from 0.": lambda X, centers: (
                kmeans.assign(X, centers) + 1
            ),
            "It gives a tie to the highest index.": lambda X, centers: (
                len(centers) - 1 - kmeans.assign(X, centers[::-1])
            ),
            "It adds absolute differences. Square them.": lambda X, centers: (
                np.abs(X[:, np.newaxis] - centers).sum(axis=2).argmin(axis=1)
            ),
        },
    ),
    Task(
        solution=update,
        reference=kmeans.update,
        case=_update_case,
        returns="one row per center",
        mistakes={
            "It adds each cluster's points, but does not divide.": lambda X, labels, k: np.array(
                [X[labels == j].sum(axis=0) for j in range(k)]
            ),
            "It takes the median, not the mean.": lambda X, labels, k: np.array(
                [np.median(X[labels == j], axis=0) for j in range(k)]
            ),
            "It averages all the coordinates together. Use axis=0.": lambda X, labels, k: np.array(
                [np.full(X.shape[1], X[labels == j].mean()) for j in range(k)]
            ),
        },
    ),
)
