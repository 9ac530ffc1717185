"""Prints a fight's narration and its closing table."""

from typing import Any

from certamen.cli.output import say, say_table
from certamen.core.events import Event
from certamen.core.ruleset import RuleSet
from certamen.core.snapshot import Snapshot
from certamen.core.world import World
from certamen.log.replay import Watcher
from certamen.log.viewing.narration import Line, Narrator
from certamen.report.standings import standings

_STYLES: dict[str, dict[str, Any]] = {
    "round": {"bold": True},
    "phase": {"fg": "cyan"},
    "harm": {"fg": "yellow"},
    "fall": {"fg": "red", "bold": True},
    "arithmetic": {"dim": True},
    "ending": {"bold": True},
}


def say_line(line: Line, *, numbered: bool = False) -> None:
    number = f"  #{line.number}" if numbered and line.kind not in ("round", "phase") else ""
    say(f"{line}{number}", **_STYLES.get(line.kind, {}))


def teller(
    rules: RuleSet, scenario: dict[str, Any], *, arithmetic: bool, after: int = 0
) -> Watcher:
    """Narrates each event as it comes, from the one `after` this number."""
    narrator = Narrator(rules, arithmetic=arithmetic, scenario=scenario)

    def tell(number: int, event: Event, world: World[Any]) -> None:
        if number <= after:
            narrator.pass_over(number, event)
            return
        for line in narrator.tell(number, event, world):
            say_line(line, numbered=arithmetic)

    return tell


def say_standings(rules: RuleSet, world: Snapshot) -> None:
    say()
    say_table(standings(rules, world))
