"""Whom to strike or shoot."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.space import FAR
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.perception import knows
from certamen.tactics.planning.plan import Plan, after, toll

_LOYALTY: Final = 1.1
"""For the foe that it last went for, lest it dither between two."""
_A_STEP: Final = 0.001
"""In turns, for each unit of distance: of equals, the nearest is chosen."""
_EXPOSED: Final = 0.6
"""Of a blow's worth, for one who does better from afar and would have to go into melee."""
_FEEBLE: Final = 0.02
_NO_FIGHTER: Final = 0.2
_A_RUSH: Final = 5.0
"""In walking turns."""
_STOUT: Final = 2.0
_A_QUARTER_HIDDEN: Final = 0.15


def weigh_blows(plan: Plan[Any, Any]) -> None:
    fight, prices, space = plan.fight, plan.prices, plan.fight.space
    me: Combatant = plan.me
    foe: Combatant
    is_open = space.field is None and not fight.hooked
    chosen: Combatant | None = None
    bar = plan.bar
    for foe in plan.foes:
        share = prices.blow(fight, me, foe)
        if share < _FEEBLE and is_left_to_others(plan):
            continue
        worth = plan.threat(foe) * toll(share, foe)
        if foe.name == me.aimed_at:
            worth *= _LOYALTY
        if worth <= bar:
            continue
        gap = space.distance(me, foe)
        delay = prices.delay(fight, me, foe, gap)
        if plan.measure.keeps_back and gap > fight.world.spacing * 1.5:
            worth *= _EXPOSED
        if space.field is not None and after(delay, worth) > bar:
            gap = _way(plan, foe, gap)
            delay = prices.delay(fight, me, foe, gap)
        worth = after(delay + _A_STEP * gap, worth)
        if worth <= bar or gap >= FAR:
            continue
        if is_open and plan.noted is None:
            chosen, bar = foe, worth
        else:
            plan.propose(prices.strike(fight, me, foe), worth)
            bar = plan.bar
    if chosen is not None:
        plan.offer(prices.strike(fight, me, chosen), bar)


def is_left_to_others(plan: Plan[Any, Any]) -> bool:
    """One who is no fighter keeps out of a hopeless melee, while a fighter of its side stands."""
    me: Combatant = plan.me
    measure = plan.measure
    if not (measure.keeps_back or measure.ways or measure.importance < _NO_FIGHTER):
        return False
    if me.counts_as("mindless"):
        return False
    allies: list[Combatant] = plan.allies()
    stout = _STOUT * max(_FEEBLE, measure.melee)
    is_helped = any(one.can_act() and measure_of(plan.fight, one).melee > stout for one in allies)
    return is_helped and not plan.is_beset(me)


def _way(plan: Plan[Any, Any], foe: Combatant, gap: float) -> float:
    fight = plan.fight
    if not knows(fight, plan.me, foe):
        return FAR
    if fight.space.reaches(plan.me, foe, fight.setup.rules.footing.reach(plan.me)):
        return gap
    return max(gap, fight.space.way_to(plan.me, foe.x, foe.y))


def weigh_shots(plan: Plan[Any, Any]) -> None:
    """From here; or from half as far, if that is worth the walk."""
    fight, prices, space = plan.fight, plan.prices, plan.fight.space
    me: Combatant = plan.me
    foe: Combatant
    carry = prices.carry(fight, me)
    for foe in plan.foes if carry > 0 else []:
        threat, gap = plan.threat(foe) * _undeflected(foe), space.distance(me, foe)
        worth = threat * toll(prices.shot(fight, me, foe, gap), foe) if gap <= carry else 0.0
        worth = after(_A_STEP * gap, worth)
        has_line = space.field is None or (space.reaches(me, foe, FAR) and space.sees(me, foe))
        if has_line and worth > plan.bar:
            plan.propose(prices.shoot(fight, me, foe), worth * _clearness(plan, foe))
        near = min(carry, gap / 2 if has_line else gap)
        is_better = near > 2 * fight.world.spacing and not (worth and is_coming(plan, foe))
        if is_better or not has_line:
            approach(plan, foe, near, threat * toll(prices.shot(fight, me, foe, near), foe))


def _undeflected(foe: Combatant) -> float:
    turned = [
        int(tag.rpartition("-")[2])
        for c in foe.conditions
        for tag in c.tags
        if tag.startswith("deflects:")
    ]
    return 1 - max(turned) / 100 if turned else 1.0


def _clearness(plan: Plan[Any, Any], foe: Combatant) -> float:
    space = plan.fight.space
    if space.field is None:
        return 1.0
    quarters = space.cover(plan.me, foe) + space.concealment(plan.me, foe)[0]
    return max(_A_QUARTER_HIDDEN, 1 - _A_QUARTER_HIDDEN * quarters)


def is_coming(plan: Plan[Any, Any], foe: Combatant) -> bool:
    """Whether a foe is about to rush me, so that to go and meet it would give it the first blow."""
    fight = plan.fight
    me: Combatant = plan.me
    is_first = fight.world.round_of_scene() == 1 and foe.doing == "wait" and foe.mind is None
    is_on_its_way = foe.aimed_at == me.name and foe.doing in ("attack", "move")
    if not (is_first or is_on_its_way) or measure_of(fight, foe).keeps_back or plan.is_beset(me):
        return False
    near = fight.space.reaches(foe, me, _A_RUSH * fight.setup.rules.footing.pace(foe))
    is_safe = me.aloft or me.counts_as("incorporeal") or foe.is_helpless() or foe.has("rooted")
    return near and not is_safe and plan.prices.blow(fight, foe, me) > 0


def approach(plan: Plan[Any, Any], one: Combatant, near: float, worth: float) -> None:
    """Offer to go where something of this worth could be done to one, from so near."""
    fight, space = plan.fight, plan.fight.space
    me: Combatant = plan.me
    if after(1.0, worth) <= plan.bar or plan.is_beset(me):
        return
    pace = 2 * max(1.0, fight.setup.rules.footing.pace(me))
    worth = after(1 + max(0.0, (space.distance(me, one) - near) / pace - 1), worth)
    if worth > plan.bar and (one.side == me.side or knows(fight, me, one)):
        points = space.course(me, one.x, one.y, FAR, near).points
        if points:
            plan.propose(Action("move", "", "", points[-1]), worth)
