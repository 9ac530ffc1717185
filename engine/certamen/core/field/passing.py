"""Where a way passes within another's reach."""

from certamen.core.combatant import Combatant
from certamen.core.field.field import TOUCHING, Field
from certamen.core.field.obstacles import Point
from certamen.core.field.segments import entry, length


def exposure(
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
