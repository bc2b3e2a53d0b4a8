"""ReconstructionExplorer's three tables. Of a big table, they show the corner that fits."""

from dataclasses import replace

import numpy as np

from paradigms_core import pca
from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.layout import NARROWEST_SHEET, SHEET_SIZE
from paradigms_core.drawing.scene import Cell, Name, Table
from paradigms_core.drawing.text import Math, Span, Text, decimals_for, number, shortened

from .reconstruction_state import Rebuilding

_LETTERS = 46  # the room for the data's columns, side by side
_COMPONENTS_SHOWN = 5


def tables(state: Rebuilding, width: float) -> list[Table]:
    """The components, the original rows, and the rebuilt ones."""
    is_stacked = width < NARROWEST_SHEET
    names, widths = _columns_that_fit(state, SHEET_SIZE[0] if is_stacked else width)
    rows, header = state.rows_shown(), ["row", *names]
    X, columns = state.X[rows], state.X.T[: len(names)]
    rebuilt = state.model.reconstruct(X, state.kept)
    errors = np.array([pca.squared_error(*pair) for pair in zip(X, rebuilt, strict=True)])
    misses = np.abs(X - rebuilt) / np.where((spans := np.ptp(state.X, axis=0)) > 0, spans, np.inf)
    given = zip(*map(_written, X.T, columns), strict=True)
    guessed = zip(*map(_written, rebuilt.T, columns), strict=True)
    original = [[f"{i + 1:,}", *texts] for i, texts in zip(rows, given, strict=True)]
    tinted: list[list[Cell | Text]] = [
        [f"{i + 1:,}", *map(_tinted, texts, miss), error]
        for i, texts, miss, error in zip(
            rows, guessed, misses, _squares(errors, state.total / len(state.X)), strict=True
        )
    ]
    title = "Standardized" if state.is_standardized else "Original"
    parts = [(len(X), len(state.X), "rows"), (len(names), X.shape[1], "columns")]
    title += "".join(f", {some} of {every:,} {noun}" for some, every, noun in parts if some < every)
    first = max(len(f"{len(state.X):,}"), 3) + 2
    placed = (
        _components(state, names, widths),
        Table("original", header, original, title=title, widths=[first, *widths]),
        Table(
            "rebuilt",
            [*header, "error"],
            tinted,
            title="Rebuilt (tinted where it is off)",
            widths=[first, *widths, 11],
        ),
    )
    # Stacked, a table takes the width that it needs, and scrolls if the page has less.
    return [replace(table, widths=()) if is_stacked else table for table in placed]


def _columns_that_fit(state: Rebuilding, width: float) -> tuple[list[str], list[int]]:
    room = _LETTERS * width / SHEET_SIZE[0]
    names, widths = shortened(state.names[:7], max(int(room / len(state.names)) - 2, 9)), []
    for name, column in zip(names, state.X.T, strict=False):
        longest = max(map(len, _written(np.array([column.min(), column.max()]), column)))
        widths.append(max(len(name), longest + 1, 5) + 2)
    fitting = max(int((np.cumsum(widths) <= room).sum()), 1)
    return list(map(Name, state.names[:fitting])), widths[:fitting]


def _written(values: Floats, column: Floats) -> list[str]:
    """With the decimals that suit the whole column."""
    size = np.abs(column).max()
    if size and not 1e-4 < size < 1e10:
        return [_scientific(value, size) for value in values]
    decimals = decimals_for(column, 2, least=2 if np.ptp(column) < 100 else 0)
    return [number(value, decimals, trim=False) for value in values]


def _squares(values: Floats, typical: float, digits: int = 4) -> list[str]:
    """Variances or errors, to `digits` digits of a typical one."""
    if typical and not 1e-3 < typical < 1e8:
        return [_scientific(value, typical) for value in values]
    return [number(value, decimals_for(typical, digits, least=0), trim=False) for value in values]


def _scientific(value: float, size: float) -> str:
    return f"{value if abs(value) > 1e-12 * size else 0:.3g}".replace("-", "−")


def _tinted(text: str, miss: float) -> Cell:
    return Cell(text, tint="orange", strength=min(round(miss, 2), 0.45))


def _components(state: Rebuilding, names: list[str], widths: list[int]) -> Table:
    model, rows = state.model, []
    for j, is_on in enumerate(state.ticked[:_COMPONENTS_SHOWN]):
        tick = Cell(
            f"{'☑' if is_on else '☐'} PC{j + 1}",
            tint="blue" if is_on else None,
            action="click",
            label=f"PC{j + 1}, {'kept' if is_on else 'dropped'}",
        )
        # A small variance needs its own digits: the error is a multiple of it.
        variance = model.variances[j]
        texts = _squares(model.variances[[j]], min(model.variances[0], 100 * variance), 5)
        texts += [number(entry, trim=False) for entry in model.components[j, : len(names)]]
        row: list[Cell | Text] = [tick, *(Span(t, "ink" if is_on else "muted") for t in texts)]
        rows.append(row)
    header: list[Text] = ["keep", ("variance ", Math(r"\lambda")), *names]
    title = "Components (click to tick)"
    if len(rows) < len(state.ticked):
        title = f"First {len(rows)} components (click one, or any bar)"
    return Table("components", header, rows, title=title, widths=[10, 12, *widths])
