"""The causes that `explain` gives, and the words of the narration."""

import certamen
from certamen.testing import use
from tests.rules.ars4.figures import archer, dummy, fighter, magus, psion


def because(fight, event):
    """The events given as the causes of this one."""
    number = next(n for n, other in enumerate(fight.events, 1) if other is event)
    return [cause.event for cause in certamen.explain(fight.save(), number).causes]


def test_a_fall_is_put_down_to_the_wound_and_not_to_the_victim_s_own_blow(arena):
    fight = arena(fighter("A", {"attack": 20, "damage": 50}), fighter("B", {"attack": 20}))
    fight.rig("A", initiative=9, melee=5).rig("B", initiative=2, melee=5).run()
    assert because(fight, fight.happened("fell")) == [fight.happened("wounded", who="B")]


def test_a_blow_comes_from_the_attack_die_the_defense_die_and_any_advantage(arena):
    fight = arena(fighter("A"), fighter("B", soak=99), options={"melee_dice": "two"})
    fight.rig("A", melee=[9, 5], defense=[9, 9]).rig("B", defense=[2, 5]).step_round(2)
    assert because(fight, fight.happened("struck", who="A"))[0] == fight.find("carried", who="A")[0]
    causes = because(fight, fight.find("struck", who="A")[0])
    assert {(e.who, e.purpose) for e in causes[1:]} == {("A", "melee"), ("B", "defense")}


def test_a_gift_that_needs_no_roll_is_put_down_to_no_die(arena):
    fight = arena(use("troll", name="A", wounds=2), dummy(), idle=True)
    fight.play("A", unleash="regeneration")
    assert because(fight, fight.happened("worked")) == [fight.happened("chose", who="A")]


def test_fatigue_comes_from_the_spell_and_not_from_its_damage_die(arena):
    fight = arena(magus({"level": 5, "effects": {"harm": 1}}), dummy(), idle=True)
    fight.rig("A", casting=9).play("A", cast="bolt", spontaneous=True)
    assert because(fight, fight.happened("tired")) == [fight.happened("chose", who="A")]


def test_a_spell_whose_target_has_gone_fails_by_range_and_by_no_die(arena):
    fight = arena(magus(), dummy([0, 25]), idle=True).order("B", "move", to=[0, 99], gait="run")
    failure = fight.play("A", cast="bolt").happened("failed", rule="arcane.ranges")
    assert because(fight, failure) == [fight.happened("chose", who="A")]


def test_the_wound_of_pushing_comes_from_the_push(arena):
    fight = arena(psion(), dummy(), idle=True).rig("A", power=5).play("A", use="shove", push=1)
    assert because(fight, fight.happened("wounded")) == [fight.happened("pushed")]


def test_a_botched_resistance_is_named_as_one(arena):
    fight = arena(magus(), dummy(abilities={"parma": 4}), idle=True).rig("A", casting=9)
    fight.rig("B", initiative=5, resistance=0, botch=0).play("A", cast="bolt")
    assert fight.happened("opposed").resistance[-1] == ("botch", -20)


def test_conditions_and_defences_are_told_in_their_own_words(arena):
    ours = [magus(conditions="high-ground"), archer("C", {"reload": 1})]
    fight = arena(ours, dummy(might=99, soak=99), surprised="B", idle=True).order("C", shoot="B")
    story = fight.rig("A", casting=9).play("A", cast="bolt").step_round().narration()
    assert "A holds the high ground." in story
    assert "B's Might holds against bolt." in story
    assert "B gets over the surprise." in story
    assert "C has reloaded." in story
