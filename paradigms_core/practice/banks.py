"""A file of questions, read into a kind of problem. docs/formats.md gives the format."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from paradigms_core._course.toml_files import read_toml
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import one_of, real_number, whole_number
from paradigms_core._topics import TOPICS
from paradigms_core.drawing.text import Span, Text, half_up, paragraphs, typeset

from .forms import Number, Whole
from .picks import Option, Pick
from .problems import Draft, Kind

Entry = dict[str, Any]  # one table of the file

_TRUE_OR_FALSE = ("True", "False")
_MOST_OPTIONS = 8
_MOST_DECIMALS = 6
_LARGEST_ANSWER = 1e12

_FILE_KEYS = ("title", "lesson", "section", "seeded", "question")
_NUMBER_KEYS = ("id", "ask", "hint", "answer", "why", "decimals")
_CLAIM_KEYS = ("id", "ask", "hint", "answer", "why", "if_wrong")
_CHOICE_KEYS = ("id", "ask", "hint", "right", "wrong", "many", "order")
_QUESTION_KEYS = tuple(dict.fromkeys(_NUMBER_KEYS + _CLAIM_KEYS + _CHOICE_KEYS))

# What double quotes make of \beta, \frac, \rho, \theta, \nu, \neq and the like.
_LOST_BACKSLASH = re.compile(
    r"[\b\f\r]|\$[^$]*((?<![\n\t])\t[a-z]|\n(u|e[qg]?|abla|ot|otin)(?![a-z]))[^$]*\$"
)


def read_bank(path: Path) -> Kind:
    """The kind takes its name from the file's."""
    try:
        bank = read_toml(path)
        for key in bank:
            one_of(key, "A name above the first [[question]]", _FILE_KEYS)
        questions = _questions(bank)
        seeded = _seeded(bank, questions)
        title, (lesson, section) = " ".join(_string(bank, "title").split()), _taught_in(bank)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None

    def draw(rng: np.random.Generator) -> Draft:
        return _shuffled(seeded[int(rng.integers(len(seeded)))], rng)

    by_id = {name: partial(_shuffled, question) for name, question in questions.items()}
    return Kind(path.stem, title, draw, section, by_id, lesson)


def _taught_in(bank: Entry) -> tuple[str, str]:
    lesson = one_of(_string(bank, "lesson"), "lesson", TOPICS) if "lesson" in bank else ""
    if "section" in bank and not lesson:
        raise InputError('section is a heading in a lesson. Add a line such as lesson = "pca".')
    return lesson, _string(bank, "section") if "section" in bank else ""


def _seeded(bank: Entry, questions: dict[str, Draft]) -> list[Draft]:
    names = bank.get("seeded", list(questions))
    if not names or not _is_list_of(str, names):
        raise InputError('seeded must be a list of ids, as in seeded = ["a", "b"].')
    if unknown := [name for name in names if name not in questions]:
        raise InputError(f"seeded lists {unknown[0]!r}, but no question has that id. Remove it.")
    return [questions[name] for name in names]


def _shuffled(question: Draft, rng: np.random.Generator) -> Draft:
    """With its options in a new order. True stands before False, and those about the rest last."""
    form = question.form
    if not isinstance(form, Pick) or tuple(each.text for each in form.options) == _TRUE_OR_FALSE:
        return question
    options = [form.options[at] for at in rng.permutation(len(form.options))]
    options.sort(key=lambda option: (option.is_none, option.is_all))
    return replace(question, **_choice(Pick(options, form.many)))


def _questions(bank: Entry) -> dict[str, Draft]:
    entries = bank.get("question")
    if not entries or not _is_list_of(dict, entries):
        raise InputError("It has no questions. Begin each one with the line [[question]].")
    questions: dict[str, Draft] = {}
    for place, entry in enumerate(entries, start=1):
        try:
            question = _question(entry)
            if question.id in questions:
                raise InputError("An earlier question has this id. Give each its own.")
        except InputError as error:
            raise InputError(f"question {entry.get('id', place)!r}: {error}") from None
        questions[question.id] = question
    return questions


def _question(entry: Entry) -> Draft:
    for key in entry:
        if key in _FILE_KEYS:
            raise InputError(f"{key} is for the whole file. Move it above the first [[question]].")
        one_of(key, "A name in a question", _QUESTION_KEYS)
    name, ask = _string(entry, "id"), paragraphs(_string(entry, "ask"))
    if not re.fullmatch(r"[\w-]+", name):
        raise InputError("An id has only letters, digits, - and _.")
    match entry.get("answer"):
        case None:
            answering = _choice(_pick(entry))
            _allow_only(_CHOICE_KEYS, entry, "options, each of which has its own why")
        case bool():
            _allow_only(_CLAIM_KEYS, entry, "an answer of true or false")
            ask[0], answering = ("True or false? ", ask[0]), _choice(_true_or_false(entry))
        case int() | float():
            _allow_only(_NUMBER_KEYS, entry, "a number as its answer")
            answering = _number(entry)
        case _:
            raise InputError(
                "answer must be a number, true or false, without quotes. For a choice among "
                "texts, give right and wrong in its place."
            )
    hint = _text(entry, "hint") if "hint" in entry else ""
    return Draft(id=name, question=ask, hint=hint, given={}, **answering)


def _allow_only(keys: Sequence[str], entry: Entry, what_it_has: str) -> None:
    if others := [key for key in entry if key not in keys]:
        raise InputError(f"{others[0]} has no use in a question with {what_it_has}. Remove it.")


def _number(entry: Entry) -> Entry:
    answer = entry["answer"]
    real_number(answer, "answer", least=-_LARGEST_ANSWER, most=_LARGEST_ANSWER)
    usual = 0 if isinstance(answer, int) else 2
    decimals = whole_number(entry.get("decimals", usual), "decimals", least=0, most=_MOST_DECIMALS)
    if answer and not half_up(answer, decimals):
        raise InputError(f"{answer} rounds to 0. Raise decimals, which is now {decimals}.")
    form = Whole() if isinstance(answer, int) and not decimals else Number(decimals)
    return {"form": form, "answer": answer, "solution": paragraphs(_string(entry, "why"))}


def _true_or_false(entry: Entry) -> Pick:
    why = _text(entry, "why")
    right = Option(str(entry["answer"]), True, why)
    if_wrong = _text(entry, "if_wrong") if "if_wrong" in entry else why
    wrong = Option(str(not entry["answer"]), False, if_wrong)
    return Pick([right, wrong] if entry["answer"] else [wrong, right])


def _pick(entry: Entry) -> Pick:
    right, wrong = _options(entry, "right"), _options(entry, "wrong")
    options, n_right, many = right + wrong, len(right), entry.get("many", False)
    if not n_right or not 2 <= len(options) <= _MOST_OPTIONS:
        raise InputError(
            f"Give an answer, or 2 to {_MOST_OPTIONS} options under right and wrong, with at "
            "least one right."
        )
    if not isinstance(many, bool):
        raise InputError("many must be true or false, without quotes.")
    said = [" ".join(each["say"].split()) for each in entry["right"] + entry.get("wrong", [])]
    if repeated := [each for each in said if said.count(each) > 1]:
        raise InputError(f"Two options say {repeated[0]!r}. Remove or reword one.")
    if n_right > 1 and not many:
        raise InputError("More than one option is right. To ask for all, add many = true.")
    if n_right > 1 and any(option.is_none and option.is_right for option in options):
        raise InputError('"None of these" cannot be right together with another option.')
    places = list(range(1, len(options) + 1))
    order = entry.get("order", places)
    if not _is_list_of(int, order) or sorted(order) != places:
        raise InputError(f"order must hold each of the numbers {places} once.")
    return Pick([options[place - 1] for place in order], many)


def _options(entry: Entry, side: str) -> list[Option]:
    listed, options = entry.get(side, []), []
    if not _is_list_of(dict, listed):
        raise InputError(f'Write the options as {side} = [{{ say = "…", why = "…" }}].')
    for place, each in enumerate(listed, start=1):
        try:
            for key in each:
                one_of(key, "A name in an option", ("say", "why"))
            options.append(Option(_text(each, "say"), side == "right", _text(each, "why")))
        except InputError as error:
            raise InputError(f"{side} option {place}: {error}") from None
    return options


def _choice(form: Pick) -> Entry:
    """The fields of a draft that follow from its options."""
    solution = [
        (Span(f"{letter} {'✓' if option.is_right else '✗'} ", bold=True), option.why)
        for letter, option in form.lettered.items()
    ]
    return {"form": form, "answer": form.answer, "solution": solution}


def _is_list_of(kind: type, value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, kind) for each in value)


def _string(entry: Entry, key: str) -> str:
    value = entry.get(key)
    if not isinstance(value, str) or not value.strip():
        raise InputError(f'It needs {key} = "…", with the text in quotes.')
    if _LOST_BACKSLASH.search(value):
        raise InputError(rf"{key} has lost a backslash. Put it in single quotes, as in '$\beta$'.")
    return value


def _text(entry: Entry, key: str) -> Text:
    written = _string(entry, key)
    return typeset(written) if "$" in written else written
