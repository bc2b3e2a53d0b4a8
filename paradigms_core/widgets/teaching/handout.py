"""A deck on paper: each slide's picture and questions, with or without their answers."""

import copy
from collections.abc import Iterator
from itertools import islice, pairwise

from paradigms_core.drawing.layout import SHEET_SIZE, lay_out, size_used, stack_up
from paradigms_core.drawing.live.encoding import Json, encode_panel, encode_text
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text, typeset
from paradigms_core.widgets.kit.only import shown_scene

from .card import Card
from .place import Place, View

_MOST_PRESSES = 20  # of one slide, since a forest has a hundred steps


def printed_slide(start: Place, with_answers: bool) -> Json:
    places = list(islice(_pressed_through(start), _MOST_PRESSES + 1))
    first, last = start.view, places[-1].view
    views = [last if with_answers else first]
    if with_answers and start.then and isinstance(first.widget, Card):
        views = [first, last]
    lines = [] if start.ask else [("caption", _caption(first))]
    for place, after in pairwise(places):
        lines.append(("question", _question(place)))
        if with_answers:
            lines.append(("answer", _caption(after.view)))
    return {
        "heading": first.widget.heading(first.state),
        "pictures": [_picture(view) for view in views],
        "lines": [{"role": role, "text": encode_text(text)} for role, text in lines if text],
    }


def _pressed_through(place: Place | None) -> Iterator[Place]:
    while place:
        yield place
        place = place.forward()


def _question(place: Place) -> Text:
    if place.is_open:
        return typeset(place.ask) if place.ask else ""
    return place.view.widget.question(place.view.state)


def _caption(view: View) -> Text:
    """Under a card or a problem, the caption only says what to press."""
    scene = _scene(view)
    return "" if scene.flows else scene.caption


def _scene(view: View) -> Scene:
    """At the usual size, and with no answer ahead of its step."""
    widget = copy.copy(view.widget)
    widget.sheet, widget.asks_first = SHEET_SIZE, True
    return shown_scene(widget.scene(view.state), () if widget.shows_all else widget.only)


def _picture(view: View) -> Json:
    scene = _scene(view)
    placed = stack_up(scene, SHEET_SIZE[0]) if scene.flows else lay_out(scene, SHEET_SIZE)
    return {
        "size": size_used(scene, SHEET_SIZE),
        "roomWidth": SHEET_SIZE[0],
        "controls": [],
        "stacked": scene.flows,
        "panels": [encode_panel(panel) for panel in placed],
    }
