"""Which magic to use on foes, and where to aim it."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import WAIT, Action
from certamen.core.space import FAR
from certamen.mechanics.space.targets import foes_in_mind
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.perception import knows
from certamen.tactics.planning.plan import A_STEP, Plan, after, toll
from certamen.tactics.planning.ways import Way
from certamen.tactics.planning.weapons import approach, is_coming
from certamen.tactics.planning.worth import Prospect, prospect_of

_LYING_IN_WAIT: Final = 3.0
"""In turns. It is more than the wait, so that the time goes on any boon that there is."""
_RASH: Final = 0.4
_TOO_NEAR: Final = 3.0
"""In spacings."""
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
    me: Combatant = plan.me
    prospects = plan.prospects(foe)
    is_changed = plan.prices.is_changed(foe)
    ceiling = plan.threat(foe) * max(1.0, toll(0.1, foe) / 0.1) if prospects else 0.0
    for prospect in prospects:
        way = prospect.way
        hope = ceiling * (prospect.most if is_changed else prospect.hope)
        if way.spread:
            hope *= len(plan.foes)
        if hope > plan.bar and not (way.placed and me.has(way.name)):
            _weigh(plan, prospect, foe)


def _weigh(plan: Plan[Any, Any], prospect: Prospect, foe: Combatant) -> None:
    way = prospect.way
    gain = _gain(plan, _as_now(plan, way, foe, prospect), foe)
    if gain > 0 and way.spread:
        gain = _on_area(plan, way, foe) if plan.readiness(way) else 0.0
    if gain > plan.bar:
        cast_at(plan, way, foe, gain)


def _gain(plan: Plan[Any, Any], prospect: Prospect | None, foe: Combatant) -> float:
    if prospect is None:
        return 0.0
    part = toll(max(0.0, prospect.harm), foe) + prospect.sway
    return prospect.lands * plan.threat(foe) * min(1.3, part)


def _as_now(
    plan: Plan[Any, Any], way: Way, one: Combatant, kept: Prospect | None = None
) -> Prospect | None:
    """What was worked out for its stand-in holds, unless it has changed since."""
    if plan.prices.is_changed(one):
        measure_of(plan.fight, one)
        return prospect_of(plan.prices, plan.fight, plan.me, way, one)
    return kept or next((prospect for prospect in plan.prospects(one) if prospect.way is way), None)


def _on_area(plan: Plan[Any, Any], way: Way, centre: Combatant) -> float:
    """Nothing at all, if it would hurt a friend."""
    fight = plan.fight
    me: Combatant = plan.me
    middle = centre if way.reach else me
    if not way.reach and not fight.space.reaches(me, centre, way.spread):
        return _gain(plan, _as_now(plan, way, centre), centre)
    caught = way.caught(fight.space, me, middle)
    for one in caught:
        if one.side == me.side and not (way.spares_friends or (one is me and not way.reach)):
            prospect = _as_now(plan, way, one)
            if prospect is not None and prospect.lands > 0:
                return 0.0
    foes = [one for one in caught if one.side != me.side and knows(fight, me, one)]
    gains = [_gain(plan, _as_now(plan, way, foe), foe) for foe in foes]
    if 0 < way.most < len(gains):
        gains = sorted(gains)[-way.most :]
    gain = 0.0
    for part in gains:
        gain += part
    return gain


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
    worth -= plan.cost(way) * plan.dearness(me)
    if worth <= plan.bar or not (target.side == me.side or knows(fight, me, target)):
        return
    if prices.eludes(fight, me, way, target):
        return
    reach = min(FAR, way.reach or way.spread)
    gap = 0.0 if target is me else space.distance(me, target)
    if gap > reach and target.side != me.side and _is_rash(plan, reach):
        worth *= _RASH
    stride = prices.stride(fight, me, way) if way.reach else 0.0
    if target is me or way.passes_walls or space.reaches(me, target, reach + stride):
        at = target.name if way.reach else me.name
        action = Action(way.action.do, way.action.what, at, None, way.action.how)
        plan.propose(prices.manner(fight, me, action), after(A_STEP * gap, worth))
    elif way.scenery:
        return  # Fog or a wall is for keeping foes off, so nobody goes up to one to lay it.
    elif way.action.do != "activate" or plan.allows(_on_me(way, me)):
        if target.side != me.side and is_coming(plan, target):
            plan.offer(WAIT, after(_LYING_IN_WAIT, worth))
        else:
            approach(plan, target, max(fight.world.spacing / 2, 0.9 * reach), worth)


def _is_rash(plan: Plan[Any, Any], reach: float) -> bool:
    """For one who does best from afar, to go so near a foe is to invite its blows."""
    return plan.measure.keeps_back and reach <= _TOO_NEAR * plan.fight.world.spacing


def _on_me(way: Way, me: Combatant) -> Action:
    return Action(way.action.do, way.action.what, me.name)


def _has_help(plan: Plan[Any, Any]) -> bool:
    """Concentrating wins nothing unless another does the fighting."""
    allies: list[Combatant] = plan.allies()
    return any(ally is not plan.me and ally.can_act() and not ally.sustaining for ally in allies)
