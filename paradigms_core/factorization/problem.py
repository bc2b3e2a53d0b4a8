"""Checks a factorization's settings, and fills in the defaults that follow the ratings' scale."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.ratings import Ratings
from paradigms_core._inputs.settings import one_of, real_number
from paradigms_core._inputs.types import Floats
from paradigms_core.recommend.biases import Baseline, fit_baseline

from .algorithm import Given
from .twin import dot_products

MAX_PASSES = 10_000  # sweeps or epochs
MAX_RATING_STEPS = 100_000  # recorded by sgd(every_rating=True)
MAX_CONFIDENCE = 1e9

# Chosen on a validation split of the MovieLens training rows: see docs/reference/factorization.md.
_PENALTY_PER_NOISE = 0.9
_STEP_PER_SPREAD = 0.03
_TYPICAL_EXTRA_CONFIDENCE = 1.0
_IMPLICIT_PENALTY_PER_NOISE = 0.6

# These come into play for small tables and for outliers.
_MOST_PENALTY_PER_NORM = 0.25
_STEP_PER_EPOCH = 0.5
_STEP_PER_LARGEST = 0.25

_BLOWN_UP = 10


@dataclass(frozen=True, eq=False)
class _Problem:
    table: Ratings
    targets: Floats  # one per rating
    spread: float  # the root mean square of what u · v is fitted to
    penalty: float

    @property
    def given(self) -> Given:
        return self.table.users, self.table.items, self.targets

    @property
    def ids(self) -> tuple[list[Any], list[Any]]:
        """The users and the items, in the order of the rows of U and V."""
        users, items = self.table.user_ids, self.table.item_ids
        return users.at(np.arange(len(users))), items.at(np.arange(len(items)))

    def has_blown_up(self, objective: float, first: float) -> bool:
        """Whether J is far above both its first value and its value for factors of 0."""
        return not objective <= _BLOWN_UP * max(first, len(self.targets) * self.spread**2 / 2)


@dataclass(frozen=True, eq=False)
class Explicit(_Problem):
    """Fit u · v to each rating that was given, less its baseline if there is one."""

    baseline: Baseline | None

    def errors(self, U: Floats, V: Floats) -> Floats:
        return self.targets - dot_products(U, V, self.table.users, self.table.items)

    def objective(self, U: Floats, V: Floats) -> float:
        errors = self.errors(U, V)
        return float(errors @ errors + self.penalty * squared_size(U, V)) / 2

    def step_size(self, given: float | None) -> float:
        if given is not None:
            if real_number(given, "step_size") <= 0:
                raise InputError(f"step_size must be above 0, not {given:g}.")
            return float(given)
        # In a small table each vector gets few steps per epoch, so they must be longer.
        turns = len(self.targets) / np.sqrt(np.prod(self.table.shape, dtype=float))
        wanted = max(_STEP_PER_SPREAD, _STEP_PER_EPOCH / turns) / self.spread
        # A longer one would overshoot the largest rating, or throw a user with one past 0.
        largest = np.abs(self.targets).max()
        return float(1 / max(1 / wanted, largest / _STEP_PER_LARGEST, self.penalty))


@dataclass(frozen=True, eq=False)
class Implicit(_Problem):
    """Fit u · v to 1 where there is a count and to 0 elsewhere, with confidence 1 + α · count."""

    alpha: float

    def objective(self, U: Floats, V: Floats) -> float:
        counts, scores = self.targets, dot_products(U, V, self.table.users, self.table.items)
        all_as_zeros = np.vdot(U.T @ U, V.T @ V)  # Σ (u · v)² over every cell of the table
        corrections = (1 + self.alpha * counts) * ((counts > 0) - scores) ** 2 - scores**2
        return float(all_as_zeros + corrections.sum() + self.penalty * squared_size(U, V)) / 2


def squared_size(U: Floats, V: Floats) -> float:
    return float(np.vdot(U, U) + np.vdot(V, V))


def one_rating_objective(rating: float, u: Floats, v: Floats, penalty: float) -> Floats:
    """J for a single rating at rank 1, at many points (u, v) at once."""
    return ((rating - u * v) ** 2 + penalty * (u**2 + v**2)) / 2


def explicit(table: Ratings, penalty: float | None, biases: bool) -> Explicit:
    baseline = fit_baseline(table) if one_of(biases, "biases", (True, False)) else None
    targets = table.values - (baseline.predict(table.users, table.items) if baseline else 0)
    spread = float(np.sqrt(np.mean(targets**2))) or 1.0
    if penalty is None:
        # In a small table no pattern stands out from chance, and all of them would be removed.
        noise = _PENALTY_PER_NOISE * _noise_strength(table, len(targets))
        most = _MOST_PENALTY_PER_NORM * np.sqrt(len(targets))
        penalty = targets.std() * min(noise, most) if baseline else 0.0
    return Explicit(table, targets, spread, _checked_penalty(penalty), baseline)


def implicit(table: Ratings, penalty: float | None, alpha: float | None) -> Implicit:
    counts = table.values
    check_counts(counts, 0.0)
    used = counts[counts > 0]
    if len(used) == 0:
        raise InputError("ratings are all 0, so nobody used anything. Give some counts above 0.")
    if alpha is None:
        alpha = _TYPICAL_EXTRA_CONFIDENCE / used.mean()
    alpha = real_number(alpha, "alpha", least=0)
    check_counts(counts, alpha)
    if penalty is None:
        penalty = _IMPLICIT_PENALTY_PER_NOISE * _noise_strength(table, len(used))
    return Implicit(table, counts, 1.0, _checked_penalty(penalty), alpha)


def check_counts(counts: Floats, alpha: float) -> None:
    if (counts < 0).any():
        row = int((counts < 0).argmax())
        raise InputError(
            f"ratings holds the negative count {counts[row]:g} at row {row}. Implicit data counts "
            "plays, clicks or purchases: remove that row, or use als for ratings with a sign."
        )
    if alpha * float(counts.max(initial=0)) > MAX_CONFIDENCE:
        raise InputError(
            f"alpha × the count at row {counts.argmax()} is above {MAX_CONFIDENCE:g}. "
            "Lower alpha, or take the logarithm of 1 + the counts."
        )


def _noise_strength(table: Ratings, cells: int) -> float:
    """About the largest singular value of a table with this many cells of noise of size 1.

    A penalty near it removes the patterns that are no stronger than chance.
    """
    return float(np.sqrt(cells / np.array(table.shape)).sum())


def _checked_penalty(penalty: float) -> float:
    return real_number(penalty, "penalty", least=0, most=1e150)
