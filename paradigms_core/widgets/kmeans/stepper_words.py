"""What KMeansStepper says and asks, with numbers rounded to the data's own scale."""

import numpy as np

from paradigms_core._inputs.types import Floats
from paradigms_core._wording import count
from paradigms_core.drawing.text import Span, Text, decimals_for, number, vector
from paradigms_core.kmeans.algorithm import first_smallest
from paradigms_core.widgets.kit.events import Event, Set

from .stepper_state import KMeansState

_TINY = 1e-4  # smaller numbers are written with an exponent


def amount(state: KMeansState, value: float, digits: int = 3) -> str:
    """An objective or a distance."""
    if value <= state.negligible:
        return "0"
    if value < _TINY:
        return f"{value:.{digits}g}".replace("-", "−")
    return number(value, decimals_for(value, digits, least=2 if value < 1e4 else 0))


def place(state: KMeansState, point: Floats) -> str:
    """A point or a center, in the units that the algorithm measures in."""
    parts = [
        f"{value + 0:.3g}".replace("-", "−")
        if (size := np.abs(column).max()) < _TINY
        else number(value, decimals_for(column, least=2 if size < 1000 else 1))
        for value, column in zip(point, state.X.T, strict=True)
    ]
    return parts[0] if state.plane.is_line else vector(parts)


def caption(state: KMeansState, changed: int) -> Text:
    if state.step == 0:
        return (
            Span("Start: ", bold=True),
            f"{count(state.k, 'center')} and {count(len(state.X), 'point')}. "
            "Press Next to assign the points, or drag a center.",
        )
    step = state.current
    lead = Span(f"Iteration {step.iteration}, {step.kind}: ", bold=True)
    now = amount(state, step.objective)
    if state.step == 1:
        whom = "the nearest center" if state.assigns_nearest else "the center you chose"
        return lead, f"each point joins {whom}. Objective {now}."
    if state.step == state.last_step and state.run.converged:
        name = "k-medians" if state.middle == "median" else "k-means"
        return lead, f"no point changed cluster, so {name} has converged. Objective {now}."
    if state.step == state.last_step:
        return lead, f"still not settled, so the run was stopped. Objective {now}."
    change = _change(state, state.run.steps[state.step - 2].objective, step.objective)
    if step.kind == "assign":
        return lead, f"{count(changed, 'point')} changed cluster. {change}"
    if step.rescued:
        empty = " and ".join(str(cluster + 1) for cluster, _ in step.rescued)
        story = f"cluster {empty} was empty, so it took over the point farthest from"
        if len(step.rescued) > 1:
            story = f"clusters {empty} were empty, so each took over a point far from"
        return lead, f"{story} its own center. {change}"
    where = (
        f"to the {state.middle} of its points" if state.updates_as_usual else "where you sent it"
    )
    return lead, f"each center moved {where}. {change}"


def _change(state: KMeansState, before: float, after: float) -> str:
    """With more digits, if it takes more to show that something changed."""
    digits = next(
        (n for n in range(3, 10) if amount(state, before, n) != amount(state, after, n)), 3
    )
    change = f"Objective {amount(state, before, digits)} → {amount(state, after, digits)}."
    if after > before * (1 + 1e-9) and not state.is_ours:
        change += " It rose, which a correct step never lets it do."
    return change


def next_question(state: KMeansState) -> Text:
    if state.step == 0:
        return f"Which center does each point join?{_close_call(state)}"
    if state.current.kind == "update":
        return "The centers have moved. Which points change cluster now, if any?"
    empty = np.flatnonzero(np.bincount(state.current.labels, minlength=state.k) == 0)
    if len(empty):
        return f"Cluster {empty[0] + 1} has no points. Where could its center usefully go?"
    which = (state.current.iteration - 1) % state.k + 1
    return f"Now the update. Where does center {which} go, and what happens to the objective?"


def _close_call(state: KMeansState) -> str:
    """Names the point that is hardest to judge by eye, unless its distances are on show."""
    if state.k == 1 or len(state.X) > 30:
        return ""
    distances = state.current.distances
    nearest, second = np.sort(distances, axis=1).T[:2]
    leads = np.divide(second - nearest, second, out=np.zeros(len(second)), where=second > 0)
    row = first_smallest(leads[np.newaxis])[0]
    return "" if row == state.selected else f" Look closely at {place(state, state.X[row])}."


def distances_question(state: KMeansState, row: int) -> Text:
    kind = "Manhattan" if state.distance == "manhattan" else "squared"
    return f"Which center is nearest to {place(state, state.X[row])}? Find the {kind} distances."


def setting_question(state: KMeansState, event: Event) -> Text:
    match event:
        case Set("standardize", True) if state.step:
            return "Standardizing gives each column the same spread. Will the borders move? How?"
        case Set("distance", "manhattan") if state.step:
            return (
                "In Manhattan distance, what shape are the borders, and where is the best center?"
            )
    return ""
