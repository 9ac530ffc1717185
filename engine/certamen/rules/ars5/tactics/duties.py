"""What groups, defenders and duellists do, and the manner of a blow."""

from typing import Any, Final

from certamen.core.events import WAIT, Action
from certamen.core.space import FAR
from certamen.mechanics.effects.mechanisms.monstrous import shrugs_off
from certamen.rules.ars5.combat import brawling, groups, refusals
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combat.attacks import melee_arm
from certamen.rules.ars5.combat.defense import even_advantage
from certamen.rules.ars5.combat.movement import can_reach, pace
from certamen.rules.ars5.combatant import BONDED, Ars5Fight, Fighter
from certamen.rules.ars5.dice import fatigue_penalty
from certamen.rules.ars5.laws import REACH
from certamen.rules.ars5.magic import duel, enchanted_blows
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.plan import Plan

_FEEBLE: Final = 0.05
"""The share that a turn of blows takes."""
_RECOVER: Final = Action("recover")
_REGROUP: Final = Action("regroup")
_EXERT: Final = (("exert", "attack"),)
_CLOSE_RANKS: Final = (("bonus", "defense"),)


def before_all(fight: Ars5Fight, me: Fighter) -> Action | None:
    if me.conditions and me.grappler is None and brawling.setback(me):
        return _RECOVER
    if me.duel_arts and (rival := duel.rival(fight, me)) is not None and rival.duel_arts:
        return Action("move" if fight.space.is_walled_off(me, rival) else "duel", "", rival.name)
    return None


def champion(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Fighter:
    """Who would meet a blow that is aimed at a foe."""
    guard = groups.defender_of(fight, foe, me) if foe.guards else None
    return (guard or foe).front()


def weigh_station(plan: Plan[Fighter, Any]) -> None:
    """One who would leave its place to seek a melee may have better to do where it is."""
    fight, me, best = plan.fight, plan.me, plan.best
    if best is not None and best.do != "attack":
        return
    foe = fight.space.nearest_foe(me)
    if foe is None or can_reach(fight, me, foe):
        return
    duty = _duty(fight, me, foe) if me.profile.social or me.wards else None
    if duty is None and _is_in_good_hands(plan) and not _can_join_in(plan):
        duty = _bring_up_guards(fight, me, foe)
    if duty is not None:
        plan.propose(duty, 2 * plan.worth)


def _is_in_good_hands(plan: Plan[Fighter, Any]) -> bool:
    """It has a defender to do its fighting, and no great skill of its own."""
    own = plan.measure
    is_a_fighter = own.melee > _FEEBLE and not own.keeps_back
    return not is_a_fighter and any(guard.can_act() for guard in plan.me.guards)


def _can_join_in(plan: Plan[Fighter, Any]) -> bool:
    """Its best is a telling blow at a foe so near that its defenders still cover it."""
    fight, me = plan.fight, plan.me
    foe = None if plan.best is None else fight.world.named.get(plan.best.at)
    if foe is None or not fight.space.reaches(me, foe, _cover(fight)):
        return False
    return plan.prices.blow(fight, me, foe) > 2 * _FEEBLE


def _cover(fight: Ars5Fight) -> float:
    """How far from their ward defenders can strike."""
    return fight.laws.options.guard_distance + REACH


def weigh_bond(plan: Plan[Fighter, Any]) -> None:
    """A familiar keeps by its magus. One that can fight leaves him only for foes who hang back."""
    fight, me, best = plan.fight, plan.me, plan.best
    bond = me.condition(BONDED)
    magus = None if bond is None else fight.world.named.get(bond.by)
    foe = fight.space.nearest_foe(me)
    if magus is None or foe is None or not (magus.profile.hermetic and magus.can_act()):
        return
    if (best is not None and best.do != "attack") or me.pressed_by():
        return
    near, can_fight = fight.laws.options.guard_distance, plan.measure.melee > _FEEBLE
    is_coming = _is_coming(fight, foe) and not measure_of(fight, foe).keeps_back
    if can_fight and (fight.space.reaches(foe, magus, _cover(fight)) or not is_coming):
        return
    is_by = fight.space.reaches(me, magus, near) or magus.aloft > 0
    plan.propose(WAIT if is_by else Action("move", "", magus.name), 2 * plan.worth)


def weapon_for(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Arm | None:
    """Its best, or else the first that can do anything to this foe."""
    best = melee_arm(me)
    if _can_tell(fight, me, best, foe):
        return best
    others = [] if me.is_unarmed() else [me.profile.arms[n] for n in me.profile.melee_names]
    return next((arm for arm in others if _can_tell(fight, me, arm, foe)), None)


def _can_tell(fight: Ars5Fight, me: Fighter, arm: Arm, foe: Fighter) -> bool:
    is_thwarted = "hurt-only-by" in foe.condition_index().values and shrugs_off(foe, me, arm.name)
    return not (arm.barred or is_thwarted or enchanted_blows.in_the_way(fight, me, arm, foe))


def blow(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action:
    """It exerts itself for as long as the Fatigue costs it no penalty."""
    if foe.vanguard is not None and me.grappler is None and _should_split(me, foe):
        return Action("split", "", foe.name)
    if me.profile.grapples and _should_seize(fight, me, foe):
        return Action("grapple", "", foe.name)
    if me.conditions or foe.conditions:
        arm = weapon_for(fight, me, foe)
        if arm is not None and arm is not melee_arm(me):
            return Action("attack", arm.name, foe.name)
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


def _should_seize(fight: Ars5Fight, me: Fighter, foe: Fighter) -> bool:
    """A hold keeps a lone foe from striking back, but leaves the beast open to any other."""
    if me.holding is not None or foe.grappler is not None or foe.guards or not foe.can_act():
        return False
    is_alone = foe.vanguard is None and all(other is foe for other in me.pressed_by())
    is_likely = even_advantage(me, me.profile.grapple, foe) >= 0
    is_quick_work = _past_soak(me, foe) > foe.profile.wound_tops[2]
    if is_quick_work or not (is_alone and is_likely):
        return False
    is_smaller = foe.profile.scores.size < me.profile.scores.size
    is_apt = is_smaller or me.profile.virtues.has("grapple")
    return is_apt and not refusals.grapple(fight, me, Action("grapple", "", foe.name))


def _past_soak(me: Fighter, foe: Fighter) -> int:
    """By how much a blow would wound if the dice were even; 0 or less if it would not."""
    arm = melee_arm(me)
    advantage = even_advantage(me, arm, foe)
    return advantage if advantage <= 0 else advantage + arm.damage - foe.profile.soak


def _bring_up_guards(fight: Ars5Fight, me: Fighter, foe: Fighter) -> Action | None:
    """Defenders will not leave their ward, so he goes just near enough for them to strike."""
    near = fight.laws.options.guard_distance
    if fight.space.reaches(me, foe, _cover(fight)) or me.has("rooted"):
        return WAIT
    way = fight.space.course(me, foe.x, foe.y, FAR, near).points
    return Action("move", to=way[-1]) if way else None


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
    if me.has("berserk") or me.pressed_by():
        return None
    menace = space.nearest_foe(ward)
    if menace is not None and space.reaches(menace, ward, _cover(fight)):
        return blow(fight, me, menace) if weapon_for(fight, me, menace) is not None else None
    if not (_is_coming(fight, foe) or ward.doing == "move"):
        return None
    by_ward = any(space.reaches(guard, ward, near) for guard in me.party() if ward in guard.wards)
    if not (by_ward or space.reaches(me, ward, REACH) or me.has("rooted")):
        return Action("move", "", ward.name)
    return WAIT


def _is_coming(fight: Ars5Fight, foe: Fighter) -> bool:
    is_moving = foe.doing in ("attack", "move") or fight.world.round_of_scene() == 1
    return is_moving and foe.front().opponent is None


def _is_guarding(me: Fighter) -> bool:
    return any(guard.wards for guard in me.front().party())
