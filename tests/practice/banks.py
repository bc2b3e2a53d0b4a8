"""Our files of questions, as written: options in the file's order, not yet shuffled."""

from typing import NamedTuple

from paradigms_core import practice
from paradigms_core.practice.catalog import KIND_BY_NAME
from paradigms_core.practice.picks import Pick


class Item(NamedTuple):
    id: str
    question: object
    options: list
    many: bool


class Unshuffled:
    permutation = range


def drafts_of(lesson):
    draws = [d for kind in practice.kinds(lesson) for d in KIND_BY_NAME[kind].questions.values()]
    return [draw(Unshuffled) for draw in draws]


def items_of(lesson):
    """The questions with options, true or false included."""
    drafts = [draft for draft in drafts_of(lesson) if isinstance(draft.form, Pick)]
    return [Item(d.id, d.question[0], d.form.options, d.form.many) for d in drafts]
