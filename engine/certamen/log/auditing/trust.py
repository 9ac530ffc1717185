"""What an audit has to take on trust, gathered from a log that has passed it."""

from collections import Counter
from dataclasses import dataclass

from certamen.core.events import Chose, Refused, Rolled
from certamen.core.table_events import Aside, Seated, Undone
from certamen.log.auditing.luck import Luck, Tally, luck
from certamen.log.reading import Log
from certamen.log.resuming.recording import CHOOSERS, GIVEN, WRITTEN
from certamen.log.timeline import Timeline, standing
from certamen.report.table_wording import aside


@dataclass(frozen=True)
class Intervention:
    """An overruling, a note, fresh dice or an undo."""

    event: int
    text: str
    undone: bool = False


def one_line(text: str) -> str:
    """So that a log's own words cannot pass for a line of the audit's."""
    return " ".join(text.split())


def interventions(log: Log) -> tuple[Intervention, ...]:
    stands = Timeline.read(log).stands
    return tuple(
        Intervention(
            log.count, one_line(aside(event)), not (stands(log.count) or isinstance(event, Undone))
        )
        for event in log
        if isinstance(event, Aside) and not isinstance(event, Seated)
    )


def outside_input(log: Log) -> tuple[tuple[str, ...], tuple[Luck, ...]]:
    """The choices and dice that no seed confirms, and how lucky those dice were.

    What was undone is left out, since a roll that is typed in again is still one roll.
    """
    counts: Counter[str] = Counter()
    tally: Tally = {}
    for _, event in standing(log):
        if isinstance(event, Rolled) and event.source in GIVEN:
            counts[f"{event.source} roll{{s}}, which no seed can confirm"] += 1
            tally.setdefault((event.who, event.sides), Counter()).update(event.faces)
        elif isinstance(event, Chose | Refused) and event.source not in WRITTEN:
            counts[f"choice{{s}} {CHOOSERS.get(event.source, 'from elsewhere')}"] += 1
    notes = [f"{n:,} {what.replace('{s}', 's' * (n != 1))}" for what, n in sorted(counts.items())]
    return tuple(notes), luck(tally)
