"""How far along a way one move gets, among doors, foes and friends."""

from typing import Final

from certamen.core.combatant import FLYING, Combatant
from certamen.core.field.compass import nearest_first, ring
from certamen.core.field.course import Course
from certamen.core.field.field import Field
from certamen.core.field.ground import FIRE
from certamen.core.field.obstacles import Bodies, Disc, Point, fine
from certamen.core.field.routes import FAR, Route
from certamen.core.field.segments import GATE, length
from certamen.core.side import apart, tenth

_GUARD: Final = 1.05
"""A foe bars a little more than its body does, so that a line at the usual spacing holds."""
DETOUR: Final = 25.0
"""In paces: how much longer a way round foes may be. Past that, one waits for them to fall."""
_FOES_AVOIDED: Final = 12


class Move:
    def __init__(self, field: Field, me: Combatant, pace: float) -> None:
        self.field = field
        self.me = me
        self.pace = pace
        self.aloft = me.aloft
        """As it ends."""
        self.flies = me.counts_as(FLYING)
        self.step = max(field.room_of(me), field.pace)
        self.foes = Bodies([])

    def note_foes(self, radius: float) -> None:
        """The foes within a radius are in the way. Of many, the nearest come first."""
        field, me = self.field, self.me
        found: list[Disc] = []
        for other in field.around(me.x, me.y, radius) if field.girth else []:
            level = max(abs(other.aloft - self.aloft), abs(other.aloft - me.aloft)) < field.pace
            if other.side != me.side and level and not other.held:
                gap = apart(other, me.x, me.y)
                room = min(_GUARD * field.contact(me, other), gap - 0.01)
                found.append(Disc(other.x, other.y, room))
        if len(found) > _FOES_AVOIDED:
            found.sort(key=lambda disc: (apart(me, disc.x, disc.y), disc.x, disc.y))
        self.foes = Bodies(found)

    def open_way(self, x: float, y: float) -> Route | None:
        """The shortest way to a point that passes through no foe."""
        route = self.field.route(self.me, x, y)
        if route is None or not self.is_barred(route.points, FAR):
            return route
        return self.way_round([(x, y)], route.distance + DETOUR * self.field.pace)

    def way_round(self, goals: list[Point], most: float) -> Route | None:
        """Past the foes, to any of some goals; but not past one who stands on the first."""
        me = self.me
        x, y = goals[0]
        near = [d for d in self.foes.discs[:_FOES_AVOIDED] if length(d.x - x, d.y - y) > d.radius]
        return self.field.routes(me, True).round_bodies(me.x, me.y, goals, Bodies(near), most)

    def is_barred(self, points: list[Point], left: float) -> bool:
        """Whether a foe stands on so much of a way."""
        ax, ay = self.me.x, self.me.y
        for bx, by in points:
            leg = length(bx - ax, by - ay)
            part = self.foes.contact(ax, ay, bx, by)
            if part <= 1:
                return part * leg <= left
            left -= leg
            ax, ay = bx, by
        return False

    def rounded(self, ax: float, ay: float, x: float, y: float, gates: bool) -> Point | None:
        """A point as the log keeps it: to a tenth, unless that would take one through a wall."""
        walls = self.field.routes(self.me, False)
        for exact in range(2):
            bx, by = (fine(x), fine(y)) if exact else (tenth(x), tenth(y))
            barred = gates and self.field.terrain.blocks(ax, ay, bx, by, GATE)
            if not barred and not walls.blocks(ax, ay, bx, by):
                return bx, by
        return None

    def dash(self, to: Point) -> Course:
        """Straight toward a point, as far as walls, fire and foes allow."""
        field, me = self.field, self.me
        course = self.travel([to], field.stops_a_run(me))
        too_narrow = course.points and field.routes(me, False).blocks(me.x, me.y, *course.points[0])
        return Course([], self.aloft) if too_narrow else course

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
            at_foe = self.foes.contact(ax, ay, bx, by)
            part = max(0.0, min(at_wall, at_foe - 0.1 / leg if at_foe <= 1 else 1.0))
            x, y = ax + (bx - ax) * part, ay + (by - ay) * part
            paid, left = self._pay(ax, ay, x, y, left)
            if part == 1 and paid == 1:
                course.points.append((bx, by))
                ax, ay = bx, by
                continue
            end = self._stop(ax, ay, ax + (x - ax) * paid, ay + (y - ay) * paid)
            course.points += [] if end is None or end == (ax, ay) else [end]
            self._make_room(course, bx, by)
            x, y = course.points[-1] if course.points else (me.x, me.y)
            if met is not None and mask == GATE and met.segment.distance(x, y) <= 1.5 * self.step:
                course.gate = terrain.barrier(met.segment.barrier).name if left else ""
            course.crowded |= paid == 1 and not course.gate
            break
        else:
            self._make_room(course, ax, ay)
        course.left = left
        return course

    def _stop(self, ax: float, ay: float, x: float, y: float) -> Point | None:
        """At a point on a leg from a, or just beside it if that is against a wall."""
        clear_x, clear_y = self.field.off_the_walls(self.me, x, y)
        if clear_x != x or clear_y != y:
            end = self.rounded(ax, ay, clear_x, clear_y, True)
            if end is not None and not self.foes.blocks(ax, ay, end[0], end[1]):
                return end
        return self.rounded(ax, ay, x, y, True)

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
        course.crowded = True
        while points:
            bx, by = points.pop()
            ax, ay = points[-1] if points else (me.x, me.y)
            leg = length(bx - ax, by - ay)
            gain = length(goal_x - ax, goal_y - ay) - field.pace / 2
            back = 0.0
            while back < leg:
                x, y = bx + (ax - bx) * back / leg, by + (ay - by) * back / leg
                spots = [(x, y)] if field.is_free(me, x, y, self.aloft) else []
                for sx, sy in ring(x, y, self.step):
                    nearer = length(goal_x - sx, goal_y - sy) < gain
                    within = nearer and length(sx - ax, sy - ay) <= leg
                    free = within and field.is_free(me, sx, sy, self.aloft)
                    if free and field.has_footing(me, sx, sy):
                        spots.append((sx, sy))
                for spot in nearest_first(spots, goal_x, goal_y):
                    if (end := self._halt(ax, ay, spot)) is not None:
                        points += [] if end == (ax, ay) else [end]
                        return
                back += self.step

    def _halt(self, ax: float, ay: float, spot: Point) -> Point | None:
        field, me = self.field, self.me
        end = self._stop(ax, ay, spot[0], spot[1])
        if end is None or self.foes.blocks(ax, ay, end[0], end[1]):
            return None
        burns = field.terrain.ground.at(end[0], end[1]).ground == FIRE
        return end if not burns and field.is_free(me, end[0], end[1], self.aloft) else None
