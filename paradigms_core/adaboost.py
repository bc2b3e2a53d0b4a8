"""AdaBoost for two classes, with every round recorded."""

import math
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from ._boosting_inputs import Reweight, checked_reweight, signs_among, two_classes
from ._boosting_weights import WeightHistory
from ._settings import whole_number
from ._tables import Columns, as_matrix, column_names
from ._types import Array, Data, Floats
from ._weak_learners import Learner, weak_learner

__all__ = ["MOST_ROUNDS", "Ensemble", "Step", "fit", "normalizer", "reweight", "vote_weight"]

MOST_ROUNDS = 100_000


def vote_weight(error: float) -> float:
    """α: the say that a learner gets, from its weighted error ε between 0 and 1."""
    return 0.5 * math.log((1 - error) / error)


def reweight(weights: Floats, alpha: float, y: Floats, predictions: Floats) -> Floats:
    """The next round's weights. Both y and the predictions are +1 or −1."""
    scaled = weights * np.exp(-alpha * y * predictions)  # e^α if wrong, else e^(−α)
    return scaled / scaled.sum()  # that sum is Z


def normalizer(error: float) -> float:
    """Z: what the scaled weights add up to, after a learner with weighted error ε."""
    return 2 * math.sqrt(error * (1 - error))


@dataclass(frozen=True, eq=False)
class Step:
    """One round. Its weights are worked out on request, so history stays small."""

    round: int  # from 1
    error: float
    alpha: float
    normalizer: float
    _learner: Learner = field(repr=False)
    _history: WeightHistory = field(repr=False)

    @property
    def weights(self) -> Floats:
        """The weights that this round's learner was fitted to."""
        return self._history.after(self.round - 1)

    @property
    def next_weights(self) -> Floats:
        return self._history.after(self.round)


@dataclass(frozen=True, eq=False)
class Ensemble:
    classes: Array  # the labels that stand for −1 and +1
    stop_reason: str | None  # None if every round was run
    steps: tuple[Step, ...] = field(repr=False)
    _columns: Columns = field(repr=False)

    def vote(self, X: Data) -> Floats:
        """H(x): the learners' weighted vote, from −1 to +1."""
        points = self._columns.matrix(X)
        total = np.zeros(len(points))
        for step in self.steps:
            total += step.alpha * step._learner(points)
        return _share_of_say(total, sum(abs(step.alpha) for step in self.steps))

    def predict(self, X: Data) -> Array:
        """g(x), as the labels were given. A tied vote goes to `classes[1]`."""
        return self.classes[(self.vote(X) >= 0).astype(np.intp)]

    def margins(self, X: Data, y: Data) -> Floats:
        """y·H(x): the share of the vote that is right, less the share that is wrong."""
        return self.vote(X) * signs_among(self.classes, X, y)

    def errors(self, X: Data, y: Data) -> Floats:
        """After each round, the share of examples whose margin is 0 or less."""
        votes, signs = self._votes(self._columns.matrix(X)), signs_among(self.classes, X, y)
        return np.array([np.mean(signs * vote <= 0) for vote in votes])

    @property
    def error_bounds(self) -> Floats:
        """After each round, the product of the normalizers: a bound on the training error."""
        return np.cumprod([step.normalizer for step in self.steps], dtype=np.float64)

    def after(self, rounds: int) -> Self:
        """The ensemble as it stood after this many rounds."""
        if whole_number(rounds, "rounds", least=0) >= len(self.steps):
            return self
        return replace(self, steps=self.steps[: int(rounds)], stop_reason=None)

    def _votes(self, points: Floats) -> Iterator[Floats]:
        total, say = np.zeros(len(points)), 0.0
        for step in self.steps:
            total += step.alpha * step._learner(points)
            say += abs(step.alpha)
            yield _share_of_say(total, say)


def fit(
    X: Data, y: Data, *, rounds: int = 50, max_depth: int = 1, reweight: Reweight = reweight
) -> Ensemble:
    """Boosts stumps of least weighted error, or deeper trees that split by Gini impurity.

    It stops early at a learner that is perfect or no better than chance: see `stop_reason`.
    """
    ensemble = _boost(X, y, rounds, max_depth, reweight, {})
    if ensemble.steps[0].alpha == 0:
        warnings.warn(f"{ensemble.stop_reason} Try a larger max_depth.", stacklevel=2)
    return ensemble


def _boost(
    X: Data, y: Data, rounds: int, max_depth: int, update: Reweight, given: Mapping[int, Learner]
) -> Ensemble:
    """`given` holds learners to use in place of fitted ones, by round."""
    points = as_matrix(X)
    classes, signs = two_classes(X, y)
    rounds = whole_number(rounds, "rounds", most=MOST_ROUNDS)
    learn = weak_learner(points, signs, whole_number(max_depth, "max_depth"))
    history = WeightHistory(
        points, signs, update if update is reweight else checked_reweight(update)
    )
    noun = "stump" if max_depth == 1 else "tree"

    steps: list[Step] = []
    weights, reason = history.after(0), None
    for t in range(1, rounds + 1):
        learner = given.get(t) or learn(weights)
        predictions = learner(points)
        error = _weighted_error(weights, predictions != signs)
        if error in (0, 1):
            # The formula's α is infinite. Outvoting all the others does the same job.
            alpha = (1 - 2 * error) * (1 + sum(abs(step.alpha) for step in steps))
            reason = f"The {noun} of round {t} settles every example, so it decides alone."
        else:
            alpha = vote_weight(error)
        if alpha == 0 and t not in given:
            found = "No stump beats" if max_depth == 1 else "The tree does not beat"
            reason = f"{found} chance in round {t}, so the weights would never change."
        weights = history.add(learner, alpha, predictions)
        steps.append(Step(t, error, alpha, normalizer(error), learner, history))
        if reason:
            break
    return Ensemble(classes, reason, tuple(steps), Columns(points.shape[1], column_names(X)))


def _weighted_error(weights: Floats, wrong: Array) -> float:
    """A share of the total, in case a student's weights do not add up to 1."""
    missed, hit = float(weights @ wrong), float(weights @ ~wrong)
    error = missed / (missed + hit)
    return 0.5 if abs(error - 0.5) < 1e-12 else error


def _share_of_say(total: Floats, say: float) -> Floats:
    vote = total / (say or 1)
    return np.where(np.abs(vote) < 1e-13, 0.0, vote)  # a tie, but for rounding
