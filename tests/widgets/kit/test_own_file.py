"""A file opened from the data menu, and real tables, in every widget that takes one."""

import io

import pandas as pd
import pytest

from paradigms_core import widgets
from paradigms_core.widgets.catalog import load
from paradigms_core.widgets.kit.links import from_link, to_link
from paradigms_core.widgets.kit.session import Session
from tests.driver import Driver, text_of

MARKS = """\
name,hours,sleep,quiz,coffee,passed
Ana,1,8,3,No,no
Ben,2,,5,Yes,no
Cho,3,7,4,No,no
Dev,4,5,8,Yes,yes
Eve,6,6,7,Yes,yes
Fay,7,9,9,No,yes
"""
ADVICE = """\
date,Ana,Ben,Cho,market
2024-01-02,up,up,down,up
2024-01-03,down,,up,down
2024-01-04,up,down,down,down
2024-01-04,down,up,up,up
"""
STARS = "user,Alien,Ghost,Up\nAna,5,,1\nBen,4,2,1\nCho,1,5,?\n"
# For each widget: a file, and the arguments that say the same of the table as pandas reads it.
CASES = {
    "PACExperiment": (MARKS, ["passed"]),
    "ShatterGame": (MARKS, ["linear"]),
    "WeightedMajorityStepper": (ADVICE, ["market"]),
    "AdaBoostStepper": (MARKS, ["passed"]),
    "MarginExplorer": (MARKS, ["passed"]),
    "ForestStepper": (MARKS, ["passed"]),
    "ForestExplorer": (MARKS, ["passed"]),
    "KMeansStepper": (MARKS, []),
    "PCAExplorer": (MARKS, []),
    "ReconstructionExplorer": (MARKS, []),
    "RatingsTable": (STARS, []),
    "FactorizationStepper": (STARS, []),
}


def read(text):
    return pd.read_csv(io.StringIO(text), na_values="?")


def menu(driver):
    return next(each for each in driver.frame["controls"] if each.get("files"))


def with_file(name, text):
    driver = Driver(getattr(widgets, name)())
    return driver.open_file(menu(driver)["name"], text, "mine.csv")


@pytest.mark.parametrize("name", CASES)
def test_a_file_gives_what_its_table_gives_and_lasts(name):
    text, arguments = CASES[name]
    driver, fresh = with_file(name, text), Driver(getattr(widgets, name)())
    assert driver.notice.startswith("mine.csv has ")
    assert not driver.frame["notice"]["isError"]
    given = Driver(getattr(widgets, name)(read(text), *arguments))
    caption = driver.step(2).caption
    assert caption == given.step(2).caption != fresh.step(2).caption
    assert driver.rebuilt().caption == caption
    linked = Session(load(from_link(to_link(driver.session.setup()))))
    assert linked.scene.caption == driver.session.scene.caption
    driver.session.save_work()
    assert Driver(getattr(widgets, name)()).send("resume").caption == caption
    opening = fresh.send("reset").caption
    assert driver.send("reset").caption == opening
    assert driver.send("undo").caption == caption


@pytest.mark.parametrize("name", CASES)
def test_the_menu_leads_away_from_a_file_and_back(name):
    first = menu(Driver(getattr(widgets, name)()))["value"]
    driver = with_file(name, CASES[name][0])
    own, opened = menu(driver), driver.widget.code()
    assert driver.set(own["name"], first).widget.code() != opened
    driver.set(own["name"], own["value"])
    assert driver.widget.code().count("[") == opened.count("[")
    assert menu(driver)["value"] == own["value"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n1,2\n3\n4,5\n", "mine.csv: Line 3"),
        ("é,b\n1,2\n".encode("cp1252"), "UTF-8"),
        ("a,b\n" + "".join(f"{n / 7},{n / 3}\n" for n in range(40)), "None can be the labels"),
        ("a,kind\n1,x\n2,y\n2,z\n3,x\n", "holds 3 classes"),
    ],
)
def test_a_file_that_cannot_be_used_says_why_and_changes_nothing(content, message):
    driver = with_file("AdaBoostStepper", content)
    assert message in driver.notice
    assert driver.widget.code() == "widgets.AdaBoostStepper()"


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("AdaBoostStepper", "a,b,y\n1,2,x\n2,1,y\n2,5,z\n3,3,x", "not 'x' as 'other'."),
        ("KMeansStepper", "1,2\n" * 50_001, "Keep fewer rows."),
        ("RatingsTable", "who,film,stars\nAna,Up,5\nAna,It,3", "a column for each item."),
        ("RatingsTable", "userId,movieId,rating\n1,7,5\n1,8,3\n2,7,4", "a column for each item."),
        ("MarginExplorer", "a,b,y\n" + "1,0,0\n2,1,1\n" * 20, "delete that column."),
    ],
    ids=["three classes", "too long", "a row per rating", "the same with ids", "copied labels"],
)
def test_advice_about_a_file_needs_no_code(name, content, advice):
    assert with_file(name, content).notice.endswith(advice)


def test_signs_in_a_file_are_plus_and_minus_one():
    driver = with_file("AdaBoostStepper", "a,b,y\n1,2,+\n3,4,-\n5,1,+\n2,2,−")
    assert driver.state.plane.labels.tolist() == [1, -1, 1, -1]


def test_the_notice_says_what_was_understood_and_the_label_can_be_changed():
    driver = with_file("AdaBoostStepper", MARKS)
    assert "6 rows (Ana, Ben, …) and 5 columns (hours, sleep, …)" in driver.notice
    assert "The labels are in “passed”" in driver.notice
    driver.set("label", "coffee")
    assert driver.state.plane.labels.tolist() == read(MARKS)["coffee"].tolist()
    assert driver.control("up")["options"] == ["hours", "sleep", "quiz", "passed"]


def test_rows_with_a_gap_are_skipped_only_while_their_column_is_shown():
    table = read(MARKS).set_index("name")
    driver = Driver(widgets.AdaBoostStepper(table, "passed", weights=[1, 9, 1, 1, 1, 4]))
    assert "each" not in driver.caption and "6 points" in driver.caption
    assert driver.set("up", "sleep").notice == "Skipped 1 row with a gap (row Ben)."
    assert driver.state.current.weights.tolist() == [1 / 8] * 4 + [1 / 2]
    driver.drag("point", 1, 2.5, 7).use("remove", "point", 4)
    for each in (driver, driver.rebuilt()):
        each.set("up", "quiz")
        assert each.state.plane.points[:, 0] == pytest.approx([1, 2, 2.5, 4, 6], abs=0.01)
        assert each.state.current.weights * 13 == pytest.approx([1, 9, 1, 1, 1])


@pytest.mark.parametrize("name", [name for name in CASES if CASES[name][1] == ["passed"]])
def test_a_row_without_a_label_is_skipped_and_named(name):
    table = read(MARKS.replace("8,Yes,yes", "8,Yes,")).set_index("name").drop(columns="sleep")
    driver = Driver(getattr(widgets, name)(table, "passed"))
    assert "Skipped 1 row with a gap (row Dev)." in driver.notice
    assert driver.step(2).rebuilt().caption == driver.caption


def test_resume_keeps_the_columns_that_are_not_shown():
    driver = Driver(widgets.KMeansStepper(read(MARKS))).set("across", "sleep")
    driver.drag("point", 0, 7, 4).session.save_work()
    resumed = Driver(widgets.KMeansStepper(read(MARKS))).send("resume")
    assert resumed.control("across")["options"] == ["hours", "sleep", "quiz"]
    assert resumed.state.plane.points.tolist() == driver.state.plane.points.tolist()


def test_a_column_of_two_words_is_worded_by_them():
    table = {"coffee": ["No", "Yes", "No", "Yes"], "hours": [1, 2, 3, 4], "up": [-1, 1, -1, 1]}
    boosted = Driver(widgets.AdaBoostStepper(table, "up")).step()
    assert "+1 where coffee = Yes" in boosted.caption == boosted.rebuilt().caption
    assert boosted.drag("point", 0, 0.8, 1).state.plane.points[0, 0] == 1
    grown = Driver(widgets.ForestStepper(table, "up", bags=[[0, 1, 2, 3]] * 2)).step(3)
    assert grown.lines("board")[0].startswith("coffee = No: ")
    assert [row[1] for row in grown.rebuilt().rows("rows")] == table["coffee"]


def test_an_id_is_no_feature_and_a_copy_of_the_labels_is_pointed_out():
    rows = "".join(f"{n % 7},{100 + n},{n % 2},{n % 2}\n" for n in range(40))
    driver = with_file("MarginExplorer", "hours,Roll No,copy,passed\n" + rows)
    assert "Not offered as numbers: Roll No." in driver.notice
    assert "equals y in every row" in driver.notice


@pytest.mark.parametrize("name", ["RatingsTable", "FactorizationStepper"])
def test_a_large_table_of_ratings_gives_its_fullest_part(name):
    table = pd.DataFrame(index=range(20), columns=range(20), dtype=float)
    table.iloc[15:, 16:] = [[1, 2, 3, 4], [5, 4, 3, 2], [2, 2, 5, 1], [4, 1, 1, 3], [3, 5, 2, 4]]
    driver = Driver(getattr(widgets, name)(table))
    assert driver.notice == "Of your 20 × 20 table, this shows the fullest 5 users and 4 items."


def test_long_names_differ_in_the_menus_and_fill_a_table_that_has_room():
    names = [f"Average hours of {what} in a week" for what in ("study", "sleep", "sport")]
    table = read(MARKS).dropna()[["hours", "sleep", "quiz"]].set_axis(names, axis=1)
    options = Driver(widgets.PCAExplorer(table)).control("up")["options"]
    assert len(set(options)) == 3 and max(map(len, options)) <= 22
    header = Driver(widgets.ForestStepper(table[names[:2]], [0, 0, 1, 1, 1])).panel("rows")[
        "header"
    ]
    assert min(len(text_of(each)) for each in header[1:3]) >= 17


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("PCAExplorer(center=False, standardize=True)", "center=False has no effect"),
        ("ReconstructionExplorer('digits', standardize=True)", "standardize has no effect"),
        ("RatingsTable(damping=1, neutral=3)", "only for ratings: neutral, damping"),
        ("RatingsTable('ratings', match='any')", "only for tables of 0 and 1: match"),
        ("AdaBoostStepper(stumps={5: (0, 3, 1)})", "round 5 is not used"),
        ("ShatterGame('a', 'circles', rectangle_fits=print)", "rectangle_fits is not used"),
    ],
)
def test_an_argument_that_has_no_effect_is_named(call, message):
    assert message in Driver(eval(f"widgets.{call}")).notice
