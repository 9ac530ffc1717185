"""CSV for a spreadsheet, in which users' text stays text."""

import csv
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

from certamen.report.saving import FileKind, Place
from certamen.report.text import safe

Cell = str | int | float | None

_FORMULA = tuple("=+-@＝＋－＠")
_ENCODING = "utf-8-sig"  # Without the mark, Excel reads the bytes as the local code page.


def as_text(cell: Cell) -> Cell:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if not (cell and isinstance(cell, str)):
        return cell
    return f"'{safe(cell)}" if cell.lstrip().startswith(_FORMULA) else safe(cell)


class Spreadsheet:
    """It replaces only an unedited sheet with the same first heading."""

    def __init__(self, headings: Sequence[str]) -> None:
        self.headings = headings
        top = f'"{headings[0]}",'.encode(_ENCODING)
        refusal = "is not a sheet that this command wrote, so it was kept; name another file"
        self.kind = FileKind(
            "the sheet",
            lambda old: old.read(len(top)) == top,
            refusal,
            _ENCODING,
            has_comments=False,
        )

    def write(self, place: Place, rows: Iterable[Sequence[Cell]]) -> Path:
        with self.kind.open(place) as file:
            # Text is always quoted, so that a reader who splits at semicolons finds no new cell.
            writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
            writer.writerows(map(as_text, row) for row in chain([self.headings], rows))
        return Path(place)
