"""A still picture as frames, which the live painter draws in the reader's width and theme."""

import html
import json
from itertools import chain
from pathlib import Path

from paradigms_core.drawing import picture
from paradigms_core.drawing.layout import lay_out, size_used, stack_up
from paradigms_core.drawing.live.encoding import Json, encode_panel, encode_text

from . import cache, outlines
from .frames import WIDTHS


def place(still: picture.Picture, folder: Path) -> str:
    """Puts its frames in the folder. Gives the HTML that the page turns into the picture."""
    frames = [frame(still, width) for width in WIDTHS]
    name = cache.digest(*frames)
    for width, text in zip(WIDTHS, frames, strict=True):
        (folder / f"{name}-{width}.json").write_text(text, encoding="utf-8")
    words = html.escape(repr(still))
    return (
        f'<div class="still" data-frames="{name}" role="figure" aria-label="{words}">'
        f"{outlines.script(list(map(json.loads, frames)))}<noscript>{words}</noscript></div>"
    )


def frame(still: picture.Picture, room: float) -> str:
    scene, sheet, is_stacked = picture.fitted(still, room)
    placed = stack_up(scene, room, sheet) if is_stacked else lay_out(scene, sheet)
    drawn = {
        "size": sheet if is_stacked else size_used(scene, sheet),
        "roomWidth": sheet[0],
        "controls": [],
        "stacked": is_stacked,
        "panels": [_inert(encode_panel(panel)) for panel in placed],
        "caption": encode_text(scene.caption),
    }
    return json.dumps(drawn, separators=(",", ":"), default=lambda number: number.item())


def _inert(panel: Json) -> Json:
    """A picture of a widget must not invite a click."""
    for part in chain(panel.get("marks", []), *panel.get("rows", [])):
        part |= dict.fromkeys(part.keys() & {"handle", "action"})
    return panel | {"clickable": False}
