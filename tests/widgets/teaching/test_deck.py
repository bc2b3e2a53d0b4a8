"""Decks and cards, and set-ups as links."""

import base64
import json
import zlib

import pytest

from paradigms_core import widgets
from paradigms_core.widgets.catalog import load
from paradigms_core.widgets.kit.links import from_link, to_link
from tests.driver import Driver

VERSION_1 = (
    "eNodjLEKgCAYBt_lm_-hhBZfIZpaAnGw_AmJLNRqEN89azk4OC7j5hDd4SFbwuPsygkS_cDGxzHxeXIA"
    "wYT12tmnCJkxfbBuqaFSMCDVUEud1qQw_yY-04WwQQpCrJ_6L-UFtFAhzA"
)


def small_deck():
    slide = widgets.Slide(widgets.KMeansStepper(step=1), ask="Ready?", steps=1)
    return Driver(widgets.Deck([widgets.Card(r"Is $\alpha$ <b>?", "Yes"), slide, "The end"]))


def test_one_clicker_runs_through_every_question_answer_and_widget_and_back():
    driver = small_deck()
    assert driver.lines("text") == ["Is α <b>?"]
    assert "Yes" not in driver.session.frame
    assert driver.step().lines("answer") == ["Yes"]
    assert driver.step().caption == "Ready?"
    assert driver.step().caption.endswith("Objective 89.")
    assert driver.step().frame["asking"] and "52.97" not in driver.session.frame
    assert driver.step().caption.endswith("89 → 52.97.")
    assert driver.step().lines("text") == ["The end"]
    assert driver.frame["isAtEnd"]
    assert driver.step(-1).caption.endswith("89 → 52.97.")
    assert driver.step(-2).caption == "Ready?"
    assert [panel["key"] for panel in driver.step(-2).frame["panels"]] == ["text"]
    assert driver.go(2).frame["stops"] == ["1. Is α <b>?", "2. k-means, step by step", "3. The end"]


def turning_deck():
    slide = widgets.Slide(
        widgets.PCAExplorer(only=["plane", "snap"]),
        ask="Where is the best line?",
        then=widgets.PCAExplorer(snap=True, only=["plane", "snap"]),
    )
    return Driver(widgets.Deck([slide, widgets.KMeansStepper(), widgets.Card("Why?", "Because")]))


def captions(driver):
    seen = [driver.caption]
    while not driver.frame["isAtEnd"]:
        seen.append(driver.step().caption)
    return seen


def test_the_press_glides_to_then_and_a_hand_can_get_there_first():
    driver = turning_deck()
    assert "7.1" not in driver.caption
    assert "error is 7.1" in driver.step().caption
    assert driver.frame["glide"]
    assert driver.step(-1).caption == "Where is the best line?"
    assert "error is 7.1" in driver.press("snap").caption  # and its own question is not put too
    assert driver.step().frame["step"] == 1


def test_a_hand_that_gets_part_of_the_way_is_answered_and_its_try_is_kept():
    driver = turning_deck().drag("component", 0, 9, 9)
    tried = driver.frame["panels"]
    assert driver.caption.startswith("At ")
    assert "error is 7.1" in driver.step().caption
    assert driver.step(-1).frame["panels"] == tried


def test_page_up_keeps_an_edit_and_undo_and_reset_stay_on_the_slide():
    def points():
        return driver.state.place.view.state.plane.points[0].tolist()

    driver = turning_deck().drag("component", 0, 9, 9).go(1).step(4)
    written = points()
    driver.drag("point", 0, -1, -2)
    assert (driver.step(-2).frame["step"], points()) == (1, [-1, -2])
    assert driver.caption.startswith("Start")
    assert not driver.go(2).frame["canUndo"]
    assert driver.send("undo").send("reset").frame["step"] == 2
    assert (driver.go(1).send("reset").frame["step"], points()) == (1, written)
    assert driver.send("undo").send("undo").send("undo").frame["step"] == 1
    assert points() == written
    assert driver.go(0).caption.startswith("At ")


@pytest.mark.parametrize("steps", [None, 2])
def test_page_up_takes_back_a_label_that_the_room_called(steps):
    driver = Driver(widgets.Deck(["Hello", widgets.Slide(widgets.AdversaryGame(), steps=steps)]))
    driver.step().press("plus").press("plus")
    assert driver.frame["isAtEnd"]
    assert driver.step(-1).caption.startswith("Round 1: the learner said +1 and was right")
    assert driver.step(-1).caption.startswith("You are the adversary")
    assert driver.step(-1).lines("text") == ["Hello"]


def test_a_used_deck_keeps_its_questions_when_copied_resumed_or_given_again():
    driver = turning_deck()
    first_time = captions(driver)
    driver.session.save_work()
    resumed = turning_deck().send("resume")
    assert resumed.frame["isAtEnd"]
    assert captions(driver.rebuilt().go(0)) == captions(resumed.go(0)) == first_time
    assert captions(driver.go(0).send("reset")) == first_time


@pytest.mark.parametrize("presses", [1, 2])
def test_an_answer_given_by_hand_is_not_copied_into_its_question(presses):
    slide = widgets.Slide(
        widgets.PCAExplorer(),
        ask="And uncentered?",
        then=widgets.PCAExplorer(center=False, snap=True),
    )
    driver = Driver(widgets.Deck([slide, "The end"]))
    question = driver.frame["panels"]
    driver.set("center", False)
    for _ in range(presses):
        driver.step()
    assert driver.rebuilt().go(0).send("reset").frame["panels"] == question


def test_a_deck_neither_shows_nor_changes_the_presenters_ratings():
    def rated(driver):
        return str(driver.rows("rated"))

    own = Driver(widgets.MovieRecommender()).set("search", "king kong").click_cell("found", 0, 3)
    own.session.save_work()
    before = rated(Driver(widgets.MovieRecommender()))
    assert "King Kong" in before

    deck = Driver(widgets.Deck([widgets.MovieRecommender()]))
    assert "Kong" not in deck.session.frame + deck.widget.code()
    deck.set("search", "inception").click_cell("found", 0, 5).session.save_work()
    assert "Inception" in rated(deck)
    assert rated(Driver(widgets.MovieRecommender())) == before


def test_a_handout_is_of_the_deck_as_written_with_or_without_answers():
    def printed(name):
        sent, message = [], {"type": "keep", "format": "print", "name": name, "id": ""}
        driver.session.receive(message, lambda delivery, _: sent.append(delivery))
        return json.dumps(sent[0]["slides"], ensure_ascii=False)

    driver = turning_deck().press("snap").step(30)
    blank, key = map(printed, driver.frame["printouts"])
    for question in ("Where is the best line?", "Which center does each point join?", "Why?"):
        assert question in blank and question in key
    for answer in ("error is 7.1", "89 → 52.97", "Because"):
        assert answer not in blank and answer in key


def test_a_card_takes_lists():
    card = widgets.Card("Which\nis it?\n- one\n  more\n* $ x $\n\nSo:\n1. first\n2. 5$, or 10$")
    lines = ["Which is it?", "• one more", "• x", "So:", "1. first", "2. 5$, or 10$"]
    assert Driver(card).lines("text") == lines


def test_a_control_waits_for_the_next_press_and_back_withdraws_the_question():
    driver = Driver(widgets.AdaBoostStepper(step=2)).send("ask")
    before = driver.frame["panels"]
    assert driver.press("invert").frame["panels"] == before
    assert not driver.step(-1).frame["asking"]
    assert "−0.6931" in driver.press("invert").step().caption


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: widgets.Deck([]), "list of 1 to"),
        (lambda: widgets.Deck(["a", widgets.PCAExplorer]), "Slide 2 .*Add the brackets"),
        (lambda: widgets.Card("$\frac{1}{2}$"), "Put r before"),
        (lambda: widgets.Card("a", "$x^$"), "formula"),
    ],
)
def test_a_faulty_deck_is_refused_at_once(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_a_link_reopens_a_deck_as_it_is():
    driver = small_deck().step(3).drag("point", 0, -1, -2)
    assert load(from_link(to_link(driver.session.setup()))).first.step == 1
    assert driver.rebuilt().rows("clusters") == driver.rows("clusters")


def test_a_link_of_version_1_opens():
    setup = from_link(VERSION_1)
    assert setup.code() == 'widgets.KMeansStepper(X={"a": [0, 1, 5], "b": [0, 2, 5]}, k=2, step=1)'
    assert load(setup).first.k == 2


def packed(widget="KMeansStepper", version=1, **arguments):
    data = json.dumps({"version": version, "widget": widget, "arguments": arguments})
    return base64.urlsafe_b64encode(zlib.compress(data.encode())).decode()


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("", "cut short"),
        (packed()[:-9], "cut short"),
        ("<script>é", "cut short"),
        ("a" * 9000, "at most"),
        (packed(X="a" * 10**6), "cut short"),
        (packed(version=2), "newer version"),
        (packed("os.system"), "no widget called"),
        (packed(colour=1), "no setting called"),
        (packed(k=-1), "at least 1"),
    ],
    ids=range(9),
)
def test_a_bad_link_is_refused_with_its_cause(link, message):
    with pytest.raises(ValueError, match=message):
        load(from_link(link))
