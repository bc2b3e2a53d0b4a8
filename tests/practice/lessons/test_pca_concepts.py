"""Each option of each conceptual item, held against what the core computes."""

import numpy as np
import pytest
from numpy import allclose

from paradigms_core import datasets, pca
from paradigms_core.pca.lines import fit_line
from tests.practice.banks import items_of

ITEMS = items_of("pca")

X = np.random.default_rng(0).exponential(size=(40, 3)) @ [[2, -1, 0], [0, 1, 1], [1, 0, 3]]
MODEL = pca.fit(X)


def least_error_is_most_variance():
    lines = [fit_line(X[:, :2], MODEL.mean[:2], angle) for angle in range(180)]
    kept, error = np.transpose([(line.kept, line.error) for line in lines])
    differ = kept.argmax() != error.argmin()
    return np.ptp(kept + error) < 1e-9, differ, np.ptp(error / kept) < 1e-9, differ


def shifting():
    moved = X + np.array([100, 0, 0])
    model = pca.fit(moved)
    turned = not allclose(model.components, MODEL.components)
    shifted = not allclose(model.project(moved, 3), MODEL.project(X, 3))
    return (
        not turned and not shifted,
        turned,
        not allclose(model.variances, MODEL.variances),
        shifted,
    )


def tripling():
    model = pca.fit(3 * X)
    return (
        allclose(model.components, MODEL.components),
        allclose(model.variance_ratios, MODEL.variance_ratios),
        not allclose(model.variances, 9 * MODEL.variances),
        allclose(model.project(3 * X, 3), 3 * MODEL.project(X, 3)),
    )


def millimeters():
    people = np.random.default_rng(0).multivariate_normal([1.7, 75], [[0.01, 0.6], [0.6, 170]], 200)
    before, after = (pca.fit(people * [unit, 1]).components[0] for unit in (1, 1000))
    same = allclose(before, after)
    return min(before[1], after[0]) > 0.99, same, min(before[0], after[1]) > 0.99, same


def few_rows():
    varying = np.count_nonzero(pca.fit(np.random.default_rng(0).normal(size=(10, 50))).variances)
    return [varying == claimed for claimed in (9, 10, 50, 49)]


def claim(holds):
    return holds, not holds


def can_be_exact():
    line = np.outer([1, 2, 4], [1, 2])
    return claim(pca.fit(line).reconstruction_error(line, 1) < 1e-20)


def regression():
    five = np.array([[1, 6], [3, 4], [4, 7], [5, 10], [7, 8]])
    a, b = pca.fit(five).components[0]
    return claim(allclose(b / a, np.polyfit(*five.T, 1)[0]))


def signs():
    ours, theirs = MODEL.components[:1], -MODEL.components[:1]
    scores = [pca.project(X, MODEL.mean, u) for u in (ours, theirs)]
    rebuilt = pca.reconstruct(scores[1], MODEL.mean, theirs)
    return (
        allclose(scores[0], -scores[1]),
        allclose(rebuilt, MODEL.reconstruct(X, 1)),
        (theirs @ pca.covariance(X - MODEL.mean) @ theirs.T).item() < 0,
        pca.squared_error(X, rebuilt) > 1.001 * MODEL.reconstruction_error(X, 1),
    )


def every_covariance():
    verdicts = []
    for table in np.random.default_rng(0).normal(size=(50, 5, 3)):
        S = pca.covariance(table - table.mean(axis=0))
        values, columns = pca.principal_components(S)[0], table.var(axis=0, ddof=1)
        adds_up, is_largest = allclose(values.sum(), columns.sum()), values[0] >= columns.max()
        verdicts.append([values.min() >= 0, adds_up, S.min() >= 0, is_largest, len(S) == 5])
    return np.all(verdicts, axis=0)


def classes():
    stripes = np.array([(x, y) for x in range(-9, 10) for y in (0, 1)])
    model = pca.fit(stripes)
    scores = model.project(stripes, 1)
    assert model.variance_ratios[0] > 0.95
    return claim(not allclose(scores[::2], scores[1::2]))


def dividing_by_n():
    model = pca.fit(X, ddof=0)
    return (
        allclose(model.variances, MODEL.variances * 39 / 40),
        not allclose(model.components, MODEL.components),
        not allclose(model.variance_ratios, MODEL.variance_ratios),
        not allclose(model.reconstruction_error(X, 1), MODEL.reconstruction_error(X, 1)),
    )


def correlation():
    five = np.array([[1, 60], [3, 40], [4, 70], [5, 100], [7, 80]])
    assert allclose(np.corrcoef(five.T)[0, 1], 0.6)
    share = pca.fit(five, standardize=True).variance_ratios[0]
    return [allclose(share, claimed) for claimed in (0.8, 0.6, 0.36, 0.5)]


def uncentered():
    cloud = datasets.tilted_cloud() + np.array([-100, 80])
    u, model = pca.fit(cloud, center=False).components[0], pca.fit(cloud)
    toward = abs(u @ model.mean) / np.linalg.norm(model.mean)
    return toward > 0.999, abs(u @ model.components[0]) > 0.9, toward < 0.1


def uncorrelated():
    return claim(allclose(np.cov(MODEL.project(X, 2).T)[0, 1], 0))


def choosing():
    errors = [MODEL.reconstruction_error(X, keep) for keep in range(4)]
    again = pca.fit(X[::-1]).reconstruction_error(X, 1)
    return np.argmin(errors) == 3, np.diff(errors).max() > 0, not allclose(again, errors[1]), False


def a_cross():
    cross = np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
    axis, between, diagonal = (fit_line(cross, np.zeros(2), at).error for at in (0, 20, 45))
    return allclose([axis, between, diagonal], 2), axis < diagonal - 1e-9, diagonal < axis - 1e-9


CHECKS = [
    *(least_error_is_most_variance, shifting, tripling, millimeters, few_rows, can_be_exact),
    *(regression, signs, every_covariance, classes, dividing_by_n, correlation, uncentered),
    *(uncorrelated, choosing, a_cross),
]


@pytest.mark.parametrize(("item", "check"), list(zip(ITEMS[:16], CHECKS, strict=True)))
def test_an_option_is_marked_right_just_when_it_holds(item, check):
    assert [option.is_right for option in item.options] == list(check())
    assert len({option.why for option in item.options}) == len(item.options)
