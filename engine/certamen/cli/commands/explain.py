from typing import Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say, say_json


def command(
    log: options.LogPath,
    number: Annotated[int, typer.Argument(metavar="N", help="As `replay -a` numbers it.")],
    as_json: options.Json = False,
) -> None:
    """Show one event's dice, modifiers, rule and causes."""
    explained = certamen.explain(log, number)
    if as_json:
        say_json(explained.as_json())
        return
    for paragraph in str(explained).split("\n\n"):
        heading, _, body = paragraph.partition("\n")
        say(heading, bold=True)
        say(f"{body}\n")
