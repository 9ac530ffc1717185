"""Standing between a foe and a friend, for games that have no rule of their own for it."""

from typing import Any, Final, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.events import Screened
from certamen.core.fight import Fight

C = TypeVar("C", bound=Combatant)

_WATCHFUL: Final = ("attack", "move", "wait")
_NO_BAR: Final = ("prone", "routed", "ridden", "incorporeal")
_HELD_OFF: Final = 2
"""The most foes whom one fighter can keep busy."""
_A_STEP: Final = 1.5
"""In spacings. One is in the way if going by him is no more than half of this farther."""
_RANKS: Final = 8
"""In steps: how far ahead of its ward it may be."""


def screen_of(fight: Fight[C, Any], me: C, foe: C) -> C | None:
    """The fighter who would bar my way to a foe who is casting, shooting or otherwise busy."""
    space, step = fight.space, _A_STEP * fight.world.spacing
    if foe.doing == "attack":
        return None
    gap = space.distance(me, foe)
    found: C | None = None
    least = gap - step / 3
    for other in space.within_on(fight.world.side(foe.side), foe.x, foe.y, min(gap, _RANKS * step)):
        near = space.distance(me, other)
        if near > least or near + space.distance(other, foe) > gap + step / 2:
            continue
        is_first = found is None or near < least or other.number < found.number
        if is_first and _is_watchful(other) and _is_free(fight, other, me, step):
            found, least = other, near
    if found is None or space.reaches(me, foe, fight.setup.rules.footing.reach(me)):
        return None
    return found


def _is_free(fight: Fight[C, Any], guard: C, me: C, step: float) -> bool:
    busy = 0
    for foe in fight.space.foes_within(guard, step):
        busy += foe is not me and foe.is_fighting(guard)
    return busy < _HELD_OFF and not fight.space.is_walled_off(me, guard)


def _is_watchful(me: Combatant) -> bool:
    is_no_bar = len(me.conditions) > 0 and any(me.has(state) for state in _NO_BAR)
    return me.doing in _WATCHFUL and not (me.held or me.aloft or is_no_bar)


def met_by(fight: Fight[C, Any], me: C, foe: C) -> C:
    """Whom one meets in going for a foe."""
    guard = screen_of(fight, me, foe)
    if guard is None:
        return foe
    fight.emit(Screened(guard.name, foe.name, me.name))
    return guard
