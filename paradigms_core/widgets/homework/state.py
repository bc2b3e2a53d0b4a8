"""What the student has typed and chosen, and what follows from it."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from typing import Any, NamedTuple

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable, which_row
from paradigms_core._inputs.table_text import ReadTable, read_table
from paradigms_core._wording import count
from paradigms_core.explanations import explanation_of
from paradigms_core.explanations.page import Section, sections_of, title_of
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .comparing import Variant, variants
from .questions import Question, Worked

MOST_LETTERS, MOST_ROWS, MOST_COLUMNS = 5_000, 50, 20
LARGER = "A larger table can be opened from the data menu of the lesson's widget."

# The settings that overrule the reader's guesses.
READING = {
    "header": "first row is a header",
    "names": "first column has names",
    "turned": "swap rows and columns",
}


class Working(NamedTuple):
    worked: Worked
    title: str
    sections: Sequence[Section]
    doubts: list[str]


class Opened(NamedTuple):
    """The lesson's widget, while it stands in place of the working."""

    widget: Widget[Any]
    state: State
    from_step: int


@dataclass(frozen=True, eq=False)
class Solving(State):
    """Step 0 is the form. Then come the steps of the working, and last "My answer differs"."""

    view_fields = ("at_once", "answer", "answer_for", "opened")

    question: Question
    typed: str | None  # None while the box holds the question's example
    settings: Mapping[str, Any]
    at_once: bool = False
    answer: str = ""
    answer_for: str = ""
    opened: Opened | None = None

    @property
    def text(self) -> str:
        return self.question.example if self.typed is None else self.typed

    @cached_property
    def read(self) -> ReadTable | InputError:
        """A refusal is shown beside the text, which must stay as it was typed."""
        try:
            return _read(self.question, self.text, self.settings)
        except InputError as refusal:
            return refusal

    @cached_property
    def working(self) -> Working | InputError:
        if isinstance(self.read, InputError):
            return self.read
        try:
            with warnings.catch_warnings(record=True) as doubts:
                warnings.simplefilter("always", UserWarning)
                worked = self.question.work(self.read.table, self.settings)
                written = explanation_of(worked.result, full=True, **worked.explain)
        except InputError as refusal:
            return refusal
        said = list(dict.fromkeys(str(doubt.message) for doubt in doubts))
        return Working(worked, title_of(written), sections_of(written), said)

    @cached_property
    def variants(self) -> list[Variant]:
        assert not isinstance(self.read, InputError)
        return variants(self.question, self.read.table, self.settings)

    @property
    def last_step(self) -> int | None:
        if self.opened:
            return self.opened.state.last_step
        if isinstance(self.working, InputError):
            return 0
        return 2 if self.at_once else len(self.working.sections) + 1


def _read(question: Question, text: str, settings: Mapping[str, Any]) -> ReadTable:
    if question.read:
        read = question.read(text)
    else:
        read = read_table(text, **{name: settings[name] for name in READING if name in settings})
    table, n_rows = read.table, len(read.table.row_labels)
    if n_rows > MOST_ROWS or len(table) > MOST_COLUMNS:
        raise InputError(
            f"This table has {count(n_rows, 'row')} and {count(len(table), 'column')}. Homework "
            f"writes out up to {MOST_ROWS} rows and {MOST_COLUMNS} columns. {LARGER}"
        )
    columns = [f"{question.column}{n}" for n in range(1, len(table) + 1)]
    rows = [f"{question.row}{n}" for n in range(1, n_rows + 1)]
    named = NamedTable(
        table if read.has_header else dict(zip(columns, table.values(), strict=True)),
        rows if question.row and not read.has_names else table.row_labels,
    )
    read = read._replace(table=named)
    if question.read or question.row:  # givens and ratings are not lists of examples
        return read
    return read._replace(note=" ".join(filter(None, [read.note, *_misgivings(read, settings)])))


def _misgivings(read: ReadTable, settings: Mapping[str, Any]) -> list[str]:
    """Where a table of examples can be worked as it is read, but may be meant otherwise."""
    table, n_rows = read.table, len(read.table.row_labels)
    notes = [_typo(table)]
    if 1 < n_rows < len(table) and not settings.get("turned"):
        notes.append(
            f"This is read as just {n_rows} examples, one to a row. If yours run across the page, "
            f"check “{READING['turned']}”."
        )
    new_words = sum(isinstance(top, str) and top not in rest for top, *rest in table.values())
    if not read.has_header and "header" not in settings and 2 * new_words > len(table):
        notes.append(f"If the first row names the columns, check “{READING['header']}”.")
    return notes


def _typo(table: NamedTable) -> str:
    """A note on a word that comes once, and is nearly another of its column: "Yse" among "Yes"."""
    for name, cells in table.items():
        words = [cell.lower() if isinstance(cell, str) and cell.isalpha() else "" for cell in cells]
        usual = {word for word in words if words.count(word) > 1}
        for at, word in enumerate(words):
            if word not in usual and (close := get_close_matches(word, usual, cutoff=0.65)):
                return (
                    f"In “{name}”, only {which_row(table.row_labels, at)} has “{cells[at]}”. If "
                    f"you meant “{cells[words.index(close[0])]}”, correct it."
                )
    return ""
