"""An action whose weapon, spell or item is overruled away after it has been declared."""

import pytest

import certamen
from certamen.core import table_events
from certamen.core.events import Chose, Moved, RoundEnded
from certamen.rules.riddle.events import BeganCasting, Invoked, Readied, Shot
from tests.rules.riddle.people import fighter, sorcerer
from tests.table.games import game


@pytest.mark.parametrize(
    ("action", "key"),
    [
        ("attack C with dagger", "weapons"),
        ("shoot C", "weapons"),
        ("cast pilum-of-fire at C", "spells"),
        ("invoke brooch-of-fire at C", "magic_items"),
    ],
)
def test_an_overruling_of_the_first_revision_voids_an_action_without_a_lapse(
    monkeypatch, action, key
):
    monkeypatch.setattr(table_events, "RULINGS", 1)
    gear = {"weapons": ["staff", "dagger", "short-bow"], "magic_items": "brooch-of-fire"}
    first = sorcerer("pilum-of-fire", attributes={"ag": 50}, **gear)
    sides = {"near": [first, fighter("B")], "far": fighter("C", at=[0, 15], tactics="wait")}
    scenario = certamen.build({"rules": "riddle", "sides": sides, "max_rounds": 1})
    played = game(action, f"set A {key} []", "wait", scenario=scenario, control="near")
    assert played.events(Chose, who="A")[0].action.do == action.split()[0]
    assert played.events(table_events.Overruled, revision=1)
    assert played.events(RoundEnded)
    assert not played.events((table_events.Lapsed, Readied, Moved, Shot, BeganCasting, Invoked))
    assert played.audited()
