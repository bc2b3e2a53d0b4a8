"""Reads a table from text: a CSV file, cells from a spreadsheet, or what a student types."""

import re
from collections import Counter
from typing import Any, NamedTuple

from paradigms_core._inputs.csv_hints import numbers_the_rows
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable, which_row
from paradigms_core._wording import count

from .cells import MOST_CHARACTERS as MOST_CHARACTERS
from .cells import Lines, split_cells
from .numbers import check_commas, read_number

_GAPS = {"", "?", "_", ".", "na", "n/a", "#n/a", "nan", "null"}
_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|mean|average):?")
_COUNTER = re.compile(
    r"(?i)|day|round|example|instance|point|row|sample|item|no\.?|[it]|case|trial"
    r"|individual|subject|object|obs(ervation)?|student|patient|person|customer"
)


class ReadTable(NamedTuple):
    table: NamedTable
    has_header: bool
    has_names: bool  # whether the first column became the rows' labels
    note: str  # what was skipped or assumed, or ""


def read_table(
    text: str, *, header: bool | None = None, names: bool | None = None, turned: bool = False
) -> ReadTable:
    """`header` and `names` overrule the guesses. `turned` makes each line a column."""
    lines, notes = _without_title(split_cells(text))
    last = max(lines)
    if len(lines) > 2 and _TOTAL.fullmatch(lines[last][0]):
        notes.append(f"Line {last} is skipped, as it is headed “{lines.pop(last)[0]}”.")
    rows = _rectangular(lines)
    if check_commas(lines):
        notes.append("A comma inside a number is read as a decimal point.")
    columns = rows if turned else [list(cells) for cells in zip(*rows, strict=True)]
    columns = [cells for cells in columns if any(cells)]
    # A lone dash is a label where there is a plus too, and otherwise a gap.
    gaps = _GAPS if any("+" in cells for cells in columns) else _GAPS | {"-"}
    header = _has_header(columns, gaps) if header is None else header
    titles = [cells.pop(0) if header else None for cells in columns]
    if not columns[0]:
        raise InputError("There is a header, but no row under it. Put each row on its own line.")
    values = [_values(cells, gaps) for cells in columns]
    names = len(columns) > 1 and (_are_names(titles[0], values[0]) if names is None else names)
    labels = _distinct(columns[0], "row") if names else None
    first = 1 if names else 0
    table = NamedTable(
        dict(zip(_distinct(titles[first:], "column"), values[first:], strict=True)), labels
    )
    notes += [note for name, cells in table.items() if (note := _spoiled(name, cells, table))][:2]
    return ReadTable(table, header, names, " ".join(notes))


def text_of_file(content: bytes) -> str:
    """Bytes that are not UTF-8 leave a mark, for which `read_table` refuses the text."""
    return content.decode("utf-8-sig", errors="replace")


def _without_title(lines: Lines) -> tuple[Lines, list[str]]:
    """A title is some words alone on their line, above a wider table."""
    wide = next((number for number, row in lines.items() if any(row[1:])), 0)
    titles = [number for number in lines if number < wide]
    if not titles or len(titles) > 5 or any(read_number(lines[n][0]) is not None for n in titles):
        return lines, []
    below = {number: row for number, row in lines.items() if number >= wide}
    return below, [f"“{lines[titles[0]][0][:30]}” is skipped, as a title."]


def _rectangular(lines: Lines) -> list[list[str]]:
    used = 1 + max(at for row in lines.values() for at, cell in enumerate(row) if cell)
    lines = {number: row[:used] for number, row in lines.items()}
    rows = list(lines.values())
    width = Counter(map(len, rows)).most_common(1)[0][0] if len(rows) > 2 else len(rows[-1])
    if len(rows[0]) == width - 1 and read_number(rows[1][0]) is None:
        rows[0].insert(0, "")  # a header with nothing above the names
    for number, row in lines.items():
        if len(row) < width or any(row[width:]):
            other = next(each for each in lines if len(lines[each]) == width)
            raise InputError(
                f"Line {number} (“{' '.join(row)[:30]}”) has {count(len(row), 'cell')}, but line "
                f"{other} has {width}. Write ? for a gap, and delete what is not part of the "
                "table. If a name has spaces, put commas between the cells."
            )
    return [row[:width] for row in rows]


def _has_header(columns: list[list[str]], gaps: set[str]) -> bool:
    """Words above numbers are a header. So are words that do not come again below."""
    above_numbers = [cells[0] for cells in columns if _is_mostly_numbers(cells[1:50], gaps)]
    if not above_numbers:
        is_new = all(cells[0] not in cells[1:] for cells in columns)
        return is_new and all(read_number(cells[0]) is None for cells in columns)
    numbers = [cell for cell in above_numbers if read_number(cell) is not None]
    words = [cell for cell in above_numbers if cell not in numbers and cell.lower() not in gaps]
    is_corner_empty = not columns[0][0] and not _is_mostly_numbers(columns[0][1:50], gaps)
    return len(words) > len(numbers) or (is_corner_empty and all(columns[0][1:]))


def _is_mostly_numbers(cells: list[str], gaps: set[str]) -> bool:
    filled = [cell for cell in cells if cell.lower() not in gaps]
    return 2 * sum(read_number(cell) is not None for cell in filled) > len(filled)


def _values(cells: list[str], gaps: set[str]) -> list[Any]:
    """All numbers or all text, with None in the gaps."""
    texts = {cell: None if cell.lower() in gaps else cell for cell in set(cells)}
    numbers = {cell: read_number(text) for cell, text in texts.items() if text}
    return list(map((texts if None in numbers.values() else numbers).get, cells))


def _spoiled(name: str, cells: list[Any], table: NamedTable) -> str:
    """A note, if a few words keep a column from being numbers."""
    texts = [cell for cell in cells[:50] if isinstance(cell, str)]
    if not _is_mostly_numbers(texts, _GAPS):
        return ""
    row = next(at for at, cell in enumerate(cells) if cell and read_number(cell) is None)
    return (
        f"“{name}” is read as text, since {which_row(table.row_labels, row)} has "
        f"“{cells[row][:30]}”. If it holds numbers, correct that cell or write ? there."
    )


def _are_names(title: str | None, values: list[Any]) -> bool:
    if None in values or len(set(values)) < len(values):
        return False
    if isinstance(values[0], str):
        return not _is_mostly_numbers(values[:50], _GAPS)
    counts_up = values == [values[0] + at for at in range(len(values))] and values[0] in (0, 1)
    is_counter = counts_up and _COUNTER.fullmatch(title or "")
    return title is not None and bool(is_counter or numbers_the_rows(title, values))


def _distinct(texts: list[Any], noun: str) -> list[str]:
    named = [text or f"{noun} {number}" for number, text in enumerate(texts, start=1)]
    name, times = Counter(named).most_common(1)[0]
    if times > 1:
        raise InputError(f"{times} {noun}s are called “{name[:30]}”. Give each its own name.")
    return named
