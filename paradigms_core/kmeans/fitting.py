"""Checks the input, runs Lloyd's algorithm, and records its steps."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.features import warn_of_ids
from paradigms_core._inputs.named import row_titles
from paradigms_core._inputs.progress import counted
from paradigms_core._inputs.settings import one_of, whole_number
from paradigms_core._inputs.tables import Columns, as_matrix, column_names
from paradigms_core._inputs.types import Data, Floats, Indices
from paradigms_core._wording import count

from . import algorithm, starts, twin
from .measures import CENTERS, MEASURES, Measure
from .result import Clustering, Inputs, Step
from .starts import Start

METHODS = ("k-means++", "random")  # that draw every center


def fit(
    X: Data,
    k: int,
    *,
    init: Data = None,
    restarts: int = 1,
    distance: str = "euclidean",
    max_iter: int = 300,
    seed: int = 0,
    assign: Callable[..., Indices] | None = None,
    update: Callable[..., Floats] | None = None,
    labels: Data = None,
    first: int | None = None,
    center: str | None = None,
) -> Clustering:
    """Alternates `assign` and `update` until no point changes cluster.

    `init` is "k-means++" (the default), "random" (k data points), "furthest" or k rows of centers.
    "furthest" begins at the row position `first`, or at a random row. In place of `init`, `labels`
    starts from an assignment: a cluster for each point.
    `restarts=10` tries ten starts, with the seeds from `seed` on, and keeps the lowest objective.
    With `distance="manhattan"`, centers are medians, and the objective adds those distances.
    `center="mean"` or `"median"` chooses otherwise.
    A given `assign` or `update` takes the place of that distance's own step.
    """
    points = np.asfortranarray(as_matrix(X, squares=True))  # columns in one piece: faster sums
    columns = Columns(points.shape[1], column_names(X))
    k, max_iter = whole_number(k, "k"), whole_number(max_iter, "max_iter")
    restarts, seed = whole_number(restarts, "restarts"), whole_number(seed, "seed", least=0)
    distance = one_of(distance, "distance", MEASURES)
    _check_distinct_points(points, k)
    warn_of_ids(points, columns.names)
    center, measure = _measure(distance, center, assign, update)
    _check_one_start(init, labels, first)
    init = "k-means++" if init is None else init

    def start(seed: int) -> Start:
        if labels is not None:
            return starts.from_labels(labels, X, points, k, measure)
        if not isinstance(init, str):
            return starts.from_centers(init, k, columns)
        if one_of(init, "init", (*METHODS, "furthest")) == "furthest":
            return starts.furthest(points, k, first, seed, measure)
        return starts.drawn(points, k, init == "k-means++", seed, measure)

    tried = [start(seed + turn) for turn in range(restarts)]
    if restarts > 1 and not tried[0].is_random:
        given = {"labels": "labels", "furthest": "first"}.get(tried[0].kind, "init")
        raise InputError(f"restarts needs starts drawn at random. Leave out {given}, or restarts.")

    inertias: list[float] = []
    one_bar = None if restarts == 1 else False  # of the starts, or else of the steps
    for each in counted(tried, restarts, "start", False if restarts == 1 else None):
        inputs = Inputs(points, columns, distance, measure, center, each, row_titles(X))
        run = _run(inputs, max_iter, one_bar)
        if run.inertia < min(inertias, default=np.inf):
            best = run
        inertias.append(run.inertia)
    return replace(best, inertias=tuple(inertias))


def _measure(
    distance: str,
    center: str | None,
    assign: Callable[..., Indices] | None,
    update: Callable[..., Floats] | None,
) -> tuple[str, Measure]:
    if center is not None and update is not None:
        raise InputError("center and update both say where a center moves. Give one of them.")
    usual = "median" if distance == "manhattan" else "mean"
    center = usual if center is None else one_of(center, "center", CENTERS)
    return center, replace(MEASURES[distance], update=CENTERS[center]).with_steps(assign, update)


def _check_one_start(init: Data, labels: Data, first: int | None) -> None:
    if labels is not None and init is not None:
        raise InputError("init and labels both say how to start. Give one of them.")
    if first is not None and not (isinstance(init, str) and init == "furthest"):
        raise InputError('first is where init="furthest" begins. Add that, or leave first out.')


def _run(inputs: Inputs, max_iter: int, progress: bool | None) -> Clustering:
    X, measure, start = inputs.X, inputs.measure, inputs.start.centers
    assign = measure.assign
    if assign is algorithm.assign and len(X) >= twin.FEWEST_POINTS:
        assign = twin.QuickAssign(len(X), start)
    halves, most = (
        algorithm.lloyd(X, start, assign, measure.update, measure.distances),
        2 * max_iter + 1,
    )

    steps: list[Step] = []
    assigned, updated = None, inputs.start.labels
    for half, (labels, centers) in enumerate(counted(islice(halves, most), most, "step", progress)):
        if half % 2 == 0:
            assigned, assigning = labels, centers
            steps.append(Step("assign", half // 2 + 1, centers, (), inputs, assigning))
            if half == 0 and (labels == updated).all():  # the assignment that was given stands
                break
        else:
            moved = np.flatnonzero(labels != assigned).tolist()
            updated, rescued = labels, tuple(sorted((int(labels[row]), row) for row in moved))
            steps.append(Step("update", half // 2 + 1, centers, rescued, inputs, assigning))
    inertia, converged = measure.objective(X, labels, centers), bool((labels == updated).all())
    return Clustering(centers, labels, inertia, converged, tuple(steps), inputs)


def _check_distinct_points(X: Floats, k: int) -> None:
    distinct = set()
    for point in X:
        distinct.add(tuple(point))
        if len(distinct) == k:
            return
    raise InputError(
        f"k is {k}, but X has only {count(len(distinct), 'distinct point')}. Lower k or add points."
    )
