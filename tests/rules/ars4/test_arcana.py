"""What this game gives the effect system: its saves, mounts, house rules and made-up spells."""

import pytest

from certamen import BadInput
from certamen.testing import use
from tests.rules.ars4.figures import dummy, fighter, magus, rule, total
from tests.rules.ars4.test_effects import work


@rule("magic.saves")
@pytest.mark.parametrize(("face", "held"), [(6, True), (7, False)])
def test_a_save_is_stamina_and_a_stress_die(arena, face, held):
    me = magus({"effects": {"bind": True, "save": 9}})
    fight = arena(me, dummy(characteristics={"sta": 2}), idle=True)
    fight.rig("A", casting=9).rig("B", save=face).play("A", cast="bolt")
    assert fight["B"].has("bolt") == held


@rule("magic.wounds")
@pytest.mark.parametrize(
    ("gravity", "lost"), [("light", 1), ("heavy", 3), ("incapacitating", 5), ("fatal", 6)]
)
def test_a_wound_outright_ignores_soak(arena, gravity, lost):
    assert work(arena, {"wound": gravity}, others=dummy(soak=99))["B"].wounds == lost


@rule("magic.wounds")
def test_stripping_takes_might_points(arena):
    assert work(arena, {"strip": 4}, others=dummy(might=10))["B"].might_pool == 6


def test_harm_may_ignore_armour(arena):
    foe = dummy(soak=10, armour={"name": "mail", "protection": 10})
    assert work(arena, {"harm": 10, "ignores_armour": True}, others=foe)["B"].wounds == 2


def test_the_numb_take_no_penalty_for_wounds(arena):
    fight = arena(fighter("A", wounds=3, conditions="numb"), dummy([0, 1]), idle=True)
    assert fight.rig("A", initiative=5).step_round().roll("A", "initiative").total == 10


@rule("magic.improvising")
@pytest.mark.parametrize("words", ["CrIg 15", "creo ignem 15"])
@pytest.mark.parametrize(("face", "works"), [(6, False), (7, True)])
def test_an_improvised_spell_is_halved_tires_and_awaits_a_ruling(arena, words, face, works):
    fight = arena(magus(), dummy(might=15), idle=True)
    fight.rig("A", casting=face).play("A", improvise=words, at="B")
    assert fight["A"].fatigue == 1
    assert len(fight.find("opposed")) == len(fight.find("unruled", name="CrIg 15")) == works


def test_a_gift_may_copy_the_spells_of_some_arts(arena):
    gift = {"name": "fire", "copies": {"arts": ["creo", "ignem"], "level": 20}}
    fight = arena(fighter("A", might=20, gifts=gift, at=[0, 0]), dummy([0, 2]), idle=True)
    assert fight.play("A", unleash="burning-hands")["A"].might_pool == 18
    with pytest.raises(BadInput, match="choose from burning hands"):
        arena(fighter("A", might=20, gifts=gift, tactics={"unleash": "fireball"}), dummy())


def test_a_spell_may_be_cast_already(arena):
    fight = arena(use("mage", name="A", already_cast="mage-armour"), dummy(), idle=True)
    assert fight.step_round()["A"].has("mage-armour")


def test_one_who_comes_in_another_shape_cast_it_in_his_own(arena):
    cursed = {"name": "curse", "effects": {"shape": "boar"}}
    mage = use("mage", name="A", qualities=cursed, already_cast="mage-armour")
    me = arena(mage, dummy(), idle=True).step_round()["A"]
    assert me.has("curse")
    assert me.has("mage-armour")


@rule("encumbrance")
def test_a_knight_whose_horse_is_killed_bears_his_own_armour(arena):
    knight = use("knight", name="B", at=[0, 5], passions={"valor": 0})
    fight = work(arena, "kill", "B's warhorse", knight).step_round()
    assert fight["B"].has("prone")
    first, *_, last = [total(r.mods) for r in fight.find("rolled", who="B", purpose="initiative")]
    walker = arena(magus(), knight | {"mounted": False}, idle=True).step_round()
    assert first > last == total(walker.roll("B", "initiative").mods)
    assert len(walker.world.standing("blue")) == 1


def duel(arena, house_rule, **keys):
    rules = {"house_rules": {"name": "ours", **house_rule}, "idle": True}
    return arena(fighter("A", at=[0, 0]), dummy([0, 1]), **rules, **keys)


def test_a_house_rule_caps_a_winning_margin(arena):
    fight = duel(arena, {"on": "advantage", "at_most": 5})
    fight.rig("A", melee=[1, 9]).rig("B", melee=2).play("A", attack="B")
    assert fight["B"].wounds == 1


def test_a_house_rule_caps_the_die(arena):
    fight = duel(arena, {"on": "dice", "at_most": 12})
    fight.rig("A", melee=[1, 9]).rig("B", melee=2).play("A", attack="B")
    assert fight.happened("struck").margin == 10


def test_a_house_rule_has_initiative_rolled_in_every_round(arena):
    fight = duel(arena, {"reroll": "initiative"}, options={"initiative": "once"})
    assert len(fight.step_round(3).find("ordered")) == 3


def test_a_yes_in_an_action_is_logged_as_a_number(arena):
    fight = arena(magus(), dummy(), idle=True).play("A", cast="bolt", spontaneous=True)
    [(_, value)] = fight.happened("chose", who="A").action.how
    assert type(value) is int
