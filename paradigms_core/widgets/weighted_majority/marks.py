"""What the two weighted-majority widgets draw alike."""

import numpy as np
from numpy.typing import ArrayLike

from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.marks import Areas, Label, Mark, Points, Segments
from paradigms_core.drawing.scene import Axis, Plot
from paradigms_core.drawing.text import Text

BETAS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)
CUTS = {"in every round": "always", "after a mistake": "on_mistake"}
SIDE_COLORS = {1: "blue", -1: "orange"}


def sign_dots(
    key: str,
    x: ArrayLike,
    y: ArrayLike,
    sides: ArrayLike,
    size: float,
    letters: tuple[str, str] = ("−", "+"),
) -> Points:
    """An orange − or a blue + at each place."""
    x, y, sides = (each.ravel() for each in np.broadcast_arrays(x, y, sides))
    labels = [letters[int(side > 0)] for side in sides]
    return Points(key, np.column_stack([x, y]), groups=sides < 0, size=size, labels=labels)


def balance(plus_share: float | None, texts: tuple[str, str], title: Text) -> Plot:
    """One bar, split between the weight on +1 and the weight on −1. None leaves it blank."""
    split = 0.5 if plus_share is None else plus_share
    plus, minus = ("faint", "faint") if plus_share is None else SIDE_COLORS.values()
    marks: list[Mark] = [
        Areas("plus", rectangles(0, split, 0.5, 0.92), color=plus, opacity=0.9),
        Areas("minus", rectangles(split, 1, 0.5, 0.92), color=minus, opacity=0.9),
        Segments("half", (0.5, 0.4), (0.5, 1), color="ink", width=1.5),
        Label("on plus", 0, 0.2, texts[0], color="blue", anchor="start", size=13, bold=True),
        Label("on minus", 1, 0.2, texts[1], color="orange", anchor="end", size=13, bold=True),
    ]
    return Plot("balance", Axis(0, 1), Axis(0, 1), marks, title=title, axes=False)
