"""WeightedMajorityStepper: many experts, their weights, and the mistake bounds, round by round."""

from collections.abc import Callable
from functools import partial
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.gaps import complete_rows
from paradigms_core._inputs.settings import one_of
from paradigms_core._inputs.types import Data
from paradigms_core.datasets import advice as experts
from paradigms_core.drawing.layout import NARROWEST_SHEET
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text
from paradigms_core.weighted_majority.advice import checked_rounds, experts_part, starting_weights
from paradigms_core.weighted_majority.fitting import UPDATES, checked_beta
from paradigms_core.widgets.kit.controls import Control, Select, Slider
from paradigms_core.widgets.kit.events import Event, Opened, Set
from paradigms_core.widgets.kit.own_file import (
    data_menu,
    label_menu,
    opened_with_labels,
)
from paradigms_core.widgets.kit.plane import OWN, built_in_name
from paradigms_core.widgets.kit.widget import Widget

from .marks import BETAS, CUTS
from .stepper_scene import majority_scene
from .stepper_state import MajorityState, Panel
from .stepper_words import question

MOST_EXPERTS = 60
MOST_ROUNDS = 10_000

_BUILT_INS = {
    "worked example": experts.worked_example,
    "one good expert": experts.one_good,
    "new leader": experts.new_leader,
    "breast cancer": experts.breast_cancer_rules,
}


class WeightedMajorityStepper(Widget[MajorityState]):
    """Step through weighted majority. Each round takes two steps: the vote, then the update.

    `advice`, `y`, `beta`, `update` and `weights` are as in `weighted_majority.fit`. `advice` may
    also be one of "worked example", "one good expert", "new leader" and "breast cancer".
    `count_mistakes` is your function from the lesson, whose counts are drawn beside the learner's.
    """

    title = "Weighted majority, step by step"

    def __init__(
        self,
        advice: Data = None,
        y: Data = None,
        *,
        beta: float = 0.5,
        update: str = "always",
        weights: Data = None,
        count_mistakes: Callable[..., Any] | None = None,
        step: int = 0,
    ) -> None:
        if count_mistakes is not None and weights is not None:
            raise InputError("count_mistakes starts every weight at 1. Leave out weights.")
        panel, update = _panel(advice, y, weights), one_of(update, "update", UPDATES)
        own = panel if panel.name == OWN else None
        super().__init__(
            MajorityState(panel, own, checked_beta(beta), update, count_mistakes, step=step),
            notice=panel.note,
        )

    def scene(self, state: MajorityState) -> Scene:
        return majority_scene(state, is_stacked=self.sheet[0] < NARROWEST_SHEET)

    def controls(self, state: MajorityState) -> list[Control]:
        return [
            data_menu([OWN, *_BUILT_INS] if state.own else _BUILT_INS, state.panel.name),
            *label_menu(state, is_own=state.panel.name == OWN),
            Slider("beta", "β", (0, *BETAS), state.beta),
            Select("update", "cut", CUTS, state.update),
        ]

    def update(self, state: MajorityState, event: Event) -> MajorityState:
        match event:
            case Set("data", name):
                given = state.own if state.own and name == OWN else self.first.panel
                return state.changed(panel=given if name == given.name else _panel(name), step=0)
            case Opened() | Set("label"):
                names = ("beta", "update", "count_mistakes")
                settings = {name: getattr(state, name) for name in names}
                return opened_with_labels(
                    state, event, partial(WeightedMajorityStepper, **settings)
                )
            case Set("beta", beta):
                return state.changed(beta=float(beta))
            case Set("update", update):
                return state.changed(update=update)
        return state

    def question(self, state: MajorityState) -> Text:
        return question(state) if state.step < state.last_step else ""

    def arguments(self, state: MajorityState) -> dict[str, Any]:
        name, rounds, start = state.panel.name, state.rounds, state.panel.start
        data: dict[str, Any] = {"advice": None if name == "worked example" else name}
        if name == OWN:
            advice = rounds.as_given(rounds.advice)
            named = dict(zip(rounds.names or (), advice.T, strict=False))
            data["advice"] = named if len(named) == len(start) else advice
            data["y"] = rounds.as_given(rounds.labels)
        return data | {
            "beta": state.beta,
            "update": state.update,
            "weights": None if (start == 1).all() else start,
            "count_mistakes": state.count_mistakes,
        }


def _panel(advice: Data, y: Data = None, weights: Data = None) -> Panel:
    name = OWN
    if advice is None and y is not None:
        raise InputError("y was given without its advice. Give a table as advice too.")
    if y is None:
        if not isinstance(advice, str | None):
            raise InputError(
                "advice was given without its labels. Give y too: a label for each row, or the "
                "name of their column."
            )
        name = built_in_name(advice or "worked example", "advice", _BUILT_INS)
        advice, y = _BUILT_INS[name]()
    left_out = skipped = ""
    if name == OWN:
        advice, y, left_out = experts_part(advice, y)
        (advice, y), _, skipped = complete_rows(advice, y)
    rounds = checked_rounds(advice, y)
    length, width = rounds.advice.shape
    if length > MOST_ROUNDS or width > MOST_EXPERTS:
        raise InputError(
            f"advice has {length:,} rounds and {width:,} experts, and the widget draws at most "
            f"{MOST_ROUNDS:,} and {MOST_EXPERTS}. Keep fewer rows or columns."
        )
    return Panel(name, rounds, starting_weights(weights, rounds), f"{left_out} {skipped}".strip())
