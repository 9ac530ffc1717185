"""All that knows geometry: how far, who is within, who sees whom, and which way to go.

Rules ask `fight.space`, and never work on coordinates. With no `field` it is the open plane, which
is answered here; the rest is passed on to `core/field`.
"""

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from msgspec.structs import replace

from certamen.core.combatant import FLYING, Combatant
from certamen.core.events import Joined
from certamen.core.field import leaving, passing, sight, standing
from certamen.core.field.course import Course
from certamen.core.field.field import Field
from certamen.core.field.routes import FAR
from certamen.core.field.segments import SHOTS
from certamen.core.field.walking import Walk, course_to
from certamen.core.side import SLACK, Side, apart, nearest_of, tenth
from certamen.core.swathe import Swathe

__all__ = ["FAR", "SLACK", "Point", "Space", "tenth"]

C = TypeVar("C", bound=Combatant)

Point = tuple[float, float]

_WAYS_WEIGHED: Final = 8
_A_SKIRMISH: Final = 24
_AT_CLOSE_QUARTERS: Final = 3.0
"""In paces: one who is so nearly within reach may find that bodies leave it nowhere to go."""


class Space(Generic[C]):
    """It shares its two lists with the world."""

    def __init__(self, combatants: list[C], sides: list[Side[C]]) -> None:
        self._combatants = combatants
        self._sides = sides
        self.field: Field | None = None

    def laid_field(self) -> Field:
        if self.field is None:
            raise LookupError("the fight has no field")
        return self.field

    def note_girth(self, girth: float) -> None:
        if self.field is not None:
            self.field.widest = max(self.field.widest, girth)

    def with_room(self, joined: Joined, traits: frozenset[str]) -> Joined:
        """One who would join inside a wall, or inside another, joins at the nearest free spot."""
        body = Combatant("", "")
        body.girth, body.traits = joined.girth or 0.0, traits
        x, y = standing.room_near(self.laid_field(), body, joined.x, joined.y, FLYING in traits)
        return joined if x == joined.x and y == joined.y else replace(joined, x=x, y=y)

    # How far

    def distance(self, me: Combatant, other: Combatant) -> float:
        """As the crow flies, whatever is between."""
        if self.field is None:
            return apart(me, other.x, other.y)
        return self.field.gap_from(me, me.x, me.y, me.aloft, other)

    def distance_to(self, me: Combatant, x: float, y: float) -> float:
        return apart(me, x, y) if self.field is None else self.field.gap_to(me, x, y)

    def way_to(self, me: Combatant, x: float, y: float) -> float:
        """How much pace it takes to get to a point, by the shortest way; `FAR` if there is none.

        One who cannot be walked up to may yet be struck, as over a low wall. That is a way too.
        """
        field = self.field
        if field is None:
            return apart(me, x, y)
        way = field.way_to(me, x, y)
        if way < FAR or field.body_at(me, x, y) is None:
            return way
        return Walk(field, me, FAR, x, y, 2 * field.pace).way_by_a_vantage()

    def reaches(self, me: Combatant, other: Combatant, reach: float) -> bool:
        """Whether a weapon or spell of this reach can get from one to the other."""
        if self.field is None:
            return apart(me, other.x, other.y) <= reach + SLACK
        return other is me or self.field.reaches_from(me, me.x, me.y, me.aloft, other, reach)

    def reaches_point(self, me: Combatant, x: float, y: float, reach: float) -> bool:
        field = self.field
        if field is None:
            return apart(me, x, y) <= reach + SLACK
        other = field.body_at(me, x, y)
        if other is not None:
            return self.reaches(me, other, reach)
        return field.gap_to(me, x, y) <= reach + SLACK and field.has_line(me.x, me.y, x, y)

    def can_get_at(self, me: Combatant, x: float, y: float, reach: float) -> bool:
        """Whether a point is within reach, or there is a way to bring it so."""
        field = self.field
        if field is None or self.reaches_point(me, x, y, reach):
            return True
        walk = Walk(field, me, FAR, x, y, reach)
        if not walk.can_arrive():
            return False
        if field.gap_to(me, x, y) > min(reach, field.arm) + _AT_CLOSE_QUARTERS * field.pace:
            return True
        walk.note_foes(field.gap_to(me, x, y) + field.arm + field.widest)
        if walk.plain_spot() is not None:
            return True
        course = course_to(field, me, FAR, x, y, reach)
        return bool(course.points or course.gate) or course.aloft != me.aloft

    # Who is where

    def nearest(self, candidates: list[C], x: float, y: float) -> C | None:
        """As the crow flies. Of equals, the one who joined first."""
        return nearest_of(candidates, x, y)

    def nearest_on(self, side: Side[C], x: float, y: float) -> C | None:
        return side.nearest(x, y)

    def outermost_foes(self, me: C) -> list[C]:
        """Of each host, one at its far edge from me."""
        found = [side.outermost(me.x, me.y) for side in self._sides if side.name != me.side]
        return [foe for foe in found if foe is not None]

    def nearest_foe(self, me: C) -> C | None:
        """On a field: one within arm's reach, or else the one to whom the way is shortest."""
        foe: C | None = None
        for side in self._sides:
            if side.name != me.side and (one := side.nearest(me.x, me.y)) is not None:
                foe = one if foe is None else nearest_of([foe, one], me.x, me.y)
        if self.field is None or foe is None or self.field.is_plainly_near(me, foe):
            return foe
        return self._soonest_met(self.field, me) or self.nearest_in_line(me, FAR) or foe

    def _soonest_met(self, field: Field, me: C) -> C | None:
        best: C | None = None
        least = FAR
        weighed = 0
        for foe in self.foes_by_distance(me):
            if apart(me, foe.x, foe.y) >= least or weighed == _WAYS_WEIGHED:
                break
            way = field.way_between(me, foe)
            weighed += way < FAR
            if way < least:
                best, least = foe, way
        return best

    def nearest_in_line(self, me: C, reach: float) -> C | None:
        """The nearest foe that a missile could be aimed at from here."""
        for foe in self.foes_by_distance(me):
            if self.reaches(me, foe, reach) and self.sees(me, foe):
                return foe
        return None

    def foes_by_distance(self, me: C) -> list[C]:
        """The nearest first. Of a host, only the nearest few and a sprinkling of the rest."""
        found: list[C] = []
        for side in self._sides:
            if side.name != me.side:
                found += side.sample(me.x, me.y)
        ranked = sorted([(apart(me, foe.x, foe.y), foe.number) for foe in found])
        return [self._combatants[number] for _, number in ranked]

    def within(self, x: float, y: float, radius: float) -> list[C]:
        """Everyone standing in an area, in the order they joined. Walls bound it."""
        if self.field is None and len(self._combatants) <= _A_SKIRMISH:
            return [one for one in self._combatants if one.active and apart(one, x, y) <= radius]
        numbers: list[int] = []
        for side in self._sides:
            for member in self.within_on(side, x, y, radius):
                numbers.append(member.number)
        numbers.sort()
        return [self._combatants[number] for number in numbers]

    def within_on(self, side: Side[C], x: float, y: float, radius: float) -> list[C]:
        """Those of one side who stand in an area, in no set order."""
        field = self.field
        if field is None:
            return side.within(x, y, radius)
        near = side.within(x, y, radius + (field.widest - field.girth) / 2)
        centre = field.body_at(None, x, y) if near else None
        aloft = 0.0 if centre is None else centre.aloft
        return [member for member in near if field.is_caught(member, x, y, aloft, radius)]

    def in_swathe(self, me: Combatant, x: float, y: float, swathe: Swathe) -> list[C]:
        """The others in one that I aim at a point, once I have come within reach of that."""
        my_x, my_y = self.stand_for(me, x, y, swathe.reach)
        stays = my_x == me.x and my_y == me.y
        mine = self.height(me) if stays else self._height_at(my_x, my_y) + me.aloft
        aim = x - my_x, y - my_y, self._height_at(x, y) - mine
        found: list[C] = []
        for one in self.within(my_x, my_y, swathe.reach + self._bulk(me) + SLACK):
            body = one.x - my_x, one.y - my_y, self.height(one) - mine
            if one is not me and swathe.covers(aim, body, self._bulk(one)):
                found.append(one)
        return found

    def stand_for(self, me: Combatant, x: float, y: float, reach: float) -> Point:
        """Where I will be when I have a point within reach."""
        if self.reaches_point(me, x, y, reach):
            return me.x, me.y
        way = self.course(me, x, y, FAR, reach).points
        return way[-1] if way else (me.x, me.y)

    def _height_at(self, x: float, y: float) -> float:
        """That of whoever is there, or else of the ground."""
        field = self.field
        if field is None:
            return 0.0
        body = field.body_at(None, x, y)
        return field.terrain.ground.at(x, y).height if body is None else field.level(body)

    def _bulk(self, me: Combatant) -> float:
        return 0.0 if self.field is None else self.field.bulk(me)

    def foes_within(self, me: C, radius: float) -> list[C]:
        """Standing foes no farther from me than `radius`, in no set order."""
        found: list[C] = []
        if self.field is not None:
            radius += self.field.bulk(me)
        for side in self._sides:
            if side.name != me.side:
                near = self.within_on(side, me.x, me.y, radius)
                found = found + near if found else near
        return found

    def flanked(self, me: Combatant, one: Combatant, other: Combatant) -> bool:
        """Whether two others are more than 120 degrees apart, as seen from me."""
        dot = (one.x - me.x) * (other.x - me.x) + (one.y - me.y) * (other.y - me.y)
        return dot < -0.5 * apart(me, one.x, one.y) * apart(me, other.x, other.y)

    # What the place does. On the open plane, nothing.

    def concealment(self, me: Combatant, other: Combatant) -> tuple[int, str]:
        """How hard another is to make out, from 0 to 4 (not at all), and the word for why."""
        return (0, "") if self.field is None else sight.concealment(self.field, me, other)

    def sees(self, me: Combatant, other: Combatant) -> bool:
        return self.field is None or other is me or self.concealment(me, other)[0] < sight.UNSEEN

    def cover(self, attacker: Combatant, target: Combatant) -> int:
        """How many quarters of the target are behind something solid, from 0 to 4."""
        return 0 if self.field is None else sight.cover(self.field, attacker, target)

    def is_screened(self, me: Combatant, other: Combatant) -> bool:
        """Whether a third body is between two."""
        field = self.field
        return field is not None and field.girth > 0 and field.is_screened(me, me.x, me.y, other)

    def is_walled_off(self, me: Combatant, other: Combatant) -> bool:
        """Whether no missile, of any range, could get from one to the other."""
        field = self.field
        return field is not None and field.terrain.blocks(me.x, me.y, other.x, other.y, SHOTS)

    def height(self, me: Combatant) -> float:
        return 0.0 if self.field is None else self.field.level(me)

    def is_above(self, me: Combatant, other: Combatant) -> bool:
        """By enough to tell in a fight."""
        field = self.field
        return field is not None and field.level(me) - field.level(other) >= field.pace / 2

    def ground(self, me: Combatant) -> str:
        """What is under its feet: `firm`, `rough`, `mud`, `water`, `fire`, `stairs`; or `air`."""
        return "firm" if self.field is None else "air" if me.aloft else self.field.spot(me).ground

    def elbow_room(self, me: Combatant) -> float:
        """The part of the ground round me that no wall takes: about 0.6 with my back to one."""
        return 1.0 if self.field is None else sight.elbow_room(self.field, me)

    def is_in(self, me: Combatant, place: str) -> bool:
        return self.field is not None and place in self.field.spot(me).places

    def place(self, name: str) -> Point | None:
        """The middle of a named place, if this field has it."""
        for area in () if self.field is None else self.field.terrain.ground.areas:
            if area.name == name:
                return area.at
        return None

    # Which way

    def course(self, me: Combatant, x: float, y: float, pace: float, stop: float) -> Course:
        """Where `pace` takes me on the way to a point, halting `stop` short of it."""
        if self.field is None:
            to = self.toward(me, x, y, pace, stop)
            return Course([] if to is None else [to], 0.0)
        return course_to(self.field, me, pace, x, y, stop) if pace > 0 else Course([], me.aloft)

    def course_away(self, me: Combatant, threat: Combatant, pace: float) -> Course:
        to = self.past(threat, me.x, me.y, pace)
        if self.field is None:
            return Course([to], 0.0)
        return leaving.back_off(self.field, me, threat, to)

    def course_thrown(self, me: Combatant, to: Point) -> Course:
        return Course([to], 0.0) if self.field is None else leaving.thrown(self.field, me, to)

    def has_a_clear_run(self, me: Combatant, foe: Combatant) -> bool:
        """Whether straight away from a foe is a way out."""
        if self.field is None:
            return True
        return leaving.has_a_clear_run(self.field, me, self.past(foe, me.x, me.y, 1_000.0))

    def way_out(self, me: Combatant, foe: Combatant) -> Point | None:
        return None if self.field is None else leaving.way_out(self.field, me, foe)

    def toward(self, me: Combatant, x: float, y: float, pace: float, stop: float) -> Point | None:
        """The same on the open plane; None if nowhere."""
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
        self, me: C, way: list[Point], longest: float, reach_of: Callable[[C], float]
    ) -> list[tuple[float, float, C]]:
        """The standing foes whose reach I would be in on the `points` of a course, as I meet them.

        Each comes after how far I have gone when I am first, and last, within that reach.
        `reach_of(foe)` is at most `longest`, and is 0 for a foe who does not count. On a field
        the way is measured in the pace that it takes.
        """
        foes = [side for side in self._sides if side.name != me.side]
        if self.field is None:
            met = passing.on_a_line(foes, me, way[-1][0], way[-1][1], longest, reach_of)
        else:
            met = passing.on_a_course(self.field, foes, me, way, longest, reach_of)
        met.sort()
        return [(first, last, self._combatants[number]) for first, number, last in met]
