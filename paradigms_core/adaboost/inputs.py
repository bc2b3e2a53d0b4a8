"""Checks what AdaBoost is given: labels of two classes, weights, stumps, and a `reweight`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from paradigms_core._inputs import replacements
from paradigms_core._inputs.columns import position
from paradigms_core._inputs.errors import InputError, ReplacementError
from paradigms_core._inputs.labels import as_labels, check_same_rows, encode, spelling_doubt
from paradigms_core._inputs.named import row_labels, which_row
from paradigms_core._inputs.settings import one_of, real_number, whole_number
from paradigms_core._inputs.tables import as_vector
from paradigms_core._inputs.types import Array, Data, Floats
from paradigms_core._wording import commas

from . import algorithm
from .algorithm import Stump
from .history import LEAST_WEIGHT

Reweight = Callable[[Floats, float, Floats, Floats], Floats]


def two_classes(X: Data, y: Data) -> tuple[Array, Floats]:
    """The two labels in sorted order, and −1 or +1 for each row."""
    classes, codes = encode(as_labels(y))
    check_same_rows(X=X, y=y)
    listed = commas(map(repr, classes[:5].tolist()), 4)
    if len(classes) == 1:
        raise InputError(f"y holds only one class, {listed}. AdaBoost needs examples of two.")
    if len(classes) > 2 and (doubt := spelling_doubt(classes)):
        raise InputError(f"y holds {len(classes):,} classes, and AdaBoost takes two. {doubt}")
    if len(classes) > 2:
        name, first = getattr(y, "name", None), classes[:1].tolist()[0]
        cure = f"label every row that is not {first!r} as 'other'"
        if name is not None:
            cure = f"table[{name!r}] = table[{name!r}] == {first!r}"
        raise InputError(
            f"y holds {len(classes):,} classes ({listed}), and AdaBoost takes two. Keep the rows "
            f"of two, or set one against the rest: {cure}."
        )
    return classes, 2.0 * codes - 1


def signs_among(classes: Array, X: Data, y: Data) -> Floats:
    """−1 or +1 for each label, by the classes that a model was fitted on."""
    distinct, codes = encode(as_labels(y))
    check_same_rows(X=X, y=y)
    known = classes.tolist()
    for code, label in enumerate(distinct.tolist()):
        if label not in known:
            place = which_row(row_labels(y), np.argmax(codes == code))
            raise InputError(
                f"y holds {label!r} at {place}, but the model was fitted "
                f"on {known[0]!r} and {known[1]!r}. Use those labels."
            )
    return np.array([2.0 * known.index(label) - 1 for label in distinct.tolist()])[codes]


def starting_weights(weights: Data, X: Data, y: Data) -> Floats:
    """Scaled to add up to 1, and equal if none are given."""
    if weights is None:
        return np.full(len(y), 1 / len(y))
    values = as_vector(weights, "weights")
    check_same_rows(X=X, y=y, weights=weights)
    if values.min() <= 0:
        place = which_row(row_labels(weights), values.argmin())
        raise InputError(
            f"weights holds {values.min():g} at {place}. Give weights above 0, and "
            "leave out any row that should not count."
        )
    values /= values.max()  # so that the sum cannot overflow
    return np.maximum(values / values.sum(), LEAST_WEIGHT)


def placed_stumps(stumps: Any, columns: Sequence[Any]) -> dict[int, Stump]:
    """From {round: (a column's name or position, threshold, the ±1 predicted above it)}."""
    stumps = {} if stumps is None else stumps
    if not isinstance(stumps, Mapping) or any(np.shape(s) != (3,) for s in stumps.values()):
        raise InputError(
            "stumps must be {round: (column, threshold, sign)}, as in {1: (0, 5, -1)}."
        )
    placed = {}
    for t, (column, threshold, sign) in stumps.items():
        above = one_of(sign, "A stump's sign", (1, -1))
        placed[whole_number(t, "A stump's round")] = Stump(
            position(column, columns, "A stump's column"),
            real_number(threshold, "A stump's threshold"),
            -above,
            above,
        )
    return placed


def checked_reweight(theirs: Reweight) -> Reweight:
    """Lets wrong weights through, to be watched, unless no learner could be fitted to them."""

    def accept(result: Floats, *_: object) -> Floats:
        if result.min() < 0 or result.max() == 0:
            fault = f"the weight {result.min():.3g}" if result.any() else "only zeros"
            raise ReplacementError(
                f"Your reweight returned {fault}. Weights are positive, and add up to 1."
            )
        return result

    return replacements.checked(
        theirs, algorithm.reweight, "one weight per example", lambda w, *_: w.shape, accept
    )
