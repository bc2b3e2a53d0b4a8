"""A problem: how it is drawn, and how an answer to it is judged."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core.drawing.layout import cells
from paradigms_core.drawing.scene import Plot, Table
from paradigms_core.drawing.text import Text, plain

from .forms import Form, Whole
from .parts import Parts
from .picks import Pick
from .reading import Unreadable, tidy
from .verdicts import RIGHT, WELL_APART, Verdict, judge
from .verdicts import Slip as Slip

_MOST_DRAWS = 2000


@dataclass(frozen=True, kw_only=True)
class Draft:
    question: Sequence[Text]  # paragraphs; the form's instruction is added
    answer: Any
    form: Form
    hint: Text
    solution: Sequence[Text]  # one line for each step
    slips: Sequence[Slip] = ()  # `Parts` and `Pick` carry their own
    given: Mapping[str, Any]  # the question's numbers, for tests to work from
    figure: Plot | Table | None = None
    # Slips that may give the same value as another. They do not change which draws are used.
    also: Sequence[Slip] = ()
    if_rounded: Sequence[Any] = ()  # what rounding each step to the stated precision leads to
    id: str = ""  # of a question from a file


Draw = Callable[[np.random.Generator], Draft | None]  # None asks for another draw


@dataclass(frozen=True)
class Kind:
    name: str
    title: str
    draw: Draw
    section: str = ""  # the heading in the lesson that teaches it
    questions: Mapping[str, Draw] = field(default_factory=dict)  # a file's, by id
    lesson: str = ""  # the one that a file names


@dataclass(frozen=True, repr=False)
class Problem:
    kind: str
    seed: int
    title: str
    _draft: Draft = field(compare=False)

    @property
    def id(self) -> str:
        """The lasting name of a question from a file, or "" for a generated problem."""
        return self._draft.id

    @property
    def question(self) -> str:
        draft = self._draft
        lines = [plain(paragraph) for paragraph in draft.question]
        if isinstance(draft.figure, Table):
            rows = [draft.figure.header, *([c.text for c in row] for row in cells(draft.figure))]
            lines += [plain(draft.figure.title), *(" | ".join(map(plain, row)) for row in rows)]
        if isinstance(draft.form, Pick):
            lines += [
                f"{letter}. {plain(each.text)}" for letter, each in draft.form.lettered.items()
            ]
        return "\n".join(filter(None, [*lines, draft.form.instruction()]))

    @property
    def answer(self) -> str:
        return self._draft.form.write(self._draft.answer)

    @property
    def hint(self) -> str:
        return plain(self._draft.hint)

    @property
    def solution(self) -> str:
        return "\n".join([*map(plain, self._draft.solution), f"Answer: {self.answer}"])

    def check(self, text: str) -> Verdict:
        if text is None:
            raise InputError('text must be an answer, such as "3/16", not None.')
        draft, form = self._draft, self._draft.form
        try:
            if isinstance(form, Parts):
                return form.check(str(text), draft.answer)
            value = form.read(tidy(str(text)))
        except Unreadable as reason:
            return Verdict(False, str(reason), understood=False)
        if isinstance(form, Pick):
            return form.judge(value)
        if any(form.gap(value, reached) <= 1 for reached in draft.if_rounded):
            return RIGHT
        return judge(form, value, draft.answer, [*draft.slips, *draft.also], str(text))

    def __repr__(self) -> str:
        return f"{self.title} ({self.kind}, seed {self.seed})\n{self.question}"


def draft_of(problem: Problem) -> Draft:
    return problem._draft


def unreadable(problem: Problem, text: str) -> str:
    """Why the text cannot be marked, or "". It never looks at the answer, so an exam may say it."""
    form = problem._draft.form
    if not text.strip():
        return ""
    try:
        value = form.read(text if isinstance(form, Parts) else tidy(text))
    except Unreadable as reason:
        return str(reason)
    pairs = [(form, value)]
    if isinstance(form, Parts):
        pairs = [(part.form, each) for part, each in zip(form.parts, value, strict=True)]
    for asked, each in pairs:
        if isinstance(asked, Whole) and isinstance(each, float):
            return f"{each:g} is not whole. {asked.instruction()}"
    return ""


def question_lines(problem: Problem, *, with_options: bool = True) -> Iterator["Text | Table"]:
    """All that a reader needs, but for the form's instruction."""
    draft = problem._draft
    yield from draft.question
    if isinstance(draft.figure, Table):
        yield draft.figure
    if isinstance(draft.form, Pick) and with_options:
        yield from ((f"{letter}. ", each.text) for letter, each in draft.form.lettered.items())


def draw_problem(kind: Kind, seed: int, id: str | None = None) -> Problem:
    draw = kind.draw if id is None else kind.questions[id]
    rng = np.random.default_rng([zlib.crc32(kind.name.encode()), seed])
    for _ in range(_MOST_DRAWS):
        draft = draw(rng)
        if draft and _can_diagnose(draft):
            return Problem(kind.name, seed, kind.title, draft)
    raise RuntimeError(f"{kind.name} drew no usable problem for seed {seed}.")


def _can_diagnose(draft: Draft) -> bool:
    """Whether the answer and all the slips differ from one another."""
    if isinstance(draft.form, Parts):
        pairs = zip(draft.form.parts, draft.answer, strict=True)
        return all(p.form.gap(s.value, right) > WELL_APART for p, right in pairs for s in p.slips)
    values = [draft.answer, *(slip.value for slip in draft.slips)]
    return all(draft.form.gap(*pair) > WELL_APART for pair in combinations(values, 2))
