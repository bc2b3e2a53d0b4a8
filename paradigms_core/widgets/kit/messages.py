"""Turns the page's messages, in pixels and labels, into events.

A message may be older than the picture: its handle, cell or control can be gone by now. Such a
message gives None.
"""

import base64
import gzip
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core.drawing.frame import Frame
from paradigms_core.drawing.layout import Placed, PlacedPlot, cells
from paradigms_core.drawing.marks import MOST_HANDLES, Handle, Points
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import number

from .controls import Control, Select, Slider, TextArea, Upload
from .events import CellClick, CellEdit, Click, Drag, Event, Opened, Press, Remove, Set

Message = dict[str, Any]

LONGEST_TEXT = 500
_NUDGE_PIXELS = _REACH_PIXELS = 6


def decode(message: Message, panels: Sequence[Placed], controls: Sequence[Control]) -> Event | None:
    key = message.get("plot", message.get("table"))
    if key is None:
        control = next((each for each in controls if each.name == message["name"]), None)
        return _from_control(message, control) if control and control.enabled else None
    placed = next((each for each in panels if each.panel.key == key), None)
    if isinstance(placed, PlacedPlot):
        return _from_plot(message, placed)
    return (
        _from_table(message, placed.panel) if placed and isinstance(placed.panel, Table) else None
    )


def _within(most: int, text: str) -> str:
    if len(text) > most:
        raise InputError(f"That text has {len(text):,} characters. The limit is {most:,}.")
    return text


def _from_control(message: Message, control: Control) -> Event | None:
    if message["type"] == "press":
        # A button that has changed its words, as to ask "Really?", is not the one that was pressed.
        return Press(control.name) if message.get("label", control.label) == control.label else None
    if message["type"] == "open":
        return _from_file(message, control)
    value = message["value"]
    if isinstance(control, Select):
        options = control.labeled()
        return Set(control.name, options[value]) if value in options else None
    if isinstance(control, Slider):
        value = min(control.notches(), key=lambda notch: abs(notch - value))
    if isinstance(value, str):
        _within(control.most_letters if isinstance(control, TextArea) else LONGEST_TEXT, value)
    return Set(control.name, value)


def _from_file(message: Message, control: Control) -> Opened | None:
    if not isinstance(control, Select | Upload) or not control.files:
        return None
    name, size, most = message["file"], message["size"], control.files.most_bytes
    if size > most:
        raise InputError(
            f"{name[:60]} is too large: {number(math.ceil(size / 1e4) / 100)} MB, and the limit is "
            f"{number(most / 1e6)} MB."
        )
    if message["content"] is None:
        raise InputError(f"{name[:60]} could not be read. Save it again, and then open it.")
    return Opened(control.name, name, gzip.decompress(base64.b64decode(message["content"])))


def _from_table(message: Message, table: Table) -> Event | None:
    row, column, rows = message["row"], message["column"], cells(table)
    action = rows[row][column].action if row < len(rows) and column < len(rows[row]) else None
    if message["type"] != f"cell_{action}":
        return None
    if action == "click":
        return CellClick(table.key, row, column)
    return CellEdit(table.key, row, column, _within(LONGEST_TEXT, message["text"]))


def _from_plot(message: Message, plot: PlacedPlot) -> Event | None:
    frame, index = plot.frame, message["index"]
    if message["handle"] is None:
        if picked := _in_bulk_under(message["x"], message["y"], plot):
            return picked
        x, y = _rounded(frame, frame.to_data(message["x"], message["y"]), None)
        return Click(plot.panel.key, None, x, y) if plot.panel.clickable else None
    for mark in plot.panel.marks:
        if isinstance(mark, Points) and mark.handle and mark.handle.name == message["handle"]:
            positions = np.asarray(mark.xy, dtype=float).reshape(-1, 2).tolist()
            if index < len(positions):
                return _from_handle(message, frame, mark.handle, *positions[index])
    return None


def _in_bulk_under(x: float, y: float, plot: PlacedPlot) -> Click | None:
    """Points painted in bulk have no handles in the page, so the one clicked is found here."""
    for mark in plot.panel.marks:
        if isinstance(mark, Points) and mark.handle and np.size(mark.xy) > 2 * MOST_HANDLES:
            distances = np.hypot(*(plot.frame.to_pixels(mark.xy) - [x, y]).T)
            if distances[index := int(distances.argmin())] <= _REACH_PIXELS:
                return Click(mark.handle.name, index, *np.asarray(mark.xy)[index].tolist())
    return None


def _from_handle(
    message: Message, frame: Frame, handle: Handle, x: float, y: float
) -> Event | None:
    index = message["index"]
    if message["type"] == "click":
        return Click(handle.name, index, x, y)
    if message["type"] == "remove":
        return Remove(handle.name, index) if handle.removable else None
    moves: str = handle.moves
    if message["type"] == "drag":
        pixel = message["x"], message["y"]
    else:
        right, up = message["right"], message["up"]
        moves = "".join(axis for axis, far in (("x", right), ("y", up)) if far and axis in moves)
        if handle.snap:
            pixel = tuple(frame.to_pixels([x + right * handle.snap, y + up * handle.snap]))
        else:
            pixel = tuple(frame.to_pixels([x, y]) + _NUDGE_PIXELS * np.array([right, -up]))
    to_x, to_y = _rounded(frame, frame.to_data(*pixel), handle.snap)
    to_x, to_y = to_x if "x" in moves else x, to_y if "y" in moves else y
    return Drag(handle.name, index, to_x, to_y) if (to_x, to_y) != (x, y) else None


def _rounded(frame: Frame, point: tuple[float, float], snap: float | None) -> list[float]:
    """On the grid, or to the digits that a pixel can tell apart, so that copied code is short."""
    rounded = []
    for value, axis in zip(point, (frame.x, frame.y), strict=True):
        low, high = sorted((axis.low, axis.high))
        if snap:
            notch = min(max(round(value / snap), math.ceil(low / snap)), math.floor(high / snap))
            rounded.append(round(notch * snap, 12))
        else:
            reach = value if axis.log else high - low
            rounded.append(round(value, 3 - math.ceil(math.log10(reach) + 0.3)) + 0.0)
    return rounded
