"""Which of a log's events still stand, once every undo has had its way."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Self

from certamen.core import limits
from certamen.core.events import Event
from certamen.core.table_events import Undone
from certamen.log.reading import Damaged, Log

Entry = tuple[int, Event]
"""An event's number in its log, and the event."""


class Timeline:
    """The stretches of a log that have been taken back, so far as it has been read."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.undos = 0
        self._gaps: list[range] = []

    @classmethod
    def read(cls, log: Log, last: int | None = None) -> Self:
        """As it was after event `last`."""
        timeline = cls(log)
        for event in log if log.header.open else ():
            if type(event) is Undone:
                timeline.take_back(event)
            if log.count == last:
                break
        return timeline

    def stands(self, number: int) -> bool:
        after = bisect_right(self._gaps, number, key=lambda gap: gap.start)
        return not after or number not in self._gaps[after - 1]

    def take_back(self, undo: Undone) -> None:
        """Note the undo that the log has just read."""
        number = self.log.count
        self.undos += 1
        if self.undos > limits.UNDOS:
            raise Damaged(self.log.problem(f"it has more undos than the limit of {limits.UNDOS:,}"))
        if undo.to >= number or any(undo.to in gap[:-1] for gap in self._gaps):
            cause = f"event {number} goes back to event {undo.to}, which does not stand before it"
            raise Damaged(self.log.problem(cause))
        self._gaps = [gap for gap in self._gaps if gap.start <= undo.to]
        self._gaps.append(range(undo.to + 1, number + 1))

    def keep(self, events: Iterable[Event], last: int | None = None) -> Iterator[Entry]:
        """Those of the log's events, up to number `last`, that stand."""
        gaps = iter(self._gaps)
        gap = next(gaps, range(0))
        for number, event in enumerate(events if last != 0 else (), 1):
            if number not in gap:
                yield number, event
            elif number == gap[-1]:
                gap = next(gaps, range(0))
            if number == last:
                return

    def before(self, undo: Undone) -> Iterator[Entry]:
        """Read the log again for what this undo, the latest, leaves standing."""
        return self.keep(Log(self.log.path), undo.to)


def standing(log: Log, last: int | None = None) -> Iterator[Entry]:
    """The fight as it stood after event `last`, without what had been taken back by then."""
    return Timeline.read(log, last).keep(log, last)
