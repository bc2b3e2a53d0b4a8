"""k-means clustering by Lloyd's algorithm, with every half-step recorded."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Literal

import numpy as np

from . import _replacements
from ._distances import ThriftyAssigner, squared_distances, squared_lengths, sum_by_cluster
from ._errors import ReplacementError
from ._kmeans_start import starting_centers
from ._settings import whole_number
from ._tables import Columns, as_matrix, column_names
from ._types import Data, Floats, Indices

__all__ = ["Clustering", "Step", "assign", "fit", "objective", "squared_distances", "update"]

_Assign = Callable[[Floats, Floats], Indices]
_Update = Callable[[Floats, Indices, int], Floats]
_Rescues = tuple[tuple[int, int], ...]


def assign(X: Floats, centers: Floats) -> Indices:
    """Step 1: label each point by its nearest center. Ties go to the lowest index."""
    distances = squared_distances(X, centers)  # a row per point, a column per center
    return distances.argmin(axis=1)


def update(X: Floats, labels: Indices, k: int) -> Floats:
    """Step 2: move each of the k centers to the mean of its points."""
    sums = sum_by_cluster(X, labels, k)  # a row per cluster
    sizes = np.bincount(labels, minlength=k)
    return sums / sizes[:, np.newaxis]


def objective(X: Floats, labels: Indices, centers: Floats) -> float:
    """The sum of squared distances from each point to the center of its cluster."""
    return float(squared_lengths(X - np.take(centers, labels, axis=0)).sum())


@dataclass(frozen=True, eq=False)
class Step:
    """One half of an iteration. Labels are worked out on request, so history stays small."""

    kind: Literal["assign", "update"]
    iteration: int
    centers: Floats
    rescued: _Rescues  # (empty cluster, the row that it took over) pairs
    _X: Floats = field(repr=False)
    _assignment: Callable[[], Indices] = field(repr=False)

    @property
    def labels(self) -> Indices:
        return _relabel(self._assignment(), self.rescued)

    @cached_property
    def objective(self) -> float:
        return objective(self._X, self.labels, self.centers)


@dataclass(frozen=True, eq=False)
class Clustering:
    centers: Floats
    labels: Indices
    inertia: float  # the final objective
    converged: bool  # False if max_iter ran out first
    steps: tuple[Step, ...] = field(repr=False)
    _columns: Columns = field(repr=False)
    _assign: _Assign = field(repr=False)

    def predict(self, X: Data) -> Indices:
        return self._assign(self._columns.matrix(X, squares=True), self.centers)


def fit(
    X: Data,
    k: int,
    *,
    init: Data = "k-means++",
    max_iter: int = 300,
    seed: int = 0,
    assign: _Assign = assign,
    update: _Update = update,
) -> Clustering:
    """Alternates `assign` and `update` until no point changes cluster.

    `init` is "k-means++", "random" (k different data points) or k rows of starting centers.
    """
    points = np.asfortranarray(as_matrix(X, squares=True))  # columns in one piece: faster sums
    columns = Columns(points.shape[1], column_names(X))
    k, max_iter = whole_number(k, "k"), whole_number(max_iter, "max_iter")
    centers = starting_centers(points, k, init, seed, columns)
    assign, update = _checked(assign, update)
    assign_next = _quickest(assign, points, centers)

    steps: list[Step] = []
    previous = None
    for iteration in range(1, max_iter + 2):
        labels = assign_next(points, centers)
        assignment = partial(assign, points, centers)
        steps.append(Step("assign", iteration, centers, (), points, assignment))
        converged = previous is not None and np.array_equal(labels, previous)
        if converged or iteration > max_iter:
            break
        rescued = _rescue_empty_clusters(points, labels, centers)
        previous = _relabel(labels, rescued)
        centers = update(points, previous, k)
        steps.append(Step("update", iteration, centers, rescued, points, assignment))

    inertia = objective(points, labels, centers)
    return Clustering(centers, labels, inertia, converged, tuple(steps), columns, assign)


def _rescue_empty_clusters(X: Floats, labels: Indices, centers: Floats) -> _Rescues:
    """Gives each empty cluster a different point: the one farthest from its own center."""
    sizes = np.bincount(labels, minlength=len(centers))
    if sizes.all():
        return ()
    distances = squared_lengths(X - centers[labels])
    rescued = []
    for cluster in np.flatnonzero(sizes == 0):
        row = np.where(sizes[labels] > 1, distances, -2).argmax()  # never empty another cluster
        rescued.append((int(cluster), int(row)))
        sizes[labels[row]] -= 1
        distances[(X[row] == X).all(axis=1)] = -1  # nor put two centers in one place
        distances[row] = -2
    return tuple(rescued)


def _relabel(labels: Indices, rescued: _Rescues) -> Indices:
    labels = labels.copy() if rescued else labels
    for cluster, row in rescued:
        labels[row] = cluster
    return labels


def _quickest(given: _Assign, X: Floats, centers: Floats) -> _Assign:
    is_worth_it = given is assign and len(X) >= ThriftyAssigner.FEWEST_POINTS
    return ThriftyAssigner(len(X), centers) if is_worth_it else given


def _checked(their_assign: _Assign, their_update: _Update) -> tuple[_Assign, _Update]:
    """Wraps replacements, so that a student's slip gets a message and not a numpy error."""

    def checked_assign(X: Floats, centers: Floats) -> Indices:
        result = _replacements.call(their_assign, "assign", X, centers)
        labels = _replacements.numbers(result, "assign", (len(X),), "one cluster index per point")
        strays = labels[~np.isin(labels, range(len(centers)))]
        if len(strays):
            raise ReplacementError(
                f"Your assign returned the label {strays[0]:g}. Labels are whole numbers from 0 "
                f"to {len(centers) - 1}: the index of the nearest center."
            )
        return labels.astype(np.intp)

    def checked_update(X: Floats, labels: Indices, k: int) -> Floats:
        result = _replacements.call(their_update, "update", X, labels, k)
        return _replacements.numbers(result, "update", (k, X.shape[1]), "one row per center")

    return (
        assign if their_assign is assign else checked_assign,
        update if their_update is update else checked_update,
    )
