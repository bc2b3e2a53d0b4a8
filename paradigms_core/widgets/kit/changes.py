"""During a drag, a host sends only how the frame differs from the last whole one.

`withChanges` in drawing/live/changes.js puts the two together again.
"""

import json
from typing import Any

from .messages import Message


def as_json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"), default=lambda number: number.item())


def is_motion(message: Message) -> bool:
    """Whether it is one of a stream, from a handle or a slider."""
    return message["type"] == "drag" or (message["type"] == "set" and "gesture" in message)


def changes(old: Any, new: Any) -> list[tuple[list[Any], Any]]:
    """Each part of `new` that differs, after the keys and indices that lead to it."""
    if old == new:
        return []
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        keys = list(new)
    elif _holds_parts(old) and _holds_parts(new) and len(old) == len(new):
        keys = list(range(len(new)))
    else:
        return [([], new)]
    return [
        ([key, *path], part)
        for key in keys
        if old[key] != new[key]
        for path, part in changes(old[key], new[key])
    ]


def _holds_parts(data: Any) -> bool:
    """A list of panels or marks is looked into. A list of numbers is sent whole."""
    return isinstance(data, list) and bool(data) and isinstance(data[0], dict)


class Sender:
    """Changes are always against the whole frame, so a view that opens late needs no history."""

    def __init__(self) -> None:
        self._whole: dict[str, Any] | None = None

    def parts(self, frame: dict[str, Any], message: Message | None = None) -> dict[str, str]:
        """The JSON of the `changes`, and of the `frame` if they are against a new one."""
        if self._whole and message and is_motion(message):
            return {"changes": as_json(changes(self._whole, frame))}
        self._whole = frame
        return {"frame": as_json(frame), "changes": "[]"}
