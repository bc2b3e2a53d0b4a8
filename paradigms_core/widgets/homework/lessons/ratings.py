"""The questions on recommenders and matrix factorization."""

from typing import Any

import numpy as np

from paradigms_core import factorization, recommend
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable
from paradigms_core.widgets.factorization.stepper_inputs import MOST_ROWS
from paradigms_core.widgets.homework.given import Given, in_rows, numeric, rows_of
from paradigms_core.widgets.homework.questions import Box, Menu, Question, Worked, counting, widget
from paradigms_core.widgets.kit.setups import Setup
from paradigms_core.widgets.recommend.table_state import MOST_USERS

_RATINGS = "Give a row for each user and a column for each item, with ? in the gaps."
_SMALL = "     Up  Jaws Big\nAna  4   2    ?\nBo   ?   1    3\nCy   5   ?    4"


def _users(table: NamedTable) -> dict[Any, Any]:
    """The first who has a gap comes first."""
    rows = dict(zip(table.row_labels, rows_of(table), strict=True))
    return {user: user for user in sorted(rows, key=lambda user: None not in rows[user])}


_TARGET = Menu("target", "recommend to", _users)


def _known(name: str, labels: Any, values: Any) -> dict[str, float]:
    pairs = zip(labels, values, strict=True)
    return {f"{name} {label}": value for label, value in pairs if not np.isnan(value)}


def _ratings_table(given: Given, **keywords: Any) -> Setup | None:
    return widget("RatingsTable", **keywords) if given.is_within(MOST_USERS, MOST_USERS) else None


def _ratings(given: Given) -> Worked:
    table, target = numeric(given.table), given["target"]
    names = ("target", "neutral", "k", "similarity", "average")
    keywords = {name: given[name] for name in names}
    if given["average"] == "plain" and given["similarity"] != "cosine":
        keywords["neutral"] = None  # nothing would use it
    found = recommend.rated_neighborhood(table, by=given["by"], **keywords)
    answers = _known("the predicted rating of", table, found.scores)
    if given["by"] == "user":
        answers |= _known("the similarity to", table.row_labels, found.similarities)
        answers.pop(f"the similarity to {target}", None)
    else:  # the widget compares rows, so it gets the table on its side, and an item to ask about
        table = NamedTable(dict(zip(table.row_labels, rows_of(table), strict=True)), table)
        keywords["target"] = table.row_labels[found.picks[0] if len(found.picks) else 0]
    return Worked(found, answers, _ratings_table(given, table=table, **keywords))


RATINGS = Question(
    "ratings",
    "Predict a rating from neighbors",
    _RATINGS,
    "     Up Jaws Big Heat\nAna  5  2    4   ?\nBo   4  1    3   5\nCy   5  3    3   4\n"
    "Di   3  2    5   2\nEd   1  5    2   1",
    [
        _TARGET,
        Menu("by", "from", {"similar users": "user", "similar items": "item"}, is_convention=True),
        Menu(
            "similarity",
            "compare by",
            {"Pearson's correlation": "pearson", "the cosine": "cosine", "Jaccard": "jaccard"},
            is_convention=True,
        ),
        Menu(
            "neutral",
            "use",
            {
                "ratings less their own mean": "user mean",
                "the raw ratings": 0,
                "ratings less the scale's middle": None,
            },
            is_convention=True,
        ),
        Menu(
            "k",
            "ask",
            {
                "the best two": 2,
                "every neighbor": None,
                "the best one": 1,
                "the best three": 3,
                "the best four": 4,
                "the best five": 5,
            },
            is_convention=True,
        ),
        Menu(
            "average",
            "predict by",
            {"an average of deviations": "centered", "a plain weighted average": "plain"},
            is_convention=True,
        ),
    ],
    _ratings,
    row="user ",
    column="item ",
)


def _viewed(given: Given) -> Worked:
    columns = {item: [cell or 0 for cell in cells] for item, cells in given.table.items()}
    if any(set(cells) - {0, 1} for cells in columns.values()):
        raise InputError("This question needs 1 for viewed, and 0 or a gap for not viewed.")
    table = NamedTable(columns, given.table.row_labels)
    keywords = {"target": given["target"], "match": given["match"]}
    found = recommend.neighborhood(table, **keywords)
    answers = _known("the votes for", table, found.scores)
    answers["the number of neighbors"] = len(found.members)
    return Worked(found, answers, _ratings_table(given, table=table, **keywords))


VIEWED = Question(
    "viewed",
    "Recommend from what was viewed",
    "Give a row for each user and a column for each item, with 1 for viewed and 0 for not.",
    "     Up Jaws Big Heat\nAna  1  1    0   0\nBo   1  1    1   0\nCy   1  0    0   1\n"
    "Di   1  1    1   1",
    [
        _TARGET,
        Menu(
            "match",
            "ask",
            {"those who share all the items": "all", "those who share any item": "any"},
            is_convention=True,
        ),
    ],
    _viewed,
    row="user ",
    column="item ",
)

_RANK = Menu("rank", "rank", counting(1, 3))
_PENALTY = Box("penalty", "λ", default="0", letters=6)
_PASSES = Menu("passes", "passes", counting(1, 3))
_U = Box("U", "users start at", placeholder="all 1")
_V = Box("V", "items start at", placeholder="all 1")


def _factors(given: Given, box: str, names: Any) -> dict[str, list[float]]:
    rank = given["rank"]
    values = given.numbers(box, rank * len(names))
    if not values and rank > 1:
        raise InputError(f"In “{given.labels[box]}”, give {rank} numbers for each, in order.")
    return dict(zip(names, in_rows(values or [1] * len(names), rank), strict=True))


def _factorized(given: Given, model: factorization.Factorization, **keywords: Any) -> Worked:
    table = given.table
    users = [user for user in table.row_labels if user in model.user_factors]
    items = [item for item in table if item in model.item_factors]
    answers: dict[str, Any] = {
        "the users' factors": np.ravel([model.user_factors[user] for user in users]),
        "the items' factors": np.ravel([model.item_factors[item] for item in items]),
        "the objective": model.steps[-1].objective,
    }
    for user in users:
        gaps = [item for item in items if table[item][table.row_labels.index(user)] is None]
        answers |= _known(f"{user}'s rating of", gaps, model.predict(user, gaps) if gaps else [])
    shown = widget("FactorizationStepper", table=table, rank=given["rank"], **keywords)
    rewritten = {"an objective without the ½": {"the objective": 2 * answers["the objective"]}}
    fits = given.is_within(MOST_ROWS, MOST_ROWS)
    return Worked(model, answers, shown if fits else None, rewritten=rewritten)


def _als(given: Given) -> Worked:
    ratings = factorization.table_to_ratings(numeric(given.table))
    start = None, _factors(given, "V", given.table)
    keywords: dict[str, Any] = {"init": start, "penalty": given.number("penalty")}
    model = factorization.als(*ratings, sweeps=given["passes"], biases=False, **keywords)
    return _factorized(given, model, **keywords)


ALS = Question(
    "als",
    "Alternating least squares",
    f"{_RATINGS} A pass solves for the users, and then for the items.",
    _SMALL,
    [_RANK, _V, _PENALTY, _PASSES],
    _als,
    row="user ",
    column="item ",
)


def _sgd(given: Given) -> Worked:
    ratings = factorization.table_to_ratings(numeric(given.table))
    keywords: dict[str, Any] = {
        "init": (_factors(given, "U", given.table.row_labels), _factors(given, "V", given.table)),
        "penalty": given.number("penalty"),
        "step_size": given.number("step_size") * given["gradient"],
        "shuffle": False,
    }
    model = factorization.sgd(
        *ratings, epochs=given["passes"], biases=False, every_rating=True, **keywords
    )
    return _factorized(given, model, method="sgd", **keywords)


SGD = Question(
    "sgd",
    "Stochastic gradient descent",
    f"{_RATINGS} A pass takes the ratings row by row.",
    _SMALL,
    [
        _RANK,
        _U,
        _V,
        Box("step_size", "step size", default="0.1", letters=6),
        _PENALTY,
        _PASSES,
        Menu(
            "gradient",
            "use",
            {"an objective with ½": 1, "no ½, so steps twice as long": 2},
            is_convention=True,
        ),
    ],
    _sgd,
    row="user ",
    column="item ",
)
