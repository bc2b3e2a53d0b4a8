"""The keywords that every widget takes: `only` and `ask_first`."""

import json

import pytest

from paradigms_core import widgets
from paradigms_core.widgets.catalog import load
from paradigms_core.widgets.kit.links import from_link, to_link
from paradigms_core.widgets.kit.session import Session
from tests.driver import Driver


def names(frame):
    return [p["key"] for p in frame["panels"]] + [c["name"] for c in frame["controls"]]


def test_it_opens_with_what_is_named_and_show_all_brings_back_the_rest():
    driver, whole = (
        Driver(widgets.KMeansStepper(only=["plane", "k"])),
        Driver(widgets.KMeansStepper()),
    )
    assert (names(driver.frame), driver.frame["showsAll"]) == (["plane", "k"], False)
    assert whole.frame["showsAll"] is None
    assert driver.send("show_all").frame["panels"] == whole.frame["panels"]
    assert driver.widget.code() == whole.widget.code()
    assert names(driver.send("show_all").frame) == ["plane", "k"]


def test_code_and_links_keep_it_and_ask_first():
    driver = Driver(widgets.KMeansStepper(only=["plane", "k"])).step().send("ask")
    assert driver.widget.code().endswith('step=1, only=["plane", "k"], ask_first=True)')
    linked = json.loads(Session(load(from_link(to_link(driver.session.setup())))).frame)
    for frame in linked, driver.rebuilt().frame:
        assert (names(frame), frame["asksFirst"]) == (["plane", "k"], True)


@pytest.mark.parametrize(
    ("only", "message"),
    [
        (["plain"], "nothing called 'plain'. Its panels are 'plane', .* controls are 'data', 'k'"),
        (["k"], "at least one panel"),
        ([], "empty"),
        (3, "a list of names"),
    ],
)
def test_a_wrong_name_gets_the_right_ones(only, message):
    with pytest.raises(ValueError, match=message):
        widgets.KMeansStepper(only=only)


def test_a_picture_follows_it_or_takes_its_own():
    widget = widgets.KMeansStepper(only="plane")
    assert [panel.key for panel in widget.picture()._scene.panels()] == ["plane"]
    assert [panel.key for panel in widget.picture(["clusters"])._scene.panels()] == ["clusters"]


def test_what_is_left_grows_a_little_and_is_not_stretched():
    usual = Driver(widgets.AdaBoostStepper()).panel("plane")["room"]
    driver = Driver(widgets.AdaBoostStepper(only="plane"))
    assert driver.panel("plane")["room"][2] == pytest.approx(1.4 * usual[2], abs=1)
    assert driver.frame["size"] == [driver.panel("plane")["room"][2], 336]
