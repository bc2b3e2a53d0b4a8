"""Makes nbval strict about everything but the bytes of pictures, which differ between machines."""

import gc
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

from paradigms_core import _work

os.environ["PYTHONPATH"] = str(Path(__file__).parent)  # for kernels and other child processes
os.environ["TQDM_DISABLE"] = "1"  # a slow machine would add progress bars to the notebooks

# For the notebooks' kernels, and whatever else starts before a test does.
_HOME = tempfile.TemporaryDirectory(prefix="paradigms-")
os.environ["PARADIGMS_HOME"] = _HOME.name
os.environ["PARADIGMS_COURSE"] = ""  # a fork's course.toml changes no test

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_saved_work(monkeypatch):
    """No test sees another's saved work, or a real user's."""
    with tempfile.TemporaryDirectory(prefix="paradigms-") as home:
        monkeypatch.setenv("PARADIGMS_HOME", home)
        monkeypatch.setattr(_work, "store", _work.FileStore())
        yield Path(home)


def pytest_configure(config):
    config.option.nbval_sanitize_with = str(Path(__file__).parent / "tests" / "nbval.cfg")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="no browser, notebooks or slow tests")


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    gc.freeze()  # or every full collection would look through all the tests


def pytest_ignore_collect(collection_path, config):
    is_slow = collection_path.name == "browser" or collection_path.suffix == ".ipynb"
    return (config.option.quick and is_slow) or None
