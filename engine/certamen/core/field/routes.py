"""The shortest way round: A* over the corners that can see each other.

Which corners do is found only as a search needs it, and is then kept, as are the routes.
"""

from heapq import heappop, heappush
from typing import Final

from certamen.core.field.obstacles import Corner, Obstacles, Point
from certamen.core.field.segments import length

FAR: Final = 1e18
_KEPT: Final = 20_000


class Route:
    def __init__(self, points: list[Point], distance: float) -> None:
        self.points = points
        """Each corner, and then the end."""
        self.distance = distance


class Routes:
    """Round some obstacles, and also round all those of a `base`, whose findings it shares."""

    def __init__(self, obstacles: Obstacles, base: "Routes | None" = None) -> None:
        self._obstacles = obstacles
        self._base = base
        self._own = obstacles.corners()
        self._inherited: int = 0 if base is None else len(base._corners)
        self._corners: list[Corner] = self._own if base is None else base._corners + self._own
        for index, corner in enumerate(self._own):
            corner.number = self._inherited + index
        self._links: dict[int, list[Corner]] = {}
        self._views: dict[Point, list[Corner]] = {}
        self._routes: dict[tuple[float, float, float, float], Route | None] = {}
        self._islands: dict[int, int] = {}
        """Corners with different numbers here are known to have no way between them."""

    def blocks(self, ax: float, ay: float, bx: float, by: float) -> bool:
        base = self._base
        if self._obstacles.blocks(ax, ay, bx, by):
            return True
        return base is not None and base.blocks(ax, ay, bx, by)

    def find(self, ax: float, ay: float, bx: float, by: float, most: float = FAR) -> Route | None:
        """None if there is no way, or none within `most`."""
        if not self.blocks(ax, ay, bx, by):
            return Route([(bx, by)], length(bx - ax, by - ay))
        if most < FAR:
            return self._search(ax, ay, bx, by, most)
        key = (ax, ay, bx, by)
        if key not in self._routes:
            if len(self._routes) == _KEPT:
                self._routes.clear()
            self._routes[key] = self._search(ax, ay, bx, by, most)
        return self._routes[key]

    def _search(self, ax: float, ay: float, bx: float, by: float, most: float) -> Route | None:
        last = {corner.number for corner in self._view(bx, by)}
        first = self._view(ax, ay) if last else []
        if not first or self._are_parted(first, last):
            return None
        walked: dict[int, float] = {}
        before: dict[int, int] = {}
        queue: list[tuple[float, int]] = []
        for corner in first:
            walked[corner.number] = so_far = length(corner.x - ax, corner.y - ay)
            heappush(queue, (so_far + length(bx - corner.x, by - corner.y), corner.number))
        done: set[int] = set()
        while queue:
            least, number = heappop(queue)
            if least > most:
                return None
            if number in last:
                return Route(self._points(number, before, (bx, by)), least)
            if number in done:
                continue
            done.add(number)
            here = self._corners[number]
            start = walked[number]
            for corner in self._linked(here):
                so_far = start + length(corner.x - here.x, corner.y - here.y)
                if so_far < walked.get(corner.number, FAR):
                    walked[corner.number] = so_far
                    before[corner.number] = number
                    heappush(queue, (so_far + length(bx - corner.x, by - corner.y), corner.number))
        self._islands.update(dict.fromkeys(done, min(done)))
        return None

    def _are_parted(self, first: list[Corner], last: set[int]) -> bool:
        islands = self._islands
        if not islands:
            return False
        mine = {islands.get(corner.number, -1) for corner in first}
        return all(islands.get(number, -1) not in mine for number in last)

    def _points(self, number: int, before: dict[int, int], end: Point) -> list[Point]:
        points = [end]
        while number >= 0:
            points.append((self._corners[number].x, self._corners[number].y))
            number = before.get(number, -1)
        points.reverse()
        return points

    def _view(self, x: float, y: float) -> list[Corner]:
        """The corners at which a route from a point might first turn."""
        found = self._views.get((x, y))
        if found is None:
            if len(self._views) == _KEPT:
                self._views.clear()
            base = self._base
            found = self._clear(x, y, [] if base is None else base._view(x, y))
            for corner in self._own:
                if corner.is_grazed(corner.x - x, corner.y - y) and not self.blocks(
                    x, y, corner.x, corner.y
                ):
                    found.append(corner)
            self._views[x, y] = found
        return found

    def _linked(self, here: Corner) -> list[Corner]:
        found = self._links.get(here.number)
        if found is None:
            base = self._base
            inherited = base is not None and here.number < self._inherited
            found = self._clear(here.x, here.y, base._linked(here) if base and inherited else [])
            for corner in self._own if inherited else self._corners:
                dx = corner.x - here.x
                dy = corner.y - here.y
                if here.is_grazed(dx, dy) and corner.is_grazed(dx, dy) and corner is not here:
                    a, b = (here, corner) if here.number < corner.number else (corner, here)
                    if not self.blocks(a.x, a.y, b.x, b.y):
                        found.append(corner)
            self._links[here.number] = found
        return found

    def _clear(self, x: float, y: float, corners: list[Corner]) -> list[Corner]:
        return [c for c in corners if not self._obstacles.blocks(x, y, c.x, c.y)]
