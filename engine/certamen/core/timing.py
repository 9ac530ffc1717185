"""Whether a combatant has yet to act in this round, and so when something laid on it ends."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.round import BEGIN, OFFER, PLAY
from certamen.core.state import State


def last_round(fight: State[Any, Any], me: Combatant, rounds: int) -> int:
    """The `until` of what is to touch so many of a combatant's turns, from now."""
    late = not fight.world.in_round or has_acted(fight, me)
    return fight.world.round + late + rounds - 1


def has_acted(fight: State[Any, Any], me: Combatant) -> bool:
    """Whether this round holds no more of a combatant's own doing."""
    world, round_ = fight.world, fight.setup.rules.round
    parts = ["", *round_.phases]
    under_way = fight.stage in (BEGIN, OFFER, PLAY)
    played = parts[: parts.index(world.phase) + (not under_way)]
    if round_.acted_in is not None:
        return round_.acted_in(me.action) in played
    if under_way:
        return bool(world.phase) and me not in world.queue[world.place :]
    turns = [phase for phase in round_.phases if round_.turns[phase].moment is not None]
    return (turns or round_.phases)[-1] in played
