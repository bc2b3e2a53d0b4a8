"""Still pictures for the matrix factorization lesson."""

import numpy as np
import pandas as pd

from paradigms_core import factorization
from paradigms_core._inputs.types import Floats, Indices
from paradigms_core.datasets.titles import short_title, spoken_title
from paradigms_core.drawing.geometry import pixel_centers, span
from paradigms_core.drawing.layout import WIDEST_SHEET
from paradigms_core.drawing.marks import Image, Label, Line, Mark, Points
from paradigms_core.drawing.palette import shade
from paradigms_core.drawing.picture import Picture, at_any_width
from paradigms_core.drawing.scene import Axis, Cell, Plot, Scene, Table, legend_entry, row
from paradigms_core.drawing.text import Math, Span, Text, number
from paradigms_core.factorization.problem import one_rating_objective

__all__ = ["film_map", "gaps_filled", "one_rating_surface", "penalty_curve"]

_RATING, _START, _REACH = 4.0, (-3.6, 1.2), 4.2  # of the one-rating problem
_CONTOURS = (0.25, 1, 2.5, 4, 5.5, 8, 14, 25, 45, 80)


def gaps_filled(table: pd.DataFrame, model: factorization.Factorization) -> Picture:
    """A table with gaps, beside the model's prediction for every cell."""
    given: list[list[Cell | Text]] = []
    filled: list[list[Cell | Text]] = []
    for user, ratings in table.iterrows():
        given.append([str(user)])
        filled.append([str(user)])
        for rating, guess in zip(ratings, model.predict(user, table.columns), strict=True):
            is_gap = bool(np.isnan(rating))
            tint = "green" if is_gap else None
            given[-1].append(Cell("?" if is_gap else number(rating), tint=tint))
            filled[-1].append(Cell(Span(number(guess, 1, trim=False), bold=is_gap), tint=tint))
    header = ["", *map(str, table.columns)]
    rank = model.U.shape[1]
    panels = (
        Table("given", header, given, title="What you are given", align="lc"),
        Table("filled", header, filled, title=f"What a model of rank {rank} says", align="lc"),
    )
    caption = f"{table.count().sum()} ratings, and a prediction for each gap."
    return Picture(Scene(row(*panels), caption), (WIDEST_SHEET, 50 + 21 * len(table)))


def one_rating_surface() -> Picture:
    """J(u, v) for the single rating 4, without and with a penalty, and a cut through it."""
    ends = np.array([-2.0, 0.0, 2.0])
    along = np.linspace(-2.7, 2.7, 109)
    heights, curve = (one_rating_objective(_RATING, t, t, 0) for t in (ends, along))
    marks: list[Mark] = [
        Line("chord", [(-2, 0), (2, 0)], color="muted", dashed=True, width=1.5),
        Line("cut", np.column_stack([along, curve]), color="blue"),
        Points("ends", np.column_stack([ends, heights]), color="ink", size=4),
    ]
    marks += [
        Label(f"at {t}", t, height, f"J = {number(height)}", dy=13 if height else -13)
        for t, height in zip(ends, heights, strict=True)
    ]
    cut = Plot(
        "cut", Axis(-3, 3, "u = v"), Axis(-1.5, 9.5, "J"), marks, title="No penalty, along u = v"
    )
    panels = _surface(0.0, "No penalty"), _surface(1.0, "Penalty 1"), cut
    caption = "Bluer is lower. Both paths leave from the ring, and each ends at its large mark."
    return Picture(Scene(row(*panels), caption), (WIDEST_SHEET, 300))


def penalty_curve(errors: pd.DataFrame, baseline: float) -> Picture:
    """`errors` has a row for each penalty, and the columns "training" and "validation"."""
    penalties = errors.index.to_numpy(dtype=float)
    low, high = penalties.min() / 1.4, penalties.max() * 1.4
    marks: list[Mark] = [
        Line("baseline", [(low, baseline), (high, baseline)], color="muted", dashed=True, width=1)
    ]
    legend = []
    for name, color, shape in (("training", "blue", "circle"), ("validation", "orange", "square")):
        curve = np.column_stack([penalties, errors[name]])
        marks += [
            Line(name, curve, color=color),
            Points(f"{name} dots", curve, color=color, shape=shape, size=4),
        ]
        legend.append(legend_entry(name, color, shape))
    legend.append(legend_entry(f"validation, biases alone: {baseline:.3f}", "muted", "dashed"))
    x = Axis(low, high, "penalty λ", log=True, ticks={p: number(p) for p in penalties})
    y = Axis(*span(errors, 0.18))
    best = errors["validation"].idxmin()
    caption = f"The validation error is lowest at λ = {number(best)}."

    def draw(width: float) -> Picture:
        labels = []
        for index, (penalty, error) in enumerate(errors["validation"].items()):
            text, up = number(error, 3, trim=False), 28 if width < 400 and index % 2 else 14
            labels.append(Label(f"at {penalty}", penalty, error, text, dy=up, bold=penalty == best))
        plot = Plot("penalty", x, y, [*marks, *labels], title="RMSE", legend=legend)
        return Picture(Scene(plot, caption), (680, 270))

    return at_any_width(draw)


def film_map(model: factorization.Factorization, titles: pd.Series) -> Picture:
    """Each film at its first two factors. The outermost are named, as far as there is room."""
    places = model.V[:, :2]
    x, y = (Axis(*span(places[:, f], 0.12), f"factor {f + 1}") for f in (0, 1))
    names = [short_title(spoken_title(title), 32) for title in titles.loc[model.items]]
    caption = f"{len(places):,} films, placed by their ratings alone."

    def draw(width: float) -> Picture:
        pixels = (places - [x.low, y.low]) / [x.high - x.low, y.high - y.low] * [width - 66, 340]
        reach = 3.6 * np.array(list(map(len, names)))  # a name is moved to stay inside the plot
        pixels[:, 0] = pixels[:, 0].clip(reach, width - 66 - reach)
        named = _spread_out(np.argsort(-np.hypot(*places.T))[:70], pixels, names)
        marks: list[Mark] = [
            Points("films", places, color="gray", size=2, opacity=0.5),
            Points("named", places[named], color="blue", size=3.5),
        ]
        marks += [Label(f"film {n}", places[n, 0], places[n, 1], names[n], dy=10) for n in named]
        title = ("Each film's factors ", Math("v_j"))
        plot = Plot("map", x, y, marks, title=title, stacked_height=400)
        return Picture(Scene(plot, caption), (width, 400))

    return at_any_width(draw)


def _spread_out(candidates: Indices, pixels: Floats, names: list[str]) -> list[int]:
    kept: list[int] = []
    for n in candidates:
        rooms = [(3.6 * (len(names[n]) + len(names[k])) + 8, 24) for k in kept]
        gaps = np.abs(pixels[kept] - pixels[n])
        if (gaps > np.reshape(rooms, (-1, 2))).any(axis=1).all():
            kept.append(n)
    return kept


def _surface(penalty: float, title: str) -> Plot:
    limits, shape = (-_REACH, _REACH), (500, 500)
    u, v = pixel_centers(limits, limits, shape).T
    heights = one_rating_objective(_RATING, u, v, penalty)
    bands = np.digitize(heights, _CONTOURS).reshape(shape)
    depth = 1 - (bands - bands.min()) / (bands.max() - bands.min())
    marks: list[Mark] = [
        Image("J", shade(0 * bands, 0.7 * depth**1.5), limits, limits, smooth=True)
    ]
    problem, init = ([0], [0], [_RATING]), ([_START[0]], [_START[1]])
    als = factorization.als(*problem, rank=1, penalty=penalty, biases=False, init=init)
    sgd = factorization.sgd(
        *problem, rank=1, penalty=penalty, biases=False, init=init, step_size=0.03, epochs=150
    )
    legend = []
    for name, model, color, mark in (("ALS", als, "ink", "diamond"), ("SGD", sgd, "red", "circle")):
        path = np.array([(step.U.item(), step.V.item()) for step in model.steps])
        marks.append(Line(name, path, color=color, width=1.6))
        marks.append(Points(f"{name} steps", path[:8], color=color, shape=mark, size=2.2))
        marks.append(Points(f"{name} end", path[-1], color=color, shape=mark, size=5))
        legend.append(legend_entry(name, color, mark))
    marks.append(Points("start", _START, color="ink", size=6, hollow=True))
    x, y = Axis(*limits, "u"), Axis(*limits, "v")
    return Plot(title, x, y, marks, title=title, legend=legend, aspect="equal")
