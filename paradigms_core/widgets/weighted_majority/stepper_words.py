"""WeightedMajorityStepper's captions and questions."""

import numpy as np

from paradigms_core._wording import count
from paradigms_core.drawing.text import Span, Text, number, percent, shortened

from .stepper_state import MajorityState


def caption(state: MajorityState) -> Text:
    if not state.step:
        (rounds, experts), start = state.rounds.advice.shape, state.panel.start
        weights = "each of weight 1" if (start == 1).all() else "with the weights that you gave"
        return (
            Span("Start: ", bold=True),
            f"{count(experts, 'expert')}, {weights}, and {count(rounds, 'round')}. "
            "Press Next for the first vote.",
        )
    beat, story = ("vote", _vote) if state.voted > state.done else ("update", _update)
    return Span(f"Round {state.voted:,}, {beat}: ", bold=True), story(state, state.voted - 1)


def question(state: MajorityState) -> Text:
    advice, label = state.rounds.advice[state.done], state.rounds.labels[state.done]
    if state.voted > state.done:
        asked = "How many experts lose weight, and who leads then?"
        if state.is_small:
            asked = "Which experts lose weight, and what are the weights then?"
        story = f"the label is {state.written(label)}. {asked}"
    elif state.is_small:
        story = (
            f"the experts say {', '.join(map(state.written, advice))}. How much weight is on each "
            "side, and what does the learner predict?"
        )
    else:
        heaviest = int(state.weights(state.done).argmax())
        story = (
            f"the advice is {state.written(advice[heaviest])} from {_name(state, heaviest)} and "
            f"from {np.sum(advice == advice[heaviest]) - 1} of the others. What will the learner "
            "predict?"
        )
    return Span(f"Round {state.done + 1:,}: ", bold=True), story


def sides(state: MajorityState, t: int) -> tuple[str, str]:
    """The weight on +1 and on −1 in a round's vote: as on paper, or as shares."""
    plus, minus = state.history.sides(t, state.weights(t))
    if state.is_small or not plus + minus:
        return number(plus, 4), number(minus, 4)
    return percent(plus / (plus + minus)), percent(minus / (plus + minus))


def _vote(state: MajorityState, t: int) -> str:
    plus, minus = sides(state, t)
    closeness = ""
    if state.history.is_tie(t):
        closeness = ", a tie"
    elif plus == minus:
        closeness = ", not quite a tie"
    return (
        f"the weight is {plus} on {state.written(1)} and {minus} on {state.written(-1)}"
        f"{closeness}, so the learner predicts {state.written(state.history.predictions[t])}."
    )


def _update(state: MajorityState, t: int) -> str:
    history, label = state.history, state.rounds.labels[t]
    was_right = history.predictions[t] == label
    had_weight = (state.panel.start > 0) & ((history.cuts[t] == 0) | (state.beta > 0))
    losers = int(np.sum(had_weight & (history.cuts[t + 1] > history.cuts[t])))
    update = f"{count(losers, 'expert') if losers else 'No expert'} lost weight."
    if was_right and not history.always:
        update = "By this rule, the weights stay."
    return (
        f"the label is {state.written(label)}, so the learner was "
        f"{'right' if was_right else 'wrong'}. {update} {_leader(state)}"
    )


def _leader(state: MajorityState) -> str:
    weights = state.weights(state.done)
    if not weights.any():
        return "No weight is left: β = 0 needs an expert who is never wrong."
    first, *others = np.flatnonzero(weights > weights.max() * (1 - 1e-13))
    if others:
        return f"The lead is shared by {len(others) + 1}."
    return f"The leader is {_name(state, int(first))}."


def _name(state: MajorityState, j: int) -> str:
    """A long run's axis has only numbers, so there a name comes with its number."""
    title, numbered = shortened(state.rounds.titles, 22)[j], f"expert {j + 1}"
    return title if state.is_small or title == numbered else f"{numbered} ({title})"
