"""PCA from a covariance matrix, a given point, and the twin for big tables."""

import numpy as np
import pandas as pd
import pytest
from sklearn.decomposition import PCA

from paradigms_core import pca
from paradigms_core.lesson import explain
from paradigms_core.pca import algorithm, twin

CLOUD = np.random.default_rng(0).normal(3, [1, 2, 3], size=(30, 3))


def worked(model, point):
    return " ".join(repr(explain(model, point=point)).split())


def test_a_matrix_of_two_by_two_and_a_point():
    model = pca.from_covariance([[5, 2], [2, 2]], mean=[1, 1])
    assert model.variances == pytest.approx([6, 1])
    assert model.components[0] == pytest.approx(np.array([2, 1]) / 5**0.5)
    assert model.project([[3, 4]], 1)[0] == pytest.approx([7 / 5**0.5])
    text = worked(model, [3, 4])
    for said in ("λ^2−7λ+6 = 0", "u_1 = (2, 1)/√(5)", "= 3.1305", "= (3.8, 2.4)", "^2 = 3.2"):
        assert said in text


def test_the_covariance_of_data_gives_scikit_learns_fit():
    table, theirs = pd.DataFrame(CLOUD, columns=list("abc")), PCA(2).fit(CLOUD)
    model = pca.from_covariance(table.cov(), mean=table.mean()[::-1])
    assert model.variances[:2] == pytest.approx(theirs.explained_variance_)
    rebuilt = theirs.inverse_transform(theirs.transform(CLOUD))
    assert model.reconstruct(table, 2) == pytest.approx(rebuilt)


def test_a_point_is_worked_after_a_fit_too():
    model = pca.fit({"a": [0, 2, 4], "b": [0, 10, 20]}, standardize=True)
    text = worked(model, {"b": 10, "a": 6}).partition("Your point")[2]
    assert "(x−x̄)/s = (2, 0)" in text
    assert "= (4, 20)" in text


@pytest.mark.parametrize(
    ("S", "mean", "cause"),
    [
        ([[1, 2, 3], [2, 5, 1]], None, "square"),
        ([[5, 2], [3, 2]], None, "symmetric"),
        ([[1, 2], [2, 1]], None, "eigenvalue -1"),
        ([[5, 2], [2, 2]], [1, 2, 3], "a list of 2 numbers"),
    ],
)
def test_bad_input(S, mean, cause):
    with pytest.raises(ValueError, match=cause):
        pca.from_covariance(S, mean=mean)


def test_a_reconstruction_has_its_columns_in_the_order_given():
    table = pd.DataFrame(CLOUD, columns=list("abc"))
    turned = table[["c", "a", "b"]]
    assert pca.fit(table).reconstruct(turned, 3) == pytest.approx(turned.to_numpy())


def test_the_twin_is_the_page_and_a_big_table_is_left_alone():
    X = np.random.default_rng(0).normal(3, 1, size=(twin.FEWEST_CELLS // 4, 4))
    for ours, page in zip(twin.analyze_in_place(X.copy(), 0), algorithm.analyze(X, 0), strict=True):
        assert (ours == page).all()
    X[:, 3] = X[:, 0] + X[:, 1]  # a variance of 0 is left to the singular values
    before, model = X.copy(), pca.fit(X)
    assert (before == X).all()
    assert model.mean == pytest.approx(X.mean(axis=0))
    assert model.variances == pytest.approx(PCA().fit(X).explained_variance_, abs=1e-12)
