"""All that the command line prints goes through here, so that users' text stays text."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import typer

from certamen.report.text import safe as safe
from certamen.report.text import shell_word as shell_word


def say(text: str = "", **style: Any) -> None:
    """Print a result. `style` is as for `typer.style`, and applies only on a terminal."""
    text = safe(text)
    if style and sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        text = typer.style(text, **style)
    encoding = sys.stdout.encoding or "utf-8"
    _unless_closed(
        lambda: sys.stdout.write(text.encode(encoding, "replace").decode(encoding) + "\n")
    )


def say_json(value: Any) -> None:
    _unless_closed(lambda: print(json.dumps(value, indent=2)))


def say_or_save(text: str, path: Path | None) -> None:
    """Print a file's text, or write it where no file is yet."""
    if path is None:
        say(text.rstrip("\n"))
        return
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    warn(f"Saved in {path}")


def flush() -> None:
    _unless_closed(sys.stdout.flush)


def _unless_closed(write: Callable[[], object]) -> None:
    """A reader that leaves early, as `head` does, must not cost the rest of the log."""
    try:
        write()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise


def warn(text: str) -> None:
    """Print to stderr."""
    print(safe(text), file=sys.stderr)


def say_table(rows: Sequence[Sequence[str]]) -> None:
    """Aligned columns under the headings in the first row. No cell is ever cut short."""
    from rich.cells import cell_len

    cells = [[safe(cell).replace("\n", " ") for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for index, row in enumerate(cells):
        padded = (
            cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
        )
        say("  ".join(padded).rstrip(), **({} if index else {"bold": True}))
