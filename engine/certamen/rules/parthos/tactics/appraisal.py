"""What an action is worth to the built-in tactics, reckoned in points of Stamina."""

from typing import TYPE_CHECKING, Final

from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.mechanics.effects import lasting
from certamen.mechanics.effects.lasting import dispellable, misfit
from certamen.mechanics.space.targets import allies_in_mind, caught
from certamen.rules.parthos.combat import attacks, body
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import likelihood
from certamen.rules.parthos.magic import casting, sustaining
from certamen.rules.parthos.magic.prepared import Prepared
from certamen.rules.parthos.magic.working import chance_against, touches
from certamen.rules.parthos.sheet.profile import Arm

if TYPE_CHECKING:
    from certamen.mechanics.effects.effect import Effect

_A_TURN: Final = 4.0
"""About what one combatant's action does."""
_HORIZON: Final = 4
_SMALL_SIDE: Final = 16
_A_CATASTROPHE: Final = 150.0


def blow_worth(me: Fighter, foe: Fighter, arm: Arm) -> float:
    damage = arm.damage.mean() - total(attacks.protection(foe, arm))
    return likelihood(attacks.chance_to_hit(me, foe)) * max(0.5, damage)


def best_use(
    fight: ParthosFight, me: Fighter, prepared: Prepared, foes: list[Fighter]
) -> tuple[float, Fighter]:
    """The most that attempting a spell is worth, its risks counted, and on whom."""
    best = 0.0
    chosen = me
    if prepared.placed and (me.has(prepared.name) or not prepared.offensive):
        return best, chosen
    if prepared.increment and any(b.active for b, _ in sustaining.borne(fight, me, prepared)):
        return best, chosen
    for target in _candidates(fight, me, prepared, foes):
        if fight.space.reaches(me, target, prepared.range) and fight.space.sees(me, target):
            worth = _worth_at(fight, me, prepared, target)
            if worth > best or (
                worth == best
                and fight.space.distance(me, target) < fight.space.distance(me, chosen)
            ):
                best = worth
                chosen = target
    works = likelihood(casting.aptitude(me, prepared))
    if not prepared.above:
        return best * works, chosen
    recoil = _worth_on(fight, me, prepared, me) if prepared.offensive else float(prepared.base_cost)
    return best * works - recoil * (1 - works) - _A_CATASTROPHE / 100, chosen


def _candidates(
    fight: ParthosFight, me: Fighter, prepared: Prepared, foes: list[Fighter]
) -> list[Fighter]:
    if not prepared.range:
        return [me]
    if prepared.offensive:
        return foes
    members = fight.world.side(me.side).members
    friends = members if len(members) <= _SMALL_SIDE else allies_in_mind(fight.world, me)
    found = [friend for friend in friends[:_SMALL_SIDE] if friend.is_present()]
    if any(effect.dispel for effect in prepared.spell.effects):
        found += foes
    return found


def _worth_at(fight: ParthosFight, me: Fighter, prepared: Prepared, target: Fighter) -> float:
    if prepared.placed and caught(fight.world, me, target.x, target.y, prepared.spread)[1]:
        return 0.0
    if not prepared.area:
        return _worth_on(fight, me, prepared, target)
    if prepared.offensive and casting.friends_caught(fight, me, prepared, target.x, target.y):
        return 0.0
    worth = 0.0
    for other in fight.space.within(target.x, target.y, prepared.area):
        if (other.side != me.side) == prepared.offensive:
            worth += _worth_on(fight, me, prepared, other)
    return worth


def _worth_on(fight: ParthosFight, me: Fighter, prepared: Prepared, target: Fighter) -> float:
    rounds = 0 if target.has(prepared.name) or not target.active else min(_HORIZON, prepared.rounds)
    worth = 0.0
    for effect in prepared.spell.effects:
        if not touches(effect, target) or misfit(fight, effect, target):
            continue
        if (rounds and not target.has("ridden")) or not effect.lingers:
            worth += _A_TURN * _HORIZON * lasting.worth(fight, me, effect, target) * target.health()
        if effect.waits:
            continue
        if prepared.offensive:
            worth += _hurt(effect, target, rounds)
        elif target.side == me.side:
            worth += _help(effect, target, rounds)
        if effect.dispel:
            worth += _A_TURN * _dispelled(fight, me, prepared, target)
    if not prepared.offensive or prepared.spell.save == "none":
        return worth
    lost = 0.5 if prepared.spell.save == "half" else 1.0
    return worth * (1 - lost * likelihood(chance_against(target, prepared)))


def _hurt(effect: "Effect", target: Fighter, rounds: int) -> float:
    worth = 0.0
    if effect.harm:
        damage = max(0.0, parse_dice(effect.harm).mean() - total(body.warded(target, effect.kind)))
        worth += min(float(target.stamina), damage * (1 + rounds if effect.each_round else 1))
    if effect.tire:
        worth += min(float(target.power), parse_dice(effect.tire).mean())
    if (effect.bind or effect.inflict == "routed") and not target.held:
        worth += _A_TURN * rounds * target.health()
    if effect.move:
        worth += _A_TURN / 2
    return worth - _bonuses(effect) * rounds


def _help(effect: "Effect", target: Fighter, rounds: int) -> float:
    worth = (_bonuses(effect) + sum(effect.ward.values()) / 4) * rounds
    if effect.heal and target.health() <= 0.5:
        healed = min(float(target.injury()), parse_dice(effect.heal).mean())
        if target.stamina + healed > 0 and not target.has(body.MINDLESS):
            worth += healed * (1 + rounds if effect.each_round else 1)
    if effect.tire:
        worth += min(float(target.spent_power()), -parse_dice(effect.tire).mean()) / 2
    if effect.summon:
        worth += _A_TURN * rounds * effect.count
    return worth


def _bonuses(effect: "Effect") -> float:
    """For one round. A point of damage or armour counts for more than one of a percentage."""
    worth = 0.0
    for stat, amount in effect.modify.items():
        worth += amount / (2 if stat in ("damage", "armour") else 16)
    return worth


def _dispelled(fight: ParthosFight, me: Fighter, prepared: Prepared, target: Fighter) -> int:
    """The rounds of the other side's magic that a dispel would undo."""
    rounds = 0
    for condition in (
        dispellable(fight.world, me, target, prepared.spell.level) if target.active else ()
    ):
        rounds += min(_HORIZON, (condition.until or 0) - fight.world.round)
    return rounds
