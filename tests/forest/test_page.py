"""Corners of the textbook page that a whole run seldom reaches."""

from itertools import product

import pytest

from paradigms_core.forest import algorithm


@pytest.mark.parametrize("n", [1, 3, 5])
def test_the_chance_of_being_left_out_is_the_share_of_all_bags(n):
    missing = sum(0 not in bag for bag in product(range(n), repeat=n))
    assert algorithm.chance_left_out(n) == pytest.approx(missing / n**n)
