"""Problems on what given components keep, lose and rebuild."""

import numpy as np

from paradigms_core import pca
from paradigms_core._inputs.types import Floats
from paradigms_core._wording import commas
from paradigms_core.drawing.marks import Label, Line, Mark, Points
from paradigms_core.drawing.scene import Axis, Plot
from paradigms_core.drawing.text import Math, half_up, number, point, sum_of
from paradigms_core.practice.forms import Number, Percent, Vector
from paradigms_core.practice.problems import Draft, Slip

UNIT_VECTORS = np.array([[0.6, 0.8], [0.8, 0.6], [0.8, -0.6], [-0.6, 0.8]])


def _data_with(eigenvalues: Floats, rows: int) -> Floats:
    """A table whose covariance has these eigenvalues, so that the core can give the answer."""
    spokes = np.diag(np.sqrt(eigenvalues * (rows - 1) / 2))
    return np.vstack([spokes, -spokes, np.zeros((rows - 2 * len(spokes), len(spokes)))])


def _eigenvalues(rng: np.random.Generator) -> Floats:
    return rng.choice(np.arange(1.0, 21), rng.integers(4, 6), replace=False)


def variance_kept(rng: np.random.Generator) -> Draft:
    eigenvalues, keep = _eigenvalues(rng), int(rng.integers(2, 4))
    model = pca.fit(_data_with(eigenvalues, 11))
    variances, ratios = model.variances, model.variance_ratios
    answer = ratios[:keep].sum()
    return Draft(
        question=[
            f"A covariance matrix has the eigenvalues {commas(map(number, eigenvalues))}, "
            "in no special order.",
            f"What share of the variance do the first {keep} principal components keep?",
        ],
        answer=answer,
        if_rounded=[sum(half_up(each, 3) for each in ratios[:keep])],
        form=Percent(1),
        hint="Each eigenvalue is the variance along one component. Which components come first?",
        solution=[
            f"Strongest first, the eigenvalues are {commas(map(number, variances))}.",
            f"The first {keep} keep {sum_of(variances[:keep])} = {number(variances[:keep].sum())}.",
            f"Divide by the total variance: {number(variances[:keep].sum())} / "
            f"{number(variances.sum())}.",
        ],
        slips=[
            Slip(
                "did not sort",
                eigenvalues[:keep].sum() / eigenvalues.sum(),
                "You took the eigenvalues in the order listed. The largest come first.",
            ),
            Slip(
                "the share lost",
                1 - answer,
                "That is the share that the other components hold, which is lost.",
            ),
            Slip(
                "one component only",
                ratios[keep - 1],
                "That is the share of the last kept component alone. Add the ones before it.",
            ),
            Slip(
                "squared the eigenvalues",
                (variances[:keep] ** 2).sum() / (variances**2).sum(),
                "You squared the eigenvalues. They are variances already.",
            ),
        ],
        given={"eigenvalues": eigenvalues, "keep": keep},
    )


def error(rng: np.random.Generator) -> Draft:
    eigenvalues, keep = np.sort(_eigenvalues(rng))[::-1], int(rng.integers(1, 4))
    rows = int(rng.choice([11, 21, 31, 51, 101]))
    X = _data_with(eigenvalues, rows)
    model = pca.fit(X)
    answer, dropped = model.reconstruction_error(X, keep), model.variances[keep:]
    return Draft(
        question=[
            (
                f"A table has {rows} rows. Its covariance matrix, which divides by ",
                Math("N - 1"),
                f", has the eigenvalues {commas(map(number, eigenvalues))}.",
            ),
            f"Every row is rebuilt from the first {keep} of the {len(eigenvalues)} principal "
            "components. What is the squared error, summed over all the rows?",
        ],
        answer=answer,
        form=Number(1),
        hint="The error comes from the dropped components. A variance is an average, not a sum.",
        solution=[
            f"The dropped variance is {sum_of(dropped)}.",
            ("Multiply by ", Math("N - 1"), f": {rows - 1} × {number(dropped.sum())}."),
        ],
        slips=[
            Slip(
                "did not multiply",
                dropped.sum(),
                "That is the dropped variance, an average. The error is a sum over the rows.",
            ),
            Slip(
                "multiplied by N",
                rows * dropped.sum(),
                "You multiplied by N. This covariance was divided by one less than that.",
            ),
            Slip(
                "used the kept eigenvalues",
                model.reconstruction_error(X, 0) - answer,
                "You used the eigenvalues that are kept. The error comes from the others.",
            ),
        ],
        given={"eigenvalues": eigenvalues, "keep": keep, "rows": rows},
    )


def _figure(x: Floats, mean: Floats, u: Floats) -> Plot:
    marks: list[Mark] = [
        Line("line", [mean - 20 * u, mean + 20 * u], color="blue", width=1.2),
        Line("arrow", [mean, mean + u], width=2.5, arrow=True),
        Points("points", [mean, x], color=["ink", "muted"], size=[3.5, 5]),
        Label("mean", mean[0], mean[1], "mean", dx=-24),
        Label("x", x[0], x[1], "x", dx=12),
    ]
    axis = Axis(-0.7, 9.7, whole=True)
    return Plot("figure", axis, axis, marks, aspect="equal")


def reconstruction(rng: np.random.Generator) -> Draft | None:
    mean, x = rng.integers(2, 7, 2).astype(float), rng.integers(0, 10, 2).astype(float)
    components, origin = UNIT_VECTORS[[rng.integers(4)]], np.zeros(2)
    scores, uncentered = (pca.project(x, start, components) for start in (mean, origin))
    answer, u = pca.reconstruct(scores, mean, components), components[0]
    if min(np.abs(answer - x).max(), np.abs(answer - mean).max()) < 1:
        return None
    return Draft(
        question=[
            f"Some data has the mean {point(mean)} and the first principal component {point(u)}.",
            f"Project the point x = {point(x)} onto that component, and rebuild it from its "
            "score. What is the reconstruction?",
        ],
        figure=_figure(x, mean, u),
        answer=answer,
        form=Vector(2),
        hint="Subtract the mean, take the dot product with the component, then walk back out.",
        solution=[
            f"Center it: {point(x)} − {point(mean)} = {point(x - mean)}.",
            f"Its score is {point(x - mean)} · {point(u)} = {number(scores[0])}.",
            f"Rebuild it: {point(mean)} + ({number(scores[0])}) × {point(u)}.",
        ],
        slips=[
            Slip(
                "no centering",
                pca.reconstruct(uncentered, origin, components),
                "You projected onto a line through the origin. PCA's line goes through the mean.",
            ),
            Slip(
                "did not subtract the mean",
                pca.reconstruct(uncentered, mean, components),
                "You added the mean at the end, but did not subtract it before taking the score.",
            ),
            Slip(
                "did not add the mean back",
                pca.reconstruct(scores, origin, components),
                "Your score is right, but that is only the step from the mean. Add the mean back.",
            ),
            Slip(
                "the residual",
                x - answer,
                "That is the residual: what is left of the point after its reconstruction.",
            ),
        ],
        given={"x": x, "mean": mean, "component": u},
    )
