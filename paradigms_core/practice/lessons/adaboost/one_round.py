"""Problems on one step of AdaBoost: a vote weight, a new weight, and a margin."""

import math

import numpy as np

from paradigms_core import adaboost
from paradigms_core._inputs.types import Floats
from paradigms_core._wording import signed
from paradigms_core.adaboost.algorithm import normalizer as normalizer_of
from paradigms_core.adaboost.algorithm import weighted_error
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, half_up, number, sum_of, tex_number
from paradigms_core.practice.forms import Number
from paradigms_core.practice.problems import Draft, Slip

UPDATE_RULE = "AdaBoost multiplies each weight by exp(α) or exp(−α), and rescales to a sum of 1."


def random_round(rng: np.random.Generator, size: int) -> tuple[Floats, Floats, Floats]:
    """Weights in twentieths, labels, and predictions of which at least one is of each kind."""
    weights = (1 + rng.multinomial(20 - size, rng.dirichlet(np.ones(size)))) / 20
    y = rng.choice([-1.0, 1.0], size)
    wrong = rng.permutation(size) < rng.integers(1, max(size - 1, 2))
    return weights, y, np.where(wrong, -y, y)


def _round_table(weights: Floats, y: Floats, predictions: Floats) -> Table:
    rows = [
        [str(i + 1), number(weights[i], trim=False), signed(y[i]), signed(predictions[i])]
        for i in range(len(y))
    ]
    return Table("figure", ["example", "weight", "label", "prediction"], rows, align="c")


def _error_line(weights: Floats, y: Floats, predictions: Floats) -> str:
    wrong = np.flatnonzero(y != predictions)
    total = f" = {number(weights[wrong].sum())}" if len(wrong) > 1 else ""
    listed = ", ".join(map(str, wrong + 1))
    return f"Examples that are wrong: {listed}. So ε = {sum_of(weights[wrong])}{total}."


def draw_alpha(rng: np.random.Generator) -> Draft | None:
    weights, y, predictions = random_round(rng, 5)
    error = weighted_error(weights, y, predictions)
    alpha = adaboost.vote_weight(error)
    odds = (1 - error) / error
    logs = math.log(odds), math.log(half_up(odds, 3))
    return Draft(
        question=[
            "The table shows one round of AdaBoost: each example's weight and label, and the weak "
            "learner's prediction.",
            ("What vote weight ", Math(r"\alpha"), " does this learner get?"),
            UPDATE_RULE,
        ],
        figure=_round_table(weights, y, predictions),
        answer=alpha,
        if_rounded=[each / 2 for each in logs] + [half_up(each, 3) / 2 for each in logs],
        form=Number(3),
        hint=("Add the weights of the mistakes to get ", Math(r"\varepsilon"), " first."),
        solution=[
            _error_line(weights, y, predictions),
            f"α = ½ ln((1 − ε)/ε) = ½ ln({number(1 - error)}/{number(error)}).",
        ],
        slips=[
            Slip("lost the half", 2 * alpha, "You left out the ½ in front of the logarithm."),
            Slip("log base 2", alpha / math.log(2), "You used log₂. Use the natural log, ln."),
            Slip("log base 10", alpha / math.log(10), "You used log₁₀. Use the natural log, ln."),
            Slip("upside down", -alpha, "The sign is wrong. The ratio is (1 − ε) over ε."),
            Slip(
                "counted mistakes",
                adaboost.vote_weight(float(np.mean(y != predictions))),
                "You counted the mistakes as if all weights were equal. Add their weights.",
            ),
        ],
        given={"weights": weights, "y": y, "predictions": predictions},
    )


def next_weights(
    weights: Floats, error: float, alpha: float, agreements: Floats, row: int
) -> list[float]:
    """One new weight, with Z from its formula or from adding up, exactly or to three places."""
    scaled, formula = weights * np.exp(-alpha * agreements), normalizer_of(error)
    rounded = scaled.round(3)
    from_factors = weights * np.exp(-alpha * agreements).round(3)
    rounded_twice = np.array([half_up(each, 3) for each in from_factors])
    return [
        tops[row] / bottom
        for tops in (scaled, rounded, from_factors, rounded_twice)
        for bottom in (formula, half_up(formula, 3), sum(tops), half_up(sum(tops), 3))
    ]


def draw_weight(rng: np.random.Generator) -> Draft | None:
    weights, y, predictions = random_round(rng, 5)
    error, i = weighted_error(weights, y, predictions), int(rng.integers(5))
    if error >= 0.5:
        return None
    alpha, normalizer = adaboost.vote_weight(error), adaboost.normalizer(error)
    answer = adaboost.reweight(weights, alpha, y, predictions)[i]
    verdict, sign = ("right", "-") if y[i] == predictions[i] else ("wrong", "")
    scaled = rf"{tex_number(weights[i])} \, e^{{{sign}\alpha}} / Z = {tex_number(answer, 3)}"
    return Draft(
        question=[
            "The table shows one round of AdaBoost: each example's weight and label, and the weak "
            "learner's prediction.",
            f"What is the weight of example {i + 1} in the next round, after normalizing?",
        ],
        figure=_round_table(weights, y, predictions),
        answer=answer,
        if_rounded=next_weights(weights, error, half_up(alpha, 3), y * predictions, i),
        form=Number(3),
        hint="Find ε, α and Z. Or use the shortcut: the mistakes end up with half of the weight.",
        solution=[
            _error_line(weights, y, predictions),
            f"α = ½ ln((1 − ε)/ε) = {number(alpha, 4)}.",
            f"Z = 2√(ε(1 − ε)) = {number(normalizer, 4)}.",
            (f"Example {i + 1} is {verdict}, so it gets ", Math(scaled), "."),
        ],
        slips=[
            Slip(
                "did not normalize",
                answer * normalizer,
                "That is the weight before dividing by Z. The new weights must add up to 1.",
            ),
            Slip(
                "wrong direction",
                adaboost.reweight(weights, -alpha, y, predictions)[i],
                "The exponent's sign is the wrong way around. Mistakes gain weight.",
            ),
            Slip(
                "wrong direction, with the usual Z",
                weights[i] ** 2 / (answer * normalizer**2),
                "You scaled it the wrong way. A mistake gains weight, and the others lose it.",
            ),
            Slip(
                "lost the half",
                adaboost.reweight(weights, 2 * alpha, y, predictions)[i],
                "Your α is twice too large. It has a ½ in front of the logarithm.",
            ),
        ],
        given={"weights": weights, "y": y, "predictions": predictions, "row": i},
    )


def draw_margin(rng: np.random.Generator) -> Draft | None:
    alphas = rng.choice(np.arange(2, 13), 4, replace=False) / 10 * rng.permutation([1, 1, 1, -1])
    predictions = rng.choice([-1.0, 1.0], 4)
    y, total, say = float(rng.choice([-1, 1])), float(alphas @ predictions), np.abs(alphas).sum()
    if alphas.sum() < 0.25:
        return None
    vote = round(total / say, 13) + 0.0
    rows = [
        [str(t + 1), number(alphas[t], 1, trim=False), signed(predictions[t])] for t in range(4)
    ]
    return Draft(
        question=[
            "Four weak learners vote on one example. The table shows each one's vote weight α and "
            "its prediction.",
            f"The true label is {signed(y)}. What is the example's margin, from −1 to 1?",
            "The margin is the label times the vote, divided by the sum of |α|.",
        ],
        figure=Table("figure", ["learner", "α", "prediction"], rows, align="c"),
        answer=y * vote,
        if_rounded=[y * sum(half_up(each, 3) for each in alphas * predictions / say)],
        form=Number(3),
        hint="Add up α times the prediction, divide by the sum of |α|, and multiply by the label.",
        solution=[
            f"The votes add up to {sum_of(alphas * predictions)} = {number(total)}.",
            f"The sizes |α| add up to {sum_of(np.abs(alphas))} = {number(say)}.",
            f"H = {number(total)} / {number(say)} = {number(vote, 3)}.",
            f"The margin is H times the label, {signed(y)}.",
        ],
        slips=[
            Slip("wrong sign", -y * vote, "Check the sign. The margin is H times the true label."),
            Slip("did not rescale", y * total, "You did not divide by the sum of |α|."),
            Slip(
                "signed sum",
                y * total / alphas.sum(),
                "You divided by the sum of α. One α is negative, so divide by the sum of |α|.",
            ),
            Slip(
                "did not invert",
                y * np.abs(alphas) @ predictions / say,
                "You dropped the minus sign of an α. That learner's vote is inverted.",
            ),
        ],
        given={"alphas": alphas, "predictions": predictions, "y": y},
    )
