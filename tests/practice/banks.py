"""Our files of questions, as written: options in the file's order, not yet shuffled."""

from typing import NamedTuple

from paradigms_core import practice
from paradigms_core.practice.catalog import KIND_BY_NAME


class Item(NamedTuple):
    id: str
    question: object
    options: list
    many: bool


class Unshuffled:
    permutation = range


def items_of(lesson):
    draws = [d for kind in practice.kinds(lesson) for d in KIND_BY_NAME[kind].questions.values()]
    drafts = [draw(Unshuffled) for draw in draws]
    return [Item(d.id, d.question[0], d.form.options, d.form.many) for d in drafts]
