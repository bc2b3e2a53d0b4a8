"""A problem on screen, and the boxes or choices that answer it. The answer is kept as text."""

from collections.abc import Iterable, Sequence

from paradigms_core.drawing.scene import Board, Cell, Panel, Plot, Stack, Table, column, row
from paradigms_core.drawing.text import Span, Text
from paradigms_core.practice.forms import Choice
from paradigms_core.practice.parts import SEPARATOR, Parts
from paradigms_core.practice.picks import Pick
from paradigms_core.practice.problems import Problem, draft_of
from paradigms_core.widgets.kit.controls import Control, TextBox
from paradigms_core.widgets.kit.events import CellClick, Event, Set

TYPE_SIZE = 14.5


def problem_panels(problem: Problem, typed: str, title: str, *below: Panel) -> Panel | Stack:
    """The arrangement is for the still picture. In a page the panels follow one another."""
    draft, choices = draft_of(problem), _choices(problem)
    how = "Choose one." if isinstance(draft.form, Choice) else draft.form.instruction()
    asked: list[Panel] = [
        Board("question", [*draft.question, Span(how, "muted")], title=title, size=TYPE_SIZE)
    ]
    asked += [draft.figure] if isinstance(draft.figure, Table) else []
    if choices:
        cells = [
            Cell(text, action="click", pressed=is_on, tint="blue" if is_on else None)
            for name, text in choices.items()
            for is_on in [name in _chosen(problem, typed)]
        ]
        rows = [[cell] for cell in cells]
        asked.append(Table("choices", (), rows, align="l", widths=[1], size=TYPE_SIZE))
    heights = [len(each.rows) + 1.5 if isinstance(each, Table) else 6 for each in asked]
    body = row(column(*asked, shares=heights), *([column(*below)] if below else []))
    return row(draft.figure, body, shares=(1, 2.4)) if isinstance(draft.figure, Plot) else body


def solution_board(problem: Problem) -> Board:
    lines = [*draft_of(problem).solution, Span(f"Answer: {problem.answer}", bold=True)]
    return Board("solution", lines, title="Worked solution", size=TYPE_SIZE)


def last_panel(problem: Problem) -> str:
    """The key of the question's last panel, under which it is answered."""
    figure = draft_of(problem).figure
    return (
        "choices" if _choices(problem) else figure.key if isinstance(figure, Table) else "question"
    )


def answer_boxes(problem: Problem, typed: str, submit: str) -> list[Control]:
    form, under = draft_of(problem).form, last_panel(problem)
    if isinstance(form, Parts):
        parts = zip(form.parts, split_parts(problem, typed), strict=True)
        return [
            TextBox(f"part {index}", part.label, text, submit=submit, letters=14, under=under)
            for index, (part, text) in enumerate(parts)
        ]
    box = TextBox("typed", "answer", typed, submit=submit, letters=30, under=under)
    return [] if _choices(problem) else [box]


def answered(problem: Problem, typed: str, event: Event) -> str | None:
    """The answer after this event, or None if the event is not about it."""
    form = draft_of(problem).form
    match event:
        case Set("typed", text):
            return text
        case Set(name, text) if isinstance(form, Parts) and name.startswith("part "):
            parts = split_parts(problem, typed)
            parts[int(name.removeprefix("part "))] = text.replace(SEPARATOR, "")
            return joined_parts(parts)
        case CellClick("choices", index):
            name = list(_choices(problem))[index]
            if isinstance(form, Pick) and form.many:
                return ", ".join(form.toggled(_chosen(problem, typed), name))
            return name
    return None


def split_parts(problem: Problem, typed: str) -> list[str]:
    """The text of each box."""
    if not isinstance(form := draft_of(problem).form, Parts):
        return [typed]
    return (typed.split(SEPARATOR) + [""] * len(form.parts))[: len(form.parts)]


def joined_parts(parts: Iterable[str]) -> str:
    texts = list(parts)
    return SEPARATOR.join(texts) if any(texts) else ""


def is_select_all(problem: Problem) -> bool:
    return isinstance(form := draft_of(problem).form, Pick) and form.many


def _choices(problem: Problem) -> dict[str, Text]:
    form = draft_of(problem).form
    if isinstance(form, Pick):
        return {k: (Span(f"{k}  ", bold=True), each.text) for k, each in form.lettered.items()}
    return {name: name for name in form.options} if isinstance(form, Choice) else {}


def _chosen(problem: Problem, typed: str) -> Sequence[str]:
    return list(filter(None, typed.split(", "))) if is_select_all(problem) else [typed]
