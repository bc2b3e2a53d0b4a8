"""The still painter: a scene as a PNG or SVG file, drawn by matplotlib on opaque white."""

import gc
import io
import threading
import warnings

import matplotlib
import numpy as np
import PIL.Image
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.patheffects import withStroke

from paradigms_core.drawing.layout import MARGIN, PlacedPlot, lay_out, size_used
from paradigms_core.drawing.palette import LIGHT, as_text
from paradigms_core.drawing.scene import Board, Scene
from paradigms_core.drawing.shapes import MARKERS, Bitmap, Box, Dots, Path, Shape, Words
from paradigms_core.drawing.text import Span

from .blocks import paint_board, paint_heading, paint_lines, paint_table
from .typesetting import font, printable, wrap

_HEADER_HEIGHT = 26.0
_CAPTION_SIZE = 14.0
# Widget messages may run on a second thread, and matplotlib's fonts and settings are shared.
_LOCK = threading.Lock()
_SETTINGS = {"svg.hashsalt": "paradigms", "text.hinting": "none", "path.snap": False}


def paint(
    scene: Scene, size: tuple[float, float], file_format: str, heading: tuple[str, str], zoom: float
) -> bytes:
    """`heading` is a title and a note. A PNG has `zoom` pixels to each of the sheet's."""
    # A student's own matplotlib style must not change the picture.
    with _LOCK, matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_SETTINGS)  # type: ignore[arg-type]
        # A column name in a script that the font lacks shows as boxes, which says as much.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = _figure(scene, size, *heading)
        file = io.BytesIO()
        metadata = {"Date": None, "Creator": None} if file_format == "svg" else {"Software": None}
        figure.savefig(file, format=file_format, dpi=72 * zoom, metadata=metadata)
        # A figure is full of cycles, and would hold its megabytes until the next full collection.
        # That takes longer than painting, so only what is young is collected.
        figure.clear()
    del figure
    gc.collect(1)
    return file.getvalue()


def in_few_colors(png: bytes) -> bytes:
    """A small copy, for a saved notebook."""
    file = io.BytesIO()
    with PIL.Image.open(io.BytesIO(png)) as image:
        image.convert("RGB").quantize(256, PIL.Image.Quantize.MAXCOVERAGE).save(file, "png")
    return file.getvalue()


def _figure(scene: Scene, size: tuple[float, float], title: str, note: str) -> Figure:
    width, (used, height) = size[0], size_used(scene, size)
    left = (used - width) / 2  # the panels stand in the middle
    caption = wrap(scene.caption, _CAPTION_SIZE, width) if scene.caption else []
    top = -MARGIN - (_HEADER_HEIGHT if title else 0)
    bottom = height + sum(line.height for line in caption) + (6 if caption else 0) + MARGIN
    # One point to a pixel, so that type sizes and line widths need no conversion.
    figure = Figure(figsize=((width + 2 * MARGIN) / 72, round(bottom - top) / 72))
    axes = figure.add_axes((0, 0, 1, 1), ylim=(bottom, top))
    axes.set_xlim(left - MARGIN, left + width + MARGIN)
    axes.set_axis_off()
    axes.set_autoscale_on(False)

    if title:
        paint_lines(axes, wrap(Span(title, bold=True), 15), left, -_HEADER_HEIGHT - 2, 15)
        line = wrap(Span(note, "muted"), 13)
        paint_lines(axes, line, left + width - line[0].width, -_HEADER_HEIGHT, 13)
    for placed in lay_out(scene, size):
        if isinstance(placed, PlacedPlot):
            paint_heading(axes, placed.heading, placed.panel.title, placed.panel.legend)
            _paint_plot(axes, placed)
            continue
        paint_heading(axes, placed.heading, placed.panel.title, "")
        if isinstance(placed.panel, Board):
            paint_board(axes, placed.panel, placed.box)
        else:
            paint_table(axes, placed.panel, placed.box)
    paint_lines(axes, caption, left, height + 6, _CAPTION_SIZE)
    return figure


def _paint_plot(axes: Axes, plot: PlacedPlot) -> None:
    for order, shape in enumerate(plot.axes + plot.marks):
        # A point on the frame's edge shows whole.
        box = plot.frame.box.inset(*[-6 if isinstance(shape, Dots | Words) else 0] * 4)
        clip = Rectangle((box.left, box.top), box.width, box.height, transform=axes.transData)
        for artist in _paint_shape(axes, shape):
            artist.set_zorder(order)
            if order >= len(plot.axes):
                artist.set_clip_on(True)
                artist.set_clip_path(clip)


def _paint_shape(axes: Axes, shape: Shape) -> list[Artist]:
    match shape:
        case Path():
            return [axes.add_collection(_path(shape), autolim=False)]
        case Dots():
            return _paint_dots(axes, shape)
        case Words():
            return [_paint_words(axes, shape)]
        case Bitmap():
            box: Box = shape.box
            extent = (box.left, box.right, box.bottom, box.top)
            smoothing = "bilinear" if shape.smooth else "nearest"
            return [
                axes.imshow(shape.pixels, extent=extent, aspect="auto", interpolation=smoothing)
            ]


def _color(name: str | None, opacity: float = 1.0) -> tuple[float, float, float, float]:
    return to_rgba(LIGHT.get(name, name), opacity) if name else (0, 0, 0, 0)


def _path(path: Path) -> LineCollection | PolyCollection:
    if path.fill:
        return PolyCollection(
            list(path.runs),
            facecolors=[_color(path.fill, path.opacity)],
            edgecolors=[_color(path.stroke)],
            linewidths=path.width if path.stroke else 0,
        )
    return LineCollection(
        list(path.runs),
        colors=[_color(path.stroke, path.opacity)],
        linewidths=path.width,
        linestyles=[(0, (5 / path.width, 4 / path.width))] if path.dashed else "solid",
        capstyle="butt" if path.dashed else "round",
    )


def _paint_dots(axes: Axes, dots: Dots) -> list[Artist]:
    colors = np.array([_color(color, dots.opacity) for color, _ in dots.styles])[dots.style]
    outlines = [
        xy + radius * MARKERS[dots.styles[style][1]]
        for xy, radius, style in zip(dots.xy, dots.radii, dots.style, strict=True)
    ]
    collection = PolyCollection(
        outlines,
        facecolors="none" if dots.hollow else colors,
        edgecolors=colors if dots.hollow else [_color("paper", dots.opacity)],
        linewidths=1.8 if dots.hollow else list(np.minimum(dots.radii / 5, 1.5)),
    )
    artists: list[Artist] = [axes.add_collection(collection, autolim=False)]
    for (x, y), label in zip(dots.xy, dots.labels, strict=False):
        color = "ink" if dots.hollow else "paper"
        artists.append(_paint_words(axes, Words("", x, y, label, color, size=12, bold=True)))
    return artists


def _paint_words(axes: Axes, words: Words) -> Artist:
    shift = 0.33 * words.size  # from the middle of a digit to its baseline
    return axes.text(
        words.x + (0 if words.upright else shift),
        words.y + (shift if words.upright else 0),
        printable(words.text),
        color=as_text(words.color),
        fontproperties=font(words.size, bold=words.bold),
        horizontalalignment={"start": "left", "middle": "center", "end": "right"}[words.anchor],
        rotation=0 if words.upright else 90,
        rotation_mode="anchor",
        parse_math=False,
        path_effects=[withStroke(linewidth=3, foreground="white")] if words.halo else [],
    )
