"""Checks a forest's settings, and grows its trees in batches."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.progress import counted
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Array, Data
from paradigms_core.trees.algorithm import CRITERIA
from paradigms_core.trees.candidates import Candidates, at_random, given, listed
from paradigms_core.trees.result import Training, Tree, trained_on
from paradigms_core.trees.splits import CELLS_AT_ONCE
from paradigms_core.trees.twin import Learner

MOST_TREES = 5_000
MOST_TREES_TIMES_ROWS = 10_000_000


def per_tree(bags: Data, candidates: Data, n_trees: Data, n_rows: int) -> tuple[Data, Data, int]:
    """The checked bags and candidates, each None or with an entry per tree, and the tree count."""
    counts = {} if n_trees is None else {"n_trees": whole_number(n_trees, "n_trees")}
    if bags is not None:
        bags = [checked_bag(bag, n_rows) for bag in listed(bags, "bags")]
        counts["bags"] = len(bags)
    if candidates is not None:
        candidates = listed(candidates, "candidates")
        counts["candidates"] = len(candidates)
    if len(set(counts.values())) > 1:
        stated = ", ".join(f"{name} says {count:,}" for name, count in counts.items())
        raise InputError(f"The number of trees is unclear: {stated}. Give one entry per tree.")
    n_trees = whole_number(next(iter(counts.values()), 100), "n_trees", most=MOST_TREES)
    if n_trees * n_rows > MOST_TREES_TIMES_ROWS:
        raise InputError(
            f"n_trees × rows can be at most {MOST_TREES_TIMES_ROWS:,}, not {n_trees:,} × "
            f"{n_rows:,}. Use fewer trees, or a sample of the rows."
        )
    return bags, candidates, n_trees


def offers(
    columns: Columns, max_features: Data, candidates: Data, rngs: Sequence[np.random.Generator]
) -> list[Candidates]:
    n_features = columns.count
    if candidates is None:
        width = math.isqrt(n_features) if max_features is None else max_features
        width = whole_number(width, "max_features", most=n_features)
        return [at_random(n_features, width, rng) for rng in rngs]
    if max_features is not None:
        raise InputError("Give max_features or candidates, not both.")
    return [given(columns, groups) for groups in candidates]


def grow(
    learner: Learner,
    bag_counts: Array,
    offered: Sequence[Candidates],
    max_depth: int | None,
    criterion: str,
    progress: bool | None,
) -> tuple[Tree, ...]:
    """A row drawn twice counts as one row of weight 2, which gives the same tree sooner."""
    criterion = one_of(criterion, "criterion", CRITERIA)
    max_depth = None if max_depth is None else whole_number(max_depth, "max_depth", least=0)
    cells = len(learner.X) * len(learner.classes) * offered[0].width
    size = max(1, CELLS_AT_ONCE // 4 // cells)

    def one_by_one() -> Iterator[Tree]:
        for first in range(0, len(offered), size):
            weights = bag_counts[first : first + size].astype(float)
            yield from learner.grow_many(weights, max_depth, criterion, offered[first:][:size])

    grown = list(counted(one_by_one(), len(offered), "tree", progress))
    X, codes, titles = learner.X, learner.codes, learner.row_titles
    return tuple(
        trained_on(tree, Training(X, codes, times, criterion, max_depth, its.offered, titles))
        for tree, times, its in zip(grown, bag_counts, offered, strict=True)
    )


def checked_bag(bag: Data, n_rows: int) -> list[int]:
    name = "A row position in bags (they count from 0)"
    rows = [whole_number(row, name, least=0, most=n_rows - 1) for row in listed(bag, "bags")]
    if not rows:
        raise InputError("bags holds an empty bag. Give every tree at least one row.")
    return rows
