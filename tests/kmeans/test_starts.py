"""Starts from an assignment or the furthest points, and the choice of mean or median."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

from paradigms_core import kmeans
from paradigms_core.lesson import explain

LINE = [0, 2, 7, 9, 12]
CLOUD = np.random.default_rng(0).normal(size=(30, 3))


@pytest.mark.parametrize("labels", [[0, 1, 0, 1, 1], [1, 2, 1, 2, 2], list("ABABB")])
def test_a_start_from_an_assignment(labels):
    run = kmeans.fit(LINE, 2, labels=labels)
    assert run.steps[0].centers.ravel() == pytest.approx([7 / 2, 23 / 3])
    assert run.centers.ravel() == pytest.approx([1, 28 / 3])
    text = repr(explain(run))
    for said in ("[0 + 7] / 2 = 3.5", "[2 + 9 + 12] / 3 = 23/3", "2 points changed", "= 28/3"):
        assert said in text


def test_an_assignment_gives_scikit_learns_run_from_its_means():
    labels = np.arange(30) % 3
    means = np.array([CLOUD[labels == j].mean(axis=0) for j in range(3)])
    theirs = KMeans(3, init=means, n_init=1, tol=0).fit(CLOUD)
    assert kmeans.fit(CLOUD, 3, labels=labels).centers == pytest.approx(theirs.cluster_centers_)


def test_an_assignment_that_stands_takes_one_step():
    run = kmeans.fit(LINE, 2, labels=[0, 0, 1, 1, 1])
    assert (len(run.steps), run.converged) == (1, True)


@pytest.mark.parametrize(
    "distance, metric", [("euclidean", "euclidean"), ("manhattan", "cityblock")]
)
def test_each_furthest_point_is_furthest_from_those_before(distance, metric):
    start = kmeans.fit(CLOUD, 5, init="furthest", first=7, distance=distance).steps[0].centers
    assert (start[0] == CLOUD[7]).all()
    for j in range(1, 5):
        assert (start[j] == CLOUD[cdist(CLOUD, start[:j], metric).min(axis=1).argmax()]).all()


def test_furthest_breaks_ties_by_order_and_draws_its_first_point_by_seed():
    run = kmeans.fit([0.1, 0.2, 0.3], 2, init="furthest", first=1)
    assert "So the centers are points 2 and 1." in repr(explain(run))
    runs = [kmeans.fit(LINE, 2, init="furthest", seed=seed) for seed in range(6)]
    assert len({run.steps[0].centers[0, 0] for run in runs}) > 1


def test_manhattan_distance_with_means():
    points, start = [0, 1, 8, 20, 21, 28], {"init": [0, 20], "distance": "manhattan"}
    run = kmeans.fit(points, 2, **start, center="mean")
    assert (run.centers.ravel().tolist(), run.inertia) == ([3, 23], 20)
    assert "[0 + 1 + 8] / 3 = 3" in repr(explain(run))
    assert kmeans.fit(points, 2, **start).centers.ravel().tolist() == [1, 21]
    cloud = kmeans.fit(CLOUD, 3, distance="manhattan", center="mean")
    assert (cloud.labels == cdist(CLOUD, cloud.centers, "cityblock").argmin(axis=1)).all()
    assert cloud.centers[1] == pytest.approx(CLOUD[cloud.labels == 1].mean(axis=0))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"labels": [0, 1, 0, 1, 1], "init": "k-means++"}, "init and labels"),
        ({"labels": [0, 1, 0, 1, 1], "restarts": 2}, "Leave out labels"),
        ({"labels": [0] * 5}, "1 cluster but k is 2"),
        ({"labels": [0, 1]}, "5 rows but labels has 2"),
        ({"first": 0}, "furthest"),
        ({"init": "furthest", "first": 5}, "at most 4"),
        ({"init": "furthest", "first": 0, "restarts": 2}, "Leave out first"),
        ({"center": "mean", "update": kmeans.update}, "center and update"),
    ],
)
def test_what_cannot_be_used_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        kmeans.fit(LINE, 2, **given)
