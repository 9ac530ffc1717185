"""Writes a fork: a log that holds another's events up to a point, and then goes its own way."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import structs

from certamen.core.choices import Hand
from certamen.core.events import Event
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Aside
from certamen.log.format import Parent
from certamen.log.locking import WriteLock
from certamen.log.outcome import Outcome
from certamen.log.reading import Damaged, Log
from certamen.log.resuming.points import Resumption
from certamen.log.writing import LogWriter, insist_on
from certamen.report.text import safe

_EVENTS_A_WRITE = 1_000


class Scribe(Hand):
    """Keeps what happens once a recording has handed over."""

    def __init__(self, source: str = "scripted") -> None:
        super().__init__(source)
        self.events: list[Event] = []

    def witness(self, fight: Any, event: Event) -> None:
        self.events.append(event)


def branch(
    start: Resumption, asides: Sequence[Aside], heir: Scribe, out: str | PathLike[str] | None = None
) -> Outcome:
    """Write the parent's events up to the point, these asides, and the rest of the fight."""
    fight = start.point.take_up(heir, asides).fight
    count = start.event + len(start.marks) + len(asides)
    with fork_writer(start, out) as writer, WriteLock(writer.path) as lock:

        def write() -> None:
            nonlocal count
            writer.write(heir.events)
            count += len(heir.events)
            heir.events.clear()

        writer.write(asides)
        fight.run(False, write)
        lock.finished = True
    path = writer.path if out is None else insist_on(Path(out), writer.path)
    return Outcome(Snapshot.of(fight.world), count, fight.seed, writer.chain.digest(), path)


@contextmanager
def fork_writer(start: Resumption, out: str | PathLike[str] | None) -> Iterator[LogWriter]:
    """A new log, of today's revision, naming its parent and holding its events so far."""
    start.insist_on_more()
    log = Log(start.path)
    with suppress(Damaged):  # What is wrong after the point does not pass to the fork.
        for _ in log:
            pass
    revision = log.rules.revision
    first = None if log.header.first_revision == revision else log.header.first_revision
    parent = Parent(safe(start.path.name), log.chain.digest(), start.event, first)
    header = structs.replace(log.header, revision=revision, open=True, parent=parent)
    beside = start.path.with_name(f"{start.path.stem}-fork.jsonl")
    with LogWriter(beside if out is None else Path(out), header) as writer:
        shared: list[Event] = []
        for event in log if start.event else ():
            shared.append(event)
            if log.count == start.event:
                break
            if len(shared) == _EVENTS_A_WRITE:
                writer.write(shared)
                shared.clear()
        writer.write([*shared, *start.marks])
        yield writer
