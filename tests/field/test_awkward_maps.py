"""Map files with the traps that other programs have fallen into. A square is one pace here."""

import json

import certamen
from certamen.core import flow
from certamen.core.fight import Fight
from tests.field.watching import Watcher
from tests.support import write


def line(*points):
    """In a map of 20 by 20 that was cropped at 100, 50, and whose y runs down."""
    return [{"x": 100 + x, "y": 70 - y} for x, y in points]


def on_a_map(red=(5, 10), blue=(15, 10), **parts):
    resolution = {"map_origin": {"x": 100, "y": 50}, "map_size": {"x": 20, "y": 20}}
    write("map.uvtt", json.dumps({"resolution": resolution, **parts}))
    spots = {"red": red, "blue": blue}
    sides = {side: {"use": "soldier"} | ({"at": at} if at else {}) for side, at in spots.items()}
    scenario = {"rules": "ars5", "field": {"from": "map.uvtt", "square": 1}, "sides": sides}
    fight = Fight(certamen.load(write("map.json", json.dumps(scenario))).setup, 1)
    fight.hands.append(Watcher())
    flow.muster(fight)
    return fight, *fight.world.combatants


def test_a_cropped_map_has_its_walls_where_the_picture_does_and_none_from_beyond():
    walls = [line((10, 8), (10, 12)), line((-60, 8), (-60, 12))]
    fight, me, foe = on_a_map(line_of_sight=walls, portals=[{"bounds": line((70, 1), (70, 2))}])
    *kept, _edge = fight.space.field.terrain.layout.barriers
    assert [wall.points for wall in kept] == [((10, 8), (10, 12))]
    assert not fight.space.sees(me, foe)


def test_furniture_hides_and_is_gone_round():
    chest = line((9, 7), (11, 7), (11, 13), (9, 13), (9, 7))
    fight, me, foe = on_a_map(objects_line_of_sight=[chest])
    assert not fight.space.sees(me, foe)
    assert round(fight.space.way_to(me, foe.x, foe.y), 1) == 12


def test_a_window_is_seen_through_and_a_door_is_gone_through():
    walls = [line((10, 0), (10, 9)), line((10, 11), (10, 20))]
    for is_a_door in (True, False):
        portal = {"bounds": line((10, 9), (10, 11)), "closed": is_a_door}
        fight, me, foe = on_a_map(line_of_sight=walls, portals=[portal])
        assert fight.space.sees(me, foe) != is_a_door
        assert fight.space.can_get_at(me, foe.x, foe.y, 2) == is_a_door


def test_a_wall_of_no_length_is_nothing_and_a_sharp_corner_is_passed():
    walls = [line((7, 10), (7, 10)), line((10, 0), (10, 15), (10, 15), (10.5, 0))]
    fight, *_ = on_a_map(line_of_sight=walls)
    fight.run()
    assert fight.world.ending == "victory"


def test_sides_that_are_not_placed_start_in_the_building_and_not_round_it():
    hall = line((5, 5), (15, 5), (15, 15), (5, 15), (5, 5))
    _, *both = on_a_map(None, None, line_of_sight=[hall])
    assert all(5 < one.x < 15 and 5 < one.y < 15 for one in both)
