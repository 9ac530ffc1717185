"""Arguments and options that several commands share."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

import certamen
from certamen.cli.output import warn
from certamen.core.errors import BadInput
from certamen.core.names import slug

ScenarioName = Annotated[
    str, typer.Argument(metavar="SCENARIO", help="A file, or the name of a bundled scenario.")
]
LogPath = Annotated[Path, typer.Argument(metavar="LOG", help="A log that a fight saved.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same dice.")]
Changes = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="PATH=VALUE", help="Change a value, such as Grog.count=6."),
]
NewFile = Annotated[
    Path | None, typer.Option("--out", metavar="FILE", help="Save it here, if no such file exists.")
]
NewLog = Annotated[
    Path | None,
    typer.Option("--out", metavar="LOG", help="Where to save the log. Default: replays/."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the file of --out if it exists.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Rules = Annotated[str, typer.Option("--rules", metavar="NAME", help="The rule set.")]
Arithmetic = Annotated[
    bool, typer.Option("--arithmetic", "-a", help="Show every roll and sum, with event numbers.")
]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Leave out the narration.")]
To = Annotated[
    str | None, typer.Option(metavar="ROUND[:PHASE]", help="The end of this round or phase.")
]
EventNumber = Annotated[
    int | None, typer.Option("--event", metavar="N", help="Just after event N.")
]


def load_scenario(
    name: str, changes: list[str] | None, seed: int | None = None
) -> "certamen.Scenario":
    from certamen.encounter import as_scenario
    from certamen.scenario.changes.paths import parse_assignments

    scenario = as_scenario(name, parse_assignments(changes or []))
    _tell_of_changes(scenario, seed)
    return scenario


def scenario_or_log(
    source: str | Path, changes: dict[str, Any] | None = None
) -> "certamen.Scenario":
    from certamen.encounter import as_scenario
    from certamen.log.reading import Log, is_log
    from certamen.log.resuming.points import scenario_of

    return as_scenario(scenario_of(Log(source)) if is_log(source) else source, changes)


def read_changes(
    source: str | Path, changes: list[str] | None, seed: int | None = None
) -> dict[str, Any]:
    """For a command that loads its own scenario or log, and so reports any fault in them."""
    from certamen.scenario.changes.paths import parse_assignments

    if assignments := parse_assignments(changes or []):
        with suppress(BadInput):
            _tell_of_changes(scenario_or_log(source, assignments), seed)
    return assignments


def _tell_of_changes(scenario: "certamen.Scenario", seed: int | None) -> None:
    if scenario.changes:
        from certamen.scenario.checks.remarks import remarks_on_changes

        for remark in remarks_on_changes(scenario):
            warn(f"note: {remark}")
    if seed is not None and "seed" in map(slug, scenario.changes):
        warn("note: --set seed: this changes nothing: --seed comes first")


def warn_of_idle_arithmetic() -> None:
    warn("--arithmetic had no effect: it adds to a story that is printed, or written as Markdown")


def warn_of_idle_force(force: bool, out: Path | None) -> None:
    if force and not out:
        warn("note: --force changes nothing without --out")
