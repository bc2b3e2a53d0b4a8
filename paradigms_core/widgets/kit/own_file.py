"""A table that a student opens from a widget's data menu.

It goes to the widget's constructor, as a DataFrame would, and so passes the same checks.
"""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable
from paradigms_core._inputs.table_text import MOST_CHARACTERS, read_table, text_of_file
from paradigms_core._inputs.table_text.numbers import signed
from paradigms_core._wording import commas, count
from paradigms_core.drawing.text import shortened

from .controls import Control, Files, Select
from .events import Opened, Set
from .state import State
from .widget import S, Widget

TABLE_FILES = Files(".csv,.tsv,.txt", MOST_CHARACTERS, "Your own file…")
_MOST_CLASSES = 30
_MOST_GUESSES = 5  # at the label column: each may cost a fit
_LONGEST_ENTRY = 22


class OwnFile(NamedTuple):
    name: str
    table: NamedTable
    summary: str  # what the reader understood
    label: str = ""  # the column that holds the labels


@dataclass(frozen=True, eq=False)
class LabeledState(State):
    """For a widget that needs labels. It keeps the file, so that another column can be chosen."""

    file: OwnFile | None = field(default=None, kw_only=True)


L = TypeVar("L", bound=LabeledState)


def data_menu(names: Iterable[str], chosen: str) -> Select:
    return Select("data", "data", list(names), chosen, TABLE_FILES)


def label_menu(state: LabeledState, *, is_own: bool) -> list[Control]:
    if not (state.file and is_own):
        return []
    columns = _label_columns(state.file.table)
    options = dict(zip(menu_entries(columns), columns, strict=True))
    return [Select("label", "label", options, state.file.label)]


def menu_entries(names: Sequence[str]) -> list[str]:
    return shortened(names, _LONGEST_ENTRY)


def opened(event: Opened, build: Callable[[NamedTable], Widget[S]]) -> S:
    """The first state of the widget that `build` makes of the file's table."""
    file = _read(event)
    return _started(file, lambda: build(file.table))


def opened_with_labels(
    state: L, event: Opened | Set, build: Callable[[NamedTable, str], Widget[L]]
) -> L:
    """The same, for a new file or a Set from `label_menu`. `build` also gets the label column."""

    def labeled_by(file: OwnFile, column: str) -> L:
        summary = f"{file.summary} The labels are in “{column}”."
        told = file._replace(summary=summary)
        return _started(told, lambda: build(file.table, column), file=file._replace(label=column))

    if isinstance(event, Set):
        return labeled_by(state.file, event.value) if state.file else state
    file, refusals = _read(event), []
    columns = {name: signed(cells) for name, cells in file.table.items()}
    file = file._replace(table=NamedTable(columns, file.table.row_labels))
    for column in _label_columns(file.table)[:_MOST_GUESSES]:
        try:
            return labeled_by(file, column)
        except InputError as refusal:
            refusals.append(refusal)
    if refusals:
        raise refusals[0]
    raise InputError(
        f"{file.summary} None can be the labels, which must take from 2 to {_MOST_CLASSES} "
        "different values. Add a column with each row's class, and open the file again."
    )


def _read(event: Opened) -> OwnFile:
    name = event.file_name[:60]
    try:
        read = read_table(text_of_file(event.content))
    except InputError as refusal:
        raise InputError(f"{name}: {refusal}") from None
    table = read.table
    rows = count(len(table.row_labels), "row")
    if read.has_names:
        rows += f" ({_first_few(table.row_labels)})"
    columns = count(len(table), "column")
    columns += f" ({_first_few(list(table))})" if read.has_header else ", with no header"
    return OwnFile(name, table, f"{name} has {rows} and {columns}. {read.note}".strip())


def _first_few(names: Sequence[Any]) -> str:
    """A notice has two lines."""
    return commas(shortened(list(map(str, names[:3])), 12), 2)


def _started(told: OwnFile, build: Callable[[], Widget[S]], **fields: Any) -> S:
    """With a remark on what was understood. A page has nowhere else to show a fit's warnings."""
    with warnings.catch_warnings(record=True) as doubts:
        warnings.simplefilter("always", UserWarning)
        try:
            widget = build()
            state = widget.first.changed(**fields)
            state = state.viewing(step=min(state.step, state.last_step or 0))
            widget.scene(state)
        except InputError as refusal:
            raise InputError(f"{told.summary} {refusal}") from None
    notes = [told.summary, widget.notice, *(str(doubt.message) for doubt in doubts)]
    return state.viewing(remark=" ".join(dict.fromkeys(filter(None, notes))))


def _label_columns(table: Mapping[str, Sequence[Any]]) -> list[str]:
    """Those that could hold classes, the likeliest first: words or two values, from the right."""
    values = {name: set(cells) - {None} for name, cells in reversed(list(table.items()))}
    possible = [name for name in values if 2 <= len(values[name]) <= _MOST_CLASSES]

    def is_unlikely(name: str) -> bool:
        return len(values[name]) > 2 and not any(isinstance(each, str) for each in values[name])

    return sorted(possible, key=is_unlikely)
