"""A checked list of (user, item, rating), and what every recommender needs from it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .csv_hints import is_unnamed, numbers_the_rows
from .errors import InputError, warn
from .labels import as_labels, check_same_rows, encode
from .named import is_from_page, row_labels, which_row
from .tables import as_vector, column_names, with_gaps
from .types import Array, Data, Floats, Indices

_PIVOT = "a spreadsheet's pivot table: a row for each user, and a column for each item"
UNSEEN = -1  # the code of an id that has no ratings


@dataclass(frozen=True, eq=False)
class Ids:
    """The distinct ids, sorted. An id's code is its position."""

    values: Array

    def __len__(self) -> int:
        return len(self.values)

    def code(self, one: Any, name: str = "user") -> int:
        if not _is_one_id(one):
            raise InputError(f"{name} must be one id, not a {type(one).__name__} of them.")
        return int(self.codes([one], name)[0])

    def codes(self, ids: Data, name: str) -> Indices:
        """The code of each id, or UNSEEN. One bare id counts as a list of one."""
        asked = _plain(as_labels([ids] if self.is_bare(ids) else ids, name))
        codes = self.find(asked)
        for row in np.flatnonzero(codes == UNSEEN):
            if hint := self.lookalike(asked[row]):
                warn(f"{name}: {asked[row]!r} is treated as new. {hint}")
                break
        return codes

    def find(self, ids: list[Any]) -> Indices:
        return np.array([self._positions.get(each, UNSEEN) for each in ids], np.intp)

    def lookalike(self, stranger: Any) -> str:
        """If an unknown id reads like a known one, as "1" does like 1, the cause and the cure."""
        known = self._by_spelling.get(_spelling(stranger))
        if known is None:
            return ""
        if type(known) is type(stranger):
            return f"The data spells it {known!r}, and ids must match exactly."
        kind = type(known).__name__
        return (
            f"The data has {known!r}, of type {kind}, not {type(stranger).__name__}. "
            f"Convert your ids, as with .astype({kind})."
        )

    def at(self, codes: Indices) -> list[Any]:
        return _plain(self.values[codes])

    def is_bare(self, ids: Data) -> bool:
        if isinstance(ids, tuple):  # a tuple is a list of ids, unless it is itself a known id
            return all(map(_is_one_id, ids)) and ids in self._positions
        return _is_one_id(ids)

    @cached_property
    def _positions(self) -> dict[Any, int]:
        return {each: code for code, each in enumerate(_plain(self.values))}

    @cached_property
    def _by_spelling(self) -> dict[str, Any]:
        return {_spelling(each): each for each in self._positions}


@dataclass(frozen=True, eq=False)
class Ratings:
    """Row t says that the user with code `users[t]` gave `values[t]` to item `items[t]`."""

    user_ids: Ids
    item_ids: Ids
    users: Indices
    items: Indices
    values: Floats

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.user_ids), len(self.item_ids)

    @property
    def limits(self) -> tuple[float, float]:
        return float(self.values.min()), float(self.values.max())

    def rated_by(self, user: int) -> Indices:
        """The rows that hold the ratings of the user with this code."""
        return np.flatnonzero(self.users == user)

    def codes(self, users: Data, items: Data) -> tuple[Indices, Indices]:
        """The codes of some (user, item) pairs. One bare id is paired with each of the others."""
        user_codes = self.user_ids.codes(users, "users")
        item_codes = self.item_ids.codes(items, "items")
        if not (self.user_ids.is_bare(users) or self.item_ids.is_bare(items)):
            check_same_rows(users=users, items=items)
        user_codes, item_codes = np.broadcast_arrays(user_codes, item_codes)
        return user_codes, item_codes

    def read_new_user(self, items: Data, ratings: Data) -> tuple[Indices, Floats]:
        """The item codes and the values of someone's ratings. There may be none."""
        if all(hasattr(each, "__len__") and len(each) == 0 for each in (items, ratings)):
            return np.zeros(0, np.intp), np.zeros(0)
        labels, values = as_labels(items, "items"), as_vector(ratings, "ratings", squares=True)
        check_same_rows(items=items, ratings=ratings)
        codes = self.item_ids.find(_plain(labels))
        if (codes == UNSEEN).any():
            row = int(codes.argmin())
            cure = self.item_ids.lookalike(_plain(labels)[row]) or "Leave it out."
            raise InputError(
                f"items, {which_row(row_labels(items), row)}, holds {_plain(labels)[row]!r}, which "
                f"nobody in the training data rated. {cure}"
            )
        if rows := _first_repeat(codes):
            raise InputError(
                f"items holds {_plain(labels)[rows[0]]!r} twice, at {_two_rows(items, rows)}. "
                "Give one rating per item."
            )
        return codes, values


def read_ratings(users: Data, items: Data, ratings: Data) -> Ratings:
    user_ids, user_codes = encode(as_labels(users, "users"))
    item_ids, item_codes = encode(as_labels(items, "items"))
    values = as_vector(ratings, "ratings", squares=True)
    check_same_rows(users=users, items=items, ratings=ratings)
    _warn_of_mixed_types(user_ids, "users")
    _warn_of_mixed_types(item_ids, "items")
    if rows := _first_repeat(user_codes.astype(np.int64) * len(item_ids) + item_codes):
        user, item = _plain(user_ids)[user_codes[rows[0]]], _plain(item_ids)[item_codes[rows[0]]]
        raise InputError(
            f"User {user!r} rated item {item!r} twice, at {_two_rows(users, rows)}. Keep one "
            "rating per pair, with .drop_duplicates([...]), or combine them with .groupby([...])."
        )
    return Ratings(Ids(user_ids), Ids(item_ids), user_codes, item_codes, values)


def _warn_of_mixed_types(ids: Array, name: str) -> None:
    """As when two files are joined, and one was read as text."""
    if ids.dtype != object or len(set(map(type, ids))) == 1:
        return
    seen: dict[str, Any] = {}
    for each in ids:
        other = seen.setdefault(_spelling(each), each)
        if type(other) is not type(each):
            warn(
                f"{name} holds both {other!r} and {each!r}, which count as two ids. If they are "
                "one, give the column one type, as with .astype(str)."
            )
            return


def _spelling(one: Any) -> str:
    """The same for 7, 7.0, "7" and "007", and for "Ana" and " ana"."""
    text = (one.decode(errors="replace") if isinstance(one, bytes) else str(one)).strip().casefold()
    whole = re.fullmatch(r"0*(\d+)(\.0*)?", text)
    return whole[1] if whole else text


def _is_one_id(value: Any) -> bool:
    return isinstance(value, str | bytes | tuple) or not hasattr(value, "__len__")


def _plain(labels: Array) -> list[Any]:
    # tolist() would turn a date in nanoseconds into an integer.
    return list(labels) if labels.dtype.kind in "mM" else labels.tolist()


def _two_rows(column: Data, rows: tuple[int, int]) -> str:
    first, second = (which_row(row_labels(column), row).removeprefix("row ") for row in rows)
    return f"rows {first} and {second}"


def _first_repeat(keys: Array) -> tuple[int, int] | None:
    order = np.argsort(keys, kind="stable")
    repeats = np.flatnonzero(np.diff(keys[order]) == 0)
    if len(repeats) == 0:
        return None
    first = repeats[order[repeats + 1].argmin()]
    return int(order[first]), int(order[first + 1])


def read_table(table: Data, name: str = "table") -> tuple[Floats, Data, Data]:
    """A row per user with NaN in the gaps, and the users' and items' names, or None for either.

    In a dict of dicts the users are the outer keys. A dict of lists has a column per item. Text in
    the first column is the users' names.
    """
    if isinstance(table, str):
        raise InputError(
            f"{name} must have a row per user. Read a file with pandas.read_csv first."
        )
    in_page = is_from_page(table)
    users = row_labels(table) if hasattr(table, "iloc") or in_page else None
    if columns := columns_of_named_rows(table):
        users, table = list(table) if isinstance(table, Mapping) else None, columns
    items = column_names(table)
    if items and len(items) == len(set(items)) > 1 and _are_names(table[items[0]]):
        first, users, items = items[0], list(table[items[0]]), items[1:]
        if len(set(users)) < len(users):
            pivot = f".pivot(index={first!r}, columns={items[0]!r}, values={items[-1]!r})"
            raise InputError(
                f"{name} repeats a name in its column {first!r}, but it must have one row per "
                f"user. If it has a row per rating, reshape it with {_PIVOT if in_page else pivot}."
            )
        table = {item: table[item] for item in items}
    elif isinstance(table, list) and _are_names(firsts := [_first(row) for row in table]):
        users, table = firsts, [row[1:] for row in table]
    cells = np.array([*table.values()] if isinstance(table, Mapping) else table, dtype=object)
    for mark in (cell for cell in cells.flat if isinstance(cell, str)):
        if mark.strip() in ("?", "-", "–", "—", "_", ""):
            cure = f"write None in its place, or read the file with na_values={mark!r}"
            cure = "write ? in its place" if in_page else cure
            raise InputError(f"{name} holds {mark!r}. If that marks a gap, {cure}.")
    values = with_gaps(table, name)
    if "rating" in (str(item).casefold() for item in items or ()):
        pivot = ".pivot(index=users, columns=items, values=ratings)"
        warn(
            f'{name} has a column named "rating", which is read as an item. If it has a row per '
            f"rating, reshape it with {_PIVOT if in_page else pivot}."
        )
    elif items and (is_unnamed(items[0]) or numbers_the_rows(items[0], values[:, 0].tolist())):
        cure = f"read the file with index_col=0, or use .set_index({items[0]!r})"
        cure = "give each user one row, and an id of their own" if in_page else cure
        warn(
            f"{name}'s column {items[0]!r} is read as an item. If it holds the users' ids, {cure}."
        )
    return values, users, items


def columns_of_named_rows(rows: Data, gap: float | None = None) -> dict[Any, list[Any]]:
    """The columns of a dict or list whose rows are dicts or Series, lined up by name.

    A row may also be a set of names, which each count as 1. Any other table gives {}.
    """
    rows = list(rows.values()) if isinstance(rows, Mapping) else rows
    if not isinstance(rows, list | tuple):
        return {}
    rows = [dict.fromkeys(sorted(row, key=str), 1) if isinstance(row, set) else row for row in rows]
    if not all(hasattr(row, "keys") for row in rows):
        return {}
    rows = [dict(row) for row in rows]
    names = dict.fromkeys(name for row in rows for name in row)
    return {name: [row.get(name, gap) for row in rows] for name in names}


def _first(row: Data) -> Any:
    return row[0] if isinstance(row, list | tuple) and row else None


def _are_names(column: Data) -> bool:
    """Text that begins like a number, such as "4,5", is a misread rating and not a name."""
    return np.ndim(column) == 1 and all(
        isinstance(cell, str) and re.match(r"\s*[^\W\d]", cell) for cell in column
    )
