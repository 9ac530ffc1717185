"""The shortest way round: A* over the corners that can see each other.

Which corners do is found only as a search needs it, and is then kept, as are the routes.
"""

from heapq import heappop, heappush
from typing import Final

from certamen.core.field.obstacles import Bodies, Corner, Point, Walls
from certamen.core.field.segments import length
from certamen.core.keeping import keep

FAR: Final = 1e18
_KEPT: Final = 20_000
_USUAL: Final = 1.5
"""Most routes are within so many times the straight line, and need few corners looked at."""
_POCKET: Final = 100
"""In corners: the most that are gone through to show that a goal is shut in."""
_START: Final = -1
_NOBODY: Final = Bodies([])


class Route:
    def __init__(self, points: list[Point], distance: float) -> None:
        self.points = points
        """Each corner, and then the end."""
        self.distance = distance


class Routes:
    """Round some walls, and also round all those of a `base`, whose findings it shares."""

    def __init__(self, walls: Walls, base: "Routes | None" = None) -> None:
        self._walls = walls
        self._base = base
        self._own = walls.corners()
        self._inherited: int = 0 if base is None else len(base.corners)
        self.corners: list[Corner] = self._own if base is None else base.corners + self._own
        for index, corner in enumerate(self._own):
            corner.number = self._inherited + index
        self._links: dict[int, list[Corner]] = {}
        self._views: dict[Point, list[Corner]] = {}
        self._routes: dict[tuple[float, float, float, float], Route | None] = {}
        self._islands: dict[int, int] = {}
        """Corners with different numbers here are known to have no way between them."""

    def blocks(self, ax: float, ay: float, bx: float, by: float) -> bool:
        base = self._base
        if base is not None and base.blocks(ax, ay, bx, by):
            return True
        return self._walls.blocks(ax, ay, bx, by)

    def find(self, ax: float, ay: float, bx: float, by: float) -> Route | None:
        """None if there is no way."""
        if not self.blocks(ax, ay, bx, by):
            return Route([(bx, by)], length(bx - ax, by - ay))
        key = (ax, ay, bx, by)
        if key not in self._routes:
            return keep(self._routes, key, self._shortest(ax, ay, bx, by), _KEPT)
        return self._routes[key]

    def round_bodies(
        self, x: float, y: float, goals: list[Point], bodies: Bodies, most: float
    ) -> Route | None:
        """To whichever goal is soonest come to; None if none is within `most`."""
        route = self._by_one_corner(x, y, goals, bodies, most)
        if route is not None:
            return route
        usual = _USUAL * max([length(gx - x, gy - y) for gx, gy in goals])
        route = _Search(self, bodies, goals, usual).run(x, y) if usual < most else None
        return route or _Search(self, bodies, goals, most).run(x, y)

    def _by_one_corner(
        self, x: float, y: float, goals: list[Point], bodies: Bodies, most: float
    ) -> Route | None:
        """A step round one body is mostly all that it takes, and needs no search."""
        disc = bodies.first_in_the_way(x, y, goals[0][0], goals[0][1])
        best: Route | None = None
        for c in [] if disc is None else Bodies([disc]).corners():
            if bodies.blocks(x, y, c.x, c.y) or self.blocks(x, y, c.x, c.y):
                continue
            for gx, gy in goals:
                way = length(c.x - x, c.y - y) + length(gx - c.x, gy - c.y)
                if way < most and not (
                    bodies.blocks(c.x, c.y, gx, gy) or self.blocks(c.x, c.y, gx, gy)
                ):
                    best, most = Route([(c.x, c.y), (gx, gy)], way), way
        return best

    def _shortest(self, ax: float, ay: float, bx: float, by: float) -> Route | None:
        if self._islands and (bx, by) in self._views and self._are_parted(ax, ay, bx, by):
            return None
        usual = _USUAL * length(bx - ax, by - ay)
        route = _Search(self, _NOBODY, [(bx, by)], usual).run(ax, ay)
        if route is not None:
            return route
        self._mark_island(self._view(bx, by), _POCKET)
        if self._are_parted(ax, ay, bx, by):
            return None
        route = _Search(self, _NOBODY, [(bx, by)], FAR).run(ax, ay)
        if route is None:
            self._mark_island(self._view(ax, ay), len(self.corners))
        return route

    def _mark_island(self, start: list[Corner], most: int) -> None:
        """Number all that can be come to from some corners, unless that is over `most`."""
        found = start.copy()
        seen = {corner.number for corner in found}
        for here in found:
            if len(found) > most:
                return
            for corner in self.linked(here):
                if corner.number not in seen:
                    seen.add(corner.number)
                    found.append(corner)
        self._islands.update(dict.fromkeys(seen, min(seen, default=0)))

    def _are_parted(self, ax: float, ay: float, bx: float, by: float) -> bool:
        islands = self._islands
        theirs = {islands.get(corner.number, -1) for corner in self._view(bx, by)}
        if not islands or not theirs:
            return not theirs
        for corner in self.corners:
            if islands.get(corner.number, -1) in theirs and self._is_in_view(ax, ay, corner):
                return False
        return True

    def _is_in_view(self, x: float, y: float, corner: Corner) -> bool:
        grazed = corner.is_grazed(corner.x - x, corner.y - y)
        return grazed and not self.blocks(x, y, corner.x, corner.y)

    def _view(self, x: float, y: float) -> list[Corner]:
        """The corners at which a route from a point might first turn."""
        found = self._views.get((x, y))
        if found is None:
            found = [c for c in self.corners if self._is_in_view(x, y, c)]
            keep(self._views, (x, y), found, _KEPT)
        return found

    def linked(self, here: Corner) -> list[Corner]:
        """The corners at which a route that turns here might next turn, the nearest first."""
        found = self._links.get(here.number)
        if found is None:
            base = self._base
            inherited = base is not None and here.number < self._inherited
            known = base.linked(here) if base is not None and inherited else []
            found = [corner for corner in known if not self._is_cut(here, corner, self._walls)]
            for corner in self._own if inherited else self.corners:
                if here.is_in_line_with(corner) and not self._is_cut(here, corner, self):
                    found.append(corner)
            ranked = sorted([(length(c.x - here.x, c.y - here.y), c.number) for c in found])
            found = self._links[here.number] = [self.corners[number] for _, number in ranked]
        return found

    def _is_cut(self, one: Corner, other: Corner, by: "Walls | Routes") -> bool:
        a, b = (one, other) if one.number < other.number else (other, one)  # The same both ways.
        return by.blocks(a.x, a.y, b.x, b.y)


class _Search:
    """A leg is queued on trust, and is tried against walls and bodies only when its turn comes."""

    def __init__(self, routes: Routes, bodies: Bodies, goals: list[Point], most: float) -> None:
        self._routes = routes
        self._bodies = bodies
        self._most = most
        self._goals = [Corner(x, y, (0.0, 0.0), (0.0, 0.0)) for x, y in goals]
        self._added = self._goals + bodies.corners()
        self._first = len(routes.corners)
        for index, corner in enumerate(self._added):
            corner.number = self._first + index
        self._beside: list[Corner] = []
        """Of the goals and the corners of bodies, those that are near enough to be of use."""
        self._queue: list[tuple[float, int, int, float]] = []
        """The least that a route could come to; a corner; the one before; and the way so far."""
        self._before: dict[int, int] = {}
        self._promised: dict[int, float] = {}
        """The least way to each corner, of those legs that are known to be clear."""

    def run(self, x: float, y: float) -> Route | None:
        start = Corner(x, y, (0.0, 0.0), (0.0, 0.0))
        start.number = _START
        near = self._near(start, self._routes.corners)
        self._beside = self._near(start, self._added)
        near += self._beside
        self._queue_legs(start, 0.0, near)
        while self._queue:
            _, number, before, walked = heappop(self._queue)
            if number in self._before:
                continue
            here = self._corner(number)
            if not self._is_clear(start if before == _START else self._corner(before), here):
                continue
            self._before[number] = before
            if number < self._first:
                self._queue_links(here, walked)
                self._queue_legs(here, walked, self._beside)
            elif number < self._first + len(self._goals):
                return Route(self._points(number), walked)
            else:
                self._queue_legs(here, walked, near)
        return None

    def _near(self, start: Corner, corners: list[Corner]) -> list[Corner]:
        most = self._most
        return [
            corner
            for corner in corners
            if abs(corner.x - start.x) <= most
            and abs(corner.y - start.y) <= most
            and self._least(start, 0.0, corner) <= most
        ]

    def _corner(self, number: int) -> Corner:
        first = self._first
        return self._routes.corners[number] if number < first else self._added[number - first]

    def _least(self, here: Corner, walked: float, corner: Corner) -> float:
        left = FAR
        for goal in self._goals:
            left = min(left, length(goal.x - corner.x, goal.y - corner.y))
        return walked + length(corner.x - here.x, corner.y - here.y) + left

    def _queue_legs(self, here: Corner, walked: float, corners: list[Corner]) -> None:
        for corner in corners:
            if here.is_in_line_with(corner) and corner.number not in self._before:
                least = self._least(here, walked, corner)
                if least <= self._most and not self._bars(here, corner):
                    so_far = walked + length(corner.x - here.x, corner.y - here.y)
                    heappush(self._queue, (least, corner.number, here.number, so_far))

    def _queue_links(self, here: Corner, walked: float) -> None:
        for corner in self._routes.linked(here):
            so_far = walked + length(corner.x - here.x, corner.y - here.y)
            if so_far > self._most:
                return
            least = self._least(here, walked, corner)
            if least > self._most or least >= self._promised.get(corner.number, FAR):
                continue
            if corner.number not in self._before and not self._bars(here, corner):
                self._promised[corner.number] = least
                heappush(self._queue, (least, corner.number, here.number, so_far))

    def _bars(self, a: Corner, b: Corner) -> bool:
        return self._bodies.blocks(a.x, a.y, b.x, b.y)

    def _is_clear(self, a: Corner, b: Corner) -> bool:
        linked = 0 <= a.number < self._first and b.number < self._first
        return linked or not self._routes.blocks(a.x, a.y, b.x, b.y)

    def _points(self, number: int) -> list[Point]:
        points: list[Point] = []
        while number != _START:
            corner = self._corner(number)
            points.append((corner.x, corner.y))
            number = self._before[number]
        points.reverse()
        return points
