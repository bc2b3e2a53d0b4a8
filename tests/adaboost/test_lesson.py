"""The numbers in the lesson's derivations, answers and averages."""

import math

import numpy as np
import pytest
from scipy.optimize import minimize_scalar

from paradigms_core import adaboost, datasets, widgets
from paradigms_core.adaboost.algorithm import every_stump
from paradigms_core.adaboost.bounds import edge_bound, rounds_enough, scaled_weights
from paradigms_core.adaboost.result import tallies
from paradigms_core.figures import adaboost as plots
from tests.adaboost.test_adaboost import brute_force, brute_margins
from tests.driver import Driver

X, y = datasets.adaboost_example()
RUN = adaboost.fit(X, y, rounds=3)


def test_the_weight_of_one_point_records_its_lead():
    row = X.tolist().index([4, 4])
    assert [step.next_weights[row] for step in RUN.steps] == pytest.approx([1 / 16, 1 / 26, 1 / 6])
    lead = math.log(4 * (13 / 3) / (23 / 3)) / 2
    assert -tallies(RUN)[row] == pytest.approx(lead)
    assert round(lead, 3) == 0.408
    assert RUN.error_bounds.round(3).tolist() == [0.8, 0.624, 0.399]
    assert 1 / 4 < 0.1 / RUN.error_bounds[-1] < 0.251


def test_z_near_its_least():
    totals = sum(scaled_weights(0.2, np.array([0, 0.5, 0.6931, 0.9, 2])))
    assert totals.round(3).tolist() == [1, 0.815, 0.8, 0.817, 1.586]


def test_each_round_takes_the_stump_and_alpha_that_lower_the_exponential_loss_most():
    def loss(alpha, tally, said):
        return np.mean(np.exp(-y * (tally + alpha * said)))

    tally = np.zeros(len(y))
    for step in RUN.steps:
        costs = np.exp(-y * tally)
        assert step.weights == pytest.approx(costs / costs.sum())
        found = [minimize_scalar(loss, args=(tally, h(X))) for h in every_stump(X)]
        best = min(found, key=lambda each: each.fun)
        assert best.fun == pytest.approx(RUN.error_bounds[step.round - 1])
        assert abs(best.x) == pytest.approx(step.alpha, abs=1e-6)
        tally = tallies(RUN.after(step.round))


def test_the_rounds_that_are_enough():
    for edge, rounds in {0.4: 22, 0.2: 87, 0.1: 346}.items():
        assert rounds_enough(edge, 1000) == rounds
        assert math.exp(-2 * edge**2) ** rounds < 1 / 1000 < edge_bound(edge, rounds - 1)
        assert adaboost.normalizer(0.5 - edge) < edge_bound(edge, 1)
    assert [adaboost.normalizer(0.4), edge_bound(0.1, 1)] == pytest.approx([0.9798, 0.9802], 1e-4)
    assert rounds_enough(0.1, 10**6) == 691


def test_the_things_to_try_in_order():
    def first_perfect_round(driver):
        points, signs = driver.state.plane.points, driver.state.signs
        margins = brute_margins(brute_force(points, signs, 20), points, signs)
        perfect = int((margins > 0).all(axis=1).argmax()) + 1
        assert driver.go(3 * perfect).rows("record")[-1][-1] == "0"
        return perfect

    driver = Driver(widgets.AdaBoostStepper()).finish().send("reset").step().press("turn")
    assert "ε = 1/5" in driver.press("best").caption
    driver.send("reset").use("click", "point", X.tolist().index([10, 2])).set("rounds", "20")
    assert first_perfect_round(driver) == 10
    assert first_perfect_round(driver.set("data", "moons")) == 11
    assert first_perfect_round(driver.set("data", "rings")) == 8


@pytest.mark.slow
def test_later_rounds_help_a_little_over_twenty_splits():
    biopsies, diagnosis = datasets.breast_cancer()
    points, signs, errors = biopsies.to_numpy(), np.where(diagnosis == "malignant", 1, -1), []
    for seed in range(20):
        out = np.random.default_rng(seed).permutation(569) < 189
        run = adaboost.fit(points[~out], signs[~out], rounds=100)
        assert run.errors(points[~out], signs[~out])[29] == 0
        errors.append([np.mean(run.after(t).predict(points[out]) != signs[out]) for t in (30, 100)])
    assert np.mean(errors, axis=0).round(3).tolist() == [0.042, 0.037]
    assert (np.sum(np.diff(errors) < 0), np.sum(np.diff(errors) > 0)) == (15, 3)


@pytest.mark.slow
def test_depth_three_is_worst_on_average_over_ten_noisy_samples():
    errors = np.empty((10, 3))
    for seed in range(10):
        points, labels = datasets.moons(900, noise=0.25, seed=seed)
        labels[np.random.default_rng(seed).permutation(200)[:20]] ^= 1
        for depth in (1, 2, 3):
            run = adaboost.fit(points[:200], labels[:200], rounds=100, max_depth=depth)
            errors[seed, depth - 1] = np.mean(run.predict(points[200:]) != labels[200:])
    assert errors.mean(axis=0).round(3).tolist() == [0.121, 0.123, 0.142]
    assert np.sum(errors.argmax(axis=1) == 2) == 8


def test_the_pictures_say_what_they_show():
    assert "Round 3: α = 1.0184. Their vote." in repr(plots.rounds(RUN))
    with pytest.raises(ValueError, match=r"run.after\(3\)"):
        plots.rounds(adaboost.fit(X, y))
    first_bound, _ = plots.bound_shapes()._scene.panels()
    assert first_bound.marks[0].xy[:, 1].min() > 0
