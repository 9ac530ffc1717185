"""Ars Magica's ten-sided dice. A face of 10 is the one that a real die shows as 0."""

from functools import lru_cache
from math import fsum
from typing import Any, Final

from certamen.core import limits
from certamen.core.combatant import Combatant
from certamen.core.events import Mods
from certamen.core.fight import Fight
from certamen.mechanics.effects import hooks

ZERO: Final = 10


def simple_roll(
    fight: Fight[Any, Any],
    me: Combatant,
    purpose: str,
    mods: Mods,
    rule: str,
    against: int | None = None,
) -> int:
    """A simple die reads 1 to 10."""
    face = fight.face(me, 10, purpose)
    return fight.rolled(me, purpose, "simple", 10, (face,), face, mods, rule, against)


def quality_roll(
    fight: Fight[Any, Any],
    me: Combatant,
    purpose: str,
    mods: Mods,
    rule: str,
    against: int | None = None,
) -> int:
    """A quality die doubles on a 1 and never botches."""
    face = fight.face(me, 10, purpose)
    faces, value = _doubled(fight, me, purpose) if face == 1 else ((face,), face)
    if fight.hooked:
        mods += _held_down(fight, me, value)
    return fight.rolled(me, purpose, "quality", 10, faces, value, mods, rule, against)


def stress_roll(
    fight: Fight[Any, Any],
    me: Combatant,
    purpose: str,
    mods: Mods,
    rule: str,
    against: int | None = None,
    botch_dice: int = 1,
    times: int = 1,
    careless: bool = False,
) -> tuple[int, int]:
    """A stress die doubles on a 1; a 0 counts nothing and calls for botch dice.

    Returns the total and the number of botches. A botched total is at most 0.
    `times` multiplies the die. For the `careless`, a 0 is always a botch.
    """
    face = fight.face(me, 10, purpose)
    faces: tuple[int, ...] = (face,)
    value = face
    if face == 1:
        faces, value = _doubled(fight, me, purpose)
    elif face == ZERO:
        value = 0
    if fight.hooked:
        mods += _held_down(fight, me, value * times)
    die = "stress" if times == 1 else f"stress x{times}"
    total = fight.rolled(me, purpose, die, 10, faces, value * times, mods, rule, against)
    if value == 0 and (botch_dice > 0 or careless):
        botches = botch_roll(fight, me, max(1, botch_dice), 1 if careless else 0)
        if botches:
            return min(total, 0), botches
    return total, 0


def _held_down(fight: Fight[Any, Any], me: Combatant, value: int) -> Mods:
    """What a house rule that caps `dice` takes off this one."""
    name, most = hooks.cap(fight, me, "dice", value)
    return ((name, most - value),) if name else ()


def botch_roll(fight: Fight[Any, Any], me: Combatant, dice: int, least: int = 0) -> int:
    """Each 0 on the botch dice is a botch."""
    count = min(dice, limits.DICE_IN_A_ROLL)
    faces = tuple([fight.face(me, 10, "botch") for _ in range(count)])
    botches = max(least, faces.count(ZERO))
    return fight.rolled(me, "botch", "botch", 10, faces, botches, (), "dice.botch")


def _doubled(fight: Fight[Any, Any], me: Combatant, purpose: str) -> tuple[tuple[int, ...], int]:
    """After a 1, roll again and double, once more for each further 1. Here 0 counts ten."""
    faces = [1]
    multiplier = 1
    while faces[-1] == 1 and len(faces) < _MOST_DOUBLINGS:
        multiplier *= 2
        faces.append(fight.face(me, 10, purpose))
    return tuple(faces), multiplier * faces[-1]


# Only dice given by hand can reach this; it keeps totals within 64 bits.
_MOST_DOUBLINGS: Final = 30


def _faces() -> dict[int, float]:
    """The chance of each value of a stress die, as far as a third doubling. A botch counts as 0."""
    chances = {0: 0.1} | dict.fromkeys(range(2, ZERO), 0.1)
    for doublings in (1, 2, 3):
        for face in range(2, ZERO + 1):
            value = face << doublings
            chances[value] = chances.get(value, 0.0) + 0.1 ** (doublings + 1)
    return chances


def _margins() -> dict[int, float]:
    chances: dict[int, float] = {}
    for mine, one in STRESS.items():
        for theirs, other in STRESS.items():
            chances[mine - theirs] = chances.get(mine - theirs, 0.0) + one * other
    return chances


STRESS: Final[dict[int, float]] = _faces()
MARGINS: Final[dict[int, float]] = _margins()
"""The chance of each amount by which one stress die beats another."""
_AT_LEAST: Final[list[float]] = [
    fsum([chance for value, chance in STRESS.items() if value >= least]) for least in range(82)
]


def at_least(value: int) -> float:
    """The chance that a stress die comes to so much."""
    return 1.0 if value <= 0 else _AT_LEAST[min(value, len(_AT_LEAST) - 1)]


@lru_cache(maxsize=256)
def beats(edge: int) -> float:
    """The chance that a stress die and so much more comes to more than another stress die."""
    return fsum([chance * at_least(theirs + 1 - edge) for theirs, chance in STRESS.items()])
