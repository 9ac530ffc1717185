"""The two missile phases."""

from math import ceil

from certamen.core.events import Condition, Mods
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.arms import INCREMENTS, Arm
from certamen.rules.ars4.combat.situations import footing
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Shot
from certamen.rules.common.movement import in_range
from certamen.rules.common.stress import stress_roll


def first_missiles(fight: Ars4Fight) -> None:
    for me in fight.world.order:
        if me.action.do == "shoot":
            _shoot(fight, me)


def second_missiles(fight: Ars4Fight) -> None:
    """Only a fast weapon shoots again, and not once its owner is engaged."""
    for me in fight.world.order:
        if me.action.do == "shoot" and me.arm().fast and not me.engaged:
            _shoot(fight, me)


def is_loaded(me: Fighter, arm: Arm) -> bool:
    spent = arm.shots >= 0 and me.shots_taken.count(arm.name) >= arm.shots
    return not spent and not (arm.reload > 0 and me.has("reloading"))


def ease_factor(fight: Ars4Fight, me: Fighter, target: Fighter, arm: Arm) -> Mods:
    laws = fight.laws
    ease: Mods = (("ease factor", laws.missile_ease),)
    further = ceil((me.distance(target) - SLACK) / arm.range) - 1
    if further > 0:
        ease += (("range", further * laws.range_step),)
    if cover := target.arm().cover:
        ease += (("shield", cover),)
    return ease + target.modifiers("cover")


def _shoot(fight: Ars4Fight, me: Fighter) -> None:
    """If the target has fallen, the shot goes to the nearest foe."""
    arm = me.arm()
    if not me.can_act() or not arm.range or not is_loaded(me, arm):
        return
    wanted = fight.world.named[me.action.at]
    target = wanted if wanted.active else fight.world.nearest_foe(me)
    if target is None or not in_range(me, target, arm.range * INCREMENTS):
        return
    ease = ease_factor(fight, me, target, arm)
    needed = total(ease)
    mods = arm.attack_mods + body.penalties(me) + footing(fight, me, target, "attack")
    rolled, botches = stress_roll(
        fight, me, "missile", mods, "missiles.shot", needed, fight.laws.botch_dice
    )
    margin = min(-1, rolled - needed) if botches else rolled - needed
    fight.emit(Shot(me.name, target.name, arm.name, ease, margin, arm.shots >= 0))
    if margin >= 0:
        damage = arm.damage_mods + (("margin", margin),) + me.modifiers("damage")
        soak = body.soak_against(target, arm.kind)
        body.wound(fight, target, body.levels_lost(damage, soak), me.name, damage, soak)
        body.settle(fight, target)
    if arm.reload:
        fight.afflict(me, Condition("reloading", fight.world.round + arm.reload))
