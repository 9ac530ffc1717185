"""Narrow places: who stands in a doorway or a corridor, and from which end others come."""

from typing import Final

from certamen.core.combatant import Combatant
from certamen.core.field.field import Field
from certamen.core.field.obstacles import Point
from certamen.core.field.segments import FEET, GATE, SHOTS, clearance, length, nearest_part
from certamen.core.keeping import keep
from certamen.core.side import apart

_WIDEST: Final = 3.05
"""In paces: a wider gap is not narrow."""
_OPPOSITE: Final = -0.3
"""The cosine of the least angle between a gap's two sides. A room's corner is no gap."""
_JAMB: Final = 2.0
"""In paces: a narrow place that goes on for longer is a corridor, and no doorway."""
_CORNERS: Final = ((1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0))


class Gap:
    """The line across a narrow place."""

    def __init__(self, one: Point, other: Point) -> None:
        self._one = one
        self._other = other

    def end_of(self, who: Combatant) -> bool:
        """The same for all who are on one side of the line."""
        (ax, ay), (bx, by) = self._one, self._other
        return (bx - ax) * (who.y - ay) > (by - ay) * (who.x - ax)


def gap_held(field: Field, me: Combatant) -> Gap | None:
    """The narrow place that one stands in, or at the mouth of."""
    return None if me.aloft else _gap_at(field, me.x, me.y, FEET | GATE)


def is_in_a_doorway(field: Field, me: Combatant, foe: Combatant) -> bool:
    """Whether walls stand close on both sides of me, and open out toward a foe."""
    away = apart(me, foe.x, foe.y)
    if not away or _gap_at(field, me.x, me.y, SHOTS) is None:
        return False
    part = min(1.0, _JAMB * field.pace / away)
    return _gap_at(field, me.x + (foe.x - me.x) * part, me.y + (foe.y - me.y) * part, SHOTS) is None


def _gap_at(field: Field, x: float, y: float, mask: int) -> Gap | None:
    if not field.terrain.is_near(x, y, _WIDEST * field.pace / 2 + field.pace / 2, mask):
        return None
    known, key = field.terrain.gaps, (x, y, mask)
    if key not in known:
        keep(known, key, _narrowest(field, x, y, mask))
    gap: Gap | None = known[key]
    return gap


def _narrowest(field: Field, x: float, y: float, mask: int) -> Gap | None:
    least = _WIDEST * field.pace
    found: Gap | None = None
    sides = _walls_round(field, x, y, least, mask)
    for n, (ax, ay) in enumerate(sides):
        for bx, by in sides[:n]:
            width = length(bx - ax, by - ay)
            dot = (ax - x) * (bx - x) + (ay - y) * (by - y)
            between = dot < _OPPOSITE * length(ax - x, ay - y) * length(bx - x, by - y)
            if width < least and between and clearance(ax, ay, bx, by, x, y) <= field.pace:
                found, least = Gap((ax, ay), (bx, by)), width
    return found


def _walls_round(field: Field, x: float, y: float, radius: float, mask: int) -> list[Point]:
    """The nearest point of each wall that meets the rim, or a spoke, of a square round a point."""
    terrain = field.terrain
    rim = [(x + dx * radius, y + dy * radius) for dx, dy in _CORNERS]
    lines = [(rim[n], rim[n + 4]) for n in range(4)] + [(rim[n - 2], rim[n]) for n in (0, 2, 4, 6)]
    points: list[Point] = []
    for (ax, ay), (bx, by) in lines:
        for met in terrain.crossings(ax, ay, bx, by, mask):
            s = met.segment
            part = nearest_part(s.ax, s.ay, s.bx, s.by, x, y)
            point = s.ax + (s.bx - s.ax) * part, s.ay + (s.by - s.ay) * part
            if point not in points:
                points.append(point)
    return points
