import pytest

import certamen
from certamen.testing import use
from tests.rules.ars4.figures import dummy, fighter, magus, rule, total


def remarks(fight):
    return " ".join(remark.message for remark in certamen.remarks(fight.scenario))


@rule("arcane.components")
def test_a_spell_needs_at_least_one_component(arena):
    fight = arena(magus({"components": []}), dummy(), idle=True)
    assert "has no component" in fight.attempt("A", cast="bolt").why
    assert "bolt cannot be cast" in remarks(fight)
    fight = arena(magus({"components": [], "material": "ash"}), dummy(), idle=True)
    fight.rig("A", casting=9).play("A", cast="bolt").happened("worked")


@rule("arcane.components")
@pytest.mark.parametrize("condition", ["silenced", "underwater"])
def test_a_prayer_is_spoken(arena, condition):
    fight = arena(use("priest", name="A", conditions=condition), dummy(), idle=True)
    assert fight.attempt("A", pray="command").why == "A cannot speak"


@rule("arcane.components")
def test_a_shield_takes_up_an_arm_even_if_no_weapon_goes_with_it(arena):
    fight = arena(magus(shield="tower shield"), dummy(), idle=True)
    assert fight.attempt("A", cast="bolt").why == "A does not have both arms free"
    assert "both are needed to cast bolt" in remarks(fight)


@rule("arcane.components")
@pytest.mark.parametrize(("virtues", "defense"), [([], 1), (["subtle-magic"], 4 + 4 - 1)])
def test_one_who_gestures_defends_bare_handed(arena, virtues, defense):
    skills = {"great-weapon": 4, "brawling": 1}
    me = magus(weapons="greatsword", abilities=skills, virtues=virtues)
    fight = arena(me, fighter("B", at=[0, 1])).rig("A", melee=5).play("A", cast="bolt")
    assert total(fight.happened("struck", who="B").defense) == defense + 5
