"""A random forest. Labels are numbered from 0.

`predictions` and `in_bag` have a row per tree and a column per example.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from paradigms_core._inputs.types import Array, Floats, Indices
from paradigms_core.trees.algorithm import Node, grow, majority


def bootstrap(n_rows: int, rng: np.random.Generator) -> Indices:
    """One tree's bag: n_rows row numbers, drawn with replacement."""
    return rng.integers(n_rows, size=n_rows)


def chance_left_out(n_rows: int) -> float:
    """That one bag misses a given row. It tends to 1/e."""
    return (1 - 1 / n_rows) ** n_rows


def draw_features(n_features: int, m: int, rng: np.random.Generator) -> list[Indices]:
    """One node's candidates: m random features, and then the rest, m at a time."""
    shuffled = rng.random(n_features).argsort()
    return [shuffled[first : first + m] for first in range(0, n_features, m)]


def random_forest(
    X: Floats, y: Indices, n_trees: int, max_features: int, seed: int = 0
) -> Iterator[tuple[Indices, Node]]:
    """Yields each bag and its tree. Every node draws candidates of its own."""
    n_rows, n_features = X.shape
    for rng in np.random.default_rng(seed).spawn(n_trees):
        bag = bootstrap(n_rows, rng)
        candidates = partial(draw_features, n_features, max_features, rng)
        yield bag, grow(X[bag], y[bag], candidates)


def tally(predictions: Indices, n_labels: int, voters: Array | bool = True) -> Indices:
    """How many of the voters give each label (row) to each example (column)."""
    labels = range(n_labels)
    return np.array([np.sum(voters & (predictions == n), axis=0) for n in labels])


def vote(predictions: Indices, voters: Array | bool = True) -> Indices:
    """The voters' commonest label for each example. Ties go to the highest label."""
    return majority(tally(predictions, int(np.max(predictions)) + 1, voters))


def out_of_bag_vote(predictions: Indices, in_bag: Array) -> Indices:
    """Each example's label by the trees that never saw it, or -1 if they all did."""
    voters = np.logical_not(in_bag)  # a row per tree, a column per example
    return np.where(voters.any(axis=0), vote(predictions, voters), -1)


def variance_of_average(variance: float, correlation: float, n_trees: int) -> float:
    """For B trees that each have variance σ², and correlate by ρ in pairs."""
    return correlation * variance + (1 - correlation) * variance / n_trees
