"""Is this log what the rules, its seed and its recorded choices really give?"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from certamen.core import flow
from certamen.core.errors import BadInput
from certamen.core.events import Event
from certamen.core.fight import Fight
from certamen.core.restoring import Restorer
from certamen.core.round import OVER
from certamen.core.table_events import Aside, RulesChanged, Undone
from certamen.log.auditing.contrast import contrast
from certamen.log.auditing.luck import Luck
from certamen.log.auditing.trust import Intervention, interventions, one_line, outside_input
from certamen.log.format import Chain
from certamen.log.reading import Damaged, Log
from certamen.log.replay import MISFITS
from certamen.log.resuming.points import Point, restore, scenario_of
from certamen.log.resuming.recording import Parted, TakenBack
from certamen.log.timeline import Entry, Timeline, Trail
from certamen.scenario.loading import Scenario

Finding = Literal["honest", "altered", "incomplete", "other revision"]

_PASSED = "all {:,} events follow from the rules, the seed and the choices made"


@dataclass(frozen=True)
class Verdict:
    log: Path
    finding: Finding
    message: str
    event: int | None = None
    """The number of the first event that is wrong or missing."""
    notes: tuple[str, ...] = ()
    """What had to be taken on trust."""
    interventions: tuple[Intervention, ...] = ()
    luck: tuple[Luck, ...] = ()
    """Of each roller whose dice did not come from the seed."""
    unused: tuple[str, ...] = ()
    """Dice that the scenario wrote down, and the fight never called for."""
    unchecked: tuple[tuple[int, int], ...] = ()
    """The first and last event of each part that another revision played differently."""

    @property
    def passed(self) -> bool:
        return self.finding == "honest"

    def __bool__(self) -> bool:
        return self.passed

    def as_json(self) -> dict[str, Any]:
        return {**asdict(self), "log": str(self.log), "passed": self.passed}


def audit(path: str | PathLike[str]) -> Verdict:
    """Play the log again and check its seals. Seals can be forged, so the rules come first."""
    log = Log(path)
    try:
        scenario = scenario_of(log)
    except BadInput as error:
        return _unplayable(log, error.problems[0].message)
    if events := _rewritten(log, scenario):
        return Verdict(log.path, "honest", _PASSED.format(events))
    try:
        return _Audit(log, scenario).verdict()
    except Damaged as error:
        return Verdict(log.path, "altered", error.problems[0].message, error.event or log.count)


def _rewritten(log: Log, scenario: Scenario) -> int:
    """The short way: if the seed alone gives the file's very bytes, its count of events; else 0."""
    header = log.header
    if header.open or header.parent or scenario.setup.written_dice:
        return 0
    seals = Chain()
    fight: Fight[Any, Any] = Fight(scenario.setup, header.seed)
    events = 0
    with suppress(BadInput, OSError, *MISFITS), log.path.open("rb") as file:
        wanted = seals.encode_header(header)
        while file.read(len(wanted)) == wanted:
            if fight.state == OVER:
                return 0 if file.read(1) else events
            flow.step(fight)
            wanted = seals.encode(fight.events)
            events += len(fight.events)
            fight.events.clear()
    return 0


class _Audit:
    """Reads the log once. After an undo, or a part that cannot be checked, it restores."""

    def __init__(self, log: Log, scenario: Scenario) -> None:
        self.log = log
        self.scenario = scenario
        self.timeline = Timeline(log)
        self.trail = Trail(self.timeline, lambda: restore(scenario, log.header, ()), Restorer.read)
        self.unread: Iterator[Entry] = enumerate(log, 1)
        self.fight: Fight[Any, Any] = restore(scenario, log.header, ()).fight
        self.unchecked: list[tuple[int, int]] = []
        self.difference = ""
        """What today's rules give where the first unchecked part begins."""

    def verdict(self) -> Verdict:
        log = self.log
        wrong = self._play_all()
        if wrong is not None and wrong.finding == "altered":
            return wrong
        if log.broken_seal:
            follows = wrong is None and not self.unchecked
            return _broken_seal(log, "every event follows from the rules, but " * follows)
        if self.unchecked:
            return self._partly()
        if wrong is None and log.torn:
            return self._altered(log.count + 1, "a line follows the end of the fight")
        return self._honest() if wrong is None else wrong

    def _play_all(self) -> Verdict | None:
        point = Point(self.fight, ())
        while True:
            try:
                self._play(point)
                return None
            except TakenBack as taken:
                self.timeline.take_back(taken.undo)
            except Parted as parted:
                wrong = self._judge(parted)
                if wrong.finding != "other revision":
                    return wrong
                if not self._skip(parted, wrong.message):
                    return None
            try:
                behind, latest = self.trail.catch_up()
                restorer = Restorer(behind.fight.clone())
                for number, event in chain(behind.since, latest):
                    restorer.read(number, event)
            except MISFITS:
                return self._altered(self.log.count, "the events up to here do not fit together")
            point = Point(restorer.fight, tuple(restorer.since))

    def _play(self, point: Point) -> None:
        self.fight = point.checkpoint
        recording = point.recording(self.unread, None, self.log.header.open)
        self.fight = recording.fight
        try:
            self.fight.run(False)
        except Damaged:
            raise
        except (BadInput, *MISFITS) as error:
            if recording.handed_over and not self.fight.overrulings:  # The log is not to blame.
                raise Parted(recording.number + 1, None, None) from None
            waiting = recording.overruled[::-1][: len(self.fight.overrulings)]
            raise Parted([recording.number, *waiting][-1], None, None, str(error)) from None
        if recording.rehearsal is not None:
            raise Parted(recording.number, None, None, "the turn has no such prompt")
        if recording.upcoming is not None:
            raise Parted(recording.number, recording.upcoming, None)

    def _judge(self, parted: Parted) -> Verdict:
        log, number, recorded = self.log, parted.number, parted.recorded
        if parted.why:
            difference = f"the fight cannot be played past event {number}: {one_line(parted.why)}"
        elif recorded is None:
            message = f"the log stops after event {log.count}, before the fight is over"
            return Verdict(log.path, "incomplete", message, log.count + 1)
        elif isinstance(recorded, Aside) and not log.header.open:
            nobody = "is a game master's, but the header says that nobody had a say"
            return self._altered(number, f"event {number} {nobody}")
        elif isinstance(recorded, RulesChanged) and recorded.was != self.fight.revision:
            return self._altered(number, f"event {number} names the wrong revision of the rules")
        elif isinstance(recorded, RulesChanged):
            difference = f"event {number} changes the rules in the middle of a turn."
        else:
            difference = contrast(Log(log.path), number, recorded, parted.expected)
        if self.fight.revision == log.rules.revision:
            return self._altered(number, difference)
        return Verdict(log.path, "other revision", difference, number)

    def _altered(self, number: int, message: str) -> Verdict:
        return Verdict(self.log.path, "altered", message, number)

    def _skip(self, parted: Parted, difference: str) -> bool:
        """Read on to where today's rules took over; False if they never did."""
        self.difference = self.difference or _other_revision(
            self.log, self.fight.revision, difference
        )
        found = False
        for _, event in chain([(parted.number, parted.recorded)], self.unread):
            if isinstance(event, Undone):
                self.timeline.take_back(event)
            elif self._hands_over(event):
                found = True
                break
        first = parted.number
        if self.unchecked and first <= self.unchecked[-1][1]:  # An undo led back into that part.
            first = min(first, self.unchecked.pop()[0])
        self.unchecked.append((first, self.log.count))
        return found

    def _hands_over(self, event: Event | None) -> bool:
        is_mark = isinstance(event, RulesChanged) and event.now == self.log.rules.revision
        return is_mark and self.log.header.open

    def _partly(self) -> Verdict:
        starts = [1, *(last + 1 for _, last in self.unchecked)]
        ends = [*(first - 1 for first, _ in self.unchecked), self.log.count]
        checked = [(first, last) for first, last in zip(starts, ends, strict=True) if first <= last]
        message = (
            f"{self.difference}\nChecked, and right: {_spans(checked)}."
            f" Not checked: {_spans(self.unchecked)}."
        )
        first, parts = self.unchecked[0][0], tuple(self.unchecked)
        trusted = self._honest()
        return replace(
            trusted, finding="other revision", message=message, event=first, unchecked=parts
        )

    def _honest(self) -> Verdict:
        log, header = self.log, self.log.header
        outside = header.open or self.scenario.setup.written_dice
        notes, luck = outside_input(log) if outside else ((), ())
        if parent := header.parent:
            notes += (f"that it is a fork of {one_line(parent.name)} after event {parent.event}",)
        listed = interventions(log) if header.open else ()
        unused = tuple(self.fight.written.unused())
        passed = _PASSED.format(log.count)
        return Verdict(log.path, "honest", passed, None, notes, listed, luck, unused)


def _spans(spans: list[tuple[int, int]]) -> str:
    return ", ".join(f"events {first} to {last}" for first, last in spans) or "none"


def _broken_seal(log: Log, lead: str) -> Verdict:
    message = (
        f"{lead}the seal on event {log.broken_seal} does not match: "
        "the header, or a line up to there, was changed or laid out anew after it was written"
    )
    return Verdict(log.path, "altered", message, log.broken_seal)


def _other_revision(log: Log, theirs: int, difference: str) -> str:
    ours = log.rules.revision
    advice = " Upgrade Certamen to judge it." if theirs > ours else ""
    return (
        f"it says revision {theirs} of {log.rules.name}, and revision {ours} plays it "
        f"differently. Its seals are whole, and it still replays.{advice}\n{difference}"
    )


def _unplayable(log: Log, why: str) -> Verdict:
    with suppress(Damaged):
        for _ in log:
            pass
        if log.header.revision != log.rules.revision and not log.broken_seal:
            message = _other_revision(log, log.header.revision, why)
            return Verdict(log.path, "other revision", message, unchecked=((1, log.count),))
    return Verdict(log.path, "altered", why)
