"""The games that pages have open.

A game's log is locked only while it takes an answer, so that a terminal can take it over at any
time. If the log has changed, the game is restored from it: nothing else is kept that matters.
"""

import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from msgspec import structs

from certamen.core.errors import BadInput
from certamen.log.locking import Locked, WriteLock
from certamen.log.reading import Log
from certamen.log.viewing.audience import Audience
from certamen.log.viewing.narration import Line
from certamen.report.saving import Unwritable
from certamen.table.dialogue import Dialogue
from certamen.table.game import Game
from certamen.table.playing import open_game
from certamen.viewer.frames import PlaybackReader
from certamen.web.calls import Stale
from certamen.web.folder import LOGS, Folder, Signature, signature
from certamen.web.guard import new_token
from certamen.web.maps import Pictures
from certamen.web.run import rolls
from certamen.web.run.overrulings import overrulings
from certamen.web.run.prompts import prompt

_TABLES_KEPT = 8


class Tables:
    def __init__(self, folder: Folder, pictures: Pictures) -> None:
        self.folder = folder
        self.pictures = pictures
        self._lock = threading.Lock()
        self._tables: dict[Path, _Table] = {}

    def look(self, log: str, seen: str = "") -> dict[str, Any] | None:
        """None if the game is still at the step that the page has `seen`."""
        with self._lock:
            table = self._table(log)
            return None if table.step == seen else self._shown(table)

    def answer(self, log: str, step: str, typed: str) -> dict[str, Any]:
        """Take a line as the terminal would. It is in the log before this returns."""
        with self._lock:
            table = self._table(log)
            if table.step != step or not table.hear(typed):
                table.catch_up()
                raise Stale(self._shown(table))
            return self._shown(table) | {"said": table.said}

    def close(self) -> None:
        with self._lock:
            for table in self._tables.values():
                table.close()

    def _table(self, log: str) -> "_Table":
        path = self.folder.lockable(self.folder.file(log, LOGS))
        self.folder.inside(rolls.roll_file(path))
        table = self._tables.pop(path) if path in self._tables else _Table(path)
        self._tables[path] = table
        if len(self._tables) > _TABLES_KEPT:
            self._tables.pop(next(iter(self._tables))).close()
        table.catch_up()
        return table

    def _shown(self, table: "_Table") -> dict[str, Any]:
        game, terrains, playback = table.game, table.reader.terrains, table.playback
        fields = self.pictures.under(playback.fields, terrains.layouts)
        shown = {
            "step": table.step,
            "title": table.log.header.scenario.get("title") or table.path.stem,
            "game": table.log.rules.title,
            "playback": structs.replace(playback, fields=fields),
        }
        if table.reader.world.ending:
            return shown | {"prompt": {"kind": "end"}}
        if game is None:
            kind = "elsewhere" if table.is_elsewhere else "shut"
            return shown | {"prompt": {"kind": kind, "why": self.folder.told(table.why_shut)}}
        return shown | {
            "prompt": prompt(game),
            "overrulings": overrulings(game),
            "seats": {"chooses": game.seats.chooses, "rolls": game.seats.rolls},
            "pause": game.pause,
            "can_undo": game.can_undo,
        }


class _Table:
    """One game, and the `Console` of its dialogue."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.game: Game | None = None
        self.why_shut = ""
        self.said: list[str | Sequence[Sequence[str]]] = []
        """In reply to the last answer, and not in the story."""
        self.is_elsewhere = False
        self._left_as: Signature | None = None
        self._open = ExitStack()

    def catch_up(self) -> None:
        """With whatever another program has done."""
        found = signature(self.path)
        if found == self._left_as and not (self.is_elsewhere and _is_free(self.path)):
            return
        pause = self.game.pause if self.game else "round"
        self.close()
        try:
            game = self._open.enter_context(open_game(self.path, pause=pause, tell=self.tell))
            game.advance()
            rolls.take_up(game)
            found = signature(self.path)
            game.journal.unlock()
            self.game, self.is_elsewhere = game, False
        except BadInput as error:
            self.close()
            self.is_elsewhere, self.why_shut = isinstance(error, Locked), error.problems[0].message
        self.log = Log(self.path)
        self.reader = PlaybackReader(Audience(self.log))
        self._read()
        self._left_as = found

    def hear(self, typed: str) -> bool:
        """False if the game is not as it was left."""
        if self.game is None:
            return False
        self.said = []
        try:
            with WriteLock(self.path) as lock:
                if signature(self.path) != self._left_as:
                    return False
                self._left_as = None  # Should this fail part way, the log alone is believed.
                try:
                    Dialogue(self.game, self).hear(typed)
                except EOFError:
                    self.say("The game is saved. You may close this tab at any time.")
                except Unwritable:
                    raise
                except (BadInput, ValueError) as error:
                    self._left_as = signature(self.path)
                    raise BadInput(str(error)) from None
                rolls.keep(self.game)
                self._left_as, lock.finished = signature(self.path), self.game.journal.is_over
        except Locked:
            self._left_as = None
            return False
        self._read()
        return True

    def _read(self) -> None:
        self.playback = self.reader.read(self.game.journal.count if self.game else None)
        self.step = new_token()

    def close(self) -> None:
        if self.game:
            self.game.journal.abandon()
        self.game = self._left_as = None
        self._open.close()

    def ask(self, prompt: str) -> str:
        raise EOFError

    def say(self, text: str) -> None:
        self.said.append(text)

    def tell(self, line: Line) -> None:
        if line.kind == "arithmetic":  # A roll of real dice, which the story leaves out.
            self.say(line.text)

    def table(self, rows: Sequence[Sequence[str]]) -> None:
        self.said.append([[*map(str, row)] for row in rows])


def _is_free(log: Path) -> bool:
    with suppress(Locked), WriteLock(log):
        return True
    return False
