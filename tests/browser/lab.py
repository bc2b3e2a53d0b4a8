"""Starts a real JupyterLab on loopback, and uses widgets in it as a person would."""

import contextlib
import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from pathlib import Path

import nbformat
from playwright.sync_api import expect

from course import BROWSER_NAMES

BROWSER_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
CLIPBOARD = ["clipboard-read", "clipboard-write"]
PATIENCE_MS = 90_000

# A new size takes three quiet frames, since it is seen in one frame and reported in the next.
SETTLE = """async ([root], patience) => {
    const deadline = performance.now() + patience, stage = root.querySelector('.pw-stage');
    const size = () => `${stage.clientWidth} ${stage.clientHeight}`;
    const needed = () => (size() === root.settledSize ? 1 : 3);
    for (let quiet = 0; quiet < needed(); quiet = root.ariaBusy === 'false' ? quiet + 1 : 0) {
        if (performance.now() > deadline) throw new Error('The widget stayed busy.');
        await new Promise(requestAnimationFrame);
    }
    root.settledSize = size();
}"""
REPLACE_CELLS = """sources => {
    const cells = window.jupyterapp.shell.currentWidget.model.sharedModel;
    cells.deleteCellRange(0, cells.cells.length);
    cells.insertCells(0, sources.map(source => ({cell_type: 'code', source})));
}"""

expect.set_options(timeout=PATIENCE_MS / 3)


def launch_browser(playwright, *flags):
    """A Chromium or Chrome on PATH, else Playwright's own."""
    found = next(filter(None, map(shutil.which, BROWSER_NAMES)), None)
    return playwright.chromium.launch(executable_path=found, args=[*BROWSER_FLAGS, *flags])


def of_class(within, name):
    """A plain locator searches every element for a shadow root at each use, and we have none."""
    return within.locator(f"css:light=.{name}")


@contextlib.contextmanager
def running_lab(folder):
    """Serves `folder`/root with settings of its own, and yields a Lab."""
    root, settings, runtime = (Path(folder) / name for name in ("root", "settings", "runtime"))
    root.mkdir(parents=True, exist_ok=True)
    quiet = {
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
        "apputils-extension/themes": {"adaptive-theme": True},
        "notebook-extension/tracker": {"windowingMode": "none"},
    }
    for plugin, values in quiet.items():
        file = settings / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    environment = os.environ | {
        "JUPYTERLAB_SETTINGS_DIR": str(settings),
        "JUPYTERLAB_WORKSPACES_DIR": str(Path(folder) / "workspaces"),
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "PARADIGMS_HOME": str(Path(folder) / "work"),
        "JUPYTER_TOKEN": secrets.token_hex(16),
    }
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += ["--port=0", "--expose-app-in-browser", "--LabApp.extension_manager=readonly"]
    # Or each new page has the server run Node, to see whether JupyterLab needs rebuilding.
    command += ["--ServerApp.tornado_settings={'page_config_data': {'buildCheck': False}}"]
    shutil.rmtree(runtime, ignore_errors=True)  # of an earlier server in this folder
    with (Path(folder) / "lab.log").open("w") as log:
        server = subprocess.Popen(command, cwd=root, env=environment, stdout=log, stderr=log)
    try:
        yield Lab(root, _server_info(runtime, server))
    finally:
        server.terminate()
        server.wait()


def _server_info(runtime, server):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline and server.poll() is None:
        for file in runtime.glob("jpserver-*.json"):
            with contextlib.suppress(json.JSONDecodeError):  # still being written
                return json.loads(file.read_text())
        time.sleep(0.1)
    raise RuntimeError("JupyterLab did not start. See lab.log.")


class Lab:
    def __init__(self, root, info):
        self.root, self.url, self.token = root, info["url"], info["token"]

    def opening(self):
        """A first cell that gives its notebook saved work of its own."""
        home = self.root.parent / secrets.token_hex(4)
        return (
            f"import os; os.environ['PARADIGMS_HOME'] = {str(home)!r}\n"
            "from paradigms_core import datasets, widgets"
        )

    def write(self, *cells):
        """A new notebook with these code cells. Returns its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.root / name)
        return name

    def open(self, browser, name, *, dark=False, size=(1280, 800), prepare=None, **options):
        """`options` go to Playwright's new_context, and `prepare(page)` runs before loading."""
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"color_scheme": "dark" if dark else "light", "permissions": CLIPBOARD} | options,
        )
        context.set_default_timeout(PATIENCE_MS)
        notebook = Notebook(context.new_page(), self.root / name)
        if prepare:
            prepare(notebook.page)
        workspace = secrets.token_hex(4)
        notebook.page.goto(f"{self.url}lab/workspaces/{workspace}/tree/{name}?token={self.token}")
        notebook.wait_for_kernel()
        notebook.command("application:toggle-left-area")
        return notebook


class Notebook:
    def __init__(self, page, path):
        self.page, self.path, self.errors = page, path, []
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))

    def wait_for_kernel(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle' && !document.querySelector('#jupyterlab-splash')"
        )

    def command(self, name):
        self.page.evaluate("name => window.jupyterapp.commands.execute(name).then(() => {})", name)

    def kernel(self, method):
        """Calls "restart" or "shutdown" without JupyterLab's question."""
        session = "window.jupyterapp.shell.currentWidget.sessionContext"
        self.page.evaluate(f"{session}.{'restartKernel' if method == 'restart' else method}()")

    def run_all(self):
        self.command("notebook:run-all-cells")
        return self

    def replace_cells(self, *cells):
        self.page.evaluate(REPLACE_CELLS, cells)
        expect(self.page.locator(".paradigms-widget")).to_have_count(0)
        return self

    def take_our_errors(self):
        """JupyterLab's own scripts raise now and then. Ours are the ones loaded from a blob."""
        errors, self.errors = self.errors, []
        return [error for error in errors if "blob:" in error]

    def widget(self, index=0):
        return LiveWidget(self.page, of_class(self.page, "paradigms-widget").nth(index))

    def close(self):
        self.kernel("shutdown")
        self.page.context.close()


class LiveWidget:
    """Each action waits until the kernel has answered it."""

    def __init__(self, page, root):
        self.page, self.root = page, root
        root.evaluate("root => root.scrollIntoView({block: 'center'})")
        self.caption, self.notice = root.get_by_role("status"), root.locator(".pw-notice")

    def settle(self):
        self.root.evaluate_all(SETTLE, PATIENCE_MS)  # one round trip, where evaluate takes three
        return self

    def press(self, name):
        button = self.root.get_by_role("button", name=name, exact=True)
        more = self.root.get_by_role("button", name="More", expanded=False)
        if not button.count() and more.count():
            more.click()
        button.click()
        return self.settle()

    def field(self, label):
        return self.root.get_by_label(label, exact=True)

    def choose(self, label, option):
        self.field(label).select_option(option)
        return self.settle()

    def open_file(self, name, text):
        """From the data menu. A browser opens its chooser only after a real key or click."""
        with self.page.expect_file_chooser() as chooser:
            self.field("data").press("End")
        chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": text.encode()})

    def slide(self, label, share):
        """Clicks a slider at this share of its length."""
        box = self.field(label).bounding_box()
        across = min(max(share * box["width"], 2), box["width"] - 2)
        self.field(label).click(position={"x": across, "y": box["height"] / 2})
        return self.settle()

    def key(self, key):
        self.page.keyboard.press(key)
        return self.settle()

    def panel(self, key):
        return self.root.locator(f'[data-panel="{key}"]')

    def handle(self, name, index=0):
        either = f':is([data-handle="{name}"], [data-target="{name}"])'
        return self.root.locator(f'{either}[data-index="{index}"]')

    def middle(self, name, index=0):
        """Where a handle is on the screen, once it has stopped gliding."""
        self.rest()
        box = self.handle(name, index).locator("circle").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def spot(self, plot, across, up):
        """The screen position at these shares of a plot's frame, from its lower left."""
        box = self.panel(plot).locator(".pw-ground").bounding_box()
        return box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"]

    def drag(self, name, index, to, *, release=True):
        self.page.mouse.move(*self.middle(name, index))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=8)
        if release:
            self.page.mouse.up()
        return self.settle()

    def click(self, at):
        self.page.mouse.click(*at)
        return self.settle()

    def present(self):
        self.press("Present")
        expect(self.root.get_by_role("button", name="Exit")).to_be_visible()
        return self.settle().settle()

    def rest(self):
        """Takes every glide to its end."""
        self.root.evaluate_all("([e]) => e.getAnimations({subtree: true}).forEach(a => a.finish())")
        return self

    def screenshot(self, path):
        self.rest().root.screenshot(path=path)

    def out_of_reach(self):
        """The controls and handles that something else lies over."""
        script = (Path(__file__).parent / "out_of_reach.js").read_text(encoding="utf-8")
        return self.rest().root.evaluate(script)

    def layout_faults(self):
        """Clipped, shrunken, overlapping or untypeset text, and a widget that is too big."""
        script = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
        return self.rest().root.evaluate(script)
