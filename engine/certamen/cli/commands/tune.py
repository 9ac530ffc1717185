from pathlib import Path
from typing import Annotated

import typer

from certamen.cli import options, sampling
from certamen.cli.output import warn


def command(
    source: options.ScenarioName,
    side: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose plan. Default: the first side's.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the scenario here, with the lines.")
    ] = None,
    force: options.Force = False,
    seed: options.Seed = None,
    changes: options.Changes = None,
    fights: sampling.Fights = None,
    seconds: sampling.Seconds = None,
    workers: sampling.Workers = None,
    as_json: options.Json = False,
) -> None:
    """Find a few lines of tactics with which a side wins more often."""
    from certamen.advice.tuning import tune
    from certamen.advice.writing import file_for
    from certamen.cli.advice_tables import say_tuned

    scenario = options.load_scenario(source, changes, seed)
    options.warn_of_idle_force(force, out)
    if out:
        file_for(out, force=force)
    run = sampling.Run(workers, as_json=as_json)
    tuned = run.play(tune, scenario, side, seed=seed, fights=fights, seconds=seconds)
    saved = None
    try:
        saved = str(tuned.save(out, force=force)) if out else None
        if out and not tuned.keeps_layout(out):
            warn(f"note: {out} is written afresh, without the scenario's comments and layout")
    finally:  # A file that cannot be saved must not cost the plan.
        run.show(tuned, lambda result: say_tuned(result, saved), out=saved)
