"""Homework's three screens: the form, the working, and "My answer differs"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.table_text import MOST_CHARACTERS, ReadTable
from paradigms_core._wording import count
from paradigms_core.drawing.scene import Board, Panel, Scene, Table, column
from paradigms_core.drawing.text import Math, Span, Text, pieces
from paradigms_core.widgets.kit.controls import (
    Button,
    Control,
    Files,
    Print,
    Select,
    TextArea,
    TextBox,
    Toggle,
    Upload,
)

from .comparing import verdict
from .given import rows_of
from .questions import Box
from .state import MOST_LETTERS, READING, Solving, Working

Screen = tuple[Scene, list[Control]]

_SIZE = 14.5
_FILES = Files(".csv,.tsv,.txt", MOST_CHARACTERS)


def form(state: Solving) -> Screen:
    question, read, working = state.question, state.read, state.working
    panels: list[Panel] = [Board("how", [question.how], size=_SIZE)]
    controls: list[Control] = [
        TextArea(
            "table",
            "Your table",
            state.text,
            question.example,
            most_letters=MOST_LETTERS,
            under="how",
        ),
        Upload("file", "Open a CSV file", _FILES, under="how"),
    ]
    if isinstance(read, InputError):
        panels.append(Board("read", [str(read)], title="We cannot read it yet", size=_SIZE))
        guesses = {}
    else:
        panels.append(_understood(read))
        guesses = {"header": read.has_header, "names": read.has_names}
    if not question.read:
        chosen = {**guesses, **state.settings}
        controls += [
            Toggle(name, label, bool(chosen.get(name)), under="read")
            for name, label in READING.items()
        ]
    if not isinstance(read, InputError):
        notes = [Span(read.note, bold=True)] if read.note else []
        choose = "Choose the start and the conventions that your course uses."
        panels.append(Board("settings", [*notes, choose], size=_SIZE))
        controls += _fields(state, read)
    start = Button("work", "Work it out", primary=True, enabled=isinstance(working, Working))
    return Scene(column(*panels), _readiness(state), flows=True), [*controls, start]


def _understood(read: ReadTable) -> Table:
    table = read.table
    rows = [
        [Span(str(label), "muted"), *map(_cell, row)]
        for label, row in zip(table.row_labels, rows_of(table), strict=True)
    ]
    size = f"{count(len(rows), 'row')} and {count(len(table), 'column')}"
    return Table("read", ["", *table], rows, title=f"As we read it: {size}", align="lc")


def _cell(value: Any) -> Text:
    if value is None:
        return Span("?", "blue", bold=True)
    if isinstance(value, str):
        return "−" if value == "-" else value
    return f"{value:.10g}".replace("-", "−")


def _fields(state: Solving, read: ReadTable) -> list[Control]:
    controls: list[Control] = []
    for each in state.question.asked(read.table, state.settings):
        value = each.value(read.table, state.settings)
        if isinstance(each, Box):
            box = TextBox(each.name, each.label, value, each.placeholder, "work", each.letters)
            controls.append(replace(box, under="settings"))
        else:
            options = each.labeled(read.table)
            controls.append(Select(each.name, each.label, options, value, under="settings"))
    return controls


def _readiness(state: Solving) -> Text:
    if isinstance(state.read, InputError):
        return "What you typed is kept. Empty the box to see an example."
    if isinstance(state.working, InputError):
        return Span("Not ready. ", "red", bold=True), str(state.working)
    if state.working.doubts:
        return Span("Take care. ", bold=True), " ".join(state.working.doubts)
    if state.typed is None:
        return "This is an example. Type or paste your own problem over it."
    return "Check that the table is read as you meant it."


def steps(state: Solving, working: Working) -> Screen:
    shown = working.sections if state.at_once else [working.sections[state.step - 1]]
    lines: list[Text | Table] = [Span(working.title, "muted")] if state.step == 1 else []
    if state.at_once:
        assert not isinstance(state.read, InputError)
        lines += [replace(_understood(state.read), title=""), _settings(state, state.read)]
    panels = _panels("problem", lines)
    for n, section in enumerate(shown):
        first, *rest = _panels(f"step {n}", ["", *section.lines])
        assert isinstance(first, Board)
        panels += [replace(first, title=section.heading, lines=first.lines[1:]), *rest]
    is_last = state.step + 1 == state.last_step
    caption = (
        "That is the whole working." if is_last else "Try the next step before you press Next."
    )
    controls: list[Control] = [Toggle("at_once", "all steps at once, to print", state.at_once)]
    controls += [Print("print", "Print")] if state.at_once else []
    controls += [Button("differs", "My answer differs"), *_ways_out(working)]
    return Scene(column(*panels), caption, flows=True), controls


def _settings(state: Solving, read: ReadTable) -> str:
    parts = []
    for control in _fields(state, read):
        if isinstance(control, Select):
            chosen = (k for k, value in control.labeled().items() if value == control.value)
            parts.append(f"{control.label}: {next(chosen)}")
        elif isinstance(control, TextBox):
            parts.append(f"{control.label}: {control.value or control.placeholder}")
    return " · ".join(parts)


def _panels(key: str, lines: Sequence["Text | Table"]) -> list[Panel]:
    """A board for each run of text, between the tables."""
    panels: list[Panel] = []
    for _, run in groupby(lines, lambda line: isinstance(line, Table)):
        texts: list[Text] = []
        for line in run:
            if isinstance(line, Table):
                panels.append(replace(line, key=f"{key}.{len(panels)}"))
            else:
                texts.append(list(map(_legible, pieces(line))))
        if texts:
            panels.append(Board(f"{key}.{len(panels)}", texts, size=_SIZE))
    return panels


def _legible(piece: Math | Span) -> Math | Span:
    """Fractions at full size, as they would be on paper."""
    if isinstance(piece, Math):
        return replace(piece, tex=piece.tex.replace(r"\frac", r"\dfrac"))
    return piece


def _ways_out(working: Working) -> list[Control]:
    opens = [Button("open", "Open in the lesson's widget")] if working.worked.widget else []
    return [*opens, Button("change", "Change the problem")]


def comparison(state: Solving, working: Working) -> Screen:
    names = list(working.worked.answers)
    if not names:
        board = Board("differs", ["This problem has no result to compare."], size=_SIZE)
        return Scene(board, "", flows=True), _ways_out(working)
    name = state.answer_for if state.answer_for in names else names[0]
    how = "Type your own result, or your book's. Books differ in their conventions, so we try ours."
    board = Board("differs", [how], title="My answer differs", size=_SIZE)
    said = verdict(state.answer, name, state.variants) if state.answer.strip() else []
    controls: list[Control] = [
        Select("answer_for", "for", names, name, under="differs"),
        TextBox("answer", "my answer is", state.answer, under="differs"),
    ]
    caption = [
        *said[:1],
        *((" ", line) for line in said[1:]),
    ] or "A decimal is compared to the places that you type."
    return Scene(board, caption, flows=True), [*controls, *_ways_out(working)]
