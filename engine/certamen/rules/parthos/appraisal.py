"""What an action is worth to the built-in tactics, reckoned in points of Stamina."""

from typing import TYPE_CHECKING, Final

from certamen.core.fight import total
from certamen.core.targets import allies_in_mind
from certamen.rules.common.movement import in_range
from certamen.rules.common.notation import parse_dice
from certamen.rules.common.working import dispellable
from certamen.rules.parthos import body, casting, sustaining, weapons
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import likelihood
from certamen.rules.parthos.effects import chance_to_save
from certamen.rules.parthos.profile import Arm, Known

if TYPE_CHECKING:
    from certamen.rules.parthos.spells import SpellEffect

_A_TURN: Final = 4.0
"""About what one combatant's action does."""
_HORIZON: Final = 4
_SMALL_SIDE: Final = 16
_A_CATASTROPHE: Final = 150.0


def blow_worth(me: Fighter, foe: Fighter, arm: Arm) -> float:
    damage = arm.damage.mean() - total(weapons.protection(foe, arm))
    return likelihood(weapons.chance_to_hit(me, foe)) * max(0.5, damage)


def best_use(
    fight: ParthosFight, me: Fighter, known: Known, foes: list[Fighter]
) -> tuple[float, Fighter]:
    """The most that attempting a spell is worth, its risks counted, and on whom."""
    best = 0.0
    chosen = me
    if known.increment and any(b.active for b, _ in sustaining.borne(fight, me, known)):
        return best, chosen
    for target in _candidates(fight, me, known, foes):
        if in_range(me, target, known.range):
            worth = _worth_at(fight, me, known, target)
            if worth > best or (worth == best and me.distance(target) < me.distance(chosen)):
                best = worth
                chosen = target
    works = likelihood(casting.aptitude(me, known))
    if not known.above:
        return best * works, chosen
    recoil = _worth_on(fight, me, known, me) if known.offensive else float(known.base_cost)
    return best * works - recoil * (1 - works) - _A_CATASTROPHE / 100, chosen


def _candidates(
    fight: ParthosFight, me: Fighter, known: Known, foes: list[Fighter]
) -> list[Fighter]:
    if not known.range:
        return [me]
    if known.offensive:
        return foes
    members = fight.world.side(me.side).members
    friends = members if len(members) <= _SMALL_SIDE else allies_in_mind(fight.world, me)
    found = [friend for friend in friends[:_SMALL_SIDE] if friend.is_present()]
    if any(effect.dispel for effect in known.spell.effects):
        found += foes
    return found


def _worth_at(fight: ParthosFight, me: Fighter, known: Known, target: Fighter) -> float:
    if not known.area:
        return _worth_on(fight, me, known, target)
    if known.offensive and casting.friends_caught(fight, me, known, target.x, target.y):
        return 0.0
    worth = 0.0
    for other in fight.world.within(target.x, target.y, known.area):
        if (other.side != me.side) == known.offensive:
            worth += _worth_on(fight, me, known, other)
    return worth


def _worth_on(fight: ParthosFight, me: Fighter, known: Known, target: Fighter) -> float:
    rounds = 0 if target.has(known.name) or not target.active else min(_HORIZON, known.rounds)
    worth = 0.0
    for effect in known.spell.effects:
        if known.offensive:
            worth += _hurt(effect, target, rounds)
        elif target.side == me.side:
            worth += _help(effect, target, rounds)
        if effect.dispel:
            worth += _A_TURN * _dispelled(fight, me, known, target)
    if not known.offensive or known.spell.save == "none":
        return worth
    lost = 0.5 if known.spell.save == "half" else 1.0
    return worth * (1 - lost * likelihood(chance_to_save(target, known)))


def _hurt(effect: "SpellEffect", target: Fighter, rounds: int) -> float:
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


def _help(effect: "SpellEffect", target: Fighter, rounds: int) -> float:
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


def _bonuses(effect: "SpellEffect") -> float:
    """For one round. A point of damage or armour counts for more than one of a percentage."""
    worth = 0.0
    for stat, amount in effect.modify.items():
        worth += amount / (2 if stat in ("damage", "armour") else 16)
    return worth


def _dispelled(fight: ParthosFight, me: Fighter, known: Known, target: Fighter) -> int:
    """The rounds of the other side's magic that a dispel would undo."""
    rounds = 0
    for condition in (
        dispellable(fight.world, me, target, known.spell.level) if target.active else ()
    ):
        rounds += min(_HORIZON, (condition.until or 0) - fight.world.round)
    return rounds
