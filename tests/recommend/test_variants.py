"""Other books' neighborhood methods, against pandas and scipy."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cosine, jaccard

from paradigms_core.lesson import explain
from paradigms_core.recommend import rated_neighborhood

RATINGS = [[5, 2, 4, None], [4, 1, 3, 5], [5, 3, 3, 4], [3, 2, 5, 2], [1, 5, 2, 1]]


@pytest.mark.parametrize(("k", "gap"), [(2, "4.7709"), (None, "4.3045")])
def test_pearson_on_the_items_that_both_rated(k, gap):
    found = rated_neighborhood(RATINGS, neutral="user mean", similarity="pearson", k=k)
    assert found.similarities[1:] == pytest.approx([1, 0.7559, 0.5, -0.9959], abs=5e-5)
    assert found.scores[3] == pytest.approx(float(gap), abs=5e-5)
    assert found.members.tolist() == [1, 2, 3][:k]
    text = repr(explain(found))
    for said in ("≈ 0.7559", "≈ −0.9959", "user 1: 13/4", f"≈ {gap}"):
        assert said in text


def with_pandas(table, row, column, similarity, k, average):
    means = table.mean(axis=1)
    deviations = table.sub(means, axis=0)
    filled, rated = deviations.fillna(0), table.notna()
    alike = {
        "cosine": lambda: filled.apply(lambda other: 1 - cosine(other, filled.loc[row]), axis=1),
        "pearson": lambda: table.T.corr()[row],
        "jaccard": lambda: rated.apply(lambda other: 1 - jaccard(other, rated.loc[row]), axis=1),
    }[similarity]()
    weights = alike[rated[column] & (alike > 1e-9)].round(12).nlargest(k or len(table))
    if weights.empty:
        return np.nan
    if average == "plain":
        return np.average(table[column][weights.index], weights=weights)
    return means[row] + np.average(deviations[column][weights.index], weights=weights)


@pytest.mark.parametrize("similarity", ["cosine", "pearson", "jaccard"])
def test_every_convention_agrees_with_pandas(similarity):
    rng = np.random.default_rng(1)
    table = pd.DataFrame(rng.integers(1, 11, (7, 7))).mask(rng.random((7, 7)) < 0.25)
    gaps = np.flatnonzero(table.loc[0].isna())
    assert len(gaps) > 1
    for by, k, average in product(("user", "item"), (None, 2), ("centered", "plain")):
        neutral = None if (similarity, average) == ("jaccard", "plain") else "user mean"
        found = rated_neighborhood(
            table, neutral=neutral, similarity=similarity, by=by, k=k, average=average
        )
        cells = [(table, 0, gap) if by == "user" else (table.T, gap, 0) for gap in gaps]
        expected = [with_pandas(*cell, similarity, k, average) for cell in cells]
        assert found.scores[gaps] == pytest.approx(expected, nan_ok=True)
        assert f"{np.nanmax(expected):.4f}".rstrip("0").rstrip(".") in repr(explain(found))


def test_rows_that_share_too_little_are_not_neighbors():
    table = [[1, 2, None], [3, None, 1], [0.1, 0.1, 4], [None, None, None]]
    found = rated_neighborhood(table, similarity="pearson")
    assert found.similarities[1:].tolist() == [0, 0, 0]
    text = repr(explain(found))
    assert "user 1: fewer than two are shared" in text
    assert "user 2: one side does not vary" in text


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"average": "plain", "damping": 1}, "damping"),
        ({"average": "plain", "similarity": "jaccard", "neutral": "user mean"}, "uses neutral"),
        ({"average": "plain", "similarity": "pearson", "neutral": 3}, "uses neutral"),
        ({"k": 0}, "at least 1"),
        ({"by": "items"}, "Did you mean 'item'"),
    ],
)
def test_what_cannot_be_used_is_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        rated_neighborhood(RATINGS, **given)
