"""A logged fight taken up again at any point, by folding its events."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any, Self

from msgspec import structs

from certamen.core import flow
from certamen.core.choices import Hand
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Chose, Refused, Rolled
from certamen.core.fight import Fight
from certamen.core.restoring import Restorer
from certamen.core.round import BEGIN, CLEAR, ENTER, LEAVE, MUSTER, OFFER, OVER, PLAY
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Aside, Reseeded, RulesChanged, Seated
from certamen.core.world import World
from certamen.log.format import Header
from certamen.log.reading import Damaged, Log, opened
from certamen.log.replay import MISFITS, insist_on_event, locate
from certamen.log.resuming.recording import Parted, Recording
from certamen.log.resuming.rehearsal import Rehearsal
from certamen.log.resuming.rulings import Referee
from certamen.log.timeline import Entry, Timeline, standing
from certamen.scenario.loading import Scenario, build

_AFTER = {MUSTER: ENTER, BEGIN: OFFER, PLAY: OFFER, OFFER: LEAVE, CLEAR: CLEAR}
"""Where play goes on when a stage cannot be finished. The others can safely be played again."""


@dataclass(frozen=True, eq=False)
class Point:
    """Any moment of a fight: a checkpoint, and the events of the turn since."""

    checkpoint: Fight[Any, Any]
    """It is only ever cloned."""
    since: tuple[Entry, ...]

    def take_up(self, heir: Hand, asides: Iterable[Aside] = ()) -> Recording:
        """A fight that plays up to the point, heeds these, and is then in the hands of `heir`."""
        return self.recording(((0, aside) for aside in asides), heir)

    def recording(
        self, more: Iterable[Entry], heir: Hand | None, is_open: bool = True
    ) -> Recording:
        marks = [(n, e) for n, (_, e) in enumerate(self.since, 1) if isinstance(e, RulesChanged)]
        cut, mark = marks[-1] if marks else (0, None)
        if mark is None or mark.awaits is None:
            return Recording(self.checkpoint.clone(), chain(self.since, more), heir, is_open)
        before = Point(self.checkpoint, self.since[:cut])
        recording = Recording(before.halted(), chain(self.since[cut:], more), heir, is_open)
        before.rehearse(recording, mark.awaits)
        return recording

    def rehearse(self, recording: Recording, awaited: Seated) -> None:
        rehearsal = Rehearsal((event for _, event in self.since), recording.fight, awaited)
        recording.rehearse(self.checkpoint.clone(), rehearsal)

    def fight(self, *asides: Aside) -> Fight[Any, Any]:
        """A live fight. It cannot halt inside a turn, so it has played the rest of that one."""
        fight = _catch_up(self.take_up(Hand("scripted"), asides))
        fight.hands = [fight.written] if fight.written.waiting else []
        return fight

    def halted(self) -> Fight[Any, Any]:
        """The fight just as it stands at the point: to look at and overrule, but not to play on."""
        restorer = Restorer(self.checkpoint.clone())
        for number, event in self.since:
            restorer.read(number, event)
        return restorer.halted()

    @cached_property
    def world(self) -> World[Any]:
        return self.halted().world


def restore(scenario: Scenario, header: Header, entries: Iterable[Entry]) -> Restorer:
    fight: Fight[Any, Any] = Fight(scenario.setup, header.seed)
    fight.revision, fight.referee = header.first_revision, Referee(scenario)
    restorer = Restorer(fight)
    for number, event in entries:
        restorer.read(number, event)
    return restorer


def resume(
    scenario: Scenario, header: Header, entries: Iterable[Entry]
) -> tuple[Point, tuple[RulesChanged, ...]]:
    """The point after these entries, ready for today's rules; and what a log must say of that.

    What has happened stands. If today's rules would have played the turn in hand differently, it
    goes on at the prompt where the table left it. With no such prompt it ends there; or begins
    again, if no more than dice and choices had come of it.
    """
    seats = Seated()

    def noting_seats() -> Iterator[Entry]:
        nonlocal seats
        for entry in entries:
            seats = entry[1] if type(entry[1]) is Seated else seats
            yield entry

    restorer = restore(scenario, header, noting_seats())
    point = Point(restorer.fight, tuple(restorer.since))
    marks = [event.now for _, event in point.since if isinstance(event, RulesChanged)]
    was, now = [point.checkpoint.revision, *marks][-1], scenario.rules.revision
    if point.checkpoint.state == OVER:
        if point.since:
            raise Parted(*point.since[0], None)
        return point, ()
    mark = RulesChanged(was, now)
    if stop := _parting(point):
        if was == now:
            raise Parted(stop[0], None, None)
        _, state, stage = stop
        if not all(isinstance(e, Rolled | Chose | Refused | Aside) for _, e in point.since):
            stage = _AFTER.get(stage, stage)
        cut_short = {"state": state, "stage": ENTER if stage == MUSTER else stage}
        mark = structs.replace(
            mark, **({"awaits": seats} if _is_mid_turn(point, seats) else cut_short)
        )
    if was == now:
        return point, ()
    restorer.read(0, mark)
    return Point(restorer.fight, tuple(restorer.since)), (mark,)


def _catch_up(recording: Recording) -> Fight[Any, Any]:
    fight = recording.fight
    flow.muster(fight)
    while not recording.handed_over and fight.state != OVER:
        flow.turn(fight)
        if recording.rehearsal is not None:
            raise Parted(recording.number, None, None)
    return fight


def _is_mid_turn(point: Point, seats: Seated) -> bool:
    """Whether the turn in hand has a die or a reaction still to ask of the table."""
    recording = Recording(point.halted(), (), Hand("scripted"))
    point.rehearse(recording, seats)
    with suppress(Parted, BadInput, *MISFITS):
        flow.turn(recording.fight)
    return recording.rehearsal is None


def _parting(point: Point) -> tuple[int, str, str] | None:
    """The number, state and stage at which the rules part from the turn in hand, if they do."""
    recording = point.take_up(Hand("scripted"))
    fight = recording.fight
    with suppress(Parted, BadInput, *MISFITS):  # After the point, it is no fault of the log.
        _catch_up(recording)
    return None if recording.handed_over else (recording.number, fight.state, fight.stage)


@dataclass(frozen=True, eq=False)
class Resumption:
    """A point in a log. Pickled, it takes its events along, and needs no file."""

    path: Path
    header: Header
    scenario: Scenario
    event: int
    """The number of the last event that is kept."""
    point: Point
    marks: tuple[RulesChanged, ...]
    """What a log that goes on from here must begin with."""
    kept: list[Entry] | None = None
    """Its entries, where there is no file."""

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
        scenario = scenario or scenario_of(log)
        try:
            resumed = resume(scenario, log.header, standing(log, last))
        except Parted as parted:
            raise _unsound(log.path, parted.number) from None
        except MISFITS:
            raise _unsound(log.path, log.count) from None
        insist_on_event(log, last)
        if log.broken_seal:
            raise _unsound(log.path, log.broken_seal)
        return cls(log.path, log.header, scenario, last or log.count, *resumed)

    @property
    def entries(self) -> Iterator[Entry]:
        """What stood at that point, read afresh from the file."""
        return standing(Log(self.path), self.event) if self.kept is None else iter(self.kept)

    @property
    def later(self) -> Iterator[Entry]:
        """What came after it, and still stands at the log's end."""
        log = Log(self.path)
        with suppress(Damaged):  # What is wrong after the point does not pass to a fork.
            timeline = Timeline.read(log)
            if timeline.stands(self.event):
                yield from (entry for entry in timeline.keep(log) if entry[0] > self.event)

    @cached_property
    def world(self) -> Snapshot:
        return Snapshot.of(self.point.world)

    def fight(self, seed: int) -> Fight[Any, Any]:
        """A live fight whose dice after the point come from `seed`."""
        return self.point.fight(Reseeded(seed))

    def insist_on_more(self) -> None:
        if self.point.world.ending:
            advice = "the fight is over by then; give an earlier point with --to or --event"
            raise BadInput(Problem(advice, str(self.path)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.path, self.header, self.scenario, self.event, [*self.entries])


def _unpickled(
    path: Path, header: Header, scenario: Scenario, event: int, entries: list[Entry]
) -> Resumption:
    return Resumption(path, header, scenario, event, *resume(scenario, header, entries), entries)


def scenario_of(log: Log) -> Scenario:
    """The scenario in a log's header, ready to play."""
    try:
        return build(log.header.resolved(), name=log.path.stem)
    except BadInput as error:
        cause = f"the scenario in its header cannot be played: {error}"
        raise BadInput(Problem(cause, str(log.path), 1)) from None


def _unsound(path: Path, number: int) -> BadInput:
    cause = f"the fight cannot be taken up past event {number}; `certamen audit` says why"
    return BadInput(Problem(cause, str(path)))
