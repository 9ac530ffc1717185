"""A side's standing members, and who among them is near a point."""

from math import floor
from typing import Final, Generic, TypeVar

from certamen.core.combatant import Combatant

C = TypeVar("C", bound=Combatant)

_CROWD: Final = 24
_RANKS_IN_A_CELL: Final = 3
_ROW: Final = 1 << 24


class Side(Generic[C]):
    """A crowd is also filed by grid cell, so that a search costs the same in any size of battle."""

    def __init__(self, name: str, spacing: float = 2.0) -> None:
        self.name = name
        self._width = _RANKS_IN_A_CELL * spacing
        self.members: list[C] = []
        self.standing: list[C] = []
        self._cells: dict[int, list[C]] | None = None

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
        """Standing members no farther than `radius`, in no set order."""
        return [m for m in self._around(x, y, radius) if m.distance_to(x, y) <= radius]

    def nearest(self, x: float, y: float) -> C | None:
        """The nearest standing member; of equals, the one who joined first."""
        radius = self._width / 2
        while True:
            candidates = self._around(x, y, radius)
            best = nearest_of(candidates, x, y)
            if candidates is self.standing:
                return best
            if best is not None and best.distance_to(x, y) <= radius:
                return best
            radius = radius * 2.5 if best is None else best.distance_to(x, y)

    def _around(self, x: float, y: float, radius: float) -> list[C]:
        """Those within `radius`, and perhaps others."""
        width = self._width
        span = 2 * radius / width + 1
        if len(self.standing) < _CROWD or span * span > len(self.standing):
            return self.standing
        cells = self._cells
        if cells is None:
            cells = self._cells = {}
            for member in self.standing:
                self._file(cells, member)
        found: list[C] = []
        for column in range(floor((x - radius) / width), floor((x + radius) / width) + 1):
            for row in range(floor((y - radius) / width), floor((y + radius) / width) + 1):
                cell = cells.get(row * _ROW + column)
                if cell is not None:
                    found.extend(cell)
        return found

    def _cell(self, x: float, y: float) -> int:
        return floor(y / self._width) * _ROW + floor(x / self._width)

    def _file(self, cells: dict[int, list[C]], member: C) -> None:
        cells.setdefault(self._cell(member.x, member.y), []).append(member)


def nearest_of(candidates: list[C], x: float, y: float) -> C | None:
    """The nearest candidate; of equals, the one who joined first."""
    best: C | None = None
    least = 0.0
    for candidate in candidates:
        gap = candidate.distance_to(x, y)
        if best is None or gap < least or (gap == least and candidate.number < best.number):
            best = candidate
            least = gap
    return best
