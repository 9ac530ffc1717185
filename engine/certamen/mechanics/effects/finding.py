"""Looking for those who are invisible."""

from typing import Any, Final

from certamen.core.combatant import INVISIBLE, SEES_INVISIBLE, TRUE_SIGHT, Combatant
from certamen.core.effect_events import Searched
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import Fight
from certamen.mechanics.dice import one_die

FOUND: Final = "found"
DEAFENED: Final = "deafened"
_DIE: Final = 10
_TO_FIND: Final = 7
_NEAR: Final = 5
"""In spacings: one who is within so many is easier to find, and one beyond twice that, harder."""


def is_lost(seeker: Combatant, other: Combatant) -> bool:
    """Whether a foe is invisible to the seeker, and nobody knows where it is."""
    if not other.conditions or other.side == seeker.side or not other.has(INVISIBLE):
        return False
    return not (
        other.has(FOUND) or seeker.counts_as(SEES_INVISIBLE) or seeker.counts_as(TRUE_SIGHT)
    )


def lost_foes(fight: Fight[Any, Any], me: Combatant) -> list[Combatant]:
    foes: list[Combatant] = fight.world.foes(me) if fight.hooked else []
    return [foe for foe in foes if is_lost(me, foe)]


def cannot_search(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    return "" if lost_foes(fight, me) else "there is nobody to find"


def search(fight: Fight[Any, Any], me: Combatant, action: Action) -> None:
    foe: Combatant | None = fight.space.nearest(lost_foes(fight, me), me.x, me.y)
    if foe is None:
        return
    spacings = fight.space.distance(me, foe) / fight.world.spacing
    mods: Mods = (("near", 2),) if spacings <= _NEAR else (("far", -2),) * (spacings > 2 * _NEAR)
    mods += ((DEAFENED, -3),) * me.has(DEAFENED)
    found = one_die(fight, me, _DIE, "search", "effects.invisibility", mods, _TO_FIND) >= _TO_FIND
    fight.emit(Searched(me.name, foe.name, found))
    if found:
        fight.afflict(foe, Condition(FOUND, fight.world.round + 1))
