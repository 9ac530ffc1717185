"""The world as user code sees it: a copy that never changes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import MappingProxyType
from typing import Any

from certamen.core.combatant import ACTIVE, DEAD, QUALITY, WITHDRAWN, Combatant
from certamen.core.errors import BadInput, unknown
from certamen.core.events import Condition
from certamen.core.names import demand, slug
from certamen.core.world import World

Check = Callable[[str, str], None]
"""(topic, word): raises a ValueError if the scenario has no such status, condition or the like."""


def _insist(check: Check | None, topic: str, word: object) -> str:
    """The spelling under which a word that a user asks about is compared."""
    if not isinstance(word, str):
        raise BadInput(f"{word!r} is not a word, so it is no {topic}")
    try:
        if check and word:
            check(topic, word)
    except ValueError as error:
        raise BadInput(str(error)) from None
    return slug(word)


class Word(str):
    """Text that equals any spelling of itself, and refuses to be compared with a misspelling."""

    __slots__ = ("_check", "_topic")
    _topic: str
    _check: Check

    def __eq__(self, other: object) -> bool:
        if type(other) is not str:
            return str.__eq__(self, other)
        return str(self) == other or slug(str(self)) == _insist(self._check, self._topic, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


def _guard(state: Any, **topics: str) -> None:
    """Make these fields of a frozen state into words, each of its topic."""
    check = state._check
    for name, topic in topics.items() if check else ():
        if (text := getattr(state, name)) is not None:
            word = Word(text)
            word._topic, word._check = topic, check
            object.__setattr__(state, name, word)


@cache
def _in_order(tracks: frozenset[str]) -> list[str]:
    return sorted(tracks)


def noteworthy(conditions: Iterable[Condition]) -> list[str]:
    """The names that a list of someone's conditions gives: no quality, and no mere tally."""
    quiet = {QUALITY, "spent", "found"}
    return [*{c.name: c for c in conditions if quiet.isdisjoint((c.name, *c.tags))}]


class Conditions(tuple[Condition, ...]):
    """`"prone" in conditions` looks at their names and tags, as `has` does."""

    check: Check | None = None

    def __contains__(self, sought: object) -> bool:
        if isinstance(sought, Condition):
            return super().__contains__(sought)
        wanted = _insist(self.check, "condition", sought)
        return any(wanted in map(slug, (c.name, *c.tags)) for c in self)


@dataclass(frozen=True)
class CombatantState:
    """One combatant at one moment. Tracks are attributes too: `state.wounds`."""

    name: str
    side: str
    status: str
    x: float
    y: float
    tracks: Mapping[str, int]
    conditions: tuple[Condition, ...]
    details: Mapping[str, str]
    harm_taken: int
    harm_dealt: int
    height: float = 0.0
    """Above the rest of the field: that of its ground, and how far it is aloft."""
    _check: Check | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        _guard(self, side="side", status="standing")
        conditions = Conditions(self.conditions)
        conditions.check = self._check
        object.__setattr__(self, "conditions", conditions)

    @classmethod
    def of(cls, world: World[Any], me: Combatant, check: Check | None = None) -> "CombatantState":
        values = MappingProxyType({name: getattr(me, name) for name in _in_order(world.tracks)})
        details = MappingProxyType(me.details())
        rest = me.x, me.y, values, me.conditions, details, me.harm_taken, me.harm_dealt
        return cls(me.name, me.side, me.status, *rest, world.space.height(me), check)

    @property
    def active(self) -> bool:
        return str(self.status) == ACTIVE

    @property
    def down(self) -> bool:
        """A casualty: out of the fight, and not by fleeing or yielding."""
        return not self.active and str(self.status) not in WITHDRAWN

    @property
    def dead(self) -> bool:
        return str(self.status) == DEAD

    def has(self, condition: str) -> bool:
        return self.conditions.__contains__(condition)

    def __getattr__(self, track: str) -> int:
        tracks: Mapping[str, int] = vars(self).get("tracks", {})
        if track not in tracks:
            raise AttributeError(unknown("track", track, tracks))
        return tracks[track]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "side": str(self.side),
            "status": str(self.status),
            "at": [self.x, self.y],
            "height": self.height,
            "tracks": dict(self.tracks),
            "conditions": noteworthy(self.conditions),
            "details": dict(self.details),
            "harm_taken": self.harm_taken,
            "harm_dealt": self.harm_dealt,
        }


@dataclass(frozen=True)
class Snapshot:
    """The whole field at one moment. Index it by name, or loop over it."""

    round: int
    phase: str
    ending: str
    winner: str | None
    combatants: tuple[CombatantState, ...]
    _check: Check | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        _guard(self, phase="phase", ending="ending", winner="side")

    @classmethod
    def of(cls, world: World[Any], check: Check | None = None) -> "Snapshot":
        """With `check`, asking about what the scenario cannot produce is a `BadInput`."""
        states = tuple([CombatantState.of(world, me, check) for me in world.combatants])
        return cls(world.round, world.phase, world.ending, world.winner, states, check)

    def checked_by(self, check: Check) -> "Snapshot":
        states = tuple(replace(state, _check=check) for state in self)
        return replace(self, combatants=states, _check=check)

    @property
    def over(self) -> bool:
        return bool(self.ending)

    def __iter__(self) -> Iterator[CombatantState]:
        return iter(self.combatants)

    def __contains__(self, who: object) -> bool:
        """Whether a combatant, or one of this name, has joined the fight."""
        if isinstance(who, CombatantState):
            return who in self.combatants
        return _insist(self._check, "combatant", who) in (slug(each.name) for each in self)

    def __getitem__(self, name: str) -> CombatantState:
        named = {state.name: state for state in self.combatants}
        return named.get(name) or named[demand("combatant", name, named)]

    def standing(self, side: str) -> tuple[CombatantState, ...]:
        """Those of a side who are in the fight. None are, of a side that has yet to arrive."""
        wanted = _insist(self._check, "side", str(side))
        return tuple(each for each in self if each.active and slug(str(each.side)) == wanted)

    def as_json(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "phase": str(self.phase),
            "ending": str(self.ending),
            "combatants": [state.as_json() for state in self.combatants],
        }
