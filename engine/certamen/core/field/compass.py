"""Spots round a point."""

from typing import Final

from certamen.core.field.obstacles import Point
from certamen.core.field.segments import length
from certamen.core.side import tenth

_QUARTER: Final = (
    (1.0, 0.0),
    (0.9238795325112867, 0.3826834323650898),
    (0.7071067811865476, 0.7071067811865476),
    (0.3826834323650898, 0.9238795325112867),
)
COMPASS: Final[list[Point]] = [
    way for x, y in _QUARTER for way in ((x, y), (-y, x), (-x, -y), (y, -x))
]
"""Sixteen directions."""
_FINE: Final = 1e6


def ring(x: float, y: float, radius: float) -> list[Point]:
    return [(tenth(x + dx * radius), tenth(y + dy * radius)) for dx, dy in COMPASS]


def nearest_first(spots: list[Point], x: float, y: float) -> list[Point]:
    if len(spots) < 2:
        return spots
    # One integer a spot sorts far faster than tuples or a key function.
    count = len(spots)
    keys = [int(_FINE * length(sx - x, sy - y)) * count + n for n, (sx, sy) in enumerate(spots)]
    keys.sort()
    return [spots[key % count] for key in keys]
