"""Who a page or a journal is for, and so what of a log it may hold.

Whatever is written for an audience is made from `events`, `sees`, `knows`, `conditions` and
`scenery` alone.
"""

import dataclasses
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from certamen.core import events as e
from certamen.core.combatant import Combatant
from certamen.core.events import Cause, Condition, Event
from certamen.core.field.layout import (
    Area,
    Barrier,
)
from certamen.core.field.terrain import Terrain
from certamen.core.snapshot import CombatantState, Snapshot
from certamen.core.table_events import Noted, Overruled
from certamen.core.world import World
from certamen.log.reading import Log
from certamen.log.replay import folding
from certamen.log.timeline import Entry, Timeline
from certamen.log.viewing.past import Sheets

_ABOUT = re.compile(r'"about"\s*:\s*"(?:[^"\\]|\\.)*"', re.IGNORECASE)
_MAY_HOLD_NOTES = (Noted, Overruled, e.Revised)
_NESTED = (tuple, Struct)


class Withheld(Event, frozen=True):
    """Stands in for a note, so that later events keep their numbers."""


class Glimpsed(Event, frozen=True):
    """What one side saw of an event `of` some kind, and where."""

    of: type[Event]
    text: str
    who: str
    target: str = ""
    by: str = ""
    x: float = 0
    y: float = 0
    radius: float = 0

    def causes(self) -> tuple[Cause, ...]:
        return ()


class Suffered(e.Harm, frozen=True, kw_only=True):
    """Harm that a foe did to one of the side, without the sums behind it."""

    of: type[Event]
    text: str

    def causes(self) -> tuple[Cause, ...]:
        return (Cause(Event, who=self.by, target=self.who),)


def logged_kind(event: Event) -> type[Event]:
    return event.of if isinstance(event, (Glimpsed, Suffered)) else type(event)


def mentioned(event: Event) -> set[str]:
    """Every text in an event, at any depth. Among them are all the combatants that it names."""
    texts, parts = set(), [*astuple(event)]
    for part in parts:
        if type(part) is str:
            texts.add(part)
        elif isinstance(part, _NESTED):
            parts += part if isinstance(part, tuple) else astuple(part)
    return texts


class Audience:
    """The game master, who may know all of a log up to event `last`."""

    side: str | None = None

    def __init__(self, log: Log, last: int | None = None) -> None:
        self.log = log
        self.last = last
        self.rules = log.rules
        self.about = str(log.header.scenario.get("about") or "")
        self._sheets = Sheets({})

    @cached_property
    def _timeline(self) -> Timeline:
        return Timeline.read(Log(self.log.path), self.last)

    def stands(self, number: int) -> bool:
        """Whether the event that `events` gives this number has not been undone."""
        return self._timeline.stands(number)

    def events(self, world: World[Any]) -> Iterator[Entry]:
        """Each event as it is told to this audience, once it has been folded into `world`."""
        sheets = self._sheets = Sheets(self.log.header.resolved())
        for number, event in enumerate(folding(self.log, world, self.last), 1):
            sheets.note(number, event)
            yield number, event

    def traits(self, name: str) -> frozenset[str]:
        """Those on a combatant's sheet, as of the latest of the `events`."""
        return self._sheets.traits(name)

    def sees(self, me: Combatant) -> bool:
        """Whether its name, place and status may be shown."""
        return True

    def knows(self, me: Combatant) -> bool:
        """Whether its tracks and details may be shown too."""
        return True

    def conditions(self, me: Combatant) -> tuple[Condition, ...]:
        return me.conditions

    def scenery(self, terrain: Terrain) -> tuple[tuple[Barrier, ...], tuple[Area, ...]]:
        """The doors and conjured walls, and the zones, that may be shown."""
        return terrain.loose, terrain.zones

    def snapshot(self, world: World[Any]) -> Snapshot:
        """For the closing table, in which a track at 0 is left blank."""

        def shown(me: Combatant) -> CombatantState:
            state = CombatantState.of(world, me)
            tracks = state.tracks if self.knows(me) else dict.fromkeys(state.tracks, 0)
            return dataclasses.replace(state, tracks=tracks, conditions=self.conditions(me))

        states = tuple(map(shown, filter(self.sees, world.combatants)))
        return dataclasses.replace(Snapshot.of(world), combatants=states)


class Players(Audience):
    """They may know all but the game master's notes, and any `about`."""

    def __init__(self, log: Log, last: int | None = None) -> None:
        super().__init__(log, last)
        self.about = ""

    def events(self, world: World[Any]) -> Iterator[Entry]:
        return ((number, _without_notes(event)) for number, event in super().events(world))


def _without_notes(event: Event) -> Event:
    if not isinstance(event, _MAY_HOLD_NOTES):
        return event
    change: Any = event.ruling if isinstance(event, Overruled) else event
    if isinstance(event, Noted) or "about" in getattr(change, "path", "").lower().split("."):
        return Withheld()
    if isinstance(getattr(change, "value", None), str):
        change = replace(change, value=_ABOUT.sub('"about":""', change.value))
    return replace(event, ruling=change) if isinstance(event, Overruled) else change
