"""The reader of tables that are typed, pasted or opened in a page."""

import random

import pytest

from paradigms_core._inputs.errors import InputError
from paradigms_core._inputs.table_text import MOST_CHARACTERS, read_table


def rows(text, **options):
    return [list(row) for row in zip(*read_table(text, **options).table.values(), strict=True)]


@pytest.mark.parametrize(
    "text",
    [
        "1\t2.5\r\n-3\t4\r\n",
        "  1   2.5\n\n -3   4  ",
        "1, 2.5\n−3, 4",
        "\ufeff1;2,5\n-3;4",
        "1 5/2\n-3 400%",
        "(1, 2.5), (−3, 4)",
        "{(1,2.5), (-3,\n4)}.",
        "X = {(1, 2.5) and (-3, 4)}",
        "(1; 2,5) (-3; 4)",
        "[[1, 2.5], [-3, 4]]",
        "S = [[1 2.5]\n [-3 4]]",
        "[1 2.5; -3 4]",
        "1, 2.5; -3, 4",
        "A1(1, 2.5), A2(-3, 4)",
        "p = (1, 2.5)\nq = (-3, 4)",
        "x y\n(1, 2.5)\n(-3, 4)",
        "x,y\n1,2.5,\n-3,4,\n,,",
        '"x, cm","y"\n"1","2.5"\n"-3","4"',
        "Table 2,,\nname,x,y\nAna,1,2.5\nBo,-3,4",
        "| x | y |\n|---|---|\n| 1 | 2.5 |\n| -3 | 4 |",
        "who,x,y\na,１,２．５\nb,-3,4\nTotal,-2,6.5",
        "```\nx y\n1 2.5\n-3 4\n```",
        "who,x,y\n,-,-\na,1,2.5\nb,-3,4",
        "Day x y\n1 1 2.5\n2 -3 4",
        "Subject x y\n1 1 2.5\n2 -3 4",
        ",x,y\n0,1,2.5\n1,-3,4",
    ],
)
def test_every_spelling_gives_the_same_numbers(text):
    assert rows(text) == [[1, 2.5], [-3, 4]]


@pytest.mark.parametrize(
    "text",
    ["\tUp\tJaws\nAna\t5\t\nBo\t\t2", "Up Jaws\nAna 5 ?\nBo - 2", "who,Up,Jaws\nAna,5,NA\nBo,,2"],
)
def test_names_and_gaps(text):
    table = read_table(text).table
    assert table == {"Up": [5, None], "Jaws": [None, 2]}
    assert table.row_labels == ("Ana", "Bo")


def test_numbered_names_keep_their_space():
    table = read_table("Item 1 Item 2\nAna 5 ?\nUser 1 3 1\nUser 2 4 3").table
    assert table == {"Item 1": [5, 3, 4], "Item 2": [None, 1, 3]}
    assert table.row_labels == ("Ana", "User 1", "User 2")
    assert rows("day 1 2 3\nrain 0 4 2", header=False) == [[1, 2, 3], [0, 4, 2]]


def test_words_are_a_header_only_if_they_do_not_come_again():
    assert read_table("sky play\nsun +\nsun -").table == {"sky": ["sun"] * 2, "play": ["+", "-"]}
    assert rows("sun yes\nrain no\nsun no") == [["sun", "yes"], ["rain", "no"], ["sun", "no"]]
    assert rows("((1, 2), +1), ((3, 4), -1)") == [[1, 2, 1], [3, 4, -1]]
    assert rows("1 250;2,5\n3;4") == [[1250, 2.5], [3, 4]]
    assert rows("age buys\n<=30 no\n>40 no\n<=30 yes")[0] == ["<=30", "no"]


def test_the_guesses_can_be_overruled():
    assert read_table("7 1 2\n8 3 4", header=True, names=True).table == {"1": [3], "2": [4]}
    assert rows("a 1\nb 2", names=False) == [["a", 1], ["b", 2]]
    assert read_table("x 1 2 3\ny 4 5 6", turned=True).table == {"x": [1, 2, 3], "y": [4, 5, 6]}


def test_it_says_what_it_assumed():
    assert "decimal point" in read_table("1,5;2\n3;4").note
    assert "row 1 has “cm”" in read_table("x,y\ncm,kg\n1,2\n3,4").note
    assert "headed “Total”" in read_table("a 1\nb 2\nTotal 3").note
    assert "“My data” is skipped" in read_table("My data\nx,y\n1,2\n3,4").note


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("x,y", "no row under it"),
        ("1 2\n3 4\n5", "Line 3 .* has 1 cell, but line 1 has 2"),
        ("1,5 2,5\n3,5 4,5", "Line 1 has both commas and spaces"),
        ("1,234;2\n3;4", "could mean 1234 or 1.234"),
        ("1.234;2,5\n3;4", "could mean 1234 or 1.234"),
        ("x,x\n1,2", "2 columns are called “x”"),
        ('a,b\n"1,2\n3,4', "quotation mark"),
        ("(1, 2) +, (3, 4) -", "on its own line"),
        ("Jos\ufffd,1", "UTF-8"),
        pytest.param("1" * (MOST_CHARACTERS + 1), "2,000,000 characters", id="too long"),
    ],
)
def test_what_is_ambiguous_gets_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_table(text)


def test_any_text_gives_a_table_or_a_message():
    rng, pieces, read = random.Random(0), [*'12ab,,;  \t\n\n()[]"?+-./%^|=', "1,234"], 0
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 14)))
        try:
            table = read_table(text, turned=rng.random() < 0.2).table
        except InputError:
            continue
        read += 1
        assert {len(cells) for cells in table.values()} == {len(table.row_labels)}, text
    assert read > 500
