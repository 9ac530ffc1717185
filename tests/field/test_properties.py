"""On fields drawn by dice, against shapely and extremitypathfinder."""

from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest
from hypothesis import settings
from shapely import Point, box, get_rings
from shapely.geometry.polygon import orient

import certamen
from certamen.core import flow
from certamen.core.field.layout import FieldLaid
from certamen.core.fight import Fight
from certamen.core.space import FAR
from certamen.mechanics.space.movement import advance
from certamen.scenario.library import Library
from tests.field import places
from tests.field.test_rules import GAMES, pace_of
from tests.field.watching import Watcher, line

SEEDS = range(max(25, settings().max_examples // 2))
_TACTICS = [[], [], [], ["flee"], [{"attack": "weakest"}], [{"do": "flee", "when": "round > 2"}]]


def brawl(game, seed):
    """Anyone from the library, some of them flying, on any field."""
    dice, pace = Random(seed), pace_of(game)
    names = Library(certamen.rules.load(game)).names("combatants")

    def squad():
        made = {"use": dice.choice(["soldier", dice.choice(names)]), "count": dice.randint(1, 4)}
        made |= {"tactics": dice.choice(_TACTICS)}
        return made | ({"conditions": ["flying"]} if dice.random() < 0.12 else {})

    sides = {side: [squad() for _ in range(dice.randint(1, 2))] for side in ("red", "blue")}
    keys = {"field": places.field(dice, pace), "distance": 16 * pace, "max_rounds": 12}
    return {"rules": game, "sides": sides, **keys}


def watched(scenario, seed=1):
    fight = Fight(certamen.build(scenario).setup, seed)
    fight.hands.append(watcher := Watcher())
    return fight, watcher


@pytest.mark.rule("fight.movement", "field.layout")
@pytest.mark.parametrize("game", GAMES)
def test_nobody_goes_or_strikes_through_a_wall_or_stands_where_there_is_no_room(game):
    moves = 0
    for seed in SEEDS:
        fight, _ = watched(brawl(game, seed), seed)
        fight.run()
        moves += sum(bool(getattr(event, "path", ())) for event in fight.events)
    assert moves > len(SEEDS)


def crowd(dice, field):
    """Mustered on a field, where a pace is 1."""
    people = [{"use": "soldier", "name": f"N{n}", "at": places.point(dice, 1)} for n in range(8)]
    sides = {"red": people[:4], "blue": people[4:]}
    fight, watcher = watched({"rules": "ars5", "field": field, "sides": sides})
    flow.muster(fight)
    return fight, watcher, [*combinations(fight.world.combatants, 2)]


@pytest.mark.parametrize("seed", SEEDS)
def test_one_sees_another_unless_something_opaque_is_between(seed):
    dice = Random(seed)
    field = places.field(dice, 1) | {"light": "bright"}
    field["areas"] = [area for area in field.get("areas", ()) if "fog" not in area]
    fight, watcher, pairs = crowd(dice, field)
    space = fight.space
    opaque = watcher.stopping("sight")
    for me, other in pairs:
        between = line((me.x, me.y), (other.x, other.y))
        hidden = {between.offset_curve(aside).intersects(opaque) for aside in (-1e-6, 1e-6)}
        assert (not space.sees(me, other)) in hidden, between.wkt  # A graze may go either way.
        assert space.sees(me, other) == space.sees(other, me)


def shortest(walls, thickness, a, b):
    """By extremitypathfinder, round walls that are made so thick on each side."""
    from extremitypathfinder import PolygonEnvironment

    solid = walls.buffer(thickness, cap_style="square", join_style="mitre", mitre_limit=1.5)
    free = box(-99, -99, 99, 99).difference(solid.simplify(thickness / 100))
    for room in getattr(free, "geoms", [free]):
        if room.contains(Point(a)) and room.contains(Point(b)):
            outer, *holes = (ring.coords[:-1] for ring in get_rings(orient(room)))
            environment = PolygonEnvironment()
            environment.store(outer, holes)
            path, length = environment.find_shortest_path(a, b)
            # Now and then it cuts through a wall itself, and that is no route to be held to.
            return length if path and not line(*path).intersects(walls) else FAR
    return FAR


@pytest.mark.rule("fight.movement")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_route_is_within_two_percent_of_the_shortest(seed):
    pytest.importorskip("extremitypathfinder")
    dice = Random(seed)
    fight, watcher, pairs = crowd(dice, {"walls": places.walls(dice, 1)})
    space = fight.space
    walls = watcher.stopping("feet")
    for me, other in dice.sample(pairs, 5):
        a, b = (me.x, me.y), (other.x, other.y)
        route = space.field.route(me, *b)
        if route is not None:
            assert not line(a, *route.points).intersects(walls)
            assert sum(dist(*leg) for leg in pairwise((a, *route.points))) == pytest.approx(
                route.distance
            )
        found = FAR if route is None else route.distance
        if found > 1.02 * shortest(walls, 0.002, a, b):
            # The shortest may be through a gap that is too narrow for a body.
            assert found <= shortest(walls, space.field.girth / 4 + 0.01, a, b), (a, b)


@pytest.mark.rule("fight.movement", "field.doors")
@pytest.mark.parametrize("seed", SEEDS)
def test_one_who_has_a_way_to_a_foe_gets_there_without_sticking_or_wandering(seed):
    dice = Random(seed)
    fight, _, pairs = crowd(dice, places.field(dice, 1))
    me, foe = dice.choice([pair for pair in pairs if pair[0].side != pair[1].side])
    for other in fight.world.combatants:
        if other is not me and other is not foe:
            fight.fell(other, "fled", "fight.fleeing")
    pace, way = dice.choice([1, 2.5, 7]), fight.space.way_to(me, foe.x, foe.y)
    moves = 0
    while way < FAR and me.active and not fight.space.reaches(me, foe, 2):
        advance(fight, me, foe.x, foe.y, pace, 2, "walks")
        moves += 1
        at_doors = sum(type(e).__name__ in ("Battered", "DoorChanged") for e in fight.events)
        assert moves <= 1.1 * way / pace + 2 + 2 * at_doors, (me.x, me.y, foe.x, foe.y, pace)


@pytest.mark.parametrize("game", GAMES)
def test_each_scene_of_a_campaign_keeps_to_its_own_field(game):
    laid = 0
    for seed in SEEDS[::3]:
        one, other = brawl(game, seed), brawl(game, seed + 1)
        scenes = [
            {"fight": {"blue": "soldier"}, "field": one["field"]},
            {"downtime": "1 hour"},
            {"fight": {"grey": other["sides"]["blue"]}, "field": other["field"]},
        ]
        party = {"red": {"use": "soldier", "count": 4}}
        fight, _ = watched({"rules": game, "max_rounds": 40, "sides": party, "scenes": scenes})
        fight.run()
        laid += sum(isinstance(event, FieldLaid) for event in fight.events)
    assert laid > len(SEEDS[::3])
