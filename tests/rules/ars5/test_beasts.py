"""The Qualities of beasts, and the bodies of elementals and the walking dead."""

import pytest

from certamen.rules.ars5.sheet.virtues import needs_no_mention, understood
from certamen.testing import use
from tests.rules.ars5.cast import fighter, first, mods, rule, summed, wounds

QUALITIES = """
Accomplished Flyer, Aggressive, Ambush Predator, Amphibious, Aquatic, Camouflage, Constriction,
Crafty, Crushing Jaws, Defensive Fighter, Domesticated, Extra Natural Weapons, Eyes of the Bat,
Fast Runner, Fast Flyer, Fast Flier, Fins, Good Jumper, Grapple, Hardy, Herd Animal,
Imposing Appearance, Keen Eyesight, Keen Sense of Smell, Large Claws, Large Horns, Large Antlers,
Large Teeth, Loathsome Appearance, Mimicry, Overrun, Pack Animal, Pack Leader, Herd Leader,
Pursuit Predator, Roll Attack, Sharp Ears, Shell, Skilled Climber, Slippery, Smell Water, Spiny,
Survive Without Water, Swallow Whole, Timid, Tireless, Thick Fur, Thick Scales, Tough Hide,
Venomous, Vocal
"""
CLUMSY = {"characteristics": dict.fromkeys(("sta", "str", "dex"), -99)}


def beast(*virtues, attack=100, damage=-200, **changes):
    sheet = first(attack=attack, damage=damage, body="animal", virtues=list(virtues), **changes)
    sheet["attacks"][0]["name"] = "bite"
    return sheet


def test_every_quality_either_acts_or_is_known_to_need_no_rule():
    names = [name.strip() for name in QUALITIES.split(",")]
    assert [n for n in names if bool(understood(n)) + needs_no_mention(n) == 0] == []


def test_qualities_that_a_printed_total_holds_do_not_count_again(ring):
    hide = ["Tough Hide", "Thick Fur", "Shell", "Spiny", "Hardy", "Tireless", "Crushing Jaws"]
    bear = beast(*hide, damage=7, soak=500, fatigue_levels=[0, -1])
    fight = ring(bear, fighter("B", attack=100, soak=500)).order("B", attack="A")
    fight.play("A", attack="B")
    assert dict(fight.happened("wounded", who="B").damage).keys() == {"Damage", "Advantage"}
    assert summed(fight.find("wounded", who="A")[0].soak) == 500
    assert fight["A"].fatigue_levels == 3


@rule("beasts.qualities")
@pytest.mark.parametrize(
    ("beast_keys", "hurt"),
    [
        (beast("Venomous"), (0, 1, 0, 0)),
        (beast("Venomous (x2)"), (0, 0, 1, 0)),
        (beast("Venomous", powers="adder-venom"), (1, 0, 0, 0)),
    ],
)
def test_a_venomous_bite_has_one_venom(ring, beast_keys, hurt):
    victim = fighter("B", soak=-99, **CLUMSY)
    assert wounds(ring(beast_keys, victim).play("A", attack="B")["B"]) == hurt


@rule("beasts.qualities")
@pytest.mark.parametrize(("size", "swallowed"), [(4, True), (3, False)])
def test_a_beast_swallows_what_is_four_sizes_smaller(ring, size, swallowed):
    fight = ring(beast("Swallow Whole", size=size), fighter("B", **CLUMSY)).play("A", attack="B")
    assert fight["B"].has("swallowed") == swallowed


@rule("beasts.qualities")
@pytest.mark.parametrize(("group", "points"), [("herd", 3), ("", 0)])
def test_a_herd_animal_is_fierce_only_in_a_group(ring, group, points):
    keys = {"group": group} if group else {}
    assert ring(beast("Herd Animal", **keys), fighter("B")).step_round()["A"].confidence == points


@rule("beasts.blows")
@pytest.mark.parametrize(("weapon", "pricked"), [("fist", True), ("sword", False)])
def test_spines_hurt_only_a_bare_hand(ring, weapon, pricked):
    striker = first(attack=100, damage=-200)
    striker["attacks"][0]["name"] = weapon
    fight = ring(striker, fighter("B", virtues="Spiny")).play("A", attack="B")
    rolls = fight.find("rolled", who="B", purpose="damage")
    assert [summed(roll.mods) for roll in rolls] == [5] * pricked


@rule("beasts.blows")
@pytest.mark.parametrize(
    ("distance", "exert", "felled"), [(10, "attack", True), (2, "attack", False), (10, "", False)]
)
def test_an_exerted_charge_overruns(ring, distance, exert, felled):
    bull = beast("Overrun", attack=20, damage=2, size=2)
    fight = ring(bull, fighter("B", soak=500, **CLUMSY), distance=distance)
    fight.rig("A", attack=5).rig("B", defense=5)
    fight.play("A", attack="B", **({"exert": exert} if exert else {}))
    assert fight["B"].has("prone") == felled
    if felled:
        assert fight.roll("B", "save").against == (2 + 10) + 2


def test_a_roll_holds_the_bitten_and_tears_at_them(ring):
    fight = ring(beast("Roll Attack"), fighter("B", **CLUMSY)).play("A", attack="B")
    first_bite, second_bite = fight.play("A", attack="B").find("wounded", who="B")
    assert "Roll Attack" not in dict(first_bite.damage)
    assert dict(second_bite.damage)["Roll Attack"] == 6


@pytest.mark.parametrize(("written", "bonus"), [("Slippery", 6), ("Slippery x2", 9)])
def test_slippery_is_6_and_then_3_more(ring, written, bonus):
    fight = ring(first(), fighter("B", virtues=written)).play("A", grapple="B")
    assert mods(fight, "B", "defense")["Slippery"] == bonus


def test_a_fast_runner_goes_further(ring):
    fight = ring(beast("Fast Runner", at=[0, 0]), fighter("B", at=[0, -50]))
    assert fight.play("A", "move", to=[0, 99], gait="walk")["A"].y == 13


@rule("creatures.elementals")
def test_an_elemental_is_inanimate_once_wounds_have_emptied_its_pool(ring):
    fight = ring(first(attack=12, damage=10), fighter("B", kinds="elemental", might=6))
    for standing in (True, False):
        fight.rig("A", attack=5).rig("B", defense=5 if standing else 8).play("A", attack="B")
        assert fight["B"].active == standing
    assert wounds(fight["B"]) == (0, 2, 0, 0)


@pytest.mark.parametrize(("damage", "hurt"), [(27, (0, 0, 1, 0)), (20, (0, 1, 0, 0))])
def test_a_revenant_takes_an_incapacitating_wound_as_a_heavy_one(ring, damage, hurt):
    fight = ring(first(attack=5, damage=damage), use("revenant", name="B", confidence=0))
    assert wounds(fight.rig("A", attack=5).rig("B", defense=5).play("A", attack="B")["B"]) == hurt


def test_a_second_blow_is_struck_in_each_round(ring):
    fight = ring(use("great-lezi", name="A"), fighter("B", soak=500)).play("A", attack="B")
    assert len(fight.find("struck", who="A")) == 2


def test_strength_adds_nothing_to_a_crossbow(ring):
    archer = {"name": "A", "characteristics": {"str": 3, "dex": 99}, "weapons": "crossbow"}
    fight = ring(archer, fighter("B", soak=500), distance=10).play("A", shoot="B")
    assert dict(fight.happened("wounded").damage)["Damage"] == 8
