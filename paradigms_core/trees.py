"""Decision trees for classification: the learner inside AdaBoost and random forests."""

import numpy as np

from . import _tree_candidates
from ._errors import InputError
from ._impurity import CRITERIA, entropy, error, gini, impurity_after
from ._labels import check_same_rows
from ._settings import generator, one_of, whole_number
from ._tables import as_vector
from ._tree import Tree
from ._tree_learner import Learner
from ._types import Data, Floats

__all__ = ["Tree", "entropy", "error", "fit", "gini", "impurity_after"]


def fit(
    X: Data,
    y: Data,
    *,
    weights: Data = None,
    criterion: str = "gini",
    max_depth: int | None = None,
    max_features: int | None = None,
    candidates: Data = None,
    seed: int = 0,
) -> Tree:
    """Splits every node with mixed labels where `impurity_after` is least.

    `criterion` is "gini", "entropy" or "error". A node chooses among all features, among
    `max_features` drawn at random, or among its entry of `candidates`: a list of column numbers
    for each node with mixed labels, level by level. Tied splits go to the lowest feature, then
    the lowest threshold, and a tied leaf to the last class. Rows of weight 0 are ignored.
    """
    learner = Learner.of(X, y)
    n_rows, n_features = learner.X.shape
    row_weights = np.ones(n_rows) if weights is None else _checked_weights(weights, X, y)
    criterion = one_of(criterion, "criterion", CRITERIA)
    max_depth = None if max_depth is None else whole_number(max_depth, "max_depth", least=0)
    rng = generator(seed)

    if candidates is not None and max_features is not None:
        raise InputError("Give max_features or candidates, not both.")
    if candidates is not None:
        offered = _tree_candidates.given(n_features, candidates)
    elif max_features is not None:
        width = whole_number(max_features, "max_features", most=n_features)
        offered = _tree_candidates.at_random(n_features, width, rng)
    else:
        offered = _tree_candidates.every(n_features)
    return learner.grow_many(row_weights[np.newaxis], max_depth, criterion, [offered])[0]


def _checked_weights(weights: Data, X: Data, y: Data) -> Floats:
    values = as_vector(weights, "weights")
    check_same_rows(X=X, y=y, weights=weights)
    if values.min() < 0:
        row = values.argmin()
        raise InputError(f"weights holds {values[row]:g} at row {row}. Give weights of 0 or more.")
    if not values.any():
        raise InputError("weights are all 0. Give at least one row a positive weight.")
    return np.ldexp(values, -np.frexp(values.max())[1])  # exact, and no sum can overflow
