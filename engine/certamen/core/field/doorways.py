"""Where people stand in relation to a door."""

from certamen.core.combatant import Combatant
from certamen.core.field.field import Field
from certamen.core.field.ground import outline
from certamen.core.field.layout import Barrier
from certamen.core.field.segments import length, nearest_part
from certamen.core.side import tenth


def side_of(door: Barrier, x: float, y: float) -> int:
    """1 on the left of the way from its first point to its last, and -1 on the right."""
    (ax, ay), (bx, by) = door.points[0], door.points[-1]
    return 1 if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 0 else -1


def nearest_point(me: Combatant, door: Barrier) -> tuple[float, float]:
    """Of a door, away from its posts."""
    pieces = outline(door.points, 0, 0)
    s = pieces[min([(one.distance(me.x, me.y), n) for n, one in enumerate(pieces)])[1]]
    part = min(0.7, max(0.3, nearest_part(s.ax, s.ay, s.bx, s.by, me.x, me.y)))
    return s.ax + (s.bx - s.ax) * part, s.ay + (s.by - s.ay) * part


def middle(door: Barrier) -> tuple[float, float]:
    (ax, ay), (bx, by) = door.points[0], door.points[-1]
    return (ax + bx) / 2, (ay + by) / 2


def is_in_the_way(field: Field, door: Barrier) -> bool:
    """Whether someone stands where a door would shut."""
    for s in outline(door.points, 0, 0):
        half = length(s.bx - s.ax, s.by - s.ay) / 2
        for one in field.around((s.ax + s.bx) / 2, (s.ay + s.by) / 2, half + field.pace):
            if s.distance(one.x, one.y) < field.pace / 4:
                return True
    return False


def post(
    field: Field, me: Combatant, name: str, holders: list[Combatant]
) -> tuple[float, float] | None:
    """My spot among those who hold a door: in ranks across it, the first just on my side of it.
    None if it is no door."""
    doors = [one for one in field.terrain.loose if one.name == name and one.kind == "door"]
    if not doors or me not in holders:
        return None
    (ax, ay), (bx, by) = doors[0].points[0], doors[0].points[-1]
    width = length(bx - ax, by - ay)
    step = max(field.girth, field.pace)
    abreast = max(1, int(width / step + 0.01))
    behind = holders.index(me) // abreast
    rank = holders[behind * abreast : (behind + 1) * abreast]
    ranked = sorted([(nearest_part(ax, ay, bx, by, o.x, o.y), o.number) for o in rank])
    part = ([number for _, number in ranked].index(me.number) + 0.5) / len(rank)
    back = side_of(doors[0], me.x, me.y) * (0.3 * field.pace + behind * step) / width
    return tenth(ax + (bx - ax) * part - (by - ay) * back), tenth(
        ay + (by - ay) * part + (bx - ax) * back
    )
