"""Files of questions: lasting ids, and a bank that grows without moving a seed."""

import numpy as np
import pytest

from paradigms_core import practice
from paradigms_core.drawing.text import plain
from paradigms_core.practice.banks import read_bank
from paradigms_core.practice.problems import draw_problem

CENTER = """
[[question]]
id = "center"
ask = 'Where is the center of 0, 1 and 8, if $k = 1$?'
answer = 3
why = "It is their mean."
"""
STOPS = """
[[question]]
id = "stops"
ask = "Why does Lloyd's algorithm stop?"
right = [{ say = "Few clusterings", why = "So none comes twice." }]
wrong = [{ say = "J is at least 0", why = "A number can fall forever." }]
"""


@pytest.fixture
def bank(tmp_path):
    def read(text):
        (tmp_path / "week9.toml").write_text(f'title = "Week 9"\n{text}', encoding="utf-8")
        return read_bank(tmp_path / "week9.toml")

    return read


def test_a_number_and_a_choice_are_asked_by_id(bank):
    kind = bank(CENTER + STOPS)
    center, stops = (draw_problem(kind, 0, name) for name in ("center", "stops"))
    assert (center.kind, center.id, center.answer) == ("week9", "center", "3")
    assert "if k = 1?" in center.question
    assert stops.check("Few clusterings").correct
    assert "fall forever" in stops.check("J is at least 0").feedback


def test_a_bank_grows_and_is_reordered_and_its_seeds_stay(bank):
    grown = bank('seeded = ["center"]' + STOPS + CENTER)
    assert {grown.draw(np.random.default_rng(seed)).id for seed in range(20)} == {"center"}
    assert plain(grown.questions["stops"](np.random.default_rng(0)).question).startswith("Why")


def test_a_seed_shuffles_the_options_of_the_question_named():
    drawn = [practice.problem("kmeans_concepts", seed, id="stops") for seed in range(30)]
    assert {each.id for each in drawn} == {"stops"}
    assert {each.answer for each in drawn} == set("ABCD")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CENTER + CENTER, "question 'center': An earlier question has this id"),
        (CENTER.replace("= 3", '= "3"'), "question 'center': answer must be a number"),
        (STOPS.replace("right =", "rigth ="), "question 'stops': .*Did you mean 'right'"),
        ("", "It has no questions"),
    ],
)
def test_a_mistake_names_the_file_and_the_question(bank, text, cause):
    with pytest.raises(ValueError, match=f"week9.toml: {cause}"):
        bank(text)
