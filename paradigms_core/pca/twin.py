"""The twin of the textbook page's `analyze`, for big tables."""

from paradigms_core._inputs.types import Floats

from .algorithm import covariance, principal_components

FEWEST_CELLS = 20_000  # below this, the page's own function is quick enough


def analyze_in_place(X: Floats, ddof: int) -> tuple[Floats, Floats, Floats]:
    """Leaves X centered. A centered copy would take about as long as the covariance does."""
    mean = X.mean(axis=0)
    X -= mean
    return mean, *principal_components(covariance(X, ddof))
