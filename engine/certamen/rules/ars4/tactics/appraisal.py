"""Which spell, if any, is worth more than a blow. Worth is reckoned in Body levels."""

from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.mechanics.effects import lasting
from certamen.mechanics.effects.lasting import dispellable, misfit
from certamen.mechanics.space.targets import allies_in_mind, foes_in_mind
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.movement import stride
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.magic.faith import undead_near
from certamen.rules.ars4.magic.prepared import Dose, Prepared
from certamen.rules.ars4.magic.psionics import cannot_assail, usual_level
from certamen.rules.ars4.magic.refusals import endangers, lacking, out_of_range
from certamen.rules.ars4.magic.resistance import defences, favour, strength
from certamen.rules.ars4.magic.table_of_powers import scaled

_DIE: Final = 6
_OUT_OF_ACTION: Final = 3.0
_NO_THREAT: Final = 0.25
"""Of the usual worth, to hurt a sleeper or a mount."""


class Plan:
    """The best action found so far."""

    def __init__(self, worth: float) -> None:
        self.worth = worth
        self.action: Action | None = None


def best_magic(fight: Ars4Fight, me: Fighter, foe: Fighter, to_beat: float) -> Action | None:
    plan = Plan(to_beat)
    penalty = total(body.penalties(me))
    for prepared in me.profile.spells:
        chance = _chance(me, prepared, penalty)
        if chance > 0 and _could_keep_up(me, prepared) and not lacking(fight, me, prepared):
            _weigh(fight, me, foe, prepared, chance, plan)
    if me.profile.true_faith and plan.worth < _OUT_OF_ACTION:
        force = 10 * me.profile.true_faith + _DIE + penalty
        if any(undead.profile.sheet.might <= force for undead in undead_near(fight, me)):
            return Action("turn")
    if me.profile.insight and foe.profile.insight:
        assault = Action("assail", "", foe.name)
        edge = me.profile.psychic_attack + me.profile.focus + penalty - foe.profile.psychic_defense
        if (edge + 1) / 8 > plan.worth and not cannot_assail(fight, me, assault):
            return assault
    return plan.action


def _could_keep_up(me: Fighter, prepared: Prepared) -> bool:
    """Only one thing is sustained at a time, and seldom for long in a melee. A zone is laid once,
    and only a written line knows when to leap, or where a wall or a fog should go."""
    if prepared.springs:
        return False
    if prepared.placed and (me.has(prepared.name) or not (prepared.hostile and prepared.spread)):
        return False
    return not prepared.sustained or not (me.sustaining or me.engaged)


def _at_least(face: int) -> float:
    """Roughly the chance that a stress die comes to this much."""
    return 1.0 if face <= 0 else min(0.9, max(0.0, (11 - face) / 10))


def _chance(me: Fighter, prepared: Prepared, penalty: int) -> float:
    if prepared.verb == "unleash":
        return 1.0
    if prepared.verb == "miracle":
        return min(0.9, (prepared.power + _best_passion(me) - 2) / 10)
    return _at_least(prepared.level * (2 if prepared.halved else 1) - prepared.bonus - penalty)


def _best_passion(me: Fighter) -> int:
    passions = me.profile.passions
    return me.profile.sheet.passions[passions[0]] if passions else 0


def _weigh(
    fight: Ars4Fight, me: Fighter, foe: Fighter, prepared: Prepared, chance: float, plan: Plan
) -> None:
    power = prepared.power
    tiring = prepared.fatigue
    if prepared.verb == "use":
        likely = max(prepared.level, prepared.bonus + _DIE)
        power = min(likely, usual_level(me.reserve, prepared, power))
    if tiring and me.fatigue_levels and me.fatigue + tiring >= me.fatigue_levels:
        return
    walk = stride(fight, me, prepared)
    for target in _candidates(fight, me, foe, prepared):
        if prepared.spread:
            worth = _area_worth(fight, me, prepared, target, power)
        else:
            worth = _worth(fight, me, prepared, target, power)
        worth = worth * chance - 0.4 * tiring
        if worth <= plan.worth:
            continue
        if fight.space.distance(me, target) <= me.reach(prepared, target) + walk:
            passions = me.profile.passions
            how = (("passion", passions[0]),) if prepared.verb == "miracle" and passions else ()
            action = Action(prepared.verb, prepared.name, target.name, None, how)
            if not out_of_range(fight, me, prepared, action, walk):
                plan.worth = worth
                plan.action = action


def _candidates(fight: Ars4Fight, me: Fighter, foe: Fighter, prepared: Prepared) -> list[Fighter]:
    if prepared.range == "self" or prepared.summons:
        return [me]
    if prepared.hostile:
        if me.engaged and not prepared.spread:
            return me.engaged
        return [foe] if prepared.range == "touch" else foes_in_mind(fight.world, me)
    if prepared.radius and not (prepared.doses or prepared.dispels):
        # A blessing is centred on its giver, or on the nearest of the fighting.
        return [me] + [ally for ally in foe.engaged if ally.side == me.side and ally is not me][:1]
    members = fight.world.side(me.side).members
    allies = allies_in_mind(fight.world, me)
    if prepared.doses and len(members) < 2 * len(allies) + _DIE:
        return members  # The fallen can be healed too.
    return [*allies, foe] if prepared.dispels else allies


def _area_worth(
    fight: Ars4Fight, me: Fighter, prepared: Prepared, centre: Fighter, power: int
) -> float:
    """Nothing at all if a friend is in the blast."""
    if endangers(fight, me, prepared, centre.x, centre.y):
        return 0.0
    worths: list[int] = []
    for side in fight.world.sides:
        if prepared.dispels or (side.name != me.side) == prepared.hostile:
            for target in fight.space.within_on(side, centre.x, centre.y, prepared.spread):
                worths.append(round(16 * _worth(fight, me, prepared, target, power)))
    most = prepared.spell.most
    return sum(worths if most is None else sorted(worths, reverse=True)[:most]) / 16


def _worth(fight: Ars4Fight, me: Fighter, prepared: Prepared, target: Fighter, power: int) -> float:
    friend = target.side == me.side
    effects = prepared.spell.effects
    choosy = prepared.choosy or (fight.hooked and len(target.conditions) > 0)
    if choosy and not _fits(fight, prepared, target):
        return 0.0
    worth = 0.0
    for dose in prepared.doses:
        harm = _harm_done(dose, target, power)
        if not (choosy and len(effects) > 1 and misfit(fight, dose.effect, target)):
            worth += -harm if friend else harm
    if target.active and not target.has(prepared.name):
        if prepared.lingers:
            worth += _lasting_worth(me, prepared, target) * _unsaved(effects[-1].save, target)
        if prepared.has_parts:
            worth += _worth_of_parts(fight, me, prepared, target)
    if prepared.dispels:
        worth += _dispelling_worth(fight, me, prepared, target)
    return worth if friend or worth <= 0 else worth * _penetration_chance(fight, prepared, target)


def _fits(fight: Ars4Fight, prepared: Prepared, target: Fighter) -> bool:
    """Until a fight is hooked, only a creature's nature bears on it."""
    known = None if fight.hooked else prepared.fits.get(target.profile)
    if known is None:
        known = target.profile.hit_dice <= prepared.hit_dice
        known = known and not all(misfit(fight, one, target) for one in prepared.spell.effects)
        if not target.conditions:
            prepared.fits[target.profile] = known
    return known


def _worth_of_parts(fight: Ars4Fight, me: Fighter, prepared: Prepared, target: Fighter) -> float:
    """Help is given once a fight, lest a caster do nothing but vanish and appear."""
    if target.side == me.side:
        if prepared.name in me.worked or (target is not me and not target.engaged):
            return 0.0
    elif _is_harmless(target):
        return 0.0
    worth = 0.0
    for effect in prepared.intricate:
        if (effect.size > 0 or effect.shape or effect.enchant) and not target.engaged:
            continue  # It is for one who is trading blows.
        worth += lasting.worth(fight, me, effect, target) * _unsaved(effect.save, target)
    return _OUT_OF_ACTION * worth * target.health()


def _is_harmless(foe: Fighter) -> bool:
    return len(foe.conditions) > 0 and (foe.held or foe.has("routed") or foe.has("ridden"))


def _unsaved(ease: int | None, target: Fighter) -> float:
    return 1.0 if ease is None else 1 - _at_least(ease - target.profile.stamina)


def _harm_done(dose: Dose, target: Fighter, power: int) -> float:
    """Healing is harm undone, so it counts below 0."""
    amount = dose.mean(power)
    if dose.what == "harm":
        levels = (amount - total(body.soak_against(target, dose.kind, dose.soaked))) / 5
        likely = max(max(levels - 0.3, (levels + 1) / 5), 0.0)
        likely = min(likely, float(target.body_levels - target.wounds))
        idle = target.conditions and (target.has("asleep") or target.has("ridden"))
        return likely * _NO_THREAT if idle else likely
    if dose.what == "heal":
        urgency = 0.2 * target.wounds if target.active else 1.5
        return -urgency * min(amount, float(target.wounds))
    if amount < 0:
        return -0.15 * min(-amount, float(target.fatigue)) * target.fatigue
    return 0.8 * amount if target.fatigue_levels else 0.0


def _lasting_worth(me: Fighter, prepared: Prepared, target: Fighter) -> float:
    if prepared.summons:
        return 0.0 if prepared.name in me.worked else 1.0 + prepared.summons
    urgency = 1.0 if target.engaged else 0.7
    if target.side == me.side:
        return -_OUT_OF_ACTION if prepared.binds else min(2.0, prepared.edge / 5) * urgency
    if _is_harmless(target):
        return 0.0
    if prepared.binds:
        return _OUT_OF_ACTION * target.health()
    worth = -prepared.edge / 6 * urgency
    for condition in prepared.inflicts:
        if not target.has(condition) and (condition != "silenced" or target.profile.speaks_spells):
            worth += 0.8
    return worth


def _dispelling_worth(fight: Ars4Fight, me: Fighter, prepared: Prepared, target: Fighter) -> float:
    worth = 0.0
    for condition in dispellable(fight.world, me, target, prepared.level):
        worth += _OUT_OF_ACTION if condition.holds or "summoned" in condition.tags else 1.0
    return worth


def _penetration_chance(fight: Ars4Fight, prepared: Prepared, target: Fighter) -> float:
    chance = 1.0
    if not prepared.resisted:
        return chance
    for defence in defences(target):
        guard = total(strength(target, defence, prepared.form))
        tenths = -favour(fight, prepared.source, defence.power)
        if defence.power == "purity":
            chance *= _at_least(scaled(guard, tenths))
        else:
            needed = scaled(guard + _DIE * defence.rolled, tenths) - total(prepared.penetration)
            chance *= _at_least(needed * (2 if prepared.halved else 1) - prepared.bonus)
    return chance
