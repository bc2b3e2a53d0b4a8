"""Every widget fits its room in real JupyterLab, from a phone's to a large screen's."""

import pytest

from paradigms_core import practice
from tests.browser.gallery import every_widget, fresh, open_gallery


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


@pytest.fixture(scope="module")
def touch_gallery(lab, browser):
    yield from open_gallery(lab, browser, size=(960, 900), has_touch=True, reduced_motion="reduce")


@pytest.fixture(scope="module", params=[960, 820, 360])
def narrow(request, touch_gallery):
    touch_gallery.page.set_viewport_size({"width": request.param, "height": 900})
    return touch_gallery


@every_widget
def test_it_fits_a_narrow_window_with_targets_in_reach_and_a_finger_wide(narrow, name):
    widget = fresh(narrow, name)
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
    widget = fresh(touch_gallery, "KMeansStepper")
    widget.page.touchscreen.tap(*widget.middle("point", 1))
    assert widget.settle().press("Remove point").root.locator("[data-handle=point]").count() == 13
