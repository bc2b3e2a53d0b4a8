"""AdaBoost for two classes, with every round recorded."""

import numpy as np

from paradigms_core._inputs.guards import guarded

from . import algorithm
from .fitting import MOST_ROUNDS, fit
from .mistakes import Selection, from_mistakes
from .result import Ensemble, Step

__all__ = [
    "MOST_ROUNDS",
    "Ensemble",
    "Selection",
    "Step",
    "fit",
    "from_mistakes",
    "normalizer",
    "reweight",
    "vote_weight",
]

vote_weight = guarded(
    algorithm.vote_weight,
    "an error strictly between 0 and 1, since α is infinite at either end",
    lambda error: 0 < error < 1,
)
normalizer = guarded(algorithm.normalizer, "an error from 0 to 1", lambda error: 0 <= error <= 1)
reweight = guarded(
    algorithm.reweight,
    "for each example a weight of 0 or more, and a label and a prediction of +1 or −1",
    lambda weights, _, y, predictions: (weights >= 0) & (np.abs(y * predictions) == 1),
)
