"""Plays a log's choices and dice through the rules again, and compares event by event."""

from collections.abc import Iterator
from typing import Any

from certamen.core.choices import Hand, Moment
from certamen.core.events import Chose, Event, Refused, Rolled

WRITTEN = ("default", "tactics", "orders")
"""Sources of a choice that the scenario and the rules alone account for."""


class Parted(Exception):  # noqa: N818
    """The rules gave `expected` where the log has `recorded` (None if it had ended)."""

    def __init__(self, number: int, recorded: Event | None, expected: Event | None) -> None:
        super().__init__(number)
        self.number = number
        self.recorded = recorded
        self.expected = expected


class Recording(Hand):
    """Gives a fight what came from outside it. Seeded dice and written tactics are played anew.

    With `every_choice`, tactics too are taken from the log, for when they may since have changed.
    """

    def __init__(self, events: Iterator[Event], *, is_open: bool, every_choice: bool) -> None:
        super().__init__("typed")
        self.events = events
        self.is_open = is_open
        self.every_choice = every_choice
        self.upcoming = next(events, None)
        self.matched = 0
        self._faces_given = 0

    def face(self, who: str, sides: int, purpose: str) -> int:
        roll = self.upcoming
        if not (self.is_open and isinstance(roll, Rolled) and roll.source in ("typed", "scripted")):
            return 0
        index = self._faces_given
        self._faces_given += 1
        self.source = roll.source
        return (
            roll.faces[index] if index < len(roll.faces) and 0 < roll.faces[index] <= sides else 0
        )

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        choice = self.upcoming
        if not isinstance(choice, Chose | Refused):
            return None
        if not (self.every_choice if choice.source in WRITTEN else self.is_open):
            return None
        return Chose(me.name, choice.action, moment.name, choice.source)

    def witness(self, fight: Any, event: Event) -> None:
        if event != self.upcoming:
            raise Parted(self.matched + 1, self.upcoming, event)
        self.matched += 1
        self._faces_given = 0
        self.upcoming = next(self.events, None)
