"""Straight pieces of wall, filed by grid cell, and what a line runs into.

Only sums, products and square roots are used here and beside it, since those alone give the same
bits on every machine.
"""

from math import floor, sqrt
from typing import Final

FEET: Final = 1
WINGS: Final = 2
SIGHT: Final = 4
SHOTS: Final = 8
"""What a segment stops."""
GATE: Final = 16
"""It stops everyone, until it is opened or broken."""
LATCHED: Final = 32
STUBBORN: Final = 64
FLAMES: Final = 128
"""What a route keeps away from if it can: a door that needs hands, one that needs force, fire."""
SHELTER: Final = 256
"""It gives cover."""
BORDER: Final = 512
"""The outline of an area."""

_FEW: Final = 6
_HAIR: Final = 1e-7


def length(dx: float, dy: float) -> float:
    return sqrt(dx * dx + dy * dy)


def nearest_part(ax: float, ay: float, bx: float, by: float, x: float, y: float) -> float:
    """How far along the way from a to b one is nearest to a point, from 0 to 1."""
    dx = bx - ax
    dy = by - ay
    square = dx * dx + dy * dy
    part = ((x - ax) * dx + (y - ay) * dy) / square if square > 0 else 0.0
    return 0.0 if part < 0 else 1.0 if part > 1 else part


def clearance(ax: float, ay: float, bx: float, by: float, x: float, y: float) -> float:
    """How near the way from a to b comes to a point."""
    part = nearest_part(ax, ay, bx, by, x, y)
    return length(ax + (bx - ax) * part - x, ay + (by - ay) * part - y)


def entry(ax: float, ay: float, bx: float, by: float, x: float, y: float, radius: float) -> float:
    """How far along the way from a to b one is first within a circle; over 1 for never."""
    dx = bx - ax
    dy = by - ay
    outside = (ax - x) * (ax - x) + (ay - y) * (ay - y) - radius * radius
    if outside <= 0:
        return 0.0
    closing = (x - ax) * dx + (y - ay) * dy
    square = dx * dx + dy * dy
    root = closing * closing - square * outside
    return (closing - sqrt(root)) / square if closing > 0 and root >= 0 else 2.0


class Segment:
    def __init__(
        self, ax: float, ay: float, bx: float, by: float, stops: int, barrier: int = 0
    ) -> None:
        self.ax = ax
        self.ay = ay
        self.bx = bx
        self.by = by
        self.stops = stops
        self.barrier = barrier
        """The index of what it is a piece of."""

    def crossing(self, ax: float, ay: float, bx: float, by: float) -> float:
        """How far along the way from a to b it is met; -1 if it is not. To touch is to meet."""
        dx = bx - ax
        dy = by - ay
        # An end that two segments share gets one answer here, so nothing slips between them.
        first = dx * (self.ay - ay) - dy * (self.ax - ax)
        second = dx * (self.by - ay) - dy * (self.bx - ax)
        if (first > 0 and second > 0) or (first < 0 and second < 0):
            return -1.0
        ex = self.bx - self.ax
        ey = self.by - self.ay
        before = ex * (ay - self.ay) - ey * (ax - self.ax)
        after = ex * (by - self.ay) - ey * (bx - self.ax)
        if (before > _HAIR and after > _HAIR) or (before < -_HAIR and after < -_HAIR):
            return -1.0
        if before - after > _HAIR or after - before > _HAIR:
            return min(1.0, max(0.0, before / (before - after)))
        return self._met_end_on(ax, ay, bx, by)

    def _met_end_on(self, ax: float, ay: float, bx: float, by: float) -> float:
        if self.distance(ax, ay) <= _HAIR:
            return 0.0
        if min(clearance(ax, ay, bx, by, self.ax, self.ay), self.distance(bx, by)) > _HAIR:
            return -1.0
        one = nearest_part(ax, ay, bx, by, self.ax, self.ay)
        return min(one, nearest_part(ax, ay, bx, by, self.bx, self.by))

    def distance(self, x: float, y: float) -> float:
        return clearance(self.ax, self.ay, self.bx, self.by, x, y)


class Crossing:
    def __init__(self, part: float, segment: Segment) -> None:
        self.part = part
        self.segment = segment


class Grid:
    """Each question takes a mask, and is about the segments that stop any part of it."""

    def __init__(self, segments: list[Segment]) -> None:
        self.segments = segments
        self.stops = 0
        for segment in segments:
            self.stops |= segment.stops
        xs = [x for s in segments for x in (s.ax, s.bx)] or [0.0]
        ys = [y for s in segments for y in (s.ay, s.by)] or [0.0]
        self._west = min(xs)
        self._south = min(ys)
        self._east = max(xs)
        self._north = max(ys)
        wide = self._east - self._west
        high = self._north - self._south
        cells = 1 if len(segments) <= _FEW else len(segments)
        self._size = max(sqrt(wide * high / cells), max(wide, high) / cells) + 0.001
        self._columns = floor(wide / self._size) + 1
        self._rows = floor(high / self._size) + 1
        self._cells: list[list[Segment]] = [[] for _ in range(self._columns * self._rows)]
        self._fine = max(min(self._size / 4, max(wide, high) / 64), max(wide, high) / 200) + 0.001
        self._across = int(wide / self._fine) + 1
        self._rooms = [-1.0] * (self._across * (int(high / self._fine) + 1))
        for segment in segments:
            self._scan(segment.ax, segment.ay, segment.bx, segment.by, 0, None, segment)

    def blocks(self, ax: float, ay: float, bx: float, by: float, mask: int) -> bool:
        if not self.stops & mask:
            return False
        room = self._room(ax, ay)
        is_short = (bx - ax) * (bx - ax) + (by - ay) * (by - ay) < room * room
        return not is_short and self._scan(ax, ay, bx, by, mask, None, None)

    def _room(self, x: float, y: float) -> float:
        """No segment is nearer to a point than this. Most blows and steps are shorter."""
        east, north = (x - self._west) / self._fine, (y - self._south) / self._fine
        if east < 0 or north < 0 or x > self._east or y > self._north:
            beside = max(self._west - x, x - self._east)
            return max(beside, max(self._south - y, y - self._north)) - _HAIR
        column, row = int(east), int(north)
        room = self._rooms[row * self._across + column]
        if room < 0:
            x, y = self._west + (column + 0.5) * self._fine, self._south + (row + 0.5) * self._fine
            far = 12 * self._fine
            least = min([far, *[segment.distance(x, y) for segment in self.near(x, y, far, -1)]])
            room = self._rooms[row * self._across + column] = max(0.0, least - 0.71 * self._fine)
        return room

    def crossings(self, ax: float, ay: float, bx: float, by: float, mask: int) -> list[Crossing]:
        """In no set order; a long segment may be there twice."""
        found: list[Crossing] = []
        if self.stops & mask:
            self._scan(ax, ay, bx, by, mask, found, None)
        return found

    def near(self, x: float, y: float, radius: float, mask: int) -> list[Segment]:
        """A long segment may be there twice."""
        found: list[Segment] = []
        if self.stops & mask:
            for column in range(self._column(x - radius), self._column(x + radius) + 1):
                for row in range(self._row(y - radius), self._row(y + radius) + 1):
                    for segment in self._cells[row * self._columns + column]:
                        if segment.stops & mask and segment.distance(x, y) < radius:
                            found.append(segment)
        return found

    def is_near(self, x: float, y: float, radius: float, mask: int) -> bool:
        if self.stops & mask and radius > self._room(x, y):
            for row in range(self._row(y - radius), self._row(y + radius) + 1):
                for column in range(self._column(x - radius), self._column(x + radius) + 1):
                    for segment in self._cells[row * self._columns + column]:
                        if segment.stops & mask and segment.distance(x, y) < radius:
                            return True
        return False

    def _misses(self, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether the box between two corners is clear of the whole grid."""
        if max(ax, bx) + _HAIR < self._west or min(ax, bx) - _HAIR > self._east:
            return True
        return max(ay, by) + _HAIR < self._south or min(ay, by) - _HAIR > self._north

    def _column(self, x: float) -> int:
        return max(0, min(self._columns - 1, int((x - self._west) / self._size)))

    def _row(self, y: float) -> int:
        return max(0, min(self._rows - 1, int((y - self._south) / self._size)))

    def _scan(
        self,
        ax: float,
        ay: float,
        bx: float,
        by: float,
        mask: int,
        found: list[Crossing] | None,
        filed: Segment | None,
    ) -> bool:
        """Go through the cells under a line, from its start. It stops at the first segment met,
        unless there is a list to put them all in, or a segment to file in each cell."""
        if self._misses(ax, ay, bx, by):
            return False
        east = 1 if bx >= ax else -1
        north = 1 if by >= ay else -1
        across = _HAIR if east > 0 else -_HAIR
        up = _HAIR if north > 0 else -_HAIR
        column = self._column(ax - across)
        last_column = self._column(bx + across)
        upright = abs(bx - ax) < _HAIR
        slope = 0.0 if upright else (by - ay) / (bx - ax)
        enters = ay
        while True:
            leaves = by
            if column != last_column and not upright:
                side = self._west + self._size * (column + 1 if east > 0 else column)
                leaves = ay + (side - ax) * slope
                leaves = min(max(ay, by), max(min(ay, by), leaves))
            row = self._row(enters - up)
            last_row = self._row(leaves + up)
            if (
                max(enters, leaves) + _HAIR < self._south
                or min(enters, leaves) > self._north + _HAIR
            ):
                row = last_row + north
            while row <= last_row if north > 0 else row >= last_row:
                cell = self._cells[row * self._columns + column]
                row += north
                if filed is not None:
                    cell.append(filed)
                    continue
                for segment in cell:
                    if segment.stops & mask and (part := segment.crossing(ax, ay, bx, by)) >= 0:
                        if found is None:
                            return True
                        found.append(Crossing(part, segment))
            if column == last_column:
                return False
            column += east
            enters = ay if upright else leaves
