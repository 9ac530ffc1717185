"""One move on a field: where to stand, the way there among the bodies, and how far it gets."""

from typing import Final

from certamen.core.combatant import FLYING, Combatant
from certamen.core.field.field import TOUCHING, Field
from certamen.core.field.ground import FIRE
from certamen.core.field.obstacles import Bodies, Disc, Point, fine
from certamen.core.field.routes import FAR, Route, Routes
from certamen.core.field.segments import FEET, FLAMES, GATE, WINGS, entry, length
from certamen.core.side import SLACK, apart, tenth

_QUARTER: Final = (
    (1.0, 0.0),
    (0.9238795325112867, 0.3826834323650898),
    (0.7071067811865476, 0.7071067811865476),
    (0.3826834323650898, 0.9238795325112867),
)
COMPASS: Final[list[Point]] = [
    way for x, y in _QUARTER for way in ((x, y), (-y, x), (-x, -y), (y, -x))
]
"""Sixteen directions."""
_GUARD: Final = 1.05
"""A foe bars a little more than its body does, so that a line at the usual spacing holds."""
_SPOTS_TRIED: Final = 3
_DETOUR: Final = 25.0
"""In paces: how much longer a way round foes may be. Past that, one waits for them to fall."""
_FOES_AVOIDED: Final = 12


class Course:
    """Where a move goes. `points` has each corner and then the end; none, if it gets nowhere."""

    def __init__(self, points: list[Point], aloft: float) -> None:
        self.points = points
        self.aloft = aloft
        self.gate = ""
        """The door or wall that it has stopped at, to open or break it."""
        self.left = 0.0
        """Of the pace."""


class Walk:
    def __init__(self, field: Field, me: Combatant, pace: float) -> None:
        self.field = field
        self.me = me
        self.pace = pace
        self.aloft = me.aloft
        self.flies = me.counts_as(FLYING)
        self.step = max(field.room_of(me), field.pace)
        self._target: Combatant | None = None
        self._x = 0.0
        self._y = 0.0
        self._reach = 0.0
        self._radius = 0.0
        self._foes = Bodies([])

    def aim(self, x: float, y: float, reach: float) -> None:
        """The move is to end within `reach` of a point, or of whoever stands there."""
        field, me = self.field, self.me
        self._x, self._y, self._reach, self._radius = x, y, reach, reach
        self._target = target = field.body_at(me, x, y)
        if target is not None:
            bulk = field.bulk(me) + field.bulk(target)
            self._radius = max(reach + bulk, TOUCHING * field.contact(me, target))
            if self.flies and abs(target.aloft - me.aloft) + field.pace > reach:
                self.aloft = target.aloft

    def is_done_at(self, x: float, y: float) -> bool:
        target = self._target
        if target is not None:
            return self.field.reaches_from(self.me, x, y, self.aloft, target, self._reach)
        near = length(self._x - x, self._y - y) <= self._reach + SLACK
        return near and self.field.has_line(x, y, self._x, self._y)

    def can_arrive(self) -> bool:
        """In any number of moves, and once those who are in the way have gone."""
        field, me = self.field, self.me
        if self._is_too_high():
            return False
        if self.is_done_at(me.x, me.y) or field.route(me, self._x, self._y) is not None:
            return True
        return any(field.route(me, x, y) is not None for x, y in self._vantages(me.x, me.y))

    def course(self) -> Course:
        points = self.plan()
        if points is None:
            return self._as_near_as_can_be()
        course = self.travel(points)
        if course.points and course.points[-1] == points[-1]:
            return course
        # A flier comes down, or up, only at the end of its way.
        swoops = not points and self.field.is_free(self.me, self.me.x, self.me.y, self.aloft)
        if not swoops and self.aloft != self.me.aloft:
            self.aloft = self.me.aloft
            return self.travel(points)
        return course

    def _as_near_as_can_be(self) -> Course:
        field, me = self.field, self.me
        self.aloft = me.aloft
        gap = apart(me, self._x, self._y)
        if gap <= self._radius + field.pace or not field.has_line(me.x, me.y, self._x, self._y):
            return Course([], me.aloft)
        part = 1 - self._radius / gap
        end = tenth(me.x + (self._x - me.x) * part), tenth(me.y + (self._y - me.y) * part)
        course = self.dash(end)
        gets_on = course.points and apart(me, *course.points[-1]) >= field.pace
        return course if gets_on else Course([], me.aloft)

    def dash(self, to: Point) -> Course:
        """Straight toward a point, as far as walls, fire and foes allow."""
        field, me = self.field, self.me
        mask = GATE | (WINGS if self.flies else FEET | FLAMES)
        course = self.travel([to], mask)
        too_narrow = course.points and field.routes(me, False).blocks(me.x, me.y, *course.points[0])
        return Course([], self.aloft) if too_narrow else course

    def _is_too_high(self) -> bool:
        target = self._target
        rise = 0.0 if target is None else abs(target.aloft - self.aloft)
        return rise - self.field.pace > self._radius

    def plan(self) -> list[Point] | None:
        """The whole way, which may take several moves, or be barred by foes; or None."""
        field, me = self.field, self.me
        if self.is_done_at(me.x, me.y) and (
            self.aloft == me.aloft or field.is_free(me, me.x, me.y, self.aloft)
        ):
            return []
        self.note_foes(apart(me, self._x, self._y) + _DETOUR * field.pace)
        if self._is_too_high():
            return None
        route = field.route(me, self._x, self._y)
        points = [] if route is None else self._until_done(route.points)
        x, y = points[-1] if points else (me.x, me.y)
        arrives = bool(points) and _distance(me, points) <= self.pace
        if points and not self._is_barred(points) and not (arrives and not self._is_good(x, y)):
            return points
        close = route is None or self._radius <= 2 * field.arm + field.widest
        spots = self._vantages(x, y) if close and self._radius else self._beside(x, y)
        free = [spot for spot in spots if self._is_good(spot[0], spot[1])]
        best = self._best_way(free, route is None)
        if best is None and route is not None and not close:
            best = self._way_round(self._x, self._y, route)
            return points if best is None else self._until_done(best.points)
        if best is None and route is None:
            best = self._best_way(spots, True)
            return None if best is None else best.points
        return points if best is None else best.points

    def note_foes(self, radius: float) -> None:
        """The foes within a radius are in the way; of a crowd, the nearest."""
        field, me = self.field, self.me
        discs: list[Disc] = []
        for other in field.around(me.x, me.y, radius) if field.girth else []:
            level = max(abs(other.aloft - self.aloft), abs(other.aloft - me.aloft)) < field.pace
            if other.side != me.side and level and not other.held:
                room = min(_GUARD * field.contact(me, other), apart(other, me.x, me.y) - 0.01)
                discs.append(Disc(other.x, other.y, room))
        if len(discs) > _FOES_AVOIDED:
            discs.sort(key=lambda disc: apart(me, disc.x, disc.y))
        self._foes = Bodies(discs)

    def open_way(self, x: float, y: float) -> Route | None:
        """The shortest way to a point that passes through no foe."""
        route = self.field.route(self.me, x, y)
        if route is None or not self._is_barred(route.points, FAR):
            return route
        return self._way_round(x, y, route)

    def _way_round(self, x: float, y: float, straight: Route) -> Route | None:
        field, me = self.field, self.me
        near = [d for d in self._foes.discs[:_FOES_AVOIDED] if length(d.x - x, d.y - y) > d.radius]
        routes = Routes(Bodies(near), field.routes(me, True))
        return routes.find(me.x, me.y, x, y, straight.distance + _DETOUR * field.pace)

    def _best_way(self, spots: list[Point], many_are_cut_off: bool) -> Route | None:
        """To the first of the spots that nothing bars, or else the best of a few ways round."""
        best: Route | None = None
        tried = 0
        for x, y in spots:
            if many_are_cut_off and self.field.route(self.me, x, y) is None:
                continue
            route = self.open_way(x, y)
            if route is not None and (best is None or route.distance < best.distance):
                best = route
            tried += 1
            if tried == _SPOTS_TRIED or (route is not None and len(route.points) == 1):
                break
        return best

    def _is_good(self, x: float, y: float) -> bool:
        field, me = self.field, self.me
        if not field.is_free(me, x, y, self.aloft):
            return False
        return self._target is None or (field.has_footing(me, x, y) and self.is_done_at(x, y))

    def _vantages(self, x: float, y: float) -> list[Point]:
        """Spots round the goal from which it is reached, those nearest to a point first."""
        field, me = self.field, self.me
        gap = apart(me, self._x, self._y)
        radius = min(self._radius, gap) if self._radius > 2 * field.arm else self._radius
        spots: list[Point] = []
        for _ in range(4):
            spots += ring(self._x, self._y, radius)
            radius *= 0.6
            if radius < field.arm:
                break
        found = [s for s in spots if self.is_done_at(s[0], s[1]) and field.has_footing(me, *s)]
        return _nearest_first(found, x, y)

    def _beside(self, x: float, y: float) -> list[Point]:
        """Spots round one that is taken, those nearest to me first."""
        field, me = self.field, self.me
        walls = field.routes(me, True)
        found: list[Point] = [(x, y)]
        for rings in (1, 2):
            spots = ring(x, y, self.step * rings)
            clear = [s for s in spots if not walls.blocks(x, y, *s) and field.has_footing(me, *s)]
            found += _nearest_first(clear, me.x, me.y)
        return found

    def _until_done(self, points: list[Point]) -> list[Point]:
        """Cut a way short at its first spot from which the goal is reached."""
        ax, ay = self.me.x, self.me.y
        left = self.pace + self.step
        for index, (bx, by) in enumerate(points):
            leg = length(bx - ax, by - ay)
            part = entry(ax, ay, bx, by, self._x, self._y, self._radius) if self._radius else 2.0
            while part < 1 and part * leg <= left:
                spot = self._rounded(ax, ay, ax + (bx - ax) * part, ay + (by - ay) * part, False)
                if spot is not None and self.is_done_at(spot[0], spot[1]):
                    return [*points[:index], spot]
                part += self.field.pace / 2 / leg
            left -= leg
            ax, ay = bx, by
        return points

    def _is_barred(self, points: list[Point], within: float = 0.0) -> bool:
        """Whether a foe stands on so much of a way; by default, on this move's part of it."""
        ax, ay = self.me.x, self.me.y
        left = within or self.pace
        for bx, by in points:
            leg = length(bx - ax, by - ay)
            part = self._foes.contact(ax, ay, bx, by)
            if part <= 1:
                return part * leg <= left
            left -= leg
            ax, ay = bx, by
        return False

    def _rounded(self, ax: float, ay: float, x: float, y: float, gates: bool) -> Point | None:
        """A point as the log keeps it: to a tenth, unless that would take one through a wall."""
        walls = self.field.routes(self.me, False)
        for bx, by in ((tenth(x), tenth(y)), (fine(x), fine(y))):
            barred = gates and self.field.terrain.blocks(ax, ay, bx, by, GATE)
            if not barred and not walls.blocks(ax, ay, bx, by):
                return bx, by
        return None

    def travel(self, points: list[Point], mask: int = GATE) -> Course:
        """As much of a way as the pace, the foes, and what stops the `mask` allow."""
        field, me = self.field, self.me
        terrain = field.terrain
        course = Course([], self.aloft)
        ax, ay = me.x, me.y
        left = self.pace
        for bx, by in points:
            leg = length(bx - ax, by - ay)
            if not leg:
                continue
            met = terrain.first(ax, ay, bx, by, mask)
            at_wall = 2.0 if met is None else met.part - self.step / 2 / leg
            part = max(0.0, min(1.0, at_wall, self._foes.contact(ax, ay, bx, by) - 0.1 / leg))
            x, y = ax + (bx - ax) * part, ay + (by - ay) * part
            paid, left = self._pay(ax, ay, x, y, left)
            if part == 1 and paid == 1:
                course.points.append((bx, by))
                ax, ay = bx, by
                continue
            end = self._rounded(ax, ay, ax + (x - ax) * paid, ay + (y - ay) * paid, True)
            course.points += [] if end is None or end == (ax, ay) else [end]
            self._make_room(course, bx, by)
            x, y = course.points[-1] if course.points else (me.x, me.y)
            if met is not None and mask == GATE and met.segment.distance(x, y) <= 1.5 * self.step:
                course.gate = terrain.barrier(met.segment.barrier).name if left else ""
            break
        else:
            self._make_room(course, ax, ay)
        course.left = left
        return course

    def _pay(self, ax: float, ay: float, bx: float, by: float, pace: float) -> tuple[float, float]:
        ground = self.field.terrain.ground
        if ground.is_trying and not self.flies:
            return ground.walk(ax, ay, bx, by, pace)
        leg = length(bx - ax, by - ay)
        return (1.0, pace - leg) if leg <= pace else (pace / leg, 0.0)

    def _make_room(self, course: Course, goal_x: float, goal_y: float) -> None:
        """One may pass through a friend, but not stop there: step aside, or else stop sooner."""
        field, me, points = self.field, self.me, course.points
        if not points or field.is_free(me, points[-1][0], points[-1][1], self.aloft):
            return
        while points:
            bx, by = points.pop()
            ax, ay = points[-1] if points else (me.x, me.y)
            leg = length(bx - ax, by - ay)
            gain = length(goal_x - ax, goal_y - ay) - field.pace / 2
            back = 0.0
            while back < leg:
                x, y = bx + (ax - bx) * back / leg, by + (ay - by) * back / leg
                for spot in _nearest_first([(x, y), *ring(x, y, self.step)], goal_x, goal_y):
                    nearer = length(goal_x - spot[0], goal_y - spot[1]) < gain or spot == (x, y)
                    within = length(spot[0] - ax, spot[1] - ay) <= leg
                    if nearer and within and (end := self._halt(ax, ay, spot)) is not None:
                        points += [] if end == (ax, ay) else [end]
                        return
                back += self.step

    def _halt(self, ax: float, ay: float, spot: Point) -> Point | None:
        field, me = self.field, self.me
        if not field.is_free(me, spot[0], spot[1], self.aloft):
            return None
        end = self._rounded(ax, ay, spot[0], spot[1], True)
        if end is None or self._foes.blocks(ax, ay, end[0], end[1]):
            return None
        burns = field.terrain.ground.at(end[0], end[1]).ground == FIRE
        return end if not burns and field.is_free(me, end[0], end[1], self.aloft) else None


def ring(x: float, y: float, radius: float) -> list[Point]:
    return [(tenth(x + dx * radius), tenth(y + dy * radius)) for dx, dy in COMPASS]


def _nearest_first(spots: list[Point], x: float, y: float) -> list[Point]:
    ranked = sorted([(length(spot[0] - x, spot[1] - y), spot) for spot in spots])
    return [spot for _, spot in ranked]


def _distance(me: Combatant, points: list[Point]) -> float:
    ax, ay = me.x, me.y
    total = 0.0
    for bx, by in points:
        total += length(bx - ax, by - ay)
        ax, ay = bx, by
    return total
