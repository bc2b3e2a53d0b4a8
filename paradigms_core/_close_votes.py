"""Decides a weighted vote that is too close for floating point."""

import math
from collections import Counter
from fractions import Fraction

from ._types import Indices

# For each expert. Rounding moves a scaled weight by at most about 1e-16 for each round played.
TOO_CLOSE = 1e-9


def exact_sign(advice: Indices, mistakes: Indices, beta: float) -> int:
    """The sign, −1, 0 or 1, of the sum of advice × beta ** mistakes."""
    net_advice: Counter[int] = Counter()
    for said, count in zip(advice, mistakes, strict=True):
        net_advice[int(count)] += int(said)

    # From the heaviest experts down, with the lead in units of the latest ones' weight.
    lead, latest = Fraction(0), 0
    for count, net in sorted(net_advice.items()):
        if lead:
            log_lead = math.log(abs(lead.numerator)) - math.log(lead.denominator)
            if log_lead > math.log(2 * len(advice)) + (count - latest) * math.log(beta):
                break  # all the lighter experts together cannot overturn it
            lead /= _as_meant(beta) ** (count - latest)
        lead, latest = lead + net, count
    return (lead > 0) - (lead < 0)


def _as_meant(beta: float) -> Fraction:
    """0.1 means one tenth and 1 / 3 one third, though no float is either."""
    simple = Fraction(beta).limit_denominator(10**6)
    return simple if float(simple) == beta else Fraction(str(float(beta)))
