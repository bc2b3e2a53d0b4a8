import numpy as np
import pandas as pd
import pytest

from paradigms_core import datasets, pac, widgets
from tests.driver import Driver, text_of


def caption(driver):
    return driver.caption.replace("\u00a0", " ")


def test_the_share_that_fail_stands_beside_delta_and_enough_beside_the_bound():
    driver = Driver(widgets.PACExperiment())
    failures = (pac.experiment(pac.example(), 10).true_errors > 0.1).sum()
    assert f"{failures} of 1,000 learners have a true error above" in caption(driver)
    assert (
        "on 928 samples a consistent hypothesis does. For δ = 5%, Theorem 1 asks for 116."
        in caption(driver)
    )
    assert caption(driver.press("bound")).startswith("116 examples each: 0 of 1,000")
    assert "N = 40 was enough for our learner and 60 for any consistent one" in caption(driver)
    assert "80 was enough for our learner and 100 for" in caption(driver.set("epsilon", 0.05))
    assert "Theorem 1 asks for 231." in caption(driver)
    assert driver.click_plot("curve", 41, 0.5).state.N == 40


@pytest.mark.parametrize("name", ["one interval", "two intervals", "one conjunction", "penguins"])
@pytest.mark.parametrize("epsilon", [0.1, 0.137])
def test_the_red_bars_hold_exactly_the_learners_that_fail(name, epsilon):
    driver = Driver(widgets.PACExperiment(name, N=30, epsilon=epsilon))
    plot = "errors" if driver.state.problem.realizable else "samples"
    green, red = (driver.mark(plot, key).polygons[:, 2, 1].sum() for key in ("within", "beyond"))
    assert (red, green + red) == (driver.state.experiment.failed(epsilon).sum(), 1000)


@pytest.mark.parametrize("name", ["one interval", "two intervals"])
def test_a_learners_red_stretches_are_as_long_as_its_true_error(name):
    driver = Driver(widgets.PACExperiment(name))
    for button in ("next", "next", "worst"):
        boxes = driver.press(button).mark("learner", "wrong").polygons
        length = (boxes[:, 1, 0] - boxes[:, 0, 0]).sum()
        assert f"true error {length:.0f}%" in text_of(driver.panel("learner")["title"])


@pytest.mark.slow
def test_the_worked_example_can_be_run():
    driver = Driver(widgets.PACExperiment("one conjunction", N=100, epsilon=0.01, delta=0.02))
    assert caption(driver).startswith("100 examples each: 19 of 1,000")
    assert "and 100 for any consistent one; Theorem 1 asks for 1,490." in caption(driver)
    truth, learner = driver.press("bound").rows("learner")
    assert truth[1:] == learner[1:] == ["1", "any", "0", "1", *["any"] * 6]
    driver.send("screen", aspect=None, width=360)
    assert driver.rows("learner")[1] == ["learner", "x₁ ∧ ¬x₃ ∧ x₄"]


@pytest.mark.parametrize(
    ("x", "y"),
    [([1.5, 2, 2, 7], [0, 1, 0, 1]), ([3], [True]), ([1, 2], [0, 0]), ([4, 4], [-1, 1])],
)
@pytest.mark.parametrize("epsilon", [0.1, 0.999])
def test_own_data_is_drawn_and_rebuilt(x, y, epsilon):
    driver = Driver(widgets.PACExperiment(x, y, epsilon=epsilon)).press("bound").press("redraw")
    assert "was enough" in driver.caption
    assert driver.rebuilt().frame["panels"] == driver.frame["panels"]


def test_a_table_with_text_and_gaps_offers_its_numeric_columns_and_stays_in_the_menu():
    table = pd.concat(datasets.penguins(), axis=1).assign(island="Dream")
    table.loc[:4, "body_mass_g"] = np.nan
    driver = Driver(widgets.PACExperiment(table, "species"))
    assert "island" in driver.notice
    assert driver.control("column")["options"] == list(table.columns[:4])
    problem = driver.set("column", "flipper_length_mm").state.problem
    assert (problem.best, problem.true_errors.min()) == ((208, 231), 8 / 342)
    driver.set("column", "body_mass_g").set("yes", "Adelie")
    assert driver.state.own.axis_label == "body_mass_g, 5 missing"
    assert driver.rebuilt().frame["panels"] == (before := driver.frame["panels"])
    assert driver.set("problem", "penguins").set("problem", "your data").frame["panels"] == before


@pytest.mark.parametrize("scale", [1, 1e-9, 1e12])
def test_ten_thousand_values_are_binned_openly_and_an_interval_stays_realizable(scale):
    x = np.random.default_rng(0).normal(size=10_000)
    driver = Driver(widgets.PACExperiment(x * scale, (x > -0.123) & (x < 0.777)))
    assert driver.state.own.axis_label == "x, 10,000 values in bins"
    assert driver.state.problem.realizable
    assert np.array(driver.state.problem.best) / scale == pytest.approx([-0.123, 0.777], abs=0.02)
    assert len(set(driver.mark("learner", "truth ends").text.split(" to "))) == 2


def test_a_question_is_asked_over_a_curve_that_stops_short_of_its_answer():
    driver = Driver(widgets.PACExperiment()).send("ask")
    assert "gets 12 examples. How many of the 1,000 learners" in driver.step().caption
    assert "116 examples, for δ = 5%. How many" in driver.step(-1).press("bound").caption
    for curve in ("ours", "any consistent"):
        assert max(N for N, _ in driver.mark("curve", curve).xy) == 10
    assert "ours: 40" not in str(driver.frame)
    assert caption(driver.step()).startswith("116 examples each: 0 of 1,000")
    assert "ours: 40" in str(driver.frame)
    assert "from 0.1 to 0.15" in Driver(widgets.SampleComplexity()).send("ask").step().caption


def test_a_students_learner_plays_the_experiment():
    def tightest(X, y):
        return np.trunc(2 * X[y == 1].mean(axis=0) - 1)

    ours = Driver(widgets.PACExperiment("one conjunction", N=12)).state.experiment
    driver = Driver(widgets.PACExperiment(N=12, learn_conjunction=tightest))
    assert driver.state.experiment.true_errors.tolist() == ours.true_errors.tolist()
    assert not driver.state.experiment.training_errors.any()
    assert "learn_conjunction=tightest" in driver.widget.code()


def test_a_learner_that_is_not_consistent_is_owed_nothing():
    driver = Driver(widgets.PACExperiment(N=140, learn_conjunction=lambda X, y: [1] + [0] * 9))
    assert caption(driver).startswith("140 examples each: 1,000 of your 1,000 learners")
    run = driver.state.experiment
    X, y = run.sample(0)
    assert (run.true_errors[0], run.training_errors[0]) == (3 / 8, np.mean(X[:, 0] != y))
    assert "returns nothing yet" in str(
        Driver(widgets.PACExperiment(learn_conjunction=lambda X, y: None)).frame
    )


def test_the_four_bounds_stand_side_by_side():
    def shown():
        return [driver.lines(f"theorem {n}")[0].removesuffix(" examples") for n in range(1, 5)]

    driver = Driver(widgets.SampleComplexity())
    assert shown() == ["100", "530", "1,686", "29,646"]
    driver.drag("epsilon", 0, 0.01, 10).set("delta", 0.02).set("size", round(np.log10(3**10), 9))
    assert shown()[:2] == ["1,490", "77,957"]


def test_the_lessons_things_to_try_in_order():
    first = Driver(widgets.PACExperiment()).press("worst")
    assert not first.state.experiment.sample(first.state.learner)[1].any()
    assert "40 was enough for our learner;" in caption(first.set("N", 40))
    first.press("bound").press("redraw").press("redraw")
    assert caption(first).startswith("116 examples each: 0 of")
    first.send("reset").set("epsilon", 0.05).press("bound")
    assert caption(first).startswith("231 examples")
    assert "N = 80 was enough" in caption(first)
    assert "asks for 139" in caption(first.set("epsilon", 0.1).set("delta", 0.005))

    second = Driver(widgets.PACExperiment("two intervals", N=50))
    assert second.mark("errors", "count").text == "0 above"
    assert "N = 300 was enough" in caption(second.press("bound"))
    assert "N = 1,200 was enough" in caption(second.set("epsilon", 0.05).press("bound"))

    third = Driver(widgets.SampleComplexity()).set("epsilon", 0.01).send("reset")
    firsts = [third.set("size", log).lines("theorem 1")[0] for log in (3, 6, 9)]
    assert firsts == ["100 examples", "169 examples", "238 examples"]
    assert third.set("delta", 1e-6).lines("theorem 3")[0] == "1,686 examples"


def test_a_huge_space_is_shown_and_rebuilt():
    driver = Driver(widgets.SampleComplexity(size=3**1000))
    assert "|H| = 1.32×10⁴⁷⁷, 11,017 examples" in driver.rebuilt().caption


@pytest.mark.parametrize(
    ("name", "settings", "complaint"),
    [
        ("PACExperiment", {"epsilon": 1}, "epsilon must lie"),
        ("PACExperiment", {"epsilon": 0.001}, "at least 0.01"),
        ("PACExperiment", {"N": 10**7}, "N can be at most"),
        ("PACExperiment", {"X": [1, 2]}, "both X and y"),
        ("PACExperiment", {"X": range(40), "y": range(40)}, "yes-or-no question"),
        ("PACExperiment", {"X": [1, 2], "y": ["a", "b"], "yes": "c"}, "yes must be one of"),
        ("PACExperiment", {"X": [None, None], "y": [0, 1]}, "numeric"),
        ("PACExperiment", {"X": "circle"}, "penguins"),
        ("SampleComplexity", {"delta": 0}, "delta must lie"),
        ("SampleComplexity", {"size": 10**1000}, "digits"),
    ],
)
def test_bad_settings_are_named(name, settings, complaint):
    with pytest.raises(ValueError, match=complaint):
        getattr(widgets, name)(**settings)
