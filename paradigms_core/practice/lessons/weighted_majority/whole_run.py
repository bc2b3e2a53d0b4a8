"""Three rounds by hand, in parts, by either rule for the update."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from paradigms_core import weighted_majority
from paradigms_core._wording import signed
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import number, point
from paradigms_core.practice.forms import Vector, Whole
from paradigms_core.practice.parts import AnyOf, Part, Parts
from paradigms_core.practice.problems import Draft, Slip
from paradigms_core.weighted_majority.history import History
from paradigms_core.weighted_majority.result import history_of

from .calculations import signs

_ROUNDS, _EXPERTS = 3, 4
_LEAST_WEIGHT = 0.03  # half of a weight near 0 is as near to 0, and would always seem to follow
_RULES = {"always": "in every round", "on_mistake": "only in rounds where the learner is wrong"}


def whole_run(rng: np.random.Generator) -> Draft | None:
    advice, y = signs(rng, _ROUNDS, _EXPERTS), signs(rng, _ROUNDS)
    update, other = rng.permutation(list(_RULES)).tolist()
    ours, theirs = (history_of(weighted_majority.fit(advice, y, update=u)) for u in (update, other))
    made = int(ours.totals[-1, 0])
    if not 0 < made < _ROUNDS or (np.abs(advice.sum(axis=1)) == _EXPERTS).any():
        return None

    def one_round(t: int, earlier: Sequence[Any]) -> History:
        weights = earlier[t - 1] if t else None
        rounds = advice[t : t + 1], y[t : t + 1]
        return history_of(weighted_majority.fit(*rounds, update=update, weights=weights))

    def weights_after(t: int, earlier: Sequence[Any]) -> AnyOf:
        if t == 0 or min(earlier[-1]) < _LEAST_WEIGHT:
            return AnyOf([])
        weights = one_round(t, earlier).weights(1)
        is_rescaling = abs(sum(earlier[-1]) - 1) < 0.003  # which has been paid for
        return AnyOf([weights, weights / weights.sum()] if is_rescaling else [weights])

    def mistakes(earlier: Sequence[Any]) -> int:
        return sum(int(one_round(t, earlier).totals[-1, 0]) for t in range(_ROUNDS))

    message = f"You cut weights {_RULES[other]}. This problem uses the other rule."
    parts = [
        Part(
            f"weights after {t + 1}",
            Vector(_EXPERTS, 3),
            partial(weights_after, t),
            [Slip("the other rule", theirs.weights(t + 1), message)]
            if (theirs.cuts[t + 1] != ours.cuts[t + 1]).any()
            else [],
            is_guessable=True,
        )
        for t in range(_ROUNDS)
    ]
    rows = [[str(t + 1), *map(signed, np.append(advice[t], y[t]))] for t in range(_ROUNDS)]
    return Draft(
        question=[
            "Weighted majority hears the experts h1 to h4. Weights start at 1, and ties go to +1. "
            f"Wrong experts have their weights halved {_RULES[update]}.",
            "Give the four weights after each round, without rescaling, and the learner's number "
            "of mistakes.",
        ],
        figure=Table("figure", ["round", *(f"h{j + 1}" for j in range(_EXPERTS)), "label"], rows),
        answer=[*(ours.weights(t + 1) for t in range(_ROUNDS)), made],
        form=Parts([*parts, Part("mistakes", Whole(), mistakes, is_guessable=True)]),
        hint="In each round, add up the weight on each side and predict. Only then update.",
        solution=[_worked(ours, t) for t in range(_ROUNDS)],
        given={"advice": advice, "y": y, "update": update},
    )


def _worked(history: History, t: int) -> str:
    plus, minus = (number(side, 3) for side in history.sides(t, history.weights(t)))
    prediction = history.predictions[t]
    outcome = "right" if prediction == history.rounds.labels[t] else "wrong"
    return (
        f"Round {t + 1}: {plus} on +1 and {minus} on −1, so it predicts "
        f"{history.rounds.written(prediction)}, which is {outcome}. "
        f"Weights: {point(history.weights(t + 1), 3)}."
    )
