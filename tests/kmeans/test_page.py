"""Corners of the textbook page that a whole run seldom reaches."""

import numpy as np
import pytest

from paradigms_core.kmeans import algorithm


@pytest.mark.parametrize(
    ("points", "filled"),
    [
        ([(0, 0), (0.1, 0), (0.5, 0), (0.5, 0)], [0, 2, 1, 0]),  # a copy is passed over
        ([(0, 0), (1, 0), (5, 3), (5, 2)], [0, 0, 1, 2]),  # sharing a coordinate is no copy
    ],
)
def test_two_empty_clusters_take_the_two_farthest_different_points(points, filled):
    X, labels, centers = np.array(points, float), np.zeros(4, int), np.zeros((3, 2))
    found = algorithm.fill_empty_clusters(X, labels, centers, algorithm.squared_distances)
    assert found.tolist() == filled


@pytest.mark.parametrize("plus_plus", [False, True])
def test_no_place_is_drawn_twice(plus_plus):
    X = np.array([[0.0]] * 50 + [[1.0]])
    centers = algorithm.draw_centers(X, 2, np.random.default_rng(0), plus_plus)
    assert sorted(centers.ravel()) == [0, 1]
