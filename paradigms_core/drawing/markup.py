"""Text and tables as HTML with MathML formulas, for pages that are read and printed."""

from collections.abc import Sequence
from html import escape
from xml.etree.ElementTree import Element, fromstring, tostring

from .layout import alignments, cells
from .scene import Table
from .text import Math, Text, mathml, pieces

# These classes keep MathJax from reading a "$" in someone's text as the start of a formula.
NO_MATHJAX = "tex2jax_ignore mathjax_ignore"
_SIGNS = {"mfrac": ("", "/"), "msup": ("", "^"), "msub": ("", "_"), "msubsup": ("", "_", "^")}
_SIDES = {"l": "left", "c": "center", "r": "right"}


def inline(text: Text) -> str:
    return "".join(
        _formula(piece.tex)
        if isinstance(piece, Math)
        else ("<b>{}</b>" if piece.bold else "{}").format(escape(piece.text))
        for piece in pieces(text)
    )


def blocks(lines: Sequence["Text | Table"]) -> str:
    return "".join(
        _table(line) if isinstance(line, Table) else f'<p style="margin:0.4em 0">{inline(line)}</p>'
        for line in lines
    )


def _formula(tex: str) -> str:
    """In a notebook that is not yet trusted, JupyterLab strips the tags, and ½ would read 12.

    So the signs that typing needs are there too, hidden for as long as their tags are.
    """
    root = fromstring(mathml(tex))
    for node in list(root.iter()):
        node.tag = node.tag.rpartition("}")[2]
        children, signs = list(node), _SIGNS.get(node.tag)
        if node.tag == "msqrt":
            node[:] = [_hidden("√("), *children, _hidden(")")]
        elif node.tag == "mtr":
            for cell in children:
                cell.append(_hidden("; " if cell is children[-1] else ", "))
        elif signs:
            node[:] = list(map(_typed_part, children, signs))
    root.attrib = {"displaystyle": "true", "style": "margin:0.15em 0"}  # fractions at full size
    return tostring(root, encoding="unicode", method="html")


def _typed_part(part: Element, sign: str) -> Element:
    is_bare, row = len(list(part.itertext())) == 1, Element("mrow")
    if is_bare and not sign:
        return part
    opening, closing = ("", "") if is_bare else ("(", ")")
    row.extend([_hidden(sign + opening), part, _hidden(closing)])
    return row


def _hidden(text: str) -> Element:
    node = Element("mtext", style="display:none")
    node.text = text
    return node


def _table(table: Table) -> str:
    def row(tag: str, texts: Sequence[Text]) -> str:
        boxes = (
            f'<{tag} style="text-align:{_SIDES[side]}">{inline(text)}</{tag}>'
            for text, side in zip(texts, alignments(table), strict=False)
        )
        return f"<tr>{''.join(boxes)}</tr>"

    head = f"<thead>{row('th', table.header)}</thead>" if table.header else ""
    body = "".join(row("td", [cell.text for cell in each]) for each in cells(table))
    title = blocks([table.title]) if table.title else ""
    return f'{title}<table style="margin:0.5em 0;table-layout:auto">{head}{body}</table>'
