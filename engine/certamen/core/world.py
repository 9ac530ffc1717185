"""The state of a fight. Only the reducer changes it; user code gets a `Snapshot`."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from certamen.core.combatant import Combatant
from certamen.core.events import Event, FightEnded
from certamen.core.side import Side
from certamen.core.space import Space

C = TypeVar("C", bound=Combatant)


class World(Generic[C]):
    def __init__(
        self, new_combatant: Callable[[str, str], C], tracks: frozenset[str], spacing: float
    ) -> None:
        self.new_combatant = new_combatant
        self.tracks = tracks
        self.spacing = spacing
        self.round = 0
        """Counts on through a campaign's fights."""
        self.in_round = False
        self.phase = ""
        self.scene = 0
        self.earlier_rounds = 0
        """Rounds played before this scene."""
        self.clock = 0
        """Seconds from the start of a campaign to the start of this scene."""
        self.combatants: list[C] = []
        self.named: dict[str, C] = {}
        self.sides: list[Side[C]] = []
        self.space: Space[C] = Space(self.combatants, self.sides)
        self.order: list[C] = []
        self.queue: list[C] = self.order
        """Those who have a turn in this phase; the ones from `place` on have yet to take it."""
        self.place = 0
        self.choosers: list[C] = []
        """Those who have chosen an action in this phase. It is the last one's turn."""
        self.fired: list[int] = []
        self.instances = 0
        """The highest `id` that a condition has had."""
        self.combatant_rounds = 0
        self.harm = 0
        """All that has been taken, by anyone."""
        self.harm_before = 0
        self.lull = 0
        """All that had been taken as the last round ended; and the rounds since that changed."""
        self.last_ending: FightEnded | None = None
        """How a campaign's latest fight went."""
        self.sums: dict[str, Any] = {}
        self.unread: list[Event] | None = None
        """What tactics have added up in this phase, and the events since; None if nothing."""
        self.ending = ""
        self.winner: str | None = None

    def side(self, name: str) -> Side[C]:
        for side in self.sides:
            if side.name == name:
                return side
        raise KeyError(name)

    def home_of(self, me: C) -> str:
        """The side that it joined, whichever it now fights for."""
        return next(side.name for side in self.sides if me in side.members)

    def round_of_scene(self) -> int:
        return self.round - self.earlier_rounds

    def contested(self) -> bool:
        """Whether more than one side is still standing."""
        standing = 0
        for side in self.sides:
            if side.standing:
                standing += 1
        return standing > 1

    def allies(self, me: C) -> list[C]:
        """Standing members of my side, without me."""
        return [ally for ally in self.side(me.side).standing if ally is not me]

    def foes(self, me: C) -> list[C]:
        """Standing members of every other side."""
        found: list[C] = []
        for side in self.sides:
            if side.name != me.side:
                found.extend(side.standing)
        return found

    def count_foes(self, me: C) -> int:
        count = 0
        for side in self.sides:
            if side.name != me.side:
                count += len(side.standing)
        return count

    def nearest_foe(self, me: C) -> C | None:
        return self.space.nearest_foe(me)
