"""Draws each widget's opening state and steps ahead of time, for a page without Python."""

import html
import json
import re
import shutil
from pathlib import Path

from paradigms_core import _course
from paradigms_core.drawing.layout import NARROWEST_SHEET, WIDEST_SHEET
from paradigms_core.widgets.kit.widget import Widget

from . import ahead, cache, outlines
from .host import Host

# The page takes the widest that fits, and stretches it. Python then uses the same widths, so that a
# drag made before it wakes lands where it was aimed.
WIDTHS = (260, 296, 320, 400, 520, int(NARROWEST_SHEET), 780, int(WIDEST_SHEET))

_COMMON_WIDTHS = (320, int(WIDEST_SHEET))  # most phones, and every laptop

_DRAWN_BY = [Path(__file__).with_name(name) for name in ("frames.py", "ahead.py", "host.py")]


def place(setup: str, functions: dict[str, str], folder: Path) -> str:
    """Puts a widget's frames in the folder. Gives the HTML that the page turns into the widget."""
    name = cache.digest(setup, json.dumps(functions))
    key = cache.digest(name, cache.package(), *_DRAWN_BY, *questions_behind(setup))
    drawn = cache.kept(f"widget-{key}", lambda to: _draw(name, setup, functions, to))
    shutil.copytree(drawn / "frames", folder, dirs_exist_ok=True)
    data = json.loads((drawn / "data.json").read_text("utf-8"))
    attributes = " ".join(f'data-{key}="{html.escape(value)}"' for key, value in data.items())
    frames = read(drawn / "frames", name)
    fallback = f"<noscript>{html.escape(frames[0]['title'])}: this needs JavaScript.</noscript>"
    return f'<div class="live" {attributes}>{outlines.script(frames)}{fallback}</div>'


def read(folder: Path, name: str) -> list[outlines.Json]:
    return [json.loads((folder / f"{name}-{width}.json").read_text("utf-8")) for width in WIDTHS]


def questions_behind(text: str) -> list[str | Path]:
    """The instructor's files of questions, if this code or set-up could show any of them."""
    if not re.search("practice|Practice|Exam|Progress", text):
        return []
    return [part for file in _course.current().questions for part in (file.name, file)]


def _draw(name: str, setup: str, functions: dict[str, str], folder: Path) -> None:
    host = Host()
    opened = host.open(name, WIDTHS[-1], setup, functions=functions)
    session = host._sessions[name]
    # These two show what is the reader's own: their saved work, or their function.
    is_drawn_ahead = not opened["showsSavedWork"] and not functions
    (folder / "frames").mkdir()
    for width in WIDTHS:
        resize = {"type": "screen", "id": "", "aspect": None, "width": width}
        frame = host.send(name, resize)["frame"]
        (folder / "frames" / f"{name}-{width}.json").write_text(frame, encoding="utf-8")
        if is_drawn_ahead:
            for number, part in enumerate(ahead.parts(session, width in _COMMON_WIDTHS)):
                (folder / "frames" / f"{name}-{width}-{number}.steps").write_bytes(part)
    data = {"frames": name, "setup": setup, "functions": json.dumps(functions)}
    if is_drawn_ahead:
        recalls_work = type(session.widget).recalled is not Widget.recalled
        data["ahead"] = "newcomers" if recalls_work else "all"
    if opened["showsSavedWork"]:
        data["personal"] = "true"
    (folder / "data.json").write_text(json.dumps(data), encoding="utf-8")
