"""A turn spent on attacking: closing, charging or shooting, and how many blows it gives."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.core.space import SLACK
from certamen.mechanics.space.gaits import CHARGES, STEPS, STEPS_BACK
from certamen.rules.d20.combat import body
from certamen.rules.d20.combat.arms import ITERATIVE_STEP, Arm
from certamen.rules.d20.combat.blows import can_strike, coup_de_grace, strike
from certamen.rules.d20.combat.movement import STEP, close_in, go, speed, step_clear
from certamen.rules.d20.combat.reactions import provoke, spring
from certamen.rules.d20.combatant import D20Fight, Fighter

_STANDING_STILL: Final = ("", STEPS, STEPS_BACK)
_CHARGE: Final = (("charge", 2),)


def attack(fight: D20Fight, me: Fighter, action: Action) -> None:
    """A full attack after at most a step; else a charge, or a move and one blow."""
    foe = fight.world.named[action.at]
    arm = me.profile.arms[action.what] if action.what else me.profile.melee[0]
    extra: Mods = ()
    if not fight.space.reaches(me, foe, arm.reach):
        gap = fight.space.distance(me, foe) - arm.reach
        run_up = speed(me) * (1 if me.reeling() else 2)
        charging = number(action, "charge", 1) and not me.has("prone")
        if charging and 2 * STEP <= gap <= run_up + SLACK:
            extra = _CHARGE
            if not go(fight, me, foe.x, foe.y, run_up, arm.reach, CHARGES, foe.name):
                return
        elif not close_in(fight, me, foe.x, foe.y, arm.reach, foe.name):
            return
    _make_attacks(fight, me, foe, arm, extra, number(action, "subdue") > 0)


def finish_off(fight: D20Fight, me: Fighter, action: Action) -> None:
    """It takes the whole turn, but for a step."""
    foe = fight.world.named[action.at]
    arm = me.profile.melee[0]
    arrived = close_in(fight, me, foe.x, foe.y, arm.reach, foe.name)
    if arrived and me.gait in _STANDING_STILL and provoke(fight, me):
        coup_de_grace(fight, me, foe, arm)
        body.strain(fight, me)


def shoot(fight: D20Fight, me: Fighter, action: Action) -> None:
    foe = fight.world.named[action.at]
    arm = missile_for(me, action)
    if arm is not None and close_in(fight, me, foe.x, foe.y, arm.reach, foe.name):
        step_clear(fight, me, action, arm.reach)
        if provoke(fight, me):
            _make_attacks(fight, me, foe, arm, (), False)


def missile_for(me: Fighter, action: Action) -> Arm | None:
    """The missile named, or else the first, that has a shot left."""
    for arm in me.profile.missiles:
        if action.what in ("", arm.name) and me.has_left(arm.name, arm.shots):
            return arm
    return None


def _make_attacks(
    fight: D20Fight, me: Fighter, first: Fighter, arm: Arm, extra: Mods, subdue: bool
) -> None:
    """Blows left over when a foe falls go to the nearest other within reach."""
    if not spring(fight, me, "attack"):
        return
    full = arm.blows > 1 and not me.reeling() and me.gait in _STANDING_STILL
    foe: Fighter | None = first
    for blow in range(arm.blows if full else 1):
        if foe is None or not foe.active:
            foe = fight.space.nearest_foe(me)
        if foe is None or not can_strike(fight, me, foe, arm):
            break
        if blow and not arm.natural:
            extra = (("further attack", -ITERATIVE_STEP * blow),)
        strike(fight, me, foe, arm, extra, subdue)
    body.strain(fight, me)
