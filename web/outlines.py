"""Frames with their plots left empty. A page paints these first, so that nothing shifts later."""

import json
from collections.abc import Sequence
from typing import Any

Json = dict[str, Any]


def script(frames: Sequence[Json]) -> str:
    """One outline for each width. Each lists only what differs from the one before it."""
    outlines = [frame | {"panels": list(map(_emptied, frame["panels"]))} for frame in frames]
    changes = [outlines[0], *map(_changes, outlines, outlines[1:])]
    text = json.dumps(changes, separators=(",", ":"), ensure_ascii=False).replace("<", r"\u003c")
    return f'<script type="application/json">{text}</script>'


def _emptied(panel: Json) -> Json:
    return panel | {"axes": [], "marks": []} if panel["kind"] == "plot" else panel


def _changes(before: Json, after: Json) -> Json:
    changes = {key: value for key, value in after.items() if before.get(key) != value}
    if "panels" in after:
        earlier = dict(enumerate(before["panels"]))
        changes["panels"] = [
            _changes(earlier.get(index, {}), panel) for index, panel in enumerate(after["panels"])
        ]
    return changes
