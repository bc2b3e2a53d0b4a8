import sys
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import entropy as scipy_entropy
from sklearn.tree import DecisionTreeClassifier

from paradigms_core import trees
from paradigms_core.trees import splits
from paradigms_core.trees.twin import Learner

CRITERIA = ["gini", "entropy", "error"]


@st.composite
def small_tables(draw, classes=3):
    n, d = draw(st.integers(2, 14)), draw(st.integers(1, 3))
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    return rng.integers(4, size=(n, d)), rng.integers(classes, size=n), rng.integers(1, 5, size=n)


def brute_force_splits(X, y, weights, criterion):
    def cost(rows):
        counts = [int(weights[rows][y[rows] == label].sum()) for label in set(y[rows])]
        total = sum(counts)
        return {
            "gini": total - Fraction(sum(count**2 for count in counts), total),
            "entropy": total * scipy_entropy(counts) if criterion == "entropy" else None,
            "error": total - max(counts),
        }[criterion]

    splits, queue = [], [np.arange(len(y))]
    for rows in queue:
        options = []
        for feature, column in enumerate(X[rows].T):
            values = np.unique(column)
            for cut in (values[:-1] + values[1:]) / 2:
                after = cost(rows[column <= cut]) + cost(rows[column > cut])
                options.append((round(float(after), 9), feature, cut))
        if options and len(set(y[rows])) > 1:
            _, feature, cut = min(options)
            splits.append((feature, cut))
            queue += [rows[X[rows, feature] <= cut], rows[X[rows, feature] > cut]]
    return tuple(splits)


@given(small_tables(), st.sampled_from(CRITERIA))
def test_every_split_agrees_with_brute_force_at_any_scale_of_weights(table, criterion):
    X, y, weights = table
    expected = brute_force_splits(X, y, weights, criterion)
    grown = [
        trees.fit(X, y, weights=weights * scale, criterion=criterion) for scale in (1, 0.1, 1e307)
    ]
    assert [tree.splits for tree in grown] == [expected] * 3
    assert len({tuple(tree.codes) for tree in grown}) == 1


@given(small_tables(classes=2))
def test_the_fast_stump_is_the_general_learners_stump(table):
    X, y, weights = table
    fast = Learner.of(X, y).grow(weights / weights.sum(), 1)
    general = trees.fit(X, y, weights=weights, criterion="error", max_depth=1)
    assert (fast.splits, list(fast.codes)) == (general.splits, list(general.codes))


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_predictions_agree_with_scikit_learn(criterion):
    rng = np.random.default_rng(1)
    X, fresh = rng.normal(size=(2, 400, 4))
    y, weights = rng.integers(2, size=400) + (X[:, 0] > X[:, 1]), rng.random(400)
    ours = trees.fit(X, y, weights=weights, criterion=criterion, max_depth=3)
    theirs = DecisionTreeClassifier(criterion=criterion, max_depth=3).fit(X, y, weights)
    assert np.array_equal(ours.predict(fresh), theirs.predict(fresh))
    assert (ours.depth, ours.n_leaves) == (3, theirs.get_n_leaves())


def test_a_table_too_wide_to_search_at_once_gives_the_same_tree(monkeypatch):
    rng = np.random.default_rng(0)
    X, y = rng.integers(5, size=(60, 7)), rng.integers(3, size=60)
    whole = trees.fit(X, y).splits
    monkeypatch.setattr(splits, "CELLS_AT_ONCE", 400)
    assert trees.fit(X, y).splits == whole


def test_impurities_of_one_node():
    assert trees.gini([1, 3]) == pytest.approx(3 / 8)
    assert trees.entropy([1, 3, 0]) == pytest.approx(scipy_entropy([1, 3], base=2))
    assert trees.error([1, 3]) == pytest.approx(1 / 4)
    assert trees.impurity_after([1, 1], [0, 1], trees.gini) == pytest.approx(1 / 3)


@pytest.mark.parametrize("x", [[0.3, 0.1 + 0.2], [1e308, 1.7e308], [-1e308, 1e308], [0, 5e-324]])
def test_neighboring_and_extreme_values_are_told_apart(x):
    assert list(trees.fit(x, [0, 1]).predict(x)) == [0, 1]
    assert list(Learner.of(x, [0, 1]).grow(np.ones(2), 1).predict(x)) == [0, 1]


def test_equal_rows_with_different_labels_make_a_leaf():
    tree = trees.fit([[1, 2], [1, 2]], ["a", "b"])
    assert (tree.splits, list(tree.predict([[0, 0]]))) == ((), ["b"])


def test_a_chain_deeper_than_the_recursion_limit():
    x = np.arange(sys.getrecursionlimit() + 50)[:1200]
    tree = trees.fit(x, x % 2)
    assert tree.depth == len(x) - 1 > 1000
    assert np.array_equal(tree.predict(x), x % 2)


@pytest.mark.parametrize("criterion", CRITERIA)
@pytest.mark.parametrize("max_features", [None, 1])
def test_xor_beside_a_constant_column(criterion, max_features):
    X, y = [[7, 0, 0], [7, 0, 1], [7, 1, 0], [7, 1, 1]], [0, 1, 1, 0]
    for seed in range(5):
        tree = trees.fit(X, y, criterion=criterion, max_features=max_features, seed=seed)
        assert (list(tree.predict(X)), tree.depth) == (y, 2)


def test_rows_of_weight_zero_are_ignored_and_tiny_weights_are_not():
    assert trees.fit([0, 1, 4], [0, 1, 1], weights=[1, 0, 1]).splits == ((0, 2.0),)
    x, y = [0, 1, 2, 3, 4], [0, 1, 0, 1, 0]
    assert list(trees.fit(x, y, weights=[1, 1e-200, 1e-100, 1, 1e-30]).predict(x)) == y


def test_given_candidates_bind_the_learner():
    X, y = [[0, 0, 5], [0, 1, 5], [1, 1, 5]], [0, 0, 1]
    assert trees.fit(X, y).splits == ((0, 0.5),)
    assert trees.fit(X, y, candidates=[{1, 2}, [0]]).splits == ((1, 0.5), (0, 0.5))
    assert trees.fit(X, y, candidates=[[2]]).splits == ()


def test_labels_come_back_as_given_and_columns_are_matched_by_name():
    table = pd.DataFrame({"a": [0, 1, 2], "b": [5, 5, 5]})
    tree = trees.fit(table, ["x", 3, (1, 2)])
    assert list(tree.predict(table[["b", "a"]])) == ["x", 3, (1, 2)]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"X": [0, np.nan, 2]}, "row 1"),
        ({"X": pd.DataFrame({"size": ["12 mm", "1", "2"]})}, "size"),
        ({"y": [0, 1]}, "3 rows but y has 2"),
        ({"X": pd.Series([0, 1, 2]), "y": pd.Series([0, 1, 0], index=[2, 1, 0])}, "indexes"),
        ({"X": range(3000), "y": range(3000)}, "3,000 different labels"),
        ({"weights": [1, -1, 1]}, "-1 at row 1"),
        ({"weights": [0, 0, 0]}, "all 0"),
        ({"weights": [1, 1]}, "weights has 2"),
        ({"criterion": "gain"}, "criterion"),
        ({"max_depth": -1}, "max_depth"),
        ({"max_features": 2}, "at most 1"),
        ({"max_features": 1, "candidates": [[0]]}, "not both"),
        ({"candidates": [[0]]}, "more to split"),
        ({"candidates": [0]}, "list of lists"),
        ({"candidates": [[]]}, "empty"),
        ({"candidates": [[1]]}, "at most 0"),
    ],
)
def test_bad_input_is_named(settings, message):
    with pytest.raises(ValueError, match=message):
        trees.fit(**{"X": [0, 1, 2], "y": [0, 1, 0], **settings})


def test_information_gain_takes_any_number_of_branches():
    after = (5 * scipy_entropy([2, 3], base=2) + 5 * scipy_entropy([3, 2], base=2)) / 14
    expected = scipy_entropy([9, 5], base=2) - after
    assert trees.information_gain([[2, 3], [4, 0], [3, 2]]) == pytest.approx(expected)
    assert trees.information_gain([[1, 1], [0, 0], [0, 1]], trees.gini) == pytest.approx(1 / 9)
    with pytest.raises(ValueError, match="a list for each branch"):
        trees.information_gain([2, 3])
