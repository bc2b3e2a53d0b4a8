"""Shattering, decided exactly: which labelings of a few points a family of classifiers produces."""

from paradigms_core._inputs.guards import guarded

from . import twin
from .members import Circle, Classifier, Intervals
from .result import Shattering
from .search import classifiers, count, labelings, sauer_bound, shatter, unrealizable

__all__ = [
    "Circle",
    "Classifier",
    "Intervals",
    "Shattering",
    "box_gap",
    "classifiers",
    "count",
    "labelings",
    "sauer_bound",
    "shatter",
    "unrealizable",
]

box_gap = guarded(twin.box_gap, "heights as sides × points, and positive as points × labelings")
