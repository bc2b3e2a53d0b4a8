"""Problems as a Canvas quiz with groups of questions, by way of text2qti's plain-text format."""

import math
import re
from collections.abc import Iterable, Sequence
from string import punctuation

from text2qti.config import Config
from text2qti.qti import QTI
from text2qti.quiz import Question, Quiz

from paradigms_core._wording import count
from paradigms_core.drawing.layout import cells
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Text, pieces

from .forms import Choice, Number, Percent, Whole
from .picks import Pick
from .problems import Problem, draft_of, question_lines

_DECIMALS = 4  # all that Canvas keeps
_ENTITIES = {ord(sign): f"&#{ord(sign)};" for sign in punctuation}


def can_ask(problem: Problem) -> bool:
    """Canvas takes one number or a choice: not a list, or a problem in parts."""
    form = draft_of(problem).form
    if isinstance(form, Number | Percent):
        return form.decimals <= _DECIMALS
    return isinstance(form, Whole | Choice | Pick)


def package(title: str, groups: Sequence[Sequence[Problem]]) -> bytes:
    """Canvas gives each student one problem from each group, for one point."""
    lines = [f"Quiz title: {_one_line(title).strip() or 'Quiz'}"]
    for number, group in enumerate(groups, start=1):
        items = [_item(each, f"{number}.{n}") for n, each in enumerate(group, start=1)]
        lines += ["GROUP\npick: 1", *items, "END_GROUP"]
    quiz = Quiz("\n\n".join(lines), config=Config())

    # The text format cannot title a group or take a number near 0, and it adds up points wrongly.
    quiz.points_possible = len(groups)
    parsed = [each.group for each in quiz.questions_and_delims if hasattr(each, "group")]
    for its, group in zip(dict.fromkeys(parsed), groups, strict=True):
        its.title_xml = quiz.md.xml_escape(group[0].title)
        for question, problem in zip(its.questions, group, strict=True):
            if question.type == "numerical_question":
                _set_range(question, problem)
    return QTI(quiz).zip_bytes()


def _item(problem: Problem, number: str) -> str:
    # text2qti refuses two questions in the same words, even with other options.
    mark = f'<span data-question="{number}"></span>'
    return "\n".join(
        [
            f"Title: {number} {problem.title}",
            f"1.  {_paragraphs(_question(problem))}{mark}",
            f"... {_paragraphs(_solution(problem))}",
            *_answers(problem),
        ]
    )


def _question(problem: Problem) -> list["Text | Table"]:
    form, lines = draft_of(problem).form, list(question_lines(problem, with_options=False))
    if isinstance(form, Number | Percent):  # Canvas reads no fractions, and no % sign
        unit = " as a percentage, without the % sign," if isinstance(form, Percent) else ""
        return [*lines, f"Answer{unit} to {count(form.decimals, 'decimal place')}."]
    return [*lines, "Choose one." if isinstance(form, Choice) else form.instruction()]


def _solution(problem: Problem) -> list[Text]:
    """Canvas shows no letters, so an option is named by its words."""
    draft = draft_of(problem)
    if isinstance(draft.form, Pick):
        options = draft.form.options
        return [("✓ " if o.is_right else "✗ ", o.text, " — ", o.why) for o in options]
    return [*draft.solution, f"Answer: {problem.answer}"]


def _answers(problem: Problem) -> list[str]:
    form, answer = draft_of(problem).form, draft_of(problem).answer
    if isinstance(form, Pick):
        options = [(each.is_right, each.text) for each in form.options]
    elif isinstance(form, Choice):
        options = [(name == answer, name) for name in form.options]
    else:
        return ["=   [1, 2]"]  # until `_set_range`
    marks = ("[ ]", "[*]") if isinstance(form, Pick) and form.many else ("a)", "*a)")
    return [f"{marks[is_right]} {_markdown(text)}" for is_right, text in options]


def _set_range(question: Question, problem: Problem) -> None:
    """Every number of four decimals that Practice accepts for the exact answer, and no other."""
    form, answer = draft_of(problem).form, draft_of(problem).answer
    value = 100 * answer if isinstance(form, Percent) else answer
    margin = 0.5 * 10.0**-form.decimals + 1e-9 if isinstance(form, Number | Percent) else 0
    scale = 10**_DECIMALS
    low, high = math.ceil((value - margin) * scale), math.floor((value + margin) * scale)
    question.numerical_min_html_xml = f"{low / scale:.{_DECIMALS}f}"
    question.numerical_max_html_xml = f"{high / scale:.{_DECIMALS}f}"


def _paragraphs(lines: Iterable["Text | Table"]) -> str:
    blocks = (_table(each) if isinstance(each, Table) else _markdown(each) for each in lines)
    return "\n\n".join(blocks).replace("\n", "\n    ")


def _markdown(text: Text) -> str:
    """No sign in someone's text can be taken for markup."""
    return "".join(
        f"${_one_line(piece.tex).strip()}$"
        if isinstance(piece, Math)
        else _one_line(piece.text).translate(_ENTITIES)
        for piece in pieces(text)
    ).strip()


def _one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text)


def _table(table: Table) -> str:
    rows = [[_markdown(cell.text) for cell in row] for row in cells(table)]
    header = list(map(_markdown, table.header)) or [""] * len(rows[0])
    lines = [f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows]]
    return "\n\n".join(filter(None, [_markdown(table.title), "\n".join(lines)]))
