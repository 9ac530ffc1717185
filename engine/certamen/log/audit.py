"""Is this log what the rules, its seed and its recorded choices really give?"""

from collections import Counter
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from certamen.core.errors import BadInput
from certamen.core.events import Chose, Event, Rolled
from certamen.core.fight import SEEDED, Fight
from certamen.core.round import OVER
from certamen.log.contrast import contrast
from certamen.log.reading import Damaged, Log
from certamen.log.recording import WRITTEN, Parted, Recording
from certamen.scenario.loading import build

Finding = Literal["honest", "altered", "incomplete", "other revision"]


@dataclass(frozen=True)
class Verdict:
    log: Path
    finding: Finding
    message: str
    event: int | None = None
    """The number of the first event that is wrong or missing."""
    notes: tuple[str, ...] = field(default=())
    """What had to be taken on trust."""

    @property
    def passed(self) -> bool:
        return self.finding == "honest"

    def __bool__(self) -> bool:
        return self.passed

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "log": str(self.log), "passed": self.passed}


def audit(path: str | PathLike[str]) -> Verdict:
    """Play the log again and check its seals. Seals can be forged, so the rules come first."""
    log = Log(path)
    trusted: Counter[str] = Counter()
    try:
        _play_again(log, trusted)
    except Parted as parting:
        return _judge(log, parting)
    except Damaged as error:
        return Verdict(log.path, "altered", error.problems[0].message, log.count + 1)
    except BadInput as error:
        cause = f"the scenario in its header cannot be played: {error}"
        return Verdict(log.path, "altered" if _is_current(log) else "other revision", cause)
    if log.broken_seal:
        return _broken_seal(log)
    notes = tuple(f"{count:,} {what}" for what, count in sorted(trusted.items()))
    message = f"all {log.count:,} events follow from the rules, the seed and the choices made"
    return Verdict(log.path, "honest", message, notes=notes)


def _is_current(log: Log) -> bool:
    return log.header.revision == log.rules.revision


def _play_again(log: Log, trusted: Counter[str]) -> None:
    header = log.header
    fight: Fight[Any, Any] = Fight(build(header.resolved()).setup, header.seed)
    recording = Recording(iter(log), is_open=header.open, every_choice=not _is_current(log))
    fight.hands.append(recording)
    while fight.state != OVER:
        fight.step()
        if header.open or fight.setup.written_dice:
            trusted.update(filter(None, map(_taken_on_trust, fight.events)))
        fight.events.clear()
    if recording.upcoming is not None:
        raise Parted(recording.matched + 1, recording.upcoming, None)


def _taken_on_trust(event: Event) -> str:
    if isinstance(event, Rolled) and event.source != SEEDED:
        return f"{event.source} rolls, which no seed can confirm"
    if isinstance(event, Chose) and event.source not in WRITTEN:
        return (
            f"choices from the {event.source}" if event.source != "python" else "choices by Python"
        )
    return ""


def _broken_seal(log: Log) -> Verdict:
    message = (
        f"the seal on event {log.broken_seal} does not match: "
        "the header, or a line up to there, was changed after it was written"
    )
    return Verdict(log.path, "altered", message, log.broken_seal)


def _judge(log: Log, parting: Parted) -> Verdict:
    number = parting.number
    if parting.recorded is None:
        if log.broken_seal:
            return _broken_seal(log)
        message = f"the log stops after event {number - 1}, before the fight is over"
        return Verdict(log.path, "incomplete", message, number)
    difference = contrast(Log(log.path), number, parting.recorded, parting.expected)
    if _is_current(log) or not _seals_hold(log):
        return Verdict(log.path, "altered", difference, number)
    revisions = f"revision {log.header.revision} of {log.rules.name}"
    message = (
        f"it was played under {revisions}, and revision {log.rules.revision} plays it "
        f"differently. Its seals are whole, and it still replays.\n{difference}"
    )
    return Verdict(log.path, "other revision", message, number)


def _seals_hold(log: Log) -> bool:
    try:
        for _ in log:
            pass
    except Damaged:
        return False
    return not log.broken_seal
