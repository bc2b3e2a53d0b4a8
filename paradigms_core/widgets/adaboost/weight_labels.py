"""Finds room to write each point's weight."""

from itertools import product

import numpy as np

from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.marks import Label, Mark

from .stepper_words import share

_LETTER, _HEIGHT = 7.2, 15  # in pixels


def weight_labels(
    xy: Floats, pixels: Floats, room: Floats, weights: Floats, reach: Floats, cut: float | None
) -> list[Mark]:
    """Under, over or beside each point, or nowhere if all of those are taken.

    `pixels` are the points' places from the middle of a frame of size `room`, `reach` is how far
    each is drawn around its place, and `cut` is the height of a stump's line to keep clear of.
    """
    # Each obstacle is a middle, and how far it extends across and up.
    obstacles = [(*place, far - 3, far - 3) for place, far in zip(pixels, reach, strict=True)]
    if cut is not None:
        obstacles.append((0, cut, np.inf, 3))
    is_level = not np.ptp(xy[:, 1])
    labels: dict[int, Mark] = {}
    # Along a line, taking them in order lets neighbors alternate under and over.
    for index in np.argsort(xy[:, 0] if is_level else -weights, kind="stable").tolist():
        text, far = share(weights[index]), reach.max() if is_level else reach[index]
        half = np.array([_LETTER * len(text), _HEIGHT]) / 2
        beside, above = reach[index] + half[0] + 3, far + 9
        spots = [(0, -above), (0, above), (beside, 0), (-beside, 0)]
        middles, extents = np.hsplit(np.array(obstacles), 2)
        if is_level:
            spots += [(0, -above - _HEIGHT - 1), (0, above + _HEIGHT + 1)]
        # First keep well clear of the other points, so that it is plain whose label this is.
        is_other = (np.arange(len(obstacles)) != index)[:, np.newaxis]
        for clear, (dx, dy) in product([0] if is_level else [12, 0], spots):
            spot = pixels[index] + [dx, dy]
            is_inside = (np.abs(spot) + half <= room / 2 + 4).all()
            is_taken = (np.abs(middles - spot) < extents + half + clear * is_other).all(axis=1)
            if is_inside and not is_taken.any():
                across, up = xy[index]
                labels[index] = Label(f"weight {index}", across, up, text, dx=dx, dy=dy)
                obstacles.append((*spot, half[0] + 3, half[1]))
                break
    return [labels[index] for index in sorted(labels)]
