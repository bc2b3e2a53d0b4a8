"""Online learning from experts' advice by weighted majority, with every round recorded."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ._advice import checked_rounds
from ._close_votes import TOO_CLOSE, exact_sign
from ._settings import between_zero_and_one, generator, whole_number
from ._types import Data, Floats, Indices

__all__ = ["Run", "Step", "chance_of_plus", "fit", "mistake_bound", "vote", "weigh"]


def weigh(mistakes: Indices, beta: float) -> Floats:
    """Each expert's weight, beta ** mistakes, scaled so that the heaviest is 1."""
    return beta ** (mistakes - np.min(mistakes))


def vote(advice: Indices, mistakes: Indices, beta: float) -> int:
    """The side, +1 or −1, that has more weight. A tie goes to +1."""
    lead = weigh(mistakes, beta) @ advice  # the weight on +1 minus the weight on −1
    if abs(lead) < TOO_CLOSE * len(advice):  # rounding could decide, so use fractions
        return 1 if exact_sign(advice, mistakes, beta) >= 0 else -1
    return 1 if lead > 0 else -1


def chance_of_plus(advice: Indices, mistakes: Indices, beta: float) -> float:
    """The share of the weight that is on +1: the randomized learner's chance of saying +1."""
    plus, minus = _sides(weigh(mistakes, beta), advice)
    return plus / (plus + minus)


@dataclass(frozen=True, eq=False)
class Step:
    """One round. `expert_mistakes` and `weights` are as they stood before the label came."""

    advice: Indices
    expert_mistakes: Indices
    prediction: int
    label: int
    chance_of_plus: float
    _beta: float = field(repr=False)

    @property
    def weights(self) -> Floats:
        return weigh(self.expert_mistakes, self._beta)

    @property
    def chance_of_mistake(self) -> float:
        """The share of the weight that was on the wrong side."""
        return self.chance_of_plus if self.label < 0 else 1 - self.chance_of_plus


@dataclass(frozen=True, eq=False)
class Run:
    mistakes: int
    expected_mistakes: float  # of the randomized learner, whichever learner was run
    expert_mistakes: Indices
    weights: Floats  # after the last round, scaled so that the heaviest is 1
    steps: tuple[Step, ...] = field(repr=False)
    _counts: Indices = field(repr=False)  # row t: each expert's mistakes after t rounds

    @cached_property
    def _totals(self) -> Floats:
        """Row t: the mistakes made, those expected, and the best expert's, after t rounds."""
        each = [(step.prediction != step.label, step.chance_of_mistake) for step in self.steps]
        return np.column_stack([np.cumsum([(0, 0), *each], axis=0), self._counts.min(axis=1)])


def fit(
    advice: Data, y: Data, *, beta: float = 0.5, randomized: bool = False, seed: int = 0
) -> Run:
    """Predicts each label in turn, then multiplies the weight of each wrong expert by `beta`.

    `advice` has a row per round and a column per expert. It and `y` hold only +1 and −1.
    The `randomized` learner follows one expert, drawn by weight, in place of the vote.
    """
    table, labels = checked_rounds(advice, y)
    beta = between_zero_and_one(beta, "beta")
    draws = generator(seed).random(len(labels))

    mistakes = np.zeros((len(table) + 1, table.shape[1]), dtype=np.intp)
    steps = []
    for t, (said, label) in enumerate(zip(table, labels.tolist(), strict=True)):
        chance = chance_of_plus(said, mistakes[t], beta)
        drawn = 1 if draws[t] < chance else -1
        prediction = drawn if randomized else vote(said, mistakes[t], beta)
        steps.append(Step(said, mistakes[t], prediction, label, chance, beta))
        mistakes[t + 1] = mistakes[t] + (said != label)

    made = sum(step.prediction != step.label for step in steps)
    expected = math.fsum(step.chance_of_mistake for step in steps)
    final = mistakes[-1].copy()
    return Run(made, expected, final, weigh(final, beta), tuple(steps), mistakes)


def mistake_bound(*, experts: int, best: int, beta: float = 0.5, randomized: bool = False) -> float:
    """The most mistakes that any labels can cause, if the best of the `experts` makes `best`.

    For the `randomized` learner it bounds the expected number.
    """
    experts = whole_number(experts, "experts")
    best = whole_number(best, "best", least=0, most=10**15)
    beta = between_zero_and_one(beta, "beta")
    numerator = math.log(experts) - best * math.log(beta)
    # The second is ln(2 / (1 + β)), written so that it keeps its digits when β is near 1.
    return numerator / (1 - beta if randomized else -math.log1p((beta - 1) / 2))


def _sides(weights: Floats, advice: Indices) -> tuple[float, float]:
    """The weight on +1, and the weight on −1."""
    return float(weights @ np.equal(advice, 1)), float(weights @ np.equal(advice, -1))


def _unscaled_weights(mistakes: Indices, beta: float) -> Floats:
    """The weights as on paper. Only for short runs: in a long one they all round to 0."""
    return np.float64(beta) ** mistakes
