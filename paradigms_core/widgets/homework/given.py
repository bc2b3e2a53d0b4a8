"""A student's table and settings, checked with messages that can be followed without code."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable, which_row
from paradigms_core._inputs.table_text.cells import plain_text
from paradigms_core._inputs.table_text.numbers import read_number, signed
from paradigms_core._wording import commas, count


@dataclass(frozen=True)
class Given:
    table: NamedTable
    settings: Mapping[str, Any]
    labels: Mapping[str, str]  # of the settings

    def __getitem__(self, name: str) -> Any:
        return self.settings[name]

    def is_within(self, rows: int, columns: int) -> bool:
        return len(self.table.row_labels) <= rows and len(self.table) <= columns

    def points(self) -> NamedTable:
        return numeric(complete(self.table))

    def examples(self) -> tuple[NamedTable, list[Any]]:
        """The features, and the labels."""
        table = complete(self.table)
        if len(table) < 2:
            raise InputError("The table has one column. It needs the labels and at least one more.")
        return without(table, self["label"]), signed(table[self["label"]])

    def number(self, name: str) -> float:
        text = plain_text(self[name]).strip()
        if (value := read_number(text)) is None:
            raise InputError(f"In “{self.labels[name]}”, type one number, such as 0.5 or 1/3.")
        return value

    def numbers(self, name: str, how_many: int) -> list[float] | None:
        """None if the box is empty."""
        values = numbers_in(self[name], f"“{self.labels[name]}”")
        if values and len(values) != how_many:
            raise InputError(
                f"“{self.labels[name]}” has {count(len(values), 'number')}, and needs {how_many}. "
                "Write decimals with a point."
            )
        return values or None

    def rows(self, name: str, text: str | None = None) -> list[int]:
        """The positions of the rows that a box names, or a part of its text."""
        names = list(map(str, self.table.row_labels))
        text = self[name] if text is None else text
        named = [each.strip() for each in text.split(",")]
        named = named if set(named) <= set(names) else words_in(text)
        strays = [each for each in named if each not in names]
        if strays or not named:
            fault = f"There is no row “{strays[0][:20]}”. " if strays else ""
            raise InputError(f"{fault}In “{self.labels[name]}”, choose from {commas(names, 8)}.")
        return list(map(names.index, named))


def words_in(text: str) -> list[str]:
    """What stands between commas, spaces and brackets, less any name as in "c1 = (2, 3)"."""
    unnamed = re.sub(r"[^\W\d]\w* *(?:>=|[=≈:≥])|\band\b", " ", plain_text(text))
    return re.findall(r"[^\s,;()\[\]{}]+", re.sub(r" */ *", "/", unnamed))


def numbers_in(text: str, where: str) -> list[float]:
    values = []
    for word in words_in(text):
        if (value := read_number(word)) is None:
            raise InputError(f"In {where}, “{word[:20]}” is not a number such as 0.5 or 1/3.")
        values.append(value)
    return values


def in_rows(values: list[float], width: int) -> list[list[float]]:
    return [values[start : start + width] for start in range(0, len(values), width)]


def rows_of(table: NamedTable) -> list[list[Any]]:
    return [list(row) for row in zip(*table.values(), strict=True)]


def without(table: NamedTable, column: str) -> NamedTable:
    return NamedTable({k: cells for k, cells in table.items() if k != column}, table.row_labels)


def complete(table: NamedTable) -> NamedTable:
    for name, cells in table.items():
        if None in cells:
            row = which_row(table.row_labels, cells.index(None))
            raise InputError(f"“{name}” has a gap in {row}. Fill it in, or delete the row.")
    return table


def numeric(table: NamedTable) -> NamedTable:
    for name, cells in table.items():
        for at, cell in enumerate(cells):
            if isinstance(cell, str) and read_number(cell) is None:
                raise InputError(
                    f"This question needs numbers, but “{name}” has “{cell[:20]}” in "
                    f"{which_row(table.row_labels, at)}. Correct it, or delete the column."
                )
    return table


def as_column(table: NamedTable) -> NamedTable:
    """A single row of numbers is that many points on a line."""
    rows = rows_of(table)
    return NamedTable({"x": rows[0]}) if len(rows) == 1 else table


def named_lines(text: str, example: str) -> dict[str, str]:
    """From lines such as "a = 1" or "h1: 2, 3". `example` is one such line, for the message."""
    found: dict[str, str] = {}
    for line in filter(str.strip, plain_text(text).split("\n")):
        parts = re.fullmatch(r"(.+?)\s*[=:\t]\s*([^=:]*)|([^\s,]+)[\s,]+([^=:]*)", line.strip())
        if not parts:
            raise InputError(f"“{line[:30]}” cannot be read. Write each line as in “{example}”.")
        name, value = (part for part in parts.groups() if part is not None)
        if name in found:
            raise InputError(f"“{name[:30]}” is given twice. Delete one.")
        found[name] = value
    if not found:
        raise InputError(f"The box is empty. Write each line as in “{example}”.")
    return found
