"""A worked solution for a run of weighted majority."""

import math

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.types import Floats
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Text, exact, number, tex_number
from paradigms_core.weighted_majority import Run
from paradigms_core.weighted_majority.history import History
from paradigms_core.weighted_majority.result import history_of
from paradigms_core.weighted_majority.twin import as_meant

from .page import Explanation, Limits, Section, limits


def explain(run: object, *, full: bool = False) -> Explanation:
    if not isinstance(run, Run):
        raise InputError("explain takes the whole run that weighted_majority.fit returns.")
    history, most = history_of(run), limits(full)
    rounds, experts = history.rounds.advice.shape
    sections = [Section("The rule", _rule(history))]
    for t, shown in most.first_and_last(run.steps):
        if shown:
            sections.append(Section(f"Round {t + 1:,}", _round(history, t, most)))
        else:
            sections.append(most.left_out(t, "rounds"))
    sections += [
        Section("The result", _result(run, history, most)),
        Section("The bound", _bound(history)),
    ]
    name = "Weighted majority" if history.draws is None else "Randomized weighted majority"
    return Explanation(f"{name}: {count(experts, 'expert')}, {count(rounds, 'round')}", sections)


def _rule(history: History) -> list[Text]:
    plus = history.rounds.written(1)
    predicts = f"The learner predicts the side that has more weight. A tie goes to {plus}."
    if history.draws is not None:
        predicts = (
            f"The learner draws a number from 0 to 1, and predicts {plus} if that is below the "
            f"share of the weight on {plus}."
        )
    when = "In every round" if history.always else "Only when the learner is wrong"
    beta = Math(rf"\beta = {_tex(history, history.weighing.beta)}")
    return [predicts, (f"{when}, each wrong expert's weight is multiplied by ", beta, ".")]


def _round(history: History, t: int, most: Limits) -> list["Text | Table"]:
    rounds, (weights, lines) = history.rounds, _weights(history, t)
    advice, label, prediction = rounds.advice[t], rounds.labels[t], history.predictions[t]
    is_listed, totals = len(advice) <= most.rows, history.sides(t, weights)
    for side, total in zip((1, -1), totals, strict=True):
        terms = [_tex(history, weight) for weight in weights[advice == side]]
        added = f"{' + '.join(terms)} = " if is_listed and len(terms) > 1 else ""
        who = "" if is_listed else f", from {count(len(terms), 'expert')}"
        lines.append(
            (f"Weight on {rounds.written(side)}{who}: ", Math(added + _tex(history, total)))
        )
    if history.draws is not None:
        share = float(history.weighing.share_of_plus(advice, history.cuts[t]))
        drawn = f". The draw is {number(history.draws[t], 4)}."
        lines.append((f"The chance of {rounds.written(1)} is ", Math(exact(share)), drawn))
    elif history.is_tie(t):
        lines.append("That is a tie.")
    elif _tex(history, totals[0]) == _tex(history, totals[1]):
        lines.append("That is not quite a tie: later digits decide.")
    lines.append(
        f"The learner predicts {rounds.written(prediction)}. The label is {rounds.written(label)}, "
        f"so it is {'right' if prediction == label else 'wrong'}."
    )
    is_cut = history.cuts[t + 1] > history.cuts[t]
    if not is_cut.any():
        return [*lines, "No weight changes."]
    if not is_listed:
        return [*lines, f"The update cuts {count(int(is_cut.sum()), 'expert')}."]
    beta = history.weighing.beta
    rows: list[list[Text]] = [
        [title, rounds.written(said), Math(_tex(history, weight))]
        for title, said, weight in zip(rounds.titles, advice, weights, strict=True)
    ]
    for j in np.flatnonzero(is_cut):
        product = rf"{_tex(history, weights[j])} \cdot {_tex(history, beta)}"
        rows[j][2] = Math(f"{product} = {_tex(history, weights[j] * beta)}")
    return [*lines, Table("update", ["", "said", "new weight"], rows, align="lcr")]


def _result(run: Run, history: History, most: Limits) -> list["Text | Table"]:
    rounds, titles = history.rounds, history.rounds.titles
    weights, notes = _weights(history, len(run.steps))
    lines: list[Text | Table] = [f"The learner makes {count(run.mistakes, 'mistake')}."]
    if history.draws is not None:
        terms = (
            " + ".join(map(exact, history.risks)) + " = "
            if 1 < len(run.steps) <= most.steps
            else ""
        )
        expected = Math(terms + exact(run.expected_mistakes))
        lines.append(("Its chances of a mistake add up to the expected number: ", expected))
    shown = np.argsort(-weights, kind="stable")[: most.rows]
    shown = np.sort(shown) if len(shown) == len(weights) else shown
    rows: list[list[Text]] = [
        [titles[j], number(run.expert_mistakes[j]), Math(_tex(history, weights[j]))] for j in shown
    ]
    title = f"The {most.rows} heaviest experts:" if rounds.advice.shape[1] > most.rows else ""
    return [*lines, *notes, Table("final", ["", "mistakes", "final weight"], rows, title=title)]


def _bound(history: History) -> list[Text]:
    done, beta, randomized = (
        len(history.predictions),
        history.weighing.beta,
        history.draws is not None,
    )
    (j, ratio, m), bound = history.anchor(done), history.bound(done, randomized=randomized)
    if math.isinf(bound):
        return ["There is none. β = 0 needs an expert who has weight and is never wrong."]
    name, mistakes = history.rounds.titles[j], count(m, "mistake")
    about = (
        f"There are A = {len(history.weighing.start):,} experts, and the best makes m = {mistakes}."
    )
    if np.ptp(history.weighing.start):
        about = (
            f"The least bound comes from {name}, with m = {mistakes}. In place of the number of "
            "experts, A is the total starting weight over this expert's."
        )
    b, M = _tex(history, beta), "E[M]" if randomized else "M"
    general = r"1 - \beta" if randomized else r"\ln(2/(1 + \beta))"
    below = f"1 - {b}" if randomized else rf"\ln(2/(1 + {b}))"
    above = rf"\ln({exact(ratio)})" + (rf" + {m} \cdot \ln({_tex(history, 1 / beta)})" if m else "")
    return [
        about,
        (
            Math(rf"{M} \leq \frac{{\ln A + m \ln(1/\beta)}}{{{general}}}"),
            Math(rf"= \frac{{{above}}}{{{below}}} = {tex_number(bound)}"),
        ),
    ]


def _weights(history: History, done: int) -> tuple[Floats, list["Text | Table"]]:
    """As on paper, unless they have become too small to write. Then a note says so."""
    weights, scaled = history.weights(done), history.weighing.scaled(history.cuts[done])
    if weights.max() >= 1e-4 or not scaled.any():
        return weights, []
    return scaled, ["The weights are tiny, so here they are scaled to make the heaviest 1."]


def _tex(history: History, value: float) -> str:
    """In decimals if β is one, such as 0.8. Otherwise in fractions, while they are short."""
    if 0 < value < 1e-6:
        return _tiny(value)
    if as_meant(history.weighing.beta).denominator % 5 == 0:
        return tex_number(value, 6)
    return exact(value, 6, largest_denominator=4096)


def _tiny(value: float) -> str:
    digits, exponent = f"{value:.1e}".split("e")
    return rf"{digits} \times 10^{{{int(exponent)}}}"
