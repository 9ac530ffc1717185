"""Where a way passes within another's reach."""

from collections.abc import Callable
from math import sqrt
from typing import TypeVar

from certamen.core.combatant import Combatant
from certamen.core.field.field import TOUCHING, Field
from certamen.core.field.obstacles import Point
from certamen.core.field.segments import entry, length
from certamen.core.side import SLACK, Side, apart

C = TypeVar("C", bound=Combatant)
Passing = tuple[float, int, float]
"""How far one has gone when first within a foe's reach; the foe's number; and when last so."""


def on_a_line(
    sides: list[Side[C]], me: C, x: float, y: float, longest: float, reach_of: Callable[[C], float]
) -> list[Passing]:
    whole = apart(me, x, y)
    if whole == 0:
        return []
    dx, dy = (x - me.x) / whole, (y - me.y) / whole
    met: list[Passing] = []
    for side in sides:
        for foe in side.within((me.x + x) / 2, (me.y + y) / 2, whole / 2 + longest + SLACK):
            ahead = (foe.x - me.x) * dx + (foe.y - me.y) * dy
            closest = min(whole, max(0.0, ahead))
            gap = apart(foe, me.x + dx * closest, me.y + dy * closest) - SLACK
            if gap <= longest and (reach := reach_of(foe)) > 0 and gap <= reach:
                aside = (foe.x - me.x) * dy - (foe.y - me.y) * dx
                half = sqrt(max(0.0, reach * reach - aside * aside))
                first = min(closest, max(0.0, ahead - half))
                met.append((first, foe.number, max(closest, min(whole, ahead + half))))
    return met


def on_a_course(
    field: Field,
    sides: list[Side[C]],
    me: C,
    points: list[Point],
    longest: float,
    reach_of: Callable[[C], float],
) -> list[Passing]:
    radius = max([apart(me, px, py) for px, py in points]) + longest + 2 * field.widest
    met: list[Passing] = []
    for side in sides:
        for foe in side.within(me.x, me.y, radius):
            if (reach := reach_of(foe)) > 0 and (span := _exposure(field, me, points, foe, reach)):
                met.append((span[0], foe.number, span[1]))
    return met


def _exposure(
    field: Field, me: Combatant, points: list[Point], foe: Combatant, reach: float
) -> tuple[float, float] | None:
    """The pace that I have spent on a way when I am first, and last, within a foe's reach."""
    radius = max(reach + field.bulk(me) + field.bulk(foe), TOUCHING * field.contact(me, foe))
    first = last = -1.0
    spent = 0.0
    ax, ay = me.x, me.y
    for bx, by in points:
        leg = length(bx - ax, by - ay)
        part = entry(ax, ay, bx, by, foe.x, foe.y, radius + 0.1)
        end = 1 - entry(bx, by, ax, ay, foe.x, foe.y, radius + 0.1)
        while leg and part <= end:
            x, y = ax + (bx - ax) * part, ay + (by - ay) * part
            if field.reaches_from(me, x, y, me.aloft, foe, reach):
                last = spent + field.cost(me, ax, ay, x, y)
                first = last if first < 0 else first
            part = 2.0 if part == end else min(end, part + field.pace / 4 / leg)
        spent += field.cost(me, ax, ay, bx, by)
        ax, ay = bx, by
    return None if first < 0 else (first, last)
