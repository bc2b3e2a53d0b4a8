"""Exercises worked on paper, compared with `explain` line by line."""

import re

import numpy as np
import pytest

from paradigms_core import recommend
from paradigms_core.datasets.friends import film_night
from paradigms_core.lesson import explain


def lines(result, **options):
    text = repr(explain(result, **options)).replace(" ", "")
    return [line for line in text.splitlines() if line]


def assert_in_order(expected, found):
    expected = [line.replace(" ", "") for line in expected]
    assert [line for line in found if line in expected] == expected


def test_votes_for_books_with_a_tie():
    read = {"Kim": "pq", "Lee": "prs", "Max": "qst", "Ned": "rt", "Oli": "pqr"}
    table = {user: dict.fromkeys(books, 1) for user, books in read.items()}
    assert lines(recommend.neighborhood(table, "Kim", match="any")) == [
        line.replace(" ", "")
        for line in [
            "The neighborhood method for Kim",
            "1. Kim's items",
            "p, q.",
            "2. The neighbors",
            "A neighbor has viewed at least one of these.",
            "user  has viewed  neighbor",
            "Lee   p           yes",
            "Max   q           yes",
            "Ned   none        no",
            "Oli   p, q        yes",
            "The neighborhood: Lee, Max, Oli.",
            "3. A vote from each neighbor who viewed the item",
            "r: 2, from Lee, Oli.",
            "s: 2, from Lee, Max.",
            "t: 1, from Max.",
            "4. Recommend",
            "r, and then s, t.",
            "r, s tie. The leftmost column goes first.",
        ]
    ]


def test_marks_out_of_ten_from_each_users_mean():
    marks = [[8, 6, 4, None], [9, 5, 3, 7], [4, 5, None, 2], [1, 3, 5, 3]]
    assert_in_order(
        [
            "user 0  6     2    0    −2  0",
            "user 1  6     3    −1   −3  1",
            "user 2  11/3  1/3  4/3  0   −5/3",
            "user 3  3     −2   0    2   0",
            "user 1: 12/(√(8) × √(20)) ≈ 0.9487",
            "user 2: (2/3)/(√(8) × √(14/3)) ≈ 0.1091",
            "user 3: (−8)/(√(8) × √(8)) = −1",
            "The neighbors are those above 0: user 1, user 2.",
            "item 3, from user 1, user 2: 6+(0.9487 × 1+0.1091 × (−5/3))/(0.9487+0.1091) ≈ 6.7249",
        ],
        lines(recommend.rated_neighborhood(marks, neutral="user mean")),
    )


def test_likes_and_dislikes_with_damping():
    likes = [[1, -1, 1, 1, None], [1, -1, 1, None, -1], [None, None, None, None, None]]
    assert_in_order(
        [
            "1. Subtract 0, and count a gap as 0",
            "user 1: 3/(√(4) × √(4)) = 0.75",
            "user 2: a row of zeros has no direction, so the similarity counts as 0.",
            "item 4, from user 1: 0+(0.75 × (−1))/(0.25+0.75) = −0.75",
        ],
        lines(recommend.rated_neighborhood(likes, damping=0.25)),
    )


@pytest.mark.parametrize("method", [recommend.user_neighbors, recommend.item_neighbors])
def test_a_models_prediction_is_the_one_explained(method):
    stars = film_night().stack().dropna()
    model = method(*map(stars.index.get_level_values, (0, 1)), stars.to_numpy())
    newcomer = model.fold_in(["Coco", "Alien"], [1, 5])
    for film in film_night():
        for found, expected in [
            (lines(model, user="Ben", item=film), model.predict("Ben", film)),
            (lines(newcomer, item=film), newcomer.predict(film)),
        ]:
            last = re.findall(r"\d+(?:\.\d+)?", found[-1])[-1]
            assert float(last) == pytest.approx(expected[0], abs=6e-4)
    assert lines(model)[0] == f"Thepredictedratingofitem{model.recommend('Ana')[0]}byuserAna"
    assert "lesson.explain" in repr(model)


def test_a_large_table_is_cut_short_and_names_are_escaped():
    table = np.random.default_rng(0).integers(1, 6, (400, 60)).astype(float)
    table[0, 20:] = np.nan
    for found in (
        recommend.rated_neighborhood(table),
        recommend.neighborhood(table > 2, match="any"),
    ):
        assert len(lines(found)) < 60
        assert "Theotherusers,389ofthem,arenotshown." in lines(found)
    page = explain(recommend.rated_neighborhood({"<b>$": {"x": 5}, "b": {"x": 5, "<i>": 4}}))
    assert "<i>" not in page._repr_html_()


def test_a_cold_start_is_explained_too():
    assert lines(recommend.neighborhood([[0, 0], [1, 1]]))[-1] == "Nothing:noitemhasascore."
