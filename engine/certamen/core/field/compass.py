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


def ring(x: float, y: float, radius: float) -> list[Point]:
    return [(tenth(x + dx * radius), tenth(y + dy * radius)) for dx, dy in COMPASS]


def nearest_first(spots: list[Point], x: float, y: float) -> list[Point]:
    if len(spots) < 2:
        return spots
    ranked = sorted([(length(sx - x, sy - y), sx, sy) for sx, sy in spots])
    return [(sx, sy) for _, sx, sy in ranked]
