"""The one rule for someone's own names over a table's columns: cut no more than the room asks."""

from dataclasses import replace

from .frame import LETTER_WIDTH
from .scene import Cell, Name, Table
from .text import plain, shortened

_PADDING = 1.4  # of a cell, in letters
_FEWEST_LETTERS = 5  # rather than cut further, a table shrinks its type or scrolls


def with_names_fitted(table: Table, width: float) -> Table:
    names = {at: each for at, each in enumerate(table.header) if isinstance(each, Name)}
    if not names:
        return table
    room = width / (0.95 * LETTER_WIDTH * table.size)
    if table.widths:
        letters = {at: int(room * table.widths[at] / sum(table.widths) - _PADDING) for at in names}
    else:
        letters = dict.fromkeys(names, _letters_for_each(table, names, room))
    header = list(table.header)
    for place, at in enumerate(names):
        header[at] = shortened(list(names.values()), max(letters[at], _FEWEST_LETTERS))[place]
    return replace(table, header=header)


def _letters_for_each(table: Table, names: dict[int, Name], room: float) -> int:
    needed = [0 if at in names else len(plain(each)) for at, each in enumerate(table.header)]
    for row in table.rows:
        for at, cell in enumerate(row[: len(needed)]):
            needed[at] = max(needed[at], len(plain(cell.text if isinstance(cell, Cell) else cell)))
    for letters in range(min(max(map(len, names.values())), int(room)), _FEWEST_LETTERS, -1):
        widths = [max(own, len(names.get(at, "")[:letters])) for at, own in enumerate(needed)]
        if sum(widths) + _PADDING * len(widths) <= room:
            return letters
    return _FEWEST_LETTERS
