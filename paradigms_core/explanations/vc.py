"""A shattering question, worked: a classifier or a reason for each labeling."""

from collections.abc import Sequence

from paradigms_core import vc
from paradigms_core._inputs.errors import InputError
from paradigms_core._wording import count, signs
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, Span, Text
from paradigms_core.vc.algorithm import Labeling
from paradigms_core.vc.families import FAMILIES, Family
from paradigms_core.vc.points import written
from paradigms_core.vc.result import obstacle

from .page import Explanation, ForCode, Section, limits

_FEWEST_ROWS = 64  # every labeling of six points
_LABELS = {"+": 1, "-": -1, "−": -1}


def explain(
    result: object, *, labeling: str | Sequence[int] | None = None, full: bool = False
) -> Explanation:
    """With `labeling`, such as "+-+" or (1, -1, 1), only that one is worked."""
    if not isinstance(result, vc.Shattering):
        raise InputError(
            f"explain takes vc.shatter(points, family), not a {type(result).__name__}."
        )
    family, n = FAMILIES[result.family, len(result.points[0])], len(result.points)
    most = max(_FEWEST_ROWS, limits(full).rows)
    if labeling is not None:
        chosen = _read(labeling, result)
        answer = _possible if result.classifiers[chosen] else _impossible
        title = f"Can {family.member} produce {signs(chosen)}?"
        return Explanation(title, [_question(result, family), answer(result, [chosen], most)])
    possible = [each for each, fit in result.classifiers.items() if fit]
    sections = [_question(result, family), _possible(result, possible, most)]
    if result.unrealizable:
        sections.append(_impossible(result, result.unrealizable, most))
    title = f"Does this family shatter {'this point' if n == 1 else f'these {n} points'}?"
    return Explanation(title, [*sections, _conclusion(result, family)])


def _read(labeling: str | Sequence[int], result: vc.Shattering) -> Labeling:
    if isinstance(labeling, str):
        labeling = [_LABELS.get(sign, 0) for sign in "".join(labeling.split())]
    result.conflict(labeling)  # which refuses anything else
    return tuple(map(int, labeling))


def _question(result: vc.Shattering, family: Family) -> Section:
    n, names = len(result.points), ["x"] if len(result.points[0]) == 1 else ["x₁", "x₂"]
    columns = zip(names, zip(*result.points, strict=True), strict=True)
    rows = [[name, *map(written, column)] for name, column in columns]
    return Section(
        "The points",
        [
            Table("points", ["point", *map(str, range(1, n + 1))], rows),
            f"Each classifier predicts +1 {family.rule}. The boundary counts as +1.",
            ("There are ", Math(f"2^{{{n}}} = {2**n}"), " labelings. Signs go in this order."),
        ],
    )


def _possible(result: vc.Shattering, labelings: list[Labeling], most: int) -> Section:
    rows = [[signs(each), repr(result.classifiers[each])] for each in labelings[:most]]
    table = Table("possible", ["labeling", "one classifier that produces it"], rows, align="l")
    return Section(
        f"Possible: {count(len(labelings), 'labeling')}", [table, *_rest(labelings, most)]
    )


def _impossible(result: vc.Shattering, labelings: list[Labeling], most: int) -> Section:
    by_reason: dict[str, list[list[Text]]] = {}
    for labeling in labelings[:most]:
        rows = result.conflict(labeling)
        points, labels = [result.points[i] for i in rows], tuple(labeling[i] for i in rows)
        sides = [", ".join(str(i + 1) for i in rows if labeling[i] == y) for y in (1, -1)]
        reason = obstacle(points, result.family, labels)
        by_reason.setdefault(reason, []).append([signs(labeling), *sides])
    header = ["labeling", "+ points", "− points"]
    lines: list[Text | Table] = []
    for reason, found in by_reason.items():
        lines.append(f"The points named are enough to rule it out: {reason}.")
        lines.append(Table("impossible", header, found, align="l"))
    return Section(
        f"Impossible: {count(len(labelings), 'labeling')}", [*lines, *_rest(labelings, most)]
    )


def _rest(labelings: list[Labeling], most: int) -> list[Text]:
    if len(labelings) <= most:
        return []
    more, last = len(labelings) - most, signs(labelings[-1]).replace("−", "-")
    hint = ForCode(f'For any one: explain(result, labeling="{last}").', "muted")
    return [Span(f"And {more:,} more.", "muted"), hint]


def _conclusion(result: vc.Shattering, family: Family) -> Section:
    n, total = len(result.points), len(result.classifiers)
    known = "between 7 and 9" if result.family == "rectangles" else family.vc
    if result.shattered:
        lines = [
            f"All {total:,} are produced, so the points are shattered.",
            f"That proves that the VC dimension is at least {n}. An upper limit takes an argument "
            "about every set.",
        ]
    else:
        lines = [
            f"Only {result.count:,} of {total:,} are produced, so the points are not shattered.",
            f"That alone does not limit the VC dimension: every set of {n} would have to fail.",
        ]
    return Section("What this shows", [*lines, f"This family's VC dimension is {known}."])
