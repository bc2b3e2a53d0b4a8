"""What must hold for all widgets, found from their frames so that a new one needs no code here."""

import random
import re

import ipywidgets
import pytest

from paradigms_core import widgets
from tests.driver import Driver, handle_sets, text_of

TYPED = ["3", "2.5", "", "-1", "1e999", "nan", "star", '<b>$x$</b> "\\', "9" * 600]

pytestmark = pytest.mark.parametrize("name", widgets.__all__)


def open_widget(name):
    return Driver(getattr(widgets, name)())


def ends_and_middle(items):
    return list(dict.fromkeys([items[0], items[len(items) // 2], items[-1]])) if items else []


def control_messages(control):
    if control["kind"] == "button":
        return [{"kind": "press", "name": control["name"]}]
    values = {
        "select": control.get("options"),
        "slider": ends_and_middle(control.get("values")),
        "toggle": [not control.get("value")],
        "textbox": TYPED,
    }[control["kind"]]
    return [{"kind": "set", "name": control["name"], "value": value} for value in values]


def spots(plot, rng):
    left, top, width, height = plot["box"]
    shares = [(0, 0), (1, 1), (0.5, 0.5), (rng.random(), rng.random())]
    return [{"x": left + x * width, "y": top + y * height} for x, y in shares]


def possible_messages(frame, rng):
    """Everything that the page could send now, in one list for each control, handle or table."""
    sources = [control_messages(control) for control in frame["controls"]]
    sources.append([{"kind": "step", "by": 1}, {"kind": "step", "by": -1}])
    if frame["lastStep"]:
        steps = ends_and_middle(range(frame["lastStep"] + 1))
        sources.append([{"kind": "go", "step": step} for step in steps])
    for plot, dots in handle_sets(frame):
        if not dots["style"]:
            continue
        index = rng.randrange(len(dots["style"]))
        where = {"plot": plot["key"], "handle": dots["handle"]["name"], "index": index}
        actions = [{"kind": "drag", **spot} for spot in spots(plot, rng)]
        actions += [{"kind": "nudge", "right": 1, "up": -1}, {"kind": "click"}, {"kind": "remove"}]
        sources.append([where | action for action in actions])
    for panel in frame["panels"]:
        if panel.get("clickable"):
            click = {"kind": "click", "plot": panel["key"], "handle": None, "index": None}
            sources.append([click | spot for spot in spots(panel, rng)])
        active = [
            {"kind": f"cell_{cell['action']}", "table": panel["key"], "row": i, "column": j}
            for i, row in enumerate(panel.get("rows", []))
            for j, cell in enumerate(row)
            if cell["action"]
        ]
        if active:
            sources.append([rng.choice(active) | {"text": text} for text in TYPED])
    return sources


def shown_text(frame):
    texts = [text_of(frame["caption"])]
    for panel in frame["panels"]:
        texts += [text_of(line) for line in [panel["title"], *panel.get("lines", [])]]
        texts += [text_of(cell["text"]) for row in panel.get("rows", []) for cell in row]
        texts += [mark["text"] for mark in panel.get("marks", []) if mark["kind"] == "words"]
    return texts


def assert_sound(driver, typed=""):
    assert driver.caption
    if "nan" not in typed:
        assert not [text for text in shown_text(driver.frame) if re.search(r"\b(nan|inf)\b", text)]


def test_every_control_fires_without_an_exception(name):
    driver = open_widget(name)
    for source in possible_messages(driver.frame, random.Random(0)):
        for message in source:
            driver.send(**message)
            assert_sound(driver, driver.widget.code())
            driver.send("reset")


@pytest.mark.parametrize("seed", range(3))
def test_random_use_raises_nothing_and_the_copied_code_rebuilds_the_result(name, seed):
    driver, rng = open_widget(name), random.Random(seed)
    shared = [{"kind": "undo"}, {"kind": "predict"}, {"kind": "screen", "aspect": 1.7}]
    for turn in range(40):
        driver.send(**rng.choice(rng.choice([*possible_messages(driver.frame, rng), shared])))
        assert_sound(driver, driver.widget.code())
        if turn % 10 == 9:
            driver.send("screen", aspect=None)
            assert shown_text(driver.rebuilt().frame) == shown_text(driver.frame)
    # The still painter knows less LaTeX than the live one.
    assert driver.widget._picture()._file("svg").startswith(b"<?xml")


def test_every_early_step_and_the_last_can_be_painted_still_and_with_hidden_numbers(name):
    driver = open_widget(name)
    for _ in range(4):
        driver.step().widget._picture()._file("svg")
    driver.go(driver.frame["lastStep"] or 0).widget._picture()._file("svg")
    driver.step(-1).send("predict").step()
    assert driver.widget._picture()._file("png").startswith(b"\x89PNG")


def test_a_clicker_changes_the_picture(name):
    driver = open_widget(name)
    driver.step(-1)
    before = driver.frame["panels"]
    assert driver.step().frame["panels"] != before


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
    assert {"application/vnd.jupyter.widget-view+json", "image/png"} <= set(data)
    assert re.search(r'alt="[^"]{20,}"', data["text/html"])
    assert data["text/plain"] == repr(open_widget(name).widget)


def test_close_frees_every_model(name):
    registry = ipywidgets.widgets.widget._instances
    before = set(registry)
    widget = open_widget(name).widget
    assert set(registry) > before
    widget.close()
    assert set(registry) == before
