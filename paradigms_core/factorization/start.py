"""The factors that a run starts from: random ones, or a student's own, lined up by name."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable
from paradigms_core._inputs.settings import generator, whole_number
from paradigms_core._inputs.tables import as_matrix
from paradigms_core._inputs.types import Data, Floats
from paradigms_core._wording import commas

from .problem import Explicit, Implicit

Factors = tuple[Floats, Floats]  # U and V

USUAL_RANK, MAX_RANK = 10, 200
_START_SIZE = 0.1


def starting_factors(
    problem: Explicit | Implicit, rank: int | None, init: Data, seed: int
) -> Factors:
    rank = None if rank is None else whole_number(rank, "rank", least=0, most=MAX_RANK)
    if init is None:
        rank = USUAL_RANK if rank is None else rank
        rng, size = generator(seed), _START_SIZE * np.sqrt(problem.spread)
        U, V = (rng.normal(0, size, (count, rank)) for count in problem.table.shape)
        return U, V
    U, V = read_init(init, *problem.ids)
    check_rank(V, rank, None, MAX_RANK)
    with np.errstate(all="ignore"):
        if not np.isfinite(problem.objective(U, V)):
            raise InputError("init is so large that the objective overflows. Start nearer to 0.")
    return U, V


def read_init(init: Data, users: Sequence[Any], items: Sequence[Any]) -> Factors:
    """U and V with their rows in the order of `users` and `items`. A U of None is all 0."""
    if not isinstance(init, tuple | list) or len(init) != 2:
        raise InputError("init must be a pair (U, V) of starting factors, or None.")
    first, second = init
    if second is None:
        raise InputError(
            "init needs V, since ALS solves for the users first. To solve for the items first, "
            "swap the users and the items, and give (None, U)."
        )
    V = _rows(second, items, "V", "item")
    U = np.zeros((len(users), V.shape[1])) if first is None else _rows(first, users, "U", "user")
    if U.shape[1] != V.shape[1]:
        raise InputError(
            f"init gives each user {U.shape[1]} factor(s) and each item {V.shape[1]}. "
            "Give U and V the same number of columns."
        )
    ours, theirs = (list(getattr(each, "columns", ())) for each in init)
    if set(ours) == set(theirs) and len(set(ours)) == V.shape[1]:
        V = V[:, [theirs.index(factor) for factor in ours]]
    return U, V


def check_rank(V: Floats, rank: int | None, usual: int | None, most: int) -> None:
    """A start sets the rank, unless another was asked for."""
    if V.shape[1] > most:
        raise InputError(f"init has rank {V.shape[1]}, and the most is {most}. Use fewer columns.")
    if rank not in (usual, V.shape[1]):
        raise InputError(f"init has rank {V.shape[1]}, but rank is {rank}. Leave rank out.")


def why_stuck(start: Factors, method: str) -> str:
    """What to tell someone whose start can never use its whole rank, or nothing."""
    U, V = start
    moving, whose = (V, "V") if method == "als" else (np.vstack(start), "U and V")
    rank = np.linalg.matrix_rank(moving) if moving.size else 0
    if rank >= min(*U.shape, len(V)):
        return ""
    if rank == 0:
        return f"init has only 0s in {whose}, so the factors stay at 0. Start from other numbers."
    return (
        f"The columns of init's {whose} are equal, or one follows from the others. Only rounding "
        f"error can separate them, so this is a fit of rank {rank}, not {V.shape[1]}. "
        "Change a few of the numbers."
    )


def why_misaligned(problem: Explicit | Implicit, init: Data) -> str:
    """What to tell someone whose unnamed rows may be in the order of their table, or nothing."""
    table = problem.table
    if any((np.diff(key) > 0).all() for key in _sort_keys(table.users, table.items)):
        return ""
    for factors, ids, name in zip(init, problem.ids, "UV", strict=True):
        if factors is not None and not _by_name(factors, ids) and isinstance(ids[0], str):
            return (
                f"init's {name} has no names, so its rows go to the ids in sorted order: "
                f"{commas(map(repr, ids), 3)}. To be sure, give a "
                "dict from each id to its factors."
            )
    return ""


def _sort_keys(*codes: Data) -> list[Data]:
    """Rising keys mean a list sorted by user and then item, or by item and then user."""
    users, items = (each.astype(np.int64) for each in codes)
    return [users * (items.max() + 1) + items, items * (users.max() + 1) + users]


def _by_name(factors: Data, ids: Sequence[Any]) -> list[Any]:
    """The name of each row, or none if they go by position."""
    if isinstance(factors, NamedTable):
        return list(factors.row_labels) if set(ids) <= set(factors.row_labels) else []
    if isinstance(factors, Mapping):
        is_columns = set(ids).isdisjoint(factors) and all(
            np.shape(column) == (len(ids),) for column in factors.values()
        )
        return [] if is_columns else list(factors)
    names = list(factors.index) if hasattr(factors, "iloc") else []
    is_unnamed = names == list(range(len(names))) and not set(ids) <= set(names)
    return [] if is_unnamed else names


def _rows(factors: Data, ids: Sequence[Any], letter: str, noun: str) -> Floats:
    name, names = f"init's {letter}", _by_name(factors, ids)
    is_dict_of_rows = names and isinstance(factors, Mapping) and not isinstance(factors, NamedTable)
    matrix = as_matrix(list(factors.values()) if is_dict_of_rows else factors, letter, squares=True)
    places = {each: row for row, each in enumerate(names)}
    missing = [each for each in ids if each not in places] if names else []
    is_on_its_side = set(ids) <= set(getattr(factors, "columns", ())) or (
        not names and matrix.shape[1] == len(ids)
    )
    cure = f"Give a row per {noun}" + (f": np.transpose({letter})." if is_on_its_side else ".")
    if missing:
        raise InputError(
            f"{name} has no row named {missing[0]!r}: its first is named {names[0]!r}. {cure}"
        )
    if len(places) < len(names):
        raise InputError(f"{name} has two rows of one name. Give one row per {noun}.")
    if not names and len(matrix) != len(ids):
        raise InputError(
            f"{name} has {len(matrix):,} row(s), but {len(ids):,} {noun}(s) have ratings. {cure}"
        )
    return matrix[[places[each] for each in ids]] if names else matrix
