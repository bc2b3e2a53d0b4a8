"""AdaBoostStepper's caption, questions and blackboard."""

from fractions import Fraction

import numpy as np

from paradigms_core._inputs.types import Floats
from paradigms_core._wording import count
from paradigms_core.adaboost import words
from paradigms_core.adaboost.history import LEAST_WEIGHT
from paradigms_core.drawing.scene import Board
from paradigms_core.drawing.text import Math, Span, Text, number, shortened, tex_number

from .stepper_state import AdaBoostState

_LONGEST_LABEL, _LONGEST_COLUMN = 11, 24


def _fraction(value: float) -> Fraction | None:
    """The fraction that pencil and paper would give, if it is a short one."""
    near = Fraction(value).limit_denominator(200)
    is_short = near.denominator > 1 and near.numerator < 1000
    return near if is_short and abs(near - value) < 1e-12 else None


def share(value: float, digits: int = 3) -> str:
    """A short fraction, or this many digits however small the value is."""
    return str(_fraction(value) or f"{value:.{digits}g}").replace("e-0", "e-").replace("-", "−")


def _tex(value: float) -> str:
    digits, _, exponent = share(value, 4).replace("−", "-").partition("e")
    return rf"{digits} \times 10^{{{int(exponent)}}}" if exponent else digits


def class_names(state: AdaBoostState) -> list[str]:
    return shortened(words.label_names(state.run.classes), _LONGEST_LABEL)


def column_names(state: AdaBoostState) -> list[str]:
    usual = words.usual_names(len(state.plane.shown))
    return [axis.label or name for axis, name in zip(state.plane.axes(), usual, strict=False)]


def _rule(state: AdaBoostState) -> str:
    columns = shortened(column_names(state), _LONGEST_COLUMN)
    points, values = state.plane.points, state.plane.shown_words
    return "says " + words.rule(state.stump, points, columns, class_names(state), values)


def next_question(state: AdaBoostState) -> Text:
    t = state.round + (state.beat == "reweight")
    mistakes = count(int(state.wrong.sum()), "mistake")
    if state.beat in ("start", "reweight"):
        asked = "which stump has the least weighted error? Say where its line goes."
        if t in state.stumps:
            asked = "the next stump was placed by hand. Where would the best one go?"
    elif state.beat == "score":
        asked = "what will each point weigh next? What will the mistakes weigh together?"
    elif t == 1:
        asked = f"this stump {_rule(state)}. Which points does it get wrong, and what are ε and α?"
    else:
        asked = f"this stump makes {mistakes}. Does it get more say than stump {t - 1}, or less?"
    return Span(f"Round {t}: ", bold=True), asked


def board(state: AdaBoostState) -> Board:
    step, t = state.current, f"_{{{state.round}}}"
    epsilon, error, rest = rf"\varepsilon{t}", _tex(step.error), _tex(1 - step.error)
    lines: list[Text] = [
        (Math(f"{epsilon} =", "muted"), Span(" the weight of the stump's mistakes", "muted")),
        Math(rf"\alpha{t} = \frac{{1}}{{2}} \ln((1 - {epsilon}) / {epsilon})", "muted"),
        Math(rf"Z{t} = 2 \sqrt{{{epsilon} (1 - {epsilon})}}", "muted"),
    ]
    equals = "=" if _fraction(step.error) or step.error in (0, 1) else r"\approx"
    if state.is_scored:
        odds, alpha = rf"\dfrac{{{rest}}}{{{error}}}", tex_number(step.alpha, 4)
        lines[0] = _error_line(state, epsilon)
        lines[1] = Math(rf"\alpha{t} {equals} \frac{{1}}{{2}} \ln \, {odds} {equals} {alpha}")
        if step.error in (0, 1):
            lines[1] = (Math(rf"\alpha{t}"), f" would be infinite; {number(step.alpha)} is enough")
    if state.beat == "reweight":
        root = rf"2 \sqrt{{{error} \cdot {rest}}}"
        total = tex_number(step.normalizer, 4) if step.normalizer > 0.01 else _tex(step.normalizer)
        lines[2] = Math(f"Z{t} {equals} {root} {equals} {total}")
        lines.append(_bound_line(state))
    return Board("numbers", lines, title=f"Round {state.round}", size=14.5)


def _error_line(state: AdaBoostState, epsilon: str) -> Text:
    weights, error = state.current.weights, _tex(state.current.error)
    missed = weights[state.wrong]
    if len(missed) and missed.max() <= LEAST_WEIGHT:
        return Math(f"{epsilon} = {error}"), ", as no weight may reach 0"
    if abs(weights.sum() - 1) > 1e-6:  # a student's weights
        ratio = rf"{_tex(missed.sum())} \div {_tex(weights.sum())}"
        return Math(f"{epsilon} = {ratio} = {error}"), ", the mistakes' share"
    return Math(f"{epsilon} = {error}"), ", its mistakes' weight"


def _bound_line(state: AdaBoostState) -> Span:
    """With unequal starting weights, the bound is on the error that they weigh."""
    run = state.run.after(state.round)
    wrong = run.margins(state.plane.points, state.plane.labels) <= 0
    error = float(np.average(wrong, weights=state.first_weights))
    bound, name = run.error_bounds[-1], "Training error"
    if state.weights is not None:
        name = "Error, by starting weight,"
    sign, color = ("≤", "ink") if error <= bound + 1e-12 else (">", "red")
    product = share(bound) if bound < 0.001 else number(bound, 3)
    return Span(f"{name} {number(error, 3)} {sign} ∏Z = {product}", color)


def caption(state: AdaBoostState, before: Floats, after: Floats) -> Text:
    if state.beat == "start":
        each = f"each of the {len(before):,} points has weight 1/{len(before):,}."
        if state.weights is not None:
            each = f"the {len(before):,} points have your weights, scaled to add up to 1."
        return Span("Start: ", bold=True), each, " Press Next to fit the first stump."
    whose = "your stump" if state.round in state.stumps else "the stump"
    if state.beat == "fit":
        which = whose if state.round in state.stumps else "the stump of least weighted error"
        story = f"{which} {_rule(state)}."
    elif state.beat == "score":
        story = f"{whose} gets {count(int(state.wrong.sum()), 'point')} wrong{_verdict(state)}"
    elif state.step == state.last_step and state.run.stop_reason:
        return Span("Stopped. ", bold=True), state.run.stop_reason
    else:
        story = _reweighting(state, before, after)
    return Span(f"Round {state.round}, {state.beat}: ", bold=True), story


def _verdict(state: AdaBoostState) -> str:
    step = state.current
    numbers = f", so ε = {share(step.error, 4)} and α = {number(step.alpha, 4)}."
    if step.alpha == 0:
        return f"{numbers} It is no better than chance, and gets no say."
    if step.alpha < 0:
        return f"{numbers} Being worse than chance, it is inverted: αh is the same either way."
    return numbers


def _reweighting(state: AdaBoostState, before: Floats, after: Floats) -> str:
    wrong = state.wrong
    if wrong.all() or not wrong.any():
        return "the stump treats every point alike."
    missed, hit = (after[part].sum() / before[part].sum() for part in (wrong, ~wrong))
    story = f"the mistakes' weights × {share(missed)}, the others × {share(hit)}."
    if not np.allclose(after, before * np.where(wrong, missed, hit), atol=1e-12 * after.max()):
        story = "your reweight should scale all mistakes alike, and all others alike, and does not."
    held = after[wrong].sum() / after.sum()
    if abs(after.sum() - 1) > 1e-6:
        total = f"{after.sum():.7g}" if abs(after.sum() - 1) < 0.01 else f"{after.sum():.3g}"
        return f"{story} Your weights add up to {total}, and should add up to 1."
    if abs(held - 0.5) > 1e-3:
        return f"{story} The mistakes now hold {share(held)} of the weight, and should hold half."
    story += " The mistakes now hold half the weight."
    if state.step == state.last_step:
        errs = round(state.training_errors[-1] * len(wrong))
        story += f" The vote gets {count(errs, 'point') if errs else 'no point'} wrong."
    return story
