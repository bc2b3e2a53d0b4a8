"""The steps that belong to each way of measuring distance."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from paradigms_core._inputs import replacements
from paradigms_core._inputs.types import Floats, Indices

from . import algorithm, manhattan


@dataclass(frozen=True)
class Measure:
    distances: Callable[[Floats, Floats], Floats]
    assign: Callable[[Floats, Floats], Indices]
    update: Callable[[Floats, Indices, int], Floats]
    objective: Callable[[Floats, Indices, Floats], float]

    def with_steps(
        self, assign: Callable[..., Indices] | None, update: Callable[..., Floats] | None
    ) -> Self:
        """With whichever of the two was given. A student's own is checked at each call."""
        return replace(
            self,
            assign=self.assign if assign is None else _checked_assign(assign),
            update=self.update if update is None else _checked_update(update),
        )


MEASURES = {
    "euclidean": Measure(
        algorithm.squared_distances, algorithm.assign, algorithm.update, algorithm.objective
    ),
    "manhattan": Measure(
        manhattan.distances, manhattan.assign, manhattan.update, manhattan.objective
    ),
}
CENTERS = {"mean": algorithm.update, "median": manhattan.update}


def _checked_assign(theirs: Callable[..., Indices]) -> Callable[..., Indices]:
    def accept(labels: Floats, _: Floats, centers: Floats) -> Indices:
        last = len(centers) - 1
        cure = f"Labels are whole numbers from 0 to {last}: the index of the nearest center."
        return replacements.whole_labels(labels, "assign", range(last + 1), cure)

    return replacements.checked(
        theirs, algorithm.assign, "one cluster index per point", lambda X, _: (len(X),), accept
    )


def _checked_update(theirs: Callable[..., Floats]) -> Callable[..., Floats]:
    return replacements.checked(
        theirs, algorithm.update, "one row per center", lambda X, _, k: (k, X.shape[1])
    )
