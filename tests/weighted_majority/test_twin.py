"""The textbook page and its quicker twin give the same results."""

import numpy as np
import pytest

from paradigms_core.weighted_majority import algorithm, twin

pytestmark = pytest.mark.parametrize("seed", range(30))


@pytest.mark.parametrize("beta", [0.5, 0.1, 1 / 3, 0.99, 0])
def test_counting_cuts_gives_the_votes_of_multiplying_weights(seed, beta):
    rng, always = np.random.default_rng(seed), seed % 2 == 0
    rounds, labels = rng.choice([-1, 1], (25, 4)), rng.choice([-1, 1], 25)
    weighing = twin.Weighing(beta, rng.choice([1, 1, 1 / 3, 3], 4) if seed % 3 else np.ones(4))
    start, exact_beta = np.array(weighing.exact_start), twin.as_meant(beta)
    run = algorithm.weighted_majority(rounds, labels, start, exact_beta, always)
    assert list(twin.votes(rounds, labels, weighing, always)) == [said for said, _ in run]
