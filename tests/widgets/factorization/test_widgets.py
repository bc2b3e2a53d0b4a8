import re

import numpy as np
import pandas as pd
import pytest

from paradigms_core import widgets
from tests.driver import Driver, text_of


def stepper(*arguments, **settings):
    return Driver(widgets.FactorizationStepper(*arguments, **settings))


def predictions(driver):
    return driver.state.current.U @ driver.state.current.V.T


def test_the_first_half_step_is_the_one_worked_by_hand():
    driver = stepper()
    assert "Objective 66." in driver.caption
    assert "66 → 5.2." in driver.step().caption
    assert driver.rows("product")[2] == ["Ana", "4.00", "1.00", "4.0", "4.0", "5.0", "1.0", "1.0"]
    lines = [line.strip() for line in driver.lines("working")]
    assert lines == ["Ana: u = (x, y) = (4, 1) solves", "2x + 1y = 9", "1x + 2y = 6"]


def test_a_clicked_prediction_shows_its_users_equations_and_its_dot_product():
    lines = stepper(step=1).click_cell("product", 5, 3).lines("working")
    assert lines[0].startswith("Dev: u = (x, y) = (1, 4)")
    assert lines[-1] == "Dev, Alien: 1 × 1 + 4 × 0 = 1"


def test_als_settles_in_three_passes_and_sgd_needs_fourteen():
    state = stepper(method="sgd_epochs").state
    assert [round(state.als.steps[n].objective, 2) for n in (6, 40)] == [0.62, 0.6]
    assert next(step.iteration for step in state.sgd.steps if step.objective < 0.7) == 14


def test_an_sgd_step_moves_one_u_and_one_v_and_can_raise_the_objective():
    driver = stepper(method="sgd", step=10)
    before, after = driver.state.curve.steps[9:11]
    assert "Cho's rating of Alien. Objective 43.3 → 43.86." in driver.caption
    assert np.flatnonzero((before.U != after.U).any(axis=1)).tolist() == [2]
    assert np.flatnonzero((before.V != after.V).any(axis=1)).tolist() == [0]


def test_changing_the_method_keeps_the_number_of_passes():
    driver = stepper(step=4)
    assert driver.set("method", "SGD, by rating").state.step == 2 * 19
    assert driver.set("method", "SGD, by epoch").state.step == 2


@pytest.mark.parametrize("method", ["sgd", "sgd_epochs"])
def test_a_step_of_three_tenths_is_drawn_as_it_diverges(method):
    driver = stepper(method=method).finish().set("step_size", 0.3)
    assert driver.caption.startswith("SGD diverged in epoch 2") and not driver.notice
    curve = driver.mark("objective", "SGD").xy
    assert curve[0, 1] == 66 and curve[-1, 1] > 1000
    assert "Epoch 20" in driver.set("step_size", 0.2).caption
    assert "diverged" not in str(stepper(method=method, step_size=0.3).frame)
    assert "SGD diverged" in str(stepper(step_size=0.3).finish().panel("objective"))


def test_small_steps_end_far_from_the_bottom_and_large_ones_jump_around_it():
    slow, usual, large = (stepper(method="sgd_epochs", step_size=n) for n in (0.001, 0.05, 0.2))
    assert slow.finish().state.current.objective > 20 * usual.finish().state.current.objective
    assert (np.diff([step.objective for step in large.state.curve.steps]) > 0).sum() > 5


def test_new_starts_at_rank_three_agree_only_with_a_penalty():
    def ends(penalty):
        runs = [stepper(rank=3, penalty=penalty, seed=seed, step=40) for seed in range(6)]
        return np.array([predictions(run) for run in runs]), [run.state.current for run in runs]

    free, steps = ends(0)
    assert np.ptp(free, axis=0).max() > 2 and max(step.objective for step in steps) < 0.05
    assert np.ptp(ends(1)[0], axis=0).max() < 0.2
    assert np.abs(ends(30)[0]).max() < 1e-6


@pytest.mark.parametrize("scale", [1e-3, 0.01, 0.1, 1, 100])
def test_the_defaults_and_the_digits_follow_the_scale(scale):
    marks = np.array([[90, 80, None, 20], [85, None, 30, 10], [10, 20, 95, None]], dtype=float)
    driver = stepper(scale * marks, method="sgd").finish()
    assert driver.state.current.objective < driver.state.curve.steps[0].objective / 100
    shown = float(driver.set("method", "ALS").rows("product")[2][3])
    assert shown == pytest.approx(90 * scale, rel=0.02)
    assert stepper(scale * marks, step_size=0.05).state.eta == 0.05


def test_a_caption_never_shows_a_change_from_a_number_to_itself():
    driver = stepper()
    captions = [driver.step().caption for _ in range(40)]
    assert not [each for each in captions if re.search(r" (\S+) → \1\.$", each)]
    assert "stays at about 0.6." in captions[-1]


OWN = pd.DataFrame([[4, 2, None], [1, None, 3]], index=["Zoe", "Al"], columns=["z", "m", "a"])
OWN_V = {"a": [0, 2], "m": [1, 1], "z": [1, 0]}


@pytest.mark.parametrize(
    "settings",
    [
        {"init": ([[1, 0], [2, 1]], [[1, 0], [1, 1], [0, 2]])},
        {"init": (pd.DataFrame({"Al": [2, 1], "Zoe": [1, 0]}).T, OWN_V)},
        {"init": (None, OWN_V), "items": ["a", "m", "z"]},
    ],
)
def test_a_start_goes_by_name_or_in_the_tables_order(settings):
    driver = stepper(OWN, **settings).step()
    assert driver.lines("working")[0] == "Zoe: u = (x, y) = (4, −2) solves"
    assert driver.rebuilt().rows("product") == driver.rows("product")


def test_a_students_start_sets_the_rank_and_is_never_lost():
    driver = stepper(OWN, init=([1, 2], [3, 1, 2]))
    theirs = driver.rows("product")
    assert driver.state.rank == 1
    assert driver.set("rank", "3").set("rank", "1").rows("product") == theirs
    assert driver.press("redraw").rows("product") != theirs
    assert driver.set("rank", "2").press("restore").rows("product") == theirs


def test_the_default_step_suits_a_start_that_is_large_for_the_ratings():
    driver = stepper(OWN / 100, init=(np.eye(2), OWN_V), method="sgd_epochs").finish()
    assert driver.state.current.objective < driver.state.curve.steps[0].objective


def test_equal_factors_get_a_notice_and_singular_equations_are_called_so():
    driver = stepper(init=(np.ones((5, 2)), np.ones((5, 2))))
    assert "rank 1, not 2" in driver.notice
    assert "one of many solutions" in driver.step().lines("working")[0]


def test_without_shuffling_sgd_takes_the_lessons_worked_step_first():
    lines = stepper(method="sgd", shuffle=False, step_size=0.1).step().lines("working")
    assert lines[2:] == ["Ana: u = (1, 1) → (1.4, 1)", "Alien: v = (1, 0) → (1.4, 0.4)"]


def test_long_names_stay_distinct():
    names = [f"treatment_group_{letter}" for letter in "ABCDEF"]
    driver = stepper(np.eye(6) + 1, users=names, items=names, rank=3)
    for key in ("ratings", "product"):
        assert len({text_of(name) for name in driver.panel(key)["header"][-6:]}) == 6


def test_a_students_solve_runs_the_widget_and_a_wrong_one_is_not_called_best():
    def solve(V, ratings, penalty):
        return np.linalg.inv(V.T @ V + penalty * np.eye(2)) @ V.T @ ratings

    assert stepper(solve=solve, penalty=1, step=3).caption == stepper(penalty=1, step=3).caption
    driver = stepper(solve=lambda V, r, _: solve(V, r, 0), penalty=1).step()
    assert "your solve did not find" in driver.caption
    assert driver.lines("working")[0] == "Ana: u = (x, y) = (4, 1) does not solve"
    assert "blown up" in stepper(solve=lambda V, r, _: V.T @ r).finish().caption
    assert "waiting for your function" in stepper(solve=lambda *_: None).caption


@pytest.mark.parametrize(
    ("settings", "question", "answer"),
    [
        ({}, "What is Ana's best u?", "(4, 1)"),
        ({"step": 1}, "Can this half-step raise J?", "2.13"),
        ({"step": 2, "selected": (1, 1)}, "which ratings decide Ben's", "Ben: u ="),
        ({"step": 3}, "which ratings decide Alien's", "Alien: v ="),
        ({"method": "sgd", "step": 9}, "Cho's rating of Alien", "43.86"),
        ({"method": "sgd_epochs", "step_size": 0.3}, "Will J fall or rise?", "1,316"),
    ],
)
def test_ask_first_keeps_the_answer_back(settings, question, answer):
    driver = stepper(**settings).send("ask").step()
    assert question in driver.caption
    assert answer not in str(driver.frame["caption"]) + " ".join(driver.lines("working"))
    assert answer in driver.step().caption + " ".join(driver.lines("working"))


def test_one_edit_moves_that_users_predictions_most_and_others_too():
    driver = stepper().finish()
    before = predictions(driver)
    moves = np.abs(predictions(driver.edit_cell("ratings", 0, 4, " 5")) - before).max(axis=1)
    assert moves.argmax() == 0 and moves[1:].max() > 0.1
    assert np.isnan(driver.edit_cell("ratings", 0, 4, "").state.table[0, 3])


@pytest.mark.parametrize("text", ["3,5", "1e3", "10001", "nan", "five"])
def test_an_unreadable_rating_changes_nothing(text):
    driver = stepper().edit_cell("ratings", 0, 1, text)
    assert "Type a number" in driver.notice and driver.state.table[0, 0] == 5


def test_a_students_table_keeps_its_names_and_a_rating_in_each_row():
    table = pd.DataFrame({"<b>$x$": [1, None], "y": [2, 3]}, index=["me", "you"], dtype="Int64")
    driver = stepper(table, rank=1).finish()
    assert driver.rows("product")[2][2] == "1.5"
    assert driver.rebuilt().state.items == ("<b>$x$", "y")
    assert "you would have no ratings" in driver.edit_cell("ratings", 1, 2, "").notice


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ([[1, 2], [3]], "ragged"),
        ([[1, "x"], [3, 4]], "row 0 holds 'x'"),
        ([[1, np.inf]], "infinity"),
        ([[1, 50_000]], "Rescale"),
        ([[1e-5, 0]], "Rescale"),
        ([], "empty"),
        ("ratings.csv", "a row per user"),
    ],
)
def test_a_bad_table_is_refused(table, message):
    with pytest.raises(ValueError, match=message):
        widgets.FactorizationStepper(table)


@pytest.mark.parametrize("seed", range(3))
def test_the_arithmetic_on_the_board_adds_up_as_it_is_shown(seed):
    driver = Driver(widgets.FactorizationStepper(method="sgd", selected=(1, 2), seed=seed))
    for _ in range(30):
        error, *_, product = driver.step().lines("working")
        for line in (error.split(" = ", 1)[1].split(", ")[0], product.split(": ")[1]):
            if "≈" not in line:
                left, right = line.replace("−", "-").replace("×", "*").split(" = ")
                decimals = max(2, *map(len, re.findall(r"\.(\d+)", line)), 0)
                assert abs(eval(left) - float(right)) <= 0.5 * 10**-decimals + 1e-12


def test_a_half_is_rounded_one_way_in_the_table_and_on_the_board():
    start = [[0.475], [1]], [[1], [1]]
    driver = Driver(widgets.FactorizationStepper([[1, 2], [3, 4]], init=start))
    assert driver.rows("product")[1][1] == "0.48"
    assert driver.lines("working")[-1].endswith("0.48 × 1 = 0.48")
