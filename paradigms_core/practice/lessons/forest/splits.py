"""Problems on scoring a split."""

from itertools import product

import numpy as np

from paradigms_core import trees
from paradigms_core._inputs.types import Array, Floats
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Text, exact, half_up, number
from paradigms_core.practice.forms import Number
from paradigms_core.practice.parts import AnyOf, Part, Parts
from paradigms_core.practice.problems import Draft, Slip
from paradigms_core.practice.verdicts import WELL_APART


def _rounded(values: Floats, places: int) -> Floats:
    return np.round(values + 1e-10, places)  # a 5 goes up


def rounded_ginis(left: Floats, right: Floats) -> list[float]:
    """The impurity after a split, with any of its five steps rounded to three places."""
    counts = np.array([left, right])
    sizes = counts.sum(axis=1)
    reached = []
    for places in product((3, 12), repeat=5):  # 12 places is as good as exact
        shares = _rounded(counts / sizes[:, None], places[0])
        impurities = _rounded(1 - _rounded(shares**2, places[1]).sum(axis=1), places[2])
        weights = _rounded(sizes / sizes.sum(), places[3])
        reached.append(float(_rounded(weights * impurities, places[4]).sum()))
    return reached


def gini_after(rng: np.random.Generator) -> Draft | None:
    left, right = rng.integers(1, 7, size=(2, 2)).astype(float)
    sides = [float(trees.gini(side)) for side in (left, right)]
    n_left, n_right = int(left.sum()), int(right.sum())
    answer = float(trees.impurity_after(left, right, trees.gini))
    sums = [
        rf"1 - ({a:g}/{a + b:g})^2 - ({b:g}/{a + b:g})^2 = {exact(impurity)}"
        for (a, b), impurity in zip((left, right), sides, strict=True)
    ]
    weighted = " + ".join(
        rf"\frac{{{size}}}{{{n_left + n_right}}} \times {exact(impurity)}"
        for size, impurity in zip((n_left, n_right), sides, strict=True)
    )
    return Draft(
        question=[
            f"A split sends {n_left} rows to the left: {left[0]:g} with label 0 and {left[1]:g} "
            f"with label 1. It sends {n_right} to the right: {right[0]:g} with label 0 and "
            f"{right[1]:g} with label 1.",
            "What is the Gini impurity after the split?",
        ],
        answer=answer,
        if_rounded=rounded_ginis(left, right),
        form=Number(3),
        hint="Find each side's impurity, then average the two, weighted by their numbers of rows.",
        solution=[
            ("Left: ", Math(sums[0])),
            ("Right: ", Math(sums[1])),
            ("Weighted: ", Math(weighted)),
        ],
        slips=[
            Slip(
                "did not weight",
                np.mean(sides),
                "You counted the two sides alike. Weight each by its share of the rows.",
            ),
            Slip(
                "added the sides",
                sum(sides),
                "You added the two impurities. Average them, weighted by their shares of the rows.",
            ),
            Slip(
                "before the split",
                float(trees.gini(left + right)),
                "That is the impurity before the split. Take each side on its own first.",
            ),
            Slip(
                "did not subtract",
                1 - answer,
                "You stopped at the sums of squared shares. Impurity is 1 minus that sum.",
            ),
        ],
        given={"left": left, "right": right},
    )


def information_gain(rng: np.random.Generator) -> Draft | None:
    table = rng.integers(2, size=(3, 8))
    *features, y = table
    splits = [
        np.array([np.bincount(y[x == side], minlength=2) for side in (0, 1)]) for x in features
    ]
    if not y.any() or y.all() or min(branches.sum(axis=1).min() for branches in splits) < 2:
        return None
    counts = np.bincount(y)
    before, gains = float(trees.entropy(counts)), list(map(trees.information_gain, splits))
    # What the worked solution's rounded numbers come to.
    worked = [
        _shown(counts) - sum(side.sum() / 8 * _shown(side) for side in branches)
        for branches in splits
    ]
    slips = [
        Slip("natural logarithm", before * np.log(2), "You used ln. Entropy in bits uses log₂."),
        Slip("Gini", float(trees.gini(counts)), "That is the Gini impurity, not the entropy."),
        Slip("lost the sign", -before, "Each log₂ p is negative, so the sum has a minus in front."),
    ]
    form = Parts([Part("entropy", Number(3), slips=slips), *map(_gain_part, "AB", splits)])
    answer = [before, *gains]
    is_dull = min(gains) < 0.01 or abs(gains[0] - gains[1]) < 0.01
    if is_dull or form.write([_shown(counts), *worked]) != form.write(answer):
        return None
    return Draft(
        question=[
            "Eight rows have two features, A and B, and a label Y.",
            "What is the entropy of Y, in bits? What is the information gain of a split on A, "
            "and of a split on B?",
        ],
        figure=Table(
            "figure",
            ["row", *map(str, range(1, 9))],
            [[name, *map(str, values)] for name, values in zip("ABY", table, strict=True)],
            align="c",
        ),
        answer=answer,
        form=form,
        hint="Count the labels on each side. Subtract the sides' weighted entropy from Y's.",
        solution=[
            f"Y has counts {_pair(counts)} of 0s and 1s, so its entropy is {number(before, 4)}.",
            *(line for pair in zip("AB", splits, strict=True) for line in _gain_lines(*pair)),
            f"So a tree would split on {'AB'[int(np.argmax(gains))]}.",
        ],
        given={"table": table},
    )


def _shown(counts: Array) -> float:
    return half_up(float(trees.entropy(counts)), 4)


def _pair(counts: Array) -> str:
    return f"({counts[0]}, {counts[1]})"


def _gain_part(name: str, branches: Array) -> Part:
    before, gain = float(trees.entropy(branches.sum(axis=0))), trees.information_gain(branches)
    unweighted = before - float(np.mean(trees.entropy(branches.T)))
    slips = [
        Slip("did not subtract", before - gain, "That is the entropy left. The gain is its fall."),
        Slip("did not weight", unweighted, "Weight each side's entropy by its share of the rows."),
        Slip("natural logarithm", gain * np.log(2), "You used ln. Entropy in bits uses log₂."),
    ]
    form = Number(3)
    terms = branches.sum(axis=1) / branches.sum() * trees.entropy(branches.T).round(3)
    # The entropy left: exactly, from rounded entropies, and with each term rounded too.
    afters = [before - gain, terms.sum(), half_up(terms.sum(), 3), terms.round(3).sum()]
    return Part(
        f"gain of {name}",
        form,
        lambda earlier: AnyOf([earlier[0] - after for after in afters]),
        [slip for slip in slips if form.gap(slip.value, gain) > WELL_APART],
    )


def _gain_lines(name: str, branches: Array) -> list[Text]:
    sides = [f"{name} = {n} has counts {_pair(side)}" for n, side in enumerate(branches)]
    after = " − ".join(f"{side.sum()}/8 × {number(_shown(side), 4)}" for side in branches)
    return [
        f"{sides[0]}, and {sides[1]}.",
        f"Gain of {name}: {number(_shown(branches.sum(axis=0)), 4)} − {after}",
    ]
