"""Checks the input, runs PCA, and guards it against rounding."""

from collections.abc import Callable

import numpy as np

from paradigms_core import scaling
from paradigms_core._inputs import replacements
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.features import warn_of_ids
from paradigms_core._inputs.named import row_titles
from paradigms_core._inputs.tables import Columns, as_matrix, column_names
from paradigms_core._inputs.types import Data, Floats
from paradigms_core._wording import count

from . import algorithm, twin
from .result import Decomposition, Inputs

_MOST_COMPONENTS = 4_000  # the work grows with the cube of this
# Forming the covariance squares the data, so rounding spoils a variance this far below the first.
_FAINTEST = 1e-10
_MOST_RECORDED = 200  # rows, for a worked solution


def fit(
    X: Data,
    *,
    standardize: bool = False,
    center: bool = True,
    ddof: int = 1,
    project: Callable[..., Floats] = algorithm.project,
) -> Decomposition:
    """Finds X's principal components. Each is signed so that its largest entry is positive.

    Variances divide by N − 1, or by N with `ddof=0`. `center=False` measures from the origin in
    place of the mean, to show why PCA does not.
    """
    points, ddof = as_matrix(X, squares=not standardize), scaling.checked_ddof(ddof)
    _check_shape(*points.shape)
    columns = Columns(points.shape[1], column_names(X))
    sample = points.copy() if len(points) <= _MOST_RECORDED else points[[0, 1, 2, -1]]
    inputs = Inputs(sample, len(points), ddof, center, standardize, columns, row_titles(X))
    warn_of_ids(points, columns.names)
    # Going by way of the first row leaves a constant column exactly 0.
    origin = points[0].copy() if center else np.zeros(columns.count)
    scale = np.ones(columns.count)
    if standardize:
        scale = scaling.column_deviations(points, ddof)
        points = np.where(scaling.varies(points), points - origin, points[0] - origin) / scale
    else:
        points -= origin
    mean, variances, components = (
        _analyze(points, ddof) if center else _by_svd(points, origin, ddof)
    )
    ratios, mean = variances / (variances.sum() or 1), origin + mean * scale
    project = checked_project(project)
    return Decomposition(mean, scale, _signed(components), variances, ratios, inputs, project)


def from_covariance(S: Data, *, mean: Data = None) -> Decomposition:
    """The principal components of data known only by its covariance matrix and its `mean` (0)."""
    matrix, names = as_matrix(S, "S", squares=True), column_names(S)
    d, size = matrix.shape[1], np.abs(matrix).max()
    if len(matrix) != d:
        raise InputError(
            f"S has {len(matrix)} row(s) and {d} column(s), but a covariance matrix is square. "
            "For rows of data, use pca.fit."
        )
    if len(unlike := np.argwhere(np.abs(matrix - matrix.T) > 1e-9 * size)):
        i, j = unlike[0]
        raise InputError(
            f"A covariance matrix is symmetric, but S has {matrix[i, j]:g} on one side of its "
            f"diagonal and {matrix[j, i]:g} on the other. Correct one, or for data use pca.fit."
        )
    variances, components = algorithm.principal_components(matrix)
    variances = np.where(np.abs(variances) < 1e-14 * d * size, 0, variances)  # rounding
    if variances[-1] < 0:
        raise InputError(
            f"S has the eigenvalue {variances[-1]:.4g}, and no variance is negative, so it is not "
            "a covariance matrix. Check its entries, and give more digits if they were rounded."
        )
    columns = Columns(d, names)
    center = np.zeros(d) if mean is None else one_point(mean, columns, "mean")
    inputs = Inputs(np.empty((0, d)), 0, 0, True, False, columns, given_covariance=matrix)
    ratios = variances / (variances.sum() or 1)
    return Decomposition(
        center, np.ones(d), _signed(components), variances, ratios, inputs, algorithm.project
    )


def one_point(values: Data, columns: Columns, name: str) -> Floats:
    """From a flat list, a table of one row, or a dict or Series by column name."""
    shape = np.array(values, dtype=object).shape
    is_named = hasattr(values, "keys")
    if not is_named and shape not in ((columns.count,), (1, columns.count)):
        raise InputError(f"{name} must be one point: a list of {count(columns.count, 'number')}.")
    points = columns.matrix(values if len(shape) == 2 else [values], name)
    if len(points) > 1:
        raise InputError(f"{name} must be one point, but it has {len(points):,} rows.")
    return np.array(points[0])


def checked_project(theirs: Callable[..., Floats]) -> Callable[..., Floats]:
    meaning = "a row per point and a column per component"
    return replacements.checked(
        theirs, algorithm.project, meaning, lambda X, _, components: (len(X), len(components))
    )


def _analyze(points: Floats, ddof: int) -> tuple[Floats, Floats, Floats]:
    """It may overwrite the points."""
    if len(points) <= points.shape[1]:
        return _by_svd(points, points.mean(axis=0), ddof)
    analyze = algorithm.analyze if points.size < twin.FEWEST_CELLS else twin.analyze_in_place
    mean, variances, components = analyze(points, ddof)
    if variances[-1] > _FAINTEST * variances[0]:
        return mean, variances, components
    varying = np.count_nonzero(points.any(axis=0))
    if variances[varying - 1] > _FAINTEST * variances[0]:
        variances[varying:] = 0
        return mean, variances, components
    _, variances, components = _by_svd(points, points.mean(axis=0), ddof)
    return mean, variances, components


def _by_svd(points: Floats, mean: Floats, ddof: int) -> tuple[Floats, Floats, Floats]:
    """The singular vectors are the same components, found without the d × d matrix."""
    vectors, lengths, _ = np.linalg.svd((points - mean).T, full_matrices=False)
    lengths[lengths < np.sqrt(sum(points.shape)) * 4 * np.finfo(float).eps * lengths[0]] = 0
    return mean, lengths**2 / (len(points) - ddof), vectors.T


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
