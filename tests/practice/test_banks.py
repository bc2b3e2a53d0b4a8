"""Files of questions: lasting ids, and a bank that grows without moving a seed."""

import re
from pathlib import Path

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


def test_a_list_in_a_question_keeps_its_lines(bank):
    ask = "'''Center these:\n\n- $x = 1$\n- $y = 6$\n\nWhat is\nthe mean?'''"
    problem = draw_problem(bank(re.sub("ask = .*", f"ask = {ask}", CENTER)), 0, "center")
    lines = ["Center these:", "• x = 1", "• y = 6", "What is the mean?"]
    assert problem.question.splitlines()[:4] == lines


def test_options_that_speak_of_the_rest_stay_last(bank):
    rest = '{ say = "None of the above", why = "No." }, { say = "All of the above.", why = "No." }'
    kind = bank(STOPS.replace("wrong = [", f"wrong = [{rest}, "))
    for seed in range(10):
        lines = draw_problem(kind, seed, "stops").question.splitlines()
        assert {"C. All of the above.", "D. None of the above"} <= set(lines)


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
        (CENTER.replace("[[question]]", "[question]"), r"It has no .* \[\[question\]\]"),
        (2 * CENTER.replace("[[question]]", "[question]"), "line 9 .* two brackets"),
        (CENTER.replace("question]]", "questions]]"), "A name above .*Did you mean 'question'"),
        ('lesson = "k-means"' + CENTER, "lesson must be .*Did you mean 'kmeans'"),
        ('section = "The code"' + CENTER, "section is a heading .*Add a line"),
        ('seeded = ["gone"]' + CENTER, "seeded lists 'gone'"),
        (CENTER + 'lesson = "pca"', "question 'center': lesson is for the whole file. Move it"),
        (CENTER.replace('id = "center"', "id = 1"), "question 1: It needs id = "),
        (CENTER.replace("= 3", "= nan"), "question 'center': answer must be a finite number"),
        (CENTER.replace("= 3", "= 0.001"), "question 'center': 0.001 rounds to 0. Raise decimals"),
        (CENTER + 'decimals = "2"', "question 'center': decimals must be a whole number"),
        (CENTER + "many = true", "question 'center': many has no use .* Remove it"),
        (STOPS + 'many = "yes"', "question 'stops': many must be true or false"),
        (STOPS + "order = [1, 3]", r"question 'stops': order must hold each of .*\[1, 2\]"),
        (STOPS.replace("Few clusterings", "J is at least 0"), "question 'stops': Two options say"),
        (STOPS.replace('"Few clusterings"', "3"), "question 'stops': right option 1: It needs say"),
        (STOPS.replace("}]", "}").replace("[{", "{"), "question 'stops': Write the options as"),
        (CENTER.replace("k = 1", r"\frac{1"), "question 'center': The formula .* its braces"),
        (CENTER.replace("k = 1", r"\kay"), "question 'center': The formula .* unknown command"),
        *(
            (CENTER + f'hint = "$\\{command}$"', "question 'center': .* in single quotes")
            for command in ("alpha", "beta", "frac12", "theta", "nu", "rho", "underline x")
        ),
        (CENTER + "hint = 'It's so'", "question 'center': line 8 .* three single quotes"),
        (CENTER + "hint = “So”", "question 'center': line 8 .* straight quotes"),
        (CENTER.replace("= 3", "= 1/3") + STOPS, "question 'center': line 6 .* as a decimal"),
        (CENTER.replace("= 3", "= True"), "question 'center': line 6 .* lower case"),
        (CENTER + STOPS.replace("[[question]]", ""), "question 'center': .* A name is given twice"),
    ],
)
def test_a_mistake_names_the_file_and_the_question(bank, text, cause):
    with pytest.raises(ValueError, match=f"week9.toml: {cause}"):
        bank(text)


def test_a_loaded_file_is_a_kind_and_can_be_loaded_again_after_an_edit(own_course):
    file = Path("Week 9.toml")
    file.write_text(f'title = "Mine"\nlesson = "pca"\n{CENTER}', encoding="utf-8-sig")
    assert practice.load("Week 9.toml") == "Week 9" == practice.kinds("pca")[-1]
    file.write_text(f'title = "Mine"\n{STOPS}{CENTER.replace("= 3", "= 4")}')
    assert practice.problem(practice.load(file), id="center").answer == "4"
    assert "Week 9" not in practice.kinds("pca") + practice.KINDS


@pytest.mark.parametrize(
    ("name", "title", "encoding", "cure"),
    [
        ("kmeans.toml", "Mine", "utf-8", "Rename the file"),
        ("pca_concepts.toml", "Mine", "utf-8", "Rename the file"),
        ("a.toml", "Why PCA works", "utf-8", "pca_concepts has the same title"),
        ("a.toml", "Café", "cp1252", "Save it again"),
        ("a.toml", "Mine", "utf-16", "Save it again"),
    ],
)
def test_a_file_that_cannot_be_added_says_why(own_course, name, title, encoding, cure):
    Path(name).write_text(f'title = "{title}"\n{CENTER}', encoding=encoding)
    with pytest.raises(ValueError, match=f"{name}: .*{cure}"):
        practice.load(name)
