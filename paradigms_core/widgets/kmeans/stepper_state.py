"""KMeansStepper's state: its settings, and the run that follows from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from paradigms_core import kmeans, scaling
from paradigms_core._inputs.types import Floats
from paradigms_core.widgets.kit.plane import Plane
from paradigms_core.widgets.kit.state import State

MOST_ITERATIONS = 100


class Arrangement(NamedTuple):
    plane: Plane
    k: int
    init: str | Floats


@dataclass(frozen=True, eq=False)
class KMeansState(State):
    """Step 0 is the start, and step n is the run's half-step n − 1."""

    view_fields = ("selected",)

    plane: Plane
    k: int
    init: str | Floats  # a method, or centers in the plane's units
    seed: int
    standardize: bool
    distance: str
    center: str | None  # None is the distance's own
    selected: int | None
    assign: Callable[..., Any] | None
    update: Callable[..., Any] | None
    kept: tuple[Arrangement, ...] = ()  # what the menus have left behind, the latest first

    @cached_property
    def _scale(self) -> tuple[Floats, Floats]:
        points = self.plane.points
        if not self.standardize:
            return np.zeros(1), np.ones(1)
        return scaling.column_means(points), scaling.column_deviations(points)

    def to_run(self, points: Floats) -> Floats:
        """From the plane's units to those that the algorithm measures in."""
        return (points - self._scale[0]) / self._scale[1]

    def to_plane(self, points: Floats) -> Floats:
        return points * self._scale[1] + self._scale[0]

    @cached_property
    def X(self) -> Floats:
        return self.to_run(self.plane.points)

    @cached_property
    def run(self) -> kmeans.Clustering:
        return kmeans.fit(
            self.X,
            self.k,
            init=self.init if isinstance(self.init, str) else self.to_run(self.init),
            # A student's loops are slower, and may never settle.
            max_iter=MOST_ITERATIONS if self.is_ours else 20,
            distance=self.distance,
            center=self.center,
            seed=self.seed,
            assign=self.assign,
            update=self.update,
        )

    @cached_property
    def negligible(self) -> float:
        """An objective this small is only rounding."""
        power = 1 if self.distance == "manhattan" else 2
        return float(1e-14 * np.abs(self.X).max()) ** power

    @property
    def middle(self) -> str:
        """Where an update puts a center."""
        return self.center or ("median" if self.distance == "manhattan" else "mean")

    @property
    def assigns_nearest(self) -> bool:
        return self.assign is None

    @property
    def updates_as_usual(self) -> bool:
        return self.update is None

    @property
    def is_ours(self) -> bool:
        return self.assigns_nearest and self.updates_as_usual

    @property
    def last_step(self) -> int:
        return len(self.run.steps)

    @property
    def current(self) -> kmeans.Step:
        return self.run.steps[max(self.step - 1, 0)]

    @property
    def start(self) -> Floats:
        given = self.init
        return self.to_plane(self.run.steps[0].centers) if isinstance(given, str) else given

    @property
    def centers(self) -> Floats:
        return self.start if self.step <= 1 else self.to_plane(self.current.centers)
