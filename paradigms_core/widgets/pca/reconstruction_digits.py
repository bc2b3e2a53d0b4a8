"""ReconstructionExplorer's images: ten digits with their reconstructions, and the components."""

import numpy as np

from paradigms_core._wording import count
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.layout import TITLE_HEIGHT
from paradigms_core.drawing.marks import Areas, Handle, Label, Mark, Points
from paradigms_core.drawing.scene import Axis, Plot, legend_entry
from paradigms_core.drawing.tiles import tiled

from .reconstruction_state import Rebuilding

_SIDE, _DARKEST = 8, 16  # of a digit's image
_TILE_WIDTH, _TILE_HEIGHT = 11, 13  # an image, and room for its tick
_PHONE = 520  # on a narrower sheet, each row of images is folded in two


def digits_plot(state: Rebuilding, width: float) -> Plot:
    images = state.one_of_each_digit()
    both = np.array([images, state.model.reconstruct(images, state.kept)])
    tiles = (both / _DARKEST).clip(0, 1).reshape(2, -1, _SIDE, _SIDE)
    names, room = ["original", "rebuilt"], 12.0
    if width < _PHONE:
        tiles, names = np.concatenate(np.split(tiles, 2, axis=1)), names * 2
        room = 50 * 60 / (width - 60)  # 60 pixels for the names, beside 50 units of images
    marks: list[Mark] = [tiled("digits", tiles, gap=(2, 1))]
    marks += [
        Label(f"row {line}", -1, -4 - 9 * line, name, anchor="end", color="muted", size=13)
        for line, name in enumerate(names)
    ]
    title = f"Each rebuilt from {count(len(state.kept), 'number')}"
    x, y = Axis(-room, 10 * tiles.shape[1]), Axis(0.5 - 9 * len(tiles), 0.5)
    height = _height(x, y, width)
    return Plot(
        "digits", x, y, marks, title=title, aspect="extend", axes=False, stacked_height=height
    )


def gallery(state: Rebuilding, width: float) -> Plot:
    components, ticked = state.model.components, state.ticked
    rows, columns = _grid(width)
    # A component with no variance is arbitrary, so its tile stays blank.
    strength = np.where(ticked, 1, 0.6) * (state.model.variances > 0)
    tiles = components * (strength / np.abs(components).max(axis=1))[:, np.newaxis]
    down, across = np.divmod(np.arange(len(components)), columns)
    left, top = across * _TILE_WIDTH, -down * _TILE_HEIGHT
    frames = rectangles(left, left + _SIDE, top - _SIDE, top)
    gap = _TILE_WIDTH - _SIDE, _TILE_HEIGHT - _SIDE
    ticks = np.column_stack([left + 1.2, top - _SIDE - 2.4])
    marks: list[Mark] = [
        tiled("tiles", tiles.reshape(rows, columns, _SIDE, _SIDE), gap=gap),
        Areas("dropped", frames[~ticked], opacity=0, outline="faint"),
        Areas("kept", frames[ticked], opacity=0, outline="ink"),
        Points(
            "ticks",
            ticks,
            color=["ink" if is_on else "faint" for is_on in ticked],
            shape=["square" if is_on else "circle" for is_on in ticked],
            size=4,
            handle=Handle("tick", "Keep or drop component", moves=""),
        ),
    ]
    marks += [
        Label(f"name {j}", x, y, str(j + 1), anchor="start", dx=5, color="muted", halo=False)
        for j, (x, y) in enumerate(ticks)
    ]
    x, y = Axis(-1, columns * _TILE_WIDTH), Axis(-rows * _TILE_HEIGHT - 1, 0.5)
    return Plot(
        "gallery",
        x,
        y,
        marks,
        title="Components (click to tick)",
        legend=(
            legend_entry("more ink", "blue", "square"),
            legend_entry("less", "orange", "square"),
        ),
        aspect="extend",
        axes=False,
        clickable=True,
        stacked_height=_height(x, y, width),
    )


def component_at(x: float, y: float, width: float) -> int:
    rows, columns = _grid(width)
    down = int(np.clip(-y // _TILE_HEIGHT, 0, rows - 1))
    return down * columns + int(np.clip((x + 1) // _TILE_WIDTH, 0, columns - 1))


def _grid(width: float) -> tuple[int, int]:
    return (8, 8) if width < _PHONE else (4, 16)


def _height(x: Axis, y: Axis, width: float) -> float:
    """For a stacked plot whose images fill the width."""
    return TITLE_HEIGHT + 4 + width * (y.high - y.low) / (x.high - x.low)
