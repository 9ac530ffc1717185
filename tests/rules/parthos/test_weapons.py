import pytest

import certamen
from certamen.testing import use
from tests.rules.parthos.people import brute, cast, hit_first, hold, mage, rounds, rule, spell


@rule("round", "speed")
def test_everyone_declares_and_then_the_highest_die_plus_speed_acts_first(arena):
    fight = arena(brute("A", speed=60, at=[0, 0]), brute("B", speed=50))
    fight.rig("A", initiative=40).rig("B", initiative=51).step_round()
    assert fight.happened("ordered").names == ("B", "A")
    fight.in_order(("chose", {"who": "B"}), ("struck", {"who": "B"}), ("struck", {"who": "A"}))


def test_those_who_tie_roll_again_and_all_keep_their_turns(arena):
    fight = arena([brute("A", at=[0, 0]), brute("B", at=[0, 0])], brute("C"))
    fight.rig("A", initiative=[50, 10]).rig("B", initiative=[50, 30]).rig("C", initiative=[50, 20])
    assert [blow.who for blow in fight.step_round().find("struck")] == ["B", "C", "A"]


@rule("weapons.attack", "checks")
@pytest.mark.parametrize(
    ("attack", "roll", "hit"), [(60, 50, True), (60, 51, False), (500, 100, False), (0, 1, True)]
)
def test_a_blow_hits_at_or_under_attack_less_defense(arena, attack, roll, hit):
    fight = arena(mage(defense=10), brute(attack=attack), idle=True)
    assert hit_first(fight, roll).step_round().happened("struck").hit is hit


@rule("weapons.damage")
@pytest.mark.parametrize(("armour", "left"), [(2, 23), (20, 30)])
def test_armour_and_wards_come_off_damage_and_never_heal(arena, armour, left):
    fight = arena(mage(armour=armour, wards={"all": 1}), brute(damage="1d8 + 3"), idle=True)
    assert hit_first(fight).rig("Brute", damage=7).step_round()["Mage"].stamina == left


@rule("movement")
@pytest.mark.parametrize(("verb", "x"), [("attack", 70), ("move", 40), ("flee", 160)])
def test_an_attacker_advances_its_pace_and_a_runner_twice_that(arena, verb, x):
    fight = arena(mage(), brute(at=[100, 0]), idle=True)
    assert fight.play("Brute", verb)["Brute"].x == x


@rule("weapons.attack")
def test_an_archer_shoots_from_afar_but_not_with_a_foe_in_reach(arena):
    far = arena(use("archer", at=[100, 0]), brute()).step_round()
    assert far.happened("struck", who="archer").weapon == "longbow"
    near = arena(use("archer", at=[0, 0]), brute(), idle=True)
    assert near.attempt("archer", "shoot").why == "a foe is too close"


@rule("stamina")
def test_one_at_no_stamina_falls_and_neither_acts_nor_is_hit_again(arena):
    fight = arena([mage(stamina=4), brute("Far", at=[-500, 0])], [brute(), brute("Next")])
    hit_first(fight).rig("Next", initiative=50).order("Mage", cast="bolt").step_round()
    assert fight["Mage"].status == "unconscious"
    fight.never("cast")
    assert len(fight.find("struck", target="Mage")) == 1


@rule("stamina")
@pytest.mark.parametrize(("damage", "status"), [(39, "unconscious"), (40, "dead")])
def test_a_death_margin_can_be_set(arena, damage, status):
    fight = arena(mage(), brute(damage=damage), idle=True, options={"death_margin": 10})
    assert hit_first(fight).step_round()["Mage"].status == status


def test_one_who_starts_at_no_stamina_takes_no_part(arena):
    fight = arena([mage(stamina=0), brute("Ally")], brute()).step_round()
    fight.never("chose", who="Mage")


def test_the_surprised_lose_only_the_first_round(arena):
    fight = arena(brute("A", at=[0, 0]), brute(), surprised="A")
    assert len(rounds(fight, 2).find("struck", who="A")) == 1


def test_four_soldiers_against_four_is_about_even():
    sides = {side: use("soldier", count=4) for side in "ab"}
    scenario = certamen.build({"rules": "parthos", "sides": sides})
    wins = sum(certamen.Encounter(scenario, seed).run().world.winner == "a" for seed in range(200))
    assert 80 <= wins <= 120


def test_the_routed_run_in_spite_of_their_tactics_and_get_away(arena):
    terror = spell(duration=2, effects={"inflict": "routed"})
    fight = arena(mage(terror), brute(at=[90, 0], tactics="attack"))
    fight.order("Brute", "wait").rig("Mage", casting=50).step_round()
    assert rounds(fight, 2)["Brute"].status == "fled"


def test_one_held_before_its_turn_loses_what_it_declared(arena):
    fight = arena(mage(hold()), brute()).rig("Mage", initiative=99).rig("Brute", initiative=1)
    cast(fight, "hold").never("struck")


@rule("weapons.held")
@pytest.mark.parametrize(("condition", "chance"), [("bound", 90), ("surprised", 50)])
def test_a_held_target_has_no_defense_and_is_easier_to_hit(arena, condition, chance):
    fight = arena(mage(defense=10, conditions={"name": condition, "holds": True}), brute())
    assert fight.step_round().roll("Brute", "attack").against == chance


@rule("unliving")
def test_a_skeleton_is_destroyed(arena):
    fight = arena(use("skeleton", name="Mage", at=[0, 0]), brute(damage=12), idle=True)
    assert fight.rig("Brute", attack=2).play("Brute", "attack")["Mage"].status == "dead"
    assert "Mage is destroyed." in fight.narration()


@rule("unliving")
@pytest.mark.parametrize("effect", [{"inflict": "routed"}, {"bind": True, "kind": "mind"}])
def test_a_skeleton_has_no_mind_to_sway(arena, effect):
    fight = arena(mage(spell(duration=2, effects=effect)), use("skeleton", at=[50, 0]), idle=True)
    assert not cast(fight)["skeleton"].conditions
    assert "no mind for bolt to touch" in fight.narration()
