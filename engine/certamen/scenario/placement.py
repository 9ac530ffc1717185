"""Where combatants stand as they join: as the scenario says, in lines, and clear of any walls."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from math import cos, dist, pi, sin
from string import ascii_lowercase
from typing import Any

from certamen.core.combatant import FLYING, Combatant
from certamen.core.field import standing
from certamen.core.field.field import Field
from certamen.core.field.layout import Layout
from certamen.core.field.segments import FEET, GATE
from certamen.core.field.terrain import terrain_of
from certamen.core.side import Side
from certamen.core.space import Point, tenth
from certamen.scenario.squads import Squad

_FACING = 2
_REAR = 2
"""In spacings, behind the front rank."""
_SPOTS_WEIGHED = 1500
_ROOMY = 4
"""Spots for each who fights."""


def place_squads(
    squads: Sequence[Squad], distance: float, spacing: float, layout: Layout | None
) -> None:
    """Sides stand in lines around the origin, `distance` from their neighbours, facing inward."""
    sides = list(dict.fromkeys(squad.side for squad in squads))
    count = max(len(sides), 2)
    radius = distance / (2 * sin(pi / count))
    lines: dict[tuple[str, int], list[Squad]] = {}
    for squad in squads:
        lines.setdefault((squad.side, squad.wave), []).append(squad)
    centres = {}
    for (side, wave), members in lines.items():
        angle = 2 * pi * sides.index(side) / count
        depth = radius + spacing * bool(wave)
        centre = centres[side, wave] = depth * sin(angle), -depth * cos(angle)
        # Opposite lines run the same way, so that the first of each face one another.
        along = (1.0, 0.0) if count == _FACING else (cos(angle), sin(angle))
        _draw_lines(members, centre, along, (sin(angle), -cos(angle)), spacing)
    if layout is not None:
        _Fitting(layout, squads, spacing).fit(centres)


def _draw_lines(
    squads: list[Squad], centre: Point, along: Point, back: Point, spacing: float
) -> None:
    """The front rank is at `centre`. Guards stand just before their wards, who keep back."""

    def behind(point: Point, steps: float) -> Point:
        return point[0] + back[0] * steps * spacing, point[1] + back[1] * steps * spacing

    def stand(rank: list[Squad], middle: Point) -> None:
        line = iter(_line(middle, along, sum(squad.size for squad in rank), spacing))
        for squad in rank:
            squad.places = tuple(islice(line, squad.size))

    for squad in squads:
        if isinstance(squad.at, tuple):
            stand([squad], squad.at)
    free = [squad for squad in squads if not isinstance(squad.at, tuple) and squad.ward is None]
    wards = {id(squad.ward): squad.ward for squad in squads if squad.ward is not None}
    rear = [squad for squad in free if squad.keeps_back or id(squad) in wards]
    front = [squad for squad in free if not (squad.keeps_back or id(squad) in wards)]
    stand(front, centre)
    stand(rear, behind(centre, _REAR if any(s.size for s in front) else 1 if wards else 0))
    for ward in wards.values():
        guards = [squad for squad in squads if squad.ward is ward]
        stand(guards, behind(ward.places[len(ward.places) // 2], -1))


def _line(centre: Point, along: Point, count: int, spacing: float) -> tuple[Point, ...]:
    offsets = ((index - (count - 1) / 2) * spacing for index in range(count))
    return tuple(
        (tenth(centre[0] + along[0] * o), tenth(centre[1] + along[1] * o)) for o in offsets
    )


def body_of(squad: Squad) -> Combatant:
    """One of a squad, for asking a field where it could be."""
    body = Combatant("", squad.side)
    body.girth, body.traits = squad.girth or 0.0, squad.sheet.traits()
    return body


def _build(squad: Squad) -> tuple[float | None, frozenset[str]]:
    """Those who are alike in this can stand in the same spots."""
    return squad.girth, squad.sheet.traits()


class _Fitting:
    """Moves those who would be in a wall, in each other, or in another room than their fellows."""

    def __init__(self, layout: Layout, squads: Sequence[Squad], spacing: float) -> None:
        self.layout = layout
        self.squads = squads
        self.crowd: Side[Combatant] = Side("", spacing)
        self.field = Field(terrain_of(layout), [self.crowd])
        self.field.widest = max([layout.girth, *(squad.girth or 0.0 for squad in squads)])
        self.step = max(layout.girth, 0.75 * spacing)
        self.places = {area.name for area in layout.areas}
        self.first: Point | None = None
        self.ranks = {side: n for n, side in enumerate(dict.fromkeys(s.side for s in squads))}
        self.homes = {side: self._home(side) for side in self.ranks}
        self._rooms: dict[tuple[Any, ...], Point] = {}
        self._spots: dict[tuple[Any, ...], Iterator[Point]] = {}
        """Those not yet tried. The next squad goes on from there, or a long list would be slow."""

    def fit(self, centres: dict[tuple[str, int], Point]) -> None:
        for squad in sorted(
            self.squads, key=lambda s: (s.wave, not self._is_placed(s), s.keeps_back)
        ):
            if not squad.size:
                continue
            bodies = len(self.crowd.standing)
            at = squad.at if self._is_placed(squad) else self.homes[squad.side]
            if isinstance(at, str):
                middle = next(area.at for area in self.layout.areas if area.name == at)
                squad.places = self._stand(squad, (), self._spots_in(at, squad), middle)
            else:
                usual = at is squad.at or (at is None and not self.layout.bounds)
                centre = self._firm(squad, at or self._room_for(squad, centres))
                spots = self._spots_from(centre, squad)
                squad.places = self._stand(squad, squad.places if usual else (), spots, centre)
            self.first = self.first or squad.places[0]
            for body in self.crowd.standing[bodies:] if squad.wave else ():
                self.crowd.drop(body)  # Who will be about by then is not known.
                self._spots.clear()

    def _is_placed(self, squad: Squad) -> bool:
        return isinstance(squad.at, tuple) or squad.at in self.places

    def _home(self, side: str) -> Point | str | None:
        """For those who are not placed: a place named for their side; or beside their fellows; or
        the first side at `a` of a plan, and the next at `b`."""
        named = sorted(place for place in self.places if place.casefold() == side.casefold())
        fellows = [s for s in self.squads if s.side == side and self._is_placed(s) and s.size]
        if named or (fellows and self.layout.bounds and not fellows[0].wave):
            return named[0] if named else fellows[0].at
        letter = ascii_lowercase[self.ranks[side] :][:1]
        taken = any(s.at == letter for s in self.squads)
        return letter if letter and letter in self.places and not taken else None

    def _room_for(self, squad: Squad, centres: dict[tuple[str, int], Point]) -> Point:
        """The usual spot. Within bounds it is from their middle, and in one room with the first.

        On a map that is the room in the middle, if it will do: round a building is mere margin.
        """
        x, y = centres[squad.side, squad.wave]
        if not (bounds := self.layout.bounds):
            return tenth(x), tenth(y)
        middle = tenth((bounds[0][0] + bounds[1][0]) / 2), tenth((bounds[0][1] + bounds[1][1]) / 2)
        wanted = tenth(x + middle[0]), tenth(y + middle[1])
        first = self.first or (self._firm(squad, middle) if self.layout.picture else None)
        if first is None:
            return wanted
        if (key := (first, wanted, _build(squad))) not in self._rooms:
            spots = standing.spots_from(self.field, body_of(squad), *first, self.step)
            room = [*islice(spots, _SPOTS_WEIGHED)]
            if self.first is None and len(room) < _ROOMY * sum(s.size for s in self.squads):
                return wanted
            self._rooms[key] = min(room, key=lambda spot: dist(spot, wanted))
        return self._rooms[key]

    def _spots_from(self, point: Point, squad: Squad) -> Iterator[Point]:
        spots = standing.spots_from(self.field, body_of(squad), *point, self.step)
        return self._spots.setdefault((point, _build(squad)), spots)

    def _firm(self, squad: Squad, at: Point) -> Point:
        body = body_of(squad)
        return standing.on_firm_ground(self.field, body, *at, FLYING in body.traits)

    def _spots_in(self, place: str, squad: Squad) -> Iterator[Point]:
        """Those inside a place, and then those round it."""
        field, body = self.field, body_of(squad)
        middles = [self._firm(squad, a.at) for a in self.layout.areas if a.name == place]
        for step in (self.step, self.layout.girth):
            for middle in middles:
                spots = islice(standing.spots_from(field, body, *middle, step), 4 * squad.size + 30)
                yield from (
                    spot for spot in spots if place in field.terrain.ground.at(*spot).places
                )
        # Unlike `yield from`, this leaves the shared search open when it is dropped.
        yield from chain(self._spots_from(middles[0], squad))

    def _stand(
        self,
        squad: Squad,
        wanted: Sequence[Point],
        spots: Iterator[Point],
        centre: Point,
    ) -> tuple[Point, ...]:
        field = self.field
        found: list[Point] = []
        for index in range(squad.size):
            body = body_of(squad)
            own = [spot for spot in wanted[index : index + 1] if self._suits(body, spot, centre)]
            free = (spot for spot in chain(own, spots) if field.is_free(body, *spot, 0.0))
            last = found[-1] if found else centre
            flies = FLYING in body.traits
            body.x, body.y = next(free, None) or standing.room_near(field, body, *last, flies)
            if not field.is_free(body, body.x, body.y, 0.0):  # The field is full.
                return (*found, *[(body.x, body.y)] * (squad.size - index))
            self.crowd.stand(body)
            found.append((body.x, body.y))
        return tuple(found)

    def _suits(self, body: Combatant, spot: Point, centre: Point) -> bool:
        field = self.field
        if standing.trouble_at(field, *spot, FLYING in body.traits):
            return False
        return spot == centre or not field.terrain.blocks(*centre, *spot, FEET | GATE)
