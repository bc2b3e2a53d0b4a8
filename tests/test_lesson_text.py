"""The code and the numbers that the lessons hold in their text, where nbval does not see them."""

import ast
import re

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cosine
from scipy.stats import entropy, pearsonr
from sklearn.cluster import KMeans

from paradigms_core import kmeans, recommend, trees
from paradigms_core.forest.algorithm import vote
from paradigms_core.trees.algorithm import error
from tests.test_notebooks import LESSONS, cells, prose


def with_gaps(**columns):
    """As a student's file would be, with three empty cells, and one of them in the first row."""
    table = pd.DataFrame(columns).astype(object)
    for row, column in [(0, 1), (3, -1), (4, 0)]:
        table.iloc[row, column] = None
    return table


@pytest.fixture
def students_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rng = np.random.default_rng(0)
    a, b, c = rng.normal(50, 10, (3, 30)).round(1)
    kind, color = np.where(a > 50, "big", "small"), rng.choice(["red", "blue", "white"], 30)
    forecasts = rng.choice(["rain", "sun"], (4, 30))
    people, films = np.repeat(["Ana", "Bo", "Cy", "Di", "Ed"], 6), np.tile(list("ABCDEF"), 5)
    marks = rng.integers(1, 6, 30)
    files = {
        "iris": with_gaps(length=a, width=b, species=kind),
        "my_file": with_gaps(height=a, weight=b),
        "forecasts": with_gaps(
            **dict(zip(["tv", "app", "knee", "weather"], forecasts, strict=True))
        ),
        "my_data": with_gaps(height=a, weight=b, age=c, group=kind),
        "flowers": with_gaps(length=a, width=b, color=color, species=kind),
        "my_ratings": with_gaps(person=people, film=films, mark=marks),
        "ratings": with_gaps(user=people, item=films, rating=marks),
    }
    for name, table in files.items():
        table.to_csv(f"{name}.csv", index=False)
    grid = with_gaps(**dict(zip("ABCDEF", marks.reshape(6, 5), strict=True)))
    for name in ("film_night", "table"):
        grid.set_axis(people[::6]).to_csv(f"{name}.csv")


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_lines_in_the_text_run_on_a_file_with_gaps(lesson, students_files):
    opening = ast.parse("".join(cells(LESSONS[lesson], "code")[0]["source"]))
    opening.body = [line for line in opening.body if isinstance(line, ast.Import | ast.ImportFrom)]
    names = {}
    exec(ast.unparse(opening), names)
    blocks = re.findall(r"(?s)```python\n(.*?)```", prose(LESSONS[lesson]))
    assert any("read_csv" in block for block in blocks)
    assert any("explain(" in block for block in blocks)
    for block in blocks:
        exec(block, names)


def test_a_split_can_gain_entropy_and_no_error():
    sides = np.array([[2, 0], [2, 2]])
    assert trees.information_gain(sides, error) == pytest.approx(0)
    expected = entropy([4, 2], base=2) - 4 / 6 * entropy([2, 2], base=2)
    assert trees.information_gain(sides) == pytest.approx(expected)
    assert f"the entropy gains {expected:.3f}" in prose(LESSONS["forest"])


def test_a_vote_and_an_average_can_disagree():
    shares = np.array([[0.4], [0.4], [0.9]])
    assert vote((shares > 0.5).astype(int)).tolist() == [0]
    assert f"0.9 vote 0, by two to one. Their average is {shares.mean():.2f}" in prose(
        LESSONS["forest"]
    )


def test_the_furthest_point_start_gives_the_outlier_a_center():
    line = np.array([[0], [1], [2], [10], [11], [12], [23]])
    furthest = kmeans.fit(line, 2, init="furthest", first=2)
    theirs = KMeans(2, init=[[2], [23]], n_init=1).fit(line)
    assert furthest.labels.tolist() == theirs.labels_.tolist() == [0] * 6 + [1]
    assert furthest.inertia == pytest.approx(theirs.inertia_) == 154
    best = min(line[:n].var() * n + line[n:].var() * (7 - n) for n in range(1, 7))
    assert kmeans.fit(line, 2, restarts=10).inertia == pytest.approx(best) == 112


def test_with_gaps_the_centered_cosine_is_not_pearsons_correlation():
    kim, lee = np.array([5, 2, 4]), np.array([4, 1, 3, 5])
    rows = [*(kim - kim.mean()), 0], lee - lee.mean()
    expected = {"cosine": 1 - cosine(*rows), "pearson": pearsonr(kim, lee[:3]).statistic}
    for way, value in expected.items():
        found = recommend.rated_neighborhood(
            [[*kim, None], lee], neutral="user mean", similarity=way
        )
        assert found.similarities[1] == pytest.approx(value)
    text = prose(LESSONS["recommend"]).replace("−", "-")
    assert f"the cosine is only {expected['cosine']:.2f}" in text
    assert all(", ".join(f"{round(each, 2):g}" for each in row) in text for row in rows)
