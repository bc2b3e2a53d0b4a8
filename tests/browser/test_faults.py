"""A slow network, a dead kernel, a reloaded page, and awkward text."""

import json

import pytest
from playwright.sync_api import expect

SLOW_NETWORK = """
    const send = WebSocket.prototype.send;
    window.messagesSent = 0;
    WebSocket.prototype.send = function (data) {
        window.messagesSent += 1;
        setTimeout(() => send.call(this, data), 150);
    };
"""


def test_a_handle_follows_the_pointer_over_a_slow_network_and_no_backlog_builds(run_alone):
    notebook = run_alone(
        "widgets.KMeansStepper()", prepare=lambda p: p.add_init_script(SLOW_NETWORK)
    )
    widget, page = notebook.widget(), notebook.page
    (x, y), (to_x, to_y) = widget.middle("center", 1), widget.middle("point", 6)
    page.mouse.move(x, y)
    page.mouse.down()
    # Sixty moves in one go, so that no answer can arrive between them.
    sent, at = widget.handle("center", 1).evaluate(
        """(dot, [x, y, toX, toY]) => {
            const before = window.messagesSent;
            for (let share = 1; share <= 60; share++) {
                const [clientX, clientY] = [x + (toX - x) * share / 60, y + (toY - y) * share / 60];
                const move = {clientX, clientY, pointerId: 1, bubbles: true};
                dot.dispatchEvent(new PointerEvent('pointermove', move));
            }
            const box = dot.getBoundingClientRect();
            return [before, [box.x + box.width / 2, box.y + box.height / 2]];
        }""",
        [x, y, to_x, to_y],
    )
    assert at == pytest.approx([to_x, to_y], abs=1)
    page.mouse.up()
    expect(widget.settle().panel("clusters")).to_contain_text("(3, 4)")
    assert page.evaluate("window.messagesSent") - sent <= 3
    assert widget.middle("center", 1) == pytest.approx((to_x, to_y), abs=1)


def test_a_widget_says_so_when_its_kernel_restarts_or_shuts_down(run_alone):
    notebook = run_alone("widgets.KMeansStepper()")
    widget = notebook.widget().press("Next")
    notebook.kernel("restart")
    expect(widget.root).to_contain_text("Run All Cells")

    notebook.wait_for_kernel()
    widget = notebook.run_all().widget().press("Next")
    expect(widget.caption).to_contain_text("Objective 89")
    expect(widget.root).not_to_contain_text("Run All Cells")
    notebook.kernel("shutdown")
    expect(widget.root).to_contain_text("Run All Cells")


def test_a_saved_notebook_reopens_with_the_students_words_and_a_picture(run_alone):
    notebook = run_alone("# my own note\nwidgets.KMeansStepper()")
    notebook.widget().press("Next")
    notebook.command("docmanager:save")
    saved = notebook.path.read_text("utf-8")
    assert "widget-view" not in saved
    assert "<img" in "".join(json.loads(saved)["cells"][1]["outputs"][0]["data"]["text/html"])

    notebook.page.reload()
    notebook.wait_for_kernel()
    expect(notebook.page.get_by_alt_text("k-means, step by step")).to_be_visible()
    expect(notebook.page.get_by_text("# my own note")).to_be_visible()
    assert notebook.page.locator(".paradigms-widget").count() == 0
    expect(notebook.run_all().widget().press("Next").caption).to_contain_text("Objective 89")


def test_column_names_stay_text_and_an_error_shows_in_the_widget(run):
    table = r"""{'<b>a</b> $x$': [0, 0, 1], '"b" \\': [0, 0, 1]}"""
    widget = run(f"widgets.KMeansStepper({table}, 2)").widget()
    expect(widget.panel("plane")).to_contain_text('<b>a</b> $x$"b" \\')
    expect(widget.choose("k", "3").notice).to_contain_text("only 2 distinct points")
    expect(widget.field("k")).to_have_value("2")


STALL_WHILE_LOADING = """
    const create = URL.createObjectURL;
    URL.createObjectURL = function (blob) {
        const until = performance.now() + (blob.type === 'text/javascript' ? 2200 : 0);
        while (performance.now() < until);
        return create.call(this, blob);
    };
"""


def test_a_widget_that_loads_slowly_comes_alive(run_alone):
    stall = {"prepare": lambda page: page.add_init_script(STALL_WHILE_LOADING)}
    widget = run_alone("widgets.KMeansStepper()", **stall).widget()
    expect(widget.press("Next").caption).to_contain_text("Objective 89")


def test_the_clicker_works_after_any_click_or_edit_and_without_fullscreen(run_alone):
    refuse = "Element.prototype.requestFullscreen = undefined"
    cells = "widgets.MovieRecommender()", "widgets.FactorizationStepper()"
    notebook = run_alone(*cells, prepare=lambda page: page.add_init_script(refuse))
    films = notebook.widget(0)
    films.panel("found").get_by_role("button").nth(4).click()
    films.settle().panel("rated").get_by_role("button").first.click()
    before = films.settle().key("PageUp").root.inner_text()
    assert films.key("PageDown").root.inner_text() != before

    table = notebook.widget(1).present()
    assert table.root.bounding_box() == {"x": 0, "y": 0, **notebook.page.viewport_size}
    table.panel("ratings").get_by_role("textbox").first.fill("1")
    expect(table.key("PageDown").caption).to_contain_text("Sweep 1, users")
    expect(table.panel("ratings").get_by_role("textbox").first).to_have_value("1")
    notebook.page.evaluate("document.activeElement.blur()")
    expect(table.key("PageDown").caption).to_contain_text("Sweep 1, items")
    assert table.key("Escape").root.bounding_box()["width"] <= 900


def test_the_setup_check_reports_on_this_front_end(run):
    page = run("from paradigms_core import setup_check\nsetup_check.report()").page
    report = page.locator(".jp-OutputArea pre")
    expect(report).to_contain_text("✓ Python answers")
    expect(report).to_contain_text("drawn in JupyterLab")
    assert report.inner_text().count("✓") == 4
