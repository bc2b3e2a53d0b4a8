"""Still pictures for the k-means lesson."""

from collections.abc import Mapping

import numpy as np

from paradigms_core import kmeans
from paradigms_core._inputs.tables import as_matrix
from paradigms_core._inputs.types import Data, Floats, Indices
from paradigms_core.drawing.geometry import span
from paradigms_core.drawing.layout import WIDEST_SHEET
from paradigms_core.drawing.marks import Label, Line, Mark, Points
from paradigms_core.drawing.picture import Picture, at_any_width
from paradigms_core.drawing.scene import Axis, Plot, Scene, row
from paradigms_core.drawing.text import number

__all__ = ["before_and_after", "clusterings", "elbow", "splits", "start"]


def before_and_after(X: Data, clustering: kmeans.Clustering) -> Picture:
    points = as_matrix(X)
    bare: list[Mark] = [Points("points", points, color="gray", size=3.5)]
    panels = (
        _plot("before", points, bare, "What you are given"),
        _plot(
            "after",
            points,
            _clustered(points, clustering.labels, clustering.centers),
            "What k-means finds",
        ),
    )
    k = len(clustering.centers)
    caption = f"{len(points)} points with no labels, and the same points in {k} clusters."
    return Picture(Scene(row(*panels), caption), (WIDEST_SHEET, 260))


def start(X: Data, centers: Data) -> Picture:
    """The points, each with its coordinates, and the starting centers."""
    points, centers = as_matrix(X), as_matrix(centers, "centers")
    marks: list[Mark] = [Points("points", points, color="gray"), _centers(centers, 10)]
    for index, (x, y) in enumerate(points):
        # To the left where a neighbor stands close on the right.
        side = -1 if (np.abs(points - [x + 1, y]).max(axis=1) < 0.5).any() else 1
        gap = 14 if (centers == [x, y]).all(axis=1).any() else 9
        text = f"({number(x)}, {number(y)})"
        anchor = "start" if side > 0 else "end"
        marks.append(Label(f"at {index}", x, y, text, anchor=anchor, dx=side * gap, color="muted"))  # type: ignore[arg-type]
    caption = f"{len(points)} points, and {len(centers)} numbered starting centers."
    x_axis, y_axis = Axis(*span(points[:, 0], 0.4)), Axis(*span(points[:, 1]))  # room for the text
    plot = Plot("start", x_axis, y_axis, marks, aspect="extend")
    return Picture(Scene(plot, caption), (560, 350))


def clusterings(
    cases: Mapping[str, tuple[Data, kmeans.Clustering]], *, caption: str = ""
) -> Picture:
    """Side by side, one plot for each title: (points, their clustering)."""
    plots = []
    for title, (X, clustering) in cases.items():
        points = as_matrix(X)
        plots.append(
            _plot(title, points, _clustered(points, clustering.labels, clustering.centers), title)
        )
    return Picture(Scene(row(*plots), caption), (min(WIDEST_SHEET, 438 * len(plots)), 230))


def splits(X: Data, ways: Data) -> Picture:
    """Side by side, one plot for each row of labels, with the means as centers."""
    points, plots = as_matrix(X), []
    for index, labels in enumerate(np.asarray(ways)):
        centers = kmeans.update(points, labels, int(labels.max()) + 1)
        title = f"J = {number(kmeans.objective(points, labels, centers))}"
        plots.append(_plot(f"way {index}", points, _clustered(points, labels, centers), title))
    return Picture(
        Scene(row(*plots), "Each ring is a center: the mean of its cluster."), (680, 220)
    )


def elbow(objectives: Mapping[int, float]) -> Picture:
    """The best objective found for each k."""
    curve = np.array(list(objectives.items()), dtype=float)
    marks: list[Mark] = [Line("curve", curve, color="blue"), Points("values", curve, size=4)]
    x = Axis(*span(curve[:, 0]), "number of clusters k", whole=True)
    y = Axis(0, 1.15 * curve[:, 1].max(), "objective J")

    def draw(width: float) -> Picture:
        stagger = 14 if width < 400 else 0
        labels = [
            Label(f"at {k}", k, J, number(J, 0), dx=10, dy=12 + stagger * (i % 2))
            for i, (k, J) in enumerate(objectives.items())
        ]
        plot = Plot("elbow", x, y, [*marks, *labels])
        return Picture(Scene(plot, "The lowest objective found for each k."), (560, 250))

    return at_any_width(draw)


def _plot(key: str, points: Floats, marks: list[Mark], title: str) -> Plot:
    x, y = (Axis(*span(values)) for values in points.T)
    return Plot(key, x, y, marks, title=title, aspect="extend")


def _centers(centers: Floats, size: float) -> Points:
    names = [str(j + 1) for j in range(len(centers))]
    return Points(
        "centers", centers, groups=range(len(centers)), shape="circle", size=size, labels=names
    )


def _clustered(points: Floats, labels: Indices, centers: Floats) -> list[Mark]:
    if len(points) > 30:
        return [Points("points", points, groups=labels, size=3.2), _centers(centers, 9)]
    # Where every point counts, a center is a ring, so that it hides none of them.
    rings = Points(
        "centers", centers, groups=range(len(centers)), shape="circle", size=9, hollow=True
    )
    return [rings, Points("points", points, groups=labels, size=4.5)]
