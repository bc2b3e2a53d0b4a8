"""Checks the input, runs AdaBoost, and records its rounds."""

import math
from collections.abc import Mapping
from itertools import islice
from typing import Any

from paradigms_core._inputs.columns import without_labels
from paradigms_core._inputs.errors import warn
from paradigms_core._inputs.features import read_features, warn_of_doubts
from paradigms_core._inputs.named import is_from_page, row_titles
from paradigms_core._inputs.progress import counted
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.tables import column_names, raw_cells
from paradigms_core._inputs.types import Data, Floats
from paradigms_core._wording import count

from . import algorithm
from .algorithm import Learner
from .history import WeightHistory
from .inputs import Reweight, checked_reweight, placed_stumps, starting_weights, two_classes
from .result import Ensemble, Step, training_set
from .twin import weak_learner

MOST_ROUNDS = 100_000


def fit(
    X: Data,
    y: Data,
    *,
    rounds: int = 50,
    max_depth: int = 1,
    weights: Data = None,
    stumps: Mapping[int, tuple[Any, float, int]] | None = None,
    reweight: Reweight = algorithm.reweight,
) -> Ensemble:
    """Boosts stumps of least weighted error, or deeper trees that split by Gini impurity.

    `y` holds two labels, or names the column of `X` that does. `weights` are those of round 1, in
    any scale. `stumps` places some by hand: {round: (column, threshold, the ±1 said above it)}.
    It stops early at a learner that is perfect or no better than chance: see `stop_reason`.
    """
    X, y = without_labels(X, y)
    given = placed_stumps(stumps, column_names(X) or range(raw_cells(X, "X").shape[1]))
    ensemble = fit_with(X, y, rounds, max_depth, reweight, given, weights)
    if late := [t for t in given if t > len(ensemble.steps)]:
        ran = count(len(ensemble.steps), "round")
        warn(f"The stump that you placed in round {late[0]} was not used: the run has {ran}.")
    warn_of_doubts(X, y, training_set(ensemble)[0])
    if ensemble.stop_reason and not any(step.alpha for step in ensemble.steps):
        cure = "Add a feature that tells the classes apart."
        warn(f"{ensemble.stop_reason} {cure if is_from_page(X) else 'Try a larger max_depth.'}")
    return ensemble


def fit_with(
    X: Data,
    y: Data,
    rounds: int,
    max_depth: int,
    reweight: Reweight,
    given: Mapping[int, Learner],
    weights: Data = None,
) -> Ensemble:
    """`given` holds learners to use in place of fitted ones, by round."""
    points, columns = read_features(X)
    classes, signs = two_classes(X, y)
    start = starting_weights(weights, X, y)
    rounds = whole_number(rounds, "rounds", most=MOST_ROUNDS)
    best = weak_learner(points, signs, whole_number(max_depth, "max_depth"))
    history = WeightHistory(points, signs, start, checked_reweight(reweight))
    noun = "stump" if max_depth == 1 else "tree"

    def learn(weights: Floats) -> Learner:
        return given.get(len(steps) + 1) or best(weights)

    steps: list[Step] = []
    run, reason = algorithm.boost(points, signs, learn, history.reweight, start), None
    for t, (learner, error, alpha) in enumerate(counted(islice(run, rounds), rounds, "round"), 1):
        if math.isinf(alpha):  # outvoting all the others does the same job
            alpha = math.copysign(1 + sum(abs(step.alpha) for step in steps), alpha)
            reason = f"The {noun} of round {t} settles every example, so it decides alone."
        elif abs(error - 0.5) < 1e-12:
            error, alpha = 0.5, 0.0
            if t not in given:
                found = "No stump beats" if max_depth == 1 else "The tree does not beat"
                reason = f"{found} chance in round {t}, so the weights would never change."
        history.rounds.append((learner, alpha))
        normalizer = algorithm.normalizer(error)
        steps.append(Step(t, error, alpha, normalizer, learner, history, t in given))
        if reason:
            history.after(t)  # the loop left out this last reweighting, which may be a student's
            break
    return Ensemble(classes, reason, tuple(steps), columns, row_titles(X))
