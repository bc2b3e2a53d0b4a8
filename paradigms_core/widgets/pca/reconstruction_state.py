"""ReconstructionExplorer's state: the data, its components, and which of them are ticked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from paradigms_core import pca, scaling
from paradigms_core._inputs.settings import generator
from paradigms_core._inputs.tables import as_matrix
from paradigms_core._inputs.types import Array, Data, Floats
from paradigms_core.datasets import arrays
from paradigms_core.datasets.worked import PCA_ROWS
from paradigms_core.widgets.kit.plane import OWN
from paradigms_core.widgets.kit.state import State

DATA: Mapping[str, Callable[[], tuple[Data, Data]]] = {
    "table": lambda: (PCA_ROWS, None),
    "scaled table": lambda: (scaling.min_max(PCA_ROWS), None),
    "digits": lambda: arrays.labeled("digits"),
}
ROWS_SHOWN = 6


class OwnTable(NamedTuple):
    cells: Floats
    names: tuple[Any, ...] | None


@dataclass(frozen=True, eq=False)
class Rebuilding(State):
    view_fields = ("kept", "seed")

    data: str  # a key of DATA, or OWN
    own: OwnTable | None  # kept while other data is shown
    kept: tuple[int, ...]  # ascending
    seed: int
    standardize: bool
    ddof: int

    @cached_property
    def _loaded(self) -> tuple[Floats, Data]:
        if self.own and self.data == OWN:
            return self.own.cells, None
        table, labels = DATA[self.data]()
        return as_matrix(table), np.asarray(labels)

    @cached_property
    def X(self) -> Floats:
        table = self._loaded[0]
        return scaling.standardize(table, ddof=self.ddof) if self.is_standardized else table

    @cached_property
    def model(self) -> pca.Decomposition:
        return pca.fit(self.X, ddof=self.ddof)

    @property
    def is_standardized(self) -> bool:
        """Standardized pixels could not be drawn as ink."""
        return self.standardize and self.data != "digits"

    @property
    def names(self) -> list[str]:
        given = self.own.names if self.own and self.data == OWN else None
        return list(map(str, given)) if given else [f"X{j + 1}" for j in range(self.X.shape[1])]

    @property
    def divisor(self) -> int:
        return len(self.X) - self.ddof

    @property
    def total(self) -> float:
        """The squared error of the mean alone."""
        return float(self.divisor * self.model.variances.sum())

    @property
    def ticked(self) -> Array:
        return np.isin(np.arange(len(self.model.components)), self.kept)

    @property
    def dropped_variance(self) -> float:
        return float(self.model.variances[~self.ticked].sum())

    @property
    def keeps_strongest(self) -> bool:
        return self.kept == tuple(range(len(self.kept)))

    def rows_shown(self) -> range:
        starts = range(0, len(self.X), ROWS_SHOWN)
        return range(len(self.X))[starts[self.seed % len(starts)] :][:ROWS_SHOWN]

    def one_of_each_digit(self) -> Floats:
        rng, (images, labels) = generator(self.seed), self._loaded
        return np.array([rng.choice(images[labels == digit]) for digit in range(10)])
