"""Problems as self-contained HTML pages: MathML formulas, embedded figures, and no scripts."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path

from paradigms_core import _course
from paradigms_core._inputs.errors import InputError
from paradigms_core.drawing.markup import blocks
from paradigms_core.drawing.picture import Picture, as_file
from paradigms_core.drawing.scene import Plot, Scene

from .catalog import KINDS
from .parts import Parts
from .picks import Pick
from .problems import Problem, draft_of, question_lines

_STYLE = """
@page { margin: 18mm; @bottom-center { content: "Page " counter(page) " of " counter(pages); } }
body { max-width: 46em; margin: auto; color: #000; background: #fff;
  font: 11pt/1.4 Georgia, serif; }
math { font-family: "STIX Two Math", "Cambria Math", "Latin Modern Math", "STIX Math", math; }
h1 { margin: 0.5em 0; font-size: 17pt; }
h2 { margin: 0 0 0.3em; font-size: 12pt; }
small { margin-left: 0.6em; color: #555; font-size: 8.5pt; font-weight: normal; }
p, ul { margin: 0.3em 0; }
section { display: flow-root; padding: 0.8em 0; border-top: 1px solid #999; break-inside: avoid; }
img { float: right; width: 54mm; margin-left: 1em; }
table { margin: 0.5em 0; border-collapse: collapse; }
article + article { break-before: page; }
th, td { padding: 0.1em 0.7em; border: 1px solid #bbb; text-align: center; }
.blank span { display: inline-block; margin-top: 4mm; }
.blank { margin-top: 24mm; }
.course { margin: 0; color: #555; }
.slips { color: #333; font-size: 9.5pt; }
"""


def sheet_page(title: str, problems: Sequence[Problem], *, with_seeds: bool) -> str:
    return page(title, _paper(title, problems, with_seeds), f"@page {{ {_running_head(title)} }}")


def stack_page(title: str, papers: Mapping[str, Sequence[Problem]]) -> str:
    """All the papers, by their titles, to print at one go."""
    # Page numbers would run on from one student's paper to the next.
    body, style = "", "@page { @bottom-center { content: none; } }"
    for n, (own, problems) in enumerate(papers.items()):
        body += f'<article style="page: paper{n}">{_paper(own, problems, False)}</article>'
        style += f"@page paper{n} {{ {_running_head(own)} }}"
    return page(title, body, style)


def key_page(papers: Mapping[str, Sequence[Problem]], *, with_seeds: bool) -> str:
    """One key for each paper, by its title."""
    articles = (
        f"<article>{heading(f'{title}: answer key')}"
        f"{_sections(problems, map(_answered, problems), with_seeds)}</article>"
        for title, problems in papers.items()
    )
    return page("Answer key", "".join(articles))


def save(files: Mapping[Path, str | bytes], overwrite: bool) -> None:
    """All of them, or none if that would replace a file unasked."""
    for file in files:
        if file.exists() and not overwrite:
            raise InputError(
                f"{file} exists. Choose another name, or add --overwrite "
                "(in Python, overwrite=True)."
            )
    for file, content in files.items():
        file.write_bytes(content.encode() if isinstance(content, str) else content)


def heading(title: str) -> str:
    course = _course.current()
    above = f'<p class="course">{escape(course.title)}</p>' if course.file else ""
    return f"{above}<h1>{escape(title)}</h1>"


def _paper(title: str, problems: Sequence[Problem], with_seeds: bool) -> str:
    sections = _sections(problems, map(_asked, problems), with_seeds)
    return f"{heading(title)}<p>Name: {'_' * 36}</p>{sections}"


def _call(problem: Problem) -> str:
    """What opens the same problem in Practice. Our own seeds need no id."""
    named = "" if problem.kind in KINDS else f", id {problem.id}"
    return f"{problem.kind}, seed {problem.seed}{named}"


def _asked(problem: Problem) -> str:
    draft, lines = draft_of(problem), list(question_lines(problem))
    labels = [p.label for p in draft.form.parts] if isinstance(draft.form, Parts) else ["Answer"]
    blanks = " &emsp; ".join(f"<span>{escape(label)}: {'_' * 16}</span>" for label in labels)
    room = "" if isinstance(draft.form, Pick) else ' class="blank"'
    return (
        _image(draft.figure, problem.title) if isinstance(draft.figure, Plot) else ""
    ) + f"{blocks(lines)}<p><i>{escape(draft.form.instruction())}</i></p><p{room}>{blanks}</p>"


def _answered(problem: Problem) -> str:
    draft = draft_of(problem)
    parts = draft.form.parts if isinstance(draft.form, Parts) else []
    slips = [f"{draft.form.write(s.value)} ({s.name})" for s in [*draft.slips, *draft.also]]
    slips += [f"{p.label} = {p.form.write(s.value)} ({s.name})" for p in parts for s in p.slips]
    expected = f'<p class="slips">Wrong answers to expect: {escape("; ".join(slips))}.</p>'
    answer = f"<p><b>Answer: {escape(_labeled_answer(problem))}</b></p>"
    return blocks(draft.solution) + answer + (expected if slips else "")


def _labeled_answer(problem: Problem) -> str:
    draft = draft_of(problem)
    if not isinstance(draft.form, Parts):
        return problem.answer
    pairs = zip(draft.form.parts, draft.answer, strict=True)
    return "; ".join(f"{part.label} = {part.form.write(value)}" for part, value in pairs)


def _sections(problems: Sequence[Problem], bodies: Iterable[str], with_seeds: bool) -> str:
    return "\n".join(
        f"<section><h2>{index}. {escape(problem.title)}"
        + (f"<small>{escape(_call(problem))}</small>" if with_seeds else "")
        + f"</h2>{body}</section>"
        for index, (problem, body) in enumerate(zip(problems, bodies, strict=True), start=1)
    )


def _running_head(title: str) -> str:
    """So that a loose page can be matched to its version."""
    text = "".join(f"\\{ord(letter):06x}" for letter in title)  # escaped for CSS
    return f'@top-right {{ content: "{text}"; font: 9pt Georgia, serif; }}'


def page(title: str, body: str, style: str = "") -> str:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{_STYLE}{style}</style>'
    whole = f'<html lang="en"><head>{head}</head>\n<body><main>{body}</main></body></html>'
    return f"<!doctype html>\n{whole}\n"


def _image(plot: Plot, title: str) -> str:
    svg = base64.b64encode(as_file(Picture(Scene(plot, ""), (230, 215)), "svg")).decode()
    return f'<img alt="{escape(title)}: the question, drawn" src="data:image/svg+xml;base64,{svg}">'
