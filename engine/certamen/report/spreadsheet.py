"""CSV for a spreadsheet, in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import TextIO

from certamen.report.saving import FileKind, Place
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


class Spreadsheet:
    """It replaces only a sheet with the same headings."""

    def __init__(self, headings: Sequence[str]) -> None:
        self.headings = headings
        _put(text := io.StringIO(), [headings])
        top = text.getvalue().encode(_ENCODING)
        refusal = "is not a sheet that this command wrote, so it was kept; name another file"
        self.kind = FileKind("the sheet", lambda old: old.read(len(top)) == top, refusal, _ENCODING)

    def write(self, place: Place, rows: Iterable[Sequence[Cell]]) -> Path:
        with self.kind.open(place) as file:
            _put(file, chain([self.headings], rows))
        return Path(place)
