"""An area that spreads from whoever makes it, towards the point aimed at."""

from math import sqrt
from typing import Final

from certamen.core.field.segments import length
from certamen.core.side import SLACK

Offset = tuple[float, float, float]
"""East, north and up, from its maker."""
_RIM: Final = 8
"""The straight pieces in which the far end is drawn."""


def _dot(one: Offset, other: Offset) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


class Swathe:
    """It is so far `across` at the end of its `reach`: as a cone, or else all the way."""

    def __init__(self, reach: float, across: float, *, is_a_cone: bool) -> None:
        self.reach = reach
        self.across = min(across, 2 * reach)
        self.is_a_cone = is_a_cone

    def covers(self, aim: Offset, body: Offset, bulk: float) -> bool:
        """Whether a body within its reach is in its way."""
        along, squared = _dot(aim, body), _dot(body, body)
        if along <= 0:
            return body == aim
        aside = sqrt(max(0.0, squared - along * along / _dot(aim, aim)))
        width = self.across * sqrt(squared) / self.reach if self.is_a_cone else self.across
        return aside <= width / 2 + bulk + SLACK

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
