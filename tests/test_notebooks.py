"""The saved notebooks, and the links in them and in the docs."""

import json
import re
from pathlib import Path

import pytest

from paradigms_core import practice, setup_check, widgets
from paradigms_core._topics import TOPICS
from paradigms_core.practice.catalog import KIND_BY_NAME, LESSON_OF
from tests.driver import Driver
from tests.things_to_try import TRIALS
from tests.widgets.test_every_widget import shown_text

ROOT = Path(__file__).parents[1]
NOTEBOOKS = [*sorted(ROOT.glob("notebooks/*.ipynb")), *ROOT.glob("notebooks/recitations/*.ipynb")]
LESSONS = {
    name: ROOT / "notebooks" / f"{t.notebook}.ipynb" for name, t in TOPICS.items() if t.notebook
}
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def cells(path, kind):
    return [c for c in json.loads(path.read_text("utf-8"))["cells"] if c["cell_type"] == kind]


def prose(path):
    if path.suffix == ".md":
        return path.read_text("utf-8")
    return "\n".join("".join(cell["source"]) for cell in cells(path, "markdown"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_saved_notebook_is_small_executed_and_shows_described_pictures(path):
    assert path.stat().st_size < 2**20
    assert not re.search(r"widget-(view|state)\+json", path.read_text("utf-8"))
    code = cells(path, "code")
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    outputs = [output for cell in code for output in cell["outputs"]]
    assert not [o for o in outputs if o["output_type"] == "error" or o.get("name") == "stderr"]
    pictures = [
        o["data"] for o in outputs if "<img" in "".join(o.get("data", {}).get("text/html", ""))
    ]
    assert pictures
    assert all(re.search(r'<img alt="[^"]{10,}"', "".join(p["text/html"])) for p in pictures)


@pytest.mark.parametrize("path", LESSONS.values(), ids=lambda path: path.stem)
def test_listings_and_reports_fit_a_laptop_screen(path):
    """Beside the file browser, JupyterLab breaks longer lines in the middle of a word."""
    lines = [
        line.rstrip()
        for cell in cells(path, "code")
        if re.match(r"source\(|practice\.(check|solution)\(", cell["source"][-1])
        for line in cell["outputs"][0]["data"]["text/plain"]
    ]
    assert lines
    assert [line for line in lines if len(line) > 86] == []


def test_every_widget_is_in_a_lesson():
    code = "".join("".join(cell["source"]) for path in NOTEBOOKS for cell in cells(path, "code"))
    early = {name for topic in TOPICS.values() if not topic.notebook for name in topic.widgets}
    assert {name for name in widgets.__all__ if f"{name}(" not in code} <= early


@pytest.mark.parametrize("path", NOTEBOOKS + PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(path)):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = [h.replace(" ", "-") for h in re.findall(r"(?m)^#+ (.*)$", prose(target))]
            assert anchor in ([h.lower() for h in headings] if target.suffix == ".md" else headings)


def test_the_setup_check_ticks_nothing_that_it_has_not_seen():
    assert re.findall("[✓✗]", repr(setup_check.report())) == ["✓", "✗"]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_its_parts_and_teaches_each_kind_somewhere(lesson):
    path = LESSONS[lesson]
    headings = re.findall(r"(?m)^#+ (.*)$", prose(path))
    assert {"The code", "Check your homework", "Further reading"} <= set(headings)
    kinds = [kind for kind in practice.KINDS if LESSON_OF[kind] == lesson]
    assert {KIND_BY_NAME[kind].section for kind in kinds} <= set(headings)
    assert f'widgets.Homework("{lesson}"' in "".join(cells(path, "code")[-1]["source"])
    lists = re.findall(r"(?s)Things to try(.*?)(?=\n#|Things to try|$)", prose(path))
    assert lists and all("<details>" in each for each in lists)


def source_of(lesson, cell_id):
    [path] = ROOT.glob(f"notebooks/{lesson}_*.ipynb")
    [cell] = [cell for cell in cells(path, "code") if cell["id"] == cell_id]
    return "".join(cell["source"]).split("\n\n")[-1]


@pytest.mark.parametrize(("lesson", "cell_id"), TRIALS)
def test_the_things_to_try_can_be_done_with_what_the_lesson_shows(lesson, cell_id):
    driver = Driver(eval(source_of(lesson, cell_id), {"widgets": widgets}))
    assert driver.frame["showsAll"] is False
    for action in TRIALS[lesson, cell_id]:
        if isinstance(action, str):
            assert action in " ".join(shown_text(driver.frame)).replace("\xa0", " ")
            continue
        before, (method, *arguments) = driver.frame, action
        assert getattr(driver, method)(*arguments).frame != before, action
        assert not (driver.frame["notice"] or {}).get("isError"), action
