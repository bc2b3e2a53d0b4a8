"""ForestExplorer's picture: the newest tree, the whole forest, and their errors."""

from dataclasses import replace

import numpy as np

from paradigms_core._wording import count
from paradigms_core.drawing.marks import Handle, Image, Label, Line, Mark, Points
from paradigms_core.drawing.palette import group_color, group_shape, shade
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
from paradigms_core.drawing.text import Span, Text, percent, shortened
from paradigms_core.figures.forest import vote_pixels
from paradigms_core.widgets.kit.plane import point_size

from .explorer_state import GRID, MOST_TRAINING, N_TREES, TOYS, ForestExplorerState

_CURVES = {
    "training": ("gray", "line"),
    "out of bag": ("violet", "dashed"),
    "test": ("ink", "line"),
}


def forest_explorer_scene(state: ForestExplorerState, is_tall: bool) -> Scene:
    planes = row(_tree_plot(state), _forest_plot(state))
    if state.plane.name not in TOYS:
        planes = column(planes, _classes(state), shares=(9.5, 1))
    parts = _error_plot(state), _error_table(state)
    if is_tall:  # three abreast would stretch the points out of shape
        return Scene(column(planes, row(*parts, shares=(1.7, 1)), shares=(1.9, 1)), _caption(state))
    errors = column(*parts, shares=(2.7, 1))
    return Scene(row(planes, errors, shares=(2.05, 0.92)), _caption(state))


def _classes(state: ForestExplorerState) -> Board:
    names = shortened(list(map(str, state.classes)), 76 // len(state.classes) - 3)
    entries = [legend_entry(name, group_color(n), group_shape(n)) for n, name in enumerate(names)]
    return Board("classes", [entries], size=12)


def _plane_plot(
    state: ForestExplorerState, key: str, marks: list[Mark], title: str, legend: Text = ""
) -> Plot:
    x, y = state.plane.axes()
    if state.plane.name in TOYS:  # their coordinates mean nothing
        x, y = replace(x, ticks={}), replace(y, ticks={})
    if state.selected is not None:
        chosen = state.training[0][state.selected]
        marks = [*marks, Points("chosen", chosen, color="ink", size=9, hollow=True)]
    return Plot(key, x, y, marks, title=title, legend=legend)


def _size(state: ForestExplorerState) -> float:
    return 0.8 * point_size(len(state.training[0]))


def _tree_plot(state: ForestExplorerState) -> Plot:
    (points, codes), size = state.training, _size(state)
    if not state.step:
        dots = Points("in bag", points, groups=codes, size=size)
        return _plane_plot(state, "tree", [dots], "No tree yet")
    times = state.fitted.bag_counts[state.step - 1]
    regions = shade(state.on_grid[state.step - 1].reshape(GRID), 0.26)
    drawn = times > 0
    marks: list[Mark] = [
        Image("regions", regions, *state.limits),
        Points("left out", points[~drawn], groups=codes[~drawn], size=0.85 * size, hollow=True),
        Points("in bag", points[drawn], groups=codes[drawn], size=size * np.sqrt(times[drawn])),
    ]
    legend = legend_entry("out of bag", "ink", "ring") if state.bagging else ""
    return _plane_plot(state, "tree", marks, f"Tree {state.step}", legend)


def _forest_plot(state: ForestExplorerState) -> Plot:
    points, codes = state.training
    marks: list[Mark] = []
    if state.step:
        regions = vote_pixels(state.on_grid[: state.step].reshape(-1, *GRID), len(state.classes))
        marks.append(Image("regions", regions, *state.limits))
    handle = Handle("point", "Point", moves="")
    marks.append(Points("points", points, groups=codes, size=_size(state), handle=handle))
    title = f"Forest of {state.step}"
    return _plane_plot(state, "forest", marks, title, Span("faint: near a tie", "muted"))


def _error_plot(state: ForestExplorerState) -> Plot:
    marks: list[Mark] = []
    for name, (color, style) in _CURVES.items():
        so_far = enumerate(state.errors[name][: state.step], start=1)
        curve = np.array([pair for pair in so_far if pair[1] is not None]).reshape(-1, 2)
        marks.append(Line(name, curve, color=color, dashed=style == "dashed"))
        marks.append(Points(f"{name} now", curve[-1:], color=color, size=3.5))
    if not state.step:
        marks.append(Label("waiting", 10, 0.05, "no trees yet", color="muted"))
    highest = max(error or 0 for name in _CURVES for error in state.errors[name])
    top = max(0.1, 1.1 * highest)
    ticks = {float(size): str(size) for size in (1, 3, 10, 30, 100)}
    x = Axis(0.85, 1.2 * N_TREES, "trees", log=True, ticks=ticks)
    return Plot(
        "errors", x, Axis(-0.03 * top, top, percent=True), marks, title="The forest's error"
    )


def _error_now(state: ForestExplorerState, name: str) -> str:
    error = state.errors[name][state.step - 1] if state.step else None
    return "none" if error is None else percent(error)


def _error_table(state: ForestExplorerState) -> Table:
    notes = {"test": Span(f" ({count(state.n_test, 'point')})", "muted")}
    rows: list[list[Text]] = [
        [(swatch(color, style), f" {name}", notes.get(name, "")), _error_now(state, name)]
        for name, (color, style) in _CURVES.items()
    ]
    return Table("rates", [], rows, widths=(2.6, 1))


def _caption(state: ForestExplorerState) -> Text:
    n_rows = len(state.training[0])
    is_sample = len(state.plane.points) > 1.5 * MOST_TRAINING
    sampled = f" sampled from your {len(state.plane.points):,}" if is_sample else ""
    if not state.step:
        story = f"{n_rows:,} training points{sampled}. Press Next to add a tree."
        return Span("Start: ", bold=True), story
    if state.selected is not None:
        return Span("The ringed point: ", bold=True), _point_story(state, state.selected)
    drawn = np.count_nonzero(state.fitted.bag_counts[state.step - 1])
    story = (
        f"saw {drawn:,} of the {n_rows:,} points{sampled}, and alone has test error "
        f"{_error_now(state, 'alone')}. The forest has {_error_now(state, 'test')}."
    )
    if not state.n_test:
        story = f"saw {drawn:,} of the {n_rows:,} points. No class has a row to spare for testing."
    voted = np.count_nonzero(state.out_of_bag_votes[state.step - 1] >= 0)
    if voted < n_rows:
        story += f" Points with an out-of-bag vote: {voted:,}."
    return Span(f"Tree {state.step} ", bold=True), story


def _point_story(state: ForestExplorerState, index: int) -> str:
    is_right = state.on_training[: state.step, index] == state.training[1][index]
    is_out = state.fitted.bag_counts[: state.step, index] == 0
    seen = (
        f"its label is given by {is_right[~is_out].sum()} of the {count((~is_out).sum(), 'tree')}"
    )
    if not is_out.any():
        return f"{seen} that saw it. No tree left it out, so it has no out-of-bag vote."
    vote = state.out_of_bag_votes[state.step - 1, index]
    return (
        f"{seen} that saw it, and by {is_right[is_out].sum()} of the {is_out.sum()} that did not. "
        f"Its out-of-bag vote is {'right' if vote == state.training[1][index] else 'wrong'}."
    )
