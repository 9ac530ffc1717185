"""Plays a log's choices and dice through the rules again, and compares event by event."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from certamen.core import limits
from certamen.core.choices import Hand, Moment
from certamen.core.dice import Cup
from certamen.core.events import Action, Chose, Event, Refused, Rolled
from certamen.core.fight import Fight
from certamen.core.rigging import Rigging
from certamen.core.table_events import Aside, Overruled, Reseeded, Undone
from certamen.log.format import Header
from certamen.log.rulings import overrule
from certamen.log.timeline import Entry
from certamen.scenario.loading import Scenario

WRITTEN = ("default", "tactics", "orders")
"""Sources of a choice that the scenario and the rules alone account for."""
GIVEN = ("typed", "scripted")
"""Sources of a roll that no seed accounts for."""


class Parted(Exception):  # noqa: N818
    """The rules gave `expected` where the log has `recorded` (None if it had ended)."""

    def __init__(self, number: int, recorded: Event | None, expected: Event | None) -> None:
        super().__init__(number)
        self.number = number
        self.recorded = recorded
        self.expected = expected


class TakenBack(Exception):  # noqa: N818
    """The log's next event is an undo, so this fight can go no further."""

    def __init__(self, undo: Undone) -> None:
        super().__init__(undo.to)
        self.undo = undo


class Recording(Hand):
    """A new `fight`, fed what came from outside it. Seeded dice and tactics are played anew.

    When the entries run out, the fight is handed over to `heir`; with none, it has `Parted`.
    Under another revision of the rules, tactics too are taken from the log: they may have changed.
    """

    def __init__(
        self, scenario: Scenario, header: Header, entries: Iterable[Entry], heir: Hand | None = None
    ) -> None:
        super().__init__("typed")
        self.scenario = scenario
        self.heir = heir
        self.fight: Fight[Any, Any] = Fight(scenario.setup, header.seed)
        self.written = next(
            (hand for hand in self.fight.hands if isinstance(hand, Rigging)), Rigging("typed")
        )
        """The dice that the scenario wrote down."""
        self.fight.hands = [self]
        self.pending: deque[tuple[int, Overruled]] = deque()
        """Overrulings that wait for the next interlude."""
        self.upcoming: Event | None = None
        self.number = 0
        """Of the entry that was read last."""
        self._entries = iter(entries)
        self._is_open = header.open
        self._every_choice = header.revision != scenario.rules.revision
        self._faces_given = 0
        self._advance()

    @property
    def handed_over(self) -> bool:
        return self.upcoming is None

    def _advance(self) -> None:
        self._faces_given = 0
        heeds = self._is_open and not self.fight.world.ending
        self.upcoming = None
        for number, event in self._entries:
            self.number = number
            if not (heeds and isinstance(event, Aside)):
                self.upcoming = event
                return
            self._heed(event)

    def _heed(self, aside: Aside) -> None:
        if isinstance(aside, Overruled):
            self.pending.append((self.number, aside))
        elif isinstance(aside, Reseeded):
            self.written.waiting.clear()
            self.fight.seed = aside.seed
            for me in self.fight.world.combatants:
                me.cup = Cup(aside.seed, me.name)
        elif isinstance(aside, Undone):
            raise TakenBack(aside)

    def interlude(self, fight: Any) -> None:
        while self.pending:
            self.scenario = overrule(fight, self.scenario, self.pending[0][1])
            self.pending.popleft()

    def face(self, who: str, sides: int, purpose: str) -> int:
        written = self.written.face(who, sides, purpose)
        index = self._faces_given
        self._faces_given += 1
        roll, heir = self.upcoming, self.heir
        given, source = 0, ""
        if self._is_open and isinstance(roll, Rolled) and roll.source in GIVEN:
            given, source = roll.faces[index] if index < len(roll.faces) else 0, roll.source
        # A scripted die replaces one that was written down, but nobody is asked to roll it again.
        elif roll is None and heir is not None and (not written or heir.source == "scripted"):
            given, source = heir.face(who, sides, purpose), heir.source
        if not 0 < given <= sides:
            given, source = written, self.written.source
        self.source = source
        return given

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        choice = self.upcoming
        if choice is None and self.heir is not None:
            return self.heir.choose(fight, me, moment, attempt)
        if not isinstance(choice, Chose | Refused) or not _within_limits(choice.action):
            return None
        if not (self._every_choice if choice.source in WRITTEN else self._is_open):
            return None
        return Chose(me.name, choice.action, moment.name, choice.source)

    def witness(self, fight: Any, event: Event) -> None:
        if event == self.upcoming:
            self._advance()
        elif self.upcoming is not None:
            raise Parted(self.number, self.upcoming, event)
        elif self.heir is None:
            raise Parted(self.number + 1, None, event)
        else:
            self.heir.witness(fight, event)


def _within_limits(action: Action) -> bool:
    """Nobody could have asked for more, and the rules are not written to be given it."""
    if not action.how and action.to is None:
        return True
    numbers = (value for _, value in action.how if isinstance(value, int))
    return all(abs(number) <= limits.SCORE for number in numbers) and all(
        abs(coordinate) <= limits.DISTANCE for coordinate in action.to or ()
    )
