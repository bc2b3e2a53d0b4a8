"""The course as it is taught: its lessons in their order, each with its kinds of problem."""

from collections.abc import Sequence

from paradigms_core import _course
from paradigms_core._topics import TOPICS
from paradigms_core.drawing.text import Span
from paradigms_core.practice import catalog

FURTHER = ""  # stands for a lesson, for an instructor's questions that name none


def taught() -> tuple[str, ...]:
    catalog.load_course()
    return tuple(name for name in _course.current().lessons if name in catalog.LESSONS)


def in_order(lessons: str | Sequence[str] | None) -> tuple[str, ...]:
    """By default the whole course. A lesson that it drops can still be named, and comes last."""
    if not lessons:
        return taught()
    named = catalog.chosen_lessons(lessons)
    return tuple(name for name in dict.fromkeys(taught() + named) if name in named)


def lesson_of(kind: str) -> str:
    return catalog.LESSON_OF.get(kind) or FURTHER


def kinds_by_lesson(lessons: tuple[str, ...]) -> dict[str, list[str]]:
    """The whole course also has the questions that belong to no lesson."""
    names = (*lessons, FURTHER) if lessons == taught() else lessons
    kinds = {name: [k for k in catalog.KIND_BY_NAME if lesson_of(k) == name] for name in names}
    return {name: own for name, own in kinds.items() if own}


def lesson_link(lesson: str) -> Span:
    if lesson not in TOPICS:
        return Span("Further questions")
    return _linked(TOPICS[lesson].title, lesson, "")


def kind_link(kind: str) -> Span:
    """Its title, leading to the section that teaches it."""
    about = catalog.KIND_BY_NAME[kind]
    return _linked(about.title, lesson_of(kind), about.section)


def where_to_read(kind: str) -> Span:
    lesson, section = lesson_of(kind), catalog.KIND_BY_NAME[kind].section
    if lesson not in taught():
        return Span("")
    place = f"“{section}” in " if section else ""
    return _linked(f"Read {place}{TOPICS[lesson].title}.", lesson, section)


def _linked(text: str, lesson: str, section: str) -> Span:
    return Span(text, link=(TOPICS[lesson].notebook, section)) if lesson in taught() else Span(text)
