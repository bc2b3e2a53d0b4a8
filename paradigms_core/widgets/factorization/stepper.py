"""FactorizationStepper: ALS and SGD on a small table with gaps, one step at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from paradigms_core import factorization
from paradigms_core._inputs.ratings import read_table
from paradigms_core._inputs.settings import one_of, real_number, whole_number
from paradigms_core._inputs.types import Data
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text, number
from paradigms_core.factorization.start import why_stuck
from paradigms_core.widgets.kit.controls import Button, Control, Select, Slider
from paradigms_core.widgets.kit.events import CellClick, CellEdit, Event, Opened, Press, Set
from paradigms_core.widgets.kit.own_file import (
    data_menu,
    opened,
)
from paradigms_core.widgets.kit.plane import OWN
from paradigms_core.widgets.kit.widget import Widget
from paradigms_core.widgets.recommend.fullest import fullest

from . import stepper_inputs as inputs
from .stepper_scene import factorization_scene
from .stepper_state import (
    EXAMPLE_ITEMS,
    EXAMPLE_RATINGS,
    EXAMPLE_USERS,
    METHODS,
    FactorizationState,
)
from .stepper_words import Words

# The sliders' notches, for ratings in stars.
_PENALTIES = (0, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30)
_STEP_SIZES = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3)
_WORKED = "example"
_EXAMPLE = EXAMPLE_RATINGS, EXAMPLE_USERS, EXAMPLE_ITEMS


class FactorizationStepper(Widget[FactorizationState]):
    """Step through ALS or SGD on the plain model, which has no biases. Type in a cell to edit it.

    `table` has a row per user and a column per item, with None or NaN for a gap. `users` and
    `items` name them, if a DataFrame does not. `method` is "als", "sgd" (a rating per step) or
    "sgd_epochs". `step_size` is 0.05 for ratings in stars, and follows any other scale. `init` is
    a start (U, V), by name or in the table's order. `shuffle=False` makes SGD go row by row, and
    `solve` may be your own. `selected` is the (row, column) whose working is shown.
    """

    title = "Matrix factorization"

    def __init__(
        self,
        table: Data = None,
        *,
        users: Sequence[Any] | None = None,
        items: Sequence[Any] | None = None,
        method: str = "als",
        rank: int = inputs.USUAL_RANK,
        penalty: float = 0.0,
        step_size: float | None = None,
        init: tuple[Data, Data] | None = None,
        shuffle: bool = True,
        seed: int = 0,
        selected: tuple[int, int] | None = None,
        step: int = 0,
        solve: Callable[..., Any] = factorization.solve,
    ) -> None:
        values, row_labels, column_labels = read_table(EXAMPLE_RATINGS if table is None else table)
        if table is None:
            row_labels, column_labels = EXAMPLE_USERS, EXAMPLE_ITEMS
        height, width = values.shape
        users, rows = inputs.named_lines(users, row_labels, height, "users")
        items, columns = inputs.named_lines(items, column_labels, width, "items")
        down, across, note = fullest(~np.isnan(values[rows][:, columns]), inputs.MOST_ROWS)
        users, rows = users and [users[n] for n in down], [rows[n] for n in down]
        items, columns = items and [items[n] for n in across], [columns[n] for n in across]
        values = inputs.checked_table(values[rows][:, columns])
        rank = whole_number(rank, "rank", most=inputs.MOST_RANK)
        if init is not None:
            init = inputs.checked_init(init, users or rows, items or columns, rank)
        if step_size is not None:
            step_size = real_number(step_size, "step_size", least=1e-6, most=1000)
        state = FactorizationState(
            table=values,
            users=tuple(map(str, users or (f"User {n + 1}" for n in rows))),
            items=tuple(map(str, items or (f"Item {n + 1}" for n in columns))),
            method=one_of(method, "method", METHODS.values()),
            rank=init[1].shape[1] if init else rank,
            penalty=real_number(penalty, "penalty", least=0, most=1e6),
            step_size=step_size,
            seed=whole_number(seed, "seed", least=0),
            selected=inputs.checked_cell(selected, values.shape),
            init=init,
            uses_init=init is not None,
            shuffle=one_of(shuffle, "shuffle", (True, False)),
            solve=solve,
            step=step,
        )
        stuck = why_stuck(init, method) if init else ""
        super().__init__(state, notice=f"{note} {stuck}".strip())

    def scene(self, state: FactorizationState) -> Scene:
        return factorization_scene(state, self.sheet)

    def question(self, state: FactorizationState) -> Text:
        return Words(state).question()

    def controls(self, state: FactorizationState) -> list[Control]:
        penalties = [state.scaled(each) for each in _PENALTIES]
        step_sizes = [state.scaled_step(each) for each in _STEP_SIZES]
        back = [Button("restore", "My start", enabled=not state.uses_init)] if state.init else []
        has_own = state.aside or _name(state) == OWN
        return [
            data_menu([OWN, _WORKED] if has_own else [_WORKED], _name(state)),
            Select("method", "method", METHODS, state.method),
            Select("rank", "rank", range(1, inputs.MOST_RANK + 1), state.rank),
            Slider("penalty", "penalty", penalties, state.penalty, _exactly),
            Slider("step_size", "SGD step", step_sizes, state.eta, _exactly),
            Button("redraw", "New start"),
            *back,
        ]

    def update(self, state: FactorizationState, event: Event) -> FactorizationState:
        anew = partial(FactorizationStepper, method=state.method, solve=state.solve)
        match event:
            case Opened():
                return opened(event, anew)
            case Set("data", name) if name == OWN != _name(state) and state.aside:
                return state.aside
            case Set("data", name) if name != _name(state):
                return anew().first.changed(aside=state)
            case CellEdit("ratings", row, column, text):
                table = state.table.copy()
                table[row, column - 1] = inputs.read_rating(text)
                return _rerun(state, table=inputs.checked_table(table))
            case CellClick("product", row, column):
                cell = row - state.rank, column - state.rank - 1
                return state.viewing(selected=None if cell == state.selected else cell)
            case Set("rank", rank):
                is_theirs = state.init is not None and rank == state.init[1].shape[1]
                return _rerun(state, rank=rank, uses_init=is_theirs)
            case Set("method" | "penalty" | "step_size" as name, value):
                return _rerun(state, **{name: value})
            case Press("redraw"):
                return _rerun(state, seed=state.seed + 1, uses_init=False)
            case Press("restore") if state.init:
                rank, seed = state.init[1].shape[1], self.first.seed
                return _rerun(state, rank=rank, seed=seed, uses_init=True)
        return state

    def arguments(self, state: FactorizationState) -> dict[str, Any]:
        data = {"table": list(map(list, _rows(state))), "users": state.users, "items": state.items}
        settings = (
            "method",
            "rank",
            "penalty",
            "step_size",
            "shuffle",
            "seed",
            "selected",
            "solve",
        )
        return (
            (data if _name(state) == OWN else {})
            | {"init": state.init if state.uses_init else None}
            | {name: getattr(state, name) for name in settings}
        )


def _rows(state: FactorizationState) -> tuple[tuple[float | None, ...], ...]:
    return tuple(tuple(None if np.isnan(each) else each for each in row) for row in state.table)


def _name(state: FactorizationState) -> str:
    """An edited example is the student's own."""
    return _WORKED if (_rows(state), state.users, state.items) == _EXAMPLE else OWN


def _exactly(value: float) -> str:
    return number(value, 6)


def _rerun(state: FactorizationState, **settings: Any) -> FactorizationState:
    """The new run, after as many passes. Whoever was at the end of the old one is at its end."""
    new = state.changed(**settings)
    reached = np.inf if state.step == state.last_step else state.passes + 1e-9
    return new.viewing(step=int(np.searchsorted(new.curve.passes, reached, "right")) - 1)
