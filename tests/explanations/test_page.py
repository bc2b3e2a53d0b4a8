"""What holds for every worked solution: its length, its options, and that it needs no pandas."""

import re
import subprocess
import sys

import numpy as np
import pytest

from paradigms_core import adaboost, factorization, forest, kmeans, pac, pca, recommend, trees
from paradigms_core import weighted_majority as majority
from paradigms_core.drawing.text import plain
from paradigms_core.explanations import explanation_of
from paradigms_core.explanations.page import sections_of
from paradigms_core.lesson import explain

CUT = re.compile(r"go the same way|more (row|rule|point)|not shown|And so on|^ *… +…", re.MULTILINE)


def results(n):
    rng = np.random.default_rng(0)
    X, y = rng.integers(9, size=(n, 2)), np.arange(n) % 2
    ratings = np.where(np.eye(n, 3), np.nan, rng.integers(1, 6, (n, 3)))
    given = range(n), y, X[:, 0]
    return [
        adaboost.fit(X, y, rounds=n // 2),
        trees.fit(np.arange(n), y),
        forest.fit(X, y, n_trees=3),
        kmeans.fit(X, 2),
        pca.fit(X),
        majority.fit(X % 2, y),
        recommend.rated_neighborhood(ratings),
        factorization.als(*given, rank=1, sweeps=2),
        factorization.sgd(*given, rank=1, epochs=1),
    ]


def test_twenty_rows_and_ten_rounds_are_written_out_whole():
    texts = [repr(explain(result)) for result in results(20)]
    assert [text[:40] for text in texts if CUT.search(text)] == []
    assert re.findall(r"^Round (\d+)", texts[0], re.MULTILINE) == [str(t) for t in range(1, 11)]


def test_full_writes_out_the_rest():
    for result in results(24):
        short, full = repr(explain(result)), repr(explain(result, full=True))
        assert len(full) > len(short)
        assert not CUT.search(full)


def test_full_states_its_limit():
    run = majority.fit(np.ones((210, 1)), np.ones(210))
    assert "full=True writes up to 200." in repr(explain(run))
    text = repr(explain(run, full=True))
    assert "At most 200 are written out." in text
    assert text.count("\nRound ") == 200


def test_sections_for_a_page_say_nothing_of_code():
    sections = sections_of(explanation_of(kmeans.fit([0, 1, 9], 2)))
    assert plain(sections[0].lines[0]) == "The start was drawn at random."
    assert "init=" not in repr(sections)


@pytest.mark.parametrize(
    ("result", "options", "cause"),
    [
        (kmeans.fit([0, 1], 2), {"keep": 1}, "no keep= for this result. It takes full="),
        (kmeans.fit([0, 1], 2), {"full": "no"}, "full must be"),
        (pac.solve(epsilon=0.1, delta=0.1, size=9), {"learner": 0}, "leave learner out"),
        (adaboost.fit([0, 1], [0, 1]).steps[0], {}, "not one of its steps"),
    ],
)
def test_what_does_not_apply_is_refused(result, options, cause):
    with pytest.raises(ValueError, match=cause):
        explain(result, **options)


def test_explain_needs_no_pandas():
    program = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(["pandas", "matplotlib", "IPython"]))
from paradigms_core import explanations, lesson, trees
for module in pkgutil.iter_modules(explanations.__path__):
    importlib.import_module(f"{explanations.__name__}.{module.name}")
print(lesson.explain(trees.id3({"sky": ["a", "b"]}, [0, 1]))._repr_html_(), lesson.show({"n": 1}))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")
    assert "If sky = b, predict" in printed
