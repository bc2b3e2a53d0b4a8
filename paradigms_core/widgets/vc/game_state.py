"""ShatterGame's state: a few points on a grid, a family, and perhaps a challenge."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from paradigms_core import vc
from paradigms_core._inputs import replacements
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.figures.vc_gallery import Fits, in_plane
from paradigms_core.vc.algorithm import Labeling
from paradigms_core.vc.families import FAMILIES, Family
from paradigms_core.widgets.kit.state import State

MOST_POINTS = 8
OWN = "your points"


class Challenge(NamedTuple):
    title: str
    task: str
    family: str
    start: list[tuple[float, float]]
    best: int  # the most labelings that can be reached


CHALLENGES = {
    "three": Challenge(
        "Challenge 1", "shatter three points with a line", "linear", [(0, 1), (2, 2), (4, 3)], 8
    ),
    "four": Challenge(
        "Challenge 2",
        "try to shatter four points with a line",
        "linear",
        [(0, 1), (2, 1), (4, 1), (2, 4)],
        14,
    ),
    "seven": Challenge(
        "Challenge 3",
        "shatter seven points with rotated rectangles",
        "rectangles",
        [(0, 4), (1, 1), (4, -1), (2, -4), (-1, -2), (-4, -1), (-3, 2)],
        128,
    ),
}
CHALLENGE_NAMES = {rules.title.lower(): name for name, rules in CHALLENGES.items()}


@dataclass(frozen=True)
class Ground:
    """The square that the points move in, and the spacing of its grid."""

    center: tuple[float, float]
    reach: float
    grid: float

    @classmethod
    def around(cls, points: Floats) -> Self:
        places = in_plane(points)
        farthest = float(np.abs(places).max())
        size = float(np.ptp(places, axis=0).max()) if farthest <= 1e9 else math.inf
        size = size or max(4.0, farthest / 1000)
        if not max(1e-6, farthest * 1e-6) <= size <= 1e9:
            raise InputError(
                "points are too large, or too close together, for the game to draw. Shift and "
                "rescale them, or ask vc.unrealizable, which takes any size."
            )
        grid = 10.0 ** math.floor(round(math.log10(size / 2), 6)) / 2
        x, y = ((places.max(axis=0) + places.min(axis=0)) / 2).tolist()
        return cls((x, y), 0.74 * size, grid)

    def snapped(self, places: Floats) -> Floats:
        """The nearest crossings of the grid that are inside the square."""
        low = np.ceil((np.array(self.center) - self.reach) / self.grid)
        high = np.floor((np.array(self.center) + self.reach) / self.grid)
        return (np.round(places / self.grid).clip(low, high) * self.grid).round(12) + 0.0

    def corners(self, times: float = 1) -> Floats:
        (x, y), reach = self.center, times * self.reach
        return rectangles(x - reach, x + reach, y - reach, y + reach)[0]

    def free_spot(self, points: Floats, within: float = 0.7) -> Floats:
        """The crossing farthest from all the points. On a full grid, it is under one of them."""
        steps = np.linspace(-within, within, 33) * self.reach
        spots = self.center + np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2)
        spots = self.snapped(spots)[:, : points.shape[1]]
        return spots[np.linalg.norm(spots[:, np.newaxis] - points, axis=2).min(axis=1).argmax()]


@dataclass(frozen=True, eq=False)
class ShatterState(State):
    """Step 0 shows the bare points, and step n the nth labeling."""

    view_fields = ("won",)

    points: Floats  # one column on a line, two in the plane
    family: str
    ground: Ground
    origin: str  # as the menu has it: "challenge 1", "set a" or OWN
    original: Floats  # the points as they came
    rectangle_fits: Callable[..., Any] | None = None  # the student's
    # What a menu would otherwise discard: other games, and these points in the other dimension.
    kept: Mapping[str, "ShatterState"] = field(default_factory=dict)
    aside: tuple[Floats, Ground] | None = None
    won: frozenset[str] = frozenset()  # the names of challenges, from any day

    @property
    def challenge(self) -> Challenge | None:
        """It rests while the family or the number of points is not its own."""
        rules = CHALLENGES.get(CHALLENGE_NAMES.get(self.origin, ""))
        is_on = rules and (self.family, self.points.shape) == (rules.family, np.shape(rules.start))
        return rules if is_on else None

    @property
    def is_won(self) -> bool:
        return self.challenge is not None and self.achieved == self.challenge.best

    @property
    def is_edited(self) -> bool:
        if self.origin in CHALLENGE_NAMES:
            return self.challenge is None
        return not np.array_equal(self.points, self.original)

    @property
    def label(self) -> str:
        return self.origin + ("*" if self.is_edited else "")

    @cached_property
    def fits(self) -> Fits:
        return vc.classifiers(self.points, self.family)

    @property
    def is_theirs(self) -> bool:
        """Whether the student's function is the one that decides."""
        return self.rectangle_fits is not None and self.family == "axis_rectangles"

    @cached_property
    def possible(self) -> Mapping[Labeling, bool]:
        if self.rectangle_fits and self.is_theirs:
            ask = self.rectangle_fits
            return {each: _verdict(ask, self.points, each) for each in self.fits}
        return {labeling: fit is not None for labeling, fit in self.fits.items()}

    @property
    def misjudged(self) -> list[Labeling]:
        return [each for each, fit in self.fits.items() if self.possible[each] != (fit is not None)]

    @property
    def last_step(self) -> int:
        return 2 ** len(self.points)

    @property
    def is_flat(self) -> bool:
        return self.points.shape[1] == 1

    @property
    def facts(self) -> Family:
        return FAMILIES[self.family, self.points.shape[1]]

    @property
    def labeling(self) -> Labeling | None:
        return list(self.fits)[self.step - 1] if self.step else None

    @property
    def impossible_steps(self) -> list[int]:
        return [step for step, can in enumerate(self.possible.values(), 1) if not can]

    @property
    def achieved(self) -> int:
        return sum(self.possible.values())


def _verdict(function: Callable[..., Any], points: Floats, labeling: Labeling) -> bool:
    result = replacements.call(function, "rectangle_fits", points, np.array(labeling))
    return bool(replacements.numbers(result, "rectangle_fits", (), "True or False"))
