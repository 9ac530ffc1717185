"""A place in a log that steps forward and back."""

from array import array
from bisect import bisect_left
from os import PathLike
from typing import Self

from certamen.core.events import Event
from certamen.core.snapshot import Snapshot
from certamen.log.auditing.contrast import where
from certamen.log.checked import check_of
from certamen.log.reading import Log
from certamen.log.replay import folding, insist_on_event, locate
from certamen.log.viewing.audience import Audience
from certamen.log.viewing.narration import Line
from certamen.log.viewing.selection import EVERYTHING, Selection, Sieve


class Cursor:
    """Starts before the first event. Going back reads the log again, so no event is kept."""

    def __init__(
        self,
        log: str | PathLike[str],
        selection: Selection = EVERYTHING,
        *,
        arithmetic: bool = False,
    ) -> None:
        self._log = Log(log)
        self._check = check_of(self._log.path)
        self._selection = selection
        self._arithmetic = arithmetic
        self._rewind()

    def _rewind(self) -> None:
        self.number = 0
        self.event: Event | None = None
        self.lines: list[Line] = []
        """The narration of `event`; empty for bookkeeping, or if the selection leaves it out."""
        self._told = array("L")
        """The numbers of the events so far that have narration."""
        self._world = self._log.rules.new_world()
        self._events = folding(self._log, self._world)
        self._sieve = Sieve(Audience(self._log), self._selection, arithmetic=self._arithmetic)

    @property
    def world(self) -> Snapshot:
        """The field just after `event`."""
        return Snapshot.of(self._world, self._check)

    @property
    def when(self) -> str:
        return where(self._world)

    def step(self) -> bool:
        """Go on by one event; False if there is none."""
        if (event := next(self._events, None)) is None:
            return False
        self.number, self.event = self._log.count, event
        self.lines = self._sieve.tell(self.number, event, self._world)
        if self.lines:
            self._told.append(self.number)
        return True

    def forward(self, events: int = 1) -> Self:
        """Stops at the log's end."""
        return self._seek(self.number + events)

    def back(self, events: int = 1) -> Self:
        """Stops at the log's start."""
        return self._seek(self.number - events)

    def back_lines(self, lines: int = 1) -> Self:
        """To the event before this that has narration, or so many of those back."""
        place = bisect_left(self._told, self.number) - max(1, lines)
        return self._seek(self._told[place] if place >= 0 else 0)

    def go(self, to: str | int | None = None, *, event: int | None = None) -> Self:
        """To the end of `ROUND` or `ROUND:PHASE`, to an event, or to the log's end."""
        last = locate(Log(self._log.path), to, event)
        while last is None and self.step():
            pass
        self._seek(self.number if last is None else last)
        insist_on_event(self._log, last)
        return self

    def _seek(self, number: int) -> Self:
        if number < self.number:
            self._rewind()
        while self.number < number and self.step():
            pass
        return self
