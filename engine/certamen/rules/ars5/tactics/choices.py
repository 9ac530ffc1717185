"""What a combatant does when the scenario does not say."""

from typing import Final

from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.core.space import FAR
from certamen.mechanics.space.targets import allies_in_mind
from certamen.rules.ars5.combat import brawling, circumstances, groups
from certamen.rules.ars5.combat.attacks import INCREMENTS, melee_arm, missile_arm
from certamen.rules.ars5.combat.defense import even_advantage, guard_of, range_penalty
from certamen.rules.ars5.combat.movement import can_reach, is_crowded_out, pace
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import fatigue_penalty
from certamen.rules.ars5.laws import REACH
from certamen.rules.ars5.magic import duel
from certamen.rules.ars5.tactics import spells
from certamen.tactics.quarry import quarry

_RECOVER: Final = Action("recover")
_REGROUP: Final = Action("regroup")
_EXERT: Final = (("exert", "attack"),)
_CLOSE_RANKS: Final = (("bonus", "defense"),)
_WALK: Final = (("gait", "walk"),)
_OTHERS_TRIED: Final = 6
_LUCK: Final = 8
"""By how much one die may be hoped to beat another, over several shots."""


def default_action(fight: Ars5Fight, me: Fighter) -> Action:
    foe = _foe(fight, me)
    if foe is None:
        return WAIT
    profile = me.profile
    if me.conditions and me.grappler is None and brawling.setback(me):
        return _RECOVER
    if me.duel_arts and (rival := duel.rival(fight, me)) is not None and rival.duel_arts:
        return Action("move" if fight.space.is_walled_off(me, rival) else "duel", "", rival.name)
    if profile.battle_magic and (spell := spells.best(fight, me, foe)) is not None:
        return spell
    if me.grappler is not None:
        return Action("attack", "", foe.name)
    if profile.social and not can_reach(fight, me, foe) and (duty := _duty(fight, me, foe)):
        return duty
    if profile.missiles and (shot := _shot(fight, me, foe)) is not None:
        return shot
    if profile.peaceable:
        return WAIT
    if profile.hermetic and _leaves_it_to_others(fight, me, foe):
        return _bring_up_guards(fight, me, foe)
    if fight.space.field is not None and is_crowded_out(fight, me, foe):
        other = _less_beset(fight, me)
        return WAIT if other is None else _blow(me, other)
    if foe.vanguard is not None and _should_split(me, foe):
        return Action("split", "", foe.name)
    return _blow(me, foe)


def _foe(fight: Ars5Fight, me: Fighter) -> Fighter | None:
    """Whoever holds it, then its opponent, then an assailant, then the nearest."""
    if me.grappler is not None:
        return me.grappler
    opponent = me.opponent
    stays = opponent is not None and opponent.active and opponent.side != me.side
    if opponent is not None and stays and can_reach(fight, me, opponent):
        return opponent
    for foe in me.assailants:
        if foe.opponent is me and foe.can_act() and foe.side != me.side:
            return foe
    return quarry(fight.world, me, REACH)


def _less_beset(fight: Ars5Fight, me: Fighter) -> Fighter | None:
    """A foe nearby who can be got at, and at whom there may be room to strike."""
    space = fight.space
    for foe in space.foes_by_distance(me)[:_OTHERS_TRIED]:
        if can_reach(fight, me, foe):
            if not is_crowded_out(fight, me, foe):
                return foe
        elif not (foe.front().pressed_by() or me.pressed_by()):
            way = space.course(me, foe.x, foe.y, FAR, REACH).points
            if way and space.reaches_point(foe, way[-1][0], way[-1][1], REACH):
                return foe
    return None


def _blow(me: Fighter, foe: Fighter) -> Action:
    """It exerts itself for as long as the Fatigue costs it no penalty."""
    fresh = _can_spare_a_level(me) and all(_can_spare_a_level(other) for other in me.members)
    exerts = fresh and melee_arm(me).skill > 0
    if me.leader is not None and _should_close_ranks(me, foe):
        return Action("attack", "", foe.name, None, _CLOSE_RANKS + (_EXERT if exerts else ()))
    if exerts:
        return Action("attack", "", foe.name, None, _EXERT)
    last = me.action
    if last.at == foe.name and last.do == "attack" and not last.how and not last.what:
        return last
    return Action("attack", "", foe.name)


def _past_soak(me: Fighter, foe: Fighter) -> int:
    """By how much a blow would wound if the dice were even; 0 or less if it would not."""
    arm = melee_arm(me)
    advantage = even_advantage(me, arm, foe)
    return advantage if advantage <= 0 else advantage + arm.damage - foe.profile.soak


def _leaves_it_to_others(fight: Ars5Fight, me: Fighter, foe: Fighter) -> bool:
    """A magus with no spell for the moment keeps out of a hopeless melee, if others will fight."""
    if can_reach(fight, me, foe) or me.members or _past_soak(me, foe.front()) > -_LUCK // 2:
        return False
    return any(_takes_the_field(ally) for ally in allies_in_mind(fight.world, me))


def _bring_up_guards(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action:
    """Defenders will not leave their ward, so he goes just near enough for them to strike."""
    near = fight.laws.options.guard_distance
    escorted = any(guard.can_act() for guard in me.guards)
    if not escorted or fight.space.reaches(me, foe, near + REACH) or me.has("rooted"):
        return WAIT
    way = fight.space.course(me, foe.x, foe.y, FAR, near).points
    return Action("move", to=way[-1]) if way else WAIT


def _takes_the_field(me: Fighter) -> bool:
    return not (me.profile.hermetic or me.profile.peaceable or me.held or _is_guarding(me))


def _should_close_ranks(me: Fighter, foe: Fighter) -> bool:
    """The group bonus goes to Defense if it can be spared, or several foes are drawing blood."""
    threats = len([other for other in me.pressed_by() if _past_soak(other, me) > 0])
    return threats > 1 or (threats == 1 and _past_soak(me, foe.front()) > 0)


def _should_split(me: Fighter, foe: Fighter) -> bool:
    """Splitting a trained group costs it its bonus: the best that one who cannot wound can do."""
    vanguard = foe.front()
    helped = any(other is not me for other in vanguard.pressed_by())
    return helped and vanguard.leader is not None and _past_soak(me, vanguard) <= 0


def _can_spare_a_level(me: Fighter) -> bool:
    spare = me.fatigue + 1 < me.fatigue_levels and fatigue_penalty(me, me.fatigue + 1) == 0
    return spare and not me.profile.virtues.has("enfeebled")


def _duty(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action | None:
    """Re-form a broken group while there is time; and stay by a ward, not charge off."""
    space, near = fight.space, fight.laws.options.guard_distance
    busy = foe.front().opponent is not None
    if (busy or not space.reaches(me, foe, pace(foe, "hurry"))) and groups.stragglers(fight, me):
        return _REGROUP
    ward = next((ward for guard in me.party() for ward in guard.wards if ward.active), None)
    # Nobody waits on a ward who is also a defender, or two might wait on each other for ever.
    if ward is None or ward.side != me.side or _is_guarding(ward):
        return None
    if me.has("berserk") or me.pressed_by() or space.reaches(foe, ward, near + REACH):
        return None
    by_ward = any(space.reaches(guard, ward, near) for guard in me.party() if ward in guard.wards)
    if not (by_ward or space.reaches(me, ward, REACH) or me.has("rooted")):
        return Action("move", "", ward.name)
    return _shot(fight, me, foe) or WAIT


def _is_guarding(me: Fighter) -> bool:
    return any(guard.wards for guard in me.front().party())


def _shot(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action | None:
    """An archer shoots while luck could wound; others only when too far to charge."""
    arm = missile_arm(me)
    if arm is None or me.pressed_by() or me.is_unarmed() or me.has("berserk"):
        return None
    space, archer = fight.space, me.profile.first is arm
    gap = way = space.distance(me, foe)
    shelter = 0
    if space.field is not None:
        way = space.laid_field().way_between(me, foe)
        if not space.reaches(me, foe, FAR):
            foe = space.nearest_in_line(me, INCREMENTS * arm.range) or foe
            gap = space.distance(me, foe)
        if not space.is_walled_off(me, foe):
            shelter = total(circumstances.defense_bonus(fight, foe, me))
        elif not archer:
            return None
    if not archer and way <= pace(me, "hurry") + REACH:
        return None
    if arm.reload and me.has("reloading"):
        return WAIT if way > pace(foe, "hurry") + REACH else None
    advantage = arm.attack + total(range_penalty(gap, arm.range)) + _LUCK - guard_of(foe).evasion
    advantage -= shelter
    hopeful = advantage > max(0, foe.profile.soak - arm.damage) and gap <= INCREMENTS * arm.range
    best = melee_arm(me)
    prefers = arm.attack + arm.damage > best.attack + best.damage
    cut_off = way >= FAR and gap <= INCREMENTS * arm.range
    if hopeful or cut_off or (prefers and gap <= arm.range):
        return Action("shoot", arm.name, foe.name)
    if not (archer and prefers):
        return None
    return WAIT if me.has("rooted") else Action("move", "", foe.name, None, _WALK)
