"""What to do when nothing is worth doing."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import FLEE, WAIT, Action
from certamen.mechanics.effects.finding import is_lost, lost_foes
from certamen.tactics.planning.needs import is_a_threat
from certamen.tactics.planning.perception import knows
from certamen.tactics.planning.plan import Plan
from certamen.tactics.planning.weapons import is_left_to_others

_IDLE: Final = ("wait", "flee", "search")
_A_LULL: Final = 3
"""In rounds."""
_SEARCH: Final = Action("search")


def fall_back(plan: Plan[Any, Any]) -> Action:
    """Look for the foe; or try a blow, however poor; or leave a fight in which one is only hurt."""
    fight = plan.fight
    me: Combatant = plan.me
    if _is_worth_finding(plan) and plan.allows(_SEARCH):
        return _SEARCH
    foe: Combatant | None = fight.space.nearest_foe(me)
    if foe is None:
        return WAIT
    if not (knows(fight, me, foe) or is_lost(me, foe)):
        return Action("move", "", foe.name) if plan.measure.keeps_back else _blow(plan, foe)
    if is_left_to_others(plan):
        return WAIT
    foes: list[Combatant] = [foe, *plan.foes]
    for other in foes:
        if plan.prices.blow(fight, me, other) > 0 and knows(fight, me, other):
            action = _blow(plan, other)
            if not (fight.hooked and fight.setup.watch.forbids(fight, me, action)):
                return action
    is_done = _is_only_a_target(plan) or _is_a_spent_spirit(plan)
    return FLEE if is_done and plan.allows(FLEE) else WAIT


def _is_a_spent_spirit(plan: Plan[Any, Any]) -> bool:
    """It can do no more, nor can its side, and so it leaves the field to those who can."""
    me: Combatant = plan.me
    if not me.counts_as("incorporeal") or me.has("manifesting") or plan.fight.world.lull < _A_LULL:
        return False
    allies: list[Combatant] = plan.allies()
    foes: list[Combatant] = plan.foes
    is_idle = all(ally.doing in _IDLE and not ally.sustaining for ally in allies)
    return is_idle and any(is_a_threat(foe) and not foe.counts_as("incorporeal") for foe in foes)


def _is_only_a_target(plan: Plan[Any, Any]) -> bool:
    """It is being attacked and cannot answer; or so is its whole side."""
    me: Combatant = plan.me
    foes: list[Combatant] = plan.foes
    allies: list[Combatant] = plan.allies()
    if me.doing not in _IDLE or plan.fight.world.round_of_scene() == 1:
        return False
    if all(foe.is_helpless() for foe in foes):
        return False
    marks = [foe.aimed_at for foe in foes if foe.can_act() and foe.doing != "move"]
    if me.doing == "flee" or (me.harm_taken and me.name in marks):
        return True
    is_helpless = all(ally.doing in _IDLE or ally.held for ally in allies)
    return is_helpless and any(ally.name in marks or ally.harm_taken for ally in allies)


def _is_worth_finding(plan: Plan[Any, Any]) -> bool:
    lost: list[Combatant] = lost_foes(plan.fight, plan.me)
    return any(not foe.counts_as("incorporeal") or plan.measure.afar > 0 for foe in lost)


def _blow(plan: Plan[Any, Any], foe: Combatant) -> Action:
    return plan.prices.strike(plan.fight, plan.me, foe)
