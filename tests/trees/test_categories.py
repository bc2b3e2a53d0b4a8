"""ID3, and columns of two values."""

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import mutual_info_score

from paradigms_core import adaboost, forest, trees
from paradigms_core.lesson import explain
from paradigms_core.trees.category_tree import growth_of

SKY = {"sky": list("aaabbbcc"), "play": list("++++----")}
HABITS = pd.DataFrame(
    {
        "coffee": ["Yes", "No", "Yes", "Yes", "No", "No"],
        "hours": [1, 5, 2, 6, 3, 4],
        "passed": ["y", "n", "y", "y", "n", "y"],
    }
)


def test_the_gain_of_three_branches():
    tree = trees.id3(SKY, "play")
    assert (tree.column, tree.depth, tree.n_leaves) == ("sky", 1, 3)
    assert tree.gains == {"sky": pytest.approx(0.6556, abs=5e-5)}
    assert tree.predict({"sky": list("abc")}).tolist() == list("+--")
    text = repr(explain(tree))
    assert "3/8 × 0+3/8 × 0.9183+2/8 × 0 = 0.3444. The gain is 1−0.3444 = 0.6556." in text
    assert "If sky = b, predict - (2 of 3)." in text


@pytest.mark.parametrize("seed", range(3))
def test_every_gain_is_the_mutual_information_and_the_largest_is_taken(seed):
    rng = np.random.default_rng(seed)
    X = np.unique(rng.integers(3, size=(20, 4)), axis=0)
    y = rng.integers(3, size=len(X))
    tree = trees.id3(X, y)
    assert (tree.predict(X) == y).all()
    for _, node in growth_of(tree).nodes():
        if node.branches:
            bits = [mutual_info_score(x, y[node.rows]) / np.log(2) for x in X[node.rows].T]
            assert node.gains == pytest.approx({at: bits[at] for at in node.gains})
            assert bits[node.feature] == pytest.approx(max(bits))
    assert trees.id3(X, y, max_depth=1).depth == 1


def test_ties_go_to_the_first_column_and_gini_is_used_when_asked_for():
    table = {"first": SKY["sky"], **SKY}
    tree = trees.id3(table, "play", criterion="gini")
    assert (tree.column, tree.gains["sky"]) == ("first", pytest.approx(1 / 2 - 3 / 8 * 4 / 9))
    assert "It ties with sky" in repr(explain(tree))


def test_a_new_category_gets_the_commonest_label_and_a_warning():
    tree = trees.id3({"sky": list("aaab"), "play": list("nnny")}, "play")
    with pytest.warns(UserWarning, match="'B', which the data did not.*only in case"):
        assert tree.predict({"sky": ["B"]}).tolist() == ["n"]


def test_id3_warns_of_an_id_and_refuses_a_gap():
    with pytest.warns(UserWarning, match="'day' has 8 values in 8 rows"):
        trees.id3({"day": [f"D{n}" for n in range(8)], **SKY}, "play")
    with pytest.raises(ValueError, match="missing value at row 'Ben', column 'sky'"):
        trees.id3(pd.DataFrame({"sky": ["a", None], "y": [0, 1]}, ["Ana", "Ben"]), "y")


@pytest.mark.parametrize("fit", [trees.fit, forest.fit, adaboost.fit])
@pytest.mark.parametrize("no, yes", [("No", "Yes"), (False, True)])
def test_two_values_are_taken_as_0_and_1_and_worded_as_they_are(fit, no, yes):
    table = HABITS.assign(coffee=HABITS.coffee.map({"No": no, "Yes": yes}))
    numbers = HABITS.assign(coffee=(HABITS.coffee == "Yes").astype(int))
    model = fit(table, "passed")
    assert (model.predict(table.iloc[:, ::-1]) == fit(numbers, "passed").predict(numbers)).all()
    assert model.predict(table[:1]).tolist() == ["y"]
    text = repr(explain(model))
    assert f"coffee = {yes}" in text
    assert "coffee = 0" not in text


@pytest.mark.parametrize(
    ("coffee", "cause"),
    [
        (["Yes", "yes", "No"], "differ only in case or spaces"),
        (["Yes", "?", "Yes"], "not numeric"),
        (["1,5", "2,5", "1,5"], "decimal"),
        (["Yes", None, "No"], "missing value"),
    ],
)
def test_what_only_looks_like_two_values_is_refused(coffee, cause):
    with pytest.raises(ValueError, match=cause):
        trees.fit({"coffee": coffee}, [0, 1, 0])


def test_a_third_value_cannot_be_predicted():
    with pytest.raises(ValueError, match="'Maybe' at row 0, but the data had only 'No' and 'Yes'"):
        trees.fit(HABITS, "passed").predict({"hours": [1], "coffee": ["Maybe"]})
