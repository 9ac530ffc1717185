"""What combatants do when left to themselves."""

import pytest

from certamen.testing import use
from tests.rules.riddle.people import cast, fighter, rule, sorcerer, spell, victim

HOLD = use("rooted-limbs", duration="concentration")


@rule("round.order")
@pytest.mark.parametrize("first", ["A", "B"])
def test_a_pursuer_who_keeps_up_lands_blows_whoever_is_first_in_order(arena, first):
    fight = arena(fighter("A"), fighter("B", tactics="flee")).rig(first, initiative=10)
    fight.rig("B" if first == "A" else "A", initiative=1).step_round().happened("attacked", who="A")


def test_a_sorcerer_with_no_dice_for_a_spell_or_a_blow_flees(arena):
    spent = use("necromancer", name="A", magical_fatigue=8, sorcery_spent=4)
    assert arena(spent, victim(at=[0, 30])).run()["A"].status == "fled"


def test_a_sorcerer_with_nothing_to_cast_takes_up_his_staff(arena):
    fight = arena([use("magus", name="A"), "soldier"], victim(at=[0, 30])).step_round()
    fight.happened("chose", who="A", do="attack")


@pytest.mark.parametrize(("fatigue", "casts"), [(15, True), (16, False)])
def test_no_spell_is_chosen_whose_fatigue_would_knock_its_caster_out(arena, fatigue, casts):
    me = sorcerer(spell(level=2, range=4, mastered=True, effects="harm"), magical_fatigue=fatigue)
    assert bool(arena(me, victim(at=[0, 30])).step_round().find("began_casting")) == casts


def test_a_small_boon_is_not_worth_a_hard_spell(arena):
    arena(sorcerer("skin-of-oak"), victim(at=[0, 90])).step_round().never("began_casting")
    easy = sorcerer(use("skin-of-oak", formal=True))
    arena(easy, victim(at=[0, 90])).step_round().happened("began_casting")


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
