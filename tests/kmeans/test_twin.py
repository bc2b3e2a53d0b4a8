"""The textbook page and its quicker twin give the same results."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from paradigms_core import kmeans
from paradigms_core.kmeans import algorithm, twin


@given(
    arrays(float, st.tuples(st.integers(6, 40), st.integers(1, 9)), elements=st.integers(-4, 4)),
    st.integers(1, 6),
    st.sampled_from([(1, 0), (0.1, 0), (0.1, 100), (1e-9, 0), (1, 1e9)]),
    st.integers(0, 99),
)
def test_the_twin_labels_alike_wherever_the_centers_wander(grid, k, units, seed):
    """On a grid, so that ties abound."""
    (scale, offset), rng = units, np.random.default_rng(seed)
    X = offset + scale * grid
    centers = X[:k]
    quick = twin.QuickAssign(len(X), centers)
    for _ in range(12):
        assert np.array_equal(quick(X, centers), algorithm.assign(X, centers))
        centers = centers + scale * rng.choice([-0.5, 0, 0, 0, 0.5], centers.shape)


@pytest.mark.parametrize("k", [1, 2, 7])
def test_a_big_table_takes_the_textbooks_steps(k):
    X = np.random.default_rng(k).integers(0, 9, (twin.FEWEST_POINTS, 2)).astype(float)
    run = kmeans.fit(X, k, init="random")
    for step, (labels, centers) in zip(
        run.steps, algorithm.lloyd(X, run.steps[0].centers), strict=True
    ):
        assert np.array_equal(step.labels, labels)
        assert np.array_equal(step.centers, centers)


def test_5000_points_do_not_need_the_twin(monkeypatch):
    monkeypatch.delattr(twin, "QuickAssign")
    assert kmeans.fit(np.arange(5000), 2).converged
