"""Leaving a fight."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import Condition
from certamen.core.fight import Fight
from certamen.mechanics.space.gaits import FLEES
from certamen.mechanics.space.movement import advance, go, retreat
from certamen.tactics.morale import FLEEING

_RULE: Final = "fight.fleeing"


def flee(fight: Fight[Any, Any], me: Combatant, pace: float, reach: float) -> None:
    """Run from the nearest foe. One who ran last round and has no foe in reach gets away.

    Where walls are in the way it makes for an exit, and gives up if it is caught with none.
    """
    space = fight.space
    foe: Combatant | None = space.nearest_foe(me)
    if foe is not None and not space.has_a_clear_run(me, foe):
        _make_for_a_way_out(fight, me, foe, pace, reach)
    elif foe is None or (me.has(FLEEING) and not space.reaches(me, foe, reach)):
        fight.fell(me, "fled", _RULE)
    else:
        retreat(fight, me, foe, pace, FLEES)
        if me.active:
            fight.afflict(me, Condition(FLEEING, fight.world.round + 1))


def _make_for_a_way_out(
    fight: Fight[Any, Any], me: Combatant, foe: Combatant, pace: float, reach: float
) -> None:
    space = fight.space
    way_out = space.way_out(me, foe)
    if way_out is not None:
        near = space.laid_field().pace
        advance(fight, me, way_out[0], way_out[1], pace, near, FLEES)
        if me.active and space.reaches_point(me, way_out[0], way_out[1], near + me.aloft):
            fight.fell(me, "fled", "field.exits")
        return
    course = space.course_away(me, foe, pace)
    if space.reaches(me, foe, reach) or not (course.points or space.is_walled_off(me, foe)):
        fight.fell(me, "yielded", "field.exits")
    else:
        go(fight, me, course, FLEES)


def give_up(fight: Fight[Any, Any], me: Combatant) -> None:
    fight.fell(me, "yielded", _RULE)
