"""Problems as self-contained HTML pages: MathML formulas, embedded figures, and no scripts."""

import base64
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from paradigms_core.drawing.markup import blocks
from paradigms_core.drawing.picture import Picture, as_file
from paradigms_core.drawing.scene import Plot, Scene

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
.slips { color: #333; font-size: 9.5pt; }
"""


def sheet_page(title: str, problems: Sequence[Problem], *, with_seeds: bool) -> str:
    sections = _sections(problems, map(_asked, problems), with_seeds)
    body = f"<h1>{escape(title)}</h1><p>Name: {'_' * 36}</p>{sections}"
    return _page(title, body, _running_head(title))


def key_page(papers: Mapping[str, Sequence[Problem]], *, with_seeds: bool) -> str:
    """One key for each paper, by its title."""
    articles = (
        f"<article><h1>{escape(title)}: answer key</h1>"
        f"{_sections(problems, map(_answered, problems), with_seeds)}</article>"
        for title, problems in papers.items()
    )
    return _page("Answer key", "".join(articles))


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
    answer = f"<p><b>Answer: {escape(problem.answer)}</b></p>"
    return blocks(draft.solution) + answer + (expected if slips else "")


def _sections(problems: Sequence[Problem], bodies: Iterable[str], with_seeds: bool) -> str:
    return "\n".join(
        f"<section><h2>{index}. {escape(problem.title)}"
        + (f"<small>{problem.kind}, seed {problem.seed}</small>" if with_seeds else "")
        + f"</h2>{body}</section>"
        for index, (problem, body) in enumerate(zip(problems, bodies, strict=True), start=1)
    )


def _running_head(title: str) -> str:
    """So that a loose page can be matched to its version."""
    text = "".join(f"\\{ord(letter):06x}" for letter in title)  # escaped for CSS
    return f'@page {{ @top-right {{ content: "{text}"; font: 9pt Georgia, serif; }} }}'


def _page(title: str, body: str, style: str = "") -> str:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{_STYLE}{style}</style>'
    page = f'<html lang="en"><head>{head}</head>\n<body><main>{body}</main></body></html>'
    return f"<!doctype html>\n{page}\n"


def _image(plot: Plot, title: str) -> str:
    svg = base64.b64encode(as_file(Picture(Scene(plot, ""), (230, 215)), "svg")).decode()
    return f'<img alt="{escape(title)}: the question, drawn" src="data:image/svg+xml;base64,{svg}">'
