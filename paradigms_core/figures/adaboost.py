"""Still pictures for the AdaBoost lesson."""

from collections.abc import Callable, Mapping

import numpy as np

from paradigms_core import adaboost
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Data, Floats
from paradigms_core.adaboost.bounds import (
    edge_bound,
    margin_term,
    rounds_enough,
    rounds_term,
    scaled_weights,
)
from paradigms_core.adaboost.inputs import two_classes
from paradigms_core.adaboost.result import learner_of, training_set
from paradigms_core.drawing.geometry import pixel_centers, span
from paradigms_core.drawing.layout import WIDEST_SHEET
from paradigms_core.drawing.marks import Image, Label, Line, Mark, Points
from paradigms_core.drawing.palette import group_color, group_shape, shade
from paradigms_core.drawing.picture import Picture
from paradigms_core.drawing.scene import Axis, Plot, Scene, legend_entry, row
from paradigms_core.drawing.text import number, percent, point

__all__ = [
    "best_alpha",
    "bound_shapes",
    "example",
    "margins",
    "regions",
    "rounds",
    "rounds_needed",
    "vote_weights",
]


def regions(X: Data, y: Data, ensembles: Mapping[str, adaboost.Ensemble]) -> Picture:
    """Side by side, what each titled ensemble predicts all over the plane."""
    points, shape = Columns(2).matrix(X), (180, 260)
    across, up = (span(values, 0.05) for values in points.T)
    grid, plots, errors = pixel_centers(across, up, shape), [], []
    for title, ensemble in ensembles.items():
        sides = (ensemble.vote(grid) < 0).astype(int).reshape(shape)
        marks = [Image("vote", shade(sides, 0.2), across, up), _labeled(points, y, 2.8)]
        plots.append(Plot(title, Axis(*across, ticks={}), Axis(*up, ticks={}), marks, title=title))
        errors.append(percent(ensemble.errors(X, y)[-1]))
    caption = f"Shading is the prediction. Training error, in order: {', '.join(errors)}."
    return Picture(Scene(row(*plots), caption), (WIDEST_SHEET, 220))


def example(X: Data, y: Data) -> Picture:
    """The points, each with its coordinates."""
    points = Columns(2).matrix(X)
    marks: list[Mark] = [_labeled(points, y, 6.5)]
    for index, (across, up) in enumerate(points):
        # Above, where a neighbor stands close below.
        side = 1 if (np.abs(points - [across, up - 1]) < [1.5, 0.5]).all(axis=1).any() else -1
        text = point((across, up))
        marks.append(Label(f"at {index}", across, up, text, color="muted", dy=17 * side))
    x1, x2 = (
        Axis(*span(points[:, j], 0.16), name, whole=True) for j, name in enumerate(["x₁", "x₂"])
    )
    legend = [
        legend_entry(name, group_color(j), group_shape(j)) for j, name in enumerate(["+1", "−1"])
    ]
    plot = Plot("example", x1, x2, marks, title="The training set", legend=legend)
    return Picture(Scene(plot, f"{len(points)} labeled points."), (460, 340))


def vote_weights() -> Picture:
    curve = [(error, adaboost.vote_weight(error)) for error in np.linspace(0.005, 0.995, 199)]
    marks: list[Mark] = [
        Line("zero", [(0, 0), (1, 0)], color="gray", width=1),
        Line("better", curve[:100], color="blue", width=2.5),
        Line("worse", curve[99:], color="red", width=2.5),
        Points("chance", (0.5, 0), color="ink", size=4),
        Label("trusted", 0.1, 1.7, "better than chance: followed", color="blue", anchor="start"),
        Label("ignored", 0.5, 0, "chance: ignored", anchor="start", dx=6, dy=12),
        Label("inverted", 0.9, -1.7, "worse than chance: inverted", color="red", anchor="end"),
    ]
    plot = Plot("alpha", Axis(0, 1, "weighted error ε"), Axis(-2.6, 2.6, "vote weight α"), marks)
    return Picture(Scene(plot, "A learner's say, against its weighted error."), (560, 240))


def rounds(run: adaboost.Ensemble) -> Picture:
    """Each round's learner and the weights that it was fitted to, then their vote."""
    if not 1 <= len(run.steps) <= 4 or training_set(run)[0].shape[1] != 2:
        raise InputError("rounds draws a run on two columns, of 1 to 4 rounds: run.after(3).")
    (points, y, _), shape = training_set(run), (240, 240)
    across, up = (span(values, 0.14) for values in points.T)
    grid, groups = pixel_centers(across, up, shape), (y < 0).astype(int)

    def panel(title: str, classify: Callable[[Floats], Floats], weights: Floats) -> Plot:
        sides = (classify(grid) < 0).astype(int).reshape(shape)
        radii, wrong = 18 * np.sqrt(weights), y * classify(points) <= 0
        marks: list[Mark] = [
            Image("sides", shade(sides, 0.2), across, up),
            Points("points", points, groups=groups, size=radii),
            Points("wrong", points[wrong], color="ink", size=1.27 * radii[wrong] + 3, hollow=True),
        ]
        return Plot(title, Axis(*across, ticks={}), Axis(*up, ticks={}), marks, title=title)

    plots = [
        panel(f"Round {s.round}: α = {number(s.alpha, 4)}", learner_of(s), s.weights)
        for s in run.steps
    ]
    plots.append(panel("Their vote", run.vote, run.steps[0].weights))
    caption = "Shading is the prediction, area is weight, and rings are mistakes."
    return Picture(Scene(row(*plots), caption), (800, 205))


def best_alpha() -> Picture:
    """Z for every α that a learner of error 0.2 might get, and the loss that Z multiplies."""
    error, alphas = 0.2, np.linspace(0, 2, 101)
    best, least = adaboost.vote_weight(error), adaboost.normalizer(error)
    wrong, right = scaled_weights(error, alphas)
    lowest = f"α = {number(best, 4)}, Z = {number(least)}"
    parts: list[Mark] = [
        Line("wrong", np.column_stack([alphas, wrong]), color="red"),
        Line("right", np.column_stack([alphas, right]), color="blue"),
        Line("sum", np.column_stack([alphas, wrong + right]), width=2.5),
        Line("best", [(best, 0), (best, least)], color="gray", width=1, dashed=True),
        Points("least", (best, least), color="ink", size=4),
        Label("lowest", best, least, lowest, dy=20),
        Label("mistakes", 1.5, wrong[75], "the mistakes", color="red", anchor="start", dx=6, dy=-8),
        Label("others", 1.5, right[75], "the others", color="blue", anchor="start", dy=12),
        Label("total", 1.7, (wrong + right)[85], "their sum, Z", anchor="end", dx=-6, dy=8),
    ]
    tallies = np.linspace(-1.3, 3, 87)
    costs: list[Mark] = [
        Line("count", [(-1.3, 1), (0, 1), (0, 0), (3, 0)], color="green"),
        Line("loss", np.column_stack([tallies, np.exp(-tallies)]), color="violet", width=2.5),
        Label("smooth", -0.7, 2.2, "exponential loss", color="violet", anchor="start", dx=6),
        Label("step", -0.65, 1, "1 for a mistake", color="green", dy=-12),
    ]
    plots = (
        Plot("Z", Axis(0, 2, "α"), Axis(0, 1.6), parts, title="Scaled weights, when ε = 0.2"),
        Plot(
            "loss",
            Axis(-1.3, 3, "lead, y F(x)"),
            Axis(-0.1, 3),
            costs,
            title="What one example costs",
        ),
    )
    caption = (
        "AdaBoost's α makes Z least. The exponential loss never dips below the cost of 1 or 0."
    )
    return Picture(Scene(row(*plots), caption), (WIDEST_SHEET, 240))


def rounds_needed() -> Picture:
    """Where the bound on the training error passes one example in a thousand, for three edges."""
    examples, edges = 1000, {0.4: "green", 0.2: "blue", 0.1: "red"}
    marks: list[Mark] = [
        Line("one", [(0, 1 / examples), (420, 1 / examples)], color="gray", dashed=True, width=1)
    ]
    for edge, color in edges.items():
        enough = rounds_enough(edge, examples)
        ends, at = np.array([0, 1.2 * enough]), (enough, 1 / examples)
        marks += [
            Line(f"bound {edge}", np.column_stack([ends, edge_bound(edge, ends)]), color=color),
            Points(f"enough {edge}", at, color=color, size=4),
            Label(f"at {edge}", *at, str(enough), color=color, anchor="start", dx=5, dy=9),
        ]
    legend = [legend_entry(f"γ = {edge}", color) for edge, color in edges.items()]
    ticks = {1: "1", 0.1: "0.1", 0.01: "0.01", 1 / examples: "1/N"}
    bound = Axis(0.4 / examples, 1.2, log=True, ticks=ticks)
    plot = Plot("bound", Axis(0, 420, "rounds T"), bound, marks, title="The bound", legend=legend)
    caption = f"No mistake is left once the bound is below 1/N. Here N = {examples:,}."
    return Picture(Scene(plot, caption), (560, 230))


def margins(run: adaboost.Ensemble) -> Picture:
    """The training margins, added up from the left, after 5 rounds, 30 and all of them."""
    points, y, _ = training_set(run)
    heights, marks, legend = np.repeat(np.linspace(0, 1, len(y) + 1), 2), [], []
    last = len(run.steps)
    for t, color in {min(5, last): "gray", min(30, last): "orange", last: "blue"}.items():
        corners = np.repeat([-1, *np.sort(y * run.after(t).vote(points)), 1], 2)[1:-1]
        marks.append(Line(f"round {t}", np.column_stack([corners, heights]), color=color))
        legend.append(legend_entry(f"round {t}", color))
    share = Axis(-0.02, 1.02, "share at or below", percent=True)
    plot = Plot("margins", Axis(-0.5, 1.02, "margin"), share, marks, title="Margins", legend=legend)
    return Picture(Scene(plot, "The foot of each curve is the least margin."), (560, 250))


def bound_shapes() -> Picture:
    """The term that each bound adds, against the number of rounds, for three VC dimensions."""
    lengths, examples, theta = np.linspace(2, 100, 99), 1000, 0.1
    colors = {3: "blue", 12: "green", 48: "red"}
    terms = {
        "Bound 1 adds": {vc: rounds_term(lengths, vc, examples) for vc in colors},
        "Bound 2 adds": {vc: np.full(99, margin_term(theta, vc, examples)) for vc in colors},
    }
    plots = []
    for title, curves in terms.items():
        marks: list[Mark] = []
        for vc, curve in curves.items():
            color, name = colors[vc], f"VC dimension {vc}"
            marks.append(Line(f"curve {vc}", np.column_stack([lengths, curve]), color=color))
            marks.append(Label(name, 100, curve[-1], name, color=color, anchor="end", dy=10))
        height = Axis(0, 1.18 * np.max(list(curves.values())), ticks={})
        plots.append(Plot(title, Axis(0, 102, "rounds T"), height, marks, title=title))
    caption = "Shapes only, from T = 2, for a fixed N and θ. Unknown constants leave no scale."
    return Picture(Scene(row(*plots), caption), (WIDEST_SHEET, 220))


def _labeled(points: Floats, y: Data, size: float) -> Mark:
    _, signs = two_classes(points, y)
    return Points("points", points, groups=(signs < 0).astype(int), size=size)
