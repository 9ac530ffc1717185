"""Standing between a foe and a friend, for games that have no rule of their own for it."""

from typing import Any, Final, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.events import Screened
from certamen.core.fight import Fight

C = TypeVar("C", bound=Combatant)

_WATCHFUL: Final = ("attack", "move", "wait")
_HELD_OFF: Final = 2
"""The most foes whom one fighter can keep busy."""
_A_STEP: Final = 1.5
"""In spacings: how far aside it may stand, and still be in the way."""


def screen_of(fight: Fight[C, Any], me: C, foe: C) -> C | None:
    """The fighter who would bar my way to a foe who is casting, shooting or otherwise busy."""
    space, step = fight.space, _A_STEP * fight.setup.rules.spacing
    if foe.action.do == "attack" or space.reaches(me, foe, fight.setup.rules.footing.reach(me)):
        return None
    gap = space.distance(me, foe)

    def guards(other: C) -> float:
        is_between = other is not foe and space.distance(me, other) < gap - step / 3
        is_between = is_between and space.distance(other, foe) < gap
        return step if is_between and other.side == foe.side and _is_watchful(other) else 0.0

    for _, _, guard in space.foes_along(me, foe.x, foe.y, step, guards):
        near = space.foes_within(guard, step)
        if len([one for one in near if one is not me and one.action.at == guard.name]) < _HELD_OFF:
            return guard
    return None


def _is_watchful(me: Combatant) -> bool:
    is_down = len(me.conditions) > 0 and (me.has("prone") or me.has("routed") or me.has("ridden"))
    return me.action.do in _WATCHFUL and not (me.held or me.aloft or is_down)


def met_by(fight: Fight[C, Any], me: C, foe: C) -> C:
    """Whom one meets in going for a foe."""
    guard = screen_of(fight, me, foe)
    if guard is None:
        return foe
    fight.emit(Screened(guard.name, foe.name, me.name))
    return guard
