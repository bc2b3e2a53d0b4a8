"""Checks the table, the names and the start that FactorizationStepper is given."""

import re
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.types import Data, Floats
from paradigms_core.factorization.start import Factors, check_rank, read_init

MOST_ROWS = 6  # and columns
USUAL_RANK, MOST_RANK = 2, 3
# Beyond these, the numbers do not fit their cells.
LARGEST, SMALLEST = 10_000, 0.01


def checked_table(values: Floats) -> Floats:
    largest = np.abs(np.nan_to_num(values)).max()
    if largest > LARGEST or 0 < largest < SMALLEST:
        raise InputError(
            f"The largest rating has size {largest:g}, and the widget has room for sizes from "
            f"{SMALLEST} to {LARGEST:,}. Rescale the table."
        )
    return values


def named_lines(
    given: Data, labels: Data, count: int, name: str
) -> tuple[list[Any] | None, list[int]]:
    """The names of the rows or columns, if they have any, and where each is in the table."""
    places = list(range(count))
    labels = None if labels is None or list(labels) == places else list(labels)
    if given is None:
        return labels, places
    if np.shape(np.array(given, dtype=object))[:1] != (count,):
        raise InputError(f"{name} must be a list of {count} names, to match the table.")
    given, known = list(given), list(map(str, labels or ()))
    if len(set(known)) == count and set(known) == set(map(str, given)):
        return given, [known.index(str(each)) for each in given]
    return given, places


def checked_init(init: Data, users: list[Any], items: list[Any], rank: int) -> Factors:
    U, V = read_init(init, users, items)
    check_rank(V, rank, USUAL_RANK, MOST_RANK)
    if max(np.abs(U).max(), np.abs(V).max()) > LARGEST:
        raise InputError(f"init's factors can be at most {LARGEST:,} in size. Start nearer to 0.")
    return U, V


def checked_cell(cell: tuple[int, int] | None, shape: tuple[int, ...]) -> tuple[int, int] | None:
    if cell is None:
        return None
    if not isinstance(cell, tuple | list) or len(cell) != 2:
        raise InputError(f"selected must be a (row, column) pair, not {cell!r}.")
    row, column = (whole_number(cell[n], "selected", least=0, most=shape[n] - 1) for n in (0, 1))
    return row, column


def read_rating(text: str) -> float:
    text = text.strip().replace("−", "-")
    if text in ("", "?"):
        return np.nan
    if not re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)", text) or abs(float(text)) > LARGEST:
        raise InputError(
            f"Type a number from −{LARGEST} to {LARGEST}, such as 4 or 3.5. "
            "Leave the cell empty for a gap."
        )
    return round(float(text), 4)
