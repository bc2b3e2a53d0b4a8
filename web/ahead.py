"""Draws what the first presses lead to, so that a page can answer them before Python arrives.

A place is one frame, with the names of the places that Next and Back lead to. page/ahead.js walks
among them.
"""

import copy
import gzip
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from paradigms_core.drawing.layout import PlacedPlot
from paradigms_core.widgets.kit.changes import as_json, changes
from paradigms_core.widgets.kit.session import Session
from paradigms_core.widgets.pca.explorer import PCAExplorer

from .outlines import Json

_MOST_PLACES, _FEW_PLACES = 130, 6
_PART_BYTES = 120_000  # before compression
_DIRECTIONS = {"next": 1, "back": -1}


class _Place(NamedTuple):
    name: str
    frame: Json
    ways: Json


def parts(session: Session[Any], is_common_width: bool) -> list[bytes]:
    """Gzipped JSON. Each has some frames, as changes to the opening one. The first has the map."""
    opening = session.frame_data
    has_steps = opening["lastStep"] is not None
    is_run = has_steps and not opening["stops"] and not opening["asksFirst"]
    places = _steps(session) if is_run else _presses(session)
    most = _MOST_PLACES if has_steps and is_common_width else _FEW_PLACES

    texts: list[dict[str, str]] = [{}]
    ways = {}
    for place in islice(places, most):
        if sum(map(len, texts[-1].values())) > _PART_BYTES:
            texts.append({})
        texts[-1][place.name] = as_json(changes(opening, place.frame))
        ways[place.name] = place.ways | {"part": len(texts) - 1}
    for place in _turns(session, degrees=2 if is_common_width else 5):
        texts[0][place.name] = as_json(changes(opening, place.frame))
        ways[place.name] = place.ways | {"part": 0}

    contents: list[Json] = [{"changes": each} for each in texts]
    contents[0] |= {"start": next(iter(ways)), "places": ways}
    return [gzip.compress(as_json(each).encode(), 6, mtime=0) for each in contents]


def _after(session: Session[Any], **message: Any) -> Session[Any]:
    """A copy of the session that has answered the message."""
    other = copy.copy(session)
    other._histories = copy.deepcopy(session._histories)  # the rest is replaced, never changed
    other.answer(message | {"id": ""})
    if other.fault:
        raise other.fault
    return other


def _steps(session: Session[Any]) -> Iterator[_Place]:
    """A run's steps, named by their numbers: first its ends, and those near its opening."""
    widget, state = session.widget, session.state

    def ways_from(step: int) -> dict[str, int]:
        at = state.viewing(step=step)
        return {way: widget.advance(at, by).step for way, by in _DIRECTIONS.items()}

    reached = list(dict.fromkeys([state.step, 0]))
    for step in reached:
        if len(reached) < _MOST_PLACES:
            reached += [to for to in ways_from(step).values() if to not in reached]
    for step in dict.fromkeys([*reached[:3], state.last_step, *reached]):
        frame = _after(session, type="go", step=step).frame_data
        yield _Place(str(step), frame, {way: str(to) for way, to in ways_from(step).items()})


def _presses(session: Session[Any]) -> Iterator[_Place]:
    """Wherever a clicker leads, as in a deck, nearest first. Equal frames are one place."""
    names: dict[str, str] = {}
    waiting = deque([("opening", session)])
    while waiting:
        name, here = waiting.popleft()
        ways = {}
        for way, by in _DIRECTIONS.items():
            there = _after(here, type="step", by=by)
            if (frame := there.frame) not in names:
                names[frame] = f"press {len(names)}"
                waiting.append((names[frame], there))
            ways[way] = names[frame]
        yield _Place(name, here.frame_data, ways)


def _turns(session: Session[Any], degrees: int) -> Iterator[_Place]:
    """The front page's arrow, dragged to points on a circle. The page takes the nearest of them."""
    plot = session.panels[0]
    is_front = isinstance(session.widget, PCAExplorer) and session.widget.only == ("plane",)
    if not is_front or not isinstance(plot, PlacedPlot):
        return
    middle, box = plot.frame.to_pixels(session.state.model.mean), plot.frame.box
    radius = min(box.width, box.height) / 4
    for angle in range(0, 360, degrees):
        direction = np.array([np.cos(np.radians(angle)), -np.sin(np.radians(angle))])
        x, y = (middle + radius * direction).round(2).tolist()
        drag = {"plot": plot.panel.key, "handle": "component", "index": 0, "x": x, "y": y}
        frame = _after(session, type="drag", gesture="turn", **drag).frame_data
        yield _Place(f"turn {angle}", frame, {"drag": drag})
