from typing import Annotated, Any

import typer

import certamen
from certamen.cli import options
from certamen.cli.output import say_json, say_or_save, warn


def command(
    log: options.LogPath,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Only this side.")] = None,
    out: options.NewFile = None,
    as_json: options.Json = False,
) -> None:
    """Write those who lived as a library file, wounds and all."""
    from certamen.core.names import slug
    from certamen.importers.writing import _short_names, shelves_text

    opened = certamen.Log(log)
    entries = certamen.survivors(opened, side)
    if as_json:
        say_json({"combatants": entries, "library": entries.library})
    if as_json and not out:
        return
    creatures = entries.library["combatants"]
    filed: dict[str, Any] = {}
    for entry in entries:
        name = entry["name"]
        if slug(name) in creatures:  # Or each that is summoned would come with this one's wounds.
            name = f"surviving {name}"
            warn(f"{entry['name']} is filed as '{name}', since a spell or shape needs its name.")
        filed[name] = entry
    filed |= {k: v for k, v in _short_names([*filed]).items() if slug(k) not in creatures}
    text = shelves_text(opened.rules.name, {"combatants": filed | creatures})
    say_or_save(text, out, "the library")
