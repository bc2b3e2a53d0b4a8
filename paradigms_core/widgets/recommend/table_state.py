"""RatingsTable's state: a small table of users and items, and the neighborhood that follows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np

from paradigms_core import recommend
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.ratings import read_table
from paradigms_core._inputs.replacements import checked
from paradigms_core._inputs.tables import with_gaps
from paradigms_core._inputs.types import Data, Floats, Indices
from paradigms_core.datasets.friends import FILM_NIGHT, FILMS, THREE_VIEWERS
from paradigms_core.recommend.algorithm import Match
from paradigms_core.recommend.ranking import best_first, winners
from paradigms_core.recommend.small_tables import Neutral, count_votes, names
from paradigms_core.widgets.kit.state import State

from .fullest import fullest

MOST_USERS = 8  # and items
EXAMPLES = ("viewed", "ratings", "nearest user")
OWN = "your table"


@dataclass(frozen=True, eq=False)
class Grid:
    users: tuple[str, ...]
    items: tuple[str, ...]
    values: Floats  # 0 and 1; or ratings, with NaN in the gaps
    scale: tuple[float, float] | None  # the lowest and highest rating; None for viewed/not viewed
    note: str = ""  # on what was left out

    @classmethod
    def of(cls, table: Data, scale: Data = None) -> "Grid":
        """From a DataFrame, a list of rows, or a dict like `written`'s."""
        values, users, items = read_table(table)
        rows, columns = values.shape
        if min(rows, columns) < 2:
            raise InputError(
                f"table has {rows:,} row(s) and {columns:,} column(s), and needs at least 2 users "
                "and 2 items."
            )
        users, items = _names(users, rows, "user"), _names(items, columns, "item")
        scale = _scale(values[~np.isnan(values)], scale)
        values = values if scale else np.nan_to_num(values)
        down, across, note = fullest(~np.isnan(values) if scale else values == 1, MOST_USERS)
        if min(len(down), len(across)) < 2:
            raise InputError(
                "table is too empty: it needs two users with ratings of the same items."
            )
        users, items = tuple(users[i] for i in down), tuple(items[j] for j in across)
        return cls(users, items, values[down][:, across], scale, note)

    def written(self) -> dict[str, dict[str, Any]]:
        return {
            user: {i: None if np.isnan(v) else v for i, v in zip(self.items, row, strict=True)}
            for user, row in zip(self.users, self.values.tolist(), strict=True)
        }

    def edited(self, row: int, column: int, value: float) -> "Grid":
        values = self.values.copy()
        values[row, column] = value
        return Grid(self.users, self.items, values, self.scale)

    @property
    def used(self) -> Any:
        return ~np.isnan(self.values) if self.scale else self.values == 1

    @property
    def middle(self) -> float:
        return sum(self.scale or (0, 1)) / 2


@cache
def example(name: str) -> Grid:
    if name == "nearest user":
        values = np.array([*THREE_VIEWERS.values()], float)
        return Grid(tuple(THREE_VIEWERS), tuple("ABCD"), values, None)
    stars = Grid(tuple(FILM_NIGHT), FILMS, np.array([*FILM_NIGHT.values()], float), (1, 5))
    return stars if name == "ratings" else replace(stars, values=1.0 * stars.used, scale=None)


def _names(given: Any, how_many: int, noun: str) -> tuple[str, ...]:
    written = names(given, how_many, noun)
    if len(set(written)) < len(written):
        repeated = next(name for name in written if written.count(name) > 1)
        raise InputError(f"table names the {noun} {repeated!r} twice. Give each its own name.")
    return written


def _scale(known: Floats, scale: Data) -> tuple[float, float] | None:
    if scale is None:
        if np.isin(known, (0, 1)).all():
            return None
        low, high = float(known.min()), float(known.max())
        return (1.0, 5.0) if low >= 1 and high <= 5 else (low, high)
    ends = with_gaps(scale, "scale").ravel()
    if len(ends) != 2 or not ends[0] <= ends[1] or ((known < ends[0]) | (known > ends[1])).any():
        raise InputError(f"scale must be (lowest, highest) and hold every rating, not {scale!r}.")
    return float(ends[0]), float(ends[1])


class Variant(NamedTuple):
    """Other books' conventions, as `rated_neighborhood` takes them."""

    k: int | None = None
    similarity: str = "cosine"
    average: str = "centered"

    @property
    def subtracts(self) -> bool:
        """Whether the neutral rating plays a part."""
        return self.similarity == "cosine" or self.average == "centered"


@dataclass(frozen=True, eq=False)
class TableState(State):
    """Step 0 is the bare table, and steps 1 to 4 are the method's."""

    own: Mapping[str, Grid]  # the user's tables, by their names in the menu
    shown: str  # one of those, or an example
    target: int
    match: Match
    neutral: Neutral  # None is the middle of the scale
    damping: float
    variant: Variant
    count_votes: Callable[..., Any] | None  # the student's

    @property
    def last_step(self) -> int:
        return 4

    @property
    def grid(self) -> Grid:
        return self.own[self.shown] if self.shown in self.own else example(self.shown)

    def edited(self, row: int, column: int, value: float) -> "TableState":
        """An edited example becomes one more of the user's tables, so that none is overwritten."""
        grid = self.grid.edited(row, column, value)
        if self.shown not in self.own:
            return self.with_table(grid)
        return self.changed(own={**self.own, self.shown: grid})

    def with_table(self, grid: Grid) -> "TableState":
        name = f"{OWN} {len(self.own) + 1}" if self.own else OWN
        return self.changed(own={**self.own, name: grid}, shown=name)

    @cached_property
    def correct(self) -> recommend.Neighborhood:
        grid = self.grid
        if grid.scale is None:
            return recommend.neighborhood(grid.values, self.target, match=self.match)
        neutral = grid.middle if self.neutral is None and self.variant.subtracts else self.neutral
        return recommend.rated_neighborhood(
            grid.values,
            self.target,
            neutral=neutral,
            damping=self.damping,
            **self.variant._asdict(),
        )

    @property
    def student_votes(self) -> bool:
        """The exercise promises a table of 0 and 1, and a target with at least one 1."""
        return bool(self.count_votes and not self.grid.scale and len(self.correct.items))

    @cached_property
    def found(self) -> recommend.Neighborhood:
        """`correct`, but with the student's votes if there are any."""
        if not (self.count_votes and self.student_votes):
            return self.correct
        table = self.grid.values
        theirs = checked(self.count_votes, count_votes, "one count per item", lambda t, _: t.shape)
        votes = theirs(table[self.target], np.delete(table, self.target, axis=0))
        scores = np.where(votes != 0, votes, np.nan)
        return replace(self.correct, scores=scores, picks=best_first(scores))

    @cached_property
    def popular(self) -> tuple[Indices, float]:
        """The winners and their score if all users counted equally, neighbors or not."""
        grid = self.grid
        if grid.scale:
            scores = recommend.weighted_average(grid.used.T, np.nan_to_num(grid.values.T), 0)
        else:
            scores = recommend.votes(grid.values[self.target], grid.values)
        scores[grid.used[self.target] | ~grid.used.any(axis=0)] = np.nan
        best = winners(scores)
        return best, float(scores[best[0]]) if len(best) else np.nan
