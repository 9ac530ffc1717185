"""What a combatant does when the scenario does not say: whatever is worth most."""

from typing import Any, Final

from certamen.core.combatant import Combatant
from certamen.core.events import WAIT, Action
from certamen.core.fight import Fight
from certamen.tactics.planning import boons, spells, weapons
from certamen.tactics.planning.fallbacks import fall_back
from certamen.tactics.planning.measures import Measure, measure_of
from certamen.tactics.planning.perception import knows
from certamen.tactics.planning.plan import GREAT_BATTLE, Plan

_SECOND_THOUGHTS: Final = 4
"""A fighter who has a fitting foe in reach weighs the others in one round of so many."""


def choose(fight: Fight[Any, Any], me: Combatant) -> Action:
    """The default of a game's `action`."""
    measure = measure_of(fight, me)
    prices = measure.roll.prices
    duty = prices.duty(fight, me) if fight.world.contested() else WAIT
    if duty is not None:
        return duty
    foe = settled_on(fight, me, measure)
    if foe is not None:
        return prices.strike(fight, me, foe)
    plan: Plan[Any, Any] = Plan(fight, me, measure)
    weigh(plan)
    best = plan.best
    return fall_back(plan) if best is None else best


def settled_on(fight: Fight[Any, Any], me: Combatant, measure: Measure) -> Combatant | None:
    """The foe whom a plain fighter keeps at, as it does in most turns, without thinking again."""
    world = fight.world
    if me.doing != "attack" or measure.ways:
        return None
    foe: Combatant | None = world.named.get(me.aimed_at)
    if foe is None or not foe.active or foe.side == me.side or foe.conditions or me.conditions:
        return None
    if fight.space.reaches(me, foe, fight.world.spacing):
        if (world.round + me.number) % _SECOND_THOUGHTS == 0:
            return None
        if len(world.combatants) > GREAT_BATTLE:
            return foe
        is_apt = foe.aimed_at == me.name if measure.roll.prices.spiral else _is_weakest(fight, foe)
        return foe if is_apt else None
    is_marching = len(world.combatants) > GREAT_BATTLE and not measure.shoots
    return foe if is_marching and not fight.space.foes_within(me, 2 * world.spacing) else None


def _is_weakest(fight: Fight[Any, Any], foe: Combatant) -> bool:
    health = foe.health()
    others: list[Combatant] = fight.world.side(foe.side).standing
    for other in others:
        if other.health() < health:
            return False
    return health < 1


def weigh(plan: Plan[Any, Any]) -> None:
    """What is likely to be best comes first, since that spares pricing the rest."""
    measure = plan.measure
    if measure.ways:
        spells.weigh_attacks(plan)
    if measure.shoots:
        weapons.weigh_shots(plan)
    weapons.weigh_blows(plan)
    if measure.kindly:
        boons.weigh_help(plan)
    plan.prices.extras(plan)


def weighed(fight: Fight[Any, Any], me: Combatant) -> list[tuple[float, Action]]:
    """All that is worth anything, the best first."""
    plan: Plan[Any, Any] = Plan(fight, me, measure_of(fight, me))
    noted = plan.noted = []
    if plan.foes and plan.prices.duty(fight, me) is None:
        weigh(plan)
    found: dict[Action, float] = {}
    for worth, action in sorted(noted, key=lambda offer: -offer[0]):
        found.setdefault(action, worth)
    return [(worth, action) for action, worth in found.items()]


def prospects(fight: Fight[Any, Any], me: Combatant) -> float:
    """The most that it could do to a foe."""
    plan: Plan[Any, Any] = Plan(fight, me, measure_of(fight, me))
    if plan.prices.duty(fight, me) is not None:
        return 1.0
    spells.weigh_attacks(plan)
    weapons.weigh_shots(plan)
    weapons.weigh_blows(plan)
    foes: list[Combatant] = plan.foes
    is_busy = me.doing not in ("wait", "attack", "shoot", "search")
    unmet = [foe for foe in foes if not knows(fight, me, foe) and me.doing == "attack"]
    return 1.0 if is_busy or unmet else plan.worth


def is_in_force(fight: Fight[Any, Any], me: Combatant, action: Action) -> bool:
    """Whether an action would only lay again what is there already."""
    for way in measure_of(fight, me).ways:
        if way.only_lasts and way.action.what == action.what and way.action.do == action.do:
            if way.summons:
                allies: list[Combatant] = fight.world.side(me.side).standing
                return any(ally.has(way.name) for ally in allies)
            target: Combatant | None = fight.world.named.get(action.at)
            bearer = me if way.placed or not way.reach else target
            if way.hostile and not way.reach and not way.placed:
                caught: list[Combatant] = fight.space.foes_within(me, way.spread)
                return len(caught) > 0 and all(foe.has(way.name) for foe in caught)
            return bearer is not None and _bears(bearer, way.name, way.effects)
    return False


def _bears(me: Combatant, name: str, effects: list[Any]) -> bool:
    """One who has stood up again is no longer under all of the spell that floored him."""
    tags = [effect.inflict for effect in effects if effect.inflict and not effect.waits]
    return me.has(name) and all(me.has(tag) for tag in tags)
