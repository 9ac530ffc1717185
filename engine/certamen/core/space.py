"""All that knows geometry: how far, who is within, and which way to go.

Rules ask `fight.space`, and never work on coordinates. This one is the open plane.
"""

from collections.abc import Callable
from math import floor, sqrt
from typing import Final, Generic, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.side import Side, apart, nearest_of

C = TypeVar("C", bound=Combatant)

Point = tuple[float, float]

SLACK: Final = 0.15
"""Positions are kept to a tenth of a unit, so a range check allows this much."""


def tenth(value: float) -> float:
    return floor(value * 10 + 0.5) / 10


class Space(Generic[C]):
    """It shares its two lists with the world."""

    def __init__(self, combatants: list[C], sides: list[Side[C]]) -> None:
        self._combatants = combatants
        self._sides = sides

    # How far

    def distance(self, me: Combatant, other: Combatant) -> float:
        return apart(me, other.x, other.y)

    def distance_to(self, me: Combatant, x: float, y: float) -> float:
        return apart(me, x, y)

    def reaches(self, me: Combatant, other: Combatant, reach: float) -> bool:
        """Whether a weapon or spell of this reach can get from one to the other."""
        return apart(me, other.x, other.y) <= reach + SLACK

    def reaches_point(self, me: Combatant, x: float, y: float, reach: float) -> bool:
        return apart(me, x, y) <= reach + SLACK

    # Who is where

    def nearest(self, candidates: list[C], x: float, y: float) -> C | None:
        """Of equals, the one who joined first."""
        return nearest_of(candidates, x, y)

    def nearest_on(self, side: Side[C], x: float, y: float) -> C | None:
        return side.nearest(x, y)

    def nearest_foe(self, me: C) -> C | None:
        found: list[C] = []
        for side in self._sides:
            if side.name != me.side:
                foe = side.nearest(me.x, me.y)
                if foe is not None:
                    found.append(foe)
        return found[0] if len(found) == 1 else nearest_of(found, me.x, me.y)

    def within(self, x: float, y: float, radius: float) -> list[C]:
        """Everyone standing in an area, in the order they joined."""
        numbers: list[int] = []
        for side in self._sides:
            for member in side.within(x, y, radius):
                numbers.append(member.number)
        numbers.sort()
        return [self._combatants[number] for number in numbers]

    def within_on(self, side: Side[C], x: float, y: float, radius: float) -> list[C]:
        """Those of one side who stand in an area, in no set order."""
        return side.within(x, y, radius)

    def foes_within(self, me: C, radius: float) -> list[C]:
        """Standing foes no farther from me than `radius`, in no set order."""
        found: list[C] = []
        for side in self._sides:
            if side.name != me.side:
                found.extend(side.within(me.x, me.y, radius))
        return found

    def flanked(self, me: Combatant, one: Combatant, other: Combatant) -> bool:
        """Whether two others are more than 120 degrees apart, as seen from me."""
        dot = (one.x - me.x) * (other.x - me.x) + (one.y - me.y) * (other.y - me.y)
        return dot < -0.5 * self.distance(me, one) * self.distance(me, other)

    # Which way

    def toward(self, me: Combatant, x: float, y: float, pace: float, stop: float) -> Point | None:
        """Where `pace` takes me on the way to a point, halting `stop` short; None if nowhere."""
        gap = apart(me, x, y)
        if gap <= stop + SLACK or pace <= 0:
            return None
        return self.along(me, x, y, min(pace, gap - stop) / gap)

    def along(self, me: Combatant, x: float, y: float, part: float) -> Point:
        """So great a part of the way from me to a point."""
        return tenth(me.x + (x - me.x) * part), tenth(me.y + (y - me.y) * part)

    def past(self, me: Combatant, x: float, y: float, length: float) -> Point:
        """So far beyond a point, as seen from me. From the very spot, any way is away."""
        gap = apart(me, x, y)
        dx = (x - me.x) / gap if gap > 0 else 1.0
        dy = (y - me.y) / gap if gap > 0 else 0.0
        return tenth(x + dx * length), tenth(y + dy * length)

    def offset(self, me: Combatant, x: float, y: float) -> Point:
        """The step from a point to me, as `beside` takes it."""
        return me.x - x, me.y - y

    def beside(self, me: Combatant, dx: float, dy: float) -> Point:
        return tenth(me.x + dx), tenth(me.y + dy)

    def foes_along(
        self, me: C, x: float, y: float, longest: float, reach_of: Callable[[C], float]
    ) -> list[tuple[float, float, C]]:
        """The standing foes whose reach I would be in on my way to a point, as I would meet them.

        Each comes after how far I have gone when I am first, and last, within that reach.
        `reach_of(foe)` is at most `longest`, and is 0 for a foe who does not count.
        """
        length = apart(me, x, y)
        if length == 0:
            return []
        dx, dy = (x - me.x) / length, (y - me.y) / length
        met: list[tuple[float, int, float]] = []
        for side in self._sides:
            if side.name == me.side:
                continue
            for foe in side.within((me.x + x) / 2, (me.y + y) / 2, length / 2 + longest + SLACK):
                ahead = (foe.x - me.x) * dx + (foe.y - me.y) * dy
                closest = min(length, max(0.0, ahead))
                gap = apart(foe, me.x + dx * closest, me.y + dy * closest) - SLACK
                if gap <= longest and (reach := reach_of(foe)) > 0 and gap <= reach:
                    aside = (foe.x - me.x) * dy - (foe.y - me.y) * dx
                    half = sqrt(max(0.0, reach * reach - aside * aside))
                    first = min(closest, max(0.0, ahead - half))
                    met.append((first, foe.number, max(closest, min(length, ahead + half))))
        met.sort()
        return [(first, last, self._combatants[number]) for first, number, last in met]
