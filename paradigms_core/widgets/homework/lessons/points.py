"""The questions on k-means and PCA."""

from typing import Any

import numpy as np

from paradigms_core import kmeans, pca
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable
from paradigms_core._wording import count
from paradigms_core.widgets.homework.given import (
    Given,
    as_column,
    in_rows,
    numbers_in,
    rows_of,
    words_in,
)
from paradigms_core.widgets.homework.questions import Box, Menu, Question, Worked, counting, widget
from paradigms_core.widgets.kit.setups import Setup

_POINTS = "Give a row for each point, or write them as (1, 2), (3, 4)."
_MEASURES: dict[str, dict[str, Any]] = {
    "euclidean": {"distance": "euclidean"},
    "manhattan means": {"distance": "manhattan", "center": "mean"},
    "manhattan medians": {"distance": "manhattan"},
}


def _start(given: Given) -> tuple[int, dict[str, Any]]:
    """k, and the keywords of `kmeans.fit` for the start."""
    points, width = rows_of(given.table), len(given.table)
    match given["start"]:
        case "furthest":
            first = given.rows("first")[0] if given["first"].strip() else 0
            return given["clusters"], {"init": "furthest", "first": first}
        case "labels":
            labels = words_in(given["labels"])
            if len(labels) != len(points):
                raise InputError(
                    f"In “their clusters”, give a cluster for each of the {len(points)} points, "
                    "as in 1, 2, 1, …"
                )
            return len(set(labels)), {"labels": labels}
        case "centers":
            values = numbers_in(given["centers"], "“centers”")
            if not values or len(values) % width:
                raise InputError(f"In “centers”, give each center's {count(width, 'coordinate')}.")
            return len(values) // width, {"init": in_rows(values, width)}
        case "rows":
            rows = given.rows("rows")
            return len(rows), {"init": [points[row] for row in rows]}
    return given["clusters"], {"init": points[: given["clusters"]]}


def _kmeans(given: Given) -> Worked:
    X, measure = as_column(given.points()), _MEASURES[given["distance"]]
    k, start = _start(Given(X, given.settings, given.labels))
    if k > (distinct := len(set(map(tuple, rows_of(X))))):
        raise InputError(f"k is {k}, but there are only {count(distinct, 'different point')}.")
    run = kmeans.fit(X, k, max_iter=30, **start, **measure)
    updates = [step for step in run.steps if step.kind == "update"]
    answers = {"the final centers": run.centers, "the final objective J": run.inertia}
    answers |= {f"the centers after iteration {step.iteration}": step.centers for step in updates}
    shown = widget("KMeansStepper", X=X, k=k, init=run.steps[0].centers, **measure)
    # The stepper clusters only the two columns that it shows.
    return Worked(run, answers, shown if len(X) <= 2 else None)


KMEANS = Question(
    "kmeans",
    "Run k-means",
    f"{_POINTS} A single row of numbers is points on a line.",
    "A(1, 1), B(2, 1), C(4, 3),\nD(5, 4), E(1, 3), F(6, 2)",
    [
        Menu(
            "start",
            "start from",
            {
                "the first k points": "first",
                "points that I name": "rows",
                "centers that I type": "centers",
                "clusters that I type": "labels",
                "the furthest points": "furthest",
            },
        ),
        Menu("clusters", "k", counting(1, 8), default=2, when={"start": ["first", "furthest"]}),
        Box("rows", "points", placeholder="A, D or 1, 4", when={"start": ["rows"]}),
        Box("centers", "centers", placeholder="(1, 1), (5, 4)", when={"start": ["centers"]}),
        Box("labels", "their clusters", placeholder="1, 2, 1, …", when={"start": ["labels"]}),
        Box(
            "first",
            "beginning at point",
            placeholder="the first",
            letters=10,
            when={"start": ["furthest"]},
        ),
        Menu(
            "distance",
            "use",
            {
                "Euclidean distance": "euclidean",
                "Manhattan distance and means": "manhattan means",
                "Manhattan distance and medians": "manhattan medians",
            },
            is_convention=True,
        ),
    ],
    _kmeans,
)


def _kept(table: NamedTable) -> dict[str, int]:
    return {count(n, "component"): n for n in range(1, min(len(table), len(table.row_labels)) + 1)}


_KEEP = Menu("keep", "keep", _kept)
_POINT = Box("point", "also project the point", placeholder="none", letters=12)


def _decomposed(given: Given, model: pca.Decomposition, points: Any, shown: Setup | None) -> Worked:
    keep, point = given["keep"], given.numbers("point", len(given.table))
    either_way = {f"eigenvector {n}": each for n, each in enumerate(model.components, start=1)}
    if point:
        either_way["the point's scores"] = model.project([point], keep)[0]
    if points:
        either_way["the scores on component 1"] = model.project(points, 1)[:, 0]
    answers = {"the eigenvalues": model.variances, "the largest eigenvalue": model.variances[0]}
    answers |= either_way | {"the share of variance kept": model.variance_ratios[:keep].sum()}
    if point:
        answers["the point, rebuilt"] = model.reconstruct([point], keep)[0]
    opposite = {name: np.negative(value) for name, value in either_way.items()}
    rewritten = {"the eigenvector's other sign, which is just as right": opposite}
    return Worked(
        model, answers, shown, explain={"keep": keep, "point": point}, rewritten=rewritten
    )


def _pca(given: Given) -> Worked:
    X = given.points()
    keywords = {
        "ddof": given["ddof"],
        "center": given["columns"] != "raw",
        "standardize": given["columns"] == "standardized",
    }
    shown = widget("PCAExplorer", X=X, snap=True, **keywords) if len(X) == 2 else None
    return _decomposed(given, pca.fit(X, **keywords), X, shown)


PCA = Question(
    "pca",
    "PCA of points",
    _POINTS,
    "(1, 2), (3, 3), (3, 5), (5, 4), (8, 6)",
    [
        Menu(
            "ddof", "variance by", {"division by N − 1": 1, "division by N": 0}, is_convention=True
        ),
        Menu(
            "columns",
            "use",
            {
                "centered columns": "centered",
                "standardized columns": "standardized",
                "the columns as they are": "raw",
            },
            is_convention=True,
        ),
        _KEEP,
        _POINT,
    ],
    _pca,
)


def _covariance(given: Given) -> Worked:
    S = rows_of(given.points())
    if len(S) != len(S[0]):
        raise InputError(
            f"A covariance matrix is square, but this one has {count(len(S), 'row')} and "
            f"{count(len(S[0]), 'column')}."
        )
    return _decomposed(
        given, pca.from_covariance(S, mean=given.numbers("mean", len(S))), None, None
    )


COVARIANCE = Question(
    "covariance",
    "PCA from a covariance matrix",
    "Give the matrix, with each row on its own line.",
    "5 2\n2 2",
    [Box("mean", "mean", placeholder="all 0", letters=12), _KEEP, _POINT],
    _covariance,
)
