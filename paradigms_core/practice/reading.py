"""Reads numbers as people type them. Nothing is evaluated: text is only matched to patterns."""

import re
import unicodedata
from collections.abc import Sequence
from fractions import Fraction

from paradigms_core._wording import commas

LONGEST_ANSWER = 200

_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑", "-") | {"⁄": "/", "÷": "/", "×": "x", "·": "x"})
_SUPERSCRIPT = re.compile("[⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_LEAD_IN = re.compile(
    r"^(?:[^\W\d][\w ()|^*+-]{0,20})?(?:>=|<=|[=≈≥≤~:])|^(?:about|approx\.?|at (?:least|most)) "
)
_NAME_IN_LIST = re.compile(r"(?<![\w.])(?!and )([^\W\d]\w{0,12}(?: ?\d+)?) ?[=≈:] ?")
_ACCENT = re.compile(r"(?<=[^\W\d])[\u0300-\u036f\u20d7]+")  # the hat of x̂
_NUMPY_CALL = re.compile(r"(?:np\.)?(?:array|matrix|float\d\d|int\d\d)\(([^()]*)\)")
_BETWEEN_ROWS = re.compile(r"[\])] ?[,;]? ?[\[(]")
# Only the nouns that questions count in, since "3 k" or "2 million" would change the number.
_UNIT = re.compile(
    r"(?<=[\d)]) (?:training )?(?:examples?|samples?|mistakes?|errors?|points?|rounds?|trees?|rows?"
    r"|votes?|stars?|label+ings?|bits?|components?|experts?|ratings?|iterations?|hypothes[ei]s"
    r"|functions?|classifiers?|conjunctions?|rules?|dichotom(?:y|ies)|dimensions?)$"
)
_OUT_OF = re.compile(r"(\d+) (?:out )?(?:of|in) (\d+)")
_PERCENT = re.compile(r"(.+?) ?(?:%|per ?cent)")
_MIXED = re.compile(r"(\d+) (\d+) ?/ ?(\d+)")
_POWER_OF_TEN = re.compile(r"(.+?) ?(?:e|[x*] ?10 ?(?:\^|\*\*)) ?[({]?([-+]?\d+)[)}]?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '_])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d+)?")
_DECIMAL = re.compile(r"\d+[.,]?\d*|[.,]\d+")
_BEYOND_A_FRACTION = re.compile(r"ln|log|sqrt|exp|√|\) ?(?:\^|\*\*)")
_BRACKETS = {"(": ")", "[": "]", "{": "}", "<": ">", "⟨": "⟩"}


class Unreadable(Exception):
    """The text is ambiguous, or no answer of the kind asked for. The message says why."""


def tidy(text: str) -> str:
    """One spelling for letter case, spacing and signs, without a lead-in such as "N ="."""
    if len(text) > LONGEST_ANSWER:
        raise Unreadable(f"That is {len(text):,} characters long. The limit is {LONGEST_ANSWER}.")
    # Normalizing alone would turn 2³ into 23, and 1½ into 11/2.
    text = _VULGAR_FRACTION.sub(r" \g<0>", _SUPERSCRIPT.sub(r"^\g<0>", text))
    text = unicodedata.normalize("NFKC", text).casefold().translate(_SIGNS)
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")  # invisible
    text = _NUMPY_CALL.sub(r"\1", _ACCENT.sub("", " ".join(text.split())))
    text = re.sub(r"(\.\d*(\d)\2) ?\.{3}", r"\1\2\2\2\2", text)  # 0.666... goes on
    text = re.sub(r"(?<=\d) ?\.{3}", "", text)
    if len(_NAME_IN_LIST.findall(text)) < 2 or not re.search(r"\d[,;]? |\d[,;]", text):
        text = _LEAD_IN.sub("", text)
    else:  # a list of named numbers, which may have a name of its own
        text = re.sub(r"^\w+ ?= ?(?=[(\[])", "", text)
    text = re.sub(r"(?<=[)\]]) ?(?:\^ ?)?[t⊤']$", "", text)  # a column vector
    text = re.sub(r"^[-\d./ ]+[=≈]", "", text).strip()  # "3/5 = 0.6" ends in its answer
    text = text.removesuffix(".").strip()
    if not text:
        raise Unreadable("Type an answer first.")
    return text


def name_of(text: str) -> str:
    """One spelling for S₁₂, s_12 and S 12."""
    return re.sub(r"[\s_]", "", unicodedata.normalize("NFKC", text).casefold())


def without_names(text: str, names: Sequence[str]) -> str:
    """A tidied list such as "d=1, c=0", as its numbers in the order of `names`.

    Names that have an order of their own, such as x, y or w1, w2, need not be among `names`.
    """
    before, *pieces = _NAME_IN_LIST.split(unbracketed(text))
    if not pieces:
        return text
    typed = [name_of(name) for name in pieces[::2]]
    numbers = [re.sub(r"[,; ]*(?:and )?$", "", number) for number in pieces[1::2]]
    order = [name_of(name) for name in names]
    stems = {name.rstrip("0123456789") for name in typed}
    if sorted(typed) != sorted(order):
        is_series = len(stems) == 1 or stems <= set("xyz") or (stems <= set("ab") and not names)
        order = sorted(set(typed)) if is_series else []
    if before or len(order) != len(typed):
        cure = f"Name each number once, as {commas(names)}" if names else "Leave out the names"
        raise Unreadable(f"Those names do not say which number is which. {cure}.")
    return "; ".join(numbers[typed.index(name)] for name in order)


def unbracketed(text: str) -> str:
    while len(text) > 1 and _BRACKETS.get(text[0]) == text[-1]:
        text = text[1:-1].strip()
    return text


def is_percent(text: str) -> bool:
    return bool(_PERCENT.fullmatch(text))


def read_number(text: str, *, whole: bool = False) -> Fraction:
    """A tidied decimal, fraction or percentage. `whole` says that a count is expected."""
    text = _UNIT.sub("", text)
    if percent := _PERCENT.fullmatch(text):
        return _signed(percent[1], whole=False) / 100
    if part := _OUT_OF.fullmatch(text):  # a count is asked for, or a share
        return Fraction(part[1]) if whole else _divided(Fraction(part[1]), Fraction(part[2]))
    return _signed(text, whole=whole)


def read_list(text: str, length: int, *, whole: bool = False) -> tuple[Fraction, ...]:
    """`length` tidied numbers, whichever of the usual separators stands between them."""
    text = _BETWEEN_ROWS.sub(";", re.sub(r",? and ", ", ", unbracketed(text)))
    rows = text.split(";")
    if 1 < len(rows) < length and length % len(rows) == 0:  # a matrix, row by row
        width = length // len(rows)
        return sum((read_list(row.strip(), width, whole=whole) for row in rows), ())
    closed_up = re.sub(r"(?<=[-+/]) | (?=[/%])", "", text)
    splits = [text.split(";"), text.split(", "), text.split(","), closed_up.split(" ")]
    readings, complaints = set(), []
    for parts in splits:
        if len(parts) == length:
            try:
                readings.add(tuple(read_number(part.strip(), whole=whole) for part in parts))
            except Unreadable as complaint:
                complaints.append(complaint)
    if len(readings) == 1:
        return readings.pop()
    if readings:
        raise Unreadable("Those commas can be read in two ways. Put ; between the numbers.")
    raise (
        complaints[0] if complaints else Unreadable(f"Give {length} numbers, with commas between.")
    )


def _signed(text: str, *, whole: bool) -> Fraction:
    sign = -1 if text.startswith("-") else 1
    text = text[1:].strip() if text.startswith(("-", "+")) else text
    if mixed := _MIXED.fullmatch(text):
        return sign * (int(mixed[1]) + _divided(Fraction(mixed[2]), Fraction(mixed[3])))
    if text.count("/") == 1 and not _BEYOND_A_FRACTION.search(text):
        top, bottom = (unbracketed(part.strip()) for part in text.split("/"))
        return sign * _divided(_unsigned(top, whole=False), _signed(bottom, whole=False))
    return sign * _unsigned(text, whole=whole)


def _divided(top: Fraction, bottom: Fraction) -> Fraction:
    if bottom == 0:
        raise Unreadable("That fraction divides by zero.")
    return top / bottom


def _unsigned(text: str, *, whole: bool) -> Fraction:
    if power := _POWER_OF_TEN.fullmatch(text):
        if abs(int(power[2])) > 30:
            raise Unreadable("That power of ten is beyond any answer here. The limit is 30.")
        return _digits(power[1], whole=False) * Fraction(10) ** int(power[2])
    return _digits(text, whole=whole)


def _digits(text: str, *, whole: bool) -> Fraction:
    grouped = _GROUPED.fullmatch(text)
    if grouped and _DECIMAL.fullmatch(text):
        # 1,490 is a count and 1.490 is a decimal. The other way round, either could be meant.
        mark = grouped[1]
        if mark == ("." if whole else ","):
            count, decimal = text.replace(mark, ""), text.replace(mark, ".").rstrip("0").rstrip(".")
            raise Unreadable(f"{text} could mean {count} or {decimal}. Type the one that you mean.")
        return Fraction(text.replace(",", ""))
    if grouped:
        return Fraction(text.replace(grouped[1], "").replace(",", "."))
    if _DECIMAL.fullmatch(text):
        return Fraction(text.replace(",", "."))
    shown = text if len(text) <= 24 else text[:23] + "…"
    if re.search(r"[\d)] ?[-+*^x]+ ?[\d(]|(?:ln|log|sqrt|exp|√) ?[\d(]", text):
        raise Unreadable(f"“{shown}” is a calculation. Work it out, and type the result.")
    if re.fullmatch(r"[-\d.,; ]+", text) and re.search(r"\d[,;]? -?\d|;", text):
        raise Unreadable(f"“{shown}” looks like several numbers, where one is needed.")
    samples = "263 or 1,490" if whole else "0.1875, 3/16 or 18.75%"
    raise Unreadable(f"“{shown}” is not a number. Write one like {samples}.")
