"""Every example in the docs runs."""

import inspect
import re
import subprocess
import sys
from pathlib import Path
from types import ModuleType
from unittest.mock import MagicMock

import pandas as pd
import pytest

from paradigms_core import widgets
from paradigms_core.practice.banks import read_bank
from paradigms_core.widgets.catalog import MODULES
from tests.samples import CALLS
from tests.widgets import test_every_widget

ROOT = Path(__file__).parents[1]
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
GUIDE = ROOT / "docs" / "adding-a-widget.md"


def examples(path, language="python"):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", path.read_text("utf-8"))


@pytest.mark.parametrize("path", list(filter(examples, DOCS)), ids=lambda path: path.name)
def test_the_examples_of_a_page_run_in_order(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = {"height": [150, 162, 171, 185], "weight": [52, 70, 61, 90], "group": list("abab")}
    pd.DataFrame(table).to_csv("my_data.csv", index=False)
    names = {"c": MagicMock(), "__name__": "__main__"}  # JupyterHub gives its settings a `c`
    for code in examples(path):
        exec(code, names)
    assert names.keys() > {"c", "__name__", "__builtins__"}


def test_the_example_file_of_questions_is_read(tmp_path):
    (text,) = (
        each for each in examples(ROOT / "docs/formats.md", "toml") if "[[question]]" in each
    )
    (tmp_path / "week9.toml").write_text(text, encoding="utf-8")
    assert list(read_bank(tmp_path / "week9.toml").questions) == ["center", "stops"]


@pytest.mark.parametrize(
    "check", [each for name, each in vars(test_every_widget).items() if name.startswith("test_")]
)
def test_the_example_widget_passes_the_tests_of_every_widget(check, monkeypatch):
    module = ModuleType("paradigms_core.widgets.slope")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(examples(GUIDE)[0], vars(module))
    monkeypatch.setitem(MODULES, "SlopeExplorer", "slope")
    monkeypatch.setitem(CALLS, "SlopeExplorer", "widgets.SlopeExplorer()")
    assert widgets.SlopeExplorer().code() == "widgets.SlopeExplorer()"
    given = {"name": "SlopeExplorer", "seed": 0, "width": 300}
    check(*(given[name] for name in inspect.signature(check).parameters))


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["ruff check", "ruff format --check", "mypy"])
def test_the_example_widget_passes_the_linters(tool, tmp_path):
    (tmp_path / "slope.py").write_text(examples(GUIDE)[0], encoding="utf-8")
    command = [sys.executable, "-m", *tool.split(), tmp_path / "slope.py"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
