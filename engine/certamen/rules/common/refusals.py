"""Reasons to refuse an action that hold in every game."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.fight import Fight
from certamen.core.space import FAR
from certamen.mechanics.space.movement import aim_point


def not_a_foe(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    """Why an action's target cannot be attacked, or "" if it can."""
    if not action.at:
        return "it needs a combatant as its target"
    target: Combatant = fight.world.named[action.at]
    if not target.active:
        return f"{target.name} is out of the fight"
    return f"{target.name} is not a foe" if target.side == me.side else ""


def not_prone(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    return "" if me.has("prone") else f"{me.name} is not prone"


def unseen(fight: Fight[Any, Any], me: Combatant, action: Action) -> str:
    """For what must be aimed at someone by eye."""
    if fight.space.field is None or not action.at:
        return ""
    return "" if fight.space.sees(me, fight.world.named[action.at]) else f"{action.at} is not seen"


def out_of_reach(fight: Fight[Any, Any], me: Combatant, action: Action, too_far: str) -> str:
    """Why what an action is aimed at is not reached: a wall, or else the game's own reason."""
    x, y = aim_point(fight, me, action)
    return too_far if fight.space.reaches_point(me, x, y, FAR) else "there is no clear line"
