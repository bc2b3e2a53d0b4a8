"""Exercises worked by hand, and compared with `explain` line by line."""

import pytest

from paradigms_core import lesson, vc


def lines(result, **options):
    return [" ".join(line.split()) for line in repr(lesson.explain(result, **options)).splitlines()]


def test_rays_on_three_temperatures():
    # In order: −2 (point 2), 1 (point 3), 8 (point 1). A ray takes the top 0, 1, 2 or 3.
    said = lines(vc.shatter([8, -2, 1], "rays"))
    assert said[3:5] == ["point 1 2 3", "x 8 −2 1"]
    assert said[8:14] == [
        "Possible: 4 labelings",
        "labeling one classifier that produces it",
        "+++ +1 where x ≥ −3",
        "+−+ +1 where x ≥ 0",
        "+−− +1 where x ≥ 4",
        "−−− +1 where x ≥ 9",
    ]
    assert said[15:22] == [
        "Impossible: 4 labelings",
        "The points named are enough to rule it out: a − point lies to the right of a + point.",
        "labeling + points − points",
        "++− 2 3",
        "−++ 2 1",
        "−+− 2 1",
        "−−+ 3 1",
    ]
    assert said[-3] == "Only 4 of 8 are produced, so the points are not shattered."
    assert said[-1] == "This family's VC dimension is 1."


def test_circles_on_a_kite():
    # The angles at points 2 and 4 are obtuse, so a circle around 1 and 3 holds one of them.
    result = vc.shatter([(-3, 0), (0, 1), (3, 0), (0, -1)], "circles")
    said = lines(result)
    assert "Possible: 15 labelings" in said
    assert "−+−+ +1 where x₁² + x₂² ≤ 3" in said  # 1 ≤ 3 < 9
    assert said[said.index("labeling + points − points") + 1] == "+−+− 1, 3 2, 4"
    assert "15 of the 16" in repr(result)
    assert lines(result, labeling="+-+-")[-1] == "+−+− 1, 3 2, 4"
    assert lines(result, labeling=(-1, 1, -1, 1))[0] == "Can a circle produce −+−+?"


def test_a_shattered_set_proves_a_lower_limit():
    said = lines(vc.shatter([1, 2, 3, 4], "two_intervals"))
    assert "+−−+ +1 where 0.7 ≤ x ≤ 1.3 or 3.7 ≤ x ≤ 4.3" in said
    assert said[-2].startswith("That proves that the VC dimension is at least 4.")


def test_a_long_list_is_cut_and_its_advice_works():
    result = vc.shatter(range(12), "intervals")
    assert "And 3,953 more." in lines(result)
    assert "And 3,817 more." in lines(result, full=True)
    assert 'For any one: explain(result, labeling="---------+-+").' in lines(result)
    assert lines(result, labeling="---------+-+")[-1] == "−−−−−−−−−+−+ 10, 12 11"


@pytest.mark.parametrize("labeling", ["+", "+x", (1, 0), 5])
def test_a_bad_labeling_is_refused(labeling):
    with pytest.raises(ValueError, match="each of 2 points"):
        lines(vc.shatter([1, 2], "rays"), labeling=labeling)
