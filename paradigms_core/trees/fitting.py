"""Checks the input, and grows one tree."""

import numpy as np

from paradigms_core._inputs.columns import split_labels
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.labels import check_same_rows
from paradigms_core._inputs.named import row_labels, which_row
from paradigms_core._inputs.settings import generator, one_of, whole_number
from paradigms_core._inputs.tables import as_vector
from paradigms_core._inputs.types import Data, Floats

from .algorithm import CRITERIA, grow
from .candidates import at_random, every, given
from .result import Training, Tree, trained_on
from .twin import Learner

# Beyond this the textbook page, which scores each split afresh, would keep a reader waiting.
_MOST_CELLS_ONE_BY_ONE = 200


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

    `y` is the labels, or the name of their column in X. `criterion` is "gini", "entropy" or
    "error". A node chooses among all features, among `max_features` drawn at random, or among its
    entry of `candidates`: a list of columns for each node with mixed labels, level by level. Tied
    splits go to the lowest feature, then the lowest threshold, and a tied leaf to the last class.
    Rows of weight 0 are ignored. A column of two values, such as Yes and No, is taken as it is.
    """
    X, y = split_labels(X, y)
    learner = Learner.of(X, y)
    n_rows, n_features = learner.X.shape
    row_weights = np.ones(n_rows) if weights is None else _checked_weights(weights, X, y)
    criterion = one_of(criterion, "criterion", CRITERIA)
    max_depth = None if max_depth is None else whole_number(max_depth, "max_depth", least=0)
    rng = generator(seed)

    if candidates is not None and max_features is not None:
        raise InputError("Give max_features or candidates, not both.")
    if candidates is not None:
        choice = given(learner.columns, candidates)
    elif max_features is not None:
        width = whole_number(max_features, "max_features", most=n_features)
        choice = at_random(n_features, width, rng)
    else:
        choice = every(n_features)

    is_plain = weights is None and candidates is None and max_features is None
    if is_plain and learner.X.size <= _MOST_CELLS_ONE_BY_ONE:
        depth = np.inf if max_depth is None else max_depth
        impurity = CRITERIA[criterion]
        root = grow(learner.X, learner.codes, lambda: [range(n_features)], impurity, depth)
        tree = learner.flattened(root)
    else:
        scaled = np.ldexp(row_weights, -np.frexp(row_weights.max())[1])  # exact; no sum overflows
        (tree,) = learner.grow_many(scaled[np.newaxis], max_depth, criterion, [choice])
    training = Training(
        learner.X,
        learner.codes,
        row_weights,
        criterion,
        max_depth,
        choice.offered,
        learner.row_titles,
    )
    return trained_on(tree, training)


def _checked_weights(weights: Data, X: Data, y: Data) -> Floats:
    values = as_vector(weights, "weights")
    check_same_rows(X=X, y=y, weights=weights)
    if values.min() < 0:
        row = values.argmin()
        place = which_row(row_labels(weights), row)
        raise InputError(f"weights holds {values[row]:g} at {place}. Give weights of 0 or more.")
    if not values.any():
        raise InputError("weights are all 0. Give at least one row a positive weight.")
    return values
