"""Recommenders for a list of (user, item, rating) of any length.

Each predicts a baseline, plus a weighted average of the neighbors' residuals. They differ only in
who the neighbors are.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.ratings import UNSEEN, Ratings, read_ratings
from paradigms_core._inputs.settings import real_number, whole_number
from paradigms_core._inputs.types import Data, Floats, Indices

from .algorithm import cosine
from .biases import Baseline, fit_baseline, known
from .item_features import with_features
from .neighbor_search import Evidence, Search, UserSearch
from .ranking import best_items, tied
from .twin import SparseRows


@dataclass(frozen=True, eq=False)
class Recommender:
    _table: Ratings = field(repr=False)
    _baseline: Baseline = field(repr=False)
    _search: Search = field(repr=False)
    _method: str = field(repr=False)

    def __repr__(self) -> str:
        search, (users, items) = self._search, self._table.shape
        method = f"{self._method}, k={search.k}, damping={search.damping:g}"
        return (
            f"Recommender({method if search.k else 'baseline'}; {users:,} users, {items:,} items)\n"
            "lesson.explain(result, user=..., item=...) works out one prediction."
        )

    def predict(self, users: Data, items: Data, *, progress: bool | None = None) -> Floats:
        """One rating per pair, within the range of those seen. An unknown id gets the baseline."""
        user_codes, item_codes = self._table.codes(users, items)
        usual = self._baseline.predict(user_codes, item_codes)
        corrections = self._search.corrections(user_codes, item_codes, progress)
        return np.clip(usual + corrections, *self._table.limits)

    def recommend(self, user: Any, n: int = 10) -> list[Any]:
        """The n items with the highest predictions, among those that the user has not rated."""
        return self._known_person(self._table.user_ids.code(user)).recommend(n)

    def fold_in(self, items: Data, ratings: Data) -> "NewUser":
        """Someone who was not in the data, from their ratings alone. The model does not change."""
        rated, values = self._table.read_new_user(items, ratings)
        return self._person(rated, values, self._baseline.new_user_bias(rated, values))

    def _known_person(self, code: int) -> "NewUser":
        rows = self._table.rated_by(code)
        bias = float(known(self._baseline.user_biases, np.array(code)))
        return self._person(self._table.items[rows], self._table.values[rows], bias)

    def _person(self, rated: Indices, values: Floats, bias: float) -> "NewUser":
        usual = self._baseline.mean + bias + self._baseline.item_biases
        order = np.argsort(rated)
        return NewUser(bias, self, usual, rated[order], (values - usual[rated])[order])


@dataclass(frozen=True, eq=False)
class NewUser:
    bias: float
    _model: Recommender = field(repr=False)
    _usual: Floats = field(repr=False)  # the baseline, for every item
    _rated: Indices = field(repr=False)
    _residuals: Floats = field(repr=False)

    def __repr__(self) -> str:
        return (
            f"NewUser(bias={self.bias:.3g}, from {len(self._rated):,} rating(s))\n"
            "lesson.explain(result, item=...) works out one prediction."
        )

    def predict(self, items: Data) -> Floats:
        table = self._model._table
        codes = table.item_ids.codes(items, "items")
        unknown = self._model._baseline.mean + self.bias
        return np.clip(np.where(codes == UNSEEN, unknown, self._scores[codes]), *table.limits)

    def recommend(self, n: int = 10, *, personal: bool = False) -> list[Any]:
        """With `personal`, items rank by how far the prediction is above the baseline."""
        scores = self._corrections if personal else self._scores
        return best_items(self._model._table, tied(scores), self._rated, n)

    def contributions(self, item: Any) -> dict[Any, float]:
        """What each neighbor adds to the baseline for this item, largest first."""
        evidence = self._model._search.evidence(
            UNSEEN, self._rated, self._residuals, self._known_item(item)
        )
        order = np.argsort(-evidence.shares, kind="stable")
        return {evidence.neighbors[at]: float(evidence.shares[at]) for at in order}

    def _known_item(self, item: Any) -> int:
        code = self._model._table.item_ids.code(item, "item")
        if code == UNSEEN:
            raise InputError(
                f"item is {item!r}, which the model has not seen. Give one of its ids."
            )
        return code

    @cached_property
    def _corrections(self) -> Floats:
        return self._model._search.for_all_items(self._rated, self._residuals)

    @property
    def _scores(self) -> Floats:
        return self._usual + self._corrections


@dataclass(frozen=True, eq=False)
class Prediction:
    """One predicted rating, in its parts."""

    method: str
    user: Any  # None for a new user
    item: Any
    mean: float
    user_bias: float
    item_bias: float
    baseline: float
    evidence: Evidence | None  # None if the model is the baseline
    unclipped: float
    value: float


def prediction_of(result: Recommender | NewUser, user: Any = None, item: Any = None) -> Prediction:
    """By default, for the first user and their best item."""
    if isinstance(result, NewUser):
        if user is not None:
            raise InputError("This result is one user already. Leave user out.")
        model, code, person = result._model, UNSEEN, result
    else:
        user = result._table.user_ids.at(np.zeros(1, np.intp))[0] if user is None else user
        model, code = result, result._table.user_ids.code(user)
        person = model._known_person(code)
    if item is None:
        item = (person.recommend(1) or model._table.item_ids.at(person._rated))[0]
    at, usual, search = person._known_item(item), model._baseline, model._search
    evidence = search.evidence(code, person._rated, person._residuals, at)
    unclipped = person._usual[at] + evidence.shares.sum()
    return Prediction(
        model._method,
        user,
        item,
        mean=usual.mean,
        user_bias=person.bias,
        item_bias=usual.item_biases[at],
        baseline=person._usual[at],
        evidence=evidence if search.k else None,
        unclipped=unclipped,
        value=np.clip(unclipped, *model._table.limits),
    )


def baseline(users: Data, items: Data, ratings: Data) -> Recommender:
    """The mean rating, plus the user's bias, plus the item's: the method to beat."""
    return item_neighbors(users, items, ratings, k=0)


def item_neighbors(
    users: Data, items: Data, ratings: Data, *, k: int = 40, damping: float = 0.3
) -> Recommender:
    """The neighbors are the user's k items whose residuals are most like this item's."""
    table = read_ratings(users, items, ratings)
    usual, by_user, by_item = _residuals(table)

    def similar_to(item: int) -> Floats:
        return by_user.cosines(*by_item.row(item))

    search = Search(*_checked(k, damping), table.item_ids, by_user, similar_to)
    return Recommender(table, usual, search, "item neighborhood")


def user_neighbors(
    users: Data, items: Data, ratings: Data, *, k: int = 40, damping: float = 0.3
) -> Recommender:
    """The neighbors are the item's k raters whose residuals are most like this user's."""
    table = read_ratings(users, items, ratings)
    usual, by_user, by_item = _residuals(table)

    def similar_to(user: int) -> Floats:
        return by_item.cosines(*by_user.row(user))

    search = UserSearch(*_checked(k, damping), table.user_ids, by_item, similar_to)
    return Recommender(table, usual, search, "user neighborhood")


def content_based(
    users: Data, items: Data, ratings: Data, features: Data, *, k: int = 40, damping: float = 0.3
) -> Recommender:
    """The neighbors are the user's k items whose features are most like this item's.

    `features` is a DataFrame indexed by item id, or a dict. It may hold items that nobody rated.
    """
    table, rows = with_features(read_ratings(users, items, ratings), features)
    usual, by_user, _ = _residuals(table)
    lengths = np.linalg.norm(rows, axis=1)

    def similar_to(item: int) -> Floats:
        return cosine(rows @ rows[item], lengths[item], lengths)

    search = Search(*_checked(k, damping), table.item_ids, by_user, similar_to)
    return Recommender(table, usual, search, "content")


def _residuals(table: Ratings) -> tuple[Baseline, SparseRows, SparseRows]:
    """The baseline, and what it leaves of each rating: with a row per user, and a row per item."""
    usual = fit_baseline(table)
    residuals = table.values - usual.predict(table.users, table.items)
    by_user = SparseRows.of(table.users, table.items, residuals, table.shape)
    return usual, by_user, SparseRows.of(table.items, table.users, residuals, table.shape[::-1])


def _checked(k: int, damping: float) -> tuple[int, float]:
    return whole_number(k, "k", least=0), real_number(damping, "damping", least=0)
