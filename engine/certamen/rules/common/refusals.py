"""Reasons to refuse an action that hold in every game."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.fight import Fight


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
