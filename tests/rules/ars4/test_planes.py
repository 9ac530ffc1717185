import pytest

from certamen.testing import use
from tests.rules.ars4.figures import archer, dummy, fighter, magus, psion, rule

GHOST = {"conditions": "border-ethereal"}
VEILED = "B is across the edge of the Border Ethereal"


@rule("arcane.ranges")
@pytest.mark.parametrize("reach", ["distance", "eye", "planar", "infinite"])
def test_a_spell_crosses_to_the_border_ethereal(arena, reach):
    fight = arena(magus({"range": reach}), dummy(**GHOST), idle=True).rig("A", casting=9)
    assert fight.play("A", cast="bolt")["B"].has("bolt")


@rule("planes", "arcane.ranges")
@pytest.mark.parametrize(
    ("me", "order"),
    [
        (fighter("A"), {"attack": "B"}),
        (archer(), {"shoot": "B"}),
        (magus({"range": "touch"}), {"cast": "bolt"}),
        (use("monk", name="A"), {"perform": "iron fist"}),
    ],
)
def test_nothing_bodily_crosses_to_it(arena, me, order):
    assert arena(me, dummy(**GHOST), idle=True).attempt("A", **order).why == VEILED


@rule("planes")
def test_a_fighter_passes_by_a_foe_who_cannot_be_touched(arena):
    foes = [dummy(**GHOST), dummy([0, 40], "C", tactics="wait")]
    fight = arena(fighter("A", at=[0, 0]), foes).step_round(3)
    assert {(blow.who, blow.target) for blow in fight.find("struck")} == {("A", "C")}


@rule("planes")
def test_two_in_the_border_ethereal_fight_as_usual(arena):
    arena(fighter("A", **GHOST), fighter("B", **GHOST)).step_round().happened("struck")


@rule("planes")
def test_neither_turning_nor_psychic_combat_reaches_another_plane(arena):
    foe = psion("B", at=[0, 5], undead=True, conditions="other-plane")
    fight = arena(psion(true_faith=5), foe, idle=True)
    assert fight.attempt("A", assail="B").why == "B is on another plane"
    assert not fight.play("A", "turn")["B"].has("routed")
