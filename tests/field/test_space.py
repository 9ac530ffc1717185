"""What rules ask of a field. Lengths are in feet."""

from itertools import combinations
from math import dist

import pytest

import certamen
from certamen.core import flow
from certamen.core.choices import Moment
from certamen.core.field.ground import Ground
from certamen.core.field.layout import Area
from certamen.core.fight import Fight
from certamen.core.space import FAR
from certamen.mechanics.actions.candidates import candidates
from certamen.mechanics.space.movement import throw
from tests.field.test_rules import IDLE, fight, of_kind, soldier


def placed(field, *spots):
    """Me, a foe at each further spot, and their fight."""
    people = [{"use": "soldier", "name": f"N{n}", "at": at} for n, at in enumerate(spots)]
    sides = {"red": people[0], "blue": people[1:]}
    played = Fight(certamen.build({"rules": "parthos", "field": field, "sides": sides}).setup, 1)
    flow.step(played)
    return played, *played.world.combatants


def test_foes_are_passed_round_a_corner_and_not_through_a_wall():
    walls = [[[0, -100], [0, 30]], [[-100, -2], [0, -2]]]
    played, me, at_the_corner, _behind_a_wall = placed({"walls": walls}, [-5, 0], [0, 36], [-5, -4])
    way = played.space.course(me, 5.0, 0.0, 1e9, 0.0).points
    [(first, last, foe)] = played.space.foes_along(me, way, 10, lambda foe: 10)
    assert foe is at_the_corner
    assert (first, last) == pytest.approx((26.3, 34.5), abs=0.7)


def test_a_passage_for_one_lets_one_fight_and_those_behind_keep_still():
    plan = "############\n#a........b#\n############"
    played = fight("parthos", plan, soldier("Ann", count=4), IDLE, max_rounds=4)
    assert len({blow.who for blow in of_kind(played, "Struck")}) == 1
    assert len(of_kind(played, "Moved")) <= 8


def test_those_who_hold_a_narrow_door_stand_one_behind_another():
    plan = "#########\n#a..#...#\n#.../..b#\n#...#...#\n#########"
    guards = soldier("Guard", {"hold": "door 1"}, count=2)
    played = fight("parthos", plan, guards, IDLE, max_rounds=3)
    first, second = played.world["Guard 1"], played.world["Guard 2"]
    assert (first.x, first.y, second.x, second.y) == (21.8, 12.5, 17.8, 12.5)


def test_those_who_do_not_fit_in_a_room_stand_outside_it():
    played = fight("parthos", "###....\n#a#...b\n###....", soldier("Ann", "wait", count=5), IDLE)
    assert min(dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(played.world, 2)) > 3.8


def test_a_ledge_is_gained_by_stairs_or_wings_and_not_without():
    high = {"legend": {"H": {"height": 10}, "b": {"height": 10, "name": "b"}}}
    bird = soldier("Bird", conditions=["flying"])
    assert fight("parthos", "a..HHb", "soldier", IDLE, field=high).world.ending == "stalemate"
    assert fight("parthos", "a..HHb\n..>HHH", "soldier", IDLE, field=high).winner == "red"
    assert fight("parthos", "a..HHb", bird, IDLE, field=high).winner == "red"


def test_a_giant_cannot_follow_through_a_narrow_gap():
    ring = [[2.5, 0], [30, 0], [30, 30], [-30, 30], [-30, 0], [-2.5, 0]]
    played, me, foe = placed({"walls": [ring]}, [0, -20], [0, 20])
    assert played.space.way_to(me, foe.x, foe.y) == 40
    me.girth = 12
    assert played.space.way_to(me, foe.x, foe.y) == FAR


@pytest.mark.parametrize(
    ("area", "fall", "x"),
    [
        ({"ground": "drop", "depth": 30}, 30, 7.5),
        ({"height": -10}, 10, 20),
        ({"height": 10}, 0, 3.8),
    ],
)
def test_one_who_is_thrown_falls_over_an_edge_and_is_stopped_by_a_cliff(area, fall, x):
    played, me, _ = placed({"areas": [{"box": [[5, -9], [40, 9]], **area}]}, [0, 0], [-9, 0])
    throw(played, me, (20.0, 0.0), "is hurled")
    assert [event.distance for event in of_kind(played, "Plunged")] == [fall] * bool(fall)
    assert me.x == x
    assert not (me.active and "depth" in area)


def test_a_menu_has_the_doors_that_are_near_and_in_sight():
    doors = [[[x, -5], [x, 5]] for x in (10, 20, -200)]
    played, me, _ = placed({"doors": doors}, [0, 0], [0, 90])
    listed = candidates(played, me, Moment("action", None))
    assert {(action.do, action.what) for action in listed if "door" in action.what} == {
        ("open-door", "door-1"),
        ("bar-door", "door-1"),
        ("batter", "door-1"),
    }


def test_there_is_a_way_to_one_who_can_be_struck_over_a_low_wall():
    pen = [[-2, 18], [2, 18], [2, 22], [-2, 22], [-2, 18]]
    played, me, foe = placed({"low_walls": [pen]}, [0, 0], [0, 20])
    assert played.space.way_to(me, foe.x, foe.y) == 20


def test_one_who_is_cornered_does_not_dither_along_the_wall():
    played, me, foe = placed({"walls": [[[-5, 9], [-5, 0], [5, 0], [5, 9]]]}, [0, 1.5], [0, 60])
    assert not played.space.course_away(me, foe, 30).points


def test_a_spell_s_mud_does_not_hollow_out_a_rock():
    def square(side, ground):
        return Area(((0.0, 0.0), (side, 0.0), (side, side), (0.0, side)), (1.0, 1.0), ground=ground)

    ground = Ground((square(2.0, "solid"),), (square(9.0, "mud"),))
    assert (ground.at(1.0, 1.0).ground, ground.at(5.0, 5.0).ground) == ("solid", "mud")
