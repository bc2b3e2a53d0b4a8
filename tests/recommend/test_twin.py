"""The textbook page and its quicker twin give the same results."""

import numpy as np
import pytest

from paradigms_core.recommend.algorithm import similarities
from paradigms_core.recommend.twin import SparseRows

pytestmark = pytest.mark.parametrize("seed", range(30))


def test_sparse_rows_give_the_cosines_of_the_whole_table(seed):
    rng = np.random.default_rng(seed)
    table = rng.normal(size=(6, 8)) * (rng.random((6, 8)) < 0.4)
    sparse = SparseRows.of(*np.nonzero(table), table[table != 0], table.shape)
    for column in table.T:
        found = sparse.cosines(np.flatnonzero(column), column[column != 0])
        assert found == pytest.approx(similarities(column, table.T))
