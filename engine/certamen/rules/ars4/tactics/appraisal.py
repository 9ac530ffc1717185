"""Which feat, if any, is worth more than a blow. Worth is reckoned in Body levels."""

from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.mechanics.effects.lasting import dispellable
from certamen.mechanics.space.targets import allies_in_mind, foes_in_mind
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.movement import stride
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.magic.casting import undead_near
from certamen.rules.ars4.magic.prepared import Dose, Feat
from certamen.rules.ars4.magic.psionics import MIND_RANGE, affordable, reserve_cost
from certamen.rules.ars4.magic.refusals import endangers_friends, lacking, out_of_range, reach
from certamen.rules.ars4.magic.resistance import defences, favour, strength
from certamen.rules.ars4.magic.table_of_powers import scaled
from certamen.rules.ars4.magic.working import soak_of
from certamen.rules.common.movement import in_range

_DIE: Final = 6
_OUT_OF_ACTION: Final = 3.0


class Plan:
    """The best action found so far."""

    def __init__(self, worth: float) -> None:
        self.worth = worth
        self.action: Action | None = None


def best_feat(fight: Ars4Fight, me: Fighter, foe: Fighter, to_beat: float) -> Action | None:
    plan = Plan(to_beat)
    penalty = total(body.penalties(me))
    for feat in me.profile.feats:
        chance = _chance(me, feat, penalty)
        if chance > 0 and _could_keep_up(me, feat) and not lacking(fight, me, feat):
            _weigh(fight, me, foe, feat, chance, plan)
    if me.profile.true_faith and plan.worth < _OUT_OF_ACTION:
        force = 10 * me.profile.true_faith + _DIE + penalty
        if any(undead.profile.sheet.might <= force for undead in undead_near(fight, me)):
            return Action("turn")
    if me.profile.insight and foe.profile.insight and in_range(me, foe, MIND_RANGE):
        edge = me.profile.psychic_attack + me.profile.focus + penalty - foe.profile.psychic_defense
        if (edge + 1) / 8 > plan.worth:
            return Action("assail", "", foe.name)
    return plan.action


def _could_keep_up(me: Fighter, feat: Feat) -> bool:
    """Only one thing is sustained at a time, and seldom for long in a melee."""
    return not feat.sustained or not (me.sustaining or me.engaged)


def _at_least(face: int) -> float:
    """Roughly the chance that a stress die comes to this much."""
    return 1.0 if face <= 0 else min(0.9, max(0.0, (11 - face) / 10))


def _chance(me: Fighter, feat: Feat, penalty: int) -> float:
    if feat.verb == "unleash":
        return 1.0
    if feat.verb == "miracle":
        return min(0.9, (feat.power + _best_passion(me) - 2) / 10)
    return _at_least(feat.level * (2 if feat.halved else 1) - feat.bonus - penalty)


def _best_passion(me: Fighter) -> int:
    passions = me.profile.passions
    return me.profile.sheet.passions[passions[0]] if passions else 0


def _weigh(
    fight: Ars4Fight, me: Fighter, foe: Fighter, feat: Feat, chance: float, plan: Plan
) -> None:
    power = feat.power
    tiring = feat.fatigue
    if feat.verb == "use":
        power = max(feat.level, min(affordable(me, feat, feat.power), feat.bonus + _DIE))
        tiring = max(0, reserve_cost(power, feat.power) - me.reserve)
    if tiring and me.fatigue_levels and me.fatigue + tiring >= me.fatigue_levels:
        return
    walk = stride(fight, me, feat)
    for target in _candidates(fight, me, foe, feat):
        if feat.radius:
            worth = _area_worth(fight, me, feat, target, power)
        else:
            worth = _worth(fight, me, feat, target, power)
        worth = worth * chance - 0.4 * tiring
        if worth > plan.worth and me.distance(target) <= reach(me, feat, target) + walk:
            passions = me.profile.passions
            how = (("passion", passions[0]),) if feat.verb == "miracle" and passions else ()
            action = Action(feat.verb, feat.name, target.name, None, how)
            if not out_of_range(fight, me, feat, action, walk):
                plan.worth = worth
                plan.action = action


def _candidates(fight: Ars4Fight, me: Fighter, foe: Fighter, feat: Feat) -> list[Fighter]:
    if feat.range == "self" or feat.summons:
        return [me]
    if feat.hostile:
        if me.engaged and not feat.radius:
            return me.engaged
        return [foe] if feat.range == "touch" else foes_in_mind(fight.world, me)
    if feat.radius and not (feat.doses or feat.dispels):
        # A blessing is centred on its giver, or on the nearest of the fighting.
        return [me] + [ally for ally in foe.engaged if ally.side == me.side and ally is not me][:1]
    members = fight.world.side(me.side).members
    allies = allies_in_mind(fight.world, me)
    if feat.doses and len(members) < 2 * len(allies) + _DIE:
        return members  # The fallen can be healed too.
    return [*allies, foe] if feat.dispels else allies


def _area_worth(fight: Ars4Fight, me: Fighter, feat: Feat, centre: Fighter, power: int) -> float:
    """Nothing at all if a friend is in the blast."""
    world = fight.world
    if endangers_friends(fight, me, feat, centre.x, centre.y):
        return 0.0
    worth = 0.0
    for side in world.sides:
        if feat.dispels or (side.name != me.side) == feat.hostile:
            for target in side.within(centre.x, centre.y, feat.radius):
                worth += round(16 * _worth(fight, me, feat, target, power))
    return worth / 16


def _worth(fight: Ars4Fight, me: Fighter, feat: Feat, target: Fighter, power: int) -> float:
    friend = target.side == me.side
    worth = 0.0
    for dose in feat.doses:
        harm = _harm_done(dose, target, power)
        worth += -harm if friend else harm
    if feat.imposes and target.active and not target.has(feat.name):
        worth += _lasting_worth(me, feat, target)
    if feat.dispels:
        worth += _dispelling_worth(fight, me, feat, target)
    return worth if friend or worth <= 0 else worth * _penetration_chance(fight, feat, target)


def _harm_done(dose: Dose, target: Fighter, power: int) -> float:
    """Healing is harm undone, so it counts below 0."""
    amount = dose.mean(power)
    if dose.what == "harm":
        levels = (amount - total(soak_of(target, dose))) / 5
        likely = max(max(levels - 0.3, (levels + 1) / 5), 0.0)
        return min(likely, float(target.body_levels - target.wounds))
    if dose.what == "heal":
        urgency = 0.2 * target.wounds if target.active else 1.5
        return -urgency * min(amount, float(target.wounds))
    if amount < 0:
        return -0.15 * min(-amount, float(target.fatigue)) * target.fatigue
    return 0.8 * amount if target.fatigue_levels else 0.0


def _lasting_worth(me: Fighter, feat: Feat, target: Fighter) -> float:
    if feat.summons:
        return 0.0 if feat.name in me.worked else 1.0 + feat.summons
    urgency = 1.0 if target.engaged else 0.7
    if target.side == me.side:
        return -_OUT_OF_ACTION if feat.binds else min(2.0, feat.edge / 5) * urgency
    if target.held or target.has("routed"):
        return 0.0
    if feat.binds:
        return _OUT_OF_ACTION * target.health()
    worth = -feat.edge / 6 * urgency
    for condition in feat.inflicts:
        if not target.has(condition) and (condition != "silenced" or target.profile.speaks_spells):
            worth += 0.8
    return worth


def _dispelling_worth(fight: Ars4Fight, me: Fighter, feat: Feat, target: Fighter) -> float:
    worth = 0.0
    for condition in dispellable(fight.world, me, target, feat.level):
        worth += _OUT_OF_ACTION if condition.holds or "summoned" in condition.tags else 1.0
    return worth


def _penetration_chance(fight: Ars4Fight, feat: Feat, target: Fighter) -> float:
    chance = 1.0
    if not (feat.hostile and feat.resisted):
        return chance
    for defence in defences(target):
        guard = total(strength(target, defence, feat))
        tenths = -favour(fight, feat.source, defence.power)
        if defence.power == "purity":
            chance *= _at_least(scaled(guard, tenths))
        else:
            needed = scaled(guard + _DIE * defence.rolled, tenths) - total(feat.penetration)
            chance *= _at_least(needed * (2 if feat.halved else 1) - feat.bonus)
    return chance
