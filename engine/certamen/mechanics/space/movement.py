"""Going toward a point, and away from a threat."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Action, Moved
from certamen.core.fight import Fight
from certamen.core.space import Point


def aim_point(fight: Fight[Any, Any], me: Combatant, action: Action) -> Point:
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
    """Go at most `pace` toward a point, halting `stop` short of it."""
    to = fight.space.toward(me, x, y, pace, stop)
    if to is not None:
        fight.emit(Moved(me.name, to[0], to[1], how, toward))


def retreat(
    fight: Fight[Any, Any], me: Combatant, threat: Combatant, pace: float, how: str, by: str = ""
) -> None:
    """Go `pace` straight away from another combatant."""
    if pace > 0:
        x, y = fight.space.past(threat, me.x, me.y, pace)
        fight.emit(Moved(me.name, x, y, how, "", by))
