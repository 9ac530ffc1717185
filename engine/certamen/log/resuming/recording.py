"""Plays a log's choices and dice through the rules again, and compares event by event."""

from collections.abc import Iterable
from typing import Any

from certamen.core import limits
from certamen.core.choices import Hand, Moment
from certamen.core.events import Action, Chose, Event, Refused, Rolled
from certamen.core.fight import Fight
from certamen.core.restoring import heed
from certamen.core.round import OFFER
from certamen.core.table_events import Aside, Overruled, RulesChanged, Undone
from certamen.log.resuming.rehearsal import Rehearsal
from certamen.log.timeline import Entry

WRITTEN = ("default", "morale", "tactics", "orders")
"""Sources of a choice that the scenario and the rules alone account for."""
CHOOSERS = {
    "table": "made at the table",
    "python": "by Python",
    "test": "from the test",
    "fork": "changed in a fork",
}
"""All the other sources of a choice."""
_SOURCES = frozenset(WRITTEN).union(CHOOSERS)
GIVEN = ("typed", "scripted")
"""Sources of a roll that no seed accounts for."""


class Parted(Exception):  # noqa: N818
    """The rules gave `expected` where the log has `recorded` (None if it had ended).

    With `why`, the rules could not go on at all.
    """

    def __init__(
        self, number: int, recorded: Event | None, expected: Event | None, why: str = ""
    ) -> None:
        super().__init__(number)
        self.number = number
        self.recorded = recorded
        self.expected = expected
        self.why = why


class TakenBack(Exception):  # noqa: N818
    """The log's next event is an undo, so this fight can go no further."""

    def __init__(self, undo: Undone) -> None:
        super().__init__(undo.to)
        self.undo = undo


class Recording(Hand):
    """Feeds a `fight` what came from outside it. Seeded dice and tactics are played anew.

    When the entries run out, the fight is handed over to `heir`; with none, it has `Parted`. Up to
    entry number `trusted`, what another revision's tactics chose is taken from the log too.
    """

    def __init__(
        self,
        fight: Fight[Any, Any],
        entries: Iterable[Entry],
        heir: Hand | None = None,
        is_open: bool = True,
        trusted: int = 0,
    ) -> None:
        super().__init__("typed")
        self.fight = fight
        fight.hands = [self]
        self.heir = heir
        self.upcoming: Event | None = None
        self.number = 0
        """Of the entry that was read last."""
        self._entries = iter(entries)
        self._is_open = is_open
        self._trusted = trusted
        self._faces_given = 0
        self.rehearsal: Rehearsal | None = None
        """Until it has found its place, the entries wait."""
        self.overruled: list[int] = []
        """The number of each overruling that has been read."""
        self._advance()

    def rehearse(self, fight: Fight[Any, Any], rehearsal: Rehearsal) -> None:
        """Play this fight instead, which will become the rehearsal's truth."""
        self.fight = fight
        fight.hands = [self]
        self.rehearsal = rehearsal

    def _look_for_place(self, who: str, is_die: bool) -> None:
        rehearsal = self.rehearsal
        if (
            rehearsal is not None
            and not self._faces_given
            and rehearsal.arrives(self.fight, who, is_die)
        ):
            self.rehearsal = None

    @property
    def handed_over(self) -> bool:
        return self.upcoming is None and self.rehearsal is None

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
        if isinstance(aside, Undone):
            raise TakenBack(aside)
        if isinstance(aside, RulesChanged) and (
            aside.state or aside.awaits or aside.was != self.fight.revision
        ):
            raise Parted(self.number, aside, None)
        if isinstance(aside, Overruled):
            self.overruled.append(self.number)
        heed(self.fight, aside)

    def interlude(self, fight: Any) -> None:
        if self.handed_over and self.heir is not None:
            self.heir.interlude(fight)

    def face(self, who: str, sides: int, purpose: str) -> int:
        self._look_for_place(who, True)
        index = self._faces_given
        self._faces_given += 1
        if self.rehearsal is not None:
            return self.rehearsal.face(who, sides, purpose, index)
        roll, heir = self.upcoming, self.heir
        given, source = 0, ""
        if self._is_open and isinstance(roll, Rolled) and roll.source in GIVEN:
            given, source = roll.faces[index] if index < len(roll.faces) else 0, roll.source
        elif roll is None and heir is not None:
            given = heir.face(who, sides, purpose)
            source = heir.source
        written = self.fight.written.face(who, sides, purpose)
        if not 0 < given <= sides:
            given, source = written, self.fight.written.source
        self.source = source
        return given

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        if self.rehearsal is not None and self.fight.stage == OFFER and moment.is_action:
            raise Parted(self.number, None, None)  # The turn is over.
        self._look_for_place(me.name, False)
        if self.rehearsal is not None:
            return self.rehearsal.choose(me.name, moment, attempt)
        choice = self.upcoming
        if choice is None and self.heir is not None:
            return self.heir.choose(fight, me, moment, attempt)
        if not (self._is_open and isinstance(choice, Chose | Refused)):
            return None
        if not _within_limits(choice.action) or choice.source not in _SOURCES:
            return None
        if choice.source in WRITTEN:
            if (
                self.fight.revision == self.fight.setup.rules.revision
                or self.number > self._trusted
            ):
                return None
            if isinstance(choice, Chose) and fight.refusal(me, choice.action, moment):
                return None  # A built-in tactic is not held to the verbs.
        return Chose(me.name, choice.action, moment.name, choice.source)

    def witness(self, fight: Any, event: Event) -> None:
        if self.rehearsal is not None:
            self._faces_given = 0
            self.rehearsal.witness(event)
        elif event == self.upcoming:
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
