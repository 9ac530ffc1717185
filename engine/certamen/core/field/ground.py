"""What a field's areas say of each point: its ground, height, light and fog."""

from math import sqrt
from typing import Final

from certamen.core.field.layout import Area
from certamen.core.field.segments import BORDER, Grid, Segment, length

DROP: Final = "drop"
FIRE: Final = "fire"
SOLID: Final = "solid"
STAIRS: Final = "stairs"
_HEAVY_GOING: Final = ("rough", "mud", "water")
"""Each step there costs two."""
_PATCHES_A_CELL: Final = 4


class Spot:
    def __init__(self) -> None:
        self.ground = "firm"
        self.height = 0.0
        self.depth = 0.0
        self.light = ""
        """None is given: it is the field's own."""
        self.fog = "none"
        self.places: tuple[str, ...] = ()

    def toll(self) -> float:
        return 2.0 if self.ground in _HEAVY_GOING else 1.0


class Stretch:
    """So much of the way along a line, from 0 to 1, is all of one kind."""

    def __init__(self, start: float, end: float, spot: Spot) -> None:
        self.start = start
        self.end = end
        self.spot = spot


def outline(points: tuple[tuple[float, float], ...], stops: int, index: int) -> list[Segment]:
    """The pieces of a line of points. One of no length is left out."""
    return [
        Segment(points[n][0], points[n][1], points[n + 1][0], points[n + 1][1], stops, index)
        for n in range(len(points) - 1)
        if points[n] != points[n + 1]
    ]


class _Patch:
    def __init__(self, area: Area, index: int) -> None:
        self.area = area
        self.index = index
        self.sides = outline((*area.points, area.points[0]), BORDER, index)
        self.west = min([x for x, _ in area.points])
        self.east = max([x for x, _ in area.points])
        self.south = min([y for _, y in area.points])
        self.north = max([y for _, y in area.points])

    def spans(self, x: float, y: float) -> bool:
        return self.west <= x <= self.east and self.south <= y <= self.north

    def holds(self, x: float, y: float) -> bool:
        if not self.spans(x, y):
            return False
        inside = False
        for s in self.sides:
            if (s.ay > y) != (s.by > y) and x < s.ax + (y - s.ay) * (s.bx - s.ax) / (s.by - s.ay):
                inside = not inside
        return inside


class Ground:
    def __init__(self, laid: tuple[Area, ...], conjured: tuple[Area, ...] = ()) -> None:
        self.areas = areas = laid + conjured
        self._laid = len(laid)
        patches = [_Patch(area, index) for index, area in enumerate(areas)]
        self.borders = Grid([side for patch in patches for side in patch.sides])
        self.is_hilly = any(area.height for area in areas)
        self.is_foggy = any(area.fog for area in areas)
        self.is_shaded = any(area.light for area in areas)
        self.is_trying = any(area.ground not in (None, SOLID, "firm", STAIRS) for area in areas)
        self.has_gaps = any(area.ground in (SOLID, DROP) for area in areas)
        self._plain = Spot()
        self._spots: dict[tuple[int, ...], Spot] = {}
        # Filed by grid cell, as a drawn plan has thousands.
        self._west = min([patch.west for patch in patches] or [0.0])
        self._south = min([patch.south for patch in patches] or [0.0])
        wide = max([patch.east for patch in patches] or [0.0]) - self._west
        high = max([patch.north for patch in patches] or [0.0]) - self._south
        cells = len(patches) / _PATCHES_A_CELL + 1
        self._size = max(sqrt(wide * high / cells), max(wide, high) / cells) + 0.001
        self._columns = int(wide / self._size) + 1
        rows = int(high / self._size) + 1
        self._cells: list[list[_Patch]] = [[] for _ in range(self._columns * rows)]
        for patch in patches:
            first, last = self._cell(patch.west, patch.south), self._cell(patch.east, patch.south)
            for start in range(first, self._cell(patch.west, patch.north) + 1, self._columns):
                for cell in self._cells[start : start + last - first + 1]:
                    cell.append(patch)

    def _cell(self, x: float, y: float) -> int:
        """Off the grid any will do, since no patch is there."""
        cell = int((y - self._south) / self._size) * self._columns
        cell += int((x - self._west) / self._size)
        return cell if 0 <= cell < len(self._cells) else 0

    def effort(self, x: float, y: float) -> int:
        """The steps that `at` takes for a point."""
        near = self._cells[self._cell(x, y)]
        return len(near) + sum([len(patch.sides) for patch in near if patch.spans(x, y)])

    def at(self, x: float, y: float) -> Spot:
        under = [patch.index for patch in self._cells[self._cell(x, y)] if patch.holds(x, y)]
        if not under:
            return self._plain
        key = tuple(under)
        spot = self._spots.get(key)
        if spot is None:
            spot = self._spots[key] = Spot()
            for index in under:
                if index < self._laid or spot.ground != SOLID:  # No spell's mud is inside a rock.
                    _lay(self.areas[index], spot)
        return spot

    def along(self, ax: float, ay: float, bx: float, by: float) -> list[Stretch]:
        """The stretches of a line, in order."""
        parts = [met.part for met in self.borders.crossings(ax, ay, bx, by, BORDER)]
        parts.append(1.0)
        parts.sort()
        found: list[Stretch] = []
        start = 0.0
        for end in parts:
            if end > start:
                middle = (start + end) / 2
                spot = self.at(ax + (bx - ax) * middle, ay + (by - ay) * middle)
                found.append(Stretch(start, end, spot))
                start = end
        return found

    def passed(self, start: tuple[float, float], points: list[tuple[float, float]]) -> list[Spot]:
        """Each kind of spot on a way, in order, from the one that it starts on."""
        spots = [self.at(start[0], start[1])]
        for end in points:
            for stretch in self.along(start[0], start[1], end[0], end[1]):
                if stretch.spot is not spots[-1]:
                    spots.append(stretch.spot)
            start = end
        return spots

    def walk(self, ax: float, ay: float, bx: float, by: float, pace: float) -> tuple[float, float]:
        """How much of a line so much `pace` pays for, from 0 to 1; and the pace that is left."""
        distance = length(bx - ax, by - ay)
        for stretch in self.along(ax, ay, bx, by):
            rate = distance * stretch.spot.toll()
            cost = rate * (stretch.end - stretch.start)
            if cost > pace:
                return stretch.start + pace / rate, 0.0
            pace -= cost
        return 1.0, pace


def _lay(area: Area, spot: Spot) -> None:
    spot.ground = area.ground or spot.ground
    spot.light = area.light or spot.light
    spot.fog = area.fog or spot.fog
    if area.height is not None:
        spot.height = area.height
    if area.depth is not None:
        spot.depth = area.depth
    if area.name:
        spot.places += (area.name,)
