"""The Python half of the live painter: its script, its styles, and a laid-out scene as JSON."""

import base64
import io
import re
from collections.abc import Sequence
from pathlib import Path as FilePath
from typing import Any

import numpy as np
import PIL.Image

from .._types import Floats
from ._layout import Placed, PlacedPlot, alignments, cells
from ._marks import MOST_HANDLES
from ._palette import DARK, LIGHT, as_text
from ._scene import Board, is_swatch
from ._shapes import MARKERS, Bitmap, Dots, Path, Shape, Words
from ._text import Math, Text, mathml, pieces

Json = dict[str, Any]

_FILES = FilePath(__file__).parent / "live"
_IMPORT = re.compile(r"^import\b[^;]*;$", re.MULTILINE)


def script() -> str:
    """The files in live/ as one module, since anywidget cannot follow relative imports."""
    sources = [path.read_text(encoding="utf-8") for path in sorted(_FILES.glob("*.js"))]
    return _IMPORT.sub("", "\n".join(sources))


def styles() -> str:
    def variables(theme: dict[str, str]) -> str:
        return "".join(
            f"--{name}:{value};--{name}-text:{as_text(name, theme)};"
            for name, value in theme.items()
        )

    sheets = [path.read_text(encoding="utf-8") for path in sorted(_FILES.glob("*.css"))]
    return (
        f".paradigms-widget{{{variables(LIGHT)}}}\n"
        f'[data-jp-theme-light="false"] .paradigms-widget{{{variables(DARK)}color-scheme:dark}}\n'
        + "\n".join(sheets)
    )


def encode_text(text: Text) -> list[Json]:
    return [
        {"math": mathml(piece.tex), "color": piece.color}
        if isinstance(piece, Math)
        else {**vars(piece), "swatch": is_swatch(piece)}
        for piece in pieces(text)
    ]


def encode_panel(placed: Placed) -> Json:
    common: Json = {
        "key": placed.panel.key,
        "heading": placed.heading,
        "title": encode_text(placed.panel.title),
    }
    if isinstance(placed, PlacedPlot):
        return common | {
            "kind": "plot",
            "box": placed.frame.box,
            "legend": encode_text(placed.panel.legend),
            "clickable": placed.panel.clickable,
            "axes": [_encode_shape(shape) for shape in placed.axes],
            "marks": [_encode_shape(shape) for shape in placed.marks],
        }
    panel = placed.panel
    common |= {"box": placed.box, "size": panel.size, "legend": []}
    if isinstance(panel, Board):
        lines = [encode_text(line) for line in panel.lines]
        return common | {"kind": "board", "lines": lines, "tint": panel.tint}
    return common | {
        "kind": "table",
        "header": [encode_text(heading) for heading in panel.header],
        "rows": [[vars(c) | {"text": encode_text(c.text)} for c in row] for row in cells(panel)],
        "align": alignments(panel),
        "widths": [share / sum(panel.widths) for share in panel.widths],
    }


def _encode_shape(shape: Shape) -> Json:
    match shape:
        case Path():
            return vars(shape) | {"kind": "path", "runs": _encode_runs(shape.runs)}
        case Dots():
            outlines = {name: MARKERS[name].round(3).tolist() for _, name in shape.styles}
            return vars(shape) | {
                "kind": "dots",
                "xy": _tenths(shape.xy),
                "radii": _tenths(shape.radii[:1] if _all_equal(shape.radii) else shape.radii),
                "style": shape.style.tolist(),
                "labels": list(shape.labels),
                "outlines": outlines | {"circle": None},
                "handle": shape.handle and vars(shape.handle),
                "bulk": len(shape.xy) > MOST_HANDLES,
            }
        case Words():
            return vars(shape) | {"kind": "words"}
        case Bitmap():
            file = io.BytesIO()
            PIL.Image.fromarray(shape.pixels).save(file, "png", compress_level=1)
            png = base64.b64encode(file.getvalue()).decode()
            return {"kind": "bitmap", "key": shape.key, "box": shape.box} | {
                "png": png,
                "smooth": shape.smooth,
            }


def _all_equal(values: Floats) -> bool:
    return bool((values == values[:1]).all())


def _encode_runs(runs: Sequence[Floats] | Floats) -> list[list[int]]:
    if isinstance(runs, np.ndarray) and len(runs):
        return np.rint(10 * runs).astype(int).reshape(len(runs), -1).tolist()
    return [_tenths(run) for run in runs]


def _tenths(pixels: Floats) -> list[int]:
    """Whole tenths of a pixel, which JSON writes many times faster than floats."""
    return np.rint(10 * pixels).astype(int).ravel().tolist()
