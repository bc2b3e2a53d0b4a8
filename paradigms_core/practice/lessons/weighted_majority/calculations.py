"""Problems on weights, randomized predictions and mistake bounds."""

import math
from functools import partial

import numpy as np

from paradigms_core import weighted_majority
from paradigms_core._inputs.types import Indices
from paradigms_core._wording import count, signed
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, half_up, number
from paradigms_core.practice.forms import Number, Vector
from paradigms_core.practice.problems import Draft, Slip
from paradigms_core.weighted_majority.result import history_of


def signs(rng: np.random.Generator, *shape: int) -> Indices:
    return rng.choice([1, -1], shape)


def _beta(beta: float) -> Math:
    return Math(rf"\beta = {beta}")


def final_weights(rng: np.random.Generator) -> Draft | None:
    advice, y, beta = signs(rng, 4, 3), signs(rng, 4), float(rng.choice([0.5, 0.5, 0.6, 0.8]))
    wrong = weighted_majority.fit(advice, y, beta=beta).expert_mistakes
    if wrong.max() > 3 or len(set(wrong)) == 1:
        return None
    answer = np.float64(beta) ** wrong
    rows = [[str(t + 1), *map(signed, np.append(advice[t], y[t]))] for t in range(len(y))]
    return Draft(
        question=[
            ("Weighted majority runs on these rounds with ", _beta(beta), ". Ties go to +1."),
            "Each weight starts at 1. What are the three weights after round 4? Do not rescale.",
            "Wrong experts are cut in every round, even if the learner is right.",
        ],
        figure=Table("figure", ["round", "expert 1", "expert 2", "expert 3", "label"], rows),
        answer=answer,
        form=Vector(3, 3),
        hint="You do not need the learner's predictions. Count each expert's mistakes.",
        solution=[
            "An expert loses weight whenever it is wrong, whatever the learner predicted.",
            *(
                (f"Expert {j + 1}: {count(m, 'mistake')}, so ", Math(f"{beta}^{m} = {w:g}"), ".")
                for j, (m, w) in enumerate(zip(wrong.tolist(), answer, strict=True))
            ),
        ],
        slips=[
            Slip(
                "cut only after mistakes",
                history_of(
                    weighted_majority.fit(advice, y, beta=beta, update="on_mistake")
                ).weights(4),
                "You cut weights only when the learner was wrong. This problem cuts them in "
                "every round.",
            ),
            Slip(
                "cut the right experts",
                np.float64(beta) ** (len(y) - wrong),
                "You cut the experts who agreed with the label. Cut those who did not.",
            ),
            Slip(
                "cut once",
                np.float64(beta) ** np.minimum(wrong, 1),
                "You cut each expert at most once. Every mistake multiplies its weight again.",
            ),
            Slip(
                "normalized",
                answer / answer.sum(),
                "Those are the shares of the total weight. Give the weights themselves.",
            ),
        ],
        also=[
            Slip(
                "scaled",
                answer / answer.max(),
                "Those are scaled so that the heaviest is 1, as fit gives them. The ratios are "
                "right. Now give the weights themselves.",
            )
        ],
        given={"advice": advice, "y": y, "beta": beta},
    )


def chance(rng: np.random.Generator) -> Draft | None:
    said, wrong, beta = signs(rng, 4), rng.integers(0, 4, 4), 0.5
    if len(set(said)) == 1 or not wrong.any():
        return None
    weights = np.float64(beta) ** wrong
    plus, minus = (weights[np.equal(said, side)].sum() for side in (1, -1))
    answer = weighted_majority.chance_of_plus(said, wrong, beta)
    rows = [[str(j + 1), str(wrong[j]), sign] for j, sign in enumerate(map(signed, said))]
    return Draft(
        question=[
            ("Randomized weighted majority, with ", _beta(beta), ", hears this advice."),
            "Each weight started at 1. What is the probability that it predicts +1?",
            "Every mistake has multiplied its expert's weight by β.",
        ],
        figure=Table("figure", ["expert", "mistakes so far", "advice"], rows),
        answer=answer,
        if_rounded=[sum(half_up(each, 3) for each in weights[np.equal(said, 1)] / weights.sum())],
        form=Number(3),
        hint="Turn each count of mistakes into a weight. What share of the total is on +1?",
        solution=[
            f"Halve once for each mistake: {', '.join(number(w, 3) for w in weights)}.",
            f"The weight on +1 is {number(plus, 3)}, and on −1 it is {number(minus, 3)}.",
            f"The share on +1 is {number(plus, 3)} / {number(plus + minus, 3)}.",
        ],
        slips=[
            Slip(
                "counted heads",
                np.mean(said > 0),
                "You counted the experts alike. Each is drawn in proportion to its weight.",
            ),
            Slip("the other side", 1 - answer, "That is the probability of the other prediction."),
            Slip(
                "did not divide",
                plus,
                "That is the weight on that side. Divide it by the total weight.",
            ),
            Slip(
                "weighed by mistakes",
                wrong[said > 0].sum() / wrong.sum(),
                "You used the counts of mistakes as weights. More mistakes mean less weight.",
            ),
        ],
        given={"advice": said, "mistakes": wrong, "beta": beta},
    )


def rounded_bounds(experts: int, best: int, beta: float, randomized: bool) -> list[float]:
    """The bound from rounded logarithms, or from rounded coefficients, to two to four places."""
    bounds = []
    # The deterministic bound is a ratio of logarithms, so any base will do.
    for base in [math.e] if randomized else [math.e, 2, 10]:
        logs = [math.log(each, base) for each in (1 / beta, experts, 2 / (1 + beta))]
        terms = logs[0], logs[1], 1 - beta if randomized else logs[2]
        for places in (2, 3, 4):
            cut, start, below = (half_up(each, places) for each in terms)
            bounds.append((best * cut + start) / below)
            each_mistake, at_first = (half_up(each / terms[2], places) for each in terms[:2])
            bounds.append(best * each_mistake + at_first)
    return bounds


def upper_bound(rng: np.random.Generator) -> Draft | None:
    experts, best = int(rng.choice([8, 10, 16, 20, 32, 50, 64, 100])), int(rng.integers(2, 21))
    beta, randomized = float(rng.choice([0.25, 0.5, 0.75])), bool(rng.integers(2))
    bound = partial(weighted_majority.mistake_bound, experts=experts, best=best, beta=beta)
    answer = bound(randomized=randomized)
    numerator = bound(randomized=True) * (1 - beta)
    denominator = numerator / answer
    learner = "Randomized" if randomized else "Deterministic"
    what = "expected number of mistakes" if randomized else "number of mistakes"
    below = r"1 - \beta" if randomized else r"\ln(2/(1 + \beta))"
    return Draft(
        question=[
            (f"{learner} weighted majority runs with {experts} experts and ", _beta(beta), "."),
            f"The best expert makes {best} mistakes. What is the lesson's upper bound on the "
            f"learner's {what}? Do not round it to a whole number.",
            "That bound's numerator is ln A + m ln(1/β), for A experts and the best one's m.",
        ],
        answer=answer,
        if_rounded=rounded_bounds(experts, best, beta, randomized),
        form=Number(1),
        hint=("Divide ", Math(r"\ln A + m \ln(1/\beta)"), " by ", Math(below), "."),
        solution=[
            (
                "The numerator is ",
                Math(rf"\ln {experts} + {best} \ln(1/{beta}) = {numerator:.6f}"),
                ".",
            ),
            ("The denominator is ", Math(f"{below} = {denominator:.7g}"), "."),
            "Divide the first by the second.",
        ],
        slips=[
            Slip(
                "the other learner",
                bound(randomized=not randomized),
                "That is the other learner's bound. The two have different denominators.",
            ),
            Slip(
                "mixed logarithms",
                answer / math.log(2),
                "You took base-2 logarithms in the numerator. Use natural ones throughout.",
            ),
            Slip(
                "no logarithm of A",
                answer + (experts - math.log(experts)) / denominator,
                "You used the number of experts itself. The bound has its logarithm.",
            ),
            Slip(
                "no factor on m",
                (math.log(experts) + best) / denominator,
                "The best expert's mistakes must be multiplied by ln(1/β).",
            ),
        ],
        given={"experts": experts, "best": best, "beta": beta, "randomized": randomized},
    )
