"""Moving: closing in, the five-foot step, and what a move sets off."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.events import Action
from certamen.core.space import FAR, SLACK, Point
from certamen.mechanics.space import doors
from certamen.mechanics.space.gaits import FLEES, HUSTLES, RUNS, STEPS, STEPS_BACK, WALKS
from certamen.mechanics.space.movement import advance, aim_point, retreat
from certamen.rules.common import movement
from certamen.rules.d20.combat.body import disturb
from certamen.rules.d20.combat.pace import ROUNDING, can_step, pace, possible, unhasted
from certamen.rules.d20.combat.reach import (
    comrades,
    has_opportunity,
    is_too_close,
    threatened_reach,
    threats,
    wielded,
)
from certamen.rules.d20.combat.reactions import provoke, provoke_one, spring
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.events import StoodUp
from certamen.rules.d20.sheet.terms import STEP
from certamen.tactics.morale import FLEEING

GAITS: Final = {"walk": WALKS, "hustle": HUSTLES, "run": RUNS}
_CRAWLS: Final = "crawls"
_STOPPED: Final = -1.0
_SKIRMISH: Final = 24
_AT_A_DOOR: Final = 7.5
_ROUND_A_FOE: Final = 8.5
"""In feet: from no farther than this, one step toward the spot opposite a friend is enough."""


def go(
    fight: D20Fight, me: Fighter, x: float, y: float, feet: float, stop: float, how: str, to: str
) -> bool:
    """Move toward a point. Returns whether I can still act.

    A five-foot step provokes nothing, and a hustle is a withdrawal.
    """
    if me.has("prone"):
        how = _CRAWLS
    if fight.space.field is not None:
        return _cross_the_field(fight, me, x, y, feet, stop, how, to)
    end = fight.space.toward(me, x, y, feet, stop)
    if end is None:
        return True
    safe = how == STEPS or _keeps_clear(fight, me, end)
    gone = 0.0 if safe else _run_the_gauntlet(fight, me, [end], how, to)
    if gone == _STOPPED:
        return False
    _stride(fight, me, x, y, feet - gone, stop, how, to)
    return spring(fight, me, "approach")


def _keeps_clear(fight: D20Fight, me: Fighter, end: Point) -> bool:
    """A quick test, for a skirmish, that a move is too short to get inside any foe's reach."""
    everyone = fight.world.combatants
    if me.watchers or len(everyone) > _SKIRMISH:
        return False
    space = fight.space
    feet = max(SLACK, space.distance_to(me, end[0], end[1]) - SLACK) + SLACK / 2
    for foe in everyone:
        threat = foe.active and foe.acted_round > 0 and foe.side != me.side
        if threat and space.distance(me, foe) < feet + foe.profile.longest_reach:
            return False
    return True


def _cross_the_field(
    fight: D20Fight, me: Fighter, x: float, y: float, feet: float, stop: float, how: str, to: str
) -> bool:
    """From door to door, since nobody knows what waits behind one until it is open."""
    while feet > 0 and me.can_act():
        course = fight.space.course(me, x, y, feet, stop)
        gone = 0.0
        if course.points and how != STEPS:
            gone = _run_the_gauntlet(fight, me, course.points, how, to)
        if gone == _STOPPED:
            return False
        if not course.gate:
            _stride(fight, me, x, y, feet - gone, stop, how, to)
            break
        if course.points:
            door = course.points[-1]
            _stride(fight, me, door[0], door[1], feet - gone, 0.0, how, to)
            if not (me.can_act() and fight.space.reaches_point(me, door[0], door[1], ROUNDING)):
                return False
        if not doors.get_through(fight, me, course.gate):
            return False
        feet = course.left - _AT_A_DOOR
    return spring(fight, me, "approach")


def _stride(
    fight: D20Fight, me: Fighter, x: float, y: float, feet: float, stop: float, how: str, to: str
) -> None:
    advance(fight, me, x, y, unhasted(fight, me, feet), stop, how, to)
    if how != STEPS:
        disturb(fight, me, "running" if how == RUNS else "walking")


def _run_the_gauntlet(fight: D20Fight, me: Fighter, way: list[Point], how: str, to: str) -> float:
    """Go as far as the last foe who strikes at me on the way, and return how far that is."""
    x, y = end = way[-1]
    halts: list[tuple[float, int, bool]] = []
    for first, last, foe in fight.space.foes_along(me, way, fight.longest_reach, threatened_reach):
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


def openings(fight: D20Fight, me: Fighter, foe: Fighter, reach: float) -> list[Fighter]:
    """Those who would strike at me if I went for a foe."""
    way = fight.space.course(me, foe.x, foe.y, FAR, reach).points
    if not way or (len(way) == 1 and _keeps_clear(fight, me, way[0])):
        return []
    met = fight.space.foes_along(me, way, fight.longest_reach, threatened_reach)
    return [one for a, b, one in met if _opening(fight, me, one, a, b, way[-1], WALKS) >= 0]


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


def _gap(fight: D20Fight, me: Fighter, x: float, y: float, reach: float) -> float:
    """How much of a move it takes to bring a point within reach."""
    space = fight.space
    if space.field is None:
        return space.distance_to(me, x, y) - reach
    course = space.course(me, x, y, FAR, reach)
    if course.gate:
        return max(0.0, space.way_to(me, x, y) - reach) + _AT_A_DOOR
    return space.way_to(me, course.points[-1][0], course.points[-1][1]) if course.points else 0.0


def close_in(fight: D20Fight, me: Fighter, x: float, y: float, reach: float, to: str) -> bool:
    """Come within reach, and return whether there is time left to act there."""
    space = fight.space
    if space.reaches_point(me, x, y, reach):
        return True
    gap = _gap(fight, me, x, y, reach)
    feet = pace(fight, me, WALKS)
    whole_turn = me.has_whole_turn(fight.world.round)
    if 0 < gap <= STEP + SLACK and can_step(fight, me):
        able = go(fight, me, x, y, STEP, reach, STEPS, to)
    elif not whole_turn or gap <= feet + SLACK:
        able = go(fight, me, x, y, feet, reach, WALKS, to) and whole_turn
    else:
        gait = possible(fight, me, x, y, reach, RUNS if gap > 2 * feet + SLACK else HUSTLES)
        go(fight, me, x, y, pace(fight, me, gait), reach, gait, to)
        return False
    return able and (space.field is None or space.reaches_point(me, x, y, reach))


def step_back(fight: D20Fight, me: Fighter, foe: Fighter) -> None:
    retreat(fight, me, foe, unhasted(fight, me, STEP), STEPS_BACK)


def step_round(fight: D20Fight, me: Fighter, foe: Fighter) -> None:
    """Take a five-foot step toward the far side of a foe from a friend, if it will flank him."""
    space = fight.space
    allies = comrades(fight, me, foe) if can_step(fight, me) else []
    if any(space.flanked(foe, me, ally) for ally in allies):
        return
    for ally in allies:
        x, y = space.past(ally, foe.x, foe.y, STEP)
        if space.reaches_point(me, x, y, _ROUND_A_FOE):
            go(fight, me, x, y, STEP, 0.0, STEPS, foe.name)
            return


def step_clear(fight: D20Fight, me: Fighter, action: Action, reach: float) -> None:
    """Take a five-foot step from a threatening foe, if what I aim at will stay within reach."""
    if not can_step(fight, me) or not number(action, "step", 1):
        return
    foes = threats(fight, me)
    x, y = aim_point(fight, me, action)
    gap = fight.space.distance_to(me, x, y)
    if foes and (gap == 0 or gap + STEP <= reach):
        step_back(fight, me, foes[0])


def move(fight: D20Fight, me: Fighter, action: Action) -> None:
    """One who keeps up a spell walks unless told otherwise. Half a turn is too short to run."""
    x, y = aim_point(fight, me, action)
    gait = GAITS[word(action, "gait", "walk" if me.concentrating() else "hustle")]
    if gait == RUNS and not me.has_whole_turn(fight.world.round):
        gait = WALKS
    stop = STEP if action.at else 0.0
    gait = possible(fight, me, x, y, stop, gait)
    go(fight, me, x, y, pace(fight, me, gait), stop, gait, action.at)


def flee(fight: D20Fight, me: Fighter, action: Action) -> None:
    feet = pace(fight, me, RUNS)
    foe = fight.space.nearest_foe(me)
    gone = 0.0
    if foe is not None and (not me.has(FLEEING) or threats(fight, me)):
        way = _way_of_flight(fight, me, foe, feet)
        gone = _run_the_gauntlet(fight, me, way, FLEES, "") if way else 0.0
    if gone != _STOPPED:
        movement.flee(fight, me, unhasted(fight, me, feet - gone), STEP)


def _way_of_flight(fight: D20Fight, me: Fighter, foe: Fighter, feet: float) -> list[Point]:
    space = fight.space
    if space.has_a_clear_run(me, foe):
        return space.course_away(me, foe, feet).points
    way_out = space.way_out(me, foe)
    return [] if way_out is None else space.course(me, way_out[0], way_out[1], feet, 0.0).points


def stand(fight: D20Fight, me: Fighter, action: Action) -> None:
    """Foes strike while I am still down."""
    if provoke(fight, me):
        fight.emit(StoodUp(me.name))
        fight.shed(me, "prone", "ends on standing")
