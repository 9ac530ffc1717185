"""One side as an audience. All is secret unless it is named here, in `evident.py`, or in the rule
set's `narrate_publicly`."""

import dataclasses
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from certamen.core import events as e
from certamen.core.combatant import INVISIBLE, Combatant
from certamen.core.effect_events import Answered, Conjured
from certamen.core.events import Condition, Event
from certamen.core.field.layout import (
    Area,
    Barrier,
    Battered,
    DoorChanged,
    FieldLaid,
    Plunged,
    Scorched,
)
from certamen.core.field.terrain import Terrain
from certamen.core.names import demand
from certamen.core.table_events import Aside, Lapsed
from certamen.core.world import World
from certamen.log.reading import Log
from certamen.log.timeline import Entry
from certamen.log.viewing.audience import Glimpsed, Players, Suffered, mentioned
from certamen.log.viewing.evident import evident_area, evident_barrier, evident_states, seen_of
from certamen.log.viewing.lookout import Lookout
from certamen.mechanics.effects.finding import FOUND
from certamen.mechanics.effects.states import states_of
from certamen.report.condition_wording import affliction, is_routine, relief
from certamen.report.field_wording import called
from certamen.report.wording import describe

_CLOCK = (e.RoundBegan, e.PhaseBegan, e.RoundEnded, e.SceneBegan, e.SceneEnded, e.TimePassed)
_PUBLIC = (*_CLOCK, e.FightEnded, FieldLaid)
_MAY_BRING_THE_SIDE = (e.RoundBegan, e.SceneBegan, e.Joined, e.Rose)
_OUT_OF_SIGHT = ("hidden", "unseen", "invisible")


class OneSide(Players):
    """Those on one side know all of their own, and of the others only what can be seen.

    Events are numbered afresh, since a gap would show that something had been left out.
    """

    def __init__(self, log: Log, side: str, last: int | None = None) -> None:
        super().__init__(log, last)
        # A rule set's sums consult any sheet, so the side gets only those that its events hold.
        self.rules = dataclasses.replace(log.rules, narrate=self._narrate, sums=lambda *_: ())
        self._attended: set[tuple[int, int]] = set()
        """Each (scene, round) in which one of the side was on the field."""
        self._lurkers: set[str] = set()
        """Those who came on the field out of sight."""
        self._missed: set[str] = set()
        """Those who came and went while the side was away."""
        self._own: set[str] = set()
        self._evident: dict[str, set[str]] = {}
        """The conditions that have been seen to come on each foe."""
        self._foreign: set[str] = set()
        """The zones and walls that foes have conjured."""
        entries = self._timeline.keep(log, last)
        sides = (event.side for _, event in entries if isinstance(event, e.Joined))
        self.side = demand("side", side, dict.fromkeys(sides))
        self._lookout = Lookout(self.side, self.traits)
        self._look_ahead()

    def stands(self, number: int) -> bool:
        return True

    def _narrate(self, event: Event, world: World[Any]) -> str:
        if isinstance(event, (Glimpsed, Suffered)):
            return event.text
        return self.log.rules.narrate(event, world)

    def _standing(self, world: World[Any]) -> Iterator[Entry]:
        entries, timeline = super().events(world), self._timeline
        return (one for one in entries if timeline.stands(one[0])) if timeline.undos else entries

    def _look_ahead(self) -> None:
        world, arriving, last = self.rules.new_world(), set(), 0
        for number, event in self._standing(world):
            if isinstance(event, e.Joined):
                arriving.add(event.who)
                if event.side == self.side:
                    self._own.add(event.who)
            elif not isinstance(event, e.ConditionBegan):
                arriving.clear()
            elif event.who in arriving and not self.sees(world.named[event.who]):
                self._lurkers.add(event.who)
            now = world.scene, world.round
            if isinstance(event, _MAY_BRING_THE_SIDE) and (
                now in self._attended or any(world.named[n].is_present() for n in self._own)
            ):
                self._attended.add(now)
            if now in self._attended:
                last = number
        self.last = last

    def events(self, world: World[Any]) -> Iterator[Entry]:
        return enumerate(self._witnessed(world), 1)

    def _witnessed(self, world: World[Any]) -> Iterator[Event]:
        away = False
        lookout = self._lookout = Lookout(self.side or "", self.traits)
        for _, event in self._standing(world):
            vanishes = self._vanishes(event, world)
            changed = lookout.note(event, world)
            was_away, away = away, (world.scene, world.round) not in self._attended
            if away and isinstance(event, e.Joined):
                self._missed.add(event.who)
            elif was_away and not away:
                self._missed = {n for n in self._missed if not world.named[n].is_present()}
            if away:
                continue
            if isinstance(event, e.Moved) and world.named[event.who] in changed:
                yield from self._sightings([world.named[event.who]])
                changed.remove(world.named[event.who])
                event = replace(event, path=())  # It came that way unseen.
            if vanishes:
                yield Glimpsed(e.ConditionBegan, f"{vanishes} vanishes from sight.", vanishes)
            if seen := self._seen(event, world):
                yield seen
            if changed:
                newcomer = event.who if isinstance(event, e.Joined) else ""
                yield from self._sightings([me for me in changed if me.name != newcomer])

    def _vanishes(self, event: Event, world: World[Any]) -> str:
        """The name of a foe who was in sight, and whom this event makes invisible."""
        if not isinstance(event, e.ConditionBegan) or event.who in self._lurkers:
            return ""
        me = world.named[event.who]
        veils = [one for one in me.conditions if INVISIBLE in (one.name, *one.tags)]
        is_first = veils == [event.condition] and me.name not in self._lookout.hidden
        return me.name if is_first and not self.sees(me) else ""

    def _sightings(self, changed: list[Combatant]) -> Iterator[Event]:
        for me in changed:
            if not self._is_concealed(me):
                does = "comes into" if self.sees(me) else "passes out of"
                yield Glimpsed(e.Moved, f"{me.name} {does} sight.", me.name)

    def _seen(self, event: Event, world: World[Any]) -> Event | None:
        if isinstance(event, _PUBLIC):
            return event
        if isinstance(event, e.Triggered):
            return replace(event, number=0) if event.text else None
        me = world.named.get(getattr(event, "who", ""))
        is_shown = me is not None and self.sees(me)
        if isinstance(event, DoorChanged):
            return event if is_shown else replace(event, who="")
        if isinstance(event, Battered):
            is_known = event.barrier not in self._foreign
            if event.who not in self._own or not is_known:
                who = event.who if is_shown else ""
                what = called(event.barrier) if is_known else "a conjured wall"
                return Glimpsed(Battered, f"{who or 'Someone'} batters {what}.", who)
        if isinstance(event, Conjured) and event.who not in self._own:
            self._foreign.add(event.name)
            text = seen_of(self.rules, event, world)
            return Glimpsed(Conjured, text, "") if text else None
        if me is None or isinstance(event, Aside):
            return None
        named = mentioned(event) & world.named.keys()
        if named <= self._own:
            # What a roll is made against is often a foe's figure.
            return replace(event, against=None) if isinstance(event, e.Rolled) else event
        in_sight = all(self.sees(world.named[name]) for name in named)
        if isinstance(event, e.Moved) and self.sees(me):
            return event if in_sight else replace(event, toward="", by="")
        if self.knows(me):
            if isinstance(event, e.Chose | Lapsed):
                return event if in_sight else None
            return self._of_our_own(event, world)
        # One who is out of sight gives itself away by what it does to the side.
        return self._of_another(event, me, world) if in_sight or named & self._own else None

    def _of_our_own(self, event: Event, world: World[Any]) -> Event | None:
        """One of the side does something to another, or has something done to it."""
        if isinstance(event, e.ConditionBegan):
            return replace(event, condition=replace(event.condition, kept=()))
        if isinstance(event, Answered) and event.target:
            is_seen = self.sees(world.named[event.target])
            return event if is_seen else replace(event, target="")
        if isinstance(event, e.Harm):
            text = describe(self.log.rules, event, world)
            return Suffered(event.who, event.amount, event.by, of=type(event), text=text)
        return self._publicly(event, world, is_own=True)

    def _of_another(self, event: Event, me: Combatant, world: World[Any]) -> Event | None:
        match event:
            case e.Joined():
                return None if me.name in self._lurkers else replace(event, tracks=())
            case e.Fell():
                return replace(event, rule="")
            case e.Rose() | Plunged() | Scorched():
                return event
            case e.ConditionBegan() | e.ConditionEnded():
                return _glimpse(event, " ".join(self._changes(event, me, world)))
            case e.Harm() if event.by not in ("", me.name):
                return _glimpse(event, f"{me.name} {'is hurt' if event.amount else 'is unhurt'}.")
        return self._publicly(event, world, is_own=False)

    def _publicly(self, event: Event, world: World[Any], *, is_own: bool) -> Glimpsed | None:
        told = self.rules.narrate_publicly(event, is_own)
        return _glimpse(event, told or seen_of(self.rules, event, world))

    def _changes(self, event: Event, me: Combatant, world: World[Any]) -> Iterator[str]:
        """What has come on a foe, or left it, of the conditions that the side can tell."""
        now = {condition.name: condition for condition in self.conditions(me)}
        before, self._evident[me.name] = self._evident.get(me.name, set()), {*now}
        for name, condition in now.items():
            began = e.ConditionBegan(me.name, replace(condition, until=None, mods=()))
            is_anew = isinstance(event, e.ConditionBegan) and event.condition == condition
            if (name not in before or is_anew) and not is_routine(began):
                yield affliction(self.rules, began, world)
        for name in sorted(before - now.keys()) if me.active else ():
            yield relief(e.ConditionEnded(me.name, name, "ends"))

    def sees(self, me: Combatant) -> bool:
        return self.knows(me) or not (self._is_concealed(me) or me.name in self._lookout.hidden)

    def _is_concealed(self, me: Combatant) -> bool:
        """Whatever the field."""
        hides = bool(me.conditions) and not me.has_fallen and any(map(me.has, _OUT_OF_SIGHT))
        return (hides and not me.has(FOUND)) or me.name in self._missed

    def knows(self, me: Combatant) -> bool:
        """A charm changes whom one fights for, and not whose secrets it has."""
        return me.name in self._own

    def conditions(self, me: Combatant) -> tuple[Condition, ...]:
        if self.knows(me):
            return me.conditions
        states, found = states_of(self.rules), []
        for one in me.conditions:
            found += [one] if one.by in self._own else evident_states(states, one)
        return (*found,)

    def scenery(self, terrain: Terrain) -> tuple[tuple[Barrier, ...], tuple[Area, ...]]:
        loose = (evident_barrier(b) if b.name in self._foreign else b for b in terrain.loose)
        zones = (evident_area(z) if z.name in self._foreign else z for z in terrain.zones)
        return (*loose,), (*filter(None, zones),)


def _glimpse(event: Event, text: str) -> Glimpsed | None:
    fields = ("who", "target", "by", "x", "y", "radius")
    seen = {name: getattr(event, name) for name in fields if hasattr(event, name)}
    return Glimpsed(type(event), text, **seen) if text else None
