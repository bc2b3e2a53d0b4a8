"""ForestStepper's state: two bags, their candidate features, and the forest that follows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from paradigms_core import forest
from paradigms_core._inputs.types import Indices
from paradigms_core.forest.result import predictions
from paradigms_core.trees.working import Split, Working, least
from paradigms_core.widgets.kit.own_file import (
    LabeledState,
)

from .stepper_rows import Rows

Groups = tuple[tuple[int, ...], ...]


class Beat(NamedTuple):
    kind: Literal["start", "bag", "offer", "split", "predict", "vote", "out of bag"]
    tree: int = -1
    node: int = 0
    turn: int = 0  # the node's place among its tree's nodes with mixed labels

    @property
    def is_choosing(self) -> bool:
        return self.kind in ("offer", "split")


@dataclass(frozen=True, eq=False)
class ForestStepperState(LabeledState):
    rows: Rows
    bags: Groups  # row positions, from 0
    candidates: tuple[Groups, ...]  # for each tree, for each node with mixed labels
    criterion: str
    seed: int
    out_of_bag_vote: Callable[..., Any]
    aside: "ForestStepperState | None" = None  # the other data in the menu, as it was left

    def offered(self, tree: int) -> Groups:
        """Nodes beyond those listed may use every feature."""
        n_rows, n_features = self.rows.X.shape
        return (*self.candidates[tree], *[tuple(range(n_features))] * n_rows)[:n_rows]

    @cached_property
    def fitted(self) -> forest.Forest:
        return forest.fit(
            self.rows.X,
            self.rows.codes,
            bags=self.bags,
            candidates=[self.offered(0), self.offered(1)],
            criterion=self.criterion,
            out_of_bag_vote=self.out_of_bag_vote,
        )

    @cached_property
    def workings(self) -> list[Working]:
        return list(map(Working, self.fitted.trees))

    @cached_property
    def predictions(self) -> Indices:
        return predictions(self.fitted.trees, self.rows.X)

    @cached_property
    def beats(self) -> list[Beat]:
        beats = [Beat("start")]
        for tree, working in enumerate(self.workings):
            beats.append(Beat("bag", tree))
            for turn, node in enumerate(working.mixed):
                beats += [Beat("offer", tree, node, turn), Beat("split", tree, node, turn)]
        return [*beats, Beat("predict"), Beat("vote"), Beat("out of bag")]

    @property
    def last_step(self) -> int:
        return len(self.beats) - 1

    @property
    def beat(self) -> Beat:
        return self.beats[self.step]

    @property
    def features(self) -> tuple[int, ...]:
        """The current node's candidates."""
        return self.offered(self.beat.tree)[self.beat.turn] if self.beat.is_choosing else ()

    def has_reached(self, kind: str, tree: int = -1, node: int = 0) -> bool:
        return any(beat[:3] == (kind, tree, node) for beat in self.beats[: self.step + 1])

    def reaching(self, beat: Beat) -> Indices:
        """The rows of the bag that reach a beat's node, repeats included."""
        rows = self.workings[beat.tree].rows[beat.node]
        return np.repeat(rows, self.fitted.bag_counts[beat.tree, rows])

    def best(self, *features: int) -> list[Split]:
        """The best splits of the current node on these features. The first wins the tie."""
        working = self.workings[self.beat.tree]
        return least([split for each in features for split in working.splits(self.beat.node, each)])
