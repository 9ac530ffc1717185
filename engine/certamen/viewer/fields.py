"""The field at each event, as the page draws it: each layout once, and what changes on it."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from certamen.core.field.layout import Area, Barrier, Layout
from certamen.core.field.segments import SIGHT
from certamen.core.field.terrain import Terrain, stops
from certamen.core.world import World

Shown = Callable[[Terrain], tuple[tuple[Barrier, ...], tuple[Area, ...]]]
"""The doors and conjured walls, and the zones, that may be drawn."""


class Line(Struct, frozen=True, omit_defaults=True):
    """A barrier. One that is `opaque` casts a shadow."""

    points: tuple[tuple[float, float], ...]
    kind: str
    name: str = ""
    state: str = ""
    opaque: bool = False


class Drawing(Struct):
    """What never changes on a field. `picture` is an index among the page's pictures."""

    pace: float
    girth: float
    torch: float
    light: str
    bounds: tuple[tuple[float, float], tuple[float, float]] | None
    lines: list[Line]
    areas: tuple[Area, ...]
    lamps: list[tuple[float, float, float]]
    picture: int | None = None


class Moment(Struct, frozen=True):
    """A terrain. `drawing` and `loose` are indexes into the lists of those names."""

    drawing: int
    loose: list[int]
    zones: tuple[Area, ...]


class Fields(Struct):
    drawings: list[Drawing] = []
    loose: list[Line] = []
    history: list[tuple[int, Moment | None]] = []
    """Each terrain with the event that brought it about. None is the open plane."""
    pictures: list[str] = []


class FieldHistory:
    """It watches the world, not the events, so it shows whatever may change a terrain."""

    def __init__(self, shown: Shown) -> None:
        self._shown = shown
        self.fields = Fields()
        self.layouts: list[Layout] = []
        """That of each drawing."""
        self._terrain: Terrain | None = None
        self._loose: dict[Barrier, int] = {}

    def note(self, number: int, world: World[Any]) -> None:
        terrain = world.space.field.terrain if world.space.field else None
        if terrain is not self._terrain:
            self._terrain = terrain
            self.fields.history.append((number, self._moment(terrain) if terrain else None))

    def _moment(self, terrain: Terrain) -> Moment:
        if terrain.layout not in self.layouts:
            self.layouts.append(terrain.layout)
            self.fields.drawings.append(_drawing(terrain.layout))
        barriers, zones = self._shown(terrain)
        for barrier in barriers:
            if barrier not in self._loose:
                self._loose[barrier] = len(self._loose)
                self.fields.loose.append(_line(barrier))
        loose = [self._loose[barrier] for barrier in barriers]
        return Moment(self.layouts.index(terrain.layout), loose, zones)


def _drawing(layout: Layout) -> Drawing:
    lines = [_line(one) for one in layout.barriers if one.kind != "door" and not one.strength]
    lamps = [(*lamp.at, lamp.radius) for lamp in layout.lamps]
    measures = layout.pace, layout.girth, layout.torch
    return Drawing(*measures, layout.light, layout.bounds, lines, layout.areas, lamps)


def _line(one: Barrier) -> Line:
    state = one.state if one.kind == "door" or one.state == "broken" else ""
    return Line(one.points, one.kind, one.name, state, bool(stops(one) & SIGHT))
