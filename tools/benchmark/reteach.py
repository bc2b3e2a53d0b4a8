"""The class command on 500 downloads, against merely parsing their JSON."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from paradigms_core import practice
from paradigms_core._work.records import written
from paradigms_core.practice.attempts import attempt
from paradigms_core.practice.picks import Pick
from paradigms_core.practice.problems import draft_of

from .timing import Table, milliseconds, seconds, take_turns

_STUDENTS, _ATTEMPTS, _SEEDS = 500, 200, 10
_MOST_SECONDS = 10


def _answers(problem: practice.Problem) -> list[str | None]:
    """The right one, a look at the solution, and the usual wrong ones."""
    draft = draft_of(problem)
    letters = draft.form.lettered if isinstance(draft.form, Pick) else {}
    return [problem.answer, None, *letters, *(draft.form.write(s.value) for s in draft.slips)]


def hand_in(folder: Path) -> None:
    problems = [practice.problem(kind, seed) for kind in practice.KINDS for seed in range(_SEEDS)]
    pool = [item for p in problems for each in _answers(p) for item in attempt(p, each).items()]
    rng = np.random.default_rng(0)
    for student in range(_STUDENTS):
        made = [pool[at] for at in rng.permutation(len(pool))[:_ATTEMPTS]]
        records = {key: {"at": at, "value": value} for at, (key, value) in enumerate(made)}
        (folder / f"{student}.json").write_text(written(records), encoding="utf-8")


def table() -> Table:
    yield ["Work", "Ours (ms)", "Parsing the JSON alone (ms)", "Ratio", "At most (ms)"]
    with tempfile.TemporaryDirectory() as downloads, tempfile.TemporaryDirectory() as output:
        hand_in(Path(downloads))
        command = [sys.executable, "-m", "paradigms_core.reteach", downloads, "--overwrite"]
        command += ["--output", f"{output}/reteach"]
        files = list(Path(downloads).iterdir())
        ours, parsing = take_turns(
            lambda: seconds(lambda: subprocess.check_output(command)),
            lambda: seconds(lambda: [json.loads(file.read_bytes()) for file in files]),
            turns=3,
        )
    yield [
        f"What to reteach: {_STUDENTS} students with {_ATTEMPTS} attempts each, start to finish",
        milliseconds(ours),
        milliseconds(parsing),
        f"{ours / parsing:.1f}",
        milliseconds(_MOST_SECONDS) + (" (**missed**)" if ours > _MOST_SECONDS else ""),
    ]
