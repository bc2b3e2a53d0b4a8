"""PCAExplorer's picture."""

import math

import numpy as np

from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.marks import Areas, Handle, Label, Line, Mark, Points, Segments
from paradigms_core.drawing.scene import Axis, Plot, Scene, column, legend_entry, row
from paradigms_core.drawing.text import Math, Span
from paradigms_core.pca.lines import LineFit, has_best_line
from paradigms_core.widgets.kit.plane import point_size

from .amounts import amount
from .explorer_state import PCAState
from .explorer_words import adds_up, caption

_KEPT, _ERROR, _TRUE = "blue", "orange", "green"
_MOST_PROJECTED = 600  # of more points than this, an even sample shows its projections


def pca_scene(state: PCAState, *, veiled: bool) -> Scene:
    """`veiled` leaves out the curves and the sum, which answer questions about another angle."""
    line = state.line()
    sample = slice(None, None, math.ceil(len(state.X) / _MOST_PROJECTED))
    numbers = column(
        _curve_plot(state, line, veiled),
        _budget_plot(state, line, veiled),
        _score_plot(state, line, sample),
        shares=(196, 56, 72),
    )
    body = row(_main_plot(state, line, sample), numbers, shares=(1.25, 1))
    return Scene(body, caption(state, line))


def _main_plot(state: PCAState, line: LineFit, sample: slice) -> Plot:
    X, mean, along = state.X, state.model.mean, line.direction
    across = np.array([-along[1], along[0]])
    far = 4 * max(high - low for low, high in state.view) * np.array([[-1], [1]])
    size, rebuilt = point_size(len(X)), line.rebuilt[sample]
    is_few = len(X) <= 100
    tip = mean + _fitting_length(state, along) * along
    corner = mean + 0.11 * state.arrow_length * np.array([along, along + across, across])
    side = mean + 0.5 * state.arrow_length * across
    snap = 0.5 if state.plane.name == "five points" else None
    movable = None if state.standardize else Handle("point", "Point", snap=snap, removable=True)
    arrow = Handle("component", "Tip of the arrow", halo=True)
    marks: list[Mark] = _true_components(state, far) if state.show_components else []
    marks += [
        Segments(
            "residuals",
            X[sample],
            rebuilt,
            color=_ERROR,
            width=1.5 if is_few else 1,
            opacity=0.85 if is_few else 0.4,
        ),
        Line("line", mean + far * along, color=_KEPT, width=1.2, opacity=0.7),
        Points("points", X, color="muted", size=0.85 * size, handle=movable),
        Points("projections", rebuilt, color=_KEPT, shape="diamond", size=0.7 * size),
        Line("right angle", corner, width=1),
        Line("second axis", [mean, side], width=1.5, arrow=True),
        Line("arrow", [mean, tip], width=3, arrow=True),
        Points("mean", mean, color="ink", size=3.5),
        Points("tip", tip, color=_KEPT, size=8, opacity=0, handle=arrow),
    ]
    unit = ", standardized" if state.standardize else ""
    x, y = (
        Axis(*limits, axis.label and axis.label + unit)
        for limits, axis in zip(state.view, state.plane.axes(), strict=True)
    )
    legend = [legend_entry("projection", _KEPT, "diamond"), legend_entry("residual", _ERROR)]
    if state.show_components:
        legend.append(legend_entry("best, worst" if state.is_part else "PCs", _TRUE, "dashed"))
    return Plot(
        "plane",
        x,
        y,
        marks,
        title="Points and a line",
        legend=legend,
        aspect="extend",
        clickable=not state.standardize,
    )


def _fitting_length(state: PCAState, along: Floats) -> float:
    """Dragged points can carry the mean toward an edge. The tip must stay within reach."""
    low, high = np.transpose(state.view)
    room = np.where(along > 0, high - state.model.mean, state.model.mean - low)
    longest = 0.95 * (room / np.maximum(np.abs(along), 1e-9)).min()
    return float(np.clip(longest, 0.2 * state.arrow_length, state.arrow_length))


def _true_components(state: PCAState, far: Floats) -> list[Mark]:
    """Both axes, and the oval that reaches two standard deviations along each."""
    model, turn = state.model, np.linspace(0, 2 * np.pi, 61)
    # Stretching a circle by the covariance's square root does not depend on the components' signs.
    stretch = model.components.T * 2 * np.sqrt(model.variances) @ model.components
    oval = model.mean + np.column_stack([np.cos(turn), np.sin(turn)]) @ stretch
    marks: list[Mark] = [Areas("oval", [oval], color=_TRUE, opacity=0.09)]
    if has_best_line(model):
        marks += [
            Line(f"component {j + 1}", model.mean + far * u, color=_TRUE, width=2 - j, dashed=True)
            for j, u in enumerate(model.components)
        ]
    return marks


def _curve_plot(state: PCAState, line: LineFit, veiled: bool) -> Plot:
    curves, at = state.curves, state.angle % 180
    top = max(state.total, curves[:, 1:].max()) or 1
    now = [(at, line.kept), (at, line.error)]
    marks: list[Mark] = [
        Line("now", [(at, 0), (at, 1.1 * top)], color="gray", width=1),
        Points("values", now, color=[_KEPT, _ERROR], shape=["diamond", "square"]),
    ]
    if not veiled:
        marks[1:1] = [
            Line("kept", curves[:, [0, 1]], color=_KEPT),
            Line("error", curves[:, [0, 2]], color=_ERROR),
        ]
    if state.show_components and has_best_line(state.model):
        best = state.best_angle % 180
        marks.insert(1, Line("best", [(best, 0), (best, 1.1 * top)], color=_TRUE, dashed=True))
    legend = legend_entry("kept", _KEPT, "diamond"), legend_entry("error", _ERROR, "square")
    return Plot(
        "curves",
        Axis(0, 180, ticks={degrees: f"{degrees}°" for degrees in range(0, 181, 45)}),
        Axis(0, 1.1 * top),
        marks,
        title="At every angle",
        legend=Span("hidden until Snap to best", "muted") if veiled else legend,
    )


def _budget_plot(state: PCAState, line: LineFit, veiled: bool) -> Plot:
    both = line.kept + line.error
    end = max(both, state.total) or 1
    kept, error, total = (
        amount(value, state.total) for value in (line.kept, line.error, state.total)
    )
    marks: list[Mark] = [
        Areas("kept", rectangles(0, line.kept, 0, 1), color=_KEPT, opacity=0.45),
        Areas("error", rectangles(line.kept, both, 0, 1), color=_ERROR, opacity=0.45),
        Label("kept label", 0, 0.5, f"kept {kept}", anchor="start", dx=7, bold=True, halo=False),
        Label(
            "error label", end, 0.5, f"error {error}", anchor="end", dx=-7, bold=True, halo=False
        ),
    ]
    title = "Kept and error" if veiled else f"Kept + error = {total}"
    if not adds_up(state, line):
        title = f"Kept + error = {amount(both, state.total)}, not {total}"
    return Plot("budget", Axis(0, end), Axis(-0.08, 1.04), marks, title=title, axes=False)


def _score_plot(state: PCAState, line: LineFit, sample: slice) -> Plot:
    scores, farthest = line.scores[sample], np.hypot(*(state.X - state.model.mean).T).max()
    reach = 1.1 * max(farthest, np.abs(scores).max()) or 1
    places = np.column_stack([scores, np.zeros(len(scores))])
    size = 0.8 * point_size(len(scores))
    marks = [Points("scores", places, color=_KEPT, shape="diamond", size=size, opacity=0.7)]
    title, legend = ("Each point's score ", Math("z")), ""
    if state.is_centered and adds_up(state, line):
        divisor = len(state.X) - state.ddof
        legend = f"variance {amount(line.kept / divisor, state.total / divisor, 3)}"
    x, y = Axis(-reach, reach), Axis(-1, 1, ticks={})
    return Plot("scores", x, y, marks, title=title, legend=Span(legend, "muted"))
