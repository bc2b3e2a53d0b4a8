"""Checks a small table, and runs the textbook's methods on it."""

from collections.abc import Mapping
from typing import Any, Literal

import numpy as np

from paradigms_core._inputs.errors import InputError, warn
from paradigms_core._inputs.labels import check_same_rows
from paradigms_core._inputs.named import NamedTable, row_labels, which_row
from paradigms_core._inputs.ratings import columns_of_named_rows, read_table
from paradigms_core._inputs.settings import one_of, real_number, whole_number
from paradigms_core._inputs.tables import as_matrix, as_vector, column_names, where
from paradigms_core._inputs.types import Array, Data, Floats

from . import algorithm, variants
from .algorithm import Match, similarities
from .ranking import best_first
from .result import Averaging, Neighborhood, Voting

Neutral = float | Literal["user mean"] | None
_MOST_ITEMS = 200  # by item, every pair is compared


def content_scores(features: Data, counts: Data) -> Floats:
    """How like each item is to a person's profile: the sum of the features of what they used.

    `counts` has a number per row of `features`, or is a dict from some of the rows' names.
    """
    columns = columns_of_named_rows(features, 0)
    if isinstance(counts, Mapping):
        counts = _by_row(counts, features)
        if isinstance(features, Mapping) and not isinstance(features, NamedTable):
            features = list(features.values())
    rows = as_matrix(columns or features, "features", squares=True)
    times = as_vector(counts, "counts", squares=True)
    check_same_rows(features=columns or features, counts=counts)
    return algorithm.content_scores(rows, times / (np.abs(times).max() or 1))  # no overflow


def neighborhood(viewed: Data, target: int | str = 0, *, match: Match = "all") -> Neighborhood:
    """The four steps on a table of 1 (viewed) and 0. `target` is a row number or a user's name."""
    table, users, items, row = _read(viewed, "viewed", target)
    if columns_of_named_rows(viewed):  # what a user's dict leaves out was not viewed
        table = np.nan_to_num(table)
    if len(strays := np.argwhere((table != 0) & (table != 1))):
        i, j = strays[0]
        place = f"{which_row(row_labels(viewed), i)}, {where(column_names(viewed) and items, j)}"
        if np.isnan(table[i, j]):
            raise InputError(
                f"viewed has a missing value at {place}. If a gap means not viewed, "
                "use .fillna(0). For ratings, use rated_neighborhood."
            )
        raise InputError(
            f"viewed holds {table[i, j]:g} at {place}. Give only 0 and "
            "1, or use rated_neighborhood for ratings."
        )
    work = Voting(users, items, row, table, one_of(match, "match", ("all", "any")))
    is_member, scores = algorithm.by_votes(table, row, work.match)
    return _result(work, table, is_member, scores, similarities(table[row], table))


def rated_neighborhood(
    ratings: Data,
    target: int | str = 0,
    *,
    neutral: Neutral = None,
    damping: float = 0.0,
    k: int | None = None,
    similarity: str = "cosine",
    by: str = "user",
    average: str = "centered",
) -> Neighborhood:
    """The four steps on ratings, with NaN or None in the gaps. `target` is a row number or a name.

    Ratings count by how far they are from `neutral`: a number, or "user mean" for each user's own
    mean. By default it is midway between the extremes. `similarity` is the "cosine" of those
    deviations, "pearson" on the items that both rated, or "jaccard" on which items were rated.
    Of the neighbors who rated an item, the best `k` vote. `average="plain"` is Σ s·r / Σ s.
    `by="item"` reads the table the other way: it compares items, and "user mean" centers each item.
    """
    table, users, items, row = _read(ratings, "ratings", target)
    neutral, damping = checked_neutral(neutral), real_number(damping, "damping", least=0)
    k = None if k is None else whole_number(k, "k")
    similarity = one_of(similarity, "similarity", ("cosine", "pearson", "jaccard"))
    by_item = one_of(by, "by", ("user", "item")) == "item"
    is_plain = one_of(average, "average", ("centered", "plain")) == "plain"
    if is_plain:
        _check_plain(neutral, damping, similarity)
    if by_item and len(items) > _MOST_ITEMS:
        raise InputError(
            f'by="item" takes at most {_MOST_ITEMS} items, not {len(items):,}. For a long list of '
            "ratings, use item_neighbors."
        )
    neutrals = _neutrals(table.T if by_item else table, neutral)
    method = neutral == "user mean", damping, k, similarity, by_item, is_plain
    work = Averaging(users, items, row, table, neutrals, *method)
    if (k, similarity, by_item, is_plain) == (None, "cosine", False, False):
        alike, is_member, scores = algorithm.by_ratings(table, row, neutrals, damping)
    else:
        alike, is_member, scores = _by_variant(work)
    return _result(work, 1.0 - np.isnan(table), is_member, scores, alike)


def _check_plain(neutral: Neutral, damping: float, similarity: str) -> None:
    if damping:
        raise InputError(
            'damping pulls toward the neutral rating, and average="plain" has none. Leave one out.'
        )
    is_its_own = similarity == "pearson" and neutral == "user mean"
    if neutral is not None and similarity != "cosine" and not is_its_own:
        raise InputError(
            f'Neither similarity="{similarity}" nor average="plain" uses neutral={neutral!r}. '
            "Leave it out."
        )


def _by_variant(work: Averaging) -> tuple[Floats, Array, Floats]:
    """What `algorithm.by_ratings` gives. With k or by item, the neighbors are those who vote."""
    compared = range(len(work.items)) if work.by_item else [work.target]
    alike = {row: work.alike(row) for row in compared}
    scores, is_member = np.full(len(work.items), np.nan), np.zeros(len(work.rows), dtype=bool)
    for item in np.flatnonzero(np.isnan(work.table[work.target])).tolist():
        row, column = work.cell(item)
        voters, origins = work.voters(alike[row], column), work.origins
        is_member[voters] = True
        if len(voters):
            theirs = alike[row][voters], work.rows[voters, column], origins[voters]
            scores[item] = variants.prediction(*theirs, origins[row], work.damping)
    if work.by_item:
        return np.array(list(alike.values())), is_member, scores
    if work.k is None:
        is_member = alike[work.target] > algorithm.NOISE
        is_member[work.target] = False
    return alike[work.target], is_member, scores


def count_votes(target: Floats, others: Floats) -> Floats:
    """Steps 2 and 3 together, as the lesson's exercise asks for them."""
    return algorithm.votes(target, others[algorithm.neighbors(target, others, "all")])


def checked_neutral(neutral: Any) -> Neutral:
    if neutral is None:
        return None
    if not isinstance(neutral, str):
        return real_number(neutral, "neutral", least=-1e100, most=1e100)
    if neutral != "user mean":
        raise InputError(f'neutral must be a number or "user mean", not {neutral!r}.')
    return "user mean"


def names(given: Data, how_many: int, noun: str) -> tuple[str, ...]:
    if given is None:
        return tuple(f"{noun} {n}" for n in range(how_many))
    return tuple(map(str, given))


def _neutrals(table: Floats, neutral: Neutral) -> Floats:
    rows = [row[~np.isnan(row)] for row in table]
    known = np.concatenate(rows)
    middle = (known.min() + known.max()) / 2 if len(known) else 0.0
    if neutral != "user mean":
        return np.full(len(table), middle if neutral is None else neutral)
    # The mean of 0.1, 0.1 and 0.1 is a hair above 0.1, which would pass for three dislikes.
    return np.array([row.mean().clip(row.min(), row.max()) if len(row) else middle for row in rows])


def _read(
    table: Data, name: str, target: int | str
) -> tuple[Floats, tuple[str, ...], tuple[str, ...], int]:
    """The values, the users' and items' names, and the target's row."""
    values, ids, columns = read_table(table, name)
    users, items = names(ids, len(values), "user"), names(columns, values.shape[1], "item")
    if not isinstance(target, str):
        row = whole_number(target, "target", least=0, most=len(users) - 1)
        if str(row) in users and users[row] != str(row):
            warn(
                f"target={row} is a row number, and that row is user {users[row]}. To mean the "
                f'user whose id is {row}, write target="{row}".'
            )
        return values, users, items, row
    if users.count(target) == 1:
        return values, users, items, users.index(target)
    if target in items:
        raise InputError(
            f"target is {target!r}, which names a column, but {name} must have a row per user. "
            f"Turn it with pandas.DataFrame({name}).T."
        )
    raise InputError(
        f"target is {target!r}, which names {users.count(target)} rows of {name}. Give a row "
        f"number from 0, or one user's name, such as {users[0]!r}."
    )


def _by_row(counts: Mapping[Any, Any], features: Data) -> list[Any]:
    if not (hasattr(features, "iloc") or isinstance(features, Mapping)):
        raise InputError("counts names its items, so features must too. Give a dict or DataFrame.")
    if isinstance(features, NamedTable):
        rows = list(features.row_labels)
    else:
        rows = list(features if isinstance(features, Mapping) else features.index)
    if strays := [item for item in counts if item not in rows]:
        raise InputError(f"counts names {strays[0]!r}, which has no row in features. Add one.")
    return [counts.get(item, 0) for item in rows]


def _result(
    work: Voting | Averaging, viewed: Floats, is_member: Array, scores: Floats, alike: Floats
) -> Neighborhood:
    distances = np.linalg.norm(viewed - viewed[work.target], axis=1)
    others = np.delete(np.arange(len(viewed)), work.target)
    nearest = others[distances[others] == distances[others].min(initial=np.inf)]
    items, members = np.flatnonzero(viewed[work.target]), np.flatnonzero(is_member)
    return Neighborhood(items, members, scores, best_first(scores), alike, distances, nearest, work)
