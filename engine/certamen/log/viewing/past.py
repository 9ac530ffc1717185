"""Keeps the events that sums and causes are drawn from, and works the sums out."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from itertools import chain
from typing import Any, TypeVar

from msgspec import Struct, structs

from certamen.core.errors import BadInput
from certamen.core.events import Cause, Chose, Event, Mods, PhaseBegan, SceneEnded, TimePassed
from certamen.core.fight import Fight
from certamen.core.restoring import OUTFITTING, Restorer
from certamen.core.ruleset import RuleSet
from certamen.core.sums import Sum, Sums
from certamen.core.table_events import Undone
from certamen.core.world import World
from certamen.log.replay import MISFITS
from certamen.log.resuming.rulings import Referee
from certamen.log.timeline import Entry
from certamen.report.shared_sums import shared_sums
from certamen.rules.common.phrases import plain_name
from certamen.scenario.loading import Scenario, build

E = TypeVar("E", bound=Event)

_LACKS = (*MISFITS, TypeError, BadInput)
UNWORKABLE = suppress(*_LACKS)
"""An edited log, one of another revision, or one side's part of a log may lack what is needed."""
_EVENTS_KEPT = 256
"""Of each combatant, and of each kind: sums and causes look only a little way back."""


class _Filed(Struct, frozen=True, gc=False):
    number: int
    event: Any
    sums: tuple[Sum, ...]


class Past:
    """Give it every event in order. `scenario` is as a log's header resolves it."""

    def __init__(self, rules: RuleSet, scenario: Mapping[str, Any] | None = None) -> None:
        self.rules = rules
        self.world: World[Any] = rules.new_world()
        self._sheets = Sheets(scenario or {})
        self.filed: dict[object, deque[_Filed]] = defaultdict(lambda: deque(maxlen=_EVENTS_KEPT))
        """By combatant and by kind, so that a search is as quick in any size of battle."""
        self._given: dict[int, _Filed] = {}

    def work_out(self, number: int, event: Event, world: World[Any]) -> tuple[Sum, ...]:
        """File the next event, and give its sums. The world is the one after it."""
        self.world = world
        self._given.clear()
        self._sheets.note(number, event)
        found = {}
        for name, key in _lists_of(type(event)):
            if terms := getattr(event, key):
                found[name] = Sum(name, terms)
        try:  # `UNWORKABLE` would cost as much as most sums do.
            for sum_ in self._sums(event):
                # A spell with several effects offers a sum for each, and the event is of one.
                known = found.get(sum_.name)
                if not (known and known.field and known.result == known.logged(event)):
                    found[sum_.name] = sum_
        except _LACKS:
            pass
        sums = tuple(found.values())
        self._file(_Filed(number, event, sums))
        return sums

    def pass_over(self, number: int, event: Event) -> None:
        """File an event whose own sums are not wanted."""
        self._sheets.note(number, event)
        self._file(_Filed(number, event, ()))

    def _file(self, entry: _Filed) -> None:
        event: Event = entry.event
        if isinstance(event, Undone):
            for filed in self.filed.values():
                while filed and filed[-1].number > event.to:
                    filed.pop()
        self.filed[getattr(event, "who", "")].append(entry)
        for kind in _families(type(event)):
            self.filed[kind].append(entry)

    def last(self, *kinds: type[E], before: Event | None = None, **fields: object) -> E:
        end = self._given[id(before)].number if before else None
        latest = [
            next((e for e in self._matches(kind, fields) if end is None or e.number < end), None)
            for kind in kinds
        ]
        if not any(latest):
            raise LookupError(kinds)
        found: E = max(filter(None, latest), key=lambda entry: entry.number).event
        return found

    def since(self, start: Event | None, kind: type[E], **fields: object) -> list[E]:
        first = self._given[id(start)].number if start else 0
        return [entry.event for entry in self._matches(kind, fields, first)][::-1]

    def result(self, event: Event, name: str) -> int:
        return {sum_.name: sum_.result for sum_ in self._given[id(event)].sums}[name]

    def equipped(self, who: str) -> Any:
        me = self.world.named[who]
        if not hasattr(me, "cup"):  # One in a live fight has its profile already.
            outfitted = self._sheets.fight().world.named[who]
            me.sheet, me.traits = outfitted.sheet, outfitted.traits
            me.equip(outfitted.profile)
            me.judge = self.fight() if any(one.hooks for one in me.conditions) else None
        return me

    def fight(self) -> Fight[Any, Any]:
        outfitted = self._sheets.fight()
        fight: Fight[Any, Any] = Fight(outfitted.setup, 0)
        fight.world, fight.space, fight.laws = self.world, self.world.space, outfitted.laws
        return fight

    def _matches(
        self, kind: type[Event], fields: dict[str, object], after: int = 0
    ) -> Iterator[_Filed]:
        wanted = Cause(kind, **fields)
        for entry in reversed(self.filed[fields.get("who") or kind]):
            if entry.number <= after:
                return
            if wanted.matches(entry.event):
                self._given[id(entry.event)] = entry
                yield entry

    def _sums(self, event: Event) -> Iterable[Sum]:
        if isinstance(event, (TimePassed, SceneEnded)):
            return self._timing(event)
        return chain(shared_sums(event, self), self.rules.sums(event, self))

    def _timing(self, event: Event) -> Sums:
        length = self.rules.round_seconds, "seconds a round"
        if isinstance(event, TimePassed):
            yield Sum.of("rounds", ("seconds", event.seconds)).divided(*length).giving("rounds")
        else:
            rounds = Sum.of("seconds", ("rounds", self.world.round_of_scene()))
            yield rounds.times(*length).giving("seconds")


class Sheets:
    """Restores the sheets and laws that stand, but only once they are asked for."""

    def __init__(self, resolved: Mapping[str, Any]) -> None:
        self._resolved = resolved
        self._changes: list[Entry] = []
        self._restorer: Restorer | None = None
        self._restored = 0
        self._unsettled = False

    def note(self, number: int, event: Event) -> None:
        if isinstance(event, Undone):
            while self._changes and self._changes[-1][0] > event.to:
                self._changes.pop()
            if len(self._changes) < self._restored:
                self._restorer, self._restored = None, 0
            self._unsettled = bool(self._changes) and isinstance(self._changes[-1][1], OUTFITTING)
        elif isinstance(event, OUTFITTING) or (self._unsettled and _follows_interlude(event)):
            self._changes.append((number, event))
            self._unsettled = isinstance(event, OUTFITTING)

    @cached_property
    def _scenario(self) -> Scenario | None:
        with suppress(BadInput):
            return build(self._resolved)
        return None

    def traits(self, who: str) -> frozenset[str]:
        """A replay's world has none, since no fold reads a sheet."""
        with UNWORKABLE:
            return frozenset(self.fight().world.named[who].traits)
        return frozenset()

    def fight(self) -> Fight[Any, Any]:
        if self._scenario is None:
            raise LookupError("the scenario")
        if self._restorer is None:
            self._restorer = Restorer(Fight(self._scenario.setup, 0))
            self._restorer.fight.referee = Referee(self._scenario)
        for _, event in self._changes[self._restored :]:
            with UNWORKABLE:
                self._restorer.outfit(event)
        self._restored = len(self._changes)
        return self._restorer.fight


def _follows_interlude(event: Event) -> bool:
    return isinstance(event, PhaseBegan) or (isinstance(event, Chose) and event.moment == "action")


@cache
def _families(kind: type[Event]) -> list[type[Event]]:
    return [base for base in kind.__mro__ if issubclass(base, Event)]


@cache
def _lists_of(kind: type[Event]) -> list[tuple[str, str]]:
    """Each field that holds named modifiers. A roll tells its own, and tracks do not add up."""
    keys = (field.name for field in structs.fields(kind) if field.type == Mods)
    return [(plain_name(key), key) for key in keys if key not in ("mods", "tracks")]
