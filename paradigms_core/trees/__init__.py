"""Decision trees for classification: the learner inside AdaBoost and random forests."""

import numpy as np

from paradigms_core._inputs.errors import warn
from paradigms_core._inputs.guards import guarded
from paradigms_core._inputs.types import Data

from . import algorithm
from .category_tree import CategoryTree, id3
from .fitting import fit
from .result import Tree

__all__ = [
    "CategoryTree",
    "Tree",
    "entropy",
    "error",
    "fit",
    "gini",
    "id3",
    "impurity_after",
    "information_gain",
]


def _are_counts(counts: Data) -> bool:
    """Passing the column of labels itself is the usual slip."""
    cells = np.asarray(counts)
    if any(isinstance(cell, bool | np.bool_) for cell in cells.flat):
        return False
    if cells.ndim == 1 and len(cells) > 4 and set(cells.tolist()) == {0, 1}:
        warn(f"These 0s and 1s are read as counts of {len(cells):,} labels. {_COUNT_THEM}.")
    return bool(np.all(cells >= 0))


_COUNT_THEM = "To count a column of labels, use np.unique(labels, return_counts=True)[1]"
_COUNTS = f"the count of each label: none negative, and not all 0. {_COUNT_THEM}"
gini, entropy, error = (
    guarded(function, _COUNTS, _are_counts)
    for function in (algorithm.gini, algorithm.entropy, algorithm.error)
)
impurity_after = guarded(
    algorithm.impurity_after,
    f"a function such as gini, and per side {_COUNTS}",
    lambda left, right, _: _are_counts(left) and _are_counts(right),
)
information_gain = guarded(
    algorithm.information_gain,
    f"a list for each branch, with {_COUNTS}",
    lambda branches, _: branches.ndim == 2 and _are_counts(branches),
    keeps_pandas=False,
)
