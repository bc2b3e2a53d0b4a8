"""FactorizationStepper's state: a small table with gaps, and both optimizers' runs on it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from paradigms_core._inputs.errors import InputError, ReplacementError
from paradigms_core._inputs.ratings import read_ratings
from paradigms_core._inputs.settings import generator
from paradigms_core._inputs.types import Array, Floats
from paradigms_core.factorization.history import Step, record
from paradigms_core.factorization.problem import Explicit, explicit
from paradigms_core.factorization.runs import ALS, SGD
from paradigms_core.factorization.start import Factors
from paradigms_core.widgets.kit.state import State

PASSES = 20
METHODS = {"ALS": "als", "SGD, by rating": "sgd", "SGD, by epoch": "sgd_epochs"}
_STEP_FOR_STARS = 0.05

EXAMPLE_USERS = ("Ana", "Ben", "Cho", "Dev", "Eve")
EXAMPLE_ITEMS = ("Alien", "Batman", "Ghost", "Grease", "Titanic")
EXAMPLE_RATINGS = (
    (5, None, 4, 2, None),
    (4, 5, 3, None, 1),
    (1, None, 4, 5, 4),
    (None, 2, 4, 4, 5),
    (4, 4, None, 3, 3),
)
_EXAMPLE_V = ((1, 0), (1, 0), (1, 1), (0, 1), (0, 1))


@dataclass(frozen=True, eq=False)
class Curve:
    """A run's steps, and how many passes over the ratings each has taken."""

    steps: tuple[Step, ...]
    passes: Floats
    diverged: bool  # then it ends early, at the step that blew up


@dataclass(frozen=True, eq=False)
class FactorizationState(State):
    view_fields = ("selected",)

    table: Floats  # a row per user; NaN is a gap
    users: tuple[str, ...]
    items: tuple[str, ...]
    method: str
    rank: int
    penalty: float
    step_size: float | None  # None follows the ratings' scale
    seed: int
    selected: tuple[int, int] | None
    init: Factors | None  # the student's start, kept even while another is tried
    uses_init: bool
    shuffle: bool
    solve: Callable[..., Array]
    aside: "FactorizationState | None" = None  # the student's table, while the example is shown

    @cached_property
    def problem(self) -> Explicit:
        rated = ~np.isnan(self.table)
        for names, counts in ((self.users, rated.sum(axis=1)), (self.items, rated.sum(axis=0))):
            if not counts.all():
                raise InputError(
                    f"{names[counts.argmin()]} would have no ratings, and so nothing to learn "
                    "from. Keep at least one in each row and column."
                )
        users, items = np.nonzero(rated)
        return explicit(read_ratings(users, items, self.table[rated]), self.penalty, biases=False)

    @cached_property
    def magnitude(self) -> int:
        """The power of ten that takes stars to these ratings: 1 for marks out of 100."""
        return _magnitude(np.abs(self.problem.targets).max() or 4)

    def scaled(self, for_stars: float, power: float = 1) -> float:
        return float(f"{for_stars * 10.0 ** (power * self.magnitude):.2g}")

    def scaled_step(self, for_stars: float) -> float:
        """A start that is large for these ratings needs short steps too."""
        longest = max((each**2).sum(axis=1).max() for each in self.start) if self.uses_init else 0
        power = max(self.magnitude, _magnitude(longest)) if longest else self.magnitude
        return float(f"{for_stars / 10.0**power:.2g}")

    @property
    def eta(self) -> float:
        return self.step_size or self.scaled_step(_STEP_FOR_STARS)

    @cached_property
    def start(self) -> Factors:
        if self.init and self.uses_init:
            return self.init
        rng, size = generator(self.seed), self.scaled(1, 0.5)
        U, V = (size * rng.integers(1, 16, (count, self.rank)) / 10 for count in self.table.shape)
        if (self.items, self.rank, self.seed) == (EXAMPLE_ITEMS, 2, 0):
            return np.ones_like(U), np.array(_EXAMPLE_V, dtype=float)
        return U, V

    @cached_property
    def als_run(self) -> ALS:
        return ALS(self.problem, self.start, PASSES, self.solve)

    @cached_property
    def als(self) -> Curve:
        _, _, steps, diverged = record(self.als_run)
        if not steps[-1].objective < 1e100:
            raise ReplacementError("Your solve returned huge factors. Does it divide by almost 0?")
        return Curve(steps, np.arange(len(steps)) / 2, diverged)

    @cached_property
    def sgd(self) -> Curve:
        """Always run by rating, so that a run that blows up stops before it overflows."""
        run = SGD(self.problem, self.start, PASSES, self.eta, True, self.shuffle, self.seed)
        _, _, steps, diverged = record(run)
        epoch, last = len(self.problem.targets), len(steps) - 1
        kept = [*range(0, last, 1 if self.method == "sgd" else epoch), last]
        return Curve(tuple(steps[n] for n in kept), np.array(kept) / epoch, diverged)

    @property
    def curve(self) -> Curve:
        return self.als if self.method == "als" else self.sgd

    @property
    def last_step(self) -> int:
        return len(self.curve.steps) - 1

    @property
    def current(self) -> Step:
        return self.curve.steps[self.step]

    @property
    def previous(self) -> Step:
        return self.curve.steps[max(self.step - 1, 0)]

    @property
    def kind(self) -> str:
        """Of the step on show."""
        return "epoch" if self.method == "sgd_epochs" and self.step else self.current.kind

    @property
    def passes(self) -> float:
        return float(self.curve.passes[self.step])

    def cell_of(self, step: Step) -> tuple[int, int] | None:
        """The cell whose rating a single step of SGD uses."""
        if self.method != "sgd" or step.row is None:
            return None
        users, items, _ = self.problem.given
        return int(users[step.row]), int(items[step.row])


def _magnitude(size: float) -> int:
    return round(np.log10(size / 4))
