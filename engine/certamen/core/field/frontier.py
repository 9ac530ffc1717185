"""The line at which one move runs out, round the walls and over the ground."""

from heapq import nsmallest
from itertools import groupby
from math import cos, sin, tau

from certamen.core.combatant import FLYING, Combatant
from certamen.core.field.field import Field
from certamen.core.field.obstacles import Corner, Point
from certamen.core.side import apart

_RAYS = 96
_FEWEST_RAYS = 16
_CORNERS = 150
"""Among more, a prompt would be kept waiting, so the line is left with gaps."""
_SLACK = 0.01
"""Of the pace."""


def frontier(field: Field | None, me: Combatant, pace: float) -> list[list[Point]]:
    """Its arcs, as if nobody were about. Where a wall comes first, there is none."""
    if field is None:
        return [[(me.x + pace * dx, me.y + pace * dy) for dx, dy in _directions(_RAYS)]]
    # A route's last leg starts where I stand, or at a corner.
    starts = [(Corner(me.x, me.y, (0.0, 0.0), (0.0, 0.0)), pace)]
    corners = field.routes(me, True).corners
    for corner in nsmallest(_CORNERS, corners, key=lambda one: apart(me, one.x, one.y)):
        if apart(me, corner.x, corner.y) < pace:
            starts.append((corner, pace - field.way_to(me, corner.x, corner.y)))
    arcs: list[list[Point]] = []
    for start, left in starts:
        if left > 0:
            ways = _directions(max(_FEWEST_RAYS, round(_RAYS * left / pace)))
            ends = [_end(field, me, start, way, left, pace) for way in ways]
            arcs += [[*filter(None, arc)] for found, arc in groupby(ends, bool) if found]
    return [arc for arc in arcs if len(arc) > 1]


def _directions(count: int) -> list[Point]:
    return [(cos(tau * n / count), sin(tau * n / count)) for n in range(count + 1)]


def _end(
    field: Field, me: Combatant, start: Corner, way: Point, left: float, pace: float
) -> Point | None:
    """Where the pace that is `left` runs out; None if a wall comes first, or a shorter route."""
    if not start.is_grazed(*way):
        return None
    ground = field.terrain.ground
    if ground.is_trying and not me.counts_as(FLYING):
        far = start.x + way[0] * left, start.y + way[1] * left
        left *= ground.walk(start.x, start.y, *far, left)[0]
    x, y = start.x + way[0] * left, start.y + way[1] * left
    if field.routes(me, True).blocks(start.x, start.y, x, y):
        return None
    return (x, y) if abs(field.way_to(me, x, y) - pace) <= _SLACK * pace else None
