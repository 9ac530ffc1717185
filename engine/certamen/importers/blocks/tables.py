"""Attack lines as a table's rows, whether they have borders, run on, or put a cell on each line."""

import re
from collections.abc import Iterator

from certamen.importers.blocks import naming
from certamen.importers.blocks.labels import COLUMNS
from certamen.importers.blocks.line import ALTERNATIVES, ASIDE, WORDY, Attack
from certamen.importers.blocks.page import MARK, STRESS

_CELL = re.compile(
    rf"{ASIDE}|(?:(?<![^\s|,:)\d{MARK}])|(?=\+|-\d++ [-+]\d))"
    rf"(?P<value>[-+] ?[1-9]\d{{0,3}}|(?<!\d)[-+]?\d{{1,4}}|\+ 0"
    rf"|n/a|n\.a\.|na|none|-{{1,3}}|{WORDY}"
    rf"|(?<=\s){MARK}(?= (?:[-+\d|]|n/a)| ?\n|$))"
    rf"(?P<more>{ALTERNATIVES}|{MARK}?\s?\([-+]?\d[^()]{{0,40}}+\))?(?![^\s|,;.+{MARK}-])",
    re.IGNORECASE,
)
_WORD = re.compile(r"[ |]++(?P<value>[^\W\d]{2,15}+\.?)(?P<more>)")
_NAME = re.compile(r" [A-Z]")
_RANGE = re.compile(r"(?<=[\da]) (?:Touch|Close|Reach|Near|Far|Sight)\b(?! [-+\d])")
_MISSILE = re.compile(r"bow|sling|throw|javelin", re.IGNORECASE)
_LISTED = ("note", "notes", "special", "soak")
"""The further columns that bear on a fight."""

Cells = list[re.Match[str]]


def read(header: str, text: str) -> tuple[list[Attack], list[str]]:
    """The rows under a header, and whatever else stands among them."""
    columns = [_column(word) for word in re.findall(r"\w+", header)]
    if "/" in header:
        text = re.sub(r"(?<=[\da-])/(?=[-+\dn])", " ", text)
    if "range" in columns:
        text = _RANGE.sub(" n/a", text)
    text = "\n".join(_filled(line, columns) for line in text.split("\n"))
    runs = _across_words(list(_runs_of_cells(text, len(columns))), _needed(columns), text)
    rows = [row for run in runs if (row := _row(run, columns, text))]
    return naming.named(rows, text, tabled=True)


def _column(word: str) -> str:
    known = (key for key, words in COLUMNS.items() if re.fullmatch(words, word, re.IGNORECASE))
    return next(known, word.lower().replace("rng", "range"))


def _needed(columns: list[str]) -> int:
    """How many cells a row must have: those after the totals, such as Load, may be blank."""
    return max((n for n, column in enumerate(columns, 1) if column in COLUMNS), default=0)


def _filled(line: str, columns: list[str]) -> str:
    """A bordered row with its empty cells spelt out, unless its numbers only slipped a cell."""
    name, *cells = map(str.strip, line.strip().removeprefix("|").removesuffix("|").split("|"))
    if len(cells) != len(columns) or re.search(r"[-+]\d", name):
        return line
    width = _needed(columns)
    totals = cells[:width]
    figures = sum(bool(cell["value"]) for cell in _CELL.finditer(" ".join(totals)))
    if figures < 2:
        return line
    if figures < width:
        totals = [cell or "n/a" for cell in totals]
    extras = zip(columns[width:], cells[width:], strict=True)
    notes = [f"{column} {cell}." for column, cell in extras if cell and column in _LISTED]
    return " | ".join([name, *totals, *notes])


def _runs_of_cells(text: str, width: int) -> Iterator[Cells]:
    run: Cells = []
    for cell in _CELL.finditer(text):
        if not cell["value"]:
            continue
        gap = text[run[-1].end() : cell.start()].strip(f" \n{STRESS}|,{MARK}") if run else ""
        if gap and not (len(run) < width and re.fullmatch(ASIDE, gap)):
            yield run
            run = []
        run.append(cell)
    yield run


def _across_words(runs: list[Cells], width: int, text: str) -> list[Cells]:
    """Joins the halves of a row that has a word for one of its totals, such as `auto`."""
    joined: list[Cells] = []
    for run in runs:
        half = joined[-1] if joined else []
        word = _WORD.match(text, half[-1].end()) if half else None
        adjacent = word and not text[word.end() : run[0].start()].strip(f" |{MARK}")
        if word and adjacent and len(half) + 1 + len(run) == width:
            half += [word, *run]
        else:
            joined.append(run)
    return joined


def _row(run: Cells, columns: list[str], text: str) -> Attack | None:
    if len(run) == len(columns) + 1:
        run = _without_stray(run)
    row = Attack(start=run[0].start() if run else 0)
    if _needed(columns) <= len(run) <= len(columns):
        columns = columns[: len(run)]
    elif len(run) == len(columns) - 1 and columns[-1] == "fatigue":
        blank = "defense" if _MISSILE.search(text, max(0, row.start - 16), row.start) else "fatigue"
        row.doubts.append(f"the row is a number short, taken to be its {blank}")
        columns = [column for column in columns if column != blank]
    elif len(run) == len(columns) + 1 and columns[-1] == "damage":
        row.doubts.append("the row has a number more than its header, taken to be its fatigue")
        columns = [*columns, "fatigue"]
    if len(run) != len(columns):
        return None
    for column, cell in zip(columns, run, strict=True):
        if row.totals:
            row.remark(text[row.end : cell.start()])
        row.take(column, cell)
    if _is_bare(run[-1]) and not any(map(_is_bare, run[:-1])) and _NAME.match(text, row.end):
        row.doubts.append(f"its last number, {run[-1]['value']}, may belong to the next name")
    return row


def _is_bare(cell: re.Match[str]) -> bool:
    """Whether it is a digit with no sign, or a mark: either may be part of a name or a note."""
    return bool(re.fullmatch(rf"[1-9]|{MARK}", cell["value"]))


def _without_stray(run: Cells) -> Cells:
    """A row without the one bare cell at its edge, as in `Claw 2`."""
    bare = [index for index, cell in enumerate(run) if _is_bare(cell)]
    if bare[:1] == [0] and len(run) - 1 not in bare:
        return run[1:]
    return run[:-1] if bare == [len(run) - 1] else run
