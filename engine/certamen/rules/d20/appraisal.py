"""Rough values, in hit points, that the built-in tactics compare. No rule depends on them."""

from typing import TYPE_CHECKING, Final

from certamen.core.fight import total
from certamen.rules.common.notation import parse_dice
from certamen.rules.d20.body import protection
from certamen.rules.d20.casting import Casting
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.effects import save_dc, targeting_mods

if TYPE_CHECKING:
    from certamen.rules.d20.spells import SpellEffect

_NUISANCE: Final = 2.0
_A_TURN: Final = 5.0
_AN_ALLY: Final = 10.0


def chance(bonus: int, dc: int) -> float:
    """That d20 + `bonus` reaches `dc`."""
    return min(20, max(0, 21 + bonus - dc)) / 20


def vigour(me: Fighter) -> int:
    """The damage that would put one down."""
    return max(1, me.hp - me.subdual + 1)


def cost_of_fatigue(me: Fighter, dice: int) -> float:
    """It matters little while there is plenty in hand, and greatly near collapse."""
    damage = 3.5 * dice
    share = min(1.5, damage / vigour(me))
    return damage * (0.2 + 1.5 * share * share)


def worth_of_weapon(me: Fighter, foe: Fighter) -> float:
    arm = me.profile.melee[0]
    hitting = max(0.05, chance(total(arm.attack_mods), total(foe.profile.ac)))
    return hitting * arm.blows * max(1.0, arm.dice.mean() + total(arm.damage_mods))


def worth_of_spell(fight: D20Fight, casting: Casting, target: Fighter) -> float:
    """To the caster's side, if it is cast and is not resisted."""
    magic = casting.magic
    me = casting.caster
    failing = 1.0
    if magic.save:
        dc = total(save_dc(casting, ("base", 10)))
        failing -= chance(total(target.profile.saves[magic.save]), dc)
    worth = 0.0
    for effect in magic.effects:
        if effect.dispel:
            worth += _dispelled(fight, casting, target)
        elif target.side == me.side:
            worth += _help(fight, casting, effect, target)
        else:
            halved = (1 - failing) / 2 if magic.halved_by_save else 0.0
            worth += _damage(effect, target) * (failing + halved)
            worth += _hindrance(fight, casting, effect, target) * failing
    if magic.aimed:
        worth *= max(0.05, chance(total(targeting_mods(me)), total(target.profile.touch_ac)))
    return worth


def _damage(effect: "SpellEffect", target: Fighter) -> float:
    mean = sum([parse_dice(dice).mean() for dice in (effect.harm, effect.tire) if dice is not None])
    return max(0.0, min(mean - total(protection(target, effect.kind)), vigour(target) + _A_TURN))


def _hindrance(fight: D20Fight, casting: Casting, effect: "SpellEffect", foe: Fighter) -> float:
    if foe.held or foe.has(casting.magic.name) or (effect.inflict and foe.has(effect.inflict)):
        return 0.0
    duration = casting.scope.duration
    if duration == "concentration" and len(fight.world.side(casting.caster.side).standing) == 1:
        return 0.0
    if effect.bind or effect.inflict == "routed":
        return _A_TURN if duration == "momentary" else _A_TURN + vigour(foe) / 3
    if effect.inflict in ("silenced", "pinioned"):
        return _AN_ALLY if foe.profile.magus else 0.0
    return _NUISANCE if effect.inflict or effect.modify or effect.move else 0.0


def _help(fight: D20Fight, casting: Casting, effect: "SpellEffect", ally: Fighter) -> float:
    worth = _AN_ALLY * effect.count if effect.summon else 0.0
    if effect.heal is not None and ally.health() < 0.5:
        healed = min(parse_dice(effect.heal).mean(), ally.max_hp - ally.hp + ally.subdual)
        worth += healed if ally.active or ally.hp + healed <= 0 else healed + _AN_ALLY
    if effect.tire is not None:
        worth += min(-parse_dice(effect.tire).mean(), ally.subdual)
    if ally.active and casting.scope.duration != "momentary" and not ally.has(casting.magic.name):
        worth += min(_AN_ALLY, float(sum(effect.modify.values())))
        foe = fight.world.nearest_foe(ally)
        for kind, amount in effect.ward.items():
            if foe is not None:
                worth += min(float(amount), foe.profile.deals.get(kind, 0.0))
    return worth


def _dispelled(fight: D20Fight, casting: Casting, target: Fighter) -> float:
    worth = 0.0
    for condition in target.conditions:
        within = 0 < condition.level <= casting.level
        if within and fight.world.named[condition.by].side != casting.caster.side:
            worth += _AN_ALLY if condition.holds or "summoned" in condition.tags else _A_TURN
    return worth
