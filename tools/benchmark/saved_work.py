"""What saved attempts cost a press, against the same press with nothing saved."""

import os
import tempfile
from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle, islice
from unittest.mock import patch

from paradigms_core import _work, practice
from paradigms_core._work.stores import FileStore
from paradigms_core.practice.attempts import attempt
from paradigms_core.widgets.catalog import load
from paradigms_core.widgets.kit.session import Session
from paradigms_core.widgets.kit.setups import Setup

from .timing import Table, milliseconds, seconds, take_turns

_SIZES = (0, 5_000, 50_000)


def _fill(how_many: int) -> None:
    """Each kind in turn, with a new seed every time."""
    problems = [practice.problem(kind) for kind in practice.KINDS]
    samples = [(each.kind, *attempt(each, each.answer).values()) for each in problems]
    made = enumerate(islice(cycle(samples), how_many))
    _work.keep({f"attempt/{kind}/{n // len(samples)}/{n:08x}": value for n, (kind, value) in made})


def _pressing(name: str, *messages: Mapping[str, object]) -> Callable[[], None]:
    """The messages in turn, one for each call, with the save that follows it."""
    session, turns = Session(load(Setup(name, {}, {}))), cycle(messages)

    def press() -> None:
        session.receive({"id": "", **next(turns)})
        session.save_work()

    return press


def _timers() -> dict[str, Callable[[], float]]:
    step = _pressing("KMeansStepper", {"type": "step", "by": 1}, {"type": "step", "by": -1})
    solution = {"type": "press", "name": "solution"}
    practicing = _pressing("Practice", solution, {"type": "press", "name": "another"})
    progress = partial(Session, load(Setup("Progress", {}, {})))

    def new_problem() -> float:
        practicing()  # an attempt, so that the standings must be worked out again
        return seconds(practicing)

    def in_a_new_kernel() -> float:
        with patch.object(_work, "store", FileStore()):
            return seconds(progress)

    return {
        "A step, and saving it": partial(seconds, step),
        "A new problem, after an attempt": new_problem,
        "Opening Progress": partial(seconds, progress),
        "Opening Progress in a new kernel": in_a_new_kernel,
    }


def _measured(how_many: int) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, PARADIGMS_HOME=home),
        patch.object(_work, "store", FileStore()),
    ):
        _fill(how_many)
        timers = _timers()
        return dict(zip(timers, take_turns(*timers.values(), turns=7), strict=True))


def table() -> Table:
    yield ["Work (ms)", "Nothing saved", "5,000 attempts", "At most", "50,000 attempts", "At most"]
    empty, some, many = map(_measured, _SIZES)
    for work in empty:
        cells = [work, milliseconds(empty[work])]
        for taken, most in ((some[work], max(2 * empty[work], 0.05)), (many[work], 1.0)):
            missed = " (**missed**)" if taken > most else ""
            cells += [milliseconds(taken), milliseconds(most) + missed]
        yield cells
