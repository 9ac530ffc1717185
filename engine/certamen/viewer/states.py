"""Each combatant's state after each event, stored only where it changes."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import isqrt
from operator import attrgetter
from typing import Any

from msgspec import Struct

from certamen.core.combatant import WITHDRAWN, Combatant
from certamen.core.events import Event, names_in
from certamen.core.ruleset import RuleSet
from certamen.core.table_events import Undone
from certamen.core.world import World
from certamen.log.reading import Log
from certamen.log.replay import folding


class State(Struct, frozen=True, gc=False, omit_defaults=True):
    """`tracks` are in the order of `track_names`. `out` is `down`, `withdrawn` or empty."""

    side: str
    status: str
    x: float
    y: float
    health: float
    tracks: tuple[int, ...]
    out: str = ""
    conditions: tuple[str, ...] = ()
    details: tuple[tuple[str, str], ...] = ()
    taken: int = 0
    dealt: int = 0


def track_names(rules: RuleSet) -> list[str]:
    return sorted(rules.track_names)


class Histories:
    """By name, each state with the event that brought it about. None is off the field."""

    def __init__(self, rules: RuleSet) -> None:
        self._numbers = attrgetter("x", "y", *track_names(rules))
        self.of: dict[str, list[tuple[int, State | None]]] = {}

    def note(self, number: int, world: World[Any], names: Iterable[str]) -> None:
        for name, state in self.changes(world, sorted(names)):
            self.of.setdefault(name, []).append((number, state))

    def latest(self, name: str) -> State | None:
        return self.of[name][-1][1] if name in self.of else None

    def changes(self, world: World[Any], names: Iterable[str]) -> list[tuple[str, State | None]]:
        """Those of `names` whose state in this world is not the latest noted."""
        now = ((name, self._state(world.named.get(name))) for name in names)
        return [(name, state) for name, state in now if state != self.latest(name)]

    def _state(self, me: Combatant | None) -> State | None:
        if me is None:
            return None
        return State(
            me.side,
            me.status,
            me.x,
            me.y,
            round(me.health(), 2),
            self._numbers(me)[2:],
            "" if me.active else "withdrawn" if me.status in WITHDRAWN else "down",
            tuple([condition.name for condition in me.conditions]),
            tuple(me.details().items()),
            me.harm_taken,
            me.harm_dealt,
        )


def watching(log: Log, world: World[Any], histories: Histories) -> Iterator[tuple[Event, set[str]]]:
    """Each event once it is folded into `world`, with everyone whom it may have changed.

    A fold can change combatants that its event does not name, and to look at everyone after every
    event would take the square of a battle's size. So a scout folds a batch of events ahead, and
    everyone is looked at once a batch. The caller notes the changes in `histories` as it goes.
    """
    ahead = log.rules.new_world()
    scout = folding(Log(log.path), ahead)
    follower = folding(log, world)
    while batch := list(islice(scout, 1 + 2 * isqrt(len(ahead.combatants)))):
        everyone = ahead.named.keys() | histories.of.keys()
        undone = any(isinstance(event, Undone) for event in batch)
        suspects = everyone if undone else {name for name, _ in histories.changes(ahead, everyone)}
        suspects.update(name for event in batch for name in names_in(event))
        for event in islice(follower, len(batch)):
            yield event, suspects
