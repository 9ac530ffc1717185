"""In a host, tactics take short cuts. They must come to what the long way would."""

import pytest

import certamen
from certamen.core import limits
from tests.support import RULE_SETS

HOST = limits.SURVEYED + 10


def played(rules, red, blue, rounds):
    sides = {"red": red, "blue": blue}
    scenario = {"rules": rules, "distance": 3, "max_rounds": rounds, "sides": sides}
    return certamen.Encounter(certamen.build(scenario), seed=1).run().events


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_sum_that_is_kept_up_is_the_sum_made_afresh(rules, monkeypatch):
    # At an exact tie, the two sums may round to either side of the bound.
    wary = {"do": "wait", "when": f"blue.health < {HOST - 2.013} and red.down >= 1"}
    red = {"use": "soldier", "count": HOST, "tactics": [wary, {"attack": "nearest"}]}
    blue = {"use": "soldier", "count": HOST, "tactics": {"attack": "nearest"}}
    kept = played(rules, red, blue, 6)
    waits = [e for e in kept if getattr(e, "source", "") == "tactics" and e.action.do == "wait"]
    assert waits
    monkeypatch.setattr("certamen.tactics.readings.limits.SURVEYED", 2 * HOST)
    assert played(rules, red, blue, 6) == kept


def test_the_farthest_of_a_line_is_at_its_far_end():
    red = {"use": "soldier", "name": "Ann", "at": [0, 0], "tactics": {"attack": "farthest"}}
    blue = [
        {"use": "soldier", "name": f"Foe {n}", "at": [20, 2 * n - 50], "tactics": "wait"}
        for n in range(3 * HOST)
    ]
    (choice,) = [e for e in played("ars4", red, blue, 1) if hasattr(e, "action") and e.who == "Ann"]
    assert choice.action.at == f"Foe {3 * HOST - 1}"
