"""Many combatants filed by grid cell, so that a search costs the same in any size of battle."""

from typing import Any, Final, Generic, TypeVar

from certamen.core.combatant import Combatant

C = TypeVar("C", bound=Combatant)

_MEMBERS_A_LOOKUP: Final = 4
"""Looking in one cell costs about as much as measuring the way to so many members."""
_FAR: Final = 1 << 28


class _Drawer:
    """Those of one cell, and of any distant cells that happen to share its number."""

    def __init__(self) -> None:
        self.members: list[Any] = []
        self.search = 0
        """The latest that looked in it, which must not find anyone twice."""


class Crowd(Generic[C]):
    """It shares `members` with their side, which tells it of every change."""

    def __init__(self, members: list[C], width: float) -> None:
        self._members = members
        self._width = width
        count = 2 << len(members).bit_length()
        self._drawers: list[_Drawer | None] = [None] * count
        self._mask = count - 1
        self._searches = 0
        # No cell beyond these has been used, so a search of a thin line stays thin.
        self._west = self._south = _FAR
        self._east = self._north = -_FAR
        for member in members:
            self.file(member, member.x, member.y)

    def is_outgrown(self) -> bool:
        return len(self._members) > self._mask

    def file(self, member: C, x: float, y: float) -> None:
        column, row = self._line(x), self._line(y)
        self._west = min(self._west, column)
        self._east = max(self._east, column)
        self._south = min(self._south, row)
        self._north = max(self._north, row)
        number = self._number(column, row)
        drawer = self._drawers[number]
        if drawer is None:
            drawer = self._drawers[number] = _Drawer()
        drawer.members.append(member)

    def unfile(self, member: C) -> None:
        drawer = self._drawers[self._number(self._line(member.x), self._line(member.y))]
        if drawer is not None:
            take_out(drawer.members, member)

    def refile(self, member: C, x: float, y: float) -> None:
        """Of one who is about to go there."""
        if self._line(x) != self._line(member.x) or self._line(y) != self._line(member.y):
            self.unfile(member)
            self.file(member, x, y)

    def about(self, x: float, y: float, radius: float) -> list[C]:
        """Those within `radius`, and perhaps others; or `members` itself, if that is as quick."""
        west = max(self._west, self._line(x - radius))
        east = min(self._east, self._line(x + radius))
        south = max(self._south, self._line(y - radius))
        north = min(self._north, self._line(y + radius))
        found: list[Any] = []
        if west > east or south > north:
            return found
        if (east - west + 1) * (north - south + 1) * _MEMBERS_A_LOOKUP > len(self._members):
            return self._members
        self._searches += 1
        for column in range(west, east + 1):
            for row in range(south, north + 1):
                drawer = self._drawers[self._number(column, row)]
                if drawer is not None and drawer.search != self._searches:
                    drawer.search = self._searches
                    found.extend(drawer.members)
        return found

    def _line(self, coordinate: float) -> int:
        """Its column or row, counted from so far off that all are positive."""
        return max(0, int(coordinate / self._width + _FAR / 2))

    def _number(self, column: int, row: int) -> int:
        """The factor is odd, so that a row is spread as evenly as a column."""
        return (column * 41 + row) & self._mask


def take_out(members: list[Any], member: object) -> None:
    """Compiled, this is far quicker than `remove`."""
    for place in range(len(members)):
        if members[place] is member:
            del members[place]
            return
