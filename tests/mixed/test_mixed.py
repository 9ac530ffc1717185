"""A few mixed scenarios of each game. `python -m tests.mixed 0 399` checks 2,000."""

import pytest

from tests.mixed.checks import check
from tests.support import RULE_SETS


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", RULE_SETS)
def test_a_mixed_scenario_is_cloned_restored_replayed_audited_and_told(game, seed):
    check(game, seed)
