"""Still pictures for the recommenders lesson."""

from collections.abc import Mapping

import numpy as np

from paradigms_core._inputs.ratings import read_ratings
from paradigms_core._inputs.types import Data
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.layout import WIDEST_SHEET
from paradigms_core.drawing.marks import Areas, Image, Label, Line, Mark
from paradigms_core.drawing.palette import channels
from paradigms_core.drawing.picture import Picture
from paradigms_core.drawing.scene import Axis, Plot, Scene, legend_entry
from paradigms_core.drawing.text import number, percent

__all__ = ["errors", "who_rated_what"]

_IMAGE_SHAPE = (150, 520)


def who_rated_what(users: Data, films: Data, ratings: Data) -> Picture:
    """The table of ratings from afar: the darker a spot, the more of its cells are filled."""
    table = read_ratings(users, films, ratings)
    places = [
        np.argsort(np.argsort(-np.bincount(codes), kind="stable"))[codes]
        for codes in (table.users, table.items)
    ]
    edges = [
        np.unique(np.linspace(0, size, pixels + 1).round())
        for size, pixels in zip(table.shape, _IMAGE_SHAPE, strict=True)
    ]
    filled = np.histogram2d(places[0], places[1], bins=edges)[0] / np.outer(*map(np.diff, edges))
    pixels = np.empty((*filled.shape, 4), np.uint8)
    pixels[..., :3], pixels[..., 3] = channels("blue"), 255 * np.sqrt(filled)
    height, width = table.shape
    plot = Plot(
        "table",
        Axis(0, width, f"{width:,} films, the most rated first", ticks={}),
        Axis(0, height, f"{height:,} people, busiest on top", ticks={}),
        [Image("cells", pixels, (0, width), (0, height))],
        title="Who rated what",
        legend=legend_entry("rated", "blue", "square"),
    )
    empty = percent(1 - len(table.values) / (height * width), 0)
    caption = f"{len(table.values):,} ratings from MovieLens leave {empty} of the table empty."
    return Picture(Scene(plot, caption), (WIDEST_SHEET, 250))


def errors(scores: Mapping[str, float], *, against: str) -> Picture:
    """A bar for each method's RMSE, and a line at that of the method named by `against`."""
    values, rows = np.array(list(scores.values())), -np.arange(len(scores))
    bars = rectangles(0, values, rows - 0.32, rows + 0.32)
    better, bar, low = values < scores[against], scores[against], rows[-1] - 0.6
    marks: list[Mark] = [
        Areas("others", bars[~better], color="gray", opacity=0.6),
        Areas("better", bars[better], color="blue", opacity=0.75),
        Line("against", [(bar, low), (bar, 0.6)], dashed=True, width=1),
    ]
    for (name, value), y in zip(scores.items(), rows.tolist(), strict=True):
        text = number(value, 3, trim=False)
        marks.append(Label(name, max(value, bar), y, text, anchor="start", dx=6))
    x = Axis(0, 1.4 * values.max(), "RMSE in stars")
    y_axis = Axis(low, 0.6, ticks=dict(zip(rows.tolist(), scores, strict=True)))
    listed = ", ".join(f"{name} {number(value, 3, trim=False)}" for name, value in scores.items())
    plot = Plot("errors", x, y_axis, marks, title="Lower is better")
    return Picture(Scene(plot, f"Held-out RMSE: {listed}."), (760, 220))
