"""Which of a log's events still stand, once every undo has had its way."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Final, Generic, Self, TypeVar

from certamen.core import limits
from certamen.core.events import Event
from certamen.core.table_events import Undone
from certamen.log.reading import Damaged, Log

Entry = tuple[int, Event]
"""An event's number in its log, and the event."""

S = TypeVar("S")

_TRAIL: Final = 300


class Timeline:
    """The stretches of a log that have been taken back, so far as it has been read."""

    def __init__(self, log: Log) -> None:
        self.log = log
        self.undos = 0
        self._gaps: list[range] = []
        self._starts: list[int] = []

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
        after = bisect_right(self._starts, number)
        return not after or number not in self._gaps[after - 1]

    def take_back(self, undo: Undone) -> None:
        """Note the undo that the log has just read."""
        number = self.log.count
        self.undos += 1
        if self.undos > limits.UNDOS:
            raise Damaged(self.log.problem(f"it has more undos than the limit of {limits.UNDOS:,}"))
        kept = bisect_right(self._starts, undo.to)
        if undo.to >= number or (kept and undo.to in self._gaps[kept - 1][:-1]):
            cause = f"event {number} goes back to event {undo.to}, which does not stand before it"
            raise Damaged(self.log.problem(cause))
        self._gaps[kept:] = [range(undo.to + 1, number + 1)]
        self._starts[kept:] = [undo.to + 1]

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


class Trail(Generic[S]):
    """Follows a log at a distance, so that an undo need not begin again from the first event.

    `begin` makes a state, and `read` gives it an event.
    """

    def __init__(
        self, timeline: Timeline, begin: Callable[[], S], read: Callable[[S, int, Event], None]
    ) -> None:
        self._timeline = timeline
        self._begin = begin
        self._read = read
        self._behind: tuple[S, Iterator[Event]] | None = None
        self._reached = 0
        self._latest: deque[Entry] = deque()
        self._count = 0

    def catch_up(self) -> tuple[S, Iterable[Entry]]:
        """A state to copy, and what stands after it, as far as the timeline's log has been read."""
        timeline = self._timeline
        if self._behind is None or not timeline.stands(self._reached):
            self._behind = self._begin(), iter(Log(timeline.log.path))
            self._reached = self._count = 0
            self._latest.clear()
        state, unread = self._behind
        while self._latest and not timeline.stands(self._latest[-1][0]):
            self._latest.pop()
        for event in islice(unread, timeline.log.count - self._count):
            self._count += 1
            if timeline.stands(self._count):
                self._latest.append((self._count, event))
            if len(self._latest) > _TRAIL:
                self._reached, oldest = self._latest.popleft()
                self._read(state, self._reached, oldest)
        return state, self._latest


def standing(log: Log, last: int | None = None) -> Iterator[Entry]:
    """The fight as it stood after event `last`, without what had been taken back by then."""
    return Timeline.read(log, last).keep(log, last)
