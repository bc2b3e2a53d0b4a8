"""AdaBoost, round by round, as it would be worked on paper."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import row_title
from paradigms_core._inputs.types import Array, Floats
from paradigms_core._wording import commas, count, plural, signed, with_and
from paradigms_core.adaboost import Ensemble, Selection, Step, words
from paradigms_core.adaboost.algorithm import Stump, weighted_error
from paradigms_core.adaboost.mistakes import working_of
from paradigms_core.adaboost.result import (
    columns_of,
    is_placed,
    learner_of,
    row_titles_of,
    tallies,
    training_set,
    weighed_stumps,
)
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text, decimals_for, exact, number, plain

from .page import Explanation, ForCode, Limits, Section, limits

_MOST_TIES = 3
_Column = tuple[Text, list[Text]]


def explain(result: Ensemble | Selection, *, full: bool = False) -> Explanation:
    most = limits(full)
    if isinstance(result, Selection):
        return _from_mistakes(result, most)
    if not isinstance(result, Ensemble):
        raise InputError("explain takes the whole result of adaboost.fit, not one of its steps.")
    if not result.steps:
        return Explanation(repr(result), [])
    paper = _Paper(result, most)
    rounds = [
        _round(paper, step, _fit(paper, step)) if step else most.left_out(at, "rounds")
        for at, step in most.first_and_last(result.steps)
    ]
    return Explanation(paper.title, [_start(paper), *rounds, _vote(paper)])


@dataclass(frozen=True)
class _Paper:
    """Lists a run's examples, or only counts them if there are too many."""

    run: Ensemble
    most: Limits
    has_labels: bool = True  # or else only what is right and wrong is known

    @property
    def size(self) -> int:
        return len(training_set(self.run)[1])

    @property
    def is_listed(self) -> bool:
        return self.size <= self.most.rows

    @property
    def title(self) -> str:
        rounds = count(len(self.run.steps), "round")
        return f"AdaBoost on {count(self.size, 'example')}, for {rounds}"

    def examples(self, chosen: Array) -> str:
        rows = np.flatnonzero(chosen)
        if not len(rows):
            return "no example"
        if not self.is_listed:
            return count(len(rows), "example")
        titles = row_titles_of(self.run)
        return f"{plural(len(rows), 'example')} {commas(row_title(titles, at) for at in rows)}"

    def table(self, key: str, columns: list[_Column]) -> list[Table]:
        if not self.is_listed:
            return []
        (header, cells), titles = zip(*columns, strict=True), row_titles_of(self.run)
        rows = [[row_title(titles, at), *row] for at, row in enumerate(zip(*cells, strict=True))]
        return [Table(key, ["example", *header], rows, align="r")]

    def weights(self, t: int, weights: Floats) -> _Column:
        cells: list[Text] = [plain(Math(_tex(each))) for each in weights[: self.most.rows]]
        return Math(rf"\omega_{{{t}}}"), cells

    def opening(self) -> Text:
        if np.ptp(self.run.steps[0].weights):
            return "The starting weights are yours, scaled to add up to 1."
        return "Every example starts with weight ", Math(rf"\frac{{1}}{{{self.size}}}"), "."


def _tex(value: float) -> str:
    """A weight or an error: exact if it can be, else to four digits however small it is."""
    digits, _, exponent = f"{value:.4g}".partition("e")
    if exponent:
        return rf"{digits} \times 10^{{{int(exponent)}}}"
    return exact(value, decimals_for([value], 4, least=4), largest_denominator=999)


def _equals(*values: float) -> str:
    """The sign to put before these: ≈ if any of them is shown rounded."""
    exactly = ("frac" in _tex(each) or abs(each - round(each)) < 1e-12 * each for each in values)
    return "=" if all(exactly) or not any(values) else r"\approx"


def _is(value: float) -> str:
    return f"{_equals(value)} {_tex(value)}"


def _verdicts(is_right: Array) -> list[Text]:
    return ["✓" if each else Span("✗", bold=True) for each in is_right]


def _from_mistakes(selection: Selection, most: Limits) -> Explanation:
    names, run = working_of(selection)
    paper, X = _Paper(run, most, has_labels=False), training_set(run)[0]
    given: list[_Column] = [
        (str(name), _verdicts(column > 0)) for name, column in zip(names, X.T, strict=True)
    ]
    columns = [*given[: most.columns], paper.weights(1, run.steps[0].weights)]
    sections = [Section("Start", [paper.opening(), *paper.table("data", columns)])]
    for at, step in most.first_and_last(run.steps):
        if step:
            sections.append(_round(paper, step, _choice(paper, step, list(map(str, names)))))
        else:
            sections.append(most.left_out(at, "rounds"))
    if run.stop_reason and run.steps[-1].error > 0:
        sections.append(Section(f"Round {len(run.steps) + 1}", [_stop(run)]))
    return Explanation(paper.title, [*sections, _vote(paper)])


def _choice(paper: _Paper, step: Step, names: list[str]) -> list["Text | Table"]:
    (X, y, _), weights = training_set(paper.run), step.weights
    errors = [weighted_error(weights, y, column) for column in X.T]
    best, *tied = (name for name, e in zip(names, errors, strict=True) if e < step.error + 1e-12)
    rows: list[list[Text]] = [
        [name, paper.examples(column < 0), Math(_tex(error))]
        for name, column, error in zip(names[: paper.most.rows], X.T, errors, strict=False)
    ]
    lead = Span("Fit. ", bold=True), Math(f"h_{{{step.round}}}")
    tie = f" It ties with {with_and(tied)}: a tie goes to the first." if tied else ""
    return [
        Table("errors", ["classifier", "wrong on", "weighted error"], rows, align="l"),
        (lead, f" is {best}, which has the least weighted error.{tie}"),
    ]


def _start(paper: _Paper) -> Section:
    run, most = paper.run, paper.most
    X, y, names = training_set(run)
    negative, positive = words.label_names(run.classes)
    lines: list[Text | Table] = []
    if (negative, positive) != ("−1", "+1"):
        lines.append(f"The label {positive} counts as +1, and {negative} as −1.")
    lines.append(paper.opening())
    columns: list[_Column] = []
    if len(names) <= most.columns:
        for at, (name, values) in enumerate(zip(names, X[: most.rows].T, strict=True)):
            columns.append((name, _cells(values, columns_of(run).values.get(at))))
    columns += [("y", list(map(signed, y))), paper.weights(1, run.steps[0].weights)]
    return Section("Start", [*lines, *paper.table("data", columns)])


def _cells(values: Floats, pair: tuple[object, object] | None) -> list[Text]:
    if pair:
        return [str(pair[int(each)]) for each in values]
    return [number(each, decimals_for(values, 6)) for each in values]


def _stop(run: Ensemble) -> Text:
    return Span("Stop. ", bold=True), run.stop_reason or ""


def _round(paper: _Paper, step: Step, fit: Sequence["Text | Table"]) -> Section:
    run, (X, y, _) = paper.run, training_set(paper.run)
    t, said = step.round, learner_of(step)(X)
    lines: list[Text | Table] = [*fit, *_score(paper, step, said != y)]
    if run.stop_reason and step is run.steps[-1] and step.error in (0, 0.5, 1):
        return Section(f"Round {t}", [*lines, _stop(run)])
    columns = [paper.weights(t, step.weights)]
    if paper.has_labels:
        columns.append((Math(f"h_{{{t}}}"), list(map(signed, said))))
    columns += [("right?", _verdicts(said == y)), paper.weights(t + 1, step.next_weights)]
    lines += [*_reweight(step, said != y), *paper.table("round", columns)]
    return Section(f"Round {t}", lines)


def _fit(paper: _Paper, step: Step) -> list[Text]:
    (X, _, names), stump = training_set(paper.run), learner_of(step)
    lead = Span("Fit. ", bold=True), Math(f"h_{{{step.round}}}")
    if not isinstance(stump, Stump):
        return [(lead, " is a tree, grown on these weights by Gini impurity.")]

    def says(each: Stump) -> str:
        return "says " + words.rule(each, X, names, ["−1", "+1"], columns_of(paper.run).values)

    rule = says(stump) + (", and −1 elsewhere" if stump.below != stump.above else "")
    if is_placed(step):
        return [(lead, f" is your stump. It {rule}.")]
    lines: list[Text] = [(lead, f" is the stump of least weighted error. It {rule}.")]
    errors = weighed_stumps(step) if paper.is_listed else {}
    rivals = [each for each in errors if says(each) != says(stump)]
    if ties := [each for each in rivals if errors[each] < step.error + 1e-12]:
        others = "; ".join(map(says, ties[:_MOST_TIES])) + ("; …" if len(ties) > _MOST_TIES else "")
        lines.append(
            f"It ties with {count(len(ties), 'other')} ({others}). We take the first feature, then "
            "the lowest threshold, then +1 on a side that is split evenly."
        )
        lines.append(ForCode("To follow another choice, give it to fit as stumps=."))
    elif rivals:
        best = min(rivals, key=lambda each: round(errors[each], 12))
        runner_up = Math(_tex(errors[best]))
        lines.append(("The next least error is ", runner_up, f", for one that {says(best)}."))
    return lines


def _score(paper: _Paper, step: Step, wrong: Array) -> list[Text]:
    t, error, weights = f"_{{{step.round}}}", step.error, step.weights
    epsilon = rf"\varepsilon{t}"
    added: list[Text] = []
    if abs(weights.sum() - 1) > 1e-9:  # a student's weights
        added = [Math(rf"= {_tex(weights[wrong].sum())} \div {_tex(weights.sum())}")]
    elif 1 < wrong.sum() <= paper.most.rows // 2:
        first, *others = map(_tex, weights[wrong])  # in pieces, so that the sum can wrap
        added = [Math(f"= {first}"), *(Math(f"{{}} + {each}") for each in others)]
    lines: list[Text] = [
        (Span("Score. ", bold=True), f"It gets {paper.examples(wrong)} wrong."),
        (Math(epsilon), *added, Math(_is(error))),
    ]
    if error in (0, 1):
        finite = f" would be infinite. We use {number(step.alpha, 4)}, which outvotes any others."
        return [*lines, (Math(rf"\alpha{t}"), finite)]
    formula = Math(rf"\alpha{t} = \text{{½}} \, \ln ((1 - {epsilon}) / {epsilon})")
    odds = (1 - error) / error
    filled = Math(rf"{_equals(odds)} \text{{½}} \, \ln ({_tex(odds)})")
    lines.append((formula, filled, Math(_is(step.alpha))))
    if step.alpha < 0:
        lines.append("It is worse than chance, so its vote counts for the opposite label.")
    return lines


def _reweight(step: Step, wrong: Array) -> list[Text]:
    t, error, lead = f"_{{{step.round}}}", step.error, Span("Reweight. ", bold=True)
    epsilon, (up, down) = rf"\varepsilon{t}", (1 / (2 * error), 1 / (2 * (1 - error)))
    if not np.allclose(step.next_weights, step.weights * np.where(wrong, up, down), atol=1e-200):
        return [(lead, "Your reweight gives the next weights, which differ from AdaBoost's.")]
    formula = Math(rf"Z{t} = 2 \sqrt{{{epsilon} (1 - {epsilon})}}")
    # Without a math font, a root sign cannot stretch over stacked fractions.
    product = re.sub(r"\\frac{(\d+)}{(\d+)}", r"\1/\2", f"({_tex(error)})({_tex(1 - error)})")
    filled = Math(rf"{_equals(error)} 2 \sqrt{{{product}}}")
    gain = rf"\exp(\alpha{t}) / Z{t} = 1 / (2 {epsilon}) {_is(up)}"
    loss = rf"\exp(-\alpha{t}) / Z{t} = 1 / (2 (1 - {epsilon})) {_is(down)}"
    return [
        (lead, formula, filled, Math(_is(step.normalizer))),
        ("Multiply each mistake's weight by ", Math(gain), "."),
        ("Multiply each other weight by ", Math(loss), "."),
    ]


def _term(step: Step) -> Text:
    signs = (" + ", " − ") if step.round > 1 else ("", "−")
    sign = signs[step.alpha < 0]
    return sign, number(abs(step.alpha), 4), " ", Math(f"h_{{{step.round}}}")


def _vote(paper: _Paper) -> Section:
    run, (X, y, _) = paper.run, training_set(paper.run)
    votes, last = run.vote(X), len(run.steps)
    terms = [_term(step) if step else " + …" for _, step in paper.most.first_and_last(run.steps)]
    say = number(sum(abs(step.alpha) for step in run.steps), 4)
    predicted = words.label_names(run.classes)
    columns: list[_Column] = [
        ("tally", [number(each, 4, trim=False) for each in tallies(run)]),
        (
            "prediction",
            [predicted[int(each >= 0)] + (" (tie)" if each == 0 else "") for each in votes],
        ),
        ("label", [predicted[int(each > 0)] for each in y]),
        ("margin", [number(each, 4, trim=False) for each in y * votes]),
    ]
    margin = f"An example's margin is y times its tally, divided by Σ|α| = {say}."
    if not paper.has_labels:
        columns = [("right − wrong", columns[0][1]), columns[-1]]
        margin = (
            "For each example, add the α of the rounds that get it right, and subtract the others. "
            f"Its margin is that, divided by Σα = {say}."
        )
    wrong, start = y * votes <= 0, run.steps[0].weights
    error, bound = float(start[wrong].sum()), float(run.error_bounds[-1])
    weighed = ", by the starting weights," if np.ptp(start) else ""
    lines: list[Text | Table] = [
        ("The prediction is the sign of the tally: ", *terms, "."),
        margin,
        *paper.table("vote", columns),
        (
            f"The vote gets {paper.examples(wrong)} wrong. The training error{weighed} is ",
            Math(_tex(error)),
            ", and its bound is " if error <= bound + 1e-12 else ", though AdaBoost's is at most ",
            Math(rf"\prod Z_t {_is(bound)}"),
            ".",
        ),
    ]
    if (votes == 0).any():
        predicts = f"predicts {predicted[1]}, and " if paper.has_labels else ""
        lines.append(f"A tied vote {predicts}always counts as a mistake.")
    return Section(f"The vote after {count(last, 'round')}", lines)
