"""Each claim of the conceptual items that can be computed, held against the core."""

import numpy as np
import pytest

from paradigms_core import factorization
from paradigms_core.drawing.text import plain
from paradigms_core.factorization import als, implicit_als, sgd, table_to_ratings
from paradigms_core.factorization.problem import one_rating_objective as J
from paradigms_core.widgets.factorization.stepper_state import EXAMPLE_RATINGS
from tests.practice.banks import items_of

ITEMS = items_of("factorization")

GIVEN = table_to_ratings(EXAMPLE_RATINGS)


def marked(question):
    """Whether each option is marked as right, in the item whose question has these words."""
    (item,) = (item for item in ITEMS if question in plain(item.question))
    return [option.is_right for option in item.options]


def as_true_or_false(claim):
    return [claim, not claim]


def fit(method=als, **settings):
    return method(*GIVEN, **{"rank": 2, "biases": False} | settings)


def table(step):
    return step.U @ step.V.T


def changes(model):
    return np.diff([step.objective for step in model.steps])


def test_every_option_has_an_explanation_of_its_own():
    reasons = [option.why for item in ITEMS for option in item.options]
    assert len(ITEMS) >= 12 and len(set(reasons)) == len(reasons)


def test_convexity():
    t = np.linspace(-3, 3, 61)
    lines = [J(4, t, -1.5, 0), J(4, 0.7, t, 0), J(4, t, t, 0)]
    is_unique = J(4, 2, 2, 0) != J(4, -2, -2, 0)
    assert marked("For J =") == [*((np.diff(line, 2) >= 0).all() for line in lines), is_unique]


def test_which_steps_can_raise_the_objective():
    rises = max(changes(fit(seed=seed)).max() for seed in range(5)) > 1e-9
    assert marked("half-sweep of ALS never raises") == as_true_or_false(not rises)
    start = fit(sweeps=2)
    tiny = fit(sgd, init=(start.U, start.V), step_size=1e-9, epochs=1, every_rating=True)
    assert marked("small enough step") == as_true_or_false(changes(tiny).max() <= 0)


def test_what_one_sgd_step_moves():
    before, after = fit(sgd, epochs=1, every_rating=True, shuffle=False).steps[:2]
    moved = table(before) != table(after)
    ben_moved = (before.U[1] != after.U[1]).any()
    assert marked("Ana's rating of Alien") == [moved[0, 1], moved[1, 0], moved[1, 1], ben_moved]


def test_doubling_and_halving():
    model = fit(penalty=1)
    start = fit(penalty=1, init=(2 * model.U, model.V / 2)).steps[0]
    stay, same_J = (
        np.allclose(table(start), table(model)),
        start.objective == model.steps[-1].objective,
    )
    doubled = np.allclose(table(start), 2 * table(model))
    assert marked("You double") == [stay and not same_J, stay and same_J, doubled, not stay]


def test_few_ratings_leave_many_solutions_unless_there_is_a_penalty():
    V, ratings = np.array([[1, 2, 0], [0, 1, 3]]), [4, 2]
    A, b = factorization.normal_equations(V, ratings, 0)
    solved = np.allclose(A @ factorization.solve(V, ratings, 0), b[:, 0])
    singular = np.linalg.matrix_rank(A) < 3
    assert marked("just 2 items") == [solved and singular, not solved, not singular]
    least = np.linalg.eigvalsh(factorization.normal_equations(V, ratings, 1e-3)[0]).min()
    assert marked("however few ratings") == as_true_or_false(least > 0.99e-3)


def test_a_very_large_penalty():
    found = fit(penalty=1e4).predict(*GIVEN[:2])
    guesses = [np.allclose(found, value) for value in (0, GIVEN[2].mean(), GIVEN[2])]
    assert marked("grows very large") == [*guesses, found.max() > 5]


def test_zeros_in_the_gaps():
    rated = np.random.default_rng(0).random((20, 20)) < 0.3
    filled = als(*table_to_ratings(4.0 * rated), rank=1, biases=False)
    left_out = als(*table_to_ratings(np.where(rated, 4, np.nan)), rank=1, biases=False)
    left, sizes, right = np.linalg.svd(4.0 * rated)
    by_svd = ((4.0 * rated - sizes[0] * np.outer(left[:, 0], right[0])) ** 2).sum() / 2
    assert marked("put 0 in every gap") == [
        table(filled)[~rated].mean() < 2,
        np.allclose(table(filled), table(left_out), atol=0.5),
        filled.steps[-1].objective < by_svd - 1e-9,
    ]


def test_a_higher_rank_and_the_choice_of_penalty():
    low, highs = fit(), [fit(rank=10, seed=seed) for seed in range(2)]
    padded = fit(rank=10, init=[np.hstack([M, 1e-9 * np.eye(5, 8, 3)]) for M in (low.U, low.V)])
    rng = np.random.default_rng(0)
    R, seen = 3 + rng.normal(0, 0.3, (20, 20)), rng.random((20, 20)) < 0.6
    given = table_to_ratings(np.where(seen, R, np.nan))
    held_out = [(table(als(*given, rank=k, biases=False)) - R)[~seen].std() for k in (2, 10)]
    assert max(model.steps[-1].objective for model in highs) < 1e-9
    assert marked("raise the rank") == [
        padded.steps[0].objective == pytest.approx(low.steps[-1].objective),
        held_out[1] > held_out[0],
        np.allclose(*map(table, highs), atol=0.1),
    ]
    fits = [fit(rank=3, penalty=penalty) for penalty in (0, 0.1, 1)]
    assert np.argmin([model.steps[-1].objective for model in fits]) == 0
    assert np.argmin([factorization.rmse(m.predict(*GIVEN[:2]), GIVEN[2]) for m in fits]) == 0


def test_a_users_solve_needs_nobody_elses_ratings():
    users, items, ratings = GIVEN
    changed = als(
        users, items, np.where(users == 0, ratings, 1), biases=False, init=(None, fit().V)
    )
    ours, theirs = fit(init=(None, fit().V)).steps[1].U, changed.steps[1].U
    assert marked("many processors")[0] == np.allclose(ours[0], theirs[0])
    assert not np.allclose(ours[1], theirs[1])


def test_a_song_that_was_never_played():
    init = [1], [1, 3]  # predicts 1 for the song that was played, and 3 for the other
    start = implicit_als([0, 0], [0, 1], [4, 0], alpha=7, penalty=0, init=init).steps[0]
    guesses = [(0 - 3) ** 2 / 2, 0, 7 * (0 - 3) ** 2 / 2, (1 - 3) ** 2 / 2]
    assert marked("never played") == [start.objective == guess for guess in guesses]


def test_a_start_of_ones():
    with pytest.warns(UserWarning, match="rank 1"):
        V = fit(sgd, init=np.ones((2, 5, 2)).tolist()).V
    equal = np.allclose(V[:, 0], V[:, 1])
    assert marked("start every number") == [equal, (V == 1).all(), not equal]


def test_a_new_film():
    model = fit(biases=True)
    ana, mean = model.predict(0, 99)[0], model.predict(99, 99)[0]
    assert mean == pytest.approx(GIVEN[2].mean()) and ana != mean
    assert marked("A new film")[:2] == [ana == model.predict(0, 98)[0], ana == 0]


def test_a_flat_objective_does_not_mean_settled_predictions():
    steps = fit(sweeps=200).steps
    assert steps[-3].objective - steps[-1].objective < 1e-3
    settled = np.allclose(table(steps[-3]), table(steps[-1]), atol=0.5)
    assert marked("hardly lowers J") == as_true_or_false(settled)
