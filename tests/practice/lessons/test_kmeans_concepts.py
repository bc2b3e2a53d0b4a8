"""Each test works out which of an item's options are right, and the numbers in its reasons."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from paradigms_core import datasets, kmeans, scaling
from paradigms_core.drawing.text import plain
from paradigms_core.kmeans import algorithm
from tests.practice.banks import items_of

ITEMS = items_of("kmeans")

X, START = datasets.kmeans_example()
RUN = kmeans.fit(X, 3, init=START)
BEST = kmeans.fit(X, 3, init=[[0, 2], [3, 4], [6, 1]])
SKEWED = np.array([0, 1, 8])
CLOUD = np.random.default_rng(0).normal(size=(50, 2))
RUNS = [kmeans.fit(CLOUD, 4, init="random", seed=seed) for seed in range(20)]


def check(words, truths, *numbers):
    (item,) = [item for item in ITEMS if words in plain(item.question)]
    truths = truths if isinstance(truths, list) else [truths, not truths]
    assert [option.is_right for option in item.options] == truths
    reasons = " ".join(plain(option.why) for option in item.options)
    assert [each for each in numbers if f" {round(each, 6):,g}" not in reasons] == []


def test_every_option_has_a_reason_of_its_own():
    reasons = [plain(option.why) for item in ITEMS for option in item.options]
    assert len(set(reasons)) == len(reasons)


def test_local_optima():
    check("no other clustering", RUN.inertia <= BEST.inertia, RUN.inertia, BEST.inertia)
    assert X[RUN.labels != BEST.labels].tolist() == [[5, 2]]
    check("moving a single point", RUN.inertia <= BEST.inertia, RUN.inertia, BEST.inertia)
    points = [0, 1, 2, 100, 200]
    four, three = (kmeans.fit(points, len(c), init=c) for c in ([0, 1, 2, 150], [1, 100, 200]))
    check("with k = 4", four.inertia <= three.inertia, four.inertia, three.inertia)
    ends = {tuple(kmeans.fit(X, 1, init=[start]).centers[0]) for start in CLOUD}
    check("With k = 1", len(ends) == 1)


def test_what_the_steps_do_to_the_objective():
    changes = [np.diff([step.objective for step in run.steps]) for run in RUNS]
    assigns, updates = (all((each[at::2] <= 0).all() for each in changes) for at in (1, 0))
    mean, median = kmeans.fit(SKEWED, 1).inertia, ((SKEWED - np.median(SKEWED)) ** 2).sum()
    assert SKEWED[np.abs(SKEWED - 3).argmin()] == np.median(SKEWED)
    check("never raise", [assigns, updates, median <= mean, median <= mean], mean, median)
    before, after = kmeans.fit(SKEWED, 1, init=[0]).steps[:2]
    check("farther from one", (after.distances > before.distances).any(), after.centers.item())


def test_why_it_stops():
    histories = [np.array([step.labels for step in run.steps[:-1:2]]) for run in RUNS]
    never_twice = all(len(np.unique(each, axis=0)) == len(each) for each in histories)
    comes_back = any(
        ((each[0] == each[-1]) & (each != each[0]).any(axis=0)).any() for each in histories
    )
    one_minimum = len({round(run.inertia, 6) for run in RUNS}) == 1
    check("always stop", [never_twice, False, one_minimum, not comes_back])


def test_choosing_k():
    lowest = min(range(1, 51), key=lambda k: kmeans.fit(CLOUD, k).inertia)
    check("50 different points", [lowest == 50, False, lowest == 1, False])


def test_changes_of_units():
    def alike(change):
        return np.array_equal(kmeans.fit(change(X), 3, init=change(START)).labels, RUN.labels)

    ratio = round(kmeans.fit(10 * X, 3, init=10 * START).inertia / RUN.inertia)
    check("by 10", [ratio == 100, ratio == 10, ratio == 1, not alike(lambda a: 10 * a)])
    changes = [
        lambda a: a * [1000, 1],
        lambda a: a[:, [0, 0, 1]],
        lambda a: np.add(a, [100, 0]),
        lambda a: a @ [[0.6, 0.8], [-0.8, 0.6]],
    ]
    check("Each change", [not alike(change) for change in changes])


def test_borders():
    run = kmeans.fit(datasets.uneven_blobs()[0], 2)
    first, second = run.centers
    past_halfway = (9 * CLOUD - (first + second) / 2) @ (second - first) > 0
    check("What is the border", [(run.predict(9 * CLOUD) == past_halfway).all(), *[False] * 3])

    points, rings = datasets.rings()
    runs = [
        kmeans.fit(np.hypot(*(points - points.mean(axis=0)).T), 2),
        kmeans.fit(points, 2, restarts=30),
        kmeans.fit(points, 2, init=[points[rings == ring][0] for ring in set(rings)]),
        kmeans.fit(scaling.standardize(points), 2, restarts=10),
    ]
    check("One ring", [len(set(zip(run.labels, rings, strict=True))) == 2 for run in runs])


def test_kmeans_plus_plus():
    """The 14 of 100 runs are counted in tests/kmeans."""
    points, rng = np.array([[0.0], [1], [2]]), np.random.default_rng(0)
    draws = np.array([algorithm.draw_centers(points, 2, rng, True)[:, 0] for _ in range(3000)])
    after_0 = draws[draws[:, 0] == 0, 1]
    is_fourfold = (after_0 == 2).mean() == pytest.approx(0.8, abs=0.04)
    always_best = all(kmeans.fit(X, 3, seed=seed).inertia < 28.01 for seed in range(20))
    truths = [is_fourfold, np.diff(draws).all(), (after_0 == 2).all(), always_best]
    check("k-means++ picks", truths)


def test_centers():
    center = kmeans.fit([1, 2, 300], 1).centers.item()
    check("typing error", [center == each for each in (101, 2, 150.5, 1.5)])

    run = kmeans.fit([0, 4, 5, 9], 2, init=[2, 7])
    truths = [
        run.centers.ravel().tolist() == [2, 7],
        (run.steps[-1].distances.argmin(axis=1) == run.labels).all(),
        np.isin(run.centers, [0, 4, 5, 9]).all(),
        run.labels[1] == run.labels[2],
    ]
    check("with no ties. Which must be true", truths)

    best = kmeans.fit(SKEWED, 1, distance="manhattan").inertia
    sums = [np.abs(SKEWED - center).sum() for center in (1, 3, 4)]
    corners = [[0, 1], [1, 0], [2, 2]]
    own = cdist(corners, corners, "cityblock").sum(axis=1).min()
    free = kmeans.fit(corners, 1, distance="manhattan").inertia
    check("Manhattan", [*(each == best for each in sums), own == free], *sums, own, free)
