import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

from paradigms_core import datasets, forest, practice, trees
from tests.practice.banks import items_of

ITEMS = items_of("forest")


def problems(kind):
    return ((each := practice.problem(kind, seed), each._draft.given) for seed in range(200))


def test_the_out_of_bag_error_agrees_with_counting_row_by_row():
    for problem, given in problems("forest_out_of_bag"):
        wrong = []
        for row, label in enumerate(given["y"]):
            trees = zip(given["predictions"], given["bags"], strict=True)
            if votes := [said[row] for said, bag in trees if row not in bag]:
                wrong.append((votes.count(1) >= votes.count(0)) != label)
        assert problem.check(f"{sum(wrong)}/{len(wrong)}").correct


def test_the_variance_agrees_with_the_covariance_matrix():
    for problem, given in problems("forest_variance"):
        covariance = given["variance"] * np.where(np.eye(given["n_trees"]), 1, given["correlation"])
        assert problem.check(f"{covariance.mean():.2f}").correct


def test_the_impurity_agrees_with_counting_pairs_that_differ():
    for problem, given in problems("forest_split"):
        sides = [np.repeat([0, 1], given[side].astype(int)).tolist() for side in ("left", "right")]
        total = sum(Fraction(sum(a != b for a, b in product(s, s)), len(s)) for s in sides)
        assert problem.check(str(total / sum(map(len, sides)))).correct


@pytest.mark.parametrize(
    ("kind", "answer"),
    [("forest_out_of_bag", "2/5"), ("forest_variance", "2.15"), ("forest_split", "0.4")],
)
def test_answers_worked_from_the_wording_alone(kind, answer):
    assert practice.problem(kind, 3).check(answer).correct


def test_a_differently_written_right_function_passes():
    def out_of_bag_vote(predictions, in_bag):
        lead = ((2 * predictions - 1) * ~in_bag).sum(axis=0)
        return np.where(in_bag.all(axis=0), -1, lead >= 0)

    assert practice.check("forest", out_of_bag_vote=out_of_bag_vote).passed


def test_other_rules_for_ties_and_empty_votes_are_named():
    problem = practice.problem("forest_out_of_bag", 14)
    assert problem.check("2/5").slip == "counted the right ones or ties to 0"
    assert problem.check("3/6").slip == "divided by all rows or predicted 1 with no vote"


def test_the_gain_is_the_mutual_information():
    for problem, given in problems("forest_gain"):
        *features, y = given["table"]
        nats = [entropy(np.bincount(y)), *(mutual_info_score(x, y) for x in features)]
        assert problem.check("|".join(f"{each / np.log(2):.3f}" for each in nats)).correct


def test_the_chances_of_a_bag_agree_with_counting_bags():
    for problem, given in problems("forest_bag"):
        n, trees = given["n_rows"], given["n_trees"]
        missed = Fraction((n - 1) ** n, n**n)
        assert problem.check(
            f"{missed} | {trees * missed} | {float((1 - missed) ** trees)}"
        ).correct


def test_taking_the_limit_for_a_small_bag_is_counted_once():
    verdict = practice.problem("forest_bag", 3).check("0.368 | 1.84 | 0.101")  # 6 rows, 5 trees
    assert (verdict.slip, verdict.score) == ("took the limit", pytest.approx(2 / 3))


def worked_out(formula):
    """Running our own printed arithmetic is the point here."""
    return eval(formula.replace("−", "-").replace("×", "*").replace("^", "**").replace(" of ", "/"))


@pytest.mark.parametrize(
    ("kind", "pattern", "decimals"),
    [
        ("forest_out_of_bag", r"Wrong: (.*)\.", [2]),
        ("forest_variance", r"Together: (.*)\.", [2]),
        ("forest_split", r"Weighted: (.*)", [3]),
        ("forest_gain", r"(?:entropy is |Gain of .: )(.*?)\.?\n", [3, 3, 3]),
        ("forest_bag", r"(?m)^\(.\) .*[:=] (.*)", [3, 2, 3]),
    ],
)
def test_a_printed_solution_leads_to_an_accepted_answer(kind, pattern, decimals):
    for problem, _ in problems(kind):
        pairs = zip(re.findall(pattern, problem.solution), decimals, strict=True)
        assert problem.check("|".join(f"{worked_out(text):.{n}f}" for text, n in pairs)).correct


def right(opening):
    (item,) = (item for item in ITEMS if opening in str(item.question))
    return [option.text for option in item.options if option.is_right]


def test_the_claims_about_one_tree():
    assert len(set(trees.fit([1, 1], [0, 1]).predict([1, 1]))) == 1
    assert right("training error 0") == ["False"]

    nodes = [[2, 2], [60, 40], [90, 10], [500]]
    assert [trees.gini(node) for node in nodes] == pytest.approx([0.5, 0.48, 0.18, 0])
    assert right("highest Gini")[0].startswith("2 rows")

    splits = [np.reshape(each, (2, 2)) for each in product(range(5), repeat=4)]
    assert min(trees.information_gain(s) for s in splits if s.any(axis=1).all()) > -1e-12
    assert right("even the worst split") == ["True"]

    X, y = [[0, 0], [1, 1], [0, 1], [1, 0]], [0, 0, 1, 1]
    scores = [np.sum(trees.fit(X, y, max_depth=depth).predict(X) == y) for depth in (0, 1, 2)]
    assert (scores, trees.information_gain([[1, 1], [1, 1]])) == ([2, 2, 4], 0)
    assert len(right("(0, 0) and (1, 1)")) == 2


def test_the_claims_about_a_forest():
    (X, y), (fresh, _) = datasets.moons(noise=0.3), datasets.moons(300, noise=0.3, seed=1)
    model, scaled = (forest.fit(X * [unit, 1], y, n_trees=10) for unit in (1, 1000))
    assert np.array_equal(model.predict(fresh), scaled.predict(fresh * [1000, 1]))
    assert right("millimeters") == ["They stay the same"]

    assert {feature for feature, _ in model.trees[0].splits} == {0, 1}  # with m = 1
    assert right("draws its m features once") == ["False"]

    copies = forest.fit(X, y, n_trees=5, bagging=False, max_features=2)
    assert np.array_equal(copies.predict(fresh), trees.fit(X, y).predict(fresh))
    assert right("turn bagging off") == ["It makes the same predictions"]

    missed = forest.fit(range(1000), [0] * 1000, n_trees=300).bag_counts == 0
    assert [f"{round(1000 * (1 - missed.mean()), -1):.0f}"] == right("from 1,000 rows")
    assert [f"{missed.sum(axis=0).mean():.0f}"] == right("300 trees")

    assert forest.variance_of_average(2, 0.3, 10**9) == pytest.approx(0.3 * 2)
    assert right("without end") == ["ρσ²"]


@pytest.mark.slow
def test_the_claims_about_what_helps():
    bagged, both = (forest.simulate(max_features=m) for m in (5, 2))
    assert both.correlation < bagged.correlation
    assert both.variance(1) + both.squared_bias(1) > bagged.variance(1) + bagged.squared_bias(1)
    assert right("Why also") == ["To make the trees less correlated"]
    assert both.variance(20) < both.variance(2)
    assert both.squared_bias(20) == pytest.approx(both.squared_bias(2), abs=0.001)
    assert right("10 trees to 1,000") == ["Its variance does not rise", "Its bias stays the same"]

    def error(n_rows=150, useless=0, **settings):
        (X, y), (fresh, truth) = (datasets.rings(n, noise=0.25, seed=n) for n in (n_rows, 999))
        rng = np.random.default_rng(0)
        X, fresh = (np.hstack([x, rng.normal(size=(len(x), useless))]) for x in (X, fresh))
        return np.mean(forest.fit(X, y, **settings).predict(fresh) != truth)

    assert error() < 0.05 < 0.12 < min(error(max_depth=1, n_trees=1000), error(1500, max_depth=1))
    assert right("100 stumps") == ["Deeper trees"]
    assert error(useless=98, max_features=50) < 0.1
    assert error(useless=98, max_features=1, bagging=False) > 0.3
    assert right("Of 100 features") == ["Raise m"]
