"""A worked solution: typeset in a notebook, and plain text anywhere else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from paradigms_core.drawing import markup
from paradigms_core.drawing.layout import cells
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Span, Text, plain

T = TypeVar("T")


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
    return explanation._sections


def first_and_last(sections: Sequence[T], first: int = 3) -> Iterator[tuple[int, T | None]]:
    """(index, item) for the first few and the last, with (how many, None) for those between."""
    if len(sections) <= first + 2:
        yield from enumerate(sections)
        return
    yield from enumerate(sections[:first])
    yield len(sections) - first - 1, None
    yield len(sections) - 1, sections[-1]


def left_out(how_many: int, plural: str) -> Section:
    return Section("…", [Span(f"{how_many:,} more {plural} go the same way.", "muted")])


def _typed(line: "Text | Table") -> list[str]:
    if not isinstance(line, Table):
        return [plain(line)]
    rows = [[plain(cell.text) for cell in row] for row in cells(line)]
    rows = [list(map(plain, line.header)), *rows] if line.header else rows
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    typed = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return [plain(line.title), *typed] if line.title else typed
