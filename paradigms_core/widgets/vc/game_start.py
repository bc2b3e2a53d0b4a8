"""ShatterGame's first state: from a challenge, a built-in set, or a student's table."""

import numpy as np

from paradigms_core import datasets
from paradigms_core._inputs.columns import numeric_part, position
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of
from paradigms_core._inputs.tables import column_names, raw_cells, select, with_gaps
from paradigms_core._inputs.types import Data, Floats
from paradigms_core._wording import count
from paradigms_core.vc.families import FAMILIES, NAMES
from paradigms_core.vc.points import exact_points, is_empty
from paradigms_core.widgets.kit.plane import built_in_name

from .game_state import CHALLENGES, MOST_POINTS, OWN, Ground, ShatterState


def start(points: Data, family: str | None, challenge: str | None) -> ShatterState:
    origin = OWN
    if points is None and challenge is None:
        points = [0, 2, 4] if _most_features(family) == 1 else "a"
    if isinstance(points, str):
        sets = datasets.shattering_sets()
        name = built_in_name(points, "points", sets)
        origin, points = f"set {name}", sets[name]
        family = family or (None if challenge else "rectangles")
    if challenge is not None:
        rules = CHALLENGES[one_of(challenge, "challenge", CHALLENGES)]
        origin, family = rules.title.lower(), family or rules.family
        points = rules.start if points is None else points
    places = _decimals(points)
    state = ShatterState(places, family or "linear", Ground.around(places), origin, places)
    if challenge and not state.challenge:
        raise InputError(
            f"The challenge is to {rules.task}, in the plane. Leave out challenge to play with "
            "other points or another family."
        )
    return state


def playable(table: Data, columns: Data, family: str | None) -> tuple[Data, str]:
    """As much of a table as the game has room for, and a notice of what it left out."""
    if table is None or isinstance(table, str) or is_empty(table):
        if columns is not None:
            raise InputError("columns was given without its table. Give a table as points too.")
        return table, ""
    names, notes = column_names(table) or range(raw_cells(table, "points").shape[1]), []
    if columns is None:
        table, note = numeric_part(table, "points")
        width, most = raw_cells(table, "points").shape[1], _most_features(family)
        notes.append(note)
        if width > most:
            table = select(table, range(most), "points")
            used = " and ".join(map(repr, column_names(table) or range(most)))
            cure = "To use others, put them first in your table."
            notes.insert(0, f"Of {width} columns, this shows {used}. {cure}")
    else:
        listed = columns if np.iterable(columns) and not isinstance(columns, str) else [columns]
        chosen = [position(each, names, "Each of columns") for each in listed]
        if not 1 <= len(set(chosen)) == len(chosen) <= 2:
            raise InputError(f"columns must name one column, or two different ones: {columns!r}.")
        table = select(table, chosen, "points")
    gaps = np.isnan(with_gaps(table, "points"))
    rows = np.flatnonzero(~gaps.any(axis=1))[:MOST_POINTS]
    if 0 < len(rows) < len(gaps):
        table = table.iloc[rows] if hasattr(table, "iloc") else raw_cells(table, "points")[rows]
        which = count(len(rows), "complete row" if gaps.any() else "row")
        notes.insert(0, f"The game takes the first {which} of your {len(gaps):,}.")
    return table, " ".join(filter(None, notes))


def _most_features(family: str | None) -> int:
    return 2 if family is None or (one_of(family, "family", NAMES), 2) in FAMILIES else 1


def _decimals(points: Data) -> Floats:
    exact = exact_points(points, most=MOST_POINTS)
    if not exact:
        raise InputError("points is empty. Give at least one point.")
    places = np.array(exact, dtype=float)
    if exact_points(places) != exact:
        raise InputError(
            "points holds a number that a decimal of 15 digits cannot write, such as a third. "
            "Rescale the points, or ask vc.unrealizable, which takes any fraction."
        )
    return places
