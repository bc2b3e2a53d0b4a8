"""Hides a step's new numbers, so that a room can predict them."""

import re
from dataclasses import replace

from ._marks import Label
from ._scene import Board, Cell, Panel, Plot, Scene, Stack, Table
from ._text import Math, Span, Text, pieces

# A number that follows one of these words names something, as in "round 2". It is no answer,
# and neither are the labels in "on +1" and "always −1".
_NAMING = "iteration|round|step|cluster|center|tree|row|user|item|sweep|epoch|expert|stump|point"
_IN_PLAIN = re.compile(
    rf"(?i)((?:\b(?:{_NAMING})s? \d+|[^\W\d]\d+|\+1|\b(?:on|always) −1)(?![.,]?\d))"
    r"|−?\d+(?:[.,]\d+)*"
)
# Subscripts, powers, one half and the 1 of "1 − ε" belong to the formula.
_IN_TEX = re.compile(
    r"([_^](?:\d|\{[^{}]*\})|\\d?frac\{1\}\{2\}(?= *\\ln)|(?<![\d.])(?:1 *-|2 *\\sqrt))"
    r"|\d+(?:(?:\.|\\,)\d+)*"
)


def hide_numbers(scene: Scene, before: Scene) -> Scene:
    """`scene` with "?" for the numbers in whatever text differs from the scene `before` it."""
    earlier = {panel.key: panel for panel in before.panels()}

    def hide(part: Panel | Stack) -> Panel | Stack:
        if isinstance(part, Stack):
            return replace(part, parts=[hide(child) for child in part.parts])
        return _hide_in_panel(part, earlier.get(part.key))

    return Scene(hide(scene.body), _hide(scene.caption))


def _hide_in_panel(panel: Panel, before: Panel | None) -> Panel:
    if before is None or panel.title != before.title:
        panel = replace(panel, title=_hide(panel.title))
    if isinstance(panel, Board):
        known = before.lines if isinstance(before, Board) else ()
        return replace(
            panel, lines=[line if line in known else _hide(line) for line in panel.lines]
        )
    if isinstance(panel, Table):
        rows = before.rows if isinstance(before, Table) else ()
        known_cells = {
            (i, j): _words(cell) for i, row in enumerate(rows) for j, cell in enumerate(row)
        }
        hidden = [
            [
                cell if j == 0 or known_cells.get((i, j)) == _words(cell) else _hide(_words(cell))
                for j, cell in enumerate(row)
            ]
            for i, row in enumerate(panel.rows)
        ]
        return replace(panel, rows=hidden)
    marks = before.marks if isinstance(before, Plot) else ()
    labels = {(mark.key, mark.text) for mark in marks if isinstance(mark, Label)}
    masked = [
        replace(mark, text=_mask(_IN_PLAIN, mark.text))
        if isinstance(mark, Label) and (mark.key, mark.text) not in labels
        else mark
        for mark in panel.marks
    ]
    return replace(panel, marks=masked)


def _words(cell: "Cell | Text") -> Text:
    return cell.text if isinstance(cell, Cell) else cell


def _hide(text: Text) -> list[Math | Span]:
    return [
        replace(piece, tex=_mask(_IN_TEX, piece.tex))
        if isinstance(piece, Math)
        else replace(piece, text=_mask(_IN_PLAIN, piece.text))
        for piece in pieces(text)
    ]


def _mask(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: match[1] or "?", text)
