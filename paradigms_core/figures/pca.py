"""Still pictures for the PCA lesson."""

from collections.abc import Iterable, Mapping

import numpy as np

from paradigms_core import pca
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.labels import as_labels
from paradigms_core._inputs.tables import as_matrix
from paradigms_core._inputs.types import Data, Floats
from paradigms_core._wording import count
from paradigms_core.drawing.geometry import rectangles, span
from paradigms_core.drawing.layout import NARROWEST_SHEET, WIDEST_SHEET
from paradigms_core.drawing.marks import Areas, Label, Line, Mark, Points
from paradigms_core.drawing.palette import group_color, group_shape
from paradigms_core.drawing.picture import Picture, at_any_width
from paradigms_core.drawing.scene import Axis, Plot, Scene, legend_entry, row
from paradigms_core.drawing.text import number, percent, point
from paradigms_core.drawing.tiles import tiled
from paradigms_core.pca.lines import direction_at, fit_line

__all__ = [
    "first_components",
    "one_point",
    "points",
    "rebuilt_digits",
    "repairs",
    "score_maps",
    "stretches",
]


def rebuilt_digits(images: Data, model: pca.Decomposition, keep: int) -> Picture:
    """A few 8 × 8 digits, above their reconstructions."""
    both = np.array([as_matrix(images, "images"), model.reconstruct(images, keep)])
    pixels = (both / 16).clip(0, 1).reshape(2, -1, 8, 8)
    labels = [
        Label(f"row {line}", -2, -4 - 10 * line, count(size, "number"), anchor="end", size=14)
        for line, size in enumerate([64, keep])
    ]
    caption = f"Handwritten digits, and the same digits rebuilt from {count(keep, 'number')} each."

    def draw(width: float) -> Picture:
        shown = pixels if width >= NARROWEST_SHEET else pixels[:, : int(width - 100) // 50]
        marks: list[Mark] = [tiled("digits", shown, gap=(2, 2)), *labels]
        x, y = Axis(-20, 10 * shown.shape[1]), Axis(-19, 1)
        plot = Plot("digits", x, y, marks, aspect="equal", axes=False)
        return Picture(Scene(plot, caption), (760, 130))

    return at_any_width(draw)


def one_point() -> Picture:
    """The right triangle made by the mean, a point and its reconstruction."""
    mean, x = np.zeros(2), np.array([4.2, 3.6])
    line = fit_line(x[np.newaxis], mean, 15, pca.project)
    u, rebuilt = line.direction, line.rebuilt[0]
    up = np.array([-u[1], u[0]])

    def name(text: str, at: Floats, dx: float, dy: float, color: str = "ink") -> Label:
        return Label(f"{text} label", at[0], at[1], text, dx=dx, dy=dy, color=color, size=14)

    marks: list[Mark] = [
        Line("line", [-2 * u, 9 * u], color="gray", width=1),
        Line("from the mean", [mean, x], color="muted", width=1.5, dashed=True),
        Line("score", [mean, rebuilt], color="blue", width=3),
        Line("residual", [rebuilt, x], color="orange", width=3),
        Line("right angle", rebuilt + 0.3 * np.array([-u, up - u, up]), width=1),
        Line("direction", [mean, 1.2 * u], width=3, arrow=True),
        Points("ends", [mean, x], color=["ink", "muted"]),
        Points("rebuilt", rebuilt, color="blue", shape="diamond", size=6),
        name("mean", mean, -24, 14),
        name("direction u", 0.8 * u, 14, -20),
        name("score z", 0.65 * rebuilt, 8, -17, "blue"),
        name("point", x, 0, 16),
        name("residual", (x + rebuilt) / 2, 38, 4, "orange"),
        name("reconstruction", rebuilt, 48, -14, "blue"),
    ]
    plot = Plot("triangle", Axis(-1.6, 8), Axis(-0.6, 4.3), marks, aspect="equal", axes=False)
    return Picture(Scene(plot, "One point, projected onto a line through the mean."), (440, 215))


def points(X: Data) -> Picture:
    """A few points, each with its coordinates."""
    X = _in_the_plane(X)
    marks: list[Mark] = [Points("points", X, color="muted")]
    marks += [
        Label(f"at {i}", x, y, point((x, y)), anchor="start", dx=9, color="muted")
        for i, (x, y) in enumerate(X)
    ]
    x, y = Axis(*span(X[:, 0], 0.35), whole=True), Axis(*span(X[:, 1], 0.15), whole=True)
    plot = Plot("points", x, y, marks, aspect="extend")
    return Picture(Scene(plot, f"{count(len(X), 'point')} in the plane."), (340, 220))


def stretches(X: Data, angles: Iterable[float]) -> Picture:
    """For points in the plane: a direction u at each angle, and Su beside it."""
    X, plots = _in_the_plane(X), []
    S, origin = pca.covariance(X - X.mean(axis=0)), np.zeros(2)
    directions = {degrees: direction_at(degrees) for degrees in angles}
    ends = np.array([origin, *directions.values(), *(S @ u for u in directions.values())])
    x, y = (Axis(*span(values, 0.18)) for values in ends.T)
    for degrees, u in directions.items():
        marks: list[Mark] = [
            Line("line", np.outer([-2, 2], u) * np.abs(ends).max(), color="gray", width=1),
            Line("Su", [origin, S @ u], color="blue", arrow=True),
            Line("u", [origin, u], arrow=True),
            Label("u name", u[0] / 2, u[1] / 2, "u", dx=12 * np.sign(u[0]), dy=-10, size=13),
            Label("Su name", (S @ u)[0], (S @ u)[1], "Su", dy=11, color="blue", size=13),
        ]
        title = f"At {number(degrees, 0)}°: variance {number(float(u @ S @ u))}"
        plots.append(Plot(title, x, y, marks, title=title, aspect="extend"))
    caption = "Su stays on the line of u only when u is an eigenvector."
    return Picture(Scene(row(*plots), caption), (min(WIDEST_SHEET, 205 * len(plots)), 200))


def first_components(cases: Mapping[str, tuple[Data, Data]]) -> Picture:
    """Side by side, for each title: (points, their groups), and their first component."""
    plots = []
    for title, (table, groups) in cases.items():
        X = _in_the_plane(table)
        model = pca.fit(X)
        far = 2 * np.ptp(X, axis=0).max() * np.outer([-1, 1], model.components[0])
        marks: list[Mark] = [
            Points("points", X, groups=groups, size=2.8),
            Line("line", model.mean + far),
        ]
        x, y = (Axis(*span(values)) for values in X.T)
        heading = f"{title}: {percent(model.variance_ratios[0], 0)} kept"
        plots.append(Plot(title, x, y, marks, title=heading, aspect="extend"))
    caption = "Each line is the first principal component."
    return Picture(Scene(row(*plots), caption), (min(WIDEST_SHEET, 260 * len(plots)), 200))


def score_maps(X: Data, labels: Data, models: Mapping[str, pca.Decomposition]) -> Picture:
    """Side by side, for each title: X's scores on a model's first two components."""
    names, groups = np.unique(as_labels(labels), return_inverse=True)
    legend = [legend_entry(str(n), group_color(j), group_shape(j)) for j, n in enumerate(names)]
    plots = []
    for title, model in models.items():
        scores = model.project(X, 2)
        x, y = (
            Axis(*span(scores[:, j]), f"PC{j + 1} ({percent(model.variance_ratios[j], 2)})")
            for j in range(2)
        )
        marks = [Points("scores", scores, groups=groups, size=2.6)]
        plots.append(Plot(title, x, y, marks, title=title, legend=legend, aspect="extend"))
    caption = "Scores on the first two components, with one scale on both axes of each plot."
    return Picture(Scene(row(*plots), caption), (min(WIDEST_SHEET, 370 * len(plots)), 210))


def repairs(X: Data) -> Picture:
    """The error of two components with the two bugs of the lesson, with each, and with none."""
    X = as_matrix(X)
    model, origin = pca.fit(X), np.zeros(X.shape[1])
    weakest, strongest = model.components[-2:], model.components[:2]
    versions = {
        "both bugs": (origin, weakest),
        "weakest first": (model.mean, weakest),
        "not centered": (origin, strongest),
        "mended": (model.mean, strongest),
    }
    errors = [
        pca.squared_error(X, pca.reconstruct(pca.project(X, *version), *version))
        for version in versions.values()
    ]
    rows, baseline = -np.arange(len(errors)), model.reconstruction_error(X, 0)
    bars = rectangles(0, errors, rows - 0.3, rows + 0.3)
    marks: list[Mark] = [
        Areas("wrong", bars[:-1], color="orange", opacity=0.8),
        Areas("right", bars[-1:], color="blue", opacity=0.9),
        Line("baseline", [(baseline, -4), (baseline, 1)], width=1, dashed=True),
    ]
    written = [number(error, 4, trim=False) for error in errors]
    for y, error, text in zip(rows.tolist(), errors, written, strict=True):
        at = baseline if 0.7 * baseline < error < baseline else error  # clear of the dashed line
        marks.append(Label(f"at {y}", at, y, text, anchor="start", dx=5))
    y_axis = Axis(-3.5, 0.5, ticks=dict(zip(rows.tolist(), versions, strict=True)))
    legend = legend_entry(f"the mean alone: {number(baseline, 4)}", "ink", "dashed")
    x = Axis(0, 1.4 * max(*errors, baseline), "squared error")
    plot = Plot("repairs", x, y_axis, marks, legend=legend)
    return Picture(Scene(plot, f"The errors, from the top: {', '.join(written)}."), (560, 200))


def _in_the_plane(table: Data) -> Floats:
    X = as_matrix(table)
    if X.shape[1] != 2:
        raise InputError(f"X has {count(X.shape[1], 'column')}, and this picture needs two.")
    return X
