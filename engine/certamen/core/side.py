"""A side's standing members, and who among them is near a point. Only `Space` asks that."""

from math import floor, sqrt
from typing import Final, Generic, TypeVar

from certamen.core.combatant import Combatant

C = TypeVar("C", bound=Combatant)

_CROWD: Final = 24
_RANKS_IN_A_CELL: Final = 3
_MEMBERS_A_LOOKUP: Final = 4
"""Looking in one cell costs about as much as measuring the way to so many members."""
_FAR: Final = 1 << 28
_A_ROW: Final = 2 * _FAR + 40_503
"""Odd, so that the cells of one column do not all hash alike."""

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
    """A crowd is also filed by grid cell, so that a search costs the same in any size of battle."""

    def __init__(self, name: str, spacing: float = 2.0) -> None:
        self.name = name
        self._width = _RANKS_IN_A_CELL * spacing
        self.members: list[C] = []
        self.standing: list[C] = []
        self._cells: dict[int, list[C]] | None = None
        # No cell beyond these has been used, so a search of a thin line stays thin.
        self._west = self._south = _FAR
        self._east = self._north = -_FAR

    def stand(self, member: C) -> None:
        self.standing.append(member)
        if self._cells is not None:
            self._file(self._cells, member)

    def drop(self, member: C) -> None:
        self.standing.remove(member)
        if self._cells is not None:
            self._cells[self._cell(member.x, member.y)].remove(member)

    def place(self, member: C, x: float, y: float) -> None:
        cells = self._cells
        left = self._cell(member.x, member.y) if cells is not None else 0
        member.x = x
        member.y = y
        if cells is not None and member.active and left != self._cell(x, y):
            cells[left].remove(member)
            self._file(cells, member)

    def within(self, x: float, y: float, radius: float) -> list[C]:
        """Standing members no farther than `radius`."""
        found = [m for m in self.about(x, y, radius) if apart(m, x, y) <= radius]
        # The order within a cell is not the same in a clone.
        return _as_they_joined(found) if len(found) > 1 and len(self.standing) >= _CROWD else found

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

    def outermost(self, x: float, y: float) -> list[C]:
        """Of a crowd, the few who are at its far edge from a point."""
        found = farthest_of(self.standing[:: 1 + len(self.standing) // _CROWD], x, y)
        while found is not None:
            around = self.within(found.x, found.y, self._width)
            further = farthest_of(around, x, y)
            if further is None or apart(further, x, y) <= apart(found, x, y):
                return around
            found = further
        return []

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
        cells = self._cells
        if cells is None:
            cells = self._cells = {}
            for member in self.standing:
                self._file(cells, member)
        width = self._width
        west = max(self._west, floor((x - radius) / width))
        east = min(self._east, floor((x + radius) / width))
        south = max(self._south, floor((y - radius) / width))
        north = min(self._north, floor((y + radius) / width))
        found: list[C] = []
        if west > east or south > north:
            return found
        if (east - west + 1) * (north - south + 1) * _MEMBERS_A_LOOKUP > len(self.standing):
            return self.standing
        for column in range(west, east + 1):
            for row in range(south, north + 1):
                cell = cells.get(_key(column, row))
                if cell:
                    found.extend(cell)
        return found

    def _cell(self, x: float, y: float) -> int:
        return _key(floor(x / self._width), floor(y / self._width))

    def _file(self, cells: dict[int, list[C]], member: C) -> None:
        column = floor(member.x / self._width)
        row = floor(member.y / self._width)
        self._west = min(self._west, column)
        self._east = max(self._east, column)
        self._south = min(self._south, row)
        self._north = max(self._north, row)
        cells.setdefault(_key(column, row), []).append(member)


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


def farthest_of(candidates: list[C], x: float, y: float) -> C | None:
    best: C | None = None
    most = -1.0
    for candidate in candidates:
        if (gap := apart(candidate, x, y)) > most:
            best, most = candidate, gap
    return best


def _key(column: int, row: int) -> int:
    return row * _A_ROW + column
