"""The textbook page and its quicker twin give the same results."""

import numpy as np
import pytest

from paradigms_core import forest
from paradigms_core.forest import algorithm
from paradigms_core.trees.algorithm import predict


def grown_by_the_page(X, y, n_trees, max_features, seed):
    bags, roots = zip(*algorithm.random_forest(X, y, n_trees, max_features, seed), strict=True)
    in_bag = np.array([np.isin(range(len(X)), bag) for bag in bags])
    return in_bag, roots, np.array([[predict(root, x) for x in X] for root in roots])


def splits_of(root):
    nodes = [root]
    for node in nodes:
        nodes.extend(node.children)
    return [(node.feature, node.threshold) for node in nodes if node.children]


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("max_features", [1, 2, 5])
@pytest.mark.parametrize("is_sparse", [False, True])
def test_one_seed_grows_the_same_trees(seed, max_features, is_sparse):
    """In sparse columns, a node's first candidates often do not vary."""
    rng = np.random.default_rng(seed)
    X = 1.0 * (rng.random((24, 5)) < 0.15) if is_sparse else 1.0 * rng.integers(0, 6, (24, 5))
    y = np.arange(24) % 3
    twin = forest.fit(X, y, n_trees=4, max_features=max_features, seed=seed)
    in_bag, roots, predictions = grown_by_the_page(X, y, 4, max_features, seed)
    assert list(map(splits_of, roots)) == [list(tree.splits) for tree in twin.trees]
    assert (in_bag == (twin.bag_counts > 0)).all()
    assert (algorithm.vote(predictions) == twin.predict(X)).all()
    assert (algorithm.out_of_bag_vote(predictions, in_bag) == twin.oob_votes).all()


def test_a_node_whose_candidate_does_not_vary_tries_another():
    X = 1.0 * (np.random.default_rng(0).random((200, 16)) < 0.1)
    y = X[:, :3].any(axis=1).astype(int)
    *_, predictions = grown_by_the_page(X, y, 50, 1, 0)
    assert (algorithm.vote(predictions) == y).all()
