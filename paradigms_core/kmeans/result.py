"""A k-means run, with every half-step."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Data, Floats, Indices
from paradigms_core._wording import commas

from .measures import Measure
from .starts import Start


@dataclass(frozen=True, eq=False)
class Inputs:
    """What `fit` was given, once checked."""

    X: Floats
    columns: Columns
    distance: str
    measure: Measure
    center: str  # "mean" or "median"
    start: Start
    row_titles: tuple[str, ...] | None

    @property
    def name(self) -> str:
        usual = "k-medians" if self.center == "median" else "k-means"
        if self.distance == "manhattan":
            return f"{usual} (Manhattan)"
        return f"{usual} (Euclidean)" if self.center == "median" else usual


@dataclass(frozen=True, eq=False)
class Step:
    """One half of an iteration. Labels are worked out on request, so history stays small."""

    kind: Literal["assign", "update"]
    iteration: int
    centers: Floats
    rescued: tuple[tuple[int, int], ...]  # (empty cluster, the row that it took over) pairs
    _inputs: Inputs = field(repr=False)
    _assigning: Floats = field(repr=False)  # the centers that gave the labels

    @property
    def labels(self) -> Indices:
        labels = self._inputs.measure.assign(self._inputs.X, self._assigning)
        for cluster, row in self.rescued:
            labels[row] = cluster
        return labels

    @property
    def distances(self) -> Floats:
        """From each point to each center, as the objective counts them: squared, or Manhattan."""
        return self._inputs.measure.distances(self._inputs.X, self.centers)

    @cached_property
    def objective(self) -> float:
        return self._inputs.measure.objective(self._inputs.X, self.labels, self.centers)


@dataclass(frozen=True, eq=False, repr=False)
class Clustering:
    centers: Floats
    labels: Indices
    inertia: float  # the final objective
    converged: bool  # False if max_iter ran out first
    steps: tuple[Step, ...]
    _inputs: Inputs
    inertias: tuple[float, ...] = ()  # where each start that was tried ended

    def predict(self, X: Data) -> Indices:
        points = self._inputs.columns.matrix(X, squares=True)
        return self._inputs.measure.assign(points, self.centers)

    def __repr__(self) -> str:
        sizes = np.bincount(self.labels, minlength=len(self.centers))
        listed = commas(sizes, 10)
        ending = "converged" if self.converged else "stopped by max_iter, not converged,"
        if len(self.inertias) > 1:
            starts = f"The best of {len(self.inertias)} starts."
        elif self._inputs.start.is_random:
            starts = "One start was tried: restarts=10 may find a lower objective."
        else:
            starts = "One start was tried, the one given: another may end lower."
        objective = format(self.inertia, ",.0f" if 1e5 < self.inertia < 1e13 else ",.6g")
        return (
            f"{self._inputs.name} {ending} at objective {objective}, "
            f"with cluster sizes {listed}.\n"
            f"{starts}\nSee .centers and .labels, or lesson.explain(result) for every step."
        )


def inputs_of(run: Clustering) -> Inputs:
    return run._inputs
