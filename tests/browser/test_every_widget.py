"""Every widget in real JupyterLab: its fit, keyboard, touch, axe-core's findings, and presenting.

These are one file so that one worker takes them all, and opens the two galleries once.
"""

import pytest
from playwright.sync_api import expect

from paradigms_core import practice
from tests.browser.axe import serious_findings
from tests.browser.gallery import (
    every_widget,
    first_handle,
    fresh,
    open_gallery,
    picture,
    resized,
    toward_middle,
)


@pytest.fixture(scope="module")
def large_dark(lab, browser):
    yield from open_gallery(lab, browser, size=(1920, 1080), dark=True)


@pytest.fixture(scope="module")
def touch_gallery(lab, browser):
    yield from open_gallery(lab, browser, size=(1024, 768), has_touch=True, reduced_motion="reduce")


@pytest.fixture
def small_light(touch_gallery):
    return resized(touch_gallery, 1024, 768)


@every_widget
def test_it_fits_and_keeps_its_size_while_used(large_dark, name):
    widget = fresh(large_dark, name)
    if widget.root.evaluate("root => root.matches('.pw-flows')") or name == "Deck":
        assert widget.key("PageDown").layout_faults() == []  # these grow to hold their text
        return
    size = widget.root.bounding_box()
    for key in ["PageDown"] * 4:
        assert widget.layout_faults() == []
        assert widget.key(key).root.bounding_box() == size
    widget.press("Reset")
    for select in widget.root.locator("select:enabled:visible").all():
        select.select_option(index=select.locator("option").count() - 1)
        assert widget.settle().root.bounding_box()["height"] == size["height"]
        assert widget.layout_faults() == []
        widget.press("Reset")


@pytest.mark.parametrize("screen", ["small_light", "large_dark"])
def test_every_kind_of_problem_fits_with_its_solution(request, screen):
    widget = fresh(request.getfixturevalue(screen), "Practice")
    if screen == "small_light":
        widget.present()
    faults = {}
    for kind in practice.KINDS:
        widget.choose("kind", practice.problem(kind).title).press("Worked solution")
        faults[kind] = widget.layout_faults()
    assert {kind: found for kind, found in faults.items() if found} == {}


@every_widget
@pytest.mark.parametrize("screen", ["small_light", "large_dark"])
def test_axe_finds_nothing_serious(request, screen, name):
    notebook = request.getfixturevalue(screen)
    widget = fresh(notebook, name).key("PageDown").rest()
    assert serious_findings(notebook.page, within=widget.root) == []


@every_widget
def test_tab_reaches_every_control_and_keys_move_a_handle(small_light, name):
    widget, page = fresh(small_light, name), small_light.page
    widget.root.evaluate(
        """root => {
            root.reached = new Set();
            root.addEventListener('focusin', event => root.reached.add(event.target));
            root.focus();
        }"""
    )
    while page.evaluate("document.activeElement.matches('.paradigms-widget, .paradigms-widget *')"):
        page.keyboard.press("Tab")
    missed = widget.root.evaluate(
        """root => [
            ...[...root.querySelectorAll('button, input:enabled, select:enabled')]
                .filter(e => e.checkVisibility() && !root.reached.has(e)),
            ...[...root.querySelectorAll('[data-index="0"]')]
                .filter(dot => ![...dot.parentElement.children].some(e => root.reached.has(e))),
        ].map(e => e.outerHTML)"""
    )
    assert missed == []
    if handle := first_handle(widget):
        before = picture(widget)
        widget.handle(*handle).focus()
        keys = ("Shift+ArrowLeft", "Shift+ArrowDown", "Shift+ArrowRight")
        assert any(picture(widget.key(key)) != before for key in keys)


@every_widget
def test_a_finger_works_it_and_nothing_glides_under_reduced_motion(small_light, name):
    widget, page = fresh(small_light, name).key("PageUp"), small_light.page
    if name == "Deck":
        widget.key("PageDown")
    before, handle = picture(widget), first_handle(widget)
    if handle:
        (x, y), (to_x, to_y) = widget.middle(*handle), toward_middle(widget, handle)
        touch = page.context.new_cdp_session(page)
        for kind, share in [("Start", 0), ("Move", 0.3), ("Move", 0.6), ("Move", 1)]:
            point = {"x": x + share * (to_x - x), "y": y + share * (to_y - y)}
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert widget.settle().middle(*handle) != (x, y)
    else:
        # A tap on the first of these that the widget has.
        usual = [".pw-steps .pw-primary", ".pw-active button", ".pw-controls > .pw-primary"]
        usual += [".pw-controls > button:not([aria-disabled])", ".pw-controls [type=range]"]
        shown = (widget.root.locator(f"{selector}:visible") for selector in usual)
        target = next(found.first for found in shown if found.count())
        target.tap(position={"x": 0.8 * target.bounding_box()["width"], "y": 8})
    assert picture(widget.settle()) != before
    assert widget.key("PageDown").root.evaluate("e => e.getAnimations({subtree: true}).length") == 0


@every_widget
@pytest.mark.parametrize("screen", ["small_light", "large_dark"])
def test_presenting(request, screen, name):
    notebook = request.getfixturevalue(screen)
    widget = fresh(notebook, name)
    if name == "Progress":  # one student's record is not for a projector
        expect(widget.root.get_by_role("button", name="Present")).to_have_count(0)
        return
    widget.present()
    assert widget.root.bounding_box() == {"x": 0, "y": 0, **notebook.page.viewport_size}
    type_size = widget.caption.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
    assert type_size >= 0.03 * notebook.page.viewport_size["height"]

    before = picture(widget.key("PageUp"))
    if name == "Deck":  # its first press only withdraws the slide's question
        before = picture(widget.key("PageDown"))
    stepped = picture(widget.key("PageDown"))
    assert stepped != before
    assert widget.layout_faults() == []
    assert picture(widget.key("ArrowLeft")) == before
    widget.key("ArrowRight")
    if handle := first_handle(widget):
        before = picture(widget)
        assert picture(widget.drag(*handle, toward_middle(widget, handle))) != before

    caption = widget.caption.inner_text()
    widget.key("Escape")
    expect(widget.root.get_by_role("button", name="Present")).to_be_visible()
    assert widget.settle().caption.inner_text() == caption
    assert widget.root.bounding_box()["width"] <= 900


@every_widget
@pytest.mark.parametrize("width", [960, 820, 360])
def test_in_a_narrow_window_it_fits_and_a_finger_reaches_all(touch_gallery, width, name):
    widget = fresh(resized(touch_gallery, width, 900), name)
    assert widget.out_of_reach() == []
    for _ in range(3):
        assert widget.layout_faults() == []
        widget.key("PageDown")
    small = widget.root.evaluate(
        """root => [...root.querySelectorAll('button, select, label, input[type=text]')]
            .filter(e => e.checkVisibility() && (root.matches('.pw-stacked') || !e.closest('td')))
            .filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 40).map(e => e.outerHTML)"""
    )
    assert small == []


def test_a_finger_can_remove_a_point(touch_gallery):
    widget = fresh(resized(touch_gallery, 360, 900), "KMeansStepper")
    widget.page.touchscreen.tap(*widget.middle("point", 1))
    assert widget.settle().press("Remove point").root.locator("[data-handle=point]").count() == 13
