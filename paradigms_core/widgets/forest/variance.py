"""VarianceExplorer: how far averaging B correlated trees lowers the variance."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from paradigms_core import forest
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.types import Floats
from paradigms_core._wording import count
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.marks import Areas, Label, Line, Mark, Points, Segments
from paradigms_core.drawing.scene import Axis, Board, Plot, Scene, column, legend_entry, row
from paradigms_core.drawing.text import Math, Span, Text, number, tex_number
from paradigms_core.forest.simulation import correlated_draws, most_trees
from paradigms_core.widgets.kit.controls import Button, Control, Slider
from paradigms_core.widgets.kit.events import Event, Press, Set
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

MOST_TREES = 100
_REPEATS, _ROWS_SHOWN = 2000, 8
_EXPECTED = 3.0  # not 0, so that one can see which of the two an average is drawn to
_SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, 100)
_NEAR_THE_FLOOR = 10  # trees
_CORRELATIONS = (-1, -0.5, -0.25, -0.1, *(tenth / 10 for tenth in range(11)))
_PREDICTIONS = (_EXPECTED - 3.5, _EXPECTED + 3.5)


@dataclass(frozen=True, eq=False)
class _Averaging(State):
    n_trees: int
    correlation: float
    seed: int

    @cached_property
    def draws(self) -> Floats:
        return _EXPECTED + correlated_draws(self.correlation, self.n_trees, _REPEATS, self.seed)

    @property
    def variance(self) -> float:
        return forest.variance_of_average(1, self.correlation, self.n_trees)


class VarianceExplorer(Widget[_Averaging]):
    """Average `n_trees` predictions of mean 3 and variance 1, any two with this `correlation`."""

    title = "The variance of an average"

    def __init__(self, *, n_trees: int = 2, correlation: float = 0.3, seed: int = 0) -> None:
        n_trees = whole_number(n_trees, "n_trees", most=MOST_TREES)
        forest.variance_of_average(1, correlation, n_trees)  # refuses an impossible pair
        super().__init__(_Averaging(n_trees, float(correlation), seed))

    def scene(self, state: _Averaging) -> Scene:
        simulated = column(_rows(state), _histogram(state), shares=(1.15, 1))
        formula = column(_curve(state), _board(state), shares=(3, 1))
        return Scene(row(simulated, formula), _caption(state))

    def question(self, state: _Averaging) -> Text:
        return _asking_about(self.advance(state, 1))

    def question_before(self, state: _Averaging, event: Event) -> Text:
        return _asking_about(self.update(state, event)) if isinstance(event, Set) else ""

    def controls(self, state: _Averaging) -> list[Control]:
        return [
            Slider("n_trees", "trees B", _SIZES, state.n_trees),
            Slider("correlation", "correlation ρ", _CORRELATIONS, state.correlation),
            Button("redraw", "Draw again"),
        ]

    def update(self, state: _Averaging, event: Event) -> _Averaging:
        # Many trees cannot all oppose each other, so the other slider gives way.
        match event:
            case Set("n_trees", n_trees):
                options = (state.correlation, *_CORRELATIONS)
                rho = next(rho for rho in options if n_trees <= most_trees(rho))
                return state.changed(n_trees=int(n_trees), correlation=float(rho))
            case Set("correlation", rho):
                n_trees = int(min(state.n_trees, most_trees(rho)))
                return state.changed(n_trees=n_trees, correlation=float(rho))
            case Press("redraw"):
                return state.changed(seed=state.seed + 1)
        return state

    def arguments(self, state: _Averaging) -> dict[str, Any]:
        return {"n_trees": state.n_trees, "correlation": state.correlation, "seed": state.seed}


def _asking_about(state: _Averaging) -> Text:
    return (
        f"Each tree has variance 1, and ρ = {number(state.correlation, 4)}. "
        f"What is the variance of the average of {count(state.n_trees, 'tree')}?"
    )


def _rows(state: _Averaging) -> Plot:
    draws, heights = state.draws[:_ROWS_SHOWN], np.arange(_ROWS_SHOWN) + 1.0
    low, high = (np.column_stack([end, heights]) for end in (draws.min(axis=1), draws.max(axis=1)))
    trees = np.column_stack([draws.T.ravel(), np.tile(heights, state.n_trees)])
    averages = np.column_stack([draws.mean(axis=1), heights])
    marks: list[Mark] = [
        Line("expected", [(_EXPECTED, 0), (_EXPECTED, 99)], color="muted", width=1, dashed=True),
        Segments("ranges", low, high, opacity=0.5),
        Points("trees", trees, color="gray", size=3.2 if state.n_trees <= 20 else 2.2),
        Points("averages", averages, color="blue", shape="diamond", size=5),
    ]
    return Plot(
        "rows",
        Axis(*_PREDICTIONS),
        Axis(0.3, _ROWS_SHOWN + 0.7, "forest", ticks={}),
        marks,
        title=f"{_ROWS_SHOWN} forests",
        legend=(legend_entry("tree", "gray", "circle"), legend_entry("average", "blue", "diamond")),
    )


def _histogram(state: _Averaging) -> Plot:
    edges = np.linspace(*_PREDICTIONS, 36)
    one, averaged = (
        np.histogram(values, edges)[0] for values in (state.draws[:, 0], state.draws.mean(axis=1))
    )
    marks: list[Mark] = [
        Areas("one", rectangles(edges[:-1], edges[1:], 0, one), color="gray", opacity=0.45),
        Areas("averaged", rectangles(edges[:-1], edges[1:], 0, averaged), opacity=0.55),
    ]
    return Plot(
        "histogram",
        Axis(*_PREDICTIONS, "prediction at one point"),
        Axis(0, max(420, 1.05 * averaged.max()), "count", ticks={}),
        marks,
        title=f"{_REPEATS:,} forests",
        legend=(legend_entry("tree", "gray", "square"), legend_entry("average", "blue", "square")),
    )


def _variances(rho: float, largest: int) -> list[tuple[int, float]]:
    return [(B, forest.variance_of_average(1, rho, B)) for B in range(1, largest + 1)]


def _curve(state: _Averaging) -> Plot:
    """The curve is drawn only as far as B, so that where it goes next can be predicted."""
    rho, here = state.correlation, (state.n_trees, state.variance)
    marks: list[Mark] = []
    legend = []
    if rho != 0:
        apart = _variances(0, MOST_TREES)
        marks.append(Line("uncorrelated", apart, color="gray", width=1.5))
        legend.append(legend_entry("ρ = 0", "gray"))
    if rho >= 0 and state.n_trees >= _NEAR_THE_FLOOR:
        floor = [(0.8, rho), (2 * MOST_TREES, rho)]
        marks.append(Line("floor", floor, color="orange", width=1.5, dashed=True))
        legend.append(legend_entry("floor ρσ²", "orange", "dashed"))
    marks += [
        Line("curve", _variances(rho, state.n_trees), color="blue"),
        Points("here", here, color="blue", shape="diamond", size=6),
        Label("value", *here, number(state.variance, 3), dx=14, dy=14, bold=True),
    ]
    ticks = {float(B): str(B) for B in (1, 2, 5, 10, 20, 50, 100)}
    return Plot(
        "curve",
        Axis(0.85, 1.3 * MOST_TREES, "number of trees B", log=True, ticks=ticks),
        Axis(-0.05, 1.15),
        marks,
        title="Variance of the average",
        legend=legend,
    )


def _board(state: _Averaging) -> Board:
    rho = state.correlation
    filled = rf"{tex_number(rho, 4)} \cdot 1 + {tex_number(1 - rho, 4)} \cdot 1\,/\,{state.n_trees}"
    lines: list[Text] = [
        Math(r"\rho\sigma^2 + (1-\rho)\,\sigma^2/B"),
        Math(rf"= {filled} = {tex_number(state.variance, 3)}"),
    ]
    return Board("formula", lines, size=15)


def _caption(state: _Averaging) -> Text:
    rho = state.correlation
    measured = round(float(state.draws.mean(axis=1).var(ddof=1)), 3)
    lead = Span(f"{count(state.n_trees, 'tree')}, ρ = {number(rho, 4)}: ", bold=True)
    found = (
        f"the average has variance {number(state.variance, 3)} by the formula, and "
        f"{number(measured, 3)} in {_REPEATS:,} draws."
    )
    if rho < 0:
        return lead, found, f" At most {int(most_trees(rho)):,} trees can be this opposed."
    return lead, found
