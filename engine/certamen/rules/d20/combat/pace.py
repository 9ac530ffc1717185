"""How far one can go in a turn, and at what gait."""

from typing import Final

from certamen.core.fight import total
from certamen.mechanics.space.gaits import HUSTLES, RUNS, WALKS
from certamen.mechanics.space.movement import haste
from certamen.rules.d20.combat.surroundings import is_groping, is_hampered, is_squeezing
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.sheet.terms import STEP

ROUNDING: Final = 0.5
"""In feet: how much more than its length a way over firm ground may seem to take."""


def own_speed(me: Fighter) -> float:
    """Feet in one move, unhasted. The disabled go at half speed, and the prone crawl."""
    profile = me.profile
    feet = profile.speed
    if me.conditions:
        feet = profile.slowed(max(0, profile.sheet.speed + total(me.modifiers("speed"))))
        if me.has("prone"):
            return min(STEP, float(feet))
    return feet / 2 if me.hp == 0 and not me.has("numb") else float(feet)


def mount_of(fight: D20Fight, me: Fighter) -> Fighter | None:
    seat = me.condition("mounted") if me.conditions else None
    return None if seat is None else fight.world.named.get(seat.by)


def speed(fight: D20Fight, me: Fighter) -> float:
    """A rider has its mount's."""
    if not me.conditions:
        return own_speed(me)
    mount = mount_of(fight, me)
    if mount is None:
        return own_speed(me) * haste(me)
    return 0.0 if mount.held else own_speed(mount) * haste(mount) * haste(me)


def unhasted(fight: D20Fight, me: Fighter, feet: float) -> float:
    """What to ask of a shared move, which applies haste itself, so as to go so many feet."""
    return feet / (haste(me) or 1.0) if fight.hooked else feet


def pace(fight: D20Fight, me: Fighter, gait: str) -> float:
    """Feet in a turn at this gait. Darkness and a narrow place each halve it."""
    feet = speed(fight, me)
    if fight.space.field is not None:
        feet /= (2 if is_groping(fight, me) else 1) * (2 if is_squeezing(fight, me) else 1)
    if gait == WALKS or not me.has_whole_turn(fight.world.round):
        return feet
    slow = gait == HUSTLES or me.has("prone") or is_hampered(fight, me)
    return feet * (2 if slow else me.profile.run)


def can_step(fight: D20Fight, me: Fighter) -> bool:
    return not me.gait and is_nimble(fight, me)


def is_nimble(fight: D20Fight, me: Fighter) -> bool:
    """Whether a turn that is yet to begin would allow a five-foot step."""
    return speed(fight, me) > STEP and not is_hampered(fight, me)


def has_a_clear_run(
    fight: D20Fight, me: Fighter, x: float, y: float, feet: float, stop: float
) -> bool:
    """Whether the way is straight and easy, as a run or a charge must be."""
    space = fight.space
    if space.field is None:
        return True
    course = space.course(me, x, y, feet, stop)
    if len(course.points) != 1 or course.gate or course.crowded or is_hampered(fight, me):
        return False
    x, y = course.points[0]
    return space.way_to(me, x, y) <= space.distance_to(me, x, y) + ROUNDING


def possible(fight: D20Fight, me: Fighter, x: float, y: float, stop: float, gait: str) -> str:
    """One who has no room to run hustles."""
    if gait == RUNS and not has_a_clear_run(fight, me, x, y, pace(fight, me, RUNS), stop):
        return HUSTLES
    return gait
