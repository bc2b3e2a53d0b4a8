"""PACExperiment: a thousand learners, against the bound."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from paradigms_core import pac
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import between_zero_and_one, real_number, whole_number
from paradigms_core._inputs.types import Data
from paradigms_core.datasets import arrays
from paradigms_core.drawing.scene import Scene
from paradigms_core.drawing.text import Text, percent
from paradigms_core.pac.twin import SWEPT_SIZES
from paradigms_core.widgets.kit.controls import Button, Control, Select, Slider
from paradigms_core.widgets.kit.events import Click, Event, Opened, Press, Set
from paradigms_core.widgets.kit.own_file import (
    TABLE_FILES,
    label_menu,
    opened_with_labels,
)
from paradigms_core.widgets.kit.plane import OWN, built_in_name
from paradigms_core.widgets.kit.widget import Widget

from .experiment_scene import pac_scene
from .experiment_state import PACState
from .own_table import OwnTable

MOST_EXAMPLES = 500_000
MOST_FOR_A_FUNCTION = 2_000  # a student's function gets 1,000 samples of this size at each move
EPSILONS = (0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3)
DELTAS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)

_BUILT_INS = ("one interval", "two intervals", "one conjunction", "penguins")


class PACExperiment(Widget[PACState]):
    """A thousand learners each draw N examples. See how many fail, beside what the bound says.

    `X` is "one interval", "two intervals", "one conjunction" or "penguins"; or your own table,
    with labels `y` or the name of their column. Intervals of one `column` are then learned, to
    tell the label `yes` from the others. `learner` is the one that is shown, from 0 to 999.
    `learn_conjunction` is your function from the lesson, which then plays "one conjunction".
    """

    title = "A thousand learners"

    def __init__(
        self,
        X: Data = "one interval",
        y: Data = None,
        *,
        column: Any = None,
        yes: Any = None,
        N: int = 10,
        epsilon: float = 0.1,
        delta: float = 0.05,
        learner: int = 0,
        seed: int = 0,
        learn_conjunction: Callable[..., Any] | None = None,
    ) -> None:
        if y is None and not (isinstance(X, str) and column is None and yes is None):
            raise InputError(
                'Give both X and y, as in PACExperiment(table, "species"), or only one of the '
                f"names {_BUILT_INS}."
            )
        own, notice = (None, "") if y is None else OwnTable.of(X, y, column, yes)
        name = OWN if own else built_in_name(X, "X", _BUILT_INS)
        if learn_conjunction is not None:
            if name not in ("one interval", "one conjunction"):
                raise InputError('learn_conjunction plays "one conjunction". Leave out X and y.')
            name = "one conjunction"
        state = PACState(
            name,
            own,
            pac.Sweep(_problem(name, own), whole_number(seed, "seed", least=0)),
            whole_number(N, "N", most=MOST_FOR_A_FUNCTION if learn_conjunction else MOST_EXAMPLES),
            real_number(between_zero_and_one(epsilon, "epsilon"), "epsilon", least=EPSILONS[0]),
            # A thousand learners cannot measure a smaller share.
            real_number(between_zero_and_one(delta, "delta"), "delta", least=0.001),
            whole_number(learner, "learner", least=0, most=999),
            learn_conjunction,
        )
        super().__init__(state, notice=notice)

    def scene(self, state: PACState) -> Scene:
        return pac_scene(state, self.sheet[0])

    def controls(self, state: PACState) -> list[Control]:
        names = ([OWN] if state.own else []) + list(_BUILT_INS)
        return [
            Slider("N", "examples N", _sizes(state), state.N),
            Slider("epsilon", "error ε", EPSILONS, state.epsilon),
            Slider("delta", "chance δ", DELTAS, state.delta),
            Select(
                "problem",
                "truth",
                names,
                state.name,
                TABLE_FILES,
                enabled=not state.learn_conjunction,
            ),
            *label_menu(state, is_own=state.is_own),
            *(state.own.controls(enabled=state.is_own) if state.own else ()),
            Button("bound", "Use the bound's N"),
            Button("next", "Next learner"),
            Button("worst", "Worst learner"),
            Button("redraw", "New samples"),
        ]

    def update(self, state: PACState, event: Event) -> PACState:
        match event:
            case Set("N", N):
                return state.changed(N=int(N))
            case Set("epsilon" | "delta" as name, value):
                return state.viewing(**{name: value})
            case Click("curve", _, x, _):
                return state.changed(N=_nearest_size(state, x))
            case Set("problem", name) if name != state.name:
                return _showing(state, name, state.own)
            case Set("column" | "yes" as name, value) if state.own:
                return _showing(state, OWN, state.own.choosing(name, value))
            case Opened() | Set("label"):
                build = partial(PACExperiment, N=state.N, epsilon=state.epsilon, delta=state.delta)
                return opened_with_labels(state, event, build)
            case Press("bound"):
                return state.changed(N=state.bound)
            case Press("next"):
                learners = len(state.experiment.true_errors)
                return state.viewing(learner=(state.learner + 1) % learners)
            case Press("worst"):
                return state.viewing(learner=int(state.experiment.true_errors.argmax()))
            case Press("redraw"):
                return state.changed(sweep=pac.Sweep(state.problem, state.sweep.seed + 1))
        return state

    def question(self, state: PACState) -> Text:
        N = next((N for N in _sizes(state) if N > state.N), state.N)
        return f"Now each gets {N:,} examples. {_how_many_fail(state)}"

    def question_before(self, state: PACState, event: Event) -> Text:
        if event == Press("bound") and state.bound > state.N:
            demand = f"the bound's {state.bound:,} examples, for δ = {percent(state.delta)}"
            return f"Each gets {demand}. {_how_many_fail(state)}"
        if event == Press("worst"):
            return "What might the sample of the unluckiest learner look like?"
        return ""

    def arguments(self, state: PACState) -> dict[str, Any]:
        data = state.own.arguments() if state.own and state.is_own else {"X": state.name}
        names = ("N", "epsilon", "delta", "learner", "learn_conjunction")
        settings = {name: getattr(state, name) for name in names}
        return data | settings | {"seed": state.sweep.seed}


def _how_many_fail(state: PACState) -> str:
    miss = (
        "learners will have a true error" if state.problem.realizable else "samples will have a gap"
    )
    return f"How many of the 1,000 {miss} above ε?"


def _showing(state: PACState, name: str, own: OwnTable | None) -> PACState:
    return state.changed(name=name, own=own, sweep=pac.Sweep(_problem(name, own), state.sweep.seed))


def _problem(name: str, own: OwnTable | None) -> pac.Problem:
    if own and name == OWN:
        return own.problem()
    if name != "penguins":
        return pac.example(name)
    penguins, species = arrays.labeled("penguins")
    return pac.intervals(penguins["flipper_length_mm"], species == "Gentoo")


def _sizes(state: PACState) -> list[int]:
    most = min(3 * state.bound, MOST_FOR_A_FUNCTION if state.learn_conjunction else MOST_EXAMPLES)
    return sorted({state.bound, *(N for N in SWEPT_SIZES if most >= N)})


def _nearest_size(state: PACState, x: float) -> int:
    """The slider's nearest notch, on the log scale of the plot."""
    sizes = np.array(_sizes(state))
    return int(sizes[np.abs(np.log(sizes / x)).argmin()])
