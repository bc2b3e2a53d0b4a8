"""The class's page, to read or print."""

from collections.abc import Iterable, Sequence
from html import escape

from paradigms_core._course.links import address_of
from paradigms_core._topics import TOPICS
from paradigms_core._wording import commas, count
from paradigms_core.drawing.markup import inline
from paradigms_core.drawing.text import Text, plain
from paradigms_core.practice.catalog import KIND_BY_NAME, problem
from paradigms_core.practice.parts import Parts
from paradigms_core.practice.picks import Pick
from paradigms_core.practice.printing import heading, page
from paradigms_core.practice.problems import Problem, draft_of
from paradigms_core.widgets.study.outline import lesson_of, taught

from .downloads import Download
from .tally import Question, Tally

TITLE = "What to reteach"
CAUTION = (
    "These records are self-reported, as is practice.check: a student can edit them. "
    "They are unfit for grades."
)
_MOST_LINES = 8

_STYLE = """
body { font-size: 10pt; }
h2 { margin-top: 1.2em; break-after: avoid; }
table { width: 100%; }
tr { break-inside: avoid; }
th, td { padding: 0.2em 0.5em; border-width: 0 0 1px; text-align: left; vertical-align: top; }
td:first-child { white-space: nowrap; }
td:nth-child(3):last-child { width: 28%; }
th { white-space: nowrap; }
li { overflow-wrap: anywhere; }
a { color: #14489c; }
"""


def class_page(downloads: Sequence[Download], tally: Tally, site: str) -> str:
    read = f"From {count(len(tally.standings), 'file')}, each counted as one student."
    body = [
        heading(TITLE),
        f"<p>{read} <b>{CAUTION}</b></p>",
        _missed(tally, site),
        _slips(tally, site),
        _options(tally, site),
        _kinds(tally, site),
        _left_out(downloads, tally),
    ]
    return page(TITLE, "\n".join(body), _STYLE)


def _missed(tally: Tally, site: str) -> str:
    rows = [
        [f"{tally.missed[each]} of {tally.asked[each]}", _named(each), _where(each.kind, site)]
        for each, _ in tally.most_missed(_MOST_LINES)
    ]
    return _table("Most often missed at the first try", ["Students", "Problem", "Taught in"], rows)


def _named(question: Question) -> str:
    title = f"<b>{escape(KIND_BY_NAME[question.kind].title)}.</b>"
    if not question.id:
        return title
    return f"{title} {_asked(problem(question.kind, id=question.id))}"


def _asked(asked: Problem) -> str:
    return "<br>".join(map(inline, draft_of(asked).question))


def _slips(tally: Tally, site: str) -> str:
    rows = [
        [
            f"{n} of {tally.tried[kind]}",
            f"<b>{escape(KIND_BY_NAME[kind].title)}.</b> "
            + escape(_in_words(kind, name, tally.slip_seeds[kind, name])),
            _where(kind, site),
        ]
        for (kind, name), n in tally.slips.most_common(_MOST_LINES)
    ]
    return _table("The commonest slips", ["Students", "What they were told", "Taught in"], rows)


def _in_words(kind: str, name: str, seed: int) -> str:
    draft = draft_of(problem(kind, seed))
    parts = draft.form.parts if isinstance(draft.form, Parts) else []
    slips = [*draft.slips, *draft.also, *(slip for part in parts for slip in part.slips)]
    told = {slip.name: slip.message for slip in slips}
    return told.get(name) or " Or: ".join(told.get(each, each) for each in name.split(" or "))


def _options(tally: Tally, site: str) -> str:
    ranked = sorted(tally.options.items(), key=lambda each: (-each[1], each[0]))
    rows = [
        [f"{n} of {tally.asked[question]}", _choice(question, text), _where(question.kind, site)]
        for (question, text), n in ranked[:_MOST_LINES]
    ]
    return _table("The commonest wrong options", ["Students", "What they chose", "Taught in"], rows)


def _choice(question: Question, text: str) -> str:
    """The option as the file has it, or as it was recorded if it has since been reworded."""
    asked = problem(question.kind, id=question.id or None)
    form = draft_of(asked).form
    options = form.options if isinstance(form, Pick) else []
    option = next((each for each in options if plain(each.text) == text), None)
    chosen: Text = option.text if option else text
    why = inline(option.why) if option else ""
    return f"{_asked(asked)}<br><b>✗ {inline(chosen)}</b><br><i>{why}</i>"


def _kinds(tally: Tally, site: str) -> str:
    tried = [kind for kind in KIND_BY_NAME if tally.tried[kind]]
    tried.sort(key=lambda kind: tally.known[kind] - tally.tried[kind])
    rows = [
        [tally.tried[kind], tally.known[kind], escape(KIND_BY_NAME[kind].title), _where(kind, site)]
        for kind in tried
    ]
    untried = [
        about.title
        for kind, about in KIND_BY_NAME.items()
        if not tally.tried[kind] and lesson_of(kind) in (*taught(), "")
    ]
    return (
        _table("Each kind, the shakiest first", ["Tried", "Know it", "Kind", "Taught in"], rows)
        + "<p>A student knows a kind whose latest problem was right at the first try.</p>"
        + (f"<p>Nobody has tried: {escape('; '.join(untried))}.</p>" if untried else "")
    )


def _left_out(downloads: Sequence[Download], tally: Tally) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in troubles(downloads, tally))
    return f"<h2>Not counted</h2><ul>{items}</ul>" if items else ""


def troubles(downloads: Sequence[Download], tally: Tally) -> list[str]:
    lines = [f"{each.name}: {each.trouble}" for each in downloads if each.trouble]
    lines += [f"{d.name}: {count(d.damaged, 'damaged record')}." for d in downloads if d.damaged]
    if unknown := [kind for kind in tally.tried if kind not in KIND_BY_NAME]:
        lines.append(
            f"Answers to {commas(unknown, most=10)}. To count them, list each one's file under "
            "questions in course.toml."
        )
    return lines


def _where(kind: str, site: str) -> str:
    lesson, section = lesson_of(kind), KIND_BY_NAME[kind].section
    if lesson not in TOPICS:
        return ""
    words = escape(": ".join(filter(None, [TOPICS[lesson].title, section])))
    if lesson not in taught():
        return words
    return f'<a href="{escape(address_of(lesson, section, site))}">{words}</a>'


def _table(title: str, header: Sequence[str], rows: Sequence[Iterable[object]]) -> str:
    """The cells are HTML already."""
    if not rows:
        return f"<h2>{title}</h2><p>None were recorded.</p>"
    head = "".join(f"<th>{each}</th>" for each in header)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f"<h2>{title}</h2><table><thead><tr>{head}</tr></thead>{body}</table>"
