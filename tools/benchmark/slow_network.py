"""How soon the site answers through a server that is limited to 10 Mbit/s and 40 ms."""

import gzip
import threading
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from tests.browser.site import QuietHandler, Site, serving

from .timing import Row, ratio_row

_BYTES_A_SECOND, _DELAY_SECONDS, _PACKET = 10e6 / 8, 0.04, 16_384

# The page notes when its first widget is drawn, and when that widget's caption next changes.
_STOPWATCH = """
const painted = () => new Promise((done) => {
  requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000)));
});
const until = (isSo) => new Promise((done) => {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => isSo() && done()).observe(document, everything);
});
const first = () => document.querySelector(".live");
const caption = () => first().querySelector(".pw-caption").textContent;
window.drawn = until(() => first()?.dataset.drawn).then(painted);
window.answered = drawn.then(caption).then((was) => until(() => caption() !== was)).then(painted);
"""
# A pointer goes straight to its place, without Playwright's waits for the page to stand still.
_AIM = """async (selector) => {
  await drawn;
  const target = document.querySelector(`.live ${selector}`);
  target.scrollIntoView({ block: "center", behavior: "instant" });
  const box = target.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


@cache
def _compressed(file: str) -> bytes:
    return gzip.compress(Path(file).read_bytes(), 6)


class Limited(QuietHandler):
    """It compresses, as GitHub Pages does. All its connections share one line."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    line = threading.Lock()

    def do_GET(self) -> None:
        file = self.translate_path(self.path)
        time.sleep(_DELAY_SECONDS)
        if not Path(file).is_file():
            return self.send_error(404)
        body = _compressed(file)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        try:
            for start in range(0, len(body), _PACKET):
                packet = body[start : start + _PACKET]
                with self.line:
                    time.sleep(len(packet) / _BYTES_A_SECOND)
                self.wfile.write(packet)
        except ConnectionError:  # the page was closed while Python was on its way
            self.close_connection = True
        return None


def _answered_and_drawn(site: Site, name: str, selector: str, pull: int) -> tuple[float, float]:
    context = site.browser.new_context(viewport={"width": 1280, "height": 900})
    context.add_init_script(_STOPWATCH)
    page = context.new_page()
    page.goto(site.address + name, wait_until="commit")
    x, y = page.evaluate(_AIM, selector)
    page.mouse.move(x, y)
    page.mouse.down()
    if pull:
        page.mouse.move(x, y - pull)
    page.mouse.up()
    answered, drawn = page.evaluate("Promise.all([answered, drawn])")
    context.close()
    return answered, drawn


def rows(browser: Browser, folder: Path) -> Iterator[Row]:
    acts = {
        "Opening a lesson to its first answered Next": (
            "06_kmeans.html",
            ".pw-steps .pw-primary",
            0,
        ),
        "Opening the front page to its first drag": ("index.html", "[data-handle=component]", 80),
    }
    with serving(folder, Limited) as address:
        site = Site(browser, address, folder)
        for work, act in acts.items():
            _answered_and_drawn(site, *act)  # the server compresses each file once
            readings = [_answered_and_drawn(site, *act) for _ in range(3)]
            answered, drawn = map(median, zip(*readings, strict=True))
            yield ratio_row(f"{work}, at 10 Mbit/s", answered, "Its first widget drawn", drawn, 1.5)
