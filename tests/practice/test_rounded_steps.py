"""A student who rounds correctly on the way to a single answer earns the mark."""

import math

import numpy as np
import pytest

from paradigms_core import practice
from paradigms_core.drawing.text import half_up
from paradigms_core.practice.problems import draft_of


def pac_error(size, N, delta):
    return (half_up(math.log(size), 3) + half_up(math.log(1 / delta), 3)) / N


def majority_chance(advice, mistakes, beta):
    weights = [beta ** int(each) for each in mistakes]
    chances = np.array([half_up(each / sum(weights), 3) for each in weights])
    return chances[np.equal(advice, 1)].sum()


def majority_bound(experts, best, beta, randomized):
    below = 1 - beta if randomized else half_up(math.log(2 / (1 + beta)), 3)
    return (best * half_up(math.log(1 / beta), 3) + half_up(math.log(experts), 3)) / below


def adaboost_alpha(weights, y, predictions):
    error = weights[y != predictions].sum()
    return half_up(math.log(half_up((1 - error) / error, 3)), 3) / 2


def adaboost_weight(weights, y, predictions, **asked):
    (row,) = asked.values()
    alpha = half_up(adaboost_alpha(weights, y, predictions), 3)
    factors = [half_up(math.exp(-alpha * each), 3) for each in y * predictions]
    scaled = [half_up(each, 3) for each in weights * factors]
    return scaled[row] / sum(scaled)


def adaboost_margin(alphas, predictions, y):
    return y * np.dot([half_up(each / sum(abs(alphas)), 3) for each in alphas], predictions)


def forest_split(left, right):
    total = 0
    for side in (left, right):
        gini = 1 - sum(half_up(half_up(each / sum(side), 3) ** 2, 3) for each in side)
        total += half_up(half_up(sum(side) / sum(left + right), 3) * gini, 3)
    return total


def forest_variance(variance, correlation, n_trees):
    return variance * (correlation + half_up((1 - correlation) / n_trees, 2))


def kmeans_objective(X, centers):
    return sum(half_up(min(math.dist(x, center) for center in centers), 2) ** 2 for x in X)


def pca_variance_kept(eigenvalues, keep):
    return sum(half_up(each / sum(eigenvalues), 3) for each in sorted(eigenvalues)[-keep:])


def recommend_similarity(ratings):
    ana, ben = np.nan_to_num(ratings - 3)
    return ana @ ben / half_up(half_up(math.hypot(*ana), 2) * half_up(math.hypot(*ben), 2), 2)


def recommend_prediction(similarities, ratings, damping):
    total = damping + similarities[similarities > 0].sum()
    pairs = zip(similarities, ratings, strict=True)
    return 3 + sum(half_up(alike / total, 2) * (rating - 3) for alike, rating in pairs if alike > 0)


STUDENTS = [
    pac_error,
    majority_chance,
    majority_bound,
    adaboost_alpha,
    adaboost_weight,
    adaboost_margin,
    forest_split,
    forest_variance,
    kmeans_objective,
    pca_variance_kept,
    recommend_similarity,
    recommend_prediction,
]


@pytest.mark.parametrize("student", STUDENTS)
def test_rounding_each_step_scores_1(student):
    for seed in range(60):
        problem = practice.problem(student.__name__, seed)
        draft = draft_of(problem)
        typed = draft.form.write(student(**draft.given))
        assert problem.check(typed).score == 1, (seed, typed, problem.answer)


@pytest.mark.parametrize("typed", ["0.5*ln(1/3)", "(5/6)^6", "1/sqrt(3)"])
def test_a_calculation_with_a_fraction_in_it_is_quoted_whole(typed):
    feedback = practice.problem("adaboost_alpha").check(typed).feedback
    assert feedback.startswith(f"“{typed}” is a calculation")
