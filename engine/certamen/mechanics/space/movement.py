"""Going toward a point, and away from a threat."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import Action, Moved
from certamen.core.field.moving import Course
from certamen.core.fight import Fight
from certamen.core.space import Point
from certamen.mechanics.space import doors, hazards

_AT_A_DOOR: Final = 3.0
"""In paces: the move that opening one costs."""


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
    """Go at most `pace` toward a point, halting `stop` short of it, and with a line to it.

    A door on the way is opened, or else battered. On a field, the mover may come to harm.
    """
    field = fight.space.field
    if field is None:
        to = fight.space.toward(me, x, y, pace, stop)
        if to is not None:
            fight.emit(Moved(me.name, to[0], to[1], how, toward))
        return
    while pace > 0 and me.active:
        course = fight.space.course(me, x, y, pace, stop)
        go(fight, me, course, how, toward)
        if not (course.gate and me.can_act() and doors.get_through(fight, me, course.gate)):
            return
        pace = course.left - _AT_A_DOOR * field.pace


def go(
    fight: Fight[Any, Any], me: Combatant, course: Course, how: str, toward: str = "", by: str = ""
) -> None:
    """Follow a course that the space has given."""
    height = None if course.aloft == me.aloft else course.aloft
    if course.points or height is not None:
        start = me.x, me.y
        x, y = course.points[-1] if course.points else start
        fight.emit(Moved(me.name, x, y, how, toward, by, tuple(course.points[:-1]), height))
        if fight.space.field is not None:
            hazards.after_moving(fight, me, start, course.points)


def retreat(
    fight: Fight[Any, Any], me: Combatant, threat: Combatant, pace: float, how: str, by: str = ""
) -> None:
    """Go `pace` away from another combatant: straight, if there is room."""
    if pace > 0:
        go(fight, me, fight.space.course_away(me, threat, pace), how, "", by)


def throw(
    fight: Fight[Any, Any], me: Combatant, to: Point, how: str, toward: str = "", by: str = ""
) -> None:
    """Move one who has no say in it straight toward a point. It may go over an edge."""
    level = fight.space.height(me)
    go(fight, me, fight.space.course_thrown(me, to), how, toward, by)
    if fight.space.field is not None:
        hazards.after_being_thrown(fight, me, level)
