"""Labeled points with their classifiers, many to a plot: for the lesson's figures and its game."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from paradigms_core import vc
from paradigms_core._inputs.types import Floats
from paradigms_core._wording import signs
from paradigms_core.drawing.geometry import cut, rectangles
from paradigms_core.drawing.marks import Areas, Mark, Points, Segments
from paradigms_core.drawing.scene import Axis, legend_entry
from paradigms_core.vc.algorithm import Labeling
from paradigms_core.vc.members import Member

Fits = Mapping[Labeling, Member | None]

SIGNS_LEGEND = (legend_entry("+1", "blue", "circle"), legend_entry("−1", "orange", "square"))
IMPOSSIBLE_LEGEND = legend_entry("impossible", "red", "cross")


def spaced_signs(labeling: Sequence[int]) -> str:
    return signs(labeling, "\u00a0")


def in_plane(points: Floats) -> Floats:
    """Points on a line lie along y = 0."""
    return np.pad(points, ((0, 0), (0, 2 - points.shape[1])))


def regions(fit: Member, bounds: Floats) -> list[Floats]:
    """The polygons where it predicts +1. A rectangle is whole, and the rest is cut to `bounds`."""
    (left, bottom), (right, top) = bounds[0], bounds[2]
    if isinstance(fit, vc.Intervals):
        low, high = np.array(fit.ends, dtype=float).T.clip(left, right)
        return list(rectangles(low, high, bottom, top))
    if isinstance(fit, vc.Circle):
        return [_disk(np.array(fit.center, dtype=float), math.sqrt(fit.squared_radius), bounds)]
    if len(fit.walls) == 4:
        return list(_boxes([fit]))
    polygon, (feet, weights) = bounds, _feet([fit])
    for foot, outward in zip(in_plane(feet[0]), in_plane(weights[0]), strict=True):
        polygon = cut(polygon, foot, outward)
    return [polygon]


def _feet(fits: Sequence[vc.Classifier]) -> tuple[Floats, Floats]:
    """The point of each wall that is nearest to the origin, and the way out through it."""
    weights = np.array([[list(map(float, w)) for w, _ in each.walls] for each in fits])
    limits = np.array([[float(limit) for _, limit in each.walls] for each in fits])
    return weights * (limits / (weights**2).sum(axis=2))[:, :, np.newaxis], weights


def _boxes(fits: Sequence[vc.Classifier]) -> Floats:
    feet, _ = _feet(fits)
    return feet + np.roll(feet, -1, axis=1)


def _disk(center: Floats, radius: float, bounds: Floats) -> Floats:
    """From a center far away, only the slice that points at `bounds` is drawn."""
    away, size = bounds.mean(axis=0) - center, math.dist(bounds[0], bounds[2]) / 2
    is_far = math.hypot(*away) > size
    half = math.asin(size / math.hypot(*away)) if is_far else math.pi
    angles = math.atan2(away[1], away[0]) + np.linspace(-half, half, 64, endpoint=is_far)
    polygon = center + radius * np.column_stack([np.cos(angles), np.sin(angles)])
    polygon = np.vstack([polygon, center]) if is_far else polygon
    for corner, outward in zip(bounds, np.array([(0, -1), (1, 0), (0, 1), (-1, 0)]), strict=True):
        if ((polygon - corner) @ outward > 0).any():
            polygon = cut(polygon, corner, outward)
    return polygon


@dataclass(frozen=True)
class Tiles:
    """A grid of tiles in reading order. Its units are close to pixels."""

    count: int
    columns: int
    width: float
    height: float

    @classmethod
    def filling(cls, count: int, room: tuple[float, float], *, flat: bool = False) -> "Tiles":
        """The largest tiles that fit. Points on a line get `flat` ones."""

        def tiles(columns: int) -> "Tiles":
            width, height = room[0] / columns, room[1] / math.ceil(count / columns)
            if flat:
                return cls(count, columns, width, min(height, width / 2))
            return cls(count, columns, min(width, 1.4 * height), min(height, 1.4 * width))

        def merit(grid: "Tiles") -> float:
            full_rows = 1.25 if count % grid.columns == 0 and count <= 64 else 1
            return full_rows * min(grid.width / (3.5 if flat else 1), grid.height)

        return max(map(tiles, range(1, min(count, 32) + 1)), key=merit)

    @property
    def rows(self) -> int:
        return math.ceil(self.count / self.columns)

    def axes(self) -> tuple[Axis, Axis]:
        return Axis(0, self.columns * self.width), Axis(-self.rows * self.height, 0)

    def middles(self) -> Floats:
        row, column = np.divmod(np.arange(self.count), self.columns)
        return np.column_stack([(column + 0.5) * self.width, -(row + 0.5) * self.height])

    def outline(self) -> Floats:
        """A tile's corners, from its middle, leaving a gutter."""
        gutter = np.clip(self.height / 30, 1, 2.5)
        across, up = self.width / 2 - gutter, self.height / 2 - gutter
        return rectangles(-across, across, -up, up)[0]

    def at(self, x: float, y: float) -> int | None:
        column = min(int(x / self.width), self.columns - 1)
        index = min(int(-y / self.height), self.rows - 1) * self.columns + column
        return index if index < self.count else None


def gallery_marks(
    points: Floats, fits: Fits, tiles: Tiles, bare: Collection[Labeling] = ()
) -> list[Mark]:
    """A tile for each labeling: its points and, unless it is `bare`, its classifier or a cross."""
    middles, outline = tiles.middles(), tiles.outline()
    has_fit = np.array([fit is not None for fit in fits.values()])
    is_bare = np.array([labeling in bare for labeling in fits])
    drawn, crossed = has_fit & ~is_bare, ~has_fit & ~is_bare
    found = [fit for fit in fits.values() if fit is not None]
    dot = float(np.clip(min(tiles.height, tiles.width / 2 + 12) / 17, 1.5, 4.5))
    flat, places = points.shape[1] == 1, in_plane(points)

    four_walled = [fit for fit in found if isinstance(fit, vc.Classifier) and len(fit.walls) == 4]
    boxes = _boxes(four_walled) if four_walled else None
    shown = places if boxes is None else np.vstack([places, *boxes])
    center, reach = (shown.max(axis=0) + shown.min(axis=0)) / 2, np.ptp(shown, axis=0) / 2
    if boxes is None:
        reach = reach + 0.4 * (reach.max() or 1) * np.array([1, not flat])
    zoom = 0.95 / (reach / outline[2]).max()

    shapes: list[Floats] | Floats = []
    edges = np.empty((0, 2, 2))
    if boxes is not None:
        shapes = (boxes[drawn[has_fit]] - center) * zoom + middles[drawn, np.newaxis]
    else:
        placed = [
            ((polygon - center) * zoom, middle)
            for fit, middle, is_drawn in zip(fits.values(), middles, drawn, strict=True)
            if fit and is_drawn
            for polygon in regions(fit, outline / zoom + center)
        ]
        shapes = [polygon + middle for polygon, middle in placed]
        edges = np.vstack([edges, *(_inner_edges(each, outline[2]) + at for each, at in placed)])
    box_color = None if boxes is None else "blue"
    frames = outline + middles[:, np.newaxis]
    marks: list[Mark] = [
        Areas("possible", frames[~crossed], color="gray", opacity=0.11),
        Areas("impossible", frames[crossed], color="red", opacity=0.13),
        Areas("classifiers", shapes, opacity=0.2, outline=box_color, width=dot / 3.5),
        Segments("boundaries", edges[:, 0], edges[:, 1], color="blue", width=dot / 3),
    ]
    if flat:
        half = np.array([outline[2, 0], 0])
        marks.append(Segments("lines", middles - half, middles + half, opacity=0.6))
    dots = (places - center) * zoom + middles[:, np.newaxis]
    crosses = frames[crossed, 2] - (1.3 * dot + 1)
    return [
        *marks,
        Points("dots", dots, groups=(np.array(list(fits)) == -1).ravel(), size=dot),
        Points("crosses", crosses, color="red", shape="cross", size=dot + 0.7),
    ]


def _inner_edges(polygon: Floats, corner: Floats) -> Floats:
    """The edges that do not run along the border of a tile, which reaches to ± `corner`."""
    edges = np.stack([polygon, np.roll(polygon, 1, axis=0)], axis=1)
    return edges[(np.abs(edges.mean(axis=1)) < corner - 1e-3).all(axis=1)]
