"""The site as a publication: its addresses, its front page, search, printing and licenses."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from paradigms_core import practice
from paradigms_core._topics import TOPICS
from tests.browser.site import SUB_PATH, build_site
from web import cache
from web.front import _COVERS

RELEASED = json.loads(Path(__file__).with_name("released_addresses.json").read_text("utf-8"))
LESSONS = [topic for topic in TOPICS.values() if topic.notebook]


@pytest.fixture
def read(visit):
    """Opens a page on which Python never arrives."""

    def hold_python(context):
        context.route("**/worker.js", lambda to: to.fulfill(content_type="text/javascript"))

    return lambda name, **options: visit(name, prepare=hold_python, **options)


def test_a_second_build_equals_the_first(site, tmp_path):
    build_site(tmp_path)
    first, second = (
        {file.relative_to(folder): cache.digest(file) for file in cache.files_in(folder)}
        for folder in (site.folder, tmp_path / SUB_PATH)
    )
    assert second == first


def test_released_pages_and_sections_keep_their_addresses(site):
    lost = []
    for name, anchors in RELEASED.items():
        text = (site.folder / name).read_text("utf-8")
        lost += [f"{name}#{anchor}" for anchor in anchors if f' id="{anchor}"' not in text]
    assert lost == []


def test_every_page_has_a_title_and_a_description(site):
    for path in site.folder.rglob("*.html"):
        text = path.read_text("utf-8")
        assert re.search(r"<title>([^<]{3,} · )?Learning Paradigms</title>", text), path
        assert re.search(r'<meta name="description" content="[^"]{20,}"', text), path


def test_the_licenses_are_served_whole(site):
    text = (site.folder / "licenses.html").read_text("utf-8")
    licenses = dict(re.findall(r'(?s)<summary>(\S+).*?<pre class="printed">(.*?)</pre>', text))
    fonts = [f"@fontsource-variable/source-{face}" for face in ("serif-4", "sans-3", "code-pro")]
    software = ["Pyodide", "CPython", "numpy", "katex", "@codemirror/view", "pagefind", "pypng"]
    assert {"This", "latex2mathml", *software, *fonts} <= set(licenses)
    assert [name for name, words in licenses.items() if len(words) < 700] == []


def test_the_front_page_pictures_each_lesson_with_the_readers_progress(read, visit):
    reader = read("index.html")
    cards = reader.page.locator(".cards > li")
    expect(cards).to_have_count(len(LESSONS))
    assert set(list(TOPICS)[:9]) <= set(_COVERS)  # a later lesson may go without
    expect(cards.filter(has=reader.page.locator(".pw-marks > g"))).to_have_count(len(_COVERS))
    card, kinds = cards.filter(has_text="k-means"), practice.kinds("kmeans")
    expect(card).to_contain_text("Where are the groups?")

    reader.page.context.unroute("**/worker.js")
    lesson = visit("06_kmeans.html", context=reader.page.context)
    quiz = lesson.widget(lesson.index_of("Practice"))
    quiz.choose("kind", practice.catalog.KIND_BY_NAME["kmeans_objective"].title)
    quiz.field("answer").fill(practice.problem("kmeans_objective").answer)
    quiz.key("Enter")
    expect(card).to_contain_text(f"1 of {len(kinds)} known")

    reader.page.goto(reader.page.url + "#find-a-handout-question")
    expect(reader.page).to_have_url(re.compile("handouts.html#find-a-handout-question"))


@pytest.mark.parametrize("size", [(1280, 800), (390, 800)], ids=["laptop", "phone"])
def test_a_link_to_a_section_lands_on_it_and_nothing_moves(visit, size):
    held = []

    def hold_pictures(context):
        context.route("**/frames/**", lambda route: held.append(route))
        context.route("**/worker.js", lambda to: to.fulfill(content_type="text/javascript"))

    page = visit("04_adaboost.html#take-aways", size=size, prepare=hold_pictures).page
    places = "all => all.map(each => each.getBoundingClientRect().top)"
    page.evaluate("document.fonts.ready.then(() => {})")
    before = page.locator("h2").evaluate_all(places)
    for route in held:
        route.continue_()
    page.context.unroute("**/frames/**")
    expect(
        page.locator(".still[aria-busy=true], .live:not(:has(.pw-marks > g)) .pw-plot")
    ).to_have_count(0)
    expect(page.locator(".cm-editor")).to_be_visible()
    assert page.locator("h2").evaluate_all(places) == pytest.approx(before, abs=1)
    assert 0 <= page.locator("#take-aways").bounding_box()["y"] < 40


def test_search_puts_a_topics_lesson_first(read):
    reader = read("search.html?q=PCA")
    results = reader.page.locator(".results > li")
    expect(results.first).to_contain_text("Principal component analysis")
    for topic in reversed(LESSONS):
        reader.page.get_by_role("searchbox").fill(topic.title)
        expect(reader.page.get_by_role("status")).to_contain_text(topic.title)
        assert (
            results.locator("h2 a").first.get_attribute("href").endswith(f"{topic.notebook}.html")
        )
        assert not re.search(r"\\[a-z]|[_^]\{", reader.page.locator(".results").inner_text())
    results.locator("h2 a").first.click()
    expect(reader.page.locator("h1")).to_have_text("PAC learning")
    assert reader.faults == []


def test_a_lesson_prints_with_its_folds_open_or_closed(read):
    page = read("06_kmeans.html").page
    folds = page.locator("details:not(.code)")
    folds.first.locator("summary").click()
    page.evaluate("""() => { window.print = () => {
        const count = (selector) => document.querySelectorAll(selector).length;
        const undrawn = count("details[open] .still:not([aria-busy=false])");
        window.printed = [count("details[open]"), undrawn];
        dispatchEvent(new Event("afterprint"));
    } }""")
    for name, opened in {"Print with answers": folds.count(), "Print": 0}.items():
        page.evaluate("window.printed = null")
        page.get_by_role("button", name=name, exact=True).first.click()
        assert page.wait_for_function("window.printed").json_value() == [opened, 0]
        expect(page.locator("details[open]")).to_have_count(1)
    personal = page.locator(".live[data-personal]").last
    personal.evaluate("place => { place.dataset.state = 'recalling' }")
    page.emulate_media(media="print")
    expect(personal.locator(".pw-stage")).to_be_visible()
    expect(page.get_by_text("Skip to content")).to_be_hidden()
