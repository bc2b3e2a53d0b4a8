"""Where k-means starts: at random points, by k-means++, or at given centers."""

import numpy as np

from ._distances import squared_distances
from ._errors import InputError
from ._settings import generator, one_of
from ._tables import Columns
from ._types import Data, Floats


def starting_centers(X: Floats, k: int, init: Data, seed: int, columns: Columns) -> Floats:
    _check_distinct_points(X, k)
    if isinstance(init, str):
        method = one_of(init, "init", ("k-means++", "random"))
        return _draw_centers(X, k, generator(seed), favor_far=method == "k-means++")
    centers = columns.matrix(init, "init", squares=True)
    if len(centers) != k:
        raise InputError(f"init has {len(centers)} centers but k is {k}. Give one row per center.")
    return centers


def _draw_centers(X: Floats, k: int, rng: np.random.Generator, *, favor_far: bool) -> Floats:
    """k different points. k-means++ draws each by its squared distance from those before it."""
    rows = [int(rng.integers(len(X)))]
    nearest = np.full(len(X), np.inf)
    while len(rows) < k:
        nearest = np.minimum(nearest, squared_distances(X, X[rows[-1:]])[:, 0])
        odds = nearest if favor_far else nearest > 0
        if not odds.any():
            raise InputError("The points of X are too close together to measure. Rescale the data.")
        rows.append(rng.choice(len(X), p=odds / odds.sum()))
    return X[rows]


def _check_distinct_points(X: Floats, k: int) -> None:
    distinct = set()
    for point in X:
        distinct.add(tuple(point))
        if len(distinct) == k:
            return
    raise InputError(
        f"k is {k}, but X has only {len(distinct)} distinct point{'s' * (len(distinct) > 1)}. "
        "Lower k or add points."
    )
