"""Spots that may be better to shoot from."""

from typing import Final

from certamen.core.combatant import Combatant
from certamen.core.field import standing
from certamen.core.field.doorways import nearest_point
from certamen.core.field.field import Field
from certamen.core.field.layout import Barrier
from certamen.core.field.segments import length
from certamen.core.side import apart, tenth

_SPOTS: Final = 6
_BARRIERS: Final = 200
"""On a field with more, none is looked for."""


def around(field: Field, me: Combatant, foe: Combatant, pace: float) -> list[Combatant]:
    """Stand-ins for me on raised ground, and just behind what gives cover; the nearest first."""
    terrain = field.terrain
    spots = [area.at for area in terrain.ground.areas if area.height]
    barriers = terrain.layout.barriers
    for barrier in barriers if len(barriers) <= _BARRIERS else ():
        if barrier.cover or barrier.kind == "low-wall":
            spots.append(_behind(field, me, foe, barrier))
    found: list[Combatant] = []
    for gap, x, y in sorted([(apart(me, x, y), x, y) for x, y in spots])[:_SPOTS]:
        if (
            gap <= pace
            and field.is_free(me, x, y, 0.0)
            and not standing.trouble_at(field, x, y, False)
        ):
            body = Combatant(me.name, me.side)
            body.x, body.y, body.girth, body.traits = x, y, me.girth, me.traits
            found.append(body)
    return found


def _behind(field: Field, me: Combatant, foe: Combatant, barrier: Barrier) -> tuple[float, float]:
    x, y = nearest_point(me, barrier)
    step = field.pace / max(0.1, length(x - foe.x, y - foe.y))
    return tenth(x + (x - foe.x) * step), tenth(y + (y - foe.y) * step)
