"""The rules' tables and small sums. Distances are in feet, and durations in rounds."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import nonzero

VOICES: Final = {"booming": 2, "firm": 0, "soft": -10, "none": -20}
GESTURES: Final = {"vigorous": 2, "bold": 0, "subtle": -4, "none": -10}
DISTURBANCES: Final = {
    "walking": 10,
    "running": 25,
    "dodging": 32,
    "jostled": 17,
    "startled": 17,
    "knocked-down": 25,
    "damaged": 32,
}
"""Concentration DCs."""

ROUND_SECONDS: Final = 6
MINUTE: Final = 60 // ROUND_SECONDS
_DAY: Final = 24 * 60 * MINUTE
WAKING: Final = 16 * 3600
"""The seconds of a day that a night's rest does not need."""

RANGES: Final = {"personal": 0, "touch": 5, "reach": 10, "near": 45, "far": 150, "sight": 3000}
TARGETS: Final = {"individual": 0, "group": 10, "room": 20, "structure": 50, "boundary": 150}
"""The radius that each covers."""
DURATIONS: Final = {
    "momentary": 1,
    "concentration": None,
    "diameter": 2 * MINUTE,
    "sun": _DAY // 2,
    "moon": 30 * _DAY,
    "season": 90 * _DAY,
    "year": 360 * _DAY,
    "permanent": None,
}

SIZES: Final = {
    "fine": 8,
    "diminutive": 4,
    "tiny": 2,
    "small": 1,
    "medium": 0,
    "large": -1,
    "huge": -2,
    "gargantuan": -4,
    "colossal": -8,
}
"""Added to attack rolls and to AC."""
FISTS: Final = {
    "small": "1d2",
    "medium": "1d3",
    "large": "1d4",
    "huge": "1d6",
    "gargantuan": "1d8",
    "colossal": "2d6",
}
"""Anything smaller does 1."""
TALL_REACH: Final = {"large": 10.0, "huge": 15.0, "gargantuan": 20.0, "colossal": 30.0}
"""Anything smaller reaches a `STEP`."""
LONG_REACH: Final = {"huge": 10.0, "gargantuan": 15.0, "colossal": 20.0}
"""Of one on more than two legs."""
GIRTHS: Final = {
    "fine": 0.5,
    "diminutive": 1.0,
    "tiny": 2.0,
    "small": 4.0,
    "medium": 4.0,
    "large": 9.0,
    "huge": 14.0,
    "gargantuan": 19.0,
    "colossal": 29.0,
}
"""A little less than its space, so that a body fits a passage of that width."""
STEP: Final = 5.0
"""One square."""
LOADS: Final = {"light": (0, 10_000), "medium": (-3, 3), "heavy": (-6, 1)}
"""The check penalty, and the most Dex bonus to AC."""
HELPLESS_DEX: Final = -5
LONGEST_REACH: Final = 20
XP_A_LEVEL: Final = 50
"""What mastering a spell costs."""

CONDITIONS: Final = ("prone", "helpless", "hidden", "silenced", "pinioned")
STATS: Final = (
    "attack",
    "damage",
    "ac",
    "reduction",
    "saves",
    "initiative",
    "speed",
    "casting",
    "concentration",
    "resistance",
)


def modifier(score: int) -> int:
    return (score - 10) // 2


def bulk(size: str) -> int:
    """How many sizes above medium."""
    sizes = list(SIZES)
    return sizes.index(size) - sizes.index("medium")


def named(*mods: tuple[str, int]) -> Mods:
    return nonzero(mods)


def ars_level(level: int) -> int:
    """A level on the d20 scale is about twice that in Ars Magica, plus 13."""
    return max(1, (level - 13) // 2)


def tens(level: int) -> int:
    """The multiplier of anything paid "per 10 levels". No spell is free."""
    return max(1, level // 10)
