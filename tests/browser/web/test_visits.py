"""The site as a visitor meets it: before Python, without it, from a link, and offline."""

import io
from pathlib import Path
from xml.etree.ElementTree import fromstring

import PIL.Image
import pytest
from playwright.sync_api import expect

from paradigms_core import practice
from tests.browser.lab import PATIENCE_MS
from tests.browser.site import Site, serving
from tests.browser.web.test_ahead import save_data
from web.front import _COVERS

CHECK = 'practice.check("kmeans", assign=assign, update=update)'
CUT_THE_NEXT_WAIT_SHORT = """() => {
    const plain = setTimeout;
    window.setTimeout = (act, delay, ...rest) => {
        if (delay !== 20_000) return plain(act, delay, ...rest);
        window.setTimeout = plain;
        return plain(act, 1000);
    };
}"""


def test_a_change_made_before_python_wakes_is_not_lost(visit):
    reader = visit("embed/KMeansStepper.html", prepare=save_data)
    widget = reader.widget(awake=False)
    expect(widget.caption).to_contain_text("3 centers and 14 points")
    widget.field("data").select_option("penguins")
    expect(reader.page.locator(".waking")).to_contain_text("Python")
    expect(widget.caption).to_contain_text("342 points", timeout=PATIENCE_MS)


def test_without_python_the_lesson_still_reads_and_says_why(visit):
    reader = visit(
        "07_pca.html", prepare=lambda c: c.route("**/*.wasm", lambda r: r.fulfill(status=404))
    )
    expect(reader.page.locator(".waking").first).to_contain_text("Python could not start")
    expect(reader.widget(awake=False).caption).to_contain_text("of the variance")
    expect(reader.page.locator(".katex").first).to_be_visible()


def test_an_exercise_is_checked_drives_its_widget_and_cannot_hang_the_page(visit):
    reader = visit("06_kmeans.html")
    driven = reader.widget(reader.index_of("assign"))
    expect(driven.caption).to_contain_text("waiting for your function")
    expect(reader.run("def assign(:")).to_contain_text("SyntaxError")
    reader.page.evaluate(CUT_THE_NEXT_WAIT_SHORT)
    expect(reader.run("while True: pass")).to_contain_text("Does every loop in it end?")
    expect(reader.run(f"{practice.solution('kmeans')!r}\n{CHECK}")).to_contain_text("✓ Your update")
    expect(driven.press("Next").caption).to_contain_text("the center you chose. Objective 89")
    reader.page.reload()
    expect(reader.page.get_by_label("Your code")).to_contain_text("argmin")


def test_a_link_reopens_a_widget_and_its_picture_can_be_saved(visit):
    reader = visit("embed/KMeansStepper.html")
    widget = reader.widget().press("Next")
    widget.drag("center", 1, widget.middle("point", 6)).press("Copy link")
    link = widget.field("Text to copy").input_value()
    assert visit(link).widget().caption.inner_text() == widget.press("Done").caption.inner_text()

    files = {}
    for name in ("PNG", "SVG"):
        with reader.page.expect_download() as download:
            widget.press(name)
        files[name] = Path(download.value.path()).read_bytes()
    assert "each point joins" in "".join(fromstring(files["SVG"]).itertext())
    colors = PIL.Image.open(io.BytesIO(files["PNG"])).convert("RGB").getcolors(10**6)
    assert (0xE6, 0x8A, 0x00) in [color for _, color in colors]  # the second cluster's orange

    broken = visit(link[:-12] + "<img src=x>").page
    expect(broken.locator(".waking")).to_contain_text("cut short or changed", timeout=PATIENCE_MS)
    assert broken.locator("img").count() == 0


def test_an_opened_lesson_works_offline_until_a_new_build_replaces_it(site, browser):
    with serving(site.folder.parents[1]) as address:
        reader = Site(browser, address, site.folder.parents[1]).open("06_kmeans.html")
        reader.widget()
        expect(reader.page.locator("body")).to_have_attribute("data-offline", "ready")
        prefix = reader.page.evaluate("caches.keys()")[0].rsplit(" ", 1)[0]
        reader.page.evaluate("name => caches.open(name).then(() => {})", f"{prefix} older")
        replace = "navigator.serviceWorker.register('offline.js?newer').then(() => {})"
        reader.page.evaluate(replace)
        while len(reader.page.evaluate("caches.keys()")) > 1:
            reader.page.wait_for_timeout(100)
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    reader.page.reload()
    widget = reader.widget().press("Show all")
    expect(widget.choose("data", "penguins").caption).to_contain_text("342 points")
    reader.page.goto(f"{address}docs/teaching.html")
    expect(reader.page.get_by_role("heading")).to_have_text("You are offline")
    reader.page.get_by_role("link").last.click()
    expect(reader.page.locator(".cover .pw-plot")).to_have_count(len(_COVERS))
    reader.page.goto(address)
    expect(reader.widget(awake=False).root.locator("[data-handle=component]")).to_be_visible()
    reader.page.context.close()


@pytest.mark.parametrize(
    ("mark", "system", "is_dark"),
    [
        ("", "dark", True),
        ("", "light", False),
        ("document.body.className += ' vscode-dark'", "light", True),
        ("document.body.dataset.vscodeThemeKind = 'vscode-light'", "dark", False),
        ("document.documentElement.setAttribute('theme', 'dark')", "light", True),
        ("document.body.dataset.jpThemeLight = 'true'", "dark", False),
    ],
)
def test_each_hosts_mark_for_its_theme_is_followed(visit, mark, system, is_dark):
    no_python = {"prepare": lambda context: context.route("**/worker.js", lambda r: r.abort())}
    reader = visit("embed/PCAExplorer.html", dark=system == "dark", **no_python)
    reader.page.evaluate(f"() => {{ {mark} }}")
    paper = reader.widget(awake=False).root.evaluate("e => getComputedStyle(e).backgroundColor")
    assert (paper != "rgb(255, 255, 255)") == is_dark
