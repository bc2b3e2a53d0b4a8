"""Corners of the textbook page that a whole run seldom reaches."""

import numpy as np

from paradigms_core.recommend import algorithm


def test_someone_who_has_viewed_nothing_has_no_neighbors():
    assert not algorithm.neighbors(np.zeros(2), np.eye(2), "all").any()


def test_with_no_weight_and_no_damping_the_average_is_0():
    assert algorithm.weighted_average(np.zeros(2), np.array([1.0, 2.0]), 0) == 0
