"""The boundaries between planes, and what can cross them."""

from typing import Final

from certamen.core.events import Action
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.common.refusals import not_a_foe

OTHER_PLANE: Final = "on another plane"


def beyond_magic(me: Fighter, other: Fighter) -> str:
    """Where the other is, if across a boundary that ordinary magic cannot pass; or ""."""
    if not (me.conditions or other.conditions):
        return ""
    if me.has("other-sphere") != other.has("other-sphere"):
        return "in another crystal sphere"
    return OTHER_PLANE if me.has("other-plane") != other.has("other-plane") else ""


def beyond_touch(me: Fighter, other: Fighter) -> str:
    """The same for a hand or a weapon, which the edge of the Border Ethereal also stops."""
    if not (me.conditions or other.conditions):
        return ""
    veiled = me.has("border-ethereal") != other.has("border-ethereal")
    return beyond_magic(me, other) or ("across the edge of the Border Ethereal" if veiled else "")


def cannot_strike(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    """Why a blow or a missile cannot be aimed at this target; or ""."""
    if why := not_a_foe(fight, me, action):
        return why
    where = beyond_touch(me, fight.world.named[action.at])
    return f"{action.at} is {where}" if where else ""
