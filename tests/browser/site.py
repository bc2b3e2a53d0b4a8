"""Builds the site, serves it from a sub-path with a plain file server, and visits it."""

import contextlib
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_MS, LiveWidget, of_class

SUB_PATH = "some/course"


def build_site(folder):
    command = [sys.executable, "-m", "web.build", "--output", folder / SUB_PATH]
    subprocess.run([*command, "--repository", "a/b"], cwd=Path(__file__).parents[2], check=True)


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def serving(folder, handler=QuietHandler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        finally:
            server.shutdown()


class Site:
    def __init__(self, browser, address, folder):
        self.browser, self.address, self.folder = browser, address, Path(folder) / SUB_PATH

    def open(self, name, *, size=(1280, 900), dark=False, prepare=None, context=None, **options):
        context = context or self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"color_scheme": "dark" if dark else "light"} | options,
        )
        context.set_default_timeout(PATIENCE_MS)
        visit = Visit(context.new_page(), self.address)
        if prepare:
            prepare(context)
        visit.page.goto(name if name.startswith("http") else self.address + name)
        return visit

    def worker(self):
        script = next(self.folder.glob("live-*/worker.js")).relative_to(self.folder).as_posix()
        return Worker(self.open("credits.html", service_workers="block").page, script)


class Worker:
    """Puts to a worker of the site's the requests that `Host.handle` takes."""

    def __init__(self, page, script):
        self.page, self.close = page, page.context.close
        page.evaluate("script => { window.side = new Worker(script, {type: 'module'}) }", script)

    def __call__(self, request):
        return self.page.evaluate(
            """request => new Promise((done, fail) => {
                window.side.onmessage = ({data}) => {
                    if (data.reply) done(data.reply);
                    if (data.failure) fail(data.failure);
                };
                window.side.postMessage(request);
            })""",
            request,
        )


class Visit:
    """`faults` collects console errors, failed requests, and requests to any other host."""

    def __init__(self, page, address):
        self.page, self.faults = page, []
        ours = (address, "data:", "blob:")
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", lambda to: to.url.startswith(ours) or self.faults.append(to.url))
        page.on("response", lambda got: got.status < 400 or self.faults.append(got.url))

    def widget(self, index=0, *, awake=True):
        place = of_class(self.page, "live").nth(index)
        place.scroll_into_view_if_needed()
        if awake:
            # Not `expect`, which soon looks only once a second.
            is_live = "index => document.querySelectorAll('.live')[index].dataset.state === 'live'"
            self.page.wait_for_function(is_live, arg=index, polling=50)
        widget = LiveWidget(self.page, place.locator(".paradigms-widget"))
        return widget.settle() if awake else widget

    def index_of(self, text):
        """Of the first widget whose set-up, or functions, hold this text."""
        find = "(all, text) => all.findIndex(e => JSON.stringify(e.dataset).includes(text))"
        return self.page.locator(".live").evaluate_all(find, text)

    def run(self, code):
        exercise = self.page.locator(".exercise")
        exercise.get_by_label("Your code").fill(code)
        exercise.get_by_role("button", name="Run").click()
        expect(exercise).to_have_attribute("aria-busy", "false", timeout=PATIENCE_MS)
        return exercise.locator(".verdict")
