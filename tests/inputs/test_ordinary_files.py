"""Tables as students really have them, and advice that works when it is followed."""

import io
import re
import time

import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from IPython.core.interactiveshell import InteractiveShell
from sklearn.datasets import load_iris

from paradigms_core import adaboost, datasets, kmeans, pca, practice, trees, widgets
from paradigms_core._inputs import progress, replacements
from paradigms_core._inputs.tables import as_matrix
from tests.driver import Driver

PASSENGERS = pd.DataFrame(
    {
        "Id": range(1, 21),
        "Survived": [0, 1] * 10,
        "Name": [f"Person {n}" for n in range(20)],
        "Age": [np.nan if n % 5 == 0 else 20.0 + n for n in range(20)],
        "Fare": [7.5 * (n % 7) for n in range(20)],
        "Class": [n % 3 for n in range(20)],
        "Cabin": ["C85", None, None, None] * 5,
    }
)


def refusal(call, *arguments, **keywords):
    with pytest.raises(ValueError) as caught:
        call(*arguments, **keywords)
    return str(caught.value)


@pytest.mark.parametrize("y", ["Survived", PASSENGERS["Survived"]])
def test_numeric_columns_are_offered_but_never_the_labels(y):
    driver = Driver(widgets.AdaBoostStepper(PASSENGERS, y))
    assert driver.control("across")["options"] == ["Age", "Fare", "Class"]
    assert (driver.control("across")["value"], driver.control("up")["value"]) == ("Fare", "Class")
    assert "Id, Name, Cabin" in driver.notice
    assert "Skipped 4 rows with a gap" in driver.set("up", "Age").notice


def test_columns_may_be_positions_in_either_order():
    for table in (PASSENGERS, PASSENGERS.to_numpy()):
        plane = Driver(widgets.KMeansStepper(table, columns=[5, 4])).state.plane
        assert plane.points.tolist() == PASSENGERS[["Class", "Fare"]].to_numpy().tolist()
    assert "one flat list" in refusal(widgets.KMeansStepper, PASSENGERS, columns=[["Age", "Fare"]])


def test_the_advised_dropna_keeps_every_usable_row():
    for used in (PASSENGERS[["Age", "Fare"]], dict(PASSENGERS[["Age", "Fare"]])):
        message = refusal(kmeans.fit, used, 2)
        mended = eval(re.search(r"\S+\.dropna\(.*\)", message)[0], {"table": PASSENGERS, "pd": pd})
        assert "16 of 20 rows" in message
        assert len(kmeans.fit(mended[["Age", "Fare"]], 2).labels) == 16


@pytest.mark.parametrize("columns", [None, ("a", "b")])
@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("a;b\n1;2\n3;4\n", 'sep=";"'),
        ('a,b\n"1,5",2\n"3,5",4\n', 'decimal=","'),
        ("Title\na,b\n1,2\n", "skiprows="),
    ],
)
def test_a_misread_file_gets_its_hint_with_or_without_columns(text, hint, columns):
    assert hint in refusal(widgets.PCAExplorer, pd.read_csv(io.StringIO(text)), columns=columns)


@pytest.mark.parametrize(
    ("given", "cure"),
    [
        ("iris.csv", "pd.read_csv('iris.csv')"),
        (scipy.sparse.eye(3), ".toarray()"),
        (load_iris(), ".data"),
        (datasets.blobs(), "X, y ="),
        (zip([1], [2], strict=True), "list(X)"),
        ({"p": {"a": 1}}, "from_dict"),
    ],
)
def test_another_container_gets_its_conversion(given, cure):
    assert cure in refusal(kmeans.fit, given, 3)
    assert cure in refusal(widgets.KMeansStepper, given, 3)


def test_whatever_has_names_lines_up_by_them():
    a = pd.Series([1.0, 2.0, 4.0])
    assert as_matrix({"a": a, "b": a[::-1]}).tolist() == [[1, 1], [2, 2], [4, 4]]
    assert as_matrix([{"a": 1, "b": 2}, {"b": 4, "a": 3}]).tolist() == [[1, 2], [3, 4]]
    assert "another pandas index" in refusal(pca.fit, {"a": a, "b": a.set_axis([7, 8, 9])})


def test_a_click_among_many_points_picks_one_and_adds_none():
    X = datasets.blobs(900)[0]
    driver = Driver(widgets.KMeansStepper(X, 3)).click_plot("plane", *X[17])
    assert (driver.state.selected, len(driver.state.plane.points)) == (17, 900)


def test_a_public_formula_says_what_it_needs():
    assert "strictly between 0 and 1" in refusal(adaboost.vote_weight, 0)
    assert "same columns" in refusal(kmeans.assign, [[1, 2]], [[1]])
    assert kmeans.assign([[0], [9]], np.array([[8], [1]], np.uint8)).tolist() == [1, 0]


def test_a_notebook_shows_the_students_line_and_hears_of_a_redefined_function(capsys):
    shell = InteractiveShell.instance()
    try:
        shell.run_cell("from paradigms_core import kmeans, widgets\nkmeans.fit([1, 1], 2)")
        shown = capsys.readouterr().out.strip().splitlines()
        assert shown[0] == "----> 2 kmeans.fit([1, 1], 2)" and len(shown) == 2
        define = "def assign(X, centers): return [0] * len(X)\n"
        shell.run_cell(define + "w = widgets.KMeansStepper(assign=assign)")
        assert Driver(shell.user_ns["w"]).notice == ""
        shell.run_cell(define)
        assert "You have changed assign" in Driver(shell.user_ns["w"]).notice
    finally:
        InteractiveShell.clear_instance()


def test_a_function_that_works_in_place_or_swallows_its_stop_is_told_so(monkeypatch):
    def in_place(weights, alpha, y, predictions):
        weights *= 2

    def stubborn(*_):
        while True:
            try:  # noqa: SIM105
                sum(range(100))
            except:  # noqa: E722
                pass

    monkeypatch.setattr(replacements, "PATIENCE_SECONDS", 0.2)
    assert "changes its arguments" in practice.check("adaboost", reweight=in_place).feedback
    assert "still running" in practice.check("adaboost", reweight=stubborn).feedback


def test_slow_work_gets_a_progress_bar_unless_it_is_refused(monkeypatch):
    import tqdm

    bars, clock = [], iter(range(100))
    monkeypatch.setattr(time, "monotonic", lambda: next(clock))
    monkeypatch.setattr(tqdm, "tqdm", lambda rest, initial, **_: bars.append(initial) or rest)
    for choice in (None, False):
        assert list(progress.counted(range(6), 6, "step", choice)) == list(range(6))
    assert bars == [3]


def test_both_cures_for_categories_work_and_keep_the_labels():
    table = pd.DataFrame({"size": [1, 2, 3, 4], "color": list("rbrg"), "play": list("ynny")})
    cures = re.findall(r"(?:table\.drop|pd\.get_dummies)\(.*?\)", refusal(trees.fit, table, "play"))
    mended = [eval(cure, {"table": table, "pd": pd}) for cure in cures]
    assert [trees.fit(each, "play").predict(each).tolist() for each in mended] == [
        list(table.play)
    ] * 2


def test_the_cure_for_units_works_and_a_column_of_codes_gets_none():
    prices = pd.DataFrame({"price": ["$12", "$3.5"]})
    cure = re.search(r"\.replace\(.*astype\(float\)", refusal(pca.fit, prices))[0]
    assert as_matrix(eval(f"prices{cure}")).tolist() == [[12], [3.5]]
    tickets = [f"A/5 {n}" if n % 4 == 0 else str(n) for n in range(20)]
    assert "skiprows" not in Driver(widgets.PCAExplorer(PASSENGERS.assign(Ticket=tickets))).notice


def test_a_misread_file_that_still_holds_numbers_is_pointed_out():
    table = pd.read_csv(io.StringIO("a;b\n1,5;2,5\n3,5;4,1\n2,5;4,7\n"))
    assert 'sep=";"' in Driver(widgets.KMeansStepper(table, 2)).notice
    with pytest.warns(UserWarning, match="'userId' is read as an item"):
        widgets.RatingsTable(pd.DataFrame({"userId": [1, 2, 3], "A": [5, 1, 4], "B": [2, 3, 3]}))
