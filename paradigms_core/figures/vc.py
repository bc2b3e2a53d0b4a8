"""Still pictures for the VC dimension lesson."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from paradigms_core import vc
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.tables import as_matrix, as_vector
from paradigms_core._inputs.types import Data
from paradigms_core._wording import count
from paradigms_core.drawing.geometry import rectangles, span
from paradigms_core.drawing.layout import WIDEST_SHEET
from paradigms_core.drawing.marks import Areas, Label, Line, Mark, Points
from paradigms_core.drawing.palette import group_color, group_shape
from paradigms_core.drawing.picture import Picture, at_any_width
from paradigms_core.drawing.scene import Axis, Plot, Scene, legend_entry, row
from paradigms_core.drawing.text import number
from paradigms_core.vc.algorithm import box_fits

from .vc_gallery import IMPOSSIBLE_LEGEND, SIGNS_LEGEND, Tiles, gallery_marks

__all__ = ["gallery", "growth", "point_sets", "smallest_boxes"]


def gallery(points: Data, family: str) -> Picture:
    """Every labeling of the points, with a classifier that produces it or a cross."""
    fits, places = vc.classifiers(points, family), as_matrix(points, "points", squares=True)
    flat = places.shape[1] == 1
    achieved = sum(fit is not None for fit in fits.values())
    verdict = "Shattered" if achieved == len(fits) else "Not shattered"
    title = f"{verdict}: {achieved} of {len(fits)} labelings of {count(len(places), 'point')}"

    def draw(page: float) -> Picture:
        width = min(page, 760)
        rows = math.ceil(len(fits) / (width // (190 if flat else 95) + (width < 760)))
        height = min((55 if flat else 100) * rows, 400 * 760 / width)
        tiles = Tiles.filling(len(fits), (width, height), flat=flat)
        tall = tiles.rows * tiles.height + 20
        plot = Plot(
            "gallery",
            *tiles.axes(),
            gallery_marks(places, fits, tiles),
            title=title,
            legend=(SIGNS_LEGEND, IMPOSSIBLE_LEGEND if achieved < len(fits) else ""),
            aspect="equal",
            axes=False,
            stacked_height=tall,
        )
        size = (max(tiles.columns * tiles.width, 440), tall)
        return Picture(Scene(plot, "The classifier predicts +1 in the blue region."), size)

    return at_any_width(draw)


def point_sets(sets: Mapping[str, Data]) -> Picture:
    """Side by side, each set of points in the plane, numbered in order."""
    if not sets:
        raise InputError('sets is empty. Give each set a name: {"a": [(0, 0), (1, 2)]}.')
    plots = []
    for name, table in sets.items():
        points = as_matrix(table, name)
        if points.shape[1] != 2:
            raise InputError(f"Set {name} has {points.shape[1]} column(s). Give two.")
        numbers = [str(i + 1) for i in range(len(points))]
        dots = Points("points", points, color="muted", size=9, labels=numbers)
        x, y = (Axis(*span(values, 0.15), whole=True) for values in points.T)
        plots.append(Plot(name, x, y, [dots], title=f"Set {name}", aspect="extend"))
    caption = "A labeling lists the points' signs in the order of their numbers."
    return Picture(Scene(row(*plots), caption), (min(WIDEST_SHEET, 250 * len(plots)), 235))


def smallest_boxes(points: Data, labeling: Sequence[int], degrees: Sequence[float]) -> Picture:
    """At each angle, the smallest box around the +1 points, and whether it traps a −1 point."""
    places, labels = as_matrix(points, "points"), as_vector(labeling, "labeling")
    if places.shape != (len(labels), 2) or not np.isin(labels, (1, -1)).all() or 1 not in labels:
        raise InputError("Give points in the plane, and +1 or -1 for each, with at least one +1.")
    numbers, plots = [str(i + 1) for i in range(len(places))], []
    x, y = (Axis(*span(values, 0.18), whole=True) for values in places.T)
    for index, angle in enumerate(as_vector(degrees, "degrees")):
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        turn = np.array([[cos, sin], [-sin, cos]])
        heights = turn @ places.T
        fits = box_fits([*heights, *-heights], tuple(labels))
        own = heights[:, labels == 1]
        box = rectangles(own[0].min(), own[0].max(), own[1].min(), own[1].max()) @ turn
        marks: list[Mark] = [
            Areas("box", box, outline="blue", width=1.5),
            Points("points", places, groups=labels == -1, size=9, labels=numbers),
        ]
        title = f"At {number(angle)}°: {'it fits' if fits else 'a − point is trapped'}"
        plots.append(Plot(f"box {index}", x, y, marks, title=title, aspect="extend"))
    caption = ("The smallest box around the + points, at each angle.", SIGNS_LEGEND)
    return Picture(Scene(row(*plots), caption), (min(WIDEST_SHEET, 270 * len(plots)), 215))


def growth(curves: Mapping[str, Sequence[int]]) -> Picture:
    """Each curve lists a number of labelings for 1 point, 2 points, and so on."""
    if not curves or any(as_vector(each, name).min() < 1 for name, each in curves.items()):
        raise InputError('curves must name counts of at least 1, as in {"rays": [2, 3, 4]}.')
    marks: list[Mark] = []
    for group, (name, counts) in enumerate(curves.items()):
        curve = np.column_stack([np.arange(1, len(counts) + 1), counts])
        color, n, last = group_color(group), len(counts), counts[-1]
        marks += [
            Line(name, curve, color=color),
            Points(f"{name} counts", curve, groups=group, size=3.5),
            Label(f"{name} end", n, last, number(last), color=color, anchor="start", dx=9),
        ]
    longest, top = max(map(len, curves.values())), max(map(max, curves.values()))
    legend = [
        legend_entry(name, group_color(group), group_shape(group))
        for group, name in enumerate(curves)
    ]
    ticks = {float(n): f"{n}" for n in range(longest, 0, -math.ceil(longest / 8))}
    x = Axis(0.5, 1.2 * longest + 0.5, "number of points N", ticks=ticks)
    y = Axis(1, 1.6 * top, "labelings", log=True)
    plot = Plot("growth", x, y, marks, legend=legend)
    return Picture(
        Scene(plot, "On this scale, doubling at each step is a straight line."), (660, 310)
    )
