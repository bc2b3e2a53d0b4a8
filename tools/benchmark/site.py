"""What the site fetches, how soon it wakes, and how it answers, from file servers on loopback."""

import gzip
import json
import random
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from playwright.sync_api import expect, sync_playwright

from paradigms_core import datasets
from paradigms_core._topics import TOPICS
from paradigms_core.widgets.catalog import widget_class
from paradigms_core.widgets.kit.links import to_link
from paradigms_core.widgets.kit.setups import Setup, setup_of
from tests.browser.lab import launch_browser, running_lab
from tests.browser.site import QuietHandler, Site, build_site, serving
from tests.sweep import possible_messages
from web.cache import files_in
from web.host import Host
from web.runtime import MODULES, numpy_wheel

from . import drag, slow_network
from .timing import RATIO_HEADING, Row, Table, ratio_row, seconds, take_turns

BARE_PYODIDE = """
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("numpy.whl").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "wheel");
pyodide.runPython("import numpy");
postMessage("ready");
"""


class Counting(QuietHandler):
    served: ClassVar[set[str]] = set()

    def do_GET(self) -> None:
        self.served.add(self.translate_path(self.path))
        super().do_GET()


def size_row(work: str, files: set[str], target: float) -> Row:
    size = sum(len(gzip.compress(Path(file).read_bytes())) for file in files) / 1e6
    return megabytes_row(work, size, target)


def megabytes_row(work: str, size: float, target: float) -> Row:
    return [
        work,
        f"{size:.2f} MB",
        "",
        "",
        "",
        f"{target:g} MB" + (" (**missed**)" if size > target else ""),
    ]


def largest_lesson(site: Site) -> Row:
    rows = []
    for topic in TOPICS.values():
        Counting.served.clear()
        no_python = {"prepare": lambda context: context.route("**/worker.js", lambda r: r.abort())}
        page = site.open(f"{topic.notebook}.html", **no_python).page
        page.evaluate("document.querySelectorAll('details').forEach(e => { e.open = true })")
        expect(page.locator(".still[aria-busy=true]")).to_have_count(0)
        page.wait_for_load_state("networkidle")
        rows.append(
            size_row(
                f"The largest lesson, readable and steppable ({topic.title})", Counting.served, 1
            )
        )
        page.context.close()
    return max(rows, key=lambda row: row[1])


def python_awake(site: Site) -> float:
    def wake() -> None:
        opened.append(reader := site.open("index.html"))
        reader.page.locator(".live[data-state=live]").wait_for()

    opened: list[Any] = []
    reading = seconds(wake)
    opened[0].page.context.close()
    return reading


def bare_pyodide(site: Site) -> float:
    def start() -> None:
        opened.append(page := site.open("bare/").page)
        page.evaluate(
            "new Promise(done => { new Worker('bare.js', {type: 'module'}).onmessage = done })"
        )

    opened: list[Any] = []
    reading = seconds(start)
    opened[0].context.close()
    return reading


def slow_controls(site: Site) -> Iterator[Row]:
    """Each control that takes over 1 s there, or else the slowest. Both sides load data afresh."""
    host, readings = Host(), []
    for name in (name for topic in TOPICS.values() for name in topic.widgets):
        there, frame = site.worker(), {}
        opening = {"call": "open", "width": 876, "setup": json.dumps(Setup(name, {}, {}).to_json())}
        for ask in (there, host.handle):
            frame = json.loads(json.loads(ask(json.dumps(opening | {"key": "0"})))["frame"])
        for source in possible_messages(frame, random.Random(0)):
            for message in [*source, {"kind": "reset"}]:
                message = message | {"type": message["kind"], "id": ""}
                request = json.dumps({"call": "send", "key": "0", "message": message})
                ours, native = (seconds(partial(ask, request)) for ask in (there, host.handle))
                readings.append((ours, native, f"{name}, {message.get('name', message['kind'])}"))
        there.close()
    worst: dict[str, tuple[float, float]] = {}
    for ours, native, what in sorted(readings, reverse=True):
        if ours > 1 or not worst:
            worst.setdefault(what, (ours, native))
    return (ratio_row(what, ours, "CPython", native, 4) for what, (ours, native) in worst.items())


def table() -> Table:
    yield RATIO_HEADING
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as temporary:
        browser, folder = launch_browser(playwright), Path(temporary)
        build_site(folder)
        whole = sum(file.stat().st_size for file in files_in(folder)) / 1e6
        yield megabytes_row("The site's folder", whole, 80)
        yield from slow_network.rows(browser, folder)
        with serving(folder, Counting) as address:
            site = Site(browser, address, folder)
            bare = shutil.copytree(MODULES / "pyodide", site.folder / "bare")
            shutil.copy(numpy_wheel(), bare / "numpy.whl")
            (bare / "bare.js").write_text(BARE_PYODIDE, encoding="utf-8")

            yield largest_lesson(site)
            Counting.served.clear()
            python_awake(site)
            yield size_row("All that is fetched before Python answers", Counting.served, 11)
            ours, peer = take_turns(
                partial(python_awake, site), partial(bare_pyodide, site), turns=3
            )
            yield ratio_row(
                "Opening to Python's first answer", ours, "Bare Pyodide importing numpy", peer, 1.2
            )

            X, start = datasets.blobs(300, noise=1.2)[0].round(3), [[-2, 0], [2, 2], [1, -3]]
            same = widget_class("KMeansStepper")(X, init=start, step=1)  # type: ignore[call-arg]
            widget = site.open(f"embed/link.html#{to_link(setup_of(same, same.first))}").widget()
            expect(widget.caption).to_contain_text("Objective")
            with running_lab(folder / "lab") as lab:
                ours, peer = drag.measure(lab, browser, 300, widget)
            yield ratio_row(
                "Dragging a k-means center, 300 points", ours, drag.PEER_NAME, peer, 0.1
            )
            yield from slow_controls(site)
        browser.close()
