"""Problems as a Canvas question bank, by way of text2qti's plain-text format."""

import re
from collections.abc import Mapping, Sequence

from text2qti.config import Config
from text2qti.qti import QTI
from text2qti.quiz import Quiz

from paradigms_core.drawing.layout import cells
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Text, pieces

from .forms import Choice, Number, Percent, Whole
from .picks import Pick
from .problems import Problem, draft_of, question_lines


def can_ask(problem: Problem) -> bool:
    """Canvas takes one number or a choice: not a list, a problem in parts, or a tiny number."""
    draft = draft_of(problem)
    if isinstance(draft.form, Number | Percent):
        return abs(draft.answer) >= 0.01 or draft.answer == 0
    return isinstance(draft.form, Whole | Choice | Pick)


def package(title: str, groups: Mapping[str, Sequence[Problem]]) -> bytes:
    """Canvas gives each student one problem from each group."""
    lines = [f"Quiz title: {' '.join(title.split())}"]
    for problems in groups.values():
        # text2qti refuses two questions in the same words, even with other options.
        questions = {_question(problem): _answers(problem) for problem in problems}
        numbered = [f"1.  {question}\n{answers}" for question, answers in questions.items()]
        lines += ["GROUP\npick: 1", *numbered, "END_GROUP"]
    return QTI(Quiz("\n\n".join(lines), config=Config())).zip_bytes()


def _question(problem: Problem) -> str:
    form = draft_of(problem).form
    blocks = [
        _table(line) if isinstance(line, Table) else _markdown(line)
        for line in question_lines(problem, with_options=False)
    ]
    if isinstance(form, Number | Percent):  # Canvas reads no fractions, and no % sign
        unit = " as a percentage, without the % sign," if isinstance(form, Percent) else ""
        blocks.append(f"Answer{unit} to {form.decimals} decimal place(s).")
    return "\n\n".join(blocks).replace("\n", "\n    ")


def _answers(problem: Problem) -> str:
    form, answer = draft_of(problem).form, draft_of(problem).answer
    if isinstance(form, Number | Percent):
        value = 100 * answer if isinstance(form, Percent) else answer
        # Canvas keeps four decimals, so the margin allows for that rounding too.
        return f"=   {value:.4f} +- {0.5 * 10.0**-form.decimals + 0.0001:.5f}" if value else "=   0"
    if isinstance(form, Whole):
        return f"=   {int(answer)}"
    if isinstance(form, Pick):
        options = [(each.is_right, each.text) for each in form.options]
    else:
        assert isinstance(form, Choice)
        options = [(name == answer, name) for name in form.options]
    marks = ("[ ]", "[*]") if isinstance(form, Pick) and form.many else ("a)", "*a)")
    return "\n".join(f"{marks[is_right]} {_markdown(text)}" for is_right, text in options)


def _markdown(text: Text) -> str:
    return "".join(
        f"${piece.tex.strip()}$"
        if isinstance(piece, Math)
        else re.sub(r"[<>&*_`$|#\[\]\\+-]", lambda found: f"&#{ord(found[0])};", piece.text)
        for piece in pieces(text)
    )


def _table(table: Table) -> str:
    rows = [[_markdown(cell.text) for cell in row] for row in cells(table)]
    header = list(map(_markdown, table.header)) or [""] * len(rows[0])
    lines = [f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows]]
    return "\n\n".join(filter(None, [_markdown(table.title), "\n".join(lines)]))
