"""The notebooks that students saved with each release still run. notebooks.json has their code."""

import ast
import json
from pathlib import Path

import pytest
from IPython.core.formatters import format_display_data
from IPython.core.interactiveshell import InteractiveShell

from tests.released.record import notebooks

TODAY = notebooks()
SAVED = [
    pytest.param(name, cells, id=f"{path.parent.name} {name}")
    for path in sorted(Path(__file__).parent.glob("*/notebooks.json"))
    for name, cells in json.loads(path.read_text("utf-8")).items()
]


@pytest.fixture(scope="module", autouse=True)
def shell():
    yield InteractiveShell.instance()
    InteractiveShell.clear_instance()


@pytest.mark.slow
@pytest.mark.parametrize(("name", "cells"), SAVED)
def test_a_released_notebook_runs(name, cells, capsys):
    """Where today's notebook has the very same cell, nbval already checks what it shows."""
    names = {"__name__": "__main__"}
    for cell in cells:
        statements = ast.parse(cell).body
        shown = statements.pop() if isinstance(statements[-1], ast.Expr) else None
        exec(compile(ast.Module(statements, []), name, "exec"), names)
        if shown and cell not in TODAY.get(name, ()):
            value = eval(compile(ast.Expression(shown.value), name, "eval"), names)
            assert format_display_data(value)[0]
    assert "Traceback" not in "".join(capsys.readouterr())  # IPython prints a failure to draw
