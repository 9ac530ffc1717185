"""A game master's ruling in the middle of a round, when some have acted and some have not."""

import pytest

import certamen
from certamen.core.events import Chose
from tests.rules.ars4.figures import dummy, fighter
from tests.table.games import game


@pytest.mark.parametrize(("order", "until"), [("stand", 3), ("move Bob", 3), ("attack Bob", 2)])
def test_two_rounds_given_after_movement_count_from_the_bearer_s_next_deed(order, until):
    ann = fighter("Ann", at=[0, 0], conditions="prone")
    scenario = certamen.build({"sides": {"red": [ann], "blue": [dummy((0, 99), "Bob")]}})
    played = game("", order, "give Ann blinded for 2 rounds", scenario=scenario, pause="phase")
    assert played.world.phase == "movement"
    assert played.events(Chose, who="Ann")[0].action.do == order.split()[0]
    assert played.world["Ann"].conditions[-1].until == until
