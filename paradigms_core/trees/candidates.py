"""Which features the nodes of one tree may split on: all, a random few, or given ones."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from paradigms_core._inputs.columns import position
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.settings import whole_number
from paradigms_core._inputs.tables import Columns
from paradigms_core._inputs.types import Data, Indices

REMEMBERED = 200  # nodes: as many as a full explanation shows


@dataclass(frozen=True)
class Candidates:
    """`draw(n)` lists features for the next n nodes, a row each.

    A node tries the first `width` of its row, and the next `width` only if none of those varies.
    """

    width: int
    draw: Callable[[int], Indices]
    offered: list[Indices] = field(default_factory=list)  # the first tries, level by level

    def take(self, n: int) -> Indices:
        drawn = self.draw(n)
        if room := REMEMBERED - sum(map(len, self.offered)):
            self.offered.append(drawn[:room, : self.width].copy())
        return drawn


def every(n_features: int) -> Candidates:
    return Candidates(n_features, lambda n: np.tile(np.arange(n_features), (n, 1)))


def at_random(n_features: int, width: int, rng: np.random.Generator) -> Candidates:
    return Candidates(width, lambda n: rng.random((n, n_features)).argsort(axis=1))


def given(columns: Columns, groups: Data) -> Candidates:
    checked = [features_in(group, columns) for group in listed(groups, "candidates")]
    n_features, remaining = columns.count, iter(checked)

    def draw(n: int) -> Indices:
        drawn = [np.resize(group, n_features) for group in islice(remaining, n)]
        if len(drawn) < n:
            raise InputError(
                f"candidates lists features for {len(checked)} node(s), but the tree has more to "
                "split. Add a list for each node with mixed labels, or set max_depth."
            )
        return np.array(drawn)

    return Candidates(n_features, draw)


def listed(values: Data, name: str) -> list[Data]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise InputError(f"{name} must be a list of lists, such as [[0, 2], [1, 2]]: {values!r}.")
    return list(values)


def features_in(group: Data, columns: Columns) -> list[int]:
    """One node's candidates, given by name or by position among the features."""
    features = {
        position(feature, columns.names or range(columns.count), "A column in candidates")
        if isinstance(feature, str)
        else whole_number(feature, "A column number in candidates", least=0, most=columns.count - 1)
        for feature in listed(group, "candidates")
    }
    if not features:
        raise InputError("candidates holds an empty list. Give every node at least one feature.")
    return sorted(features)
