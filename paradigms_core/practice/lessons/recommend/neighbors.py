"""The steps of the neighborhood method, by hand."""

import numpy as np

from paradigms_core import recommend
from paradigms_core._inputs.types import Floats
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, half_up, number, sum_of
from paradigms_core.practice.forms import Number, Vector
from paradigms_core.practice.parts import Part, Parts
from paradigms_core.practice.problems import Draft, Slip
from paradigms_core.recommend.result import Averaging, working_of

_USERS = ("Ana", "Ben", "Cho", "Dev", "Eli", "Fay")
_ITEMS = "ABCDE"
_NEUTRAL = 3


def _table(values: Floats) -> Table:
    rows = [
        [user, *("–" if np.isnan(value) else number(value) for value in row)]
        for user, row in zip(_USERS, values, strict=False)
    ]
    return Table("figure", ["", *_ITEMS[: values.shape[1]]], rows, align="lc")


def votes(rng: np.random.Generator) -> Draft | None:
    viewed = (rng.random((6, 5)) < 0.6).astype(float)
    viewed[0] = 1, 1, 0, 0, 0
    found = recommend.neighborhood(viewed, match="all")
    if not 2 <= len(found.members) <= 3 or not len(found.picks):
        return None

    def votes_of(rows: Floats) -> Floats:
        return recommend.votes(viewed[0], rows)[2:]

    members = viewed[found.members]
    return Draft(
        question=[
            "1 means viewed. Ana's neighbors are the users who have viewed all of her items. "
            "How many votes do items C, D and E get from her neighborhood?"
        ],
        figure=_table(viewed),
        answer=votes_of(members),
        form=Vector(3, 0, names=("C", "D", "E")),
        hint="First cross out everyone who lacks A or B. Then add up each column.",
        solution=[
            "Ana's items are A and B.",
            f"Both are viewed by {', '.join(_USERS[i] for i in found.members)}.",
            *(f"{_ITEMS[j]} gets {sum_of(members[:, j])}." for j in (2, 3, 4)),
        ],
        slips=[
            Slip(
                "any, not all",
                votes_of(viewed[recommend.neighborhood(viewed, match="any").members]),
                "You let in users who share just one of Ana's items. Here they need both.",
            ),
            Slip(
                "counted everyone",
                votes_of(viewed),
                "You added up whole columns. Only Ana's neighbors vote.",
            ),
            Slip(
                "took the nearest user",
                votes_of(viewed[found.nearest[:1]]),
                "That is the row of the nearest user. Distance plays no part in this method.",
            ),
        ],
        given={"viewed": viewed},
    )


def similarity(rng: np.random.Generator) -> Draft | None:
    ratings = rng.choice([1.0, 2, 4, 5], (2, 4))
    ratings[[0, 1], rng.choice(4, 2, replace=False)] = np.nan
    rated = ~np.isnan(ratings)
    deviations = np.nan_to_num(ratings - _NEUTRAL)
    if deviations[0] @ deviations[1] == 0:
        return None

    def cosine(rows: Floats) -> float:
        return float(recommend.similarities(rows[0], rows)[1])

    squares = (deviations**2).sum(axis=1)
    lengths = np.sqrt(squares).round(2).prod()
    return Draft(
        question=[
            "Ratings run from 1 to 5, and a dash is a gap. Subtract 3 from each rating, and then "
            "count each gap as 0. What is the cosine similarity of Ana's and Ben's rows?"
        ],
        figure=_table(ratings),
        answer=recommend.rated_neighborhood(ratings, neutral=_NEUTRAL).similarities[1],
        if_rounded=[
            deviations[0] @ deviations[1] / each
            for each in (lengths, half_up(lengths, 2), half_up(np.sqrt(squares.prod()), 2))
        ],
        form=Number(2),
        hint="Divide the dot product of the two rows by the product of their lengths.",
        solution=[
            *(f"{_USERS[i]}: {', '.join(map(number, deviations[i]))}." for i in (0, 1)),
            f"Dot product: {sum_of(deviations.prod(axis=0))}.",
            f"Lengths: √{number(squares[0])} and √{number(squares[1])}.",
            f"Cosine: {number(deviations[0] @ deviations[1])} / √{number(squares.prod())}.",
        ],
        slips=[
            Slip(
                "did not subtract",
                cosine(np.nan_to_num(ratings)),
                "You used the raw ratings, in which a 1 and a 5 agree. Subtract 3 first.",
            ),
            Slip(
                "made gaps −3",
                cosine(np.nan_to_num(ratings) - _NEUTRAL),
                "You subtracted 3 from the gaps too. A gap is no opinion, so it stays at 0.",
            ),
            Slip(
                "shared items only",
                cosine(deviations[:, rated.all(axis=0)]),
                "Your lengths cover only the shared items. Use each person's whole row.",
            ),
            Slip(
                "no square root",
                deviations[0] @ deviations[1] / squares.prod(),
                "You divided by the squared lengths. Take their square roots.",
            ),
        ],
        given={"ratings": ratings},
    )


def prediction(rng: np.random.Generator) -> Draft | None:
    alike = rng.permutation(rng.choice(np.arange(1, 10), 4, replace=False) * [1, 1, 1, -1]) / 10
    ratings = rng.choice([1.0, 2, 4, 5], 4)
    damping = float(rng.choice([0.2, 0.5, 1]))
    weights, deviations = np.maximum(alike, 0), ratings - _NEUTRAL
    kept = alike > 0
    lift = float(recommend.weighted_average(weights, deviations, damping))
    if abs(lift) < 0.05:
        return None
    weighted, total = number(weights @ deviations), number(damping + weights.sum())
    rows = [[_USERS[i + 1], number(alike[i]), number(ratings[i])] for i in range(4)]
    shares = weights / (damping + weights.sum())
    return Draft(
        question=[
            (
                "Four users have rated a film that Ana has not. Her neighbors are those with a "
                "positive similarity. Predict her rating, measuring from the neutral rating 3, "
                "with damping ",
                Math(rf"\lambda = {damping:g}"),
                ".",
            ),
            "The damping is added to the sum of the neighbors' similarities.",
        ],
        figure=Table("figure", ["", "similarity to Ana", "rating"], rows, align="lc"),
        answer=_NEUTRAL + lift,
        if_rounded=[
            _NEUTRAL + np.dot([half_up(each, 2) for each in shares], deviations),
            _NEUTRAL + sum(half_up(each, 2) for each in shares * deviations),
        ],
        form=Number(2),
        hint="Add up similarity × (rating − 3). Divide by λ plus the similarities, and add 3.",
        solution=[
            f"{_USERS[alike.argmin() + 1]} is no neighbor.",
            f"The others' ratings minus 3: {', '.join(map(number, deviations[kept]))}.",
            f"Weighted: {sum_of((weights * deviations)[kept])} = {weighted}.",
            f"Total: {sum_of(np.append(damping, alike[kept]))} = {total}.",
            f"Prediction: 3 + ({weighted} / {total}).",
        ],
        slips=[
            Slip(
                "no damping",
                _NEUTRAL + recommend.weighted_average(weights, deviations, 0),
                "You left the damping out. Add λ to the sum of the similarities.",
            ),
            Slip(
                "did not add 3 back",
                lift,
                "That is how far the prediction lies from neutral. Add the 3 back.",
            ),
            Slip(
                "kept the negative similarity",
                _NEUTRAL + alike @ deviations / (abs(damping + alike.sum()) or 1),
                "You kept the user whose similarity is negative. That user is no neighbor.",
            ),
            Slip(
                "did not subtract 3",
                recommend.weighted_average(weights, ratings, damping),
                "You averaged the raw ratings, so the damping pulled toward 0. Subtract 3 first.",
            ),
        ],
        given={"similarities": alike, "ratings": ratings, "damping": damping},
    )


def user_mean(rng: np.random.Generator) -> Draft | None:
    ratings = np.array([_with_whole_mean(rng, size) for size in (3, 4, 4)])
    found = recommend.rated_neighborhood(ratings, neutral="user mean")
    work, alike, predicted = working_of(found), found.similarities[1:], found.scores[3]
    assert isinstance(work, Averaging)
    means, said = work.neutral, work.deviations[1:, 3]
    if alike.min() < 0.2 or np.ptp(alike) < 0.1 or not np.ptp(said) or not 1 <= predicted <= 5:
        return None

    def from_similarities(weights: Floats, mean: float = means[0], terms: Floats = said) -> float:
        return mean + float(recommend.weighted_average(np.asarray(weights, float), terms, 0))

    rounded = np.array([half_up(each, 2) for each in alike])
    if half_up(from_similarities(rounded), 2) != half_up(predicted, 2):
        return None  # working on from the rounded similarities must give the key
    about_three = recommend.rated_neighborhood(ratings, neutral=_NEUTRAL).similarities
    wrong_center = "You subtracted 3. Here each user's own mean is subtracted."
    parts = [
        Part(f"{_USERS[i]}'s similarity", Number(2), slips=[Slip("subtracted 3", s, wrong_center)])
        for i, s in enumerate(about_three[1:], 1)
    ]
    slips = [
        Slip(
            "averaged the raw ratings",
            from_similarities(alike, 0, ratings[1:, 3]),
            "You averaged the raw ratings. Average how far each is from its rater's mean.",
        ),
        Slip(
            "did not add the mean back",
            from_similarities(alike, 0),
            "That is how far the prediction lies from Ana's mean. Add her mean to it.",
        ),
    ]
    parts.append(Part("prediction", Number(2), lambda s: from_similarities(np.array(s)), slips))
    products = " + ".join(
        f"{number(d)} × {number(s)}" for s, d in zip(rounded, said, strict=True)
    ).replace("+ −", "− ")
    return Draft(
        question=[
            "Subtract each user's own mean from their ratings, and then count Ana's gap as 0. Find "
            "the cosine similarity of Ana to Ben and to Cho. Then predict her rating of D from "
            "both, with no damping.",
            "The prediction is measured from Ana's own mean.",
        ],
        figure=_table(ratings),
        answer=[*alike, predicted],
        form=Parts(parts),
        hint="Average the neighbors' centered ratings of D by similarity, and add Ana's mean.",
        solution=[
            *(
                f"{user}, less the mean {number(mean)}: {', '.join(map(number, row))}."
                for user, mean, row in zip(_USERS, means, work.deviations, strict=False)
            ),
            *(
                f"To {_USERS[i]}: {number(work.dot_products[i])} / "
                f"√{number(work.squared_lengths[[0, i]].prod())} ≈ {number(alike[i - 1])}."
                for i in (1, 2)
            ),
            f"Prediction: {number(means[0])} + ({products}) / ({sum_of(rounded)}).",
        ],
        given={"ratings": ratings},
    )


def _with_whole_mean(rng: np.random.Generator, size: int) -> Floats:
    """A row of four with this many ratings. Its mean is 2 or 4, so that 3 would be a slip."""
    rows = rng.integers(1, 6, (300, size))
    row = rows[np.isin(rows.mean(axis=1), (2, 4)).argmax()]
    return np.append(row, [np.nan] * (4 - size))
