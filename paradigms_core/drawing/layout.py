"""Places a scene's panels on a sheet of pixels."""

from dataclasses import dataclass

from .boxes import GAP_ACROSS, boxes, twins, usual_boxes
from .frame import Frame, axis_shapes, frame_for
from .headings import with_names_fitted
from .projection import project
from .scene import Board, Cell, Panel, Plot, Scene, Table
from .shapes import Box, Shape

WIDEST_SHEET = 876.0
SHEET_SIZE = (WIDEST_SHEET, 336.0)  # leaves room for the caption and controls in 900 × 500
NARROWEST_SHEET = 690.0  # on a narrower page the panels stack
MARGIN = 12.0  # around the sheet
TITLE_HEIGHT = 20.0
_WIDEST_FIGURE = 260.0
# Of stacked plots, so that a screen holds the controls and what they change.
_TALLEST_MAIN, _TALLEST_OTHER, _NARROWEST_TWIN = 310.0, 190.0, 220.0


@dataclass(frozen=True)
class PlacedPlot:
    panel: Plot
    heading: Box
    room: Box  # below the heading
    frame: Frame
    axes: list[Shape]
    marks: list[Shape]  # clipped to the frame


@dataclass(frozen=True)
class PlacedText:
    panel: Board | Table
    heading: Box
    box: Box


Placed = PlacedPlot | PlacedText


def lay_out(scene: Scene, size: tuple[float, float] = SHEET_SIZE) -> list[Placed]:
    return [_place(panel, box) for panel, box in boxes(scene, size)]


def size_used(scene: Scene, sheet: tuple[float, float]) -> tuple[float, float]:
    """The whole sheet, unless some of the scene's panels are left out."""
    if not scene.only:
        return sheet
    used = [box for _, box in boxes(scene, sheet)]
    return round(max(box.right for box in used)), round(max(box.bottom for box in used))


def sheet_for(width: float, aspect: float | None) -> tuple[float, float]:
    """A sheet keeps its area, so that type keeps its size in a page, and grows with a screen."""
    area = SHEET_SIZE[0] * SHEET_SIZE[1]
    if aspect is not None:
        width = (area * min(max(aspect, 1.5), 3)) ** 0.5
        return max(round(width), NARROWEST_SHEET), round(area / width)
    width = round(min(max(width, 240), SHEET_SIZE[0]))
    return width, round(area / width) if width >= NARROWEST_SHEET else SHEET_SIZE[1]


def stack_up(scene: Scene, width: float, sheet: tuple[float, float] = SHEET_SIZE) -> list[Placed]:
    """Each panel at the full width, or twins at half. The page gives text the height it needs."""
    shown, half = usual_boxes(scene, sheet), (width - GAP_ACROSS) / 2
    keys = {panel.key for panel, _ in shown}
    pairs = [
        pair for pair in twins(scene.body) if keys.issuperset(pair) and half >= _NARROWEST_TWIN
    ]
    placed: list[Placed] = []
    for panel, box in shown:
        across, height = width, box.height
        if isinstance(panel, Plot):
            is_twin = any(panel.key in pair for pair in pairs)
            across = min(width, _WIDEST_FIGURE) if scene.flows else half if is_twin else width
            is_main = not any(isinstance(each, PlacedPlot) for each in placed)
            usual = _stacked_height(panel, box.height, across, is_main or is_twin)
            height = usual if is_twin else panel.stacked_height or usual
        placed.append(_place(panel, Box(0, 0, across, height)))
    return placed


def _stacked_height(plot: Plot, on_sheet: float, width: float, is_main: bool) -> float:
    if plot.aspect != "equal":
        return min(on_sheet, width, _TALLEST_MAIN if is_main else _TALLEST_OTHER)
    shape = abs(plot.y.high - plot.y.low) / abs(plot.x.high - plot.x.low)
    return min(TITLE_HEIGHT + 30 * plot.axes + width * shape, max(on_sheet, SHEET_SIZE[1]))


def cells(table: Table) -> list[list[Cell]]:
    return [[cell if isinstance(cell, Cell) else Cell(cell) for cell in row] for row in table.rows]


def alignments(table: Table) -> str:
    columns = max(map(len, [table.header, *table.rows]))
    return table.align.ljust(columns, table.align[-1])[:columns]


def _place(panel: Panel, box: Box) -> Placed:
    has_heading = bool(panel.title or (isinstance(panel, Plot) and panel.legend))
    heading = box._replace(height=TITLE_HEIGHT if has_heading else 0)
    below = box.inset(0, heading.height, 0, 0)
    if isinstance(panel, Table):
        panel = with_names_fitted(panel, below.width)
    if not isinstance(panel, Plot):
        return PlacedText(panel, heading, below)
    frame = frame_for(panel, below)
    marks = [shape for mark in panel.marks for shape in project(mark, frame)]
    if len({shape.key for shape in marks}) < len(marks):
        raise KeyError(f"Two marks in the plot {panel.key!r} share a key.")
    return PlacedPlot(panel, heading, below, frame, axis_shapes(frame) if panel.axes else [], marks)
