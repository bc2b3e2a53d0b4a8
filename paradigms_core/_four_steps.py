"""The neighborhood method for one user of a small table, with a row per user."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ._errors import InputError
from ._settings import one_of, real_number, whole_number
from ._similarity import NOISE, best_first, similarities, weighted_average
from ._tables import as_matrix, column_names, is_missing
from ._types import Array, Data, Floats, Indices

Match = Literal["all", "any"]


def neighbors(target: Floats, others: Floats, match: Match) -> Array:
    """Step 2: which of the others have viewed all, or any, of the target's items."""
    shared = others @ target  # how many of the target's items each row has
    needed = target.sum() if match == "all" else 1
    return (shared >= needed) & (shared > 0)


def votes(target: Floats, members: Floats) -> Floats:
    """Step 3: how many neighbors viewed each item; 0 if the target has too."""
    return members.sum(axis=0) * (1 - target)


@dataclass(frozen=True, eq=False)
class Neighborhood:
    """Users and items are given by their position in the table, from 0."""

    items: Indices  # step 1: the target's items
    members: Indices  # step 2: the neighbors
    scores: Floats  # step 3: votes or predicted ratings, and NaN where an item is no candidate
    picks: Indices  # step 4: the candidates, best first
    similarities: Floats  # from the target to each user
    distances: Floats  # Euclidean, between viewed/not-viewed rows
    nearest: Indices  # the other user, or tied users, at the least distance


def neighborhood(viewed: Data, target: int = 0, *, match: Match = "all") -> Neighborhood:
    """The four steps for row `target` of a table of 1 (viewed) and 0 (not viewed)."""
    table = as_matrix(viewed, "viewed")
    if len(strays := np.argwhere((table != 0) & (table != 1))):
        row, column = strays[0]
        raise InputError(
            f"viewed holds {table[row, column]:g} at row {row}, column {column}. Give only 0 and "
            "1, or use rated_neighborhood for ratings."
        )
    target = whole_number(target, "target", least=0, most=len(table) - 1)
    is_member = neighbors(table[target], table, one_of(match, "match", ("all", "any")))
    is_member[target] = False
    counts = votes(table[target], table[is_member])
    scores = np.where(counts > 0, counts, np.nan)
    return _result(table, target, is_member, scores, similarities(table[target], table))


def rated_neighborhood(
    ratings: Data, target: int = 0, *, neutral: float | None = None, damping: float = 0.0
) -> Neighborhood:
    """The four steps for row `target` of a table of ratings, with NaN or None in its gaps.

    Ratings count by how far they are from `neutral`: by default, midway between the extremes.
    """
    table = with_gaps(ratings, "ratings")
    target = whole_number(target, "target", least=0, most=len(table) - 1)
    damping = real_number(damping, "damping", least=0)
    rated = ~np.isnan(table)
    if neutral is None:
        neutral = (table[rated].min() + table[rated].max()) / 2 if rated.any() else 0
    neutral = real_number(neutral, "neutral", least=-1e100, most=1e100)

    deviations = np.where(rated, table - neutral, 0)
    alike = similarities(deviations[target], deviations)
    is_member = alike > NOISE
    is_member[target] = False
    weights = rated.T * np.where(is_member, alike, 0)  # a row per item, a column per user
    predicted = neutral + weighted_average(weights, deviations.T, damping)
    scores = np.where(weights.any(axis=1) & ~rated[target], predicted, np.nan)
    return _result(rated.astype(float), target, is_member, scores, alike)


def with_gaps(table: Data, name: str) -> Floats:
    """`as_matrix`, except that missing values are allowed, and come back as NaN."""
    rows = list(zip(*table.values(), strict=False)) if isinstance(table, dict) else table
    cells = np.array(rows, dtype=object)
    is_ragged = isinstance(table, dict) and len(set(map(len, table.values()))) > 1
    if cells.ndim != 2 or cells.size == 0 or is_ragged:
        return as_matrix(table, name, squares=True)  # which says what is wrong with it
    gaps = np.array([[is_missing(cell) for cell in row] for row in cells])
    cells[gaps] = 0
    names = column_names(table)
    named = dict(zip(names, cells.T, strict=True)) if names else {}
    filled = named if len(named) == cells.shape[1] else cells
    return np.where(gaps, np.nan, as_matrix(filled, name, squares=True))


def _result(
    viewed: Floats, target: int, is_member: Array, scores: Floats, alike: Floats
) -> Neighborhood:
    distances = np.linalg.norm(viewed - viewed[target], axis=1)
    others = np.delete(np.arange(len(viewed)), target)
    nearest = others[distances[others] == distances[others].min(initial=np.inf)]
    items, members = np.flatnonzero(viewed[target]), np.flatnonzero(is_member)
    return Neighborhood(items, members, scores, best_first(scores), alike, distances, nearest)
