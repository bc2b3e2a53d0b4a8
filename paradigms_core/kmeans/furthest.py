"""The furthest-point start, which spreads the centers out but is drawn to outliers."""

from collections.abc import Callable

from paradigms_core._inputs.types import Floats

from .algorithm import squared_distances


def furthest_rows(
    X: Floats, k: int, first: int, distances: Callable[..., Floats] = squared_distances
) -> list[int]:
    """After `first`, each is the point furthest from its nearest center. Ties go to the first."""
    rows = [first]
    while len(rows) < k:
        nearest = distances(X, X[rows]).min(axis=1)
        is_furthest = nearest >= nearest.max() * (1 - 1e-11)  # allowing for rounding
        rows.append(int(is_furthest.argmax()))
    return rows
