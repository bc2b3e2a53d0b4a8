"""The problem on the variance of an average."""

import numpy as np

from paradigms_core import forest
from paradigms_core.drawing.text import Math, half_up, number, tex_number
from paradigms_core.practice.forms import Number
from paradigms_core.practice.problems import Draft, Slip


def variance_of_forest(rng: np.random.Generator) -> Draft | None:
    variance, rho = int(rng.choice([2, 4, 5, 8, 10, 12])), int(rng.integers(1, 9)) / 10
    n_trees = int(rng.choice([2, 4, 5, 10, 20]))
    answer = forest.variance_of_average(variance, rho, n_trees)
    floor = rho * variance
    left = half_up((1 - rho) / n_trees, 2)  # at 1/n, it cannot be told from dropping 1 − ρ
    return Draft(
        question=[
            f"A forest averages {n_trees} trees. At some point, each tree's prediction has "
            f"variance {variance}, and any two trees have correlation {rho}.",
            "What is the variance of the forest's prediction there?",
        ],
        answer=answer,
        if_rounded=[floor + left * variance] if left != 1 / n_trees else [],
        form=Number(2),
        hint="One part of the variance is shared by all the trees. Only the rest is divided.",
        solution=[
            ("The variance is ", Math(r"\rho\sigma^2 + (1-\rho)\,\sigma^2/B"), "."),
            ("Shared: ", Math(rf"{rho} \times {variance} = {tex_number(floor)}")),
            (
                "The rest: ",
                Math(rf"{tex_number(1 - rho)} \times {variance}\,/\,{n_trees}"),
                f" = {number(answer - floor, 3)}",
            ),
            f"Together: {number(floor)} + {number(answer - floor, 3)}.",
        ],
        slips=[
            Slip(
                "ignored the correlation",
                variance / n_trees,
                "That would hold for uncorrelated trees. These share part of their variance.",
            ),
            Slip(
                "only the floor",
                floor,
                "That is the floor, for endless trees. Add the part that shrinks with B.",
            ),
            Slip(
                "dropped 1 − ρ",
                floor + variance / n_trees,
                "You divided the whole variance by B. Only the unshared part, 1 − ρ, is divided.",
            ),
            Slip(
                "squared the variance",
                answer * variance,
                "You squared the variance. The number given is already σ², not σ.",
            ),
        ],
        given={"variance": variance, "correlation": rho, "n_trees": n_trees},
    )
