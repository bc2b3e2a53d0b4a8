"""The weights of every round of AdaBoost, without keeping a row of them for each."""

import numpy as np

from ._boosting_inputs import Reweight
from ._types import Floats
from ._weak_learners import Learner

# A weight that underflowed to 0 could never grow again, and its mistakes would go unseen.
_LEAST_WEIGHT = 1e-250


class WeightHistory:
    """Keeps the learners, and replays their updates from the last round that was asked for."""

    def __init__(self, points: Floats, signs: Floats, reweight: Reweight) -> None:
        self._points, self._signs, self._reweight = points, signs, reweight
        self._rounds: list[tuple[Learner, float]] = []
        self._start = self._latest = 0, np.full(len(signs), 1 / len(signs))

    def add(self, learner: Learner, alpha: float, predictions: Floats) -> Floats:
        """Records the next round of a fit, and returns the weights that follow it."""
        self._rounds.append((learner, alpha))
        self._latest = len(self._rounds), self._updated(self._latest[1], alpha, predictions)
        return self._latest[1]

    def after(self, rounds: int) -> Floats:
        done, weights = self._latest if self._latest[0] <= rounds else self._start
        for learner, alpha in self._rounds[done:rounds]:
            weights = self._updated(weights, alpha, learner(self._points))
        self._latest = rounds, weights
        return weights.copy()

    def _updated(self, weights: Floats, alpha: float, predictions: Floats) -> Floats:
        # Only a perfect learner's α can be larger, and it scales all the weights alike.
        alpha = min(max(alpha, -300), 300)
        return np.maximum(self._reweight(weights, alpha, self._signs, predictions), _LEAST_WEIGHT)
