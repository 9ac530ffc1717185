"""Rough values, in hit points, that the built-in tactics compare. No rule depends on them."""

from typing import Final

from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.effects import lasting
from certamen.mechanics.effects.lasting import dispellable, misfit
from certamen.rules.d20.combat.body import protection
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.sheet.terms import STEP
from certamen.rules.d20.tactics.plans import Plan, chance

_NUISANCE: Final = 2.0
_A_TURN: Final = 5.0
_AN_ALLY: Final = 10.0
_A_LIFE: Final = 20.0


def vigour(me: Fighter) -> float:
    """The damage that would put one down."""
    return float(max(1, me.hp - me.subdual + 1))


def cost_of_fatigue(me: Fighter, dice: int) -> float:
    """It matters little while there is plenty in hand, and greatly near collapse."""
    damage = 3.5 * dice
    share = min(1.5, damage / vigour(me))
    return damage * (0.2 + 1.5 * share * share)


def worth_of_blow(me: Fighter, foe: Fighter) -> float:
    arm = me.profile.melee[0]
    hitting = max(0.05, chance(total(arm.attack_mods), total(foe.profile.ac)))
    return hitting * max(1.0, arm.dice.mean() + total(arm.damage_mods))


def worth_of_spell(fight: D20Fight, me: Fighter, plan: Plan, target: Fighter) -> float:
    """To the caster's side, if it is cast and is not resisted."""
    prepared = plan.prepared
    if (not plan.plain or target.conditions) and all(
        misfit(fight, e, target) for e in prepared.effects
    ):
        return 0.0
    worth = _dispelled(fight, me, plan, target) if plan.dispels else 0.0
    if target.side == me.side:
        worth += _help(fight, plan, target)
        if not plan.plain:
            worth += _A_LIFE * _mechanisms(fight, me, plan, target)
    else:
        saving = (
            chance(total(target.profile.saves[prepared.save]), plan.dc) if prepared.save else 0.0
        )
        worth += _damage(plan, target) * (1.0 - (saving / 2 if prepared.halved_by_save else saving))
        if plan.disables or plan.nuisances:
            worth += _hindrance(fight, me, plan, target) * (1.0 - saving)
        if not plan.plain:
            stake = _A_TURN + vigour(target) / 2
            worth += stake * _mechanisms(fight, me, plan, target) * (1.0 - saving)
    if prepared.aimed:
        worth *= max(0.05, chance(plan.targeting, total(target.profile.touch_ac)))
    return worth


def _mechanisms(fight: D20Fight, me: Fighter, plan: Plan, target: Fighter) -> float:
    """Where 1 is to put a foe out of the fight. A bare wall or a fog is left to written tactics."""
    prepared = plan.prepared
    if not target.active or target.has(prepared.name) or _is_kept_up_alone(fight, me, plan):
        return 0.0
    is_foe = target.side != me.side
    worth = 0.0
    for effect in prepared.effects:
        if effect.is_placed and not effect.used_on:
            continue
        if effect.lingers or is_foe or fight.space.foes_within(target, STEP + SLACK):
            worth += lasting.worth(fight, me, effect, target)
    return worth


def _is_kept_up_alone(fight: D20Fight, me: Fighter, plan: Plan) -> bool:
    """Then nobody is free to profit by it."""
    maintained = plan.prepared.scope.duration == "concentration"
    return maintained and len(fight.world.side(me.side).standing) == 1


def _damage(plan: Plan, target: Fighter) -> float:
    damage = 0.0
    for kind, mean in plan.harms:
        damage += max(0.0, mean - total(protection(target, kind)))
    return min(damage, vigour(target) + _A_TURN)


def _hindrance(fight: D20Fight, me: Fighter, plan: Plan, foe: Fighter) -> float:
    if foe.conditions and (
        foe.held or foe.has(plan.prepared.name) or any(foe.has(name) for name in plan.inflicts)
    ):
        return 0.0
    duration = plan.prepared.scope.duration
    if _is_kept_up_alone(fight, me, plan):
        return 0.0
    if plan.disables:
        return _A_TURN if duration == "momentary" else _A_TURN + vigour(foe) / 3
    if plan.gags:
        return _AN_ALLY if foe.profile.magus else 0.0
    return _NUISANCE * plan.nuisances


def _help(fight: D20Fight, plan: Plan, ally: Fighter) -> float:
    worth = _AN_ALLY * plan.summons + min(plan.refreshes, float(ally.subdual))
    if plan.heals > 0 and ally.health() < 0.5:
        healed = min(plan.heals, float(ally.max_hp - ally.hp + ally.subdual))
        worth += healed if ally.active or ally.hp + healed <= 0 else healed + _AN_ALLY
    if (
        ally.active
        and plan.prepared.scope.duration != "momentary"
        and not ally.has(plan.prepared.name)
    ):
        worth += min(_AN_ALLY, float(plan.bonuses))
        if plan.wards and (foe := fight.space.nearest_foe(ally)) is not None:
            for kind, amount in plan.wards:
                worth += min(float(amount), foe.profile.deals.get(kind, 0.0))
    return worth


def _dispelled(fight: D20Fight, me: Fighter, plan: Plan, target: Fighter) -> float:
    worth = 0.0
    for condition in dispellable(fight.world, me, target, plan.prepared.scope.level):
        worth += _AN_ALLY if condition.holds or "summoned" in condition.tags else _A_TURN
    return worth
