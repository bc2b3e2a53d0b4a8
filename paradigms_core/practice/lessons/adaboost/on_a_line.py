"""Problems in parts, on points along a line: the best stump, and two whole rounds."""

import math
from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from paradigms_core import adaboost
from paradigms_core._inputs.types import Floats
from paradigms_core._wording import signed
from paradigms_core.adaboost import algorithm
from paradigms_core.adaboost.algorithm import Stump, best_stump, every_stump, weighted_error
from paradigms_core.adaboost.words import rule, subscript
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import half_up, number
from paradigms_core.practice.forms import Choice, Number
from paradigms_core.practice.parts import AnyOf, Part, Parts
from paradigms_core.practice.problems import Draft, Slip

from .one_round import UPDATE_RULE, next_weights, random_round


def _points(rng: np.random.Generator, size: int) -> Floats:
    return np.sort(rng.choice(np.arange(1.0, 13), size, replace=False))[:, np.newaxis]


def _table(X: Floats, y: Floats, weights: Floats | None = None) -> Table:
    rows = [["label", *map(signed, y)]]
    if weights is not None:
        rows.append(["weight", *(number(each, trim=False) for each in weights)])
    return Table("figure", ["x", *map(number, X[:, 0])], rows, align="lc")


def _says(stump: Stump, X: Floats) -> str:
    return "says " + rule(stump, X, ["x"], ["−1", "+1"])


def _wrong_at(stump: Stump, X: Floats, y: Floats) -> str:
    return "wrong at x = " + ", ".join(map(number, X[stump(X) != y, 0]))


def _fraction(value: float) -> str:
    return str(Fraction(value).limit_denominator(1000))


def _clear_best(X: Floats, y: Floats, weights: Floats) -> Stump | None:
    """The best stump, unless another ties with it."""
    first, second, *_ = sorted(weighted_error(weights, y, h(X)) for h in every_stump(X))
    return best_stump(X, y, weights) if second - first > 1e-9 else None


def draw_stump(rng: np.random.Generator) -> Draft | None:
    X, (weights, y, _) = _points(rng, 6), random_round(rng, 6)
    best, by_count = _clear_best(X, y, weights), _clear_best(X, y, np.ones(6))
    if best is None or by_count is None or best.threshold == by_count.threshold:
        return None

    def error_of(threshold: float, above: int) -> float:
        if not X.min() <= threshold <= X.max():
            raise ValueError("It lies between no two neighbors, so nothing follows from it.")
        return weighted_error(weights, y, Stump(0, threshold, -above, above)(X))

    error, wrong = error_of(best.threshold, best.above), best(X) != y
    thresholds = [h.threshold for h in every_stump(X) if h.below < h.above]
    upward = [error_of(threshold, 1) for threshold in thresholds]
    fewest = "That one makes the fewest mistakes. Compare their weight, not their number."
    counted = "You counted the mistakes as if all weights were equal. Add their weights."
    parts = [
        Part("threshold", Number(2), slips=[Slip("fewest mistakes", by_count.threshold, fewest)]),
        Part(
            "label above",
            Choice({"+1": ["1", "+"], "−1": ["-"]}),
            lambda own: signed(1 if error_of(own[0], 1) <= 0.5 else -1),
            [Slip("inverted", signed(-best.above), "That is the label below the threshold.")],
            is_guessable=True,
        ),
        Part(
            "ε",
            Number(2),
            lambda own: error_of(own[0], {"+1": 1, "−1": -1}.get(own[1], best.above)),
            [Slip("counted mistakes", wrong.mean(), counted)],
            is_guessable=True,
        ),
    ]
    return Draft(
        question=[
            "The table shows six examples with one feature, x, in some round of AdaBoost.",
            "Find the stump of least weighted error. Give its threshold (halfway between two "
            "neighbors), the label that it predicts above the threshold, and its error ε.",
        ],
        figure=_table(X, y, weights),
        answer=[best.threshold, signed(best.above), error],
        form=Parts(parts),
        hint="At each threshold, find the error of saying +1 above it. Saying −1 has 1 minus that.",
        solution=[
            f"The thresholds are {', '.join(map(number, thresholds))}.",
            f"Saying +1 above them has ε = {', '.join(map(number, upward))}.",
            f"Saying −1 above them has ε = {', '.join(number(1 - each) for each in upward)}.",
            f"The least is {number(error)}, for saying {signed(best.above)} above "
            f"{number(best.threshold)}.",
            f"That stump is {_wrong_at(best, X, y)}.",
        ],
        given={"X": X, "y": y, "weights": weights},
    )


def _alpha_part(t: int, alpha: float) -> Part:
    slips = [
        Slip("lost the half", 2 * alpha, "You left out the ½ in front of the logarithm."),
        Slip("log base 2", alpha / math.log(2), "You used log₂. Use the natural log, ln."),
        Slip("log base 10", alpha / math.log(10), "You used log₁₀. Use the natural log, ln."),
        Slip("upside down", -alpha, "The sign is wrong. The ratio is (1 − ε) over ε."),
    ]

    def follows(own: Sequence[float]) -> AnyOf:
        """α₂ may repeat the slip that α₁ has paid for."""
        factors = [1.0]
        if t == 2 and own[0] is not None and own[1] is not None:
            ratio = own[1] / algorithm.vote_weight(own[0])
            usual = [slip.value / alpha for slip in slips]
            factors += [factor for factor in usual if math.isclose(factor, ratio, rel_tol=0.02)]
        return AnyOf([factor * algorithm.vote_weight(own[-1]) for factor in factors])

    return Part(f"α{subscript(t)}", Number(3), follows, slips, is_guessable=True)


def _weight_part(label: str, row: int, step: adaboost.Step, y: Floats, said: Floats) -> Part:
    def after(alpha: float) -> float:
        return float(algorithm.reweight(step.weights, alpha, y, said)[row])

    def follows(own: Sequence[float]) -> AnyOf:
        error, alpha, *up = own
        if not 0.05 <= error <= 0.95:  # near 0 or 1, the weights are the same for any data
            return AnyOf([])
        wrong = y != said
        share = error if wrong[row] else 1 - error
        values = [step.weights[row] / (2 * share)]  # each side ends up with half of the weight
        for weights in (step.weights, step.weights.round(3)):
            values += next_weights(weights, error, alpha, y * said, row)
        if up and up[0] is not None:  # what the mistakes leave over
            values.append((1 - wrong.sum() * up[0]) / (~wrong).sum())
        return AnyOf(values)

    unscaled = "That is the weight before dividing by Z. The new weights must add up to 1."
    backward = "The exponent's sign is the wrong way around. Mistakes gain weight."
    slips = [
        Slip("did not normalize", after(step.alpha) * step.normalizer, unscaled),
        Slip("wrong direction", after(-step.alpha), backward),
    ]
    return Part(label, Number(3), follows, slips, is_guessable=True)


def draw_two_rounds(rng: np.random.Generator) -> Draft | None:
    size = int(rng.integers(5, 9))
    X, y = _points(rng, size), rng.choice([-1.0, 1.0], size)
    if np.count_nonzero(np.diff(y)) < 3:
        return None
    first, second = adaboost.fit(X, y, rounds=2).steps
    h1, h2 = (best_stump(X, y, step.weights) for step in (first, second))
    if h1.below == h1.above or h2.below == h2.above:
        return None
    wrong, wrong_next = h1(X) != y, h2(X) != y
    up, down = second.weights[wrong][0], second.weights[~wrong][0]
    stale = "You used the weights of round 1. Add the new weights of h₂'s mistakes."
    accuracy = "That is the weight that h₁ gets right. Add up its mistakes."
    parts = [
        Part(
            "ε₁",
            Number(3),
            lambda _: wrong.sum() * half_up(1 / size, 3),
            [Slip("added the right ones", 1 - first.error, accuracy)],
        ),
        _alpha_part(1, first.alpha),
        _weight_part("ω wrong", int(wrong.argmax()), first, y, h1(X)),
        _weight_part("ω right", int(wrong.argmin()), first, y, h1(X)),
        Part(
            "ε₂",
            Number(3),
            lambda own: math.fsum(np.where(wrong, own[2], own[3])[wrong_next]),
            [Slip("kept the old weights", wrong_next.mean(), stale)],
            is_guessable=True,
        ),
        _alpha_part(2, second.alpha),
    ]
    alphas = [
        f"½ ln({_fraction((1 - step.error) / step.error)}) = {number(step.alpha, 3)}"
        for step in (first, second)
    ]
    added = " + ".join(map(_fraction, second.weights[wrong_next]))
    total = f" = {_fraction(second.error)}" if wrong_next.sum() > 1 else ""
    return Draft(
        question=[
            f"AdaBoost starts with equal weights. Stump h₁ {_says(h1, X)}, and h₂ {_says(h2, X)}. "
            "Elsewhere each says −1.",
            "Find ε₁ and α₁; the new weight ω of one example that h₁ gets wrong, and of one that "
            "it gets right; then ε₂ and α₂.",
            UPDATE_RULE,
        ],
        figure=_table(X, y),
        answer=[first.error, first.alpha, up, down, second.error, second.alpha],
        form=Parts(parts),
        hint="Keep fractions. After round 1, h₁'s mistakes share half of the weight equally.",
        solution=[
            f"h₁ is {_wrong_at(h1, X, y)}, so ε₁ = {_fraction(first.error)}.",
            f"α₁ = {alphas[0]}.",
            f"Half of the weight goes to the mistakes: ½ ÷ {wrong.sum()} = {_fraction(up)} each.",
            f"The others share the rest: ½ ÷ {size - wrong.sum()} = {_fraction(down)} each.",
            f"h₂ is {_wrong_at(h2, X, y)}, so ε₂ = {added}{total}.",
            f"α₂ = {alphas[1]}.",
        ],
        given={"X": X, "y": y, "stumps": (h1, h2)},
    )
