"""Each combatant's state after each event, stored only where it changes."""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from msgspec import Struct

from certamen.core.combatant import TORCH, WITHDRAWN, Combatant
from certamen.core.events import ConditionEnded, Event, PhaseBegan, names_in
from certamen.core.reducer import CORE_FOLDS
from certamen.core.ruleset import RuleSet
from certamen.core.snapshot import noteworthy
from certamen.core.world import World
from certamen.log.viewing.audience import Audience, mentioned
from certamen.rules.common.phrases import plain_name

_DRAWN = ("invisible", "incorporeal", "ridden")
"""The conditions that change how a token looks."""


class State(Struct, frozen=True, gc=False, omit_defaults=True):
    """`tracks` are in the order of `track_names`. `out` is `down`, `withdrawn` or empty.

    `harm` is that taken, then that dealt. What the audience may not know is absent.
    """

    side: str
    status: str
    x: float
    y: float
    health: float | None = None
    tracks: tuple[int, ...] = ()
    out: str = ""
    conditions: tuple[str, ...] = ()
    details: tuple[tuple[str, str], ...] = ()
    harm: tuple[int, ...] = ()
    girth: float = 0
    aloft: float = 0
    torch: bool = False
    shape: str = ""
    looks: tuple[str, ...] = ()
    """Those of `_DRAWN` that it has."""
    home: str = ""
    """Its own side, while it fights for another."""


def track_names(rules: RuleSet) -> list[str]:
    return sorted(rules.track_names)


class Histories:
    """By name, each state with the event that brought it about. None is off the field.

    To look at everyone after every event would take the square of a battle's size. So it looks at
    those whom the event names, and at those whose details speak of them, such as an engaged foe.
    An event that names nobody, such as the start of a phase, may have changed anyone.
    """

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._numbers = attrgetter("x", "y", *track_names(audience.rules))  # Always a tuple.
        self.of: dict[str, list[tuple[int, State | None]]] = {}
        self._ties = _Ties()
        self._casters: dict[str, set[str]] = {}
        """Of the conditions that each bears. The end of one may end a caster's upkeep."""
        self._rested = False
        self._homes: dict[str, str] = {}

    def note(self, number: int, event: Event, world: World[Any]) -> None:
        for name in sorted(self._touched(event, world)):
            me = world.named.get(name)
            before, state = (
                self.of[name][-1][1] if name in self.of else None,
                self._state(me, world),
            )
            if state != before:
                self.of.setdefault(name, []).append((number, state))
                self._casters[name] = {c.by for c in me.conditions if c.by} if me else set()
                if state and state.details != (before.details if before else ()):
                    self._ties.renew(world.named[name])

    def _touched(self, event: Event, world: World[Any]) -> set[str]:
        is_named = bool(names_in(event))
        rested, self._rested = self._rested, not is_named
        if rested and self._audience.rules.folds.get(type(event)) is CORE_FOLDS[PhaseBegan]:
            return set()  # After an empty phase, there is nothing to catch up with.
        if not is_named:
            return world.named.keys() | self.of.keys()
        named = world.named.keys() & mentioned(event)
        if isinstance(event, ConditionEnded):
            named.update(self._casters.get(event.who, ()))
        return named.union(*(self._ties.to[name] for name in named))

    def _state(self, me: Combatant | None, world: World[Any]) -> State | None:
        audience = self._audience
        if me is not None:
            self._homes.setdefault(me.name, me.side)
        if me is None or not audience.sees(me):
            return None
        out = "" if me.active else "withdrawn" if me.status in WITHDRAWN else "down"
        conditions: tuple[str, ...] = ()
        looks: tuple[str, ...] = ()
        if me.conditions:
            known = audience.conditions(me)
            conditions = tuple(noteworthy(known))
            looks = tuple(word for word in _DRAWN for c in known if word in (c.name, *c.tags))
        home = self._homes[me.name]
        torch = bool(world.space.field) and (me.has(TORCH) or TORCH in audience.traits(me.name))
        shape = me.shape and plain_name(me.shape)
        body = me.girth, me.aloft, torch, shape, looks, home * (home != me.side)
        if not audience.knows(me):
            return State(me.side, me.status, me.x, me.y, None, (), out, conditions, (), (), *body)
        return State(
            me.side,
            me.status,
            me.x,
            me.y,
            round(me.health(), 2),
            self._numbers(me)[2:],
            out,
            conditions,
            tuple(me.details().items()),
            # The harm that one has dealt would give away a foe's track.
            (me.harm_taken,) if audience.side else (me.harm_taken, me.harm_dealt),
            *body,
        )


def _flat(values: Iterable[Any]) -> list[Any]:
    return [v for value in values for v in (value if type(value) in (list, tuple) else (value,))]


class _Ties:
    """For each combatant, those who hold on to it in an attribute, or in a list."""

    def __init__(self) -> None:
        self.to: dict[str, set[str]] = defaultdict(set)
        self._held: dict[str, list[str]] = {}
        self._attributes: list[str] = []

    def renew(self, me: Combatant) -> None:
        self._attributes = self._attributes or [
            name
            for name in dir(me)
            if not name.startswith("_")
            and isinstance(getattr(me, name, 0), Combatant | list | tuple | None)
        ]
        for name in self._held.get(me.name, ()):
            self.to[name].discard(me.name)
        values = _flat(getattr(me, name, None) for name in self._attributes)
        self._held[me.name] = [value.name for value in values if isinstance(value, Combatant)]
        for name in self._held[me.name]:
            self.to[name].add(me.name)
