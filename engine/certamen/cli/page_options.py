"""The options of the commands that write a fight's page."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import certamen
from certamen.core.errors import BadInput

Html = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Also write a page to watch in a browser.")
]
Curve = Annotated[
    bool, typer.Option("--curve", help="Draw the win chance, round by round, on that page.")
]
Notes = Annotated[
    bool, typer.Option("--notes", help="Put the game master's notes and `about` on that page.")
]
Maps = Annotated[
    list[Path] | None,
    typer.Option("--map", metavar="FILE", help="Put this map file's picture on that page."),
]
Side = Annotated[
    str | None, typer.Option(metavar="NAME", help="Write only what this side knows in the files.")
]


@dataclass(frozen=True)
class PageOptions:
    html: Path | None
    curve: bool
    notes: bool
    side: str | None
    maps: list[Path] | None = None

    def check(self, *, exporting: bool = False) -> None:
        """Refuse bad options before any work is done."""
        if self.html:
            from certamen.viewer.fight_page import check_page

            check_page(self.html, curve=self.curve, notes=self.notes, side=self.side)
        elif self.curve:
            raise BadInput("--curve draws on a page; add --html FILE, or use `odds LOG --curve`")
        elif self.notes:
            raise BadInput("--notes puts notes on a page; add --html FILE")
        elif self.maps:
            raise BadInput("--map puts a picture on a page; add --html FILE")
        elif self.side is not None and not exporting:
            raise BadInput("--side is for a file that the players get; add --html FILE")

    def write(
        self, log: Path, event: int | None = None, scenario: "certamen.Scenario | None" = None
    ) -> None:
        """Write the page, if one was asked for. It opens at `event`.

        A `scenario` that was read from a file has its maps at hand.

        Ctrl-C while the curve is worked out gives a page with the curve so far.
        """
        if not self.html:
            return
        from certamen.cli.sampling import progress_bar

        write = partial(
            certamen.write_viewer,
            log,
            self.html,
            event=event,
            notes=self.notes,
            side=self.side,
            maps=self.maps or scenario or (),
        )
        drawn = None
        try:
            if self.curve:
                with progress_bar() as progress:
                    drawn = certamen.win_curve(log, progress=progress)
        except certamen.Interrupted as stop:
            write(curve=stop.result)
            stop.add_note(f"{self.html} has the curve so far.")
            raise
        write(curve=drawn or False)
