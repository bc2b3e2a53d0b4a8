"""Play, scrub, copy, save and Ask first, which a session gives every widget; and Practice."""

from pathlib import Path

from playwright.sync_api import expect

from paradigms_core import practice


def test_play_scrub_copy_save_and_ask_first(run):
    notebook = run("widgets.KMeansStepper()")
    widget, page = notebook.widget(), notebook.page
    expect(widget.press("Play").caption).to_contain_text("converged")
    expect(widget.slide("Step", 0.4).caption).to_contain_text("89 → 52.97")
    expect(widget.press("Back").caption).to_contain_text("Objective 89.")

    # JupyterLab would take these letters for "delete this cell".
    widget.key("d").key("d").press("Copy code")
    expect(widget.root).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "widgets.KMeansStepper(k=3, step=1)"
    widget.press("Done")
    for name, start in {"PNG": b"\x89PNG", "SVG": b"<?xml"}.items():
        with page.expect_download() as download:
            widget.press(name)
        assert Path(download.value.path()).read_bytes().startswith(start)

    widget.press("Ask first")
    expect(widget.key("PageDown").caption).to_contain_text("Where does center 1 go")
    expect(widget.key("PageDown").caption).to_contain_text("Objective 89 → 52.97")


def test_a_wrong_answer_is_diagnosed_and_a_right_one_accepted(run):
    widget = run("widgets.Practice('kmeans', kind='kmeans_objective', seed=5)").widget()
    problem = practice.problem("kmeans_objective", 5)

    def answer(text):
        widget.field("answer").fill("")
        widget.field("answer").press_sequentially(text)
        return widget.key("Enter").caption

    expect(answer("<b>$x$")).to_contain_text("Not counted. “<b>$x$” is not a number")
    expect(answer(f"{problem._draft.slips[0].value:.1f}")).to_contain_text("adds their squares")
    expect(widget.press("Hint").panel("work")).to_contain_text(problem.hint)
    expect(answer(problem.answer)).to_contain_text("Correct")
    expect(widget.press("Worked solution").panel("solution")).to_contain_text("Add the smaller")
    expect(widget.press("Another problem").field("seed")).to_have_value("6")
    expect(widget.field("answer")).to_have_value("")
