"""Problems in parts: a 2 × 2 covariance matrix, its eigenvalues, and its first eigenvector."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from paradigms_core import pca
from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.text import Math, Text, number, point, tex_number
from paradigms_core.pca.working import characteristic, top_row_direction
from paradigms_core.practice.forms import Number, Percent, Vector
from paradigms_core.practice.parts import AnyOf, Part, Parts
from paradigms_core.practice.problems import Draft, Slip
from paradigms_core.practice.reading import Unreadable

_ROWS = 5


@dataclass(frozen=True)
class _Direction(Vector):
    """A vector and its opposite are the same answer."""

    def gap(self, first: Sequence[float], second: Sequence[float]) -> float:
        return min(super().gap(first, second), super().gap(first, [-each for each in second]))


@dataclass(frozen=True)
class _Entries(Vector):
    """S₁₁, S₁₂ and S₂₂, which may also be given as the whole matrix."""

    def read(self, text: str) -> list[float]:
        try:
            first, above, below, last = Vector(4, names=("S11", "S12", "S21", "S22")).read(text)
        except Unreadable:
            return super().read(text)
        if above != below:
            raise Unreadable("A covariance matrix is symmetric: S₂₁ is the same as S₁₂.")
        return [first, above, last]


def from_points(rng: np.random.Generator) -> Draft | None:
    # Few clouds have a quadratic that comes out even, so many are drawn at once.
    across, up = rng.permuted(rng.choice(_centered_columns(), (2, 100)), axis=2)
    gaps = np.hypot((across**2 - up**2).sum(axis=1), 2 * (across * up).sum(axis=1))
    centered = np.stack([across, up], axis=2)[np.argmin(gaps % 4)]
    S, X = pca.covariance(centered), centered + rng.integers(4, 7, 2)
    if not _suits(S, rng) or len(np.unique(X, axis=0)) < _ROWS:
        return None
    model, entries, sums = pca.fit(X), _entries(S), _entries(centered.T @ centered)
    covariance_slips = [
        Slip("divided by N", _entries(pca.covariance(centered, 0)), "You divided by N, not N − 1."),
        Slip("did not divide", sums, "Those are the sums. Divide each by N − 1."),
        Slip(
            "did not center",
            _entries(X.T @ X / (_ROWS - 1)),
            "You multiplied the coordinates as given. Subtract the mean first.",
        ),
    ]

    def their_matrix(own: Sequence[float]) -> Floats:
        """Any matrix has eigenvalues. Only one that comes from these points earns their marks."""
        is_usual = any(Vector(3).gap(own, slip.value) <= 1 for slip in covariance_slips)
        is_scaled = own[0] > 0.1 and np.allclose(own, entries * own[0] / entries[0], atol=0.02)
        if not (is_usual or is_scaled or np.isclose(own, entries, atol=0.006).any()):
            raise ValueError("No one slip leads to this matrix.")
        return _matrix(own)

    parts = [
        Part("S₁₁, S₁₂, S₂₂", _Entries(3, names=("S₁₁", "S₁₂", "S₂₂")), slips=covariance_slips),
        Part(
            "λ₁",
            Number(2),
            lambda before: pca.principal_components(their_matrix(before[0]))[0][0],
            [
                Slip("the smaller root", model.variances[1], "That is the smaller eigenvalue."),
                Slip("the diagonal", S.diagonal().max(), _NOT_THE_DIAGONAL),
            ],
        ),
        Part(
            "u₁",
            _Direction(2),
            lambda before: _eigenvector(their_matrix(before[0]), before[1]),
            _direction_slips(S),
        ),
    ]
    return Draft(
        question=[
            f"Five points are {', '.join(map(point, X))}.",
            (
                *("Find their covariance matrix ", Math("S"), ", dividing by ", Math("N - 1")),
                *(". Then find its larger eigenvalue ", Math(r"\lambda_1"), ", and the first "),
                *("principal component ", Math("u_1"), ", of length 1 and with either sign."),
            ),
        ],
        answer=[entries, model.variances[0], model.components[0]],
        form=Parts(parts),
        hint=("Center the points first. For the eigenvalues, solve ", _DETERMINANT, "."),
        solution=[
            f"Subtract the mean, {point(model.mean)}: {', '.join(map(point, centered))}.",
            f"Over these points, x², xy and y² add up to {point(sums)}. Divided by {_ROWS - 1}, "
            f"they are S₁₁, S₁₂, S₂₂ = {point(entries)}.",
            *_solved(S),
        ],
        given={"X": X},
    )


def from_matrix(rng: np.random.Generator) -> Draft | None:
    S = _matrix(rng.integers([1, -8, 1], [16, 9, 16]).tolist())
    if not _suits(S, rng):
        return None
    variances, components = pca.principal_components(S)
    diagonal = np.sort(S.diagonal())[::-1]
    parts = [
        Part(
            "λ₁, λ₂",
            Vector(2),
            slips=[
                Slip("the diagonal", diagonal, _NOT_THE_DIAGONAL),
                Slip("weakest first", variances[::-1], "Put the larger eigenvalue first."),
            ],
        ),
        Part(
            "u₁", _Direction(2), lambda before: _eigenvector(S, before[0][0]), _direction_slips(S)
        ),
        Part(
            "share",
            Percent(1),
            lambda before: AnyOf([before[0][0] / sum(before[0]), before[0][0] / S.trace()]),
            [Slip("the share lost", variances[1] / S.trace(), "That is the share that is lost.")],
            is_guessable=True,
        ),
    ]
    return Draft(
        question=[
            f"Two features have the variances {number(S[0, 0])} and {number(S[1, 1])}, in that "
            f"order, and their covariance is {number(S[0, 1])}.",
            (
                *("Find the eigenvalues ", Math(r"\lambda_1 \geq \lambda_2")),
                *(" of the covariance matrix, the first principal component ", Math("u_1")),
                " (of length 1, with either sign), and the share of the variance that it keeps.",
            ),
        ],
        answer=[variances, components[0] * np.sign(components[0, 0]), variances[0] / S.trace()],
        form=Parts(parts),
        hint=("The variances go on the diagonal of ", Math("S"), ". Solve ", _DETERMINANT, "."),
        solution=[
            f"The rows of S are {point(S[0])} and {point(S[1])}.",
            *_solved(S),
            f"It keeps {number(variances[0])} / {number(S.trace())} of the variance.",
        ],
        given={"S": S},
    )


_DETERMINANT = Math(r"\mathrm{det}(S - \lambda I) = 0")
_NOT_THE_DIAGONAL = "The diagonal gives the eigenvalues only when the features are uncorrelated."


@cache
def _centered_columns() -> Floats:
    """Small whole numbers that add up to 0."""
    every = np.array(list(combinations_with_replacement(range(-4, 5), _ROWS)), dtype=float)
    return every[every.sum(axis=1) == 0]


def _suits(S: Floats, rng: np.random.Generator) -> bool:
    """Whether the quadratic has roots in halves, and the eigenvector is not along an axis."""
    if S[0, 0] == S[1, 1] and rng.random() < 0.8:
        return False  # or most answers would be the diagonal
    halves = 2 * np.append(pca.principal_components(S)[0], S[0, 1])
    return bool(S[0, 1] and halves[1] > 0.5 and np.allclose(halves, halves.round()))


def _entries(S: Floats) -> Floats:
    return S[np.triu_indices(2)]


def _matrix(entries: Sequence[float]) -> Floats:
    return np.array([entries[:2], entries[1:]], dtype=float)


def _eigenvector(S: Floats, eigenvalue: float) -> AnyOf:
    """From either row of (S − λI)u = 0. The two agree only if λ is right."""
    if not 0 <= eigenvalue <= 2 * S.trace():  # a huge one gives the same u for every S
        return AnyOf([])
    from_bottom = top_row_direction(S[::-1, ::-1], eigenvalue)[::-1]
    return AnyOf([u / np.hypot(*u) for u in (top_row_direction(S, eigenvalue), from_bottom)])


def _direction_slips(S: Floats) -> list[Slip]:
    variances, (first, second) = pca.principal_components(S)
    too_long = "That is the right direction. Now divide it by its length."
    unscaled = [top_row_direction(S, variances[0]), first / np.abs(first).min()]
    if np.allclose(np.abs(unscaled[0]), np.abs(unscaled[1])):
        unscaled.pop()
    return [
        Slip("the second component", second, "That eigenvector has the smaller eigenvalue."),
        *(Slip("not of length 1", each, too_long) for each in unscaled),
    ]


def _solved(S: Floats) -> list[Text]:
    (trace, determinant), (variances, _) = characteristic(S), pca.principal_components(S)
    direction = top_row_direction(S, variances[0])
    quadratic = rf"\lambda^2 - {tex_number(trace)}\lambda + {tex_number(determinant)} = 0"
    top_row = rf"({tex_number(S[0, 0])} - {tex_number(variances[0])})\,a {'+-'[int(S[0, 1] < 0)]} "
    return [
        (
            f"The trace is {number(trace)} and the determinant is {number(determinant)}, so ",
            Math(quadratic),
            f". Its roots are {number(variances[0])} and {number(variances[1])}.",
        ),
        (
            *("With ", Math("u_1 = (a, b)"), ", the top row of "),
            *(Math(r"(S - \lambda_1 I)\,u_1 = 0"), " is "),
            Math(f"{top_row}{tex_number(abs(S[0, 1])) if abs(S[0, 1]) != 1 else ''}b = 0"),
            f". So it lies along {point(direction)}: divide that by its length, ",
            *(Math(rf"\sqrt{{{tex_number(float(direction @ direction))}}}"), "."),
        ),
    ]
