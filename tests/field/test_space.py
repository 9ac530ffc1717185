"""What rules ask of a field. Lengths are in feet."""

import pytest

import certamen
from certamen.core import flow
from certamen.core.fight import Fight


def placed(field, *spots, **keys):
    """Me, a foe at each further spot, and their space."""
    people = [{"use": "soldier", "name": f"N{n}", "at": at} for n, at in enumerate(spots)]
    sides = {"red": people[0] | keys, "blue": people[1:]}
    fight = Fight(certamen.build({"rules": "parthos", "field": field, "sides": sides}).setup, 1)
    flow.step(fight)
    return fight.space, *fight.world.combatants


def test_foes_are_passed_round_a_corner_and_not_through_a_wall():
    walls = [[[0, -100], [0, 30]], [[-100, -2], [0, -2]]]
    space, me, at_the_corner, _behind_a_wall = placed({"walls": walls}, [-5, 0], [0, 36], [-5, -4])
    [(first, last, foe)] = space.foes_along(me, 5, 0, 10, lambda foe: 10)
    assert foe is at_the_corner
    assert (first, last) == pytest.approx((26.3, 34.5), abs=0.7)
