"""The number in a table's cell. Nothing is evaluated: text is only matched to patterns."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from paradigms_core._inputs.errors import InputError

_DECIMAL = re.compile(r"[-+]?(\d{1,300}([.,]\d*)?|\.\d+)([eE][-+]?\d{1,3})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([,.' ])\d{3}(\1\d{3}){0,5}(?:(?!\1)[.,]\d+)?")
_FRACTIONS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
SIGNS = {"+": 1, "+1": 1, "1": 1, "-": -1, "-1": -1}


def read_number(text: str) -> float | None:
    """3, -0.5, 1,5, 1,234.5, 1e-3, 3/4 or 5%. Whole numbers are ints. None for other text."""
    if _DECIMAL.fullmatch(text):
        if text.lstrip("+-").isdecimal():
            return int(text)
        return _finite(float(text.replace(",", ".")))
    if grouped := _GROUPED.fullmatch(text):
        return read_number(text.replace(grouped[1], ""))
    top, slash, bottom = _FRACTIONS.get(text, text).replace("%", "/100").partition("/")
    if not slash or "/" in bottom:
        return None
    above, below = read_number(top.strip()), read_number(bottom.strip())
    return _finite(above / below) if above is not None and below else None


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


def signed(cells: list[Any]) -> list[Any]:
    """A column of + and − as +1 and −1. As text, "+" would sort first, and so stand for −1."""
    return list(map(SIGNS.get, cells)) if set(cells) <= {*SIGNS, None} else cells


def check_commas(lines: Mapping[int, Sequence[str]]) -> bool:
    """Whether commas are decimal points here. It refuses 1,234 unless other cells settle that."""
    cells = [(line, cell) for line, row in lines.items() for cell in row]
    with_comma = [cell for _, cell in cells if "," in cell and _DECIMAL.fullmatch(cell)]
    if not with_comma:
        return False
    is_settled = not all(map(_GROUPED.fullmatch, with_comma))
    mark = "." if is_settled else ","
    for line, cell in cells:
        if mark in cell and _DECIMAL.fullmatch(cell) and _GROUPED.fullmatch(cell):
            raise InputError(
                f"Line {line} has {cell}, which could mean {cell.replace(mark, '')} or "
                f"{read_number(cell):g}. Write decimals with a point, and thousands with no mark."
            )
    return True
