"""Is this log what the rules, its seed and its recorded choices really give?"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from certamen.core.errors import BadInput
from certamen.core.fight import Fight
from certamen.core.round import OVER
from certamen.core.table_events import Aside
from certamen.log.contrast import contrast
from certamen.log.format import Chain
from certamen.log.luck import Luck
from certamen.log.reading import Damaged, Log
from certamen.log.recording import Parted, Recording, TakenBack
from certamen.log.replay import MISFITS
from certamen.log.resuming import scenario_of
from certamen.log.timeline import Entry, Timeline
from certamen.log.trust import Intervention, interventions, outside_input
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
    """Of each roller whose dice were typed in."""
    unused: tuple[str, ...] = ()
    """Dice that the scenario wrote down, and the fight never called for."""

    @property
    def passed(self) -> bool:
        return self.finding == "honest"

    def __bool__(self) -> bool:
        return self.passed

    def as_json(self) -> dict[str, Any]:
        return {**asdict(self), "log": str(self.log), "passed": self.passed}


class _Impossible(Exception):  # noqa: N818
    """The rules cannot carry out what the log says came from outside: (its number, why)."""


def audit(path: str | PathLike[str]) -> Verdict:
    """Play the log again and check its seals. Seals can be forged, so the rules come first."""
    log = Log(path)
    try:
        scenario = scenario_of(log)
    except BadInput as error:
        return _wrong(log, None, error.problems[0].message)
    if events := _rewritten(log, scenario):
        return Verdict(log.path, "honest", _PASSED.format(events))
    try:
        recording = _play_again(log, scenario)
    except Parted as parting:
        return _judge(log, parting)
    except _Impossible as error:
        number, why = error.args
        return _wrong(log, number, f"event {number} cannot be played: {why}")
    except Damaged as error:
        return Verdict(log.path, "altered", error.problems[0].message, error.event or log.count)
    if log.torn:
        return Verdict(log.path, "altered", "a line follows the end of the fight", log.count + 1)
    if log.broken_seal:
        return _broken_seal(log, "every event follows from the rules, but ")
    return _honest(log, recording)


def _is_current(log: Log) -> bool:
    return log.header.revision == log.rules.revision


def _rewritten(log: Log, scenario: Scenario) -> int:
    """The short way: if the seed alone gives the file's very bytes, its count of events; else 0."""
    header = log.header
    if header.open or header.parent or scenario.setup.written_dice or not _is_current(log):
        return 0
    seals = Chain()
    fight: Fight[Any, Any] = Fight(scenario.setup, header.seed)
    events = 0
    with suppress(BadInput, OSError, *MISFITS), log.path.open("rb") as file:
        wanted = seals.encode_header(header)
        while file.read(len(wanted)) == wanted:
            if fight.state == OVER:
                return 0 if file.read(1) else events
            fight.step()
            wanted = seals.encode(fight.events)
            events += len(fight.events)
            fight.events.clear()
    return 0


def _play_again(log: Log, scenario: Scenario) -> Recording:
    """After each undo, a new fight plays what still stands and then reads on."""
    timeline = Timeline(log)
    unread = enumerate(log, 1)
    entries: Iterator[Entry] = unread
    while True:
        try:
            return _play(log, Recording(scenario, log.header, entries))
        except TakenBack as taken:
            timeline.take_back(taken.undo)
            entries = chain(timeline.before(taken.undo), unread)


def _play(log: Log, recording: Recording) -> Recording:
    try:
        recording.fight.run(keep=False)
    except Damaged:
        raise
    except (BadInput, *MISFITS) as error:
        number = recording.pending[0][0] if recording.pending else recording.number
        raise _Impossible(number, error) from None
    if recording.upcoming is not None:
        raise Parted(recording.number, recording.upcoming, None)
    return recording


def _honest(log: Log, recording: Recording) -> Verdict:
    header = log.header
    outside = header.open or recording.scenario.setup.written_dice
    notes, luck = outside_input(log) if outside else ((), ())
    if not _is_current(log):
        notes += (f"every choice, since revision {header.revision} had tactics of its own",)
    if header.parent:
        notes += (f"that it is a fork of {header.parent.name} after event {header.parent.event}",)
    listed = interventions(log) if header.open else ()
    unused = tuple(recording.written.unused())
    return Verdict(log.path, "honest", _PASSED.format(log.count), None, notes, listed, luck, unused)


def _broken_seal(log: Log, lead: str = "") -> Verdict:
    message = (
        f"{lead}the seal on event {log.broken_seal} does not match: "
        "the header, or a line up to there, was changed or laid out anew after it was written"
    )
    return Verdict(log.path, "altered", message, log.broken_seal)


def _judge(log: Log, parting: Parted) -> Verdict:
    number = parting.number
    if parting.recorded is None:
        if log.broken_seal:
            return _broken_seal(log)
        message = f"the log stops after event {log.count}, before the fight is over"
        return Verdict(log.path, "incomplete", message, log.count + 1)
    if isinstance(parting.recorded, Aside) and parting.expected is not None:
        message = f"event {number} is a game master's, but the header says that nobody had a say"
        return Verdict(log.path, "altered", message, number)
    return _wrong(log, number, contrast(Log(log.path), number, parting.recorded, parting.expected))


def _wrong(log: Log, number: int | None, difference: str) -> Verdict:
    if _is_current(log) or not _seals_hold(log):
        return Verdict(log.path, "altered", difference, number)
    theirs, ours = log.header.revision, log.rules.revision
    advice = " Upgrade Certamen to judge it." if theirs > ours else ""
    message = (
        f"its header says revision {theirs} of {log.rules.name}, and revision {ours} plays it "
        f"differently. Its seals are whole, and it still replays.{advice}\n{difference}"
    )
    return Verdict(log.path, "other revision", message, number)


def _seals_hold(log: Log) -> bool:
    try:
        for _ in log:
            pass
    except Damaged:
        return False
    return not log.broken_seal
