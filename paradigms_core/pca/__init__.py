"""Principal component analysis: the directions that rebuild data with the least squared error."""

import numpy as np

from paradigms_core._inputs.errors import warn
from paradigms_core._inputs.guards import guarded
from paradigms_core._inputs.types import Floats

from . import algorithm
from .fitting import fit, from_covariance
from .result import Decomposition

__all__ = [
    "Decomposition",
    "covariance",
    "fit",
    "from_covariance",
    "principal_components",
    "project",
    "reconstruct",
    "squared_error",
]


def _is_table(centered: Floats, ddof: int) -> bool:
    """Passing X itself is the usual slip. A mean that was rounded by hand passes in silence."""
    if centered.ndim != 2 or len(centered) < 2 or ddof not in (0, 1):
        return False
    if np.any(np.abs(centered.mean(axis=0)) > 0.1 * np.abs(np.asarray(centered)).max()):
        warn("These rows are not centered. For their covariance, subtract their mean first.")
    return True


covariance = guarded(
    algorithm.covariance, "two or more rows of numbers, and a ddof of 0 or 1", _is_table
)
principal_components = guarded(
    algorithm.principal_components,
    "a symmetric square matrix",
    lambda S: np.abs(np.asarray(S) - np.asarray(S).T) <= 1e-9 * np.abs(np.asarray(S)).max(),
)
project = guarded(algorithm.project, "points, a mean and components with the same columns")
reconstruct = guarded(algorithm.reconstruct, "a column of scores for each row of components")
squared_error = guarded(
    algorithm.squared_error,
    "a rebuilt row for each row of X, or one row for all",
    lambda X, rebuilt: np.broadcast_shapes(X.shape, rebuilt.shape) == X.shape,
)
