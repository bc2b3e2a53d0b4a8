"""Practice for the PCA lesson."""

from pathlib import Path

from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import Kind

from .eigenvectors import from_matrix, from_points
from .exercise import TASKS as TASKS
from .projections import error, reconstruction, variance_kept

_EIGENVECTORS = "Eigenvectors of the covariance"

KINDS = (
    Kind(
        "pca_reconstruction",
        "Project and rebuild a point",
        reconstruction,
        "One number for each point",
    ),
    Kind("pca_variance_kept", "Variance kept", variance_kept, "Variance kept"),
    Kind("pca_error", "Error from the eigenvalues", error, "Down to two dimensions and back"),
    Kind("pca_covariance", "From points to the first component", from_points, _EIGENVECTORS),
    Kind("pca_eigenvector", "A 2 × 2 eigenproblem", from_matrix, "Where this comes from"),
    read_bank(Path(__file__).with_name("pca_concepts.toml")),
)
