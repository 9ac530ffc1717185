"""Whom to strike or shoot."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.space import FAR
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.perception import knows
from certamen.tactics.planning.plan import A_STEP, Plan, after, toll

_LOYALTY: Final = 1.1
"""For the foe that it last went for, lest it dither between two."""
_EXPOSED: Final = 0.6
"""Of a blow's worth, for one who does better from afar and would have to go into melee."""
_FEEBLE: Final = 0.02
_NO_FIGHTER: Final = 0.2
_A_RUSH: Final = 5.0
"""In walking turns."""
_STOUT: Final = 2.0
_A_QUARTER_HIDDEN: Final = 0.15


class _Blow:
    """At one foe. Its `hope` is the most that it can be worth, until the way there is weighed."""

    def __init__(self, foe: Combatant, worth: float, gap: float, delay: float) -> None:
        self.foe = foe
        self.worth = worth
        self.gap = gap
        self.delay = delay
        self.hope = after(delay + A_STEP * gap, worth)
        self.is_weighed = False


def weigh_blows(plan: Plan[Any, Any]) -> None:
    """The most hopeful first, since finding a way takes longest, and few of them need one."""
    fight, blows = plan.fight, _blows(plan)
    while (blow := _best(blows, plan.bar)) is not None:
        if not blow.is_weighed:
            _weigh_the_way(plan, blow)
            continue
        action = plan.prices.strike(fight, plan.me, blow.foe)
        if fight.space.field is None and not fight.hooked and plan.noted is None:
            plan.offer(action, blow.hope)
        else:
            plan.propose(action, blow.hope)
        blow.hope = 0.0


def _blows(plan: Plan[Any, Any]) -> list[_Blow]:
    fight, prices = plan.fight, plan.prices
    me: Combatant = plan.me
    foes: list[Combatant] = plan.foes
    blows: list[_Blow] = []
    for foe in foes:
        share = prices.blow(fight, me, foe)
        if share < _FEEBLE and is_left_to_others(plan):
            continue
        worth = plan.threat(foe) * toll(share, foe)
        if me.aimed_at == foe.name:
            worth *= _LOYALTY
        gap = fight.space.distance(me, foe)
        if plan.measure.keeps_back and gap > fight.world.spacing * 1.5:
            worth *= _EXPOSED
        if worth > plan.bar:
            blows.append(_Blow(foe, worth, gap, prices.delay(fight, me, foe, gap)))
    return _at_hand(plan, blows) if plan.measure.is_witless else blows


def _at_hand(plan: Plan[Any, Any], blows: list[_Blow]) -> list[_Blow]:
    """A beast neither leaves a foe whom it can bite, nor runs past a line, for a better one."""
    fight, space = plan.fight, plan.fight.space
    reach = fight.setup.rules.footing.reach(plan.me)
    near = [blow for blow in blows if space.reaches(plan.me, blow.foe, reach)]
    if near:
        return near
    gaps = [blow.gap for blow in blows if _is_before_it(plan, blow.foe)]
    front = min(gaps) + fight.world.spacing if gaps else FAR
    return [blow for blow in blows if blow.gap <= front]


def _is_before_it(plan: Plan[Any, Any], foe: Combatant) -> bool:
    """In sight and able to fight, with no wall or magic between."""
    fight, me = plan.fight, plan.me
    if not (foe.can_act() and knows(fight, me, foe)) or fight.space.is_walled_off(me, foe):
        return False
    return not fight.hooked or plan.allows(plan.prices.strike(fight, me, foe))


def _best(blows: list[_Blow], bar: float) -> _Blow | None:
    best: _Blow | None = None
    for blow in blows:
        if blow.hope > bar:
            best, bar = blow, blow.hope
    return best


def _weigh_the_way(plan: Plan[Any, Any], blow: _Blow) -> None:
    fight, prices, foe = plan.fight, plan.prices, blow.foe
    way, delay = blow.gap, blow.delay
    if fight.space.field is not None:
        way = _way(plan, foe, way)
        delay = prices.delay(fight, plan.me, foe, way)
    if way < FAR:
        delay += prices.obstruction(fight, plan.me, foe, way)
    blow.hope = after(delay + A_STEP * way, blow.worth) if way < FAR else 0.0
    blow.is_weighed = True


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
        worth = after(A_STEP * gap, worth)
        has_line = space.field is None or (space.reaches(me, foe, FAR) and space.sees(me, foe))
        if has_line and worth > plan.bar:
            plan.propose(prices.shoot(fight, me, foe), worth * _clearness(plan, foe))
        near = min(carry, gap / 2 if has_line else gap)
        is_better = near > 2 * fight.world.spacing and not (worth and is_coming(plan, foe))
        if is_better or not has_line:
            approach(plan, foe, near, threat * toll(prices.shot(fight, me, foe, near), foe))


def _undeflected(foe: Combatant) -> float:
    turned = foe.condition_index().values.get("deflects")
    return 1 - max([int(one.rpartition("-")[2]) for one in turned]) / 100 if turned else 1.0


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
