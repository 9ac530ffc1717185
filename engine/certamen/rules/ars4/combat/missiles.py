"""Shooting and throwing."""

from math import ceil

from certamen.core.choices import number
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.effects import blows, hooks
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.arms import Arm
from certamen.rules.ars4.combat.planes import beyond_touch, cannot_strike
from certamen.rules.ars4.combat.situations import footing, shelter, studied
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import stress
from certamen.rules.ars4.events import Shot
from certamen.rules.common.refusals import unseen


def missile(me: Fighter, action: Action) -> Arm:
    return me.profile.arms[action.what] if action.what else me.profile.missiles[0]


def cannot_shoot(fight: Ars4Fight, me: Fighter, action: Action) -> str:
    if not me.profile.missiles:
        return f"{me.name} has nothing to shoot"
    if me.engaged or me.is_unarmed():
        return f"{me.name} is {'engaged in melee' if me.engaged else 'disarmed'}"
    if number(action, "within", 1) < 1:
        return "`within` is at least one pace"
    arm = missile(me, action)
    if not is_loaded(me, arm):
        return f"the {arm.name} is not loaded"
    if why := cannot_strike(fight, me, action):
        return why
    must_walk = fight.space.is_walled_off(me, fight.world.named[action.at])
    return "" if must_walk else unseen(fight, me, action)


def has_shots(me: Fighter, arm: Arm) -> bool:
    return arm.shots < 0 or me.shots_taken.count(arm.name) < arm.shots


def is_loaded(me: Fighter, arm: Arm) -> bool:
    return has_shots(me, arm) and not (arm.reload > 0 and me.has("reloading"))


def range_penalty(fight: Ars4Fight, arm: Arm, gap: float) -> int:
    return max(0, ceil((gap - SLACK) / arm.range) - 1) * fight.laws.range_step


def ease_factor(fight: Ars4Fight, me: Fighter, target: Fighter, arm: Arm) -> Mods:
    ease: Mods = (("ease factor", fight.laws.missile_ease),)
    if further := range_penalty(fight, arm, fight.space.distance(me, target)):
        ease += (("range", further),)
    if cover := target.arm().cover:
        ease += (("shield", cover),)
    ease += shelter(fight, me, target)
    return ease + target.modifiers("cover") + studied(fight, target, arm)


def shoot(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    """If the target has fallen or changed sides, the shot goes to the nearest foe in sight."""
    arm = me.arm()
    if not me.can_act() or not arm.range or not is_loaded(me, arm) or me.is_unarmed():
        return
    wanted = fight.world.named[action.at]
    is_foe = wanted.active and wanted.side != me.side
    target = wanted if is_foe else fight.space.nearest_in_line(me, arm.carry)
    if target is None or beyond_touch(me, target):
        return
    if not (fight.space.reaches(me, target, arm.carry) and fight.space.sees(me, target)):
        return
    if not fight.hooked or blows.aimed(fight, me, target, arm.name, True):
        _loose(fight, me, target, arm)
    if arm.reload:
        fight.afflict(me, Condition("reloading", fight.world.round + arm.reload))


def _loose(fight: Ars4Fight, me: Fighter, target: Fighter, arm: Arm) -> None:
    ease = ease_factor(fight, me, target, arm)
    needed = total(ease)
    mods = arm.attack_mods + body.penalties(me) + footing(fight, me, target, "attack")
    rolled, botches = stress(fight, me, "missile", mods, "missiles.shot", needed)
    margin = min(-1, rolled - needed) if botches else rolled - needed
    fight.emit(Shot(me.name, target.name, arm.name, ease, margin, arm.shots >= 0))
    if margin >= 0:
        if fight.hooked:
            blows.lands(fight)
            margin = hooks.capped(fight, me, "advantage", margin)
        damage = arm.damage_mods + (("margin", margin),) + me.modifiers("damage")
        body.injure(fight, target, me, damage, body.soak_against(target, arm.kind))
        if fight.hooked:
            blows.landed(fight)
    fight.blow = None
