"""What a side knows of its foes."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.fight import Fight
from certamen.mechanics.effects.finding import is_lost
from certamen.mechanics.space.targets import allies_in_mind

_EARSHOT: Final = 3.0
"""In spacings."""
_LOOKOUTS: Final = 6


def knows(fight: Fight[Any, Any], me: Combatant, foe: Combatant) -> bool:
    """Whether anyone on my side can see or hear a foe, or has just been attacked by it."""
    space = fight.space
    if space.field is None:
        return True
    if is_lost(me, foe):
        return False
    victim: Combatant | None = fight.world.named.get(foe.aimed_at)
    if victim is not None and victim.side == me.side and foe.doing != "move":
        return True
    near = _EARSHOT * fight.world.spacing
    if space.sees(me, foe) or space.distance(me, foe) <= near:
        return True
    allies: list[Combatant] = allies_in_mind(fight.world, me)
    return any(ally is not me and space.sees(ally, foe) for ally in allies[:_LOOKOUTS])
