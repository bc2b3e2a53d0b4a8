"""What a user can do to a widget. Positions are in the data's units."""

from dataclasses import dataclass
from typing import Any, TypeAlias


@dataclass(frozen=True)
class Set:
    """A select, slider, toggle or text box has a new value."""

    name: str
    value: Any


@dataclass(frozen=True)
class Press:
    name: str


@dataclass(frozen=True)
class Drag:
    """A handle was moved, by the pointer or the arrow keys."""

    handle: str
    index: int
    x: float
    y: float


@dataclass(frozen=True)
class Click:
    """On a handle; or on a clickable plot, with the plot's key as `target` and no index."""

    target: str
    index: int | None
    x: float
    y: float


@dataclass(frozen=True)
class Remove:
    handle: str
    index: int


@dataclass(frozen=True)
class CellClick:
    table: str
    row: int
    column: int


@dataclass(frozen=True)
class CellEdit:
    table: str
    row: int
    column: int
    text: str


@dataclass(frozen=True)
class Opened:
    """A file was chosen, through a control that has `files`."""

    name: str  # of the control
    file_name: str
    content: bytes


Event: TypeAlias = Set | Press | Opened | Drag | Click | Remove | CellClick | CellEdit
