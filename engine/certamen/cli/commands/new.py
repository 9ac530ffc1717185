from pathlib import Path
from typing import Annotated

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say_json, say_or_save, shell_word, warn

_NAME = "Newcomer"


def command(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Default: print it.")
    ] = None,
    rules: options.Rules = "ars4",
    character: Annotated[
        str, typer.Option(metavar="METHOD", help="Make a character instead, by `roll` or `points`.")
    ] = "",
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="The character's.")] = _NAME,
    seed: options.Seed = None,
    as_json: options.Json = False,
) -> None:
    """Write a scenario to start from, or a new character."""
    from secrets import randbits

    from certamen.importers.writing import library_text

    if character:
        sheet = certamen.new_character(
            character, randbits(32) if seed is None else seed, rules, name
        )
        text = library_text(rules, [sheet])
    else:
        if seed is not None or name != _NAME:
            warn("note: --seed and --name change nothing without --character")
        text = certamen.starter(rules, shell_word(file.name) if file else "FILE")
    if as_json:
        say_json(sheet if character else {"text": text})
    if file or not as_json:
        say_or_save(text, file, "the library" if character else "the scenario")
