"""Cover, concealment, ground and hazards. The numbers are those of the 3.5 rules."""

import pytest

from tests.rules.d20.support import BOW, afar, first, magus, mods, rule, second

ARCHER = first(weapons=[BOW])
LOW_WALL = {"low_walls": [[28, -9], [28, 9]]}
BARE = {"walls": [[500, 0], [500, 9]]}


def ac(fight):
    return dict(fight.happened("attacked").ac)


def gaits(fight):
    return {moved.how for moved in fight.find("moved", who="A")}


@rule("place.cover")
def test_a_low_wall_is_four_to_ac_and_two_to_reflex(staged):
    assert ac(staged(ARCHER, afar(), field=LOW_WALL).play("A", shoot="B"))["cover"] == 4
    fight = staged(magus(90, bolt={"save": "reflex"}), afar(), field=LOW_WALL).rig("A", casting=9)
    assert mods(fight.play("A", cast="bolt", at="B"), "B", "save")["cover"] == 2


@rule("place.cover")
def test_a_body_in_the_way_is_soft_cover(staged):
    fight = staged(ARCHER, [afar(), second("C", at=[15, 0])], field=BARE).play("A", shoot="B")
    assert ac(fight)["soft cover"] == 4


@rule("place.concealment")
@pytest.mark.parametrize(
    ("light", "face", "outcome"),
    [("dim", 20, "miss"), ("dim", 21, "hit"), ("dark", 50, "miss"), ("dark", 51, "hit")],
)
def test_a_hit_may_be_lost_in_the_dark(staged, light, face, outcome):
    fight = staged(first(), second(), field={"light": light})
    fight.rig("A", attack=15).rig("B", concealment=face).play("A", attack="B")
    assert fight.happened("attacked").outcome == outcome


@rule("place.concealment")
def test_one_who_alone_sees_in_the_dark_has_two_more(staged):
    fight = staged(first(senses="darkvision"), second(), field={"light": "dark"})
    assert mods(fight.play("A", attack="B"), "A", "attack") == {"unseen": 2}


@rule("place.height")
def test_higher_ground_is_one_to_hit(staged):
    field = {"areas": {"at": [0, 0], "radius": 2, "height": 2.5}}
    fight = staged(first(), second(at=[4, 0]), field=field).play("A", attack="B")
    assert mods(fight, "A", "attack") == {"higher ground": 1}
    assert fight["A"].height == 2.5


@rule("place.ground")
def test_nobody_charges_over_rough_ground(staged):
    rough = {"areas": {"at": [15, 0], "radius": 4, "ground": "rough"}}
    assert gaits(staged(first(), afar(), field=BARE).play("A", attack="B")) == {"charges"}
    assert "charges" not in gaits(staged(first(), afar(), field=rough).play("A", attack="B"))


@rule("place.squeezing")
@pytest.mark.parametrize(("size", "penalty"), [("medium", None), ("large", -4)])
def test_a_large_creature_squeezes_in_a_five_foot_passage(staged, size, penalty):
    passage = {"walls": [[[-50, y], [50, y]] for y in (-2.5, 2.5)]}
    fight = staged(first(size=size), second(at=[7, 0]), field=passage).play("A", attack="B")
    assert mods(fight, "A", "attack").get("squeezing") == penalty


@rule("place.size")
@pytest.mark.parametrize(("legs", "moves"), [(2, set()), (4, {"steps"})])
def test_a_large_creature_reaches_ten_feet_if_it_is_tall(staged, legs, moves):
    fight = staged(first(size="large", legs=legs), second(at=[10, 0])).play("A", attack="B")
    assert gaits(fight) == moves


@rule("place.spells")
def test_a_spell_needs_a_sight_of_its_target(staged):
    with pytest.raises(Exception, match="A cannot see B"):
        staged(magus(), afar(), field={"light": "dark"}).play("A", cast="bolt", at="B")


@rule("attack.opportunity")
def test_the_way_round_a_wall_provokes_one_who_waits_at_its_end(staged):
    guard = second(at=[10, 24], initiative=200)
    fight = staged(first(), guard, field={"walls": [[10, -90], [10, 20]]})
    assert fight.play("A", move=[20, 0]).happened("provoked").who == "B"


@rule("place.falling")
def test_a_fall_costs_a_die_for_each_ten_feet(staged):
    bird = afar(aloft=35, conditions=[{"name": "flying", "rounds": 1}])
    fight = staged(first(), bird).rig("B", damage=[1, 2, 3]).step_round()
    assert fight.world["B"].harm_taken == 6


@rule("place.fire")
def test_a_round_in_a_fire_costs_a_die(staged):
    fight = staged(first(), afar(), field={"areas": {"at": [30, 0], "ground": "fire"}})
    assert fight.rig("B", damage=4).step_round().world["B"].harm_taken == 4
