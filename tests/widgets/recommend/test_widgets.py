import io
import tracemalloc

import numpy as np
import pandas as pd
import pytest

from paradigms_core import factorization, recommend, widgets
from paradigms_core.datasets.friends import film_night
from paradigms_core.widgets.recommend.film_catalog import films, find, search
from paradigms_core.widgets.recommend.film_picks import METHODS, picks
from tests.driver import Driver, text_of


def test_the_four_steps_for_ana():
    driver = Driver(widgets.RatingsTable())
    assert "Coco" not in driver.caption
    results = [driver.step().lines(f"step {n}")[1] for n in range(1, 5)]
    assert results == ["Alien, Brave", "Ben, Cho, Dev", "Coco, Dune, Elf, Fargo", "Coco"]
    assert driver.rows("table")[-1][3:7] == ["3", "2", "2", "2"]
    assert "recommend Elf, with 4 votes" in driver.set("match", "any item").caption


def test_the_more_ana_has_seen_the_fewer_neighbors_she_has():
    driver = Driver(widgets.RatingsTable(step=4))
    members = [driver.click_cell("table", 0, column).lines("step 2")[1] for column in (3, 4, 5)]
    assert members == ["Ben, Cho, Dev", "Ben, Cho", "Cho"]
    for column in range(1, 6):
        driver.click_cell("table", 0, column)
    assert "cold start" in driver.caption


def test_the_nearest_user_is_marked_and_is_no_neighbor():
    driver = Driver(widgets.RatingsTable("nearest user", step=2))
    assert driver.lines("working")[1:] == [
        "◀ Nearest: Uma, at 1.41.",
        "Not in the neighborhood: Uma.",
    ]
    assert "A, B, C, tied with 1 vote" in driver.finish().caption


def test_damping_and_typed_ratings():
    driver = Driver(widgets.RatingsTable("ratings", step=4))
    assert "Dune, with a predicted rating of 5" in driver.caption
    assert "Fargo, with a predicted rating of 4.1" in driver.set("damping", 0.5).caption
    driver.edit_cell("table", 0, 1, "1").edit_cell("table", 0, 2, "5")
    assert driver.lines("step 2")[1] == "Cho, Fay"
    assert "from 1 to 5" in driver.edit_cell("table", 0, 1, "6").notice
    assert driver.edit_cell("table", 0, 1, " ").lines("step 1")[1] == "Brave"


def test_a_table_of_your_own_on_any_scale():
    table = pd.DataFrame([[100, np.nan], [90, 80], [0, 10]], index=[7, 8, 9], columns=["$x$", "y"])
    driver = Driver(widgets.RatingsTable(table, target=7, step=4))
    assert "recommend y, with a predicted rating of 80" in driver.caption
    assert driver.rebuilt().rows("table") == driver.rows("table")


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("RatingsTable", {"table": np.ones((1, 3))}, "at least 2 users"),
        ("RatingsTable", {"target": "Zed"}, "target must be one of"),
        ("RatingsTable", {"table": "ratings", "scale": (2, 5)}, "hold every rating"),
        ("MovieRecommender", {"ratings": {"King Kong": 5}}, r"King Kong \(1933\)"),
        ("MovieRecommender", {"ratings": {"Zzyzx": 5}}, "matches no film"),
        ("MovieRecommender", {"ratings": {"Fargo": 10}}, "at most 5"),
        ("MovieRecommender", {"ratings": {"Fargo": 1, "fargo 1996": 2}}, "twice"),
        ("MovieRecommender", {"ratings": dict.fromkeys(range(31), 3)}, "up to 30"),
    ],
)
def test_bad_settings_are_named(name, arguments, message):
    with pytest.raises(ValueError, match=message):
        getattr(widgets, name)(**arguments)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("The Matrix", "The Matrix (1999)"),
        ("matrix, the", "The Matrix (1999)"),
        ("LEON", "Léon: The Professional (1994)"),
        ("amélie", "Amelie (2001)"),
        ("spiderman", "Spider-Man (2002)"),
        ("schindlers", "Schindler's List (1993)"),
        ("se7en", "Seven (1995)"),
        ("up", "Up (2009)"),
        ("king kong 2005", "King Kong (2005)"),
        ("wars empire", "Star Wars: Episode V - The Empire Strikes Back (1980)"),
    ],
)
def test_search_finds_films_as_people_type_them(typed, first):
    assert search(typed)[0].name == first


def test_every_film_is_found_by_its_own_name():
    assert len({film.name for film in films().values()}) == 1303
    assert find("Deathly Hallows Part 2").year == 2011
    repeated = pd.Series({film.id: film.letters for film in films().values()}).duplicated(False)
    for film in [*repeated.index[repeated], *list(films())[::13]]:
        assert find(films()[film].name).id == film


@pytest.mark.slow
def test_five_ratings_give_picks_with_reasons_and_no_retraining(monkeypatch):
    widgets.MovieRecommender(rank_by="rating")  # fits every model
    driver = Driver(widgets.MovieRecommender()).press("clear")
    assert "Cold start" in driver.caption
    monkeypatch.delattr(recommend.recommenders, "fit_baseline")
    monkeypatch.delattr(factorization.fitting, "_fit_by_als")
    loved = ["toy story", "finding nemo", "the lion king", "aladdin"]
    for title, stars in (dict.fromkeys(loved, 5) | {"pulp fiction": 1}).items():
        driver.set("search", title).click_cell("found", 0, stars)
    for method, chosen in driver.state.picks.items():
        assert sum("Children" in pick.film.tags for pick in chosen) >= 2
        assert not {pick.film.id for pick in chosen} & set(driver.state.ratings)
        for pick, reason in zip(chosen, driver.lines(method)[1::2], strict=True):
            assert pick.because.title.casefold() in loved
            assert pick.because.title.split()[-1] in reason
    assert "★" in driver.set("rank_by", "predicted rating").lines("factorization")[0]
    assert "From 4 ratings" in driver.click_cell("rated", 0, 6).caption


def test_what_the_lesson_says_about_the_sample_viewers():
    def picked(rank_by):
        driver = Driver(widgets.MovieRecommender(rank_by=rank_by))
        return [driver.state.picks] + [driver.step().state.picks for _ in range(3)]

    def variety(lists, method):
        return len({pick.film for each in lists for pick in each[method]})

    taste, rating = picked("taste"), picked("rating")
    assert variety(rating, "factorization") < min(variety(rating, "content"), 8)
    assert variety(rating, "factorization") < variety(rating, "neighborhood")
    assert variety(taste, "factorization") > 12
    for each in rating:
        titles = {pick.film.title for pick in each["factorization"]}
        assert {"The Godfather", "The Shawshank Redemption"} <= titles
    [link] = [
        p for p in taste[1]["neighborhood"] if set(p.film.tags[:-1]).isdisjoint(p.because.tags)
    ]
    assert (link.film.title, link.because.title) == ("The Dark Knight", "Toy Story")
    assert len({tuple(p.film for p in picks(method, "rating", {})) for method in METHODS}) == 1
    assert not any(picks(method, "taste", {}) for method in METHODS)


@pytest.mark.slow
def test_fifty_copies_share_the_models():
    widgets.MovieRecommender()
    tracemalloc.start()
    copies = [widgets.MovieRecommender() for _ in range(50)]
    added = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    for copy in copies:
        copy.close()
    assert added < 50e6


def everything_shown(driver):
    texts = [driver.caption]
    for panel in driver.frame["panels"]:
        texts += [text_of(line) for line in panel.get("lines", [])]
        texts += [text_of(cell["text"]) for row in panel.get("rows", []) for cell in row]
    return " | ".join(texts)


@pytest.mark.parametrize(
    ("table", "answers"),
    [
        (
            "viewed",
            ["Alien, Brave", "Ben, Cho, Dev", "| 3 | 2 | 2 | 2", "would pick Elf (4 votes)"],
        ),
        ("ratings", ["Alien, Brave", "Ben, Dev, Eli", "4.54", "would pick Fargo (mean 4.5)"]),
    ],
)
def test_each_question_comes_before_its_answer(table, answers):
    driver = Driver(widgets.RatingsTable(table)).send("ask")
    for step, answer in enumerate(answers):
        assert driver.step().caption.endswith("?")
        assert answer not in everything_shown(driver)
        if step < 2:
            assert len({repr(row[0]["tint"]) for row in driver.panel("table")["rows"][1:]}) == 1
            assert not set("✓◀") & set(everything_shown(driver))
        assert answer in everything_shown(driver.step())


def test_a_setting_that_changes_the_neighbors_waits_for_its_question():
    driver = Driver(widgets.RatingsTable(step=4)).send("ask").set("match", "any item")
    assert "at least one of Ana's items. Who" in driver.caption
    assert "Eli" not in driver.lines("step 2")[1]
    assert "recommend Elf" in driver.step().caption


def test_no_menu_or_edit_discards_a_table():
    driver = Driver(widgets.RatingsTable([[5, None], [4, 2]])).edit_cell("table", 1, 2, "1")
    own = driver.rows("table")
    edited = driver.set("data", "viewed").click_cell("table", 0, 3).rows("table")
    assert driver.set("data", "viewed").rows("table") != edited
    assert driver.set("data", "your table").rows("table") == own
    assert driver.set("data", "your table 2").rows("table") == edited


def test_a_file_with_a_column_of_names_and_long_similar_headings():
    table = film_night().add_prefix("the film called ").rename(index="participant {}".format)
    driver = Driver(widgets.RatingsTable(pd.read_csv(io.StringIO(table.to_csv())), step=4))
    assert len({row[0] for row in driver.rows("table")}) == 7
    assert len({text_of(heading) for heading in driver.panel("table")["header"]}) == 8
    assert "Dune, with a predicted rating of 5" in driver.caption


def test_scores_are_rounded_to_the_tables_scale():
    driver = Driver(widgets.RatingsTable(film_night() / 100, step=3))
    assert driver.rows("table")[-1][3:7] == ["0.0154", "0.05", "0.0251", "0.0454"]


def test_the_things_to_try_with_ratings_in_order():
    driver = Driver(widgets.RatingsTable("ratings", step=4))
    assert "Dune, from Ben:" in driver.lines("working")
    assert "recommend Dune" in driver.set("damping", 0.3).caption
    assert driver.set("damping", 0.5).rows("table")[-1][4:7:2] == ["4.06", "4.1"]
    driver.edit_cell("table", 0, 1, "1").edit_cell("table", 0, 2, "5")
    assert [driver.lines(f"step {n}")[1] for n in (2, 4)] == ["Cho, Fay", "Coco"]


def test_the_widget_can_subtract_each_users_mean():
    driver = Driver(widgets.RatingsTable("ratings", target="Ben", neutral="user mean", step=2))
    assert driver.lines("working")[2] == "Ben (mean 3.4): 1.6, −1.4, −2.4, 1.6, 0, 0.6"
    assert driver.set("neutral", "nothing").lines("step 2")[1] == "Ana, Cho, Dev, Eli, Fay"


def test_the_students_function_counts_the_votes():
    def right(target, others):
        return others[(others >= target).all(axis=1)].sum(axis=0) * (1 - target)

    driver = Driver(widgets.RatingsTable(count_votes=right, step=4))
    assert driver.lines("working") == ["It returned 0, 0, 3, 2, 2, 2.", "✓ So does the method."]
    assert "count_votes=right" in driver.widget.code()
    assert "cold start" in driver.click_cell("table", 0, 1).click_cell("table", 0, 2).caption
    driver = Driver(widgets.RatingsTable(count_votes=lambda _, others: others.sum(0), step=4))
    assert driver.rows("table")[-1][1:7] == ["4", "4", "3", "3", "4", "2"]
    assert "not the method's" in driver.caption
    assert "waiting" in Driver(widgets.RatingsTable(count_votes=lambda *_: None)).caption


def title_of(driver, panel):
    return text_of(driver.panel(panel)["title"])


def test_your_ratings_are_only_yours_and_survive_viewers_the_clicker_and_clear():
    driver = Driver(widgets.MovieRecommender())
    assert title_of(driver, "rated") == "The sci-fi fan's ratings"
    assert "★" not in str(driver.rows("found"))
    assert driver.click_cell("rated", 0, 1).state.mine == {}
    mine = driver.set("search", "up").click_cell("found", 0, 4).rows("rated")
    assert (title_of(driver, "rated"), len(mine)) == ("Your ratings", 1)
    driver.step().step(-1).step(-1).set("viewer", "romantic")
    assert 'mine={"Up (2009)": 4}' in driver.widget.code()
    assert "Cold start" in driver.press("clear").caption
    for each in (driver, driver.rebuilt()):
        assert each.set("viewer", "you").rows("rated") == mine


def test_ratings_given_beside_mine_are_a_guests():
    driver = Driver(widgets.MovieRecommender({"Fargo": 5}, mine={"Up": 1}))
    assert title_of(driver, "rated") == title_of(driver.rebuilt(), "rated") == "The guest's ratings"
    assert driver.set("viewer", "you").rows("rated")[0][0].startswith("Up")
    assert title_of(Driver(widgets.MovieRecommender({"Fargo": 5})), "rated") == "Your ratings"


def test_a_second_click_on_a_star_keeps_the_rating():
    driver = Driver(widgets.MovieRecommender("you"))
    driver.click_cell("found", 0, 4).click_cell("found", 0, 4).click_cell("rated", 0, 4)
    assert list(driver.state.mine.values()) == [4]


def test_the_clicker_asks_about_the_next_viewer_and_stops_after_the_last():
    driver = Driver(widgets.MovieRecommender()).send("ask").step()
    assert "Toy Story 5★" in driver.caption
    assert title_of(driver, "rated") == "The sci-fi fan's ratings"
    assert title_of(driver.step(9), "rated") == "The horror fan's ratings"


@pytest.mark.slow
def test_no_pick_is_led_by_a_film_that_was_disliked():
    rng, opposites = np.random.default_rng(0), 0
    for _ in range(12):
        stars = dict(zip(rng.choice(list(films()), 4).tolist(), [1, 1, 2, 5], strict=True))
        for pick in (p for m in METHODS for by in ("taste", "rating") for p in picks(m, by, stars)):
            assert pick.because is None or stars[pick.because.id] == 5
            opposites += pick.unlike is not None and stars[pick.unlike.id] == 1
    assert opposites


def test_ratings_come_back_and_a_call_with_its_own_leaves_them_alone():
    driver = Driver(widgets.MovieRecommender())
    for line, stars in enumerate([5, 1, 3]):
        driver.click_cell("found", line, stars)
    mine = driver.click_cell("rated", 1, 6).rows("rated")
    driver.session.save_work()
    Driver(widgets.MovieRecommender({"Fargo": 5})).press("clear").session.save_work()
    assert Driver(widgets.MovieRecommender()).send("reset").rows("rated") == mine
    other = Driver(widgets.MovieRecommender("romantic"))
    assert title_of(other, "rated") == "The romantic's ratings"
    assert other.set("viewer", "you").rows("rated") == mine
    other.press("clear").session.save_work()
    assert title_of(Driver(widgets.MovieRecommender()), "rated") == "The sci-fi fan's ratings"


def test_four_stars_for_a_film_that_usually_gets_more_brings_advice_that_works():
    driver = Driver(widgets.MovieRecommender()).click_cell("found", 2, 4)
    assert driver.state.mine == {find("Shawshank Redemption").id: 4}
    for method in ("content", "neighborhood"):
        assert "Give another film 5 stars" in driver.lines(method)[0]
    driver.click_cell("found", 0, 5)
    assert [len(picks) for picks in driver.state.picks.values()] == [4, 4, 4]


def test_in_half_a_window_stars_a_finger_wide_stand_beside_the_title():
    driver = Driver(widgets.MovieRecommender()).send("screen", aspect=None, width=462)
    table = next(panel for panel in driver.frame["panels"] if panel["key"] == "found")
    assert len(table["rows"]) == 5
    assert 462 * min(table["widths"]) >= 44


def test_on_a_phone_each_film_has_its_own_row_of_stars():
    driver = Driver(widgets.MovieRecommender()).send("screen", aspect=None, width=340)
    assert title_of(driver, "found 1").startswith("Pulp Fiction")
    driver.click_cell("found 1", 0, 3).click_cell("found 0", 0, 0).click_cell("rated 0", 0, 5)
    assert driver.state.mine == {find("Pulp Fiction").id: 4}


@pytest.mark.parametrize(
    ("settings", "similarity", "prediction"),
    [
        (
            {"similarity": "pearson", "neutral": "user mean", "k": 2},
            "4.67 / (√4.67 × √4.67) ≈ 1",
            "3.67 + (1 × 1.75 + 0.76 × 0.25) / (0 + 1 + 0.76) ≈ 4.77",
        ),
        ({"similarity": "jaccard", "average": "plain", "k": 1}, "3 / 4 ≈ 0.75", "(0.75) ≈ 5"),
    ],
)
def test_other_books_conventions_are_worked_in_the_table(settings, similarity, prediction):
    rows = [[5, 2, 4, None], [4, 1, 3, 5], [5, 3, 3, 4], [3, 2, 5, 2], [1, 5, 2, 1]]
    driver = Driver(widgets.RatingsTable(rows, **settings)).step(2)
    assert similarity in driver.lines("working")[-1].replace("\u00a0", " ")
    assert prediction in driver.step().rebuilt().lines("working")[-1].replace("\u00a0", " ")


def test_on_a_phone_only_keeps_the_films_and_similarities_stand_by_the_names():
    films = Driver(widgets.MovieRecommender(only=["found"])).send("screen", aspect=None, width=340)
    assert title_of(films, "found 1").startswith("Pulp Fiction")
    table = Driver(widgets.RatingsTable(film_night(), step=2))
    name, *ratings, similarity = table.rows("table")[1]
    narrow = table.send("screen", aspect=None, width=340).rows("table")[1]
    assert narrow == [f"{name} {similarity}", *ratings]
