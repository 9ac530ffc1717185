"""Which magic to use on foes, and where to aim it."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import WAIT, Action
from certamen.core.space import FAR
from certamen.mechanics.space.targets import foes_in_mind
from certamen.tactics.planning.measures import Prospect, mark_of, measure_of
from certamen.tactics.planning.perception import knows
from certamen.tactics.planning.plan import Plan, after, toll
from certamen.tactics.planning.ways import Way
from certamen.tactics.planning.weapons import approach, is_coming
from certamen.tactics.planning.worth import outcome

_A_STEP: Final = 0.001
_LYING_IN_WAIT: Final = 3.0
"""In turns. It is more than the wait, so that the time goes on any boon that there is."""
_KEPT_UP: Final = 0.7
_KEPT_UP_ALONE: Final = 0.3
"""Of its worth, for what takes concentration; and if nobody else can do the fighting."""


def weigh_attacks(plan: Plan[Any, Any]) -> None:
    foe: Combatant
    for foe in plan.foes:
        _weigh_all_on(plan, foe)
    for foe in _other_kinds(plan) if plan.best is None else []:
        _weigh_all_on(plan, foe)


def _other_kinds(plan: Plan[Any, Any]) -> list[Combatant]:
    """One of each kind that is not among the nearest foes, since a spell may work on those."""
    fight = plan.fight
    everyone: list[Combatant] = foes_in_mind(fight.world, plan.me)
    if len(everyone) == len(plan.foes):
        return []
    near = [measure_of(fight, foe) for foe in plan.foes]
    kinds = {measure_of(fight, foe): foe for foe in everyone}
    return [foe for kind, foe in kinds.items() if kind not in near]


def _weigh_all_on(plan: Plan[Any, Any], foe: Combatant) -> None:
    """Its prospects are in order, so that few of them need be looked into."""
    prospects = plan.measure.prospects(mark_of(plan.fight, foe))
    is_changed = plan.prices.is_changed(foe)
    ceiling = plan.threat(foe) * max(1.0, toll(0.1, foe) / 0.1) if prospects else 0.0
    for prospect in prospects:
        way = prospect.way
        hope = ceiling * (prospect.most if is_changed else prospect.hope)
        if hope * (len(plan.foes) if way.spread else 1) > plan.bar:
            _weigh(plan, prospect, foe)


def _weigh(plan: Plan[Any, Any], prospect: Prospect, foe: Combatant) -> None:
    way = prospect.way
    me: Combatant = plan.me
    if (way.placed and me.has(way.name)) or (way.spread and not plan.readiness(way)):
        return
    gain = _on_foe(plan, prospect, foe)
    if gain > 0 and way.spread:
        gain = _on_area(plan, way, foe)
    if gain > plan.bar:
        cast_at(plan, way, foe, gain)


def _on_foe(plan: Plan[Any, Any], prospect: Prospect, foe: Combatant) -> float:
    fight, prices = plan.fight, plan.prices
    me: Combatant = plan.me
    harm, sway, lands = prospect.harm, prospect.sway, prospect.lands
    if prices.is_changed(foe):
        done = outcome(prices, fight, me, prospect.way, foe)
        harm, sway = done.harm, 0.0 if foe.is_helpless() else done.sway
        lands = prices.lands(fight, me, prospect.way, foe)
    return lands * plan.threat(foe) * min(1.3, toll(max(0.0, harm), foe) + sway)


def _on_area(plan: Plan[Any, Any], way: Way, centre: Combatant) -> float:
    """Nothing at all, if it would hurt a friend."""
    fight, prices = plan.fight, plan.prices
    me: Combatant = plan.me
    middle = centre if way.reach else me
    if not way.reach and not fight.space.reaches(me, centre, way.spread):
        return _on_foe_of(plan, way, centre)
    gains: list[float] = []
    one: Combatant
    for one in fight.space.within(middle.x, middle.y, way.spread):
        if one.side != me.side:
            gains.append(_on_foe_of(plan, way, one) if knows(fight, me, one) else 0.0)
        elif not (way.spares_friends or (one is me and not way.reach)):
            measure_of(fight, one)
            done = outcome(prices, fight, me, way, one)
            if (done.harm > 0 or done.sway > 0) and prices.lands(fight, me, way, one) > 0:
                return 0.0
    gains.sort(reverse=True)
    gain = 0.0
    for part in gains[: way.most or len(gains)]:
        gain += part
    return gain


def _on_foe_of(plan: Plan[Any, Any], way: Way, foe: Combatant) -> float:
    for prospect in plan.measure.prospects(mark_of(plan.fight, foe)):
        if prospect.way is way:
            return _on_foe(plan, prospect, foe)
    return 0.0


def cast_at(plan: Plan[Any, Any], way: Way, target: Combatant, gain: float) -> None:
    """Offer a casting that would gain so much if it came off; or else to get within its range."""
    fight, prices, space = plan.fight, plan.prices, plan.fight.space
    me: Combatant = plan.me
    if way.sustained:
        alone = _KEPT_UP_ALONE if way.hostile and plan.is_beset(me) else 0.0
        gain *= 0.0 if me.sustaining else _KEPT_UP if _has_help(plan) else alone
    worth = gain * plan.readiness(way) / way.turns
    if worth <= plan.bar:
        return
    worth -= prices.cost(fight, me, way) * plan.dearness(me)
    if worth <= plan.bar or not (target.side == me.side or knows(fight, me, target)):
        return
    reach = min(FAR, way.reach or way.spread)
    gap = 0.0 if target is me else space.distance(me, target)
    stride = prices.stride(fight, me, way) if way.reach else 0.0
    if target is me or way.passes_walls or space.reaches(me, target, reach + stride):
        at = target.name if way.reach else me.name
        action = Action(way.action.do, way.action.what, at, None, way.action.how)
        plan.propose(prices.manner(fight, me, action), after(_A_STEP * gap, worth))
    elif way.action.do != "activate" or plan.allows(_on_me(way, me)):
        if target.side != me.side and is_coming(plan, target):
            plan.offer(WAIT, after(_LYING_IN_WAIT, worth))
        else:
            approach(plan, target, max(fight.world.spacing / 2, 0.9 * reach), worth)


def _on_me(way: Way, me: Combatant) -> Action:
    return Action(way.action.do, way.action.what, me.name)


def _has_help(plan: Plan[Any, Any]) -> bool:
    """Concentrating wins nothing unless another does the fighting."""
    allies: list[Combatant] = plan.allies()
    return any(ally is not plan.me and ally.can_act() and not ally.sustaining for ally in allies)
