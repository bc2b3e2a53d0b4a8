"""What a session gives every widget, seen through KMeansStepper."""

import gc
import re
import weakref
from pathlib import Path

import pytest

from paradigms_core import widgets
from paradigms_core._jupyter.host import Hosted
from paradigms_core.widgets.kit.session import Session
from tests.driver import Driver


def test_one_drag_is_one_undo_and_reset_can_be_undone():
    driver = Driver(widgets.KMeansStepper(step=1))
    for x in (4, 3.5, 3):
        driver.drag("center", 1, x, 4, gesture="one drag")
    dragged = driver.caption
    assert driver.send("reset").caption.endswith("Objective 89.")
    assert driver.send("undo").caption == dragged
    assert driver.send("undo").caption.endswith("Objective 89.")
    assert not driver.frame["canUndo"]


def test_a_refusal_shows_in_the_widget_and_the_last_good_state_stays():
    driver = Driver(widgets.KMeansStepper([[0, 0], [0, 0], [1, 1]], 2, step=1))
    before = driver.frame["panels"]
    assert "only 2 distinct points" in driver.set("k", "3").notice
    assert (driver.frame["panels"], driver.control("k")["value"]) == (before, "2")
    assert driver.step().notice == ""


def test_a_bug_shows_in_the_widget_and_the_message_is_still_answered(monkeypatch, caplog):
    driver = Driver(widgets.KMeansStepper())
    monkeypatch.setattr(driver.session.widget, "update", lambda state, event: 1 / 0)
    with pytest.raises(ZeroDivisionError):  # the driver's doing, not the widget's
        driver.press("add")
    assert "ZeroDivisionError" in driver.notice
    assert "Traceback" in caplog.text
    assert driver.frame["answers"] == "test"


def test_copied_code_names_built_in_data_and_spells_out_edits():
    driver = Driver(widgets.KMeansStepper()).set("data", "penguins")
    assert driver.widget.code() == 'widgets.KMeansStepper(X="penguins", k=3)'
    driver.send("reset").drag("point", 0, -2, -1)
    assert "X=[[-2, -1], [-1, 1], " in driver.widget.code()


def test_saving_writes_a_picture_and_overwrites_nothing_unasked(tmp_path):
    widget = widgets.KMeansStepper()
    widget.save(tmp_path / "a.svg")
    assert "<svg" in (tmp_path / "a.svg").read_text("utf-8")
    with pytest.raises(ValueError, match="exists"):
        widget.save(tmp_path / "a.svg")
    with pytest.raises(ValueError, match=r"\.png or \.svg"):
        widget.save(tmp_path / "a.jpg")


def test_an_old_widget_lets_go_of_its_results_and_still_works():
    driver = Driver(widgets.KMeansStepper(step=2))
    run = weakref.ref(driver.state.run)
    for _ in range(10):
        widgets.KMeansStepper()
    gc.collect()
    assert run() is None
    assert driver.step().caption.endswith("52.97 → 43.36.")


def test_the_guides_example_works():
    guide = (Path(__file__).parents[3] / "docs" / "adding-a-widget.md").read_text("utf-8")
    namespace = {"__name__": "builtins"}
    exec(re.search(r"```python\n(.*?)```", guide, re.DOTALL)[1], namespace)
    assert (
        Driver(Hosted(Session(namespace["SlopeExplorer"]()))).drag("tip", 0, 1, 2).caption
        == "The slope m is 2."
    )


@pytest.mark.parametrize("setting", ["k", "selcted"])
def test_viewing_takes_only_fields_that_change_the_view(setting):
    with pytest.raises(TypeError, match=f"{setting}: not among the view_fields"):
        Driver(widgets.KMeansStepper()).state.viewing(**{setting: 2})


def test_a_press_that_was_meant_for_a_buttons_earlier_words_is_dropped():
    driver = Driver(widgets.KMeansStepper())
    assert not driver.send("press", name="add", label="Erase").frame["canUndo"]
    assert driver.send("press", name="add", label="Add point").frame["canUndo"]
