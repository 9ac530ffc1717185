"""Real ground, light, cover, falls and fire. The numbers are those of our rulings."""

import pytest

from tests.rules.ars4.figures import archer, dummy, fighter, magus, rule

WALL = {"walls": [[-3, 3], [3, 3]]}
CELL = {"walls": [[-2, 3], [2, 3], [2, 7], [-2, 7], [-2, 3]]}


def around(y, **keys):
    return {"areas": {"box": [[-5, y - 1], [5, y + 1]], **keys}}


def hindrances(arena, field, me=(), **keys):
    """What A's Attack has besides its score and its die."""
    pair = fighter("A", at=[0, 0], **dict(me)), dummy([0, 2])
    fight = arena(*pair, idle=True, field=field, **keys).rig("A", melee=5).play("A", attack="B")
    return fight.happened("struck", who="A").attack[1:-1]


@rule("field.styles")
@pytest.mark.parametrize(
    ("field", "school"),
    [
        (around(0, ground="water"), "water"),
        (around(0, ground="mud"), "mud"),
        (around(0, ground="rough"), "uneven-ground"),
        (around(2, light="dark"), "dark"),
        ({"areas": {"box": [[-5, -5], [5, 5]], "fog": "thick"}}, "dark"),
        (around(2, height=1), "against-high-ground"),
    ],
)
def test_a_school_answers_the_ground_that_one_stands_on(arena, field, school):
    name = school.replace("-", " ")
    assert hindrances(arena, field) == ((name, -3),)
    assert hindrances(arena, field, {"styles": {school: 2}}) == ((name, -1),)


@rule("field.styles")
@pytest.mark.parametrize("field", [around(2, ground="mud"), around(0, height=1), {"light": "dim"}])
def test_a_foes_mud_my_own_height_and_dim_light_cost_nothing(arena, field):
    assert hindrances(arena, field) == ()


@rule("field.styles")
def test_a_situation_counts_once_however_it_comes(arena):
    mods = hindrances(
        arena, around(0, ground="mud"), {"conditions": "mud"}, setting={"ground": "mud"}
    )
    assert mods == (("mud", -3),)


@rule("field.styles")
def test_darkvision_does_away_with_the_dark(arena):
    keen = {"senses": "darkvision"}
    assert hindrances(arena, {"light": "dark"}, keen, setting={"light": "dark"}) == ()


@rule("field.attacks")
def test_a_long_weapon_is_cramped_in_a_passage(arena):
    passage = {"walls": [[[x, -9], [x, 9]] for x in (-0.7, 0.7)]}
    assert hindrances(arena, passage, {"attacks": [], "weapons": "long-spear"}) == (
        ("cramped", -3),
    )
    assert hindrances(arena, passage) == ()


@rule("field.attacks")
def test_cover_adds_to_a_missiles_ease_factor(arena):
    fight = arena(archer(), dummy(), idle=True, field={"low_walls": [[-9, 4], [9, 4]]})
    assert fight.play("A", shoot="B").happened("shot").ease == (
        ("ease factor", 6),
        ("half cover", 3),
    )


@rule("field.attacks")
def test_an_archer_walks_to_get_a_line(arena):
    fight = arena(archer(), dummy(tactics=["wait"]), field=WALL).step_round()
    assert fight.happened("moved", who="A").how == "walks"
    assert fight.happened("shot").target == "B"


@rule("field.attacks")
@pytest.mark.parametrize(
    ("field", "why"), [(CELL, "no clear line"), ({"light": "dark"}, "not seen")]
)
def test_a_spell_needs_a_line_and_a_target_that_is_seen(arena, field, why):
    fight = arena(magus(orders=[{"round": 1, "cast": "bolt", "at": "B"}]), dummy(), field=field)
    assert why in fight.step_round().narration()


@rule("field.attacks")
def test_an_arcane_connection_passes_walls(arena):
    fight = arena(magus(connections="B"), dummy(), idle=True, field=CELL).rig("A", casting=5)
    assert fight.play("A", cast="bolt", at="B").happened("reached").target == "B"


@rule("field.harm")
def test_a_fall_does_two_damage_a_pace_that_armour_does_not_stop(arena):
    bird = dummy(aloft=4, conditions=[{"name": "flying", "rounds": 1}])
    fight = arena(archer(), bird, idle=True).rig("B", damage=7).step_round()
    assert fight.happened("wounded", who="B").amount == (8 + 7) // 5


@rule("field.harm")
def test_a_fire_meets_soak(arena):
    fight = arena(archer(), dummy(), idle=True, field=around(5, ground="fire"))
    assert fight.rig("B", damage=9).step_round().world["B"].harm_taken == (5 + 9 - 5) // 5
