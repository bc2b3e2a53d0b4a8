import pickle
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import approx_fprime
from sklearn.linear_model import Ridge

from paradigms_core import factorization
from paradigms_core.factorization import als, implicit_als, rmse, sgd
from paradigms_core.factorization.twin import independent_groups

every_method = pytest.mark.parametrize("method", [als, sgd, implicit_als])
seeds, ranks = st.integers(0, 10**6), st.integers(1, 5)
penalties = st.sampled_from([0, 1e-20, 1e-6, 0.1, 5])


def random_ratings(seed, shape=(7, 6), share=0.5):
    """Ratings in which every user and item occurs, so that ids are also row numbers."""
    rng = np.random.default_rng(seed)
    rated = rng.random(shape) < share
    rated[np.arange(max(shape)) % shape[0], np.arange(max(shape)) % shape[1]] = True
    users, items = np.nonzero(rated)
    return users, items, rng.integers(1, 6, len(users)).astype(float)


def objective(U, V, users, items, ratings, penalty):
    errors = ratings - (U @ V.T)[users, items]
    return (errors @ errors + penalty * ((U**2).sum() + (V**2).sum())) / 2


def dense(users, items, values):
    table = np.zeros((users.max() + 1, items.max() + 1))
    table[users, items] = values
    return table


@given(seeds, ranks, penalties, st.sampled_from([als, implicit_als]))
def test_no_half_step_of_als_raises_the_objective(seed, rank, penalty, method):
    run = method(*random_ratings(seed), rank=rank, penalty=penalty, sweeps=5, seed=seed)
    values = np.array([step.objective for step in run.steps])
    assert (np.diff(values) <= 1e-7 * values[0]).all()


@given(seeds, ranks, penalties)
def test_the_sgd_step_follows_the_gradient_found_by_finite_differences(seed, rank, penalty):
    both = np.random.default_rng(seed).normal(size=2 * rank)

    def share_of_J(x):
        u, v = np.split(x, 2)
        return ((3 - u @ v) ** 2 + penalty * u @ u + 2 * penalty * v @ v) / 2

    moved = np.concatenate(factorization.descend(*np.split(both, 2), 3, 0.1, penalty, 2 * penalty))
    assert (both - moved) / 0.1 == pytest.approx(approx_fprime(both, share_of_J), abs=1e-4)


@pytest.mark.slow
@given(seeds, st.integers(1, 4))
@settings(max_examples=15)
def test_a_full_table_reaches_the_error_of_the_svd(seed, rank):
    ratings = random_ratings(seed, share=1)
    dropped = np.linalg.svd(dense(*ratings), compute_uv=False)[rank:]
    run = als(*ratings, rank=rank, biases=False, sweeps=150)
    assert run.steps[-1].objective == pytest.approx(dropped @ dropped / 2, rel=1e-3)


def test_each_half_step_is_ridge_regression():
    users, items, ratings = random_ratings(0, (60, 40), 0.3)
    start, first, second = als(users, items, ratings, rank=3, penalty=2, biases=False).steps[:3]
    ridge = Ridge(2, fit_intercept=False)
    for i in range(60):
        mine = users == i
        assert first.U[i] == pytest.approx(ridge.fit(start.V[items[mine]], ratings[mine]).coef_)
    for j in range(40):
        mine = items == j
        assert second.V[j] == pytest.approx(ridge.fit(first.U[users[mine]], ratings[mine]).coef_)
    assert second.objective == pytest.approx(
        objective(second.U, second.V, users, items, ratings, 2)
    )


def test_implicit_als_is_weighted_ridge_regression_on_the_whole_table():
    users, items, counts = random_ratings(1, (30, 20), 0.3)
    counts[::5] = 0
    table = dense(users, items, counts)
    start, first = implicit_als(users, items, counts, rank=3, penalty=2, alpha=0.7).steps[:2]
    for u, row in zip(first.U, table, strict=True):
        ridge = Ridge(2, fit_intercept=False).fit(start.V, row > 0, 1 + 0.7 * row)
        assert u == pytest.approx(ridge.coef_)
    errors = (1 + 0.7 * table) * ((table > 0) - first.U @ first.V.T) ** 2
    assert first.objective == pytest.approx(
        errors.sum() / 2 + (first.U**2).sum() + (first.V**2).sum()
    )


def test_sgd_equals_a_plain_loop_over_one_rating_at_a_time():
    users, items, ratings = data = random_ratings(2)
    options = {"rank": 2, "penalty": 0.5, "step_size": 0.05, "epochs": 3, "biases": False}
    steps = sgd(*data, every_rating=True, **options).steps
    U, V = steps[0].U, steps[0].V
    for step in steps[1:]:
        i, j = users[step.row], items[step.row]
        u, v, error = U[i].copy(), V[j].copy(), ratings[step.row] - U[i] @ V[j]
        U[i] += 0.05 * (error * v - 0.5 / sum(users == i) * u)
        V[j] += 0.05 * (error * u - 0.5 / sum(items == j) * v)
        assert step.objective == pytest.approx(objective(U, V, *data, 0.5))
    assert sorted(step.row for step in steps if step.iteration == 2) == list(range(len(ratings)))
    grouped = sgd(*data, **options)
    np.testing.assert_allclose(grouped.U @ grouped.V.T, U @ V.T)


@given(seeds)
def test_a_group_of_sgd_steps_shares_no_user_or_item(seed):
    users, items, _ = random_ratings(seed)
    groups = independent_groups(users, items, np.random.default_rng(seed).permutation(len(users)))
    assert sorted(np.concatenate(groups)) == list(range(len(users)))
    assert all(len(set(users[rows])) == len(set(items[rows])) == len(rows) for rows in groups)


def test_a_rank_above_a_users_count_gives_the_least_norm_solution():
    users, items, ratings = random_ratings(3, share=0.2)
    start, first = als(users, items, ratings, rank=5, penalty=0, biases=False).steps[:2]
    for i, u in enumerate(first.U):
        assert u == pytest.approx(
            np.linalg.lstsq(start.V[items[users == i]], ratings[users == i])[0]
        )


@pytest.mark.parametrize("method", [als, sgd])
def test_an_unseen_user_or_item_gets_the_mean_plus_the_known_bias(method):
    users, items, ratings = random_ratings(4)
    # The biases are a ridge regression on one indicator column per user and per item.
    indicators = np.hstack([np.eye(7)[users], np.eye(6)[items]])
    biases = Ridge(5, fit_intercept=False).fit(indicators, ratings - ratings.mean()).coef_
    predicted = method(users, items, ratings).predict([2, "new", "new"], ["new", 1, "new"])
    assert predicted == pytest.approx(ratings.mean() + np.array([biases[2], biases[8], 0]))
    plain = method(users, items, ratings, biases=False)
    assert plain.predict("new", 1) == pytest.approx([ratings.mean()])


@every_method
@pytest.mark.parametrize("scale", [20, 1e-100, 1e100])
def test_the_defaults_follow_the_scale_of_the_ratings(method, scale):
    users, items, ratings = random_ratings(5, (30, 20))
    usual, scaled = (
        method(users, items, r).predict(users, items) for r in (ratings, scale * ratings)
    )
    assert scaled / (1 if method is implicit_als else scale) == pytest.approx(usual)


@pytest.mark.parametrize("options", [{}, {"biases": False}, {"rank": 1, "penalty": 0}])
def test_diverging_sgd_says_what_to_do(options):
    with pytest.raises(ValueError, match=r"Lower the step.*rescale"):
        sgd([0, 0, 1, 1], [0, 1, 0, 1], [1, 1000, 800, 2], step_size=0.005, **options)


@every_method
def test_one_rating_or_equal_ratings_give_finite_predictions(method):
    assert np.isfinite(method(["a"], ["x"], [3]).predict("a", "x")).all()
    assert np.isfinite(method([0, 0, 1], [0, 1, 0], [2, 2, 2]).predict(1, 1)).all()


@every_method
@pytest.mark.parametrize(
    ("users", "items", "ratings", "message"),
    [
        (["a", "b", "a"], [7, 7, 7], [1, 2, 3], "User 'a' rated item 7 twice, at rows 0 and 2"),
        ([0, 1], [0, 1], [1, np.nan], "ratings has a missing value.*row 1"),
        ([0, 1], [0, 1], [np.inf, 1], "ratings holds infinity at row 0"),
        ([0, 1], [0, 1], [1, 1e200], "ratings is too large to square"),
        ([0, 1], [0, 1], [1, "3,5"], "ratings.*row 1 holds '3,5'"),
        ([0, None], [0, 1], [1, 2], "users has a missing.*row 1"),
        ([0, 1], [0], [1, 2], "users has 2 rows but items has 1"),
        ([], [], [], "users is empty"),
        (pd.Series([0, 1]), [0, 1], pd.Series([1, 2], index=[1, 0]), "different pandas indexes"),
    ],
)
def test_bad_ratings_are_refused(method, users, items, ratings, message):
    with pytest.raises(ValueError, match=message):
        method(users, items, ratings)


@pytest.mark.parametrize(
    ("method", "options", "message"),
    [
        (als, {"rank": 201}, "rank can be at most 200"),
        (als, {"sweeps": 0}, "sweeps must be at least 1"),
        (als, {"penalty": -1}, "penalty must be at least 0"),
        (als, {"biases": "no"}, "biases must be one of"),
        (als, {"init": ([[1]], [[1]])}, "V has 1 row.*6 item"),
        (als, {"rank": 1, "init": ([1e100] * 7, [1e100] * 6)}, "overflows"),
        (sgd, {"step_size": 0}, "step_size must be above 0"),
        (sgd, {"every_rating": True, "epochs": 10_000}, "at most 100,000 steps"),
        (implicit_als, {"alpha": 1e12}, "Lower alpha"),
    ],
)
def test_bad_settings_are_refused(method, options, message):
    with pytest.raises(ValueError, match=message):
        method(*random_ratings(0), **options)


def test_a_negative_count_is_refused_by_its_row():
    with pytest.raises(ValueError, match="negative count -2 at row 1"):
        implicit_als([0, 1], [0, 1], [3, -2])
    with pytest.raises(ValueError, match="negative count -1 at row 0"):
        implicit_als([0, 1], [0, 1], [3, 2]).fold_in([0], [-1])


@every_method
@pytest.mark.parametrize(
    "ids",
    [list("abcdefg"), [(n, "x") for n in range(7)], list(pd.date_range("2020", periods=7))],
)
def test_ids_may_be_any_values(method, ids):
    users, items, ratings = random_ratings(6)
    before = ratings.copy()
    coded = method(users, items, ratings)
    named = method(pd.Series([ids[i] for i in users]), pd.Series([ids[j] for j in items]), ratings)
    assert named.recommend(ids[0], 2) == [ids[j] for j in coded.recommend(0, 2)]
    assert named.predict([ids[1]], [ids[2]]) == pytest.approx(coded.predict([1], [2]))
    assert (ratings == before).all()


@every_method
def test_recommendations_are_the_best_unrated_items(method):
    users, items, ratings = random_ratings(7, (20, 15))
    model = method(users, items, ratings)
    unrated = sorted(set(range(15)) - set(items[users == 3]))
    assert model.recommend(3, 99) == sorted(unrated, key=lambda j: -model.predict(3, j)[0])
    assert len(model.recommend("a stranger", 4)) == 4


def test_a_count_of_zero_can_still_be_recommended():
    assert implicit_als([0, 0, 1, 1], ["x", "y", "x", "y"], [2, 0, 1, 1]).recommend(0) == ["y"]


@pytest.mark.parametrize("method", [als, implicit_als])
def test_folding_in_gives_what_the_next_half_step_would(method):
    users, items, ratings = random_ratings(8, (20, 15))
    model, longer = (method(users, items, ratings, rank=3, penalty=1, sweeps=n) for n in (4, 5))
    newcomer = model.fold_in(items[users == 2], ratings[users == 2])
    assert newcomer.factors == pytest.approx(longer.steps[-2].U[2])
    pick = newcomer.recommend(1)[0]
    parts = newcomer.contributions(pick)
    assert pick not in parts and set(parts) == set(items[users == 2])
    assert list(parts.values()) == sorted(parts.values(), reverse=True)
    product = newcomer.factors @ model.V[pick]
    assert sum(parts.values()) == pytest.approx(product)
    stranger = model.predict("new", pick)
    assert newcomer.predict(pick) == pytest.approx(stranger + newcomer.bias + product)


@every_method
def test_folding_in_nothing_gives_a_stranger_and_bad_items_are_refused(method):
    model = method(*random_ratings(9))
    assert model.fold_in([], []).recommend(3) == model.recommend("new", 3)
    with pytest.raises(ValueError, match="row 1, holds 'x'"):
        model.fold_in([0, "x"], [1, 2])
    with pytest.raises(ValueError, match="holds 0 twice"):
        model.fold_in([0, 0], [1, 2])


@every_method
def test_steps_give_their_factors_in_any_order_and_after_pickling(method):
    model = method(*random_ratings(10))
    forward = [step.U for step in model.steps[:4]]
    for index in (2, 0, 3, 1):
        assert (forward[index] == model.steps[index].U).all()
    assert (pickle.loads(pickle.dumps(model)).steps[-1].V == model.V).all()


@every_method
def test_memory_follows_the_ratings_and_not_the_table_or_the_history(method):
    users = np.repeat(np.arange(5000), 2)
    items = (users + np.tile([0, 1], 5000)) % 5000
    ratings = np.random.default_rng(0).integers(1, 6, len(users))
    tracemalloc.start()
    method(users, items, ratings, rank=4).recommend(0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    # The table would take 200 MB, and a copy of the factors for each step 10 MB.
    assert peak < 4e6


@every_method
def test_the_progress_bar_shows_only_on_request(method, capsys):
    method(*random_ratings(0))
    assert capsys.readouterr() == ("", "")
    method(*random_ratings(0), progress=True)
    assert "0%|" in capsys.readouterr().out


def test_an_interrupt_ends_a_fit_and_does_not_spoil_a_replay(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    model = als(*random_ratings(0))
    with monkeypatch.context() as patch:
        patch.setattr(np.linalg, "solve", interrupt)
        patch.setattr(np.linalg, "lstsq", interrupt)
        with pytest.raises(KeyboardInterrupt):
            als(*random_ratings(0), progress=True)
        with pytest.raises(KeyboardInterrupt):
            _ = model.steps[3].U
    assert (model.steps[-1].U == model.U).all()


def test_rmse():
    assert rmse([1, 2, 3], [1, 4, 2]) == pytest.approx((5 / 3) ** 0.5)
    assert rmse([1], [3]) == 2
    with pytest.raises(ValueError, match="predicted has 1 rows but actual has 2"):
        rmse([1], [1, 2])


def test_the_usual_rank_is_not_ignored_beside_a_start_of_another():
    with pytest.raises(ValueError, match="init has rank 1, but rank is 10"):
        factorization.als([0, 1], [0, 0], [4, 2], rank=10, init=(None, [1]))
