"""Where combatants stand when a scenario does not place them."""

from collections.abc import Sequence
from itertools import islice
from math import cos, pi, sin

from certamen.core.space import tenth
from certamen.scenario.squads import Squad

_FACING = 2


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
