"""A whole run, in parts. Each part is also judged by the student's own earlier answers."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from paradigms_core import kmeans
from paradigms_core._inputs.types import Floats, Indices
from paradigms_core.drawing.text import Math, number
from paradigms_core.kmeans.algorithm import is_smallest
from paradigms_core.practice.forms import Number, Vector
from paradigms_core.practice.parts import AnyOf, Part, Parts
from paradigms_core.practice.problems import Draft, Slip

from .steps import OBJECTIVE, figure, grid_points, listed


def whole_run(rng: np.random.Generator) -> Draft | None:
    X, start = np.split(grid_points(rng, 8), [6])
    if np.bincount(kmeans.assign(X, start), minlength=2).min() < 2:
        return None
    run = kmeans.fit(X, 2, init=start, max_iter=2)
    # Two iterations with no tie, and final centers that pencil and paper can carry exactly.
    if not run.converged or len(run.steps) != 5:
        return None
    assigned, first, reassigned, last, end = run.steps
    if any(is_smallest(step.distances).all(axis=1).any() for step in run.steps):
        return None
    if (last.centers % 0.25).any():
        return None
    costs, moved = end.distances.min(axis=1), X[assigned.labels != reassigned.labels]

    def counted_old_center(j: int) -> list[Slip]:
        value = np.vstack([X[first.labels == j], start[j]]).mean(axis=0)
        message = "You averaged the old center in with the points. It is not a data point."
        return [Slip("counted the old center", value, message)]

    def stopped_early(j: int) -> list[Slip]:
        message = "That is where it stood after one iteration. Assign again, and update again."
        return [Slip("stopped early", first.centers[j], message)]

    objective_slips = [
        Slip("did not square", np.sqrt(costs).sum(), "You added distances. Add their squares."),
        Slip("averaged", costs.mean(), "You took the mean of the squared distances. Take the sum."),
    ]
    parts = [
        Part("center 1 (iteration 1)", Vector(2), slips=counted_old_center(0)),
        Part("center 2 (iteration 1)", Vector(2), partial(_other_mean, X), counted_old_center(1)),
        Part("final center 1", Vector(2), partial(_final_center, X, 0), stopped_early(0)),
        Part("final center 2", Vector(2), partial(_final_center, X, 1), stopped_early(1)),
        Part("final J", Number(2), partial(_objective, X, end.labels), objective_slips),
    ]
    return Draft(
        question=[
            f"The points are {listed(X)}.",
            f"Center 1 starts at {listed(start[:1])} and center 2 at {listed(start[1:])}.",
            (
                "Run k-means until it converges. Give the centers after the first iteration, the "
                "final centers, and the final objective ",
                Math("J"),
                ".",
            ),
            OBJECTIVE,
        ],
        figure=figure(X, start),
        answer=[*first.centers, *last.centers, run.inertia],
        form=Parts(parts),
        hint="After each update, assign every point again. Stop only when none changes cluster.",
        solution=[
            f"Iteration 1: center 1 gets {listed(X[first.labels == 0])}, and center 2 the rest. "
            f"The means are {listed(first.centers)}.",
            f"Iteration 2: only {listed(moved)} {'changes' if len(moved) == 1 else 'change'} "
            f"cluster. The means are {listed(last.centers)}.",
            "Iteration 3: no point changes cluster, so the run has converged.",
            f"Add the points' squared distances: {' + '.join(number(cost, 4) for cost in costs)}.",
        ],
        given={"X": X, "centers": start},
    )


def _splits_with(X: Floats, j: int, center: Floats) -> Indices:
    """Every way to put the points in two clusters such that cluster j has this mean."""
    splits = np.array(list(product((0, 1), repeat=len(X)))[1:-1])
    members = splits == j
    means = members @ X / members.sum(axis=1, keepdims=True)
    return splits[np.abs(means - center).max(axis=1) < 0.006]


def _other_mean(X: Floats, earlier: Sequence[Any]) -> AnyOf:
    """If the last answer is the mean of some of the points, the mean of the others."""
    return AnyOf([kmeans.update(X, labels, 2)[1] for labels in _splits_with(X, 0, earlier[-1])])


def _final_center(X: Floats, j: int, earlier: Sequence[Any]) -> AnyOf:
    centers = kmeans.fit(X, 2, init=earlier[:2]).centers
    if j == 0 or np.allclose(centers[0], earlier[2], atol=0.006):
        return AnyOf([centers[j]])
    # They strayed in the later iterations, and center 1 has already paid for it.
    return AnyOf([centers[1], *_other_mean(X, earlier).values])


def _objective(X: Floats, final_labels: Indices, earlier: Sequence[Any]) -> AnyOf:
    """Around their own centers: with the nearest points, or with the clusters that they had."""
    centers = np.array(earlier[2:4], dtype=float)
    clusterings = [kmeans.assign(X, centers), final_labels]
    clusterings += [labels for j in (0, 1) for labels in _splits_with(X, j, centers[j])]
    distances = kmeans.squared_distances(X, centers)
    return AnyOf([distances[np.arange(len(X)), labels].sum() for labels in clusterings])
