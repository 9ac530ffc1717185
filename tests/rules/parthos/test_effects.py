"""The shared effects, as this game reckons them."""

import pytest

from certamen.testing import use
from tests.rules.parthos.people import brute, cast, mage, rule, spell


def bears(**effect):
    return {"qualities": {"name": "gift", **effect}}


def chance(event):
    return sum(amount for _, amount in event.chance)


@rule("weapons.hampered")
@pytest.mark.parametrize(("key", "penalty"), [("entangle", 15), ("grapple", 20)])
def test_the_held_fast_hit_less_and_are_hit_more(arena, key, penalty):
    fight = arena(mage(spell(duration=5, effects={key: 999})), brute(), idle=True)
    cast(fight.rig("Brute", save=50))
    fight.order("Brute", attack="Mage").play("Mage", attack="Brute")
    assert chance(fight.happened("struck", who="Brute")) == 60 - penalty
    assert chance(fight.happened("struck", who="Mage")) == 40 + penalty


@rule("weapons.hampered")
def test_getting_up_halves_a_run(arena):
    fight = arena(mage(conditions="prone"), brute(), idle=True).play("Mage", move=[-100, 0])
    assert (fight["Mage"].x, fight["Mage"].has("prone")) == (-30, False)


@rule("weapons.mounted")
def test_a_rider_has_the_mount_s_pace_and_hits_more(arena):
    fight = arena(use("lancer", name="A", at=[-55, 0]), brute(), idle=True)
    assert chance(fight.play("A", attack="Brute").happened("struck")) == 75 + 10


@rule("casting.voice")
@pytest.mark.parametrize("effect", [{"loses": "voice"}, {"shape": "wolf"}], ids=str)
def test_the_voiceless_cast_at_a_penalty(arena, effect):
    fight = cast(arena(mage(**bears(**effect)), brute(), idle=True))
    assert chance(fight.happened("cast")) == 70 - 25
    assert fight.happened("cast").result == "fizzle"


@rule("casting.improvised")
@pytest.mark.parametrize(("save", "ruled"), [(40, 0), (41, 1)])
def test_an_improvised_spell_is_paid_for_and_saved_against(arena, save, ruled):
    fight = arena(mage(), brute(), idle=True).rig("Mage", casting=50).rig("Brute", save=save)
    fight.play("Mage", improvise="Sorcery 3")
    assert (fight["Mage"].power, len(fight.find("unruled"))) == (40 - 6, ruled)


def test_a_spell_with_no_effects_awaits_a_ruling(arena):
    cast(arena(mage(spell(effects=[])), brute(), idle=True), at="Brute").happened("unruled")


@rule("spells.wounds")
@pytest.mark.parametrize(("gravity", "left"), [("light", 90), ("medium", 75), ("heavy", 50)])
def test_an_outright_wound_is_a_share_of_full_stamina(arena, gravity, left):
    fight = cast(arena(mage(spell(effects={"wound": gravity})), brute(), idle=True))
    assert fight["Brute"].stamina == left


@rule("unliving")
@pytest.mark.parametrize("effect", [{"bind": True, "kind": "mind"}, {"suffocate": 0}], ids=str)
def test_the_unliving_neither_think_nor_breathe(arena, effect):
    fight = arena(mage(spell(duration=3, effects=effect)), brute(unliving=True), idle=True)
    assert not cast(fight)["Brute"].has("bolt")


def test_one_who_is_calmed_after_declaring_holds_the_blow(arena):
    fight = arena(mage(spell(duration=3, effects={"emotion": "calm"})), brute(), idle=True)
    fight.rig("Brute", initiative=1).rig("Mage", initiative=100).order("Brute", attack="Mage")
    cast(fight).never("struck")


@pytest.mark.parametrize(("friend_at", "raised"), [(-30, True), (45, False)])
def test_the_tactics_raise_no_wall_of_fire_on_a_friend(arena, friend_at, raised):
    wall = spell(duration=3, effects={"wall": 30, "harm": 9})
    fight = arena([mage(wall), brute("Friend", at=[friend_at, 0])], brute(at=[50, 0])).step_round()
    assert (fight.find("chose", who="Mage")[0].action.do == "cast") == raised
