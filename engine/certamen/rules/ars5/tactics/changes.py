"""Turns spent on oneself: changing shape, dropping magic that hinders, and rallying a group."""

from typing import Any, Final

from certamen.core.events import Action
from certamen.rules.ars5.combat import groups
from certamen.rules.ars5.combat.attacks import melee_arm
from certamen.rules.ars5.combatant import Fighter
from certamen.rules.ars5.magic import enchanted_blows, shapechanging
from certamen.tactics.planning.plan import Plan, after

_A_FRESH_START: Final = 0.1


def weigh(plan: Plan[Fighter, Any]) -> None:
    fight, me = plan.fight, plan.me
    if me.profile.can_change:
        _weigh_shapes(plan)
    if me.has(groups.DISORDERED) and not plan.is_beset(me):
        plan.propose(Action("rally"), plan.worth + _A_FRESH_START)
    for foe in plan.foes if plan.best is None else []:
        hindrance = enchanted_blows.in_the_way(fight, me, melee_arm(me), foe)
        if hindrance is not None and hindrance.by == me.name:
            plan.propose(Action("dismiss", hindrance.name), _A_FRESH_START)


def _weigh_shapes(plan: Plan[Fighter, Any]) -> None:
    me = plan.me
    if me.shape and not me.has(shapechanging.CHANGED):
        plan.propose(Action("change"), plan.worth + _A_FRESH_START)
    for shape in [] if me.shape or me.has("rooted") else shapechanging.shapes_of(me.profile):
        recruit = plan.fight.summonable.get(shape)
        if recruit is not None:
            beast = plan.measure.roll.find(recruit.sheet, recruit.profile)
            if beast.melee > plan.measure.melee:
                plan.propose(Action("change", shape), after(0.5, beast.melee))
