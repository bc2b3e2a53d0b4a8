"""Tables that would fool a fit, rows that have names or gaps, and advice for this very table."""

import re

import numpy as np
import pandas as pd
import pytest

from paradigms_core import adaboost, forest, kmeans, pca, recommend, trees, weighted_majority
from paradigms_core._inputs.columns import numeric_part
from paradigms_core._inputs.gaps import complete_rows
from paradigms_core._inputs.named import NamedTable
from paradigms_core.lesson import explain
from paradigms_core.weighted_majority.advice import experts_part

RNG = np.random.default_rng(0)
MARKS = pd.DataFrame({"a": RNG.random(24), "b": RNG.random(24), "y": np.arange(24) // 12})
CLASSIFIERS = [trees.fit, adaboost.fit, lambda X, y: forest.fit(X, y, n_trees=2)]


def refusal(call, *arguments):
    with pytest.raises(ValueError) as caught:
        call(*arguments)
    return str(caught.value)


@pytest.mark.parametrize("name", ["id", "Student number", "Roll No", "sl.no", "CUST_ID", "RollNo"])
def test_an_id_is_called_out_by_every_fit_and_left_out_by_widgets(name):
    table = MARKS.assign(**{name: np.arange(1001.0, 1049, 2)})
    for fit in (*CLASSIFIERS, lambda X, _: kmeans.fit(X, 2), lambda X, _: pca.fit(X)):
        with pytest.warns(UserWarning, match=f"'{name}' looks like an id"):
            fit(table, "y")
    assert list(numeric_part(table)[0]) == ["a", "b", "y"]


@pytest.mark.filterwarnings("error")
def test_counts_and_measurements_are_not_taken_for_ids():
    table = MARKS.assign(
        **{"number of rooms": range(24), "piano": range(24), "bus no": [7, 9] * 12}
    )
    assert trees.fit(table, "y").depth == 1


def test_labels_among_the_features_are_called_out_and_the_cure_works():
    bare = MARKS.set_axis(range(3), axis=1)
    for X, y in [(bare, bare[2]), (bare.to_numpy(), bare[2].to_numpy())]:
        with pytest.warns(UserWarning, match="ass y=2 to leave"):
            forest.fit(X, y, n_trees=2)
        assert trees.fit(X, 2).depth > 1
    assert adaboost.fit(bare, bare[2], rounds=1).steps[0].error > 0


@pytest.mark.parametrize("fit", [*CLASSIFIERS, trees.id3])
def test_labels_spelled_in_two_ways_are_called_out(fit):
    with pytest.warns(UserWarning, match="'Yes' and 'yes ' differ only in case or spaces"):
        fit([1, 2, 3], ["Yes", "yes ", "yes "])


def test_a_third_spelling_is_named_as_the_cause():
    assert "only in case" in refusal(adaboost.fit, [1, 2, 3], ["Yes", "yes", "No"])
    assert "only in case" in refusal(weighted_majority.fit, [["up"], ["Up"]], ["up", "down"])


def test_a_column_of_labels_is_not_taken_for_counts():
    column = pd.Series([True] * 9 + [False] * 5)
    cure = re.search(r"np\.unique.*?\[1\]", refusal(trees.entropy, column))[0]
    assert trees.entropy(eval(cure, {"np": np, "labels": column})) == pytest.approx(0.9403, 1e-4)
    with pytest.warns(UserWarning, match="read as counts of 14 labels"):
        trees.entropy(column.astype(int))


@pytest.mark.parametrize("make", [pd.DataFrame, NamedTable])
@pytest.mark.parametrize(("labels", "row"), [([7, 9, 11], "row 9"), (list("ABC"), "row 'B'")])
def test_messages_name_a_row_as_the_table_does(make, labels, row):
    def table(a, y):
        return make({"a": [1, a, 1], "y": [0, y, 1]}, labels)

    for fit in (*CLASSIFIERS, weighted_majority.fit):
        for faulty in (table(None, 1), table("12 mm", 1), table(1, None)):
            assert row in refusal(fit, faulty, "y")
    assert row in refusal(recommend.neighborhood, table(5, 1))


def test_a_table_without_pandas_gets_no_advice_in_pandas():
    for cells in ([1, None, 3], ["x", "y", "z"]):
        assert not re.search(r"pd\.|\.drop", refusal(pca.fit, NamedTable({"a": cells})))


def test_worked_solutions_call_rows_by_their_names():
    table = NamedTable({"x": [1, 2, 9], "y": [0, 0, 1]}, ["Ana", "Ben", "Cy"])
    results = [fit(table, "y") for fit in (*CLASSIFIERS, trees.id3)]
    for result in [*results, kmeans.fit(table, 2), pca.fit(table)]:
        assert "Ben" in repr(explain(result))


@pytest.mark.parametrize("make", [pd.DataFrame, NamedTable])
def test_rows_with_a_gap_are_skipped_and_named(make):
    table = make({"a": [1, None, 3, 4], "y": ["p", "q", None, "q"]}, list("ABCD"))
    (X, y, nothing), kept, note = complete_rows(table, table["y"], None)
    assert (list(X["a"]), list(y), nothing, kept.tolist()) == ([1, 4], ["p", "q"], None, [0, 3])
    assert note == "Skipped 2 rows with a gap (rows B, C)."
    assert complete_rows(X).note == ""
    assert "Every row has a gap" in refusal(complete_rows, [[1, None], [None, 2]])


def test_a_date_is_no_expert_but_a_slip_stays_to_be_reported():
    table = {"date": pd.date_range("2024", periods=4), "Ana": [1, -1, 1, 2], "y": [1, 1, -1, 1]}
    advice, _, note = experts_part(pd.DataFrame(table), "y")
    assert (list(advice), note) == (["Ana"], "Not taken as experts: date.")


@pytest.mark.parametrize("make", [pd.DataFrame, dict])
def test_dummies_are_offered_only_for_categories_and_predict_says_how_to_match_them(make):
    people = make({"who": [f"C{n}x{n}" for n in range(24)], "a": MARKS.a, "y": MARKS.y})
    assert "get_dummies" not in refusal(trees.fit, people, "y")
    table = make({**people, "color": list("rgb") * 8})
    cure = re.search(r"pd\.get_dummies\(.*\)", refusal(trees.fit, table, "y"))[0]
    fitted = eval(cure, {"pd": pd, "table": table})
    assert list(fitted) == ["a", "y", "color_b", "color_g", "color_r"]
    model, new = trees.fit(fitted, "y"), pd.DataFrame(table)[:1]
    for X in (new, pd.get_dummies(new)):
        cure = re.search(r"pd\.get_dummies\(.*\)", refusal(model.predict, X))[0]
        assert model.predict(eval(cure, {"pd": pd, "X": X, "fitted_table": fitted})) == [0]
