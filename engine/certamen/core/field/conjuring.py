"""The shapes of what magic lays on a field, and where one who springs or vanishes comes down."""

from typing import Final

from certamen.core.combatant import Combatant
from certamen.core.field.field import Field
from certamen.core.field.ground import outline
from certamen.core.field.obstacles import Point, fine
from certamen.core.field.segments import GATE, WINGS, length
from certamen.core.field.standing import trouble_at
from certamen.core.side import apart, tenth

_COSINES: Final[tuple[float, ...]] = (
    1.0,
    0.866,
    0.5,
    0.0,
    -0.5,
    -0.866,
    -1.0,
    -0.866,
    -0.5,
    0.0,
    0.5,
    0.866,
)
_STANDING_OFF: Final = 1.53
"""In paces: a wall rises so far in front of one that it is aimed at, and so never on a tenth."""
_THICK: Final = 0.5


def disc(x: float, y: float, radius: float) -> tuple[Point, ...]:
    out = radius * 1.02 + 0.013  # So that the sides, and not only the corners, are about so far.
    return tuple(
        [(fine(x + out * _COSINES[n]), fine(y + out * _COSINES[n - 3])) for n in range(12)]
    )


def middle(line: tuple[Point, ...]) -> Point:
    return fine((line[0][0] + line[-1][0]) / 2), fine((line[0][1] + line[-1][1]) / 2)


def wall(
    field: Field,
    caster: Combatant,
    foe: Combatant | None,
    x: float,
    y: float,
    long: float,
    harms: bool,
) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
    """Its line, and the strip that it covers. It lies across the way from the caster to a point;
    if someone stands there, just in front of that one, or upon a foe if it `harms`."""
    there = field.body_at(None, x, y)
    ours = there is not None and there.side == caster.side
    dx, dy = (foe.x - x, foe.y - y) if ours and foe is not None else (x - caster.x, y - caster.y)
    gap = length(dx, dy)
    dx, dy = (dx / gap, dy / gap) if gap else (0.0, 1.0)
    upon = there is None or (harms and not ours)
    off = 0.013 if upon else min(_STANDING_OFF * field.pace, gap / 2 or field.pace)
    off = off if ours else -off
    x, y = x + dx * off, y + dy * off
    ax, ay, bx, by = x + dy * long / 2, y - dx * long / 2, x - dy * long / 2, y + dx * long / 2
    wide_x, wide_y = dx * _THICK * field.pace, dy * _THICK * field.pace
    strip = [(ax - wide_x, ay - wide_y), (bx - wide_x, by - wide_y)]
    strip += [(bx + wide_x, by + wide_y), (ax + wide_x, ay + wide_y)]
    line = (fine(ax), fine(ay)), (fine(bx), fine(by))
    return line, tuple([(fine(px), fine(py)) for px, py in strip])


def landing(field: Field, me: Combatant, to: Point, through_walls: bool) -> Point | None:
    """The farthest spot toward a point at which there is room and ground."""
    far = apart(me, to[0], to[1])
    gap = far
    while gap > field.pace / 2:
        x, y = tenth(me.x + (to[0] - me.x) * gap / far), tenth(me.y + (to[1] - me.y) * gap / far)
        walled = not through_walls and field.terrain.blocks(me.x, me.y, x, y, WINGS | GATE)
        if not (walled or trouble_at(field, x, y, False)) and field.is_free(me, x, y, me.aloft):
            return x, y
        gap -= max(field.pace / 2, far / 200)
    return None


def halted(
    field: Field, me: Combatant, points: list[Point], barred: list[str], catching: list[str]
) -> tuple[list[Point], bool]:
    """A way, cut short just before a zone that is `barred`, or just inside one that is `catching`.
    Also whether it was caught."""
    ax, ay = me.x, me.y
    for index, (bx, by) in enumerate(points):
        leg = length(bx - ax, by - ay)
        for stretch in field.terrain.ground.along(ax, ay, bx, by) if leg else []:
            stops = any(name in stretch.spot.places for name in barred)
            if not stops and not any(name in stretch.spot.places for name in catching):
                continue
            inside = min(field.pace / 2 / leg, (stretch.end - stretch.start) / 2)
            part = stretch.start + (-field.pace / 2 / leg if stops else inside)
            while part > 0:
                x, y = fine(ax + (bx - ax) * part), fine(ay + (by - ay) * part)
                clear = not field.routes(me, False).blocks(ax, ay, x, y)
                if clear and field.is_free(me, x, y, me.aloft):
                    return [*points[:index], (x, y)], not stops
                part = part - field.pace / 2 / leg if stops else 0.0
            if stops:
                return [], False
        ax, ay = bx, by
    return points, False


def conjured_near(field: Field, x: float, y: float) -> list[str]:
    """The names of the places at a point, and of the loose barriers within a sword's reach."""
    names = [*field.terrain.ground.at(x, y).places]
    for barrier in field.terrain.loose:
        if any(piece.distance(x, y) <= field.arm for piece in outline(barrier.points, 0, 0)):
            names.append(barrier.name)
    return names
