from typing import Annotated

import typer

from certamen.cli import options, sampling


def command(
    first: options.ScenarioName,
    second: Annotated[
        str | None, typer.Argument(metavar="[OTHER]", help="Default: the same scenario.")
    ] = None,
    changes: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="PATH=VALUE", help="Change a value in the second alone."),
    ] = None,
    fights: sampling.Fights = None,
    precision: sampling.Precision = None,
    seed: options.Seed = None,
    ask: sampling.Ask = None,
    workers: sampling.Workers = None,
    scheduler: sampling.Scheduler = None,
    csv: sampling.Csv = None,
    html: sampling.Html = None,
    as_json: options.Json = False,
) -> None:
    """Measure what a change does, by playing both ways on the same dice."""
    from certamen.cli.odds_tables import say_comparison
    from certamen.odds.comparing import compare

    run = sampling.Run(workers, scheduler, as_json=as_json, csv=csv, html=html)
    comparison = run.play(
        compare,
        first,
        second,
        options.read_changes(second or first, changes),
        fights=fights,
        precision=sampling.chance(precision, "--precision"),
        seed=seed,
        ask=ask or (),
    )
    run.show(comparison, say_comparison)
