"""No rule that needs no knowledge beats chance by much, over all our files of questions."""

import re
from collections import Counter

import numpy as np
import pytest

from paradigms_core import practice
from paradigms_core.drawing.text import plain
from tests.practice.banks import items_of

ITEMS = [item for lesson in practice.LESSONS for item in items_of(lesson)]
CLAIMS = [item for item in ITEMS if item.options[0].text == "True"]
SELECT_ALL = [item for item in ITEMS if item.many]
CHOOSE_ONE = [item for item in ITEMS if not item.many and item not in CLAIMS]
MUCH = 0.15
CUES = [
    "can|may|might|some",
    "always|never|every|all|must|only|no|any|cannot",
    "same|stays?",
    "not",
]


def statements(item):
    """Each thing to be judged true or false, and whether it is true."""
    if item in CLAIMS:
        return [(plain(item.question), item.options[0].is_right)]
    return [(plain(each.text), each.is_right) for each in item.options if not each.is_none]


def assert_near_chance(picked, items):
    """Or within one item of it, where a cue is too rare for a share to mean much."""
    chance = np.mean([truth for item in items for _, truth in statements(item)])
    assert abs(sum(picked) - chance * len(picked)) <= max(MUCH * len(picked), 1.5)


@pytest.mark.parametrize("items", [CLAIMS, SELECT_ALL, CHOOSE_ONE], ids=["claims", "all", "one"])
@pytest.mark.parametrize("cue", CUES)
def test_a_word_does_not_give_a_statement_away(cue, items):
    every = [each for item in items for each in statements(item)]
    picked = [truth for text, truth in every if re.search(rf"\b({cue})\b", text, re.IGNORECASE)]
    assert_near_chance(picked, items)


@pytest.mark.parametrize("items", [SELECT_ALL, CHOOSE_ONE], ids=["all", "one"])
@pytest.mark.parametrize("extreme", [max, min])
def test_length_does_not_give_an_option_away(extreme, items):
    picked = []
    for each in map(statements, items):
        length = extreme(len(text) for text, _ in each)
        picked.append(np.mean([truth for text, truth in each if len(text) == length]))
    assert_near_chance(picked, items)


def test_no_number_of_right_options_is_a_safe_bet():
    counts = Counter(sum(truth for _, truth in statements(item)) for item in SELECT_ALL)
    assert set(counts) == {0, 1, 2, 3, 4}
    # Four coins show two heads in 6 of their 15 ways to show any.
    assert max(counts.values()) / len(SELECT_ALL) <= 6 / 15


def test_none_of_these_is_often_offered_and_right_about_as_often_as_chance():
    offered = [item for item in SELECT_ALL if any(each.is_none for each in item.options)]
    right = [each.is_right for item in offered for each in item.options if each.is_none]
    assert len(offered) >= len(SELECT_ALL) / 3
    assert abs(np.mean(right) - np.mean([1 / len(item.options) for item in offered])) <= MUCH


def test_none_of_these_stays_last_and_stands_alone():
    for seed in range(12):
        problem = practice.problem("kmeans_concepts", seed, id="two-clusters")
        assert problem.answer == "D"
    form = problem._draft.form
    assert form.toggled(["A", "B"], "D") == ["D"]
    assert form.toggled(["D"], "B") == ["B"]
    assert form.toggled(["B"], "A") == ["A", "B"]
    assert form.toggled(["D"], "D") == []
    assert not problem.check("A, D").understood
    assert problem.check("none of these").correct
    assert problem.check("A, C").wrong_options == ("A", "C")
