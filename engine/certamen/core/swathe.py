"""An area that spreads from whoever makes it, towards the point aimed at."""

from math import sqrt
from typing import Final

from certamen.core.field.segments import length
from certamen.core.side import SLACK

_RIM: Final = 8
"""The straight pieces in which the far end is drawn."""


class Swathe:
    """It is so far `across` at the end of its `reach`: as a cone, or else all the way."""

    def __init__(self, reach: float, across: float, *, is_a_cone: bool) -> None:
        self.reach = reach
        self.across = min(across, 2 * reach)
        self.is_a_cone = is_a_cone

    def covers(self, aim_x: float, aim_y: float, x: float, y: float, bulk: float) -> bool:
        """Whether a body within its reach is in its way. Points are measured from its maker."""
        along, aside = aim_x * x + aim_y * y, abs(aim_x * y - aim_y * x)
        if along <= 0:
            return x == aim_x and y == aim_y
        width = self.across * length(x, y) / self.reach if self.is_a_cone else self.across
        return aside / length(aim_x, aim_y) <= width / 2 + bulk + SLACK

    def outline(self, x: float, y: float, to_x: float, to_y: float) -> list[tuple[float, float]]:
        gap = length(to_x - x, to_y - y)
        if not gap:
            return []
        east, north = (to_x - x) / gap, (to_y - y) / gap
        asides = [self.across * (piece / _RIM - 0.5) for piece in range(_RIM + 1)]
        rim = [(sqrt(max(0.0, self.reach * self.reach - a * a)), a) for a in asides]
        mouth = 0.0 if self.is_a_cone else self.across / 2
        corners = [(0.0, -mouth), *rim, (0.0, mouth)]
        return [(x + on * east - a * north, y + on * north + a * east) for on, a in corners]


Blast = float | Swathe
"""What an action covers: a radius about the point aimed at, which may be 0; or a swathe."""
