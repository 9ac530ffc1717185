"""Gives each combatant of a scenario a name of its own and a place to stand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from math import cos, pi, sin

from certamen.core.names import slug
from certamen.core.sheet import Sheet
from certamen.core.space import tenth
from certamen.scenario.files.document import Where

_FACING = 2


@dataclass
class Squad:
    """One entry of a side, and the combatants that it stands for."""

    side: str
    sheet: Sheet
    where: Where
    scene: int
    """0 for the scenario's own `sides` and triggers; otherwise the number of a scene."""
    wave: int
    """0 for those present at the start; otherwise the number of the trigger that brings them."""
    names: tuple[str, ...] = ()
    places: tuple[tuple[float, float], ...] = ()

    @property
    def size(self) -> int:
        return 1 if self.sheet.count is None else self.sheet.count


def squads_of(
    sides: Mapping[str, Sequence[Sheet]], where: Where, scene: int, wave: int
) -> list[Squad]:
    return [
        Squad(side, sheet, (*where, side, index), scene, wave)
        for side, sheets in sides.items()
        for index, sheet in enumerate(sheets)
    ]


def name_squads(squads: Sequence[Squad]) -> None:
    """Copies are numbered, and a name that several sides use takes its side's name in front."""
    sides_using = Counter(name for name, _ in {(slug(s.sheet.name), s.side) for s in squads})
    entries = Counter((slug(squad.sheet.name), squad.side) for squad in squads)
    numbered: Counter[tuple[str, str]] = Counter()
    for squad in squads:
        key = slug(squad.sheet.name), squad.side
        name = squad.sheet.name
        if sides_using[key[0]] > 1:
            name = f"{squad.side} {name}"
        if squad.sheet.count is None and entries[key] == 1:
            squad.names = (name,)
        else:
            first = numbered[key] + 1
            squad.names = tuple(f"{name} {n}" for n in range(first, first + squad.size))
            numbered[key] += squad.size


def place_squads(squads: Sequence[Squad], distance: float, spacing: float) -> None:
    """Sides stand in lines around the origin, `distance` from their neighbours, facing inward."""
    sides = list(dict.fromkeys(squad.side for squad in squads))
    count = max(len(sides), 2)
    radius = distance / (2 * sin(pi / count))
    lines: dict[tuple[str, int], list[Squad]] = {}
    for squad in squads:
        lines.setdefault((squad.side, squad.wave), []).append(squad)
    for (side, wave), members in lines.items():
        angle = 2 * pi * sides.index(side) / count
        depth = radius + spacing * bool(wave)
        centre = depth * sin(angle), -depth * cos(angle)
        # Opposite lines run the same way, so that the first of each face one another.
        along = (1.0, 0.0) if count == _FACING else (cos(angle), sin(angle))
        unplaced = sum(squad.size for squad in members if squad.sheet.at is None)
        line = iter(_line(centre, along, unplaced, spacing))
        for squad in members:
            if squad.sheet.at is None:
                squad.places = tuple(islice(line, squad.size))
            else:
                squad.places = _line(squad.sheet.at, along, squad.size, spacing)


def _line(
    centre: tuple[float, float], along: tuple[float, float], count: int, spacing: float
) -> tuple[tuple[float, float], ...]:
    offsets = ((index - (count - 1) / 2) * spacing for index in range(count))
    return tuple(
        (tenth(centre[0] + along[0] * o), tenth(centre[1] + along[1] * o)) for o in offsets
    )
