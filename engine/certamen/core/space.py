"""All that knows geometry: how far, who is within, and which way to go.

Rules ask `fight.space`, and never work on coordinates. This one is the open plane.
"""

from math import floor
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
