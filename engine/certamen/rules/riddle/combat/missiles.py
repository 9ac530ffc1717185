"""Shooting, and getting out of the way of what flies."""

from math import ceil
from typing import Final

from certamen.core.choices import Moment, number
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.effects import blows
from certamen.rules.riddle.combat import circumstances
from certamen.rules.riddle.combat.arms import Arm
from certamen.rules.riddle.combat.hits import hit
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import second, successes
from certamen.rules.riddle.events import Dodged, Shot

_DODGE: Final = Action("dodge")
_SHIELD: Final = Action("shield")


def default_dodge(fight: RiddleFight, me: Fighter) -> Action:
    return _SHIELD if 0 < me.profile.block < fight.laws.dodge_tn else _DODGE


DODGE: Final = Moment("dodge", default_dodge)


def missile(me: Fighter, action: Action) -> Arm:
    missiles = me.profile.missiles
    return missiles[action.what] if action.what else next(iter(missiles.values()))


def has_shots(me: Fighter, arm: Arm) -> bool:
    armed = arm.natural or not (me.conditions and me.is_unarmed())
    return armed and (arm.shots < 0 or me.shots_taken.count(arm.name) < arm.shots)


def increments(arm: Arm, gap: float) -> int:
    """Those beyond the first."""
    return max(0, ceil((gap - SLACK) / arm.range) - 1)


def target_number(fight: RiddleFight, me: Fighter, target: Fighter, arm: Arm) -> Mods:
    further = increments(arm, fight.space.distance(me, target))
    mods: Mods = ((arm.name, arm.best.tn),)
    if fight.space.field is not None:
        mods += circumstances.to_shoot(fight, me, target)
    return mods + (("range", further),) if further > 0 else mods


def shoot(fight: RiddleFight, me: Fighter) -> None:
    """If the target has fallen or changed sides, the shot goes to the nearest foe in sight."""
    world = fight.world
    arm = missile(me, me.action)
    now = second(world)
    if now < me.loaded_at or not has_shots(me, arm):
        return
    space = fight.space
    wanted = world.named[me.aimed_at]
    is_foe = wanted.active and wanted.side != me.side
    target = wanted if is_foe else space.nearest_in_line(me, arm.carry)
    if target is None or not (space.reaches(me, target, arm.carry) and space.sees(me, target)):
        return
    if not fight.hooked or blows.aimed(fight, me, target, arm.name, True):
        _loose(fight, me, target, arm, now)
    else:
        loaded_at, limited = now + arm.preparation, arm.shots >= 0
        fight.emit(Shot(me.name, target.name, arm.name, (), (), 0, loaded_at, limited))
    fight.blow = None


def _loose(fight: RiddleFight, me: Fighter, target: Fighter, arm: Arm, now: int) -> None:
    pool = me.lessened(arm.pool, "missile-pool", me.shock)
    tn = target_number(fight, me, target, arm)
    hits = successes(fight, me, total(pool), total(tn), "missile", "missiles.shot")
    loaded_at = now + arm.preparation
    fight.emit(Shot(me.name, target.name, arm.name, pool, tn, hits, loaded_at, arm.shots >= 0))
    margin = dodge(fight, target, me, hits, ()) if hits else 0
    if margin:
        hit(fight, me, target, arm.best, arm.kind, margin)


def dodge(fight: RiddleFight, me: Fighter, attacker: Fighter, hits: int, bonus: Mods) -> int:
    """What is left of a projectile's successes. Skill at arms is no help, so Reflex caps it."""
    most = min(me.combat_pool, me.score(me.profile.reflex))
    if not me.active or me.is_helpless() or not (most or bonus):
        return hits
    action = fight.choose(me, DODGE)
    if action.do == "stand-firm":
        return hits
    spent = min(most, number(action, "dice", most))
    pool = (("Combat Pool", spent),) + bonus + me.modifiers("defense")
    shield = action.do == "shield"
    tn = me.profile.block if shield else fight.laws.dodge_tn
    avoided = successes(fight, me, total(pool), tn, "dodge", "missiles.dodge")
    left = max(0, hits - avoided)
    fight.emit(Dodged(me.name, attacker.name, pool, spent, avoided, left, shield))
    return left
