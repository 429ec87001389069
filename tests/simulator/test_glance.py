"""A few seeds for each commit, with computers in one and the real library in another."""

import pytest

from tests.simulator.evening import COMPUTERS, REAL_LIBRARY, simulate


@pytest.mark.parametrize("seed", [*range(2, 5), COMPUTERS + 1, REAL_LIBRARY])
def test_no_promise_is_broken(seed):
    evening = simulate(seed)
    assert not evening.violation, evening.report(60)
