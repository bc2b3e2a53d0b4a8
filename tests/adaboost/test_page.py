"""Corners of the textbook page that `fit` never reaches, since it brings its own start."""

import math
from itertools import islice

import numpy as np
import pytest

from paradigms_core import datasets
from paradigms_core.adaboost import algorithm

X, y = datasets.adaboost_example()


def test_the_page_alone_boosts_the_worked_example():
    seen = []

    def learn(weights):
        seen.append(weights)
        return algorithm.best_stump(X, y, weights)

    errors = [error for _, error, _ in islice(algorithm.boost(X, y, learn), 3)]
    assert seen[0] == pytest.approx([0.1] * 10)
    assert errors == pytest.approx([1 / 5, 3 / 16, 3 / 26])


def test_the_weights_need_not_add_up_to_1():
    assert algorithm.weighted_error(np.array([1.0, 3.0]), np.ones(2), np.array([-1, 1])) == 0.25


def test_a_learner_that_is_always_wrong_ends_the_run_with_a_say_of_minus_infinity():
    ((_, error, alpha),) = algorithm.boost(X, y, lambda _: lambda _: -y)
    assert (error, alpha) == (1, -math.inf)
