"""The faces of a roll that is not finished. They are no event yet, so they wait beside the log."""

from contextlib import suppress
from pathlib import Path

import msgspec

from certamen.core.errors import BadInput
from certamen.report.saving import FileKind, plainly
from certamen.scenario.files.document import read_text
from certamen.table.game import Game
from certamen.table.requests import Die

_KEPT = FileKind("the unfinished roll", forced=True)


def roll_file(log: Path) -> Path:
    return log.with_name(f".{log.name}.roll")


def keep(game: Game) -> None:
    """After each answer. The log's size says which roll the faces are of."""
    file = roll_file(log := game.journal.path)
    if game.faces and isinstance(game.request, Die):
        _KEPT.save(file, msgspec.json.encode((log.stat().st_size, game.faces)).decode())
    else:
        with plainly(file):
            file.unlink(missing_ok=True)


def take_up(game: Game) -> None:
    """Give a game that has just been opened the faces that it had, if it has not moved on."""
    log = game.journal.path
    with suppress(BadInput, msgspec.DecodeError):
        size, faces = msgspec.json.decode(read_text(roll_file(log)), type=tuple[int, list[int]])
        for face in faces if size == log.stat().st_size else ():
            game.advance(face)
