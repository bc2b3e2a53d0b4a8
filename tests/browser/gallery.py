"""A notebook with every widget in it, on the screens that the tests of all widgets use."""

import pytest

from tests.samples import CALLS

NAMES = list(CALLS)
LEAVE_FULLSCREEN = "document.fullscreenElement && document.exitFullscreen()"
SHOW_ONLY = """shown => document.querySelectorAll('.paradigms-widget').forEach((widget, index) => {
    widget.closest('.jp-Cell').style.display = index === shown ? '' : 'none';
})"""


every_widget = pytest.mark.parametrize("name", NAMES)


def open_gallery(lab, browser, **options):
    cells = [lab.opening(), *CALLS.values()]
    notebook = lab.open(browser, lab.write(*cells), **options).run_all()
    yield notebook
    notebook.close()
    assert notebook.take_our_errors() == []


def resized(notebook, width, height):
    if notebook.page.viewport_size != (size := {"width": width, "height": height}):
        notebook.page.evaluate(LEAVE_FULLSCREEN)
        notebook.page.set_viewport_size(size)
    return notebook


def fresh(notebook, name):
    """This widget as it opened. The others are hidden, so that nothing paints or audits them."""
    notebook.page.evaluate(LEAVE_FULLSCREEN)
    notebook.page.evaluate(SHOW_ONLY, NAMES.index(name))
    widget = notebook.widget(NAMES.index(name))
    if name == "Deck":  # Reset stays on its slide
        for slide in reversed(range(widget.field("Jump to").locator("option").count())):
            widget.field("Jump to").select_option(index=slide)
            widget.settle().press("Reset")
    # A paper shows no Reset, but its session still takes the message.
    widget.root.locator(".pw-tools > button", has_text="Reset").dispatch_event("click")
    widget.root.focus()
    return widget.settle()


def picture(widget):
    """What is drawn, without the ids and classes that come and go with the pointer."""
    return widget.root.evaluate(
        """root => [...root.querySelectorAll('.pw-dot, .pw-marks path, .pw-marks image')]
            .map(e => e.style.transform + e.getAttribute('d') + e.getAttribute('href')).join()
            + root.querySelector('.pw-stage').textContent"""
    )


def first_handle(widget):
    """The name and index of the topmost thing that can be dragged, if there is one."""
    handles = widget.root.locator("[data-handle]")
    if handles.count():
        return handles.last.get_attribute("data-handle"), handles.last.get_attribute("data-index")
    return None


def toward_middle(widget, handle):
    x, y = widget.middle(*handle)
    plot = widget.handle(*handle).evaluate("dot => dot.closest('[data-panel]').dataset.panel")
    middle_x, middle_y = widget.spot(plot, 0.5, 0.5)
    return x + (70 if x < middle_x else -70), y + (45 if y < middle_y else -45)
