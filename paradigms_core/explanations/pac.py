"""Worked solutions for a PAC bound, and for one learner of an experiment."""

import math

import numpy as np

from paradigms_core import pac
from paradigms_core._inputs.errors import InputError
from paradigms_core._wording import count
from paradigms_core.drawing.text import Math, Text, number, percent, tex_number
from paradigms_core.pac import algorithm
from paradigms_core.pac.problems import census, conjunction_text

from .page import Explanation, Section, limits

_PROMISES = {
    True: "every hypothesis with no training error has a true error of at most",
    False: "every hypothesis has a training error that differs from its true error by at most",
}
# Written with brackets, so that they are also right as plain text.
_THEOREMS = {
    1: [r"N \geq (\ln\left|H\right| + \ln(1/\delta)) / \varepsilon"],
    2: [r"N \geq (\ln\left|H\right| + \ln(2/\delta)) / (2\varepsilon^2)"],
    3: [
        r"N \geq (8d/\varepsilon) \log_2(13/\varepsilon)",
        r"N \geq (4/\varepsilon) \log_2(2/\delta)",
    ],
    4: [r"N \geq (8/\varepsilon^2)(d \ln(2eN/d) + \ln(4/\delta))", r"N \geq d"],
}


def explain(result: object, *, learner: int | None = None, full: bool = False) -> Explanation:
    most = limits(full)
    if isinstance(result, pac.Experiment):
        return _one_learner(result, 0 if learner is None else learner, most.rows)
    if not isinstance(result, pac.Guarantee):
        raise InputError("explain takes the result of pac.solve or pac.experiment.")
    if learner is not None:
        raise InputError("A bound has no learners, so leave learner out. It is for an experiment.")
    working = _with_vc(result, result.vc) if result.vc else _finite(result, result.size or 1)
    sections = [
        Section("The theorem", _theorem(result)),
        Section("With your numbers", working),
        Section("What it promises", [_promise(result)]),
    ]
    unknown = {"N": "N", "epsilon": "ε", "delta": "δ"}[result.solved_for]
    return Explanation(f"A PAC bound, solved for {unknown}", sections)


def _theorem(found: pac.Guarantee) -> list[Text]:
    space = f"H has the VC dimension d = {found.vc:,}" if found.vc else "H is finite"
    case = "is in it (realizable)" if found.realizable else "need not be in it (agnostic)"
    note = " Books differ on its constants." if found.vc else ""
    opening = f"{space}, and the true function {case}, so Theorem {found.theorem} applies.{note}"
    return [opening, *map(Math, _THEOREMS[found.theorem])]


def _finite(found: pac.Guarantee, size: int) -> list[Text]:
    top, N, epsilon = found.theorem, tex_number(found.N), _short(found.epsilon)
    log_size = tex_number(math.log(size), 5)
    counted = rf"\ln({tex_number(size)}) = " if size < 10**12 else ""
    lines: list[Text] = [Math(rf"\ln\left|H\right| = {counted}{log_size}")]
    if found.solved_for == "delta":
        rate = epsilon if found.realizable else rf"2 \cdot {epsilon}^2"
        chance = rf"{'' if found.realizable else 2} \exp({log_size} - {rate} \cdot {N})"
        relation = "=" if found.delta < 1 else r"\geq"
        return [*lines, Math(rf"\delta = {chance} {relation} {_short(found.delta)}")]
    log_delta = tex_number(math.log(top) - math.log(found.delta), 5)
    lines.append(Math(rf"\ln({top}/{_short(found.delta)}) = {log_delta}"))
    logs = f"{log_size} + {log_delta}"
    if found.solved_for == "epsilon":
        ratio = f"({logs}) / {N}" if found.realizable else rf"\sqrt{{({logs}) / (2 \cdot {N})}}"
        return [*lines, Math(rf"\varepsilon = {ratio} = {epsilon}")]
    below = epsilon if found.realizable else rf"(2 \cdot {epsilon}^2)"
    bound = pac.finite_bound(found.epsilon, found.delta, size, found.realizable)
    return [
        *lines,
        Math(rf"N \geq ({logs}) / {below} = {_beside_whole(bound)}"),
        f"Round up: N = {found.N:,}.",
    ]


def _with_vc(found: pac.Guarantee, d: int) -> list[Text]:
    if math.isinf(found.epsilon):
        return [f"N = {found.N:,} is below d, so the theorem does not apply."]
    epsilon, delta = _short(found.epsilon), _short(found.delta)
    lines: list[Text] = []
    if found.solved_for == "epsilon":
        search = f"Search for the least ε at which N = {found.N:,} is enough: "
        lines.append((search, Math(rf"\varepsilon = {epsilon}"), ". To check it:"))
    if found.realizable:
        first, second = map(
            _beside_whole, algorithm.realizable_vc_bounds(found.epsilon, found.delta, d)
        )
        lines += [
            Math(rf"(8 \cdot {d}/{epsilon}) \log_2(13/{epsilon}) = {first}"),
            Math(rf"(4/{epsilon}) \log_2(2/{delta}) = {second}"),
        ]
        if found.solved_for == "N":
            lines.append(f"Round the larger up: N = {found.N:,}.")
        return lines
    sizes = [found.N]
    if found.solved_for == "N":
        lines.append("N is on both sides, so search for the least N that reaches the right side.")
        sizes.insert(0, found.N - 1)
    for N in sizes:
        logs = rf"{d} \ln(2e \cdot {tex_number(N)}/{d}) + \ln(4/{delta})"
        right = _beside_whole(algorithm.agnostic_vc_bound(N, found.epsilon, found.delta, d))
        verdict = ", so that is enough." if N == found.N else ", so that is too few."
        formula = Math(f"(8/{epsilon}^2)({logs}) = {right}")
        lines.append((f"At N = {N:,}: ", formula, verdict))
    return lines


def _promise(found: pac.Guarantee) -> Text:
    if found.epsilon >= 1 or found.delta >= 1:
        return "Nothing, since no error and no probability is above 1. It takes more examples."
    return (
        "With probability at least ",
        Math(f"1 - {_short(found.delta)}"),
        f" over a sample of {count(found.N, 'independent example')}, ",
        f"{_PROMISES[found.realizable]} ",
        Math(_short(found.epsilon)),
        ". Fewer examples may do as well.",
    )


def _short(value: float) -> str:
    """Six significant digits."""
    digits, _, exponent = f"{value:.6g}".partition("e")
    return rf"({digits} \times 10^{{{int(exponent)}}})" if exponent else digits


def _beside_whole(value: float) -> str:
    """With enough decimals to show which way it rounds."""
    return tex_number(value, 2 if 0.01 < value % 1 < 0.99 else 6)


def _one_learner(run: pac.Experiment, learner: int, most_listed: int) -> Explanation:
    (X, y), chosen = run.sample(learner), run.hypothesis(learner)
    _, no, yes = census(run.problem)
    training, true = run.training_errors[learner], run.true_errors[learner]
    sample: list[Text] = [f"{count(run.N, 'example')}: {y.sum():,} yes and {np.sum(~y):,} no."]
    if most_listed >= run.N:
        written = np.array(["".join(map(str, x)) if np.ndim(x) else f"{x:.10g}" for x in X])
        sample += [
            f"{name}: {', '.join(written[k]) or 'none'}" for name, k in (("Yes", y), ("No", ~y))
        ]
    if X.ndim == 1:
        hypothesis = "yes from {:.10g} to {:.10g}".format(*chosen) if chosen else "always no"
        ties = "the narrowest, and then the leftmost"
    else:
        hypothesis = conjunction_text(chosen)
        ties = "the first in its list, which prefers to keep a literal"
    rule = f"Of the hypotheses with the fewest mistakes on the sample, the learner takes {ties}."
    errors = [
        f"{name} error: {number(error * rows, 0)} of {rows:,} {where}, or {percent(error)}."
        for name, error, rows, where in (
            ("Training", training, run.N, "examples"),
            ("True", true, int(no.sum() + yes.sum()), "rows of the population"),
        )
    ]
    sections = [
        Section("The sample", sample),
        Section("The choice", [rule, f"That is: {hypothesis}."]),
        Section("Its errors", errors),
    ]
    return Explanation(f"One learner, choosing among {run.problem.size:,} hypotheses", sections)
