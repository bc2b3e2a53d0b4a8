"""The neighborhood method on a small table, and one prediction of a fitted recommender."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.types import Floats, Indices
from paradigms_core._wording import and_more, bracketed
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Text, decimals_for, exact, number, tex_number
from paradigms_core.recommend import Neighborhood, NewUser, Recommender, variants
from paradigms_core.recommend.algorithm import NOISE
from paradigms_core.recommend.ranking import winners
from paradigms_core.recommend.recommenders import Prediction, prediction_of
from paradigms_core.recommend.result import Averaging, Voting, working_of

from .page import Explanation, Section, limits

_FEW = 10  # users, items or terms, of a problem that is too large to write out
_SIMILARITIES = {
    "cosine": "The cosine",
    "pearson": "Pearson's correlation",
    "jaccard": "The Jaccard similarity",
}


def explain(
    result: Neighborhood | Recommender | NewUser,
    *,
    user: Any = None,
    item: Any = None,
    full: bool = False,
) -> Explanation:
    most = limits(full).rows
    if not isinstance(result, Neighborhood):
        return _prediction(prediction_of(result, user, item), most if full else _FEW)
    if user is not None or item is not None:
        raise InputError("A neighborhood is explained whole, so leave user and item out.")
    work = working_of(result)
    if max(work.table.shape) > most and not full:
        most = _FEW
    if isinstance(work, Voting):
        steps = _votes(result, work, most)
    else:
        steps = _Ratings(result, work, most).steps()
    steps.append(Section("Recommend", _pick(result, work, most)))
    numbered = [Section(f"{n}. {step.heading}", step.lines) for n, step in enumerate(steps, 1)]
    return Explanation(f"The neighborhood method for {work.users[work.target]}", numbered)


def _votes(found: Neighborhood, work: Voting, most: int) -> list[Section]:
    name, share = work.users[work.target], "all" if work.match == "all" else "at least one"
    others = _others(found, work, most)
    rows = [
        [
            work.users[i],
            _listed(work.items, found.items[work.table[i, found.items] == 1], most),
            "yes" if i in found.members else "no",
        ]
        for i in others[:most]
    ]
    votes = [
        f"{work.items[j]}: {found.scores[j]:g}, from "
        f"{_listed(work.users, found.members[work.table[found.members, j] == 1], most)}."
        for j in _candidates(found, most)
    ]
    return [
        Section(f"{name}'s items", [f"{_listed(work.items, found.items, most)}."]),
        Section(
            "The neighbors",
            [
                f"A neighbor has viewed {share} of these.",
                Table("shared", ["user", "has viewed", "neighbor"], rows, align="l"),
                *_more(others, "users", most),
                f"The neighborhood: {_listed(work.users, found.members, most)}.",
            ],
        ),
        Section("A vote from each neighbor who viewed the item", _or_none(votes, found, most)),
    ]


class _Ratings:
    """The steps on ratings. A row is a user, or by item an item."""

    def __init__(self, found: Neighborhood, work: Averaging, most: int) -> None:
        self.found, self.work, self.most = found, work, most
        self.digits = decimals_for(work.deviations, 4, least=4)
        self.noun, self.other_noun = ("item", "user") if work.by_item else ("user", "item")
        self.names, self.columns = work.users, work.items
        self.others = _others(found, work, most)
        self.order = [work.target, *self.others[:most]]
        if work.by_item:
            self.names, self.columns = work.items, work.users
            self.others = list(range(len(work.items)))
            self.order = self.others[:most]

    def steps(self) -> list[Section]:
        work = self.work
        steps = self._item_similarities() if work.by_item else [self._user_similarities()]
        if work.similarity == "cosine":
            steps.insert(0, self._centered())
        return [*steps, self._averages()]

    def _centered(self) -> Section:
        work, most = self.work, self.most
        rows: list[list[Text]] = []
        for i in self.order:
            rows.append([self.names[i], *(Math(self._tex(x)) for x in work.deviations[i, :most])])
            if work.by_user_mean:
                rows[-1].insert(1, self._mean(i))
        header = [self.noun, *(["mean"] if work.by_user_mean else []), *self.columns[:most]]
        neutral = number(work.neutral[0], self.digits)
        if work.by_user_mean:
            neutral = f"each {self.noun}'s mean"
        lines: list[Text | Table] = [
            Table("centered", header, rows),
            *_more(self.others, f"{self.noun}s", most),
            *_more(self.columns, f"{self.other_noun}s", most),
        ]
        return Section(f"Subtract {neutral}, and count a gap as 0", lines)

    def _mean(self, row: int) -> Text:
        has_ratings = np.isfinite(self.work.rows[row]).any()
        return Math(self._tex(self.work.neutral[row])) if has_ratings else "none"

    def _user_similarities(self) -> Section:
        work, alike = self.work, self.found.similarities
        positive = [i for i in sorted(self.others) if alike[i] > NOISE]
        lines = [
            *self._definition(),
            *(self._similarity(work.target, i, alike[i]) for i in self.others[: self.most]),
            f"The neighbors are those above 0: {_listed(self.names, positive, self.most)}.",
        ]
        name = f"{self.names[work.target]}'s row and each other's"
        return Section(f"{_SIMILARITIES[work.similarity]} between {name}", lines)

    def _item_similarities(self) -> list[Section]:
        work, found, most = self.work, self.found, self.most
        user, gaps = work.users[work.target], np.flatnonzero(np.isnan(work.table[work.target]))
        sections: list[Section] = []
        for gap in gaps[:most].tolist():
            alike = found.similarities[gap]
            lines = [] if sections else self._definition()
            lines += [self._similarity(gap, i, alike[i]) for i in found.items[:most]]
            lines += _more(found.items, "items", most)
            heading = f"between {self.names[gap]} and each item that {user} rated"
            sections.append(Section(f"{_SIMILARITIES[work.similarity]} {heading}", lines))
        return sections

    def _definition(self) -> list[Text]:
        shared = "users who rated both" if self.work.by_item else "items that both rated"
        either = "who rated either" if self.work.by_item else "that either rated"
        if self.work.similarity == "pearson":
            return [f"Keep the {shared}, subtract each side's mean there, and take the cosine."]
        if self.work.similarity == "jaccard":
            return [f"Count the {shared}, and divide by the number {either}."]
        return []

    def _similarity(self, row: int, other: int, value: float) -> Text:
        work, lead = self.work, f"{self.names[other]}: "
        if work.similarity == "jaccard":
            (both,), (either,) = variants.overlaps(work.rows[row], work.rows[[other]])
            ratio = rf"\frac{{{both}}}{{{either}}} {_equals(value, 4)}" if either else "0"
            return lead, Math(ratio)
        a, b = work.deviations[[row, other]]
        vectors: list[Text] = []
        if work.similarity == "pearson":
            a, b = variants.shared_deviations(work.rows[row], work.rows[other])
            if not (a.any() and b.any()):
                why = "one side does not vary" if len(a) > 1 else "fewer than two are shared"
                return f"{lead}{why}, so the similarity counts as 0."
            if len(a) <= self.most:
                vectors = [self._vector(a), " and ", self._vector(b), " give "]
        squares = np.array([a @ a, b @ b])
        if not squares.all():
            return f"{lead}a row of zeros has no direction, so the similarity counts as 0."
        digits = decimals_for([0, squares.min()], 5, least=4)
        lengths = r" \times ".join(rf"\sqrt{{{exact(each, digits)}}}" for each in squares)
        cosine = rf"\frac{{{exact(a @ b, digits)}}}{{{lengths}}}"
        return lead, *vectors, Math(f"{cosine} {_equals(value, 4)}")

    def _averages(self) -> Section:
        work, found = self.work, self.found
        fixed = bracketed(self._tex(work.neutral[0]))
        mine, theirs = (r"\bar{r}_i", r"\bar{r}_a") if work.by_user_mean else (fixed, fixed)
        weight, rating = ("s_{ja}", "r_{ia}") if work.by_item else ("s_{ia}", "r_{aj}")
        if work.by_item:
            mine = mine.replace("_i", "_j")
        top, bottom = rf"\sum_a {weight} ({rating} - {theirs})", rf"\lambda + \sum_a {weight}"
        formula = rf"{mine} + \frac{{{top}}}{{{bottom}}}"
        ending = f", with damping λ = {number(work.damping, 4)}."
        if work.is_plain:
            formula, ending = rf"\frac{{\sum_a {weight} {rating}}}{{\sum_a {weight}}}", "."
        lines: list[Text] = [(Math(rf"\hat{{r}}_{{ij}} = {formula}"), ending)]
        if work.by_user_mean and work.similarity != "cosine" and not work.is_plain:
            means = [(f"{self.names[i]}: ", self._mean(i), "; ") for i in self.order]
            lead = f"Here each {self.noun}'s mean is over all its ratings. "
            lines.append((lead, means[:-1], means[-1][:2], "."))
        if work.k:
            lines.append("Of equally similar neighbors, the first in the table counts as better.")
        averages = [self._average(item) for item in _candidates(found, self.most)]
        best = "neighbors"
        if work.k:
            best = "best neighbor" if work.k == 1 else f"{work.k} best neighbors"
        who = f"that {work.users[work.target]} rated" if work.by_item else "who rated the item"
        heading = f"A weighted average, over the {best} {who}"
        return Section(heading, [*lines, *_or_none(averages, found, self.most)])

    def _average(self, item: int) -> Text:
        work, found, (row, column) = self.work, self.found, self.work.cell(item)
        alike = found.similarities[row] if work.by_item else found.similarities
        voters = work.voters(alike, column)
        weights = [tex_number(each, 4) for each in alike[voters]]
        deviations = work.rows[voters, column] - work.origins[voters]
        top = [
            rf"{weight} \times {bracketed(self._tex(deviation))}"
            for weight, deviation in zip(weights, deviations, strict=True)
        ]
        bottom = [tex_number(work.damping, 4), *weights] if work.damping > 0 else weights
        start = "" if work.is_plain else f"{self._tex(work.neutral[row])} + "
        average = rf"\frac{{{_sum(top, self.most)}}}{{{_sum(bottom, self.most)}}}"
        return (
            f"{work.items[item]}, from {_listed(self.names, voters, self.most)}: ",
            Math(f"{start}{average} {_equals(found.scores[item], self.digits)}"),
        )

    def _tex(self, value: float) -> str:
        return exact(value, self.digits)

    def _vector(self, values: Floats) -> Math:
        return Math("(" + r",\ ".join(f"{{{self._tex(each)}}}" for each in values) + ")")


def _pick(found: Neighborhood, work: Voting | Averaging, most: int) -> list[str]:
    best, later = winners(found.scores), found.picks[1:]
    if not len(best):
        return [f"Nothing: no item has a score.{work.doubt}"]
    rest = f", and then {_listed(work.items, later, most)}" if len(later) else ""
    lines = [f"{work.items[best[0]]}{rest}."]
    if len(best) > 1:
        lines.append(f"{_listed(work.items, best, most)} tie. The leftmost column goes first.")
    if isinstance(work, Averaging) and found.scores[best[0]] > np.nanmax(work.table) + 1e-9:
        lines.append("That prediction is above every rating in the table. It is not clipped.")
    return lines


def _prediction(made: Prediction, most: int) -> Explanation:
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
            for neighbor, numbers in zip(evidence.neighbors[:most], columns, strict=False)
        ]
        who = "user" if made.method == "user neighborhood" else "item"
        table = Table("neighbors", [who, "similarity", "residual", "product"], rows)
        rule = "A residual is a rating minus its own baseline. The most similar come first."
        lines: list[Text | Table] = [rule, table, *_more(evidence.neighbors, "neighbors", most)]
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


def _others(found: Neighborhood, work: Voting | Averaging, most: int) -> list[int]:
    """In the table's order; but if there are too many to show, the neighbors first."""
    others = [i for i in range(len(work.users)) if i != work.target]
    members = set(found.members.tolist())
    return sorted(others, key=lambda i: len(others) > most and i not in members)


def _candidates(found: Neighborhood, most: int) -> Indices:
    return np.sort(found.picks[:most])


def _or_none(lines: Sequence[Text], found: Neighborhood, most: int) -> list[Text]:
    return [*lines, *_more(found.picks, "items", most)] or ["No neighbor has an item to offer."]


def _more(everything: Sequence[Any] | Indices, plural: str, most: int) -> list[str]:
    if len(everything) <= most:
        return []
    return [f"The other {plural}, {len(everything) - most:,} of them, are not shown."]


def _listed(names: Sequence[str], positions: Iterable[int], most: int) -> str:
    return and_more([names[at] for at in positions], most)


def _sum(terms: Sequence[str], most: int) -> str:
    return " + ".join(terms if len(terms) <= most else [*terms[:3], r"\cdots", terms[-1]])


def _equals(value: float, digits: int) -> str:
    is_exact = np.isclose(value, round(value, digits), rtol=1e-11, atol=1e-15)
    return ("= " if is_exact else r"\approx ") + tex_number(value, digits)
