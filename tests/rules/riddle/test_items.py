"""Vis and enchanted items, from one fight to the next."""

import pytest

import certamen
from certamen.core import campaign
from certamen.testing import use
from tests.rules.riddle.people import cast, fighter, rule, sorcerer, victim

PILUM = "pilum-of-fire"


@rule("items.use")
def test_a_bearer_turns_to_the_second_enchantment_of_a_spell_when_the_first_is_empty(arena):
    pilum = {"spell": "pilum-of-fire", "dice": 1, "damage": 0, "uses": 9, "charges": 1}
    me = fighter("A", items={"name": "ring", "enchantments": [pilum, pilum]})
    fight = arena(me, victim(attributes={"to": 50}), idle=True)
    assert fight.play("A", invoke="ring").play("A", invoke="ring")["A"].charges == 0
    assert "no charges left" in fight.attempt("A", invoke="ring").why


def test_a_misspelt_item_in_a_tactic_is_caught_as_the_scenario_loads(arena):
    me = use("brooch-bearer", tactics={"invoke": "broach of fire"})
    with pytest.raises(certamen.BadInput, match="did you mean 'brooch of fire'"):
        arena(me, victim())


@rule("lab.opening", "items.use")
def test_a_tactic_may_name_an_item_that_is_made_before_the_fight(arena):
    me = sorcerer(PILUM, vis={"vim": 4, "ignem": 4}, tactics={"invoke": "Red Ring"})
    work = [{"open": "red ring", "pawns": 4}, {"instil": PILUM, "in": "red ring"}]
    scenes = [{"activities": [{"who": "A", **line} for line in work]}, {"fight": {"foe": victim()}}]
    arena(me, scenes=scenes).rig("A", lab=10).run().happened("invoked", item="red ring")


def spent_some(arena):
    me = sorcerer(PILUM, vis={"ignem": 1, "creo": 3}, items="brooch-of-fire")
    fight = arena(me, victim(attributes={"to": 50}), idle=True).play("A", invoke="brooch of fire")
    return cast(fight, PILUM, 1, vis=2)


@rule("vis.casting", "items.use")
def test_a_survivor_keeps_only_the_vis_and_charges_that_are_left(arena):
    [saved] = certamen.survivors(spent_some(arena).play("B", "yield").save(), "red")
    again = arena(saved, victim(), idle=True).step_round()
    assert (saved["vis"], again["A"].charges) == ({"ignem": 0, "creo": 2}, 23)


@pytest.mark.parametrize(
    ("path", "value", "left"),
    [
        ("vis.creo", 3, (3, 23)),
        ("vis.aquam", 5, (7, 23)),
        ("magic_items.0.enchantments.0.charges", 24, (2, 24)),
        ("attributes.strength", 9, (2, 23)),
    ],
)
def test_a_change_to_the_sheet_restores_only_what_it_sets(arena, path, value, left):
    trial = spent_some(arena)
    fight = trial._fight
    campaign.revise(fight, fight.world.named["A"], path, value, "fight.table")
    assert (trial["A"].pawns, trial["A"].charges) == left


@rule("spells.parma")
def test_a_survivors_parma_has_only_the_time_that_was_left_of_it(arena):
    fight = arena(use("warded-mage", name="A"), scenes=[{"downtime": "3 hours"}]).run()
    [saved] = certamen.survivors(fight.save())
    assert arena(saved, scenes=[{"downtime": "59 minutes"}]).run()["A"].conditions
    assert not arena(saved, scenes=[{"downtime": "61 minutes"}]).run()["A"].conditions


@pytest.mark.parametrize("line", [{"cast": "conflagration"}, {"invoke": "orb"}])
def test_a_blast_logs_the_ground_that_it_covers(arena, line):
    orb = {"name": "orb", "enchantments": {"spell": "conflagration", "dice": 1, "damage": 0}}
    fight = arena(sorcerer("conflagration", items=orb), victim(), idle=True).rig("A", casting=10)
    fight.play("A", to=[3, 12], **line).step_round(4)
    fight.happened("cast" if "cast" in line else "invoked", x=3, y=12, radius=4)
