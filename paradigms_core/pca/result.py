"""A fitted PCA, which projects and rebuilds rows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.tables import Columns, column_names
from paradigms_core._inputs.types import Data, Floats

from .algorithm import reconstruct, squared_error

_Project = Callable[[Floats, Floats, Floats], Floats]
_Keep = int | Iterable[int]


@dataclass(frozen=True, eq=False)
class Inputs:
    """What a fit was given, for working it through afterward."""

    sample: Floats  # every row, or of a long table the first three and the last
    rows: int
    ddof: int
    center: bool
    standardize: bool
    columns: Columns
    row_titles: tuple[str, ...] | None = None
    given_covariance: Floats | None = None  # in place of rows

    @property
    def divisor(self) -> int:
        return self.rows - self.ddof


@dataclass(frozen=True, eq=False, repr=False)
class Decomposition:
    """`keep` is a count of the strongest components, or a list of their indices from 0."""

    mean: Floats
    scale: Floats  # what each column was divided by: all 1 unless standardized
    components: Floats  # min(N, d) unit rows, strongest first
    variances: Floats  # along each component, divided by N − ddof
    variance_ratios: Floats  # shares of the total; all 0 if nothing varies
    _inputs: Inputs
    _project: _Project

    def project(self, X: Data, keep: _Keep) -> Floats:
        """A row of scores for each row of X."""
        return self._scores(self._inputs.columns.matrix(X), self._kept(keep))

    def reconstruct(self, X: Data, keep: _Keep) -> Floats:
        """X rebuilt from its scores, in X's own units and order of columns."""
        columns = self._inputs.columns
        rebuilt = self._rebuilt(columns.matrix(X), self._kept(keep))
        ours, theirs = columns.names, column_names(X)
        if ours and theirs and len(set(ours)) == len(ours):
            return rebuilt[:, [ours.index(name) for name in theirs if name in ours]]
        return rebuilt

    def reconstruction_error(self, X: Data, keep: _Keep) -> float:
        """The sum of squared differences between X and its reconstruction, in X's own units."""
        points = self._inputs.columns.matrix(X, squares=True)
        return squared_error(points, self._rebuilt(points, self._kept(keep)))

    def __repr__(self) -> str:
        more = ", …" if len(self.variances) > 4 else ""
        variances = ", ".join(f"{each:.4g}" for each in self.variances[:4]) + more
        shares = ", ".join(f"{100 * each:.4g}%" for each in self.variance_ratios[:4]) + more
        rows, d = self._inputs.rows, len(self.mean)
        given = f"{rows:,} × {d:,} table" if rows else f"{d:,} × {d:,} covariance matrix"
        return (
            f"PCA of a {given}: "
            f"eigenvalues {variances} ({shares}).\n"
            "See .components and .project(X, keep), or lesson.explain(result) for the working."
        )

    def _kept(self, keep: _Keep) -> Floats:
        return self.components[kept_indices(keep, len(self.components))]

    def _scores(self, points: Floats, components: Floats) -> Floats:
        return self._project(points / self.scale, self.mean / self.scale, components)

    def _rebuilt(self, points: Floats, components: Floats) -> Floats:
        return reconstruct(self._scores(points, components), self.mean, components * self.scale)


def inputs_of(model: Decomposition) -> Inputs:
    return model._inputs


def kept_indices(keep: Data, available: int) -> list[int]:
    if isinstance(keep, str) or not np.iterable(keep):
        return list(range(whole_number(keep, "keep, as a count,", least=0, most=available)))
    name = "Each index in keep (they start at 0)"
    indices = [whole_number(index, name, least=0, most=available - 1) for index in keep]
    if len(set(indices)) < len(indices):
        raise InputError(f"keep names a component twice: {indices}. List each one once.")
    return indices
