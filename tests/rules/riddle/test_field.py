"""Ground, light, cover, falls and fire. The numbers are those of our rulings."""

import pytest

from certamen.testing import use
from tests.rules.riddle.people import cast, fighter, rule, sorcerer, spell, victim

CELL = {"walls": [[-2, 3], [2, 3], [2, 7], [-2, 7], [-2, 3]]}
ARCHER = use("archer", name="A", at=[0, 0])
SPARK = spell(range="distance", effects={"harm": 0})


def around(y, **keys):
    return {"areas": {"box": [[-5, y - 0.9], [5, y + 0.9]], **keys}}


def bout(arena, field, me=None):
    pair = me or fighter("A"), fighter("B", at=[0, 1.8])
    return arena(*pair, idle=True, field=field).play("A", attack="B")


@rule("field.melee")
@pytest.mark.parametrize(
    ("field", "attack", "defence"),
    [
        (around(0, height=0.8), (("higher ground", 1),), ()),
        (around(0, ground="mud"), (("mud", -1),), ()),
        (around(1.8, ground="rough"), (), (("rough ground", -1),)),
        ({"light": "night"}, (("darkness", -2),), (("darkness", -2),)),
    ],
)
def test_the_place_adds_and_takes_dice(arena, field, attack, defence):
    events = {type(event).__name__: event for event in reversed(bout(arena, field).events)}
    assert (events["Attacked"].bonus, events["Clashed"].bonus) == (attack, defence)


@rule("field.melee")
def test_a_spear_is_cramped_in_a_passage(arena):
    passage = {"walls": [[[x, -9], [x, 9]] for x in (-0.7, 0.7)]}
    fight = bout(arena, passage, use("spearman", name="A", at=[0, 0]))
    assert fight.happened("attacked", who="A").bonus == (("cramped", -2),)


@rule("field.aim")
@pytest.mark.parametrize(
    ("field", "modifier"),
    [({"low_walls": [[-9, 4], [9, 4]]}, ("half cover", 2)), ({"light": "dim"}, ("darkness", 1))],
)
def test_cover_and_gloom_raise_a_shots_target_number(arena, field, modifier):
    fight = arena(ARCHER, victim(at=[0, 5]), idle=True, field=field).play("A", shoot="B")
    assert fight.happened("shot").target_number[1:] == (modifier,)


@rule("field.aim")
def test_an_archer_walks_to_get_a_line(arena):
    fight = arena(ARCHER, victim(at=[0, 9], tactics=["wait"]), field={"walls": [[-3, 3], [3, 3]]})
    assert fight.step_round().step_round().happened("shot").target == "B"


@rule("field.aim")
@pytest.mark.parametrize(("field", "why"), [(CELL, "no way"), ({"light": "dark"}, "not seen")])
def test_a_spell_needs_a_line_and_a_target_that_is_seen(arena, field, why):
    caster = sorcerer(SPARK, orders=[{"round": 1, "cast": "spell", "at": "B"}])
    assert why in arena(caster, victim(at=[0, 5]), field=field).step_round().narration()


@rule("field.aim")
def test_an_arcane_connection_passes_walls(arena):
    caster = sorcerer(SPARK | {"range": "any"}, connections="B")
    fight = cast(arena(caster, victim(at=[0, 5]), idle=True, field=CELL), "spell", 3, at="B")
    assert fight.happened("cast").target == "B"


@rule("field.harm")
def test_a_fall_wounds_by_its_yards_less_toughness(arena):
    bird = fighter("B", at=[0, 9], aloft=5, conditions=[{"name": "flying", "rounds": 1}])
    fight = arena(fighter("A"), bird, idle=True).step_round()
    assert fight.happened("wounded", who="B").amount == 5 + 2 - 4


@rule("field.harm")
def test_a_fire_is_a_wound_of_two_levels(arena):
    fight = arena(fighter("A"), fighter("B", at=[0, 5]), idle=True, field=around(5, ground="fire"))
    assert fight.step_round().happened("wounded", who="B").amount == 2
