"""RatingsTable: the four steps of the neighborhood method, on a table that can be edited."""

import math
from collections.abc import Callable
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of, real_number
from paradigms_core._inputs.types import Data
from paradigms_core._wording import commas
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text, number
from paradigms_core.recommend.algorithm import Match
from paradigms_core.recommend.small_tables import Neutral, checked_neutral
from paradigms_core.widgets.kit.controls import Control, Select, Slider
from paradigms_core.widgets.kit.events import CellClick, CellEdit, Event, Opened, Set
from paradigms_core.widgets.kit.own_file import (
    data_menu,
    opened,
)
from paradigms_core.widgets.kit.widget import Widget

from .table_scene import table_scene
from .table_state import EXAMPLES, OWN, Grid, TableState, Variant, example
from .table_words import question, question_after_change


class RatingsTable(Widget[TableState]):
    """Step through the neighborhood method. Click a cell to change it.

    `table` is "viewed", "ratings", "nearest user", or your own, with a row per user: 0 and 1, or
    ratings with gaps. `target` is a user's name. `match`, or your own `count_votes`, applies to
    viewed/not-viewed tables. The rest applies to ratings: `scale` is the lowest and highest
    possible, and `neutral` is a number, "user mean", or by default the middle of the scale.
    `k`, `similarity` and `average` are as in `recommend.rated_neighborhood`.
    """

    title = "The neighborhood method"

    def __init__(
        self,
        table: Data = "viewed",
        *,
        target: Any = None,
        match: Match = "all",
        damping: float = 0.0,
        scale: tuple[float, float] | None = None,
        neutral: Neutral = None,
        k: int | None = None,
        similarity: str = "cosine",
        average: str = "centered",
        count_votes: Callable[..., Any] | None = None,
        step: int = 0,
    ) -> None:
        if isinstance(table, str) and "." not in table:  # a file's name gets its own advice
            shown = one_of(table, "table", EXAMPLES)
            own = {} if scale is None else {OWN: Grid.of(example(shown).written(), scale)}
        else:
            own = {OWN: Grid.of(table, scale)}
        shown = OWN if own else table
        users = own[OWN].users if own else example(shown).users
        row = 0 if target is None else users.index(one_of(str(target), "target", users))
        match = one_of(match, "match", ("all", "any"))
        if count_votes is not None and match != "all":
            raise InputError('count_votes is the exercise with match="all". Leave match out.')
        damping = real_number(damping, "damping", least=0, most=100)
        neutral = checked_neutral(neutral)
        variant = Variant(k, similarity, average)
        state = TableState(
            own, shown, row, match, neutral, damping, variant, count_votes, step=step
        )
        super().__init__(state, notice=f"{state.grid.note} {_not_in_use(state)}".strip())

    def scene(self, state: TableState) -> Scene:
        return table_scene(state, self.sheet)

    def controls(self, state: TableState) -> list[Control]:
        grid, dampings = state.grid, [0, 0.1, 0.2, 0.3, 0.5, 1, 2, 5]
        if grid.scale:
            neutrals, has_effect = self._neutrals(state), state.variant.subtracts
            rule = Select("neutral", "subtract", neutrals, state.neutral, enabled=has_effect)
        else:
            matches, is_ours = {"all items": "all", "any item": "any"}, state.count_votes is None
            rule = Select("match", "neighbors share", matches, state.match, enabled=is_ours)
        can_damp = bool(grid.scale) and state.variant.average != "plain"
        return [
            data_menu([*EXAMPLES, *state.own], state.shown),
            Select("target", "target", grid.users, grid.users[state.target]),
            rule,
            Slider("damping", "damping", dampings, state.damping, enabled=can_damp),
        ]

    def _neutrals(self, state: TableState) -> dict[str, Neutral]:
        options: dict[str, Neutral] = {f"middle ({number(state.grid.middle, 6)})": None}
        options |= {"user mean": "user mean", "nothing": 0}
        if (given := self.first.neutral) not in options.values():
            options[f"{given:g}"] = given
        return options

    def update(self, state: TableState, event: Event) -> TableState:
        grid = state.grid
        match event:
            case CellClick("table", row, column):
                return state.edited(row, column - 1, 1 - grid.values[row, column - 1])
            case CellEdit("table", row, column, text):
                return state.edited(row, column - 1, _typed_rating(text, grid))
            case Set("data", name):
                users, user = state.changed(shown=name).grid.users, grid.users[state.target]
                return state.changed(shown=name, target=users.index(user) if user in users else 0)
            case Opened():
                new = opened(event, RatingsTable)
                added = state.with_table(new.grid)
                return added.changed(target=0, step=0, remark=new.remark)
            case Set("target", user):
                return state.changed(target=grid.users.index(user))
            case Set("match" | "neutral" | "damping" as setting, value):
                return state.changed(**{setting: value})
        return state

    def question(self, state: TableState) -> Text:
        return question(state)

    def question_before(self, state: TableState, event: Event) -> Text:
        if isinstance(event, Set) and event.name != "damping" and state.step >= 2:
            return question_after_change(self.update(state, event), event.name)
        return ""

    def arguments(self, state: TableState) -> dict[str, Any]:
        grid, is_own = state.grid, state.shown in state.own
        return {
            "table": grid.written() if is_own else state.shown,
            "target": grid.users[state.target] if state.target else None,
            "match": state.match,
            "damping": state.damping,
            "scale": grid.scale if is_own else None,
            "neutral": state.neutral,
            "count_votes": state.count_votes,
        } | state.variant._asdict()


def _not_in_use(state: TableState) -> str:
    """Settings for the other kind of table wait until the menu shows one."""
    if state.grid.scale:
        kind = "tables of 0 and 1"
        given = {"match": state.match != "all", "count_votes": state.count_votes is not None}
    else:
        kind = "ratings"
        given = {"neutral": state.neutral is not None, "damping": state.damping > 0}
        usual = Variant()._asdict()
        given |= {name: each != usual[name] for name, each in state.variant._asdict().items()}
    names = [name for name in given if given[name]]
    return f"Not used here, but only for {kind}: {commas(names)}." if names else ""


def _typed_rating(text: str, grid: Grid) -> float:
    if not text.strip():
        return math.nan
    low, high = grid.scale or (0, 1)
    try:
        rating = float(text.replace("−", "-"))
    except ValueError:
        rating = math.nan
    if not low <= rating <= high:
        raise InputError(
            f"Type a rating from {low:g} to {high:g}, such as {grid.middle:g}, "
            "or empty the cell to take the rating away."
        )
    return rating
