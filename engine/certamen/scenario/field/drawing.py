"""A field drawn in characters, with the names and coordinates that a game master needs."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from math import ceil, dist, floor

from certamen.core.field.ground import SOLID
from certamen.core.field.layout import Barrier
from certamen.core.field.obstacles import Point
from certamen.core.field.terrain import Terrain
from certamen.core.space import tenth
from certamen.scenario.loading import Scenario

_COLUMNS = 100
_ROWS = 60
_TICK = 8
_ASIDE = 0.01
_MARKS = {
    "wall": "#",
    "pillar": "@",
    "window": "=",
    "low-wall": "_",
    "curtain": '"',
    "force": "$",
    "shut door": "+",
    "open door": "/",
    "barred door": "!",
    "broken door": "'",
    "light": "&",
    "rough": "^",
    "mud": "%",
    "water": "~",
    "fire": "*",
    "drop": ":",
    "stairs": "<",
    "fog": "?",
    "raised": "`",
    "sunken": ";",
    "place": ",",
}
"""Those that a plan has too mean the same there."""


def drawn(
    scenario: Scenario, scene: int, terrain: Terrain, people: Sequence[tuple[str, float, float]]
) -> list[str]:
    """Lines of text. Each of `people` is a name and its place, and is drawn as a letter."""
    own = scenario.form.scenes[scene - 1].field if scene else None
    form = own or scenario.form.field
    if form is None:
        return []
    layout, barriers = terrain.layout, terrain.barriers()
    points = [p for one in barriers for p in one.points] + [(x, y) for _, x, y in people]
    points += [p for area in terrain.ground.areas for p in area.points]
    sheet = _Sheet(layout.bounds or points, form.square_under(scenario.rules), bool(form.plan))
    doors = [one for one in terrain.loose if one.kind == "door"]
    named = {area.name: area for area in reversed(terrain.ground.areas) if area.name}
    places = [area for name, area in sorted(named.items()) if all(d.name != name for d in doors)]
    sheet.lay_ground(terrain, {area.name for area in places})
    for lamp in layout.lamps:
        sheet.put(lamp.at, "light")
    for barrier in sorted(barriers, key=lambda one: one.kind != "wall"):
        sheet.draw(barrier, terrain)
    lettered = [f"{_letter(n)} {name}" for n, (name, _, _) in enumerate(people)]
    for number, (_, x, y) in enumerate(people):
        sheet.put((x, y), _letter(number))
    return [
        *sheet.lines(),
        *_listed("Key", sheet.key()),
        *_listed("Who", lettered),
        *_listed("Doors", [f"{d.name} {_at(*d.points)} {d.state}" for d in doors]),
        *_listed("Places", [f"{area.name} {_at(area.at)}" for area in places]),
    ]


def _letter(number: int) -> str:
    return chr(ord("A") + number % 26 + 32 * (number // 26 % 2))


def _at(*points: Point) -> str:
    x, y = ((first + last) / 2 for first, last in zip(points[0], points[-1], strict=True))
    return f"[{tenth(x):g}, {tenth(y):g}]"


def _listed(heading: str, items: Sequence[str]) -> Iterator[str]:
    """Wrapped between items."""
    line = f"{heading}:"
    for number, item in enumerate(items, 1):
        if number > 1 and len(line) + len(item) > _COLUMNS - 4:
            yield line
            line = " "
        line += f" {item}" + "  " * (number < len(items))
    if items:
        yield line


class _Sheet:
    """A character is twice as tall as it is wide. A plan's squares are drawn as they were written;
    in any other field walls tend to lie between squares, so that is where the rows are."""

    def __init__(self, points: Sequence[Point], square: float, is_plan: bool) -> None:
        xs, ys = zip(*points or [(0.0, 0.0)], strict=True)
        least = max((max(xs) - min(xs)) / _COLUMNS, (max(ys) - min(ys)) / _ROWS / 2)
        halves = (square * 2**power for power in count(-1 if is_plan else -2))
        self.wide = next(step for step in halves if step >= least)
        self.high = 2 * self.wide
        if not is_plan and self.high == square and (max(ys) - min(ys)) / self.wide <= _ROWS:
            self.high = self.wide  # Or else a corridor would have no row of its own.
        self.shift = 0.5 if is_plan else 0.0
        inset = _ASIDE * is_plan
        west, south = self._cell((min(xs), min(ys)))
        east, north = self._cell((max(xs) - inset, max(ys) - inset))
        self.columns, self.rows = range(west, east + 1), range(north, south - 1, -1)
        self.cells = {(column, row): "." for column in self.columns for row in self.rows}

    def _cell(self, point: Point) -> tuple[int, int]:
        x, y = point[0] / self.wide, point[1] / self.high
        return floor(x + 0.5 - self.shift), floor(y + 0.5 - self.shift)

    def put(self, point: Point, what: str) -> None:
        if (cell := self._cell(point)) in self.cells:
            self.cells[cell] = what

    def lay_ground(self, terrain: Terrain, places: set[str]) -> None:
        for column, row in self.cells:
            x, y = (column + self.shift) * self.wide, (row + self.shift) * self.high
            spot = terrain.ground.at(x, y)
            features = (
                ("wall" if spot.ground == SOLID else spot.ground, spot.ground != "firm"),
                ("fog", spot.fog != "none"),
                ("raised" if spot.height > 0 else "sunken", spot.height),
                ("place", places.intersection(spot.places)),
            )
            self.cells[column, row] = next((what for what, holds in features if holds), ".")

    def draw(self, barrier: Barrier, terrain: Terrain) -> None:
        what = f"{barrier.state} door" if barrier.kind == "door" else barrier.kind
        if what not in _MARKS or (barrier.state == "broken" and barrier.kind != "door"):
            return
        xs, ys = zip(*barrier.points, strict=True)
        is_small = max(max(xs) - min(xs), max(ys) - min(ys)) < 2 * self.wide - _ASIDE
        if what == "wall" and is_small and barrier.points[0] == barrier.points[-1]:
            what = "pillar"
        for a, b in pairwise(barrier.points):
            length = dist(a, b)
            steps = min(ceil(2 * length / self.wide), 4 * _COLUMNS)
            for step in range(steps):
                part = (step + 0.5) / steps
                x, y = a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part
                dx, dy = (a[1] - b[1]) * _ASIDE / length, (b[0] - a[0]) * _ASIDE / length
                # The face of a rock is drawn on the rock's side.
                sides = [(x + dx, y + dy), (x - dx, y - dy)] * (barrier.kind == "wall")
                rock = (side for side in sides if terrain.ground.at(*side).ground == SOLID)
                self.put(next(rock, (x, y)), what)

    def key(self) -> list[str]:
        used = set(self.cells.values())
        return [f"{mark} {what.replace('-', ' ')}" for what, mark in _MARKS.items() if what in used]

    def lines(self) -> Iterator[str]:
        labels = [f"{round((row + self.shift) * self.high, 2):g}" for row in self.rows]
        margin = max(map(len, labels))
        for label, row in zip(labels, self.rows, strict=True):
            whats = (self.cells[column, row] for column in self.columns)
            yield f"{label:>{margin}} " + "".join(_MARKS.get(what, what) for what in whats)
        ticks = (f"|{c * self.wide:g}".ljust(_TICK) for c in self.columns if c % _TICK == 0)
        yield (" " * (margin + 1 + -self.columns[0] % _TICK) + "".join(ticks)).rstrip()
