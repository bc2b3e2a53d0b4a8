"""A worked solution: typeset in a notebook, and plain text anywhere else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from paradigms_core._inputs.settings import one_of
from paradigms_core.drawing import markup
from paradigms_core.drawing.layout import cells
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Span, Text, plain

T = TypeVar("T")


class ForCode(Span):
    """A line that is of use only to someone who writes Python."""


@dataclass(frozen=True)
class Section:
    """A line is a sentence, or a formula with the numbers put in: see `text.exact`.

    `Math` does not wrap, so split a long formula into pieces. It may use all of latex2mathml,
    `pmatrix` included, since no still picture is made of it. Users' names go in as `str`.
    """

    heading: Text
    lines: Sequence["Text | Table"]


@dataclass(frozen=True, repr=False)
class Explanation:
    _title: str
    _sections: Sequence[Section]

    def __repr__(self) -> str:
        parts = [self._title]
        for section in self._sections:
            lines = [f"  {row}" for line in section.lines for row in _typed(line)]
            parts.append("\n".join([plain(section.heading), *lines]))
        return "\n\n".join(parts)

    def _repr_html_(self) -> str:
        sections = "".join(
            f'<section style="break-inside:avoid;margin-top:1em;overflow-x:auto">'
            f"<p><b>{markup.inline(section.heading)}</b></p>{markup.blocks(section.lines)}</section>"
            for section in self._sections
        )
        return f'<div class="{markup.NO_MATHJAX}">{markup.blocks([self._title])}{sections}</div>'


def title_of(explanation: Explanation) -> str:
    return explanation._title


def sections_of(explanation: Explanation) -> Sequence[Section]:
    """For a reader who has no Python: without the lines that speak of code."""
    return [
        Section(section.heading, [line for line in section.lines if not isinstance(line, ForCode)])
        for section in explanation._sections
    ]


@dataclass(frozen=True)
class Limits:
    """A problem within these is written out whole."""

    steps: int
    rows: int
    columns: int

    def how_many(self, steps: int, few: int) -> int:
        """Of that many steps, how many to write: all, or else a few, or in full all that fit."""
        return min(steps, self.steps) if steps <= self.steps or self is FULL else few

    def first_and_last(self, steps: Sequence[T], few: int = 3) -> Iterator[tuple[int, T | None]]:
        shown = self.how_many(len(steps), few + 1)
        return first_and_last(steps, shown - 1)

    def left_out(self, how_many: int, plural: str) -> Section:
        skipped = Span(f"{how_many:,} more {plural} go the same way.", "muted")
        if self is FULL:
            return Section("…", [skipped, Span(f"At most {self.steps} are written out.", "muted")])
        return Section("…", [skipped, ForCode(f"full=True writes up to {FULL.steps}.", "muted")])


HOMEWORK, FULL = Limits(steps=20, rows=20, columns=10), Limits(steps=200, rows=200, columns=30)


def limits(full: bool) -> Limits:
    return FULL if one_of(full, "full", (True, False)) else HOMEWORK


def first_and_last(steps: Sequence[T], first: int) -> Iterator[tuple[int, T | None]]:
    """(index, step) for the first few and the last, with (how many, None) for those between."""
    if len(steps) <= first + 2:
        yield from enumerate(steps)
        return
    yield from enumerate(steps[:first])
    yield len(steps) - first - 1, None
    yield len(steps) - 1, steps[-1]


def _typed(line: "Text | Table") -> list[str]:
    if not isinstance(line, Table):
        return [plain(line)]
    rows = [[plain(cell.text) for cell in row] for row in cells(line)]
    rows = [list(map(plain, line.header)), *rows] if line.header else rows
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    typed = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return [plain(line.title), *typed] if line.title else typed
