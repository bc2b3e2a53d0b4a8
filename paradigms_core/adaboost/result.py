"""A boosted ensemble, with every round."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from paradigms_core._inputs.columns import split_labels
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Array, Data, Floats
from paradigms_core._wording import count

from . import algorithm
from .algorithm import Learner, Stump
from .history import WeightHistory
from .inputs import signs_among
from .words import usual_names


@dataclass(frozen=True, eq=False)
class Step:
    """One round. Its weights are worked out on request, so history stays small."""

    round: int  # from 1
    error: float
    alpha: float
    normalizer: float
    _learner: Learner = field(repr=False)
    _history: WeightHistory = field(repr=False)
    _is_placed: bool = field(default=False, repr=False)

    @property
    def weights(self) -> Floats:
        """The weights that this round's learner was fitted to."""
        return self._history.after(self.round - 1)

    @property
    def next_weights(self) -> Floats:
        return self._history.after(self.round)


@dataclass(frozen=True, eq=False, repr=False)
class Ensemble:
    classes: Array  # the labels that stand for −1 and +1
    stop_reason: str | None  # None if every round was run
    steps: tuple[Step, ...]
    _columns: Columns
    _row_titles: tuple[str, ...] | None = None

    def __repr__(self) -> str:
        if not self.steps:
            return "AdaBoost before its first round: every vote is a tie."
        points, signs, _ = training_set(self)
        *_, vote = self._votes(points)
        rounds = count(len(self.steps), "round")
        return (
            f"AdaBoost after {rounds}: the vote gets {np.sum(signs * vote <= 0):,} of "
            f"{len(signs):,} training examples wrong. {self.stop_reason or ''}".rstrip()
            + "\nlesson.explain(result) works through the rounds."
        )

    def vote(self, X: Data) -> Floats:
        """H(x): the learners' weighted vote, from −1 to +1."""
        learners, alphas = [s._learner for s in self.steps], [s.alpha for s in self.steps]
        return _tied(algorithm.vote(self._columns.matrix(X), learners, alphas))

    def predict(self, X: Data) -> Array:
        """g(x), as the labels were given. A tied vote goes to `classes[1]`."""
        return self.classes[(self.vote(X) >= 0).astype(np.intp)]

    def margins(self, X: Data, y: Data) -> Floats:
        """y·H(x): the share of the vote that is right, less the share that is wrong."""
        X, y = split_labels(X, y)
        return self.vote(X) * signs_among(self.classes, X, y)

    def errors(self, X: Data, y: Data) -> Floats:
        """After each round, the share of examples whose margin is 0 or less."""
        X, y = split_labels(X, y)
        votes, signs = self._votes(self._columns.matrix(X)), signs_among(self.classes, X, y)
        return np.array([np.mean(signs * vote <= 0) for vote in votes])

    @property
    def error_bounds(self) -> Floats:
        """After each round, the product of the normalizers: a bound on the training error."""
        return np.cumprod([step.normalizer for step in self.steps], dtype=np.float64)

    def after(self, rounds: int) -> Self:
        """The ensemble as it stood after this many rounds."""
        if whole_number(rounds, "rounds", least=0) >= len(self.steps):
            return self
        return replace(self, steps=self.steps[: int(rounds)], stop_reason=None)

    def _votes(self, points: Floats) -> Iterator[Floats]:
        total, say = np.zeros(len(points)), 0.0
        for step in self.steps:
            total += step.alpha * step._learner(points)
            say += abs(step.alpha)
            yield _tied(total / (say or 1))


def learner_of(step: Step) -> Learner:
    return step._learner


def is_placed(step: Step) -> bool:
    """Whether the round's stump was given, and not fitted."""
    return step._is_placed


def training_set(run: Ensemble) -> tuple[Floats, Floats, list[str]]:
    """The points, their labels as ±1, and the columns' names."""
    history, names = run.steps[0]._history, run._columns.names
    is_named = names and names != tuple(range(len(names)))
    columns = list(map(str, names or ())) if is_named else usual_names(run._columns.count)
    return history.points, history.signs, columns


def columns_of(run: Ensemble) -> Columns:
    return run._columns


def row_titles_of(run: Ensemble) -> tuple[str, ...] | None:
    return run._row_titles


def tallies(run: Ensemble) -> Floats:
    """Σαh(x) for each training example: the vote before it is scaled."""
    return run.vote(training_set(run)[0]) * sum(abs(step.alpha) for step in run.steps)


def weighed_stumps(step: Step) -> dict[Stump, float]:
    """Each different stump that the round could take, with its weighted error."""
    X, y, weights = step._history.points, step._history.signs, step.weights
    stumps = algorithm.every_stump(X)
    # One that says the same on both sides is the same at every threshold.
    different = [h for at, h in enumerate(stumps) if h.below != h.above or at < 4]
    return {h: algorithm.weighted_error(weights, y, h(X)) for h in different}


def _tied(vote: Floats) -> Floats:
    return np.where(np.abs(vote) < 1e-13, 0.0, vote)  # a tie, but for rounding
