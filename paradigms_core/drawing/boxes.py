"""Shares out a sheet among a scene's panels, or among those of them that are shown."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from .scene import Panel, Plot, Scene, Stack
from .shapes import Box

GAP_ACROSS, _GAP_DOWN = 14.0, 6.0
_GROWTH = 1.4  # of what is shown, into the room that the rest leaves
_MOST_STRETCH = 2.2  # beyond this, a panel stands in the middle of its room and does not fill it

Size = tuple[float, float]


def boxes(scene: Scene, sheet: Size) -> list[tuple[Panel, Box]]:
    """With `scene.only`, the boxes may need less than the whole sheet."""
    whole = list(_shared_out(scene.body, Box(0, 0, *sheet)))
    usual = {panel.key: box for panel, box in whole if panel.key in scene.only}
    kept = _pruned(scene.body, usual)
    if kept is None:
        return whole
    body, (width, height) = kept
    across, down = min(_GROWTH, sheet[0] / width), min(_GROWTH, sheet[1] / height)
    if not any(isinstance(panel, Plot) for panel in scene.panels()):
        down = min(across, down)  # text fills more height only in larger type
    room = Box(0, 0, round(across * width), round(down * height))
    return [_grown(panel, usual[panel.key], box) for panel, box in _shared_out(body, room)]


def usual_boxes(scene: Scene, sheet: Size) -> list[tuple[Panel, Box]]:
    """Where the panels that are shown would be, if all were."""
    whole = _shared_out(scene.body, Box(0, 0, *sheet))
    return [(panel, box) for panel, box in whole if not scene.only or panel.key in scene.only]


def twins(part: Panel | Stack) -> Iterator[tuple[str, str]]:
    """The keys of plots that share a row equally, two to a row."""
    match part:
        case Stack(True, [Plot() as left, Plot() as right], [one, other]) if one == other:
            yield left.key, right.key
        case Stack():
            for child in part.parts:
                yield from twins(child)


def _shared_out(part: Panel | Stack, box: Box) -> Iterator[tuple[Panel, Box]]:
    if not isinstance(part, Stack):
        yield part, box
        return
    gap = GAP_ACROSS if part.across else _GAP_DOWN
    room = (box.width if part.across else box.height) - gap * (len(part.parts) - 1)
    start = box.left if part.across else box.top
    for child, share in zip(part.parts, part.shares, strict=True):
        length = room * share / sum(part.shares)
        if part.across:
            yield from _shared_out(child, box._replace(left=start, width=length))
        else:
            yield from _shared_out(child, box._replace(top=start, height=length))
        start += length + gap


def _pruned(part: Panel | Stack, usual: Mapping[str, Box]) -> tuple[Panel | Stack, Size] | None:
    """What is left of this part, and the room that it takes with each panel at its usual size."""
    if not isinstance(part, Stack):
        return (part, usual[part.key][2:]) if part.key in usual else None
    kept = [each for child in part.parts if (each := _pruned(child, usual))]
    if not kept:
        return None
    parts = [child for child, _ in kept]
    widths, heights = [size[0] for _, size in kept], [size[1] for _, size in kept]
    if part.across:
        return Stack(True, parts, widths), (_end_to_end(widths, GAP_ACROSS), max(heights))
    return Stack(False, parts, heights), (max(widths), _end_to_end(heights, _GAP_DOWN))


def _end_to_end(lengths: Sequence[float], gap: float) -> float:
    return sum(lengths) + gap * (len(lengths) - 1)


def _grown(panel: Panel, usual: Box, room: Box) -> tuple[Panel, Box]:
    """Text grows with its box, so that it still fills it."""
    spare_x, spare_y = (
        (given - _GROWTH * own) / 2 if given > _MOST_STRETCH * own else 0
        for given, own in ((room.width, usual.width), (room.height, usual.height))
    )
    box = room.inset(spare_x, spare_y, spare_x, spare_y)
    if isinstance(panel, Plot):
        return panel, box
    growth = min(box.width / usual.width, box.height / usual.height, _GROWTH)
    return replace(panel, size=round(panel.size * max(growth, 1), 1)), box
