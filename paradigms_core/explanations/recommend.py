"""The neighborhood method on a small table, and one prediction of a fitted recommender."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.types import Indices
from paradigms_core._wording import and_more, bracketed
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Text, decimals_for, exact, number, tex_number
from paradigms_core.recommend import Neighborhood, NewUser, Recommender
from paradigms_core.recommend.ranking import winners
from paradigms_core.recommend.recommenders import Prediction, prediction_of
from paradigms_core.recommend.result import Averaging, Voting, working_of

from .page import Explanation, Section

_MOST = 10  # users, items or terms that are written out


def explain(
    result: Neighborhood | Recommender | NewUser, *, user: Any = None, item: Any = None
) -> Explanation:
    if not isinstance(result, Neighborhood):
        return _prediction(prediction_of(result, user, item))
    if user is not None or item is not None:
        raise InputError("A neighborhood is explained whole, so leave user and item out.")
    work = working_of(result)
    name = work.users[work.target]
    steps = _votes(result, work) if isinstance(work, Voting) else _ratings(result, work)
    return Explanation(f"The neighborhood method for {name}", [*steps, _pick(result, work)])


def _votes(found: Neighborhood, work: Voting) -> list[Section]:
    name, share = work.users[work.target], "all" if work.match == "all" else "at least one"
    others = _others(found, work)
    rows = [
        [
            work.users[i],
            _listed(work.items, found.items[work.table[i, found.items] == 1]),
            "yes" if i in found.members else "no",
        ]
        for i in others[:_MOST]
    ]
    votes = [
        f"{work.items[j]}: {found.scores[j]:g}, from "
        f"{_listed(work.users, found.members[work.table[found.members, j] == 1])}."
        for j in _candidates(found)
    ]
    return [
        Section(f"1. {name}'s items", [f"{_listed(work.items, found.items)}."]),
        Section(
            "2. The neighbors",
            [
                f"A neighbor has viewed {share} of these.",
                Table("shared", ["user", "has viewed", "neighbor"], rows, align="l"),
                *_more(others, "users"),
                f"The neighborhood: {_listed(work.users, found.members)}.",
            ],
        ),
        Section("3. A vote from each neighbor who viewed the item", _or_none(votes, found)),
    ]


def _ratings(found: Neighborhood, work: Averaging) -> list[Section]:
    others, name = _others(found, work), work.users[work.target]
    digits = decimals_for(work.deviations, 4, least=4)
    rows = [
        [
            work.users[i],
            *(
                [
                    Math(exact(work.neutral[i], digits))
                    if np.isfinite(work.table[i]).any()
                    else "none"
                ]
                if work.by_user_mean
                else []
            ),
            *(Math(exact(each, digits)) for each in work.deviations[i, :_MOST]),
        ]
        for i in [work.target, *others[:_MOST]]
    ]
    header = ["user", *(["mean"] if work.by_user_mean else []), *work.items[:_MOST]]
    neutral = "each user's mean" if work.by_user_mean else number(work.neutral[0], digits)
    predictions = [_average(found, work, j, digits) for j in _candidates(found)]
    fixed = bracketed(exact(work.neutral[0], digits))
    mine, theirs = (r"\bar{r}_i", r"\bar{r}_a") if work.by_user_mean else (fixed, fixed)
    average = rf"\frac{{\sum_a s_{{ia}} (r_{{aj}} - {theirs})}}{{\lambda + \sum_a s_{{ia}}}}"
    formula = rf"\hat{{r}}_{{ij}} = {mine} + {average}"
    return [
        Section(
            f"1. Subtract {neutral}, and count a gap as 0",
            [Table("centered", header, rows), *_more(others, "users"), *_more(work.items, "items")],
        ),
        Section(
            f"2. The cosine between {name}'s row and each other's",
            [
                *(_similarity(found, work, i) for i in others[:_MOST]),
                f"The neighbors are those above 0: {_listed(work.users, found.members)}.",
            ],
        ),
        Section(
            "3. A weighted average, over the neighbors who rated the item",
            [
                (Math(formula), f", with damping λ = {number(work.damping, 4)}."),
                *_or_none(predictions, found),
            ],
        ),
    ]


def _similarity(found: Neighborhood, work: Averaging, i: int) -> Text:
    squares = work.squared_lengths[[work.target, i]]
    if not squares.all():
        return f"{work.users[i]}: a row of zeros has no direction, so the similarity counts as 0."
    digits = decimals_for([0, squares.min()], 5, least=4)
    lengths = r" \times ".join(rf"\sqrt{{{exact(each, digits)}}}" for each in squares)
    cosine = rf"\frac{{{exact(work.dot_products[i], digits)}}}{{{lengths}}}"
    return f"{work.users[i]}: ", Math(f"{cosine} {_equals(found.similarities[i], 4)}")


def _average(found: Neighborhood, work: Averaging, item: int, digits: int) -> Text:
    raters = work.raters(found.members, item)
    weights = [tex_number(each, 4) for each in found.similarities[raters]]
    deviations = [bracketed(exact(each, digits)) for each in work.deviations[raters, item]]
    top = [rf"{w} \times {d}" for w, d in zip(weights, deviations, strict=True)]
    bottom = ([tex_number(work.damping, 4)] if work.damping > 0 else []) + weights
    start = exact(work.neutral[work.target], digits)
    value = _equals(found.scores[item], digits - 1)
    return (
        f"{work.items[item]}, from {_listed(work.users, raters)}: ",
        Math(rf"{start} + \frac{{{_sum(top)}}}{{{_sum(bottom)}}} {value}"),
    )


def _pick(found: Neighborhood, work: Voting | Averaging) -> Section:
    best = winners(found.scores)
    if not len(best):
        return Section("4. Recommend", [f"Nothing: no item has a score.{work.doubt}"])
    rest = f", and then {_listed(work.items, found.picks[1:])}" if len(found.picks) > 1 else ""
    lines = [f"{work.items[best[0]]}{rest}."]
    if len(best) > 1:
        lines.append(f"{_listed(work.items, best)} tie. The leftmost column goes first.")
    if isinstance(work, Averaging) and found.scores[best[0]] > np.nanmax(work.table) + 1e-9:
        lines.append("That prediction is above every rating in the table. It is not clipped.")
    return Section("4. Recommend", lines)


def _prediction(made: Prediction) -> Explanation:
    digits = decimals_for([0, made.mean, made.user_bias, made.item_bias], 4, least=4)

    def tex(value: float) -> str:
        return tex_number(value, digits)

    biases = " + ".join(bracketed(tex(each)) for each in (made.user_bias, made.item_bias))
    usual = rf"\mu + b_i + c_j = {tex(made.mean)} + {biases} \approx {tex(made.baseline)}"
    sections = [Section("The baseline: the mean, the user's bias and the item's", [Math(usual)])]
    ending: list[Text] = [f"The baseline stands: {number(made.baseline, digits - 1)}."]
    if (evidence := made.evidence) and evidence.neighbors:
        columns = zip(evidence.weights, evidence.residuals, evidence.products, strict=True)
        rows = [
            [str(neighbor), *(number(each, digits, trim=False) for each in numbers)]
            for neighbor, numbers in zip(evidence.neighbors[:_MOST], columns, strict=False)
        ]
        who = "user" if made.method == "user neighborhood" else "item"
        table = Table("neighbors", [who, "similarity", "residual", "product"], rows)
        rule = "A residual is a rating minus its own baseline. The most similar come first."
        lines: list[Text | Table] = [rule, table, *_more(evidence.neighbors, "neighbors")]
        sections.append(Section(f"The neighbors ({made.method})", lines))
        total = f"{tex(evidence.damping)} + {tex(evidence.weights.sum())}"
        average = rf"\frac{{{tex(evidence.products.sum())}}}{{{total}}}"
        ending = [
            "Divide the sum of the products by the damping plus the sum of the similarities:",
            Math(rf"{tex(made.baseline)} + {average} {_equals(made.unclipped, digits - 1)}"),
        ]
    elif evidence:
        sections.append(Section("The neighbors", ["None has a positive similarity."]))
    if made.value != made.unclipped:
        ending.append(
            f"Kept within the ratings that were seen, it is {number(made.value, digits)}."
        )
    user = "the new user" if made.user is None else f"user {made.user}"
    title = f"The predicted rating of item {made.item} by {user}"
    return Explanation(title, [*sections, Section("The prediction", ending)])


def _others(found: Neighborhood, work: Voting | Averaging) -> list[int]:
    """In the table's order; but if there are too many to show, the neighbors first."""
    others = [i for i in range(len(work.users)) if i != work.target]
    members = set(found.members.tolist())
    return sorted(others, key=lambda i: len(others) > _MOST and i not in members)


def _candidates(found: Neighborhood) -> Indices:
    return np.sort(found.picks[:_MOST])


def _or_none(lines: Sequence[Text], found: Neighborhood) -> list[Text]:
    return [*lines, *_more(found.picks, "items")] or ["No neighbor has an item to offer."]


def _more(everything: Sequence[Any] | Indices, plural: str) -> list[str]:
    if len(everything) <= _MOST:
        return []
    return [f"The other {plural}, {len(everything) - _MOST:,} of them, are not shown."]


def _listed(names: Sequence[str], positions: Iterable[int]) -> str:
    return and_more([names[at] for at in positions], _MOST)


def _sum(terms: Sequence[str]) -> str:
    return " + ".join(terms if len(terms) <= _MOST else [*terms[:3], r"\cdots", terms[-1]])


def _equals(value: float, digits: int) -> str:
    is_exact = np.isclose(value, round(value, digits), rtol=1e-11, atol=1e-15)
    return ("= " if is_exact else r"\approx ") + tex_number(value, digits)
