"""Homework, used as a student would use it."""

import random
import re

import pytest

from paradigms_core import widgets
from paradigms_core._inputs.errors import InputError
from paradigms_core._topics import TOPICS
from paradigms_core.widgets.homework.lessons import BY_LESSON, BY_NAME
from paradigms_core.widgets.kit.links import from_link, to_link
from tests.driver import Driver, text_of
from tests.sweep import control_messages
from tests.widgets.homework.exercises import EXERCISES

CODE = re.compile(
    r"\w=|\w\(\w+[.,)].*=|pd\.|explain\(|max_[a-z]|\.labels|\b(nan|inf|None)\b(?! of)"
)


def opened(*args, **keywords):
    return Driver(widgets.Homework(*args, **keywords))


def fill(driver, label, value):
    name = next(each["name"] for each in driver.frame["controls"] if each["label"] == label)
    return driver.set(name, value)


def words(driver, math=True):
    texts = [driver.frame["caption"]]
    for panel in driver.frame["panels"]:
        texts += [panel["title"], *panel.get("lines", []), *panel.get("header", [])]
        texts += [cell["text"] for row in panel.get("rows", []) for cell in row]
    return " ".join(text_of([p for p in text if math or "math" not in p]) for text in texts)


def compared(driver, name, answer):
    return driver.finish().set("answer_for", name).set("answer", answer).caption


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: each.lesson)
def test_an_exercise_is_worked_to_its_independent_answer(exercise):
    driver = opened().set("lesson", exercise.lesson)
    if exercise.question:
        driver.set("question", exercise.question)
    driver.set("table", exercise.table)
    for label, value in exercise.fields.items():
        fill(driver, label, value)
    assert exercise.written in words(driver.press("work").set("at_once", True))
    for name, answer in exercise.answers.items():
        assert compared(driver, name, answer).startswith("That agrees with ours"), name
    if driver.state.working.worked.widget:
        assert driver.press("open").control("close")


def test_every_lesson_has_questions():
    assert list(BY_LESSON) == [name for name, topic in TOPICS.items() if topic.notebook]


@pytest.mark.parametrize("question", BY_NAME)
def test_an_example_goes_step_by_step_with_no_code_and_opens_in_its_widget(question):
    driver = opened(question=question)
    assert driver.caption.startswith("This is an example")
    names = [control["name"] for control in driver.frame["controls"]]
    assert len(set(names)) == len(names)
    seen = [words(driver.step(), math=False) for _ in range(driver.frame["lastStep"] - 1)]
    assert len(seen) >= 2
    assert not CODE.search(" ".join(seen))
    if driver.state.working.worked.widget:
        step, before = driver.frame["step"], words(driver)
        driver.press("open").step()
        assert not driver.notice
        assert words(driver.rebuilt()) == words(driver) != before
        assert (driver.press("close").frame["step"], words(driver)) == (step, before)


@pytest.mark.parametrize("question", BY_NAME)
def test_any_setting_and_any_table_gives_working_or_a_message_without_code(question):
    driver, rng = opened(question=question), random.Random(0)
    tables = ["7", "1 1\n1 1", "a\nb\na", "1 ?\n? ?", "0 1\n1 0\n1 1", "a b c\nx 1 y\nx 2 z"]
    for table in [driver.state.text, *tables]:
        driver.send("reset").set("table", table)
        for _ in range(5):
            controls = [each for each in driver.frame["controls"] if each["under"] == "settings"]
            assert driver.control("table")["value"] == table
            assert not CODE.search(words(driver, math=False))
            if not controls:
                break
            driver.send(**rng.choice(control_messages(rng.choice(controls))[:4]))


def test_only_the_step_on_show_is_given_away():
    driver = opened("adaboost").press("work")
    assert "Round 1" not in words(driver) + " ".join(driver.frame["stops"])
    assert "Round 1" in words(driver.step())
    assert "Round 2" not in words(driver)


def test_a_differing_answer_is_traced_to_its_convention():
    driver, gap = opened("recommend"), "the predicted rating of Heat"
    assert compared(driver, gap, "4.77") == "That agrees with ours: 4.7709."
    said = compared(driver, gap, "4.30")
    assert said.startswith("4.30 is what you get with every neighbor, not the best two.")
    assert compared(driver, gap, "1.2345").startswith("None of our conventions gives 1.2345.")
    assert "Did you round" in compared(driver, gap, "4.7750")
    assert "“five” is not a number" in compared(driver, gap, "five")


@pytest.mark.parametrize(
    ("question", "name", "answer", "way"),
    [
        ("bound", "N", "223", "rounded down"),  # (6 ln 3 + ln 100) / 0.05 is 223.9
        ("bound", "N", "2,378", "the agnostic bound"),  # (6 ln 3 + ln 200) / 0.005 is 2377.99…
        ("mistakes", "α in round 1", "1.609", "without the ½"),  # ln 5
        ("covariance", "eigenvector 1", "(−0.894, −0.447)", "other sign"),
    ],
)
def test_other_books_ways_of_writing_are_known(question, name, answer, way):
    assert way in compared(opened(question=question), name, answer).split(". ")[0]


def test_what_was_typed_outlives_a_refusal_another_question_and_a_restart():
    driver = opened("pca").set("table", "1 2\n3")
    assert "Line" in words(driver)
    assert not driver.control("work")["enabled"]
    driver.set("question", "PCA from a covariance matrix")
    assert "UTF-8" in driver.open_file("file", b"PK\x03\x04\xff\x00", "book.xlsx").notice
    assert "5,000 characters" in driver.open_file("file", "1,2\n" * 2000, "long.csv").notice
    driver.session.save_work()
    assert opened("pca").control("table")["value"] == "1 2\n3"
    assert opened("kmeans").caption.startswith("This is an example")


def test_a_file_fills_the_box_and_a_link_carries_the_problem():
    driver = opened("kmeans").open_file("file", "\ufeffwho;x\nA;0\nB;1,5\nC;9".encode(), "t.csv")
    assert driver.rows("read") == [["A", "0"], ["B", "1.5"], ["C", "9"]]
    driver.set("distance", "Manhattan distance and medians").press("work").step()
    assert words(opened(**from_link(to_link(driver.session.setup())).arguments)) == words(driver)


@pytest.mark.parametrize("question", ["tree", "ratings", "als"])
def test_a_widget_that_cannot_hold_the_whole_table_is_not_offered(question):
    table = "1 ?\n2 5\n" if question != "tree" else "1 4\n2 5\n"
    driver = opened(question=question, table=table * 7, step=1)
    assert [each["name"] for each in driver.frame["controls"]] == ["at_once", "differs", "change"]


@pytest.mark.parametrize("question", ["stumps", "id3", "tree", "forest", "majority"])
def test_signs_are_plus_and_minus_one(question):
    def working(*labels):
        rows = zip([1, 1, -1, -1, 1, -1, 1], labels, strict=True)
        table = "a y\n" + "".join(f"{a} {y}\n" for a, y in rows)
        driver = opened(question=question, table=table, step=2)
        return [words(driver), words(driver.step())]

    assert working("+", "−", "-", "+", "+1", "-", "+") == working(1, -1, -1, 1, 1, -1, 1)


def test_a_header_that_may_be_an_example_is_pointed_out():
    driver = opened(question="id3", table="A B Y\nY N Y\nN N N\nY Y Y")
    assert "If the first row names the columns" in words(driver)
    assert "If the first row" not in words(driver.set("header", True))


def test_a_likely_typo_is_pointed_out():
    table = "rain run\nYes no\nNo yes\nYes no\nYse no\nNo yes"
    assert "only row 4 has “Yse”. If you meant “Yes”" in words(opened(question="id3", table=table))


@pytest.mark.parametrize(
    "givens", ["e=0.1 delta=5% H=973", "ε = 0.1, 1 − δ = 0.95 and |H| = 973", "ε=0.1 δ=0.05; H=973"]
)
def test_givens_on_one_line(givens):
    # (ln 973 + ln 20) / 0.1 is 98.76
    assert compared(opened("pac", givens), "N", "m ≥ 99") == "That agrees with ours: 99."


def test_the_widget_inside_says_what_it_made_of_a_file():
    driver = opened("kmeans", step=1).press("open")
    assert "Skipped 1 row" in driver.open_file("data", "a,b\n1,2\n3,\n5,1\n2,7", "t.csv").notice


def test_the_reader_can_be_overruled():
    driver = opened("pca", "x 1 2 4\ny 3 5 4")
    assert "just 2 examples, one to a row" in words(driver)
    assert "one to a row" not in words(driver.set("turned", True))
    assert driver.rows("read") == [["1", "1", "3"], ["2", "2", "5"], ["3", "4", "4"]]


@pytest.mark.parametrize(
    ("question", "table", "cause"),
    [
        ("bound", "eps = 0.1\n|H| = 8", "Give two of ε, δ and N"),
        ("bound", "eps = 0.1\ndelta = 0.1\n|H| = 1,000", "could mean 1000 or 1"),
        ("bound", "eps = 0.1\naccuracy = 0.9", "gives ε again"),
        ("mistakes", "examples: 3\nh1: 0", "h1 lists “0”, but the examples are 1, 2, 3"),
        ("kmeans", "x y\n1 2\n3 ?", "“y” has a gap in row 2"),
        ("kmeans", "x y\n1 2\n3 4cm\n5 6", "“y” has “4cm” in row 2"),
        ("kmeans", "1\n" * 51, "up to 50 rows"),
        ("tree", "sky y\na 1\nb 0\nc 1\na 1", "choose ID3"),
    ],
)
def test_a_problem_that_cannot_be_worked_says_why(question, table, cause):
    assert cause in words(opened(table=table, question=question))


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"lesson": "k-means"}, "Did you mean 'kmeans'"),
        ({"lesson": "pca", "question": "id3"}, "'pca', 'covariance'"),
        ({"table": [[1, 2]]}, "must be text"),
        ({"settings": {"round": 2}}, "Did you mean 'rounds'"),
        ({"settings": {"rounds": 99}}, "rounds must be one of"),
    ],
)
def test_a_wrong_call_is_refused(keywords, cause):
    with pytest.raises(InputError, match=cause):
        widgets.Homework(**keywords)
