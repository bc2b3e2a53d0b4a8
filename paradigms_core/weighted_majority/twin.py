"""The twin of `algorithm` for long runs, whose fractions would grow to thousands of digits.

It counts how often each expert was cut, since a weight is its start × beta ** cuts.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from paradigms_core._inputs.types import Floats, Indices

# For each expert. Rounding moves a scaled weight by at most about 1e-16 for each round played.
TOO_CLOSE = 1e-9


@dataclass(frozen=True, eq=False)
class Weighing:
    """`cuts` has a count for each expert. `scaled` and `share_of_plus` also take rows of them."""

    beta: float
    start: Floats

    def scaled(self, cuts: Indices) -> Floats:
        """The weights, scaled so that the heaviest is 1, unless all of them are 0."""
        counts = np.where(self.start > 0, cuts, np.max(cuts))
        fewest = counts.min(axis=-1, keepdims=True) if self.beta else 0
        weights = self.start * self.beta ** (counts - fewest)
        heaviest = weights.max(axis=-1, keepdims=True)
        return np.asarray(weights / np.where(heaviest > 0, heaviest, 1))

    def share_of_plus(self, advice: Indices, cuts: Indices) -> Floats:
        weights = self.scaled(cuts)
        plus, total = (weights * (advice > 0)).sum(axis=-1), weights.sum(axis=-1)
        return np.divide(plus, total, out=np.full_like(total, 0.5), where=total > 0)

    def lead(self, advice: Indices, cuts: Indices) -> int:
        """The side that has more weight, or 0 for a tie."""
        lead = self.scaled(cuts) @ advice
        if abs(lead) < TOO_CLOSE * len(advice):  # rounding could decide, so use fractions
            return self._exact_lead(advice, cuts)
        return 1 if lead > 0 else -1

    @cached_property
    def exact_start(self) -> list[Fraction]:
        return list(map(as_meant, self.start.tolist()))

    @cached_property
    def _whole_start(self) -> list[int]:
        unit = math.lcm(*(weight.denominator for weight in self.exact_start))
        return [int(weight * unit) for weight in self.exact_start]

    def _exact_lead(self, advice: Indices, cuts: Indices) -> int:
        net_advice: defaultdict[int, int] = defaultdict(int)
        for said, count, weight in zip(advice, cuts, self._whole_start, strict=True):
            if self.beta or not count:
                net_advice[int(count)] += int(said) * weight

        # From the least cut experts down, with the lead in units of the latest ones' weight.
        lead, latest, log_all = Fraction(0), 0, math.log(2 * sum(self._whole_start))
        for count, net in sorted(net_advice.items()):
            if lead:
                log_lead = math.log(abs(lead.numerator)) - math.log(lead.denominator)
                if log_lead > log_all + (count - latest) * math.log(self.beta):
                    break  # all the lighter experts together cannot overturn it
                lead /= as_meant(self.beta) ** (count - latest)
            lead, latest = lead + net, count
        return (lead > 0) - (lead < 0)


def votes(rounds: Indices, labels: Indices, weighing: Weighing, always: bool) -> Iterator[int]:
    cuts = np.zeros(rounds.shape[1], dtype=np.intp)
    for advice, label in zip(rounds, labels, strict=True):
        yield (prediction := weighing.lead(advice, cuts) or 1)
        if always or prediction != label:
            cuts += advice != label


def weigh(mistakes: Indices, beta: float) -> Floats:
    """Each expert's weight, beta ** mistakes, scaled so that the heaviest is 1."""
    return beta ** (mistakes - (np.min(mistakes) if beta else 0))


def vote(advice: Indices, mistakes: Indices, beta: float) -> int:
    """The side, +1 or −1, that has more weight. A tie goes to +1."""
    return Weighing(beta, np.ones(len(advice))).lead(advice, mistakes) or 1


def chance_of_plus(advice: Indices, mistakes: Indices, beta: float) -> float:
    """The share of the weight that is on +1: the randomized learner's chance of saying +1."""
    return float(Weighing(beta, np.ones(len(advice))).share_of_plus(advice, mistakes))


def as_meant(value: float) -> Fraction:
    """0.1 means one tenth and 1 / 3 one third, though no float is either."""
    simple = Fraction(value).limit_denominator(10**6)
    return simple if float(simple) == value else Fraction(str(float(value)))
