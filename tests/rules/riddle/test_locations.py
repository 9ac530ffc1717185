"""Expected values are read from the tables in the manual."""

from collections import Counter

import pytest

import certamen
from certamen.testing import use
from tests.rules.riddle.people import HIT, faces, fighter, rule

POLEAXE = {"name": "poleaxe", "proficiency": "swords"} | {
    maneuver: {"tn": 6} for maneuver in ("cut", "thrust", "bash")
}


def blow(arena, margin, zone, face, maneuver="cut", rigged=None, **target):
    fight = arena(fighter("A", weapons=POLEAXE), fighter("B", **target), idle=True)
    fight.order("A", attack="B", dice=10, zone=zone, maneuver=maneuver).order("B", "endure")
    fight.rig("A", attack=faces(margin, 10), location=face).rig("B", **rigged or {})
    return fight.step_round()


@rule("body.locations", "body.injuries")
@pytest.mark.parametrize(
    ("maneuver", "zone", "face", "wound"),
    [
        ("cut", "head", 1, ("cut", "skull", 4 + 2, 8 - 4, 3)),
        ("cut", "head", 5, ("cut", "neck", 4, 8 + 1 - 4, 3 * 2)),
        ("cut", "arms", 6, ("cut", "hand", 4, 8 + 1 - 4, 3 // 2)),
        ("thrust", "head", 3, ("puncture", "face", 3 + 1, 7 + 1 - 4, 4)),
        ("thrust", "legs", 1, ("puncture", "belly", 3, 7 + 2 - 4, 6)),
        ("bash", "body", 2, ("blow", "chest", 6 + 1, 7 - 4, 0)),
    ],
)
def test_the_die_finds_a_part_in_the_zone_and_the_part_changes_the_wound(
    arena, maneuver, zone, face, wound
):
    fight = blow(arena, 2, zone, face, maneuver)
    got = fight.happened("wounded")
    assert (got.injury, got.location, got.shock, got.pain, got.blood_loss) == wound
    assert f"at B's {zone}" in fight.narration()
    assert f"a painful {wound[0]} to the {wound[1]}" in fight.narration()


@rule("body.injuries")
def test_a_terrible_wound_takes_all_dice_wherever_it_is(arena):
    assert "to the arm (level 5): all dice lost" in blow(arena, 5, "arms", 2).narration()


@rule("body.injuries")
def test_a_beast_is_wounded_in_its_own_parts(arena):
    assert blow(arena, 1, "arms", 6, beast=True).happened("wounded").location == "paw"


@rule("body.armour")
@pytest.mark.parametrize(
    ("zone", "face", "worn", "level"),
    [
        ("legs", 1, {"armour": "mail"}, 0),
        ("legs", 4, {"armour": "mail"}, 3),
        ("head", 1, {"armour": "mail"}, 3),
        ("head", 1, {"helm": "steel-cap"}, 0),
        ("head", 4, {"armour": "plate", "helm": "steel-cap"}, 3),
        ("head", 5, {"armour": {"name": "buff", "protection": 1}, "helm": "coif"}, 0),
        ("head", 5, {"armour": {"name": "buff", "protection": 1}}, 2),
        ("arms", 6, {"armour": {"name": "gloves", "protection": 2, "covers": "Hand"}}, 1),
    ],
)
def test_armour_counts_only_where_it_covers(arena, zone, face, worn, level):
    fight = blow(arena, 3, zone, face, **worn)
    assert fight.happened("wounded").amount == level
    assert ("is turned aside" in fight.narration()) is (level == 0)


def test_a_misspelt_part_is_refused(arena):
    with pytest.raises(certamen.BadInput, match="did you mean 'thigh'"):
        arena(fighter("A", armour={"use": "mail", "covers": "thihg"}), fighter("B"))


@rule("body.locations")
@pytest.mark.parametrize("face", range(1, 7))
def test_a_blow_that_names_no_zone_goes_for_the_thinnest_armour(arena, face):
    fight = arena(fighter("A"), fighter("B", armour="mail", helm="great-helm"), idle=True)
    fight.order("A", attack="B", dice=10).order("B", "endure")
    fight.rig("A", attack=faces(1, 10), zone=face, location=6).step_round()
    assert fight.happened("wounded").location in ("shin", "hand")


@rule("body.locations")
@pytest.mark.parametrize(("face", "part"), [(1, "skull"), (4, "chest"), (6, "belly")])
def test_a_missile_is_not_aimed_at_a_gap(arena, face, part):
    target = fighter("B", armour="plate", attributes={"ag": 0, "wit": 0})
    fight = arena(fighter("A", weapons="short-bow"), target, idle=True)
    fight.rig("A", missile=faces(1, 4), zone=face, location=1).play("A", shoot="B")
    assert fight.happened("wounded").location == part


@rule("body.mortal-wounds")
@pytest.mark.parametrize(
    ("level", "zone", "face", "dies"),
    [
        (5, "head", 1, True),
        (4, "head", 1, False),
        (4, "head", 5, True),
        (3, "head", 5, False),
        (5, "body", 2, True),
        (5, "legs", 1, False),
    ],
)
def test_the_worst_wounds_to_head_neck_and_trunk_kill_at_once(arena, level, zone, face, dies):
    assert blow(arena, level, zone, face)["B"].dead is dies


@rule("body.mortal-wounds", "limits.realms")
def test_a_mortal_wound_only_banishes_a_demon(arena):
    assert blow(arena, 5, "head", 1, realm="infernal")["B"].status == "banished"


@rule("body.knockdown")
def test_a_painful_wound_to_the_skull_stuns_and_one_to_the_shin_trips(arena):
    assert blow(arena, 2, "head", 1, rigged={"knockout": [6] * 6})["B"].status == "unconscious"
    assert blow(arena, 2, "legs", 6, rigged={"knockdown": [7] * 4})["B"].has("prone")
    blow(arena, 2, "arms", 2).never("rolled", who="B", purpose="knockdown")


@rule("body.injuries", "body.blood-loss")
def test_a_cut_thigh_bleeds_a_man_to_death(arena):
    fight = blow(arena, 3, "legs", 1, rigged={"knockdown": [HIT] * 4})
    assert fight.rig("B", blood_loss=[8] * 14).step_round(4)["B"].dead


def test_no_zone_can_be_named_without_hit_locations(arena):
    fight = arena(fighter("A"), fighter("B"), idle=True, options={"hit_locations": False})
    assert "hit_locations" in fight.attempt("A", attack="B", zone="head").why


@pytest.mark.parametrize("name", ["soldier", "knight", "man-at-arms"])
def test_a_fighter_beats_his_double_who_has_no_armour(name):
    bare = {"name": "nothing", "protection": 0, "use": "leather"}
    double = use(name, name="B", armour=bare, helm=bare | {"use": "coif"})
    scenario = certamen.build({"rules": "riddle", "sides": {"a": name, "b": double}})
    wins = Counter(certamen.Encounter(scenario, seed).run().winner for seed in range(200))
    assert wins["a"] > wins["b"]
