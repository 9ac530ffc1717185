"""CSV for a spreadsheet, in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from certamen.core.errors import BadInput, Problem

Cell = str | int | float | None

_ENCODING = "utf-8-sig"  # Without the mark, Excel reads the bytes as the local code page.


def as_text(cell: Cell) -> Cell:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    runs = isinstance(cell, str) and (
        cell.lstrip()[:1] in tuple("=+-@") or cell[:1] in ("\t", "\r")
    )
    return f"'{cell}" if runs else cell


def _encoded(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    # Text is always quoted, so that a reader who splits at semicolons finds no new cell in it.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(as_text, row) for row in rows)
    return text.getvalue().encode(_ENCODING, "replace")


def check_free(place: str | PathLike[str], headings: Sequence[str]) -> None:
    """Refuse a place that holds anything but such a sheet. Call it before any long work."""
    path, top = Path(place), _encoded([headings])
    if path.is_dir():
        raise BadInput(Problem("this is a folder; name a file for the sheet", str(path)))
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(top)) not in (b"", top):
                cause = "is not a sheet that this command wrote, so it was kept; name another file"
                raise BadInput(Problem(cause, str(path)))


def write(
    place: str | PathLike[str], headings: Sequence[str], rows: Iterable[Sequence[Cell]]
) -> Path:
    check_free(place, headings)
    path, content = Path(place), _encoded([headings, *rows])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
