"""Tripping, fighting defensively, and the surprise round."""

import pytest

from tests.rules.d20.support import BOW, afar, first, mods, rule, second


@rule("attack.trip")
@pytest.mark.parametrize(
    ("sheet", "face", "falls"),
    [
        ({}, 10, True),
        ({}, 12, False),
        ({"abilities": {"dex": 14}}, 10, False),
        ({"abilities": {"dex": 14}}, 9, False),
        ({"abilities": {"dex": 14}}, 8, True),
        ({"legs": 4}, 8, False),
        ({"size": "large"}, 8, False),
        ({"size": "small"}, 14, True),
    ],
)
def test_a_wolf_s_bite_trips_at_plus_1_and_risks_no_return(staged, sheet, face, falls):
    wolf = {"use": "wolf", "name": "A", "at": [0, 0]}
    fight = staged(wolf, second(**sheet)).rig("A", attack=15, trip=10)
    # A tie, at 11, goes to the higher modifier.
    fight.rig("B", balance=face).play("A", "attack").never("tripped", who="B")
    assert (fight["B"].has("prone"), mods(fight, "A", "trip")) == (falls, {"Str": 1})


@rule("attack.trip")
def test_a_trip_provokes_needs_a_touch_and_may_be_returned(staged):
    fight = staged(first(), second(armour="full-plate")).step_round()
    fight.rig("A", attack=10, trip=5, balance=5).rig("B", balance=15, trip=15).play("A", "trip")
    fight.happened("provoked", who="B")
    assert (fight["A"].has("prone"), fight["B"].has("prone")) == (True, False)


@rule("attack.trip")
def test_one_two_sizes_larger_cannot_be_tripped(staged):
    assert staged(first(), second(size="huge")).attempt("A", "trip").why == "B is too big to trip"


@rule("attack.trip", "attack.opportunity")
def test_one_tripped_on_the_way_gets_no_farther(staged):
    wolf = {"use": "wolf", "name": "B", "at": [15, 0]}
    fight = staged(first(), wolf).step_round().rig("B", attack=15, trip=20).rig("A", balance=1)
    assert fight.play("A", "move", to=[60, 0])["A"].x == 10


@rule("attack.defence")
def test_fighting_defensively_trades_4_for_2_until_the_next_turn(staged):
    fight = staged(first(), second()).order("B", "attack").play("A", "attack", defensively=True)
    assert mods(fight, "A", "attack") == {"fighting defensively": -4}
    assert fight.roll("B", "attack").against == 12
    assert fight.play("B", "attack").roll("B", "attack").against == 10


@rule("attack.defence")
def test_total_defence_is_plus_4_and_takes_no_opportunities(staged):
    fight = staged(first(), second(weapons=[])).order("B", "attack").play("A", "defend")
    assert fight.roll("B", "attack").against == 14
    fight.never("provoked")


@rule("turn.surprise")
@pytest.mark.parametrize(("feet", "blows"), [(5, 1), (12, 0), (35, 1), (40, 0)])
def test_the_surprise_round_allows_a_move_a_blow_or_a_short_charge(staged, feet, blows):
    fight = staged(first(base_attack=6), second(at=[feet, 0]), surprised="B").play("A", "attack")
    assert len(fight.find("attacked")) == blows


@rule("turn.surprise")
def test_the_round_after_the_surprise_is_a_whole_one(staged):
    fight = staged(first(), afar(), surprised="B")
    assert [fight.play("A", "move", to=[-500, 0])["A"].x for _ in range(2)] == [-30, -90]


@rule("turn.surprise")
def test_if_all_are_surprised_none_is(arena):
    fight = arena(first(base_attack=6), second(), surprised=["A", "B"]).step_round()
    assert [blow.who for blow in fight.find("attacked")] == ["A", "A", "B"]


@rule("attack.flanking")
@pytest.mark.parametrize(
    ("friend", "step", "bonus", "steps"),
    [
        ([10, 0], True, 2, 0),
        ([5, 5], True, 2, 1),
        ([5, 5], False, None, 0),
        ([0, 1], True, None, 0),
    ],
)
def test_a_friend_on_the_far_side_gives_two_to_hit(staged, friend, step, bonus, steps):
    fight = staged([first(), second("C", at=friend)], second()).play("A", attack="B", step=step)
    assert mods(fight, "A", "attack").get("flanking") == bonus
    assert len(fight.find("moved", who="A")) == steps


@rule("attack.flanking")
def test_a_friend_with_a_bow_in_hand_flanks_nobody(staged):
    fight = staged([first(), second("C", at=[10, 0], weapons=BOW)], second())
    assert "flanking" not in mods(fight.play("A", attack="B"), "A", "attack")
