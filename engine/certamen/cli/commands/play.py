from typing import Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say, say_json, shell_word, warn

Who = list[str] | None


def command(
    source: Annotated[
        str, typer.Argument(metavar="SCENARIO|LOG", help="A scenario to start, or a log to resume.")
    ],
    control: Annotated[
        Who, typer.Option(metavar="WHO", help="Choose only for these; tactics play the rest.")
    ] = None,
    roll: Annotated[
        Who, typer.Option(metavar="WHO", help="Type in real dice for these, or for everyone.")
    ] = None,
    seed: options.Seed = None,
    out: options.NewLog = None,
    changes: options.Changes = None,
    to: options.To = None,
    event: options.EventNumber = None,
    pause: Annotated[
        str, typer.Option(metavar="round|phase|never", help="When to stop unasked.")
    ] = "round",
    arithmetic: options.Arithmetic = False,
    as_json: options.Json = False,
) -> None:
    """Run a fight at the table: choose, roll real dice, overrule and undo."""
    from certamen.cli.narration import say_standings
    from certamen.cli.terminal import Terminal

    assignments = options.read_changes(source, changes, seed)
    terminal = Terminal(silent=as_json)
    outcome = certamen.play(
        source,
        terminal,
        seed=seed,
        out=out,
        control=control,
        roll=roll,
        changes=assignments,
        to=to,
        event=event,
        pause=pause,
        arithmetic=arithmetic,
    )
    log = shell_word(outcome.log)
    if as_json:
        say_json(outcome.as_json())
    elif not outcome.cut_short:
        say_standings(certamen.Log(outcome.log).rules, outcome.world)
        say(f"\nTo see it again:\n  certamen replay {log}")
    if outcome.cut_short:
        (warn if as_json else say)(f"The game is saved. To go on:\n  certamen play {log}")
    if terminal.interrupted:
        raise typer.Exit(130)
