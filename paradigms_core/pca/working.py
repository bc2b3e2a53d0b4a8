"""What someone who works PCA on paper writes down on the way."""

from dataclasses import dataclass, replace

import numpy as np

from paradigms_core._inputs.types import Floats

from . import algorithm
from .result import Decomposition, inputs_of


@dataclass(frozen=True, eq=False)
class Working:
    """The tables have a row for each recorded row. S and the sums cover all the rows."""

    centered: Floats
    scaled: Floats  # the same, unless the columns were standardized
    S: Floats  # the covariance of the first few columns
    scores: Floats
    rebuilt: Floats
    errors: Floats  # in the units of `scaled`
    error: float
    kept_variance: float
    dropped_variance: float


def work_through(model: Decomposition, kept: list[int], columns: int) -> Working:
    """With the course's own `project`, whichever the model was given."""
    inputs, components = inputs_of(model), model.components[kept]
    centered = inputs.sample - model.mean
    scaled, origin = centered / model.scale, np.zeros(len(model.mean))
    if inputs.given_covariance is not None:
        S = inputs.given_covariance[:columns, :columns]
    elif len(scaled) == inputs.rows:
        S = algorithm.covariance(scaled[:, :columns], inputs.ddof)
    else:
        S = model.components.T[:columns] * model.variances @ model.components[:, :columns]
    scores = algorithm.project(scaled, origin, components)
    steps = algorithm.reconstruct(scores, origin, components)
    errors = np.array([algorithm.squared_error(*pair) for pair in zip(scaled, steps, strict=True)])
    held, dropped = model.variances[kept].sum(), np.delete(model.variances, kept).sum()
    rebuilt = model.mean + steps * model.scale
    return Working(
        centered, scaled, S, scores, rebuilt, errors, inputs.divisor * dropped, held, dropped
    )


def recording(model: Decomposition, sample: Floats) -> Decomposition:
    """The same model, with these as the rows to work through."""
    return replace(model, _inputs=replace(inputs_of(model), sample=sample))


def polynomial(model: Decomposition) -> Floats:
    """The coefficients of det(λI − S), highest power first."""
    roots = np.pad(model.variances, (0, len(model.mean) - len(model.variances)))
    return np.poly(roots).astype(float)


def has_equal_variances(model: Decomposition) -> bool:
    """Then their components are not unique. The zeros that a wide table leaves out count too."""
    variances = np.append(model.variances, [0] if len(model.variances) < len(model.mean) else [])
    return bool(np.isclose(variances[1:], variances[:-1], rtol=1e-9, atol=0).any())


def whole_direction(u: Floats) -> Floats | None:
    """Small whole numbers in the same proportions, as (2, 1) is to (0.894, 0.447), if any are."""
    for largest in range(1, 13):
        stretched = largest * u / np.abs(u).max()
        if np.allclose(stretched, stretched.round(), rtol=0, atol=1e-9):
            return stretched.round() if np.count_nonzero(stretched.round()) > 1 else None
    return None


def characteristic(S: Floats) -> tuple[float, float]:
    """A 2 × 2 matrix's trace and determinant. Its eigenvalues solve λ² − trace λ + det = 0."""
    return float(S.trace()), float(S[0, 0] * S[1, 1] - S[0, 1] * S[1, 0])


def top_row_direction(S: Floats, eigenvalue: float) -> Floats:
    """A solution of the top row of (S − λI)u = 0, for a 2 × 2 matrix that is not diagonal."""
    return np.array([S[0, 1], eigenvalue - S[0, 0]])
