import math
import tracemalloc
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier

from paradigms_core import adaboost, datasets
from paradigms_core.adaboost.bounds import margin_term, rounds_term

XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]


def brute_force(X, y, rounds):
    """Boosts by trying every stump, and reweights by the halving shortcut, without exp."""
    sides = [
        (feature, threshold)
        for feature, values in enumerate(map(np.unique, X.T))
        for threshold in (values[1:] + values[:-1]) / 2
    ]
    above = np.array([X[:, feature] > threshold for feature, threshold in sides])
    positive, weights, history = y > 0, np.full(len(y), 1 / len(y)), []
    above_yes, above_no = (above & positive).astype(float), (above & ~positive).astype(float)
    for _ in range(rounds):
        yes, no = above_yes @ weights, above_no @ weights
        below_yes, below_no = weights[positive].sum() - yes, weights[~positive].sum() - no
        errors = np.minimum(yes, no) + np.minimum(below_yes, below_no)
        best = np.flatnonzero(errors < errors.min() + 1e-12)[0]
        says = [
            1 if a >= b - 1e-12 else -1
            for a, b in [(yes[best], no[best]), (below_yes[best], below_no[best])]
        ]
        error, wrong = errors[best], np.where(above[best], *says) != y
        history.append((error, weights, *sides[best], says))
        weights = weights / np.where(wrong, 2 * error, 2 * (1 - error))
    return history


def brute_margins(history, X, y):
    """A row for each round."""
    alphas = np.array([[math.atanh(1 - 2 * error)] for error, *_ in history])
    votes = np.array([np.where(X[:, f] > at, *says) for _, _, f, at, says in history])
    return y * (alphas * votes).cumsum(axis=0) / alphas.cumsum(axis=0)


def flipped(y, share):
    noisy = y.copy()
    noisy[np.random.default_rng(0).permutation(len(y))[: round(share * len(y))]] *= -1
    return noisy


@pytest.fixture(scope="module")
def biopsies():
    X, y = datasets.breast_cancer()
    X, y, held_out = X.to_numpy(), np.where(y == "malignant", 1, -1), X.index % 3 == 2
    return (X[~held_out], y[~held_out]), (X[held_out], y[held_out])


def test_the_vote_weights_of_the_syllabus():
    alphas = [adaboost.vote_weight(error) for error in (0.1, 0.3, 0.5, 0.8)]
    assert alphas == pytest.approx([1.0986, 0.4236, 0, -0.6931], abs=5e-5)


def test_the_worked_example():
    X, y = datasets.adaboost_example()
    run = adaboost.fit(X, y, rounds=3)
    assert [step.error for step in run.steps] == pytest.approx([1 / 5, 3 / 16, 3 / 26])
    assert [step.alpha for step in run.steps] == pytest.approx([0.6931, 0.7332, 1.0184], abs=5e-5)
    assert run.steps[0].normalizer == pytest.approx(0.8)
    assert run.steps[1].weights * 16 == pytest.approx([1, 4, 1, 1, 1, 1, 1, 1, 4, 1])
    assert run.after(1).predict([[0, 4.5], [0, 4.51]]).tolist() == [-1, 1]
    assert run.errors(X, y).tolist() == [0.2, 0.3, 0]
    assert (run.predict(X) == y).all()
    assert run.stop_reason is None
    by_hand = (0.6931 + 0.7332 - 1.0184) / (0.6931 + 0.7332 + 1.0184)
    assert run.margins([[4, 4]], [-1]) == pytest.approx([by_hand], abs=1e-4)


def test_the_rings_agree_with_brute_force_round_by_round():
    X, side = datasets.rings(noise=0.2)
    run, history = adaboost.fit(X, side, rounds=40), brute_force(X, 2 * side - 1, 40)
    for step, (error, weights, *_) in zip(run.steps, history, strict=True):
        assert step.error == pytest.approx(error)
        assert step.weights == pytest.approx(weights)
    margins = brute_margins(history, X, 2 * side - 1)
    assert run.errors(X, side) == pytest.approx((margins <= 0).mean(axis=1))
    losses = np.exp(-margins[-1] * sum(step.alpha for step in run.steps))
    assert run.error_bounds[-1] == pytest.approx(losses.mean())


def test_margins_grow_on_the_biopsies_after_the_training_error_is_zero(biopsies):
    train, test = biopsies
    run, history = adaboost.fit(*train, rounds=100), brute_force(*train, 100)
    margins, test_margins = brute_margins(history, *train), brute_margins(history, *test)
    assert run.margins(*train) == pytest.approx(margins[-1])
    assert run.errors(*test) == pytest.approx((test_margins <= 0).mean(axis=1))
    assert (margins[29:] > 0).all()
    assert margins[[29, 99]].min(axis=1).round(2).tolist() == [0.02, 0.11]
    assert margins[99].max() < margins[29].max()
    assert (test_margins[[29, 99]] <= 0).sum(axis=1).tolist() == [8, 4]
    theirs = AdaBoostClassifier(n_estimators=100, random_state=0).fit(*train).score(*test)
    assert np.mean(run.predict(test[0]) == test[1]) >= theirs - 0.02
    for depth in (2, 3):
        deeper = adaboost.fit(*train, rounds=100, max_depth=depth)
        assert deeper.margins(*train).min() > 0.3
        assert abs(deeper.errors(*test)[-1] - run.errors(*test)[-1]) < 0.02


def test_flipped_diagnoses_are_overfitted(biopsies):
    (X, y), test = biopsies
    history = brute_force(X, flipped(y, 0.2), 100)
    errors = (brute_margins(history, *test) <= 0).mean(axis=1)
    assert errors[[4, 99]].round(3).tolist() == [0.058, 0.138]


def test_deeper_trees_match_scikit_learn_and_overfit_the_noisy_moons():
    X, groups = datasets.moons(900, noise=0.25)
    y = 2 * groups - 1
    train, test = (X[:200], flipped(y[:200], 0.1)), (X[200:], y[200:])
    runs = [adaboost.fit(*train, rounds=100, max_depth=depth) for depth in (1, 2, 3)]
    tree = DecisionTreeClassifier(max_depth=2)
    theirs = AdaBoostClassifier(tree, n_estimators=100, random_state=0).fit(*train)
    assert [2 * step.alpha for step in runs[1].steps] == pytest.approx(theirs.estimator_weights_)
    assert runs[2].errors(*train)[-1] == 0
    assert np.argmax([run.errors(*test)[-1] for run in runs]) == 2
    last_weights = brute_force(*train, 100)[-1][1]
    assert runs[0].steps[-1].weights == pytest.approx(last_weights)
    assert last_weights[train[1] != y[:200]].sum() > 0.3


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 10**6), st.integers(4, 30), st.integers(1, 3))
@pytest.mark.filterwarnings("ignore:.*chance")
def test_weights_sum_to_one_and_the_product_bounds_the_error(seed, rows, depth):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 6, (rows, 2)), np.append([-1, 1], rng.choice([-1, 1], rows - 2))
    run = adaboost.fit(X, y, rounds=12, max_depth=depth)
    assert (run.errors(X, y) <= run.error_bounds + 1e-12).all()
    assert np.abs(run.margins(X, y)).max() <= 1 + 1e-12
    for step in run.steps:
        assert step.weights.sum() == pytest.approx(1)
        if step.error:
            assert step.next_weights[step._learner(X) != y].sum() == pytest.approx(0.5)


def test_a_perfect_stump_gets_a_finite_vote_and_stops_the_run():
    run = adaboost.fit([0, 1, 2, 3], [-1, -1, 1, 1], rounds=10)
    assert [(step.error, step.alpha) for step in run.steps] == [(0, 1)]
    assert "decides alone" in run.stop_reason
    assert run.predict([0, 1, 2, 3]).tolist() == [-1, -1, 1, 1]


def test_a_perfect_learner_in_a_later_round_outvotes_the_others():
    X, y = np.array([[0.0], [1], [2], [3]]), np.array([-1, -1, 1, 1])
    poor = {1: lambda rows: np.where(rows[:, 0] > 0.5, 1.0, -1.0)}
    run = adaboost.fitting.fit_with(X, y, 10, 1, adaboost.reweight, poor)
    assert [step.error for step in run.steps] == [0.25, 0]
    assert (run.margins(X, y) > 0).all()


def test_xor_says_that_no_stump_beats_chance_and_depth_two_solves_it():
    with pytest.warns(UserWarning, match="No stump beats chance"):
        run = adaboost.fit(*XOR, rounds=10)
    assert "No stump beats chance" in run.stop_reason
    assert run.margins(*XOR).tolist() == [0] * 4
    assert adaboost.fit(*XOR, max_depth=2).predict(XOR[0]).tolist() == XOR[1]


def test_constant_columns_give_the_majority():
    run = adaboost.fit([[7, 7]] * 3, ["a", "a", "b"])
    assert run.predict([[0, 9]]).tolist() == ["a"]
    assert "chance in round 2" in run.stop_reason


def test_five_thousand_rounds_keep_finite_positive_weights():
    X, y = datasets.adaboost_example()
    run = adaboost.fit(X, y, rounds=5000)
    assert len(run.steps) == 5000
    weights = np.array([step.weights for step in run.steps])
    assert (weights > 0).all()
    assert weights.sum(axis=1) == pytest.approx(1)
    assert (run.predict(X) == y).all()


def test_history_does_not_multiply_memory():
    X, y = datasets.moons(20_000, noise=0.3)
    tracemalloc.start()
    run = adaboost.fit(X, y, rounds=200)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(run.steps) == 200
    assert peak < 20 * X.nbytes  # a row of weights for each round would be 100 times


def test_weights_can_be_read_in_any_order_and_changing_them_harms_nothing():
    run = adaboost.fit(*datasets.adaboost_example(), rounds=6)
    forward = [step.weights.tolist() for step in run.steps]
    run.steps[0].weights[:] = 0
    assert [step.weights.tolist() for step in run.steps[::-1]] == forward[::-1]


@pytest.mark.parametrize("pair", [(0, 1), ("no", "yes"), (False, True), (1, "a"), (2, 1)])
def test_labels_come_back_as_given(pair):
    X, signs = datasets.adaboost_example()
    y = [pair[int(sign > 0)] for sign in signs]
    assert adaboost.fit(X, y, rounds=3).predict(X).tolist() == y


def test_a_dataframe_is_matched_by_column_name_and_left_alone():
    points, y = datasets.adaboost_example()
    X = pd.DataFrame(points.copy(), columns=["a", "b"])
    assert (adaboost.fit(X, pd.Series(y), rounds=3).predict(X[["b", "a"]]) == y).all()
    assert (X.to_numpy() == points).all()


@pytest.mark.parametrize(
    ("X", "y", "options", "complaint"),
    [
        ([1, 2], [1, 1], {}, "only one class"),
        ([1, 2, 3], ["a", "b", "c"], {}, "3 classes"),
        ([1, np.nan], [0, 1], {}, "row 1"),
        ([1, np.inf], [0, 1], {}, "infinity"),
        ([1, 2], [0, None], {}, "y has a missing"),
        ([1, 2, 3], [0, 1], {}, "3 rows but y has 2"),
        ([], [], {}, "empty"),
        ([[1, 2], [3]], [0, 1], {}, "ragged"),
        (pd.DataFrame({"size": ["12 mm", "3"]}), [0, 1], {}, "'size'"),
        (pd.DataFrame([1, 2]), pd.Series([0, 1], index=[1, 0]), {}, "indexes"),
        ([1, 2], [0, 1], {"weights": [1, 0]}, "weights holds 0 at row 1"),
        ([1, 2], [0, 1], {"weights": [1, 2, 3]}, "2 rows but weights has 3"),
        ([1, 2], [0, 1], {"stumps": {1: (1, 0, 1)}}, "A stump's column"),
        ({"a": [1, 2], "b": [0, 1]}, "c", {}, "one of 'a', 'b'"),
        ([1, 2], [0, 1], {"rounds": 0}, "rounds must be at least 1"),
        ([1, 2], [0, 1], {"rounds": 10**9}, "rounds can be at most"),
        ([1, 2], [0, 1], {"max_depth": 0}, "max_depth"),
        ([1, 2], [0, 1], {"reweight": lambda *_: None}, "returns nothing yet"),
        ([1, 2], [0, 1], {"reweight": lambda *_: [1]}, "one weight per example"),
        ([1, 2], [0, 1], {"reweight": lambda *_: [2, -1]}, "the weight -1"),
        ([1, 2], [0, 1], {"reweight": lambda *_: [0, 0]}, "only zeros"),
    ],
)
def test_bad_input_is_named(X, y, options, complaint):
    with pytest.raises(ValueError, match=complaint):
        adaboost.fit(X, y, **options)


def test_margins_refuse_a_label_that_was_not_fitted():
    with pytest.raises(ValueError, match="'c' at row 1"):
        adaboost.fit([1, 2], ["a", "b"]).margins([1, 2], ["a", "c"])


def test_a_replacement_drives_the_run_right_or_wrong():
    def backward(weights, alpha, y, predictions):
        return adaboost.reweight(weights, -alpha, y, predictions)

    run = adaboost.fit(*datasets.adaboost_example(), rounds=3, reweight=backward)
    errors = [Fraction(step.error).limit_denominator(999) for step in run.steps]
    assert errors == [Fraction(1, 5), Fraction(1, 17), Fraction(1, 257)]


def test_both_bounds_grow_as_the_root_of_the_vc_dimension():
    rounds = np.array([10.0])
    assert rounds_term(rounds, 12, 1000) == pytest.approx(2 * rounds_term(rounds, 3, 1000))
    assert rounds_term(rounds, 3, 1000) == pytest.approx([0.6908], abs=1e-4)
    assert margin_term(0.1, 12, 1000) == pytest.approx(2 * margin_term(0.1, 3, 1000))
    assert margin_term(0.1, 3, 1000) == pytest.approx(3.7835, abs=1e-4)


def test_the_label_column_is_taken_by_name_and_is_never_a_feature():
    points, y = datasets.adaboost_example()
    table = pd.DataFrame({"group": y, "a": points[:, 0], "b": points[:, 1]})
    for labels in ("group", table["group"]):
        run = adaboost.fit(table, labels, rounds=3)
        assert [step.error for step in run.steps] == pytest.approx([1 / 5, 3 / 16, 3 / 26])
        assert run.errors(table, labels).tolist() == [0.2, 0.3, 0]
        assert (run.margins(table, labels) > 0).all()
        assert (run.predict(table) == y).all()


def test_the_advice_for_three_classes_works():
    table = pd.DataFrame({"x": [1, 2, 3], "kind": ["a", "b", "c"]})
    with pytest.raises(ValueError, match="3 classes") as refusal:
        adaboost.fit(table, "kind")
    exec(str(refusal.value).split("the rest: ")[1].rstrip("."), {"table": table})
    assert adaboost.fit(table, "kind").predict([1, 2, 3]).tolist() == [True, False, False]
    with pytest.raises(ValueError, match="label every row that is not 'a' as 'other'"):
        adaboost.fit([1, 2, 3], ["a", "b", "c"])
    followed = ["a", "other", "other"]
    assert adaboost.fit([1, 2, 3], followed).predict([1, 2, 3]).tolist() == followed


@pytest.mark.parametrize("scale", [1, 1e-300, 1e307])
def test_a_starting_weight_counts_as_that_many_copies_of_the_row(scale):
    (X, y), copies = datasets.adaboost_example(), np.array([3, 1, 2, 1, 5, 1, 1, 4, 2, 1])
    run = adaboost.fit(X, y, rounds=8, weights=scale * copies)
    history = brute_force(X.repeat(copies, axis=0), y.repeat(copies), 8)
    assert [step.error for step in run.steps] == pytest.approx([error for error, *_ in history])
    assert run.steps[0].weights == pytest.approx(copies / 21)
    assert run.margins(X, y) == pytest.approx(brute_margins(history, X, y)[-1])


def test_a_given_stump_settles_a_tie_the_other_way():
    X, y = {"x": range(10)}, [1, 1, 1, -1, -1, -1, 1, 1, 1, -1]
    ours, theirs = (adaboost.fit(X, y, rounds=1, stumps=s) for s in (None, {1: ("x", 8.5, -1)}))
    assert ours.steps[0].error == theirs.steps[0].error == pytest.approx(0.3)
    assert (ours.predict([5])[0], theirs.predict([5])[0]) == (-1, 1)


def test_a_result_shows_its_training_error_and_points_to_explain():
    run = adaboost.fit(*datasets.adaboost_example(), rounds=2)
    assert "after 2 rounds: the vote gets 3 of 10 training examples wrong.\n" in repr(run)
    assert "lesson.explain" in repr(run)
    assert "every vote is a tie" in repr(run.after(0))
