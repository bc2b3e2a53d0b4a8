"""Writes a widget's settings as the Python call that rebuilds it."""

import inspect
import json
from collections.abc import Mapping
from typing import Any

import numpy as np


def write_call(widget_class: type, arguments: Mapping[str, Any]) -> str:
    """Arguments that equal their defaults are left out."""
    parameters = inspect.signature(widget_class.__init__).parameters  # type: ignore[misc]
    written = [
        f"{name}={text}"
        for name, value in arguments.items()
        if (text := literal(value)) != literal(parameters[name].default)
    ]
    opening = f"widgets.{widget_class.__name__}("
    line = opening + ", ".join(written) + ")"
    if len(line) <= 88:
        return line
    return opening + "\n" + "".join(f"    {argument},\n" for argument in written) + ")"


def literal(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(literal, value)) + "]"
    if isinstance(value, tuple):
        return "(" + ", ".join(map(literal, value)) + "," * (len(value) == 1) + ")"
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if value is None or isinstance(value, bool | int | float):
        return repr(value)
    if callable(value):
        return getattr(value, "__name__", repr(value))
    # Any other label, such as a date, is written as its text. A JSON string is a Python string.
    return json.dumps(str(value), ensure_ascii=False)
