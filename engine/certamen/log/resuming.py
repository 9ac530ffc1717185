"""A logged fight taken up again at any point, to go on with other dice or other choices."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self

from msgspec import structs

from certamen.core.choices import Hand
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Event
from certamen.core.fight import Fight
from certamen.core.round import OVER
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Aside, Reseeded
from certamen.log.format import Header, Parent
from certamen.log.locking import WriteLock
from certamen.log.outcome import Outcome
from certamen.log.reading import Damaged, Log, opened
from certamen.log.recording import Parted, Recording
from certamen.log.replay import MISFITS, fold, folding, insist_on_event, locate
from certamen.log.timeline import Entry, standing
from certamen.log.writing import LogWriter, insist_on
from certamen.report.text import safe
from certamen.scenario.loading import Scenario, build


class Scribe(Hand):
    """Keeps what happens once a recording has handed over."""

    def __init__(self, source: str = "scripted") -> None:
        super().__init__(source)
        self.events: list[Event] = []

    def witness(self, fight: Any, event: Event) -> None:
        self.events.append(event)


@dataclass(frozen=True, eq=False)
class Resumption:
    """A point in a log. It can be pickled, and `fight` needs no file."""

    path: Path
    header: Header
    scenario: Scenario
    event: int
    """The number of the last event that is kept."""
    entries: tuple[Entry, ...]
    """What stood at that point."""
    combatant_rounds: int
    """Those already played by that point."""
    quiet_steps: int = 0
    """The steps before it that the seed alone decides, and so need no watching."""
    quiet_events: int = 0

    @classmethod
    def of(
        cls,
        log: str | PathLike[str] | Log,
        *,
        to: str | int | None = None,
        event: int | None = None,
        scenario: Scenario | None = None,
    ) -> Self:
        """At the end of a round or phase (`0` is the start), after an event, or at the log's end.

        Give the `scenario` of another point in the same log, to save building it again.
        """
        log = opened(log)
        last = locate(log, to, event)
        world = log.rules.new_world()
        for _ in folding(log, world, last):
            pass
        insist_on_event(log, last)
        last = log.count
        if log.broken_seal:
            raise _unsound(log.path, log.broken_seal)
        entries = tuple(standing(log, last))
        scenario = scenario or scenario_of(log)
        quiet = _rehearse(log, scenario, entries)
        point = last, entries, world.combatant_rounds
        return cls(log.path, log.header, scenario, *point, *quiet)

    @property
    def world(self) -> Snapshot:
        return fold(self.scenario.rules, (event for _, event in self.entries))

    def fight(self, seed: int) -> Fight[Any, Any]:
        """A live fight whose dice after the point come from `seed`; `run` plays it out.

        A fight cannot halt inside a phase, so it has played to the end of the point's own.
        """
        fresh = (self.event + 1, Reseeded(seed))
        entries = (*self.entries[self.quiet_events :], fresh)
        recording = Recording(self.scenario, self._open_header(), entries, Hand("scripted"))
        fight = recording.fight
        if self.quiet_steps:
            fight.hands = []
            for _ in range(self.quiet_steps):
                fight.step()
            fight.hands = [recording]
        while fight.state != OVER and (recording.pending or not recording.handed_over):
            fight.step()
        fight.hands = []
        return fight

    def _open_header(self, parent: Parent | None = None) -> Header:
        return structs.replace(self.header, open=True, parent=parent)

    def recording(self, asides: Iterable[Aside], heir: Hand) -> Recording:
        """A fight that plays up to the point, heeds these, and is then in the hands of `heir`."""
        entries = (*self.entries, *enumerate(asides, self.event + 1))
        return Recording(self.scenario, self._open_header(), entries, heir)

    def fork(self, seed: int, out: str | PathLike[str] | None = None) -> Outcome:
        """Write the very fight that `fight(seed)` plays, as a log that passes the audit."""
        return self.branch([Reseeded(seed)], Scribe(), out)

    def branch(
        self, asides: Sequence[Aside], heir: Scribe, out: str | PathLike[str] | None = None
    ) -> Outcome:
        """Write the parent's events up to the point, these asides, and the rest of the fight."""
        fight = self.recording(asides, heir).fight
        count = self.event + len(asides)
        with self.writer(out) as writer, WriteLock(writer.path) as lock:
            writer.write(asides)
            while fight.state != OVER:
                fight.step()
                writer.write(heir.events)
                count += len(heir.events)
                heir.events.clear()
                fight.events.clear()
            lock.finished = True
        path = writer.path if out is None else insist_on(Path(out), writer.path)
        return Outcome(Snapshot.of(fight.world), count, fight.seed, writer.chain.digest(), path)

    def insist_on_more(self) -> None:
        if self.world.over:
            advice = "the fight is over by then; give an earlier point with --to or --event"
            raise BadInput(Problem(advice, str(self.path)))

    @contextmanager
    def writer(self, out: str | PathLike[str] | None) -> Iterator[LogWriter]:
        """A new log that names its parent, and holds its events up to the point."""
        self.insist_on_more()
        parent = Log(self.path)
        shared = []
        with suppress(Damaged):  # What is wrong after the point does not pass to the fork.
            for event in parent:
                if parent.count <= self.event:
                    shared.append(event)
        header = self._open_header(Parent(safe(self.path.name), parent.chain.digest(), self.event))
        beside = self.path.with_name(f"{self.path.stem}-fork.jsonl")
        with LogWriter(beside if out is None else Path(out), header) as writer:
            writer.write(shared)
            yield writer


def scenario_of(log: Log) -> Scenario:
    """The scenario in a log's header, ready to play."""
    try:
        return build(log.header.resolved(), name=log.path.stem)
    except BadInput as error:
        cause = f"the scenario in its header cannot be played: {error}"
        raise BadInput(Problem(cause, str(log.path), 1)) from None


def _rehearse(log: Log, scenario: Scenario, entries: Sequence[Entry]) -> tuple[int, int]:
    """Check that the rules give these entries; returns the quiet steps and events among them."""
    recording = Recording(scenario, log.header, entries, Hand("scripted"))
    fight = recording.fight
    watched = (
        log.header.open or scenario.setup.written_dice or log.header.revision != log.rules.revision
    )
    steps = events = 0
    try:
        while not recording.handed_over:
            if fight.state == OVER:
                raise _unsound(log.path, recording.number)
            fight.step()
            if not watched and not recording.handed_over:
                steps, events = steps + 1, len(fight.events)
    except (Parted, BadInput, *MISFITS):
        if not recording.handed_over:  # What goes wrong after the point is no fault of the log.
            raise _unsound(log.path, recording.number) from None
    return steps, events


def _unsound(path: Path, number: int) -> BadInput:
    cause = f"the fight cannot be taken up past event {number}; `certamen audit` says why"
    return BadInput(Problem(cause, str(path)))
