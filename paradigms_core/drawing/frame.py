"""A plot's frame: where it sits, how data maps to its pixels, and its axes."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from paradigms_core._inputs.types import Floats

from .geometry import widened
from .scene import Axis, Plot
from .shapes import SMALLEST_TYPE, Box, Path, Shape, Words
from .text import shortened
from .ticks import ticks

LETTER_WIDTH = 0.6  # of the type size; a generous guess that holds for the usual fonts
_TICK_SIZE = SMALLEST_TYPE
_LABEL_ROOM = 16.0
_LABEL_LETTER = 6.2  # pixels, on average
_FAR = 1e5  # browsers draw wrongly, or dash slowly, much beyond this many pixels


@dataclass(frozen=True)
class Frame:
    box: Box
    x: Axis
    y: Axis

    def to_pixels(self, xy: ArrayLike) -> Floats:
        """Works on any array whose last axis is (x, y)."""
        data = np.asarray(xy, dtype=float)
        if not np.isfinite(data).all():
            raise ArithmeticError("A mark's position is NaN or infinite.")
        across = self.box.left + self.box.width * _share(self.x, data[..., 0])
        down = self.box.bottom - self.box.height * _share(self.y, data[..., 1])
        return np.stack([across, down], axis=-1).clip(-_FAR, _FAR)

    def to_data(self, across: float, down: float) -> tuple[float, float]:
        """The data point under a pixel, or under the nearest pixel inside the frame."""
        return (
            _value(self.x, (across - self.box.left) / self.box.width),
            _value(self.y, (self.box.bottom - down) / self.box.height),
        )


def frame_for(plot: Plot, room: Box) -> Frame:
    frame = _frame_beside(plot.y, plot, room)
    # An extended axis can have longer numbers, which need a wider margin.
    return _frame_beside(frame.y, plot, room) if plot.aspect == "extend" else frame


def _frame_beside(numbered: Axis, plot: Plot, room: Box) -> Frame:
    x, y = plot.x, plot.y
    if plot.axes:
        longest = max(map(len, ticks(numbered, room.height / 45).values()), default=0)
        # Room for four letters at least, so that the frame stays put as the numbers change.
        left = max(longest, 4) * LETTER_WIDTH * _TICK_SIZE + 5 if y.ticks != {} else 1
        bottom = 17.0 if x.ticks != {} else 1.0
        if y.label:
            left += _LABEL_ROOM
        if x.label:
            bottom += _LABEL_ROOM
        room = room.inset(left, 3, 3, bottom)
    if plot.aspect == "free":
        return Frame(room, x, y)
    x_scale, y_scale = room.width / abs(x.high - x.low), room.height / abs(y.high - y.low)
    scale = min(x_scale, y_scale)
    if plot.aspect == "extend":
        return Frame(room, _widen(x, x_scale / scale), _widen(y, y_scale / scale))
    spare_x, spare_y = room.width * (1 - scale / x_scale), room.height * (1 - scale / y_scale)
    return Frame(room.inset(spare_x / 2, 0, spare_x / 2, spare_y), x, y)


@lru_cache(maxsize=64)  # the axes stay put during a drag
def axis_shapes(frame: Frame) -> list[Shape]:
    box, x, y = frame.box, frame.x, frame.y
    x_ticks, y_ticks = ticks(x, box.width / 42), ticks(y, box.height / 28)
    longest = max(map(len, x_ticks.values()), default=0)
    if longest > 4:
        x_ticks = ticks(x, box.width / (LETTER_WIDTH * _TICK_SIZE * longest + 16))
    across = box.left + box.width * _share(x, np.array(list(x_ticks)))
    down = box.bottom - box.height * _share(y, np.array(list(y_ticks)))
    grid = [[[at, box.top], [at, box.bottom]] for at in across]
    grid += [[[box.left, at], [box.right, at]] for at in down]
    shapes: list[Shape] = [
        Path("grid", np.array(grid).reshape(-1, 2, 2), "faint", opacity=0.7),
        Path("frame", [box.corners()[[0, 1, 2, 3, 0]]], "gray", opacity=0.55),
    ]
    for index, (at, text) in enumerate(zip(across, x_ticks.values(), strict=True)):
        at = min(at, box.right + 3 - len(text) * LETTER_WIDTH * _TICK_SIZE / 2)
        shapes.append(Words(f"x{index}", at, box.bottom + 10, text))
    for index, (at, text) in enumerate(zip(down, y_ticks.values(), strict=True)):
        shapes.append(Words(f"y{index}", box.left - 5, max(at, box.top + 3), text, anchor="end"))
    if x.label:
        below = box.bottom + (25 if x.ticks != {} else 10)
        label = _labels(frame, box.width)[0]
        middle = min(box.left + box.width / 2, box.right - len(label) * _LABEL_LETTER / 2)
        shapes.append(Words("x", middle, below, label, size=12))
    if y.label:
        letters = max([4, *map(len, y_ticks.values())]) if y.ticks != {} else 0
        beside = box.left - letters * LETTER_WIDTH * _TICK_SIZE - (13 if letters else 9)
        label = _labels(frame, box.height)[1]
        middle = box.top + max(box.height, len(label) * _LABEL_LETTER) / 2
        shapes.append(Words("y", beside, middle, label, size=12, upright=False))
    return shapes


def _labels(frame: Frame, length: float) -> list[str]:
    """A long label reaches into the corner between the axes, and never into the heading."""
    return shortened([frame.x.label, frame.y.label], max(int((length + 30) / _LABEL_LETTER), 6))


def _widen(axis: Axis, factor: float) -> Axis:
    low, high = widened(axis, factor)
    return replace(axis, low=low, high=high)


def _share(axis: Axis, values: Floats) -> Floats:
    if axis.log:
        return np.log(np.maximum(values, 1e-300) / axis.low) / np.log(axis.high / axis.low)
    return (values - axis.low) / (axis.high - axis.low)


def _value(axis: Axis, share: float) -> float:
    share = min(max(share, 0), 1)
    if axis.log:
        return axis.low * (axis.high / axis.low) ** share
    return axis.low + share * (axis.high - axis.low)
