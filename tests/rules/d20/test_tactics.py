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


def test_a_caster_does_not_dodge_at_a_roll_that_she_cannot_make(arena):
    fight = arena(use("magus", name="A"), use("soldier", name="B"), options={"dodging": "assumed"})
    fight.rig("A", initiative=20).rig("B", initiative=1)
    assert number(choice(fight), "dodge", 1) == 0
    fight.never("concentrated", how="dodging")


@pytest.mark.parametrize(("order", "verb"), [({"ready": "A"}, "attack"), ("wait", "cast")])
def test_no_spell_is_cast_into_a_readied_bow(arena, order, verb):
    archer = afar(initiative=200, base_attack=10, weapons=BOW, tactics=[order])
    assert choice(arena(magus(100, bolt=FIRE), archer)).do == verb


@pytest.mark.parametrize(("foes", "defensively"), [(1, 0), (2, 1)])
def test_a_caster_steps_clear_in_every_turn_or_else_casts_on_the_defensive(
    arena, foes, defensively
):
    caster = magus(100, bolt=FIRE, skills={"concentration": 20})
    fight = arena(caster, [second(name, initiative=200) for name in "BC"[:foes]])
    assert number(choice(fight, rounds=3), "defensively") == defensively
    fight.never("provoked")


@pytest.mark.parametrize(("foe", "bleeds"), [("bandit", 0), ("bull", 1)])
def test_hit_points_are_paid_only_for_a_foe_who_is_worth_them(arena, foe, bleeds):
    fight = arena(use("storm-magus", name="A"), use(foe, tactics="wait"))
    assert number(choice(fight), "blood") == bleeds


@pytest.mark.parametrize(("feet", "verb"), [(5, "attack"), (30, "use")])
def test_a_drake_keeps_out_of_its_own_breath(arena, feet, verb):
    foes = [afar(name, hp=14, at=[feet, 0], tactics="wait") for name in "BCD"]
    assert choice(arena(use("drake", name="A", at=[0, 0]), foes)).do == verb


@pytest.mark.parametrize(("guard", "target"), [([15, 0], "B"), ([15, 25], "C")])
def test_one_does_not_run_the_gauntlet_to_get_at_a_weaker_foe(arena, guard, target):
    keys = {"initiative": 200, "tactics": "wait"}
    foes = [second(at=guard, hp=20, **keys), afar("C", hp=12, **keys)]
    assert choice(arena(first(hp=20), foes)).at == target


def test_blows_go_to_the_foe_who_is_nearest_to_falling(arena):
    foes = [second(hp=30), second("C", hp=4, max_hp=30, at=[0, 5])]
    assert choice(arena(first(), foes)).at == "C"


def test_a_sleeper_is_finished_and_not_woken(arena):
    sleep = magus(100, bolt={"duration": "sun", "effects": "sleep"}, at=[0, 5])
    fight = arena([sleep, second("C", at=[0, 0])], second(hp=40, initiative=0))
    fight.rig("A", casting=10).play("A", cast="bolt", at="B")
    assert choice(fight, "C", 0).do == "finish"


@pytest.mark.parametrize(("friends", "verb"), [("", "attack"), ("CDE", "trip")])
def test_one_who_is_hard_to_hit_is_tripped_for_friends_to_strike(arena, friends, verb):
    band = [first(), *[second(name, at=[5, 5]) for name in friends]]
    assert choice(arena(band, second(ac=19, hp=40, initiative=0))).do == verb


def test_no_person_charges_a_set_spear(arena):
    pikeman = use("pikeman", name="B", at=[30, 0], initiative=200)
    fight = arena(first(), pikeman)
    assert number(choice(fight), "charge", 1) == 0
    fight.happened("chose", who="B", do="ready")


def test_one_whom_only_a_twenty_would_serve_fights_defensively(arena):
    assert number(choice(arena(first(), second(ac=30))), "defensively") == 1


def test_one_who_is_hard_pressed_covers_up_while_a_friend_fights(arena):
    foes = [second(name, initiative=200, tactics={"attack": "A"}) for name in "BD"]
    fight = arena([first(hp=3, max_hp=30), afar("C")], foes).rig("B", attack=1).rig("D", attack=1)
    assert choice(fight).do == "defend"


@pytest.mark.parametrize(("hp", "raised"), [(-2, True), (-8, False)])
def test_nobody_is_raised_only_to_fall_at_the_next_scratch(arena, hp, raised):
    healer = first(base_casting=100, spells=spell(effects={"heal": 9}))
    action = choice(arena([healer, second(hp=hp, max_hp=20)], afar("C", at=[200, 0])))
    assert (action.do == "cast") == raised


def test_a_caster_whose_step_would_put_her_out_of_range_casts_on_the_defensive(arena):
    caster = magus(100, bolt=FIRE, skills={"concentration": 20})
    foes = [second(initiative=200, tactics="wait"), afar("C", hp=20, at=[44, 0], tactics="wait")]
    action = choice(arena(caster, foes))
    assert (action.at, number(action, "defensively")) == ("C", 1)


def test_arrows_are_not_wasted_on_one_who_is_warded_against_them(arena):
    warded = afar(spells="ward-against-arrows", already_cast="ward-against-arrows")
    assert choice(arena(first(weapons=BOW), [warded, afar("C", at=[40, 0])])).at == "C"
