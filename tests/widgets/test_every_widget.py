"""What must hold for all widgets, found from their frames so that a new one needs no code here."""

import json
import random
import re

import ipywidgets
import pytest

from paradigms_core import widgets
from paradigms_core.widgets.catalog import load
from paradigms_core.widgets.kit.session import Session
from paradigms_core.widgets.kit.setups import Setup
from tests.driver import Driver, text_of
from tests.samples import CALLS
from tests.stills import assert_painted
from tests.sweep import possible_messages

pytestmark = pytest.mark.parametrize("name", CALLS)


def open_widget(name):
    return Driver(eval(CALLS[name], {"widgets": widgets}))


def shown_text(frame):
    texts = [text_of(frame["caption"])]
    for panel in frame["panels"]:
        texts += [text_of(line) for line in [panel["title"], *panel.get("lines", [])]]
        texts += [text_of(cell["text"]) for row in panel.get("rows", []) for cell in row]
        texts += [mark["text"] for mark in panel.get("marks", []) if mark["kind"] == "words"]
    return texts


def assert_sound(driver, typed=""):
    assert any(shown_text(driver.frame))
    names = [control["name"] for control in driver.frame["controls"]]
    assert len(names) == len(set(names)), names  # a message goes to the first of its name
    if "nan" not in typed:
        assert not [text for text in shown_text(driver.frame) if re.search(r"\b(nan|inf)\b", text)]


def test_every_control_fires_without_an_exception(name):
    driver = open_widget(name)
    for source in possible_messages(driver.frame, random.Random(0)):
        for message in source:
            driver.send(**message)
            assert_sound(driver, driver.widget.code())
            driver.send("reset")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_random_use_raises_nothing_and_the_copied_code_rebuilds_the_result(name, seed):
    driver, rng = open_widget(name), random.Random(seed)
    shared = [{"kind": "undo"}, {"kind": "ask"}, {"kind": "screen", "aspect": 1.7}]
    for turn in range(40):
        driver.send(**rng.choice(rng.choice([*possible_messages(driver.frame, rng), shared])))
        assert_sound(driver, driver.widget.code())
        if turn % 10 == 9:
            driver.send("screen", aspect=None)
            driver.send("go", step=driver.frame["step"])  # drops a question that is waiting
            assert shown_text(driver.rebuilt().frame) == shown_text(driver.frame)
            data = json.loads(json.dumps(driver.session.setup().to_json(), allow_nan=False))
            loaded = json.loads(Session(load(Setup.from_json(data))).frame)
            assert shown_text(loaded) == shown_text(driver.frame)
    assert_painted(driver)


@pytest.mark.slow
def test_every_early_step_and_the_last_is_painted_still_with_its_words(name):
    driver = open_widget(name)
    for _ in range(4):
        assert_painted(driver.step())
    assert_painted(driver.go(driver.frame["lastStep"] or 0))


def test_a_clicker_changes_the_picture(name):
    driver = open_widget(name)
    driver.step(-1)
    before = driver.frame["panels"]
    assert driver.step(1 + (name == "Deck")).frame["panels"] != before


def test_two_copies_share_nothing(name):
    used, untouched = open_widget(name), open_widget(name)
    before, rng = untouched.frame["panels"], random.Random(0)
    for source in possible_messages(used.frame, rng):
        used.send(**source[-1]).send(**source[0])
    assert untouched.send("screen", aspect=None).frame["panels"] == before
    assert open_widget(name).frame["panels"] == before
    assert used.send("reset").frame["panels"] == before


def test_it_displays_as_a_view_and_a_described_picture(name):
    widget = open_widget(name).widget
    data, _ = widget._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert re.search(r'alt="[^"]{20,}"', data["text/html"])
    assert data["text/plain"] == repr(open_widget(name).widget)


def test_close_frees_every_model(name):
    registry = ipywidgets.widgets.widget._instances
    before = set(registry)
    widget = open_widget(name).widget
    assert set(registry) > before
    slides = {key for key, each in registry.items() if each not in (widget, widget.layout)} - before
    widget.close()
    assert set(registry) == before | (slides if name == "Deck" else set())


def test_ask_first_puts_a_question_over_the_same_picture_before_each_step(name):
    driver, plain = open_widget(name), open_widget(name)
    if driver.frame["asksFirst"] is None or name == "Deck":
        assert name in ("Practice", "Exam", "Progress", "Card", "Deck", "Homework")
        return
    driver.step(-1).send("ask"), plain.step(-1)
    for _ in range(min(driver.frame["lastStep"] or 1, 12) - driver.frame["step"] or 1):
        before = driver.frame["panels"]
        assert driver.step().caption != plain.caption
        assert (driver.frame["asking"], driver.frame["panels"]) == (True, before)
        assert driver.step().frame["step"] == plain.step().frame["step"]
        assert not driver.frame["asking"]


@pytest.mark.parametrize("width", [300, 560, 700])
def test_every_plot_fits_a_narrow_page(name, width):
    frame = open_widget(name).step().send("screen", aspect=None, width=width).frame
    assert frame["stacked"] == (width < 690 or frame["flows"])
    assert max(panel["room"][0] + panel["room"][2] for panel in frame["panels"]) <= width + 0.01
