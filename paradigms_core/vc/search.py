"""Checks the points, and hands them to their family's search."""

from collections.abc import Collection, Mapping

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core._inputs.types import Data

from . import algorithm, circles, twin
from .algorithm import Labeling
from .families import FAMILIES, NAMES
from .intervals import two_intervals
from .members import Classifier, Member
from .points import Point, as_whole, exact_points
from .result import Shattering
from .views import views

_MOST_POINTS = 12
_MOST_POINTS_ONE_BY_ONE = 5  # beyond this, a twin takes all the labelings at once
_MOST_FOR_SAUER = 10_000


def labelings(n: int) -> list[Labeling]:
    """All 2ⁿ ways to label n points, from all +1 to all −1."""
    return algorithm.labelings(whole_number(n, "n", least=0, most=_MOST_POINTS))


def sauer_bound(n: int, vc: int) -> int:
    """The most labelings of n points that a family of VC dimension `vc` can produce."""
    n, vc = whole_number(n, "n", least=0), whole_number(vc, "vc", least=0, most=_MOST_FOR_SAUER)
    return algorithm.sauer_bound(n, vc)


def unrealizable(points: Data, family: str) -> list[Labeling]:
    """The ±1 labelings that no member of the family produces. With none, the set is shattered.

    On a line, `family` is "rays", "linear", "intervals" or "two_intervals". In the plane it is
    "stumps", "linear", "circles", "axis_rectangles", or "rectangles", which may rotate. A point on
    a boundary counts as +1.
    """
    rows = _checked(points, family)
    if not rows:
        return []
    produced: Collection[Labeling]
    if family == "two_intervals":
        produced = two_intervals(rows)
    elif len(rows) <= _MOST_POINTS_ONE_BY_ONE:
        return list(algorithm.impossible(_heights(rows, family), len(rows)))
    elif family == "circles":
        produced = circles.circles(rows)
    else:
        produced = twin.best_views(rows, family)
    return [labeling for labeling in labelings(len(rows)) if labeling not in produced]


def count(points: Data, family: str) -> int:
    """How many labelings of the points the family produces."""
    return 2 ** len(_checked(points, family)) - len(unrealizable(points, family))


def classifiers(points: Data, family: str) -> dict[Labeling, Member | None]:
    """For each labeling, a member of the family that produces it, or None if there is none."""
    rows = _checked(points, family)
    if not rows:
        raise InputError("points is empty, so every classifier fits. Give at least one point.")
    found: Mapping[Labeling, Member]
    if family == "two_intervals":
        found = two_intervals(rows)
    elif family == "circles":
        found = circles.circles(rows)
    else:
        best = twin.best_views(rows, family)
        found = {labeling: twin.build(view, labeling) for labeling, view in best.items()}
    return {labeling: found.get(labeling) for labeling in labelings(len(rows))}


def shatter(points: Data, family: str) -> Shattering:
    """Tries every labeling, and keeps the work for `lesson.explain`."""
    rows, fits = _checked(points, family), classifiers(points, family)
    for labeling, fit in fits.items():
        if isinstance(fit, Classifier):
            fits[labeling] = twin.in_short_numbers(fit, rows)
    return Shattering(tuple(rows), family, fits)


def _checked(points: Data, family: str) -> list[Point]:
    one_of(family, "family", NAMES)
    rows = exact_points(points, most=_MOST_POINTS)
    if rows and (family, features := len(rows[0])) not in FAMILIES:
        others = ", ".join(repr(name) for name, takes in FAMILIES if takes == features)
        raise InputError(
            f"points has {features} column(s), but {family!r} takes {3 - features}. Write points "
            "on a line as [1, 2, 3], and points in the plane as [(0, 0), (1, 2)]. Or choose a "
            f"family for these points: {others}."
        )
    return rows


def _heights(points: list[Point], family: str) -> list[algorithm.Heights]:
    if family == "circles":
        whole, _, _ = as_whole(points)
        return [[circles.heights(whole, center)] for center in circles.centers(whole)]
    return [view.heights for view in views(points, family)]
