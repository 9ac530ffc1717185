"""Heat, impact, poison and deprivation, by the book's tables."""

import pytest

import certamen
from tests.rules.ars5.cast import fighter, first, magus, mods, rule, spell, summed, wounds

PIT = {"areas": [{"name": "the pit", "at": [0, 0], "radius": 1}]}


def among(ring, *perils, victim=None, **keys):
    """B meets the perils, and A does not."""
    perils = [{"who": "B", **({"use": one} if isinstance(one, str) else one)} for one in perils]
    return ring(first(), victim or fighter("B"), setting={"perils": perils}, **keys)


def eases(fight):
    return [roll.against for roll in fight.find("rolled", who="B", purpose="save")]


@rule("injury.heat")
@pytest.mark.parametrize(("exposure", "bonus"), [("hand", 6), ("limb", 12), ("whole", 24)])
def test_heat_is_multiplied_by_how_much_it_covers_and_comes_each_round(ring, exposure, bonus):
    fight = among(ring, {"use": "boiling-oil", "exposure": exposure}, victim=fighter("B", soak=50))
    fight.rig("B", damage=[5, 5]).step_round(2)
    assert [summed(wound.damage) for wound in fight.find("wounded")] == [bonus + 5] * 2
    assert "B is in the boiling oil." in fight.narration()


@rule("injury.heat")
def test_a_peril_keeps_to_its_place(ring):
    sides = first(at=[0, 0]), fighter("B", at=[5, 0])
    fight = ring(
        *sides, field=PIT, setting={"perils": {"use": "vitriol", "in": "pit"}}
    ).step_round()
    assert [one.who for one in fight.find("imperilled")] == ["A"]


@pytest.mark.parametrize(("key", "fault"), [("in", "place 'moat'"), ("who", "combatant 'moat'")])
def test_a_peril_names_only_what_is_there(ring, key, fault):
    with pytest.raises(certamen.BadInput, match=fault):
        ring(first(), fighter("B"), field=PIT, setting={"perils": {"use": "lye", key: "moat"}})


@rule("injury.heat")
def test_the_fireproof_do_not_feel_molten_iron(ring):
    salamander = fighter("B", virtues="Greater Immunity (fire)")
    among(ring, "molten-iron", victim=salamander).step_round().never("imperilled")


@rule("injury.impact")
def test_an_impact_comes_once_in_its_round(ring):
    fight = among(ring, {"use": "falling-tree", "round": 2}).step_round()
    fight.never("wounded")
    fight.rig("B", damage=4, soak=6).step_round(3)
    assert (len(fight.find("wounded")), wounds(fight["B"])) == (1, (0, 0, 1, 0))


@rule("injury.falls")
@pytest.mark.parametrize(
    ("surface", "virtues", "bonus"),
    [("hard", [], 30), ("soft", [], 7), ("hard", "falls-like-a-cat", 12)],
)
def test_a_fall_of_thirty_feet(ring, surface, virtues, bonus):
    lifter, victim = magus(spells=spell(effects={"lift": 10})), fighter("B", virtues=virtues)
    fight = ring(lifter, victim, setting={"surface": surface}).rig("M", casting=5)
    assert mods(fight.play("M", cast="bolt"), "B", "damage") == {"the fall": bonus}


@rule("injury.poison")
@pytest.mark.parametrize(("die", "heavy"), [(8, 1), (9, 0)])
def test_monkshood_needs_a_nine_once(ring, die, heavy):
    fight = among(ring, "monkshood").rig("B", save=die).step_round(3)
    assert (fight["B"].heavy_wounds, eases(fight)) == (heavy, [9])


@rule("injury.deprivation")
def test_breath_is_checked_every_five_rounds_against_more_each_time(ring):
    fight = among(ring, "foul-air").rig("B", save=[3, 3, 4]).step_round(5)
    fight.never("tired")
    fight.step_round(11)
    assert (eases(fight), fight["B"].fatigue, fight["B"].long_fatigue) == ([3, 4, 5], 2, 0)


@rule("injury.deprivation")
def test_the_unconscious_drown_a_step_at_a_time(ring):
    blue = [fighter("B", fatigue=4), fighter("C")]
    fight = among(ring, "deep-water", victim=blue, max_rounds=40).rig("B", save=[2] * 6)
    assert wounds(fight.step_round(16)["B"]) == (0, 1, 0, 0)
    assert fight.step_round(15)["B"].status == "dead"


@rule("injury.deprivation")
@pytest.mark.parametrize(("quality", "checks"), [("aquatic", 0), ("amphibious", 1), ("tough", 2)])
def test_some_beasts_are_at_home_in_water(ring, quality, checks):
    fight = among(ring, "deep-water", victim=fighter("B", virtues=quality)).step_round(11)
    assert len(eases(fight)) == checks


@rule("injury.deprivation")
def test_an_effect_can_keep_the_air_from_its_target(ring):
    choke = spell(effects={"inflict": "breathless", "rounds": 7})
    fight = ring(magus(spells=choke), fighter("B")).rig("M", casting=5).rig("B", save=2)
    fight.play("M", cast="bolt").step_round(12)
    assert (eases(fight), fight["B"].fatigue) == ([3], 1)
    assert "B breathes again." in fight.narration()


@rule("injury.deprivation")
def test_a_constrictor_grapples_at_three_more_and_smothers(ring):
    fight = ring(first(virtues="constriction", size=1), fighter("B", defense=0))
    fight.rig("A", attack=5).rig("B", defense=5, save=2).play("A", grapple="B").step_round(5)
    assert (fight.find("gripped")[0].strength, fight["B"].fatigue) == (3, 1)


@rule("injury.deprivation")
@pytest.mark.parametrize(("want", "checks"), [("thirst", [3, 4, 5]), ("hunger", [3])])
def test_want_of_water_or_food_costs_long_term_levels(arena, want, checks):
    scene = {"downtime": "3 days", "setting": {"perils": want}}
    fight = arena(fighter("B"), scenes=scene).rig("B", save=[2] * len(checks)).run()
    assert (eases(fight), fight["B"].long_fatigue) == (checks, len(checks))


@rule("injury.deprivation")
def test_a_want_goes_on_through_several_downtimes_until_it_is_met(arena):
    dry = {"downtime": "12 hours", "setting": {"perils": "thirst"}}
    fight = arena(fighter("B"), scenes=[*[dry] * 5, {"downtime": "1 day"}, dry, dry])
    assert eases(fight.rig("B", save=[2, 2, 2]).run()) == [3, 4, 3]


@rule("virtues.relics")
@pytest.mark.parametrize(("distance", "light"), [(3, 1), (4, 0)])
def test_a_relic_scourges_a_demon_within_ten_feet(ring, distance, light):
    demon = fighter("D", might=20, realm="infernal")
    fight = ring(first(virtues="relic"), demon, distance=distance).step_round()
    assert wounds(fight["D"]) == (light, 0, 0, 0)
