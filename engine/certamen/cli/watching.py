"""The `--html` and `--curve` options of the commands that write a fight's page."""

from pathlib import Path
from typing import Annotated

import typer

from certamen.cli.sampling import progress_bar
from certamen.core.errors import BadInput

Html = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also write a page to watch in a browser.")
]
Curve = Annotated[
    bool, typer.Option("--curve", help="Draw the win chance, round by round, on that page.")
]


def check_page(html: Path | None, curve: bool) -> None:
    """Refuse bad options before any work is done."""
    if html:
        from certamen.viewer import check_free

        check_free(html)
    elif curve:
        raise BadInput("--curve draws on a page; add --html FILE")


def write_page(log: Path, html: Path | None, curve: bool, event: int | None = None) -> None:
    """Write the page, if one was asked for. It opens at `event`."""
    if html:
        from certamen.odds.curve import win_curve
        from certamen.viewer import write_viewer

        drawn = None
        if curve:
            with progress_bar() as progress:
                drawn = win_curve(log, progress=progress)
        write_viewer(log, html, event=event, curve=drawn or False)
