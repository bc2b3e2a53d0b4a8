"""The two formulas that every method in `recommend` shares."""

import numpy as np

from ._types import Floats, Indices

# A cosine below this is rounding noise, and must not make two strangers neighbors.
NOISE = 1e-12


def similarities(target: Floats, others: Floats) -> Floats:
    """The cosine between `target` and each row of `others`; 0 for a row of zeros."""
    lengths = np.linalg.norm(target) * np.linalg.norm(others, axis=1)
    return others @ target / np.where(lengths > 0, lengths, 1)


def weighted_average(weights: Floats, deviations: Floats, damping: float) -> Floats:
    """The deviations, averaged by weight, and pulled toward 0 if weight is scarce."""
    total = damping + weights.sum(axis=-1)
    return np.vecdot(weights, deviations) / np.where(total > 0, total, 1)


def tied(scores: Floats) -> Floats:
    """Rescaled and rounded, so that scores which are equal on paper tie on every processor."""
    largest = float(np.abs(scores).max(initial=0)) or 1.0
    return (scores / largest).round(12)


def best_first(scores: Floats) -> Indices:
    """Positions from the highest score down, without the NaNs. Ties go to the lowest position."""
    known = np.flatnonzero(~np.isnan(scores))
    return known[np.argsort(-tied(scores[known]), kind="stable")]
