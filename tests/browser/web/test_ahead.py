"""Steps that the build drew ahead: they are the live ones, and Python takes over from them."""

import gzip
import json
import random
from functools import reduce

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_MS, LiveWidget
from tests.browser.web.test_lessons import LIVE, Links
from web import cache
from web.frames import WIDTHS
from web.host import Host

SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def save_data(context):
    context.add_init_script(SAVE_DATA)


def stored(site, setup, width):
    """The map, and a function from a place's name to its frame. None if nothing was drawn."""
    stem = next(site.folder.glob("live-*/frames")) / f"{cache.digest(setup, '{}')}-{width}"

    def part(number):
        file = stem.with_name(f"{stem.name}-{number}.steps")
        return json.loads(gzip.decompress(file.read_bytes())) if file.exists() else None

    def frame_at(name):
        frame = json.loads(stem.with_suffix(".json").read_text("utf-8"))
        for (*path, last), value in json.loads(
            part(first["places"][name]["part"])["changes"][name]
        ):
            reduce(lambda data, key: data[key], path, frame)[last] = value
        return frame

    first = part(0)
    return first, frame_at


@pytest.mark.parametrize("name", LIVE)
def test_stored_frames_are_the_live_ones(site, name):
    rng, host = random.Random(name), Host()

    def live(**message):
        host.send("0", message | {"id": ""})
        return json.loads(host._sessions["0"].frame)

    for setup in Links(site.folder / name).setups:
        is_deck = json.loads(setup)["widget"] == "Deck"
        width = rng.choice([320, 876] if is_deck else WIDTHS)
        first, frame_at = stored(site, setup, width)
        if host.open("0", width, setup)["showsSavedWork"]:
            assert first is None
            continue
        places, at = first["places"], first["start"]
        for _ in range(200 if is_deck else 6):
            way, by = rng.choices([("next", 1), ("back", -1)], weights=[3, 1])[0]
            if is_deck or places[at][way] in places:
                at = places[at][way]
                assert frame_at(at) == live(type="step", by=by), (setup[:80], width, at)
        assert not is_deck or frame_at(at)["step"] == frame_at(at)["lastStep"]
        drags = [each for each in places if "drag" in places[each]]
        assert bool(drags) == (name == "index.html")
        for at in drags[::20]:
            assert frame_at(at) == live(type="drag", gesture="g", **places[at]["drag"])


def press(widget, name):
    widget.root.get_by_role("button", name=name, exact=True).click()
    expect(widget.root).to_have_attribute("aria-busy", "false")


def test_a_run_is_stepped_without_python_which_takes_over_unseen(visit):
    reader = visit("embed/KMeansStepper.html", prepare=save_data, reduced_motion="reduce")
    page, widget = reader.page, reader.widget(awake=False)
    press(widget, "Play")
    expect(widget.root.locator(".pw-counter")).to_have_text("2 / 5")
    for name in ("Last step", "First step", "Next", "Next", "Next", "Back"):
        press(widget, name)
    expect(widget.caption).to_contain_text("89 → 52.97")
    assert page.workers == []

    before = widget.root.locator(".pw-stage").inner_html()
    widget.caption.evaluate(
        """caption => { window.seen = [];
            new MutationObserver(() => seen.push(caption.innerText))
                .observe(caption, {childList: true, subtree: true, characterData: true}) }"""
    )
    page.get_by_role("button", name="Fetch it now").click()
    assert reader.widget().root.locator(".pw-stage").inner_html() == before
    assert set(page.evaluate("seen")) <= {widget.caption.inner_text()}
    expect(widget.press("Back").root.locator(".pw-counter")).to_have_text("1 / 5")
    assert reader.faults == []


def test_the_front_pages_drag_is_answered_first_and_python_comes_last(visit):
    held, asked = [], []

    def prepare(context):
        context.route("**/numpy.zip", lambda route: held.append(route))
        context.on("request", lambda request: asked.append(request.url.split("/")[-2:]))

    page = visit("index.html", size=(1280, 1100), prepare=prepare).page
    widget = LiveWidget(page, page.locator(".live[data-drawn] .paradigms-widget"))
    captions = {widget.caption.inner_text()}
    widget.root.locator("[data-handle=component]").hover()
    page.mouse.down()
    plot = widget.root.locator(".pw-ground").bounding_box()
    for share in (0.2, 0.8):
        page.mouse.move(plot["x"] + share * plot["width"], plot["y"] + 0.2 * plot["height"])
        expect(widget.root).to_have_attribute("aria-busy", "false")
        captions.add(widget.caption.inner_text())
    page.mouse.up()
    assert len(captions) == 3
    last = widget.caption.inner_text()
    while not held:
        page.wait_for_timeout(100)
    held[0].continue_()
    expect(page.locator(".live")).to_have_attribute("data-state", "live", timeout=PATIENCE_MS)
    assert widget.caption.inner_text() == last
    python_at = [name for _, name in asked].index("worker.js")
    assert "frames" not in [folder for folder, _ in asked[python_at:]]
