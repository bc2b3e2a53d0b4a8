"""AdaBoost, round by round, as it would be worked on paper."""

import re

import numpy as np

from paradigms_core._inputs.types import Array, Floats
from paradigms_core._wording import commas, count, plural, signed
from paradigms_core.adaboost import Ensemble, Step, words
from paradigms_core.adaboost.algorithm import Stump
from paradigms_core.adaboost.result import (
    is_placed,
    learner_of,
    tallies,
    training_set,
    weighed_stumps,
)
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text, decimals_for, exact, number, plain

from .page import Explanation, Section, first_and_last, left_out

MOST_ROWS, MOST_COLUMNS = 20, 6  # beyond these, examples are counted and not listed
_MOST_TIES = 3


def explain(run: Ensemble) -> Explanation:
    if not run.steps:
        return Explanation(repr(run), [])
    rounds = [
        _round(run, step) if step else left_out(at, "rounds")
        for at, step in first_and_last(run.steps)
    ]
    examples = count(len(training_set(run)[1]), "example")
    title = f"AdaBoost on {examples}, for {count(len(run.steps), 'round')}"
    return Explanation(title, [_start(run), *rounds, _vote(run)])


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


def _examples(examples: Array) -> str:
    numbers = commas(np.flatnonzero(examples) + 1)
    if len(examples) > MOST_ROWS or not numbers:
        return count(int(examples.sum()), "example") if numbers else "no example"
    return f"{plural(int(examples.sum()), 'example')} {numbers}"


def _table(key: str, columns: list[tuple[Text, list[Text]]]) -> list[Table]:
    """A row per example, or nothing if there are too many."""
    header, cells = zip(*columns, strict=True)
    if len(cells[0]) > MOST_ROWS:
        return []
    rows = [[str(at), *row] for at, row in enumerate(zip(*cells, strict=True), 1)]
    return [Table(key, ["example", *header], rows, align="r")]


def _weights(t: int, weights: Floats) -> tuple[Text, list[Text]]:
    return Math(rf"\omega_{{{t}}}"), [plain(Math(_tex(each))) for each in weights[: MOST_ROWS + 1]]


def _start(run: Ensemble) -> Section:
    (X, y, names), weights = training_set(run), run.steps[0].weights
    negative, positive = words.label_names(run.classes)
    lines: list[Text | Table] = []
    if (negative, positive) != ("−1", "+1"):
        lines.append(f"The label {positive} counts as +1, and {negative} as −1.")
    if np.ptp(weights):
        lines.append("The starting weights are yours, scaled to add up to 1.")
    else:
        lines.append(("Every example starts with weight ", Math(rf"\frac{{1}}{{{len(y)}}}"), "."))
    features: list[tuple[Text, list[Text]]] = [
        (name, [number(each, decimals_for(values, 6)) for each in values])
        for name, values in zip(names, X[: MOST_ROWS + 1].T, strict=True)
        if len(names) <= MOST_COLUMNS
    ]
    labels: list[Text] = list(map(signed, y[: MOST_ROWS + 1]))
    return Section(
        "Start", [*lines, *_table("data", [*features, ("y", labels), _weights(1, weights)])]
    )


def _round(run: Ensemble, step: Step) -> Section:
    X, y, _ = training_set(run)
    t, said = step.round, learner_of(step)(X)
    lines: list[Text | Table] = [*_fit(run, step), *_score(step, said != y)]
    if run.stop_reason and step is run.steps[-1]:
        return Section(f"Round {t}", [*lines, (Span("Stop. ", bold=True), run.stop_reason)])
    verdicts: list[Text] = ["✓" if each else Span("✗", bold=True) for each in said == y]
    columns: list[tuple[Text, list[Text]]] = [
        _weights(t, step.weights),
        (Math(f"h_{{{t}}}"), list(map(signed, said))),
        ("right?", verdicts),
        _weights(t + 1, step.next_weights),
    ]
    return Section(f"Round {t}", [*lines, *_reweight(step, said != y), *_table("round", columns)])


def _fit(run: Ensemble, step: Step) -> list[Text]:
    (X, _, names), stump = training_set(run), learner_of(step)
    lead = Span("Fit. ", bold=True), Math(f"h_{{{step.round}}}")
    if not isinstance(stump, Stump):
        return [(lead, " is a tree, grown on these weights by Gini impurity.")]

    def says(each: Stump) -> str:
        return "says " + words.rule(each, X, names, ["−1", "+1"])

    rule = says(stump) + (", and −1 elsewhere" if stump.below != stump.above else "")
    if is_placed(step):
        return [(lead, f" is your stump. It {rule}.")]
    lines: list[Text] = [(lead, f" is the stump of least weighted error. It {rule}.")]
    errors = weighed_stumps(step) if len(X) <= MOST_ROWS else {}
    rivals = [each for each in errors if says(each) != says(stump)]
    if ties := [each for each in rivals if errors[each] < step.error + 1e-12]:
        others = "; ".join(map(says, ties[:_MOST_TIES])) + ("; …" if len(ties) > _MOST_TIES else "")
        lines.append(
            f"It ties with {count(len(ties), 'other')} ({others}). We take the first feature, then "
            "the lowest threshold, then +1 on a side that is split evenly. To follow another "
            "choice, give it to fit as stumps=."
        )
    elif rivals:
        best = min(rivals, key=lambda each: round(errors[each], 12))
        runner_up = Math(_tex(errors[best]))
        lines.append(("The next least error is ", runner_up, f", for one that {says(best)}."))
    return lines


def _score(step: Step, wrong: Array) -> list[Text]:
    t, error, weights = f"_{{{step.round}}}", step.error, step.weights
    epsilon = rf"\varepsilon{t}"
    added: list[Text] = []
    if abs(weights.sum() - 1) > 1e-9:  # a student's weights
        added = [Math(rf"= {_tex(weights[wrong].sum())} \div {_tex(weights.sum())}")]
    elif 1 < wrong.sum() <= MOST_ROWS // 2:
        added = [Math("= " + " + ".join(map(_tex, weights[wrong])))]
    lines: list[Text] = [
        (Span("Score. ", bold=True), f"It gets {_examples(wrong)} wrong."),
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


def _vote(run: Ensemble) -> Section:
    X, y, _ = training_set(run)
    votes, last = run.vote(X), len(run.steps)
    terms = [_term(step) if step else " + …" for _, step in first_and_last(run.steps)]
    say = number(sum(abs(step.alpha) for step in run.steps), 4)
    predicted = words.label_names(run.classes)
    columns: list[tuple[Text, list[Text]]] = [
        ("tally", [number(each, 4, trim=False) for each in tallies(run)]),
        (
            "prediction",
            [predicted[int(each >= 0)] + (" (tie)" if each == 0 else "") for each in votes],
        ),
        ("label", [predicted[int(each > 0)] for each in y]),
        ("margin", [number(each, 4, trim=False) for each in y * votes]),
    ]
    wrong, start = y * votes <= 0, run.steps[0].weights
    error, bound = float(start[wrong].sum()), float(run.error_bounds[-1])
    weighed = ", by the starting weights," if np.ptp(start) else ""
    lines: list[Text | Table] = [
        ("The prediction is the sign of the tally: ", *terms, "."),
        f"An example's margin is y times its tally, divided by Σ|α| = {say}.",
        *_table("vote", columns),
        (
            f"The vote gets {_examples(wrong)} wrong. The training error{weighed} is ",
            Math(_tex(error)),
            ", and its bound is " if error <= bound + 1e-12 else ", though AdaBoost's is at most ",
            Math(rf"\prod Z_t {_is(bound)}"),
            ".",
        ),
    ]
    if (votes == 0).any():
        lines.append(f"A tied vote predicts {predicted[1]}, and always counts as a mistake.")
    return Section(f"The vote after {count(last, 'round')}", lines)
