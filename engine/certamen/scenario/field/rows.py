"""From a plan's text to its rows. A space is floor, so a stray one would move a wall unseen."""

import re
from collections import Counter
from collections.abc import Iterator
from textwrap import dedent
from unicodedata import normalize

from certamen.core import limits
from certamen.scenario.field.forms import HOW_TO_DRAW, FieldError

_UNSEEN = re.compile("[\u200b-\u200f\u2060\ufeff]")
_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_COMMENT = re.compile(r"\s+#\s*[^\W\d]{2}[^#]*")
_FEWEST_ALIKE = 3
"""Rows that must agree, for another to look like a slip."""


def rows_of(text: str) -> list[str]:
    text = _SPACE.sub(" ", _UNSEEN.sub("", normalize("NFC", text))).replace("…", "...")
    rows = dedent("\n".join(map(str.rstrip, text.splitlines()))).strip("\n").split("\n")
    if len(rows) == 1 and " " in rows[0]:  # YAML has joined the rows.
        raise FieldError(HOW_TO_DRAW, "plan")
    if not 0 < max(map(len, rows)) * len(rows) <= limits.PLAN_CELLS:
        raise FieldError(f"a plan has from 1 to {limits.PLAN_CELLS:,} squares", "plan")
    for slip in _slips(rows):
        raise FieldError(f"{slip}; where floor is meant, draw it with `.`", "plan")
    return rows


def _slips(rows: list[str]) -> Iterator[str]:
    if "" in rows:
        yield f"row {rows.index('') + 1} of the plan is blank"
    if len(rows) >= _FEWEST_ALIKE and all(row[1::2].isspace() for row in rows):
        yield "the plan has a space between its squares"
    spans = [(len(row) - len(row.lstrip()), len(row)) for row in rows]
    [((start, end), alike)] = Counter(spans).most_common(1)
    for number, (row, (first, last)) in enumerate(zip(rows, spans, strict=True), 1):
        if _COMMENT.fullmatch(row, end):
            yield f"row {number} of the plan has a comment, which would be drawn"
        is_shifted = first != start and last - first == end - start
        if is_shifted and alike == len(rows) - 1 >= _FEWEST_ALIKE:
            yield f"row {number} of the plan is not indented as the others are"
