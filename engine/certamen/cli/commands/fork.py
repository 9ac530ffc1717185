from pathlib import Path
from typing import Annotated, Any

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say, say_json, shell_word
from certamen.core.errors import BadInput, Problem

Several = list[str] | None


def command(
    log: options.LogPath,
    to: options.To = None,
    event: options.EventNumber = None,
    order: Annotated[
        Several, typer.Option(metavar="WHO=ACTION", help="Another choice: Grog=flee, or 57=flee.")
    ] = None,
    die: Annotated[
        Several, typer.Option(metavar="WHO=FACES", help="Another roll: Grog:melee=9, or 57=9.")
    ] = None,
    changes: Annotated[
        Several,
        typer.Option("--set", metavar="PATH=VALUE", help="Grog.wounds=2, or options.botch=fall."),
    ] = None,
    overrule: Annotated[
        Several, typer.Option(metavar="TEXT", help="As at the table: 'join raiders soldier'.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Go on with new dice.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="New dice, from this seed.")] = None,
    note: Annotated[str, typer.Option(metavar="TEXT", help="A note for the new log.")] = "",
    out: Annotated[
        Path | None, typer.Option(metavar="LOG", help="Where to save it. Default: beside LOG.")
    ] = None,
    arithmetic: options.Arithmetic = False,
    quiet: options.Quiet = False,
    as_json: options.Json = False,
) -> None:
    """Ask "what if": keep a log up to a point, change something, and play on."""
    laws = [text for text in changes or () if text.lower().startswith(("options.", "setting."))]
    options.read_changes(log, laws)  # It names a ruling that nothing in this fight reads.
    outcome = certamen.fork(
        log,
        to=to,
        event=event,
        seed=seed,
        fresh=fresh,
        orders=_pairs("--order", order, "Grog=flee"),
        dice=_pairs("--die", die, "Grog=9"),
        changes=_pairs("--set", changes, "Grog.wounds=2"),
        overrule=overrule or (),
        note=note,
        out=out,
    )
    if arithmetic and (quiet or as_json):
        options.warn_of_idle_arithmetic()
    if as_json:
        say_json(outcome.as_json())
        return
    _tell(outcome.log, quiet=quiet, arithmetic=arithmetic)
    for dropped in outcome.dropped:
        say(dropped)
    say(f"\nTo compare the two:\n  certamen diff {shell_word(log)} {shell_word(outcome.log)}")


def _pairs(option: str, texts: Several, example: str) -> dict[Any, Any]:
    pairs = {}
    for text in texts or ():
        key, _, value = (part.strip() for part in text.partition("="))
        if not (key and value):
            raise BadInput(Problem(f"write it like {example}", f"{option} {text}"))
        if key in pairs:
            raise BadInput(Problem(f"'{key}' is given twice", f"{option} {text}"))
        pairs[key] = value
    return pairs


def _tell(path: Path, *, quiet: bool, arithmetic: bool) -> None:
    from certamen.cli.narration import say_standings, teller
    from certamen.report.wording import ending

    log = certamen.Log(path)
    parent = log.header.parent
    assert parent is not None
    tell = teller(log.rules, log.header.resolved(), arithmetic=arithmetic, after=parent.event)

    say(f"As {parent.name} up to event {parent.event}, and then:", bold=True)
    world = certamen.replay(log, watch=None if quiet else tell).world
    if quiet:
        say(ending(world.ending, world.winner, world.round))
    say_standings(log.rules, world)
