"""A side's standing members, and who among them is near a point. Only `Space` asks that."""

from math import sqrt
from typing import Final, Generic, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.crowd import Crowd, take_out

C = TypeVar("C", bound=Combatant)

_CROWD: Final = 24
_SCOUTED: Final = 12
_RANKS_IN_A_CELL: Final = 3

SLACK: Final = 0.15
"""Positions are kept to a tenth of a unit, so a range check allows this much."""


def tenth(value: float) -> float:
    return rounded(value * 10) / 10


def rounded(value: float) -> float:
    """Halves go up. Compiled, this is much quicker than `floor`."""
    whole = float(int(value + 0.5))
    return whole - 1 if whole > value + 0.5 else whole


def apart(me: Combatant, x: float, y: float) -> float:
    dx = me.x - x
    dy = me.y - y
    return sqrt(dx * dx + dy * dy)


class Side(Generic[C]):
    def __init__(self, name: str, spacing: float = 2.0) -> None:
        self.name = name
        self._width = _RANKS_IN_A_CELL * spacing
        self.members: list[C] = []
        self.standing: list[C] = []
        self._crowd: Crowd[C] | None = None

    def stand(self, member: C) -> None:
        self.standing.append(member)
        if self._crowd is not None:
            self._crowd.file(member, member.x, member.y)
            self._crowd = None if self._crowd.is_outgrown() else self._crowd

    def drop(self, member: C) -> None:
        take_out(self.standing, member)
        if self._crowd is not None:
            self._crowd.unfile(member)

    def place(self, member: C, x: float, y: float) -> None:
        if self._crowd is not None and member.active:
            self._crowd.refile(member, x, y)
        member.x = x
        member.y = y

    def within(self, x: float, y: float, radius: float) -> list[C]:
        """Standing members no farther than `radius`."""
        found = self._within(x, y, radius)
        # The order within a cell is not the same in a clone.
        return _as_they_joined(found) if len(found) > 1 and len(self.standing) >= _CROWD else found

    def _within(self, x: float, y: float, radius: float) -> list[C]:
        return [m for m in self.about(x, y, radius) if apart(m, x, y) <= radius]

    def nearest(self, x: float, y: float) -> C | None:
        """The nearest standing member; of equals, the one who joined first."""
        radius = self._width / 2
        while True:
            candidates = self.about(x, y, radius)
            best = nearest_of(candidates, x, y)
            if candidates is self.standing:
                return best
            if best is not None and apart(best, x, y) <= radius:
                return best
            radius = radius * 2.5 if best is None else apart(best, x, y)

    def outermost(self, x: float, y: float) -> C | None:
        """Of a crowd, one who is at its far edge from a point."""
        few = self.standing[:: 1 + len(self.standing) // _SCOUTED] + self.standing[-1:]
        found = None
        further = _farthest_of(few, x, y)
        while further is not found and further is not None:
            found = further
            further = _farthest_of(self._within(found.x, found.y, self._width), x, y)
        return found

    def sample(self, x: float, y: float) -> list[C]:
        """Of a crowd, those who are nearest to a point, and a few from all over; or else all."""
        nearest = self.nearest(x, y) if len(self.standing) > 2 * _CROWD else None
        if nearest is None:
            return self.standing
        radius = apart(nearest, x, y) + self._width
        spread = self.standing[:: len(self.standing) // _CROWD]
        return self.within(x, y, radius) + [m for m in spread if apart(m, x, y) > radius]

    def about(self, x: float, y: float, radius: float) -> list[C]:
        """Those within `radius`, and perhaps others."""
        if len(self.standing) < _CROWD:
            return self.standing
        if self._crowd is None:
            self._crowd = Crowd(self.standing, self._width)
        return self._crowd.about(x, y, radius)


def nearest_of(candidates: list[C], x: float, y: float) -> C | None:
    """The nearest candidate; of equals, the one who joined first."""
    best: C | None = None
    least = 0.0
    for candidate in candidates:
        gap = apart(candidate, x, y)
        if best is None or gap < least or (gap == least and candidate.number < best.number):
            best = candidate
            least = gap
    return best


def _as_they_joined(members: list[C]) -> list[C]:
    """One integer a member sorts far faster than a key function."""
    count = len(members)
    keys = [members[place].number * count + place for place in range(count)]
    keys.sort()
    return [members[key % count] for key in keys]


def _farthest_of(candidates: list[C], x: float, y: float) -> C | None:
    """Of equals, the one who joined first."""
    best: C | None = None
    most = 0.0
    for candidate in candidates:
        gap = apart(candidate, x, y)
        if best is None or gap > most or (gap == most and candidate.number < best.number):
            best = candidate
            most = gap
    return best
