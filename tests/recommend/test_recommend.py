import tracemalloc
from functools import cache, partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.metrics.pairwise import cosine_similarity

from paradigms_core import datasets, factorization, recommend
from paradigms_core.datasets.friends import film_night, three_viewers
from paradigms_core.recommend import neighbor_search
from paradigms_core.recommend.biases import _BASELINE_SWEEPS, ITEM_DAMPING, USER_DAMPING

seeded = settings(derandomize=True, deadline=None, max_examples=25)
SEEDS = st.integers(0, 10**6)
KINDS = ("user", "item", "content")


def fit(kind, table, features=None, **options):
    columns = table.user, table.film, table.rating
    if kind == "content":
        return recommend.content_based(*columns, features, **options)
    method = {"user": recommend.user_neighbors, "item": recommend.item_neighbors}
    return method.get(kind, recommend.baseline)(*columns, **options)


def random_ratings(seed, users=9, films=8):
    rng = np.random.default_rng(seed)
    user, film = np.divmod(rng.permutation(users * films)[: users * films * 3 // 5], films)
    table = pd.DataFrame({"user": user, "film": film, "rating": rng.uniform(1, 5, len(user))})
    return table, pd.DataFrame(rng.normal(size=(films, 3)))


def dense_predictions(kind, table, asked, features=None, k=40, damping=0.3):
    """The lesson's formula on a full table, with a row per user and a column per film."""
    users = pd.Index(sorted({*table.user, *asked.user}))
    films = pd.Index(sorted({*table.film, *asked.film}))
    R = table.pivot(index="user", columns="film", values="rating").reindex(users, columns=films)
    rated, centered = R.notna().to_numpy(), (R - table.rating.mean()).fillna(0).to_numpy()
    b = np.zeros((len(users), 1))
    for _ in range(_BASELINE_SWEEPS):
        c = (rated * (centered - b)).sum(0) / (rated.sum(0) + ITEM_DAMPING)
        b = ((rated * (centered - c)).sum(1) / (rated.sum(1) + USER_DAMPING))[:, None]
    B = table.rating.mean() + b + c
    E, i, j = np.nan_to_num(R - B), users.get_indexer(asked.user), films.get_indexer(asked.film)
    usual = B[i, j]
    if kind == "user":
        E, rated, i, j = E.T, rated.T, j, i
    S = cosine_similarity(features.loc[films].to_numpy(float) if kind == "content" else E.T)
    np.fill_diagonal(S, 0)
    W = S.clip(0).round(12)[j] * rated[i]
    np.put_along_axis(W, np.argsort(-W, axis=1, kind="stable")[:, k:], 0, axis=1)
    predicted = usual + (W * E[i]).sum(1) / (damping + W.sum(1))
    return predicted.clip(table.rating.min(), table.rating.max())


def split(table, tenth=9):
    hidden = np.arange(len(table)) % 10 == tenth
    return table[~hidden], table[hidden]


@cache
def movie_features():
    movies = datasets.movies()
    return movies.genres.str.get_dummies("|").join(pd.get_dummies(movies.year // 10 * 10))


def checked_error(kind, known, hidden, **options):
    predicted = fit(kind, known, movie_features(), **options).predict(hidden.user, hidden.film)
    reference = {"k": 0} if kind == "baseline" else options
    expected = dense_predictions(kind, known, hidden[::10], movie_features(), **reference)
    assert predicted[::10] == pytest.approx(expected)
    error = recommend.rmse(predicted, hidden.rating)
    assert error == pytest.approx(np.sqrt(((predicted - hidden.rating) ** 2).mean()))
    return error


def test_the_listener_gets_90s_funk():
    plays = datasets.listening_counts().stack()
    tags = pd.get_dummies(plays.index.to_frame(), prefix="", prefix_sep="")
    profile = {"00s": 53, "10s": 39, "90s": 70, "country": 31, "funk": 78, "pop": 53}
    assert (plays @ tags).to_dict() == profile
    scores = pd.Series(recommend.content_scores(tags, plays), plays.index)
    assert scores.to_numpy() == pytest.approx(cosine_similarity([list(profile.values())], tags)[0])
    assert (scores.idxmax(), scores.idxmin()) == (("90s", "funk"), ("10s", "country"))


@pytest.mark.parametrize("match", ["all", "any"])
def test_the_nearest_user_need_not_be_a_neighbor(match):
    assert three_viewers().to_numpy().tolist() == [[0, 0, 0, 1], [0, 0, 1, 0], [1, 1, 1, 1]]
    found = recommend.neighborhood(three_viewers(), match=match)
    assert (found.nearest.tolist(), found.members.tolist()) == ([1], [2])
    assert found.distances**2 == pytest.approx([0, 2, 3])


def test_all_and_any_pick_different_films_for_ana():
    every, some = (recommend.neighborhood(film_night().notna(), match=m) for m in ("all", "any"))
    assert (every.members.tolist(), every.scores[2:].tolist()) == ([1, 2, 3], [3, 2, 2, 2])
    assert (some.members.tolist(), some.scores[2:].tolist()) == ([1, 2, 3, 4, 5], [3, 3, 4, 2])
    assert (every.picks.tolist(), some.picks.tolist()) == ([2, 3, 4, 5], [4, 2, 3, 5])


@seeded
@given(SEEDS, st.sampled_from([all, any]))
def test_the_four_steps_agree_with_sets(seed, rule):
    viewed = np.random.default_rng(seed).random((6, 5)) < 0.5
    seen = [set(np.flatnonzero(row)) for row in viewed]
    members = [i for i in range(6) if i != 2 and seen[2] and rule(j in seen[i] for j in seen[2])]
    votes = {j: sum(j in seen[i] for i in members) for j in range(5) if j not in seen[2]}
    found = recommend.neighborhood(viewed, 2, match=rule.__name__)
    assert found.members.tolist() == members
    assert found.picks.tolist() == sorted(filter(votes.get, votes), key=lambda j: -votes[j])
    assert found.distances == pytest.approx(cdist(viewed[2:3], viewed)[0])


def test_anas_predicted_ratings():
    found = recommend.rated_neighborhood(film_night())
    alike = cosine_similarity((film_night() - 3).fillna(0))[0]
    assert found.similarities == pytest.approx(alike)
    assert alike[1] == pytest.approx((2 * 2 + 2 * 1) / (8**0.5 * 14**0.5))
    assert found.members.tolist() == [1, 3, 4]
    expected = [
        np.average([1, 2], weights=alike[[1, 3]]),
        5,
        np.average([3, 2], weights=alike[[3, 4]]),
        np.average([4, 5], weights=alike[[1, 3]]),
    ]
    assert found.scores[2:] == pytest.approx(expected)
    assert found.picks.tolist() == [3, 5, 4, 2]
    assert recommend.rated_neighborhood(film_night(), damping=0.5).picks[0] == 5


def test_users_who_rated_their_one_shared_item_1_and_5_are_not_alike():
    assert recommend.rated_neighborhood([[1], [5]], neutral=0).similarities[1] == 1
    assert recommend.rated_neighborhood([[1], [5]]).similarities[1] == -1
    assert recommend.rated_neighborhood([[1, None], [5, 5]]).members.size == 0
    columns = ["a", "b", "b"], ["shared", "shared", "other"], [1, 5, 5]
    usual = recommend.baseline(*columns).predict("a", "other")
    assert recommend.user_neighbors(*columns).predict("a", "other") == usual


@pytest.mark.parametrize("table", [[[None, None], [1, 2]], [[None, None]], [[3, None], [3, 3]]])
def test_a_target_with_no_opinion_gets_no_picks(table):
    found = recommend.rated_neighborhood(table)
    assert (found.members.size, found.picks.size) == (0, 0)


@seeded
@given(SEEDS, st.sampled_from(KINDS), st.integers(1, 6))
def test_predictions_agree_with_a_dense_calculation(seed, kind, k):
    table, features = random_ratings(seed)
    asked = pd.MultiIndex.from_product([range(10), range(8)], names=["user", "film"]).to_frame()
    predicted = fit(kind, table, features, k=k).predict(asked.user, asked.film)
    assert predicted == pytest.approx(dense_predictions(kind, table, asked, features, k))


@seeded
@given(SEEDS, st.sampled_from(KINDS), st.sampled_from([1e-100, 20, 1e100]))
def test_names_scale_and_row_order_do_not_matter(seed, kind, scale):
    table, features = random_ratings(seed)
    other = table.assign(user="u" + table.user.astype(str), rating=scale * (table.rating - 7))
    before = other.copy()
    predicted = fit(kind, other[::-1], features[::-1]).predict(other.user, other.film)
    expected = fit(kind, table, features).predict(table.user, table.film)
    assert predicted / scale + 7 == pytest.approx(expected)
    assert other.equals(before)


@pytest.mark.parametrize("kind", KINDS)
def test_picks_follow_the_predictions_even_when_found_in_batches(kind, monkeypatch):
    monkeypatch.setattr(neighbor_search, "_CELLS_AT_ONCE", 1)
    table, features = random_ratings(0, films=30)
    model = fit(kind, table, features, k=3)
    for user in [0, 1, "nobody"]:
        picks = model.recommend(user, 99)
        assert set(picks) == set(table.film) - set(table.film[table.user == user])
        assert (np.diff(model.predict(user, picks)) < 1e-9).all()


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_users_prediction_is_the_baseline_plus_the_contributions(kind):
    table, features = random_ratings(1)
    person = fit(kind, table, features, k=2).fold_in([5, 0, 3], [4.5, 2, 3.5])
    usual = fit("baseline", table).fold_in([5, 0, 3], [4.5, 2, 3.5])
    picks = person.recommend(personal=True)
    lifts = [sum(person.contributions(film).values()) for film in picks]
    assert sorted(picks) == [1, 2, 4, 6, 7]
    assert lifts == sorted(lifts, reverse=True)
    assert any(lifts)
    assert person.predict(picks) == pytest.approx(usual.predict(picks) + lifts)
    assert person.predict("unknown") == pytest.approx(table.rating.mean() + person.bias)
    nobody = fit(kind, table, features).fold_in([], [])
    assert nobody.recommend() == fit("baseline", table).recommend("nobody")


def test_content_recommends_an_item_that_nobody_has_rated():
    features = {"old war": [1, 0], "old love": [0, 1], "new love": [0, 1], "new war": [1, 0]}
    model = recommend.content_based(["a", "a"], ["old war", "old love"], [5, 1], features)
    assert model.recommend("a") == ["new war", "new love"]
    assert list(model.fold_in(["new love"], [5]).contributions("old love")) == ["new love"]


def test_memory_follows_the_number_of_ratings():
    size = 50_000  # a full table of either kind would take 20 GB
    users = np.repeat(np.arange(size), 2)
    items, stars = (users + np.tile([0, 1], size)) % size, np.arange(2 * size) % 5 + 1
    tracemalloc.start()
    for method in (recommend.item_neighbors, recommend.user_neighbors):
        assert np.isfinite(method(users, items, stars).predict(users[:50], items[2:52])).all()
    assert len(recommend.item_neighbors(users, items, stars).recommend(0)) == 10
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50e6


def test_progress_is_shown_only_on_request(capsys):
    model = fit("item", random_ratings(0)[0])
    quiet = model.predict(0, [1, 2])
    assert capsys.readouterr() == ("", "")
    assert (model.predict(0, [1, 2], progress=True) == quiet).all()
    assert "0/2" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_the_default_k_is_the_best_on_the_training_rows(kind):
    known, hidden = split(split(datasets.movie_ratings())[0])
    few, default, many = (checked_error(kind, known, hidden, k=k) for k in (5, 40, 160))
    assert default < many < few


@pytest.mark.slow
def test_the_lessons_scores_on_the_test_rows():
    ratings = datasets.movie_ratings()
    assert round(1 - len(ratings) / (671 * 1303), 2) == 0.92
    train, test = split(ratings)
    errors = {kind: checked_error(kind, train, test) for kind in (*KINDS, "baseline")}
    model = factorization.als(train.user, train.film, train.rating)
    errors["als"] = recommend.rmse(model.predict(test.user, test.film), test.rating)
    baseline, winner = errors.pop("baseline"), errors.pop("item")
    assert round(np.sqrt(((test.rating - train.rating.mean()) ** 2).mean()), 3) == 1.014
    assert (round(baseline, 3), round(winner, 3)) == (0.862, 0.836)
    assert baseline - winner < 0.03
    assert all(0 < error - winner < 0.006 for error in errors.values())


@pytest.mark.slow
@pytest.mark.parametrize("tenth", [1, 3, 5, 7])
def test_the_item_neighborhood_wins_narrowly_on_the_other_splits(tenth):
    train, test = split(datasets.movie_ratings(), tenth)
    models = [fit(kind, train, movie_features()) for kind in ("user", "content")]
    models.append(factorization.als(train.user, train.film, train.rating))
    winner = checked_error("item", train, test)
    for model in models:
        assert 0 < recommend.rmse(model.predict(test.user, test.film), test.rating) - winner < 0.012


@pytest.mark.slow
@pytest.mark.parametrize("digit", range(3))
def test_only_content_helps_with_films_that_nobody_has_rated(digit):
    ratings = datasets.movie_ratings()
    old, new = ratings[ratings.film % 10 != digit], ratings[ratings.film % 10 == digit]
    kinds = "baseline", "item", "content"
    usual, item, content = (checked_error(kind, old, new) for kind in kinds)
    assert content < item == usual


def test_the_friends_marks_out_of_100():
    marks = (20 * film_night()).stack().dropna().rename_axis(["user", "film"])
    table = marks.reset_index(name="rating")
    model = fit("user", table)
    asked = pd.DataFrame({"user": "Ana", "film": model.recommend("Ana")})
    assert list(asked.film) == ["Fargo", "Dune", "Elf", "Coco"]
    expected = dense_predictions("user", table, asked)
    assert model.predict("Ana", asked.film) == pytest.approx(expected)


PAIRS = ["a", "b"], ["x", "y"]
content = partial(recommend.content_based, *PAIRS, [1, 2])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (partial(recommend.neighborhood, [[0, 1], [1, 4]]), "viewed holds 4 at row 1, column 1"),
        (partial(recommend.neighborhood, [[0, 1]], 1), "target can be at most 0"),
        (partial(recommend.neighborhood, [[0, 1]], match="most"), "match must be one of"),
        (partial(recommend.neighborhood, [[0, np.nan]]), "viewed has a missing value"),
        (partial(recommend.rated_neighborhood, []), "ratings is empty"),
        (partial(recommend.rated_neighborhood, [[1, 2], [3]]), "ratings is ragged"),
        (partial(recommend.rated_neighborhood, [[1, np.inf]]), "infinity at row 0"),
        (partial(recommend.rated_neighborhood, [[1e200, None]]), "too large to square"),
        (partial(recommend.rated_neighborhood, {"A": [None, "4,5"]}), "'A', is not numeric: row 1"),
        (partial(recommend.votes, [1, 4], [[1, 0]]), "one row of 0 and 1"),
        (partial(recommend.weighted_average, [-1, 0.5], [1, 1], 0), "a positive total"),
        (partial(recommend.content_scores, [[1], [0]], [1]), "2 rows but counts has 1"),
        (partial(recommend.item_neighbors, *PAIRS, [1, np.nan]), "missing value .* row 1"),
        (partial(recommend.item_neighbors, *PAIRS, [1, 1e200]), "too large to square"),
        (partial(recommend.item_neighbors, *PAIRS, [1]), "2 rows but ratings has 1"),
        (partial(recommend.item_neighbors, *PAIRS, [1, 2], k=-1), "k must be at least 0"),
        (partial(recommend.user_neighbors, *PAIRS, [1, 2], damping=-1), "damping must be at least"),
        (partial(recommend.user_neighbors, ["a", "a"], [7, 7], [1, 2]), "'a' rated item 7 twice"),
        (partial(recommend.baseline, pd.Series([1], [5]), pd.Series([1]), [1]), "pandas indexes"),
        (partial(content, [[1], [2]]), "which item each row describes"),
        (partial(content, {"x": [1]}), "no row for item 'y'"),
        (partial(content, {"x": [1], "y": ["Drama"]}), "is not numeric"),
        (partial(content, pd.DataFrame([1, 2, 3], list("xyx"))), "two rows for item 'x'"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@seeded
@given(SEEDS)
def test_without_gaps_the_cosine_about_each_users_mean_is_pearsons_correlation(seed):
    table = np.random.default_rng(seed).uniform(1, 5, (4, 5))
    found = recommend.rated_neighborhood(table, neutral="user mean")
    assert found.similarities == pytest.approx(np.corrcoef(table)[0])


def test_gus_is_like_ivy_from_3_and_like_hal_from_his_mean():
    trio = [[5, 4, 3], [3, 2, 1], [4, 5, 3]]
    for neutral, expected in {3: [1, -1 / 5, 4 / 5], "user mean": [1, 1, 1 / 2]}.items():
        found = recommend.rated_neighborhood(trio, neutral=neutral)
        assert found.similarities == pytest.approx(expected)


def test_predictions_from_each_users_mean():
    stars = film_night()
    centered = stars.sub(stars.mean(axis=1), axis=0)
    alike = pd.Series(cosine_similarity(centered.fillna(0))[1], stars.index).drop("Ben")
    elf = centered.Elf.drop("Ben")[alike > 0].dropna()
    found = recommend.rated_neighborhood(stars, "Ben", neutral="user mean")
    assert found.scores[4] == pytest.approx(17 / 5 + np.average(elf, weights=alike[elf.index]))


def test_a_user_who_rates_everything_alike_has_no_neighbors_by_their_mean():
    table = [[0.1, 0.1, 0.1, None], [1, 1, 2, 5], [None] * 4]
    found = recommend.rated_neighborhood(table, neutral="user mean")
    assert found.similarities.tolist() == [0, 0, 0]
    with pytest.raises(ValueError, match='a number or "user mean"'):
        recommend.rated_neighborhood(table, neutral="mean")
