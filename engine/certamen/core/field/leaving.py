"""Moves that lead away: backing off, being thrown, and making for a way out."""

from typing import Final

from certamen.core.combatant import Combatant
from certamen.core.field.course import Course
from certamen.core.field.field import Field
from certamen.core.field.ground import DROP, STAIRS
from certamen.core.field.moving import Move
from certamen.core.field.obstacles import Point
from certamen.core.field.routes import FAR, Route
from certamen.core.field.segments import GATE, SHELTER, WINGS, length
from certamen.core.side import apart, tenth

_HALF_ROOT_TWO: Final = 0.7071067811865476
_SWERVES: Final = (
    (1.0, 0.0),
    (_HALF_ROOT_TWO, _HALF_ROOT_TWO),
    (_HALF_ROOT_TWO, -_HALF_ROOT_TWO),
    (0.0, 1.0),
    (0.0, -1.0),
)
_A_CLEAR_RUN: Final = 100.0
"""In paces."""
_EXITS_TRIED: Final = 6


def back_off(field: Field, me: Combatant, threat: Combatant, to: Point) -> Course:
    """Straight to a point if the way is clear; or else the way that ends farthest from a threat."""
    dx, dy = to[0] - me.x, to[1] - me.y
    move = Move(field, me, length(dx, dy))
    move.note_foes(move.pace + field.widest)
    best = Course([], me.aloft)
    farthest = apart(threat, me.x, me.y) + min(move.pace, field.pace) / 3  # Or it only dithers.
    for along, across in _SWERVES:
        end = tenth(me.x + dx * along - dy * across), tenth(me.y + dy * along + dx * across)
        course = move.dash(end)
        if course.points and (gap := apart(threat, *course.points[-1])) > farthest:
            best, farthest = course, gap
            if course.points[-1] == to:
                break
    return best


def thrown(field: Field, me: Combatant, to: Point) -> Course:
    """Toward a point until something is hit, or there is no more ground."""
    terrain = field.terrain
    dx, dy = to[0] - me.x, to[1] - me.y
    distance = length(dx, dy)
    met = terrain.first(me.x, me.y, to[0], to[1], WINGS | GATE | (0 if me.aloft else SHELTER))
    far = distance if met is None else met.part * distance - field.pace / 2
    under = field.spot(me)
    for stretch in [] if me.aloft else terrain.ground.along(me.x, me.y, to[0], to[1]):
        spot = stretch.spot
        if spot.ground == DROP:
            inside = min(field.pace, (stretch.end - stretch.start) * distance / 2)
            far = min(far, stretch.start * distance + inside)
        elif spot.height > under.height + field.pace and STAIRS not in (spot.ground, under.ground):
            far = min(far, stretch.start * distance - field.pace / 2)
        under = spot
    while far > 0:
        x, y = tenth(me.x + dx * far / distance), tenth(me.y + dy * far / distance)
        if field.is_free(me, x, y, me.aloft) and not terrain.blocks(me.x, me.y, x, y, WINGS | GATE):
            return Course([(x, y)], me.aloft)
        far -= field.pace / 2
    return Course([], me.aloft)


def has_a_clear_run(field: Field, me: Combatant, to: Point) -> bool:
    """Whether it could go on that way for good, as on the open plane."""
    if field.terrain.layout.closed:
        return False
    scale = _A_CLEAR_RUN * field.pace / max(apart(me, to[0], to[1]), 0.1)
    end = me.x + (to[0] - me.x) * scale, me.y + (to[1] - me.y) * scale
    return not field.terrain.blocks(me.x, me.y, end[0], end[1], field.stops_a_run(me))


def way_out(field: Field, me: Combatant, foe: Combatant) -> Point | None:
    """The nearest exit that no foe bars; if possible, one that I am nearer to than this foe is."""
    move = Move(field, me, FAR)
    move.note_foes(FAR)
    exits = field.terrain.layout.exits
    ranked = sorted([(apart(foe, x, y) < apart(me, x, y), apart(me, x, y), x, y) for x, y in exits])
    best: Route | None = None
    tried = 0
    for index, (risky, gap, x, y) in enumerate(ranked):
        if best is not None and (gap >= best.distance or risky != ranked[index - 1][0]):
            break
        route = field.route(me, x, y)
        if route is None or (best is not None and route.distance >= best.distance):
            continue
        route = move.open_way(x, y)
        if route is not None and (best is None or route.distance < best.distance):
            best = route
        tried += 1
        if tried == _EXITS_TRIED:
            break
    return None if best is None else best.points[-1]
