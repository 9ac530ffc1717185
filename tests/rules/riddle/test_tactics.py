"""What combatants do when left to themselves."""

import pytest

from certamen.core.choices import word
from certamen.testing import use
from tests.rules.riddle.people import cast, fighter, formal, rule, sorcerer, spell, victim

HOLD = use("rooted-limbs", duration="concentration")


@rule("round.order")
@pytest.mark.parametrize("first", ["A", "B"])
def test_a_pursuer_who_keeps_up_lands_blows_whoever_is_first_in_order(arena, first):
    fight = arena(fighter("A"), fighter("B", tactics="flee")).rig(first, initiative=10)
    fight.rig("B" if first == "A" else "A", initiative=1).step_round().happened("attacked", who="A")


def test_a_sorcerer_with_no_dice_for_a_spell_or_a_blow_flees(arena):
    spent = use("necromancer", name="A", magical_fatigue=8, sorcery_spent=4, morale="fearless")
    assert arena(spent, victim(at=[0, 30])).run()["A"].status == "fled"


def test_a_sorcerer_with_nothing_to_cast_takes_up_his_staff(arena):
    fight = arena([use("magus", name="A"), "soldier"], victim(at=[0, 30])).step_round()
    fight.happened("chose", who="A", do="attack")


@pytest.mark.parametrize(("fatigue", "casts"), [(15, True), (16, False)])
def test_no_spell_is_chosen_whose_fatigue_would_knock_its_caster_out(arena, fatigue, casts):
    me = sorcerer(spell(level=2, range=4, mastered=True, effects="harm"), magical_fatigue=fatigue)
    assert bool(arena(me, victim(at=[0, 30])).step_round().find("began_casting")) == casts


def test_a_small_boon_is_not_worth_a_hard_spell(arena):
    far = fighter("B", at=[0, 90])
    arena(sorcerer("skin-of-oak"), far).step_round().never("began_casting")
    easy = sorcerer(use("skin-of-oak", formal=True))
    arena(easy, far).step_round().happened("began_casting")


@pytest.mark.parametrize(("yards", "verb"), [(1, "attack"), (90, "cast")])
def test_no_slow_spell_is_begun_under_a_swordsman_s_blows(arena, yards, verb):
    fight = arena(sorcerer("pilum-of-fire"), fighter("B", at=[0, yards])).step_round()
    fight.happened("chose", who="A", do=verb)


@rule("casting.concentration")
def test_a_lone_sorcerer_does_not_stand_concentrating_for_ever(arena):
    fight = arena(sorcerer(HOLD), victim(at=[0, 15], tactics="wait"))
    cast(fight, "rooted-limbs", 1).step_round(4).happened("attacked", who="A")


@rule("casting.concentration")
def test_concentration_is_kept_for_a_guard_and_dropped_once_its_subject_falls(arena):
    foes = [
        victim(at=[0, 15], blood_loss=99, move=0, attributes={"ht": 6}),
        victim("D", at=[0, 900], tactics="wait"),
    ]
    fight = arena([sorcerer(HOLD), fighter("C", tactics="wait")], foes)
    cast(fight, "rooted-limbs", 1).step_round()
    assert fight.find("chose", who="A")[-1].action.do == "wait"
    assert fight.step_round()["B"].dead
    assert fight.step_round().find("chose", who="A")[-1].action.do != "wait"


def choice(fight, who="A"):
    return fight.step_round().happened("chose", who=who, moment="action").action


@rule("fight.screening")
@pytest.mark.parametrize(("guard", "met"), [([0, 3], "C"), ([9, 3], "B")])
def test_a_fighter_in_the_way_takes_the_blows_meant_for_a_sorcerer(arena, guard, met):
    foes = [sorcerer(name="B", at=[0, 6]), fighter("C", at=guard)]
    fight = arena(fighter("A"), foes, idle=True).play("A", attack="B")
    assert {blow.target for blow in fight.find("attacked", who="A")} == {met}


def test_a_healer_tends_one_who_has_fallen(arena):
    hurt = use("soldier", name="C", at=[1, 0], pain=15, blood_loss=12)
    us = [use("healer", name="A", at=[0, 0]), hurt, fighter("D", tactics="wait")]
    action = choice(arena(us, fighter("B", at=[0, 150], tactics="wait")))
    assert (action.do, action.at) == ("cast", "C")


@pytest.mark.parametrize(("dice", "raised"), [(20, True), (2, False)])
def test_nobody_is_raised_with_too_few_dice_to_fight(arena, dice, raised):
    healer = sorcerer("ease-the-pain", sorcery_spent=20 - dice, proficiencies={})
    fight = arena([healer, fighter("C", pain=20)], fighter("B", at=[0, 150], tactics="wait"))
    assert (choice(fight).do == "cast") == raised


def test_corpus_is_kept_for_the_man_among_wolves(arena):
    necromancer, wolf = use("necromancer", name="A"), use("wolf", tactics="wait")
    arena(necromancer, wolf, distance=15, max_rounds=5).run().never("began_casting")
    man = use("soldier", name="B", tactics="wait")
    fight = arena(necromancer, [wolf, man], distance=15).step_round(3)
    assert {begun.target for begun in fight.find("began_casting")} == {"B"}


def test_a_spell_whose_last_fit_target_has_fallen_is_dropped(arena):
    man = fighter("B", at=[0, 15], tactics="wait", blood_loss=99, attributes={"ht": 2})
    wolf = use("wolf", at=[0, 18], tactics="wait")
    fight = arena(sorcerer("clench-of-the-crushed-heart", proficiencies={}), [man, wolf])
    fight.step_round(2).happened("chose", who="A", do="abandon")


def test_no_touch_spell_is_begun_on_a_friend_who_is_about_to_run_off(arena):
    us = [sorcerer("bind-wound"), fighter("C", blood_loss=8)]
    arena(us, fighter("B", at=[0, 90])).step_round().never("began_casting")


def test_a_spent_sorcerer_refills_his_pool(arena):
    spent = use("fire-mage", name="A", sorcery_spent=12, magical_fatigue=1)
    assert choice(arena(spent, use("knight", at=[0, 150], tactics="wait"))).what == "mana 2"


def test_a_parma_is_raised_only_against_sorcerers(arena):
    me = sorcerer(formal("parma-magica"))
    assert choice(arena(me, use("necromancer", at=[0, 150]))).do == "cast"
    assert choice(arena(me, use("soldier", at=[0, 150]))).do == "attack"


@pytest.mark.parametrize(
    ("gear", "zone"), [({}, "head"), ({"helm": "great-helm", "armour": "mail"}, "arms")]
)
def test_a_blow_goes_where_it_will_do_most(arena, gear, zone):
    assert word(choice(arena(fighter("A"), fighter("B", **gear))), "zone") == zone


def test_the_first_to_declare_attacks_and_the_other_stands_on_guard(arena):
    fight = arena(fighter("A"), fighter("B")).rig("A", initiative=10).rig("B", initiative=1)
    fight.step_round()
    stances = [word(one.action, "stance") for one in fight.find("chose", moment="action")]
    assert stances == ["aggressive", "defensive"]
