"""Problems that put numbers into Theorems 1 and 2."""

import math

import numpy as np

from paradigms_core import pac
from paradigms_core.drawing.text import Math, Text, half_up, number, percent, tex_number
from paradigms_core.practice.forms import Number, Whole
from paradigms_core.practice.problems import Draft, Slip

_LN = "Use the natural logarithm, ln."
_DOWN = "You rounded down. N must be at least the bound, so always round up."


def demands(rng: np.random.Generator) -> tuple[float, float]:
    epsilon, delta = rng.choice([0.02, 0.04, 0.05, 0.1, 0.2]), rng.choice([0.01, 0.02, 0.05, 0.1])
    return float(epsilon), float(delta)


def is_near_whole(bound: float) -> bool:
    """Then a calculator's rounded logarithms could tip the answer."""
    return not 0.2 < bound % 1 < 0.8


def common_slips(epsilon: float, delta: float, size: int, realizable: bool) -> list[Slip]:
    bound = pac.finite_bound(epsilon, delta, size, realizable)
    return [
        Slip("rounded down", math.floor(bound), _DOWN),
        Slip("log base 2", math.ceil(bound / math.log(2)), f"You took logs to base 2. {_LN}"),
        Slip("log base 10", math.ceil(bound / math.log(10)), f"You took logs to base 10. {_LN}"),
        Slip(
            "confidence for delta",
            math.ceil(pac.finite_bound(epsilon, 1 - delta, size, realizable)),
            "You put the confidence in for δ. δ is the chance of failure: 1 minus the confidence.",
        ),
        Slip(
            "the other theorem",
            math.ceil(pac.finite_bound(epsilon, delta, size, not realizable)),
            f"That is the {'agnostic' if realizable else 'realizable'} bound. "
            "Check whether the true function is known to be in H.",
        ),
    ]


def working(epsilon: float, delta: float, size: int, realizable: bool) -> list[Text]:
    top, below = (1, r"\varepsilon") if realizable else (2, r"(2\varepsilon^2)")
    divisor = tex_number(epsilon if realizable else 2 * epsilon**2, 4)
    logs = " + ".join(tex_number(math.log(each), 5) for each in (size, top / delta))
    bound = tex_number(pac.finite_bound(epsilon, delta, size, realizable))
    return [
        (
            f"Theorem {top}, with ε = {number(epsilon)} and δ = {number(delta)}: ",
            Math(rf"N \geq (\ln\left|H\right| + \ln({top}/\delta)) / {below}"),
        ),
        Math(rf"N \geq ({logs}) / {divisor} = {bound}"),
        "N must be at least that, so round up.",
    ]


def realizable_size(rng: np.random.Generator) -> Draft | None:
    (epsilon, delta), variables = demands(rng), int(rng.integers(4, 21))
    size = 3**variables
    if is_near_whole(pac.finite_bound(epsilon, delta, size, True)):
        return None
    return Draft(
        question=[
            f"H holds every conjunction over {variables} variables: each variable appears plain, "
            "negated or not at all. The true function is in H.",
            "By the bound for a finite H, how many examples are sufficient for a learner with no "
            f"training error to reach {percent(1 - epsilon)} accuracy with "
            f"{percent(1 - delta)} confidence?",
        ],
        answer=pac.sample_size(epsilon=epsilon, delta=delta, size=size),
        form=Whole(),
        hint="Count H first. Then ε is 1 minus the accuracy, and δ is 1 minus the confidence.",
        solution=[
            ("Three choices per variable: ", Math(rf"\left|H\right| = 3^{{{variables}}}")),
            *working(epsilon, delta, size, True),
        ],
        slips=[
            *common_slips(epsilon, delta, size, True),
            Slip(
                "two choices per variable",
                pac.sample_size(epsilon=epsilon, delta=delta, size=2**variables),
                "You counted two choices for each variable. It can also be left out.",
            ),
        ],
        given={"variables": variables, "epsilon": epsilon, "delta": delta},
    )


def agnostic_size(rng: np.random.Generator) -> Draft | None:
    (epsilon, delta), size = demands(rng), int(rng.choice([20, 50, 200, 500, 1000, 4096, 10**6]))
    bound = pac.finite_bound(epsilon, delta, size, False)
    if epsilon < 0.05 or is_near_whole(bound):
        return None
    return Draft(
        question=[
            f"H holds {size:,} hypotheses, and the true function may not be among them.",
            "By the bound for a finite H, how many examples are sufficient so that, with "
            f"{percent(1 - delta)} confidence, every hypothesis has a training error within "
            f"{number(epsilon)} of its true error?",
        ],
        answer=pac.sample_size(epsilon=epsilon, delta=delta, size=size, realizable=False),
        form=Whole(),
        hint="This is the agnostic case, in which ε is squared and there are two 2s.",
        solution=working(epsilon, delta, size, False),
        slips=[
            *common_slips(epsilon, delta, size, False),
            Slip("lost the half", math.ceil(2 * bound), "You divided by ε². Divide by 2ε²."),
            Slip("did not square", math.ceil(bound * epsilon), "You divided by 2ε. Square the ε."),
            Slip(
                "one side only",
                pac.sample_size(epsilon=epsilon, delta=2 * delta, size=size, realizable=False),
                "You used ln(1/δ). A training error can be too high or too low, so it is ln(2/δ).",
            ),
        ],
        given={"size": size, "epsilon": epsilon, "delta": delta},
    )


def guaranteed_error(rng: np.random.Generator) -> Draft | None:
    _, delta = demands(rng)
    size, N = int(rng.choice([64, 100, 500, 2000, 10**5])), int(rng.choice([50, 80, 100, 200, 400]))
    answer = pac.error_bound(N, delta=delta, size=size)
    logs = " + ".join(tex_number(math.log(each), 4) for each in (size, 1 / delta))
    return Draft(
        question=[
            f"H holds {size:,} hypotheses, and the true function is one of them. A learner finds "
            f"one that makes no mistake on {N} independent examples.",
            f"By the bound for a finite H, with {percent(1 - delta)} confidence its true error is "
            "at most ε. What is the smallest such ε?",
        ],
        answer=answer,
        if_rounded=[
            (half_up(math.log(size), 3) + half_up(-math.log(delta), 3)) / N,
            half_up(math.log(size) / N, 3) + half_up(-math.log(delta) / N, 3),
        ],
        form=Number(3),
        hint="Write down the realizable bound on N, and solve it for ε.",
        solution=[
            (
                "Theorem 1, solved for ε: ",
                Math(r"\varepsilon = (\ln\left|H\right| + \ln(1/\delta)) / N"),
            ),
            (f"With δ = {number(delta)}: ", Math(rf"\varepsilon = ({logs}) / {N}")),
        ],
        slips=[
            Slip("log base 2", answer / math.log(2), f"You took logs to base 2. {_LN}"),
            Slip("log base 10", answer / math.log(10), f"You took logs to base 10. {_LN}"),
            Slip(
                "confidence for delta",
                pac.error_bound(N, delta=1 - delta, size=size),
                "You put the confidence in for δ, or left δ out. δ is 1 minus the confidence.",
            ),
            Slip(
                "the other theorem",
                pac.error_bound(N, delta=delta, size=size, realizable=False),
                "That is the agnostic bound. Here the true function is in H.",
            ),
        ],
        given={"size": size, "N": N, "delta": delta},
    )
