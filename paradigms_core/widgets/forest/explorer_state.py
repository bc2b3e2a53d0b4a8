"""ForestExplorer's state: its data, and one large forest whose first trees are shown."""

import warnings
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from paradigms_core import datasets, forest
from paradigms_core._inputs.labels import encode
from paradigms_core._inputs.sampling import held_out
from paradigms_core._inputs.types import Array, Floats, Indices
from paradigms_core.drawing.geometry import pixel_centers
from paradigms_core.forest.result import predictions, running_votes, share_wrong
from paradigms_core.widgets.kit.own_file import (
    LabeledState,
)
from paradigms_core.widgets.kit.plane import OWN, Plane

N_TREES = 100
MOST_TRAINING, MOST_TEST = 1000, 2000  # rows: with more, a control would take over a second
GRID = (90, 90)
TOYS = {
    "moons": partial(datasets.moons, noise=0.3),
    "rings": partial(datasets.rings, noise=0.4),
    "stripes": partial(datasets.stripes, noise=0.7),
    "blobs": partial(datasets.blobs, noise=1.7),
}


@dataclass(frozen=True, eq=False)
class ForestExplorerState(LabeledState):
    """The step is the number of trees so far."""

    view_fields = ("selected",)

    plane: Plane
    max_features: int
    max_depth: int | None
    bagging: bool
    seed: int
    selected: int | None  # among the training points

    @cached_property
    def classes(self) -> Array:
        return encode(np.asarray(self.plane.labels))[0]

    @cached_property
    def _parts(self) -> tuple[tuple[Floats, Indices], tuple[Floats, Indices]]:
        """A toy shape has fresh points to test on. Of other data, some rows are held out."""
        points, codes = self.plane.points, encode(np.asarray(self.plane.labels))[1]
        if self.plane.name in TOYS:
            fresh, labels = TOYS[self.plane.name](MOST_TEST, seed=1)
            return (points, codes), (fresh[:, self.plane.shown], labels)
        held = np.arange(len(points)) % 3 == 2
        if self.plane.name == OWN:  # its rows may come in a pattern
            held = held_out(codes, max(1 / 3, 1 - MOST_TRAINING / len(codes)))
        test = np.flatnonzero(held)
        if len(test) > MOST_TEST:
            test = test[held_out(codes[test], MOST_TEST / len(test))]
        return (points[~held], codes[~held]), (points[test], codes[test])

    @property
    def training(self) -> tuple[Floats, Indices]:
        return self._parts[0]

    @property
    def n_test(self) -> int:
        return len(self._parts[1][1])

    @cached_property
    def fitted(self) -> forest.Forest:
        with warnings.catch_warnings(action="ignore"):  # the Plane has given them, by column name
            return forest.fit(
                *self.training,
                n_trees=N_TREES,
                max_features=self.max_features,
                max_depth=self.max_depth,
                bagging=self.bagging,
                seed=self.seed,
                progress=False,
            )

    def _predictions(self, points: Floats) -> Indices:
        return predictions(self.fitted.trees, points).astype(np.int8)

    @property
    def limits(self) -> tuple[tuple[float, float], ...]:
        return tuple(self.plane.limits[index] for index in self.plane.shown)

    @cached_property
    def on_grid(self) -> Indices:
        return self._predictions(pixel_centers(self.limits[0], self.limits[1], GRID))

    @cached_property
    def on_training(self) -> Indices:
        return self._predictions(self.training[0])

    @cached_property
    def _on_test(self) -> Indices:
        return self._predictions(self._parts[1][0])

    @cached_property
    def out_of_bag_votes(self) -> Indices:
        return running_votes(self.on_training, self.fitted.bag_counts == 0, len(self.classes))

    @cached_property
    def errors(self) -> dict[str, list[float | None]]:
        """Each curve has an entry for 1, 2, 3, … trees."""
        codes, test_codes, n_classes = self.training[1], self._parts[1][1], len(self.classes)
        curves = {
            "training": (running_votes(self.on_training, True, n_classes), codes),
            "out of bag": (self.out_of_bag_votes, codes),
            "test": (running_votes(self._on_test, True, n_classes), test_codes),
            "alone": (self._on_test, test_codes),
        }
        return {
            name: [share_wrong(each, truth) for each in votes]
            for name, (votes, truth) in curves.items()
        }

    @property
    def last_step(self) -> int:
        return N_TREES
