"""Records a factorization's steps without keeping a copy of the factors for each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

import numpy as np

from paradigms_core._inputs.progress import counted
from paradigms_core._inputs.types import Floats

from .problem import Explicit, Implicit

Kind = Literal["start", "users", "items", "epoch", "rating"]


class Move(NamedTuple):
    """What an optimizer yields. It may go on to change U and V in place."""

    kind: Kind
    iteration: int
    U: Floats
    V: Floats
    row: int | None = None


class _Replay:
    """Runs the optimizer again as far as a step. Going through the steps in order costs one run."""

    def __init__(self, moves: Callable[[], Iterator[Move]]) -> None:
        self._moves = moves
        self._paused: tuple[int, Move, Iterator[Move]] | None = None

    def at(self, index: int) -> Move:
        paused, self._paused = self._paused, None  # an interrupted run must not be resumed
        if paused is None or paused[0] > index:
            run = self._moves()
            paused = 0, next(run), run
        reached, move, run = paused
        for _ in range(index - reached):
            move = next(run)
        self._paused = index, move, run
        return move

    def __getstate__(self) -> dict[str, Any]:
        return {"_moves": self._moves, "_paused": None}  # a generator cannot be pickled


@dataclass(frozen=True, eq=False)
class Step:
    """The start, half a sweep of ALS, or an epoch or one rating of SGD.

    U and V are worked out again on request, so history stays small.
    """

    kind: Kind
    iteration: int  # the sweep or epoch, from 1
    objective: float
    row: int | None  # of the rating that a "rating" step used
    _index: int = field(repr=False)
    _replay: _Replay = field(repr=False)

    @property
    def U(self) -> Floats:
        return self._replay.at(self._index).U.copy()

    @property
    def V(self) -> Floats:
        return self._replay.at(self._index).V.copy()


class Run(Protocol):
    @property
    def problem(self) -> Explicit | Implicit: ...

    @property
    def length(self) -> int: ...

    def moves(self) -> Iterator[Move]: ...


class History(NamedTuple):
    U: Floats
    V: Floats
    steps: tuple[Step, ...]
    diverged: bool  # then the last step is the one that blew up


def record(run: Run, progress: bool | None = False) -> History:
    """Runs an optimizer to its end, or until its objective blows up."""
    replay = _Replay(run.moves)
    steps: list[Step] = []
    with np.errstate(all="ignore"):
        for index, move in enumerate(counted(run.moves(), run.length + 1, "step", progress)):
            value = run.problem.objective(move.U, move.V)
            steps.append(Step(move.kind, move.iteration, value, move.row, index, replay))
            if diverged := run.problem.has_blown_up(value, steps[0].objective):
                break
    return History(move.U, move.V, tuple(steps), diverged)
