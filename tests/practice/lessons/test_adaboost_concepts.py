"""The claims in the conceptual items, in the items' order."""

import numpy as np
import pytest

from paradigms_core import adaboost, datasets
from paradigms_core.adaboost import algorithm
from paradigms_core.adaboost.bounds import margin_term, rounds_enough, rounds_term, scaled_weights
from paradigms_core.adaboost.result import learner_of, tallies
from tests.practice.banks import items_of

ITEMS = items_of("adaboost")

X, y = datasets.adaboost_example()
RUN = adaboost.fit(X, y, rounds=30)
ALPHAS = np.array([step.alpha for step in RUN.steps])
LEARNERS = [learner_of(step) for step in RUN.steps]
WRONG = np.array([learner(X) != y for learner in LEARNERS])
XOR = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]), np.array([-1.0, 1, 1, -1])


def keyed(item):
    return " ".join(option.text for option in ITEMS[item].options if option.is_right)


def loss(tally):
    return np.exp(-y * tally).mean()


def test_every_option_has_its_own_reason():
    reasons = [option.why for item in ITEMS for option in item.options]
    assert len(set(reasons)) == len(reasons)
    assert all(item.many or sum(o.is_right for o in item.options) == 1 for item in ITEMS)


def test_a_stump_is_at_chance_on_the_weights_that_it_leaves_but_can_return():
    assert scaled_weights(0.2, adaboost.vote_weight(0.2)) == pytest.approx((0.4, 0.4))
    for step, wrong in zip(RUN.steps, WRONG, strict=True):
        assert step.next_weights[wrong].sum() == pytest.approx(float(keyed(0)))
    assert len(set(LEARNERS)) < len(LEARNERS)
    assert keyed(14) == "False"


def test_the_error_can_rise_while_the_loss_always_falls():
    assert RUN.errors(X, y)[:3].tolist() == [0.2, 0.3, 0]
    losses = [loss(tallies(RUN.after(t))) for t in range(1, 31)]
    assert losses == pytest.approx(RUN.error_bounds)
    assert (np.diff(losses) < 0).all()
    assert (keyed(1), keyed(2)) == ("True", "True")


def test_the_vote_weight_is_odd_about_a_half_and_falls_with_the_error():
    assert [adaboost.vote_weight(0.8), adaboost.vote_weight(0.2)] == pytest.approx(
        [-0.693, 0.693], abs=5e-4
    )
    assert adaboost.vote_weight(3 * 0.05) > adaboost.vote_weight(0.3)
    assert "as strongly" in keyed(3)
    assert keyed(5).startswith("B, and B")


def test_alpha_is_best_for_the_loss_but_not_for_the_error_or_the_least_margin():
    tried = np.linspace(0, 2, 2001)
    second = [tallies(RUN.after(1)) + alpha * LEARNERS[1](X) for alpha in tried]
    assert tried[np.argmin(list(map(loss, second)))] == pytest.approx(ALPHAS[1], abs=1e-3)
    assert np.mean(y * second[0] <= 0) < RUN.errors(X, y)[1]
    third = [(y * algorithm.vote(X, LEARNERS[:3], [*ALPHAS[:2], alpha])).min() for alpha in tried]
    assert max(third) > RUN.after(3).margins(X, y).min() + 0.1
    assert "exponential loss" in keyed(4)


def test_boosting_goes_on_after_the_vote_is_perfect():
    biopsies, diagnosis = datasets.breast_cancer()
    train, test = ((biopsies[rows], diagnosis[rows]) for rows in (slice(380), slice(380, None)))
    run = adaboost.fit(*train, rounds=60)
    assert not run.errors(*train)[29:].any()
    assert not np.allclose(run.steps[30].weights, run.steps[31].weights)
    assert run.margins(*train).min() > run.after(30).margins(*train).min()
    assert np.ptp(run.errors(*test)[29:]) > 0
    assert all(step.error > 0 for step in run.steps)
    assert "infinite" not in keyed(6)


def test_no_sum_of_stumps_fits_xor_and_a_tree_does():
    points, labels = XOR
    # Each stump's y·h adds up to 0, so any tally's does too, and cannot be positive everywhere.
    assert {labels @ stump(points) for stump in algorithm.every_stump(points)} == {0}
    assert (adaboost.fit(*XOR, max_depth=2).predict(points) == labels).all()
    assert rounds_term(np.array(9), 20, 99) > rounds_term(np.array(9), 3, 99)
    assert margin_term(0.1, 20, 99) > margin_term(0.1, 3, 99)
    assert "never" in keyed(7)
    assert "must rise" not in keyed(13)


def test_the_heaviest_example_has_the_least_margin_and_no_other_rule_finds_it():
    points, side = datasets.rings(60, noise=0.2)
    run, signs = adaboost.fit(points, side, rounds=40), 2 * side - 1
    mistakes, most_missed, last_missed = np.zeros(60), [], []
    for step in run.steps:
        wrong, margins = (
            learner_of(step)(points) != signs,
            run.after(step.round).margins(points, side),
        )
        heaviest, mistakes = step.next_weights.argmax(), mistakes + wrong
        assert margins[heaviest] == pytest.approx(margins.min())
        most_missed.append(mistakes[heaviest] == mistakes.max())
        last_missed.append(wrong[heaviest])
    assert not all(most_missed)
    assert not all(last_missed)
    assert "least margin" in keyed(8)


def test_doubling_every_alpha_changes_only_the_loss():
    assert algorithm.vote(X + 0.3, LEARNERS, list(2 * ALPHAS)) == pytest.approx(RUN.vote(X + 0.3))
    assert loss(2 * tallies(RUN)) < loss(tallies(RUN))
    assert keyed(9) == "The exponential loss."


def test_units_change_only_thresholds():
    scaled = adaboost.fit(X * [1000, 1], y, rounds=30)
    assert [step.alpha for step in scaled.steps] == pytest.approx(ALPHAS)
    assert [learner_of(s).feature for s in scaled.steps] == [h.feature for h in LEARNERS]
    assert scaled.margins(X * [1000, 1], y) == pytest.approx(RUN.margins(X, y))
    assert "thresholds" in keyed(10)


def test_half_the_edge_takes_four_times_the_rounds():
    assert rounds_enough(0.05, 1000) / rounds_enough(0.1, 1000) == pytest.approx(4, abs=0.02)
    assert "four times" in keyed(11)


def test_a_margin_is_twice_the_true_labels_share_of_the_say_less_one():
    assert RUN.margins(X, y) == pytest.approx(2 * (ALPHAS @ ~WRONG) / ALPHAS.sum() - 1)
    assert keyed(12).startswith("60% of the say")


def test_the_stronger_of_two_voters_decides():
    points, stumps = XOR[0], [algorithm.Stump(feature, 0.5, -1, 1) for feature in (0, 1)]
    assert (np.sign(algorithm.vote(points, stumps, [0.4, 0.7])) == stumps[1](points)).all()
    assert "h₂" in keyed(15)
