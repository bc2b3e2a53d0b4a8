"""Every page of the site, and every widget on it, against CPython."""

import json
import random
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag

import pytest
from playwright.sync_api import expect

from paradigms_core import practice
from paradigms_core._topics import TOPICS
from tests.browser.axe import serious_findings
from tests.browser.lab import LiveWidget, of_class
from tests.driver import text_of
from tests.sweep import possible_messages
from web.contents import addresses
from web.host import Host

PAGES = [*addresses().values(), "progress.html", "handouts.html", "00_start_here.html"]
LIVE = [*(page for path, page in addresses().items() if path.suffix == ".ipynb"), "progress.html"]
LAPTOP, PHONE = (1280, 900), (390, 800)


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
    assert {site.folder / name for name in PAGES} <= set(pages)
    broken = []
    for path, page in pages.items():
        for target in page.targets:
            file, anchor = map(unquote, urldefrag(target))
            found = (path.parent / file.split("?")[0]).resolve() if file else path
            is_sound = found.exists() and (not anchor or anchor in pages[found].ids)
            if not is_sound and not target.startswith("http"):
                broken.append((path.name, target))
    assert broken == []


@pytest.mark.parametrize("name", LIVE)
def test_every_widget_of_a_page_can_be_used(visit, name):
    """On a laptop in one theme, and then, with the same Python, on a phone in the other."""
    starts_dark = LIVE.index(name) % 2 == 0
    reader = visit(name, size=LAPTOP, dark=starts_dark)
    use_every_widget(reader, is_phone=False)
    reader.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    reader.page.get_by_role("button", name="Switch between light and dark").click()
    scheme = "light" if starts_dark else "dark"
    expect(reader.page.locator(".paradigms-widget").first).to_have_css("color-scheme", scheme)
    use_every_widget(reader, is_phone=True)


def use_every_widget(reader, is_phone):
    for index in range(of_class(reader.page, "live").count()):
        widget = reader.widget(index)
        assert widget.layout_faults() == []
        if "waiting for your function" not in widget.caption.inner_text():
            widget.root.focus()
            seen = {widget.key(key).root.inner_html() for key in ("PageUp", "PageDown", "PageDown")}
            assert len(seen) > 1 or "Start" in widget.root.inner_text()
            assert widget.root.locator(".pw-error").count() == 0
    reader.page.evaluate("document.querySelectorAll('details').forEach(e => { e.open = true })")
    for still in of_class(reader.page, "still").all():
        expect(still).to_have_attribute("aria-busy", "false")
        assert LiveWidget(reader.page, still.locator(".paradigms-widget")).layout_faults() == []
        assert still.locator("button, input, [data-handle]").count() == 0
        assert is_phone or still.locator(".pw-stacked").count() == 0
    assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert serious_findings(reader.page) == []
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
        if "frame" not in here:  # a drag brings only changes, and its drop the whole frame
            return both(call="send", key="0", message={"type": "drop", "id": ""})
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
    expect(page.locator("#the-formulas ~ .table .katex").first).to_be_visible()
    for paper in ("Letter", "A4"):
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 2
