"""Checks how a run is to start, and finds its first centers."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.labels import as_labels, check_same_rows, encode
from paradigms_core._inputs.settings import generator, whole_number
from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Data, Floats, Indices
from paradigms_core._wording import count

from .algorithm import draw_centers
from .furthest import furthest_rows
from .measures import Measure


@dataclass(frozen=True, eq=False)
class Start:
    centers: Floats
    kind: Literal["centers", "labels", "furthest", "drawn"]
    is_random: bool = False
    labels: Indices | None = None  # the assignment that gave the centers
    names: tuple[str, ...] = ()  # what that assignment called its clusters
    rows: tuple[int, ...] = ()  # the furthest points, in the order of their choice


def from_centers(init: Data, k: int, columns: Columns) -> Start:
    centers = columns.matrix(init, "init", squares=True)
    if len(centers) != k:
        raise InputError(f"init has {len(centers)} centers but k is {k}. Give a row for each.")
    return Start(centers, "centers")


def from_labels(labels: Data, table: Data, X: Floats, k: int, measure: Measure) -> Start:
    names, codes = encode(as_labels(labels, "labels"))
    check_same_rows(X=table, labels=labels)
    if len(names) != k:
        raise InputError(
            f"labels names {count(len(names), 'cluster')} but k is {k}. Give each of the k "
            "clusters at least one point."
        )
    return Start(measure.update(X, codes, k), "labels", labels=codes, names=tuple(map(str, names)))


def furthest(X: Floats, k: int, first: int | None, seed: int, measure: Measure) -> Start:
    row = generator(seed).integers(len(X)) if first is None else first
    row = whole_number(row, "first, a row position from 0,", least=0, most=len(X) - 1)
    rows = furthest_rows(X, k, row, measure.distances)
    return Start(X[rows], "furthest", is_random=first is None, rows=tuple(rows))


def drawn(X: Floats, k: int, plus_plus: bool, seed: int, measure: Measure) -> Start:
    try:
        with np.errstate(invalid="raise"):
            centers = draw_centers(X, k, generator(seed), plus_plus, measure.distances)
    except FloatingPointError:
        raise InputError("The points of X are too close together to measure. Rescale X.") from None
    return Start(centers, "drawn", is_random=True)
