import re

import numpy as np
import pandas as pd
import pytest

from paradigms_core import widgets
from paradigms_core._inputs.errors import InputError
from tests.driver import Driver


def take_turns(game):
    for _ in range(10):
        game.press("minus").press("plus")
    return game


def test_taking_turns_forces_every_round_but_not_against_the_randomized_learner():
    game = take_turns(Driver(widgets.AdversaryGame()))
    assert "20 mistakes in 20 rounds. The best expert made 10. You forced" in game.caption
    assert not game.control("plus")["enabled"]
    take_turns(game.press("again").set("learner", "randomized"))
    assert "(11.67 expected)" in game.caption
    assert len(game.mark("record", "crosses").xy) == game.state.run.mistakes < 20


def test_the_learner_cannot_be_changed_under_a_game():
    game = Driver(widgets.AdversaryGame()).set("beta", 0.9).press("minus")
    assert not game.control("beta")["enabled"]
    assert not game.control("learner")["enabled"]
    assert "press New game" in game.lines("rule")[0]
    assert game.press("again").set("beta", 0.2).state.beta == 0.2


def test_each_question_gives_what_is_needed_and_holds_back_the_answer():
    stepper = Driver(widgets.WeightedMajorityStepper(step=2)).send("ask").step()
    assert stepper.caption.startswith("Round 2: the experts say −1, −1, +1, +1. How much")
    assert len(stepper.mark("history", "said").xy) == 8
    assert len(stepper.mark("history", "predictions").xy) == 1
    assert "1.5 on +1 and 1 on −1" in stepper.step().caption
    assert "the label is +1. Which experts lose weight" in stepper.step().caption
    assert stepper.mark("bars", "weight -1").text == "0.5"
    long = Driver(widgets.WeightedMajorityStepper("new leader", step=200)).send("ask").step()
    assert "from expert 3 and" in long.caption
    game = Driver(widgets.AdversaryGame()).send("ask").step()
    assert (game.state.labels, game.caption[-1]) == ((), "?")


def test_a_table_of_words_keeps_its_names_and_its_place_in_the_menu():
    table = pd.DataFrame(
        {
            "weather_service_A": ["rain", "sun"],
            "weather_service_B": ["sun", "sun"],
            "truth": ["rain", "rain"],
        }
    )
    stepper = Driver(widgets.WeightedMajorityStepper(table, "truth")).step()
    assert "1 on sun and 1 on rain, a tie, so the learner predicts sun" in stepper.caption
    ticks = stepper._placed("history").panel.y.ticks
    assert ticks[-1] != ticks[-2]
    before = stepper.frame["panels"]
    assert stepper.rebuilt().frame["panels"] == before
    stepper.set("data", "new leader").set("data", "your data")
    assert stepper.step().frame["panels"] == before


def test_the_other_rule_halving_and_starting_weights():
    stepper = Driver(widgets.WeightedMajorityStepper()).set("update", "after a mistake").finish()
    assert [stepper.mark("bars", f"weight {-j}").text for j in (1, 2, 3, 4)] == ["0.5"] * 3 + ["1"]
    assert stepper.rows("totals")[0][1] == "1"
    assert "the weights stay" in stepper.caption
    stepper.set("update", "in every round").set("beta", 0)
    assert "No weight is left" in stepper.caption
    assert stepper.rows("totals")[0][2] == "none"
    heavy = Driver(widgets.WeightedMajorityStepper(weights=[1, 1, 1, 5], step=1))
    assert "3 on +1 and 5 on −1" in heavy.rebuilt().caption
    assert heavy.rows("totals")[0][2] == "1.63"  # ln(8/5) / ln(4/3)


def test_a_students_counts_stand_beside_the_learners():
    def unweighted(advice, y, beta):
        return ((advice.sum(axis=1) >= 0) != (y > 0)).sum()

    stepper = Driver(widgets.WeightedMajorityStepper("breast cancer", count_mistakes=unweighted))
    assert [row[1] for row in stepper.finish().rows("totals")[:2]] == ["48", "56"]
    assert stepper.mark("mistakes", "yours").xy[-1] == (569, 56)
    waiting = widgets.WeightedMajorityStepper(count_mistakes=lambda *_: None)
    assert "waiting for your function" in repr(waiting)


def test_the_lessons_things_to_try_in_order():
    stepper = Driver(widgets.WeightedMajorityStepper())
    for t in (2, 4, 5):
        assert re.search(r"was right. \d experts? lost", stepper.go(2 * t).caption)
    stepper.set("data", "one good expert")
    leads = ["leader is expert 8" in stepper.go(2 * t).caption for t in range(5, 13)]
    assert leads == [False] + [True] * 7
    assert np.sort(stepper.state.weights(12))[-2] == 1 / 8
    assert stepper.finish().rows("totals")[0][1] == "8"
    assert stepper.set("beta", 0.99).rows("totals")[0][1] == "25"
    stepper.send("reset").set("update", "after a mistake")
    assert ["lost weight" in stepper.go(2 * t).caption for t in range(1, 6)] == [True] + [False] * 4

    cancer = Driver(widgets.WeightedMajorityStepper("breast cancer", step=2 * 569))
    with_a_say = [(cancer.set("beta", b).state.weights(569) > 0.01).sum() for b in (0.5, 0.9, 0.99)]
    assert with_a_say == [3, 11, 30]


def test_a_narrow_page_shows_the_latest_rounds_and_names_the_bars():
    game = Driver(widgets.AdversaryGame([1, -1] * 9)).send("screen", aspect=None, width=360)
    shown = game.mark("record", "labels").xy[:, 0].tolist()
    assert shown == list(range(19 - len(shown), 19))
    assert 5 < len(shown) < 18
    stepper = Driver(widgets.WeightedMajorityStepper()).send("screen", aspect=None, width=360)
    assert stepper._placed("bars").panel.y.ticks[-4] == "expert 4"


def test_the_game_shows_no_prediction_before_its_label():
    game = Driver(widgets.AdversaryGame([-1], randomized=True))
    assert len(game.mark("record", "predictions").xy) == 1
    assert [row[1:] for row in game.rows("experts")] == [["1", "0.5"], ["0", "1"]]
    assert game.mark("balance", "on minus").text == "66.7% on −1"


def test_a_clicker_plays_the_worst_label_and_takes_it_back():
    game = Driver(widgets.AdversaryGame(rounds=5)).step(9)
    assert game.state.labels == (-1, 1, -1, 1, -1)
    assert game.step(-2).state.labels == (-1, 1, -1)


def test_undo_peeks_at_the_draw_and_a_new_game_draws_afresh():
    game = Driver(widgets.AdversaryGame(randomized=True))
    for _ in range(20):
        if game.press("plus").state.played[-1].prediction == 1:
            game.send("undo").press("minus")
    labels = game.state.labels
    assert game.state.run.mistakes == 20
    game.press("again")
    for label in labels:
        game.press("plus" if label > 0 else "minus")
    assert game.state.run.mistakes < 20


def test_the_stepper_works_the_example_and_hides_each_label_until_its_step():
    stepper = Driver(widgets.WeightedMajorityStepper()).go(5)
    assert "1 on +1 and 1 on −1, a tie, so the learner predicts +1" in stepper.caption
    assert len(stepper.mark("history", "labels").xy) == 2
    assert "the learner was wrong. 1 expert lost weight" in stepper.step().caption
    assert "The leader is expert 3." in stepper.finish().caption
    weights = [stepper.mark("bars", f"weight {-j}").text for j in range(1, 5)]
    assert weights == ["0.125", "0.125", "0.5", "0.25"]
    totals = [row[1:] for row in stepper.rows("totals")]
    assert totals == [["2", "7.23"], ["2.38", "4.16"], ["1", ""]]


def test_a_near_tie_is_not_called_a_tie():
    advice, y = [[1, 1, -1]] * 40 + [[1, -1, -1]], [1] * 41
    stepper = Driver(widgets.WeightedMajorityStepper(advice, y, step=81))
    assert "not quite a tie, so the learner predicts −1" in stepper.caption


def test_the_breast_cancer_leader_is_named_and_beta_keeps_the_step():
    stepper = Driver(widgets.WeightedMajorityStepper()).set("data", "breast cancer").finish()
    assert "expert 24 (worst area)" in stepper.caption
    assert stepper.rows("totals")[0][1] == "48"
    assert stepper.set("beta", 0.9).rows("totals")[0][1] == "43"


@pytest.mark.parametrize(
    "shape", [(1, 1), (8, 7), (9, 2), pytest.param((10_000, 60), marks=pytest.mark.slow)]
)
def test_own_advice_of_any_allowed_size_stays_under_its_bounds(shape):
    advice = np.random.default_rng(0).choice([1, -1], shape)
    stepper = Driver(widgets.WeightedMajorityStepper(advice, np.ones(shape[0]))).finish()
    for curve, bound in [
        ("weighted majority", "vote bound"),
        ("randomized, expected", "draw bound"),
    ]:
        assert (stepper.mark("mistakes", curve).xy <= stepper.mark("mistakes", bound).xy).all()


def test_copied_code_keeps_the_experts_names():
    advice = {"rain": [1, -1], "shine": [-1, -1]}
    stepper = Driver(widgets.WeightedMajorityStepper(advice, [1, -1], beta=0.25)).finish()
    assert "The leader is rain" in stepper.rebuilt().caption


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("AdversaryGame", {"labels": [1, 0]}, "labels must hold only"),
        ("AdversaryGame", {"labels": [1] * 21}, "the game has 20 rounds"),
        ("AdversaryGame", {"rounds": 31}, "at most 30"),
        ("WeightedMajorityStepper", {"advice": [[1, -1]]}, "without its labels"),
        ("WeightedMajorityStepper", {"y": [1]}, "without its advice"),
        ("WeightedMajorityStepper", {"advice": "weather"}, "must be one of"),
        ("WeightedMajorityStepper", {"advice": np.ones((1, 61)), "y": [1]}, "10,000 and 60"),
    ],
)
def test_bad_settings_are_refused(name, arguments, message):
    with pytest.raises(InputError, match=message):
        getattr(widgets, name)(**arguments)


def test_the_adversary_can_face_a_learner_that_cuts_only_after_a_mistake():
    driver = Driver(widgets.AdversaryGame(update="on_mistake")).press("plus")
    assert [row[1:] for row in driver.rows("experts")] == [["0", "1"], ["1", "1"]]
    driver = driver.press("minus").rebuilt()
    assert [row[1:] for row in driver.rows("experts")] == [["1", "0.5"], ["1", "1"]]
    assert "made 19 mistakes in 20 rounds" in driver.step(18).caption
    with pytest.raises(ValueError, match="cuts in every round"):
        widgets.AdversaryGame(update="on_mistake", randomized=True)
