"""ColorQuantizer: a photo in k colors."""

from dataclasses import dataclass
from functools import cache, cached_property
from os import PathLike
from typing import Any

import numpy as np

from paradigms_core import datasets, kmeans
from paradigms_core._inputs.settings import generator, whole_number
from paradigms_core._inputs.types import Array, Data, Floats
from paradigms_core._wording import count
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.layout import NARROWEST_SHEET, TITLE_HEIGHT
from paradigms_core.drawing.marks import Areas, Image
from paradigms_core.drawing.scene import Axis, Plot, Scene, column, row
from paradigms_core.drawing.text import Span, number
from paradigms_core.widgets.kit.controls import Button, Control, Slider
from paradigms_core.widgets.kit.events import Event, Press, Set
from paradigms_core.widgets.kit.state import State
from paradigms_core.widgets.kit.widget import Widget

from .photos import as_photo

MOST_COLORS = 32
_SAMPLE = 3000  # pixels that the centers are fitted on
_MOST_ITERATIONS = 30


@dataclass(frozen=True, eq=False)
class _Quantizing(State):
    """Step n shows the centers after n iterations."""

    photo: Array
    source: Data  # what copied code calls it: None for ours, a path, or the pixels
    k: int
    seed: int

    @property
    def pixels(self) -> Floats:
        return np.asfortranarray(self.photo.reshape(-1, 3), dtype=float)

    @cached_property
    def run(self) -> kmeans.Clustering:
        sample = generator(self.seed).permutation(self.pixels)[:_SAMPLE]
        k = min(self.k, len(np.unique(sample, axis=0)))
        return kmeans.fit(sample, k, seed=self.seed, max_iter=_MOST_ITERATIONS)

    @property
    def last_step(self) -> int:
        return len(self.run.steps) // 2


class ColorQuantizer(Widget[_Quantizing]):
    """Clusters a photo's pixels by color, and repaints each with its center's color.

    `photo` is a file's name, a Pillow image, or an array of gray or colored pixels.
    Without `step`, the widget opens on the last iteration.
    """

    title = "A photo in k colors"

    def __init__(
        self, photo: Data = None, k: int = 4, *, seed: int = 0, step: int | None = None
    ) -> None:
        pixels = _coffee() if photo is None else as_photo(photo)
        k = whole_number(k, "k", most=MOST_COLORS)
        step = _MOST_ITERATIONS if step is None else step
        source = photo if isinstance(photo, str | PathLike | None) else pixels
        super().__init__(_Quantizing(pixels, source, k, seed, step=step))

    def scene(self, state: _Quantizing) -> Scene:
        centers = state.run.steps[2 * state.step].centers
        pixels = state.pixels
        labels = kmeans.assign(pixels, centers)
        colors = centers.round().astype(np.uint8)
        repainted = colors[labels].reshape(state.photo.shape)
        per_pixel = kmeans.objective(pixels, labels, centers) / len(labels)
        photos = row(
            _photo_plot("original", state.photo, "Original"),
            _photo_plot("repainted", repainted, f"In {count(len(colors), 'color')}"),
        )
        palette = _palette_plot(colors, np.bincount(labels, minlength=len(colors)) / len(labels))
        lead = f"After {count(state.step, 'iteration')}: " if state.step else "Start: "
        story = (
            f"each of {count(len(labels), 'pixel')} takes the nearest of "
            f"{count(len(colors), 'color')}. Objective per pixel {number(per_pixel, 0)}."
        )
        return Scene(
            column(photos, palette, shares=self._shares(state.photo)),
            (Span(lead, bold=True), story),
        )

    def _shares(self, photo: Array) -> tuple[float, float]:
        """The palette takes whatever height two photos side by side cannot use."""
        width, height = self.sheet
        needed = TITLE_HEIGHT + width / 2 * photo.shape[0] / photo.shape[1]
        share = float(np.clip(needed / height, 0.55, 0.87)) if width >= NARROWEST_SHEET else 0.87
        return share, 1 - share

    def question(self, state: _Quantizing) -> str:
        if state.step == 0:
            return (
                "Each center began as one pixel's color, and now moves to the mean of its pixels. "
                "Which will change most, and will it get lighter or darker?"
            )
        return "One more iteration: will you see the photo change? How far will the objective move?"

    def controls(self, state: _Quantizing) -> list[Control]:
        sizes = (1, 2, 3, 4, 5, 6, 8, 12, 16, 24, MOST_COLORS)
        return [Slider("k", "k", sizes, state.k), Button("redraw", "New start")]

    def update(self, state: _Quantizing, event: Event) -> _Quantizing:
        step = _MOST_ITERATIONS if state.step == state.last_step else state.step
        match event:
            case Set("k", k):
                return state.changed(k=k, step=step)
            case Press("redraw"):
                return state.changed(seed=state.seed + 1, step=step)
        return state

    def arguments(self, state: _Quantizing) -> dict[str, Any]:
        return {"photo": state.source, "k": state.k, "seed": state.seed, "step": state.step}


@cache
def _coffee() -> Array:
    photo = datasets.coffee()
    photo.flags.writeable = False  # every copy of the widget reads this one
    return photo


def _photo_plot(key: str, pixels: Array, title: str) -> Plot:
    height, width, _ = pixels.shape
    image = Image("photo", pixels, (0, width), (0, height), smooth=True)
    return Plot(
        key, Axis(0, width), Axis(0, height), [image], title=title, aspect="equal", axes=False
    )


def _palette_plot(colors: Array, shares: Floats) -> Plot:
    order = np.argsort(colors.sum(axis=1), kind="stable")
    ends = np.cumsum(shares[order])
    strips = [
        Areas(
            f"color {j}",
            rectangles(end - shares[j], end, 0, 1),
            color="#" + colors[j].tobytes().hex(),
            opacity=1,
            outline="gray",
            width=0.5,
        )
        for j, end in zip(order, ends, strict=True)
    ]
    title = "The centers, each as wide as its share of the pixels"
    return Plot("palette", Axis(0, 1), Axis(0, 1), strips, title=title, axes=False)
