"""The class's spreadsheet, and its deck."""

import csv
import io
import json
from collections.abc import Sequence

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from paradigms_core._wording import count
from paradigms_core.practice.catalog import KIND_BY_NAME, problem
from paradigms_core.practice.standing import Standings

from .downloads import Download
from .page import TITLE
from .tally import Question, Tally

_MOST_SLIDES = 10
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_COUNTS = ("problems tried", "right at the first try", "kinds tried", "kinds known")


def spreadsheet(downloads: Sequence[Download], tally: Tally) -> bytes:
    """A row for each file, and a column for each kind that anyone tried."""
    kinds = [kind for kind in KIND_BY_NAME if tally.tried[kind]]
    text, empty = io.StringIO(), [""] * (len(_COUNTS) + len(kinds))
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        ["file (self-reported, not for grades)", "trouble", *_COUNTS, *map(_text, kinds)]
    )
    for each in downloads:
        figures = empty if each.trouble else _figures(tally.standings[each.name], kinds)
        writer.writerow([_text(each.name), each.trouble, *figures])
    return text.getvalue().encode("utf-8-sig", "replace")  # the mark tells Excel that it is UTF-8


def _figures(standings: Standings, kinds: Sequence[str]) -> list[int | str]:
    ours = {kind: standings[kind] for kind in kinds if kind in standings}
    results = [first.result for each in ours.values() for first in each.firsts.values()]
    words = {kind: "known" if each.is_known else "shaky" for kind, each in ours.items()}
    counts = [len(results), results.count("right"), len(ours), list(words.values()).count("known")]
    return [*counts, *(words.get(kind, "") for kind in kinds)]


def _text(name: str) -> str:
    """A spreadsheet would take =1+1 for a formula, and 007 for a number."""
    is_plain = name[0].isalpha() or (name[0].isdigit() and name.endswith(".json"))
    return name if is_plain else f"'{name}"


def deck(tally: Tally) -> str:
    slides = "".join(_slide(*each, tally) for each in tally.most_missed(_MOST_SLIDES))
    code = (
        "from paradigms_core import widgets\n\n"
        f'widgets.Deck(\n    [\n{slides}    ],\n    title="{TITLE}",\n)'
    )
    words = (
        f"# {TITLE}\n\nThe problems that the class most often missed, from "
        f"{count(len(tally.standings), 'download')}. Press **Present**, and use your clicker: "
        "each problem is followed by its hint and its solution."
    )
    cells = [
        new_markdown_cell(words),
        new_markdown_cell(
            "First choose **Run ▸ Run All Cells**.", metadata={"tags": ["notebook-only"]}
        ),
        new_code_cell(code),
    ]
    return nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": _KERNEL})) + "\n"


def _slide(question: Question, seed: int, tally: Tally) -> str:
    """Of a student's file, only a whole number reaches the code."""
    kind, id = (json.dumps(each, ensure_ascii=False) for each in question)
    call = f"widgets.Practice(kind={kind}, seed={seed}{f', id={id}' if question.id else ''})"
    steps = 2 if problem(question.kind, seed, id=question.id or None).hint else 1
    return (
        f"        # Missed by {tally.missed[question]} of {tally.asked[question]}\n"
        f"        widgets.Slide({call}, steps={steps}),\n"
    )
