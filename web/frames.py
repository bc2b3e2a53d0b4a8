"""Draws each widget's opening state ahead of time, so that a page shows it without Python."""

import hashlib
import html
import json
from dataclasses import dataclass
from pathlib import Path

from paradigms_core.drawing.layout import NARROWEST_SHEET, WIDEST_SHEET

from .host import Host

# The page takes the widest that fits, and stretches it. Python then uses the same widths, so that a
# drag made before it wakes lands where it was aimed.
WIDTHS = (260, 296, 320, 400, 520, int(NARROWEST_SHEET), 780, int(WIDEST_SHEET))


@dataclass
class Frames:
    folder: Path
    host: Host

    def place(self, setup: str, functions: dict[str, str]) -> str:
        """The HTML that the page's script turns into the widget."""
        name = hashlib.sha256(json.dumps([setup, functions]).encode()).hexdigest()[:12]
        self.folder.mkdir(parents=True, exist_ok=True)
        for width in WIDTHS:
            opened = self.host.open(name, width, setup, functions=functions)
            frame = opened["frame"]
            (self.folder / f"{name}-{width}.json").write_text(frame, encoding="utf-8")
        data = {"frames": name, "setup": setup, "functions": json.dumps(functions)}
        if opened["showsSavedWork"]:
            data["personal"] = "true"
        attributes = " ".join(f'data-{key}="{html.escape(value)}"' for key, value in data.items())
        title = html.escape(json.loads(frame)["title"])
        fallback = f"<noscript>{title}: this needs JavaScript.</noscript>"
        return f'<div class="live" {attributes}>{fallback}</div>'
