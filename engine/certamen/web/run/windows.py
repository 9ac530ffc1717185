"""The players' windows. Each has a token of its own, which shows one side's view of one log."""

import threading
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

import msgspec

from certamen.log.reading import Log
from certamen.log.viewing.one_side import OneSide
from certamen.viewer.frames import PlaybackReader
from certamen.web.folder import LOGS, Folder, Signature, signature
from certamen.web.guard import new_token
from certamen.web.maps import Pictures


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

    def open(self, log: str, side: str) -> str:
        """Returns the window's token."""
        with self._lock:
            for token, window in self._windows.items():
                if (window.log, window.side) == (log, side):
                    return token
            self._renew(window := _Window(log, side))
            self._windows[token := new_token()] = window
            return token

    def has(self, token: str) -> bool:
        return token in self._windows

    def look(self, token: str, seen: str) -> dict[str, Any] | None:
        """None if there is nothing new for the side to see, whatever else has happened."""
        with self._lock:
            self._renew(window := self._windows[token])
            return None if window.shown["version"] == seen else window.shown

    def shows(self, token: str, picture: int) -> bool:
        return str(picture) in self._windows[token].shown["playback"].fields.pictures

    def _renew(self, window: _Window) -> None:
        """It reads the log, so it also follows a game that is played in a terminal."""
        path = self.folder.file(window.log, LOGS)
        if (signed := signature(path)) == window.read_as:
            return
        log = Log(path)
        audience = OneSide(log, window.side)
        reader = PlaybackReader(audience)
        playback = reader.read()
        playback.fields = self.pictures.under(playback.fields, reader.terrains.layouts)
        title = log.header.scenario.get("title") or "The fight"
        shown = {"title": title, "side": audience.side, "playback": playback}
        version = blake2b(msgspec.json.encode(shown), digest_size=12).hexdigest()
        window.read_as, window.shown = signed, shown | {"version": version}
