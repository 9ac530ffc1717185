"""Crossing the open plane, and leaving it."""

from math import floor
from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import Action, Condition, Moved
from certamen.core.fight import Fight

SLACK: Final = 0.15
"""Positions are kept to a tenth of a unit, so a range check allows this much."""


def tenth(value: float) -> float:
    return floor(value * 10 + 0.5) / 10


def in_range(me: Combatant, other: Combatant, reach: float) -> bool:
    return me.distance(other) <= reach + SLACK


def aim_point(fight: Fight[Any, Any], me: Combatant, action: Action) -> tuple[float, float]:
    """Where an action is aimed: its point, its target, or else the actor."""
    point = action.to
    if point is not None:
        return point
    target: Combatant = fight.world.named[action.at] if action.at else me
    return target.x, target.y


def advance(
    fight: Fight[Any, Any],
    me: Combatant,
    x: float,
    y: float,
    pace: float,
    stop: float,
    how: str,
    toward: str = "",
) -> None:
    """Go at most `pace` straight toward a point, halting `stop` short of it."""
    gap = me.distance_to(x, y)
    if gap > stop + SLACK and pace > 0:
        part = min(pace, gap - stop) / gap
        to_x = tenth(me.x + (x - me.x) * part)
        to_y = tenth(me.y + (y - me.y) * part)
        fight.emit(Moved(me.name, to_x, to_y, how, toward))


def retreat(
    fight: Fight[Any, Any], me: Combatant, threat: Combatant, pace: float, how: str, by: str = ""
) -> None:
    """Go `pace` straight away from another combatant."""
    if pace <= 0:
        return
    gap = me.distance(threat)
    # Two on one spot have no line between them; any direction is away.
    dx = (me.x - threat.x) / gap if gap > 0 else 1.0
    dy = (me.y - threat.y) / gap if gap > 0 else 0.0
    fight.emit(Moved(me.name, tenth(me.x + dx * pace), tenth(me.y + dy * pace), how, "", by))


def flee(fight: Fight[Any, Any], me: Combatant, pace: float, reach: float) -> None:
    """Run from the nearest foe. One who ran last round and has no foe in reach gets away."""
    foe: Combatant | None = fight.world.nearest_foe(me)
    if foe is None or (me.has("fleeing") and not in_range(me, foe, reach)):
        fight.fell(me, "fled", "fight.fleeing")
    else:
        retreat(fight, me, foe, pace, "flees")
        fight.afflict(me, Condition("fleeing", fight.world.round + 1))


def give_up(fight: Fight[Any, Any], me: Combatant) -> None:
    fight.fell(me, "yielded", "fight.fleeing")
