"""AdaBoost on classifiers that are known only by their mistakes, as exams often give them."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.labels import as_labels
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.tables import Columns, as_vector
from paradigms_core._inputs.types import Data, Floats
from paradigms_core._wording import and_more, commas, count

from . import algorithm
from .algorithm import Stump
from .fitting import MOST_ROUNDS
from .history import WeightHistory
from .inputs import starting_weights
from .result import Ensemble, Step

_MOST_EXAMPLES = 10_000


@dataclass(frozen=True, eq=False, repr=False)
class Selection:
    chosen: tuple[Any, ...]  # the classifier of each round, by name
    wrong: tuple[Any, ...]  # the examples on which the vote is wrong or tied
    stop_reason: str | None  # None if every round was run
    steps: tuple[Step, ...]
    _names: tuple[Any, ...]
    _run: Ensemble  # on a column of ±1 for each classifier, where every label is +1

    def __repr__(self) -> str:
        return (
            f"AdaBoost chose {and_more(self.chosen, 12)}. The vote gets "
            f"{count(len(self.wrong), 'example')} wrong. {self.stop_reason or ''}".rstrip()
            + "\nlesson.explain(result) works through the rounds."
        )


def from_mistakes(
    mistakes: Mapping[Any, Data], n: Data, *, rounds: int = 3, weights: Data = None
) -> Selection:
    """Each round takes the classifier of least weighted error, and of tied ones the first.

    `mistakes` lists the examples that each classifier gets wrong: {"a": [0, 1], "b": [2]}. `n` is
    how many examples there are, if they are numbered from 0, or else a list of their names.
    `weights` are those of round 1, in any scale.
    """
    examples = _examples(n)
    X, y = _verdicts(mistakes, examples), np.ones(len(examples))
    rounds, names = whole_number(rounds, "rounds", most=MOST_ROUNDS), tuple(mistakes)
    start = starting_weights(_in_order(weights, examples), X, y)
    history = WeightHistory(X, y, start, algorithm.reweight)
    classifiers = [Stump(column, 0, -1, 1) for column in range(len(names))]  # each reads its column

    def best(weights: Floats) -> Stump:
        return min(classifiers, key=lambda h: round(algorithm.weighted_error(weights, y, h(X)), 12))

    steps: list[Step] = []
    chosen, reason = [], None
    boosting = islice(algorithm.boost(X, y, best, history.reweight, start), rounds)
    for t, (learner, error, alpha) in enumerate(boosting, 1):
        if error > 0.5 - 1e-12:
            reason = f"No classifier beats chance in round {t}: the least error is {error:.4g}."
            break
        assert isinstance(learner, Stump)
        chosen.append(names[learner.feature])
        if error == 0:  # outvoting all the others does the job of an infinite α
            alpha = 1 + sum(step.alpha for step in steps)
            reason = f"{chosen[-1]} makes no mistake, so it decides alone."
        history.rounds.append((learner, alpha))
        steps.append(Step(t, error, alpha, algorithm.normalizer(error), learner, history))
    if not steps:
        raise InputError(f"{reason} Add one that is wrong on less than half of the weight.")
    titles = tuple(map(str, examples))
    run = Ensemble(np.array([-1, 1]), reason, tuple(steps), Columns(len(names)), titles)
    wrong = tuple(examples[at] for at in np.flatnonzero(run.vote(X) <= 0))
    return Selection(tuple(chosen), wrong, reason, run.steps, names, run)


def working_of(selection: Selection) -> tuple[tuple[Any, ...], Ensemble]:
    """The classifiers' names, and the run on their columns."""
    return selection._names, selection._run


def _examples(n: Data) -> list[Any]:
    if isinstance(n, str) or not np.iterable(n):
        return list(range(whole_number(n, "n", most=_MOST_EXAMPLES)))
    examples: list[Any] = as_labels(list(n), "n").tolist()
    if len(set(examples)) < len(examples):
        raise InputError("n names an example twice. Give each example its own name.")
    return examples


def _verdicts(mistakes: Any, examples: list[Any]) -> Floats:
    """A row per example and a column per classifier: +1 where it is right, and −1 where wrong."""
    is_dict = isinstance(mistakes, Mapping) and len(mistakes) > 0
    if not is_dict or any(isinstance(v, str) or not np.iterable(v) for v in mistakes.values()):
        raise InputError(
            'mistakes must list what each classifier gets wrong, as in {"a": [0, 1], "b": [2]}.'
        )
    verdicts = np.ones((len(examples), len(mistakes)))
    for column, (name, listed) in enumerate(mistakes.items()):
        for example in listed:
            if isinstance(example, bool | np.bool_) or example not in examples:
                raise InputError(
                    f"{name!r} gets {example!r} wrong, but the examples are "
                    f"{commas(map(repr, examples), 12)}. For other numbers or names, give their "
                    f"list as n, such as range(1, {len(examples) + 1})."
                )
            row = examples.index(example)
            if verdicts[row, column] < 0:
                raise InputError(f"{name!r} lists {example!r} twice. List each mistake once.")
            verdicts[row, column] = -1
    return verdicts


def _in_order(weights: Data, examples: list[Any]) -> Floats | None:
    if weights is None:
        return None
    if hasattr(weights, "keys") and set(weights.keys()) == set(examples):
        weights = [weights[example] for example in examples]
    values = as_vector(weights, "weights")
    if len(values) != len(examples):
        raise InputError(f"weights has {len(values)} values. Give one for each of {len(examples)}.")
    return values
