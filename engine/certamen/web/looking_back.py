"""A log in the folder: to watch with its audit, to fork, and to save as a page."""

from pathlib import Path
from typing import Any

import certamen
from certamen.core.errors import BadInput
from certamen.core.events import Joined
from certamen.core.field.layout import FieldLaid
from certamen.encounter import new_seed
from certamen.log.reading import Log
from certamen.viewer.fight_page import STYLES, page_values
from certamen.viewer.page import render
from certamen.web.folder import LOGS, Folder
from certamen.web.maps import Pictures


class LookingBack:
    def __init__(self, folder: Folder, pictures: Pictures) -> None:
        self.folder = folder
        self.pictures = pictures

    def values(self, log: str) -> dict[str, Any]:
        """For the viewer's page, with the game master's notes."""
        path = self.folder.file(log, LOGS)
        values = page_values(path, notes=True, maps=self._maps(path))
        sides = (event.side for event in Log(path) if isinstance(event, Joined))
        in_play = values["header"].open and not certamen.replay(path).world.over
        return {**values, "sides": [*dict.fromkeys(sides)], "in_play": in_play}

    def page(self, log: str, side: str | None = None, notes: bool = False) -> str:
        """The same as `replay --html` writes. The browser saves it where the user says."""
        path = self.folder.file(log, LOGS)
        values = page_values(path, side=side, notes=notes and not side, maps=self._maps(path))
        return render("fight.html", STYLES, "main", **values)

    def fork(self, log: str, event: int, at_the_table: bool, fresh: bool) -> str:
        """A new log that goes on from an event: in the user's hands, or by tactics to its end."""
        path = self.folder.file(log, LOGS)
        if certamen.replay(path, event=event).world.ending:
            raise BadInput("the fight is over by then; go back to an earlier moment")
        out = self.folder.free_log(f"{path.stem}-fork")
        if at_the_table:
            seed = new_seed() if fresh else None
            with certamen.open_game(path, event=event, seed=seed, out=out) as game:
                game.advance()
        else:
            certamen.fork(path, event=event, fresh=True, out=out)
        return self.folder.name(out)

    def _maps(self, path: Path) -> list[Path]:
        self.pictures.look_again()
        layouts = (event.layout for event in Log(path) if isinstance(event, FieldLaid))
        return [*dict.fromkeys(filter(None, map(self.pictures.file_of, layouts)))]
