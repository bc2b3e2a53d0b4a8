"""“My answer differs”: tries each of our conventions, and says which gives a student's result."""

import re
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import permutations, product
from typing import Any, NamedTuple

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable
from paradigms_core._inputs.table_text.cells import plain_text
from paradigms_core._inputs.table_text.numbers import read_number
from paradigms_core._wording import commas, count, with_and
from paradigms_core.drawing.text import Span, Text, number, point

from .given import numbers_in, words_in
from .questions import Menu, Question

_MOST_NAMED = 3
_MOST_REORDERED = 5  # rows; more are compared in the order given
_NEAR = 0.01  # a share of the value, which rounding along the way can account for


class Variant(NamedTuple):
    changes: dict[str, str]  # by what is changed, each as "this, not that"
    answers: Mapping[str, Any]


def variants(question: Question, table: NamedTable, settings: Mapping[str, Any]) -> list[Variant]:
    """The answers under every mix of conventions, with the fewest changes first."""
    menus = [each for each in question.fields if isinstance(each, Menu) and each.is_convention]
    ours = [_label(menu, table, settings) for menu in menus]
    found = []
    for choices in product(*(menu.labeled(table).items() for menu in menus)):
        labels, values = zip(*choices, strict=True) if choices else ((), ())
        tried = dict(zip([menu.name for menu in menus], values, strict=True))
        pairs = zip(labels, ours, strict=True)
        changes = {old: f"{new}, not {old}" for new, old in pairs if new != old}
        with suppress(InputError), warnings.catch_warnings(action="ignore"):
            worked = question.work(table, {**settings, **tried})
            found.append(Variant(changes, worked.answers))
            found += [Variant(changes | {way: way}, each) for way, each in worked.rewritten.items()]
    return sorted(found, key=lambda variant: len(variant.changes))


def _label(menu: Menu, table: NamedTable, settings: Mapping[str, Any]) -> str:
    chosen = menu.value(table, settings)
    return next(label for label, value in menu.labeled(table).items() if value == chosen)


def verdict(typed: str, name: str, tried: Sequence[Variant]) -> list[Text]:
    """`name` is the answer that was typed, which our own settings may not give at all."""
    typed, ours = typed.strip(), tried[0].answers.get(name)
    having = [variant for variant in tried if name in variant.answers]
    try:
        matching = [each for each in having if _agrees(typed, each.answers[name])]
    except InputError as refusal:
        return [str(refusal)]
    if matching and not matching[0].changes:
        return [(Span("That agrees with ours: ", "green", bold=True), f"{_written(ours)}.")]
    we_get = f"With your settings, we get {_written(ours)}."
    if matching:
        fewest = [each for each in matching if len(each.changes) == len(matching[0].changes)]
        ways: dict[tuple[str, ...], str] = {}
        for each in fewest:  # of "every neighbor" and "the best five", the first will do
            ways.setdefault(tuple(each.changes), "; and with ".join(each.changes.values()))
        first, *others = list(ways.values())[:_MOST_NAMED]
        found = Span(f"{typed} is what you get with {first}.", bold=True)
        return [found, *(f"It also comes with {each}." for each in others), we_get]
    lines: list[Text] = [Span(f"None of our conventions gives {typed}.", bold=True), we_get]
    if _agrees(typed, ours, _NEAR):
        return [*lines, "That is within 1% of yours. Did you round along the way?"]
    return [*lines, "Check the table as we read it. Then find the first step where we part."]


def _agrees(typed: str, ours: Any, slack: float = 0) -> bool:
    """A decimal agrees to the places typed. A whole number or a fraction must be exact."""
    if isinstance(ours, str):
        return typed.casefold().rstrip(".") == ours.casefold()
    values, words = np.atleast_1d(np.asarray(ours, dtype=float)), words_in(typed)
    if values.size == 1 and read_number(single := plain_text(typed)) is not None:
        is_count = isinstance(ours, int) and re.fullmatch(r"\d+(,\d{3})+", single)
        words = [single.replace(",", "" if is_count else ".")]
    theirs = numbers_in(" ".join(words), "your answer")
    if len(theirs) != values.size:
        raise InputError(f"Give {count(values.size, 'number')}, with a point in any decimals.")
    margins = np.array(list(map(_margin, words)))
    may_reorder = values.ndim == 2 and len(values) <= _MOST_REORDERED
    orders = [np.ravel(rows) for rows in permutations(values)] if may_reorder else [values.ravel()]
    return any(
        (abs(each - theirs) <= margins + (slack + 1e-9) * abs(each)).all() for each in orders
    )


def _margin(word: str) -> float:
    """Half a unit of the last decimal place."""
    if not (found := re.fullmatch(r"[-+]?\d*\.(\d+)(?:[eE]([-+]?\d+))?(%?)", word)):
        return 0.005 if word.endswith("%") else 1e-12
    places = len(found[1]) - int(found[2] or 0) + (2 if found[3] else 0)
    return float(f"0.5e{-places}")


def _written(value: Any) -> str:
    if isinstance(value, str):
        return value
    if np.ndim(value) == 2 and np.shape(value)[1] > 1:
        return with_and(point(row, 4) for row in value)
    return commas(number(each, 4) for each in np.ravel(value))
