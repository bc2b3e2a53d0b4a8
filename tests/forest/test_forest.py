from collections import Counter

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from paradigms_core import datasets, forest, trees
from paradigms_core.forest import growing
from paradigms_core.forest.simulation import chance_of_one, correlated_draws

EXAMPLE = {"bags": [[0, 3, 4], [2, 3, 4]], "candidates": [[[1, 2], [0, 2]], [[2, 3]]]}


def error(model, X, y):
    return np.mean(model.predict(X) != y)


def commonest(labels):
    counts = Counter(labels)
    return max(counts, key=lambda label: (counts[label], label), default=-1)


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_the_worked_example(criterion):
    X, y = datasets.forest_example()
    model = forest.fit(X, y, criterion=criterion, **EXAMPLE)
    assert [tree.splits for tree in model.trees] == [((1, 0.5), (0, 0.5)), ((3, 0.5),)]
    assert [list(tree.predict(X)) for tree in model.trees] == [[1, 0, 0, 0, 1], [0, 0, 1, 0, 1]]
    assert error(model, X, y) == 1 / 5
    assert list(model.oob_votes) == [0, 0, 0, -1, -1]
    assert np.mean(np.where(model.oob_votes < 0, 1, model.oob_votes) != y) == 4 / 5
    assert (model.oob_error, model.oob_count) == (1, 3)


def test_a_bootstrap_has_every_row_count_and_misses_about_one_in_e():
    bag = forest.bootstrap(10_000, np.random.default_rng(0))
    assert len(bag) == 10_000
    assert 1 - len(set(bag)) / 10_000 == pytest.approx(1 / np.e, abs=0.01)


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.integers(1, 6), st.integers(1, 4))
def test_trees_and_votes_agree_with_one_tree_and_one_row_at_a_time(seed, n_trees, n_classes):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(4, size=(15, 3)), rng.integers(n_classes, size=15)
    model = forest.fit(X, y, n_trees=n_trees, max_features=3, seed=seed)
    bags = [np.repeat(np.arange(15), counts) for counts in model.bag_counts]
    alone = [trees.fit(X[bag], y[bag]) for bag in bags]
    assert [tree.splits for tree in model.trees] == [tree.splits for tree in alone]

    said = np.array([tree.predict(X) for tree in alone])
    assert list(model.predict(X)) == [commonest(column) for column in said.T]
    shares = [[np.mean(column == label) for label in model.classes] for column in said.T]
    assert np.allclose(model.vote_shares(X), shares)
    votes = [commonest(said[[i not in bag for bag in bags], i]) for i in range(15)]
    wrong = [vote != label for vote, label in zip(votes, y, strict=True) if vote >= 0]
    assert (model.oob_error, model.oob_count) == (np.mean(wrong) if wrong else None, len(wrong))


@given(st.integers(0, 10**6))
def test_running_votes_are_the_votes_of_each_smaller_forest(seed):
    rng = np.random.default_rng(seed)
    predictions, in_bag = rng.integers(3, size=(6, 9)), rng.random((6, 9)) < 0.6
    expected = [forest.out_of_bag_vote(predictions[:n], in_bag[:n]) for n in range(1, 7)]
    assert np.array_equal(forest.result.running_votes(predictions, ~in_bag, 3), expected)


def test_one_tree_is_scored_only_on_the_rows_that_it_missed():
    X, y = datasets.moons(noise=0.3)
    model = forest.fit(X, y, n_trees=1)
    missed = model.bag_counts[0] == 0
    assert model.oob_count == missed.sum() < 75
    assert model.oob_error == error(model, X[missed], y[missed])


def test_without_bagging_there_is_no_out_of_bag_error():
    model = forest.fit([0, 1], ["a", "b"], bagging=False)
    assert (model.oob_error, model.oob_count, list(model.predict([1]))) == (None, 0, ["b"])


def test_a_seed_fixes_each_tree_whatever_the_forests_size_and_batches(monkeypatch):
    X, y = datasets.penguins()
    large = [tree.splits for tree in forest.fit(X, y, n_trees=8).trees]
    monkeypatch.setattr(growing, "CELLS_AT_ONCE", 1)
    assert [tree.splits for tree in forest.fit(X, y, n_trees=3).trees] == large[:3]
    assert forest.fit(X, y, n_trees=1, seed=1).trees[0].splits != large[0]


def test_the_root_is_offered_a_fair_draw_of_the_square_root_of_the_features():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(40, 10))
    model = forest.fit(X, X[:, 6] > 0, n_trees=1500, max_depth=1)
    assert np.mean([tree.features[0] == 6 for tree in model.trees]) == pytest.approx(0.3, abs=0.04)


def test_a_progress_bar_appears_only_on_request(capsys):
    forest.fit([0, 1], [0, 1], n_trees=7)
    assert capsys.readouterr() == ("", "")
    forest.fit([0, 1], [0, 1], n_trees=7, progress=True)
    assert "0/7" in capsys.readouterr().out


@pytest.mark.parametrize(("load", "seeds"), [(datasets.breast_cancer, 5), (datasets.digits, 1)])
def test_accuracy_is_within_two_points_of_scikit_learns(load, seeds):
    X, y = load()
    held = X.index % 3 == 2
    gaps = [
        error(forest.fit(X[~held], y[~held], seed=seed), X[held], y[held])
        - error(RandomForestClassifier(random_state=seed).fit(X[~held], y[~held]), X[held], y[held])
        for seed in range(seeds)
    ]
    assert abs(np.mean(gaps)) < 0.02


@pytest.mark.parametrize(("rho", "n_trees"), [(0.3, 2), (1, 9), (0, 5), (-1, 2), (-0.1, 11)])
def test_the_variance_formula_and_draws_agree_with_the_covariance_matrix(rho, n_trees):
    covariance = np.where(np.eye(n_trees), 1, rho)
    assert forest.variance_of_average(3, rho, n_trees) == pytest.approx(3 * covariance.mean())
    assert np.allclose(np.cov(correlated_draws(rho, n_trees, 40_000, 0).T), covariance, atol=0.03)


def test_an_impossible_correlation_is_refused():
    with pytest.raises(ValueError, match="-1/2"):
        forest.variance_of_average(1, -0.6, 3)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_lessons_conclusions_on_bias_and_variance_hold_for_other_seeds(seed):
    plain = forest.simulate(bagging=False, max_features=5, seed=seed)
    both = forest.simulate(max_features=2, seed=seed)
    assert both.squared_bias(1) > plain.squared_bias(1)
    assert both.variance(1) > plain.variance(1) > 4 * both.variance(20)


def test_the_lessons_simulation_agrees_with_one_made_of_scikit_learns_trees():
    plain = forest.simulate(bagging=False, max_features=5)
    bagged, both = forest.simulate(max_features=5), forest.simulate(max_features=2)
    featured = forest.simulate(bagging=False, max_features=2)
    shown = [plain.squared_bias(1), both.squared_bias(1), plain.variance(1), both.variance(1)]
    assert np.round([*shown, both.variance(20)], 3).tolist() == [0.007, 0.013, 0.112, 0.143, 0.019]
    assert (round(plain.correlation, 2), round(both.correlation, 2)) == (1, 0.09)
    assert min(bagged.variance(1), featured.variance(1)) > plain.variance(1)
    assert both.squared_bias(20) == pytest.approx(both.squared_bias(1), abs=0.001)
    formula = forest.variance_of_average(both.variance(1), both.correlation, 5)
    assert both.variance(5) == pytest.approx(formula, rel=0.03)

    rng = np.random.default_rng(1)
    points = rng.uniform(-1, 1, (2000, 5))
    for ours, max_features in ((plain, 5), (both, 2)):
        said = []
        for seed in range(200):
            X = rng.uniform(-1, 1, (150, 5))
            y = rng.random(150) < chance_of_one(X)
            bag = rng.choice(150, 150, replace=ours is both)
            tree = DecisionTreeClassifier(max_features=max_features, random_state=seed)
            said.append(tree.fit(X[bag], y[bag]).predict(points))
        squared_bias = np.mean((np.mean(said, axis=0) - chance_of_one(points)) ** 2)
        assert ours.variance(1) == pytest.approx(np.var(said, axis=0).mean(), abs=0.012)
        assert ours.squared_bias(1) == pytest.approx(squared_bias, abs=0.003)


@pytest.mark.slow
def test_a_forest_beats_a_tree_on_the_moons_in_general():
    fresh = datasets.moons(2000, noise=0.3, seed=1)
    samples = [datasets.moons(noise=0.3, seed=seed) for seed in range(2, 12)]
    assert all(error(trees.fit(*sample), *sample) == 0 for sample in samples)
    theirs = DecisionTreeClassifier(random_state=0), RandomForestClassifier(30, random_state=0)
    means = [
        np.mean([error(fit(*sample), *fresh) for sample in samples])
        for fit in (trees.fit, forest.fit, *(model.fit for model in theirs))
    ]
    assert np.round(means[:2], 3).tolist() == [0.132, 0.109]
    assert means[:2] == pytest.approx(means[2:], abs=0.01)


@pytest.mark.parametrize("fit", [forest.fit, None], ids=["ours", "scikit-learn"])
def test_stumps_stay_biased_and_noise_needs_more_candidates(fit):
    fit = fit or (
        lambda X, y, n_trees, **rest: RandomForestClassifier(n_trees, random_state=0, **rest).fit(
            X, y
        )
    )
    (X, y), (fresh, truth) = datasets.rings(noise=0.25), datasets.rings(2000, noise=0.25, seed=1)
    stumps, deep = (error(fit(X, y, n_trees=100, max_depth=d), fresh, truth) for d in (1, 8))
    assert stumps > 0.15 > 0.04 > deep
    X = np.hstack([X, np.random.default_rng(2).normal(size=(150, 50))])
    fresh = np.hstack([fresh, np.random.default_rng(3).normal(size=(2000, 50))])
    one, usual, every = (
        error(fit(X, y, n_trees=50, max_features=m), fresh, truth) for m in (1, 7, 52)
    )
    assert one > 0.3 > usual > 2 * every


def test_out_of_bag_error_picks_the_best_forest_for_the_digits():
    X, y = datasets.digits()
    kept = X.index % 3 == 0
    training, test = (X[kept], y[kept]), (X[~kept], y[~kept])
    tried = {m: forest.fit(*training, n_trees=60, max_features=m) for m in (1, 2, 4, 8, 32)}
    errors = {m: error(model, *test) for m, model in tried.items()}
    assert min(tried, key=lambda m: tried[m].oob_error) == min(errors, key=errors.get) == 8
    assert all(tried[m].oob_error > errors[m] for m in tried)
    alone = error(trees.fit(*training), *test)
    assert (round(errors[8], 3), round(alone, 3)) == (0.042, 0.207)
    others = [forest.fit(*training, n_trees=60, max_features=8, seed=seed) for seed in (1, 2)]
    assert round(np.mean([error(each, *test) for each in [tried[8], *others]]), 3) == 0.041
    theirs = RandomForestClassifier(60, oob_score=True, random_state=0).fit(*training)
    assert errors[8] == pytest.approx(error(theirs, *test), abs=0.015)
    assert tried[8].oob_error == pytest.approx(1 - theirs.oob_score_, abs=0.02)
    their_tree = DecisionTreeClassifier(random_state=0).fit(*training)
    assert alone == pytest.approx(error(their_tree, *test), abs=0.03)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"X": [0, np.inf, 2]}, "row 1"),
        ({"X": []}, "empty"),
        ({"X": [[0], [1, 2], [3]]}, "ragged"),
        ({"y": [0, None, 1]}, "y has a missing"),
        ({"X": pd.Series([0, 1, 2]), "y": pd.Series([0, 1, 0], index=[2, 1, 0])}, "indexes"),
        ({"n_trees": 0}, "n_trees"),
        ({"n_trees": 10**9}, "at most 5,000"),
        ({"X": range(4000), "y": [0, 1] * 2000, "n_trees": 5000}, "n_trees × rows"),
        ({"max_features": "sqrt"}, "max_features"),
        ({"max_depth": 1.5}, "max_depth"),
        ({"bags": [[1, 2, 3]]}, "count from 0"),
        ({"bags": [[]]}, "empty bag"),
        ({"bags": [0, 1]}, "list of lists"),
        ({"bags": [[0]], "n_trees": 2}, "n_trees says 2, bags says 1"),
        ({"bags": [[0]], "bagging": False}, "bagging=False"),
        ({"candidates": [[[0]]], "max_features": 1}, "not both"),
        ({"out_of_bag_vote": lambda predictions, in_bag: [0, 1]}, "one label per example"),
        ({"out_of_bag_vote": lambda predictions, in_bag: [0, 0.5, 1]}, "returned the label 0.5"),
    ],
)
def test_bad_input_is_named(changes, message):
    with pytest.raises(ValueError, match=message):
        forest.fit(**{"X": [0, 1, 2], "y": [0, 1, 0], **changes})


def test_the_label_column_is_taken_by_name_and_is_never_a_feature():
    X, y = datasets.forest_example()
    table = X.assign(Y=y)[["Y", *X]]
    named = [[["X1", "X2"], ["X0", "X2"]], [["X2", "X3"]]]
    model = forest.fit(table, "Y", bags=EXAMPLE["bags"], candidates=named)
    assert list(model.predict(table)) == [1, 0, 1, 0, 1]
    assert trees.fit(table, "Y", weights=[1] * 5).splits == trees.fit(X, y).splits
    with pytest.warns(UserWarning, match="Pass y='Y'"):
        assert trees.fit(table, table["Y"]).splits == ((0, 0.5),)
    assert "3 wrong of 3 with a vote.\nlesson.explain" in repr(model)


@pytest.mark.parametrize("fit", [forest.fit, trees.fit])
@pytest.mark.parametrize("y", [1.37 * np.arange(30), 2 * np.arange(30), np.arange(300) % 50 / 7])
def test_measurements_as_labels_get_a_warning_whose_advice_works(fit, y):
    x = np.arange(len(y))
    with pytest.warns(UserWarning, match=r"y > np\.median\(y\)") as caught:
        assert len(fit(x, y).classes) == len(set(y))
    assert [each.filename for each in caught] == [__file__]
    assert len(fit(x, y > np.median(y)).classes) == 2


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("y", [np.arange(60) % 10 / 2, np.arange(200) % 40, [0.5, 1.5, 2.5]])
def test_half_stars_and_many_repeated_classes_get_no_warning(y):
    assert len(trees.fit(np.arange(len(y)), y).classes) == len(set(y))
