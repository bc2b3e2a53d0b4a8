"""PCAExplorer's state: its settings, and the line and components that follow from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from paradigms_core import pca, scaling
from paradigms_core._inputs.replacements import is_ours
from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.geometry import span
from paradigms_core.pca import lines
from paradigms_core.pca.fitting import checked_project
from paradigms_core.widgets.kit.plane import Plane
from paradigms_core.widgets.kit.state import State

_ARROW_SHARE = 0.3  # of the data's longer side


@dataclass(frozen=True, eq=False)
class PCAState(State):
    view_fields = ("angle", "snap", "show_components", "view", "arrow_length")

    plane: Plane
    angle: float  # of the arrow, in degrees
    snap: bool  # whether the arrow follows the first component
    center: bool
    standardize: bool
    ddof: int
    show_components: bool
    project: Callable[..., Any]
    is_part: bool  # of a table with more columns, whose own components are not these
    put_aside: Mapping[str, Plane] = field(default_factory=dict)  # as the student left each
    # Set by `framed`, and kept through drags so that the picture holds still.
    view: tuple[tuple[float, float], ...] = ()
    arrow_length: float = 1.0

    @cached_property
    def X(self) -> Floats:
        points = self.plane.points
        return scaling.standardize(points, ddof=self.ddof) if self.standardize else points

    @cached_property
    def model(self) -> pca.Decomposition:
        return pca.fit(self.X, center=self.is_centered, ddof=self.ddof, project=self.project)

    @cached_property
    def total(self) -> float:
        return pca.squared_error(self.X, self.model.mean)

    @cached_property
    def curves(self) -> Floats:
        """Rows of (angle, kept, error). A student's loops are slower, so they get fewer angles."""
        angles = np.linspace(0, 180, 61 if self.is_ours else 37)
        return np.column_stack([angles, lines.sweep(self.X, self.model, angles)])

    @property
    def is_ours(self) -> bool:
        return is_ours(self.project, pca.project)

    @property
    def is_centered(self) -> bool:
        return self.center or self.standardize

    @property
    def best_angle(self) -> float:
        return lines.best_angle(self.model, self.angle)

    @property
    def degrees_off(self) -> float:
        """From the best line."""
        return abs((self.angle - self.best_angle + 90) % 180 - 90)

    def line(self) -> lines.LineFit:
        line = lines.fit_line(self.X, self.model.mean, self.angle, checked_project(self.project))
        # What is this small beside the total is left over from rounding.
        kept, error = (part * (part > 1e-12 * self.total) for part in (line.kept, line.error))
        return replace(line, kept=kept, error=error)

    def settled(self) -> Self:
        return self.viewing(angle=self.best_angle) if self.snap else self

    def framed(self) -> Self:
        """With a view that holds the points, and the arrow at any angle."""
        mean = self.model.mean
        longer_side = np.ptp(np.vstack([self.X, mean]), axis=0).max()
        length = float(_ARROW_SHARE * longer_side) or max(1.0, 1e-6 * np.abs(mean).max())
        held = np.vstack([self.X, mean - length, mean + length])
        view = tuple(span(values, 0.1) for values in held.T)
        return self.viewing(view=view, arrow_length=length).settled()
