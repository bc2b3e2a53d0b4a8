"""A file of questions, read into a kind of problem. docs/formats.md gives the format."""

import math
import re
import tomllib
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core.drawing.text import Span, Text, typeset

from .forms import Number, Whole
from .picks import Option, Pick
from .problems import Draft, Kind

Entry = dict[str, Any]  # one table of the file

_TRUE_OR_FALSE = ("True", "False")
_MOST_OPTIONS = 8


def read_bank(path: Path) -> Kind:
    """The kind takes its name from the file's."""
    try:
        bank = tomllib.loads(path.read_text("utf-8-sig"))
        questions = _questions(bank)
        seeded = [questions[each] for each in bank.get("seeded", questions)]
        title, section = _string(bank, "title"), bank.get("section", "")
    except (InputError, tomllib.TOMLDecodeError) as error:
        raise InputError(f"{path.name}: {error}") from None

    def draw(rng: np.random.Generator) -> Draft:
        return _shuffled(seeded[int(rng.integers(len(seeded)))], rng)

    by_id = {name: partial(_shuffled, question) for name, question in questions.items()}
    return Kind(path.stem, title, draw, section, by_id)


def _shuffled(question: Draft, rng: np.random.Generator) -> Draft:
    """With its options in a new order. True stands before False, and "None of these" last."""
    form = question.form
    if not isinstance(form, Pick) or tuple(each.text for each in form.options) == _TRUE_OR_FALSE:
        return question
    options = [form.options[at] for at in rng.permutation(len(form.options))]
    options.sort(key=lambda option: option.is_none)
    return replace(question, **_choice(Pick(options, form.many)))


def _questions(bank: Entry) -> dict[str, Draft]:
    questions: dict[str, Draft] = {}
    for place, entry in enumerate(bank.get("question", []), start=1):
        try:
            question = _question(entry)
            if question.id in questions:
                raise InputError("An earlier question has this id. Give each its own.")
        except InputError as error:
            raise InputError(f"question {entry.get('id', place)!r}: {error}") from None
        questions[question.id] = question
    if not questions:
        raise InputError("It has no questions. Begin each one with the line [[question]].")
    return questions


def _question(entry: Entry) -> Draft:
    name, ask = _string(entry, "id"), _text(entry, "ask")
    if not re.fullmatch(r"[\w-]+", name):
        raise InputError("An id has only letters, digits, - and _.")
    answer = entry.get("answer")
    if answer is None:
        answering = _choice(_pick(entry))
    elif isinstance(answer, bool):
        ask, answering = ("True or false? ", ask), _choice(_true_or_false(entry))
    elif isinstance(answer, int | float) and math.isfinite(answer):
        is_whole = isinstance(answer, int) and "decimals" not in entry
        form = Whole() if is_whole else Number(entry.get("decimals", 2))
        answering = {"form": form, "answer": answer, "solution": [_text(entry, "why")]}
    else:
        raise InputError("answer must be a number, true or false, without quotes.")
    hint = _text(entry, "hint") if "hint" in entry else ""
    return Draft(id=name, question=[ask], hint=hint, given={}, **answering)


def _true_or_false(entry: Entry) -> Pick:
    why = _text(entry, "why")
    right = Option(str(entry["answer"]), True, why)
    if_wrong = _text(entry, "if_wrong") if "if_wrong" in entry else why
    wrong = Option(str(not entry["answer"]), False, if_wrong)
    return Pick([right, wrong] if entry["answer"] else [wrong, right])


def _pick(entry: Entry) -> Pick:
    options = [
        Option(_text(each, "say"), side == "right", _text(each, "why"))
        for side in ("right", "wrong")
        for each in entry.get(side, [])
    ]
    n_right, many = len(entry.get("right", [])), entry.get("many", False)
    if not n_right or not 2 <= len(options) <= _MOST_OPTIONS:
        raise InputError(
            f"Give an answer, or 2 to {_MOST_OPTIONS} options under right and wrong, with at "
            "least one right."
        )
    if n_right > 1 and not many:
        raise InputError("More than one option is right. To ask for all, add many = true.")
    if n_right > 1 and any(option.is_none and option.is_right for option in options):
        raise InputError('"None of these" cannot be right together with another option.')
    if "order" in entry:
        options = [options[place - 1] for place in entry["order"]]
    return Pick(options, many)


def _choice(form: Pick) -> Entry:
    """The fields of a draft that follow from its options."""
    solution = [
        (Span(f"{letter} {'✓' if option.is_right else '✗'} ", bold=True), option.why)
        for letter, option in form.lettered.items()
    ]
    return {"form": form, "answer": form.answer, "solution": solution}


def _string(entry: Entry, key: str) -> str:
    value = entry.get(key)
    if not isinstance(value, str) or not value.strip():
        raise InputError(f'It needs a line {key} = "…", with the text in quotes.')
    return value


def _text(entry: Entry, key: str) -> Text:
    written = _string(entry, key)
    return typeset(written) if "$" in written else written
