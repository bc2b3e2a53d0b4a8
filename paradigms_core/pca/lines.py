"""How well a line at any angle, principal or not, stands in for points in the plane."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from paradigms_core._inputs.types import Floats

from . import algorithm
from .result import Decomposition, inputs_of


@dataclass(frozen=True, eq=False)
class LineFit:
    direction: Floats
    scores: Floats
    rebuilt: Floats
    kept: float  # the sum of the squared scores
    error: float


def direction_at(degrees: float) -> Floats:
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def angle_of(direction: Floats) -> float:
    return float(np.degrees(np.arctan2(direction[1], direction[0])) % 360)


def fit_line(
    X: Floats, mean: Floats, degrees: float, project: Callable[..., Floats] = algorithm.project
) -> LineFit:
    components = direction_at(degrees)[np.newaxis]
    scores = project(X, mean, components)
    rebuilt = algorithm.reconstruct(scores, mean, components)
    kept = float((scores**2).sum())
    return LineFit(components[0], scores[:, 0], rebuilt, kept, algorithm.squared_error(X, rebuilt))


def sweep(X: Floats, model: Decomposition, angles: Floats) -> Floats:
    """A row of (kept, error) for each angle."""
    mean = model.mean
    if model._project is algorithm.project:
        # Both sums depend on the covariance alone, so two points that share it stand in for all.
        X = np.sqrt(inputs_of(model).divisor * model.variances)[:, np.newaxis] * model.components
        mean = np.zeros(2)
    lines = (fit_line(X, mean, degrees, model._project) for degrees in angles)
    return np.array([(line.kept, line.error) for line in lines])


def has_best_line(model: Decomposition) -> bool:
    """False when the points spread alike in every direction."""
    return bool(model.variances[1] < (1 - 1e-9) * model.variances[0])


def best_angle(model: Decomposition, near: float) -> float:
    """The first component's angle. Of its two signs, the one that is nearer to `near`."""
    if not has_best_line(model):
        return near
    first = model.components[0]
    return angle_of(first if first @ direction_at(near) >= 0 else -first)
