"""A field at one moment, without the people. It never changes, so fights and clones share it."""

from typing import Any, Final

from certamen.core.field.ground import Ground, outline
from certamen.core.field.layout import Area, Barrier, Layout
from certamen.core.field.obstacles import Disc, Walls
from certamen.core.field.routes import FAR, Routes
from certamen.core.field.segments import (
    FEET,
    FLAMES,
    GATE,
    LATCHED,
    SHELTER,
    SHOTS,
    SIGHT,
    STUBBORN,
    WINGS,
    Crossing,
    Grid,
    Segment,
)
from certamen.core.keeping import keep

_STOPS: Final = {
    "wall": FEET | WINGS | SIGHT | SHOTS,
    "window": FEET | WINGS | SHELTER,
    "low-wall": FEET | SHELTER,
    "curtain": SIGHT,
    "force": FEET | WINGS | SHOTS,
    "ledge": FEET,
    "brink": FEET,
    "flames": FLAMES,
    "edge": FEET | WINGS,
    "open": 0,
    "broken": 0,
    "shut": GATE | LATCHED | SIGHT | SHOTS,
    "barred": GATE | STUBBORN | SIGHT | SHOTS,
}
_KEPT: Final = 256
_LAYOUTS_KEPT: Final = 8


def stops(barrier: Barrier) -> int:
    if barrier.kind == "door":
        return _STOPS[barrier.state]
    own = _STOPS["broken" if barrier.state == "broken" else barrier.kind]
    return own & ~(FEET | WINGS) | GATE | STUBBORN if own and barrier.strength else own


def _grid(barriers: tuple[Barrier, ...], first: int) -> Grid:
    numbered = [(first + n, barrier, stops(barrier)) for n, barrier in enumerate(barriers)]
    return Grid([s for n, one, what in numbered if what for s in outline(one.points, what, n)])


class _Fixed:
    """What is the same at every moment of every fight on one layout."""

    def __init__(self, layout: Layout) -> None:
        self.barriers = tuple([b for b in layout.barriers if b.kind != "door" and not b.strength])
        self.grid = _grid(self.barriers, 0)
        self.ground = Ground(layout.areas)
        self.lamps = [Disc(lamp.at[0], lamp.at[1], lamp.radius) for lamp in layout.lamps]
        self.routes: dict[tuple[int, float], Routes] = {}
        self.detours: dict[tuple[int, float, tuple[Barrier, ...]], Routes] = {}
        self.terrains: dict[tuple[tuple[Barrier, ...], tuple[Area, ...]], Terrain] = {}


class Terrain:
    """`loose` are the barriers that can change, and `zones` the areas that magic has added."""

    def __init__(
        self, layout: Layout, fixed: _Fixed, loose: tuple[Barrier, ...], zones: tuple[Area, ...]
    ) -> None:
        self.layout = layout
        self.pace: float = layout.pace
        self.light: str = layout.light
        self.torch: float = layout.torch
        self.lamps = fixed.lamps
        self.loose = loose
        self.zones = zones
        self.ground = Ground(layout.areas, zones) if zones else fixed.ground
        self._fixed = fixed
        self._walls = fixed.grid
        self._gates = _grid(loose, len(fixed.barriers))
        self.stops = self._walls.stops | self._gates.stops
        self.gaps: dict[tuple[float, float, int], Any] = {}
        """The narrow places that have been looked for."""
        self._routes: dict[int, Routes] = {}
        low, high = layout.bounds or ((-FAR, -FAR), (FAR, FAR))
        self._west: float = low[0]
        self._south: float = low[1]
        self._east: float = high[0]
        self._north: float = high[1]

    def changed(self, loose: tuple[Barrier, ...], zones: tuple[Area, ...]) -> "Terrain":
        known = self._fixed.terrains
        terrain = known.get((loose, zones))
        if terrain is None:
            terrain = Terrain(self.layout, self._fixed, loose, zones)
            keep(known, (loose, zones), terrain, _KEPT)
        return terrain

    def barriers(self) -> tuple[Barrier, ...]:
        return self._fixed.barriers + self.loose

    def barrier(self, index: int) -> Barrier:
        """That which a segment is a piece of."""
        fixed = self._fixed.barriers
        return fixed[index] if index < len(fixed) else self.loose[index - len(fixed)]

    def blocks(self, ax: float, ay: float, bx: float, by: float, mask: int) -> bool:
        return self._walls.blocks(ax, ay, bx, by, mask) or self._gates.blocks(ax, ay, bx, by, mask)

    def crossings(self, ax: float, ay: float, bx: float, by: float, mask: int) -> list[Crossing]:
        found = self._walls.crossings(ax, ay, bx, by, mask)
        found.extend(self._gates.crossings(ax, ay, bx, by, mask))
        return found

    def first(self, ax: float, ay: float, bx: float, by: float, mask: int) -> Crossing | None:
        first: Crossing | None = None
        if self.blocks(ax, ay, bx, by, mask):
            for met in self.crossings(ax, ay, bx, by, mask):
                if first is None or met.part < first.part:
                    first = met
        return first

    def near(self, x: float, y: float, radius: float, mask: int) -> list[Segment]:
        return self._walls.near(x, y, radius, mask)

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is on the field."""
        return self._west < x < self._east and self._south < y < self._north

    def is_near(self, x: float, y: float, radius: float, mask: int) -> bool:
        return self._walls.is_near(x, y, radius, mask) or self._gates.is_near(x, y, radius, mask)

    def routes(self, mask: int, width: float) -> Routes:
        """For one whom the `mask` stops, and who needs a gap so wide."""
        mask &= self.stops
        key = mask + (int(width * 100) << 10)
        found = self._routes.get(key)
        if found is None:
            found = self._routes[key] = self._new_routes(mask, width)
        return found

    def _new_routes(self, mask: int, width: float) -> Routes:
        fixed = self._fixed
        lasting = mask & self._walls.stops
        if (lasting, width) not in fixed.routes:
            fixed.routes[lasting, width] = Routes(Walls(self._walls, lasting, width))
        base = fixed.routes[lasting, width]
        key = mask, width, tuple([barrier for barrier in self.loose if stops(barrier) & mask])
        if key[2] and key not in fixed.detours:
            detour = Routes(Walls(self._gates, mask, width, self._walls), base)
            keep(fixed.detours, key, detour, _KEPT)
        return fixed.detours[key] if key[2] else base


_BUILT: Final[dict[int, Terrain]] = {}


def terrain_of(layout: Layout) -> Terrain:
    """As the fight begins. It holds its layout, so that the id is not used again meanwhile."""
    terrain = _BUILT.get(id(layout))
    if terrain is None:
        if len(_BUILT) == _LAYOUTS_KEPT:
            del _BUILT[next(iter(_BUILT))]
        loose = tuple([b for b in layout.barriers if b.kind == "door" or b.strength])
        terrain = _BUILT[id(layout)] = Terrain(layout, _Fixed(layout), loose, ())
    return terrain
