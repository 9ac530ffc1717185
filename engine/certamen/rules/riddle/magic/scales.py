"""The scales from which a spell's target number is added up."""

from typing import Final

from certamen.core.durations import SECONDS

ROUND_SECONDS: Final = 2

# Each word maps to what it adds to the target number, and to what it means.
TARGETS: Final = {
    "self": (1, 1),
    "other": (2, 1),
    "three": (3, 3),
    "handful": (4, 6),
    "dozen": (5, 12),
}
RANGES: Final = {
    "self": (0, 0),
    "touch": (1, 1),
    "reach": (2, 3),
    "distance": (3, 20),
    "bowshot": (4, 200),
    "any": (5, 10_000_000),
}
DURATIONS: Final = {
    "instant": (0, 0),
    "concentration": (0, 0),
    "rounds": (1, ROUND_SECONDS),
    "minutes": (2, SECONDS["minute"]),
    "hours": (3, SECONDS["hour"]),
    "days": (4, SECONDS["day"]),
    "weeks": (5, SECONDS["week"]),
    "months": (6, SECONDS["month"]),
    "years": (7, SECONDS["year"]),
    "decades": (8, 10 * SECONDS["year"]),
    "centuries": (9, 100 * SECONDS["year"]),
    "millennia": (10, 1000 * SECONDS["year"]),
}
LONGEST_WITHOUT_RITUAL: Final = DURATIONS["weeks"][0]
TOP_LEVEL: Final = 5
"""Of an effect, a volume and a wound alike."""


def effect_level(ars_level: int) -> int:
    """The Effect Level of an Ars Magica spell of this level."""
    return 1 + sum([ars_level > top for top in (5, 15, 25, 40)])


def chance(tn: int) -> float:
    """That one die reaches a target number."""
    odds = 1.0
    while tn > 10:
        odds /= 10
        tn -= 10
    return odds * (11 - max(1, tn)) / 10
