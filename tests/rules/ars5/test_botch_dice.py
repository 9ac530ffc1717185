"""How many botch dice a roll has."""

import pytest

from tests.rules.ars5.cast import fighter, magus, rule, spell

SWORD = {"name": "sword", "attack": 5, "defense": 5, "damage": 5}
WHOLE = {"characteristics": {"str": 1}}


def dice(fight, who):
    return len(fight.roll(who, "botch").faces)


@rule("dice.botch", "combat.printed", "virtues.bonuses")
@pytest.mark.parametrize(
    ("changes", "count"),
    [
        ({}, 1),
        ({"attacks": SWORD | {"ability": "single-weapon"}}, 4),
        ({"attacks": SWORD | {"name": "long sword"}, "weapons": "long-sword"}, 4),
        ({**WHOLE, "abilities": {"awareness": 2}}, 4),
        ({**WHOLE, "abilities": {"single-weapon": 0}}, 1),
        ({"virtues": "clumsy"}, 2),
        ({"virtues": "hobbled"}, 2),
        ({"virtues": "hobbled", **WHOLE, "abilities": {"awareness": 2}}, 8),
    ],
)
def test_an_attack(ring, changes, count):
    fight = ring(fighter("A", **changes), fighter("B")).rig("A", attack=0)
    assert dice(fight.play("A", "attack"), "A") == count


@rule("virtues.bonuses")
@pytest.mark.parametrize(("flaw", "count"), [("clumsy", 3), ("hobbled", 6)])
def test_a_defense_on_bad_ground(ring, flaw, count):
    fight = ring(fighter("A"), fighter("B", virtues=flaw), setting={"hazards": 2})
    assert dice(fight.rig("B", defense=0).play("A", "attack"), "B") == count


@rule("dice.botch", "magic.aiming")
@pytest.mark.parametrize(("abilities", "count"), [({}, 4), ({"finesse": 0}, 1)])
def test_aiming(ring, abilities, count):
    fight = ring(magus(spells=spell(aimed=True), abilities=abilities), fighter("B"))
    assert dice(fight.rig("M", casting=5, aiming=0).play("M", cast="bolt"), "M") == count


@rule("dice.botch", "magic.concentration")
@pytest.mark.parametrize(("abilities", "count"), [({}, 4), ({"concentration": 1}, 1)])
def test_concentration(ring, abilities, count):
    fight = ring(magus(conditions="prone", abilities=abilities), fighter("B"))
    assert dice(fight.rig("M", casting=5, concentration=0).play("M", cast="bolt"), "M") == count
