"""The world as user code sees it: a copy that never changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from certamen.core.combatant import ACTIVE, DEAD, WITHDRAWN, Combatant
from certamen.core.errors import unknown
from certamen.core.events import Condition
from certamen.core.names import demand
from certamen.core.world import World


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

    @classmethod
    def of(cls, me: Combatant, tracks: frozenset[str]) -> "CombatantState":
        values = MappingProxyType({name: getattr(me, name) for name in sorted(tracks)})
        details = MappingProxyType(me.details())
        harm = me.harm_taken, me.harm_dealt
        return cls(me.name, me.side, me.status, me.x, me.y, values, me.conditions, details, *harm)

    @property
    def active(self) -> bool:
        return self.status == ACTIVE

    @property
    def down(self) -> bool:
        """A casualty: out of the fight, and not by fleeing or yielding."""
        return not self.active and self.status not in WITHDRAWN

    @property
    def dead(self) -> bool:
        return self.status == DEAD

    def has(self, condition: str) -> bool:
        return any(condition == c.name or condition in c.tags for c in self.conditions)

    def __getattr__(self, track: str) -> int:
        tracks: Mapping[str, int] = vars(self).get("tracks", {})
        if track not in tracks:
            raise AttributeError(unknown("track", track, tracks))
        return tracks[track]

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "side": self.side,
            "status": self.status,
            "at": [self.x, self.y],
            "tracks": dict(self.tracks),
            "conditions": [condition.name for condition in self.conditions],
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

    @classmethod
    def of(cls, world: World[Any]) -> "Snapshot":
        states = tuple(CombatantState.of(me, world.tracks) for me in world.combatants)
        return cls(world.round, world.phase, world.ending, world.winner, states)

    @property
    def over(self) -> bool:
        return bool(self.ending)

    def __iter__(self) -> Iterator[CombatantState]:
        return iter(self.combatants)

    def __getitem__(self, name: str) -> CombatantState:
        named = {state.name: state for state in self.combatants}
        return named.get(name) or named[demand("combatant", name, named)]

    def standing(self, side: str) -> tuple[CombatantState, ...]:
        return tuple(state for state in self.combatants if state.side == side and state.active)

    def as_json(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "phase": self.phase,
            "ending": self.ending,
            "combatants": [state.as_json() for state in self.combatants],
        }
