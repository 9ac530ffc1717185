from collections import Counter

import pytest

import certamen
from certamen.testing import use
from tests.rules.riddle.people import HIT, MISS, faces, fighter, rule


def bout(arena, attack, defense=None, a=None, b=None, verb="parry", reply=None, **line):
    """A's first blow at B, who has declared an attack as well."""
    fight = arena(fighter("A", **a or {}), fighter("B", tactics="attack", **b or {}))
    fight.order("A", **{"attack": "B", "opening": "attack", "dice": len(attack)} | line)
    fight.rig("A", attack=attack)
    if defense:
        fight.rig("B", defense=defense).order("B", verb, dice=len(defense), **reply or {})
    else:
        fight.order("B", "endure")
    return fight.step_to("first-exchange")


@rule("dice.pools", "melee.exchange", "body.wounds")
def test_the_margin_is_the_difference_in_dice_that_reach_their_target_numbers(arena):
    fight = bout(arena, [6, 7, 10, 5], [6, 5])
    assert fight.happened("clashed").margin == fight.happened("wounded").amount == 2


@rule("melee.exchange", "melee.initiative")
def test_a_tie_does_no_damage_and_the_attacker_keeps_the_initiative(arena):
    fight = bout(arena, faces(1, 3), faces(1, 3)).step_to("second-exchange")
    assert [blow.who for blow in fight.find("attacked")] == ["A", "A"]
    assert fight.find("clashed")[0].margin == 0


@rule("melee.initiative", "melee.pool")
def test_a_defender_who_wins_attacks_next_with_what_is_left_of_the_pool(arena):
    fight = bout(arena, faces(0, 4), faces(1, 3))
    assert (fight["A"].combat_pool, fight["B"].combat_pool) == (6, 7)
    assert fight.step_to("second-exchange").happened("attacked", who="B").dice == 7


@rule("melee.pool", "attributes")
def test_the_pool_is_reflex_and_proficiency_refilled_each_round(arena):
    fight = bout(arena, faces(0, 4), a={"attributes": {"ag": 7, "wit": 4}})
    assert fight.step_to("upkeep").happened("refilled", who="A").pool[:2] == (
        ("Reflex", 5),
        ("swords", 6),
    )


@rule("melee.pool")
def test_another_weapon_brings_its_own_proficiency(arena):
    fight = arena(fighter("A"), fighter("B"), idle=True).order("A", attack="B", with_="fist")
    assert fight.step_to("movement")["A"].combat_pool == 4


@rule("melee.defense")
def test_a_block_is_rolled_at_the_shields_target_number_and_needs_a_shield(arena):
    fight = bout(arena, [HIT], [5], b={"shield": "heater-shield"}, verb="block")
    assert (fight.roll("B", "defense").against, fight.happened("clashed").margin) == (5, 0)
    bare = arena(fighter("A"), fighter("B"), idle=True).order("B", "block").play("A", attack="B")
    assert bare.happened("refused").why == "B has no shield"


@rule("melee.evasion")
def test_a_full_evasion_succeeds_on_4_and_pauses_the_bout(arena):
    fight = bout(arena, faces(1, 3), [4, 4], verb="evade").step_to("second-exchange")
    assert len(fight.find("attacked")) == 1
    assert fight["B"].y == 3


@rule("melee.evasion")
def test_nobody_evades_fully_straight_after_their_own_attack(arena):
    fight = bout(arena, faces(0, 3), faces(1, 1)).order("A", "evade").step_to("second-exchange")
    assert fight.happened("refused").why == "A has just attacked"


@rule("melee.evasion")
@pytest.mark.parametrize(
    ("seize", "holder", "left"), [(True, "defender", 6), (False, "attacker", 8)]
)
def test_a_partial_evasion_takes_the_initiative_for_two_dice(arena, seize, holder, left):
    fight = bout(arena, faces(0, 3), [7, 6], verb="sidestep", reply={"seize": seize})
    assert (fight.happened("clashed").initiative, fight["B"].combat_pool) == (holder, left)


@rule("melee.evasion")
def test_ducking_at_9_costs_the_attacker_half_the_dice_of_the_blow(arena):
    fight = bout(arena, faces(0, 4), [9, 8], verb="duck")
    assert (fight.happened("clashed").margin, fight["A"].combat_pool) == (-1, 10 - 4 - 2)


@rule("melee.exchange")
def test_a_bash_buys_a_point_of_damage_for_a_die(arena):
    mace = {"weapons": {"name": "club", "proficiency": "swords", "bash": {"tn": 6}}}
    fight = bout(arena, faces(1, 3), a=mace, dice=4, heavy=True)
    assert (fight.happened("attacked").dice, fight.happened("wounded").amount) == (3, 2)


@rule("melee.fumble")
@pytest.mark.parametrize(("dice", "left"), [([1, 1, 5, 5], 4), ([1, 5, 5, 5], 6), ([1], 8)])
def test_a_botched_blow_loses_half_its_dice_again(arena, dice, left):
    assert bout(arena, dice)["A"].combat_pool == left


@rule("melee.opening")
def test_when_both_attack_the_quicker_lands_first_and_may_stop_the_other(arena):
    fight = arena(fighter("A"), fighter("B"))
    fight.order("A", attack="B", opening="attack").order("B", attack="A", opening="attack")
    fight.rig("A", reflex=faces(1, 4)).rig("B", reflex=faces(2, 4), attack=faces(4, 5))
    assert fight.step_to("first-exchange").happened("wounded", who="A").amount == 4
    fight.never("attacked", who="A")


@rule("melee.opening")
def test_when_both_defend_no_blow_is_struck(arena):
    fight = arena(fighter("A"), fighter("B")).order("A", attack="B", opening="defend")
    fight.play("B", attack="A", opening="defend").never("attacked")


@rule("melee.opening")
def test_an_aggressive_stance_adds_to_an_opening_attack_and_takes_from_a_defence(arena):
    fight = arena(fighter("A"), fighter("B")).order("B", attack="A", stance="aggressive")
    fight.order("A", attack="B", opening="attack", stance="aggressive", dice=4)
    fight.order("B", "parry", dice=5).step_to("first-exchange")
    assert len(fight.roll("A", "attack").faces) == 6
    assert len(fight.roll("B", "defense").faces) == 3


@rule("melee.surprise")
@pytest.mark.parametrize(("face", "pool"), [(7, 10), (6, 0)])
def test_the_surprised_can_defend_only_after_a_reflex_roll(arena, face, pool):
    fight = arena(fighter("A"), fighter("B"), surprised="B").rig("B", surprise=[face, 2, 2, 2])
    assert fight.step_to("upkeep")["B"].combat_pool == pool
    fight.step_round().never("attacked", who="B")


@rule("round.order")
def test_a_tie_for_the_order_is_rolled_again(arena):
    fight = (
        arena(fighter("A"), fighter("B")).rig("A", initiative=[5, 2]).rig("B", initiative=[5, 3])
    )
    assert fight.step_round().happened("ordered").names == ("B", "A")
    assert fight.find("attacked")[0].who == "B"


@rule("melee.initiative")
def test_a_second_blow_does_not_land_on_one_who_is_already_down(arena):
    pair = [fighter("A"), fighter("C", at=[0, 2])]
    fight = arena(pair, [fighter("B"), fighter("D", at=[0, 90])], idle=True)
    fight.rig("A", initiative=10, attack=[HIT] * 5).rig("C", initiative=MISS).order("B", "endure")
    fight.order("A", attack="B").play("C", attack="B").never("attacked", who="C")


@rule("round.order")
def test_equal_sides_win_about_equally():
    sides = {side: use("soldier", count=4) for side in "ab"}
    scenario = certamen.build({"rules": "riddle", "sides": sides})
    wins = Counter(certamen.Encounter(scenario, seed).run().winner for seed in range(300))
    assert 120 < wins["a"] < 180


@rule("missiles.shot", "missiles.range")
def test_a_shot_is_aim_and_proficiency_harder_with_range_and_slow_to_prepare(arena):
    archer = fighter("A", weapons="short-bow", proficiencies={"bows": 3}, attributes={"per": 8})
    fight = arena(archer, fighter("B", at=[0, 31]), idle=True).rig("A", missile=faces(0, 9))
    fight.play("A", shoot="B").play("A", shoot="B")
    assert [(len(r.faces), r.against) for r in fight.find("rolled", purpose="missile")] == [(9, 8)]
    assert len(fight.play("A", shoot="B").find("shot")) == 2


@rule("missiles.range")
def test_thrown_weapons_run_out(arena):
    fight = arena(fighter("A", weapons="javelin"), fighter("B", at=[0, 30]), idle=True)
    fight.rig("A", missile=faces(0, 8)).play("A", shoot="B").play("A", shoot="B")
    assert fight.attempt("A", shoot="B").why == "A has nothing to shoot"


@rule("missiles.dodge")
@pytest.mark.parametrize(("shield", "tn", "margin"), [(None, 7, 2), ("heater-shield", 5, 1)])
def test_up_to_reflex_dice_dodge_or_shield_against_a_missile(arena, shield, tn, margin):
    fight = arena(fighter("A", weapons="short-bow"), fighter("B", shield=shield), idle=True)
    fight.rig("A", missile=faces(3, 4)).rig("B", dodge=[7, 6, 2, 2]).play("A", shoot="B")
    assert fight.roll("B", "dodge").against == tn
    assert fight.happened("wounded").damage[0] == ("margin", margin)
