"""A notebook's code cells as HTML, with a place for each live widget."""

import ast
import html
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from paradigms_core._inputs.errors import InputError
from paradigms_core._jupyter.save_hook import MARK

from . import contents, frames
from .prose import Prose, code_block
from .runs import run_notebook


class Shown(NamedTuple):
    cells: dict[int, str]  # by their positions in the notebook
    deck: str = ""  # the place of its deck, if it has one


def show_code_cells(source: Path, folder: Path) -> Shown:
    """Runs the notebook, and puts the frames of its pictures and widgets in the folder."""
    shown, deck = {}, ""
    prose = Prose(source, contents.addresses()[source])
    for position, cell in enumerate(run_notebook(source, folder).cells):
        if cell.cell_type != "code" or "notebook-only" in tags(cell):
            continue
        if "exercise" in tags(cell):
            shown[position] = _exercise(cell.source, source)
            continue
        try:
            outputs = [_output(output, prose, folder) for output in cell.outputs]
        except InputError as error:
            raise InputError(
                f"A widget in {source.name} cannot open on the site. {error}"
            ) from None
        shown[position] = _with_code(cell, outputs)
        for output, place in zip(cell.outputs, outputs, strict=True):
            if json.loads(_widget_in(output).get("setup", "{}")).get("widget") == "Deck":
                deck = place
    return Shown(shown, deck)


def tags(cell: Any) -> list[str]:
    """docs/site.md lists the tags that the site heeds."""
    return cell.metadata.get("tags", [])


def _exercise(code: str, source: Path) -> str:
    functions = [node.name for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)]
    if not functions:
        raise InputError(f"A cell with the tag exercise must define a function: {code[:60]!r}")
    name = html.escape(f"{source.stem}/{functions[0]}")
    return f'<div class="exercise" data-name="{name}"><pre>{html.escape(code)}</pre></div>'


def _with_code(cell: Any, outputs: list[str]) -> str:
    shown = "".join(outputs)
    if "listing" in tags(cell) or any(MARK in each.get("metadata", {}) for each in cell.outputs):
        return shown  # Copy code gives a widget's call, and a listing is code already
    # Code that works out a folded answer would give it away, and imports say nothing.
    is_aside = outputs and all("<details>" in each or 'class="still"' in each for each in outputs)
    if is_aside or "folded" in tags(cell):
        folded = f'<details class="code"><summary>Code</summary>{code_block(cell.source)}</details>'
        return shown + folded
    if all(re.match(r"$|from |import ", line) for line in cell.source.splitlines()):
        return ""
    return code_block(cell.source) + shown


def _widget_in(output: dict[str, Any]) -> dict[str, Any]:
    return output.get("metadata", {}).get(MARK, {})


def _output(output: dict[str, Any], prose: Prose, folder: Path) -> str:
    data, widget = output.get("data", {}), _widget_in(output)
    if "setup" in widget:
        return frames.place(widget["setup"], widget["functions"], folder)
    if "text/markdown" in data:
        return prose.render(data["text/markdown"])
    if "text/html" in data:
        return f'<div class="output">{data["text/html"]}</div>'
    if "image/png" in data:  # an instructor's own plot
        return f'<img alt="A plot" src="data:image/png;base64,{data["image/png"]}">'
    text = output.get("text") or data.get("text/plain", "")
    return f'<pre class="printed">{html.escape(text.rstrip())}</pre>'
