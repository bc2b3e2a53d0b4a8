"""Checks the input, grows a forest with the trees' quick twin, and counts its votes."""

from collections.abc import Callable
from functools import partial

import numpy as np

from paradigms_core._inputs import replacements
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import generator, real_number, whole_number
from paradigms_core._inputs.types import Array, Data, Indices
from paradigms_core.trees.twin import Learner

from . import algorithm, growing, simulation
from .result import Forest, predictions, share_wrong
from .simulation import Simulation

_OutOfBagVote = Callable[[Indices, Array], Indices]


def variance_of_average(variance: float, correlation: float, n_trees: int) -> float:
    """ρσ² + (1 − ρ)σ²/B, for B trees that each have variance σ² and correlate by ρ in pairs."""
    variance = real_number(variance, "variance", least=0)
    rho = real_number(correlation, "correlation", least=-1, most=1)
    n_trees = whole_number(n_trees, "n_trees")
    if n_trees > simulation.most_trees(rho):
        raise InputError(
            f"{n_trees:,} trees cannot all have correlation {rho:g} with one another. The least "
            f"possible is -1/{n_trees - 1}. Raise correlation, or lower n_trees."
        )
    return max(0.0, algorithm.variance_of_average(variance, rho, n_trees))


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
    progress: bool | None = None,
    out_of_bag_vote: _OutOfBagVote = algorithm.out_of_bag_vote,
) -> Forest:
    """Grows `n_trees` trees (100), each node choosing among `max_features` features (⌊√d⌋).

    `y` is the labels, or the name of their column in X. With `bagging=False` every tree gets all
    the rows. To replace the random draws, give each tree its `bags` entry (row positions, from 0)
    and its `candidates` entry (as in `trees.fit`).
    With one seed, a larger forest begins with the trees of a smaller one.
    """
    learner = Learner.of(X, y)
    n_rows = len(learner.X)
    if bags is not None and not bagging:
        raise InputError("bags were given with bagging=False. Leave one of them out.")
    bags, candidates, n_trees = growing.per_tree(bags, candidates, n_trees, n_rows)
    rngs = generator(seed).spawn(n_trees)

    if bags is None:
        bags = (algorithm.bootstrap(n_rows, rng) if bagging else np.arange(n_rows) for rng in rngs)
    bag_counts = np.array([np.bincount(bag, minlength=n_rows) for bag in bags])
    offers = growing.offers(learner.columns, max_features, candidates, rngs)
    grown = growing.grow(learner, bag_counts, offers, max_depth, criterion, progress)

    votes = _checked(out_of_bag_vote, len(learner.classes))(
        predictions(grown, learner.X), bag_counts > 0
    )
    error, count = share_wrong(votes, learner.codes), int(np.sum(votes >= 0))
    return Forest(error, count, learner.classes, grown, bag_counts, votes, learner.columns)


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
    return simulation.run(
        lambda X, y, points, seed: predictions(grow(X, y, seed=seed).trees, points),
        n_trees,
        repeats,
        seed,
    )


def _checked(theirs: _OutOfBagVote, n_classes: int) -> _OutOfBagVote:
    cure = f"Return a label from 0 to {n_classes - 1}, or -1 for an example that has no vote."
    return replacements.checked(
        theirs,
        algorithm.out_of_bag_vote,
        "one label per example",
        lambda _, in_bag: in_bag.shape[1:],
        lambda got, *_: replacements.whole_labels(
            got, "out_of_bag_vote", range(-1, n_classes), cure
        ),
    )
