"""From a field as it is written to the `Layout` that a log holds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from math import ceil, cos, dist, floor, pi, sin

from msgspec.structs import replace

from certamen.core import limits
from certamen.core.errors import unknown
from certamen.core.field.doorways import side_of
from certamen.core.field.ground import DROP, SOLID, Ground
from certamen.core.field.layout import Area, Barrier, BarrierKind, Lamp, Layout
from certamen.core.field.obstacles import Point, fine
from certamen.core.field.segments import clearance
from certamen.core.ruleset import RuleSet
from certamen.scenario.field.edges import edges, with_stairs_raised
from certamen.scenario.field.forms import (
    PIECES,
    Door,
    FieldError,
    FieldForm,
    MapForm,
    Round,
    Screen,
    Shape,
    insist_on,
)
from certamen.scenario.field.plan import Plan
from certamen.tactics.readings import bare_name

_DOOR_STRENGTH = 20
_COVER: dict[BarrierKind, int] = {"window": 3, "low-wall": 2}
_DEPTH = 10
_PLACE = 1.5
_BEYOND = 4
"""In paces: the depth of a drop; the radius of a place; how far out the open country begins."""
_EXITS_ON_A_SIDE = 50
_SMALLEST = 0.01
_CIRCLE = 16
_PILLAR = 8
"""The sides that each is drawn with."""


def lay(form: FieldForm, rules: RuleSet, bare: Layout, spellings: dict[str, str]) -> Layout:
    """`spellings` has each name as it was first written, so that all scenes agree on it."""
    return _Laying(form, rules, bare, spellings).layout()


class _Laying:
    def __init__(
        self, form: FieldForm, rules: RuleSet, bare: Layout, spellings: dict[str, str]
    ) -> None:
        self.form = form
        self.spellings = spellings
        self.bare = replace(bare, girth=rules.footing.girth or rules.spacing / 2)
        self.pace = self.bare.pace
        self.square = form.square_under(rules)
        self.drawn = FieldForm()
        """What the plan or the map has, in coordinates."""
        if form.map:
            self.drawn = _scaled(form.map, self.square)
        elif form.plan:
            self.drawn = Plan(form.plan, form.legend, self.square).form
        self.parts = (self.drawn, form)
        self.exits: list[Point] = []

    def layout(self) -> Layout:
        form, bounds = self.form, self._bounds()
        self._count_parts()
        areas, barriers = (*self._areas(), *self._pillars()), [*self._walls()]
        _insist_untangled(
            [*(b.points for b in barriers), *((*a.points, a.points[0]) for a in areas)]
        )
        areas = with_stairs_raised(areas)
        barriers += edges(areas, self.pace)
        doors = self._doors(barriers, _by_name(areas))
        areas += (*map(self._doorway, doors), *self._furniture())
        barriers += [Barrier((*_box(bounds), bounds[0]), "edge")] if bounds else []
        barriers += doors
        _insist_within_limits(barriers, areas)
        places = _by_name(areas)
        self.exits += [self._spot(spot, places, "exits", n) for n, spot in enumerate(form.exits)]
        lights = (light for part in self.parts for light in part.lights)
        return replace(
            self.bare,
            barriers=tuple(barriers),
            areas=areas,
            lamps=tuple(Lamp(_fine(one.at), one.radius or self.bare.torch) for one in lights),
            exits=tuple(self.exits or self._edge_exits(bounds, barriers, areas)),
            closed=bool(self.exits or bounds),
            light=form.light or self.drawn.light or "bright",
            ceiling=form.ceiling,
            bounds=bounds,
            picture=form.map.name if form.map else "",
        )

    def _bounds(self) -> tuple[Point, Point] | None:
        if not (corners := self.form.bounds or self.drawn.bounds):
            return None
        low, high = _box(corners)[::2]
        if min(high[0] - low[0], high[1] - low[1]) < self.pace / 2:
            raise FieldError(
                "nobody could stand on so narrow a field; see its `bounds` or `square`"
            )
        return low, high

    def _count_parts(self) -> None:
        """Before time is spent on any of them."""
        shapes = [*self.drawn.areas, *self.form.areas, *self.form.places.values()]
        sides = sum(len(s.points) if s.points else _CIRCLE if s.at else 4 for s in shapes)
        for part in self.parts:
            screens = (one.points for one in (*part.windows, *part.low_walls))
            sides += sum(len(line) - 1 for line in (*part.walls, *part.curtains, *screens))
            sides += _PILLAR * len(part.pillars)
        insist_on(sides, limits.WALL_SEGMENTS, PIECES)
        doors = sum(bool(door.points) for part in self.parts for door in part.doors)
        insist_on(doors, limits.DOORS, "doors")
        insist_on(sum(len(part.lights) for part in self.parts), limits.LAMPS, "lights")

    def _named(self, name: str | None) -> str:
        return self.spellings.setdefault(bare_name(name), name) if name else ""

    def _areas(self) -> Iterator[Area]:
        for shape in self.drawn.areas:
            yield self._area(shape, shape.name)
        for index, shape in enumerate(self.form.areas):
            if not (shape.model_fields_set - {"box", "points", "at", "radius"}):
                raise FieldError(
                    "this area does nothing; give it a `name` or `ground`", "areas", index
                )
            yield self._area(shape, shape.name, "areas", index)
        for name, shape in self.form.places.items():
            if shape.name:
                raise FieldError(f"this place has the name '{name}' already", "places", name)
            yield self._area(shape, name, "places", name)

    def _area(self, shape: Shape, name: str | None, *where: str | int) -> Area:
        if shape.at:
            points = _circle(shape.at, shape.radius or _PLACE * self.pace, _CIRCLE)
        else:
            points = _box(shape.box) if shape.box else _line(shape.points or ())
        middle = _middle(points)
        if middle is None:
            raise FieldError("this area has no width", *where)
        self.exits += [middle] * shape.exit
        depth = (shape.depth or _DEPTH * self.pace) if shape.ground == DROP else None
        traits = shape.ground, shape.height, depth, shape.light, shape.fog
        return Area(points, middle, self._named(name), *traits)

    def _pillars(self) -> Iterator[Area]:
        for one in (pillar for part in self.parts for pillar in part.pillars):
            points = _circle(one.at, max(one.radius or self.pace / 2, _SMALLEST), _PILLAR)
            yield Area(points, _fine(one.at), ground="solid")

    def _furniture(self) -> Iterator[Area]:
        """What a map's objects enclose. Their outlines are walls already."""
        for line in self.form.map.objects if self.form.map else ():
            if line[0] == line[-1] and 3 <= len(line) - 1 <= limits.CORNERS:
                loop = _line(line, self.square)
                yield Area(loop[1:], loop[0], ground="solid")

    def _walls(self) -> Iterator[Barrier]:
        for part in self.parts:
            yield from (Barrier(_line(line)) for line in part.walls)
            yield from (Barrier(_line(line), "curtain") for line in part.curtains)
            for kind, screens in zip(_COVER, (part.windows, part.low_walls), strict=True):
                for one in screens:
                    cover = _COVER[kind] if one.cover is None else one.cover
                    yield Barrier(_line(one.points), kind, cover=cover)

    def _doors(self, barriers: list[Barrier], places: Mapping[str, Area]) -> list[Barrier]:
        """A door that is `at` a window takes that out of the barriers."""
        doors: list[Barrier] = []
        for index, door in enumerate((*self.drawn.doors, *self.form.doors), -len(self.drawn.doors)):
            if door.points:
                number = len(doors)
                doors.append(Barrier(_line(door.points), "door", f"door {number + 1}"))
            else:
                number = self._door_meant(door, doors, barriers, index)
            made = doors[number]
            name = self._named(door.name or made.name)
            if any(other.name == name for other in doors if other is not made):
                if index >= 0:
                    raise FieldError(f"two doors are named '{name}'", "doors", index)
                name = self._named(f"{name} {number + 1}")
            inside = door.inside and self._spot(door.inside, places, "doors", index)
            doors[number] = replace(
                made,
                name=name,
                state=door.state or made.state,
                strength=door.strength or made.strength or _DOOR_STRENGTH,
                bar=side_of(made, *inside) if inside else made.bar,
            )
        return doors

    def _door_meant(
        self, door: Door, doors: list[Barrier], barriers: list[Barrier], index: int
    ) -> int:
        if door.at is None:
            names = [bare_name(one.name) for one in doors]
            if bare_name(door.name or "") not in names:
                known = unknown("door", door.name or "", [one.name for one in doors])
                raise FieldError(f"{known}; a new door needs `points`", "doors", index)
            return names.index(bare_name(door.name or ""))
        x, y = door.at
        openings = [*doors, *(one for one in barriers if one.kind == "window")]
        gaps = [clearance(*one.points[0], *one.points[-1], x, y) for one in openings]
        if min(gaps, default=limits.DISTANCE) > self.square:
            raise FieldError(f"there is no door or window near {x:g}, {y:g}", "doors", index)
        nearest = openings[gaps.index(min(gaps))]
        if nearest.kind == "window":
            barriers.remove(nearest)
            doors.append(nearest := Barrier(nearest.points, "door", f"door {len(doors) + 1}"))
        return doors.index(nearest)

    def _doorway(self, door: Barrier) -> Area:
        """A door is a place too."""
        a, b = door.points[0], door.points[-1]
        middle = _fine(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
        return Area(_circle(middle, dist(a, b) / 2 + self.pace / 2, 8), middle, door.name)

    def _spot(self, spot: Point | str, places: Mapping[str, Area], *where: str | int) -> Point:
        if not isinstance(spot, str):
            return _fine(spot)
        if place := places.get(bare_name(spot)):
            return place.at
        raise FieldError(unknown("place", spot, [area.name for area in places.values()]), *where)

    def _edge_exits(
        self, bounds: Sequence[Point] | None, barriers: list[Barrier], areas: tuple[Area, ...]
    ) -> Iterator[Point]:
        """Points all round the edge of the field, or else round all that is on it."""
        points = [point for barrier in barriers for point in barrier.points]
        if not points:
            return
        (west, south), (east, north) = bounds or _box(points)[::2]
        out = -self.square / 2 if bounds else _BEYOND * self.pace
        corners = _box(((west - out, south - out), (east + out, north + out)))
        ground = Ground(areas)
        for a, b in zip(corners, (*corners[1:], corners[0]), strict=True):
            steps = max(1, min(_EXITS_ON_A_SIDE, ceil(dist(a, b) / self.square))) if bounds else 2
            for n in range(steps):
                x, y = (a[0] + (b[0] - a[0]) * n / steps, a[1] + (b[1] - a[1]) * n / steps)
                if ground.at(x, y).ground not in (SOLID, DROP):
                    yield _fine((x, y))


def _scaled(read: MapForm, square: float) -> FieldForm:
    return FieldForm.model_construct(
        walls=[_line(line, square) for line in (*read.walls, *read.objects)],
        doors=[Door.model_construct(points=_line(line, square)) for line in read.doors],
        windows=[Screen.model_construct(points=_line(line, square)) for line in read.windows],
        lights=[
            Round.model_construct(at=_fine(one.at, square), radius=fine((one.radius or 0) * square))
            for one in read.lights
        ],
        light=read.light,
        bounds=((0.0, 0.0), _fine(read.size, square)),
    )


def _insist_untangled(lines: Sequence[Sequence[Point]]) -> None:
    if lines:
        across = dist(*_box(chain(*lines))[::2])
        whole = sum(dist(a, b) for line in lines for a, b in pairwise(line))
        what = "times its own width in walls and edges, laid end to end"
        insist_on(floor(whole / (across or 1)), limits.WALL_LENGTH, what)


def _insist_within_limits(barriers: Sequence[Barrier], areas: Sequence[Area]) -> None:
    points = [p for one in barriers for p in one.points] + [p for one in areas for p in one.points]
    if any(max(abs(x), abs(y)) > limits.DISTANCE for x, y in points):
        raise FieldError(f"the field reaches past the limit of {limits.DISTANCE:,} from 0, 0")
    insist_on(sum(len(barrier.points) - 1 for barrier in barriers), limits.WALL_SEGMENTS, PIECES)


def _by_name(areas: Sequence[Area]) -> dict[str, Area]:
    """The first of each name."""
    return {bare_name(area.name): area for area in reversed(areas) if area.name}


def _fine(point: Point, scale: float = 1.0) -> Point:
    return fine(point[0] * scale), fine(point[1] * scale)


def _line(points: Iterable[Point], scale: float = 1.0) -> tuple[Point, ...]:
    return tuple(_fine(point, scale) for point in points)


def _box(points: Iterable[Point]) -> tuple[Point, ...]:
    """Round some points, from the bottom left."""
    xs, ys = zip(*points, strict=True)
    west, south, east, north = map(fine, (min(xs), min(ys), max(xs), max(ys)))
    return (west, south), (east, south), (east, north), (west, north)


def _circle(at: Point, radius: float, sides: int) -> tuple[Point, ...]:
    angles = (2 * pi * (side + 0.5) / sides for side in range(sides))
    return _line((at[0] + radius * cos(a), at[1] + radius * sin(a)) for a in angles)


def _middle(points: tuple[Point, ...]) -> Point | None:
    """The middle of the widest stretch of a polygon, halfway up it."""
    y = (min(y for _, y in points) + max(y for _, y in points)) / 2
    sides = pairwise((*points, points[0]))
    xs = sorted(
        ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in sides
        if (ay > y) != (by > y)
    )
    stretches = zip(xs[::2], xs[1::2], strict=True)
    west, east = max(stretches, key=lambda ends: ends[1] - ends[0], default=(0.0, 0.0))
    return _fine(((west + east) / 2, y)) if east - west > _SMALLEST / 10 else None
