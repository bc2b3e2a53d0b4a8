"""The textbook page and its quicker twin give the same results."""

import numpy as np
import pytest

from paradigms_core import trees
from paradigms_core.trees import algorithm
from paradigms_core.trees.working import Working, least

pytestmark = pytest.mark.parametrize("seed", range(30))


@pytest.mark.parametrize("criterion", algorithm.CRITERIA)
@pytest.mark.parametrize("max_depth", [None, 2])
def test_the_same_tree_grows(seed, criterion, max_depth):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 5, (30, 3)) / 10, rng.permutation(np.arange(30) % 3)
    page = trees.fit(X, y, criterion=criterion, max_depth=max_depth)
    twin = trees.fit(X, y, criterion=criterion, max_depth=max_depth, weights=np.ones(30))
    assert (page.splits, page.codes.tolist()) == (twin.splits, twin.codes.tolist())
    root = algorithm.grow(
        X, y, lambda: [range(3)], algorithm.CRITERIA[criterion], max_depth or np.inf
    )
    assert [algorithm.predict(root, x) for x in X + 0.05] == twin.predict(X + 0.05).tolist()


@pytest.mark.parametrize("criterion", algorithm.CRITERIA)
def test_the_working_weighs_the_pages_splits_and_ends_at_the_trees(seed, criterion):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 5, (20, 4)) / 10, np.arange(20) % 3
    working = Working(trees.fit(X, y, criterion=criterion, max_features=2, seed=seed))
    for node in working.mixed[:3]:
        rows, offered = working.rows[node], working.candidates(node)
        ours = [split for feature in offered for split in working.splits(node, feature)]
        page = algorithm.splits(X[rows], y[rows], offered, algorithm.CRITERIA[criterion])
        assert np.allclose([(split.after, *split[:2]) for split in ours], list(page))
        if ours:
            assert least(ours)[0][:2] == (
                working.tree.features[node],
                working.tree.thresholds[node],
            )
