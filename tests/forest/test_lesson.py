"""The numbers in the lesson's text, and its advice followed to the letter."""

import io
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.stats import entropy

from paradigms_core import datasets, forest, trees, widgets
from paradigms_core.figures import forest as plots

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "05_random_forests.ipynb"
TEXT = "\n".join("".join(c["source"]) for c in json.loads(NOTEBOOK.read_text("utf-8"))["cells"])


def test_the_tree_grown_by_hand():
    table = {"hours": np.arange(1, 7), "slept": np.array([1, 1, 0, 1, 0, 1])}
    y = np.array([0, 0, 0, 1, 0, 1])
    rows = re.findall(
        r"\| (hours|slept) [≤=] (\S+) \| (.*) \| .* = (\S+) \| (\S+) \|", TEXT.replace("*", "")
    )
    assert len(rows) == 6
    for name, threshold, counts, after, gain in rows:
        left = table[name] <= float(threshold)
        sides = [np.bincount(y[side], minlength=2) for side in (left, ~left)]
        assert counts == " | ".join(f"({fail}, {passed})" for fail, passed in sides)
        expected = sum(side.sum() / 6 * entropy(side, base=2) for side in sides)
        assert (after, gain) == (f"{expected:.3f}", f"{trees.information_gain(sides):.3f}")
    assert trees.fit(table, y, criterion="entropy").splits == ((0, 3.5), (1, 0.5))


def test_the_check_of_bias_and_variance():
    Y, T = np.meshgrid(np.arange(10) < 8, np.arange(10) < 7)
    parts = Y.var(), (Y.mean() - T.mean()) ** 2, T.var()
    assert parts == pytest.approx((0.16, 0.01, 0.21))
    assert np.mean(Y != T) == pytest.approx(sum(parts)) == 0.38
    assert np.mean((Y - 0.7) ** 2) == pytest.approx(0.17)


def test_the_calls_from_a_file(monkeypatch):
    rows = [f"{n},{n % 2 + n / 99},{n % 5},{'ab'[n % 3 > 0]},{'pq'[n % 2]}" for n in range(30)]
    file = "\n".join(["id,length,width,color,species", *rows, "30,1,2,,p"])
    table = pd.read_csv(io.StringIO(file))
    monkeypatch.setattr(pd, "read_csv", lambda _: table)
    names = {"pd": pd, "widgets": widgets, "forest": forest, "trees": trees}
    for code in re.findall(r"(?s)```python\n(.*?)```", TEXT):
        exec(code, names)  # running the lesson's own text is the point here
    assert (names["model"].oob_count, list(names["model"].classes)) == (30, ["p", "q"])
    assert names["model"].oob_error < 0.1


def test_the_tuning_picture_draws_the_mean_of_each_list():
    X, y = datasets.moons(noise=0.3)
    pair = [forest.fit(X, y, n_trees=3, seed=seed) for seed in range(2)]
    (plot,) = plots.tuning({1: pair, 2: pair[0]}, X, y)._scene.panels()
    expected = (pair[0].oob_error + pair[1].oob_error) / 2, pair[0].oob_error
    assert plot.marks[0].xy[:, 1] == pytest.approx(expected)
