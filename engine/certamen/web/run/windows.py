"""The players' windows. Each has a token of its own, which shows one side's view of one log."""

import threading
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec

from certamen.core.field.layout import Layout
from certamen.log.reading import Log
from certamen.log.viewing.one_side import OneSide
from certamen.viewer.frames import PlaybackReader
from certamen.web.folder import LOGS, Folder, Signature, signature
from certamen.web.guard import new_token
from certamen.web.maps import Pictures
from certamen.web.workers import Report, Worker


@dataclass
class _Window:
    log: str
    side: str
    read_as: Signature | None = None
    shown: dict[str, Any] = field(default_factory=dict)


class Windows:
    def __init__(self, folder: Folder, pictures: Pictures) -> None:
        self.folder = folder
        self.pictures = pictures
        self._lock = threading.Lock()
        self._windows: dict[str, _Window] = {}
        self._worker = Worker()
        """A side's view is made from the whole log, and the table must not wait for that."""

    def open(self, log: str, side: str) -> str:
        """Returns the window's token."""
        self.folder.file(log, LOGS)
        self._windows[token := new_token()] = _Window(log, side)
        return token

    def has(self, token: str) -> bool:
        return token in self._windows

    def look(self, token: str, seen: str) -> dict[str, Any] | None:
        """None if there is nothing new for the side to see, whatever else has happened."""
        with self._lock:
            self._renew(window := self._windows[token])
            return None if window.shown["version"] == seen else window.shown

    def shows(self, token: str, picture: int) -> bool:
        shown = self._windows[token].shown
        return bool(shown) and str(picture) in shown["playback"].fields.pictures

    def _renew(self, window: _Window) -> None:
        """It reads the log, so it also follows a game that is played in a terminal."""
        path = self.folder.file(window.log, LOGS)
        if (signed := signature(path)) == window.read_as:
            return
        shown, layouts = self._worker.result(_as_one_side, path, window.side)
        shown["playback"].fields = self.pictures.under(shown["playback"].fields, layouts)
        version = blake2b(msgspec.json.encode(shown), digest_size=12).hexdigest()
        window.read_as, window.shown = signed, shown | {"version": version}

    def close(self) -> None:
        self._worker.close()


def _as_one_side(report: Report, path: Path, side: str) -> tuple[dict[str, Any], list[Layout]]:
    log = Log(path)
    audience = OneSide(log, side)
    reader = PlaybackReader(audience)
    title = log.header.scenario.get("title") or "The fight"
    shown = {"title": title, "side": audience.side, "playback": reader.read()}
    return shown, reader.terrains.layouts
