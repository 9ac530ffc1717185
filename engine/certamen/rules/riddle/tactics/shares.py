"""What pools of dice come to on average, as shares of what it takes to end a fighter's fight."""

from functools import lru_cache
from math import comb
from typing import Final

from certamen.rules.riddle.combat.wound_tables import GENERIC
from certamen.rules.riddle.magic.scales import TOP_LEVEL, chance

Margins = tuple[float, ...]
"""The chance of each number of successes, from none."""

ALL_PAIN: Final = 10
_MOST_DICE: Final = 40
A_DIE_OF_SHOCK: Final = 0.02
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


def of_a_wound(level: int, willpower: int) -> float:
    if level <= 0:
        return 0.0
    shock, pain, _, _ = GENERIC[min(TOP_LEVEL, level) - 1]
    return min(1.0, max(0, pain - willpower) / ALL_PAIN + A_DIE_OF_SHOCK * shock)


@lru_cache(maxsize=16384)
def of_an_attack(dice: int, tn: int, guard: int, guard_tn: int, edge: int, willpower: int) -> float:
    """`edge` is its damage less the soak."""
    share = 0.0
    for margin, odds in enumerate(margins(dice, tn, (guard, guard_tn))):
        share += odds * of_a_wound(margin + edge, willpower) if margin else 0.0
    return share


def of_bleeding(blood_loss: int, endurance: int, health: int) -> float:
    failing: float = (1 - chance(blood_loss)) ** endurance if blood_loss > 0 else 0.0
    return min(1.0, _BLEEDING_ROUNDS * failing / max(1, health))
