import pytest

from tests.rules.d20.support import first, second


def met(arena, *places, reach=5):
    """Those whom one meets between [0, 0] and [40, 0], past a friend who never counts."""
    foes = [second(f"B{number}", at=at) for number, at in enumerate(places)]
    world = arena([first(), first("C", at=[9, 0])], foes, rules="d20")._fight.world
    found = world.space.foes_along(world.named["A"], [(40.0, 0.0)], 20, lambda foe: reach)
    return [(foe.name, enters, leaves) for enters, leaves, foe in found]


@pytest.mark.parametrize(
    ("at", "stretch"),
    [
        ([20, 0], (15, 25)),
        ([20, 3], (16, 24)),
        ([20, 5], (20, 20)),
        ([-5, 0], (0, 0)),
        ([2, 0], (0, 7)),
        ([45, 0], (40, 40)),
    ],
)
def test_a_leg_is_within_a_reach_from_where_it_enters_to_where_it_leaves(arena, at, stretch):
    assert met(arena, at) == [("B0", *stretch)]


def test_foes_come_in_the_order_met_and_those_out_of_reach_do_not(arena):
    found = met(arena, [30, 0], [20, 6], [-6, 0], [46, 0], [10, 0])
    assert [name for name, _, _ in found] == ["B4", "B0"]


def test_a_foe_without_a_reach_is_not_met(arena):
    assert met(arena, [20, 0], reach=0) == []
