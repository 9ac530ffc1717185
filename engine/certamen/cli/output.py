"""All that the command line prints goes through here, so that users' text stays text."""

import errno
import json
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TextIO

import typer

from certamen.core.errors import BadInput
from certamen.report.text import safe as safe
from certamen.report.text import shell_word as shell_word

_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # The second is how Windows says it.
_failures: list[str] = []
"""Why output was lost, to be told once the command has done its work."""


def say(text: str = "", end: str = "\n", **style: Any) -> None:
    """Print a result. `style` is as for `typer.style`, and applies only on a terminal."""
    text = safe(text)
    if style and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        text = typer.style(text, **style)
    _write(sys.stdout, text + end)


def say_json(value: Any) -> None:
    _write(sys.stdout, json.dumps(value, indent=2) + "\n")


def say_or_save(text: str, path: Path | None) -> None:
    """Print a file's text, or write it where no file is yet."""
    if path is None:
        say(text.rstrip("\n"))
        return
    from certamen.report.saving import FileKind

    warn(f"Saved in {FileKind('the file').save(path, text)}")


def warn(text: str, end: str = "\n") -> None:
    """Print to stderr, after all that has been said."""
    flush()
    _write(sys.stderr, safe(text) + end)
    _unless_lost(sys.stderr, sys.stderr.flush)


def flush() -> None:
    _unless_lost(sys.stdout, sys.stdout.flush)


def finish() -> None:
    flush()
    if _failures:
        raise BadInput(f"the output cannot be written: {_failures.pop()}")


def _write(stream: TextIO, text: str) -> None:
    encoding = stream.encoding or "utf-8"
    _unless_lost(stream, lambda: stream.write(text.encode(encoding, "replace").decode(encoding)))


def _unless_lost(stream: TextIO, write: Callable[[], object]) -> None:
    """Neither a reader that leaves early, as `head` does, nor a full disk may cost a log."""
    try:
        write()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno not in _READER_LEFT:
            _failures.append("it is closed" if error.errno == errno.EBADF else str(error.strerror))


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """Aligned columns under the headings in the first row. No cell is ever cut short."""
    from rich.cells import cell_len

    cells = [[safe(cell).replace("\n", " ") for cell in row] for row in rows]
    headings = cells[:1]
    width = sum(_widths(cells)) + 2 * len(cells[0])
    if sys.stdout.isatty() and width > shutil.get_terminal_size().columns:  # Stack the headings.
        halves = [heading.rpartition(" ") for heading in cells[0]]
        headings = [[half[0] for half in halves], [half[2] for half in halves]]
        headings = [row for row in headings if any(row)]
    cells[:1] = headings
    widths = _widths(cells)
    for index, row in enumerate(cells):
        padded = (
            cell + " " * (room - cell_len(cell)) for cell, room in zip(row, widths, strict=True)
        )
        style: dict[str, Any] = {"bold": True} if index < len(headings) else {}
        say("  ".join(padded).rstrip(), **style)


def _widths(cells: Sequence[Sequence[str]]) -> list[int]:
    from rich.cells import cell_len

    return [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
