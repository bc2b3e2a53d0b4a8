"""A scene: panels (plots, boards and tables) in rows and columns, and a caption."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias

from .marks import Mark
from .palette import group_color, group_shape
from .text import Span, Text


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    label: str = ""
    _: KW_ONLY
    log: bool = False
    whole: bool = False  # tick whole numbers only
    percent: bool = False  # write 0.25 as 25%
    # None chooses them; {} shows none.
    ticks: Mapping[float, str] | None = field(default=None, hash=False)


@dataclass(frozen=True)
class Plot:
    key: str
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    _: KW_ONLY
    title: Text = ""
    legend: Text = ""  # at the right of the title; see `legend_entry`
    # One scale on both axes: "equal" shrinks the frame to the limits, "extend" widens the limits.
    aspect: Literal["free", "equal", "extend"] = "free"
    axes: bool = True  # False draws no frame, grid or ticks
    clickable: bool = False  # a click beside the handles sends Click(key, None, x, y)
    stacked_height: float | None = None  # on a narrow page; by default, as on the sheet


@dataclass(frozen=True)
class Board:
    """Lines of text and formulas, as on a blackboard. Long lines wrap."""

    key: str
    lines: Sequence[Text]
    _: KW_ONLY
    title: Text = ""
    size: float = 13.5
    tint: str | None = None  # a color for the background, to mark right or wrong


@dataclass(frozen=True)
class Cell:
    text: Text
    _: KW_ONLY
    tint: str | None = None
    strength: float = 0.18  # of the tint; up to 0.45 keeps the text readable
    action: Literal["click", "edit"] | None = None  # sends CellClick or CellEdit
    label: str = ""  # what a screen reader calls a cell that has an action
    pressed: bool | None = None  # for a cell that is clicked to choose it


class Name(str):
    """Someone's own name for a column. In a table's header, the layout cuts it to fit."""


@dataclass(frozen=True)
class Table:
    key: str
    header: Sequence[Text]
    rows: Sequence[Sequence["Cell | Text"]]
    _: KW_ONLY
    title: Text = ""
    align: str = "lr"  # l, c or r for each column; the last letter repeats
    widths: Sequence[float] = ()  # shares of the width, so that columns stay put between steps
    size: float = 13.0


Panel: TypeAlias = Plot | Board | Table


@dataclass(frozen=True)
class Stack:
    """Made by `row` and `column`."""

    across: bool
    parts: Sequence["Panel | Stack"]
    shares: Sequence[float]


def row(*parts: Panel | Stack, shares: Sequence[float] = ()) -> Stack:
    return Stack(True, parts, shares or [1] * len(parts))


def column(*parts: Panel | Stack, shares: Sequence[float] = ()) -> Stack:
    return Stack(False, parts, shares or [1] * len(parts))


@dataclass(frozen=True)
class Scene:
    body: Panel | Stack
    caption: Text  # one sentence with the numbers; two lines at most
    flows: bool = False  # mostly text: at any width its panels stack, each as tall as it needs
    only: Sequence[str] = ()  # the keys of the panels to show, if not all

    def panels(self) -> Iterator[Panel]:
        """Those that are shown."""
        waiting = [self.body]
        while waiting:
            part = waiting.pop(0)
            if isinstance(part, Stack):
                waiting[:0] = part.parts
            elif not self.only or part.key in self.only:
                yield part


_GLYPHS = {
    "circle": "●",
    "square": "■",
    "triangle": "▲",
    "diamond": "◆",
    "down": "▼",
    "plus": "✚",
    "star": "★",
    "cross": "✕",
    "ring": "○",
    "line": "━",
    "dashed": "╍",
}


def swatch(color: str, shape: str = "circle") -> Span:
    """A mark's likeness inside text. `shape` may also be "ring", "line" or "dashed"."""
    return Span(_GLYPHS[shape], color)


def is_swatch(span: Span) -> bool:
    return span.text in _GLYPHS.values()


def group_swatch(group: int) -> Span:
    return swatch(group_color(group), group_shape(group))


def legend_entry(label: str, color: str, shape: str = "line") -> Text:
    return ("\u2002", swatch(color, shape), Span(f"\u00a0{label}", "muted"))
