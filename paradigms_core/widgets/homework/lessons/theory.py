"""The questions on PAC learning and the VC dimension."""

import re
from typing import Any

from paradigms_core import pac, vc
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable
from paradigms_core._inputs.table_text import ReadTable
from paradigms_core._inputs.table_text.cells import plain_text
from paradigms_core._inputs.table_text.numbers import SIGNS, check_commas, read_number, signed
from paradigms_core.vc.families import FAMILIES
from paradigms_core.widgets.homework.given import (
    Given,
    as_column,
    complete,
    named_lines,
    numeric,
    rows_of,
    without,
)
from paradigms_core.widgets.homework.questions import Menu, Question, Worked, widget
from paradigms_core.widgets.vc.game_state import MOST_POINTS

# Each given as we show it, and the spellings that students use.
_GIVENS = {
    "error ε": "ε|ϵ|e|eps|epsilon|error",
    "accuracy 1 − ε": "accuracy|1-(ε|ϵ|eps|epsilon)",
    "failure chance δ": "δ|delta",
    "confidence 1 − δ": "confidence|1-(δ|delta)",
    "examples N": "n|m|examples|samples|samplesize",
    "hypotheses |H|": "h|size|hypotheses",
    "VC dimension d": "d|vc|vch|vcdim|vcdimh|vcdimension|dvc",
}
# A comma, a semicolon, or spaces after a value, where the next name and its = follow.
_BETWEEN_GIVENS = re.compile(
    r"[,;] *(?:and )?(?=(?:1 *-|[^\d\s])[^,;\n]*=)|(?<=[\d%]) +(?:and )?(?=[|\w][^-\d,;\n]*=)"
)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")


def _read_givens(text: str) -> ReadTable:
    one_to_a_line = _BETWEEN_GIVENS.sub("\n", plain_text(text))
    givens: dict[str, str] = {}
    for name, value in named_lines(one_to_a_line, "ε = 0.1").items():
        bare = re.sub(r"[\s|()_]", "", name.lower())
        known = next((each for each, way in _GIVENS.items() if re.fullmatch(way, bare)), None)
        if known is None:
            raise InputError(f"“{name[:30]}” is not one of ε, δ, N, |H| and VC.")
        if any(each[-1] == known[-1] for each in givens):
            raise InputError(f"“{name[:30]}” gives {known.split()[-1]} again. Delete one.")
        if value.strip(" ?"):
            givens[known] = value.rstrip(".,; ")
    check_commas({line: [value] for line, value in enumerate(givens.values(), start=1)})
    return ReadTable(NamedTable({"value": givens.values()}, givens), True, True, "")


def _amount(text: str) -> float:
    """A number, or a power such as 3^10."""
    raised = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"^\g<0>", text).translate(_SUPERSCRIPTS)
    if power := re.fullmatch(r"(\d{1,4}) ?(?:\^|\*\*) ?(\d{1,4})", raised):
        return int(int(power[1]) ** int(power[2]))
    if (value := read_number(text)) is None:
        raise InputError(f"“{text[:20]}” is not a number such as 0.05, 1/20, 5% or 3^10.")
    return value


def _bound(given: Given) -> Worked:
    values = dict(zip(given.table.row_labels, map(_amount, given.table["value"]), strict=True))
    error, accuracy, delta, confidence, N, size, d = map(values.get, _GIVENS)
    known: dict[str, Any] = {
        "epsilon": error if accuracy is None else round(1 - min(accuracy, 1), 15),
        "delta": delta if confidence is None else round(1 - min(confidence, 1), 15),
        "N": N,
    }
    space: dict[str, Any] = {"size": size} if d is None else {"vc": d}
    if list(known.values()).count(None) != 1:
        raise InputError("Give two of ε, δ and N, and leave out the one that is asked for.")
    if (size is None) == (d is None):
        raise InputError("Give one of |H| and the VC dimension, as in “|H| = 1000” or “VC = 3”.")
    found = pac.solve(**known, **space, realizable=given["realizable"])
    symbol = {"N": "N", "epsilon": "ε", "delta": "δ"}[found.solved_for]
    rewritten = {}
    if found.solved_for == "N" and found.size:
        unrounded = pac.finite_bound(found.epsilon, found.delta, found.size, found.realizable)
        rewritten["the bound before it is rounded up"] = {"N": unrounded}
        rewritten["the bound rounded down, which is too few"] = {"N": found.N - 1}
    shown = widget("SampleComplexity", epsilon=found.epsilon, delta=found.delta, **space)
    return Worked(found, {symbol: getattr(found, found.solved_for)}, shown, rewritten=rewritten)


BOUND = Question(
    "bound",
    "Find N, ε or δ from a bound",
    "Give two of ε, δ and N, and either |H| or VC. Powers such as 3^10 and percentages are fine.",
    "epsilon = 0.05\ndelta = 0.01\n|H| = 3^6",
    [
        Menu(
            "realizable",
            "use",
            {"the realizable bound": True, "the agnostic bound": False},
            is_convention=True,
        )
    ],
    _bound,
    read=_read_givens,
)

_FAMILY_LABELS = {
    "linear": "a line or threshold, + on either side",
    "rays": "a threshold, + above it",
    "intervals": "an interval",
    "two_intervals": "two intervals",
    "stumps": "a decision stump",
    "circles": "a circle",
    "axis_rectangles": "an axis-aligned rectangle",
    "rectangles": "a rectangle at any angle",
}


def _points_and_labeling(table: NamedTable) -> tuple[NamedTable, list[Any] | None]:
    """A last column is the labeling if it holds signs, or is a third column of ±1."""
    *others, last = table
    signs = set(SIGNS) if len(others) < 2 else {*SIGNS, *SIGNS.values()}
    if others and set(table[last]) <= signs:
        return without(table, last), signed(table[last])
    return as_column(table), None


def _families(table: NamedTable) -> dict[str, str]:
    width = min(len(_points_and_labeling(table)[0]), 2)
    return {label: name for name, label in _FAMILY_LABELS.items() if (name, width) in FAMILIES}


def _shatter(given: Given) -> Worked:
    table, labeling = _points_and_labeling(complete(given.table))
    points = rows_of(numeric(table))
    if len(points) > MOST_POINTS or len(table) > 2:
        raise InputError(f"Give up to {MOST_POINTS} points, each with one or two coordinates.")
    found = vc.shatter(points, given["family"])
    answers: dict[str, Any] = {
        "the number of labelings produced": found.count,
        "whether they are shattered": "yes" if found.shattered else "no",
    }
    if labeling:
        is_possible = found.classifiers[tuple(labeling)] is not None
        answers = {"whether the labeling is possible": "yes" if is_possible else "no"}
    step = 1 + list(found.classifiers).index(tuple(labeling)) if labeling else 0
    shown = widget("ShatterGame", points=points, family=given["family"], step=step)
    return Worked(found, answers, shown, explain={"labeling": labeling})


SHATTER = Question(
    "shatter",
    "Are these points shattered?",
    "Give each point one or two coordinates. To ask about one labeling, put each point on its own "
    "line, with + or − after it.",
    "(0, 0), (2, 0), (2, 2), (0, 2)",
    [Menu("family", "classify by", _families, is_convention=True)],
    _shatter,
)
