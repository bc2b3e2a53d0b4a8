"""Advice for weighted majority. Each function gives (rounds × experts, labels), all ±1."""

import numpy as np
import pandas as pd

from .._settings import generator, whole_number
from .._types import Floats
from ._real import breast_cancer

__all__ = ["breast_cancer_rules", "new_leader", "one_good", "worked_example"]

_Rounds = tuple[pd.DataFrame, pd.Series]


def worked_example() -> _Rounds:
    """Four experts and five rounds, to work by hand."""
    advice = [[1, 1, 1, -1], [-1, -1, 1, 1], [-1, -1, -1, 1], [1, 1, -1, -1], [1, 1, 1, -1]]
    return _numbered(advice, [-1, 1, -1, -1, 1])


def one_good(n: int = 100, *, seed: int = 0) -> _Rounds:
    """Twelve experts. Expert 8 is wrong one time in ten, and the others toss coins."""
    error_rates = np.full((whole_number(n, "n"), 12), 0.5)
    error_rates[:, 7] = 0.1
    return _simulated(error_rates, seed)


def new_leader(n: int = 200, *, seed: int = 0) -> _Rounds:
    """Like `one_good`, but the good expert is number 3 in the first half and 10 in the second."""
    error_rates = np.full((whole_number(n, "n"), 12), 0.5)
    error_rates[: n // 2, 2] = error_rates[n // 2 :, 9] = 0.1
    return _simulated(error_rates, seed)


def breast_cancer_rules() -> _Rounds:
    """An expert for each of 30 measurements. It says +1, malignant, if that is above its mean."""
    X, diagnosis = breast_cancer()
    return 2 * X.gt(X.mean()) - 1, 2 * diagnosis.eq("malignant") - 1


def _simulated(error_rates: Floats, seed: int) -> _Rounds:
    rng = generator(seed)
    labels = np.where(rng.random(len(error_rates)) < 0.5, 1, -1)
    agrees = np.where(rng.random(error_rates.shape) < error_rates, -1, 1)
    return _numbered(agrees * labels[:, np.newaxis], labels)


def _numbered(advice: object, labels: object) -> _Rounds:
    table = pd.DataFrame(advice).rename(columns=lambda j: f"expert {j + 1}")
    table.index = pd.RangeIndex(1, len(table) + 1, name="round")
    return table, pd.Series(labels, index=table.index, name="label")
