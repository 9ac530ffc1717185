from collections import Counter

import pytest

from tests.rules.ars4.figures import dummy, fighter, magus, rule, total


@rule("dice.stress")
@pytest.mark.parametrize(
    ("faces", "value"), [([2], 2), ([9], 9), ([1, 7], 14), ([1, 1, 1, 3], 24), ([1, 0], 20)]
)
def test_a_stress_die_doubles_for_each_one_and_then_reads_zero_as_ten(arena, faces, value):
    fight = arena(fighter("A"), fighter("B"), options={"botch_dice": 0})
    fight.rig("A", melee=faces).step_round()
    assert fight.roll("A", "melee").value == value


@rule("dice.stress")
def test_a_zero_that_does_not_botch_zeroes_only_the_die(arena):
    fight = (
        arena(fighter("A"), fighter("B")).rig("A", initiative=5, melee=0, botch=4).step_to("melee")
    )
    assert total(fight.happened("struck", who="A").attack) == 10


@rule("dice.botch")
@pytest.mark.parametrize(("defense", "left"), [(10, 0), (-2, -2)])
def test_a_botch_makes_the_total_zero_but_leaves_a_negative_one(arena, defense, left):
    fight = arena(fighter("A", {"defense": defense}), fighter("B"))
    fight.rig("A", initiative=5, melee=0, botch=0).step_to("melee")
    assert total(fight.happened("struck", who="A").attack) == 0
    assert total(fight.happened("struck", who="B").defense) == left


@rule("dice.botch")
def test_each_zero_on_the_botch_dice_is_counted(arena):
    fight = arena(
        fighter("A"), fighter("B", {"damage": -50}), options={"botch_dice": 3, "botch": "fall"}
    )
    fight.rig("A", initiative=5, melee=0, botch=[0, 4, 0]).step_to("melee")
    assert fight.roll("A", "botch").value == 2
    assert fight["A"].has("prone")


@rule("dice.botch")
def test_with_no_botch_dice_there_is_no_botch(arena):
    fight = arena(fighter("A"), fighter("B"), options={"botch_dice": 0})
    fight.rig("A", melee=0).step_round().never("rolled", purpose="botch")


@rule("dice.quality")
@pytest.mark.parametrize(("face", "value"), [(1, 1), (0, 10)])
def test_a_simple_die_reads_one_to_ten(arena, face, value):
    fight = arena(magus(), dummy(), idle=True, options={"calm_casting": "simple"})
    assert fight.rig("A", casting=face).play("A", cast="bolt").roll("A", "casting").value == value


@rule("initiative")
def test_those_who_tie_roll_again_among_themselves(arena):
    fight = arena([fighter("A"), fighter("B")], [fighter("C"), fighter("D")])
    fight.rig("A", initiative=[4, 2]).rig("B", initiative=[4, 9, 3]).rig("C", initiative=[4, 9, 8])
    fight.rig("D", initiative=5).step()
    assert fight.happened("ordered").names == ("D", "C", "B", "A")


@rule("initiative")
def test_no_place_in_the_list_is_favoured(arena):
    firsts = Counter(
        arena(fighter("A"), fighter("B"), seed=seed)
        .step_to("psionics")
        .happened("ordered")
        .names[0]
        for seed in range(200)
    )
    assert 75 < firsts["A"] < 125


@rule("initiative")
def test_initiative_may_be_rolled_only_once(arena):
    fight = arena(fighter("A"), fighter("B"), idle=True, options={"initiative": "once"})
    assert len(fight.step_round(3).find("ordered")) == 1


@rule("round")
def test_a_round_has_seven_phases(arena):
    fight = arena(fighter("A"), fighter("B"), idle=True).step_round()
    assert [event.phase for event in fight.find("phase_began")] == [
        *("psionics", "movement", "first-missiles", "melee", "second-missiles", "magic", "fatigue")
    ]
