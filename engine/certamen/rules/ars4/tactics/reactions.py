"""The built-in choices, other than the action that is declared as a round opens."""

from typing import Final

from certamen.core.events import WAIT, Action
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.tactics.planning import planner

_GONE_BY: Final = ("use", "assail", "converge", "move", "shoot")
_OF_MELEE: Final = ("attack", "perform")


def second_thought(fight: Ars4Fight, me: Fighter) -> Action:
    """In place of a spoilt spell or manoeuvre: the best that the present phase still allows."""
    in_melee = fight.world.phase == "melee"
    for _, action in planner.weighed(fight, me):
        if action.do not in _GONE_BY and (action.do in _OF_MELEE) == in_melee:
            return action
    return WAIT


def strongest_passion(fight: Ars4Fight, me: Fighter) -> Action:
    return Action("invoke", me.profile.passions[0])
