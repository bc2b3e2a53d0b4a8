"""The questions on weighted majority, AdaBoost, trees and forests."""

import math
import re
from typing import Any

from paradigms_core import adaboost, forest, trees, weighted_majority
from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.named import NamedTable
from paradigms_core._inputs.table_text import ReadTable
from paradigms_core._inputs.table_text.numbers import signed
from paradigms_core._wording import commas
from paradigms_core.weighted_majority.result import history_of
from paradigms_core.widgets.forest.stepper_rows import MOST_FEATURES, MOST_ROWS
from paradigms_core.widgets.homework.given import Given, named_lines, words_in
from paradigms_core.widgets.homework.questions import (
    LABEL_COLUMN,
    Box,
    Menu,
    Question,
    Worked,
    counting,
    widget,
)
from paradigms_core.widgets.kit.setups import Setup

_WEIGHTS = Box("weights", "starting weights", placeholder="all equal")
_ROUNDS = Menu("rounds", "rounds", counting(1, 12), default=3)
_DEPTH = Menu("max_depth", "depth", {"no limit": None} | counting(1, 4))
_CRITERIA = {"Gini impurity": "gini", "entropy": "entropy", "the error rate": "error"}
_CRITERION = Menu("criterion", "split by", _CRITERIA, is_convention=True)
_FEATURES = "Give a row for each example, with its features and then its label."
_COFFEE = "hours coffee passed\n1 no no\n2 yes no\n3 no no\n4 yes yes\n6 no yes\n7 yes yes\n8 no no"


def _majority(given: Given) -> Worked:
    X, y = given.examples()
    advice = NamedTable({name: signed(said) for name, said in X.items()}, X.row_labels)
    keywords: dict[str, Any] = {
        "advice": advice,
        "y": y,
        "beta": given.number("beta"),
        "update": "on_mistake" if given["learner"] == "on_mistake" else "always",
        "weights": given.numbers("weights", len(X)),
    }
    is_randomized = given["learner"] == "randomized"
    run = weighted_majority.fit(**keywords, randomized=is_randomized)
    weights = history_of(run).weights(len(y))
    answers = {
        "the final weights": weights,
        "the learner's mistakes": run.expected_mistakes if is_randomized else run.mistakes,
        "each expert's mistakes": run.expert_mistakes,
    }
    shares = {"the final weights": weights / (weights.sum() or 1)}
    shown = widget("WeightedMajorityStepper", **keywords)
    return Worked(run, answers, shown, rewritten={"weights scaled to add up to 1": shares})


MAJORITY = Question(
    "majority",
    "Run weighted majority",
    "Give a row for each round, with what each expert says and then the true label.",
    "Ana Bo Cy truth\n+   +  -  -\n+   -  -  +\n-   +  +  +\n+   -  +  -",
    [
        LABEL_COLUMN,
        Box("beta", "β", default="1/2", letters=6),
        Menu(
            "learner",
            "use",
            {
                "an update in every round": "always",
                "an update only after a mistake": "on_mistake",
                "the randomized learner": "randomized",
            },
            is_convention=True,
        ),
        _WEIGHTS,
    ],
    _majority,
    column="expert ",
)


def _features(given: Given) -> tuple[NamedTable, list[Any]]:
    """Numbers, or words of which a column has two."""
    X, y = given.examples()
    for name, cells in X.items():
        if isinstance(cells[0], str) and len(set(cells)) > 2:
            raise InputError(
                f"“{name}” has the values {commas(dict.fromkeys(cells), 5)}, but a split in two "
                "needs numbers, or just two values. For more categories, choose ID3 in the "
                "lesson on random forests."
            )
    return X, y


def _boosted(run: Any, shown: Setup | None) -> Worked:
    answers: dict[str, Any] = {}
    doubled, unscaled = {}, {}
    for t, step in enumerate(run.steps, start=1):
        alpha, weights = f"α in round {t}", f"the weights after round {t}"
        answers |= {alpha: step.alpha, f"ε in round {t}": step.error, weights: step.next_weights}
        doubled[alpha], unscaled[weights] = 2 * step.alpha, step.next_weights * step.normalizer
    rewritten = {"α written without the ½": doubled, "weights not yet divided by Z": unscaled}
    return Worked(run, answers, shown, rewritten=rewritten)


def _stumps(given: Given) -> Worked:
    X, y = _features(given)
    keywords = {"rounds": given["rounds"], "weights": given.numbers("weights", len(y))}
    # The stepper boosts only the two columns that it shows.
    shown = widget("AdaBoostStepper", X=X, y=y, **keywords) if len(X) <= 2 else None
    return _boosted(adaboost.fit(X, y, **keywords), shown)


STUMPS = Question(
    "stumps",
    "Boost stumps on points",
    _FEATURES,
    "x y label\n1 2 +\n2 5 +\n3 1 -\n4 4 -\n5 6 +\n6 3 -\n7 7 -",
    [LABEL_COLUMN, _ROUNDS, _WEIGHTS],
    _stumps,
)


def _read_mistakes(text: str) -> ReadTable:
    lines = named_lines(text, "h1: 2, 5")
    first = next(iter(lines))
    if not re.fullmatch("(?i)examples|points|n", first) or len(lines) < 2:
        raise InputError(
            "Begin with a line such as “examples: 6” or “examples: A, B, C”. Then give a line "
            "for each classifier."
        )
    examples = words_in(lines.pop(first))
    if len(examples) == 1 and re.fullmatch(r"\d\d?", examples[0]):
        examples = [str(n) for n in range(1, int(examples[0]) + 1)]
    if len(set(examples)) < max(len(examples), 2):
        raise InputError("Give from 2 to 99 examples, as a count or each by its own name.")
    columns = {}
    for name, listed in lines.items():
        wrong = [word for word in words_in(listed) if word.lower() != "none"]
        if strays := [word for word in wrong if word not in examples]:
            known = commas(examples, 12)
            raise InputError(f"{name} lists “{strays[0][:20]}”, but the examples are {known}.")
        columns[name] = ["wrong" if each in wrong else "right" for each in examples]
    return ReadTable(NamedTable(columns, examples), True, True, "")


def _mistakes(given: Given) -> Worked:
    examples = list(given.table.row_labels)
    mistakes = {
        name: [each for each, cell in zip(examples, cells, strict=True) if cell == "wrong"]
        for name, cells in given.table.items()
    }
    weights = given.numbers("weights", len(examples))
    run = adaboost.from_mistakes(mistakes, examples, rounds=given["rounds"], weights=weights)
    return _boosted(run, None)


MISTAKES = Question(
    "mistakes",
    "Boost from lists of mistakes",
    "First count or name the examples. Then give each classifier a line, with those it gets wrong.",
    "examples: 6\nh1: 1, 2\nh2: 3\nh3: 2, 4, 5",
    [_ROUNDS, _WEIGHTS],
    _mistakes,
    read=_read_mistakes,
)


def _id3(given: Given) -> Worked:
    X, y = given.examples()
    tree = trees.id3(X, y, criterion=given["measure"], max_depth=given["max_depth"])
    gains = {f"the gain of {name}": gain for name, gain in tree.gains.items()}
    in_nats = {name: gain * math.log(2) for name, gain in gains.items()}
    rewritten = {"ln in place of log₂": in_nats} if given["measure"] == "entropy" else {}
    answers = gains | {"the root's feature": tree.column or "none"}
    return Worked(tree, answers, None, rewritten=rewritten)


ID3 = Question(
    "id3",
    "ID3: a branch for each category",
    _FEATURES,
    "sky wind walk\nsun low yes\nsun high yes\ncloud low yes\ncloud high no\nrain low no\n"
    "rain high no\nsun low yes",
    [
        LABEL_COLUMN,
        Menu("measure", "split by", _CRITERIA, default="entropy", is_convention=True),
        _DEPTH,
    ],
    _id3,
)


def _forest_stepper(given: Given, bags: list[list[int]]) -> Setup | None:
    """It grows two small trees, in full."""
    if len(bags) != 2 or given["max_depth"] or not given.is_within(MOST_ROWS, MOST_FEATURES + 1):
        return None
    X, y = given.examples()
    return widget("ForestStepper", X=X, y=y, bags=bags, criterion=given["criterion"])


def _tree(given: Given) -> Worked:
    X, y = _features(given)
    tree = trees.fit(X, y, criterion=given["criterion"], max_depth=given["max_depth"])
    answers: dict[str, Any] = {"the number of leaves": tree.n_leaves}
    if tree.splits:
        root = {"the root's feature": list(X)[tree.features[0]]}
        answers = root | {"the root's threshold": tree.thresholds[0]} | answers
    return Worked(tree, answers, _forest_stepper(given, [list(range(len(y)))] * 2))


TREE = Question(
    "tree", "A tree of splits in two", _FEATURES, _COFFEE, [LABEL_COLUMN, _CRITERION, _DEPTH], _tree
)


def _forest(given: Given) -> Worked:
    X, y = _features(given)
    typed = re.split(r";|(?<=[)\]}])[\s,]*(?=[(\[{])", given["bags"])
    bags = [given.rows("bags", bag) for bag in typed if bag.strip()]
    if not bags:
        raise InputError("In “bags”, list each tree's rows, with ; between the trees.")
    keywords = {"bags": bags, "criterion": given["criterion"]}
    model = forest.fit(X, y, max_features=len(X), max_depth=given["max_depth"], **keywords)
    error = {} if model.oob_error is None else {"the out-of-bag error": model.oob_error}
    answers = error | {"the number of rows with an out-of-bag vote": model.oob_count}
    return Worked(model, answers, _forest_stepper(given, bags))


FOREST = Question(
    "forest",
    "Bagging and the out-of-bag error",
    f"{_FEATURES} Every tree may use every feature.",
    _COFFEE,
    [
        LABEL_COLUMN,
        Box("bags", "bags", default="1 2 2 4 5; 3 4 4 6 7", letters=26),
        _CRITERION,
        _DEPTH,
    ],
    _forest,
)
