"""Carrying out the action that a combatant chose for its turn."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.core.space import SLACK
from certamen.mechanics.space.movement import aim_point
from certamen.rules.common.movement import give_up, in_range
from certamen.rules.d20.combat import body, movement
from certamen.rules.d20.combat.arms import ITERATIVE_STEP, Arm
from certamen.rules.d20.combat.blows import coup_de_grace, strike
from certamen.rules.d20.combat.movement import STEP, close_in, go, speed, step_clear
from certamen.rules.d20.combat.reactions import provoke, spring
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import BeganCasting, Readied
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.concentration import keeps_casting, let_go
from certamen.rules.d20.magic.release import release
from certamen.rules.d20.magic.resistance import lower_parma

_STANDING_STILL: Final = ("", "steps", "steps back")
_CHARGE: Final = (("charge", 2),)


def take_turn(fight: D20Fight, me: Fighter, action: Action) -> None:
    verb = action.do
    if me.concentrating() and verb not in ("wait", "move", "stand"):
        let_go(fight, me, "it is broken off")
    if verb == "attack":
        _attack(fight, me, action)
    elif verb == "finish":
        _finish_off(fight, me, action)
    elif verb == "shoot":
        _shoot(fight, me, action)
    elif verb in ("cast", "improvise", "use"):
        _begin_casting(fight, me, Casting(me, action))
    elif verb == "move":
        movement.move(fight, me, action)
    elif verb in ("ready", "fast-cast"):
        fight.emit(Readied(me.name, action))
    elif verb == "lower-parma":
        lower_parma(fight, me, action)
    elif verb == "aid":
        _aid(fight, me, fight.world.named[action.at])
    elif verb == "stand":
        movement.stand(fight, me)
    elif verb == "flee":
        movement.flee(fight, me)
    elif verb == "yield":
        give_up(fight, me)
    casting = me.casting
    if casting is not None and me.casting_due <= fight.world.round and me.can_act():
        _finish_casting(fight, me, Casting(me, casting))


def _attack(fight: D20Fight, me: Fighter, action: Action) -> None:
    """A full attack after at most a step; else a charge, or a move and one blow."""
    foe = fight.world.named[action.at]
    arm = me.profile.arms[action.what] if action.what else me.profile.melee[0]
    gap = me.distance(foe) - arm.reach
    extra: Mods = ()
    if gap > SLACK:
        run_up = speed(me) * (1 if me.reeling() else 2)
        charging = number(action, "charge", 1) and not me.has("prone")
        if charging and 2 * STEP <= gap <= run_up + SLACK:
            extra = _CHARGE
            if not go(fight, me, foe.x, foe.y, run_up, arm.reach, "charges", foe.name):
                return
        elif not close_in(fight, me, foe.x, foe.y, arm.reach, foe.name):
            return
    _make_attacks(fight, me, foe, arm, extra, number(action, "subdue") > 0)


def _finish_off(fight: D20Fight, me: Fighter, action: Action) -> None:
    """It takes the whole turn, but for a step."""
    foe = fight.world.named[action.at]
    arm = me.profile.melee[0]
    arrived = close_in(fight, me, foe.x, foe.y, arm.reach, foe.name)
    if arrived and me.gait in _STANDING_STILL and provoke(fight, me):
        coup_de_grace(fight, me, foe, arm)
        body.strain(fight, me)


def _shoot(fight: D20Fight, me: Fighter, action: Action) -> None:
    foe = fight.world.named[action.at]
    arm = missile_for(me, action)
    if arm is not None and close_in(fight, me, foe.x, foe.y, arm.reach, foe.name):
        if number(action, "step", 1):
            step_clear(fight, me, foe.x, foe.y, arm.reach)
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
            foe = fight.world.nearest_foe(me)
        if foe is None or not in_range(me, foe, arm.reach) or not me.has_left(arm.name, arm.shots):
            break
        if blow and not arm.natural:
            extra = (("further attack", -ITERATIVE_STEP * blow),)
        strike(fight, me, foe, arm, extra, subdue)
    body.strain(fight, me)


def _aid(fight: D20Fight, me: Fighter, patient: Fighter) -> None:
    if close_in(fight, me, patient.x, patient.y, STEP, patient.name) and provoke(fight, me):
        body.give_first_aid(fight, me, patient)


def _begin_casting(fight: D20Fight, me: Fighter, casting: Casting) -> None:
    """One who cannot come within range in a single move spends the turn on the way."""
    action = casting.action
    x, y = aim_point(fight, me, action)
    if not close_in(fight, me, x, y, casting.scope.reach, action.at):
        return
    if not casting.hermetic:
        if spring(fight, me, "attack"):
            release(fight, casting)
            body.strain(fight, me)
        return
    if number(action, "step", 1):
        step_clear(fight, me, x, y, casting.scope.reach)
    assumed = fight.laws.dodging_assumed and me.profile.nimble > 0
    dodging = number(action, "dodge", int(assumed)) > 0
    fight.emit(BeganCasting(me.name, action, casting.rounds(), dodging))
    if spring(fight, me, "casting"):
        provoke(fight, me)


def _finish_casting(fight: D20Fight, me: Fighter, casting: Casting) -> None:
    if keeps_casting(fight, me, casting):
        release(fight, casting)
    body.strain(fight, me)
