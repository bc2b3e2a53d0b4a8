"""PACExperiment's state: its settings, and the experiments that follow from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from paradigms_core import pac
from paradigms_core._inputs import replacements
from paradigms_core._inputs.types import Indices
from paradigms_core.pac.twin import relearned
from paradigms_core.widgets.kit.own_file import (
    LabeledState,
)
from paradigms_core.widgets.kit.plane import OWN

from .own_table import OwnTable


@dataclass(frozen=True, eq=False)
class PACState(LabeledState):
    view_fields = ("epsilon", "delta", "learner")

    name: str  # a built-in problem's name, or OWN
    own: OwnTable | None  # kept while a built-in is shown
    sweep: pac.Sweep  # keeps the experiments already run, so that N, ε and δ move freely
    N: int
    epsilon: float
    delta: float
    learner: int
    learn_conjunction: Callable[..., Any] | None

    @property
    def problem(self) -> pac.Problem:
        return self.sweep.problem

    @cached_property
    def experiment(self) -> pac.Experiment:
        ours = self.sweep.at(self.N)
        return ours if self.learn_conjunction is None else relearned(ours, self._their_literals)

    @property
    def is_own(self) -> bool:
        return self.name == OWN

    @property
    def bound(self) -> int:
        size, realizable = self.problem.size, self.problem.realizable
        return pac.sample_size(
            epsilon=self.epsilon, delta=self.delta, size=size, realizable=realizable
        )

    def _their_literals(self, X: Indices, y: Indices) -> Indices:
        assert self.learn_conjunction is not None
        step, returns = "learn_conjunction", "1, -1 or 0 for each variable"
        result = replacements.call(self.learn_conjunction, step, X, y)
        result = replacements.numbers(result, step, X.shape[1:], returns)
        return replacements.whole_labels(result, step, range(-1, 2), f"Return {returns}.")
