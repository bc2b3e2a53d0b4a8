"""Problems on one step of SGD or ALS, and on the objective."""

import numpy as np

from paradigms_core import factorization
from paradigms_core._inputs.ratings import read_ratings
from paradigms_core._inputs.types import Array, Floats
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, number, point
from paradigms_core.factorization.problem import explicit
from paradigms_core.practice.forms import Number, Vector
from paradigms_core.practice.parts import Part, Parts
from paradigms_core.practice.problems import Draft, Slip


def whole(rng: np.random.Generator, low: int, high: int, *shape: int) -> Floats:
    return rng.integers(low, high + 1, shape).astype(float)


def sgd_step(rng: np.random.Generator) -> Draft | None:
    (u, v), rating = whole(rng, -1, 3, 2, 2), float(rng.integers(1, 6))
    step, error = float(rng.choice([0.1, 0.2])), rating - u @ v
    if not (u.all() and v.all() and 0 < abs(error) <= 4):
        return None
    answer, new_v = factorization.descend(u, v, rating, step)
    return Draft(
        question=[
            f"A user with factors u = {point(u)} gave the rating {number(rating)} to an item "
            f"with factors v = {point(v)}.",
            (
                "Take one SGD step on ",
                Math(r"J_{ij} = \frac{1}{2}(r - u^T v)^2"),
                f", with step size {step} and no penalty. What is the new u?",
            ),
        ],
        answer=answer,
        form=Vector(2),
        hint="Find the error e = r − u · v. The gradient for u is −e v.",
        solution=[
            f"The prediction is u · v = {number(u @ v)}.",
            f"The error is e = r − u · v = {number(error)}.",
            f"The gradient for u is −e v = {point(-error * v)}.",
            f"Step against it: {point(u)} − {step} × {point(-error * v)}.",
        ],
        slips=[
            Slip(
                "stepped uphill",
                factorization.descend(u, v, rating, -step)[0],
                "You stepped along the gradient, which raises the error. Step against it.",
            ),
            Slip(
                "lost the half",
                factorization.descend(u, v, rating, 2 * step)[0],
                "Your step is twice too long. The ½ in J cancels the 2 from the square.",
            ),
            Slip(
                "moved along u",
                u + step * error * u,
                "You moved u along itself. The derivative of u · v with respect to u is v.",
            ),
            Slip("gave v", new_v, "That is the new v. The question asks for the user's factors."),
        ],
        given={"u": u, "v": v, "rating": rating, "step": step},
    )


def als_solve(rng: np.random.Generator) -> Draft | None:
    V, ratings = whole(rng, 1, 3, 4, 1), whole(rng, 1, 5, 4)
    rated, penalty = np.arange(4) != rng.integers(4), float(rng.integers(1, 4))
    mine, given = V[rated], ratings[rated]
    A, b = (each.item() for each in factorization.normal_equations(mine, given, penalty))
    products = " + ".join(f"{number(r)} × {number(v)}" for r, (v,) in zip(given, mine, strict=True))
    squares = " + ".join(number(v**2) for (v,) in mine)
    rows = [
        [str(j + 1), number(V[j, 0]), number(ratings[j]) if rated[j] else "not rated"]
        for j in range(4)
    ]
    return Draft(
        question=[
            f"A model has rank 1, no biases and penalty λ = {number(penalty)}. It minimizes",
            Math(r"J = \frac{1}{2}\sum (r - uv)^2 + \frac{\lambda}{2}(\|U\|^2 + \|V\|^2)"),
            "ALS holds the item factors still. What u does it give the user in the table?",
        ],
        figure=Table("figure", ["item", "factor v", "user's rating r"], rows, align="c"),
        answer=factorization.solve(mine, given, penalty).item(),
        form=Number(2),
        hint="Set the derivative for u to 0. Only the items that the user rated are in the sum.",
        solution=[
            "The derivative is 0 where (Σ v² + λ) u = Σ r v, over the rated items.",
            f"Σ r v = {products} = {number(b)}.",
            f"Σ v² + λ = {squares} + {number(penalty)} = {number(A)}.",
            f"So u = {number(b)} / {number(A)}.",
        ],
        slips=[
            Slip(
                "forgot the penalty",
                factorization.solve(mine, given, 0).item(),
                "That is the best u with no penalty. Add λ to the sum of the squares.",
            ),
            Slip(
                "read the gap as 0",
                factorization.solve(V, ratings * rated, penalty).item(),
                "You counted the unrated item as a rating of 0. Leave it out of both sums.",
            ),
            Slip(
                "halved the penalty",
                factorization.solve(mine, given, penalty / 2).item(),
                "You added λ/2. The derivative of (λ/2)u² is λu.",
            ),
            Slip(
                "did not square",
                b / (mine.sum() + penalty),
                "You added the factors v in the denominator. Add their squares.",
            ),
        ],
        given={"v": mine[:, 0], "ratings": given, "penalty": penalty},
    )


def objective(rng: np.random.Generator) -> Draft | None:
    U, V, table = whole(rng, 1, 2, 2, 1), whole(rng, 1, 3, 3, 1), whole(rng, 1, 5, 2, 3)
    rated = np.ones((2, 3), dtype=bool)
    rated[[0, 1], rng.choice(3, 2, replace=False)] = False
    users, items = np.nonzero(rated)
    answer = explicit(read_ratings(users, items, table[rated]), 0, biases=False).objective(U, V)
    predictions = U @ V.T
    errors = (table - predictions)[rated]
    cells = np.where(rated, table.astype(int).astype(str), "?").tolist()
    return Draft(
        question=[
            "A model has rank 1, no biases and no penalty.",
            f"In the table's order, the users' factors are {' and '.join(map(number, U[:, 0]))}, "
            f"and the items' factors are {', '.join(map(number, V[:, 0]))}.",
            ("A ? is a missing rating. What is the objective ", Math("J"), "?"),
            "J is half the sum of the squared errors.",
        ],
        figure=Table(
            "figure",
            ["", "item 1", "item 2", "item 3"],
            [[f"user {i + 1}", *cells[i]] for i in range(2)],
            align="lc",
        ),
        answer=answer,
        form=Number(1),
        hint="J is half the sum of the squared errors, over the ratings that were given.",
        solution=[
            f"The given ratings, row by row: {', '.join(map(number, table[rated]))}.",
            f"Their predictions u × v: {', '.join(map(number, predictions[rated]))}.",
            f"J = ½ ({' + '.join(map(number, errors**2))}).",
        ],
        slips=[
            Slip(
                "lost the half", 2 * answer, "That is the whole sum of squares. J has a ½ in front."
            ),
            Slip(
                "read the gaps as 0",
                ((table * rated - predictions) ** 2).sum() / 2,
                "You counted each ? as a rating of 0. A gap adds nothing to J.",
            ),
            Slip(
                "did not square",
                np.abs(errors).sum() / 2,
                "You added the sizes of the errors. J adds their squares.",
            ),
            Slip(
                "averaged",
                answer / len(errors),
                "You divided by the number of ratings. J is a sum, not a mean.",
            ),
        ],
        given={"table": np.where(rated, table, np.nan), "u": U[:, 0], "v": V[:, 0]},
    )


def normal_equations(rng: np.random.Generator) -> Draft | None:
    V, gap, penalty = whole(rng, -1, 2, 4, 2), int(rng.integers(4)), float(rng.integers(1, 3))
    rated = np.arange(4) != gap
    mine, unseen, tries = V[rated], V[gap], whole(rng, 1, 5, 60, 4)
    # Of many lists of ratings, take one whose u is in halves, so that the work on paper is exact.
    solved = factorization.solve(mine, tries[:, rated], penalty)
    halves = np.round(2 * solved) / 2
    is_plain = (np.isclose(solved, halves) & (halves != 0)).all(axis=1)
    is_plain &= (halves @ unseen >= 1) & (halves @ unseen <= 5)
    ratings, u = tries[is_plain.argmax()], halves[is_plain.argmax()]
    given = ratings[rated]
    A, column = factorization.normal_equations(mine, given, penalty)
    if not (is_plain.any() and A[0, 1] and len({(0, 0), *map(tuple, V)}) == 5):
        return None
    b = column[:, 0]
    bare = A - penalty * np.eye(2)
    with_gap = factorization.normal_equations(V, ratings * rated, penalty)[0]
    A_slips = [
        Slip("forgot the penalty", bare.ravel(), "That is VᵀV alone. Add λ to its diagonal."),
        Slip("penalty everywhere", bare.ravel() + penalty, "Add λ to the diagonal only."),
        Slip("read the gap as 0", with_gap.ravel(), "Leave out the item that was not rated."),
    ]
    unweighted = Slip("left out the ratings", mine.sum(axis=0), "Multiply each v by its rating.")
    u_slips = [
        Slip("diagonal only", b / A.diagonal(), "Each equation has both unknowns. Solve the two."),
        Slip("multiplied", A @ b, "That is A times b. Find the u for which A u = b."),
    ]
    parts = [
        Part("A, row by row", Vector(4, 0), slips=A_slips),
        Part("b", Vector(2, 0), slips=[unweighted]),
        Part("u", Vector(2), lambda so_far: _solved(*so_far), u_slips, is_guessable=True),
        Part("prediction", Number(2), lambda so_far: np.dot(so_far[2], unseen)),
    ]
    rows = [
        [str(j + 1), point(V[j]), number(ratings[j]) if rated[j] else "not rated"] for j in range(4)
    ]
    weighted = " + ".join(f"{number(r)} × {point(v)}" for r, v in zip(given, mine, strict=True))
    left_sides = [f"{number(x)}x + {number(y)}y".replace("+ −", "− ") for x, y in A]
    return Draft(
        question=[
            f"A model has rank 2, no biases and penalty λ = {number(penalty)}. For the user in the "
            "table, ALS solves the normal equations A u = b.",
            f"Find A, b and u, and then predict the user's rating of item {gap + 1}.",
            "J is half the sum of the squared errors, plus λ/2 times the squared factors.",
        ],
        figure=Table("figure", ["item", "factors v", "user's rating r"], rows, align="c"),
        answer=[A.ravel(), b, u, float(u @ unseen)],
        form=Parts(parts),
        hint="A = VᵀV + λI and b = Vᵀr, where V has a row for each item that the user rated.",
        solution=[
            f"Over the rated items, VᵀV has the rows {point(bare[0])} and {point(bare[1])}.",
            f"Add λ to the diagonal: A has the rows {point(A[0])} and {point(A[1])}.",
            f"b = {weighted} = {point(b)}.",
            f"Solve {left_sides[0]} = {number(b[0])} and {left_sides[1]} = {number(b[1])}: "
            f"u = {point(u)}.",
            f"The prediction is {point(u)} · {point(unseen)}.",
        ],
        given={"V": mine, "ratings": given, "penalty": penalty, "unseen": unseen},
    )


def _solved(A: Floats, b: Floats) -> Array:
    return np.linalg.solve(np.reshape(A, (2, 2)), b)


def best_of_rank(rng: np.random.Generator) -> Draft | None:
    sizes = -np.sort(-rng.choice(np.arange(1.0, 13), 5, replace=False))
    rank = int(rng.integers(1, 4))
    dropped = sizes[rank:]
    answer = dropped @ dropped / 2
    return Draft(
        question=[
            f"A full 5 × 8 table R has the singular values {', '.join(map(number, sizes))}.",
            (
                f"At rank {rank}, with no biases and no penalty, what is the least value of ",
                Math(r"J = \frac{1}{2}\|R - UV^T\|_F^2"),
                "?",
            ),
        ],
        answer=answer,
        form=Number(1),
        hint="The best fit keeps the largest pieces of the SVD. What is left makes the error.",
        solution=[
            f"Rank {rank} keeps {', '.join(map(number, sizes[:rank]))}, "
            f"and leaves out {', '.join(map(number, dropped))}.",
            "The squared Frobenius norm of what is left is the sum of their squares.",
            f"J = ½ ({' + '.join(map(number, dropped**2))}).",
        ],
        slips=[
            Slip("lost the half", 2 * answer, "That is the whole sum of squares. J has a ½."),
            Slip("did not square", dropped.sum() / 2, "Square the singular values, then add."),
            Slip(
                "used the kept values",
                sizes[:rank] @ sizes[:rank] / 2,
                "Those are the pieces that the model fits. The error comes from the others.",
            ),
            Slip(
                "used the 2-norm",
                dropped[0] ** 2 / 2,
                "That counts only the largest piece left out. The Frobenius norm counts them all.",
            ),
        ],
        given={"sizes": sizes, "rank": rank},
    )
