"""AdaBoostStepper's picture."""

from dataclasses import replace
from typing import Literal

import numpy as np

from paradigms_core._inputs.types import Array, Floats
from paradigms_core.drawing.geometry import rectangles, span, widened
from paradigms_core.drawing.layout import NARROWEST_SHEET, SHEET_SIZE
from paradigms_core.drawing.marks import Areas, Handle, Line, Mark, Points
from paradigms_core.drawing.palette import group_color, group_shape
from paradigms_core.drawing.scene import Axis, Cell, Plot, Scene, Table, column, legend_entry, row
from paradigms_core.drawing.text import Math, Span, Text, number
from paradigms_core.widgets.kit.plane import point_size

from .stepper_state import AdaBoostState
from .stepper_vote import groups_of, level, tally_plot, vote_plot
from .stepper_words import board, caption, class_names, column_names, share
from .weight_labels import weight_labels

_TITLE_AND_AXIS = 58
_TABLE_ROWS = 5


def adaboost_scene(state: AdaBoostState, sheet: tuple[float, float]) -> Scene:
    weights = state.current.weights
    after = state.current.next_weights if state.beat == "reweight" else weights
    main = _main_plot(state, after, _room(state, sheet))
    vote = tally_plot(state, main.x) if state.plane.is_line else vote_plot(state, main.x, main.y)
    if sheet[0] < NARROWEST_SHEET:
        vote = replace(vote, stacked_height=130 if state.plane.is_line else 120 + sheet[0] / 4)
        body = column(main, board(state), vote, _table(state))
    elif state.plane.is_line:
        pictures = column(main, vote, shares=(1.5, 1))
        body = row(pictures, column(_table(state), board(state), shares=(0.9, 1)), shares=(1.3, 1))
    else:
        tally = row(vote, _table(state), shares=(1, 1.2 * SHEET_SIZE[0] / sheet[0]))
        body = row(main, column(tally, board(state), shares=(1.1, 1)), shares=(1, 1.06))
    return Scene(body, caption(state, weights, after))


def _room(state: AdaBoostState, sheet: tuple[float, float]) -> Floats:
    """About how wide and high the main plot's frame will be, in pixels."""
    (width, height), is_line = sheet, state.plane.is_line
    if width < NARROWEST_SHEET:
        return np.array([width - 12, 150] if is_line else [width - 50, 280])
    across, up = (0.555 * width - 12, 0.59 * height) if is_line else (0.475 * width - 50, height)
    return np.array([across, up - _TITLE_AND_AXIS])


def _places(state: AdaBoostState) -> Floats:
    """On a line, equal values are stacked, and a crowd is spread into a band for each class."""
    points = state.plane.points
    if not state.plane.is_line:
        return points
    if not state.is_few:
        heights = state.signs * (0.08 + 0.72 * (np.arange(len(points)) * 0.618034 % 1))
    else:
        equal = points == points.T
        heights = 1.5 * ((np.tril(equal).sum(axis=1) - 0.5) / equal.sum(axis=1) - 0.5)
    return np.column_stack([points, heights])


def _widening(state: AdaBoostState) -> tuple[float, float]:
    """Of each axis, to make room for a swollen point at the edge."""
    return (1.05, 1) if state.plane.is_line else (1.2, 1.2) if state.is_few else (1, 1)


def _axes(state: AdaBoostState) -> tuple[Axis, Axis]:
    (x, y), names, (wider, higher) = state.plane.axes(), column_names(state), _widening(state)
    up = y if state.plane.is_line else Axis(*widened(y, higher), names[1], ticks=y.ticks)
    return Axis(*widened(x, wider), names[0], ticks=x.ticks), up


def _main_plot(state: AdaBoostState, weights: Floats, room: Floats) -> Plot:
    wrong, is_marked, is_few = state.wrong, state.is_scored, state.is_few
    snap = 0.1 if state.plane.name == "worked example" else None
    marks: list[Mark] = _sides(state) if state.step else []
    if state.plane.is_line:
        marks.append(level(_axes(state)[0]))
    if is_few:
        marks += _few_points(state, weights, wrong & is_marked, snap, room)
    else:
        marks += _many_points(state, weights, wrong & is_marked, snap)
    if state.step:
        marks.append(_grip(state, snap))
    negative, positive = class_names(state)
    legend = [
        legend_entry(positive, group_color(0), group_shape(0)),
        legend_entry(negative, group_color(1), group_shape(1)),
    ]
    if is_marked and is_few and len(positive + negative) < 12:
        legend.insert(0, legend_entry("wrong", "ink", "ring"))
    title = "Area is weight" if is_few or not is_marked else "Faint points are right"
    height = room[1] + _TITLE_AND_AXIS
    return Plot(
        "plane",
        *_axes(state),
        marks,
        title=title,
        legend=legend,
        clickable=True,
        stacked_height=height,
    )


def _radii(weights: Floats, usual: float) -> Floats:
    return np.clip(usual * np.sqrt(weights * len(weights)), 1, 45)


def _points(state: AdaBoostState, radii: Floats, opacity: float, snap: float | None) -> Points:
    moves: Literal["x", "xy"] = "x" if state.plane.is_line else "xy"
    handle = Handle("point", "Point", moves=moves, snap=snap, removable=True)
    xy, groups = _places(state), groups_of(state.signs)
    return Points("points", xy, groups=groups, size=radii, opacity=opacity, handle=handle)


def _few_points(
    state: AdaBoostState, weights: Floats, wrong: Array, snap: float | None, room: Floats
) -> list[Mark]:
    """Each with its weight written out, and the mistakes in rings."""
    xy, is_line = _places(state), state.plane.is_line
    radii = _radii(weights, min(11, room[0] / (4 * len(xy) if is_line else 27)))
    # The corners of a square reach farther than a circle of the same area.
    reach = np.where(wrong, np.where(state.signs < 0, 1.27, 1) * radii + 4, radii)
    rings = Points(f"wrong {state.round}", xy[wrong], color="ink", size=reach[wrong], hollow=True)
    # From the points, not the axes, which an edit leaves as they were and copied code does not.
    limits = np.array([span(xy[:, 0]), (-1, 1) if is_line else span(xy[:, 1])])
    middle, scale = limits.mean(axis=1), room / np.ptp(limits, axis=1) / _widening(state)
    is_cut = state.step and state.stump.feature == 1
    cut = (state.stump.threshold - middle[1]) * scale[1] if is_cut else None
    labels = weight_labels(xy, (xy - middle) * scale, room, weights, reach, cut)
    return [rings, _points(state, radii, 0.9, snap), *labels]


def _many_points(
    state: AdaBoostState, weights: Floats, wrong: Array, snap: float | None
) -> list[Mark]:
    """Rings would bury a crowd, so the points that are right turn pale."""
    radii = _radii(weights, 1.2 * point_size(len(weights)))
    xy, groups = _places(state)[wrong], groups_of(state.signs[wrong])
    mistakes = Points(f"wrong {state.round}", xy, groups=groups, size=radii[wrong], opacity=0.9)
    return [mistakes, _points(state, radii, 0.35 if wrong.any() else 0.85, snap)]


def _sides(state: AdaBoostState) -> list[Mark]:
    stump, bounds = state.stump, np.array([widened(axis, 1.1) for axis in _axes(state)])
    threshold = np.clip(stump.threshold, *bounds[stump.feature])
    below, above = bounds.copy(), bounds.copy()
    below[stump.feature, 1] = above[stump.feature, 0] = threshold
    marks: list[Mark] = [
        Areas(name, rectangles(*box.ravel()), color=group_color(int(sign < 0)), opacity=0.12)
        for name, box, sign in (("below", below, stump.below), ("above", above, stump.above))
    ]
    if stump.below != stump.above:
        marks.append(Line("stump", [above[:, 0], below[:, 1]]))
    return marks


def _grip(state: AdaBoostState, snap: float | None) -> Points:
    stump, axes = state.stump, _axes(state)
    place = [widened(axis, 0.8 if state.plane.is_line else 0.92)[1] for axis in axes]
    place[stump.feature] = np.clip(stump.threshold, *widened(axes[stump.feature], 1))
    handle = Handle("stump", "Stump", moves="y" if stump.feature else "x", snap=snap, halo=True)
    return Points("grip", place, color="ink", shape="diamond", size=5, handle=handle)


def _table(state: AdaBoostState) -> Table:
    rows: list[list[Cell | Text]] = []
    for step in state.run.steps[: state.voters][-_TABLE_ROWS:]:
        mistakes = state.training_errors[step.round - 1] * len(state.signs)
        # A student's reweight can make ε tiny and α huge, and both must fit.
        error = share(step.error, 3 if step.error > 0.001 else 1)
        alpha = number(step.alpha, 3 if abs(step.alpha) < 10 else 1, trim=False)
        texts = [str(step.round), error, alpha, number(mistakes, 0)]
        rows.append([Span(text, bold=step.round == state.round) for text in texts])
    header: list[Text] = [
        Math("t"),
        Math(r"\varepsilon_t"),
        Math(r"\alpha_t"),
        (Math("g_t"), "\u00a0wrong"),
    ]
    return Table("record", header, rows, title="Rounds", widths=(1.2, 2.2, 2.3, 2.9), size=12)
