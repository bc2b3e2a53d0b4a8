"""What the notebooks use to show things: folded answers, rounded numbers, and source code."""

import html
import inspect
import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np

from paradigms_core.drawing.markup import NO_MATHJAX
from paradigms_core.drawing.output import Output
from paradigms_core.drawing.picture import Picture, on_page
from paradigms_core.drawing.text import number
from paradigms_core.explanations import explanation_of

__all__ = ["Picture", "explain", "reveal", "show", "source"]

_LABELING, _UNBROKEN = re.compile("[+−]{2,}"), r'<span style="white-space:nowrap">\g<0></span>'
_ROW = '<tr><th style="text-align:left">{}</th><td style="text-align:left">{}</td></tr>'


def show(values: Mapping[str, Any], *, decimals: int = 2) -> object:
    """Shows labeled values, rounded: numbers, arrays, text, DataFrames and pictures."""
    text = "\n".join(f"{label}: {_as_text(value, decimals)}" for label, value in values.items())
    blocks = []
    for are_pictures, items in groupby(values.items(), lambda item: isinstance(item[1], Picture)):
        cells = [(html.escape(str(label)), _as_html(value, decimals)) for label, value in items]
        if are_pictures:  # in a table's cell they would have half the room
            blocks += [f"<p><b>{label}</b></p>{picture}" for label, picture in cells]
        else:
            rows = "".join(_ROW.format(*row) for row in cells)
            blocks.append(f'<table style="margin-left:0;table-layout:auto">{rows}</table>')
    return Output(text, {"text/html": f'<div class="{NO_MATHJAX}">{"".join(blocks)}</div>'})


def reveal(values: Mapping[str, Any], *, decimals: int = 2) -> object:
    """`show`, folded away until the reader has made a prediction."""
    shown = show(values, decimals=decimals)
    assert isinstance(shown, Output)
    what = "picture" if all(isinstance(value, Picture) for value in values.values()) else "answer"
    folded = f"<details><summary>Show the {what}</summary>{shown.rich['text/html']}</details>"
    return Output(shown.text, {"text/html": folded})


def explain(result: object, **options: Any) -> object:
    """Writes out a fitted result step by step, as a tutor would on paper.

    A problem of homework size is written out whole, and a longer one in part. `full=True` writes
    out up to 200 steps, 200 rows and 30 columns.
    """
    return explanation_of(result, **options)


def source(*functions: Callable[..., Any]) -> object:
    """Shows the code of functions, exactly as the course runs it."""
    code = "\n\n".join(inspect.getsource(function) for function in functions)
    return Output(code, {"text/markdown": f"```python\n{code}```"})


def _as_text(value: Any, decimals: int) -> str:
    if hasattr(value, "iloc"):
        in_column = partial(number, decimals=decimals, trim=False)
        return f"\n{value.to_string(float_format=in_column)}"
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        parts = [
            f"({_as_text(part, decimals)})"
            if isinstance(part, list | tuple | np.ndarray)
            else _as_text(part, decimals)
            for part in value
        ]
        return ", ".join(parts) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value, decimals) if isinstance(value, int | float) else str(value)


def _as_html(value: Any, decimals: int) -> str:
    if hasattr(value, "iloc"):
        table = value.to_frame() if value.ndim == 1 else value
        in_column = partial(number, decimals=decimals, trim=False)
        return str(table.to_html(border=0, float_format=in_column))
    if isinstance(value, Picture):
        return on_page(value)
    return _LABELING.sub(_UNBROKEN, html.escape(_as_text(value, decimals)))
