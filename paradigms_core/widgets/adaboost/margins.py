"""MarginExplorer: what boosting goes on doing after the training error reaches 0."""

from functools import partial
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import real_number, whole_number
from paradigms_core._inputs.types import Data
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text, percent
from paradigms_core.widgets.kit.controls import Control, Select
from paradigms_core.widgets.kit.events import Drag, Event, Opened, Set
from paradigms_core.widgets.kit.own_file import (
    data_menu,
    label_menu,
    opened_with_labels,
)
from paradigms_core.widgets.kit.plane import OWN, built_in_name
from paradigms_core.widgets.kit.widget import Widget

from .margins_scene import margin_scene, next_question
from .margins_state import BUILT_INS, ROUNDS, Examples, MarginState

MOST_DEPTH = 3
MOST_NOISE = 0.3


class MarginExplorer(Widget[MarginState]):
    """The training margins and the errors, round by round. Drag θ along the margins.

    `data` is a table and `y` its labels or their column's name, or `data` is "breast cancer" or
    "moons". `noise` is the share of training labels that are flipped, `step` is the round, and
    Next goes on by `stride` rounds.
    """

    title = "Margins, round by round"

    def __init__(
        self,
        data: Data = "breast cancer",
        y: Data = None,
        *,
        max_depth: int = 1,
        noise: float = 0.0,
        theta: float = 0.1,
        step: int = 5,
        stride: int = 1,
    ) -> None:
        name = built_in_name(data, "data", BUILT_INS) if isinstance(data, str) else OWN
        if (name == OWN) != (y is not None):
            raise InputError(
                "Give a table together with its labels, or with the name of the column that holds "
                'them: MarginExplorer(table, "group").'
            )
        own = Examples.own(data, y) if name == OWN else None
        state = MarginState(
            name,
            own,
            whole_number(max_depth, "max_depth", most=MOST_DEPTH),
            real_number(noise, "noise", least=0, most=MOST_NOISE),
            real_number(theta, "theta", least=0, most=1),
            whole_number(stride, "stride", most=ROUNDS),
            step=step,
        )
        super().__init__(state, notice=own.note if own else "")

    def scene(self, state: MarginState) -> Scene:
        return margin_scene(state)

    def controls(self, state: MarginState) -> list[Control]:
        depths = {"stumps": 1} | {f"trees of depth {n}": n for n in range(2, MOST_DEPTH + 1)}
        noises = {percent(noise): noise for noise in (0, 0.1, 0.2, MOST_NOISE)}
        return [
            data_menu([OWN, *BUILT_INS] if state.own else BUILT_INS, state.data),
            *label_menu(state, is_own=state.data == OWN),
            Select("max_depth", "learners", depths, state.max_depth),
            Select(
                "noise", "labels flipped", noises | {percent(state.noise): state.noise}, state.noise
            ),
        ]

    def update(self, state: MarginState, event: Event) -> MarginState:
        match event:
            case Drag("theta", _, x, _):
                return state.viewing(theta=min(max(x, 0), 1))
            case Opened() | Set("label"):
                names = ("max_depth", "noise", "theta", "step", "stride")
                settings = {name: getattr(state, name) for name in names}
                return opened_with_labels(state, event, partial(MarginExplorer, **settings))
            case Set(name, value):
                return state.changed(**{name: value})
        return state

    def advance(self, state: MarginState, direction: int) -> MarginState:
        step = state.round_after(direction)
        return state if step == state.step else state.viewing(step=step)

    def question(self, state: MarginState) -> Text:
        return next_question(state)

    def arguments(self, state: MarginState) -> dict[str, Any]:
        data: dict[str, Any] = {"data": state.data}
        if state.own and state.data == OWN:
            data = {"data": state.own.X, "y": state.own.labels}
        names = ("max_depth", "noise", "theta", "step", "stride")
        return data | {name: getattr(state, name) for name in names}
