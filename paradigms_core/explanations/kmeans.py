"""A k-means run, written out: each iteration's distances, centers and objective."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from paradigms_core import kmeans
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import row_title
from paradigms_core._inputs.types import Array, Floats, Indices
from paradigms_core._wording import count, plural, with_and
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text, decimals_for, exact, half_up, tex_number
from paradigms_core.kmeans.algorithm import is_smallest
from paradigms_core.kmeans.measures import CENTERS, MEASURES
from paradigms_core.kmeans.result import inputs_of

from .page import Explanation, ForCode, Limits, Section, limits


def explain(run: kmeans.Clustering, *, full: bool = False) -> Explanation:
    if not isinstance(run, kmeans.Clustering):
        raise InputError("explain takes the whole result of kmeans.fit, not one of its steps.")
    most = limits(full)
    tutor = _Tutor(run, most)
    iterations = [
        tutor.iteration(2 * index) if step else most.left_out(index, "iterations")
        for index, step in most.first_and_last(run.steps[::2], few=4)
    ]
    name = "k-medians" if tutor.by_median else "k-means"
    title = f"{name} on {count(len(run.labels), 'point')}, with k = {len(run.centers)}"
    return Explanation(title, [tutor.start(), *iterations, tutor.result()])


class _Tutor:
    def __init__(self, run: kmeans.Clustering, most: Limits) -> None:
        self.run, self.inputs, self.most = run, inputs_of(run), most
        self.by_median = self.inputs.center == "median"
        self.X, self.usual = self.inputs.X, MEASURES[self.inputs.distance]
        self.is_manhattan = self.inputs.distance == "manhattan"
        self.distance = "Manhattan distance" if self.is_manhattan else "squared distance"
        self.is_narrow = self.X.shape[1] <= self.most.columns
        self.columns = [_Numbers(column) for column in self.X.T[: self.most.columns]]
        self.costs = _Numbers(run.steps[0].distances)

    def start(self) -> Section:
        lines: list[Text | Table] = []
        if names := self.inputs.columns.names:
            lines.append(f"The columns are {with_and(names[: self.most.columns])}.")
        if not self.is_narrow:
            lines.append(
                f"Those shown are the first of {self.X.shape[1]} columns, which all count."
            )
        start = self.inputs.start
        if len(self.run.inertias) > 1:
            lines.append(f"Of {len(self.run.inertias)} random starts, this one ended lowest.")
        elif start.kind == "drawn":
            lines += ["The start was drawn at random.", ForCode("To choose it, pass init=.")]
        if start.labels is not None:
            lines += self._from_labels(start.labels)
        else:
            lines += self._furthest() if start.rows else []
            for j, center in enumerate(start.centers):
                lines.append(Math(f"{_center(j)} = {self._place(center)}"))
        if self.is_manhattan != self.by_median:
            lines.append(
                f"The {self.inputs.center} does not minimize the {self.distance}s, so an update "
                "may raise the objective."
            )
        meaning = f" adds up each point's {self.distance} to the center of its cluster."
        return Section("Start", [*lines, ("The objective ", Math("J"), meaning)])

    def _from_labels(self, labels: Indices) -> Iterator[Text]:
        for j, name in enumerate(self.inputs.start.names):
            yours = "" if name == str(j + 1) else f" (your {name})"
            yield f"Cluster {j + 1}{yours} starts with {self._points(labels == j)}."
        yield from self._centers(labels, self.inputs.start.centers)

    def _furthest(self) -> Iterator["Text | Table"]:
        start = self.inputs.start
        how = "drawn at random" if start.is_random else "as you chose"
        yield f"Center 1 is point {self._title(start.rows[0])}, {how}."
        if start.is_random:
            yield ForCode("To choose it, pass first=.")
        if len(start.rows) == 1:
            return
        yield (
            "Each next center is the point furthest from its nearest center so far. A tie goes to "
            f"the first. The table has each point's {self.distance} to that nearest center."
        )
        nearest = np.minimum.accumulate(self.usual.distances(self.X, start.centers[:-1]), axis=1)
        header: list[Text] = [("for ", Math(_center(j))) for j in range(1, len(start.rows))]
        rows: list[list[Text]] = [
            [
                self._title(i),
                *(
                    (Math(self.costs.in_full(distance)), " ✓" if i == chosen else "")
                    for distance, chosen in zip(distances, start.rows[1:], strict=True)
                ),
            ]
            for i, distances in enumerate(nearest[: self.most.rows])
        ]
        yield Table("furthest", ["point", *header], rows, align="l")
        titles = with_and(map(self._title, start.rows))
        yield f"So the centers are points {titles}."

    def _title(self, row: int) -> str:
        return row_title(self.inputs.row_titles, row)

    def _points(self, chosen: Array) -> str:
        rows = np.flatnonzero(chosen).tolist()
        if not 0 < len(rows) <= self.most.rows:
            return count(len(rows), "point")
        return f"{plural(len(rows), 'point')} {with_and(map(self._title, rows))}"

    def iteration(self, at: int) -> Section:
        step, *rest = self.run.steps[at : at + 2]
        before = self.run.steps[at - 1].labels if at else self.inputs.start.labels
        lines = [*self._assign(step, before), *(self._update(rest[0]) if rest else ())]
        return Section(f"Iteration {step.iteration}", lines)

    def result(self) -> Section:
        run = self.run
        lines: list[Text] = []
        for j, center in enumerate(run.centers):
            members, at = self._points(run.labels == j), Math(self._place(center))
            lines.append((f"Cluster {j + 1} has {members}, and its center is ", at, "."))
        lines.append(Math(f"J = {self.costs.in_full(run.inertia)}"))
        if not run.converged:
            lines += [
                "The run has not converged.",
                ForCode("max_iter stopped the run."),
            ]
        elif len(run.centers) > 1:
            lines.append("Another start may end lower.")
        return Section(
            "Result", [*lines, ForCode("Here we count from 1. In .labels, clusters count from 0.")]
        )

    def _assign(self, step: kmeans.Step, before: Indices | None) -> Iterator["Text | Table"]:
        distances, labels = step.distances, step.labels
        is_usual = self.inputs.measure.assign is self.usual.assign
        rule = "Each point joins the nearest center" if is_usual else "Your assign chooses"
        yield Span("Assign. ", bold=True), f"{rule}. The table has the {self.distance}s."
        if step.iteration == 1 and self.is_narrow:
            yield self._one_distance(step.centers[0], distances[:, 0])
        yield self._table(distances, labels, labels if before is None else before)
        if len(labels) > self.most.rows:
            yield f"The table leaves out {count(len(labels) - self.most.rows, 'more point')}."
        for i, is_nearest in enumerate(is_smallest(distances[: self.most.rows])):
            if is_usual and is_nearest.sum() > 1:
                tied = with_and((np.flatnonzero(is_nearest) + 1).tolist())
                yield (
                    f"Point {self._title(i)} is equally near to centers {tied}. "
                    f"A tie goes to the lowest number, {labels[i] + 1}."
                )
        yield self._objective(step)
        if before is not None and (changed := int((labels != before).sum())):
            yield f"{count(changed, 'point')} changed cluster."
        elif before is not None:
            yield "No point changed cluster, so the run has converged."

    def _one_distance(self, center: Floats, distances: Floats) -> Text:
        """The arithmetic behind one entry of the table."""
        i = int((distances[: self.most.rows] > 0).argmax())
        pattern = r"\left|{} - {}\right|" if self.is_manhattan else r"\left({} - {}\right)^2"
        terms = [
            pattern.format(column.exact(x), _bracketed(column.exact(c)))
            for column, x, c in zip(self.columns, self.X[i], center, strict=True)
        ]
        total = Math(self.costs.in_full(distances[i]))
        return f"For example, from point {self._title(i)} to center 1: ", _sum(terms), " = ", total

    def _table(self, distances: Floats, labels: Indices, before: Indices) -> Table:
        rows: list[list[Text]] = [
            [
                self._title(i),
                Math(self._place(self.X[i])),
                *(Math(self.costs.in_full(each)) for each in distances[i]),
                f"{label + 1}" + (f" (was {before[i] + 1})" if before[i] != label else ""),
            ]
            for i, label in enumerate(labels[: self.most.rows])
        ]
        to_centers = [("to ", Math(_center(j))) for j in range(distances.shape[1])]
        return Table("distances", ["point", "at", *to_centers, "cluster"], rows, align="l")

    def _update(self, step: kmeans.Step) -> Iterator[Text]:
        is_usual = self.inputs.measure.update is CENTERS[self.inputs.center]
        middle = "median, column by column" if self.by_median else "mean"
        rule = (
            f"Each center moves to its cluster's {middle}."
            if is_usual
            else "Your update moves the centers."
        )
        yield Span("Update. ", bold=True), rule
        for cluster, row in step.rescued:
            yield (
                f"Cluster {cluster + 1} is empty, so it first takes point {self._title(row)}: of "
                "those that can be spared, the farthest from its center. Some courses leave such a "
                "center where it is."
            )
        yield from self._centers(step.labels, step.centers)
        yield self._objective(step)

    def _centers(self, labels: Indices, centers: Floats) -> Iterator[Text]:
        is_usual = self.inputs.measure.update is CENTERS[self.inputs.center]
        if self.by_median and is_usual and (np.bincount(labels) % 2 == 0).any():
            yield "Of an even number of values, the median is halfway between the middle two."
        for j, center in enumerate(centers):
            members = self.X[labels == j]
            is_short = self.is_narrow and 1 < len(members) <= self.most.rows
            working = self._middle(members) if is_usual and is_short else ""
            yield Math(_center(j)), " = ", working, Math(self._place(center, rounded_too=True))

    def _middle(self, members: Floats) -> Text:
        if self.by_median:
            medians = [
                ("median ", Math(r"\{" + _commas(map(column.exact, np.sort(values))) + r"\}"))
                for column, values in zip(self.columns, members.T, strict=True)
            ]
            inside = [piece for each in medians for piece in (each, ", ")][:-1]
            return ("(", inside, ") = ") if len(medians) > 1 else (inside, " = ")
        terms = [_bracketed(self._place(each)) for each in members]
        return "[", _sum(terms), f"] / {len(members)} = "

    def _objective(self, step: kmeans.Step) -> Text:
        total = self.costs.in_full(step.objective)
        if not 1 < len(self.X) <= self.most.rows:
            return Math(f"J = {total}")
        costs = step.distances[np.arange(len(self.X)), step.labels]
        return Math("J"), " = ", _sum(list(map(self.costs.exact, costs))), " = ", Math(total)

    def _place(self, point: Floats, *, rounded_too: bool = False) -> str:
        pairs = list(zip(self.columns, point, strict=False))
        forms = [[column.exact(value) for column, value in pairs]]
        if rounded_too and any(r"\frac" in each for each in forms[0]):
            forms.append([column.rounded(value) for column, value in pairs])
        listed = [_commas(form) + (r",\ \ldots" if not self.is_narrow else "") for form in forms]
        pattern = r"\left({}\right)" if len(point) > 1 else "{}"
        return r" \approx ".join(map(pattern.format, listed))


class _Numbers:
    """Writes numbers of one kind, such as a column's, to their own scale."""

    def __init__(self, values: Floats) -> None:
        size = np.abs(values).max()
        self.power = math.floor(math.log10(size)) if 0 < size < 1e-4 else 0
        self.decimals = decimals_for(values / 10.0**self.power, 4, least=4)

    def rounded(self, value: float) -> str:
        digits = tex_number(half_up(value / 10.0**self.power, self.decimals), self.decimals)
        return rf"{digits} \times 10^{{{self.power}}}" if self.power and digits != "0" else digits

    def exact(self, value: float) -> str:
        """A decimal if it ends soon, or else a fraction if there is a short one."""
        if self.power or math.isclose(value, round(value, self.decimals), abs_tol=1e-12):
            return self.rounded(value)
        return exact(value, self.decimals)

    def in_full(self, value: float) -> str:
        written = self.exact(value)
        return rf"{written} \approx {self.rounded(value)}" if r"\frac" in written else written


def _center(j: int) -> str:
    return f"c^{{({j + 1})}}"


def _bracketed(tex: str) -> str:
    return rf"\left({tex}\right)" if tex.startswith("-") else tex


def _commas(numbers: Iterable[str]) -> str:
    """The braces keep a minus sign close to its number."""
    return r",\ ".join(f"{{{each}}}" for each in numbers)


def _sum(terms: Sequence[str]) -> list[Text]:
    """In pieces, so that a long sum can wrap."""
    return [*(piece for term in terms[:-1] for piece in (Math(term), " + ")), Math(terms[-1])]
