"""What a field's areas say of each point: its ground, height, light and fog."""

from math import floor, sqrt
from typing import Final

from certamen.core.field.layout import Area
from certamen.core.field.segments import BORDER, Grid, Segment, length

DROP: Final = "drop"
FIRE: Final = "fire"
SOLID: Final = "solid"
STAIRS: Final = "stairs"
_HEAVY_GOING: Final = ("rough", "mud", "water")
"""Each step there costs two."""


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

    def holds(self, x: float, y: float) -> bool:
        if x < self.west or x > self.east or y < self.south or y > self.north:
            return False
        inside = False
        for s in self.sides:
            if (s.ay > y) != (s.by > y) and x < s.ax + (y - s.ay) * (s.bx - s.ax) / (s.by - s.ay):
                inside = not inside
        return inside


class Ground:
    def __init__(self, areas: tuple[Area, ...]) -> None:
        self.areas = areas
        patches = [_Patch(area, index) for index, area in enumerate(areas)]
        self.borders = Grid([side for patch in patches for side in patch.sides])
        self.is_hilly = any(area.height for area in areas)
        self.is_foggy = any(area.fog for area in areas)
        self.is_shaded = any(area.light for area in areas)
        self.is_trying = any(area.ground not in (None, SOLID, "firm", STAIRS) for area in areas)
        self.has_gaps = any(area.ground in (SOLID, DROP) for area in areas)
        self._plain = Spot()
        self._spots: dict[tuple[int, ...], Spot] = {}
        # Filed in bands from south to north, as a drawn plan has thousands.
        self._south = min([patch.south for patch in patches] or [0.0])
        high = max([patch.north for patch in patches] or [0.0]) - self._south
        self._band = high / (2 * sqrt(len(patches) + 1)) + 0.001
        self._bands: dict[int, list[_Patch]] = {}
        for patch in patches:
            for band in range(self._band_of(patch.south), self._band_of(patch.north) + 1):
                self._bands.setdefault(band, []).append(patch)

    def _band_of(self, y: float) -> int:
        return floor((y - self._south) / self._band)

    def at(self, x: float, y: float) -> Spot:
        patches = self._bands.get(self._band_of(y))
        under = [] if patches is None else [p.index for p in patches if p.holds(x, y)]
        if not under:
            return self._plain
        key = tuple(under)
        spot = self._spots.get(key)
        if spot is None:
            spot = self._spots[key] = Spot()
            for index in under:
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
