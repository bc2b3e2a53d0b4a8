"""Principal component analysis: the directions that rebuild data with the least squared error."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from . import _replacements
from ._errors import InputError
from ._settings import whole_number
from ._tables import Columns, as_matrix, column_names
from ._types import Data, Floats
from .scaling import _column_deviations

__all__ = [
    "Decomposition",
    "covariance",
    "fit",
    "principal_components",
    "project",
    "reconstruct",
    "squared_error",
]

_Project = Callable[[Floats, Floats, Floats], Floats]
_Keep = int | Iterable[int]

_MOST_COMPONENTS = 4_000  # the work grows with the cube of this
# Forming the covariance squares the data, so rounding spoils a variance this far below the first.
_FAINTEST = 1e-10


def covariance(centered: Floats) -> Floats:
    """The d × d covariance matrix of rows whose mean has been subtracted."""
    return centered.T @ centered / (len(centered) - 1)


def principal_components(S: Floats) -> tuple[Floats, Floats]:
    """The covariance's eigenvalues, and its eigenvectors as rows, strongest first."""
    eigenvalues, eigenvectors = np.linalg.eigh(S)  # weakest first, and as columns
    return eigenvalues[::-1], eigenvectors.T[::-1]


def project(X: Floats, mean: Floats, components: Floats) -> Floats:
    """The scores: how far each point lies from the mean along each component."""
    return (X - mean) @ components.T  # a row per point, a column per component


def reconstruct(scores: Floats, mean: Floats, components: Floats) -> Floats:
    """Start at the mean, and walk along each component as far as its score says."""
    return mean + scores @ components


def squared_error(X: Floats, rebuilt: Floats) -> float:
    """The sum of squared distances from each point to its reconstruction."""
    return float(((X - rebuilt) ** 2).sum())


@dataclass(frozen=True, eq=False)
class Decomposition:
    """`keep` is a count of the strongest components, or a list of their indices from 0."""

    mean: Floats
    scale: Floats  # what each column was divided by: all 1 unless standardized
    components: Floats  # min(N, d) unit rows, strongest first
    variances: Floats  # along each component, divided by N − 1
    variance_ratios: Floats  # shares of the total; all 0 if nothing varies
    _columns: Columns = field(repr=False)
    _project: _Project = field(repr=False)

    def project(self, X: Data, keep: _Keep) -> Floats:
        """A row of scores for each row of X."""
        return self._scores(self._columns.matrix(X, squares=True), self._kept(keep))

    def reconstruct(self, X: Data, keep: _Keep) -> Floats:
        """X rebuilt from its scores, in X's own units."""
        return self._rebuilt(self._columns.matrix(X, squares=True), self._kept(keep))

    def reconstruction_error(self, X: Data, keep: _Keep) -> float:
        """The sum of squared differences between X and its reconstruction, in X's own units."""
        points = self._columns.matrix(X, squares=True)
        return squared_error(points, self._rebuilt(points, self._kept(keep)))

    def _kept(self, keep: _Keep) -> Floats:
        return self.components[_kept_indices(keep, len(self.components))]

    def _scores(self, points: Floats, components: Floats) -> Floats:
        return self._project(points / self.scale, self.mean / self.scale, components)

    def _rebuilt(self, points: Floats, components: Floats) -> Floats:
        return reconstruct(self._scores(points, components), self.mean, components * self.scale)


def fit(
    X: Data, *, standardize: bool = False, center: bool = True, project: _Project = project
) -> Decomposition:
    """Finds X's principal components. Each is signed so that its largest entry is positive.

    `center=False` measures from the origin in place of the mean, to show why PCA does not.
    """
    points = as_matrix(X, squares=True)
    _check_shape(*points.shape)
    columns = Columns(points.shape[1], column_names(X))
    scale = _column_deviations(points) if standardize else np.ones(columns.count)
    mean = _center_in_place(points) if center else np.zeros(columns.count)
    if standardize:
        points /= scale
    variances, components = _decompose(points)
    ratios = variances / (variances.sum() or 1)
    components = _signed(components)
    return Decomposition(mean, scale, components, variances, ratios, columns, _checked(project))


def _center_in_place(points: Floats) -> Floats:
    """Returns the mean. Going by way of the first row leaves a constant column exactly 0."""
    first = points[0].copy()
    points -= first
    rest = points.mean(axis=0)
    points -= rest
    return first + rest


def _decompose(centered: Floats) -> tuple[Floats, Floats]:
    rows, columns = centered.shape
    if rows > columns:
        S = covariance(centered)
        variances, components = principal_components(S)
        varying = np.count_nonzero(S.diagonal())
        if variances[varying - 1] > _FAINTEST * variances[0]:
            variances[varying:] = 0
            return variances, components
    # The singular vectors are the same components, found without the d × d matrix.
    vectors, lengths, _ = np.linalg.svd(centered.T, full_matrices=False)
    lengths[lengths < np.sqrt(rows + columns) * 4 * np.finfo(float).eps * lengths[0]] = 0
    return lengths**2 / (rows - 1), vectors.T


def _signed(components: Floats) -> Floats:
    """Of entries that tie but for rounding, as in (1, −1)/√2, the first counts as the largest."""
    sizes = np.abs(components)
    largest = (sizes > sizes.max(axis=1, keepdims=True) - 1e-9).argmax(axis=1)
    return components * np.sign(np.take_along_axis(components, largest[:, np.newaxis], 1)) + 0.0


def _check_shape(rows: int, columns: int) -> None:
    if rows < 2:
        raise InputError("X has one row, and a variance needs two. Give at least two rows.")
    if min(rows, columns) > _MOST_COMPONENTS:
        raise InputError(
            f"X has {rows:,} rows and {columns:,} columns, and only one of the two may be over "
            f"{_MOST_COMPONENTS:,}. Pass a sample of the rows, or fewer columns."
        )


def _kept_indices(keep: Data, available: int) -> list[int]:
    if isinstance(keep, str) or not np.iterable(keep):
        return list(range(whole_number(keep, "keep, as a count,", least=0, most=available)))
    name = "Each index in keep (they start at 0)"
    indices = [whole_number(index, name, least=0, most=available - 1) for index in keep]
    if len(set(indices)) < len(indices):
        raise InputError(f"keep names a component twice: {indices}. List each one once.")
    return indices


def _checked(theirs: _Project) -> _Project:
    """Wraps a replacement, so that a student's slip gets a message and not a numpy error."""

    def checked(X: Floats, mean: Floats, components: Floats) -> Floats:
        result = _replacements.call(theirs, "project", X, mean, components)
        meaning = "a row per point and a column per component"
        return _replacements.numbers(result, "project", (len(X), len(components)), meaning)

    return project if theirs is project else checked
