"""The Body levels that a blow, a shot or a spell's damage takes on average, from tables."""

from typing import Final

from certamen.rules.ars4.combat.body import POINTS_A_LEVEL
from certamen.rules.common.stress import MARGINS, STRESS

_MOST: Final = 60
"""Beyond so great an edge, or so many levels, more makes no difference."""
_CARRIED: Final = 0.3
"""What the margin of a harmless blow counts for, since it may tell in the next round."""
_BLOWS: Final[dict[int, float]] = {}
_SHOTS: Final[dict[int, float]] = {}
_DAMAGE: Final[dict[int, float]] = {}


def of_blows(edge: int, beyond_soak: int, left: int, blows: int = 1) -> float:
    """With so much more Attack than Defense, and Damage than Soak, on one with levels `left`."""
    edge, beyond_soak, left = _bounded(edge), _bounded(beyond_soak), _bounded(left)
    key = _key(edge, beyond_soak, left) + (blows << 24)
    levels = _BLOWS.get(key)
    if levels is None:
        levels = 0.0
        for luck, chance in MARGINS.items():
            margin = edge + luck
            if margin > 0:
                lost = blows * ((margin + beyond_soak) // POINTS_A_LEVEL)
                kept = _CARRIED * margin / max(1, POINTS_A_LEVEL - beyond_soak)
                levels += chance * (float(min(left, lost)) if lost > 0 else kept)
        _BLOWS[key] = levels
    return levels


def of_a_shot(edge: int, beyond_soak: int, left: int) -> float:
    """With so much more Attack than the ease factor."""
    edge, beyond_soak, left = _bounded(edge), _bounded(beyond_soak), _bounded(left)
    key = _key(edge, beyond_soak, left)
    levels = _SHOTS.get(key)
    if levels is None:
        levels = 0.0
        for die, chance in STRESS.items():
            if edge + die >= 0:
                levels += chance * min(left, max(0, (edge + die + beyond_soak) // POINTS_A_LEVEL))
        _SHOTS[key] = levels
    return levels


def of_damage(beyond_soak: int, left: int) -> float:
    """Of harm that needs no hit, where a stress die is added to both it and the Soak."""
    beyond_soak, left = _bounded(beyond_soak), _bounded(left)
    key = _key(0, beyond_soak, left)
    levels = _DAMAGE.get(key)
    if levels is None:
        levels = 0.0
        for luck, chance in MARGINS.items():
            levels += chance * min(left, max(0, (luck + beyond_soak) // POINTS_A_LEVEL))
        _DAMAGE[key] = levels
    return levels


def _bounded(number: int) -> int:
    return _MOST if number > _MOST else -_MOST if number < -_MOST else number


def _key(edge: int, beyond_soak: int, left: int) -> int:
    return (left << 16) + ((edge + _MOST) << 8) + beyond_soak + _MOST
