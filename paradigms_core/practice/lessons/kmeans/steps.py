"""Problems on one step: an iteration, the objective, and a draw of k-means++."""

import numpy as np

from paradigms_core import kmeans
from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.marks import Points
from paradigms_core.drawing.palette import group_color
from paradigms_core.drawing.scene import Axis, Plot
from paradigms_core.drawing.text import Math, number, point
from paradigms_core.practice.forms import Number, Vector
from paradigms_core.practice.problems import Draft, Slip

OBJECTIVE = "J is the sum of the squared distances from the points to their centers."


def grid_points(rng: np.random.Generator, count: int) -> Floats:
    """Different points with whole coordinates from 0 to 7."""
    return np.column_stack(np.divmod(rng.choice(64, count, replace=False), 8)).astype(float)


def listed(points: Floats) -> str:
    return ", ".join(point(each).replace(" ", "\u00a0") for each in points)


def figure(X: Floats, centers: Floats) -> Plot:
    marks = [
        Points("points", X, color="muted"),
        Points(
            "centers", centers, color=[group_color(0), group_color(1)], size=10, labels=["1", "2"]
        ),
    ]
    axis = Axis(-0.7, 7.7, whole=True)
    return Plot("figure", axis, axis, marks, aspect="equal")


def one_iteration(rng: np.random.Generator) -> Draft | None:
    X, centers = np.split(grid_points(rng, 8), [6])
    distances = kmeans.squared_distances(X, centers)
    assigned, updated = kmeans.fit(X, 2, init=centers, max_iter=1).steps[:2]
    mine, others = X[assigned.labels == 0], X[assigned.labels == 1]
    if (distances[:, 0] == distances[:, 1]).any() or not 2 <= len(mine) <= 4:
        return None
    answer = updated.centers[0]
    return Draft(
        question=[
            f"The points are {listed(X)}.",
            f"Center 1 starts at {listed(centers[:1])} and center 2 at {listed(centers[1:])}. "
            "Where is center 1 after one iteration of k-means (assign, then update)?",
        ],
        figure=figure(X, centers),
        answer=answer,
        form=Vector(2),
        hint="First find the points that are nearer to center 1. Then average only those.",
        solution=[
            f"Squared distances to center 1: {', '.join(map(number, distances[:, 0]))}.",
            f"Squared distances to center 2: {', '.join(map(number, distances[:, 1]))}.",
            f"Nearer to center 1: {listed(mine)}.",
            f"Their mean is {point(mine.sum(axis=0))} / {len(mine)}.",
        ],
        slips=[
            Slip(
                "counted the old center",
                np.vstack([mine, centers[0]]).mean(axis=0),
                "You averaged the old center in with the points. It is not a data point.",
            ),
            Slip(
                "divided by all points",
                mine.sum(axis=0) / len(X),
                "You divided by the number of all the points. Divide by the cluster's own size.",
            ),
            Slip(
                "the other cluster",
                others.mean(axis=0),
                "That is the mean of the other cluster. Take the points nearer to center 1.",
            ),
        ],
        given={"X": X, "centers": centers},
    )


def objective(rng: np.random.Generator) -> Draft | None:
    X, centers = np.split(grid_points(rng, 7), [5])
    distances, labels = kmeans.squared_distances(X, centers), kmeans.assign(X, centers)
    nearest = distances.min(axis=1)
    if (distances[:, 0] == distances[:, 1]).any() or len(set(labels)) < 2 or nearest.max() > 20:
        return None
    answer = kmeans.objective(X, labels, centers)
    return Draft(
        question=[
            f"The points are {listed(X)}.",
            (
                f"The centers are {listed(centers[:1])} and {listed(centers[1:])}. ",
                "Assign each point, but do not move the centers. What is the objective ",
                Math("J"),
                "?",
            ),
            OBJECTIVE,
        ],
        figure=figure(X, centers),
        answer=answer,
        if_rounded=[np.sum(np.sqrt(nearest).round(2) ** 2)],
        form=Number(1),
        hint="Each point adds one number: its squared distance to the nearer center.",
        solution=[
            f"Squared distances to center 1: {', '.join(map(number, distances[:, 0]))}.",
            f"Squared distances to center 2: {', '.join(map(number, distances[:, 1]))}.",
            f"Add the smaller of each pair: {' + '.join(map(number, nearest))}.",
        ],
        slips=[
            Slip(
                "did not square",
                np.sqrt(nearest).sum(),
                "You added the distances. The objective adds their squares.",
            ),
            Slip(
                "averaged",
                answer / len(X),
                "You took the mean of the squared distances. The objective is their sum.",
            ),
            Slip(
                "counted both centers",
                distances.sum(),
                "You counted each point's distance to both centers. Only the nearer one counts.",
            ),
            Slip(
                "updated first",
                kmeans.objective(X, labels, kmeans.update(X, labels, 2)),
                "That is the objective after the update step. Leave the centers where they are.",
            ),
        ],
        given={"X": X, "centers": centers},
    )


def plus_plus(rng: np.random.Generator) -> Draft | None:
    X = grid_points(rng, 6)
    centers, others = X[:2], X[2:]
    distances = kmeans.squared_distances(others, centers)
    nearest, asked = distances.min(axis=1), int(rng.integers(len(others)))
    if len(set(kmeans.assign(others, centers))) < 2 or nearest.max() > 25:
        return None

    def share(odds: Floats) -> float:
        return float(odds[asked] / odds.sum())

    return Draft(
        question=[
            f"The points are {listed(X)}.",
            f"k-means++ has picked {listed(X[:1])} and {listed(X[1:2])} as centers 1 and 2. "
            f"What is the probability that it picks {listed(others[[asked]])} as center 3?",
        ],
        figure=figure(X, centers),
        answer=share(nearest),
        if_rounded=[share(np.sqrt(nearest).round(3) ** 2)],
        form=Number(3),
        hint="Give each point a weight: its squared distance to the nearer of the two centers.",
        solution=[
            f"The points left are {listed(others)}.",
            f"Squared distances to center 1: {', '.join(map(number, distances[:, 0]))}.",
            f"Squared distances to center 2: {', '.join(map(number, distances[:, 1]))}.",
            f"Add the smaller of each pair: {' + '.join(map(number, nearest))} = "
            f"{number(nearest.sum())}. The two centers add 0.",
            f"This point's share is {number(nearest[asked])} / {number(nearest.sum())}.",
        ],
        slips=[
            Slip(
                "did not square",
                share(np.sqrt(nearest)),
                "You weighted each point by its distance. k-means++ uses the squared distance.",
            ),
            Slip(
                "only the latest center",
                share(distances[:, 1]),
                "You measured to center 2 alone. Measure each point to the nearer of the two.",
            ),
            Slip(
                "added both centers",
                share(distances.sum(axis=1)),
                "You added the squared distances to both centers. Only the nearer one counts.",
            ),
            Slip(
                "all equally likely",
                1 / len(others),
                "That is a plain random start. k-means++ favors points far from the centers.",
            ),
        ],
        given={"X": X, "asked": 2 + asked},
    )
