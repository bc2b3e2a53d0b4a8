"""Every page of the site, and every widget on it, against CPython."""

import json
import random
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from paradigms_core import practice
from paradigms_core._topics import TOPICS
from tests.browser.lab import LiveWidget
from tests.driver import text_of
from tests.sweep import possible_messages
from web.host import Host
from web.pages import sources
from web.stills import run_notebook

PAGES = [page.with_suffix(".html").as_posix() for page in sources().values()]
LIVE = [page for page in PAGES if page[0].isdigit() or page.startswith("recitations")]


class Links(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.targets, self.ids, self.setups = [], set(), []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.ids.add(given.get("id"))
        self.targets += filter(None, [given.get("href"), given.get("src")])
        self.setups += [given["data-setup"]] if given.get("data-functions") == "{}" else []


def test_no_link_is_broken(site):
    pages = {path: Links(path) for path in site.folder.rglob("*.html")}
    assert {site.folder / name for name in [*PAGES, "index.html"]} <= set(pages)
    broken = []
    for path, page in pages.items():
        for target in page.targets:
            file, anchor = map(unquote, urldefrag(target))
            found = (path.parent / file.split("?")[0]).resolve() if file else path
            is_sound = found.exists() and (not anchor or anchor in pages[found].ids)
            broken += [(path.name, target)] * (not is_sound and not target.startswith("http"))
    assert broken == []


@pytest.mark.parametrize("is_phone", [False, True], ids=["laptop", "phone"])
@pytest.mark.parametrize("name", LIVE)
def test_every_widget_of_a_page_can_be_used(visit, name, is_phone):
    is_dark = LIVE.index(name) % 2 == is_phone
    reader = visit(name, size=(390, 800) if is_phone else (1280, 900), dark=is_dark)
    for index in range(reader.page.locator(".live").count()):
        widget = reader.widget(index)
        assert widget.layout_faults() == []
        if "waiting for your function" not in widget.caption.inner_text():
            widget.root.focus()
            seen = {widget.key(key).root.inner_html() for key in ("PageUp", "PageDown", "PageDown")}
            assert len(seen) > 1 or "Start" in widget.root.inner_text()
            assert widget.root.locator(".pw-error").count() == 0
    reader.page.evaluate("document.querySelectorAll('details').forEach(e => { e.open = true })")
    for still in reader.page.locator(".still").all():
        assert LiveWidget(reader.page, still.locator(".paradigms-widget")).layout_faults() == []
        assert still.locator("button, input, [data-handle]").count() == 0
        assert is_phone or still.locator(".pw-stacked").count() == 0
    assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    violations = Axe().run(reader.page).response["violations"]
    serious = [each for each in violations if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"][:200]) for each in serious] == []
    assert reader.faults == []


def test_a_still_picture_follows_the_width_and_the_theme(visit):
    page = visit("06_kmeans.html", dark=True).page
    still = page.locator(".still .paradigms-widget").first
    expect(still).to_have_css("color-scheme", "dark")
    first, second = still.locator(".pw-plot").all()
    assert first.bounding_box()["y"] == second.bounding_box()["y"]
    page.set_viewport_size({"width": 390, "height": 800})
    expect(still).to_contain_class("pw-stacked")
    assert first.bounding_box()["x"] == second.bounding_box()["x"]


def test_a_notebook_that_fails_is_named(tmp_path):
    path = tmp_path / "mine.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 / 0")]), path)
    with pytest.raises(ValueError, match=r"(?s)mine.ipynb does not run.*ZeroDivisionError"):
        run_notebook(path, tmp_path / "frames")


@pytest.fixture(scope="module")
def in_pyodide(site):
    worker = site.worker()
    yield worker
    worker.close()


@pytest.mark.parametrize(
    "name", [f"{topic.notebook}.html" for topic in TOPICS.values() if topic.notebook]
)
def test_the_same_events_give_the_same_captions_as_in_cpython(site, in_pyodide, name):
    host, rng = Host(), random.Random(0)

    def both(**request):
        here, there = (json.loads(ask(json.dumps(request))) for ask in (host.handle, in_pyodide))
        frames = json.loads(here["frame"]), json.loads(there["frame"])
        ours, theirs = ((text_of(frame["caption"]), frame["notice"]) for frame in frames)
        assert theirs == ours, request
        return frames[0]

    for setup in Links(site.folder / name).setups:
        frame = both(call="open", key="0", width=876, setup=setup)
        for source in possible_messages(frame, rng):
            for message in source[-1:] + source[:1]:
                both(call="send", key="0", message=message | {"type": message["kind"], "id": ""})


def test_every_kind_gives_the_same_problems_as_in_cpython(in_pyodide):
    problems = "(practice.problem(kind, seed) for kind in practice.KINDS for seed in range(5))"
    code = f"[(each.question, each.answer) for each in {problems}]"
    request = json.dumps({"call": "run", "code": code})
    assert json.loads(in_pyodide(request))["output"] == repr(eval(code, {"practice": practice}))


@pytest.mark.parametrize("lesson", practice.LESSONS)
def test_every_exercise_passes_there(in_pyodide, lesson):
    names = ", ".join(f"{name}={name}" for name in practice.catalog.tasks(lesson))
    code = f"{practice.solution(lesson)!r}\npractice.check({lesson!r}, {names})"
    assert json.loads(in_pyodide(json.dumps({"call": "run", "code": code})))["passed"]


def test_the_formulas_print_on_two_pages(visit):
    page = visit("10_review.html").page
    expect(page.locator("#the-formulas .katex").first).to_be_visible()
    for paper in ("Letter", "A4"):
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 2
