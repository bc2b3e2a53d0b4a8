import numpy as np
import pandas as pd
import pytest

from paradigms_core import datasets, forest, widgets
from paradigms_core.widgets.forest import stepper_words as words
from tests.driver import Driver

BAG_1 = 6  # the table's column


def test_the_stepper_walks_the_worked_example():
    driver = Driver(widgets.ForestStepper())
    assert "split on" not in driver.go(2).caption
    assert driver.go(3).lines("board")[:2] == [
        "X₁: {0, 1} and {1} → 0.333 ✓",
        "X₂: the same in every row",
    ]
    assert "split on X₀" in driver.go(5).caption
    assert "split on X₃" in driver.go(8).caption
    assert "1, 0, 0, 0, 1, and tree 2 says 0, 0, 1, 0, 1" in driver.step().caption
    assert "Training error 1/5" in driver.step().caption
    assert "3/3" in driver.step().caption
    assert "4/5" in driver.caption
    assert [row[-1] for row in driver.rows("rows")] == ["0\u00a0✗"] * 3 + ["no vote"] * 2
    assert "0.667" in driver.set("criterion", "entropy").go(3).caption


def test_the_lessons_things_to_try_in_the_stepper():
    driver = Driver(widgets.ForestStepper(step=3))
    assert "split on X₃" in driver.set("candidates", "X₂, X₃").caption
    assert "Training error 1/5" in driver.finish().step(-1).caption
    driver.send("reset").finish().click_cell("rows", 1, BAG_1)
    assert [feature for feature, _ in driver.state.fitted.trees[0].splits] == [1, 0, 2]
    assert driver.lines("board")[1] == "Row 2: tree 2"
    assert list(driver.press("redraw").state.fitted.bag_counts.sum(axis=1)) == [5, 5]


def test_a_bag_cannot_be_emptied_and_useless_candidates_make_a_leaf():
    driver = Driver(widgets.ForestStepper(bags=[[3], [3, 4]], candidates=[[], [[0, 2]]]))
    assert "needs a row" in driver.click_cell("rows", 3, BAG_1).notice
    assert "one leaf" in driver.step().caption
    assert "no candidate varies" in driver.go(4).caption


def test_a_students_vote_fills_the_last_column():
    def cheating(predictions, in_bag):
        return forest.out_of_bag_vote(predictions, ~in_bag)

    assert "error 0/4" in Driver(widgets.ForestStepper(out_of_bag_vote=cheating, step=11)).caption


@pytest.mark.parametrize("n_trees", [1, 30])
def test_the_explorer_shows_the_errors_of_a_forest_of_that_size(n_trees):
    (X, y), (fresh, truth) = datasets.moons(noise=0.3), datasets.moons(2000, noise=0.3, seed=1)
    model = forest.fit(X, y, n_trees=n_trees)
    errors = np.mean(model.predict(X) != y), model.oob_error, np.mean(model.predict(fresh) != truth)
    driver = Driver(widgets.ForestExplorer(step=n_trees))
    shown = [float(row[1].rstrip("%")) / 100 for row in driver.rows("rates")]
    assert shown == pytest.approx(errors, abs=0.00051)
    left_out = model.bag_counts[-1] == 0
    assert np.array_equal(driver.mark("tree", "left out").xy, X[left_out])
    missed = np.sum(model.bag_counts[:, 0] == 0)
    told = f"of the {missed} that did not" if missed else "No tree left it out"
    assert told in driver.use("click", "point", 0).caption


def test_without_randomness_a_forest_is_one_tree():
    driver = Driver(widgets.ForestExplorer()).set("bagging", False).set("max_features", "2")
    one = driver.rows("rates")
    assert driver.finish().rows("rates") == one
    assert one[1][1] == "none"


def test_the_explorer_takes_a_students_table():
    driver = Driver(widgets.ForestExplorer(*datasets.penguins(), step=20))
    assert "Which two" in driver.notice
    assert "of the 228 points" in driver.set("up", "body_mass_g").caption
    assert driver.rebuilt().rows("rates") == driver.rows("rates")


def test_rows_in_a_pattern_are_held_out_from_every_class():
    codes = np.arange(60) % 3
    table = pd.DataFrame({"kind": np.array(list("abc"))[codes], "u": codes + 0.5, "v": -codes})
    driver = Driver(widgets.ForestExplorer(table.assign(name="x"), "kind", step=30))
    assert np.bincount(driver.state.training[1]).tolist() == [13, 13, 13]
    assert driver.rows("rates")[2] == ["━ test (21 points)", "0%"]
    assert driver.lines("classes")[0].split() == ["●", "a", "■", "b", "▲", "c"]


def test_with_no_row_to_spare_there_is_no_test_error():
    driver = Driver(widgets.ForestExplorer([[0, 0], [1, 1], [2, 2]], ["b", "c", "a"], step=100))
    assert driver.rows("rates")[2][1] == "none"
    assert "No class has a row to spare" in driver.caption


@pytest.mark.slow
def test_a_large_table_is_sampled_openly_and_its_points_can_be_picked():
    X = np.random.default_rng(0).normal(size=(10_000, 2))
    driver = Driver(widgets.ForestExplorer(X, X[:, 0] > X[:, 1], step=100))
    assert "of the 1,000 points sampled from your 10,000" in driver.caption
    name, error = driver.rows("rates")[2]
    assert "2,000 points" in name
    assert float(error.rstrip("%")) < 3
    assert driver.click_plot("forest", *driver.state.training[0][700]).state.selected == 700


STUDY = pd.DataFrame(
    {
        "hours": [1, 2, 3, 4, 5, 6],
        "slept": [1, 1, 0, 1, 0, 1],
        "result": ["fail", "fail", "fail", "pass", "fail", "pass"],
    }
)


def test_the_stepper_takes_a_students_table():
    bags = [range(6), [0, 0, 3, 4, 4]]
    driver = Driver(widgets.ForestStepper(STUDY, "result", bags=bags, criterion="entropy", step=3))
    assert driver.lines("board")[:2] == [
        "hours ≤ 3.5: (3, 0) and (1, 2) → 0.459 ✓",
        "slept = 0: (2, 0) and (2, 2) → 0.667",
    ]
    assert "split on slept, which leaves an impurity of 0: a gain of 0.918" in driver.go(5).caption
    # Tree 2 passes 2.5 < hours ≤ 4.5, since ties go to the first column. It judges rows 2, 3 and 6.
    assert "error 2/3" in driver.finish().caption
    assert "predicts pass, it is 4/6" in driver.caption
    assert driver.go(0).click_cell("rows", 1, 5).state.bags[1] == (0, 0, 1, 3, 4, 4)
    assert driver.rebuilt().rows("rows") == driver.rows("rows")


def test_own_rows_keep_bags_that_happen_to_be_the_examples():
    driver = Driver(widgets.ForestStepper(STUDY, "result", bags=[[0, 3, 4], [2, 3, 4]]))
    assert driver.rebuilt().state.bags == ((0, 3, 4), (2, 3, 4))


@pytest.mark.parametrize("seed", range(6))
def test_any_small_table_can_be_stepped_through_and_the_board_agrees_with_the_tree(seed):
    rng = np.random.default_rng(seed)
    X = rng.integers(4, size=(12, seed + 1)) * 10.0 ** (3 * seed - 9)
    driver = Driver(widgets.ForestStepper(X, rng.choice(list("abc"), 12), seed=seed))
    for step, beat in enumerate(driver.state.beats):
        state = driver.go(step).state
        assert words.question(state, True).endswith("?")
        if beat.kind == "split" and (best := state.best(*state.features)):
            tree = state.fitted.trees[beat.tree]
            assert best[0][:2] == (tree.features[beat.node], tree.thresholds[beat.node])
    assert driver.rebuilt().rows("rows") == driver.rows("rows")


@pytest.mark.parametrize(
    ("step", "question", "answer"),
    [
        (1, "What is its Gini impurity?", "0.444"),
        (2, "Which feature does it split on?", "0.333"),
        (8, "What does each tree predict", "1, 0, 0, 0, 1"),
        (9, "training error?", "1/5"),
        (10, "out-of-bag error?", "4/5"),
    ],
)
def test_the_stepper_asks_before_it_tells(step, question, answer):
    driver = Driver(widgets.ForestStepper(step=step)).send("ask").step()
    assert question in driver.caption
    assert answer not in shown(driver)
    assert answer in shown(driver.step())


def shown(driver):
    return f"{driver.caption} {driver.session.picture()!r} {driver.lines('board')}"


def test_the_variance_is_asked_before_its_curve_gets_there():
    driver = Driver(widgets.VarianceExplorer()).send("ask").step()
    assert "average of 3 trees?" in driver.caption
    assert "average of 100 trees?" in driver.set("n_trees", 100).caption
    assert driver.mark("curve", "curve").xy[-1][0] == 2
    assert "variance 0.307" in driver.step().caption


def test_the_explorer_asks_before_a_tree_and_before_a_setting():
    driver = Driver(widgets.ForestExplorer()).send("ask").step()
    assert "tree 2 alone, or the forest of 2?" in driver.caption
    assert "With bagging off" in driver.set("bagging", False).caption
    assert driver.state.bagging
    assert not driver.step().state.bagging


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("ForestExplorer", {"X": np.eye(4)}, "y is missing"),
        ("ForestExplorer", {"X": np.eye(4), "y": [1] * 4}, "1 different"),
        ("ForestExplorer", {"X": np.eye(30), "y": 1.37 * np.arange(30)}, "group it first"),
        ("ForestStepper", {"X": np.eye(4)}, "Give both"),
        ("ForestStepper", {"X": range(13), "y": [0] * 13}, "2 to 12"),
        ("ForestStepper", {"X": np.eye(7), "y": [0] * 7}, "7 features"),
        ("ForestStepper", {"X": STUDY, "y": "result", "candidates": [[["age"]], []]}, "'hours'"),
        ("ForestStepper", {"bags": [[0]]}, "two trees"),
        ("ForestStepper", {"bags": [[1, 4, 5], [3, 4, 5]]}, "count from 0"),
        ("VarianceExplorer", {"n_trees": 5, "correlation": -0.5}, "-1/4"),
    ],
)
def test_bad_input_is_named(name, arguments, message):
    with pytest.raises(ValueError, match=message):
        getattr(widgets, name)(**arguments)


def test_the_variance_levels_off_and_opposed_trees_average_to_their_expectation():
    driver = Driver(widgets.VarianceExplorer())
    assert "variance 0.65 by the formula" in driver.caption
    assert "variance 0.307 by" in driver.set("n_trees", 100).caption
    assert "2 trees, ρ = −1" in driver.set("correlation", -1).caption
    assert np.allclose(driver.mark("rows", "averages").xy[:, 0], 3)
    assert "5 trees, ρ = −0.25" in driver.set("n_trees", 5).caption


def test_a_narrow_page_shows_one_growing_tree_and_a_click_finds_its_bag():
    driver = Driver(widgets.ForestStepper(step=7)).send("screen", aspect=None, width=360)
    assert [panel["key"] for panel in driver.frame["panels"]] == ["tree 2", "board", "rows"]
    assert driver.click_cell("rows", 1, BAG_1).state.bags[0] == (0, 1, 3, 4)


def test_the_lessons_things_to_try_in_order():
    driver = Driver(widgets.ForestStepper(step=2)).set("candidates", "X₂, X₃")
    assert "says 1, 0, 1, 0, 1, and" in driver.go(9).caption
    assert "Training error 1/5" in driver.step().caption
    driver.send("reset").finish().click_cell("rows", 1, BAG_1)
    drawn = [driver.press("redraw").caption.split()[4] for _ in range(5)]
    assert drawn == ["2/4", "2/3", "1/1", "1/3", "0/2"]

    driver = Driver(widgets.ForestExplorer()).finish()
    assert [error for _, error in driver.rows("rates")] == ["0%", "15.3%", "11.8%"]
    driver.set("bagging", False).set("max_features", "2")
    assert [error for _, error in driver.rows("rates")] == ["0%", "none", "14%"]

    driver = Driver(widgets.VarianceExplorer()).set("n_trees", 100)
    assert "variance 0.505" in driver.set("correlation", 0.5).caption
    assert "variance 0.28 " in driver.set("n_trees", 5).set("correlation", 0.1).caption
