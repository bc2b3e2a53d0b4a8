"""Other books' neighborhood methods: other similarities, the best k, and item by item."""

import numpy as np

from paradigms_core._inputs.types import Array, Floats, Indices

from .algorithm import NOISE, similarities, weighted_average


def shared_deviations(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """Where both rows have a rating (not NaN), each minus its own mean over just those."""
    both = ~np.isnan(a) & ~np.isnan(b)
    return _centered(a[both]), _centered(b[both])


def _centered(values: Floats) -> Floats:
    if len(set(values)) < 2:  # exactly 0, though the mean of three 0.1s is not 0.1
        return np.zeros(len(values))
    return values - float(values.mean())


def pearson(target: Floats, others: Floats) -> Floats:
    """The correlation with each row, over what both rated. It is 0 if either does not vary."""
    pairs = (shared_deviations(target, other) for other in others)
    return np.array([similarities(a, b[np.newaxis])[0] for a, b in pairs])


def overlaps(target: Floats, others: Floats) -> tuple[Indices, Indices]:
    """For each row, how many cells both it and the target have filled, and how many either has."""
    mine, theirs = ~np.isnan(target), ~np.isnan(others)
    return (mine & theirs).sum(axis=1), (mine | theirs).sum(axis=1)


def jaccard(target: Floats, others: Floats) -> Floats:
    """What both rated, as a share of what either did. The ratings themselves play no part."""
    both, either = overlaps(target, others)
    return both / np.maximum(either, 1)


def voters(alike: Floats, has_rated: Array, k: int | None) -> Indices:
    """Of the rows that have a rating and a similarity above 0, the best k. Ties go to the first."""
    rows = np.flatnonzero(has_rated & (alike > NOISE))
    best_first = np.argsort(-alike[rows].round(12), kind="stable")
    return np.sort(rows[best_first[:k]])


def prediction(
    alike: Floats, ratings: Floats, neutral: Floats, own_neutral: float, damping: float
) -> float:
    """From the voters' similarities, ratings and neutrals. Neutrals of 0 give Σ s·r / Σ s."""
    return float(own_neutral + weighted_average(alike, ratings - neutral, damping))
