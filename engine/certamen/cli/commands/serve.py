from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from certamen.cli.output import flush, say


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="[FOLDER]", help="Your scenarios and logs. Default: this one.")
    ] = Path(),
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Default: 8765, or any that is free."),
    ] = None,
    no_open: Annotated[
        bool, typer.Option("--no-open", help="Print the address, and open no browser.")
    ] = False,
) -> None:
    """Prepare, run and look back on fights in your browser."""
    from certamen.web.serving import serve

    def announce(address: str, served: Any) -> None:
        say(address)
        say(f"Certamen is open at that address, on {served.root}. Ctrl-C closes it.")
        flush()

    with suppress(KeyboardInterrupt):
        serve(folder, port, not no_open, announce)
