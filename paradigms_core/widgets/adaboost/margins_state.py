"""MarginExplorer's state: the data, split for training and testing, and a run on it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from paradigms_core import adaboost, datasets
from paradigms_core._inputs.columns import numeric_part, without_labels
from paradigms_core._inputs.features import read_features, warn_of_doubts
from paradigms_core._inputs.gaps import complete_rows
from paradigms_core._inputs.labels import as_labels
from paradigms_core._inputs.sampling import held_out
from paradigms_core._inputs.settings import generator
from paradigms_core._inputs.types import Array, Data, Floats
from paradigms_core.adaboost.fitting import fit_with
from paradigms_core.adaboost.inputs import two_classes
from paradigms_core.datasets import arrays
from paradigms_core.widgets.kit.own_file import (
    LabeledState,
)
from paradigms_core.widgets.kit.plane import OWN

ROUNDS = 100
BUILT_INS = ("breast cancer", "moons")
FEWEST_TO_SPLIT = 30


@dataclass(frozen=True, eq=False)
class Examples:
    X: Floats
    labels: Array
    is_positive: Array
    is_test: Array
    note: str = ""

    @classmethod
    def own(cls, X: Data, y: Data) -> Self:
        """A handful of rows is someone's homework, so none of them is held out."""
        X, y = without_labels(X, y)
        X, left_out = numeric_part(X, two_valued=True)
        (X, y), _, skipped = complete_rows(X, y)
        points, is_positive = read_features(X)[0], two_classes(X, y)[1] > 0
        warn_of_doubts(X, y, points)
        rows, columns = points.shape
        most = np.clip(12_000 // columns, 200, 1000)  # so that deep trees answer within a second
        share = 0 if rows < FEWEST_TO_SPLIT else max(1 / 3, 1 - most / rows)
        is_test = held_out(is_positive.astype(int), share)
        note = f"All {rows} rows train: a test set takes {FEWEST_TO_SPLIT} or more."
        if share:
            note = (
                f"{rows - is_test.sum():,} rows train, and {is_test.sum():,} are held out for "
                "testing, at random within each class."
            )
        notes = " ".join(filter(None, [note, left_out, skipped]))
        return cls(points, as_labels(y), is_positive, is_test, notes)


@lru_cache
def _built_in(name: str) -> Examples:
    if name == "moons":
        X, groups = datasets.moons(900, noise=0.25)
        return Examples(X, groups, groups == 1, np.arange(len(X)) >= 200)
    table, diagnosis = arrays.labeled("breast_cancer")
    X = np.column_stack(list(table.values()))
    return Examples(X, diagnosis, diagnosis == "malignant", np.arange(len(X)) % 3 == 2)


@dataclass(frozen=True, eq=False)
class Experiment:
    X: Floats
    y: Array
    run: adaboost.Ensemble
    training_errors: Floats
    test_errors: Floats | None


@lru_cache(maxsize=32)
def _experiment(examples: Examples, max_depth: int, noise: float) -> Experiment:
    """Noise flips that share of the training labels. The test labels stay true."""
    X, y, is_test = examples.X, examples.is_positive, examples.is_test
    points, labels = X[~is_test], y[~is_test]
    labels[generator(0).permutation(len(labels))[: round(noise * len(labels))]] ^= True
    run = fit_with(points, labels, ROUNDS, max_depth, adaboost.reweight, {})
    tested = run.errors(X[is_test], y[is_test]) if is_test.any() else None
    return Experiment(points, labels, run, run.errors(points, labels), tested)


@dataclass(frozen=True, eq=False)
class MarginState(LabeledState):
    """The step is the number of rounds so far."""

    view_fields = ("theta",)

    data: str  # a built-in's name, or OWN
    own: Examples | None
    max_depth: int
    noise: float
    theta: float
    stride: int

    @cached_property
    def experiment(self) -> Experiment:
        examples = self.own if self.own and self.data == OWN else _built_in(self.data)
        return _experiment(examples, self.max_depth, self.noise)

    @property
    def last_step(self) -> int:
        return len(self.experiment.run.steps)

    def round_after(self, presses: int) -> int:
        return min(max(self.step + presses * self.stride, 0), self.last_step)
