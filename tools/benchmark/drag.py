"""From an input event to the updated picture, in real JupyterLab, beside interact + matplotlib."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.lab import Lab, launch_browser, running_lab

from .timing import RATIO_HEADING, Table, ratio_row

PEER_NAME = "`interact` + matplotlib"
OURS = """
from paradigms_core import datasets, kmeans, widgets
X, _ = datasets.blobs({points}, noise=1.2)
start = [[-2.0, 0.0], [2.0, 2.0], [1.0, -3.0]]
ours = widgets.KMeansStepper(X, init=start, step=1)
ours
"""
# The same run and the same two plots. It draws no table, which can only make it quicker.
PEER = """
import matplotlib.pyplot as plt
from ipywidgets import FloatSlider, interact
from paradigms_core.drawing.geometry import nearest_cells, rectangles

assert f"{kmeans.fit(X, 3, init=start).steps[0].objective:,.0f}"[:-1] in repr(ours)

@interact(x=FloatSlider(-2, min=-9, max=9, step=0.1))
def draw(x):
    step = kmeans.fit(X, 3, init=[[x, 0.0], *start[1:]]).steps[0]
    _, (plane, curve) = plt.subplots(1, 2, figsize=(9, 3.4), width_ratios=(1.3, 1))
    for j, cell in enumerate(nearest_cells(step.centers, rectangles(-12, 12, -8, 8)[0])):
        plane.fill(*cell.T, color=f"C{j}", alpha=0.1)
        plane.plot(*X[step.labels == j].T, "os^"[j], color=f"C{j}", markersize=3)
    plane.plot(*step.centers.T, "ko")
    plane.set(xlim=(-12, 12), ylim=(-8, 8), aspect="equal")
    curve.plot([1], [step.objective], "o")
    plt.show()
"""


def measure(lab: Lab, browser: Browser, points: int, elsewhere: Any = None) -> tuple[float, float]:
    """Our median time and the peer's. `elsewhere` is the same widget in another page."""
    name = lab.write(OURS.format(points=points), PEER)
    notebook = lab.open(browser, name, size=(1280, 1800)).run_all()
    widget = elsewhere or notebook.widget()
    notebook.page.locator(".widget-output img").wait_for()
    for page in {notebook.page, widget.page}:
        page.evaluate((Path(__file__).parent / "stopwatch.js").read_text(encoding="utf-8"))

    def timed(page: Page, kind: str, act: Callable[..., None], *arguments: object) -> float:
        page.evaluate("kind => window.stopwatch.arm(kind)", kind)
        act(*arguments)
        reading = page.evaluate("window.stopwatch.reading") / 1000
        page.wait_for_timeout(60)
        return reading

    ours, theirs = [], []
    for turn in range(6):
        direction, page = -1 if turn % 2 else 1, widget.page
        x, y = widget.middle("center", 0)
        page.mouse.move(x, y)
        page.mouse.down()
        ours += [
            timed(page, "ours", page.mouse.move, x + 5 * direction * n, y) for n in range(1, 11)
        ]
        page.mouse.up()
        page = notebook.page
        page.locator(".noUi-handle").focus()
        key = "ArrowRight" if direction > 0 else "ArrowLeft"
        theirs += [timed(page, "theirs", page.keyboard.press, key) for _ in range(10)]
    notebook.close()
    return median(ours), median(theirs)


def table() -> Table:
    yield RATIO_HEADING
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch_browser(playwright)
        with running_lab(folder) as lab:
            for points, target in {300: 0.15, 3000: 0.5}.items():
                ours, theirs = measure(lab, browser, points)
                work = f"Dragging a k-means center, {points:,} points"
                yield ratio_row(work, ours, PEER_NAME, theirs, target)
        browser.close()
