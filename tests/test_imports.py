"""Imports run one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "paradigms_core"
ALGORITHMS = ["adaboost", "factorization", "forest", "kmeans", "pac", "pca", "recommend"]
ALGORITHMS += ["scaling", "trees", "vc", "weighted_majority"]
PLUMBING = {"_errors", "_types", "_settings", "_output", "_save_hook"}
# What each layer may import, besides itself and the plumbing.
ALLOWED = {
    "algorithms": set(),
    "datasets": set(),
    "drawing": set(),
    "lesson": {"drawing"},
    "setup_check": {"datasets"},
    "practice": {"algorithms", "datasets", "drawing"},
    "figures": {"algorithms", "datasets", "drawing"},
    "worksheet": {"practice"},
    "widgets": {"algorithms", "datasets", "drawing", "figures", "practice"},
}


def layer(name):
    return name if name in ALLOWED else "algorithms"


def imported_names(path):
    """The package's top-level modules that this file imports."""
    home = ["paradigms_core", *path.relative_to(PACKAGE).parts[:-1]]
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, module = getattr(node, "level", 0), getattr(node, "module", None)
            start = home[: len(home) + 1 - level] if level else []
            for alias in node.names:
                parts = ".".join(filter(None, [*start, module, alias.name])).split(".")
                if parts[0] == "paradigms_core":
                    yield parts[1]


def test_each_layer_imports_only_those_below_it():
    crossings = {
        (layer(path.relative_to(PACKAGE).parts[0].removesuffix(".py")), layer(name), path.name)
        for path in PACKAGE.rglob("*.py")
        for name in imported_names(path)
        if name not in PLUMBING
    }
    assert ("widgets", "drawing", "_base.py") in crossings
    assert not [(a, b, file) for a, b, file in crossings if b not in {a, *ALLOWED[a]}]


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        (ALGORITHMS, ["pandas", "matplotlib", "ipywidgets", "anywidget", "tqdm", "scipy", "PIL"]),
        (["widgets", "practice", "lesson"], ["matplotlib", "sklearn", "scipy"]),
    ],
)
def test_heavy_libraries_stay_unloaded(modules, unwanted):
    code = f"import sys; from paradigms_core import {', '.join(modules)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" in loaded
    assert not set(unwanted) & set(loaded)
