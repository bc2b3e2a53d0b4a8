"""ReconstructionExplorer's picture."""

import numpy as np

from paradigms_core._wording import count
from paradigms_core.drawing.geometry import rectangles
from paradigms_core.drawing.marks import Areas, Label, Mark
from paradigms_core.drawing.scene import Axis, Plot, Scene, column, row
from paradigms_core.drawing.text import Span, Text, percent

from .amounts import amount, factor, share
from .reconstruction_digits import digits_plot, gallery
from .reconstruction_state import Rebuilding
from .reconstruction_tables import tables

_DIGITS = 5  # of the squared error


def reconstruction_scene(state: Rebuilding, width: float) -> Scene:
    scree = _scree_plot(state)
    if state.data == "digits":
        below = row(gallery(state, width), scree, shares=(2.4, 1))
        return Scene(column(digits_plot(state, width), below, shares=(134, 196)), _caption(state))
    components, original, rebuilt = tables(state, width)
    above, below = row(components, scree, shares=(1.5, 1)), row(original, rebuilt, shares=(5, 6.3))
    return Scene(column(above, below, shares=(155, 175)), _caption(state))


def question_about(state: Rebuilding, after: Rebuilding) -> Text:
    """For a change of ticks. The variances that answer it are in the picture; the error is not."""
    if state.data == "digits":
        now = f"{_share(state)} of the variance"
        ask = "which of the ten digits will you be able to read?"
    else:
        now, ask = f"squared error {_error(state)}", "what will the squared error be?"
    return f"{_names(state)}: {now}. ", Span(f"{_names(after)}: ", bold=True), ask


def _scree_plot(state: Rebuilding) -> Plot:
    shares, ticked = state.model.variance_ratios, state.ticked
    places = np.arange(1, len(shares) + 1)
    bars = rectangles(places - 0.4, places + 0.4, 0, shares)
    marks: list[Mark] = [
        Areas("dropped", bars[~ticked], color="gray", opacity=0.55),
        Areas("kept", bars[ticked], color="blue", opacity=1),
    ]
    ticks = None
    if len(shares) <= 6:
        ticks = {float(place): f"PC{place}" for place in places}
        marks += [
            Label(f"share {place}", place, height, _bar_label(height), dy=9)
            for place, height in zip(places.tolist(), shares, strict=True)
        ]
    x = Axis(0.4, len(shares) + 0.6, whole=True, ticks=ticks)
    y = Axis(0, 1.25 * shares[0] or 1, percent=True)
    return Plot("scree", x, y, marks, title="Share of the variance", clickable=True)


def _bar_label(height: float) -> str:
    if 0 < height < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= height < 1 else percent(height)


def _caption(state: Rebuilding) -> Text:
    lead = Span(f"{_names(state)}: ", bold=True)
    if not state.total:
        return lead, "all the rows are the same, so there is no variance to keep."
    dropped = factor(state.dropped_variance, state.divisor, state.total, _DIGITS)
    return lead, (
        f"{_share(state)} of the variance. Squared error {_error(state)}, "
        f"which is {state.divisor:,} × the dropped variance, {dropped}."
    )


def _names(state: Rebuilding) -> str:
    kept = state.kept
    if len(kept) <= 4:
        return " + ".join(f"PC{j + 1}" for j in kept) or "The mean alone"
    return f"PC1 to PC{len(kept)}" if state.keeps_strongest else count(len(kept), "component")


def _share(state: Rebuilding) -> str:
    return share(state.model.variances[state.ticked].sum(), state.dropped_variance)


def _error(state: Rebuilding) -> str:
    return amount(state.divisor * state.dropped_variance, state.total, _DIGITS)
