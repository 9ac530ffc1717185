"""Leaving a fight."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Condition
from certamen.core.fight import Fight
from certamen.mechanics.space.gaits import FLEES
from certamen.mechanics.space.movement import retreat
from certamen.tactics.morale import FLEEING


def flee(fight: Fight[Any, Any], me: Combatant, pace: float, reach: float) -> None:
    """Run from the nearest foe. One who ran last round and has no foe in reach gets away."""
    foe: Combatant | None = fight.space.nearest_foe(me)
    if foe is None or (me.has(FLEEING) and not fight.space.reaches(me, foe, reach)):
        fight.fell(me, "fled", "fight.fleeing")
    else:
        retreat(fight, me, foe, pace, FLEES)
        fight.afflict(me, Condition(FLEEING, fight.world.round + 1))


def give_up(fight: Fight[Any, Any], me: Combatant) -> None:
    fight.fell(me, "yielded", "fight.fleeing")
