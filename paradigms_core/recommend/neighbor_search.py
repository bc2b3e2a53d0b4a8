"""Finds the neighbors behind a prediction. Similarities are worked out one row at a time, when
they are needed, so that no users × items or items × items table is ever held."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from paradigms_core._inputs.progress import counted
from paradigms_core._inputs.ratings import UNSEEN, Ids
from paradigms_core._inputs.types import Floats, Indices

from .algorithm import weighted_average
from .twin import SparseRows

_CELLS_AT_ONCE = 500_000


def _as_weights(similarities: Floats) -> Floats:
    """None below 0; and rounded, so that those equal on paper tie on every processor."""
    return np.maximum(similarities, 0).round(12)


def _strongest(weights: Floats, k: int) -> Indices:
    """Where the k largest weights are. Ties go to the first."""
    return (-weights).argsort(kind="stable")[..., :k]


@dataclass(frozen=True, eq=False)
class Evidence:
    """The neighbors behind one prediction, the most similar first."""

    neighbors: list[Any]
    weights: Floats
    residuals: Floats
    damping: float

    @property
    def products(self) -> Floats:
        return self.weights * self.residuals

    @property
    def shares(self) -> Floats:
        """What each adds to the baseline."""
        return self.products / (self.damping + self.weights.sum())


@dataclass(frozen=True, eq=False)
class Search:
    """The neighbors are items that the user rated, or, in `UserSearch`, users who rated the item.

    A person is given as `rated` (item codes, ascending) and their `residuals`.
    """

    k: int
    damping: float
    ids: Ids  # of the neighbors
    opinions: SparseRows  # residuals, with a column per possible neighbor
    similar_to: Callable[[int], Floats]  # from one possible neighbor to all of them

    def corrections(self, users: Indices, items: Indices, progress: bool | None) -> Floats:
        return self._corrections(users, items, progress)

    def for_all_items(self, rated: Indices, residuals: Floats) -> Floats:
        """Similarity goes both ways, so only the rated items' rows are needed."""
        weights = opinions = np.zeros((len(self.ids), 0))
        batch = max(self.k, _CELLS_AT_ONCE // len(self.ids))
        for start in range(0, len(rated), batch):
            new = np.column_stack([self._others(item) for item in rated[start : start + batch]])
            opinions = np.hstack([opinions, np.broadcast_to(residuals[start:][:batch], new.shape)])
            weights = np.hstack([weights, new])
            places = _strongest(weights, self.k)
            weights = np.take_along_axis(weights, places, axis=1)
            opinions = np.take_along_axis(opinions, places, axis=1)
        return weighted_average(weights, opinions, self.damping)

    def evidence(self, user: int, rated: Indices, residuals: Floats, item: int) -> Evidence:
        return self._evidence(self._others(item), rated, residuals)

    def _others(self, one: int) -> Floats:
        similarities = _as_weights(self.similar_to(one))
        similarities[one] = 0  # a rating is no evidence for itself
        return similarities

    def _corrections(self, rows: Indices, columns: Indices, progress: bool | None) -> Floats:
        corrections = np.zeros(len(rows))
        asked = np.flatnonzero((rows != UNSEEN) & (columns != UNSEEN) & (self.k > 0))
        asked = asked[np.argsort(columns[asked], kind="stable")]
        latest, similarities = UNSEEN, np.zeros(0)
        for pair in counted(asked.tolist(), len(asked), " predictions", progress):
            if columns[pair] != latest:
                latest = columns[pair]
                similarities = self._others(latest)
            corrections[pair] = self._correction(similarities, rows[pair])
        return corrections

    def _correction(self, similarities: Floats, row: int) -> Floats:
        candidates, residuals = self.opinions.row(row)
        weights = similarities[candidates]
        places = _strongest(weights, self.k)
        return weighted_average(weights[places], residuals[places], self.damping)

    def _evidence(self, similarities: Floats, candidates: Indices, residuals: Floats) -> Evidence:
        places = _strongest(similarities[candidates], self.k)
        places = places[similarities[candidates[places]] > 0]
        chosen = candidates[places]
        return Evidence(self.ids.at(chosen), similarities[chosen], residuals[places], self.damping)


class UserSearch(Search):
    def corrections(self, users: Indices, items: Indices, progress: bool | None) -> Floats:
        return self._corrections(items, users, progress)

    def for_all_items(self, rated: Indices, residuals: Floats) -> Floats:
        similarities = _as_weights(self.opinions.cosines(rated, residuals))
        return np.array([self._correction(similarities, j) for j in range(len(self.opinions))])

    def evidence(self, user: int, rated: Indices, residuals: Floats, item: int) -> Evidence:
        similarities = _as_weights(self.opinions.cosines(rated, residuals))
        if user != UNSEEN:
            similarities[user] = 0
        return self._evidence(similarities, *self.opinions.row(item))
