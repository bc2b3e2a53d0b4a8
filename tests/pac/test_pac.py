import math
from fractions import Fraction
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, special, stats

from paradigms_core import datasets, pac
from paradigms_core.pac import algorithm
from paradigms_core.pac.problems import census
from paradigms_core.pac.twin import worst_cases

seeded = settings(derandomize=True, max_examples=60, deadline=None)
shares = st.floats(0.001, 0.999)
GAME, CHEAT = pac.example("one interval"), pac.example("two intervals")


def accepts(hypothesis, X):
    if X.ndim == 1:
        return (hypothesis[0] <= X) & (hypothesis[1] >= X) if hypothesis else np.zeros(len(X), bool)
    holds = [X[:, abs(j) - 1] == (j > 0) for j in hypothesis]
    return np.all([np.ones(len(X), bool), *holds], axis=0)


def every_hypothesis(X):
    if X.ndim == 1:
        values = sorted(set(X))
        return [(), *((a, b) for a in values for b in values if a <= b)]
    choices = [(-j, j, 0) for j in range(1, X.shape[1] + 1)]
    return [tuple(filter(None, each)) for each in product(*choices)]


def error(hypothesis, X, y):
    return Fraction(int((accepts(hypothesis, X) != y).sum()), len(y))


def assert_matches_brute_force(problem, X, y, N, seed=0, learners=4):
    space, run = every_hypothesis(X), pac.experiment(problem, N, learners=learners, seed=seed)
    true = [error(h, X, y) for h in space]
    assert sorted(problem.true_errors) == sorted(map(float, true))
    assert (problem.size, problem.realizable) == (len(space), min(true) == 0)
    assert error(problem.best, X, y) == min(true)
    for learner in range(learners):
        chosen, sample = run.hypothesis(learner), run.sample(learner)
        training = [error(h, *sample) for h in space]
        assert len(sample[1]) == N
        assert error(chosen, *sample) == min(training)
        assert run.training_errors[learner] == float(min(training))
        assert run.true_errors[learner] == float(error(chosen, X, y))
        if problem.realizable:
            consistent = [each for each, seen in zip(true, training, strict=True) if seen == 0]
            assert worst_cases(run)[learner] == float(max(consistent))
        assert run.largest_gaps[learner] == float(max(map(abs, np.subtract(true, training))))


def chance_that_the_game_is_failed(N, most_missed):
    """Exact: a learner succeeds if its two extreme "yes" examples leave few of the 40 out."""

    def within(length):  # the chance that no "yes" falls outside a given stretch
        return ((60 + length) / 100) ** N

    return 1 - sum(
        (41 - length) * (within(length) - 2 * within(length - 1) + within(length - 2))
        for length in range(40 - most_missed, 41)
    )


@pytest.mark.parametrize(
    ("epsilon", "delta", "space", "realizable", "expected"),
    [
        (0.01, 0.02, {"size": 3**10}, True, 1490),
        (0.01, 0.02, {"size": 3**10}, False, 77957),
        (0.1, 0.05, {"vc": 3}, True, 1686),
        (0.1, 0.05, {"vc": 3}, False, 29646),
        (0.1, 0.05, {"size": 3**40}, True, 470),
        (0.1, 0.05, {"size": 3**1000}, True, 11017),
        (0.1, 0.05, {"size": 5051}, True, 116),
        (0.05, 0.05, {"size": 5051}, True, 231),
        (0.1, 0.005, {"size": 5051}, True, 139),
        (0.01, 0.02, {"size": 2**1024}, True, 71370),
        (0.1, 1e-30, {"vc": 1}, True, 4027),
        (0.5, 5e-324, {"size": 1}, False, 1491),
    ],
)
def test_sample_sizes(epsilon, delta, space, realizable, expected):
    N = pac.sample_size(epsilon=epsilon, delta=delta, realizable=realizable, **space)
    assert (N, type(N)) == (expected, int)


def test_the_bounds_before_rounding():
    both = algorithm.realizable_vc_bounds(0.1, 0.05, 3)
    assert both == pytest.approx([240 * math.log2(130), 40 * math.log2(40)])
    assert both == pytest.approx([1685.4, 212.9], abs=0.05)
    for N, is_enough in [(29_645, False), (29_646, True)]:  # in the VC inequality itself
        assert (4 * (2 * math.e * N / 3) ** 3 * math.exp(-0.01 * N / 8) <= 0.05) == is_enough
    assert round(pac.finite_bound(0.01, 0.02, 3**10, True), 2) == 1489.81
    assert round(pac.finite_bound(0.1, 0.05, 5051, True), 2) == 115.23


def test_there_are_three_to_the_ten_different_conjunctions():
    everything = 2**1024 - 1  # a truth table, one bit per input
    tables = {everything}
    for j in range(10):
        plain = sum(1 << x for x in range(1024) if x >> j & 1)
        tables = {t & literal for t in tables for literal in (plain, ~plain, everything)}
    assert len(tables) == 3**10 == pac.example("one conjunction").size


@seeded
@given(shares, shares, st.integers(1, 10**60), st.booleans())
def test_the_three_forms_of_a_theorem_agree(epsilon, delta, size, realizable):
    space = {"size": size, "realizable": realizable}
    N = pac.sample_size(epsilon=epsilon, delta=delta, **space)
    assert pac.failure_bound(N, epsilon=epsilon, **space) <= delta
    assert pac.error_bound(N, delta=delta, **space) <= epsilon
    if N > 1:
        assert pac.failure_bound(N - 1, epsilon=epsilon, **space) > delta
        assert pac.error_bound(N - 1, delta=delta, **space) > epsilon


@seeded
@given(shares, shares, st.integers(1, 1000))
def test_the_agnostic_vc_bound_is_scipys_root(epsilon, delta, d):
    def slack(N):
        return N - 8 / epsilon**2 * (d * np.log(2 * np.e * N / d) + np.log(4 / delta))

    N = pac.sample_size(epsilon=epsilon, delta=delta, vc=d, realizable=False)
    assert math.ceil(optimize.brentq(slack, d, 1e15)) == N


def test_how_the_bounds_grow_in_the_lesson():
    def four(epsilon=0.1, delta=0.05, size=1000):
        cases = product([{"size": size}, {"vc": 3}], [True, False])
        return np.array(
            [pac.sample_size(epsilon=epsilon, delta=delta, realizable=r, **h) for h, r in cases]
        )

    assert four(epsilon=0.01) / four() == pytest.approx([10, 100, 15, 140], rel=0.03)
    assert [four(size=size)[0] for size in (10**3, 10**6, 10**9)] == [100, 169, 238]
    assert (four(delta=1e-6) == four()).tolist() == [False, False, True, False]


@seeded
@given(
    st.lists(st.tuples(st.integers(-3, 5), st.booleans()), min_size=1, max_size=12),
    st.booleans(),
    st.sampled_from([1, 2, 5, 40]),
    st.integers(0, 99),
)
def test_interval_learners_match_brute_force(rows, realizable, N, seed):
    X, y = map(np.array, zip(*rows, strict=True))
    y = accepts((0, 3), X) if realizable else y
    assert_matches_brute_force(pac.intervals(X, y), X, y, N, seed)


@seeded
@given(st.integers(1, 3), st.booleans(), st.sampled_from([1, 2, 5, 200]), st.integers(0, 99))
def test_conjunction_learners_match_brute_force(variables, realizable, N, seed):
    rng = np.random.default_rng(seed)
    X = rng.integers(0, 2, (rng.integers(1, 12), variables))
    y = accepts((1, -variables)[:variables], X) if realizable else rng.random(len(X)) < 0.5
    assert_matches_brute_force(pac.conjunctions(X, y), X, y, N, seed)


@pytest.mark.parametrize("name", ["one interval", "one conjunction"])
@pytest.mark.parametrize("N", [1, 8, 30])
def test_the_tightest_hypothesis_is_the_one_that_a_full_search_picks(name, N):
    problem = pac.example(name)
    run = pac.experiment(problem, N, learners=60)
    chosen, mistakes = problem._fewest_mistakes(run._counts())
    assert chosen.tolist() == run._chosen.tolist()
    assert not mistakes.any()


@pytest.mark.parametrize(("N", "missed"), [(10, 10), (20, 10), (30, 10), (40, 10), (250, 0)])
def test_the_share_that_fail_the_game_matches_the_exact_chance(N, missed):
    failures = pac.experiment(GAME, N, learners=5000).failed((missed or 0.5) / 100).sum()
    chance = chance_that_the_game_is_failed(N, missed)
    assert stats.binomtest(int(failures), 5000, chance).pvalue > 0.001


def test_what_was_enough_in_the_game_is_what_the_exact_chances_say():
    sweep = pac.Sweep(GAME)
    for epsilon, before, enough in [(0.1, 30, 40), (0.05, 60, 80)]:
        assert sweep.enough(epsilon=epsilon, delta=0.05) == enough
        chances = [
            chance_that_the_game_is_failed(N, round(100 * epsilon)) for N in (before, enough)
        ]
        assert chances[0] > 0.05 > chances[1]
    assert 1 / chance_that_the_game_is_failed(116, 10) == pytest.approx(80_000, rel=0.05)


def chance_that_a_bad_interval_is_consistent(N):
    """Exact. An end can be off by at most k if the k + 1 numbers on each side of it were hit."""

    def all_hit(left, right):
        windows = [left + 1] * 2 + [right + 1] * 2
        missed = product([0, 1], repeat=4)
        return sum((-1) ** sum(each) * (1 - np.dot(each, windows) / 100) ** N for each in missed)

    return 1 - sum(all_hit(k, 10 - k) - all_hit(k - 1, 10 - k) for k in range(11))


def test_theorem_ones_own_event_takes_about_fifty_examples():
    chance, sweep = chance_that_a_bad_interval_is_consistent, pac.Sweep(GAME)
    assert round(chance(40), 3) == 0.128
    assert chance(49) > 0.05 > chance(50)
    assert 1 / chance(116) == pytest.approx(24_000, rel=0.01)
    for N in (10, 40, 50):
        failures = pac.experiment(GAME, N, learners=5000).failed(0.1, worst_case=True).sum()
        assert stats.binomtest(int(failures), 5000, chance(N)).pvalue > 0.001
    assert sweep.enough(epsilon=0.1, delta=0.05, worst_case=True) == 60
    assert (sweep.at(116).largest_gaps > 0.1).mean() > 0.5  # Theorem 1 is not uniform convergence


@seeded
@given(st.integers(1, 10**9), shares, st.integers(1, 1000), st.booleans())
def test_the_error_bound_inverts_the_sample_size_for_a_vc_dimension(N, delta, d, realizable):
    epsilon = pac.error_bound(N, delta=delta, vc=d, realizable=realizable)
    if realizable:  # ε e^(kε) = 13 is solved by Lambert's W
        k = N * math.log(2) / (8 * d)
        expected = max(special.lambertw(13 * k).real / k, 4 * math.log2(2 / delta) / N)
    else:
        logs = d * math.log(2 * math.e * N / d) + math.log(4 / delta)
        expected = math.sqrt(8 * logs / N) if d <= N else math.inf
    assert epsilon == pytest.approx(expected)
    if epsilon < 1:
        assert pac.sample_size(epsilon=epsilon, delta=delta, vc=d, realizable=realizable) == N


def test_bins_merge_neighbors_and_keep_every_row():
    x = np.random.default_rng(0).permutation(1000)
    noisy = pac.intervals(x, x % 3 == 0, bins=10)
    values, no, yes = census(noisy)
    assert values.tolist() == list(range(49, 1000, 100))
    assert ((no + yes).tolist(), yes.sum()) == ([100] * 10, 334)
    assert pac.intervals(x, (x > 123) & (x < 130), bins=10).realizable


@pytest.mark.slow
def test_a_hundred_examples_are_enough_for_the_conjunction():
    def chance(N):  # each of 7 stray literals survives k "yes" examples with chance 2 / 2^k
        k = np.arange(1, N + 1)
        return 1 - stats.binom.pmf(k, N, 1 / 8) @ (1 - 2.0 ** (1 - k)) ** 7

    sweep = pac.Sweep(pac.example("one conjunction"))
    assert sweep.problem.best == (1, -3, 4)
    assert sweep.enough(epsilon=0.01, delta=0.02) == 100
    assert sweep.enough(epsilon=0.01, delta=0.02, worst_case=True) == 100
    assert chance(80) > 0.02 > chance(100)
    for N in (30, 80, 100, 1490):
        failures = int(sweep.at(N).failed(0.01).sum())
        assert stats.binomtest(failures, 1000, max(chance(N), 0)).pvalue > 0.001


def test_the_lessons_two_learners():
    run = pac.experiment(GAME, 10)
    for learner, ends, missed in [(0, (45, 62), 22), (3, (36, 67), 8)]:
        x, y = run.sample(learner)
        assert run.hypothesis(learner) == (x[y].min(), x[y].max()) == ends
        assert run.true_errors[learner] == missed / 100 == (40 - (ends[1] - ends[0] + 1)) / 100
    assert run.hypothesis(run.true_errors.argmax()) == ()


def test_the_cheating_friend():
    x, sweep = np.arange(1, 101), pac.Sweep(CHEAT)
    assert_matches_brute_force(
        CHEAT, x, accepts((21, 55), x) | accepts((71, 80), x), 50, learners=1
    )
    assert (CHEAT.best, CHEAT.true_errors.min()) == ((21, 55), 0.1)
    assert sweep.at(50).failure_rate(0.1) > 0.9
    assert sweep.at(50).true_errors.max() <= 0.3
    assert (sweep.at(611).true_errors == 0.1).mean() > 0.9
    assert [sweep.enough(epsilon=each, delta=0.05) for each in (0.1, 0.05)] == [300, 1200]


@pytest.mark.parametrize("name", ["one interval", "two intervals", "two conjunctions"])
def test_the_theorems_hold(name):
    problem = pac.example(name)
    N = pac.sample_size(epsilon=0.01, delta=0.02, size=problem.size, realizable=problem.realizable)
    run = pac.experiment(problem, N, learners=200)
    assert run.failure_rate(0.01) <= 0.02
    assert (run.true_errors <= problem.true_errors.min() + 2 * run.largest_gaps).all()


def test_a_learner_shown_half_the_numbers_finds_half_the_secret():
    x = np.arange(1, 51)
    assert pac.experiment(pac.intervals(x, x >= 31), 10_000).hypothesis(0) == (31, 50)


@pytest.mark.parametrize("N", [50, 5000])
def test_penguins_are_drawn_as_often_as_they_occur(N):
    penguins, species = datasets.penguins()
    x, y = penguins["flipper_length_mm"].to_numpy(), (species == "Gentoo").to_numpy()
    problem = pac.intervals(x, y)
    assert_matches_brute_force(problem, x, y, N, learners=1)
    assert problem.true_errors.min() == 8 / 342
    drawn = pac.experiment(problem, N)._counts().sum(axis=(0, 1))
    expected = np.unique(x, return_counts=True)[1] * 1000 * N / 342
    assert stats.chisquare(drawn, expected).pvalue > 0.001


def test_fifty_penguins_flatter_a_learner_and_the_bound_holds():
    penguins, species = datasets.penguins()
    problem = pac.intervals(penguins["flipper_length_mm"], species == "Gentoo")
    run = pac.experiment(problem, 50)
    bound = pac.error_bound(50, delta=0.05, size=problem.size, realizable=False)
    assert bound == pytest.approx(math.sqrt(math.log(1541 * 2 / 0.05) / 100))
    assert 2.5 < run.true_errors.mean() / run.training_errors.mean() < 3
    assert np.quantile(run.largest_gaps, 0.95) < 0.75 * bound


def test_the_largest_sample_does_not_overflow():
    run = pac.experiment(pac.example("two conjunctions"), pac.MOST_EXAMPLES, learners=3)
    assert run.true_errors.tolist() == [1 / 16] * 3
    assert 0 < run.largest_gaps.max() < 0.001


def test_a_seed_fixes_the_samples_and_inputs_stay_as_given():
    x, y = np.array([3.0, 1, 2]), np.array([-1, -1, 1])
    first, again, other = (pac.experiment(pac.intervals(x, y), 2, seed=s) for s in (0, 0, 1))
    assert first.true_errors.tolist() == again.true_errors.tolist() != other.true_errors.tolist()
    assert (x.tolist(), y.tolist()) == ([3, 1, 2], [-1, -1, 1])


@pytest.mark.parametrize("name", ["epsilon", "delta"])
@pytest.mark.parametrize("bad", [0, 1, -0.1, 5, math.nan, math.inf, "0.1", None, True])
def test_epsilon_and_delta_must_lie_between_zero_and_one(name, bad):
    with pytest.raises(ValueError, match=name):
        pac.sample_size(**{"epsilon": 0.1, "delta": 0.1, name: bad}, size=10)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: pac.sample_size(epsilon=0.1, delta=0.1), "neither"),
        (lambda: pac.sample_size(epsilon=0.1, delta=0.1, size=5, vc=2), "both"),
        (lambda: pac.sample_size(epsilon=0.1, delta=0.1, size=0), "size must be at least 1"),
        (lambda: pac.sample_size(epsilon=0.1, delta=0.1, size=math.inf), "size must be a whole"),
        (lambda: pac.sample_size(epsilon=0.1, delta=0.1, vc=2.5), "vc must be a whole"),
        (lambda: pac.sample_size(epsilon=1e-200, delta=0.1, vc=2), "epsilon must be at least"),
        (lambda: pac.error_bound(9, delta=0.1), "neither"),
        (lambda: pac.error_bound(9, delta=0.1, size=4, vc=2), "both"),
        (lambda: pac.solve(epsilon=0.1, size=4), "Give two"),
        (lambda: pac.solve(N=9, epsilon=0.1, delta=0.1, size=4), "Give two"),
        (lambda: pac.solve(N=9, epsilon=0.1, vc=4), "only for a finite H"),
        (lambda: pac.intervals([1, 2], [0, 1], bins=0), "bins"),
        (lambda: pac.finite_bound(0, 0.1, 5, True), "epsilon"),
        (lambda: pac.experiment(GAME, 0), "N must be at least 1"),
        (lambda: pac.experiment(GAME, 10**9), "N can be at most"),
        (lambda: pac.experiment(GAME, 5, learners=10**6), "learners can be at most"),
        (lambda: pac.experiment("one interval", 5), "pac.example"),
        (lambda: pac.experiment(GAME, 5).sample(1000), "learner can be at most 999"),
        (lambda: pac.Sweep(GAME).enough(epsilon=1e-6, delta=0.1), "at least 0.001"),
        (lambda: pac.example("circle"), "one interval"),
        (lambda: pac.intervals([], []), "X is empty"),
        (lambda: pac.intervals([1, math.nan], [0, 1]), "row 1"),
        (lambda: pac.intervals([1, "12 mm"], [0, 1]), "12 mm"),
        (lambda: pac.intervals([[1, 2]], [1]), "one column"),
        (lambda: pac.intervals([1, 2], [1]), "2 rows but y has 1"),
        (lambda: pac.intervals([1, 2], ["cat", "dog"]), "y == 'cat'"),
        (lambda: pac.intervals([1, 2, 3], [-1, 0, 1]), "row 1 holds 0"),
        (lambda: pac.intervals(pd.Series([1, 2]), pd.Series([0, 1], [1, 0])), "indexes"),
        (lambda: pac.intervals(range(301), [1] * 301), "bins=300"),
        (lambda: pac.conjunctions([[0, 1], [1]], [0, 1]), "ragged"),
        (lambda: pac.conjunctions({"a": [0, 2]}, [0, 1]), "row 1, column 'a'"),
        (lambda: pac.conjunctions([[0] * 11], [1]), "at most 10"),
    ],
)
def test_bad_input_is_named(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()
