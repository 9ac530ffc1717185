from typing import Annotated

import typer

from certamen.cli import options, sampling


def command(
    scenario: options.ScenarioName,
    path: Annotated[str, typer.Argument(metavar="PATH", help="As for --set: wolf.count.")],
    values: Annotated[
        str, typer.Argument(metavar="VALUES", help="1..8, '0..100 by 10', or axe,spear,mace.")
    ],
    target: Annotated[
        str | None, typer.Option(metavar="P%", help="Find the value that gives this win rate.")
    ] = None,
    side: sampling.Side = None,
    changes: options.Changes = None,
    fights: sampling.Fights = None,
    precision: sampling.Precision = None,
    seed: options.Seed = None,
    workers: sampling.Workers = None,
    scheduler: sampling.Scheduler = None,
    csv: sampling.Csv = None,
    html: sampling.Html = None,
    as_json: options.Json = False,
) -> None:
    """Vary one value, and find the one that gives a wanted win rate."""
    from certamen.cli.odds_tables import say_sweep
    from certamen.odds.sweeping import sweep

    assignments = options.read_changes(scenario, changes, seed)
    run = sampling.Run(workers, scheduler, as_json=as_json, csv=csv, html=html)
    swept = run.play(
        sweep,
        scenario,
        path,
        values,
        side=side,
        target=sampling.chance(target, "--target"),
        changes=assignments,
        fights=fights,
        precision=sampling.chance(precision, "--precision"),
        seed=seed,
    )
    run.show(swept, say_sweep)
