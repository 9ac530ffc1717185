"""CSV for a spreadsheet, in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import TextIO

from certamen.core.errors import BadInput, Problem
from certamen.report.text import safe

Cell = str | int | float | None

_FORMULA = tuple("=+-@＝＋－＠")
_ENCODING = "utf-8-sig"  # Without the mark, Excel reads the bytes as the local code page.


def as_text(cell: Cell) -> Cell:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(cell, str):
        return cell
    return f"'{safe(cell)}" if cell.lstrip().startswith(_FORMULA) else safe(cell)


def _put(file: TextIO, rows: Iterable[Sequence[Cell]]) -> None:
    # Text is always quoted, so that a reader who splits at semicolons finds no new cell in it.
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(as_text, row) for row in rows)


def _encoded(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    _put(text, rows)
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
    path = Path(place)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding=_ENCODING, errors="replace", newline="") as file:
        _put(file, chain([headings], rows))
    return path
