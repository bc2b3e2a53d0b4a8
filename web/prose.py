"""Markdown as HTML: headings with anchors, links between pages, code, and formulas."""

import html
import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from paradigms_core._course.links import anchor_for
from paradigms_core._inputs.errors import InputError

from . import cache, contents


class Heading(NamedTuple):
    level: int
    anchor: str
    text: str


@dataclass
class Prose:
    """The text of one page. It notes the headings, paragraphs and linked files as it goes."""

    source: Path
    address: str
    headings: list[Heading] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)
    files: dict[str, Path] = field(default_factory=dict)  # by their addresses on the site

    def render(self, markdown: str, attachments: dict[str, dict[str, str]] | None = None) -> str:
        tokens = _PARSER.parse(markdown)
        for opening, token in pairwise(tokens):
            if opening.type == "heading_open":
                opening.attrs["id"] = self._add_heading(int(opening.tag[1]), token)
            elif opening.type == "paragraph_open" and opening.level == 0:
                self.paragraphs.append(plain_text(token))
            if token.children:
                token.children = self._relinked(token.children, attachments or {})
        return _PARSER.renderer.render(tokens, _PARSER.options, {})

    def _add_heading(self, level: int, token: Token) -> str:
        text = plain_text(token)
        taken = [heading.anchor for heading in self.headings]
        anchor = anchor_for(text) or "section"
        if anchor in taken:
            anchor = f"{anchor}-{len(taken)}"
        self.headings.append(Heading(level, anchor, text))
        return anchor

    def _relinked(self, tokens: list[Token], attachments: dict[str, dict[str, str]]) -> list[Token]:
        kept, is_dropped = [], False
        for token in tokens:
            if token.type == "image":
                name = unquote(str(token.attrs["src"]))
                if attached := attachments.get(name.removeprefix("attachment:")):
                    token.attrs["src"] = "data:{};base64,{}".format(*next(iter(attached.items())))
                else:
                    token.attrs["src"] = self._target(str(token.attrs["src"]))
            elif token.type == "link_open":
                token.attrs["href"] = self._target(str(token.attrs["href"]))
                is_dropped = not token.attrs["href"]
            if not (is_dropped and token.type in ("link_open", "link_close")):
                kept.append(token)
        return kept

    def _target(self, link: str) -> str:
        """Where a link leads on the site. Nowhere, for a lesson that this course leaves out."""
        parts = urlsplit(link)
        if parts.scheme or parts.netloc:
            return link
        anchor = f"#{anchor_for(unquote(parts.fragment))}" if parts.fragment else ""
        if not parts.path:
            return anchor
        path, up = (
            (self.source.parent / unquote(parts.path)).resolve(),
            contents.way_up(self.address),
        )
        if path == cache.ROOT / "README.md":
            return f"{up}index.html"
        if path in contents.addresses():
            return up + quote(contents.addresses()[path]) + anchor
        if not path.is_file():
            raise InputError(f"{self.source.name} links to {parts.path}, which is not a file.")
        if path.suffix == ".ipynb":
            return ""
        address = f"files/{cache.digest(path)}/{path.with_suffix(path.suffix or '.txt').name}"
        self.files[address] = path
        return up + quote(address)


def plain_text(inline: Token) -> str:
    words = (" " if each.type == "softbreak" else each.content for each in inline.children or [])
    return re.sub(r"<[^>]*>|[\\{}]", "", "".join(words)).replace("’", "'")


def table_rows(markdown: str) -> list[list[Token]]:
    rows: list[list[Token]] = []
    tokens = _PARSER.parse(markdown)
    for opening, token in pairwise(tokens):
        if opening.type == "tr_open":
            rows.append([])
        elif opening.type == "td_open":
            rows[-1].append(token)
    return [row for row in rows if row]


def code_block(code: str, language: str = "python") -> str:
    """Each line knows its indent, so that on a phone it wraps beneath itself."""
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = get_lexer_by_name("text")
    code = code.strip("\n")
    colored = highlight(code, lexer, HtmlFormatter(nowrap=True)).split("\n")
    lines = [
        f'<span class="line" style="--indent:{len(line) - len(line.lstrip())}">{markup}\n</span>'
        for line, markup in zip(code.split("\n"), colored, strict=False)
    ]
    return f'<pre class="listing"><code>{"".join(lines)}</code></pre>\n'


def _formula(tag: str) -> Any:
    """web/tools/finish.mjs typesets it."""

    def render(_: object, tokens: list[Token], index: int, *__: object) -> str:
        tex = html.escape(quote(tokens[index].content))
        shown = "formula" if tokens[index].type == "math_inline" else "formula display"
        return f'<{tag} class="{shown}" data-tex="{tex}"></{tag}>'

    return render


def _fence(_: object, tokens: list[Token], index: int, *__: object) -> str:
    return code_block(tokens[index].content, tokens[index].info.strip() or "text")


_PARSER = MarkdownIt("commonmark", {"typographer": True})
_PARSER.enable(["table", "strikethrough", "smartquotes"])
_PARSER.use(dollarmath_plugin, double_inline=True, allow_labels=False)
_PARSER.add_render_rule("math_inline", _formula("span"))
_PARSER.add_render_rule("math_inline_double", _formula("span"))
_PARSER.add_render_rule("math_block", _formula("div"))
_PARSER.add_render_rule("fence", _fence)
_PARSER.add_render_rule("table_open", lambda *_: '<div class="table"><table>')
_PARSER.add_render_rule("table_close", lambda *_: "</table></div>")
