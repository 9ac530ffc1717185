"""What combatants do when the scenario does not say."""

import pytest

from certamen.testing import use
from tests.rules.ars4.figures import archer, dummy, fighter, magus, psion, rule

HEX = {"level": 0, "effects": {"modify": {"attack": -9}}}


def first_choice(fight, who="A"):
    return fight.step_round().find("chose", who=who, moment="action")[0].action


def test_one_who_is_intercepted_fights_back_and_does_not_try_to_leave(arena):
    foes = [fighter("B", at=[0, 9], tactics="wait"), fighter("C", at=[0, -10])]
    fight = arena(fighter("A", at=[0, 0]), foes).rig("A", initiative=2).rig("C", initiative=9)
    assert first_choice(fight).at == "B"
    fight.happened("struck", who="A", target="C")
    fight.never("pinned")


def test_a_routed_foe_is_left_to_run_while_another_stands(arena):
    foes = [dummy(conditions="routed"), dummy([0, 9], "C")]
    assert first_choice(arena(fighter("A", at=[0, 0]), foes)).at == "C"


def test_a_distant_magus_comes_into_range_and_does_not_charge(arena):
    fight = arena(magus({"effects": {"harm": 15}}), dummy([0, 70], tactics="wait")).step_round(3)
    assert [e.action.do for e in fight.find("chose", who="A")] == ["move", "move", "cast"]


@pytest.mark.parametrize(("distance", "verb"), [(10, "shoot"), (50, "move"), (90, "move")])
def test_an_archer_gets_near_enough_for_a_shot_to_tell(arena, distance, verb):
    assert first_choice(arena(archer(), dummy([0, distance], tactics="wait"))).do == verb


def test_a_psion_in_melee_begins_nothing_that_needs_concentration(arena):
    me = psion(powers=use("inertial barrier", score=9), soak=99)
    fight = arena(me, dummy([0, 1], soak=99)).play("A", "wait").step_round(3)
    fight.never("chose", who="A", do="use")


@pytest.mark.parametrize(
    "useless",
    [
        {"range": "self", "effects": {"harm": 20}},
        {"range": "touch", "effects": {"ward": {"fire": 20}}},
        {"effects": {"inflict": "silenced"}},
    ],
)
def test_no_spell_is_cast_that_cannot_help_against_a_swordsman(arena, useless):
    assert first_choice(arena(magus(useless), dummy())).do != "cast"


def test_a_magus_is_worth_silencing(arena):
    foe = magus(name="B", at=[0, 5])
    assert first_choice(arena(magus({"effects": {"inflict": "silenced"}}), foe)).do == "cast"


@rule("magic.second-thoughts")
def test_two_casters_do_not_lay_the_same_curse_on_one_foe(arena):
    foes = [dummy(tactics="wait"), dummy([0, 9], "D", tactics="wait")]
    fight = arena([magus(HEX), magus(HEX, name="C")], foes, options={"botch_dice": 0})
    assert sorted(e.target for e in fight.step_round().find("reached")) == ["B", "D"]


@rule("magic.second-thoughts")
def test_a_monk_whose_foe_is_shot_down_turns_on_another(arena):
    monk = use("monk", name="A", at=[0, 0], tactics={"perform": "leg sweep", "at": "nearest"})
    ours = [monk, archer("Bow", {"damage": 99}, at=[0, -5], tactics={"shoot": "B"})]
    fight = arena(ours, [dummy([0, 1]), dummy([2, 0], "C", tactics="wait")]).rig("Bow", missile=9)
    assert fight.rig("A", manoeuvre=9).step_round().happened("reached").target == "C"


def test_one_floored_again_on_rising_strikes_from_the_ground(arena):
    monk = use("monk", name="B", purity=20, soak=99, tactics={"perform": "leg sweep"})
    fight = arena(fighter("A", morale="fearless"), monk, options={"botch_dice": 0}).step_round(3)
    choices = fight.find("chose", who="A", moment="action")
    assert [choice.action.do for choice in choices] == ["attack", "stand", "attack"]
