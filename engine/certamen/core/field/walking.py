"""A move toward a goal: where to stand, and the way there among the bodies."""

from typing import Final

from certamen.core.combatant import Combatant
from certamen.core.field.compass import nearest_first, ring
from certamen.core.field.course import Course
from certamen.core.field.field import TOUCHING, Field
from certamen.core.field.moving import DETOUR, Move
from certamen.core.field.obstacles import Point
from certamen.core.field.recalling import Question
from certamen.core.field.routes import FAR, Route
from certamen.core.field.segments import entry, length
from certamen.core.side import SLACK, apart, tenth

_SPOTS_TRIED: Final = 3
_ALONG: Final = [1.0, 0.9239, 0.7071, 0.3827, 0.0]
_ACROSS: Final = [0.0, 0.3827, 0.7071, 0.9239, 1.0]
_TURNS: Final = 9
"""Straight ahead, and each sixteenth of a turn to either side, up to a quarter."""


def course_to(field: Field, me: Combatant, pace: float, x: float, y: float, reach: float) -> Course:
    question = field.recall.earlier(field.terrain, Question(me, pace, x, y, reach))
    if question.answer is None:
        question.answer = Walk(field, me, pace, x, y, reach).course()
    return question.answer.copy()


class Walk(Move):
    """It is to end within `reach` of a point, or of whoever stands there."""

    def __init__(
        self, field: Field, me: Combatant, pace: float, x: float, y: float, reach: float
    ) -> None:
        super().__init__(field, me, pace)
        self._x = x
        self._y = y
        self._reach = reach
        self._radius = reach
        """From the goal's middle to mine."""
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
        for x, y in self._vantages():
            if self._suits(x, y) and field.route(me, x, y) is not None:
                return True
        return False

    def plain_spot(self) -> Point | None:
        """A free spot next to the goal that is a straight move away: ahead, or else to one side."""
        field, me = self.field, self.me
        gap = apart(me, self._x, self._y)
        if not gap or self._radius > 2 * field.arm + field.widest:
            return None
        dx, dy = (me.x - self._x) * self._radius / gap, (me.y - self._y) * self._radius / gap
        for turn in range(_TURNS):
            along, across = _ALONG[(turn + 1) // 2], _ACROSS[(turn + 1) // 2]
            across = across if turn % 2 else -across
            x = tenth(self._x + dx * along - dy * across)
            y = tenth(self._y + dy * along + dx * across)
            if apart(me, x, y) > self.pace or not field.is_free(me, x, y, self.aloft):
                continue
            barred = self.foes.blocks(me.x, me.y, x, y)
            if not (barred or field.routes(me, True).blocks(me.x, me.y, x, y)) and self._suits(
                x, y
            ):
                return x, y
        return None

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
            course = self.travel(points)
        return Course([], self.aloft) if self._is_a_shuffle(course) else course

    def _is_a_shuffle(self, course: Course) -> bool:
        """Those who queue keep still, until there is a step to be gained."""
        if not (course.crowded and course.points) or course.gate:
            return False
        x, y = course.points[-1]
        return apart(self.me, x, y) < self.field.pace and not self.is_done_at(x, y)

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
        if self._is_too_high():
            return None
        self.note_foes(apart(me, self._x, self._y) + DETOUR * field.pace)
        route = field.route(me, self._x, self._y)
        if route is None:
            return self._way_to_a_vantage()
        points = self._until_done(route.points)
        x, y = points[-1]
        arrives = _distance(me, points) <= self.pace
        if not self.is_barred(points, self.pace) and (not arrives or self._is_good(x, y)):
            return points
        close = self._radius <= 2 * field.arm + field.widest
        if close and self._radius:
            if (spot := self.plain_spot()) is not None:
                return [spot]
            best = self._best_way(nearest_first(self._free(self._vantages()), x, y))
        else:
            best = self._best_way(self._free(self._beside(x, y)))
        if best is None and not close:
            best = self.way_round([(self._x, self._y)], route.distance + DETOUR * field.pace)
            return points if best is None else self._until_done(best.points)
        return points if best is None else best.points

    def way_by_a_vantage(self) -> float:
        """How far it is to a spot from which the goal is reached, and on across that reach."""
        points = None if self._is_too_high() else self._way_to_a_vantage()
        return FAR if points is None else _distance(self.me, points) + self._reach

    def _way_to_a_vantage(self) -> list[Point] | None:
        """There is no way to the goal itself. If all vantages are taken, it queues for one."""
        field, me = self.field, self.me
        spots = [(x, y) for x, y in self._vantages() if self._suits(x, y) and field.route(me, x, y)]
        spots = nearest_first(spots, me.x, me.y)
        best = self._best_way(self._free(spots))
        if best is None and spots:
            best = field.route(me, spots[0][0], spots[0][1])
        return None if best is None else best.points

    def _best_way(self, spots: list[Point]) -> Route | None:
        """To the first of the spots that is a straight move away, or else the best of a few."""
        me = self.me
        walls = self.field.routes(me, True)
        for x, y in spots if self._radius else []:
            plain = apart(me, x, y) <= self.pace and not self.foes.blocks(me.x, me.y, x, y)
            if plain and not walls.blocks(me.x, me.y, x, y) and self._suits(x, y):
                return Route([(x, y)], apart(me, x, y))
        best: Route | None = None
        barred: list[Point] = []
        most = 0.0
        tried = 0
        for x, y in spots:
            route = self.field.route(me, x, y) if self._suits(x, y) else None
            if route is None:
                continue
            if self.is_barred(route.points, FAR):
                barred.append((x, y))
                most = max(most, route.distance + DETOUR * self.field.pace)
            elif best is None or route.distance < best.distance:
                best = route
            tried += 1
            if tried == _SPOTS_TRIED or (route is best and len(route.points) == 1):
                break
        if barred:
            return self.way_round(barred, most if best is None else best.distance) or best
        return best

    def _is_good(self, x: float, y: float) -> bool:
        free = self.field.is_free(self.me, x, y, self.aloft)
        return free and (self._target is None or self._suits(x, y))

    def _suits(self, x: float, y: float) -> bool:
        """As a spot to stop at, whoever is there now."""
        anywhere = self._target is None and not self._radius
        return (anywhere or self.is_done_at(x, y)) and self.field.has_footing(self.me, x, y)

    def _free(self, spots: list[Point]) -> list[Point]:
        return [(x, y) for x, y in spots if self.field.is_free(self.me, x, y, self.aloft)]

    def _vantages(self) -> list[Point]:
        """Spots round the goal that are near enough to it."""
        arm = self.field.arm
        gap = apart(self.me, self._x, self._y)
        radius = min(self._radius, gap) if self._radius > 2 * arm else self._radius
        spots: list[Point] = []
        for _ in range(4 if radius else 0):
            spots += ring(self._x, self._y, radius)
            radius *= 0.6
            if radius < arm:
                break
        return spots

    def _beside(self, x: float, y: float) -> list[Point]:
        """Spots round one that is taken, those nearest to me first."""
        me = self.me
        walls = self.field.routes(me, True)
        found: list[Point] = [(x, y)]
        for rings in range(1, 3):
            clear = [s for s in ring(x, y, self.step * rings) if not walls.blocks(x, y, s[0], s[1])]
            found += nearest_first(clear, me.x, me.y)
        return found

    def _until_done(self, points: list[Point]) -> list[Point]:
        """Cut a way short at its first spot from which the goal is reached."""
        ax, ay = self.me.x, self.me.y
        left = self.pace + self.step
        for index, (bx, by) in enumerate(points):
            leg = length(bx - ax, by - ay)
            part = entry(ax, ay, bx, by, self._x, self._y, self._radius) if self._radius else 2.0
            while part < 1 and part * leg <= left:
                spot = self.rounded(ax, ay, ax + (bx - ax) * part, ay + (by - ay) * part, False)
                if spot is not None and self.is_done_at(spot[0], spot[1]):
                    return [*points[:index], spot]
                part += self.field.pace / 2 / leg
            left -= leg
            ax, ay = bx, by
        return points


def _distance(me: Combatant, points: list[Point]) -> float:
    ax, ay = me.x, me.y
    total = 0.0
    for bx, by in points:
        total += length(bx - ax, by - ay)
        ax, ay = bx, by
    return total
