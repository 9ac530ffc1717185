"""The barriers that areas imply: the faces of rock, ledges, brinks and the rims of fires."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from certamen.core import limits
from certamen.core.field.ground import DROP, FIRE, SOLID, STAIRS, Ground, Spot, outline
from certamen.core.field.layout import Area, Barrier, BarrierKind
from certamen.core.field.obstacles import Point, fine
from certamen.core.field.segments import BORDER, Segment, length
from certamen.scenario.field.forms import insist_on

_ASIDE = 0.002


def edges(areas: tuple[Area, ...], step: float) -> list[Barrier]:
    """`step` is the most that one can climb without stairs."""
    survey = _Survey(tuple(area for area in areas if area.ground or area.height is not None))
    lines: list[tuple[BarrierKind, list[Point]]] = []
    seen = set()
    for side in survey.ground.borders.segments:
        for a, b, left, right in survey.pieces(side):
            if (kind := _between(left, right, step)) and frozenset((a, b)) not in seen:
                seen.add(frozenset((a, b)))
                if lines and lines[-1][0] == kind and lines[-1][1][-1] == a:
                    lines[-1][1].append(b)
                else:
                    lines.append((kind, [a, b]))
    return [Barrier(tuple(points), kind) for kind, points in lines]


def with_stairs_raised(areas: tuple[Area, ...]) -> tuple[Area, ...]:
    """Stairs that are given no height are halfway between the floors that they join."""
    if not any(area.ground == STAIRS for area in areas):
        return areas
    survey = _Survey(areas)

    def raised(area: Area) -> Area:
        sides = outline((*area.points, area.points[0]), BORDER, 0)
        spots = (spot for side in sides for piece in survey.pieces(side) for spot in piece[2:])
        floors = [spot.height for spot in spots if spot.ground not in (STAIRS, SOLID, DROP)]
        return replace(area, height=(min(floors) + max(floors)) / 2) if floors else area

    return tuple(raised(a) if a.ground == STAIRS and a.height is None else a for a in areas)


class _Survey:
    """What lies on each side of an outline. Areas can be so entangled as to take hours."""

    def __init__(self, areas: tuple[Area, ...]) -> None:
        self.ground = Ground(areas)
        self._steps = 0

    def pieces(self, s: Segment) -> Iterator[tuple[Point, Point, Spot, Spot]]:
        """A side, cut wherever another meets it; and what is to the left and right of each."""
        ground, dx, dy = self.ground, s.bx - s.ax, s.by - s.ay
        parts = {met.part for met in ground.borders.crossings(s.ax, s.ay, s.bx, s.by, BORDER)}
        cuts = [(fine(s.ax + dx * part), fine(s.ay + dy * part)) for part in sorted(parts | {0, 1})]
        out_x, out_y = -dy * _ASIDE / length(dx, dy), dx * _ASIDE / length(dx, dy)
        for a, b in pairwise(dict.fromkeys(cuts)):
            x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
            self._steps += ground.effort(x, y)
            insist_on(self._steps, limits.OVERLAP, "steps in finding how its areas overlap")
            yield a, b, ground.at(x + out_x, y + out_y), ground.at(x - out_x, y - out_y)


def _between(one: Spot, other: Spot, step: float) -> BarrierKind | None:
    grounds = [one.ground, other.ground]
    if SOLID in grounds:
        return "wall" if grounds.count(SOLID) == 1 else None
    if DROP in grounds:
        return "brink" if grounds.count(DROP) == 1 else None
    if abs(one.height - other.height) > step and STAIRS not in grounds:
        return "ledge"
    return "flames" if grounds.count(FIRE) == 1 else None
