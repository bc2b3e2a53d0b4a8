"""Formulas in a page, and formulas that someone else wrote."""

import re

import pytest

from paradigms_core.drawing.markup import inline
from paradigms_core.drawing.text import (
    Math,
    decimals_for,
    exact,
    number,
    plain,
    point,
    shortened,
    typeset,
)


def test_a_formula_stays_true_when_its_tags_are_stripped():
    markup = inline(Math(r"\frac{1}{6} + \frac{a + 1}{2^3} = \sqrt{x_1}"))
    assert re.sub("<[^>]*>", "", markup) == "1/6+(a+1)/(2^3)=√(x_1)"
    assert plain(Math(r"\frac{a}{(5/3)^2+1}")) == "a/((5/3)^2+1)"


@pytest.mark.parametrize(
    "tex",
    [
        r"\href{javascript:x}{y}",
        r"\text{<img src='x'/>}",
        r"\style{color:red}{x}",
        r"\frac{",
        r"\alpah",
    ],
)
def test_a_formula_can_hold_only_mathematics(tex):
    with pytest.raises(ValueError, match="The formula"):
        typeset(f"see ${tex}$")


def test_dollar_signs_mark_formulas_unless_escaped():
    assert plain(typeset(r"<b> costs \$5, and $\alpha < 1$")) == "<b> costs $5, and α < 1"


@pytest.mark.parametrize(
    ("written", "formulas"),
    [
        ("$5 or $10, or $x$", ["x"]),
        ("$5, or $x_1$", ["x_1"]),
        ("5$, or 10$", []),
        ("5$ or 10$ for $n$", ["n"]),
        ("5 $ or 10 $", []),
        ("$ 5 or $ 10", []),
        ("$5-$10", []),
        ("$5-$10, or 5$ to 10$", []),
        ("$ x^2 $ and $ ax + b $, round 2 $ N $", ["x^2", "ax + b", "N"]),
        (r"2$\pi$, 10$^3$ and $$ \arg\min_w $$", [r"\pi", "^3", r"\arg\min_w"]),
    ],
)
def test_prices_stay_text_and_formulas_may_have_spaces(written, formulas):
    assert [piece.tex for piece in typeset(written) if isinstance(piece, Math)] == formulas
    assert formulas or plain(typeset(written)) == written


def test_a_matrix_has_drawn_brackets_and_keeps_its_typed_ones():
    [_, formula, _] = typeset(r"$\left[\begin{matrix} 1 & 2 \\ 3 & 4 \end{matrix}\right]$")
    assert "border-inline" in inline(formula)
    assert plain(formula) == "[1, 2; 3, 4]"


def test_numbers_follow_their_scale_and_halves_round_up():
    assert (number(0.1875, 3), number(-2.5, 0), number(2.675)) == ("0.188", "−3", "2.68")
    assert number(40.71283, decimals_for([40.7128, 40.7306])) == "40.7128"
    assert point([53, 104_000]) == "(53, 104000)"
    assert (exact(3 / 16), exact(0.6931471), exact(-2)) == (r"\frac{3}{16}", "0.6931", "-2")


@pytest.mark.parametrize(
    "names",
    [
        ["treatment_A", "treatment_B", "age"],
        ["measurement_left_arm_cm", "measurement_left_leg_cm", "measurement_right_arm_cm"],
    ],
)
def test_shortened_names_stay_distinct(names):
    short = shortened(names, 10)
    assert len(set(short)) == len(names)
    assert max(map(len, short)) <= 10


def test_shortened_names_lose_the_words_that_they_share():
    names = ["Average hours studied", "Average hours slept"]
    assert shortened(names, 9) == ["…studied", "…slept"]
