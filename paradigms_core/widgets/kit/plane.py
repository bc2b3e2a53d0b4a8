"""Points in the plane for a widget: built-in data or a student's own, two columns at a time."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

import numpy as np

from paradigms_core._inputs.columns import position, without_labels
from paradigms_core._inputs.csv_hints import container_cure
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.features import warn_of_doubts
from paradigms_core._inputs.gaps import complete_rows
from paradigms_core._inputs.labels import as_labels, check_same_rows
from paradigms_core._inputs.named import NamedTable, row_labels
from paradigms_core._inputs.settings import one_of
from paradigms_core._inputs.tables import column_names, is_missing
from paradigms_core._inputs.types import Array, Data, Floats, Indices
from paradigms_core.drawing.geometry import span
from paradigms_core.drawing.scene import Axis

from .controls import Control, Select
from .events import Set
from .own_columns import (
    Words,
    as_numbers,
    as_written,
    chosen_and_others,
    chosen_columns,
    drawable_part,
    first_choice,
)
from .own_file import data_menu, menu_entries

MOST_POINTS = 50_000
OWN = "your data"

# From a built-in's name to a function that gives its points (two columns) and labels (or None).
BuiltIns = Mapping[str, Callable[[], tuple[Data, Data]]]


@dataclass(frozen=True, eq=False)
class Plane:
    """Editing gives a new Plane with the same limits, so that the view holds still in a drag.

    A row with a gap in a column that is shown is no point, but stays for when others are chosen.
    """

    name: str  # a built-in's name, or OWN
    table: Floats  # every row, with NaN in the gaps
    table_labels: Array | None  # with None in the gaps
    row_names: Sequence[Any]  # for messages
    names: tuple[Any, ...] | None  # of the table's columns, if it has any
    words: Words
    shown: tuple[int, ...]  # two columns, or one, which is drawn on a line
    limits: tuple[tuple[float, float], ...]  # for each of the table's columns
    note: str = ""  # on the columns that were left out
    edited: bool = False
    aside: Self | None = None  # the student's own, while a built-in is shown

    @classmethod
    def of(cls, X: Data, y: Data, columns: Data, built_ins: BuiltIns, *, fewest: int = 2) -> Self:
        """`X` is a table, a built-in's name, or None for the first built-in.

        `y` may name a column of X. With labels, a column of two words is taken, as 0 and 1. With
        `fewest=1`, a single column is enough.
        """
        name = OWN
        if X is None or isinstance(X, str):
            name = built_in_name(next(iter(built_ins)) if X is None else X, "X", built_ins)
            if y is not None:
                raise InputError("y was given without its points. Give a table as X too.")
            X, y = built_ins[name]()
        chosen = [] if columns is None else chosen_columns(columns, X, fewest)
        X, y = without_labels(X, y)
        rows, two_valued = row_labels(X), y is not None
        if chosen and column_names(X) and name == OWN:
            X, note = chosen_and_others(X, chosen, two_valued=two_valued)
        else:
            X, note = drawable_part(X, fewest=fewest, two_valued=two_valued)
        (table, words), names = as_numbers(X, two_valued=two_valued), column_names(X)
        _check_size(table, fewest)
        labels = None if y is None else _labels_with_gaps(X, y)
        every = names or range(table.shape[1])
        shown = [position(each, every, "Each of columns") for each in chosen]
        limits = tuple(span(np.nan_to_num(each, nan=np.fmax.reduce(each))) for each in table.T)
        rows = range(len(table)) if rows is None else rows
        plane = cls(name, table, labels, rows, names, words, (), limits, note)
        plane = plane._showing(*shown or first_choice(table, words))
        if name == OWN and plane.labels is not None:
            warn_of_doubts(X, plane.labels, table[plane.rows])
        return plane

    @cached_property
    def rows(self) -> Indices:
        """For each point, its row in the table."""
        return np.flatnonzero(~self._has_gap)

    @cached_property
    def points(self) -> Floats:
        """A row per point, with a column for each that is shown."""
        return self.table[:, self.shown][self.rows]

    @cached_property
    def labels(self) -> Array | None:
        if self.table_labels is None or not self._has_gap.any():
            return self.table_labels
        return as_labels(self.table_labels[self.rows].tolist())

    @property
    def shown_words(self) -> Words:
        """By a column's position among those shown."""
        return {at: self.words[each] for at, each in enumerate(self.shown) if each in self.words}

    @property
    def skipped(self) -> str:
        """A sentence on the rows that have a gap, or "" if none has."""
        if not self._has_gap.any():
            return ""
        gaps = NamedTable({"gap": np.where(self._has_gap, np.nan, 0)}, self.row_names)
        return complete_rows(gaps).note

    @property
    def is_line(self) -> bool:
        return len(self.shown) == 1

    def drawn(self, points: Floats) -> Floats:
        """Where to draw rows like those of `points`: on a line, at height 0."""
        return np.column_stack([points, np.zeros(len(points))]) if self.is_line else points

    def notice(self, columns: Data) -> str:
        """What was left out, and a question for a student who did not choose among many columns."""
        if self.name != OWN:
            return self.note
        notes = [self.note, self.skipped]
        if columns is None and self.table.shape[1] > 2:
            notes.insert(0, 'Which two columns? Choose them under "across" and "up".')
        return " ".join(filter(None, notes))

    def axes(self) -> tuple[Axis, Axis]:
        labels = self._column_labels() if self.names or self.table.shape[1] > 2 else ["", ""]
        ticks = {at: {0.0: no, 1.0: yes} for at, (no, yes) in self.words.items()}
        across, *up = (Axis(*self.limits[at], labels[at], ticks=ticks.get(at)) for at in self.shown)
        return across, up[0] if up else Axis(-1, 1, ticks={})

    @property
    def aspect(self) -> Literal["extend", "free"]:
        """One scale on both axes, unless that would squeeze the points into a line."""
        narrow, wide = sorted(axis.high - axis.low for axis in self.axes())
        return "extend" if wide < 5 * narrow and not self.is_line else "free"

    def moved(self, point: int, x: float, y: float) -> Self:
        table = self.table.copy()
        table[self.rows[point]] = self._placed(table[self.rows[point]], x, y)
        return replace(self, table=table, edited=True)

    def added(self, x: float, y: float, label: Any = None) -> Self:
        """A new point takes the mean in any column that is not shown."""
        table = np.vstack([self.table, self._placed(np.nanmean(self.table, axis=0), x, y)])
        _check_size(table, 1)
        labels = self.table_labels
        if labels is not None:
            labels = np.append(labels, labels[:1])
            labels[-1] = label
        rows = [*self.row_names, "added"]
        return replace(self, table=table, table_labels=labels, row_names=rows, edited=True)

    def removed(self, point: int) -> Self:
        if len(self.points) <= 2:
            raise InputError("Two points must stay. Add another before you remove this one.")
        row, labels = self.rows[point], self.table_labels
        return replace(
            self,
            table=np.delete(self.table, row, axis=0),
            table_labels=None if labels is None else np.delete(labels, row),
            row_names=[name for at, name in enumerate(self.row_names) if at != row],
            edited=True,
        )

    def relabeled(self, point: int, label: Any) -> Self:
        labels = np.array(self.table_labels)
        labels[self.rows[point]] = label
        return replace(self, table_labels=labels, edited=True)

    def free_spot(self) -> tuple[float, float]:
        """Where a button, for those without a pointer, adds a point: clear of the others."""
        low, high = np.array([(axis.low, axis.high) for axis in self.axes()]).T
        shares = np.stack(np.meshgrid(*[np.linspace(0.3, 0.7, 5)] * 2), axis=-1).reshape(-1, 1, 2)
        clearance = (
            np.abs(shares - (self.drawn(self.points) - low) / (high - low)).max(axis=2).min(axis=1)
        )
        spot = low + shares[clearance.argmax(), 0] * (high - low)
        x, y = map(round, spot.tolist(), 2 - np.ceil(np.log10(high - low)).astype(int))
        return x, y

    def controls(self, built_ins: BuiltIns) -> list[Control]:
        """A choice of data, and among the columns of a student's own."""
        own = [OWN] if self.name == OWN or self.aside else []
        menu = data_menu([*own, *built_ins], self.name)
        if self.name != OWN or self.table.shape[1] <= 2 or self.is_line:
            return [menu]
        options = {entry: at for at, entry in enumerate(menu_entries(self._column_labels()))}
        return [
            menu,
            Select("across", "across", options, self.shown[0]),
            Select("up", "up", options, self.shown[1]),
        ]

    def choose(self, event: Set, built_ins: BuiltIns) -> Self:
        """The answer to a Set from one of `controls`: "data", "across" or "up"."""
        if event.name == "data":
            own = self if self.name == OWN else self.aside
            if own and event.value == OWN:
                return own
            return replace(self.of(event.value, None, None, built_ins), aside=own)
        across, up = self.shown
        across, up = (event.value, up) if event.name == "across" else (across, event.value)
        return self._showing(*(across, up) if across != up else self.shown[::-1])

    def arguments(self, built_ins: BuiltIns) -> dict[str, Any]:
        """`X`, with `columns` or `y` if needed: built-in data by name, else literals."""
        every = self.names or range(self.table.shape[1])
        if self.name != OWN and not self.edited:
            chosen = (
                {} if self.shown == (0, 1) else {"columns": tuple(every[at] for at in self.shown)}
            )
            return {"X": None if self.name == next(iter(built_ins)) else self.name} | chosen
        has_others = self.name == OWN and len(every) > 2 and not self.is_line
        kept = range(len(every)) if has_others else self.shown
        X: Data = {every[at]: as_written(self.table[:, at], self.words.get(at)) for at in kept}
        columns = tuple(every[at] for at in self.shown)
        if self.names is None or len(X) < len(kept):  # it has no names, or repeats one
            written = [as_written(self.table[:, at], self.words.get(at)) for at in kept]
            X = np.column_stack([each.astype(object) for each in written])
            columns = self.shown
        data = {"X": X} if self.table_labels is None else {"X": X, "y": self.table_labels}
        return data | {"columns": columns} if has_others else data

    @cached_property
    def _has_gap(self) -> Array:
        has_gap = np.asarray(np.isnan(self.table[:, self.shown]).any(axis=1))
        if self.table_labels is not None and self.table_labels.dtype == object:
            has_gap |= np.equal(self.table_labels, np.array(None))
        return has_gap

    def _placed(self, row: Floats, x: float, y: float) -> Floats:
        """A column of two words has nothing between or beyond them."""
        placed, worded = row.copy(), list(self.words)
        placed[list(self.shown)] = (x, y)[: len(self.shown)]
        placed[worded] = placed[worded].round().clip(0, 1)
        return placed

    def _showing(self, *shown: int) -> Self:
        plane = replace(self, shown=shown)
        if not len(plane.rows):
            raise InputError(
                "Every row has a gap in these columns. Choose others, or fill the gaps."
            )
        return plane

    def _column_labels(self) -> list[str]:
        if self.names is None:
            return [f"column {index}" for index in range(self.table.shape[1])]
        labels = list(map(str, self.names))
        return [
            f"{label} ({index})" if labels.count(label) > 1 else label
            for index, label in enumerate(labels)
        ]


def built_in_name(given: str, name: str, built_ins: Collection[str]) -> str:
    """A name that is not a built-in's is most often a file's."""
    if given not in built_ins and "." in given:
        raise InputError(
            f"{name} must be a table, not a file's name. {container_cure(given, name)}"
        )
    return one_of(given, f"{name}, as a name,", built_ins)


def _labels_with_gaps(X: Data, y: Data) -> Array:
    """A label for each row, or None."""
    is_flat = np.iterable(y) and np.asarray(y, dtype=object).ndim == 1
    has_gaps = is_flat and any(np.ndim(each) == 0 and is_missing(each) for each in y)
    if has_gaps:
        labels = np.fromiter((None if is_missing(each) else each for each in y), dtype=object)
    else:
        labels = as_labels(y)
    check_same_rows(X=X, y=y)
    return labels


def _check_size(table: Floats, fewest: int) -> None:
    if table.shape[1] < fewest:
        raise InputError("X has one column, and the picture needs two. Give a second column.")
    if len(table) > MOST_POINTS:
        raise InputError(
            f"X has {len(table):,} rows, and a widget draws at most {MOST_POINTS:,}. "
            "Keep fewer rows."
        )


def point_size(count: int) -> float:
    """A radius in pixels that suits this many points."""
    return float(np.clip(14 / count**0.25, 1.2, 5.5))
