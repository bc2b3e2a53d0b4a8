"""The lesson's exercise: decide one labeling for axis-aligned rectangles."""

from collections.abc import Callable

import numpy as np

from paradigms_core import vc
from paradigms_core._inputs.types import Floats, Indices
from paradigms_core.practice.exercises import Task


def rectangle_fits(points: Floats, labels: Indices) -> bool:
    positives, negatives = points[labels == 1], points[labels == -1]
    if len(positives) == 0:
        return True  # a rectangle off to the side
    low, high = positives.min(axis=0), positives.max(axis=0)
    inside = ((low <= negatives) & (negatives <= high)).all(axis=1)
    return not inside.any()


def _rectangle_case(rng: np.random.Generator, size: int) -> tuple[Floats, Indices]:
    cells = rng.choice(16, size + 1, replace=False)
    points = np.column_stack(np.divmod(cells, 4)).astype(float)
    if size > 3:  # far from 0 on either side, so that no fixed number can start the box off
        points += rng.choice([-1000, 1000], 2)
    return points, rng.choice([1, -1], size + 1)


def _mistaken(is_inside: Callable[..., bool]) -> Callable[[Floats, Indices], bool]:
    """`rectangle_fits`, with another test of whether a point is in the box from low to high."""

    def fits(points: Floats, labels: Indices) -> bool:
        positives = points[labels == 1]
        return len(positives) == 0 or not any(
            is_inside(positives.min(axis=0), x, positives.max(axis=0)) for x in points[labels == -1]
        )

    return fits


TASKS = (
    Task(
        solution=rectangle_fits,
        reference=lambda points, labels: (
            tuple(labels) not in vc.unrealizable(points, "axis_rectangles")
        ),
        case=_rectangle_case,
        returns="True or False",
        mistakes={
            "It counts a point on the edge as outside. The edge is inside.": _mistaken(
                lambda low, x, high: ((low < x) & (x < high)).all()
            ),
            "It counts a point as inside when one coordinate is in range. Both must be.": _mistaken(
                lambda low, x, high: ((low <= x) & (x <= high)).any()
            ),
            "It fails the labeling with no +1. A rectangle can miss every point.": (
                lambda points, labels: 1 in labels and rectangle_fits(points, labels)
            ),
            "It has True and False the wrong way around.": lambda points, labels: (
                not rectangle_fits(points, labels)
            ),
        },
    ),
)
