"""What to do when nothing is worth doing."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import FLEE, WAIT, Action
from certamen.mechanics.effects.finding import lost_foes
from certamen.tactics.planning.perception import knows
from certamen.tactics.planning.plan import Plan

_SEARCH: Final = Action("search")


def fall_back(plan: Plan[Any, Any]) -> Action:
    """Look for the foe; or try a blow, however poor; or leave a fight in which one is only hurt."""
    fight = plan.fight
    me: Combatant = plan.me
    if lost_foes(fight, me) and plan.allows(_SEARCH):
        return _SEARCH
    foe: Combatant | None = fight.space.nearest_foe(me)
    if foe is None:
        return WAIT
    if not knows(fight, me, foe):
        return Action("move", "", foe.name) if plan.measure.keeps_back else _blow(plan, foe)
    foes: list[Combatant] = [foe, *plan.foes]
    for other in foes:
        if plan.prices.blow(fight, me, other) > 0 and knows(fight, me, other):
            action = _blow(plan, other)
            if not (fight.hooked and fight.setup.watch.forbids(fight, me, action)):
                return action
    return FLEE if me.harm_taken and plan.allows(FLEE) else WAIT


def _blow(plan: Plan[Any, Any], foe: Combatant) -> Action:
    return plan.prices.strike(plan.fight, plan.me, foe)
