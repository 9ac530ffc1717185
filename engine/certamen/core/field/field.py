"""A field with people on it: how far apart they are, and who can get at whom."""

from typing import Any, Final

from certamen.core.combatant import ANIMAL, FLYING, Combatant
from certamen.core.field.ground import DROP, FIRE, SOLID, STAIRS, Spot
from certamen.core.field.layout import Barrier
from certamen.core.field.recalling import Recall
from certamen.core.field.routes import FAR, Route, Routes
from certamen.core.field.segments import (
    FEET,
    FLAMES,
    GATE,
    LATCHED,
    SHOTS,
    STUBBORN,
    WINGS,
    clearance,
    length,
    nearest_part,
)
from certamen.core.field.terrain import Terrain
from certamen.core.side import SLACK, Side, apart

TOUCHING: Final = 1.25
"""Bodies within so many times the least that they can be apart are always within reach."""
_ARM: Final = 2.5
"""In paces: a reach that is no longer cannot pass over another's shoulder."""
_NO_ROOM_BETWEEN: Final = 1.7
_SHORT_OF_A_WALL: Final = 0.05
_THE_HARD_WAY: Final = 30.0
"""In paces: what a way through fire or a barred door seems longer by."""


class Field:
    def __init__(self, terrain: Terrain, sides: list[Side[Any]]) -> None:
        self.terrain = terrain
        self.pace = terrain.pace
        self.arm = _ARM * terrain.pace
        self.girth: float = terrain.layout.girth
        self.widest = self.girth
        self.damage: dict[str, int] = {}
        """What each barrier has lost of its strength."""
        self.recall = Recall(sides)
        self._sides = sides

    def copy(self, sides: list[Side[Any]]) -> "Field":
        twin = Field(self.terrain, sides)
        twin.widest = self.widest
        twin.damage = self.damage.copy()
        return twin

    def barrier(self, name: str) -> Barrier:
        """A door, or another barrier that can change."""
        for barrier in self.terrain.loose:
            if barrier.name == name:
                return barrier
        raise KeyError(name)

    # Who is where

    def around(self, x: float, y: float, radius: float) -> list[Combatant]:
        """Those standing within a radius, whatever is between."""
        found: list[Combatant] = []
        for side in self._sides:
            found += side.within(x, y, radius)
        return found

    def body_at(self, me: Combatant | None, x: float, y: float) -> Combatant | None:
        """A point at which another stands means that one, with its size and its height."""
        found: Combatant | None = None
        for side in self._sides:
            near: list[Combatant] = side.about(x, y, 0.0)
            for other in near:
                there = other.x == x and other.y == y and other is not me
                if there and (found is None or other.number < found.number):
                    found = other
        return found

    def spot(self, me: Combatant) -> Spot:
        return self.terrain.ground.at(me.x, me.y)

    def level(self, me: Combatant) -> float:
        return me.aloft + (self.spot(me).height if self.terrain.ground.is_hilly else 0.0)

    def room_of(self, me: Combatant) -> float:
        """How wide it is."""
        return me.girth or self.girth

    def contact(self, me: Combatant, other: Combatant) -> float:
        """The least that two can be apart."""
        return (self.room_of(me) + self.room_of(other)) / 2 if self.girth else 0.0

    def bulk(self, me: Combatant) -> float:
        """How much farther its body extends than a person's."""
        return (me.girth - self.girth) / 2 if me.girth > self.girth > 0 else 0.0

    def is_free(self, me: Combatant, x: float, y: float, aloft: float) -> bool:
        """Whether nobody else stands there."""
        if not self.girth:
            return True
        mine = self.room_of(me)
        for side in self._sides:
            near: list[Combatant] = side.about(x, y, (mine + self.widest) / 2)
            for other in near:
                least = (mine + (other.girth or self.girth)) / 2 - SLACK
                dx, dy = other.x - x, other.y - y
                close = least > 0 and dx * dx + dy * dy < least * least
                if close and other is not me and abs(other.aloft - aloft) < self.pace:
                    return False
        return True

    def has_footing(self, me: Combatant, x: float, y: float) -> bool:
        """Whether one could stand there, clear of the walls."""
        ground = self.terrain.ground.at(x, y).ground if self.terrain.ground.has_gaps else ""
        if ground == SOLID or (ground == DROP and not me.counts_as(FLYING)):
            return False
        if self.terrain.is_near(x, y, self.margin(me), _stopped_by(me) | GATE):
            return False
        return self.terrain.holds(x, y)

    def margin(self, me: Combatant) -> float:
        """How far from a wall it stands."""
        return max(self.room_of(me) / 4 - 0.01, _SHORT_OF_A_WALL)

    def off_the_walls(self, me: Combatant, x: float, y: float) -> tuple[float, float]:
        """A route grazes its corners, but one who stops on it stands clear of them."""
        margin = self.margin(me)
        for s in self.terrain.near(x, y, margin, _stopped_by(me)):
            part = nearest_part(s.ax, s.ay, s.bx, s.by, x, y)
            dx, dy = x - s.ax - (s.bx - s.ax) * part, y - s.ay - (s.by - s.ay) * part
            gap = length(dx, dy)
            if 0 < gap < margin:
                x, y = x + dx * (margin + 0.07 - gap) / gap, y + dy * (margin + 0.07 - gap) / gap
        return x, y

    # How far

    def climb(self, ax: float, ay: float, bx: float, by: float, rise: float) -> float:
        """The height between two points that a reach must span, with b so much more aloft."""
        ground = self.terrain.ground
        if ground.is_hilly:
            low, high = ground.at(ax, ay), ground.at(bx, by)
            if STAIRS not in (low.ground, high.ground):
                rise += high.height - low.height
        return max(0.0, abs(rise) - self.pace) if rise else 0.0

    def gap_from(self, me: Combatant, x: float, y: float, aloft: float, other: Combatant) -> float:
        """How far I would be from another, were I at a point."""
        flat = apart(other, x, y)
        up = self.climb(x, y, other.x, other.y, other.aloft - aloft)
        return max(0.0, (length(flat, up) if up else flat) - self.bulk(me) - self.bulk(other))

    def gap_to(self, me: Combatant, x: float, y: float) -> float:
        other = self.body_at(me, x, y)
        if other is not None:
            return self.gap_from(me, me.x, me.y, me.aloft, other)
        flat = apart(me, x, y)
        return length(flat, self.climb(me.x, me.y, x, y, -me.aloft)) if flat else 0.0

    # Who can get at whom

    def reaches_from(
        self, me: Combatant, x: float, y: float, aloft: float, other: Combatant, reach: float
    ) -> bool:
        alike = (
            not (me.girth or other.girth or self.terrain.ground.is_hilly) and aloft == other.aloft
        )
        touching = TOUCHING * self.girth
        if not alike:
            touching = TOUCHING * self.contact(me, other) - self.bulk(me) - self.bulk(other)
        gap = apart(other, x, y) if alike else self.gap_from(me, x, y, aloft, other)
        if gap > max(reach, touching) + SLACK:
            return False
        if self.terrain.blocks(x, y, other.x, other.y, SHOTS):
            return False
        crowded = reach <= self.arm and self.girth > 0 and gap > _NO_ROOM_BETWEEN * self.girth
        return not (crowded and self.is_screened(me, x, y, other))

    def is_screened(self, me: Combatant, x: float, y: float, other: Combatant) -> bool:
        """Whether a third body is in the way from a point to another."""
        half = apart(other, x, y) / 2
        for third in self.around((x + other.x) / 2, (y + other.y) / 2, half):
            if (
                third is not me
                and third is not other
                and abs(third.aloft - other.aloft) < self.pace
            ):
                off = clearance(x, y, other.x, other.y, third.x, third.y)
                if off < self.room_of(third) / 2:
                    return True
        return False

    def is_caught(self, me: Combatant, x: float, y: float, aloft: float, radius: float) -> bool:
        """By an area that spreads from a point, so far aloft."""
        up = self.climb(x, y, me.x, me.y, me.aloft - aloft)
        near = length(apart(me, x, y), up) - self.bulk(me) <= radius
        return near and self.has_line(me.x, me.y, x, y)

    def has_line(self, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether a missile gets to a point, which may be on a wall."""
        gap = length(bx - ax, by - ay)
        if gap <= _SHORT_OF_A_WALL:
            return True
        part = 1 - _SHORT_OF_A_WALL / gap
        return not self.terrain.blocks(ax, ay, ax + (bx - ax) * part, ay + (by - ay) * part, SHOTS)

    def stops_a_run(self, me: Combatant) -> int:
        """The edge of a fire keeps a runner out, but not in."""
        if me.counts_as(FLYING):
            return GATE | WINGS
        spot = self.spot(me)
        burns = spot.ground == FIRE or any(
            one.kind == "flames" and one.name in spot.places for one in self.terrain.loose
        )
        return GATE | FEET | (0 if burns else FLAMES)

    def routes(self, me: Combatant, careful: bool) -> Routes:
        """A careful route keeps out of fire, and away from doors that would have to be broken."""
        mask = _stopped_by(me)
        if careful:
            mask |= STUBBORN | (0 if mask == WINGS else FLAMES)
            mask |= LATCHED if me.counts_as(ANIMAL) else 0
        return self.terrain.routes(mask, self.room_of(me) / 2)

    def route(self, me: Combatant, x: float, y: float) -> Route | None:
        """The shortest way to a point, as if nobody were about."""
        careful = self.routes(me, True)
        route = careful.find(me.x, me.y, x, y)
        if route is None and (bold := self.routes(me, False)) is not careful:
            route = bold.find(me.x, me.y, x, y)
            if route is not None:
                return Route(route.points, route.distance + _THE_HARD_WAY * self.pace)
        return route

    def way_to(self, me: Combatant, x: float, y: float) -> float:
        route = self.route(me, x, y)
        if route is None:
            return FAR
        other = self.body_at(me, x, y)
        way = route.distance - (0.0 if other is None else self.bulk(me) + self.bulk(other))
        ax, ay = me.x, me.y
        for bx, by in route.points if self.terrain.ground.is_trying else []:
            way += self.cost(me, ax, ay, bx, by) - length(bx - ax, by - ay)
            ax, ay = bx, by
        return way

    def cost(self, me: Combatant, ax: float, ay: float, bx: float, by: float) -> float:
        """The pace that a straight line takes."""
        ground = self.terrain.ground
        toll = 1.0
        if ground.is_trying and not me.counts_as(FLYING):
            for stretch in ground.along(ax, ay, bx, by):
                toll += (stretch.spot.toll() - 1) * (stretch.end - stretch.start)
        return toll * length(bx - ax, by - ay)

    def is_plainly_near(self, me: Combatant, other: Combatant) -> bool:
        """Whether the way to another is a straight walk."""
        stops = FEET | GATE | FLAMES
        return other.aloft == me.aloft and not self.terrain.blocks(
            me.x, me.y, other.x, other.y, stops
        )

    def way_between(self, me: Combatant, other: Combatant) -> float:
        """How far I must go to come to blows with another; `FAR` if I never can."""
        if self.reaches_from(me, me.x, me.y, me.aloft, other, self.arm):
            return apart(me, other.x, other.y)
        if other.aloft > self.arm + self.bulk(me) and not me.counts_as(FLYING):
            return FAR
        route = self.route(me, other.x, other.y)
        return FAR if route is None else route.distance


def _stopped_by(me: Combatant) -> int:
    return WINGS if me.counts_as(FLYING) else FEET
