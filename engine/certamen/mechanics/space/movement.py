"""Going toward a point, and away from a threat."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import PLACED, Action, Moved
from certamen.core.field import conjuring
from certamen.core.field.course import Course
from certamen.core.fight import Fight
from certamen.core.space import Point
from certamen.mechanics.effects import zones
from certamen.mechanics.space import doors, hazards
from certamen.mechanics.space.gaits import CARRIED, HURLED, LEAPS, VANISHES

_AT_A_DOOR: Final = 3.0
"""In paces: the move that opening one costs."""
ROOTED: Final = "rooted"
SLOWED: Final = "slowed"
HASTED: Final = "hasted"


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
    if fight.hooked:
        pace *= haste(me)
    field = fight.space.field
    if field is None:
        to = fight.space.toward(me, x, y, pace, stop)
        if to is not None:
            fight.emit(Moved(me.name, to[0], to[1], how, toward))
            if fight.hooked:
                fight.setup.watch.moved(fight, me, ())
        return
    while pace > 0 and me.active:
        course = fight.space.course(me, x, y, pace, stop)
        if field.terrain.zones and _halt_at_zones(fight, me, course):
            pace -= max(field.pace, fight.space.way_to(me, *course.points[-1]))
            go(fight, me, course, how, toward)
            if me.can_act() and haste(me):
                continue
            return
        go(fight, me, course, how, toward)
        if not (course.gate and me.can_act() and doors.get_through(fight, me, course.gate)):
            return
        pace = course.left - _AT_A_DOOR * field.pace


def haste(me: Combatant) -> float:
    """What conditions multiply its moves by."""
    if me.has(ROOTED):
        return 0.0
    return (2.0 if me.has(HASTED) else 1.0) * (0.5 if me.has(SLOWED) else 1.0)


def _halt_at_zones(fight: Fight[Any, Any], me: Combatant, course: Course) -> bool:
    """Cut a course short at a ward. Whether it is cut short in a zone, which may let it go on."""
    barred, catching = zones.halting(fight, me)
    if not (barred or catching):
        return False
    points, caught = conjuring.halted(fight.space.laid_field(), me, course.points, barred, catching)
    if points is not course.points:
        course.points, course.gate, course.aloft = points, "", me.aloft
    return caught


def go(
    fight: Fight[Any, Any], me: Combatant, course: Course, how: str, toward: str = "", by: str = ""
) -> None:
    """Follow a course that the space has given."""
    height = None if course.aloft == me.aloft else course.aloft
    if course.points or height is not None:
        start = me.x, me.y
        x, y = course.points[-1] if course.points else start
        path = tuple(course.points[:-1])
        fight.emit(Moved(me.name, x, y, how, toward, by, path, height))
        if fight.hooked:
            fight.setup.watch.moved(fight, me, path)
        field = fight.space.field
        if field is not None:
            touched = [] if how in (LEAPS, VANISHES) else course.points
            hazards.after_moving(fight, me, start, touched)
            if field.terrain.zones:
                zones.entered(fight, me, start, touched)


def carry(
    fight: Fight[Any, Any], mount: Combatant, rider: Combatant, path: tuple[Point, ...]
) -> None:
    """A mount is wherever its rider is."""
    if (mount.x, mount.y) != (rider.x, rider.y):
        fight.emit(Moved(mount.name, rider.x, rider.y, PLACED, "", "", path))


def spring(
    fight: Fight[Any, Any], me: Combatant, aim: Point | None, far: float, how: str, by: str
) -> None:
    """Leap or vanish toward a point; or, if that is only where someone stands, away from foes."""
    space = fight.space
    foe: Combatant | None = space.nearest_foe(me)
    to: Point | None = None
    if aim is not None and not space.within(aim[0], aim[1], 0.0):
        to = space.toward(me, aim[0], aim[1], far, 0.0)
    elif foe is not None:
        to = space.past(foe, me.x, me.y, far)
    if to is not None and space.field is not None:
        to = conjuring.landing(space.field, me, to, how == VANISHES)
    if to is not None and me.active:
        fight.shed(me, "grappled", "is escaped")
        go(fight, me, Course([to], me.aloft), how, "", "" if by == me.name else by)


def retreat(
    fight: Fight[Any, Any], me: Combatant, threat: Combatant, pace: float, how: str, by: str = ""
) -> None:
    """Go `pace` away from another combatant: straight, if there is room."""
    if fight.hooked:
        pace *= haste(me)
    if pace > 0:
        course = fight.space.course_away(me, threat, pace)
        if fight.hooked and fight.space.field is not None:
            _halt_at_zones(fight, me, course)
        go(fight, me, course, how, "", by)


def throw(
    fight: Fight[Any, Any], me: Combatant, to: Point, how: str, toward: str = "", by: str = ""
) -> None:
    """Move one who has no say in it straight toward a point. It may go over an edge."""
    level = fight.space.height(me)
    go(fight, me, fight.space.course_thrown(me, to), how, toward, by)
    if fight.space.field is not None:
        hazards.after_being_thrown(fight, me, level)


def shove(fight: Fight[Any, Any], caster: Combatant, target: Combatant, distance: float) -> None:
    """A caster who moves himself goes away from his nearest foe, or toward it."""
    origin = fight.space.nearest_foe(caster) if target is caster else caster
    if origin is None:
        return
    how = CARRIED if target.side == caster.side else HURLED
    if distance > 0:
        away = fight.space.past(origin, target.x, target.y, distance)
        throw(fight, target, away, how, "", caster.name)
    elif (to := fight.space.toward(target, origin.x, origin.y, -distance, 1.0)) is not None:
        throw(fight, target, to, how, origin.name)
