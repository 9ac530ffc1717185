from typing import Annotated

import typer

from certamen.cli import options, sampling


def command(
    log: options.LogPath,
    to: options.To = None,
    event: options.EventNumber = None,
    who: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A combatant or a side. Default: whoever is next."),
    ] = None,
    seed: options.Seed = None,
    fights: sampling.Fights = None,
    seconds: sampling.Seconds = None,
    workers: sampling.Workers = None,
    as_json: options.Json = False,
) -> None:
    """Rank the actions at a choice in a log, or find the choices that cost most."""
    from certamen.advice.advising import advise
    from certamen.cli.advice_tables import say_advice

    run = sampling.Run(workers, as_json=as_json)
    point = {"to": to, "event": event, "who": who}
    run.show(run.play(advise, log, **point, seed=seed, fights=fights, seconds=seconds), say_advice)
