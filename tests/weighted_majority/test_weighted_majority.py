import itertools
import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from paradigms_core import datasets
from paradigms_core._inputs.errors import InputError
from paradigms_core.datasets import experts
from paradigms_core.weighted_majority import chance_of_plus, fit, mistake_bound, vote
from paradigms_core.weighted_majority.result import history_of

HALF = Fraction(1, 2)
BETAS = st.sampled_from([Fraction(*pair) for pair in [(1, 2), (1, 10), (1, 3), (2, 3), (99, 100)]])
# The last column is the labels.
ROUNDS = arrays(
    int,
    st.tuples(st.integers(1, 30), st.integers(2, 13)),
    elements=st.sampled_from([1, -1]),
    fill=st.nothing(),
)


def textbook(advice, y, beta=HALF):
    """In fractions: the predictions, the mistakes, the expected mistakes, and the weights."""
    advice, y = np.asarray(advice), np.asarray(y)
    weights, predictions, expected = np.full(advice.shape[1], Fraction(1)), [], 0.0
    for said, label in zip(advice, y, strict=True):
        predictions.append(1 if weights[said == 1].sum() >= weights[said == -1].sum() else -1)
        expected += weights[said != label].sum() / weights.sum()
        weights[said != label] *= beta
    return predictions, (y != predictions).sum(), expected, weights


def two_experts(rounds):
    return [[1, -1]] * rounds


def worst_labels(advice, beta=0.5):
    mistakes, labels = np.zeros(len(advice[0]), dtype=int), []
    for said in np.array(advice):
        labels.append(-vote(said, mistakes, beta))
        mistakes += said != labels[-1]
    return labels


@given(ROUNDS, BETAS)
def test_it_agrees_with_the_textbook_algorithm_in_fractions(table, beta):
    advice, y = table[:, :-1], table[:, -1]
    predictions, mistakes, expected, weights = textbook(advice, y, beta)
    run = fit(advice, y, beta=float(beta))
    assert [step.prediction for step in run.steps] == predictions
    assert run.mistakes == mistakes
    assert run.expected_mistakes == pytest.approx(expected)
    assert run.weights == pytest.approx((weights / weights.max()).astype(float), abs=0, rel=1e-9)


@given(ROUNDS, st.floats(1e-6, 1 - 1e-6), st.booleans())
def test_both_bounds_hold_after_every_round_even_against_an_adversary(table, beta, hostile):
    advice = table[:, :-1]
    run = fit(advice, worst_labels(advice, beta) if hostile else table[:, -1], beta=beta)
    assert not hostile or run.mistakes == len(advice)
    for made, expected, best in history_of(run).totals:
        setting = {"experts": advice.shape[1], "best": best, "beta": beta}
        assert made <= mistake_bound(**setting) + 1e-9
        assert expected <= mistake_bound(**setting, randomized=True) + 1e-9


@given(st.lists(st.tuples(st.sampled_from([1, -1]), st.integers(0, 900)), min_size=1), BETAS)
def test_a_vote_is_exact_when_the_heaviest_experts_cancel(light, beta):
    heavy = [(1, 0)] * beta.numerator + [(-1, 1)] * beta.denominator
    advice, mistakes = np.array(heavy + light).T
    lead = sum(said * beta**count for said, count in light)
    assert vote(advice, mistakes, float(beta)) == (1 if lead >= 0 else -1)


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("n", [3, 7, 10, 49])
def test_n_experts_of_weight_one_nth_tie_with_one_of_weight_one(n, side):
    assert vote([side] * n + [-side], [1] * n + [0], 1 / n) == 1


def test_an_expert_too_light_for_a_float_still_breaks_a_tie():
    assert vote([1, -1, -1], [0, 0, 5000], 0.5) == -1
    assert vote([1, -1, -1, 1], [0, 0, 5000, 90_000], 1e-300) == -1
    assert vote([1, -1], [1, 0], 1 - 1e-15) == -1


def test_5000_rounds_of_often_wrong_experts_do_not_underflow():
    table = np.random.default_rng(0).choice([1, -1], (5000, 5))
    advice, y = table[:, :-1], table[:, -1]
    run = fit(advice, y)
    assert not (0.5**run.expert_mistakes).any()
    assert run.weights.max() == 1
    assert all(step.weights.max() == 1 for step in run.steps)
    weights, predictions = np.ones(4, dtype=object), []
    for said, label in zip(advice, y, strict=True):  # doubling the right ones keeps them whole
        predictions.append(1 if weights @ said.astype(object) >= 0 else -1)
        weights[said == label] *= 2
    assert [step.prediction for step in run.steps] == predictions


def test_an_expert_comes_back_from_a_weight_that_rounded_to_zero():
    run = fit(two_experts(2500), [1] * 1200 + [-1] * 1300)
    assert run.steps[1200].weights.tolist() == [1, 0]
    assert run.weights[1] == 1
    assert run.mistakes == 1201


def test_the_bounds_have_the_known_values():
    assert mistake_bound(experts=16, best=10) / (4 + 10) == pytest.approx(2.41, abs=0.005)
    assert mistake_bound(experts=4, best=1) == pytest.approx(3 / math.log2(4 / 3))
    assert mistake_bound(experts=2, best=10, randomized=True) == pytest.approx(22 * math.log(2))
    assert mistake_bound(experts=1, best=0) == 0
    assert mistake_bound(experts=1, best=1, beta=1 - 2**-53) == pytest.approx(2)
    assert mistake_bound(experts=3**1000, best=0) == pytest.approx(1000 * math.log(3, 4 / 3))


@pytest.mark.parametrize("n", [1, 2, 7, 20, 101])
def test_an_adversary_forces_n_mistakes_and_the_best_expert_makes_half(n):
    labels = worst_labels(two_experts(n))
    run = fit(two_experts(n), labels)
    assert labels == ([-1, 1] * n)[:n]
    assert (run.mistakes, run.expert_mistakes.min()) == (n, n // 2)


def test_kind_labels_cost_less_than_twice_the_best_experts_mistakes():
    run = fit(two_experts(4), [1, 1, 1, -1])
    assert run.mistakes == run.expert_mistakes.min() == 1


@pytest.mark.parametrize(
    ("beta", "fixed_costs", "factors"),
    [
        (0.5, (11.8, 6.8), (2.41, 1.39)),
        (0.9, (66.3, 34), (2.05, 1.05)),
        (0.99, (678.5, 340.1), (2.01, 1.01)),
    ],
)
def test_each_bound_is_where_the_total_weight_meets_the_best_experts(beta, fixed_costs, factors):
    shrinkages = (1 + beta) / 2, math.exp(beta - 1)
    for randomized in (False, True):
        none, one = (
            mistake_bound(experts=30, best=m, beta=beta, randomized=randomized) for m in (0, 1)
        )
        assert 30 * shrinkages[randomized] ** one == pytest.approx(beta)
        assert (round(none, 1), round(one - none, 2)) == (
            fixed_costs[randomized],
            factors[randomized],
        )


def test_every_deterministic_learner_of_three_rounds_can_be_forced():
    pasts = [past for n in range(3) for past in itertools.product([1, -1], repeat=n)]
    for answers in itertools.product([1, -1], repeat=len(pasts)):
        learner, labels = dict(zip(pasts, answers, strict=True)), ()
        for _ in range(3):
            labels += (-learner[labels],)
        assert 2 * fit(two_experts(3), labels).expert_mistakes.min() <= 3


def test_no_labels_cost_the_randomized_learner_more_than_taking_turns():
    worst = {0: Fraction(0)}  # from the lead of the +1 labels, to the most expected mistakes
    for _ in range(20):
        after = {}
        for (lead, cost), label in itertools.product(worst.items(), [1, -1]):
            risk = 1 / (1 + Fraction(2) ** (label * lead))
            after[lead + label] = max(after.get(lead + label, 0), cost + risk)
        worst = after
    assert max(worst.values()) == Fraction(35, 3)
    run = fit(two_experts(20), [-1, 1] * 10, randomized=True)
    assert run.expected_mistakes == pytest.approx(35 / 3)
    assert math.prod(step.chance_of_mistake for step in run.steps) == pytest.approx(1 / 59_049)


def test_the_draws_average_to_the_expected_mistakes_and_do_not_depend_on_later_rounds():
    advice, y = two_experts(20), [-1, 1] * 10
    runs = [fit(advice, y, randomized=True, seed=seed) for seed in range(1000)]
    made = [run.mistakes for run in runs]
    for seed, run in enumerate(runs):
        says_plus = np.random.default_rng(seed).random(20) < [1 / 2, 1 / 3] * 10
        assert run.mistakes == (says_plus != (np.array(y) > 0)).sum()
    assert np.mean(made) == pytest.approx(35 / 3, abs=0.25)
    assert max(made) < 20
    early = fit(advice[:7], y[:7], randomized=True).steps
    assert [s.prediction for s in early] == [s.prediction for s in runs[0].steps[:7]]


def test_a_unanimous_side_is_certain():
    assert chance_of_plus([1] * 11, [0] + [1] * 10, 0.1) == 1
    assert chance_of_plus([-1] * 3, [0, 1, 2], 0.1) == 0


@given(ROUNDS, st.one_of(BETAS, st.just(Fraction(0))), st.booleans(), st.data())
def test_each_convention_agrees_with_fractions_and_keeps_its_bound(table, beta, always, data):
    advice, y = table[:, :-1], table[:, -1]
    choices = st.sampled_from(
        [Fraction(0), Fraction(1, 3), Fraction(1, 10), Fraction(1), Fraction(3)]
    )
    weights = data.draw(
        st.lists(choices, min_size=len(advice.T), max_size=len(advice.T)).filter(any)
    )
    update = "always" if always else "on_mistake"
    run = fit(advice, y, beta=float(beta), update=update, weights=list(map(float, weights)))
    for said, label, step in zip(advice.tolist(), y, run.steps, strict=True):
        assert step.weights == pytest.approx([w / (max(weights) or 1) for w in weights])
        prediction = 1 if sum(w * s for w, s in zip(weights, said, strict=True)) >= 0 else -1
        assert step.prediction == prediction
        if always or prediction != label:
            weights = [w * (1 if s == label else beta) for w, s in zip(weights, said, strict=True)]
    history = history_of(run)
    assert run.mistakes <= history.bound(len(y), randomized=False) + 1e-9
    assert run.expected_mistakes <= history.bound(len(y), randomized=True) + 1e-9


def test_the_worked_example_by_the_other_rule():
    run = fit(*experts.worked_example(), update="on_mistake")
    assert (run.mistakes, run.weights.tolist()) == (1, [0.5, 0.5, 0.5, 1])
    assert run.expert_mistakes.tolist() == [3, 3, 1, 2]
    assert "wrong in 1 of 5 rounds" in repr(run)


def test_halving_can_be_forced_to_its_bound_and_no_further():
    advice = np.array(list(itertools.product([1, -1], repeat=3))).T
    made = [fit(advice, perfect, beta=0).mistakes for perfect in advice.T]
    assert max(made) == 3 == pytest.approx(mistake_bound(experts=8, best=0, beta=0))
    assert mistake_bound(experts=8, best=1, beta=0) == math.inf


@pytest.mark.parametrize("classes", [(0, 1), (False, True), ("rain", "sun"), (2, 7.5)])
def test_any_two_labels_come_back_as_given_and_the_last_wins_a_tie(classes):
    advice, y = experts.worked_example()
    table = advice.join(y).map(lambda side: classes[side > 0])
    run = fit(table, "label")
    assert [step.prediction for step in run.steps] == [classes[k] for k in (1, 1, 1, 0, 1)]
    assert type(run.steps[0].prediction) is type(classes[1])
    assert run.steps[0].advice.tolist() == table.iloc[0, :4].tolist()
    assert run.steps[0].chance_of_mistake == 0.75


def test_starting_weights_line_up_by_name():
    advice = {"a": [1], "b": [-1]}
    for weights in ({"b": 3, "a": 1}, pd.Series({"b": 3, "a": 1}), [1, 3], pd.Series([1, 3])):
        assert fit(advice, [1], weights=weights).steps[0].chance_of_plus == 0.25


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"weights": [1]}, "one for each of 2"),
        ({"weights": [1, -1]}, "negative"),
        ({"weights": [0, 0]}, "above 0"),
        ({"weights": {"a": 1, "c": 1}}, "same names"),
        ({"update": "sometimes"}, "on_mistake"),
        ({"update": "on_mistake", "randomized": True}, "Leave out"),
    ],
)
def test_bad_conventions_are_refused(settings, message):
    with pytest.raises(InputError, match=message):
        fit({"a": [1], "b": [-1]}, [1], **settings)


def test_the_worked_example():
    predictions, mistakes, _, weights = textbook(*experts.worked_example())
    run = fit(*experts.worked_example())
    assert [step.prediction for step in run.steps] == predictions == [1, 1, 1, -1, 1]
    assert run.mistakes == mistakes == 2
    assert (0.5**run.expert_mistakes).tolist() == list(weights) == [1 / 8, 1 / 8, 1 / 2, 1 / 4]
    assert [step.chance_of_plus for step in run.steps[:3]] == [0.75, 0.6, 0.5]


@pytest.mark.parametrize(
    ("data", "beta", "made", "best"),
    [
        (experts.one_good, HALF, 8, 5),
        (experts.one_good, Fraction(99, 100), 25, 5),
        (experts.new_leader, HALF, 56, 54),
        (experts.breast_cancer_rules, HALF, 48, 46),
        (experts.breast_cancer_rules, Fraction(9, 10), 43, 46),
    ],
)
def test_the_lessons_runs(data, beta, made, best):
    advice, y = data()
    run, (_, mistakes, expected, _) = fit(advice, y, beta=float(beta)), textbook(advice, y, beta)
    assert run.mistakes == mistakes == made
    assert run.expected_mistakes == pytest.approx(expected)
    assert run.expert_mistakes.min() == advice.ne(y, axis=0).sum().min() == best


@pytest.mark.slow
def test_the_lessons_conclusions_hold_on_average():
    sets = [experts.one_good(seed=seed) for seed in range(50)]
    means = [np.mean([fit(*each, beta=beta).mistakes for each in sets]) for beta in (0.5, 0.99)]
    assert np.round(means).tolist() == [12, 32]
    advice, y = (each.to_numpy() for each in experts.breast_cancer_rules())
    orders = [np.random.default_rng(seed).permutation(569) for seed in range(20)]
    means = [np.mean([fit(advice[k], y[k], beta=b).mistakes for k in orders]) for b in (0.5, 0.9)]
    assert means[0] > 46 > means[1]


@pytest.mark.parametrize(("N", "tuned"), [(100, 8.2), (400, 16.6), (1600, 33.2)])
def test_regret_grows_like_n_at_one_half_and_like_its_root_if_tuned(N, tuned):
    assert fit(two_experts(N), [-1, 1] * (N // 2)).expected_mistakes - N / 2 == pytest.approx(
        N / 12
    )
    beta = 1 - math.sqrt(math.log(2) / N)
    regret = fit(two_experts(N), [1] * N, beta=beta).expected_mistakes
    assert regret == pytest.approx(sum(beta**t / (1 + beta**t) for t in range(N)))
    assert round(regret, 1) == tuned


def test_the_new_leader_takes_until_round_188():
    advice, y = experts.new_leader()
    wrong = advice.ne(y, axis=0)
    counts = wrong.cumsum()
    assert counts.loc[100, ["expert 3", "expert 10"]].tolist() == [7, 50]
    assert counts.index[counts["expert 10"] < counts["expert 3"]][0] == 188
    assert wrong.loc[:100, "expert 3"].sum() + wrong.loc[101:, "expert 10"].sum() == 11


def test_the_breast_cancer_rules():
    (advice, y), (X, diagnosis) = experts.breast_cancer_rules(), datasets.breast_cancer()
    assert np.array_equal(advice == 1, X.to_numpy() > X.to_numpy().mean(axis=0))
    assert np.array_equal(y == 1, diagnosis == "malignant")
    wrong = advice.ne(y, axis=0).sum()
    assert (wrong.idxmin(), wrong.max()) == ("worst area", 291)
    assert ((advice.sum(axis=1) >= 0) != (y == 1)).sum() == 56


def test_a_gentler_beta_costs_the_randomized_learner_on_the_breast_cancer_rules():
    rounds = experts.breast_cancer_rules()
    costs = [
        fit(*rounds, beta=beta).expected_mistakes for beta in (0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)
    ]
    assert costs == sorted(costs)


def test_inputs_are_neither_changed_nor_shared():
    advice, y = np.array([[1, -1], [1, 1]]), np.array([-1, 1])
    run = fit(advice, y)
    assert (advice.tolist(), y.tolist()) == ([[1, -1], [1, 1]], [-1, 1])
    assert not np.shares_memory(run.steps[0].advice, advice)


@pytest.mark.parametrize(
    ("advice", "y", "message"),
    [
        ([[1, -1], [1]], [1, 1], "advice is ragged.*row 1"),
        ([], [], "advice is empty"),
        ([[1, 0], [-1, -1]], [1, -1], "share two labels.*column 1, holds 0 at row 0"),
        ({"day": [1, 2], "a": ["x", "o"]}, ["o", "x"], "column 'day', holds 1 at row 0.*leave out"),
        ([[1, np.nan]], [1], "column 1, has a missing value at row 0"),
        ([[1, np.inf]], [1], "infinite"),
        ([[1, -1], [-1, 1]], [1, 0], "y holds 0 at row 1"),
        ([[1], [0]], ["malignant", "benign"], "share two labels"),
        ([[1], [1]], ["yes", "yes"], "share two labels"),
        ("forecasts.csv", "truth", "read_csv"),
        ([[1]], [np.nan], "y has a missing"),
        ([[1], [1]], [1], "advice has 2 rows but y has 1"),
        (pd.DataFrame([[1]]), pd.Series([1], index=[5]), "different pandas indexes"),
        (np.ones((100_001, 1)), np.ones(100_001), "at most 100,000"),
    ],
)
def test_bad_rounds_are_refused(advice, y, message):
    with pytest.raises(InputError, match=message):
        fit(advice, y)


@pytest.mark.parametrize("beta", [1, -0.5, 2, np.nan, "half"])
def test_beta_must_lie_between_zero_and_one(beta):
    with pytest.raises(InputError, match="beta"):
        fit([[1]], [1], beta=beta)
    with pytest.raises(InputError, match="beta"):
        mistake_bound(experts=2, best=1, beta=beta)


@pytest.mark.parametrize(("name", "value"), [("experts", 0), ("best", -1), ("best", 1.5)])
def test_the_bound_needs_counts(name, value):
    with pytest.raises(InputError, match=name):
        mistake_bound(**{"experts": 2, "best": 1, name: value})
