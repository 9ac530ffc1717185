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
        from certamen.viewer.page import PAGE

        PAGE.check(html)
    elif curve:
        raise BadInput("--curve draws on a page; add --html FILE, or use `odds LOG --curve`")


def write_page(log: Path, html: Path | None, curve: bool, event: int | None = None) -> None:
    """Write the page, if one was asked for. It opens at `event`.

    Ctrl-C while the curve is worked out gives a page with the curve so far.
    """
    if not html:
        return
    from certamen.odds.batches import Interrupted
    from certamen.odds.curve import win_curve
    from certamen.viewer import write_viewer

    drawn = None
    try:
        if curve:
            with progress_bar() as progress:
                drawn = win_curve(log, progress=progress)
    except Interrupted as stop:
        write_viewer(log, html, event=event, curve=stop.result)
        stop.add_note(f"{html} has the curve so far.")
        raise
    write_viewer(log, html, event=event, curve=drawn or False)
