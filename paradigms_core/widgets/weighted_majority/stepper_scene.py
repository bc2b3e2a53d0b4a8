"""WeightedMajorityStepper's picture."""

from dataclasses import replace

import numpy as np

from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.marks import Areas, Image, Label, Line, Mark, Points
from paradigms_core.drawing.palette import GROUP_COLORS, shade
from paradigms_core.drawing.scene import Axis, Plot, Scene, Table, column, legend_entry, row, swatch
from paradigms_core.drawing.text import Text, number, shortened

from .marks import SIDE_COLORS, balance, sign_dots
from .stepper_state import MajorityState
from .stepper_words import caption, sides

_CURVES = (
    ("weighted majority", "red", "circle"),
    ("randomized, expected", "violet", "diamond"),
    ("best expert", "green", "triangle"),
)


def majority_scene(state: MajorityState, *, is_stacked: bool) -> Scene:
    rounds = _advice_grid(state) if state.is_small else _weight_history(state)
    experts = column(
        row(rounds, _bars(state, is_stacked), shares=(2, 1)), _balance(state), shares=(268, 62)
    )
    table = 115 if state.count_mistakes else 92
    mistakes = column(_mistakes_plot(state), _table(state), shares=(330 - table, table))
    return Scene(row(experts, mistakes, shares=(1.3, 1)), caption(state))


def _expert_axis(state: MajorityState, *, named: bool) -> Axis:
    """Expert j is at −j, so that the first is on top. A small grid has two more rows below."""
    experts = state.rounds.advice.shape[1]
    ticks: dict[float, str]
    if state.is_small:
        names = [*shortened(state.rounds.titles, 12), "prediction", "label"]
        ticks = {-j: name for j, name in enumerate(names, start=1)}
    else:
        every = 1 if experts <= 15 else 5
        ticks = {-j: str(j) for j in range(every, experts + 1, every)}
    low, label = (-experts - 2.5, "") if state.is_small else (-experts - 0.5, "expert")
    return Axis(low, -0.5, label, ticks=ticks) if named else Axis(low, -0.5, ticks={})


def _advice_grid(state: MajorityState) -> Plot:
    """The advice is drawn a round ahead of the updates, so that each vote can be predicted."""
    advice, labels, predictions = (
        state.rounds.advice,
        state.rounds.labels,
        state.history.predictions,
    )
    (rounds, experts), done, voted = advice.shape, state.done, state.voted
    at, heard = np.arange(1, rounds + 1), done + 1
    t, j = np.nonzero(np.column_stack([advice, predictions])[:done] != labels[:done, np.newaxis])
    size, letters = 9 if rounds <= 6 and experts <= 5 else 8, _letters(state)
    rows = -np.arange(1, experts + 1)
    marks: list[Mark] = [
        Areas("learner", rectangles(0, rounds + 1, -experts - 3, -experts - 0.5), color="gray"),
        Areas(
            "wrong", rectangles(t + 0.54, t + 1.46, -j - 1.46, -j - 0.54), color="red", opacity=0.25
        ),
        sign_dots("said", at[:heard, np.newaxis], rows, advice[:heard], size, letters),
        sign_dots("predictions", at[:voted], -experts - 1, predictions[:voted], size, letters),
        sign_dots("labels", at[:done], -experts - 2, labels[:done], size, letters),
    ]
    x = Axis(0.5, rounds + 0.5, "round", ticks={t: str(t) for t in range(1, rounds + 1)})
    legend = legend_entry("wrong", "red", "square")
    return Plot("history", x, _expert_axis(state, named=True), marks, title="Advice", legend=legend)


def _letters(state: MajorityState) -> tuple[str, str]:
    """What is written on a dot for −1, and for +1."""
    minus, plus = (state.written(side)[:1] for side in (-1, 1))
    return (minus, plus) if minus != plus else ("", "")


def _weight_history(state: MajorityState) -> Plot:
    (rounds, experts), history, drawn = state.rounds.advice.shape, state.history, state.drawn_rounds
    strength = history.weighing.scaled(history.cuts[drawn[1:]]).T * (drawn[1:] <= state.done)
    pixels = shade(np.full(strength.shape, GROUP_COLORS.index("green")), strength)
    marks = [Image("weights", pixels, (0, rounds), (-experts - 0.5, -0.5))]
    x, y = Axis(0, rounds, "round", whole=True), _expert_axis(state, named=True)
    return Plot("history", x, y, marks, title="Weights, round by round")


def _bars(state: MajorityState, is_stacked: bool) -> Plot:
    """Beside the history it shares that plot's rows. Below it, it needs names of its own."""
    weights, advice = state.weights(state.done), state.rounds.advice[state.voted - 1]
    places = -np.arange(1, len(weights) + 1)
    colors = [SIDE_COLORS[said] if state.step else "gray" for said in advice]
    marks: list[Mark] = [
        Areas(f"bar {at}", rectangles(0, weight, at - 0.36, at + 0.36), color=color, opacity=0.9)
        for at, weight, color in zip(places, weights, colors, strict=True)
    ]
    x = Axis(-0.06, 1.08, "heaviest = 1", ticks={0: "0", 1: "1"})
    if state.is_small:
        marks += [
            Label(f"weight {at}", weight, at, number(weight, 4), anchor="start", dx=4)
            for at, weight in zip(places.tolist(), weights, strict=True)
        ]
        most = float(state.panel.start.max())
        x = Axis(0, 1.45 * most, "weight", ticks={0: "0", most: number(most)})
    elif state.step:
        tips = np.column_stack([weights, places])
        marks.append(Points("advice", tips, groups=advice < 0, size=min(4, 90 / len(weights))))
    y = _expert_axis(state, named=is_stacked)
    y = replace(y, low=-len(weights) - 0.5) if is_stacked else y
    height = 60 + 22 * len(weights) if state.is_small else None
    return Plot("bars", x, y, marks, title="Weights now", stacked_height=height)


def _balance(state: MajorityState) -> Plot:
    plus, minus, t = state.written(1), state.written(-1), state.voted - 1
    if not state.step:
        return balance(None, (f"● {plus}", f"■ {minus}"), "The vote")
    on_plus, on_minus = sides(state, t)
    share = state.history.weighing.share_of_plus(state.rounds.advice[t], state.history.cuts[t])
    texts = f"● {on_plus} on {plus}", f"■ {on_minus} on {minus}"
    return balance(float(share), texts, f"The vote in round {state.voted:,}")


def _mistakes_plot(state: MajorityState) -> Plot:
    past, length = state.drawn_rounds < state.done, len(state.rounds.labels)
    rounds = np.append(state.drawn_rounds[past], state.done)
    bounds = np.vstack([state.drawn_bounds[past], state.bounds(state.done)])
    holds = np.isfinite(bounds[:, 0])  # at β = 0 there is no bound once every expert has erred
    marks: list[Mark] = [
        Line(f"{name} bound", np.c_[rounds, bound][holds], color=color, dashed=True, width=1.5)
        for name, bound, color in zip(("vote", "draw"), bounds.T, ("red", "violet"), strict=True)
    ]
    for values, (name, color, shape) in zip(state.history.totals[rounds].T, _CURVES, strict=True):
        places = np.column_stack([rounds, values])
        marks.append(Line(name, places, color=color))
        marks.append(Points(f"{name} now", places[-1], color=color, shape=shape, size=4))
    # A bound far above the number of rounds says nothing, and would flatten the other curves.
    highest = state.drawn_bounds[np.isfinite(state.drawn_bounds)].max()
    top = max(1, min(highest, 2 * length + 2), state.history.totals.max())
    if state.count_mistakes:
        theirs = [each for each in state.drawn_counts.items() if each[0] <= state.done]
        marks.append(Points("yours", theirs, color="ink", size=6.5, hollow=True))
        top = max(top, *state.drawn_counts.values())
    x, y = Axis(0, 1.03 * length, "round", whole=True), Axis(0, 1.06 * top, whole=True)
    legend = legend_entry("bounds", "muted", "dashed")
    return Plot("mistakes", x, y, marks, title="Mistakes", legend=legend)


def _table(state: MajorityState) -> Table:
    bounds = [number(each) if np.isfinite(each) else "none" for each in state.bounds(state.done)]
    totals = state.history.totals[state.done]
    rows: list[list[Text]] = [
        [(swatch(color, shape), f" {name}"), number(total), bound]
        for (name, color, shape), total, bound in zip(_CURVES, totals, [*bounds, ""], strict=True)
    ]
    if state.count_mistakes:
        theirs = number(state.their_count(state.done))
        rows.insert(1, [(swatch("ink", "ring"), " your function"), theirs, ""])
    return Table("totals", ["", "so far", "bound"], rows, widths=(2.9, 1, 1.1), size=12.5)
