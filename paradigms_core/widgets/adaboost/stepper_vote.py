"""AdaBoostStepper's small picture of the vote so far."""

import numpy as np

from paradigms_core._inputs.types import Array, Floats
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.marks import Areas, Label, Line, Mark, Points
from paradigms_core.drawing.palette import group_color
from paradigms_core.drawing.scene import Axis, Plot
from paradigms_core.drawing.text import Math, Text
from paradigms_core.widgets.kit.plane import point_size

from .stepper_state import AdaBoostState

_MOST_RINGED, _MOST = 120, 2000
_ENDS = (("+1", 1), ("−1", -1))


def groups_of(signs: Floats) -> Array:
    return (signs < 0).astype(int)


def level(x: Axis) -> Line:
    return Line("level", [(x.low, 0), (x.high, 0)], color="gray", width=1)


def vote_plot(state: AdaBoostState, across: Axis, up: Axis) -> Plot:
    """The stumps cut the plane into boxes, and the vote is the same all over a box."""
    x, y = (Axis(axis.low, axis.high, ticks={}) for axis in (across, up))
    xs, ys = np.meshgrid(_cuts(state, 0, x), _cuts(state, 1, y))
    edges = xs[1:, :-1], xs[1:, 1:], ys[:-1, 1:], ys[1:, 1:]
    boxes = rectangles(*(edge.ravel() for edge in edges))
    votes = state.run.after(state.voters).vote(boxes.mean(axis=1))
    marks = [*_shaded(state, boxes, votes), *_examples(state)]
    return Plot("vote", x, y, marks, title=_title(state, "g"))


def tally_plot(state: AdaBoostState, across: Axis) -> Plot:
    """On a line there is room for the vote's size as well as its sign."""
    x, cuts = Axis(across.low, across.high, ticks={}), _cuts(state, 0, across)
    votes = state.run.after(state.voters).vote((cuts[:-1] + cuts[1:]) / 2)
    steps = np.column_stack([np.repeat(cuts, 2)[1:-1], np.repeat(votes, 2)])
    marks = [
        *_shaded(state, rectangles(cuts[:-1], cuts[1:], 0, votes), votes),
        level(x),
        Line(f"tally {state.voters}", steps, width=1.5 if state.voters else 0),
        *_examples(state),
        *(Label(text, x.low, at, text, color="muted", anchor="start", dx=3) for text, at in _ENDS),
    ]
    return Plot("vote", x, Axis(-1.25, 1.25, ticks={}), marks, title=_title(state, "H"))


def _title(state: AdaBoostState, symbol: str) -> Text:
    return ("The vote ", Math(f"{symbol}_{{{state.voters}}}")) if state.voters else "No vote yet"


def _cuts(state: AdaBoostState, feature: int, axis: Axis) -> Floats:
    stumps = map(state.stump_of, state.run.steps[: state.voters])
    thresholds = [stump.threshold for stump in stumps if stump.feature == feature]
    return np.unique(np.clip([axis.low, axis.high, *thresholds], axis.low, axis.high))


def _shaded(state: AdaBoostState, boxes: Floats, votes: Floats) -> list[Mark]:
    return [
        Areas(
            f"side {group} of {state.voters}", boxes[side], color=group_color(group), opacity=0.22
        )
        for group, side in enumerate([votes > 0, votes < 0])
    ]


def _examples(state: AdaBoostState) -> list[Mark]:
    """With a ring around each that the vote gets wrong."""
    every = -(-len(state.signs) // _MOST)
    points, signs = state.plane.points[::every], state.signs[::every]
    xy, size = state.plane.drawn(points), 0.62 * point_size(len(points))
    marks: list[Mark] = [Points("points", xy, groups=groups_of(signs), size=size)]
    if state.voters and len(points) <= _MOST_RINGED:
        wrong = signs * state.run.after(state.voters).vote(points) <= 0
        key = f"wrong {state.voters}"
        marks.append(Points(key, xy[wrong], color="ink", size=2 * size + 0.5, hollow=True))
    return marks
