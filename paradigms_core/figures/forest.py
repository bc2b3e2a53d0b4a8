"""Still pictures for the random forests lesson."""

from collections.abc import Mapping, Sequence

import numpy as np

from paradigms_core import forest
from paradigms_core._inputs.labels import as_labels, encode
from paradigms_core._inputs.tables import as_matrix
from paradigms_core._inputs.types import Array, Data, Indices
from paradigms_core.drawing.geometry import pixel_centers, span
from paradigms_core.drawing.layout import WIDEST_SHEET
from paradigms_core.drawing.marks import Image, Label, Line, Mark, Points
from paradigms_core.drawing.palette import group_color, group_shape, shade
from paradigms_core.drawing.picture import Picture
from paradigms_core.drawing.scene import Axis, Plot, Scene, legend_entry, row
from paradigms_core.drawing.text import percent
from paradigms_core.forest.algorithm import tally
from paradigms_core.forest.result import predictions
from paradigms_core.trees.result import Tree

__all__ = ["regions", "tuning", "variance_by_size"]

_GRID = (110, 140)


def regions(cases: Mapping[str, tuple[Data, Data, Tree | forest.Forest]], caption: str) -> Picture:
    """Side by side on the same axes, a plot for each title: (points, labels, their model)."""
    everything = np.vstack([as_matrix(X) for X, _, _ in cases.values()])
    x, y = (span(values, 0.04) for values in everything.T)
    plots = []
    for title, (X, labels, model) in cases.items():
        grid = pixel_centers(x, y, _GRID)
        voters = model.trees if isinstance(model, forest.Forest) else [model]
        votes = predictions(voters, grid).reshape(-1, *_GRID)
        marks: list[Mark] = [
            Image("regions", vote_pixels(votes, len(model.classes)), x, y),
            Points("points", as_matrix(X), groups=encode(as_labels(labels))[1], size=2.8),
        ]
        plots.append(Plot(title, Axis(*x, ticks={}), Axis(*y, ticks={}), marks, title=title))
    return Picture(Scene(row(*plots), caption), (WIDEST_SHEET, 230))


def variance_by_size(simulations: Mapping[str, forest.Simulation]) -> Picture:
    """The measured variance of forests of each size, over the formula's curve."""
    marks: list[Mark] = []
    legend = []
    largest = min(simulation.votes.shape[1] for simulation in simulations.values())
    sizes = range(1, largest + 1)
    for index, (name, simulation) in enumerate(simulations.items()):
        color, shape = group_color(index), group_shape(index)
        variance, rho = simulation.variance(1), simulation.correlation
        curve = [(B, forest.variance_of_average(variance, rho, B)) for B in sizes]
        measured = [(B, simulation.variance(B)) for B in sizes]
        marks.append(Line(f"formula {name}", curve, color=color, width=1.5, opacity=0.7))
        marks.append(Points(f"measured {name}", measured, color=color, shape=shape, size=3.3))
        legend.append(legend_entry(name, color, shape))
    top = 1.1 * max(simulation.variance(1) for simulation in simulations.values())
    x = Axis(0.4, largest + 0.6, "number of trees B", whole=True)
    plot = Plot("variance", x, Axis(0, top), marks, title="Variance", legend=legend)
    return Picture(Scene(plot, "Marks are measured. Lines are the formula."), (700, 280))


def tuning(
    forests: Mapping[int, forest.Forest | Sequence[forest.Forest]], X_test: Data, y_test: Data
) -> Picture:
    """Out-of-bag and test error for each number of candidates: of a forest, or a list's mean."""
    truth = as_labels(y_test)
    groups = [[each] if isinstance(each, forest.Forest) else each for each in forests.values()]

    def measured(model: forest.Forest) -> Array:
        return np.array([model.oob_error, np.mean(model.predict(X_test) != truth)], dtype=float)

    errors = np.array([np.mean(list(map(measured, group)), axis=0) for group in groups])
    out_of_bag, test = (np.column_stack([list(forests), column]) for column in errors.T)
    how_many = "One forest" if max(map(len, groups)) == 1 else "The mean of several forests"
    marks: list[Mark] = [
        Line("out of bag", out_of_bag, color="violet", dashed=True),
        Points("out of bag values", out_of_bag, color="violet", shape="diamond", size=4),
        Line("test", test),
        Points("test values", test, color="ink", size=4),
    ]
    for (m, ours), (_, fresh) in zip(out_of_bag, test, strict=True):
        side = 14 if ours >= fresh else -14
        marks.append(Label(f"out of bag {m}", m, ours, percent(ours), color="violet", dy=side))
        marks.append(Label(f"test {m}", m, fresh, percent(fresh), dy=-side))
    ticks = {float(m): str(m) for m in forests}
    x = Axis(0.75 * min(forests), 1.33 * max(forests), "candidates m", log=True, ticks=ticks)
    y = Axis(0, 1.25 * max(out_of_bag[:, 1].max(), test[:, 1].max(), 0.01), percent=True)
    legend = legend_entry("out of bag", "violet", "diamond"), legend_entry("test", "ink", "circle")
    plot = Plot("tuning", x, y, marks, title="Error", legend=legend)
    return Picture(Scene(plot, f"{how_many} for each number of candidate features."), (620, 260))


def vote_pixels(votes: Indices, n_classes: int) -> Array:
    """Tints a grid by the trees' vote (trees × rows × columns), the paler the closer it is."""
    flat = votes.reshape(len(votes), -1)
    shares = np.sort(tally(flat, max(n_classes, 2)).T / len(flat), axis=1)
    lead = (shares[:, -1] - shares[:, -2]).reshape(votes.shape[1:])
    return shade(forest.vote(votes), 0.05 + 0.21 * lead)
