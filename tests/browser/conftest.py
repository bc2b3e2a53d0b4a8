import os

import pytest
from filelock import FileLock
from playwright.sync_api import Error, sync_playwright

from tests.browser.lab import launch_browser, running_lab
from tests.browser.site import Site, build_site, serving

# A page of the tests is closed long before optimizing Pyodide's code would pay.
QUICK_COMPILER_ONLY = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    try:
        launched = launch_browser(playwright, QUICK_COMPILER_ONLY)
    except Error as error:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"The browser tests did not run: no Chromium started. {error.message[:90]}")
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture(scope="session")
def shared_notebook(lab, browser):
    notebook = lab.open(browser, lab.write(""))
    yield notebook
    notebook.close()


@pytest.fixture
def run(lab, shared_notebook):
    """run(*cells) runs new cells, with no saved work, in a page and kernel that tests share."""
    yield lambda *cells: shared_notebook.replace_cells(lab.opening(), *cells).run_all()
    shared_notebook.page.mouse.up()  # a test that failed may have been dragging
    assert shared_notebook.take_our_errors() == []


@pytest.fixture
def run_alone(lab, browser):
    """run_alone(*cells, **options) is for a test that changes the page or ends the kernel."""
    opened = []

    def run_cells(*cells, **options):
        name = lab.write(lab.opening(), *cells)
        opened.append(lab.open(browser, name, **options))
        return opened[-1].run_all()

    yield run_cells
    for notebook in opened:
        notebook.close()
        assert notebook.take_our_errors() == []


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    """Built once, whichever worker asks first, and served from a sub-path."""
    root = tmp_path_factory.getbasetemp().parent if "PYTEST_XDIST_WORKER" in os.environ else None
    folder = (root or tmp_path_factory.getbasetemp()) / "served"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            build_site(folder)
    with serving(folder) as address:
        yield Site(browser, address, folder)


@pytest.fixture
def visit(site):
    """visit(page, **options) opens a page of the site as a new visitor."""
    opened = []

    def open_page(name, **options):
        opened.append(site.open(name, **options))
        return opened[-1]

    yield open_page
    for each in opened:
        each.page.context.close()
