from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say, say_json
from certamen.core.errors import BadInput, Problem

if TYPE_CHECKING:
    from certamen.log.auditing.audit import Verdict


def command(
    logs: Annotated[list[Path], typer.Argument(metavar="LOG")], as_json: options.Json = False
) -> None:
    """Check that logs are what the rules and the dice really give."""
    verdicts = []
    unreadable: list[Problem] = []
    for log in logs:
        try:
            verdicts.append(certamen.audit(log))
        except BadInput as error:
            unreadable += error.problems
    if as_json:
        say_json(
            {"passed": all(verdicts) and not unreadable, "logs": [v.as_json() for v in verdicts]}
        )
    for verdict in () if as_json else verdicts:
        _tell(verdict)
    if unreadable:
        raise BadInput(*unreadable)
    raise typer.Exit(0 if all(verdicts) else 1)


def _tell(verdict: "Verdict") -> None:
    result = "passed" if verdict else f"FAILED ({verdict.finding})"
    say(f"{verdict.log}: {result}: {verdict.message}")
    for note in verdict.notes:
        say(f"  On trust: {note}")
    for act in verdict.interventions:
        say(f"  #{act.event} {act.text}{' (undone)' * act.undone}")
    for luck in verdict.luck:
        say(f"  Luck: {luck}")
    for dice in verdict.unused:
        say(f"  Written down but never called for: {dice}")
