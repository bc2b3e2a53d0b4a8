"""Checks the input, runs Lloyd's algorithm, and records its steps."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

import numpy as np

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.progress import counted
from paradigms_core._inputs.settings import generator, one_of, whole_number
from paradigms_core._inputs.tables import Columns, as_matrix, column_names
from paradigms_core._inputs.types import Data, Floats, Indices
from paradigms_core._wording import count

from . import algorithm, twin
from .measures import MEASURES
from .result import Clustering, Inputs, Step

METHODS = ("k-means++", "random")


def fit(
    X: Data,
    k: int,
    *,
    init: Data = "k-means++",
    restarts: int = 1,
    distance: str = "euclidean",
    max_iter: int = 300,
    seed: int = 0,
    assign: Callable[..., Indices] | None = None,
    update: Callable[..., Floats] | None = None,
) -> Clustering:
    """Alternates `assign` and `update` until no point changes cluster.

    `init` is "k-means++", "random" (k different data points) or k rows of starting centers.
    `restarts=10` tries ten starts, with the seeds from `seed` on, and keeps the lowest objective.
    With `distance="manhattan"`, centers are medians, and the objective adds those distances.
    A given `assign` or `update` takes the place of that distance's own step.
    """
    points = np.asfortranarray(as_matrix(X, squares=True))  # columns in one piece: faster sums
    columns = Columns(points.shape[1], column_names(X))
    k, max_iter = whole_number(k, "k"), whole_number(max_iter, "max_iter")
    restarts, seed = whole_number(restarts, "restarts"), whole_number(seed, "seed", least=0)
    distance = one_of(distance, "distance", MEASURES)
    _check_distinct_points(points, k)
    measure = MEASURES[distance].with_steps(assign, update)
    inputs = Inputs(points, columns, distance, measure, is_drawn=isinstance(init, str))
    if inputs.is_drawn:
        starts = [_drawn(inputs, k, init, seed + turn) for turn in range(restarts)]
    else:
        starts = [_given(init, k, columns)]
    if len(starts) < restarts:
        raise InputError("restarts needs starts drawn at random. Leave out init, or restarts.")

    inertias: list[float] = []
    one_bar = None if restarts == 1 else False  # of the starts, or else of the steps
    for start in counted(starts, restarts, "start", False if restarts == 1 else None):
        run = _run(inputs, start, max_iter, one_bar)
        if run.inertia < min(inertias, default=np.inf):
            best = run
        inertias.append(run.inertia)
    return replace(best, inertias=tuple(inertias))


def _run(inputs: Inputs, start: Floats, max_iter: int, progress: bool | None) -> Clustering:
    X, measure = inputs.X, inputs.measure
    assign = measure.assign
    if assign is algorithm.assign and len(X) >= twin.FEWEST_POINTS:
        assign = twin.QuickAssign(len(X), start)
    halves, most = (
        algorithm.lloyd(X, start, assign, measure.update, measure.distances),
        2 * max_iter + 1,
    )

    steps: list[Step] = []
    assigned = updated = None
    for half, (labels, centers) in enumerate(counted(islice(halves, most), most, "step", progress)):
        if half % 2 == 0:
            assigned, assigning = labels, centers
            steps.append(Step("assign", half // 2 + 1, centers, (), inputs, assigning))
        else:
            moved = np.flatnonzero(labels != assigned).tolist()
            updated, rescued = labels, tuple(sorted((int(labels[row]), row) for row in moved))
            steps.append(Step("update", half // 2 + 1, centers, rescued, inputs, assigning))
    inertia, converged = measure.objective(X, labels, centers), bool((labels == updated).all())
    return Clustering(centers, labels, inertia, converged, tuple(steps), inputs)


def _given(init: Data, k: int, columns: Columns) -> Floats:
    centers = columns.matrix(init, "init", squares=True)
    if len(centers) != k:
        raise InputError(f"init has {len(centers)} centers but k is {k}. Give a row for each.")
    return centers


def _drawn(inputs: Inputs, k: int, method: str, seed: int) -> Floats:
    plus_plus = one_of(method, "init", METHODS) == "k-means++"
    try:
        with np.errstate(invalid="raise"):
            rng = generator(seed)
            return algorithm.draw_centers(inputs.X, k, rng, plus_plus, inputs.measure.distances)
    except FloatingPointError:
        raise InputError("The points of X are too close together to measure. Rescale X.") from None


def _check_distinct_points(X: Floats, k: int) -> None:
    distinct = set()
    for point in X:
        distinct.add(tuple(point))
        if len(distinct) == k:
            return
    raise InputError(
        f"k is {k}, but X has only {count(len(distinct), 'distinct point')}. Lower k or add points."
    )
