from collections import Counter
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Any

import typer

from certamen.cli import options, sampling
from certamen.cli.output import say, say_json, warn
from certamen.core.errors import BadInput, Problem

if TYPE_CHECKING:
    from certamen.scenario.loading import Scenario
    from certamen.testing.expectations import Finding


def command(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FILE...]", help="Scenarios, or folders of test_*.yaml. Default: this folder."
        ),
    ] = None,
    seed: options.Seed = None,
    changes: options.Changes = None,
    workers: sampling.Workers = None,
    scheduler: sampling.Scheduler = None,
    as_json: options.Json = False,
) -> None:
    """Check the `expect:` lines of scenarios."""
    from certamen.odds.batches import Runner
    from certamen.odds.starts import Start
    from certamen.testing.expectations import judge
    from certamen.testing.lines import read_claims

    problems: list[Problem] = []
    results: list[dict[str, Any]] = []
    given = files or ["."]
    for name in (name for one in given for name in _named(one, given, problems)):
        try:
            scenario = options.load_scenario(name, changes, seed)
            claims, refused = read_claims(scenario)
            problems += refused
            with sampling.progress_bar() as bar, Runner(workers, scheduler, bar) as runner:
                found = [judge(claim, Start(scenario), seed, runner) for claim in claims]
        except BadInput as error:
            problems += error.problems
            continue
        if found and not as_json:
            say(name, bold=True)
        results += [_report(name, scenario, finding, as_json) for finding in found]
    verdicts = Counter(result["verdict"] for result in results)
    passed = set(verdicts) == {"passed"} and not problems
    if as_json:
        say_json({"passed": passed, "tests": results, "problems": [*map(vars, problems)]})
    elif verdicts:
        say("\n" + ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items()))
    if problems:
        raise BadInput(*dict.fromkeys(problems))
    raise typer.Exit(0 if passed else 1)


def _named(given: str, others: list[str], problems: list[Problem]) -> list[str]:
    from certamen.testing.discovery import has_expectations, is_scenario_test

    if not Path(given).is_dir():
        return [given]
    found = [str(path) for path in sorted(Path(given).rglob("test_*")) if is_scenario_test(path)]
    tested = {Path(name).resolve() for name in (*found, *others)}
    for path in sorted(Path(given).iterdir()):
        if path.is_file() and has_expectations(path) and path.resolve() not in tested:
            warn(f"note: {path} is not tested: name it, or begin its name with test_")
    if not found:
        problems.append(Problem("no scenario in this folder is named test_*.yaml", given))
    return found


def _report(name: str, scenario: "Scenario", finding: "Finding", quiet: bool) -> dict[str, Any]:
    from certamen.encounter import REPLAYS

    failure = finding.failed_fight()
    log, story = failure.save_and_tell(REPLAYS, scenario.name) if failure else (None, "")
    if not quiet:
        say(f"  {finding}", fg="green" if finding else "red")
        if story:
            say(indent(f"\n{story}\n", "    "))
    return {"file": name, **finding.as_json(), "log": log and str(log)}
