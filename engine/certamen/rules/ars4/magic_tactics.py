"""Which feat, if any, is worth more than a blow. Worth is reckoned in Body levels."""

from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.targets import allies_in_mind, foes_in_mind
from certamen.rules.ars4 import body
from certamen.rules.ars4.casting import undead_near
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.engagement import stride
from certamen.rules.ars4.feats import Feat
from certamen.rules.ars4.matrix import scaled
from certamen.rules.ars4.psionics import MIND_RANGE, affordable, reserve_cost
from certamen.rules.ars4.reach import endangers_friends, lacking, out_of_range, reach
from certamen.rules.ars4.resistance import defences, favour, strength
from certamen.rules.ars4.workings import soak_of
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
        if chance > 0 and not (feat.sustained and me.sustaining) and not lacking(fight, me, feat):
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


def _at_least(face: int) -> float:
    """Roughly the chance that a stress die comes to this much."""
    return 1.0 if face <= 0 else min(0.9, max(0.0, (11 - face) / 10))


def _chance(me: Fighter, feat: Feat, penalty: int) -> float:
    if feat.verb == "unleash":
        return 1.0
    if feat.verb == "miracle":
        return min(0.9, (feat.power + _best_passion(me) - 2) / 10)
    return _at_least(feat.level * (2 if feat.halved else 1) - total(feat.mods) - penalty)


def _best_passion(me: Fighter) -> int:
    passions = me.profile.passions
    return me.profile.sheet.passions[passions[0]] if passions else 0


def _weigh(
    fight: Ars4Fight, me: Fighter, foe: Fighter, feat: Feat, chance: float, plan: Plan
) -> None:
    power = feat.power
    tiring = feat.fatigue
    if feat.verb == "use":
        power = max(feat.level, min(affordable(me, feat, feat.power), total(feat.mods) + _DIE))
        tiring = max(0, reserve_cost(power, feat.power) - me.reserve)
    if tiring and me.fatigue_levels and me.fatigue + tiring >= me.fatigue_levels:
        return
    walk = stride(fight, me, feat)
    for target in _candidates(fight, me, foe, feat):
        if me.distance(target) > reach(me, feat, target) + walk:
            continue
        if feat.radius:
            worth = _area_worth(fight, me, feat, target, power)
        else:
            worth = _worth(fight, me, feat, target, power)
        worth = worth * chance - 0.4 * tiring
        if worth > plan.worth:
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
    worth = 0.0
    for dose in feat.doses:
        amount = dose.mean(power)
        if dose.what == "harm":
            levels = (amount - total(soak_of(target, dose))) / 5
            worth += min(
                max(levels - 0.3, (levels + 1) / 5, 0.0), target.body_levels - target.wounds
            )
        elif dose.what == "heal":
            mended = min(amount, target.wounds)
            raised = target.status == "incapacitated"
            worth += mended * (1.5 if raised else 0.2 * target.wounds if target.active else 0.0)
        elif amount < 0:
            worth += 0.15 * min(-amount, target.fatigue) * target.fatigue
        elif target.fatigue_levels:
            worth += 0.8 * amount
    if target.active and not target.has(feat.name):
        worth += _lasting_worth(me, feat, target)
    if feat.dispels:
        worth += _dispelling_worth(fight, me, feat, target)
    return worth * _penetration_chance(fight, feat, target) if feat.hostile else worth


def _lasting_worth(me: Fighter, feat: Feat, target: Fighter) -> float:
    if feat.summons:
        return 0.0 if feat.name in me.worked else 1.0 + feat.summons
    if not feat.hostile:
        return min(2.0, feat.shift / 5) * (1.0 if target.engaged else 0.7)
    if target.held or target.has("routed"):
        return 0.0
    return _OUT_OF_ACTION * target.health() if feat.binds else 0.8 * feat.inflicts - feat.shift / 6


def _dispelling_worth(fight: Ars4Fight, me: Fighter, feat: Feat, target: Fighter) -> float:
    worth = 0.0
    for condition in target.conditions:
        if 0 < condition.level <= feat.level and fight.world.named[condition.by].side != me.side:
            worth += _OUT_OF_ACTION if condition.holds or "summoned" in condition.tags else 1.0
    return worth


def _penetration_chance(fight: Ars4Fight, feat: Feat, target: Fighter) -> float:
    chance = 1.0
    for defence in defences(target) if feat.resisted else ():
        guard = total(strength(target, defence, feat))
        tenths = -favour(fight, feat.source, defence.power)
        if defence.power == "purity":
            chance *= _at_least(scaled(guard, tenths))
        else:
            needed = scaled(guard + _DIE * defence.rolled, tenths) - total(feat.penetration)
            chance *= _at_least(needed * (2 if feat.halved else 1) - total(feat.mods))
    return chance
