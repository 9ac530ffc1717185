"""Magic for one's own side: healing, boons, summonings, dispelling and changes to the field."""

from typing import Any, Final

from certamen.core.combatant import SUMMONED, Combatant
from certamen.mechanics.effects.lasting import dispellable, misfit
from certamen.mechanics.effects.parts import FOE
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.needs import exposure, need, need_of_a_ward, need_of_scenery
from certamen.tactics.planning.plan import Plan
from certamen.tactics.planning.spells import cast_at
from certamen.tactics.planning.ways import Way
from certamen.tactics.planning.worth import (
    HELD,
    HORIZON,
    acting,
    is_instant,
    lasts,
    of_part,
    outcome,
    points,
)

_A_HOOK: Final = 0.2
_A_CHANGE: Final = 0.3
_CHANGES: Final = ("manifest", "depart")
"""Whose worth is all in the need for them."""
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
        if (way.placed and me.has(way.name)) or not plan.readiness(way):
            continue
        if way.summons:
            cast_at(plan, way, me, _summoning(plan, way))
        elif way.scenery:
            for foe in plan.foes:
                cast_at(plan, way, foe, need_of_scenery(plan, way, foe))
        else:
            for one in _subjects(plan, way):
                gain = _around(plan, way, one) if way.spread else _on(plan, way, one)
                gain -= forgone if way.sustained else 0.0
                if gain > plan.bar:
                    cast_at(plan, way, one, gain)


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


def _around(plan: Plan[Any, Any], way: Way, centre: Combatant) -> float:
    caught: list[Combatant] = plan.fight.space.within(centre.x, centre.y, way.spread)
    gain = 0.0
    for one in caught[: way.most or len(caught)]:
        gain += _on(plan, way, one)
    return gain


def _on(plan: Plan[Any, Any], way: Way, one: Combatant) -> float:
    fight, prices = plan.fight, plan.prices
    me: Combatant = plan.me
    gain = _undone(plan, way, one) if way.dispels and one.conditions else 0.0
    if one.side != me.side:
        return gain * prices.lands(fight, me, way, one) if gain else 0.0
    healed = lasting = 0.0
    is_wanted = one.active and not one.has(way.name) and not one.is_helpless()
    if (way.only_lasts and not is_wanted) or (way.has_a_price and one is not me):
        return gain
    for whole in way.effects:
        effect = acting(whole)
        if effect.used_on == FOE or misfit(fight, effect, one):
            continue
        rounds = lasts(prices, fight, way, whole, one)
        if one.health() < _WELL_ENOUGH and not effect.waits and (is_wanted or not effect.lingers):
            times = rounds if effect.each_round else 1.0
            healed -= times * prices.harm(fight, me, way, effect, one)
        if is_wanted or (one.active and not effect.lingers):
            # Its first round goes in the casting.
            lasting += _boon(plan, way, effect, one, max(0.0, rounds - 1) / (HORIZON - 1))
    if way.has_a_price:
        price = outcome(prices, fight, me, way, one)
        lasting -= max(0.0, price.harm) + price.sway
    if healed > 0:
        healed = _MENDED * min(1 - one.health(), healed) + (0.0 if one.active else _A_TURN_MORE)
    if healed + lasting > 0:
        gain += plan.full_dearness(one) * healed + plan.dearness(one) * lasting * one.health()
        gain *= prices.lands(fight, me, way, one)
    return gain


def _boon(plan: Plan[Any, Any], way: Way, effect: Any, one: Combatant, duration: float) -> float:
    fight = plan.fight
    if effect.on or effect.roll:
        return _A_HOOK * duration * exposure(plan, one)
    if effect.incorporeal and not need(plan, way, "incorporeal", effect, one):
        return 0.0  # Whatever else it gives, it takes the bearer's own blows.
    worth = points(plan.prices, effect) * duration
    worth *= need(plan, way, "modify", effect, one) if worth else 0.0
    for kind, amount in effect.ward.items():
        worth += need_of_a_ward(plan, kind, amount) * exposure(plan, one) * duration
    for key, part in effect.parts:
        usual = of_part(plan.prices, fight, key, part, effect, one)
        usual = _A_CHANGE if key in _CHANGES else usual
        if usual:
            scale = 1.0 if is_instant(part) else duration
            worth += usual * need(plan, way, key, effect, one) * scale
    return worth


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
