"""Magic for one's own side: healing, boons, summonings, dispelling and changes to the field."""

from typing import Any, Final

from certamen.core.combatant import SUMMONED, Combatant
from certamen.mechanics.effects.lasting import dispellable
from certamen.tactics.planning.benefits import A_HOOK, A_WARD, Benefit, Gift, benefit_of
from certamen.tactics.planning.measures import mark_of, measure_of
from certamen.tactics.planning.needs import exposure, need, need_of_a_ward, need_of_scenery
from certamen.tactics.planning.plan import Plan
from certamen.tactics.planning.spells import cast_at
from certamen.tactics.planning.ways import Way
from certamen.tactics.planning.worth import HELD, HORIZON, lasts

_A_SPELL: Final = 0.25
"""To undo one that neither holds nor summons."""
_A_TURN_MORE: Final = 0.15
"""For one who is raised, even if the next blow fells him again."""
_MENDED: Final = 0.7
"""A share healed is worth less than one dealt, since only harm ends a fight."""
_WELL_ENOUGH: Final = 0.7
_ALLIES_WEIGHED: Final = 6


def weigh_help(plan: Plan[Any, Any]) -> None:
    me: Combatant = plan.me
    forgone = (HORIZON - 1) * plan.worth if _is_casting(plan) else 0.0
    for way in plan.measure.kindly:
        if way.placed and me.has(way.name):
            continue
        if way.summons:
            cast_at(plan, way, me, _summoning(plan, way) if plan.readiness(way) else 0.0)
        elif way.scenery:
            for foe in plan.foes if plan.readiness(way) else []:
                cast_at(plan, way, foe, need_of_scenery(plan, way, foe))
        else:
            _weigh_boon(plan, way, forgone if way.sustained else 0.0)


def _weigh_boon(plan: Plan[Any, Any], way: Way, forgone: float) -> None:
    gains: dict[int, float] = {}
    for one in _subjects(plan, way):
        if way.spread:
            gain = _around(plan, way, one, gains) if plan.readiness(way) else 0.0
        else:
            gain = _on(plan, way, one, plan.bar + forgone)
        if gain - forgone > plan.bar:
            cast_at(plan, way, one, gain - forgone)


def _is_casting(plan: Plan[Any, Any]) -> bool:
    """One who would go on to other spells cannot keep its mind on a boon."""
    best, arcana = plan.best, plan.fight.setup.rules.arcana
    return best is not None and arcana is not None and best.do in arcana.verbs


def _subjects(plan: Plan[Any, Any], way: Way) -> list[Combatant]:
    me: Combatant = plan.me
    if not way.reach:
        return [me]
    allies: list[Combatant] = plan.allies()
    found = [me] + [ally for ally in allies[:_ALLIES_WEIGHED] if ally is not me]
    if not way.only_lasts:
        found += plan.fallen()
    return found + plan.foes if way.dispels else found


def _around(plan: Plan[Any, Any], way: Way, centre: Combatant, gains: dict[int, float]) -> float:
    """`gains` keeps what each would get, by its number, for the next centre that is tried."""
    caught = way.caught(plan.fight.space, plan.me, centre)
    gain = 0.0
    for one in caught[: way.most] if way.most else caught:
        if one.number not in gains:
            gains[one.number] = _on(plan, way, one, 0.0)
        gain += gains[one.number]
    return gain


def _on(plan: Plan[Any, Any], way: Way, one: Combatant, bar: float) -> float:
    """Nothing, if it is plainly no more than the `bar`."""
    me: Combatant = plan.me
    gain = _undone(plan, way, one) if way.dispels and one.conditions else 0.0
    if one.side == me.side and (one is me or not way.has_a_price):
        gain += _helped(plan, way, one, bar - gain)
    return gain * plan.prices.lands(plan.fight, me, way, one) if gain > bar else 0.0


def _helped(plan: Plan[Any, Any], way: Way, one: Combatant, bar: float) -> float:
    benefit = benefit_of(plan.measure, way, mark_of(plan.fight, one))
    if way.only_lasts and not (one.active and benefit.is_wanted):
        return 0.0
    healed = _healed(plan, way, benefit, one) if benefit.cures else 0.0
    scale = plan.dearness(one) * one.health()
    if not healed and (benefit.most <= 0 or benefit.most * scale <= bar or not one.active):
        return 0.0
    if not plan.readiness(way):
        return 0.0
    lasting = -benefit.price
    for gift in benefit.gifts if one.active else []:
        lasting += gift.worth * _need(plan, way, gift, one)
    return plan.full_dearness(one) * healed + scale * lasting if healed + lasting > 0 else 0.0


def _healed(plan: Plan[Any, Any], way: Way, benefit: Benefit, one: Combatant) -> float:
    health = one.health()
    if health >= _WELL_ENOUGH:
        return 0.0
    healed = 0.0
    for cure in benefit.cures:
        if (one.active and benefit.is_wanted) or not cure.lingers:
            healed -= cure.times * plan.prices.harm(plan.fight, plan.me, way, cure.effect, one)
    if healed <= 0:
        return healed
    return _MENDED * min(1 - health, healed) + (0.0 if one.active else _A_TURN_MORE)


def _need(plan: Plan[Any, Any], way: Way, gift: Gift, one: Combatant) -> float:
    if gift.is_bodiless and not need(plan, way, "incorporeal", gift.effect, one):
        return 0.0
    if gift.key == A_HOOK:
        return exposure(plan, one)
    if gift.key == A_WARD:
        return need_of_a_ward(plan, gift.kind, one)
    is_needed = gift.is_needed is None or gift.is_needed(plan.fight, one, gift.effect)
    return need(plan, way, gift.key, gift.effect, one) if is_needed else 0.0


def _undone(plan: Plan[Any, Any], way: Way, one: Combatant) -> float:
    me: Combatant = plan.me
    worth = 0.0
    for condition in dispellable(plan.fight.world, me, one, way.level):
        if not plan.prices.undoes(plan.fight, way, condition):
            continue
        grave = condition.holds or SUMMONED in condition.tags or "charmed" in condition.tags
        worth = max(worth, HELD if grave else _A_SPELL)
    return worth * (plan.dearness(one) if one.side == me.side else plan.threat(one))


def _summoning(plan: Plan[Any, Any], way: Way) -> float:
    """Nothing while the last that it summoned still stands."""
    fight = plan.fight
    me: Combatant = plan.me
    allies: list[Combatant] = plan.allies()
    if any(ally.has(way.name) for ally in allies):
        return 0.0
    usual = max(0.01, plan.measure.menace / plan.measure.importance)
    worth = 0.0
    for effect in way.effects:
        recruit = fight.summonable.get(effect.summon)
        if recruit is not None:
            creature = plan.measure.roll.find(recruit.sheet, recruit.profile)
            rounds = lasts(plan.prices, fight, way, effect, me)
            worth += effect.count * min(2.0, creature.menace / usual) * rounds / HORIZON
    return worth * plan.dearness(me) / measure_of(fight, me).importance
