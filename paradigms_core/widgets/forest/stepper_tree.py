"""One of ForestStepper's trees, drawn as far as it has grown."""

from dataclasses import replace

import numpy as np

from paradigms_core.drawing.marks import Label, Mark, Points, Segments
from paradigms_core.drawing.palette import group_color
from paradigms_core.drawing.scene import Axis, Plot
from paradigms_core.drawing.text import Span
from paradigms_core.trees.result import LEAF
from paradigms_core.trees.wording import Wording, row_numbers

from .stepper_state import ForestStepperState

Places = dict[int, tuple[float, float]]


def tree_plot(state: ForestStepperState, index: int, is_narrow: bool) -> Plot:
    working = state.workings[index]
    waiting = [node for node in working.mixed if not state.has_reached("split", index, node)]
    places = _places(state, index, waiting) if state.has_reached("bag", index) else {}
    tips = [node for node in places if working.tree.left[node] not in places]
    depth = max([2, *(-y for _, y in places.values())])
    size = 13 if depth == 2 else 10.5
    words = state.rows.brief if is_narrow or len(tips) > 3 else state.rows.words
    edges: list[Mark] = []
    marks: list[Mark] = []
    for node, place in places.items():
        text, color, shape = _look(state, index, node, node in waiting, words)
        if len(text) <= 2:
            dot = Points(f"node {node}", place, color=color, shape=shape, size=size)
            marks.append(replace(dot, labels=[text]))
        else:
            marks.append(Label(f"name {node}", *place, text, color=color, bold=True))
        if node not in tips:
            edges += _edges(state, places, node, working.tree.left[node], depth)
        elif depth == 2 and len(tips) <= 3 and len(working.rows[node]) <= 5:
            rows = row_numbers(working.rows[node])
            marks.append(Label(f"rows {node}", *place, rows, color="muted", dy=-size - 9))
    middle, reach = (max(len(tips), 1) - 1) / 2, max(len(tips), 3) / 2 + 0.1
    if not places:
        marks.append(Label("waiting", middle, -1.1, "not grown yet", color="muted"))
    return Plot(
        f"tree {index + 1}",
        Axis(middle - reach, middle + reach),
        Axis(-depth - (0.75 if depth == 2 else 0.5), 0.45),
        edges + marks,
        title=f"Tree {index + 1}",
        legend=Span("yes goes left", "muted") if state.rows.is_own else "",
        axes=False,
    )


def _places(state: ForestStepperState, index: int, waiting: list[int]) -> Places:
    """Tips stand side by side. Only what has grown is placed, so no gap hints at what will."""
    tree, n_tips = state.fitted.trees[index], 0
    places: Places = {}

    def place(node: int, depth: int) -> float:
        nonlocal n_tips
        if node in waiting or tree.features[node] == LEAF:
            x, n_tips = float(n_tips), n_tips + 1
        else:
            x = (place(tree.left[node], depth + 1) + place(tree.left[node] + 1, depth + 1)) / 2
        places[node] = x, -depth
        return x

    place(0, 0)
    return places


def _look(
    state: ForestStepperState, index: int, node: int, is_waiting: bool, words: Wording
) -> tuple[str, ...]:
    """A node's text, color and shape."""
    tree = state.fitted.trees[index]
    if is_waiting:
        return "?", "muted", "circle"
    if tree.features[node] == LEAF:
        return state.rows.labels[tree.codes[node]], group_color(tree.codes[node]), "square"
    ask = words.side if state.rows.is_own else words.question
    return ask(tree.features[node], tree.thresholds[node]), "violet", "circle"


def _edges(
    state: ForestStepperState, places: Places, node: int, left: int, depth: float
) -> list[Mark]:
    marks: list[Mark] = []
    for value, side in enumerate((-1, 1)):
        start, end = np.array(places[node]), np.array(places[left + value])
        key, (x, y) = f"{node} {value}", (start + end) / 2
        if state.rows.is_own:  # its nodes are words, which a line must stop short of
            gap = np.array([0, min(0.06 * (depth + 1), 0.35)])
            start, end = start - gap, end + gap
        else:
            marks.append(Label(f"if {key}", x, y, str(value), dx=6 * side, dy=7))
        marks.insert(0, Segments(f"edge {key}", [start], [end], width=1.5))
    return marks
