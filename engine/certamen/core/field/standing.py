"""Finding room to stand near a point, for those who join a fight."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import chain
from typing import Final

from certamen.core import limits
from certamen.core.combatant import Combatant
from certamen.core.field.compass import ring
from certamen.core.field.field import Field
from certamen.core.field.ground import DROP, SOLID
from certamen.core.field.obstacles import Point
from certamen.core.field.segments import FEET, GATE, WINGS
from certamen.core.side import tenth

_IN_A_WALL: Final = 0.01
_RINGS: Final = 200
_NEIGHBOURS: Final = ((1, 0), (-1, 0), (0, 1), (0, -1))


def trouble_at(field: Field, x: float, y: float, flies: bool) -> str:
    """Why nobody can be at a point, or "" if one can."""
    terrain = field.terrain
    if not terrain.holds(x, y):
        return "off the field"
    ground = terrain.ground.at(x, y).ground
    if ground == SOLID or terrain.is_near(x, y, _IN_A_WALL, WINGS | GATE):
        return "inside a wall"
    if not flies and ground == DROP:
        return "over a drop"
    return "inside a wall" if not flies and terrain.is_near(x, y, _IN_A_WALL, FEET) else ""


def on_firm_ground(field: Field, me: Combatant, x: float, y: float, flies: bool) -> Point:
    """A point, or else the nearest at which one can be."""
    if not trouble_at(field, x, y, flies):
        return x, y
    bounds = field.terrain.layout.bounds
    if bounds:
        x, y = min(max(x, bounds[0][0]), bounds[1][0]), min(max(y, bounds[0][1]), bounds[1][1])
    return next(spots_beyond(field, me, x, y, flies), (x, y))


def spots_from(field: Field, me: Combatant, x: float, y: float, step: float) -> Iterator[Point]:
    """Points so far apart that one can walk to from this one without a door, the nearest first."""
    walls = field.routes(me, True)
    queue = [(0, 0, 0)]
    seen = {(0, 0)}
    while queue and len(seen) < 4 * limits.COMBATANTS:
        _, column, row = heappop(queue)
        ax, ay = (tenth(x + column * step), tenth(y + row * step)) if column or row else (x, y)
        if not (column or row) or field.has_footing(me, ax, ay):
            yield ax, ay
        for east, north in _NEIGHBOURS:
            c, r = column + east, row + north
            bx, by = tenth(x + c * step), tenth(y + r * step)
            if (c, r) in seen or walls.blocks(ax, ay, bx, by):
                continue
            if not field.terrain.blocks(ax, ay, bx, by, GATE):
                seen.add((c, r))
                heappush(queue, (c * c + r * r, c, r))


def spots_beyond(field: Field, me: Combatant, x: float, y: float, flies: bool) -> Iterator[Point]:
    """Points at which one can be, whatever is between: those with elbow room, and then any."""
    for any_will_do in (False, True):
        for rings in range(1, _RINGS):
            for spot in ring(x, y, field.pace * rings / 2):
                sound = not trouble_at(field, spot[0], spot[1], flies)
                if sound and (any_will_do or field.has_footing(me, spot[0], spot[1])):
                    yield spot


def room_near(field: Field, me: Combatant, x: float, y: float, flies: bool) -> Point:
    """The nearest free spot to a point, in the same room unless that is full."""
    x, y = on_firm_ground(field, me, x, y, flies)
    if field.is_free(me, x, y, me.aloft):
        return x, y
    in_the_room = spots_from(field, me, x, y, max(field.girth, field.pace))
    for spot in chain(in_the_room, spots_beyond(field, me, x, y, flies)):
        if field.is_free(me, spot[0], spot[1], me.aloft):
            return spot
    return x, y
