"""The function that students write: the whole algorithm."""

import math
from functools import partial

import numpy as np

from paradigms_core import weighted_majority
from paradigms_core._inputs.types import Indices
from paradigms_core.practice.exercises import Task
from paradigms_core.weighted_majority.result import history_of

from .calculations import signs


def count_mistakes(advice: Indices, y: Indices, beta: float) -> int:
    weights = np.ones(advice.shape[1])
    mistakes = 0
    for said, label in zip(advice, y, strict=True):
        prediction = 1 if weights @ said >= 0 else -1
        if prediction != label:
            mistakes += 1
        weights[said != label] *= beta
    return mistakes


def _case(rng: np.random.Generator, size: int) -> tuple[Indices, Indices, float]:
    beta = float(rng.choice([0.5, 0.25, 0.75])) if size > 2 else 0.5
    while True:
        advice, y = signs(rng, 2 * size, 2 + size // 2), signs(rng, 2 * size)
        if not _has_fragile_tie(advice, y, beta):
            return advice, y, beta


def _has_fragile_tie(advice: Indices, y: Indices, beta: float) -> bool:
    """In round 1 all weights are one float, so a tie is exact. Later, rescaling can tip it."""
    for update in ("always", "on_mistake"):
        history = history_of(weighted_majority.fit(advice, y, beta=beta, update=update))
        for t in range(1, len(y)):
            if math.isclose(*history.sides(t, history.weights(t)), rel_tol=1e-3):
                return True
    return False


def _slipped_count(slip: str, advice: Indices, y: Indices, beta: float) -> int:
    """The learner's mistakes when one rule is misread."""
    made, cuts = 0, np.zeros(advice.shape[1], dtype=np.intp)
    for said, label in zip(advice, y, strict=True):
        known = cuts + (said != label) if slip == "peeks" else cuts
        flip = -1 if slip == "ties to −1" else 1
        made += flip * weighted_majority.vote(flip * said, known, beta) != label
        if slip != "never cuts":
            cuts = cuts + (said != label)
    return made


def _count_on_mistake(advice: Indices, y: Indices, beta: float) -> int:
    return weighted_majority.fit(advice, y, beta=beta, update="on_mistake").mistakes


TASKS = (
    Task(
        solution=count_mistakes,
        reference=lambda advice, y, beta: weighted_majority.fit(advice, y, beta=beta).mistakes,
        case=_case,
        returns="one number, the count of wrong predictions",
        mistakes={
            "It gives a tie to −1. Ties go to +1.": partial(_slipped_count, "ties to −1"),
            "It updates the weights before it predicts.": partial(_slipped_count, "peeks"),
            "It never changes the weights.": partial(_slipped_count, "never cuts"),
            "It always halves. Multiply by beta.": lambda advice, y, beta: (
                weighted_majority.fit(advice, y).mistakes
            ),
        },
        variants={
            'It cuts weights only when the learner is wrong, which is update="on_mistake". The '
            "same mistake bound holds. Use the rule that your course uses.": _count_on_mistake
        },
    ),
)
