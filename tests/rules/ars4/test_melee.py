import pytest

from certamen.testing import use

rule = pytest.mark.rule


def fighter(name, **changes):
    """Round numbers, so that each expected value can be worked out by eye."""
    line = {"name": "sword", "init": 5, "attack": 10, "defense": 10, "damage": 5, "fatigue": 20}
    return {"name": name, "attacks": [line], "soak": 5, **changes}


@rule("melee.exchange", "body.wounds")
def test_each_five_full_points_over_soak_cost_a_body_level(arena):
    fight = arena(fighter("A"), fighter("B"))
    fight.rig("A", melee=[1, 6]).rig("B", melee=2).step_round()
    assert fight.happened("struck", who="A").margin == 10
    assert (fight["A"].wounds, fight["B"].wounds) == (0, 2)


@rule("melee.exchange")
def test_a_tie_goes_to_the_defender(arena):
    fight = arena(fighter("A"), use("soldier", **fighter("B", weapons=[])))
    fight.rig("A", melee=7).rig("B", melee=7).step_round()
    assert fight.happened("struck", who="A").margin == 0
    fight.never("wounded")
    fight.never("carried")
