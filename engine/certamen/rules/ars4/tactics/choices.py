"""What a combatant does when the scenario does not say."""

from typing import Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.mechanics.space.targets import allies_in_mind
from certamen.rules.ars4.combat.arms import Arm
from certamen.rules.ars4.combat.melee import MOST_ATTACKS
from certamen.rules.ars4.combat.missiles import ease_factor, is_loaded
from certamen.rules.ars4.combat.movement import open_foe, opponent, pace
from certamen.rules.ars4.combat.planes import beyond_touch
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.tactics.appraisal import best_magic

_STAND: Final = Action("stand")
_GOOD_DIE: Final = 8
_FEEBLE: Final = 0.1


def default_action(fight: Ars4Fight, me: Fighter) -> Action:
    foe = opponent(me) or open_foe(fight, me)
    if foe is None:
        return WAIT
    if me.has("prone") and _worth_rising(fight, me):
        return _STAND
    untouchable = beyond_touch(me, foe)
    if me.profile.gifted:
        to_beat = 0.0 if untouchable else _best_blows(fight, me, foe)[1]
        if magic := best_magic(fight, me, foe, to_beat):
            return magic
    if untouchable:
        too_far = 0 < me.profile.spell_range < fight.space.distance(me, foe)
        return Action("move", "", foe.name) if too_far else WAIT
    if not me.engaged:
        for missile in me.profile.missiles:
            if (plan := _with_missile(fight, me, foe, missile)) is not None:
                return plan
        if me.profile.gifted and (nearer := _for_a_spell(fight, me, foe)) is not None:
            return nearer
        if me.profile.gifted and _blow_worth(me, foe) <= _FEEBLE and _is_screened(fight, me):
            return WAIT
    weapon = melee_arm(me).name
    if "disarming" in me.profile.styles and _worth_disarming(fight, me, foe):
        return Action("attack", weapon, foe.name, None, (("disarm", 1),))
    if "multiple-attacks" in me.profile.styles and (attacks := _best_blows(fight, me, foe)[0]) > 1:
        return Action("attack", weapon, foe.name, None, (("attacks", attacks),))
    return Action("attack", weapon, foe.name)


def _for_a_spell(fight: Ars4Fight, me: Fighter, foe: Fighter) -> Action | None:
    """A caster hurries into range, or walks round what is in the way."""
    farthest = me.profile.spell_range
    if farthest <= pace(me):
        return None
    if farthest < fight.space.distance(me, foe):
        return Action("move", "", foe.name)
    walled = fight.space.is_walled_off(me, foe)
    return Action("move", "", foe.name, None, (("gait", "walk"),)) if walled else None


def _best_blows(fight: Ars4Fight, me: Fighter, foe: Fighter) -> tuple[int, float]:
    """How many attacks to make, and their worth. Only the schooled think of more than one."""
    school, penalty = me.profile.styles.get("multiple-attacks", 0), fight.laws.situation_penalty
    best, most = 1, _blow_worth(me, foe)
    for further in range(1, MOST_ATTACKS):
        if school <= penalty * (further - 1):
            break
        worth = (1 + further) * _blow_worth(me, foe, min(0, school - penalty * further))
        if worth > most:
            best, most = 1 + further, worth
    return best, most


def _worth_disarming(fight: Ars4Fight, me: Fighter, foe: Fighter) -> bool:
    """For a master of it, if one blow at the foe bare-handed is worth two at him armed."""
    if me.profile.styles.get("disarming", 0) < max(1, fight.laws.situation_penalty):
        return False
    guard = foe.guard()
    exposed = _blow_worth(me, foe, guard.defense - foe.profile.bare.defense)
    return guard.held and not foe.held and exposed > 2 * _blow_worth(me, foe)


def _worth_rising(fight: Ars4Fight, me: Fighter) -> bool:
    """One who is floored as soon as he rises would otherwise never strike a blow."""
    hindered = me.profile.styles.get("prone", 0) < fight.laws.situation_penalty
    return hindered and not (me.engaged and me.action.do == "stand")


def _blow_worth(me: Fighter, foe: Fighter, bonus: int = 0) -> float:
    """Roughly the Body levels that a round of melee would cost the foe."""
    arm = melee_arm(me)
    edge = arm.attack + bonus - foe.guard().defense
    chance = min(0.95, max(0.05, 0.45 + edge / 12))
    return max(_FEEBLE, chance * (max(edge, 0) + 3 + arm.damage - foe.profile.soak) / 5)


def _is_screened(fight: Ars4Fight, me: Fighter) -> bool:
    """A caster who is no fighter keeps back while others hold the line."""
    return any(ally.engaged for ally in allies_in_mind(fight.world, me))


def default_passion(fight: Ars4Fight, me: Fighter) -> Action:
    return Action("invoke", me.profile.passions[0])


def melee_arm(me: Fighter) -> Arm:
    return me.profile.bare if me.conditions and me.is_unarmed() else me.profile.best


def _with_missile(fight: Ars4Fight, me: Fighter, foe: Fighter, missile: Arm) -> Action | None:
    """An archer gets near enough for a good roll to hit; others shoot if too far to charge."""
    space = fight.space
    if space.field is not None:
        foe = space.nearest_in_line(me, missile.carry) or foe
    gap = space.distance(me, foe)
    archer = me.profile.first is missile
    if me.is_unarmed() or not (archer or gap > 2 * pace(me)):
        return None
    if not is_loaded(me, missile):
        return WAIT if archer and me.has("reloading") else None
    if space.is_walled_off(me, foe):
        walks = archer and space.can_get_at(me, foe.x, foe.y, missile.carry)
        return Action("shoot", missile.name, foe.name) if walks else None
    if not space.sees(me, foe):
        return None
    margin = missile.attack + _GOOD_DIE - total(ease_factor(fight, me, foe, missile))
    if margin >= 0 and gap <= missile.carry:
        wounds = margin + missile.damage >= foe.profile.soak
        return Action("shoot", missile.name, foe.name) if archer or wounds else None
    if archer and gap > missile.range:
        gait = "hurry" if gap > missile.carry else "walk"
        return Action("move", "", foe.name, None, (("gait", gait),))
    return None
