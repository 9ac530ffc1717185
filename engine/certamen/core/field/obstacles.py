"""What a route must go round, and the corners at which it may turn."""

from typing import Final

from certamen.core.field.segments import FEET, Grid, Segment, entry, length, nearest_part
from certamen.core.side import rounded

Point = tuple[float, float]

OFFSET: Final = 0.02
"""How far outside a corner a route turns."""
_HALF_ROOT_TWO: Final = 0.7071067811865476
_HALF_ROOT_THREE: Final = 0.8660254037844386
_HEXAGON: Final[list[Point]] = [
    (1.0, 0.0),
    (0.5, _HALF_ROOT_THREE),
    (-0.5, _HALF_ROOT_THREE),
    (-1.0, 0.0),
    (-0.5, -_HALF_ROOT_THREE),
    (0.5, -_HALF_ROOT_THREE),
]
_STRAIGHT: Final = 1e-9


class Corner:
    """`a` and `b` are the directions, of length 1, in which the obstacle runs away from it."""

    def __init__(self, x: float, y: float, a: Point, b: Point) -> None:
        self.x = x
        self.y = y
        self.ax, self.ay = a
        self.bx, self.by = b
        self.number = 0

    def is_grazed(self, dx: float, dy: float) -> bool:
        """Whether a line through it stays outside the obstacle, as the legs of a taut route do."""
        one = dx * self.ay - dy * self.ax
        other = dx * self.by - dy * self.bx
        slack = 3 * OFFSET
        return not ((one > slack and other < -slack) or (one < -slack and other > slack))

    def is_in_line_with(self, other: "Corner") -> bool:
        """Whether a taut route could have a leg between the two."""
        dx = other.x - self.x
        dy = other.y - self.y
        return other.is_grazed(dx, dy) and self.is_grazed(dx, dy) and other is not self


class Walls:
    """The segments that stop a `mask`. A gap narrower than `width` is closed, those between them
    and the segments `beside` them too."""

    def __init__(self, grid: Grid, mask: int, width: float, beside: Grid | None = None) -> None:
        self._grid = grid
        self._mask = mask
        own = [segment for segment in grid.segments if segment.stops & mask]
        self._tips = _tips(own)
        plugs: list[Segment] = []
        for tip in self._tips if width > 0 else []:
            near = grid.near(tip.x, tip.y, width, mask)
            near += [] if beside is None else beside.near(tip.x, tip.y, width, mask)
            plugs += _plugs(tip, near)
        self._plugs = Grid(plugs)
        if plugs:
            self._tips = _tips(own + plugs)

    def blocks(self, ax: float, ay: float, bx: float, by: float) -> bool:
        return self._grid.blocks(ax, ay, bx, by, self._mask) or self._plugs.blocks(
            ax, ay, bx, by, FEET
        )

    def corners(self) -> list[Corner]:
        """Just outside each tip. A sharp one needs two, one for each of its sides."""
        found: list[Corner] = []
        for tip in self._tips:
            a, b = (tip.ax, tip.ay), (tip.bx, tip.by)
            x, y = _unit(-tip.ax - tip.bx, -tip.ay - tip.by)
            outward = [(x, y)]
            if tip.ax * tip.bx + tip.ay * tip.by > 0:
                x, y = x * _HALF_ROOT_TWO, y * _HALF_ROOT_TWO
                outward = [(x - y, x + y), (x + y, y - x)]
            for x, y in outward:
                found.append(Corner(fine(tip.x + x * OFFSET), fine(tip.y + y * OFFSET), a, b))
        return found


class Disc:
    def __init__(self, x: float, y: float, radius: float) -> None:
        self.x = x
        self.y = y
        self.radius = radius


class Bodies:
    def __init__(self, discs: list[Disc]) -> None:
        self.discs = discs

    def blocks(self, ax: float, ay: float, bx: float, by: float) -> bool:
        return self.first_in_the_way(ax, ay, bx, by) is not None

    def first_in_the_way(self, ax: float, ay: float, bx: float, by: float) -> Disc | None:
        """The first that is listed, not the first that is met."""
        for disc in self.discs:
            if entry(ax, ay, bx, by, disc.x, disc.y, disc.radius) < 1:
                return disc
        return None

    def contact(self, ax: float, ay: float, bx: float, by: float) -> float:
        """How far along the way from a to b the first is met; over 1 if none is."""
        first = 2.0
        for disc in self.discs:
            first = min(first, entry(ax, ay, bx, by, disc.x, disc.y, disc.radius))
        return first

    def corners(self) -> list[Corner]:
        found: list[Corner] = []
        for disc in self.discs:
            out = disc.radius / _HALF_ROOT_THREE + OFFSET
            for side in range(6):
                dx, dy = _HEXAGON[side]
                x, y = fine(disc.x + dx * out), fine(disc.y + dy * out)
                if not self.blocks(x, y, x, y):
                    found.append(Corner(x, y, _HEXAGON[side - 2], _HEXAGON[side - 4]))
        return found


def fine(value: float) -> float:
    """To a thousandth, as corners are kept."""
    return rounded(value * 1000) / 1000


def _unit(dx: float, dy: float) -> Point:
    size = length(dx, dy)
    return dx / size, dy / size


def _tips(segments: list[Segment]) -> list[Corner]:
    """The ends at which all that meets lies within less than a half turn."""
    meeting: dict[Point, list[Point]] = {}
    for segment in segments:
        dx, dy = _unit(segment.bx - segment.ax, segment.by - segment.ay)
        meeting.setdefault((segment.ax, segment.ay), []).append((dx, dy))
        meeting.setdefault((segment.bx, segment.by), []).append((-dx, -dy))
    found: list[Corner] = []
    for (x, y), ways in meeting.items():
        right = left = ways[0]
        for way in ways:
            if _turn(right, way) < 0:
                right = way
            if _turn(left, way) > 0:
                left = way
        if all(_is_left_of(right, way) and _is_left_of(way, left) for way in ways):
            found.append(Corner(x, y, right, left))
    return found


def _turn(a: Point, b: Point) -> float:
    return a[0] * b[1] - a[1] * b[0]


def _is_left_of(a: Point, b: Point) -> bool:
    turn = _turn(a, b)
    return turn > _STRAIGHT or (turn > -_STRAIGHT and a[0] * b[0] + a[1] * b[1] > 0)


def _plugs(tip: Corner, near: list[Segment]) -> list[Segment]:
    """From a tip to each segment that it faces."""
    found: list[Segment] = []
    for s in near:
        part = nearest_part(s.ax, s.ay, s.bx, s.by, tip.x, tip.y)
        x = s.bx if part == 1 else s.ax + (s.bx - s.ax) * part
        y = s.by if part == 1 else s.ay + (s.by - s.ay) * part
        dx, dy = x - tip.x, y - tip.y
        faces = max(dx * tip.ax + dy * tip.ay, dx * tip.bx + dy * tip.by) <= _STRAIGHT
        if faces and length(dx, dy) > _STRAIGHT:
            beyond = 0.0 if part in (0.0, 1.0) else 1e-6  # So that rounding leaves no crack.
            found.append(Segment(tip.x, tip.y, x + dx * beyond, y + dy * beyond, FEET))
    return found
