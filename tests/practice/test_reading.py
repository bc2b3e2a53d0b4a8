"""Answers as people type them."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paradigms_core import practice
from paradigms_core.practice.forms import Choice, Number, Percent, Vector, Whole
from paradigms_core.practice.parts import Part, Parts
from paradigms_core.practice.reading import Unreadable, tidy
from paradigms_core.practice.verdicts import Slip, judge

YES_NO = Choice({"yes": ["y"], "no": ["n"]})
VOTES = Vector(3, 0, names=("C", "D", "E"))
FORMS = [VOTES, Number(), Whole(), Percent(), Vector(2), Vector(3, 0), YES_NO]

SPELLINGS = [
    (Number(), 0.1875, ["0.1875", "3/16", "18.75%", " 3 / 16 ", ".1875", "0,1875", "18,75 %"]),
    (Number(), 0.1875, ["1.875E-1", "1.875 × 10^-1", "1.875·10⁻¹", "ε = 0.1875", "≈0.1875."]),
    (Number(), -0.5, ["−0.5", "- 0.5", "-1/2", "–½", "(-.5)", "－０．５"]),
    (Number(), 1.5, ["1½", "1 1/2", "+1,5"]),
    (Number(), 1489.81, ["1,489.81", "1.489,81", "1 489,81"]),
    (Whole(), 1490, ["1490", "1,490", "1 490", "1\u202f490", "N ≥ 1490", "1490.0", "1.49e3"]),
    (Percent(), 0.908, ["90.8%", "90.8", "0.908", "90.8 Percent", "227/250"]),
    (Vector(2), [0.5, 2.33], ["(0.5, 2.33)", "0.5,2.33", "[1/2 2.33]", "0,5; 2,33", "0,5, 2,33"]),
    (Vector(2), [-1, 3], ["( −1 , 3 )", "-1,3", "- 1  3", "c = (-1, 3)", "-1 and 3"]),
    (YES_NO, "yes", ["YES", " Y ", "Yes."]),
]


@pytest.mark.parametrize(
    ("form", "value", "text"),
    [(form, value, text) for form, value, texts in SPELLINGS for text in texts],
)
def test_spellings(form, value, text):
    assert form.read(tidy(text)) == value


@pytest.mark.parametrize(
    ("form", "text", "cause"),
    [
        (Number(), "  ", "Type an answer"),
        (Number(), "1,490", "could mean 1490 or 1.49"),
        (Whole(), "1.490", "could mean 1490 or 1.49"),
        (Percent(), "1", "1% or 100%"),
        (Number(), "3/0", "divides by zero"),
        (Number(), "9**9**9", "calculation"),
        (Number(), "2³", "calculation"),
        (Number(), "0.5 ln(4)", "calculation"),
        (Number(), "1e999999999", "power of ten"),
        (Number(), "nan", "not a number"),
        (Number(), "(1, 2)", "several numbers"),
        (Number(), "9" * 5000, "limit is 200"),
        (Vector(2), "0,5,2", "Give 2 numbers"),
        (VOTES, "A=1, B=0, C=0", "as C, D, E"),
        (VOTES, "C=1, C=0, E=0", "as C, D, E"),
        (Vector(2), "up=1, across=2", "Leave out the names"),
        (YES_NO, "perhaps", "yes or no"),
    ],
)
def test_unreadable_text_is_told_why(form, text, cause):
    with pytest.raises(Unreadable, match=cause):
        form.read(tidy(text))


def test_unreadable_text_is_not_a_wrong_answer():
    problem = practice.problem("kmeans_objective")
    assert not problem.check("__import__('os')").understood
    assert problem.check("-1").understood


@given(st.floats(-1e6, 1e6), st.floats(-1e6, 1e6), st.integers(1, 4))
def test_whatever_a_form_writes_it_reads_back(first, second, decimals):
    written = [
        (Number(decimals), first),
        (Percent(decimals), first),
        (Whole(), round(first)),
        (Vector(2, decimals), [first, second]),
    ]
    for form, value in written:
        assert form.gap(form.read(tidy(form.write(value))), value) <= 1


@given(st.integers(-999, 999), st.integers(1, 999), st.sampled_from(["/", " / ", "⁄"]))
def test_a_fraction_is_its_quotient(top, bottom, bar):
    assert Number().read(tidy(f"{top}{bar}{bottom}")) == top / bottom


@settings(max_examples=1500)
@given(st.text("0123456789.,;/%-+eE()[]^*x ½²−_'=", max_size=30) | st.text(max_size=220))
def test_any_text_gives_a_value_or_a_reason(text):
    for form in FORMS:
        with contextlib.suppress(Unreadable):
            value = form.read(tidy(text))
            assert form.gap(value, value) == 0


@pytest.mark.parametrize(
    ("form", "text", "value"),
    [
        (Number(3), "ε ≤ 0.038", 0.038),
        (Vector(2), "x=4.75, y=3.75", [4.75, 3.75]),
        (Number(), "P(+1) = 3/4", 0.75),
        (Number(), "3/5 = 0.6", 0.6),
        (Vector(2), "(4.75, 3.75)^T", [4.75, 3.75]),
        (Whole(), "263 examples", 263),
        (Whole(), "3 of 4", 3),
        (Number(), "3 of 4", 0.75),
        (Number(), "2.5/-2.5", -1),
        (Vector(2), "y=1, x=2", [2, 1]),
        (Vector(2), "u = (b = 1, a = 2)", [2, 1]),
        (Vector(2), "λ₂ = 1 and λ_1 = 2", [2, 1]),
        (Vector(3), "expert 2: 1/2, expert 1: 0.25, expert 3: 1", [0.25, 0.5, 1]),
        (VOTES, "E=0, D=0, C=1", [1, 0, 0]),
        (VOTES, "D=1, C=0, E=0", [0, 1, 0]),
        (VOTES, "d=1 c=0 e=0", [0, 1, 0]),
        (Vector(4, 0), "[[3, 1], [1, 7]]", [3, 1, 1, 7]),
        (Vector(4, 0), "A = [3 1; 1 7]", [3, 1, 1, 7]),
        (Vector(4, 0), "[[3. 1.]\n [1. 7.]]", [3, 1, 1, 7]),
        (Vector(4, 0), "array([[ 3., -1.],\n       [-1.,  7.]])", [3, -1, -1, 7]),
        (Vector(4, 0), "(3, 1), (1, 7)", [3, 1, 1, 7]),
        (Vector(2), "array([7.92, 3.44])", [7.92, 3.44]),
        (Vector(2), "[[7.92], [3.44]]", [7.92, 3.44]),
        (Vector(2), "(np.float64(7.92), np.float64(3.44))", [7.92, 3.44]),
        (Vector(2), "x̂ = (7.92, 3.44)", [7.92, 3.44]),
        (Number(3), "0.1333...", 0.13333333),
        (Number(3), "0.66…", 0.666666),
        (Number(3), "0.14285...", 0.14285),
        (Number(3), "1.333*10^(-1)", 0.1333),
        (Number(3), "\u202d0.133\u202c\u200b", 0.133),
        (Number(), "ε = 3/5 = 0.6", 0.6),
        (Whole(), "64 hypotheses", 64),
        (Choice({"A": [], "B": []}), "point B", "B"),
    ],
)
def test_an_answer_is_read_as_the_lessons_write_it(form, text, value):
    assert form.read(tidy(text)) == value


def test_a_near_miss_gets_a_useful_word():
    assert "before rounding" in judge(Whole(), 262.59, 263, []).feedback
    assert "add the % sign" in judge(Number(3), 18.75, 0.1875, []).feedback
    assert judge(Number(), 1, 2, [Slip("a", 1, "A."), Slip("b", 1, "B.")]).slip == "a or b"
    assert Number(3).write(0.1875) == "0.188"
    with pytest.raises(Unreadable, match="like 263"):
        Whole().read("many")


def test_an_early_slip_is_carried_forward_and_counted_once():
    form = Parts([Part("a", Number()), Part("b", Number(), lambda got: 2 * got[0])])
    scores = [form.check(text, [1, 2]).score for text in ("|H| = 1, 2", "3|6", "3|7", "1|")]
    assert scores == [1, 0.5, 0, 0.5]
