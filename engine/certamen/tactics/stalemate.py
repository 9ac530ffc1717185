"""Whether a fight can come to nothing more."""

from typing import Any, Final

from certamen.core.choices import Moment
from certamen.core.combatant import Combatant
from certamen.core.events import Condition
from certamen.core.fight import Fight
from certamen.mechanics.effects.finding import FOUND
from certamen.tactics.following import Mind
from certamen.tactics.ground import can_meet
from certamen.tactics.planning import planner
from certamen.tactics.restraints import sensible

_HOPELESS: Final = 0.004
"""A worth at which it would take several hundred turns to fell anyone."""
_LONG: Final = 10
"""In rounds: after so many in which nobody is harmed, everyone's prospects are looked at."""
_ACTION: Final = Moment("action", planner.choose)
_AT_A_LOSS: Final = ("wait", "search")
_SOON: Final = 30
"""In rounds: a condition that lasts longer is not waited out."""


def is_stalemate(fight: Fight[Any, Any]) -> bool:
    """Nobody can do anything to a foe, and nothing is due that might change that."""
    world = fight.world
    is_long = world.lull > 0 and world.lull % _LONG == 0 and fight.setup.rules.prices is not None
    if fight.space.field is None and not is_long:
        return False
    if fight.scene.objectives or len(world.fired) < len(fight.scene.triggers):
        return False
    standing: list[Combatant] = [me for side in world.sides for me in side.standing]
    if is_long and all(_is_powerless(fight, me) for me in standing):
        return True
    return fight.space.field is not None and _are_parted(fight, standing)


def _is_powerless(fight: Fight[Any, Any], me: Combatant) -> bool:
    if (me.mind is not None and not me.held) or _awaits_a_change(fight, me, _SOON):
        return False
    return me.held or planner.prospects(fight, me) < _HOPELESS or _has_settled(fight, me)


def _has_settled(fight: Fight[Any, Any], me: Combatant) -> bool:
    """It could do harm, but after all this time still would not, as one inside its own ward."""
    if fight.world.lull <= _LONG or me.doing not in _AT_A_LOSS or me.is_mid_action():
        return False
    return sensible(fight, me, _ACTION, planner.choose(fight, me)).do in _AT_A_LOSS


def _are_parted(fight: Fight[Any, Any], standing: list[Combatant]) -> bool:
    """Everyone waits, and nobody has a way to a foe."""
    for me in standing:
        if me.doing not in ("wait", "flee") or _awaits_a_change(fight, me, 1 << 30):
            return False
    for me in standing:
        mind: Mind | None = me.mind
        lines = [] if mind is None else mind.orders + mind.tactics
        if any(line.when is not None or line.rounds for line in lines):
            return False
        foe: Combatant | None = fight.space.nearest_foe(me)
        if me.doing == "flee" and foe is not None and fight.space.way_out(me, foe):
            return False
    return not any(can_meet(fight, me, fight.world.foes(me)) for me in standing)


def _awaits_a_change(fight: Fight[Any, Any], me: Combatant, rounds: int) -> bool:
    may_escape = fight.world.lull < 2 * _LONG
    return any(_may_tell(one, fight.world.round + rounds, may_escape) for one in me.conditions)


def _may_tell(condition: Condition, by: int, may_escape: bool) -> bool:
    """Whether it may end by then, and matter. One that only changes numbers cannot."""
    only_numbers = bool(condition.mods) and not (condition.holds or condition.tags)
    until = condition.until
    may_end = (until is not None and until <= by) or (may_escape and condition.escape is not None)
    return may_end and not only_numbers and condition.name != FOUND
