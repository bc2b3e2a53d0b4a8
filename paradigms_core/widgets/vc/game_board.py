"""ShatterGame's board: the points, with one labeling's classifier or what stands in its way."""

from itertools import combinations

import numpy as np

from paradigms_core import vc
from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.geometry import cut, rectangles
from paradigms_core.drawing.marks import Areas, Handle, Line, Mark, Points
from paradigms_core.drawing.scene import Axis, Plot
from paradigms_core.figures.vc_gallery import SIGNS_LEGEND, in_plane, regions, spaced_signs
from paradigms_core.vc.algorithm import Labeling, runs
from paradigms_core.vc.members import Member

from .game_state import ShatterState

_OPEN = ("linear", "rays", "stumps")  # their + region has no end


def board(state: ShatterState, page_width: float) -> Plot:
    (x, y), reach = state.ground.center, state.ground.reach
    places, labeling = in_plane(state.points), state.labeling
    marks: list[Mark] = []
    if state.is_flat:
        marks.append(Line("line", [(x - reach, 0), (x + reach, 0)], color="gray"))
    if labeling and (fit := state.fits[labeling]):
        polygons = regions(_in_view(state, fit, labeling), state.ground.corners(1.5))
        marks.append(Areas("classifier", polygons, outline="blue", width=1.5))
    elif labeling:
        marks += _obstacle(state, places, np.array(labeling))
    handle = Handle(
        "point",
        "Point",
        moves="x" if state.is_flat else "xy",
        snap=state.ground.grid,
        removable=True,
    )
    marks.append(
        Points(
            "points",
            places,
            groups=np.array(labeling) == -1 if labeling else 0,
            color=None if labeling else "muted",
            size=8.5,
            labels=[str(i + 1) for i in range(len(places))],
            handle=handle,
        )
    )
    return Plot(
        "board",
        Axis(x - reach, x + reach),
        Axis(y - reach, y + reach, ticks={} if state.is_flat else None),
        marks,
        title=f"Labeling {spaced_signs(labeling)}" if labeling else "Drag the points",
        legend=SIGNS_LEGEND,
        aspect="free" if state.is_flat else "equal",
        clickable=True,
        stacked_height=130 if state.is_flat else min(page_width + 5, 336),
    )


def _in_view(state: ShatterState, fit: Member, labeling: Labeling) -> Member:
    """A shape with no point in it lies past their corner. If that is off the board, use a gap."""
    if 1 in labeling or state.family in _OPEN:
        return fit
    ground, features = state.ground, state.points.shape[1]
    drawn = np.vstack(regions(fit, ground.corners(3)))
    if (np.abs(drawn - ground.center)[:, :features] < ground.reach).all():
        return fit
    with_gap = np.vstack([state.points, ground.free_spot(state.points, within=0.5)])
    return vc.classifiers(with_gap, state.family)[*labeling, 1] or fit


def _obstacle(state: ShatterState, places: Floats, labeling: Floats) -> list[Mark]:
    """What a classifier cannot avoid covering, once it covers the positives."""
    ground, groups = state.ground, [("blue", places[labeling == 1])]
    if state.family in ("linear", "stumps"):
        groups.append(("orange", places[labeling == -1]))
    elif state.family == "rays":
        groups = [("blue", np.vstack([groups[0][1], (ground.corners(2)[2, 0], 0)]))]
    elif state.family == "two_intervals":
        order = places[:, 0].argsort()
        groups = [("blue", places[order[run]]) for run in runs(labeling[order].tolist())]
    marks: list[Mark] = []
    for index, (color, own) in enumerate(groups):
        (left, bottom), (right, top) = own.min(axis=0), own.max(axis=0)
        up = state.is_flat * ground.reach * (0.25 if color == "blue" else 0.35)
        out = (
            0.06 * ground.reach if state.family == "two_intervals" else 0
        )  # a run may be one point
        polygon = rectangles(left - out, right + out, bottom - up, top + up)[0]
        if state.family in ("linear", "circles", "rectangles") and not state.is_flat:
            polygon = _hull(own, polygon, ground.grid * 1e-6)
        edge = np.vstack([polygon, polygon[:1]])
        marks.append(Areas(f"region {index}", [polygon], color=color, opacity=0.12))
        marks.append(Line(f"edge {index}", edge, color=color, width=1.5, dashed=True))
    return marks


def _hull(points: Floats, polygon: Floats, slack: float) -> Floats:
    """`polygon`, cut down to the smallest convex region that holds the points."""
    for first, second in combinations(np.unique(points, axis=0), 2):
        across = (second - first)[::-1] * [1, -1] / np.linalg.norm(second - first)
        for outward in (across, -across):
            farthest = points[(points @ outward).argmax()]
            polygon = cut(polygon, farthest + slack * outward, outward)
    return polygon
