import re
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from paradigms_core import adaboost, datasets, widgets
from tests.driver import Driver, text_of


def stepper(*data, **settings):
    return Driver(widgets.AdaBoostStepper(*data, **settings))


def areas(driver):
    squares = np.square(driver.mark("plane", "points").size)
    return squares / squares.sum()


def test_points_swell_and_shrink_through_the_three_fractions():
    driver = stepper()
    assert "1/5" not in str(driver.frame["panels"])
    assert "+1 where x₂ > 4.5" in driver.step().caption
    assert "ε = 1/5 and α = 0.6931" in driver.step().caption
    assert areas(driver) == pytest.approx([0.1] * 10)
    assert areas(driver.step()) * 16 == pytest.approx([1, 4, 1, 1, 1, 1, 1, 1, 4, 1])
    labels = [driver.mark("plane", f"weight {index}").text for index in range(10)]
    assert labels == ["1/16", "1/4", *["1/16"] * 6, "1/4", "1/16"]
    assert "The vote gets no point wrong" in driver.finish().caption
    assert driver.rows("record") == [
        ["1", "1/5", "0.693", "2"],
        ["2", "3/16", "0.733", "3"],
        ["3", "3/26", "1.018", "0"],
    ]


def test_the_shaded_regions_are_the_vote_everywhere():
    driver = stepper("moons").finish()
    probes = np.random.default_rng(0).uniform([-1.5, -1], [1.5, 1], (200, 2))
    boxes = driver.mark("vote", "side 0 of 20").polygons
    inside = (boxes[:, 0] < probes[:, None]) & (probes[:, None] <= boxes[:, 2])
    assert (inside.all(axis=2).any(axis=1) == (driver.state.run.predict(probes) == 1)).all()


def test_an_inverted_stump_gets_a_negative_say_and_changes_no_vote():
    best, inverted = stepper(), stepper(step=1).press("invert")
    assert "ε = 4/5 and α = −0.6931" in inverted.caption
    X, _ = datasets.adaboost_example()
    assert inverted.state.run.vote(X) == pytest.approx(best.state.run.vote(X))
    assert inverted.state.current.next_weights == pytest.approx(best.state.current.next_weights)
    assert "stumps={1: (1, 4.5, -1)}" in inverted.widget.code()
    assert "ε = 1/5" in inverted.press("best").caption


def test_a_stump_placed_at_chance_gets_no_say_and_the_run_goes_on():
    driver = stepper(step=1).drag("stump", 0, 5, 9.7)
    assert "ε = 1/2 and α = 0." in driver.caption
    assert "ε = 1/5" in driver.step(3).caption


def test_a_click_flips_a_label_and_the_last_of_a_class_stays():
    assert "ε = 1/10" in stepper(step=2).use("click", "point", 8).caption
    driver = stepper([[0, 0], [1, 1], [2, 2]], ["a", "b", "b"]).use("click", "point", 0)
    assert "only one class" in driver.notice


def test_xor_stops_at_chance_and_two_flips_make_a_perfect_stump():
    driver = stepper("XOR").finish()
    assert "No stump beats chance" in driver.caption
    driver.use("click", "point", 0).use("click", "point", 1)
    assert "decides alone" in driver.finish().caption


def test_a_wide_table_asks_for_two_columns_and_names_stay_text():
    X = pd.DataFrame({"a": [1, 1, 1, 1], "b": [0, 1, 0, 1], "<b>$x$\\": [0, 1, 2, 3]})
    y = ["$n", "$n", "<y>", "<y>"]
    driver = stepper(X, y)
    assert "Which two" in driver.notice
    assert "says <y> where <b>$x$\\ > 1.5" in driver.set("across", "<b>$x$\\").step().caption
    assert driver.rebuilt().caption == driver.caption
    assert driver.file("png").startswith(b"\x89PNG")
    assert not stepper(X, y, columns=["a", "b"]).notice


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"X": [[0, 0], [1, 1]]}, "y is missing"),
        ({"X": [[0, 0], [1, 1], [2, 2]], "y": [0, 1, 2]}, "3 classes"),
        ({"rounds": 101}, "at most 100"),
        ({"stumps": [(0, 1, 1)]}, "stumps must be"),
        ({"stumps": {1: (2, 1, 1)}}, "column"),
    ],
)
def test_bad_settings_are_named(settings, complaint):
    with pytest.raises(ValueError, match=complaint):
        widgets.AdaBoostStepper(**settings)


def test_a_wrong_reweight_is_drawn_and_called_out():
    def backward(weights, alpha, y, predictions):
        return adaboost.reweight(weights, -alpha, y, predictions)

    def unscaled(weights, alpha, y, predictions):
        return weights * np.exp(-alpha * y * predictions)

    driver = stepper(reweight=backward, step=3)
    assert areas(driver) * 34 == pytest.approx([4, 1, 4, 4, 4, 4, 4, 4, 1, 4])
    assert "1/17 of the weight, and should hold half" in driver.caption
    assert "0.2 > ∏Z" in driver.finish().lines("numbers")[-1]
    assert driver.set("rounds", "100").finish().caption
    assert "add up to 0.8" in stepper(reweight=unscaled, step=3).caption
    assert "returns nothing yet" in stepper(reweight=lambda *_: None).lines("message")[0]


def test_margins_grow_while_the_test_error_falls():
    driver = Driver(widgets.MarginExplorer(step=30))
    assert "test error 4.2%. Least margin 0.02" in driver.caption
    assert "test error 2.1%. Least margin 0.11; 0% are" in driver.finish().caption
    assert "test error 13.8%" in driver.set("noise", "20%").caption
    assert "test error 5.8%" in driver.go(5).caption


def test_the_bars_and_the_reading_at_theta_count_the_margins():
    driver = Driver(widgets.MarginExplorer(step=10)).drag("theta", 0, 0.4, 0.5)
    experiment = driver.state.experiment
    margins = experiment.run.after(10).margins(experiment.X, experiment.y)
    assert driver.mark("margins", "reading").xy == (0.4, np.mean(margins <= 0.4))
    wrong, right = (driver.mark("margins", f"{side} bars").polygons for side in ("wrong", "right"))
    assert wrong[:, 2, 1].sum() == pytest.approx(np.mean(margins <= 0))
    assert right[:, 2, 1].sum() == pytest.approx(np.mean(margins > 0))
    assert "θ = 0." in text_of(driver.drag("theta", 0, -0.5, 0.5).frame["caption"])
    assert driver.state.theta == 0


def everything_shown(driver):
    return driver.caption + str(driver.lines("numbers")) + str(driver.rows("record"))


def test_ask_first_keeps_each_answer_off_the_screen():
    driver = stepper().send("ask")
    asked_and_answered = [
        ("which stump", "4.5"),
        ("what are ε and α?", "0.6931"),
        ("weigh together?", "5/8"),
        ("Round 2: which stump", "2.5"),
        ("makes 3 mistakes. Does it get more say", "3/16"),
    ]
    for question, answer in asked_and_answered:
        assert question in driver.step().caption
        assert answer not in everything_shown(driver)
        assert answer in driver.step().caption


def test_invert_waits_for_its_answer():
    driver = stepper(step=1).send("ask").press("invert")
    assert "What happens to ε, to α, and to the vote?" in driver.caption
    assert not re.search("0.693|[14]/5", everything_shown(driver))
    assert "ε = 4/5 and α = −0.6931" in driver.step().caption


def test_one_press_can_cover_seventy_rounds():
    driver = Driver(widgets.MarginExplorer(step=30, stride=70)).send("ask").step()
    assert "Will the test error rise, fall or stay put by round 100?" in driver.caption
    assert len(driver.mark("errors", "test").xy) == 30
    assert "test error 2.1%" in driver.step().caption
    assert "Round 30" in driver.step(-1).caption


LINE = list(range(10)), [1, 1, 1, -1, -1, -1, 1, 1, 1, -1]


def test_one_column_is_drawn_on_a_line_with_the_size_of_the_vote():
    driver = stepper(*LINE, rounds=3)
    assert "+1 where x ≤ 2.5" in driver.step().caption
    assert not driver.control("turn")["enabled"]
    assert [row[1] for row in driver.finish().rows("record")] == ["3/10", "3/14", "2/11"]
    heights = driver.mark("vote", "tally 3").xy[::2, 1]
    assert heights == pytest.approx([0.176, -0.2882, 0.5358, -0.176], abs=1e-4)
    labels = [driver.mark("plane", f"weight {index}").text for index in range(10)]
    assert labels == ["1/8"] * 3 + ["11/108"] * 3 + ["7/108"] * 3 + ["1/8"]
    assert "ε = 2/5" in driver.go(1).drag("stump", 0, 1.5, 0).caption
    edited = driver.drag("point", 0, 4.5, 0.7).press("add").use("remove", "point", 1)
    assert edited.rebuilt().caption == edited.caption


def test_equal_values_on_a_line_do_not_hide_each_other():
    places = stepper([1, 1, 1, 2], [0, 1, 0, 1]).mark("plane", "points").xy
    assert places.tolist() == [[1, pytest.approx(-0.5)], [1, 0], [1, pytest.approx(0.5)], [2, 0]]


def test_starting_weights_follow_their_points():
    driver = stepper([1, 2, 3, 4], [1, -1, 1, -1], weights=[1, 2, 3, 4])
    assert areas(driver) == pytest.approx([0.1, 0.2, 0.3, 0.4])
    assert "Error, by starting weight, 0.2 ≤ ∏Z = 0.8" in driver.go(3).lines("numbers")[-1]
    driver.go(0).use("remove", "point", 0).press("add")
    assert areas(driver.rebuilt()) * 12 == pytest.approx([2, 3, 4, 3])


@pytest.mark.parametrize(("scale", "offset"), [(1e-9, 0), (1e12, 0), (1e-4, 40.7), (1, 1e9)])
def test_the_printed_threshold_splits_the_points_as_the_stump_does(scale, offset):
    x = offset + scale * np.arange(10)
    printed = re.search(r"≤ (\S+)\.$", stepper(x, LINE[1], step=1).caption)[1]
    assert float(printed.replace("−", "-")) == pytest.approx(offset + 2.5 * scale, abs=scale / 20)


@pytest.fixture
def patients():
    rng = np.random.default_rng(0)
    group = np.resize(["treatment_group_A", "treatment_group_B"], 90)
    dose = rng.normal(size=90) + 2 * (group == group[0])
    return pd.DataFrame({"name": "Ann", "dose": dose, "group": group, "age": rng.normal(size=90)})


def test_a_table_with_text_gives_its_labels_by_name_and_similar_names_stay_apart(patients):
    driver = stepper(patients, "group", step=1)
    assert "name" in driver.notice
    assert re.search("says …B where dose ≤", driver.caption)
    assert stepper(patients, "group", columns=["dose"], step=1).caption == driver.caption


def test_margins_of_your_own_table_hold_out_a_third_and_stay_in_the_menu(patients):
    driver = Driver(widgets.MarginExplorer(patients, "group"))
    assert "60 rows train, and 30 are held out" in driver.notice
    own = driver.caption
    assert driver.rebuilt().caption == own
    assert driver.set("data", "moons").caption != own
    assert driver.set("data", "your data").caption == own


def test_margins_of_a_few_rows_use_them_all():
    driver = Driver(widgets.MarginExplorer(*LINE, step=3))
    assert "Least margin 0.18" in driver.caption
    assert "test" not in driver.caption
    assert "decides alone" in Driver(widgets.MarginExplorer([1, 2, 3], [0, 1, 1])).caption
    with pytest.raises(ValueError, match="together with its labels"):
        widgets.MarginExplorer([1, 2, 3])


WRONG_REWEIGHTS = {
    "backward": lambda w, alpha, y, h: adaboost.reweight(w, -alpha, y, h),
    "unscaled": lambda w, alpha, y, h: w * np.exp(-alpha * y * h),
    "adding up to N": lambda w, alpha, y, h: len(w) * adaboost.reweight(w, alpha, y, h),
    "backward and unscaled": lambda w, alpha, y, h: w * np.exp(alpha * y * h / 100),
    "dropping the mistakes": lambda w, alpha, y, h: w * (y == h),
    "forgetful": lambda w, alpha, y, h: adaboost.reweight(np.ones(len(w)), alpha, y, h),
}


@pytest.mark.parametrize("name", WRONG_REWEIGHTS)
def test_the_board_adds_up_whatever_a_student_returns(name):
    def read(text):
        return float(Fraction(text.replace(r" \times 10^{", "e").rstrip("}")))

    driver = stepper(reweight=WRONG_REWEIGHTS[name], rounds=12)
    for step in range(2, driver.frame["lastStep"], 3):
        *_, board = driver.go(step).session.scene.panels()
        *_, worked, error = ["", *board.lines[0][0].tex.split(" = ")]
        rest, again, alpha = re.search(r"dfrac{(.*?)}{(.*)} \S+ (.*)", board.lines[1].tex).groups()
        assert again == error
        assert np.log(read(rest) / read(error)) / 2 == pytest.approx(read(alpha), abs=5e-3)
        weights = driver.state.current.weights
        on_top = worked.split(r" \div ")[0] if "div" in worked else error
        assert read(on_top) == pytest.approx(
            weights[driver.state.wrong].sum(), rel=0.01, abs=1e-249
        )


def test_no_factor_is_claimed_where_a_student_scales_the_mistakes_unevenly():
    caption = stepper(reweight=WRONG_REWEIGHTS["forgetful"], step=6).caption
    assert "×" not in caption
    assert "should scale all mistakes alike" in caption


@pytest.mark.parametrize("width", [340, 690, 876])
@pytest.mark.parametrize("data", [(), LINE])
def test_a_small_example_has_every_weight_written_on_any_page(width, data):
    driver = stepper(*data, rounds=3).send("screen", aspect=None, width=width)
    for step in range(10):
        plane, *_ = driver.go(step).session.scene.panels()
        assert sum(mark.key.startswith("weight") for mark in plane.marks) == 10
