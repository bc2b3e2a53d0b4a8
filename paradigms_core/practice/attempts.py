"""An attempt at a problem: the record that is saved of it, and how records are read back."""

import re
import uuid
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from paradigms_core._work.records import Record, oldest_first
from paradigms_core.drawing.text import plain

from .picks import Pick
from .problems import Problem, draft_of


class Attempt(NamedTuple):
    kind: str
    seed: int
    at: float
    result: str  # "right", "wrong", "solution", or "blank" in an exam
    slip: str
    # Version 1 of saved work has none of the rest. Its questions are those that the seeds draw.
    question: str  # the id of a question from a file
    chose: tuple[str, ...]  # the texts of the wrong options that were chosen
    gist: int | None


def attempt(problem: Problem, answer: str | None, id: str = "") -> dict[str, Any]:
    """A key and value for the saved work. With no answer, the solution was opened."""
    value: dict[str, Any] = {"result": "solution" if answer is None else "blank", "slip": ""}
    if answer:
        verdict, form = problem.check(answer), draft_of(problem).form
        result = "right" if verdict.correct else "wrong"
        value = {"result": result, "slip": verdict.slip or "", "answer": answer}
        if isinstance(form, Pick) and verdict.wrong_options:
            value["chose"] = [plain(form.lettered[each].text) for each in verdict.wrong_options]
    value |= {"question": problem.id} if problem.id else {"gist": gist(problem)}
    return {f"attempt/{problem.kind}/{problem.seed}/{id or uuid.uuid4().hex[:8]}": value}


def attempts(records: Mapping[str, Record]) -> list[Attempt]:
    """Those among the records of a store or a download, oldest first. Damaged ones are skipped."""
    found = []
    for key, record in oldest_first(records).items():
        match key.split("/"), record["value"]:
            case ["attempt", kind, seed, _], {"result": str(result), "slip": str(slip)}:
                value = record["value"]
                question, chose, gist = (
                    value.get("question", ""),
                    value.get("chose"),
                    value.get("gist"),
                )
                if seed.isdecimal() and len(seed) < 100 and isinstance(question, str):
                    chose = tuple(map(str, chose)) if isinstance(chose, list) else ()
                    gist = gist if isinstance(gist, int) else None
                    found.append(
                        Attempt(kind, int(seed), record["at"], result, slip, question, chose, gist)
                    )
    return found


def gist(problem: Problem) -> int:
    """The same for two problems that differ only in the order of their options."""
    lines = sorted(re.sub(r"^[A-H]\. ", "", line) for line in problem.question.splitlines())
    return zlib.crc32("\n".join(lines).encode())
