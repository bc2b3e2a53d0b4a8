"""FactorizationStepper's picture."""

from dataclasses import dataclass

import numpy as np

from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.layout import NARROWEST_SHEET
from paradigms_core.drawing.marks import Line, Mark, Points
from paradigms_core.drawing.scene import (
    Axis,
    Board,
    Cell,
    Plot,
    Scene,
    Table,
    column,
    legend_entry,
    row,
)
from paradigms_core.drawing.text import Math, Span, Text, number, shortened

from .stepper_state import PASSES, FactorizationState
from .stepper_words import Words, steady

_ORDINALS = ("1st", "2nd", "3rd")
_SMALLEST_SHOWN = 0.01  # the objective's axis is logarithmic, and a perfect fit is 0
_MOVED, _STILL = 0.36, 0.1  # the strength of a factor's tint
_LETTER = 6.7  # pixels, about
_FACTOR_WIDTH = 6.3  # letters
_FIVE_LINES = 115  # pixels of working


@dataclass(frozen=True)
class _Names:
    """As both tables show them. Widths are in letters."""

    users: list[str]
    items: list[str]
    fit: bool = True  # if not, the page sizes the columns, and may scroll the table

    def widths(self, rank: int) -> list[float]:
        items = [max(_width(item), 5.2) for item in self.items]
        # A shortened name would wrap at its ellipsis if it were a pixel too wide.
        users = max(_width(user) + 1.2 * ("…" in user) for user in self.users)
        return [users, *[_FACTOR_WIDTH] * rank, *items]


def factorization_scene(state: FactorizationState, sheet: tuple[float, float]) -> Scene:
    (width, height), words = sheet, Words(state)
    is_stacked = width < NARROWEST_SHEET
    names = _names(state, width, is_stacked)
    ratings, product = _ratings(state, names), _product(state, names, *words.now)
    ratings_height = 44 + 22 * len(state.users)
    product_height = ratings_height + 20 * state.rank
    has_room = is_stacked or height - product_height >= _FIVE_LINES
    working = Board("working", words.board(with_prediction=has_room), size=13)
    if is_stacked:
        return Scene(column(ratings, product, working, _objectives(state)), words.caption())
    left = column(ratings, _objectives(state), shares=(ratings_height, height - 6 - ratings_height))
    right = column(product, working, shares=(product_height, height - 6 - product_height))
    return Scene(row(left, right, shares=(1, _right_share(state))), words.caption())


def _names(state: FactorizationState, width: float, is_stacked: bool) -> _Names:
    """Shortened until each table fits its part of the sheet."""
    left = (width - 14) / _LETTER / (1 + _right_share(state))
    rooms = [width / _LETTER] * 2 if is_stacked else [left, left * _right_share(state)]
    for letters in range(24, 4 if is_stacked else 3, -1):
        users, items = (
            [name.replace(" ", "\u00a0") for name in shortened(given, letters)]  # so as not to wrap
            for given in (state.users, state.items)
        )
        names = _Names(users, items)
        if sum(names.widths(0)) <= rooms[0] and sum(names.widths(state.rank)) <= rooms[1]:
            return names
    return _Names(users, items, fit=False)


def _right_share(state: FactorizationState) -> float:
    return 1.06 + 0.13 * state.rank


def _width(name: str) -> float:
    return len(name) + 0.8 * name.count("…") + 1.3


def _aligned(value: float, decimals: int) -> str:
    if abs(value) >= 1e5:
        return f"{value:.0e}".replace("-", "−").replace("+0", "").replace("+", "")
    most = 0 if abs(value) >= 100 else 1 if abs(value) >= 10 else decimals
    return number(steady(value), max(min(decimals, most), 0), trim=False).replace(",", "")


def _ratings(state: FactorizationState, names: _Names) -> Table:
    rows: list[list[Cell | Text]] = []
    for i, user in enumerate(state.users):
        rows.append([names.users[i]])
        for j, (item, rating) in enumerate(zip(state.items, state.table[i], strict=True)):
            is_gap, is_used = np.isnan(rating), (i, j) == state.cell_of(state.current)
            cell = Cell(
                "" if is_gap else f"{rating:g}",
                tint="pink" if is_used else "green" if is_gap else None,
                strength=_MOVED if is_used else 0.18,
                action="edit",
                label=f"{user}'s rating of {item}",
            )
            rows[-1].append(cell)
    title = ("Ratings ", Math("R"), " (type in any cell)")
    header, widths = ["", *names.items], names.widths(0) if names.fit else []
    return Table("ratings", header, rows, title=title, align="lc", widths=widths, size=12.5)


def _product(state: FactorizationState, names: _Names, U: Floats, V: Floats) -> Table:
    """Vᵀ above and U to the left, so that each prediction lies where its u and its v cross."""
    stepped_on = state.cell_of(state.current)
    chosen, (moved_user, moved_item) = state.selected or stepped_on, stepped_on or (None, None)

    def factor(value: float, color: str, moved: bool) -> Cell:
        text = _aligned(value, 3 if state.magnitude < -1 else 2)
        return Cell(text, tint=color, strength=_MOVED if moved else _STILL)

    rows: list[list[Cell | Text]] = []
    for f in range(state.rank):
        above = [
            factor(v, "orange", state.kind in ("items", "epoch") or j == moved_item)
            for j, v in enumerate(V[:, f])
        ]
        rows.append([*[""] * state.rank, Span(_ORDINALS[f], "muted"), *above])
    for i, (user, predictions) in enumerate(zip(state.users, U @ V.T, strict=True)):
        has_moved = state.kind in ("users", "epoch") or i == moved_user
        rows.append([names.users[i], *(factor(u, "blue", has_moved) for u in U[i])])
        for j, prediction in enumerate(predictions):
            is_gap, text = (
                bool(np.isnan(state.table[i, j])),
                _aligned(prediction, 1 - state.magnitude),
            )
            predicted = Cell(
                Span(text, bold=is_gap),
                tint="pink" if (i, j) == chosen else "green" if is_gap else None,
                strength=_MOVED if (i, j) == chosen else 0.18,
                action="click",
                label=f"Prediction for {user} and {state.items[j]}: {text}",
            )
            rows[-1].append(predicted)
    header = [*[""] * (state.rank + 1), *names.items]
    title = (
        *("Factors ", Math("U", "blue"), " and ", Math("V^T", "orange")),
        *(", and predictions ", Math("UV^T"), " (click one)"),
    )
    widths = names.widths(state.rank) if names.fit else []
    return Table("product", header, rows, title=title, align="lc", widths=widths, size=12.5)


def _objectives(state: FactorizationState) -> Plot:
    """Both methods, as far as the same number of passes over the ratings."""
    marks: list[Mark] = []
    legend, lowest, highest, floor = [], np.inf, 0.0, state.scaled(_SMALLEST_SHOWN, 2)
    for name, curve, color, shape in (
        ("ALS", state.als, "violet", "diamond"),
        ("SGD", state.sgd, "red", "circle"),
    ):
        objectives = [step.objective for step in curve.steps]
        values = np.maximum(objectives, floor / 100)
        shown = np.column_stack([curve.passes, values])[curve.passes <= state.passes + 1e-9]
        lowest, highest = min(lowest, values.min()), max(highest, shown[:, 1].max())
        marks.append(Line(name, shown, color=color, dashed=name == "SGD"))
        # A curve that leaves by the bottom is marked there by an arrowhead.
        now, mark = np.maximum(shown[-1:], [0, floor]), shape if shown[-1, 1] >= floor else "down"
        marks.append(Points(f"{name} now", now, color=color, shape=mark, size=4))
        has_diverged = curve.diverged and len(shown) == len(values)
        legend.append(legend_entry(name + (" diverged" if has_diverged else ""), color, shape))
    lowest = max(lowest, floor)
    reach = 5 if state.passes <= 5 else PASSES
    x = Axis(-0.02 * reach, 1.02 * reach, "passes over the ratings", whole=True)
    y = Axis(lowest / 1.6, max(highest, 12 * lowest) * 1.6, log=True)
    return Plot(
        "objective", x, y, marks, title=("Objective ", Math("J")), legend=legend, stacked_height=180
    )
