"""RatingsTable's picture: the table, the four steps with their results, and the scores."""

from dataclasses import replace

import numpy as np

from paradigms_core.drawing.layout import NARROWEST_SHEET
from paradigms_core.drawing.scene import Board, Cell, Name, Scene, Table, column, row
from paradigms_core.drawing.text import Span, Text, number, shortened
from paradigms_core.recommend.ranking import winners

from . import table_words as words
from .table_state import TableState

_STEPS = ("Target's items", "Neighbors", "Their other items", "Recommend")
_COLORS = ("blue", "orange", "green", "green")
_LONGEST_NAME, _LONGEST_HEADING = 9, 18
_ROOM_FOR_LAST_COLUMN = 420


def table_scene(state: TableState, sheet: tuple[float, float]) -> Scene:
    (width, height), steps = sheet, _steps(state)
    if width < NARROWEST_SHEET:
        body = column(_table(state, width, height), *steps, _working(state))
    elif width > 800:
        top = row(_table(state, 0.69 * width, height - 66), _working(state), shares=(2.35, 1))
        body = column(top, row(*steps), shares=(height - 66, 66))
    else:  # a squarer sheet, such as a projector's
        table, pairs = _table(state, 0.71 * width, height - 140), (row(*steps[:2]), row(*steps[2:]))
        left = column(table, *pairs, shares=(height - 140, 64, 64))
        body = row(left, _working(state), shares=(2.6, 1))
    return Scene(body, words.caption(state))


def _table(state: TableState, width: float, height: float) -> Table:
    grid, found = state.grid, state.found
    rows: list[list[Cell | Text]] = [
        [_user(state, i), *(_cell(state, i, j) for j in range(len(grid.items))), _measure(state, i)]
        for i in range(len(grid.users))
    ]
    scores: list[Cell | Text] = []
    for j, score in enumerate(found.scores):
        wins = state.step == 4 and j in winners(found.scores)
        text = "" if state.step < 3 or np.isnan(score) else words.score(state, score)
        scores.append(Cell(Span(text, bold=wins), tint="green" if wins else None, strength=0.45))
    rows.append([Span("score" if grid.scale else "votes", "muted"), *scores, ""])
    if grid.scale:
        low, high = (words.score(state, end) for end in grid.scale)
        title = f"Ratings from {low} to {high} (type in a cell)"
    else:
        title = "1 = viewed, 0 = not viewed (click a cell)"
    items = shortened(grid.items, int(np.clip(width / 12.5 / len(grid.items), 5, _LONGEST_HEADING)))
    header = ["", *map(Name, grid.items), "similarity" if grid.scale else "distance"]
    widths = [1.25 if max(map(len, grid.users)) < 5 else 2.2, *[1] * len(grid.items), 1.75]
    longest = max(5, *map(len, items))
    # The largest type that fits across and down.
    across = width / sum(widths) / (0.58 * longest + 0.5)
    size = min(20, across, (height - 26) / 1.75 / (len(rows) + 1))
    if across < 12:  # the columns take the room that their text needs, and may scroll
        if width < _ROOM_FOR_LAST_COLUMN:
            header = [header[-1], *header[1:-1]]
            rows = [[_beside(name, measure), *cells] for name, *cells, measure in rows]
        return Table("table", header, rows, title=title, align="lc", size=12)
    return Table("table", header, rows, title=title, align="lc", widths=widths, size=max(size, 12))


def _beside(name: "Cell | Text", measure: "Cell | Text") -> Cell:
    first, second = (each if isinstance(each, Cell) else Cell(each) for each in (name, measure))
    return replace(first, text=(first.text, " ", second.text))


def _user(state: TableState, i: int) -> Cell:
    name = shortened(state.grid.users, _LONGEST_NAME)[i]
    if i == state.target:
        return Cell(Span(name, "blue", bold=True), tint="blue" if state.step else None)
    if state.step < 2:
        return Cell(name)
    if i in state.found.members:
        return Cell(Span(f"{name}\u00a0✓", bold=True), tint="orange")
    return Cell(Span(name, "muted"))


def _cell(state: TableState, i: int, j: int) -> Cell:
    grid, found, step = state.grid, state.found, state.step
    value, is_used = grid.values[i, j], grid.used[i, j]
    tint = None
    if is_used and i == state.target and step >= 1:
        tint = "blue"
    elif is_used and i in found.members and step >= 2:
        tint = "orange" if j in found.items else "green" if step >= 3 else None
    is_left_out = step >= 2 and i != state.target and i not in found.members
    text = "" if np.isnan(value) else f"{value:.7g}".replace("-", "−")
    return Cell(
        Span(text, "ink" if is_used and not is_left_out else "muted", bool(is_used and tint)),
        tint=tint or ("gray" if is_used else None),
        strength=0.32 if tint else 0.08 if is_left_out else 0.22,
        action="edit" if grid.scale else "click",
        label=f"{grid.users[i]}, {grid.items[j]}"
        + ("" if grid.scale else ": viewed" if is_used else ": not viewed"),
    )


def _measure(state: TableState, i: int) -> Text:
    found = state.found
    if i == state.target:
        return Span("target", "blue")
    if state.step < 2:
        return ""
    if state.grid.scale:
        text = number(found.similarities[i], trim=False)
        return Span(text, "ink" if i in found.members else "muted")
    text = number(found.distances[i], trim=False)
    return Span(f"{text}\u00a0◀", "pink", bold=True) if i in found.nearest else Span(text, "muted")


def _steps(state: TableState) -> list[Board]:
    grid, found = state.grid, state.found
    results = (
        words.listed(grid.items, found.items),
        words.listed(grid.users, found.members),
        words.listed(grid.items, sorted(found.picks)),
        words.listed(grid.items, winners(found.scores)),
    )
    boards = []
    for n, (name, color, result) in enumerate(zip(_STEPS, _COLORS, results, strict=True), 1):
        is_done = n <= state.step
        lines = [Span(f"{n}. {name}", "ink" if is_done else "muted", bold=n == state.step)]
        if is_done:
            lines.append(Span(result, color, bold=True))
        boards.append(Board(f"step {n}", lines, size=12.5, tint=color if n == state.step else None))
    return boards


def _working(state: TableState) -> Board:
    if state.grid.scale:
        return Board("working", words.arithmetic(state), title="The arithmetic")
    if state.student_votes:
        return Board("working", words.comparison(state), title="Your count_votes")
    return Board("working", words.nearest(state), title="Nearest user, or neighbor?")
