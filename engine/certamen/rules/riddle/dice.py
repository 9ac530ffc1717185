"""Pools of ten-sided dice, and the seconds that exchanges are counted in."""

from typing import Final

from certamen.core import limits
from certamen.core.world import World
from certamen.rules.riddle.combatant import Fighter, RiddleFight

SECOND_EXCHANGE: Final = "second-exchange"


def successes(fight: RiddleFight, me: Fighter, dice: int, tn: int, purpose: str, rule: str) -> int:
    """How many dice reach the target number."""
    return max(0, risk(fight, me, dice, tn, purpose, rule))


def risk(fight: RiddleFight, me: Fighter, dice: int, tn: int, purpose: str, rule: str) -> int:
    """The successes; or with none, minus the number of 1s. No dice leave no event."""
    if dice <= 0:
        return 0
    faces: list[int] = []
    hits = 0
    ones = 0
    for _ in range(min(dice, limits.DICE_IN_A_ROLL)):
        face = fight.face(me, 10, purpose)
        faces.append(face)
        value = face
        while face == 10 and value < tn:
            face = fight.face(me, 10, purpose)
            faces.append(face)
            value += face
        if value >= tn:
            hits += 1
        elif value == 1:
            ones += 1
    fight.rolled(me, purpose, "pool", 10, tuple(faces), hits, (), rule, tn)
    return hits or -ones


def is_botch(result: int) -> bool:
    """Of what `risk` returned: a failure with more than a single 1."""
    return result < -1


def second(world: World[Fighter]) -> int:
    """The second now being played, from 1: each exchange takes one."""
    return 2 * world.round - (0 if world.phase == SECOND_EXCHANGE else 1)
