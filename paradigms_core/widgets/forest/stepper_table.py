"""ForestStepper's table: the rows, their bags and the votes."""

from typing import NamedTuple

from paradigms_core import forest
from paradigms_core._inputs.types import Indices
from paradigms_core._wording import count
from paradigms_core.drawing.palette import group_color
from paradigms_core.drawing.scene import Cell, Name, Table
from paradigms_core.drawing.text import Span, decimals_for, number, shortened
from paradigms_core.trees.wording import feature_names

from .stepper_state import ForestStepperState

_WIDTHS = (0.8, *[0.7] * 5, 1.4, 1.4, 1.15, 1.15, 1.15, 1.8)  # for the worked example


class Column(NamedTuple):
    heading: str
    cells: list[Cell]
    tree: int = -1  # whose bag a click changes


def rows_table(state: ForestStepperState, is_compact: bool) -> Table:
    headings, cells, _ = zip(*table_columns(state, is_compact), strict=True)
    rows = list(zip(*cells, strict=True))
    if is_compact:
        return Table("rows", headings, rows, align="c", size=12)
    return Table("rows", headings, rows, align="c", widths=_WIDTHS)


def table_columns(state: ForestStepperState, is_compact: bool) -> list[Column]:
    """A compact table has only the columns that the step needs."""
    numbers, *features, label = _data(state)
    bags, said = [_bag(state, 0), _bag(state, 1)], [_said(state, 0), _said(state, 1)]
    votes = [
        _votes(state, "vote", forest.vote(state.predictions)),
        _votes(state, "out of bag", state.fitted.oob_votes),
    ]
    if not is_compact:
        return [numbers, *features, label, *bags, *said, *votes]
    if state.has_reached("vote"):
        return [numbers, label, *bags, *said, *votes]
    if not state.has_reached("predict"):
        return [numbers, *features, label, *bags]
    if state.rows.is_own:  # its names may be long
        return [numbers, *features, label, *said]
    return [numbers, *features, label, *bags, *said]


def _data(state: ForestStepperState) -> list[Column]:
    """Rows that do not reach the current node are faded."""
    rows, beat = state.rows, state.beat
    every = range(len(rows.X))
    inside = set(state.reaching(beat).tolist() if beat.tree >= 0 else every)

    def cell(position: int, text: str, tint: str | None = None, bold: bool = False) -> Cell:
        if position not in inside:
            return Cell(Span(text, "gray"))
        return Cell(Span(text, bold=bold), tint=tint)

    names = feature_names(rows.columns.names, rows.columns.count)
    columns = [Column("row", [cell(n, str(n + 1), bold=beat.tree >= 0) for n in every])]
    for feature, (name, values) in enumerate(zip(names, rows.X.T, strict=True)):
        texts = [number(value, decimals_for(values, 4, least=0)) for value in values]
        if feature in rows.columns.values:
            texts = [
                shortened(list(map(str, rows.columns.values[feature])), 8)[int(v)] for v in values
            ]
        tint = "violet" if feature in state.features else None
        columns.append(Column(Name(name), [cell(n, texts[n], tint) for n in every]))
    labels = [cell(n, rows.labels[code], group_color(code)) for n, code in enumerate(rows.codes)]
    return [*columns, Column("Y", labels)]


def _bag(state: ForestStepperState, tree: int) -> Column:
    cells = [
        Cell(
            f"●×{times}" if times > 3 else "●" * times or "–",
            action="click",
            label=f"Row {position + 1} is in bag {tree + 1} {count(times, 'time')}",
        )
        for position, times in enumerate(state.fitted.bag_counts[tree])
    ]
    return Column(f"bag {tree + 1}", cells, tree)


def _said(state: ForestStepperState, tree: int) -> Column:
    def cell(position: int, code: int) -> Cell:
        if state.has_reached("out of bag") and position in state.bags[tree]:
            return Cell(Span("saw\u00a0it", "muted"))
        return Cell(state.rows.labels[code] if state.has_reached("predict") else "")

    cells = [cell(*pair) for pair in enumerate(state.predictions[tree])]
    return Column(f"tree {tree + 1}", cells)


def _votes(state: ForestStepperState, kind: str, votes: Indices) -> Column:
    def cell(vote: int, truth: int) -> Cell:
        if not state.has_reached(kind):
            return Cell("")
        if vote < 0:
            return Cell(Span("no vote", "muted"))
        sign, tint = ("✓", "green") if vote == truth else ("✗", "red")
        return Cell(f"{state.rows.labels[vote]}\u00a0{sign}", tint=tint)

    return Column(kind, list(map(cell, votes, state.rows.codes)))
