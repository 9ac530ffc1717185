"""Moving: speed, the five-foot step, and what a move sets off."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.space import SLACK, Point
from certamen.mechanics.space.gaits import FLEES, HUSTLES, RUNS, STEPS, STEPS_BACK, WALKS
from certamen.mechanics.space.movement import advance, aim_point, retreat
from certamen.rules.common import movement
from certamen.rules.d20.combat.body import disturb
from certamen.rules.d20.combat.reach import (
    has_opportunity,
    is_too_close,
    threatened_reach,
    threats,
    wielded,
)
from certamen.rules.d20.combat.reactions import provoke, provoke_one, spring
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import StoodUp
from certamen.rules.d20.sheet.terms import LONGEST_REACH, STEP
from certamen.tactics.morale import FLEEING

GAITS: Final = {"walk": WALKS, "hustle": HUSTLES, "run": RUNS}
_CRAWLS: Final = "crawls"
_STOPPED: Final = -1.0


def speed(me: Fighter) -> float:
    """Feet in one move. The disabled go at half speed, and the prone crawl."""
    profile = me.profile
    feet = profile.speed
    if me.conditions:
        feet = profile.slowed(max(0, profile.sheet.speed + total(me.modifiers("speed"))))
        if me.has("prone"):
            return min(STEP, float(feet))
    return feet / 2 if me.hp == 0 else float(feet)


def _pace(fight: D20Fight, me: Fighter, gait: str) -> float:
    """Feet in a turn at this gait."""
    if gait == WALKS or not me.has_whole_turn(fight.world.round):
        return speed(me)
    return speed(me) * (2 if gait == HUSTLES or me.has("prone") else me.profile.run)


def can_step(me: Fighter) -> bool:
    return not me.gait and speed(me) > STEP


def go(
    fight: D20Fight, me: Fighter, x: float, y: float, feet: float, stop: float, how: str, to: str
) -> bool:
    """Move toward a point. Returns whether I can still act.

    A five-foot step provokes nothing, and a hustle is a withdrawal.
    """
    end = fight.space.toward(me, x, y, feet, stop)
    if end is None:
        return True
    if me.has("prone"):
        how = _CRAWLS
    if how != STEPS:
        gone = _run_the_gauntlet(fight, me, end, how, to)
        if gone == _STOPPED:
            return False
        feet -= gone
    _stride(fight, me, x, y, feet, stop, how, to)
    return spring(fight, me, "approach")


def _stride(
    fight: D20Fight, me: Fighter, x: float, y: float, feet: float, stop: float, how: str, to: str
) -> None:
    advance(fight, me, x, y, feet, stop, how, to)
    if how != STEPS:
        disturb(fight, me, "running" if how == RUNS else "walking")


def _run_the_gauntlet(fight: D20Fight, me: Fighter, end: Point, how: str, to: str) -> float:
    """Go as far as the last foe who strikes at me on the way, and return how far that is."""
    x, y = end
    halts: list[tuple[float, int, bool]] = []
    for first, last, foe in fight.space.foes_along(me, x, y, LONGEST_REACH, threatened_reach):
        if foe in me.watchers and first > 0:
            halts.append((first, foe.number, False))
        if (feet := _opening(fight, me, foe, first, last, end, how)) >= 0:
            halts.append((feet, foe.number, True))
    halts.sort()
    gone = 0.0
    was_prone = me.has("prone")
    for feet, number_, provokes in halts:
        if feet > gone:
            _stride(fight, me, x, y, feet - gone, 0.0, how, to)
            gone = feet
        if provokes:
            provoke_one(fight, me, fight.world.combatants[number_])
        else:
            spring(fight, me, "approach")
        if not me.can_act() or me.has("prone") != was_prone:
            return _STOPPED
    return gone


def _opening(
    fight: D20Fight, me: Fighter, foe: Fighter, first: float, last: float, end: Point, how: str
) -> float:
    """How far along my way I leave a square that this foe threatens; below 0 if I never do.

    I am in its reach from `first` to `last`. To stop less than a square inside is to leave none.
    """
    arm = wielded(foe)
    if arm is None or me.has("hidden") or not has_opportunity(foe, fight.world.round):
        return -1.0
    leaves = not fight.space.reaches_point(foe, end[0], end[1], arm.reach)
    if is_too_close(fight, foe, me, arm):
        first = last
    elif how == HUSTLES and not foe.has("hidden"):
        first = max(first, STEP)
    elif first == 0:
        return 0.0
    if how == HUSTLES and last < STEP - SLACK:
        return -1.0
    return first if leaves or last - first >= STEP - SLACK else -1.0


def close_in(fight: D20Fight, me: Fighter, x: float, y: float, reach: float, to: str) -> bool:
    """Come within reach, and return whether there is time left to act there."""
    if fight.space.reaches_point(me, x, y, reach):
        return True
    gap = fight.space.distance_to(me, x, y) - reach
    if gap <= STEP + SLACK and can_step(me):
        return go(fight, me, x, y, STEP, reach, STEPS, to)
    feet = speed(me)
    whole_turn = me.has_whole_turn(fight.world.round)
    if not whole_turn or gap <= feet + SLACK:
        return go(fight, me, x, y, feet, reach, WALKS, to) and whole_turn
    gait = RUNS if gap > 2 * feet + SLACK else HUSTLES
    go(fight, me, x, y, _pace(fight, me, gait), reach, gait, to)
    return False


def step_clear(fight: D20Fight, me: Fighter, action: Action, reach: float) -> None:
    """Take a five-foot step from a threatening foe, if what I aim at will stay within reach."""
    if not can_step(me) or not number(action, "step", 1):
        return
    foes = threats(fight, me)
    x, y = aim_point(fight, me, action)
    gap = fight.space.distance_to(me, x, y)
    if foes and (gap == 0 or gap + STEP <= reach):
        retreat(fight, me, foes[0], STEP, STEPS_BACK)


def move(fight: D20Fight, me: Fighter, action: Action) -> None:
    """One who keeps up a spell walks unless told otherwise. Half a turn is too short to run."""
    x, y = aim_point(fight, me, action)
    gait = GAITS[word(action, "gait", "walk" if me.concentrating() else "hustle")]
    if gait == RUNS and not me.has_whole_turn(fight.world.round):
        gait = WALKS
    go(fight, me, x, y, _pace(fight, me, gait), STEP if action.at else 0.0, gait, action.at)


def flee(fight: D20Fight, me: Fighter, action: Action) -> None:
    feet = _pace(fight, me, RUNS)
    foe = fight.space.nearest_foe(me)
    gone = 0.0
    if foe is not None and (not me.has(FLEEING) or threats(fight, me)):
        gone = _run_the_gauntlet(fight, me, fight.space.past(foe, me.x, me.y, feet), FLEES, "")
    if gone != _STOPPED:
        movement.flee(fight, me, feet - gone, STEP)


def stand(fight: D20Fight, me: Fighter, action: Action) -> None:
    """Foes strike while I am still down."""
    if provoke(fight, me):
        fight.emit(StoodUp(me.name))
        while (prone := me.condition("prone")) is not None:
            fight.relieve(me, prone.name, "ends on standing")
