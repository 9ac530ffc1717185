from typing import Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say_json, say_or_save


def command(
    log: options.LogPath,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Only this side.")] = None,
    out: options.NewFile = None,
    as_json: options.Json = False,
) -> None:
    """Write those who lived as a library file, wounds and all."""
    from certamen.cli.survivors_file import file_text

    opened = certamen.Log(log)
    entries = certamen.survivors(opened, side)
    if as_json:
        say_json({"combatants": entries, "library": entries.library})
    if out or not as_json:
        say_or_save(file_text(opened.rules.name, entries), out, "the library")
