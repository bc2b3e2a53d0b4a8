"""The page's two functions for one round, which a whole run never calls."""

import numpy as np
import pytest

from paradigms_core.weighted_majority.algorithm import chance_of_plus, vote, weighted_majority

ADVICE = np.array([1, 1, -1, -1])


@pytest.mark.parametrize(
    ("mistakes", "side", "chance"),
    [([0, 3, 1, 2], 1, 9 / 15), ([2, 3, 0, 1], -1, 3 / 15), ([1, 2, 2, 1], 1, 1 / 2)],
)
def test_each_mistake_halves_an_experts_say(mistakes, side, chance):
    assert vote(ADVICE, np.array(mistakes), 0.5) == side
    assert chance_of_plus(ADVICE, np.array(mistakes), 0.5) == pytest.approx(chance)


def test_a_round_without_a_label_is_not_passed_over():
    with pytest.raises(ValueError, match="shorter"):
        list(weighted_majority([ADVICE, ADVICE], [1], np.ones(4), 0.5, always=True))
