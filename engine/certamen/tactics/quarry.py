"""Whom a combatant fights next, for games whose built-in tactics go for the nearest foe."""

from typing import Final, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.space import SLACK
from certamen.core.world import World

C = TypeVar("C", bound=Combatant)

_GREAT_BATTLE: Final = 64


def quarry(world: World[C], me: C, reach: float) -> C | None:
    """The foe I last went for, if it is still within reach; or else the nearest.

    In a great battle, where the nearest is dear to find, I keep after mine until another is on me.
    """
    last = me.action
    if last.do == "attack" or last.do == "move":
        foe = world.named.get(last.at)
        if foe is not None and foe.active and foe.side != me.side:
            if world.space.reaches(me, foe, reach):
                return foe
            if len(world.combatants) > _GREAT_BATTLE and not world.space.foes_within(
                me, reach + SLACK
            ):
                return foe
    return world.space.nearest_foe(me)
