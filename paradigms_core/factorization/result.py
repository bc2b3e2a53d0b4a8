"""A fitted factorization: its predictions, and its picks for old and new users."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from paradigms_core._inputs.ratings import UNSEEN
from paradigms_core._inputs.types import Array, Data, Floats, Indices
from paradigms_core.recommend.biases import Baseline
from paradigms_core.recommend.ranking import best_items

from .history import Step
from .problem import Explicit, Implicit, check_counts
from .runs import ALS, SGD
from .twin import dot_products, ridge_inverse


@dataclass(frozen=True, eq=False)
class Factorization:
    U: Floats = field(repr=False)  # a row per user, in the order of `users`
    V: Floats = field(repr=False)  # a row per item, in the order of `items`
    steps: tuple[Step, ...] = field(repr=False)
    _run: ALS | SGD = field(repr=False)

    def __repr__(self) -> str:
        method, steps = type(self._run).__name__, self.steps
        passes = "sweep" if method == "ALS" else "epoch"
        return (
            f"Factorization({len(self.U):,} users, {len(self.V):,} items, rank {self.U.shape[1]}, "
            f"penalty {self.penalty:.3g}, objective {steps[0].objective:.5g} → "
            f"{steps[-1].objective:.5g} by {passes} {steps[-1].iteration:,} of {method})\n"
            "lesson.explain(result) writes out the steps."
        )

    @property
    def users(self) -> Array:
        return self._problem.table.user_ids.values.copy()

    @property
    def items(self) -> Array:
        return self._problem.table.item_ids.values.copy()

    @property
    def user_factors(self) -> dict[Any, Floats]:
        """The rows of U by name."""
        return dict(zip(self._problem.ids[0], self.U.copy(), strict=True))

    @property
    def item_factors(self) -> dict[Any, Floats]:
        return dict(zip(self._problem.ids[1], self.V.copy(), strict=True))

    @property
    def penalty(self) -> float:
        return self._problem.penalty

    def predict(self, users: Data, items: Data) -> Floats:
        """One prediction per pair. With biases, it is kept within the range of the ratings."""
        return self._clip(self._scores(*self._problem.table.codes(users, items)))

    def recommend(self, user: Any, n: int = 10) -> list[Any]:
        """The n items with the highest predictions that this user has not rated, best first."""
        table = self._problem.table
        code, items = table.user_ids.code(user), np.arange(len(self.V))
        rows = table.rated_by(code)
        scores = self._scores(np.full_like(items, code), items)
        return best_items(table, scores, self._used(table.items[rows], table.values[rows]), n)

    def fold_in(self, items: Data, ratings: Data) -> "NewUser":
        """Fits one more user to the item factors as they stand: half a sweep of ALS, for one."""
        problem, bias = self._problem, 0.0
        codes, values = problem.table.read_new_user(items, ratings)
        if isinstance(problem, Implicit):
            check_counts(values, problem.alpha)
            roots = np.ones(len(self.V))  # of the confidences
            roots[codes] = np.sqrt(1 + problem.alpha * values)
            inverse = ridge_inverse(roots[:, np.newaxis] * self.V, self.penalty)[:, codes]
            targets = roots[codes] * (values > 0)
        else:
            inverse, targets = ridge_inverse(self.V[codes], self.penalty), values
            if self._baseline:
                bias = self._baseline.new_user_bias(codes, values)
                targets = values - bias - self._baseline.predict(np.array(UNSEEN), codes)
        shares = (inverse * targets).T
        return NewUser(shares.sum(axis=0), bias, codes, self._used(codes, values), shares, self)

    @property
    def _problem(self) -> Explicit | Implicit:
        return self._run.problem

    @property
    def _baseline(self) -> Baseline | None:
        return self._problem.baseline if isinstance(self._problem, Explicit) else None

    def _scores(self, users: Indices, items: Indices) -> Floats:
        seen = (users != UNSEEN) & (items != UNSEEN)
        products = seen * dot_products(self.U, self.V, users, items)
        if self._baseline:
            return self._baseline.predict(users, items) + products
        if isinstance(self._problem, Implicit):
            return products
        return np.where(seen, products, self._problem.targets.mean())

    def _clip(self, scores: Floats) -> Floats:
        return np.clip(scores, *self._problem.table.limits) if self._baseline else scores

    def _used(self, items: Indices, values: Floats) -> Indices:
        """A count of 0 says that the item was not used, but a rating of 0 is a rating."""
        return items[values > 0] if isinstance(self._problem, Implicit) else items


def run_of(model: Factorization) -> ALS | SGD:
    return model._run


@dataclass(frozen=True, eq=False)
class NewUser:
    """Someone who was not in the training data, placed by a few ratings."""

    factors: Floats
    bias: float
    _rated: Indices = field(repr=False)
    _used: Indices = field(repr=False)
    _shares: Floats = field(repr=False)  # a row per rated item; the rows add up to `factors`
    _model: Factorization = field(repr=False)

    def predict(self, items: Data) -> Floats:
        codes = self._model._problem.table.item_ids.codes(items, "items")
        return self._model._clip(self._scores(codes))

    def recommend(self, n: int = 10) -> list[Any]:
        scores = self._scores(np.arange(len(self._model.V)))
        return best_items(self._model._problem.table, scores, self._used, n)

    def contributions(self, item: Any) -> dict[Any, float]:
        """What each rated item adds to u · v for this item, largest first."""
        ids = self._model._problem.table.item_ids
        code = ids.code(item, "item")
        parts = self._shares @ self._model.V[code] * (code != UNSEEN)
        order = np.argsort(-parts, kind="stable")
        return dict(zip(ids.at(self._rated[order]), parts[order].tolist(), strict=True))

    def _scores(self, items: Indices) -> Floats:
        model = self._model
        as_stranger = model._scores(np.full_like(items, UNSEEN), items)
        placed = (items != UNSEEN) & (len(self._rated) > 0)
        products = placed * (model.V[items] @ self.factors)
        if model._baseline:
            return as_stranger + self.bias + products
        return np.where(placed, products, as_stranger)
