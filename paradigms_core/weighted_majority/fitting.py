"""Checks the input, runs weighted majority, and records its rounds."""

import math

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.progress import counted
from paradigms_core._inputs.settings import generator, one_of, real_number, whole_number
from paradigms_core._inputs.types import Data, Floats

from . import algorithm, twin
from .advice import Rounds, checked_rounds, starting_weights
from .history import History, running_count
from .result import Run, Step
from .twin import Weighing, as_meant

UPDATES = ("always", "on_mistake")
_MOST_CELLS_IN_FRACTIONS = 200


def fit(
    advice: Data,
    y: Data,
    *,
    beta: float = 0.5,
    update: str = "always",
    weights: Data = None,
    randomized: bool = False,
    seed: int = 0,
) -> Run:
    """Predicts each label in turn, then multiplies the weight of each wrong expert by `beta`.

    `advice` has a row per round and a column per expert. `y` has the labels, or names their
    column. Any two labels will do: the one that sorts last stands for +1, and wins a tie.
    `update="on_mistake"` cuts weights only when the learner is wrong. `weights` are the starting
    ones. The `randomized` learner follows one expert, drawn by weight, in place of the vote.
    """
    rounds, always = checked_rounds(advice, y), one_of(update, "update", UPDATES) == "always"
    if randomized and not always:
        raise InputError(
            "The randomized learner cuts weights in every round, as its bound needs. Leave out "
            'either update="on_mistake" or randomized=True.'
        )
    weighing = Weighing(checked_beta(beta), starting_weights(weights, rounds))
    draws = generator(seed).random(len(rounds.labels))
    return _run(play(rounds, weighing, always, draws if randomized else None))


def play(rounds: Rounds, weighing: Weighing, always: bool, draws: Floats | None = None) -> History:
    """With `draws`, the learner is the randomized one."""
    advice, labels = rounds.advice, rounds.labels
    if draws is not None:
        before = running_count(advice != labels[:, np.newaxis])[:-1]
        predictions = np.where(draws < weighing.share_of_plus(advice, before), 1, -1)
    elif advice.size <= _MOST_CELLS_IN_FRACTIONS:
        start, beta = np.array(weighing.exact_start), as_meant(weighing.beta)
        played = algorithm.weighted_majority(advice, labels, start, beta, always)
        predictions = np.array([prediction for prediction, _ in played])
    else:
        votes = twin.votes(advice, labels, weighing, always)
        predictions = np.array(list(counted(votes, len(labels), "round")))
    return History(rounds, weighing, always, predictions, draws)


def _run(history: History) -> Run:
    rounds, weighing = history.rounds, history.weighing
    columns = zip(
        rounds.as_given(rounds.advice),
        history.mistakes[:-1],
        rounds.as_given(history.predictions).tolist(),
        rounds.as_given(rounds.labels).tolist(),
        weighing.share_of_plus(rounds.advice, history.cuts[:-1]).tolist(),
        strict=True,
    )
    steps = tuple(Step(*values, history, t) for t, values in enumerate(columns))
    made, final = int(history.totals[-1, 0]), weighing.scaled(history.cuts[-1])
    return Run(made, math.fsum(history.risks), history.mistakes[-1].copy(), final, steps, history)


def mistake_bound(experts: int, best: int, beta: float = 0.5, randomized: bool = False) -> float:
    """The most mistakes that any labels can cause, if the best of the `experts` makes `best`.

    For the `randomized` learner it bounds the expected number.
    """
    experts = whole_number(experts, "experts")
    best = whole_number(best, "best", least=0, most=10**15)
    return algorithm.mistake_bound(experts, best, checked_beta(beta), randomized)


def checked_beta(beta: float) -> float:
    if not 0 <= real_number(beta, "beta") < 1:
        raise InputError(f"beta must be at least 0 and below 1, not {float(beta):g}.")
    return float(beta)
