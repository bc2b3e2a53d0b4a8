"""Corners of the textbook page that a whole run seldom reaches."""

import numpy as np
import pytest
from scipy.stats import entropy

from paradigms_core.trees import algorithm


def test_a_branch_that_lacks_a_label_still_counts():
    branches = np.array([[2, 2, 0], [0, 0, 4], [0, 0, 0]])
    assert algorithm.information_gain(branches) == pytest.approx(entropy([2, 2, 4], base=2) - 0.5)


def test_a_value_at_the_threshold_goes_left():
    X = np.array([[0.3], [0.1 + 0.2]])  # no float lies between them
    assert list(algorithm.splits(X, np.array([0, 1]), [0], algorithm.gini)) == [(0, 0, 0.3)]
