"""What the neighborhood method found in a small table, and the working that led there."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from paradigms_core._inputs.types import Floats, Indices
from paradigms_core._wording import count

from . import variants
from .algorithm import Match, centered, similarities


@dataclass(frozen=True, eq=False)
class Working:
    users: tuple[str, ...]
    items: tuple[str, ...]
    target: int
    table: Floats

    @property
    def doubt(self) -> str:
        """A sentence to add, if the table may not say what its author meant."""
        return ""


@dataclass(frozen=True, eq=False)
class Voting(Working):
    match: Match


@dataclass(frozen=True, eq=False)
class Averaging(Working):
    """Its rows are what is compared: the users, or by item the items."""

    neutral: Floats  # one for each row
    by_user_mean: bool
    damping: float
    k: int | None = None
    similarity: str = "cosine"
    by_item: bool = False
    is_plain: bool = False  # whether ratings are averaged as they are, and not from neutral

    @property
    def rows(self) -> Floats:
        return self.table.T if self.by_item else self.table

    @property
    def doubt(self) -> str:
        is_suspect = (self.table == 0).any() and not np.isnan(self.table).any()
        return " A 0 counts as a rating: a gap must be empty (None or NaN)." if is_suspect else ""

    @cached_property
    def deviations(self) -> Floats:
        return centered(self.rows, self.neutral)

    @cached_property
    def dot_products(self) -> Floats:
        """Of the target's deviations with each user's."""
        return self.deviations @ self.deviations[self.target]

    @cached_property
    def squared_lengths(self) -> Floats:
        return (self.deviations**2).sum(axis=1)

    @property
    def origins(self) -> Floats:
        """For each row, what the average measures its ratings from."""
        return np.zeros(len(self.neutral)) if self.is_plain else self.neutral

    def alike(self, row: int) -> Floats:
        """The similarity of one row to each."""
        if self.similarity == "cosine":
            return similarities(self.deviations[row], self.deviations)
        measure = variants.pearson if self.similarity == "pearson" else variants.jaccard
        return measure(self.rows[row], self.rows)

    def cell(self, item: int) -> tuple[int, int]:
        """Where the target's rating of an item is, in `rows`."""
        return (item, self.target) if self.by_item else (self.target, item)

    def voters(self, alike: Floats, column: int) -> Indices:
        return variants.voters(alike, ~np.isnan(self.rows[:, column]), self.k)

    def raters(self, members: Indices, item: int) -> Indices:
        return members[~np.isnan(self.table[members, item])]


@dataclass(frozen=True, eq=False)
class Neighborhood:
    """Users and items are given by their position in the table, from 0."""

    items: Indices  # step 1: the target's items
    members: Indices  # step 2: the neighbors, which by item are items
    scores: Floats  # step 3: votes or predicted ratings, and NaN where an item is no candidate
    picks: Indices  # step 4: the candidates, best first
    similarities: Floats  # from the target to each user, or by item from each item to each
    distances: Floats  # Euclidean, between viewed/not-viewed rows
    nearest: Indices  # the other user, or tied users, at the least distance
    _working: Voting | Averaging = field(repr=False)

    def __repr__(self) -> str:
        work = self._working
        scores = "votes" if isinstance(work, Voting) else "predicted ratings"
        best = ", ".join(f"{work.items[j]} ({self.scores[j]:.3g})" for j in self.picks[:4])
        picks = f"; top {scores}: {best}" if best else ", and nothing to recommend"
        by_item = isinstance(work, Averaging) and work.by_item
        users = count(len(self.members), "item" if by_item else "user")
        return (
            f"Neighborhood of {work.users[work.target]}: {users}{picks}.{work.doubt}\n"
            "lesson.explain(result) shows the working."
        )


def working_of(found: Neighborhood) -> Voting | Averaging:
    return found._working
