"""AdaBoostStepper's picture."""

import numpy as np

from .._types import Array, Floats
from ..drawing._geometry import rectangles, widened
from ..drawing._marks import Areas, Handle, Label, Line, Mark, Points
from ..drawing._palette import group_color, group_shape
from ..drawing._scene import Axis, Cell, Plot, Scene, Table, column, legend_entry, row
from ..drawing._text import Math, Span, Text, number
from ._adaboost_state import AdaBoostState
from ._adaboost_words import board, caption, class_names, share
from ._plane import point_size

_MOST_LABELED = 16
_MOST_RINGS = 300
_MOST_IN_VOTE = 2000
_TABLE_ROWS = 5


def adaboost_scene(state: AdaBoostState) -> Scene:
    weights = state.current.weights
    after = state.current.next_weights if state.beat == "reweight" else weights
    wrong = state.stump(state.plane.points) != state.signs
    tally = row(_vote_plot(state), _table(state), shares=(1, 1.2))
    numbers = column(tally, board(state), shares=(1, 1.02))
    body = row(_main_plot(state, after, wrong), numbers, shares=(1, 1.06))
    return Scene(body, caption(state, wrong, weights, after))


def _groups(signs: Floats) -> Array:
    return (signs < 0).astype(int)


def _axes(state: AdaBoostState) -> tuple[Axis, Axis]:
    """With room for a swollen point at the edge."""
    factor = 1.12 if len(state.signs) <= _MOST_LABELED else 1
    x, y = state.plane.axes()
    return Axis(*widened(x, factor), x.label or "x₁"), Axis(*widened(y, factor), y.label or "x₂")


def _main_plot(state: AdaBoostState, weights: Floats, wrong: Array) -> Plot:
    points, how_many = state.plane.points, len(weights)
    usual = 11 if how_many <= _MOST_LABELED else point_size(how_many)
    radii = np.clip(usual * np.sqrt(weights * how_many), 1, 45)
    snap = 0.1 if state.plane.name == "worked example" else None
    marks: list[Mark] = _sides(state) if state.step else []
    handle = Handle("point", "Point", snap=snap, removable=True)
    groups = _groups(state.signs)
    marks.append(Points("points", points, groups=groups, size=radii, opacity=0.88, handle=handle))
    is_marked = state.beat in ("score", "reweight") and 0 < wrong.sum() <= _MOST_RINGS
    if is_marked:
        # The corners of a square reach farther than a circle of the same area.
        rings = np.where(groups, 1.27, 1)[wrong] * radii[wrong] + usual / 4 + 1
        marks.append(
            Points(f"wrong {state.round}", points[wrong], color="ink", size=rings, hollow=True)
        )
    if how_many <= _MOST_LABELED:
        marks += _weight_labels(state, weights, np.where(is_marked & wrong, 1.2 * radii + 4, radii))
    if state.step:
        marks.append(_grip(state, snap))
    negative, positive = class_names(state)
    return Plot(
        "plane",
        *_axes(state),
        marks,
        title="Area is weight",
        legend=[
            legend_entry(positive, group_color(0), group_shape(0)),
            legend_entry(negative, group_color(1), group_shape(1)),
            legend_entry("wrong", "ink", "ring") if len(positive + negative) < 12 else "",
        ],
        clickable=True,
    )


def _weight_labels(state: AdaBoostState, weights: Floats, radii: Floats) -> list[Mark]:
    """Under each point, unless another label is in the way."""
    x, y = _axes(state)
    sizes = np.array([x.high - x.low, y.high - y.low])
    # In pixels, roughly: the plot is never smaller than this.
    places = state.plane.points / sizes * 275 - np.outer(radii, [0, 1])
    shown: list[int] = []
    for index in np.argsort(-weights, kind="stable"):
        if not (np.abs(places[shown] - places[index]) < [38, 15]).all(axis=1).any():
            shown.append(int(index))
    return [
        Label(f"weight {index}", across, up, share(weights[index]), dy=-radii[index] - 9)
        for index, (across, up) in enumerate(state.plane.points)
        if index in shown
    ]


def _sides(state: AdaBoostState) -> list[Mark]:
    stump, bounds = state.stump, np.array([widened(axis, 1.1) for axis in _axes(state)])
    threshold = np.clip(stump.threshold, *bounds[stump.feature])
    below, above = bounds.copy(), bounds.copy()
    below[stump.feature, 1] = above[stump.feature, 0] = threshold
    marks: list[Mark] = [
        Areas(name, rectangles(*box.ravel()), color=group_color(int(sign < 0)), opacity=0.12)
        for name, box, sign in (("below", below, stump.below), ("above", above, stump.above))
    ]
    return [*marks, Line("stump", [above[:, 0], below[:, 1]])]


def _grip(state: AdaBoostState, snap: float | None) -> Points:
    stump, axes = state.stump, _axes(state)
    place = [widened(axis, 0.92)[1] for axis in axes]
    place[stump.feature] = np.clip(stump.threshold, *widened(axes[stump.feature], 1))
    handle = Handle("stump", "Stump", moves="y" if stump.feature else "x", snap=snap, halo=True)
    return Points("grip", place, color="ink", shape="diamond", size=5, handle=handle)


def _vote_plot(state: AdaBoostState) -> Plot:
    x, y = (Axis(axis.low, axis.high, ticks={}) for axis in _axes(state))
    ensemble, marks = state.run.after(state.voters), _regions(state, x, y)
    every = -(-len(state.signs) // _MOST_IN_VOTE)
    points, signs = state.plane.points[::every], state.signs[::every]
    size = 0.62 * point_size(len(points))
    marks.append(Points("points", points, groups=_groups(signs), size=size))
    wrong = ensemble.margins(points, np.asarray(state.plane.labels)[::every]) <= 0
    if state.voters and 0 < wrong.sum() <= _MOST_RINGS / 5:
        key = f"wrong {state.voters}"
        marks.append(Points(key, points[wrong], color="ink", size=2 * size + 0.5, hollow=True))
    title = ("The vote ", Math(f"g_{{{state.voters}}}")) if state.voters else "No vote yet"
    return Plot("vote", x, y, marks, title=title)


def _regions(state: AdaBoostState, x: Axis, y: Axis) -> list[Mark]:
    """The stumps cut the plane into boxes, and the vote is the same all over a box."""
    ensemble = state.run.after(state.voters)
    cuts = [[x.low, x.high], [y.low, y.high]]
    for stump in map(state.stump_of, ensemble.steps):
        axis = (x, y)[stump.feature]
        cuts[stump.feature].append(min(max(stump.threshold, axis.low), axis.high))
    across, up = np.meshgrid(np.unique(cuts[0]), np.unique(cuts[1]))
    edges = across[1:, :-1], across[1:, 1:], up[:-1, 1:], up[1:, 1:]
    boxes = rectangles(*(edge.ravel() for edge in edges))
    votes = ensemble.vote(boxes.mean(axis=1))
    return [
        Areas(
            f"side {group} of {state.voters}", boxes[side], color=group_color(group), opacity=0.22
        )
        for group, side in enumerate([votes > 0, votes < 0])
    ]


def _table(state: AdaBoostState) -> Table:
    rows: list[list[Cell | Text]] = []
    for step in state.run.steps[: state.voters][-_TABLE_ROWS:]:
        mistakes = state.training_errors[step.round - 1] * len(state.signs)
        alpha = number(step.alpha, 3, trim=False)
        texts = [str(step.round), share(step.error), alpha, number(mistakes, 0)]
        rows.append([Span(text, bold=step.round == state.round) for text in texts])
    header: list[Text] = [
        Math("t"),
        Math(r"\varepsilon_t"),
        Math(r"\alpha_t"),
        (Math("g_t"), "\u00a0wrong"),
    ]
    return Table("rounds", header, rows, title="Rounds", widths=(1.2, 2.2, 2.3, 2.9), size=12)
