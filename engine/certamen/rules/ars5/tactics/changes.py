"""Turns spent on oneself: changing shape, dropping magic that hinders, and rallying a group."""

from typing import Any, Final

from certamen.core.events import Action
from certamen.rules.ars5.combat import groups
from certamen.rules.ars5.combat.attacks import melee_arm
from certamen.rules.ars5.combatant import Fighter
from certamen.rules.ars5.magic import enchanted_blows, shapechanging
from certamen.rules.ars5.magic.dismissing import dismissible
from certamen.tactics.planning.needs import need_of_a_shape
from certamen.tactics.planning.plan import Plan, after

_A_FRESH_START: Final = 0.1
_FEEBLE: Final = 0.05
_ALOOF: Final = ("incorporeal", "rooted")
"""What keeps one from its own blows."""


def weigh(plan: Plan[Fighter, Any]) -> None:
    fight, me = plan.fight, plan.me
    if me.profile.can_change:
        _weigh_shapes(plan)
    if me.has(groups.DISORDERED) and not plan.is_beset(me):
        plan.propose(Action("rally"), plan.worth + _A_FRESH_START)
    for condition in me.conditions if plan.best is None and plan.measure.melee > _FEEBLE else ():
        if condition.by == me.name and any(tag in _ALOOF for tag in condition.tags):
            _let_go_of(plan, condition.name)
    for foe in plan.foes if plan.best is None else []:
        hindrance = enchanted_blows.in_the_way(fight, me, melee_arm(me), foe)
        if hindrance is not None and hindrance.by == me.name:
            _let_go_of(plan, hindrance.name)


def _let_go_of(plan: Plan[Fighter, Any], magic: str) -> None:
    if magic in dismissible(plan.me.profile):
        plan.propose(Action("dismiss", magic), _A_FRESH_START)


def _weigh_shapes(plan: Plan[Fighter, Any]) -> None:
    me = plan.me
    if me.shape and not me.has(shapechanging.CHANGED):
        plan.propose(Action("change"), plan.worth + _A_FRESH_START)
    for shape in [] if me.shape or me.has("rooted") else shapechanging.shapes_of(me.profile):
        if gain := need_of_a_shape(plan, shape):
            plan.propose(Action("change", shape), after(0.5, (1 + gain) * max(plan.worth, 0.01)))
