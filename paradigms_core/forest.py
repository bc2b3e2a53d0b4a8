"""Random forests: trees grown on bootstrap samples, with random candidate features, that vote."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from . import _forest_growing, _forest_simulation, _replacements
from ._errors import InputError, ReplacementError
from ._forest_simulation import Simulation
from ._settings import generator, real_number, whole_number
from ._tree import Tree
from ._tree_learner import Learner
from ._types import Array, Data, Floats, Indices

__all__ = [
    "Forest",
    "Simulation",
    "bootstrap",
    "fit",
    "out_of_bag_vote",
    "simulate",
    "variance_of_average",
    "vote",
]

_OutOfBagVote = Callable[[Indices, Array], Indices]


def bootstrap(n_rows: int, rng: np.random.Generator) -> Indices:
    """One tree's bag: n_rows row numbers, drawn with replacement."""
    return rng.integers(n_rows, size=n_rows)


def vote(predictions: Indices, voters: Array | bool = True) -> Indices:
    """The voters' commonest label in each column. Ties go to the highest label."""
    highest = np.max(predictions)
    labels = range(highest, -1, -1)  # in a tie, argmax takes the first of these
    counts = [np.sum(voters & (predictions == label), axis=0) for label in labels]
    return highest - np.argmax(counts, axis=0)


def out_of_bag_vote(predictions: Indices, in_bag: Array) -> Indices:
    """Each example's label by the trees that never saw it, or -1 if they all did."""
    voters = np.logical_not(in_bag)  # a row per tree, a column per example
    return np.where(voters.any(axis=0), vote(predictions, voters), -1)


def variance_of_average(variance: float, correlation: float, n_trees: int) -> float:
    """ρσ² + (1 − ρ)σ²/B, for B trees that each have variance σ² and correlate by ρ in pairs."""
    variance = real_number(variance, "variance", least=0)
    rho = real_number(correlation, "correlation", least=-1, most=1)
    n_trees = whole_number(n_trees, "n_trees")
    if n_trees > _forest_simulation.most_trees(rho):
        raise InputError(
            f"{n_trees:,} trees cannot all have correlation {rho:g} with one another. The least "
            f"possible is -1/{n_trees - 1}. Raise correlation, or lower n_trees."
        )
    return max(0.0, rho * variance + (1 - rho) * variance / n_trees)


@dataclass(frozen=True, eq=False)
class Forest:
    oob_error: float | None  # over the rows that have an out-of-bag vote; None if none has
    oob_count: int  # how many rows that is
    classes: Array
    trees: tuple[Tree, ...] = field(repr=False)
    bag_counts: Array = field(repr=False)  # how often each tree (row) drew each example (column)
    oob_votes: Indices = field(repr=False)  # positions in `classes`; -1 where there is no vote

    def predict(self, X: Data) -> Array:
        """The label that most trees give. A tie goes to the last class."""
        return self.classes[vote(self._predictions(X))]

    def vote_shares(self, X: Data) -> Floats:
        """The share of the trees that vote for each class (column), for each row of X."""
        return _shares(self._predictions(X), len(self.classes))

    def _predictions(self, X: Data) -> Indices:
        matrix = np.ascontiguousarray(self.trees[0]._columns.matrix(X))
        return _forest_growing.predictions(self.trees, matrix)


def fit(
    X: Data,
    y: Data,
    *,
    n_trees: int | None = None,
    max_features: int | None = None,
    max_depth: int | None = None,
    criterion: str = "gini",
    bagging: bool = True,
    bags: Data = None,
    candidates: Data = None,
    seed: int = 0,
    progress: bool = False,
    out_of_bag_vote: _OutOfBagVote = out_of_bag_vote,
) -> Forest:
    """Grows `n_trees` trees (100), each node choosing among `max_features` features (⌊√d⌋).

    With `bagging=False` every tree gets all the rows. To replace the random draws, give each tree
    its `bags` entry (row positions, from 0) and its `candidates` entry (as in `trees.fit`).
    With one seed, a larger forest begins with the trees of a smaller one.
    """
    learner = Learner.of(X, y)
    n_rows, n_features = learner.X.shape
    if bags is not None and not bagging:
        raise InputError("bags were given with bagging=False. Leave one of them out.")
    bags, candidates, n_trees = _forest_growing.per_tree(bags, candidates, n_trees, n_rows)
    rngs = generator(seed).spawn(n_trees)

    if bags is None:
        bags = (bootstrap(n_rows, rng) if bagging else np.arange(n_rows) for rng in rngs)
    bag_counts = np.array([np.bincount(bag, minlength=n_rows) for bag in bags])
    offers = _forest_growing.offers(n_features, max_features, candidates, rngs)
    grown = _forest_growing.grow(learner, bag_counts, offers, max_depth, criterion, progress)

    predictions = _forest_growing.predictions(grown, learner.X)
    votes = _checked(out_of_bag_vote, len(learner.classes))(predictions, bag_counts > 0)
    error, count = _error(votes, learner.codes), int(np.sum(votes >= 0))
    return Forest(error, count, learner.classes, grown, bag_counts, votes)


def simulate(
    *,
    n_trees: int = 20,
    max_features: int | None = None,
    bagging: bool = True,
    repeats: int = 30,
    seed: int = 0,
) -> Simulation:
    """Measures bias and variance, by growing a forest on each of `repeats` fresh training sets.

    Each has 150 rows of 5 features, and labels 0 and 1 drawn with a known chance.
    """
    grow = partial(fit, n_trees=n_trees, max_features=max_features, bagging=bagging)
    return _forest_simulation.run(
        lambda X, y, points, seed: grow(X, y, seed=seed)._predictions(points),
        n_trees,
        repeats,
        seed,
    )


def _shares(predictions: Indices, n_classes: int) -> Floats:
    return np.column_stack([np.mean(predictions == code, axis=0) for code in range(n_classes)])


def _error(votes: Indices, codes: Indices) -> float | None:
    """The share of wrong votes, leaving out the rows that have none."""
    voted = votes >= 0
    return float(np.mean(votes[voted] != codes[voted])) if voted.any() else None


def _checked(theirs: _OutOfBagVote, n_classes: int) -> _OutOfBagVote:
    """Wraps a replacement, so that a student's slip gets a message and not a numpy error."""

    def checked(predictions: Indices, in_bag: Array) -> Indices:
        name = "out_of_bag_vote"
        result = _replacements.call(theirs, name, predictions.astype(np.intp), in_bag)
        votes = _replacements.numbers(result, name, in_bag.shape[1:], "one label per example")
        strays = votes[~np.isin(votes, range(-1, n_classes))]
        if len(strays):
            raise ReplacementError(
                f"Your {name} returned {strays[0]:g}. Return a label from 0 to {n_classes - 1}, "
                "or -1 for an example that has no vote."
            )
        return votes.astype(np.intp)

    return out_of_bag_vote if theirs is out_of_bag_vote else checked
