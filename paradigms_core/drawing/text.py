"""Text in a scene: plain pieces and math pieces. A `str` is always plain, whatever it holds."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from html import unescape
from itertools import takewhile
from typing import TypeAlias
from xml.etree.ElementTree import Element, fromstring

import numpy as np
from latex2mathml.converter import convert
from numpy.typing import ArrayLike

from paradigms_core._inputs.errors import InputError
from paradigms_core._wording import added

_MATHML_TAG = re.compile(
    r"\{http://www\.w3\.org/1998/Math/MathML\}m(ath|[inos]|text|row|frac|sqrt|root|su[bp]|subsup"
    r"|under|over|underover|table|t[rd]|space|style|padded|phantom|enclose)"
)
_MATHML_LOOK = re.compile(
    r"display(style)?|math(variant|size|color)|stretchy|fence|form|separator|accent(under)?|notation"
    r"|(min|max)size|[lr]space|width|height|depth|scriptlevel|linethickness|linebreak|largeop"
    r"|movablelimits|symmetric|(column|row)(align|spacing|lines)"
)
_MATRIX = re.compile(
    r"<mo[^>]*>([^<]*)</mo><mtable>((?:(?!</?mtable).)*)</mtable><mo[^>]*>([^<]*)</mo>"
)
_CORNERS = ",".join(
    f"linear-gradient(currentColor 0 0) {corner}/0.3em 0.06em no-repeat"
    for corner in ("left top", "right top", "left bottom", "right bottom")
)
_BRACKETS = {"()": "border-radius:0.5em/50%", "[]": f"background:{_CORNERS}", "||": ""}
# A blank line, or a line that starts an item: "- ", "1. ", "a) " or "(a) ".
_BREAK = re.compile(r"\n\s*\n|\n(?=[ \t]*(?:[-*•]|\d+[.)]|\(?[a-zA-Z]\)) )")


@dataclass(frozen=True)
class Math:
    """Our own LaTeX, never a user's text. Keep to what matplotlib's mathtext also knows."""

    tex: str
    color: str = "ink"


@dataclass(frozen=True)
class Span:
    text: str
    color: str = "ink"
    bold: bool = False
    link: tuple[str, str] | None = None  # a lesson's notebook, and a heading in it


Text: TypeAlias = "str | Math | Span | Sequence[Text]"


def pieces(text: Text) -> list[Math | Span]:
    if isinstance(text, str):
        return [Span(text)] if text else []
    if isinstance(text, Math | Span):
        return [text]
    return [piece for part in text for piece in pieces(part)]


def plain(text: Text) -> str:
    """The text as it might be typed, for alternative text and for printing."""
    return "".join(
        piece.text if isinstance(piece, Span) else _typed(fromstring(mathml(piece.tex)))
        for piece in pieces(text)
    )


@lru_cache(maxsize=4096)
def mathml(tex: str) -> str:
    return _MATRIX.sub(_with_drawn_brackets, _converted(tex))


def _converted(tex: str) -> str:
    """With the everyday commands that latex2mathml lacks."""
    tex = re.sub(r"\\(arg|sign|sgn|tr)(?![a-zA-Z])", r"\\operatorname{\1}", tex)
    return convert(tex.replace("{aligned}", "{align*}"))


def _with_drawn_brackets(matrix: re.Match[str]) -> str:
    """A browser stretches a bracket only if the computer has a math font. A border always fits."""
    opening, rows, closing = matrix.groups()
    shape = _BRACKETS.get(unescape(opening + closing))
    if shape is None:
        return matrix[0]
    style = f"border-inline:0.06em solid;margin:0.15em;padding:0.1em;{shape}"
    hidden = '<mo style="display:none">{}</mo>'.format
    return f'{hidden(opening)}<mtable style="{style}">{rows}</mtable>{hidden(closing)}'


def half_up(value: float, decimals: int) -> float:
    """Rounded as at school: 0.1875 gives 0.188, even where the float is a hair below it."""
    return round(float(value) + math.copysign(10.0 ** -(decimals + 7), value), decimals) + 0.0


def typeset(written: str) -> list[Math | Span]:
    """Someone's own text, with formulas between dollar signs. Two prices are not one."""
    words, *rest = re.split(r"(?<!\\)(\$+)", written)  # then dollars and text, in turn
    done: list[Math | Span] = []
    while rest:
        if len(rest) >= 4 and _is_formula(words, rest[1], rest[3]):
            done += [Span(words.replace("\\$", "$")), _checked_formula(rest[1].strip())]
            words, rest = rest[3], rest[4:]
        else:
            words, rest = words + rest[0] + rest[1], rest[2:]
    return [*done, Span(words.replace("\\$", "$"))]


def paragraphs(written: str) -> list[Text]:
    """Someone's own text, typeset, with each paragraph and each item of a list apart."""
    lines = [" ".join(block.split()) for block in _BREAK.split(written.strip())]
    return [typeset(re.sub(r"^[-*] ", "• ", line)) for line in lines]


def _is_formula(before: str, inside: str, after: str) -> bool:
    """Whether the text between two dollar signs is mathematics."""
    opens_with_price = (
        re.fullmatch(r"\d.*\s", inside, re.DOTALL)  # $5, or $x$
        or (before[-1:].isdigit() and re.match(r"[\s,.;:)/–-]", inside))  # 5$, or 10$
    )
    if opens_with_price or after[:1].isdigit() or not inside.strip():
        return False
    has_words = re.search(r"\s[^\W\d]{2,}\s", inside) and not re.search(r"[\\^_=+<>(]", inside)
    is_between_prices = inside != inside.strip() or inside[0].isdigit()  # 5 $ or 10 $; $5 or 10$
    return not (has_words and is_between_prices)


def _checked_formula(tex: str) -> Math:
    """LaTeX can spell links, styles and tags, so only plain mathematics may come out."""
    try:
        nodes = list(fromstring(_converted(tex)).iter())
        plain(Math(tex))
    except Exception:  # latex2mathml has a dozen of its own, with no common base
        raise InputError(f"The formula ${tex[:60]}$ cannot be typeset. Check its braces.") from None
    for node in nodes:
        if not _MATHML_TAG.fullmatch(node.tag) or not all(map(_MATHML_LOOK.fullmatch, node.attrib)):
            raise InputError(
                f"The formula ${tex[:60]}$ holds a link, a style or markup. Remove it."
            )
        if re.match(r"\\[a-zA-Z]", node.text or ""):
            raise InputError(f"The formula ${tex[:60]}$ has the unknown command {node.text}.")
    return Math(tex)


def number(value: float, decimals: int = 2, *, trim: bool = True) -> str:
    """As on a blackboard: 89, 52.97, −0.25, 1,490. `trim=False` keeps zeros, to align a column."""
    if abs(value) >= 1e13 or (trim and decimals >= 2 and 1e-12 < abs(value) < 10.0**-decimals):
        return f"{value:.{2 if abs(value) < 1 else 4}g}".replace("-", "−")
    digits = f"{half_up(value, decimals):,.{decimals}f}"
    if trim and "." in digits:
        digits = digits.rstrip("0").rstrip(".")
    return digits.replace("-", "−")


def decimals_for(values: ArrayLike, digits: int = 3, *, least: int = 2) -> int:
    """Enough decimals to show `digits` digits of how the values differ, or of their size.

    Use one count for all the numbers of a kind, such as a column's coordinates or a run's
    objectives, so that they can be compared and added up.
    """
    sizes = np.asarray(values, dtype=float)
    scale = np.ptp(sizes) or np.abs(sizes).max() if sizes.size else 0
    return max(least, min(digits - 1 - math.floor(math.log10(scale)), 15)) if scale else least


def exact(value: float, decimals: int = 4, *, largest_denominator: int = 200) -> str:
    """For use inside `Math`: a fraction where a short one is exact, else rounded to `decimals`."""
    short = Fraction(float(value)).limit_denominator(largest_denominator)
    is_exact = math.isclose(short, value, rel_tol=1e-11) and abs(short.numerator) < 10_000
    if not is_exact or short.denominator == 1:
        return tex_number(float(value), decimals)
    sign = "-" if short < 0 else ""
    return rf"{sign}\frac{{{abs(short.numerator)}}}{{{short.denominator}}}"


def shortened(names: Sequence[str], letters: int) -> list[str]:
    """Each name in at most `letters`, with the cut placed so that different names stay so."""

    def cut(name: str, start: int, tail: int) -> str:
        if len(name) <= letters:
            return name
        head = name[: letters - 1 - tail].rstrip()
        piece = name[start : start + tail] if start + tail < len(name) else name[len(name) - tail :]
        return f"{head}…{piece}" if name.endswith(piece) else f"{head}…{piece[:-1]}…"

    names = [_without_shared_words(name, names, letters) for name in names]
    short = [cut(name, len(name), 0) for name in names]
    for _ in names:  # each pass parts at least one more pair
        for label in set(short):
            alike = {name for name, each in zip(names, short, strict=True) if each == label}
            if len(alike) > 1:
                start = _letters_shared(alike)
                short = [
                    cut(name, start, letters // 2) if name in alike else each
                    for name, each in zip(names, short, strict=True)
                ]
    return short


def _letters_shared(names: Iterable[str]) -> int:
    """How many letters they all begin with."""
    return len(list(takewhile(lambda at: len(set(at)) == 1, zip(*names, strict=False))))


def _without_shared_words(name: str, names: Sequence[str], letters: int) -> str:
    """Where a cut would leave names alike, the words that they begin with go first."""
    alike = {each for each in names if each[: letters - 1] == name[: letters - 1]}
    shared = re.match(r".*[ _]", name[: _letters_shared(alike)])
    is_needed = len(alike) > 1 and len(name) > letters
    return f"…{name[shared.end() :]}" if shared and is_needed else name


def tex_number(value: float, decimals: int = 2, *, trim: bool = True) -> str:
    """`number`, for use inside `Math`."""
    digits, _, exponent = number(value, decimals, trim=trim).replace("−", "-").partition("e")
    digits = digits.replace(",", r"\,")
    return rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits


def percent(share: float, decimals: int = 1) -> str:
    return number(half_up(100 * share, decimals), decimals) + "%"


def sum_of(values: Iterable[float]) -> str:
    return added(map(number, values))


def point(coordinates: Iterable[float], decimals: int = 2) -> str:
    return vector(number(value, decimals) for value in coordinates)


def vector(numbers: Iterable[str]) -> str:
    """Without commas in the thousands, since (53, 104,000) would read as three numbers."""
    return "(" + ", ".join(each.replace(",", "") for each in numbers) + ")"


_SPACED = set("=≤≥<>≈→×")
_ACCENTS = {"¯": "\u0304", "―": "\u0304", "^": "\u0302", "~": "\u0303"}
_PATTERNS = {
    "mfrac": "{}/{}",
    "msup": "{}^{}",
    "msub": "{}_{}",
    "munder": "{}_{}",
    "msubsup": "{}_{}^{} ",
    "munderover": "{}_{}^{} ",
}


def _is_one_term(text: str) -> bool:
    """Whether no sign or space stands outside its brackets or bars."""
    before = None
    while text != before:
        before, text = text, re.sub(r"\([^()]*\)|‖[^‖]*‖", "", text)
    return not set(text) & set("+−/ ×·")


def _typed(node: Element) -> str:
    tag = node.tag.rpartition("}")[2]
    parts = [_typed(child) for child in node]
    if tag == "mover" and parts[1] in _ACCENTS:
        return parts[0] + _ACCENTS[parts[1]]
    if tag in _PATTERNS:
        grouped = [part if _is_one_term(part) else f"({part})" for part in parts]
        return _PATTERNS[tag].format(*grouped)
    if tag == "mtable":
        return "; ".join(parts)
    if tag == "mtr":
        return ", ".join(parts)
    if tag == "msqrt":
        return f"√({''.join(parts)})"
    text = node.text or "".join(parts)
    return f" {text} " if text in _SPACED else text
