"""What a failure shows: the narration that led to it, and the command that replays it."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Self

from certamen.core import flow
from certamen.core.errors import BadInput
from certamen.core.events import Event, FightEnded
from certamen.core.round import OVER
from certamen.core.ruleset import RuleSet
from certamen.encounter import Encounter
from certamen.log.format import Header
from certamen.log.viewing.narration import narrate
from certamen.log.writing import LogWriter
from certamen.odds.questions import Falls, Question
from certamen.odds.starts import Start
from certamen.report.text import shell_word

_LINES: Final = 30


@dataclass(frozen=True)
class FailedFight:
    rules: RuleSet
    header: Header
    events: Sequence[Event]
    last: int
    """The number of the last event that matters."""
    arithmetic: bool

    @classmethod
    def of(cls, fight: Encounter, last: int = 0, *, arithmetic: bool = True) -> Self:
        events = fight.events
        return cls(fight.scenario.rules, fight.header(), events, last or len(events), arithmetic)

    @classmethod
    def of_seed(cls, start: Start, seed: int, until: Question | None) -> Self:
        """One fight of a run. It is told up to the phase after which `until` first holds."""
        last = 0
        if until and (until.throughout or isinstance(until, Falls)):
            fight, reached = start.fight(seed), until.test(start.lexicon)
            while fight.state != OVER:
                fight.events.clear()
                flow.step(fight)
                last += len(fight.events)
                if reached(fight):
                    break
        whole = Encounter(start.scenario, seed, start.tactics).run()
        return cls.of(whole, last, arithmetic=False)

    def narration(self) -> str:
        events, scenario = self.events[: self.last], self.header.resolved()
        told = [*narrate(self.rules, events, arithmetic=self.arithmetic, scenario=scenario)]
        rounds = [n for n, line in enumerate(told) if line.kind == "round"]
        first = max(0, len(told) - _LINES)
        first = next((n for n in rounds if n >= first), first) if first else 0
        return "\n".join(["…"] * bool(first) + [str(line).lstrip("\n") for line in told[first:]])

    def command(self, log: Path) -> str:
        upto = "" if isinstance(self.events[self.last - 1], FightEnded) else f" --event {self.last}"
        return f"certamen replay {shell_word(log)}{upto} --arithmetic"

    def save_and_tell(self, folder: Path, name: str) -> tuple[Path | None, str]:
        """Save the log, and tell of it. A log that cannot be saved must not hide the failure."""
        try:
            with LogWriter(folder / f"{file_stem(name)}.jsonl", self.header) as writer:
                writer.write(self.events)
            log, advice = writer.path, f"To see all of it:\n  {self.command(writer.path)}"
        except BadInput as error:
            log, advice = None, str(error)
        return log, f"{self.narration()}\n\n{advice}".lstrip()


def file_stem(name: str) -> str:
    """A test's name as a file's. If it had to change, a hash keeps it apart from others."""
    stem = re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")[:80]
    if stem == name:
        return stem
    return f"{stem}-{hashlib.sha256(ascii(name).encode()).hexdigest()[:8]}"
