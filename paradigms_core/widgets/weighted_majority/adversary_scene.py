"""AdversaryGame's picture."""

import numpy as np

from paradigms_core import weighted_majority
from paradigms_core._wording import count, signed
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.layout import NARROWEST_SHEET
from paradigms_core.drawing.marks import Areas, Label, Line, Mark, Points
from paradigms_core.drawing.scene import (
    Axis,
    Board,
    Plot,
    Scene,
    Table,
    column,
    legend_entry,
    row,
    swatch,
)
from paradigms_core.drawing.text import Span, Text, number, percent

from .adversary_state import ADVICE, GameState
from .marks import balance, sign_dots


def adversary_scene(state: GameState, width: float) -> Scene:
    learner = column(_experts(state), _balance(state), _rule(state), shares=(88, 62, 64))
    standing, record = row(learner, _score(state), shares=(1, 1.25)), _history(state, width)
    if width < NARROWEST_SHEET:  # the buttons stand under the first panel, which they add to
        return Scene(column(record, standing, shares=(104, 226)), _caption(state))
    return Scene(column(standing, record, shares=(226, 104)), _caption(state))


def _experts(state: GameState) -> Table:
    weights = weighted_majority.weigh(state.cuts, state.beta)
    swatches = swatch("blue"), swatch("orange", "square")
    rows: list[list[Text]] = [
        [(mark, f"\u00a0always\u00a0{signed(said)}"), number(mistakes), number(weight, 3)]
        for mark, said, mistakes, weight in zip(
            swatches, ADVICE, state.expert_mistakes, weights, strict=True
        )
    ]
    header = ["", "mistakes", "scaled weight"]
    return Table("experts", header, rows, title="The two experts", widths=(1.3, 0.9, 1.3))


def _balance(state: GameState) -> Plot:
    share = weighted_majority.chance_of_plus(ADVICE, state.cuts, state.beta)
    when = "at the end" if state.is_over else f"for round {len(state.labels) + 1}"
    texts = f"{percent(share)} on +1", f"{percent(1 - share)} on −1"
    return balance(share, texts, f"The weight {when}")


def _rule(state: GameState) -> Board:
    rule = "The learner predicts the side with more weight. A tie goes to +1."
    if state.randomized:
        rule = "The learner draws a side in secret, in proportion to its weight."
    return Board("rule", [rule + (" That holds until you press New game." if state.labels else "")])


def _score(state: GameState) -> Plot:
    made, expected, best = state.totals.T
    curves = [("learner", made, "red", "circle"), ("best expert", best, "green", "triangle")]
    if state.randomized:
        curves.insert(1, ("expected", expected, "violet", "diamond"))
    middle = 0.6 * state.rounds
    marks: list[Mark] = [
        Line("every round", [(0, 0), (state.rounds,) * 2], color="gray", width=1, dashed=True),
        Label("worst", middle, middle, "wrong every round", color="muted", anchor="end", dy=12),
    ]
    for name, values, color, shape in curves:
        places = np.column_stack([np.arange(len(values)), values])
        size = 4.5 if name == "learner" else 3  # so that it shows from under an equal curve
        marks.append(Line(name, places, color=color, width=size - 1))
        marks.append(Points(f"{name} dots", places, color=color, shape=shape, size=size))
    legend = [legend_entry(name, color, shape) for name, _, color, shape in curves]
    reach = -0.02 * state.rounds, 1.03 * state.rounds
    x, y = Axis(*reach, "round", whole=True), Axis(*reach, whole=True)
    return Plot("score", x, y, marks, title="Mistakes", legend=legend)


def _history(state: GameState, width: float) -> Plot:
    """Where not every round has room for a column, it shows the latest."""
    columns = min(state.rounds, int((width - 85) / 20))
    skipped = max(len(state.labels) - columns, 0)
    rounds, labels = np.arange(skipped, len(state.labels)) + 1, state.labels[skipped:]
    predictions = np.array([step.prediction for step in state.played[skipped:]])
    wrong = rounds[predictions != labels]
    size = min(9, 0.42 * (width - 85) / columns)
    marks: list[Mark] = [
        Areas("wrong", rectangles(wrong - 0.46, wrong + 0.46, -0.5, 2.5), color="red"),
        sign_dots("predictions", rounds, 2, predictions, size),
        sign_dots("labels", rounds, 1, labels, size),
        Points("crosses", np.column_stack([wrong, 0 * wrong]), color="red", shape="cross"),
    ]
    ticks: dict[float, str] = {t: str(t) for t in range(1, state.rounds + 1)}
    x = Axis(skipped + 0.5, skipped + columns + 0.5, ticks=ticks)
    y = Axis(-0.5, 2.55, ticks={2: "prediction", 1: "your label", 0: "mistake"})
    return Plot("record", x, y, marks)


def _caption(state: GameState) -> Text:
    if not state.labels:
        return (
            Span("You are the adversary: ", bold=True),
            f"choose the label of each of {count(state.rounds, 'round')}, and make the learner "
            "wrong as often as you can.",
        )
    made, expected, best = state.totals[-1]
    mistakes = count(int(made), "mistake")
    if state.randomized:
        mistakes += f" ({number(expected)} expected)"
    if state.is_over:
        forced = made == state.rounds and not state.randomized
        return (
            Span("Game over: ", bold=True),
            f"the learner made {mistakes} in {count(state.rounds, 'round')}. The best expert made "
            f"{number(best)}.{' You forced every one.' if forced else ''}",
        )
    step = state.played[-1]
    outcome = "right" if step.prediction == step.label else "wrong"
    return (
        Span(f"Round {len(state.labels)}: ", bold=True),
        f"the learner said {signed(step.prediction)} and was {outcome}. It has {mistakes}, "
        f"and the best expert {number(best)}.",
    )
