"""The log of a game in progress: only ever added to, and on disk before each question."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from certamen.core import limits
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event, FightEnded
from certamen.core.table_events import Seated, Undone
from certamen.log.locking import WriteLock
from certamen.log.reading import Log
from certamen.log.resuming.points import Resumption
from certamen.log.timeline import Timeline
from certamen.report.saving import plainly


class Journal:
    def __init__(self, log: Log, start: Resumption, file: BinaryIO, lock: WriteLock) -> None:
        self.path = log.path
        self.start = start
        """Where the game stood when the log was opened."""
        self.is_over = False
        self.undos = Timeline.read(log).undos
        self.seats = [None, *(event for event in log if isinstance(event, Seated))][-1]
        """The latest, which no undo takes back."""
        self.count = log.count
        self.chain = log.chain
        self._file = file
        self._lock = lock
        self._unsaved: list[Event] = []

    def add(self, event: Event) -> int:
        """Returns the event's number."""
        if isinstance(event, Undone):
            if self.undos == limits.UNDOS:
                raise BadInput(f"a game has at most {limits.UNDOS:,} undos")
            self.undos += 1
        self.is_over = isinstance(event, FightEnded)
        if isinstance(event, Seated):
            self.seats = event
        self._unsaved.append(event)
        self.count += 1
        return self.count

    def save(self) -> None:
        events, self._unsaved = self._unsaved, []
        if events:
            with plainly(self.path):
                self._file.write(self.chain.encode(events))
                self._file.flush()
                os.fsync(self._file.fileno())

    def unlock(self) -> None:
        """Let another program take the log. Add more only under a lock, and if none has."""
        self._lock.release()

    def abandon(self) -> None:
        """Forget what is not yet saved, since the log may be another program's by now."""
        self._unsaved = []


@contextmanager
def journal(path: Path) -> Iterator[Journal]:
    """Take the log's lock, restore its fight, and go on from its end."""
    log = Log(path)
    if not log.header.open:
        advice = "this fight was not played at a table; take it over with --to or --event"
        raise BadInput(Problem(advice, str(path)))
    with WriteLock(path) as lock:
        point = Resumption.of(log)
        if point.world.over:
            lock.finished = True
            advice = "this game is over; play on from an earlier point with --to or --event"
            raise BadInput(Problem(advice, str(path)))
        with _appending(path) as file:
            opened = Journal(log, point, file, lock)
            with plainly(path):
                _mend(file, torn=log.torn)
            try:
                yield opened
            finally:
                opened.save()
        lock.finished = opened.is_over


@contextmanager
def _appending(path: Path) -> Iterator[BinaryIO]:
    with plainly(path):
        file = path.open("r+b")
    try:
        yield file
    finally:
        with plainly(path):
            file.close()


def _mend(file: BinaryIO, *, torn: bool) -> None:
    """Drop the part of a line that a crash left, so that the next event starts a line."""
    start = file.seek(max(0, file.seek(0, os.SEEK_END) - (limits.LOG_LINE_BYTES if torn else 1)))
    content = file.read()
    if torn:
        file.seek(start + content.rstrip().rfind(b"\n") + 1)
        file.truncate()
    elif not content.endswith(b"\n"):
        file.write(b"\n")
