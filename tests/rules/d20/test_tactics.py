import pytest

import certamen
from certamen import rules
from certamen.core.choices import Hand, number
from certamen.core.fight import Fight
from certamen.scenario.library import Library
from certamen.testing import use
from tests.rules.d20.support import BOW, afar, first, magus, second, spell

LIBRARY = Library(rules.load("d20"))
FIRE = {"effects": {"harm": "6d6"}}


def choice(fight, who="A", rounds=1):
    return fight.step_round(rounds).happened("chose", who=who).action


def test_equal_bands_of_soldiers_are_about_even():
    sides = {side: use("soldier", count=4) for side in ("red", "blue")}
    scenario = certamen.build({"rules": "d20", "sides": sides})
    red = certamen.estimate(scenario, fights=600, seed=1, workers=1).as_json()["sides"]["red"]
    assert red["low"] < 0.5 < red["high"]


class Referee(Hand):
    """Built-in tactics are not checked in play, so this checks them."""

    def choose(self, fight, me, moment, attempt):
        assert not fight.refusal(me, moment.default(fight, me), moment)


@pytest.mark.parametrize("template", LIBRARY.names("combatants"))
def test_each_library_combatant_chooses_only_what_the_rules_allow(template):
    sides = {"red": [template, "soldier"], "blue": ["magus", "archer", "wolf"]}
    setup = certamen.build({"rules": "d20", "distance": 60, "sides": sides}).setup
    for seed in range(3):
        fight = Fight(setup, seed)
        fight.hands.append(Referee("test"))
        fight.run()
        assert fight.world.ending != "round cap"


@pytest.mark.parametrize("name", LIBRARY.names("spells"))
def test_each_library_spell_can_be_cast(staged, name):
    fight = staged(first(base_casting=100, spells=name), second(at=[20, 0]), max_rounds=1000)
    fight.rig("A", casting=10).play("A", cast=name)
    fight.step_round(fight.happened("began_casting").rounds - 1)
    assert fight.happened("cast").outcome == "success"


def test_no_blast_is_dropped_on_a_friend(arena):
    caster = magus(100, bolt=FIRE | {"target": "group"})
    assert choice(arena(caster, afar())).do == "cast"
    assert choice(arena([caster, afar("C", at=[25, 0])], afar())).do == "attack"


def test_a_spell_that_cannot_work_is_not_tried(arena):
    assert choice(arena(magus(0, bolt=FIRE), afar())).do == "attack"
    assert choice(arena(magus(60, bolt=FIRE), afar(might=100))).do == "attack"


@pytest.mark.parametrize(("parma", "spends"), [(0, False), (8, True)])
def test_vis_is_burnt_only_when_it_is_needed(arena, parma, spends):
    fight = arena(magus(60, bolt=FIRE, vis=5), afar(hp=30, skills={"parma": parma}))
    assert (number(choice(fight), "vis") > 0) == spends


def test_a_mastered_spell_is_cast_several_times_by_one_with_the_finesse(arena):
    fight = arena(magus(100, bolt=FIRE, mastered="bolt", skills={"finesse": 25}), afar())
    assert number(choice(fight), "copies") == 3


def test_life_boost_is_used_to_reach_a_great_spell(arena):
    assert number(
        choice(arena(magus(20, bolt=FIRE, feats={"life_boost": True}), afar())), "life_boost"
    )


def test_an_easy_spell_is_improvised_without_fatigue(arena):
    action = choice(arena(magus(100, 20, FIRE, shelf="spontaneous"), afar()))
    assert (action.do, number(action, "fatigue", 1)) == ("improvise", 0)


def test_a_magus_under_attack_fast_casts_while_an_ally_fights(arena):
    caster = first(base_casting=80, arts={"rego": 1}, weapons=[], hp=40)
    ogre = second(initiative=200, base_attack=5, weapons={"name": "tree", "damage": "4d8"})
    assert choice(arena([caster, afar("C")], ogre)).do == "fast-cast"
    assert choice(arena(caster, ogre)).do == "attack"


def test_an_archer_readies_against_a_caster(arena):
    fight = arena(magus(100, bolt=FIRE), afar(weapons=BOW)).rig("A", casting=10)
    assert choice(fight, "B").do == "ready"


def test_a_healer_raises_the_fallen_and_a_medic_binds_their_wounds(arena):
    fallen = second(hp=-2, max_hp=20)
    healer = first(base_casting=100, spells=spell(effects={"heal": 9}))
    for helper, verb in ((healer, "cast"), (first(skills={"heal": 5}), "aid")):
        action = choice(arena([helper, fallen], afar("C", at=[200, 0])))
        assert (action.do, action.at) == (verb, "B")


def test_a_binding_is_maintained_while_an_ally_profits(arena):
    caster = magus(100, bolt={"duration": "concentration", "effects": "bind"})
    fight = arena([caster, second("C")], afar()).rig("A", casting=10)
    assert choice(fight, rounds=3).do == "wait"
    fight.never("chose", who="B")


def test_a_silenced_magus_weighs_his_spells_anew_and_his_twin_does_not(arena):
    twins = magus(55, bolt=FIRE, count=2, hp=30, weapons=[])
    gag = spell(9, effects={"inflict": "silenced", "modify": {"casting": -40}}, duration="sun")
    fight = arena(twins, afar(initiative=200, base_casting=50, spells=gag))
    fight.rig("B", casting=10).play("B", cast="bolt", at="A 1")
    assert [choice(fight, who, 0).do for who in ("A 1", "A 2")] == ["attack", "cast"]


def test_what_magi_work_out_in_one_fight_does_not_change_the_next():
    used = certamen.load("d20-ambush")
    for seed in range(10):
        Fight(used.setup, seed).run()
    fights = [Fight(scenario.setup, 10) for scenario in (used, certamen.load("d20-ambush"))]
    for fight in fights:
        fight.run()
    assert fights[0].events == fights[1].events


def test_a_magus_whose_spells_seldom_get_through_takes_his_staff_to_another(arena):
    magi = [use("warded-magus", name=name, vis=0) for name in "AB"]
    assert choice(arena(*magi)).do == "attack"
