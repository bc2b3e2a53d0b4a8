"""Recognizes what keeps something from being a table of numbers, and names the cure."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from .named import is_from_page
from .types import Data

_PLAIN_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*")
_NUMBER_WITH_COMMA = re.compile(r"\s*[-+]?[\d.]*\d,[\d,.]+\s*")
_DRESSED_NUMBER = re.compile(r"\s*[$€£]?[-+]?\d[\d.,]*\s*(%|°?[^\W\d]{0,3})\s*")
_ID_NAME = re.compile(
    r"(?i:(^|[ _.-])(id|no|nr|num|number)\.?$"  # CUST_ID, sl.no, Student number
    r"|^(index|rownames|user|#|s/n|sno|slno|rollno|serial|row|record|example|instance)$)"
    r"|[a-z](I[dD]|No|Number)$"  # PassengerId, RollNo
)
_MOST_CATEGORIES = 20  # that are worth a column each
_SEPARATORS = {";": '";"', "\t": '"\\t"', "|": '"|"'}


def header_hint(names: Sequence[Any] | None) -> str:
    """A guess that the file was misread, or "". It may explain an error, and never causes one."""
    texts = [name for name in names or () if isinstance(name, str)]
    for separator, spelled in _SEPARATORS.items():
        if len(texts) == len(names or ()) == 1 and separator in texts[0]:
            return (
                f"The only column is called {texts[0]!r}, so the file may not have been split. "
                f'Read it with sep={spelled}, and decimal="," if 1,5 means 1.5.'
            )
    if unnamed := [name for name in texts if is_unnamed(name)]:
        return (
            f"Column {unnamed[0]!r} had no heading in its file. Read it with index_col=0 if that "
            "column holds row numbers, or skiprows=1 if a title stands above the header."
        )
    numbers = list(filter(_PLAIN_NUMBER.fullmatch, texts))
    if 2 * len(numbers) > len(texts) and any("." in name for name in numbers):
        return (
            f"The columns have numbers for names ({numbers[0]!r}). If that is a row of data, read "
            "the file with header=None."
        )
    return ""


def is_unnamed(name: Any) -> bool:
    return isinstance(name, str) and name.startswith("Unnamed: ")


def numbers_the_rows(name: Any, values: Data) -> bool:
    """Whether a numeric column is named as ids are, and holds whole numbers that seldom repeat."""
    if not _ID_NAME.search(str(name).strip()):
        return False
    return len(set(values)) > 0.9 * len(values) and all(value % 1 == 0 for value in values)


def is_word(value: Any) -> bool:
    """Text that may name a category: neither a number in disguise nor a mark for a gap."""
    is_text = isinstance(value, str) and value.strip() not in ("", "?")
    return is_text and not _DRESSED_NUMBER.fullmatch(value)


def two_spellings(values: Iterable[Any]) -> str:
    """A sentence on two texts that differ only in case or spaces, or "" if there are none."""
    seen: dict[str, str] = {}
    for text in (value for value in values if isinstance(value, str)):
        other = seen.setdefault("".join(text.split()).casefold(), text)
        if other != text:
            return (
                f"{str(other)!r} and {str(text)!r} differ only in case or spaces. If they mean "
                "the same, write them alike."
            )
    return ""


def as_frame(table: Data) -> str:
    """How a cure that needs pandas refers to this table."""
    return "table" if hasattr(table, "iloc") else "pd.DataFrame(table)"


def is_spoiled_numbers(values: Sequence[Any]) -> bool:
    """Whether a column of text was meant as numbers: "1,5", "12 mm", or a few marks for a gap."""
    words = [value for value in values if not _DRESSED_NUMBER.fullmatch(str(value))]
    return 2 * len(words) <= len(values) > 0 and len(set(map(str, words))) <= 2


def text_cure(
    cells: Sequence[tuple[int, Any]], texts: Mapping[Any, Data], table: Data
) -> tuple[int, Any, str]:
    """Of a column's (row, value) cells that are not numbers, the one to blame, and the cure.

    `texts` has the cells of every column of `table` that holds text.
    """
    # pandas turns a whole column to text for one "12 mm", so look past the innocent "11".
    guilty = [(row, value) for row, value in cells if not _PLAIN_NUMBER.fullmatch(str(value))]
    row, value = (guilty or cells)[0]
    words = {value for _, value in cells if isinstance(value, str)}
    if len(words) <= 6 and (doubt := two_spellings(sorted(words))):
        cure = doubt
    elif is_from_page(table):
        cure = "Correct the cell, or leave that column out."
    elif not guilty:
        cure = "These numbers are stored as text: convert them with .astype(float)."
    elif _NUMBER_WITH_COMMA.fullmatch(str(value)):
        cure = 'Read the file with decimal="," (1,5 is 1.5) or thousands=",".'
    elif _DRESSED_NUMBER.fullmatch(str(value)):
        cure = 'Keep only its digits, with .replace(r"[^-\\d.]", "", regex=True).astype(float).'
    elif is_spoiled_numbers([value for _, value in cells]):
        cure = f"Correct the cell, or if it marks a gap read the file with na_values=[{value!r}]."
        if row < 5:
            cure += f" For the real header use skiprows={row + 1}; for units, skiprows=[{row + 1}]."
    else:
        cure = _cure_for_words(texts, as_frame(table))
    return row, value, cure


def _cure_for_words(texts: Mapping[Any, Data], frame: str) -> str:
    """Names, ids and dates are no categories: a column for each would only fool the fit."""
    drop = f"Leave the text out with {frame}.drop(columns={list(texts)})"
    kinds = {title: len(set(map(str, cells))) for title, cells in texts.items()}
    few = [title for title in texts if kinds[title] <= min(_MOST_CATEGORIES, len(texts[title]) - 1)]
    if not few:
        return f"{drop}."
    if others := [title for title in texts if title not in few]:
        frame = f"{frame}.drop(columns={others})"
    return (
        f"{drop}, or turn categories into columns of 0 and 1 with "
        f"pd.get_dummies({frame}, columns={few}). For a tree with a branch for each category, "
        "use trees.id3."
    )


def container_cure(given: Any, name: str) -> str:
    """How to turn a common thing that is not a table into one, or "" if it may be a table."""
    if isinstance(given, str | os.PathLike):
        reader = "read_excel" if str(given).endswith((".xlsx", ".xls")) else "read_csv"
        return f"If that is a file, read it first: pd.{reader}({str(given)[:80]!r})."
    if hasattr(given, "toarray"):
        return f"Pass {name}.toarray()."
    if isinstance(given, Mapping) and {"data", "DESCR"} <= set(given):
        return "That is one of scikit-learn's data sets. Pass its .data, and its .target as labels."
    if isinstance(given, Mapping) and any(isinstance(each, Mapping) for each in given.values()):
        return f'Pass pd.DataFrame.from_dict({name}, orient="index") if its keys name the rows.'
    if isinstance(given, tuple) and len(given) == 2 and getattr(given[0], "ndim", 0) == 2:
        return "That is a table and something else. Unpack the pair first: X, y = ..."
    if isinstance(given, np.ndarray) and given.dtype.names:
        return f"Pass pd.DataFrame({name})."
    is_table = isinstance(given, Sequence | Mapping) or hasattr(given, "__array__")
    if isinstance(given, Iterable) and not is_table:
        return f"Pass list({name})."
    return "" if is_table and not isinstance(given, bytes) else "Give a row for each example."
