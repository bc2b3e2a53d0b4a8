"""AdaBoost from lists of mistakes, against the same rounds worked in fractions."""

import math
from fractions import Fraction

import numpy as np
import pytest

from paradigms_core import adaboost
from paradigms_core.lesson import explain

MISTAKES = {"a": [0, 1], "b": [2], "c": [1, 3, 4]}


def in_fractions(mistakes, weights, rounds):
    """After each round, the mistakes share half of the weight, and the others the other half."""
    for _ in range(rounds):
        errors = {name: sum(weights[at] for at in wrong) for name, wrong in mistakes.items()}
        name = min(errors, key=errors.get)
        if errors[name] >= Fraction(1, 2):
            return
        yield name, errors[name]
        shares = [errors[name] if at in mistakes[name] else 1 - errors[name] for at in range(8)]
        weights = [weight / (2 * share) for weight, share in zip(weights, shares, strict=True)]


def test_three_classifiers_on_six_examples():
    run = adaboost.from_mistakes(MISTAKES, 6, rounds=3)
    assert (run.chosen, run.wrong, run.stop_reason) == (("b", "a", "b"), (2,), None)
    assert [step.error for step in run.steps] == pytest.approx([1 / 6, 1 / 5, 5 / 16])
    assert run.steps[0].alpha == pytest.approx(math.log(5) / 2)
    text = repr(explain(run))
    for said in ("ε_1 = 1/6", "ε_2 = 1/10+1/10 = 1/5", "ε_3 = 5/16", "h_3 is b"):
        assert said in text


@pytest.mark.parametrize("seed", range(5))
def test_rounds_agree_with_fractions(seed):
    rng = np.random.default_rng(seed)
    mistakes = {name: rng.choice(8, 3, replace=False).tolist() for name in "abcd"}
    start = rng.integers(1, 4, 8).tolist()
    run = adaboost.from_mistakes(mistakes, 8, rounds=6, weights=start)
    weights = [Fraction(each, sum(start)) for each in start]
    names, errors = zip(*in_fractions(mistakes, weights, 6), strict=True)
    assert run.chosen == names
    assert [step.error for step in run.steps] == pytest.approx(list(map(float, errors)))


def test_examples_may_have_names_and_weights_go_by_them():
    run = adaboost.from_mistakes({"h": ["B"]}, ["A", "B"], weights={"B": 1, "A": 3})
    assert (run.chosen, run.wrong, run.steps[0].error) == (("h",), ("B",), 0.25)
    assert "Round 2\n  Stop. No classifier beats chance in round 2" in repr(explain(run))


def test_a_perfect_classifier_decides_alone():
    run = adaboost.from_mistakes({"a": [0], "b": []}, 3)
    assert (run.chosen, run.wrong) == (("b",), ())
    assert "Stop. b makes no mistake" in repr(explain(run))


@pytest.mark.parametrize(
    ("mistakes", "n", "cause"),
    [
        ({"a": [6]}, 6, r"range\(1, 7\)"),
        ({"a": [1, 1]}, 6, "twice"),
        ({"a": 1}, 6, "must list"),
        ({"a": [True, False]}, 2, "gets True wrong"),
        ({"a": [0]}, 2, "beats chance in round 1"),
        ({"a": ["A"]}, ["A", "A"], "names an example twice"),
    ],
)
def test_bad_input(mistakes, n, cause):
    with pytest.raises(ValueError, match=cause):
        adaboost.from_mistakes(mistakes, n)


def test_a_stump_that_is_never_reached_is_mentioned():
    with pytest.warns(UserWarning, match="round 3 was not used"):
        adaboost.fit([1, 2, 3], [1, -1, 1], rounds=2, stumps={3: (0, 1.5, 1)})
