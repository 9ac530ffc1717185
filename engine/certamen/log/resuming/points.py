"""A logged fight taken up again at any point, by folding its events."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any, Self

from certamen.core import flow
from certamen.core.choices import Hand
from certamen.core.errors import BadInput, Problem
from certamen.core.events import Chose, Refused, Rolled, TimePassed
from certamen.core.fight import Fight
from certamen.core.restoring import Restorer
from certamen.core.round import BEGIN, ENTER, INTERVAL, LEAVE, MUSTER, OFFER, OVER, PLAY, STAGES
from certamen.core.snapshot import Snapshot
from certamen.core.table_events import Aside, Reseeded, RulesChanged, Seated
from certamen.core.world import World
from certamen.log.format import Header
from certamen.log.reading import Damaged, Log, opened
from certamen.log.replay import MISFITS, insist_on_event, locate, misfit
from certamen.log.resuming.recording import Parted, Recording
from certamen.log.resuming.rehearsal import Rehearsal
from certamen.log.resuming.rulings import Referee
from certamen.log.timeline import Entry, Timeline, standing
from certamen.scenario.loading import Scenario, build

_AFTER = {BEGIN: OFFER, PLAY: OFFER, OFFER: LEAVE}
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
        """Another revision's choices in the turn in hand stand as they were made."""
        trusted = max((number for number, _ in self.since), default=0)
        awaits = [(n, getattr(e, "awaits", None)) for n, (_, e) in enumerate(self.since, 1)]
        cut, seats = next(((n, seats) for n, seats in reversed(awaits) if seats), (0, None))
        before = Point(self.checkpoint, self.since[:cut])
        fight = self.checkpoint.clone() if seats is None else before.halted()
        recording = Recording(fight, chain(self.since[cut:], more), heir, is_open, trusted)
        if seats is not None:
            before.rehearse(recording, seats)
        return recording

    def rehearse(self, recording: Recording, awaited: Seated) -> None:
        """A first run finds which of the logged dice and choices today's rules still call for."""
        first = Rehearsal([event for _, event in self.since], recording.fight, Seated())
        trial = Recording(self.checkpoint.clone(), ())
        trial.rehearse(trial.fight, first)
        _play_turn(trial.fight)
        recording.rehearse(self.checkpoint.clone(), Rehearsal(first.used, recording.fight, awaited))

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
    marks = [event.now for _, event in restorer.since if isinstance(event, RulesChanged)]
    was, now = [restorer.fight.revision, *marks][-1], scenario.rules.revision
    if was != now:
        restorer.close_up()
    point = Point(restorer.fight, tuple(restorer.since))
    if point.checkpoint.state == OVER:
        if point.since:
            raise Parted(*point.since[0], None)
        return point, ()
    recording = point.take_up(Hand("scripted"))
    with suppress(Parted, BadInput, *MISFITS):  # After the point, it is no fault of the log.
        _catch_up(recording)
    if was == now:
        if not recording.handed_over:
            raise Parted(recording.number, None, None)
        return point, ()
    if recording.handed_over:
        mark = RulesChanged(was, now)
    elif _is_mid_turn(point, seats):
        mark = RulesChanged(was, now, seats)
    else:
        mark = RulesChanged(
            was, now, None, recording.fight.state, STAGES[_next_stage(point, recording.fight)]
        )
    restorer.read(0, mark)
    return Point(restorer.fight, tuple(restorer.since)), (mark,)


def _next_stage(point: Point, parted: Fight[Any, Any]) -> int:
    """Where play goes on, when the rules have parted from the log in the fight's present stage."""
    events = [event for _, event in point.since]
    if parted.stage == MUSTER:
        return ENTER
    if (
        parted.state == INTERVAL
    ):  # It skips the activities that are done, and those who have joined.
        return LEAVE if any(isinstance(event, TimePassed) for event in events) else parted.stage
    nothing_came = all(isinstance(event, Rolled | Chose | Refused | Aside) for event in events)
    return parted.stage if nothing_came else _AFTER.get(parted.stage, parted.stage)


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
    _play_turn(recording.fight)
    return recording.rehearsal is None


def _play_turn(fight: Fight[Any, Any]) -> None:
    """As far as it goes."""
    with suppress(Parted, BadInput, *MISFITS):
        flow.muster(fight)
        flow.turn(fight)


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
            if timeline.stands(max((number for number, _ in self.entries), default=0)):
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

    def insist_playable(self) -> None:
        """An overruling in a log of the first release could leave a declared action impossible."""
        try:
            self.fight(0).run(keep=False)
        except MISFITS as error:
            advice = f"the rules cannot go on from here ({misfit(error)}); give an earlier point"
            raise BadInput(Problem(advice, str(self.path))) from None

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
