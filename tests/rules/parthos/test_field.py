"""Cover, darkness, height, falls and fire. The numbers are those of our rulings."""

import pytest

from certamen.testing import use

ARCHER = use("archer", name="Ann", at=[0, 0])
TARGET = use("soldier", name="Bob", at=[0, 40])


@pytest.mark.rule("field.attacks")
@pytest.mark.parametrize(
    ("field", "modifier"),
    [
        ({"low_walls": [[-9, 38], [9, 38]]}, ("half cover", -20)),
        ({"windows": [[-9, 38], [9, 38]], "light": "dim"}, ("three-quarters cover", -30)),
        ({"light": "night"}, ("darkness", -20)),
        ({"areas": {"at": [0, 0], "height": 10}}, ("higher ground", 10)),
    ],
)
def test_the_place_changes_the_chance_to_hit(arena, field, modifier):
    def chance(**keys):
        fight = arena(ARCHER, TARGET, idle=True, **keys).play("Ann", shoot="Bob")
        return fight.happened("struck").chance

    assert chance(field=field) == (*chance(), modifier)


@pytest.mark.rule("field.harm")
def test_a_fall_costs_a_die_for_each_ten_feet(arena):
    bird = TARGET | {"aloft": 35, "conditions": [{"name": "flying", "rounds": 1}]}
    fight = arena(ARCHER, bird, idle=True).rig("Bob", damage=[1, 2, 3]).step_round()
    assert fight.happened("wounded", who="Bob").amount == 6
    assert "Bob falls 35 feet." in fight.narration()


@pytest.mark.rule("field.harm")
def test_a_round_in_a_fire_costs_a_die_that_armour_does_not_stop(arena):
    fight = arena(ARCHER, TARGET, idle=True, field={"areas": {"at": [0, 40], "ground": "fire"}})
    assert fight.rig("Bob", damage=4).step_round().world["Bob"].harm_taken == 4
