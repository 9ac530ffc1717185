"""What a combatant does when the scenario does not say."""

from typing import Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.rules.ars5 import brawling, duel, groups, magic_tactics
from certamen.rules.ars5.blows import INCREMENTS, melee_arm, missile_arm
from certamen.rules.ars5.combatant import REACH, Ars5Fight, Fighter
from certamen.rules.ars5.defense import guard_of, range_penalty
from certamen.rules.ars5.movement import pace
from certamen.rules.ars5.rolls import fatigue_penalty
from certamen.rules.common.movement import in_range

_RECOVER: Final = Action("recover")
_REGROUP: Final = Action("regroup")
_EXERT: Final = (("exert", "attack"),)
_WALK: Final = (("gait", "walk"),)
_LUCK: Final = 8
"""By how much one die may be hoped to beat another, over several shots."""


def default_action(fight: Ars5Fight, me: Fighter) -> Action:
    foe = _foe(fight, me)
    if foe is None:
        return WAIT
    profile = me.profile
    if me.grappler is not None:
        return Action("attack", "", foe.name)
    if me.conditions and brawling.setback(me) is not None:
        return _RECOVER
    if me.duel_arts and (rival := duel.rival(fight, me)) is not None and rival.duel_arts:
        return Action("duel", "", rival.name)
    if profile.battle_magic and (spell := magic_tactics.best(fight, me, foe)) is not None:
        return spell
    if profile.social and not in_range(me, foe, REACH) and (duty := _duty(fight, me, foe)):
        return duty
    if profile.missiles and (shot := _shot(me, foe)) is not None:
        return shot
    if profile.peaceable:
        return WAIT
    return _blow(me, foe)


def _foe(fight: Ars5Fight, me: Fighter) -> Fighter | None:
    """Whoever holds it, then its opponent, then an assailant, then the nearest."""
    if me.grappler is not None:
        return me.grappler
    opponent = me.opponent
    if opponent is not None and opponent.active and in_range(me, opponent, REACH):
        return opponent
    for foe in me.assailants:
        if foe.opponent is me and foe.can_act():
            return foe
    return fight.world.nearest_foe(me)


def _blow(me: Fighter, foe: Fighter) -> Action:
    """It exerts itself for as long as the Fatigue costs it no penalty."""
    fresh = _can_spare_a_level(me) and all(_can_spare_a_level(other) for other in me.members)
    if fresh and melee_arm(me).skill:
        return Action("attack", "", foe.name, None, _EXERT)
    last = me.action
    if last.at == foe.name and last.do == "attack" and not last.how and not last.what:
        return last
    return Action("attack", "", foe.name)


def _can_spare_a_level(me: Fighter) -> bool:
    spare = me.fatigue + 1 < me.fatigue_levels and fatigue_penalty(me, me.fatigue + 1) == 0
    return spare and not me.profile.virtues.has("enfeebled")


def _duty(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action | None:
    """Re-form a broken group while there is time; and stay by a ward, not charge off."""
    if not in_range(me, foe, pace(foe, "hurry")) and groups.stragglers(fight, me):
        return _REGROUP
    near = fight.laws.options.guard_distance
    ward = next((ward for ward in me.wards if ward.active), None)
    if ward is None or me.has("berserk") or me.pressed_by() or in_range(foe, ward, near + REACH):
        return None
    if not in_range(me, ward, near) and not me.has("rooted"):
        return Action("move", "", ward.name)
    return _shot(me, foe) or WAIT


def _shot(me: Fighter, foe: Fighter) -> Action | None:
    """An archer shoots while luck could wound; others only when too far to charge."""
    arm = missile_arm(me)
    if arm is None or me.pressed_by() or me.has("disarmed") or me.has("berserk"):
        return None
    gap = me.distance(foe)
    archer = me.profile.first is arm
    if not archer and gap <= pace(me, "hurry") + REACH:
        return None
    if arm.reload and me.has("reloading"):
        return WAIT if gap > pace(foe, "hurry") + REACH else None
    advantage = arm.attack + total(range_penalty(gap, arm.range)) + _LUCK - guard_of(foe).evasion
    hopeful = advantage > max(0, foe.profile.soak - arm.damage) and gap <= INCREMENTS * arm.range
    best = melee_arm(me)
    prefers = arm.attack + arm.damage > best.attack + best.damage
    if hopeful or (prefers and gap <= arm.range):
        return Action("shoot", arm.name, foe.name)
    return _advance(me, foe) if archer and prefers else None


def _advance(me: Fighter, foe: Fighter) -> Action:
    return WAIT if me.has("rooted") else Action("move", "", foe.name, None, _WALK)
