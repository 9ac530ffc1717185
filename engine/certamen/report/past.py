"""Keeps what an event's sums are drawn from, and works them out."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import structs

from certamen.core.errors import BadInput
from certamen.core.events import Cause, Event, SceneEnded, TimePassed
from certamen.core.fight import Fight
from certamen.core.ruleset import RuleSet
from certamen.core.sums import Sum, Sums
from certamen.core.table_events import Undone
from certamen.core.world import World
from certamen.report.sheets import Sheets
from certamen.rules.common.phrases import plain_name

E = TypeVar("E", bound=Event)

_EVENTS_KEPT = 256
"""Of each combatant, and of each kind: sums look only a little way back."""


@dataclass
class _Entry:
    number: int
    event: Event
    sums: tuple[Sum, ...] = ()


class Past:
    """Give it every event in order. `scenario` is as a log's header resolves it."""

    def __init__(self, rules: RuleSet, scenario: Mapping[str, Any] | None = None) -> None:
        self.rules = rules
        self.world: World[Any] = rules.new_world()
        self._sheets = Sheets(rules, scenario or {})
        self._filed: dict[object, deque[_Entry]] = defaultdict(lambda: deque(maxlen=_EVENTS_KEPT))
        self._given: dict[int, _Entry] = {}

    def work_out(self, number: int, event: Event, world: World[Any]) -> tuple[Sum, ...]:
        """File the next event, and give its sums. The world is the one after it."""
        self.world = world
        self._given.clear()
        found = {sum_.name: sum_ for sum_ in _listed(event)}
        # An edited log, or one of another revision, may lack what a sum needs.
        with suppress(
            LookupError, ValueError, ArithmeticError, AttributeError, TypeError, BadInput
        ):
            for sum_ in (*self._timing(event),) or self.rules.sums(event, self):
                # A spell with several effects offers a sum for each, and the event is of one.
                known = found.get(sum_.name)
                if not (known and known.field and known.result == logged(event, known)):
                    found[sum_.name] = sum_
        self.file(number, event, tuple(found.values()))
        return tuple(found.values())

    def file(self, number: int, event: Event, sums: tuple[Sum, ...] = ()) -> None:
        self._sheets.note(number, event)
        if isinstance(event, Undone):
            for filed in self._filed.values():
                while filed and filed[-1].number > event.to:
                    filed.pop()
        entry = _Entry(number, event, sums)
        for key in (getattr(event, "who", ""), type(event)):
            self._filed[key].append(entry)

    def last(self, *kinds: type[E], before: Event | None = None, **fields: object) -> E:
        end = self._given[id(before)].number if before else None
        latest = [
            next((e for e in self._matches(kind, fields) if end is None or e.number < end), None)
            for kind in kinds
        ]
        if not any(latest):
            raise LookupError(kinds)
        return self._give(max(filter(None, latest), key=lambda entry: entry.number))  # type: ignore[no-any-return]

    def since(self, start: Event | None, kind: type[E], **fields: object) -> list[E]:
        first = self._given[id(start)].number if start else 0
        return [self._give(entry) for entry in self._matches(kind, fields, first)][::-1]

    def result(self, event: Event, name: str) -> int:
        return {sum_.name: sum_.result for sum_ in self._given[id(event)].sums}[name]

    def equipped(self, who: str) -> Any:
        me = self.world.named[who]
        if not hasattr(me, "cup"):  # One in a live fight has its profile already.
            me.equip(self._sheets.profile(who))
        return me

    def fight(self) -> Fight[Any, Any]:
        fight: Fight[Any, Any] = Fight(self._sheets.setup(), 0)
        fight.world, fight.laws = self.world, self._sheets.laws()
        return fight

    def _matches(
        self, kind: type[Event], fields: dict[str, object], after: int = 0
    ) -> Iterator[_Entry]:
        wanted = Cause(kind, **fields)
        for entry in reversed(self._filed[fields.get("who") or kind]):
            if entry.number <= after:
                return
            if wanted.matches(entry.event):
                yield entry

    def _give(self, entry: _Entry) -> Any:
        self._given[id(entry.event)] = entry
        return entry.event

    def _timing(self, event: Event) -> Sums:
        length = self.rules.round_seconds, "seconds a round"
        if isinstance(event, TimePassed):
            yield Sum.of("rounds", ("seconds", event.seconds)).divided(*length).giving("rounds")
        elif isinstance(event, SceneEnded):
            rounds = Sum.of("seconds", ("rounds", self.world.round_of_scene()))
            yield rounds.times(*length).giving("seconds")


def logged(event: Event, sum_: Sum) -> int:
    """The number that the event holds for a sum."""
    field, _, part = sum_.field.partition(".")
    value: Any = getattr(event, field) if field else sum_.result
    if part:
        value = value[int(part)] if part.isdigit() else dict(value)[part]
    return int(value)


def _listed(event: Event) -> Sums:
    """Each field that holds named modifiers. A roll tells its own, and tracks do not add up."""
    for name, value in structs.asdict(event).items():
        terms = value if isinstance(value, tuple) and name not in ("mods", "tracks") else ()
        if terms and all(isinstance(t, tuple) and [*map(type, t)] == [str, int] for t in terms):
            yield Sum(plain_name(name), terms)
