"""A turn spent on attacking: closing, charging or shooting, and how many blows it gives."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.core.space import SLACK
from certamen.mechanics.effects import blows
from certamen.mechanics.space.gaits import CHARGES, STEPS, STEPS_BACK
from certamen.rules.d20.combat import body
from certamen.rules.d20.combat.arms import ITERATIVE_STEP, Arm
from certamen.rules.d20.combat.blows import coup_de_grace, strike
from certamen.rules.d20.combat.modifiers import FLANKING, armour_class, in_melee
from certamen.rules.d20.combat.movement import close_in, go, step_back, step_clear, step_round
from certamen.rules.d20.combat.pace import can_step, has_a_clear_run, speed
from certamen.rules.d20.combat.reach import can_strike, flanks, in_hand, is_too_close
from certamen.rules.d20.combat.reactions import provoke, provoke_one, spring
from certamen.rules.d20.combat.surroundings import is_obscured
from certamen.rules.d20.combat.tripping import cannot_be_tripped, topple
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import to_hit
from certamen.rules.d20.events import Defended, Rearmed, Tripped
from certamen.rules.d20.magic.fast_casting import parried
from certamen.rules.d20.sheet.terms import STEP

_STANDING_STILL: Final = ("", STEPS, STEPS_BACK)
_CHARGE: Final = (("charge", 2),)


def attack(fight: D20Fight, me: Fighter, action: Action) -> None:
    """A full attack after at most a step; else a charge, or a move and one blow."""
    foe = fight.world.named[action.at]
    arm = melee_for(me, action)
    extra: Mods = ()
    if not fight.space.reaches(me, foe, arm.reach):
        gap = fight.space.distance(me, foe) - arm.reach
        run_up = speed(fight, me) * (2 if me.has_whole_turn(fight.world.round) else 1)
        charging = number(action, "charge", 1) and not me.has("prone") and not me.stood_up
        charging = (
            charging and 2 * STEP - SLACK <= gap <= run_up + SLACK and fight.space.sees(me, foe)
        )
        if charging and has_a_clear_run(fight, me, foe.x, foe.y, run_up, arm.reach):
            extra = _CHARGE
            if not go(fight, me, foe.x, foe.y, run_up, arm.reach, CHARGES, foe.name):
                return
        elif not close_in(fight, me, foe.x, foe.y, arm.reach, foe.name):
            return
    elif arm.reach == STEP and number(action, "step", 1):
        step_round(fight, me, foe)
    _make_attacks(fight, me, foe, _make_room(fight, me, foe, arm), extra, action)


def _make_room(fight: D20Fight, me: Fighter, foe: Fighter, arm: Arm) -> Arm:
    """Step back from a foe who is inside my weapon's reach, or else take one that can strike."""
    if not is_too_close(fight, me, foe, arm):
        return arm
    if can_step(fight, me):
        step_back(fight, me, foe)
    for other in [arm, *me.profile.melee]:
        if can_strike(fight, me, foe, other):
            return other
    return arm


def finish_off(fight: D20Fight, me: Fighter, action: Action) -> None:
    """It takes the whole turn, but for a step. One with no melee weapon may use a bow."""
    foe = fight.world.named[action.at]
    arm = in_hand(me, me.profile.melee[0])
    if close_in(fight, me, foe.x, foe.y, arm.reach, foe.name) and me.gait in _STANDING_STILL:
        bow = None if me.profile.armed else missile_for(me, action)
        if bow is None or bow.launcher not in ("bow", "crossbow"):
            arm = _make_room(fight, me, foe, arm)
        elif can_strike(fight, me, foe, bow):
            arm = bow
        if provoke(fight, me):
            coup_de_grace(fight, me, foe, arm)
            body.strain(fight, me)


def shoot(fight: D20Fight, me: Fighter, action: Action) -> None:
    foe = fight.world.named[action.at]
    arm = missile_for(me, action)
    if arm is not None and close_in(fight, me, foe.x, foe.y, arm.reach, foe.name):
        step_clear(fight, me, action, arm.reach)
        if provoke(fight, me):
            _make_attacks(fight, me, foe, arm, (), action)


def trip(fight: D20Fight, me: Fighter, action: Action) -> None:
    """An unarmed touch, and then the opposed check. A foe who withstands it tries in turn."""
    foe = fight.world.named[action.at]
    fists = me.profile.fists
    if not close_in(fight, me, foe.x, foe.y, fists.reach, foe.name):
        return
    if not spring(fight, me, "attack") or not provoke_one(fight, me, foe):
        return
    if can_strike(fight, me, foe, fists) and not parried(fight, me, foe, fists.name, fists.form):
        _touch_and_pull(fight, me, foe)
    body.strain(fight, me)


def _touch_and_pull(fight: D20Fight, me: Fighter, foe: Fighter) -> None:
    fists = me.profile.fists
    if not foe.active or cannot_be_tripped(foe, me):
        return
    if fight.hooked and not blows.aimed(fight, me, foe, fists.name, False):
        return
    mods = fists.attack_mods + in_melee(fight, me, foe)
    mods += FLANKING if flanks(fight, me, foe) else ()
    needed = total(armour_class(fight, foe, me, True))
    if not to_hit(fight, me, "attack", mods, "attack.trip", needed) or is_obscured(fight, me, foe):
        fight.emit(Tripped(me.name, foe.name, "missed"))
    elif not topple(fight, me, foe) and foe.can_act() and not cannot_be_tripped(me, foe):
        topple(fight, foe, me)


def pick_up(fight: D20Fight, me: Fighter, action: Action) -> None:
    if provoke(fight, me):
        fight.emit(Rearmed(me.name))
        fight.shed(me, "disarmed", "ends on picking it up")


def defend(fight: D20Fight, me: Fighter, action: Action) -> None:
    fight.emit(Defended(me.name, "total"))
    body.strain(fight, me)


def melee_for(me: Fighter, action: Action) -> Arm:
    return in_hand(me, me.profile.arms.get(action.what) or me.profile.melee[0])


def missile_for(me: Fighter, action: Action) -> Arm | None:
    """The missile named, or else the first, that has a shot left."""
    for arm in me.profile.missiles:
        if me.has("weaponless") and not arm.natural:
            continue
        if action.what in ("", arm.name) and me.has_left(arm.name, arm.shots):
            return arm
    return None


def _make_attacks(
    fight: D20Fight, me: Fighter, first: Fighter, arm: Arm, extra: Mods, action: Action
) -> None:
    """A full attack with one natural weapon is made with them all."""
    if action.how and number(action, "defensively"):
        fight.emit(Defended(me.name, "defensive"))
    if not spring(fight, me, "attack"):
        return
    natural = me.profile.natural
    full = me.gait in _STANDING_STILL and me.has_whole_turn(fight.world.round)
    if not full or (arm.blows == 1 and len(natural) < 2):
        _make_attack(fight, me, first, arm, extra, action)
    elif arm in natural:
        for weapon in natural:
            for _ in range(weapon.blows):
                _make_attack(fight, me, first, weapon, (), action)
    else:
        for blow in range(arm.blows):
            if blow and not arm.natural:
                extra = (("further attack", -ITERATIVE_STEP * blow),)
            _make_attack(fight, me, first, arm, extra, action)
    body.strain(fight, me)


def _make_attack(
    fight: D20Fight, me: Fighter, first: Fighter, arm: Arm, extra: Mods, action: Action
) -> None:
    """Blows left over when a foe falls go to the nearest other within reach."""
    if fight.hooked and arm.name not in me.profile.arms:  # Its shape has changed.
        return
    foe = first if first.active and first.side != me.side else fight.space.nearest_foe(me)
    if foe is None or not me.can_act() or not can_strike(fight, me, foe, arm):
        return
    if arm is not me.profile.fists or provoke_one(fight, me, foe):
        strike(fight, me, foe, arm, extra, number(action, "subdue", int(arm.subdual)) > 0)
