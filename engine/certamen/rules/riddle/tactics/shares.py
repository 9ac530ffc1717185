"""What pools of dice come to on average, as shares of what it takes to end a fighter's fight."""

from functools import lru_cache
from math import comb, fsum
from typing import Final

from certamen.rules.riddle.combat.anatomy import (
    CHEST,
    MISSILE_DIE,
    PARTS,
    SIDES,
    SWUNG,
    THRUST,
    ZONES,
)
from certamen.rules.riddle.combat.arms import INJURY
from certamen.rules.riddle.combat.wound_tables import GENERIC, Rows
from certamen.rules.riddle.magic.scales import TOP_LEVEL, chance

Margins = tuple[float, ...]
"""The chance of each number of successes, from none."""
Contest = tuple[int, int, int, int]
"""The attacker's dice and target number, and the defender's."""

BARE: Final = (0,) * len(PARTS)
ALL_PAIN: Final = 10
_MOST_DICE: Final = 40
A_DIE_OF_SHOCK: Final = 0.02
_BLOOD: Final = 0.015
_KNOCKED_OUT: Final = 0.05
_BLEEDING_ROUNDS: Final = 6


@lru_cache(maxsize=4096)
def margins(dice: int, tn: int, *against: tuple[int, int]) -> Margins:
    """The successes that are left after those of each opposing pool, given as dice and TN."""
    left = _successes(dice, tn)
    for pool in against:
        theirs = _successes(pool[0], pool[1])
        net = [0.0] * len(left)
        for hits, mine in enumerate(left):
            for cancelled, odds in enumerate(theirs):
                net[max(0, hits - cancelled)] += mine * odds
        left = net
    return tuple(left)


def _successes(dice: int, tn: int) -> list[float]:
    dice, odds = max(0, min(_MOST_DICE, dice)), chance(tn)
    return [comb(dice, n) * odds**n * (1 - odds) ** (dice - n) for n in range(dice + 1)]


def of_a_wound(level: int, willpower: int, rows: Rows = GENERIC) -> float:
    if level <= 0:
        return 0.0
    shock, pain, blood, stuns = rows[min(TOP_LEVEL, level) - 1]
    share = max(0, pain - willpower) / ALL_PAIN + A_DIE_OF_SHOCK * shock + _BLOOD * blood
    return min(1.0, share + _KNOCKED_OUT * stuns)


@lru_cache(maxsize=16384)
def of_an_attack(
    roll: Contest, maneuver: str, edge: int, cover: tuple[int, ...], willpower: int, located: bool
) -> tuple[float, str]:
    """Its share, and the zone that gives it. `edge` is its damage less all soak but `cover`."""
    left = margins(roll[0], roll[1], (roll[2], roll[3]))
    injury = INJURY[maneuver]
    on: dict[str, float] = {}
    for part, armour in zip(PARTS, cover, strict=True):
        rows = part.tables[injury] if located else GENERIC
        on[part.name] = 0.0
        for margin in range(1, len(left)):
            level = min(TOP_LEVEL, margin + edge - armour)
            kills = located and level >= part.kills
            on[part.name] += left[margin] * (1.0 if kills else of_a_wound(level, willpower, rows))
    if not located:
        return on[CHEST.name], ""
    landings = THRUST if injury == "puncture" else SWUNG
    zones = {zone: fsum([on[part.name] for part in landings[zone]]) / SIDES for zone in ZONES}
    if maneuver == "shot":
        return fsum([zones[zone] for zone in MISSILE_DIE]) / SIDES, ""
    return max([(share, zone) for zone, share in zones.items()])


def of_bleeding(blood_loss: int, endurance: int, health: int) -> float:
    failing: float = (1 - chance(blood_loss)) ** endurance if blood_loss > 0 else 0.0
    return min(1.0, _BLEEDING_ROUNDS * failing / max(1, health))
