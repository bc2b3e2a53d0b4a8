"""ForestStepper: two trees, split by split, and then their votes."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import Any

from paradigms_core import forest
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import generator, one_of, whole_number
from paradigms_core._inputs.types import Data
from paradigms_core.drawing.layout import NARROWEST_SHEET
from paradigms_core.drawing.scene import Scene, column, row
from paradigms_core.drawing.text import Text
from paradigms_core.forest.growing import checked_bag
from paradigms_core.trees.candidates import features_in, listed
from paradigms_core.widgets.kit.controls import Button, Control, Select
from paradigms_core.widgets.kit.events import CellClick, Event, Opened, Press, Set
from paradigms_core.widgets.kit.own_file import (
    data_menu,
    label_menu,
    opened_with_labels,
)
from paradigms_core.widgets.kit.plane import OWN
from paradigms_core.widgets.kit.widget import Widget

from . import stepper_words as words
from .stepper_rows import Rows
from .stepper_state import ForestStepperState, Groups
from .stepper_table import rows_table, table_columns
from .stepper_tree import tree_plot

_BAGS, _CANDIDATES = ((0, 3, 4), (2, 3, 4)), (((1, 2), (0, 2)), ((2, 3),))
_EXAMPLE = "worked example"
_CRITERIA = {"Gini": "gini", "entropy": "entropy"}


class ForestStepper(Widget[ForestStepperState]):
    """Step through the worked example, or your own `X` and `y` of up to 12 rows and 6 features.

    Click in a bag's column to add or remove a row. `bags`, `candidates` and `out_of_bag_vote` are
    as in `forest.fit`, for two trees: rows count from 0 here, and from 1 in the picture. A node
    beyond its tree's list may use every feature. Your own rows with no `bags` get random bags and
    candidates. `seed` is for the next random draw.
    """

    title = "A forest of two trees, step by step"

    def __init__(
        self,
        X: Data = None,
        y: Data = None,
        *,
        bags: Data = _BAGS,
        candidates: Data = _CANDIDATES,
        criterion: str = "gini",
        seed: int = 0,
        step: int = 0,
        out_of_bag_vote: Callable[..., Any] = forest.out_of_bag_vote,
    ) -> None:
        rows, seed = Rows.read(X, y), whole_number(seed, "seed", least=0)
        if rows.is_own:  # the defaults are the worked example's
            offers: tuple[Groups, ...] = ((), ())
            if bags is _BAGS:
                (bags, offers), seed = _drawn(rows, seed), seed + 1
            candidates = offers if candidates is _CANDIDATES else candidates
        n_rows = len(rows.X)
        bags = tuple(tuple(sorted(checked_bag(bag, n_rows))) for bag in _two(bags, "bags"))
        if max(map(len, bags)) > n_rows:
            raise InputError(f"A bag in bags can hold at most {n_rows} rows, as the data does.")
        candidates = tuple(
            tuple(tuple(features_in(group, rows.columns)) for group in listed(each, "candidates"))
            for each in _two(candidates, "candidates")
        )
        criterion = one_of(criterion, "criterion", _CRITERIA.values())
        super().__init__(
            ForestStepperState(rows, bags, candidates, criterion, seed, out_of_bag_vote, step=step),
            notice=rows.note,
        )

    def scene(self, state: ForestStepperState) -> Scene:
        is_compact = self._is_compact(state)
        trees = [tree_plot(state, index, self.sheet[0] < NARROWEST_SHEET) for index in (0, 1)]
        table = rows_table(state, is_compact)
        if not is_compact:
            top = row(*trees, words.board(state), shares=(1, 1, 1.15))
            return Scene(column(top, table, shares=(1.38, 1)), words.caption(state))
        left = column(*trees)
        if not state.has_reached("predict"):
            shares = (1.15 if state.rows.columns.count > 4 else 1.8, 1)
            left = column(trees[max(state.beat.tree, 0)], words.board(state), shares=shares)
        return Scene(row(left, table, shares=(1, 1.3)), words.caption(state))

    def question(self, state: ForestStepperState) -> Text:
        return words.question(state, self._is_compact(state))

    def _is_compact(self, state: ForestStepperState) -> bool:
        """A longer table, or a narrow page, leaves room for only one growing tree."""
        return state.rows.is_own or self.sheet[0] < NARROWEST_SHEET

    def controls(self, state: ForestStepperState) -> list[Control]:
        every = tuple(range(state.rows.columns.count))
        offered = state.features or state.offered(0)[0]
        groups = (*_draws(state.rows), *combinations(every, 2), every, offered)
        options = {state.rows.named(group): group for group in groups}
        if state.rows.is_own:  # all its names would be too long for the menu
            options = {"all" if each == every else name: each for name, each in options.items()}
        has_own = state.rows.is_own or state.aside
        return [
            data_menu([OWN, _EXAMPLE] if has_own else [_EXAMPLE], _name(state)),
            *label_menu(state, is_own=state.rows.is_own),
            Select("candidates", "candidates", options, offered, enabled=state.beat.is_choosing),
            Select("criterion", "impurity", _CRITERIA, state.criterion),
            Button("redraw", "Draw at random"),
        ]

    def update(self, state: ForestStepperState, event: Event) -> ForestStepperState:
        anew = partial(
            ForestStepper, criterion=state.criterion, out_of_bag_vote=state.out_of_bag_vote
        )
        match event:
            case CellClick("rows", position, at):
                tree = table_columns(state, self._is_compact(state))[at].tree
                bag = _toggled(state.bags[tree], position, len(state.rows.X))
                return _regrown(state, bags=_replaced(state.bags, tree, bag))
            case Set("candidates", features):
                beat = state.beat
                length = max(len(state.candidates[beat.tree]), beat.turn + 1)
                groups = _replaced(state.offered(beat.tree)[:length], beat.turn, features)
                return state.changed(candidates=_replaced(state.candidates, beat.tree, groups))
            case Opened() | Set("label"):
                return opened_with_labels(state, event, anew)
            case Set("data", name) if name != _name(state):
                return (state.aside or anew().first).changed(aside=state.changed(aside=None))
            case Set("criterion", criterion):
                return _regrown(state, criterion=criterion)
            case Press("redraw"):
                bags, candidates = _drawn(state.rows, state.seed)
                return _regrown(state, bags=bags, candidates=candidates, seed=state.seed + 1)
        return state

    def arguments(self, state: ForestStepperState) -> dict[str, Any]:
        names = ("bags", "candidates", "criterion", "seed", "out_of_bag_vote")
        settings = {name: getattr(state, name) for name in names}
        if state.rows.is_own:  # as lists, they are never mistaken for the defaults and left out
            settings |= {"bags": list(state.bags), "candidates": list(state.candidates)}
        return state.rows.arguments() | settings


def _name(state: ForestStepperState) -> str:
    return OWN if state.rows.is_own else _EXAMPLE


def _two(values: Data, name: str) -> list[Data]:
    entries = listed(values, name)
    if len(entries) != 2:
        raise InputError(f"{name} must have one entry for each of two trees, not {len(entries)}.")
    return entries


def _draws(rows: Rows) -> Groups:
    """Every choice of ⌊√d⌋ features."""
    return tuple(combinations(range(rows.columns.count), math.isqrt(rows.columns.count)))


def _drawn(rows: Rows, seed: int) -> tuple[Groups, tuple[Groups, ...]]:
    """Two bags, and candidates for as many nodes as a tree can need."""
    rng, n_rows, draws = generator(seed), len(rows.X), _draws(rows)
    bags = tuple(tuple(sorted(forest.bootstrap(n_rows, rng).tolist())) for _ in range(2))
    picks = rng.integers(len(draws), size=(2, n_rows - 1))
    return bags, tuple(tuple(draws[pick] for pick in each) for each in picks)


def _replaced(entries: Sequence[Any], index: int, entry: Any) -> tuple[Any, ...]:
    return (*entries[:index], entry, *entries[index + 1 :])


def _toggled(bag: tuple[int, ...], position: int, n_rows: int) -> tuple[int, ...]:
    if position not in bag:
        if len(bag) == n_rows:
            raise InputError(f"A bag holds at most {n_rows} rows. Take one out first.")
        return tuple(sorted((*bag, position)))
    if len(bag) == 1:
        raise InputError("A tree needs a row to learn from. Add another before removing this one.")
    index = bag.index(position)
    return bag[:index] + bag[index + 1 :]


def _regrown(state: ForestStepperState, **settings: Any) -> ForestStepperState:
    """New trees may take more or fewer steps, so stay at the same beat if it still exists."""
    new = state.changed(**settings)
    beat = (
        state.beat if state.beat in new.beats else state.beat._replace(kind="bag", node=0, turn=0)
    )
    return new.viewing(step=new.beats.index(beat))
