"""Weighted majority. In each round every expert advises +1 or −1, and then the label comes."""

import math
from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from paradigms_core._inputs.types import Array, Indices


def heavier_side(weights: Array, advice: Indices) -> int:
    """The side, +1 or −1, that has more weight. A tie goes to +1."""
    on_plus, on_minus = weights[advice == 1].sum(), weights[advice == -1].sum()
    return 1 if on_plus >= on_minus else -1


def vote(advice: Indices, mistakes: Indices, beta: float) -> int:
    """One round alone, if each weight began at 1 and was cut at each mistake."""
    return heavier_side(beta**mistakes, advice)


def chance_of_plus(advice: Indices, mistakes: Indices, beta: float) -> float:
    """The randomized learner says +1 with the share of the weight that is on +1."""
    weights = beta**mistakes
    return weights[advice == 1].sum() / weights.sum()


def weighted_majority(
    rounds: Indices, labels: Indices, weights: Array, beta: Fraction, always: bool
) -> Iterator[tuple[int, Array]]:
    """Yields each round's prediction, and the weights that made it.

    The weights and beta are fractions, so that a tie is a tie.
    """
    for advice, label in zip(rounds, labels, strict=True):
        prediction = heavier_side(weights, advice)
        yield prediction, weights
        if always or prediction != label:
            weights = np.where(advice == label, weights, weights * beta)


def mistake_bound(experts: float, best: int, beta: float, randomized: bool) -> float:
    """The most mistakes that any labels can cause, if the best expert makes `best`."""
    numerator = math.log(experts)
    if best:  # with beta = 0, nothing is promised unless some expert is never wrong
        numerator += -best * math.log(beta) if beta else math.inf
    if randomized:
        return numerator / (1 - beta)
    return numerator / -math.log1p((beta - 1) / 2)  # ln(2 / (1 + β)), even near β = 1
