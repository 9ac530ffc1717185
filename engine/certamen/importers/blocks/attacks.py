"""Attack lines, written out (`Axe: Init +1, Attack +9…`) or as a table's rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from certamen.importers.blocks.labels import COLUMNS, Section
from certamen.importers.blocks.page import MARK, STRESS, flat
from certamen.importers.blocks.values import NOTHING, NUMBER, number

_ASIDE = r"\([^()]{0,80}+\)"
_WORDY = r"(?:special|spec\b\.?|varies|variable|var\b\.?|see (?:below|above|text|powers?)|\?)"
_OTHER = rf"(?:\s?/\s?(?:{NUMBER}|n/a)){{1,5}}"
_HEADS = "|".join(f"(?P<{key}>{words})" for key, words in COLUMNS.items())
_FIELD = re.compile(
    rf"(?<![^\W\d])(?:{_HEADS})(?![^\W\d])\.?[\s:=|{MARK}]{{0,5}}"
    rf"(?P<value>{NUMBER}|{NOTHING}|{_WORDY}|(?<={MARK})|(?=[,;\n]|\+?\(|\Z))"
    rf"(?P<more>{_OTHER}|[-+]\d{{1,4}}\b|d\d+|\.\d+)?",
    re.IGNORECASE,
)
_CELL = re.compile(
    rf"{_ASIDE}|(?:(?<![^\s|,:)\d{MARK}])|(?=\+))"
    rf"(?P<value>[-+] ?[1-9]\d{{0,3}}|(?<!\d)[-+]?\d{{1,4}}|\+ 0"
    rf"|n/a|n\.a\.|na|none|-{{1,3}}|{_WORDY}"
    rf"|(?<=\s){MARK}(?= (?:[-+\d|]|n/a)| ?\n|$))"
    rf"(?P<more>{_OTHER}|{MARK}?\s?\([-+]?\d[^()]{{0,40}}+\))?(?![^\s|,;.+{MARK}-])",
    re.IGNORECASE,
)
_BETWEEN_FIELDS = re.compile(
    rf"[\s,;./|{MARK}]*+(?:\+?{_ASIDE}|[-+a-z][^,;:()]{{0,40}}+[,;])?[\s,;./|{MARK}]*+(?:and\s)?"
)
_JOINS = re.compile(r"(?:[&/+,(]|\b(?:and|with|of|or|the|on|when|in))\s*$", re.IGNORECASE)
_WRAPPED = re.compile(r"[(&/]|Shield\b(?! [Bb]ash)")
_REMARK = re.compile(
    rf"(?:{_ASIDE}|(?:[-+a-z]|(?:Range|Load)\W{{1,2}}\d)[^A-Z]*"
    rf"|{MARK}.*\d[^A-Z]*(?:Defen[^A-Z]*)?|.*[a-z]{{4}}[.;])\s+(?=[A-Z])",
    re.DOTALL,
)
"""What may come before a name on its line, and belongs to the attack before."""
_LONGEST_NAME = 70
_FEWEST_FIELDS = 3


@dataclass
class Attack:
    name: str = ""
    totals: dict[str, int | None] = field(default_factory=dict)
    """By column. None is `n/a`, or what could not be read; a column left out has no key."""
    doubts: list[str] = field(default_factory=list)
    start: int = 0
    end: int = 0

    def take(self, column: str, cell: re.Match[str]) -> None:
        value = cell["value"]
        numeric = re.fullmatch(NUMBER, value)
        self.totals[column] = number(value) if numeric else None
        if cell["more"] or not (numeric or re.fullmatch(NOTHING, value, re.IGNORECASE)):
            printed = flat(value + (cell["more"] or ""))
            self.doubts.append(f"{column} is printed " + (f"as {printed}" if printed else "blank"))
        self.end = cell.end()


def of(section: Section) -> tuple[list[Attack], list[str]]:
    """The attacks in a section, and whatever else it says."""
    text = section.text
    if section.key == "table":
        return _tabled(section.label, text)
    return _named([line for line in _runs_of_fields(text) if _is_attack(line, text)], text)


def _runs_of_fields(text: str) -> Iterator[Attack]:
    line = Attack()
    aside_end = 0
    for match in _FIELD.finditer(text):
        if match.start() < aside_end:
            continue
        column = next(key for key in COLUMNS if match[key])
        gap = text[line.end : match.start()]
        follows = _BETWEEN_FIELDS.fullmatch(gap) and f"\n{MARK}" not in gap
        continues = line.totals and follows and column not in line.totals
        if not (continues or match["value"]):
            continue  # A word of a name: `Tail Attack, Init +2`.
        if continues:
            if remark := flat(gap).strip(" ,;./").removesuffix("and"):
                line.doubts.append(f"{[*line.totals][-1]} is followed by {remark}")
        else:
            yield line
            line = Attack(start=match.start())
        line.take(column, match)
        aside = re.match(rf"[\s{MARK}]?{_ASIDE}", text[match.end() : match.end() + 90])
        aside_end = match.end() + (aside.end() if aside else 0)
    yield line


def _is_attack(line: Attack, text: str) -> bool:
    """Not `Attack +2 when mounted`, which a footnote might say."""
    before = text[max(0, line.start - 20) : line.start].lower()
    if "defense" in line.totals and "dodg" in before:
        return True
    return len(line.totals) >= _FEWEST_FIELDS or (
        len(line.totals) > 1 and before.rstrip().endswith(":")
    )


def _tabled(header: str, text: str) -> tuple[list[Attack], list[str]]:
    """The rows under a header, whether they have borders, run on, or put a cell on each line."""
    columns = [_column(word) for word in re.findall(r"\w+", header)]
    if "/" in header:
        text = re.sub(r"(?<=[\da-])/(?=[-+\dn])", " ", text)
    text = "\n".join(_filled(line, len(columns)) for line in text.split("\n"))
    rows = [_row(run, columns, text) for run in _runs_of_cells(text, len(columns))]
    return _named([row for row in rows if row], text, wraps=True)


def _column(word: str) -> str:
    known = (key for key, words in COLUMNS.items() if re.fullmatch(words, word, re.IGNORECASE))
    return next(known, word.lower())


def _filled(line: str, width: int) -> str:
    """A bordered row with its empty cells spelt out, unless its numbers only slipped a cell."""
    cells = [cell.strip() for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]
    figures = sum(bool(cell["value"]) for cell in _CELL.finditer(line))
    if len(cells) != width + 1 or not 1 < figures < width or re.search(r"[-+]\d", cells[0]):
        return line
    return " | ".join([cells[0], *(cell or "n/a" for cell in cells[1:])])


def _runs_of_cells(text: str, width: int) -> Iterator[list[re.Match[str]]]:
    run: list[re.Match[str]] = []
    for cell in _CELL.finditer(text):
        if not cell["value"]:
            continue
        gap = text[run[-1].end() : cell.start()].strip(f" \n{STRESS}|,{MARK}") if run else ""
        if gap and not (len(run) < width and re.fullmatch(_ASIDE, gap)):
            yield run
            run = []
        run.append(cell)
    yield run


def _row(run: list[re.Match[str]], columns: list[str], text: str) -> Attack | None:
    if len(run) == len(columns) + 1:
        run = _without_stray(run)
    row = Attack(start=run[0].start() if run else 0)
    if len(run) == len(columns) - 1 and columns[-1] == "fatigue":
        shoots = re.search(
            r"bow|sling|throw|javelin", text[max(0, row.start - 16) : row.start], re.I
        )
        blank = "defense" if shoots else "fatigue"
        row.doubts.append(f"the row is a number short, taken to be its {blank}")
        columns = [column for column in columns if column != blank]
    elif len(run) == len(columns) + 1 and columns[-1] == "damage":
        row.doubts.append("the row has a number more than its header, taken to be its fatigue")
        columns = [*columns, "fatigue"]
    if len(run) != len(columns):
        return None
    for column, cell in zip(columns, run, strict=True):
        if row.totals and (remark := flat(text[row.end : cell.start()])):
            row.doubts.append(f"{[*row.totals][-1]} is followed by {remark}")
        row.take(column, cell)
    return row


def _without_stray(run: list[re.Match[str]]) -> list[re.Match[str]]:
    """A row without the number or mark that belongs to a name or note, as in `Claw 2`."""
    first, last = (re.fullmatch(rf"[1-9]|{MARK}", cell["value"]) for cell in (run[0], run[-1]))
    if bool(first) != bool(last):
        return run[1:] if first else run[:-1]
    return run


def _named(
    lines: list[Attack], text: str, *, wraps: bool = False
) -> tuple[list[Attack], list[str]]:
    """Shares the text between lines of numbers among their names and notes."""
    notes: list[str] = []
    previous = None
    for line in [*lines, None]:
        gap = text[previous.end if previous else 0 : line.start if line else len(text)]
        if previous and wraps:
            gap = _finish_name(previous, gap, last=line is None)
        note, name = _part(gap) if line else (gap, "")
        if re.search(r"\w", note := flat(note).lstrip(". ")):
            attached = previous and not re.match(rf"[^\w(]*[\n;]\s?{MARK}|\W*\n\n", gap[:20])
            (previous.doubts if previous and attached else notes).append(note)
        if line:
            line.name = flat(name).replace(":", "").strip(" .-=") or "attack"
        previous = line
    return lines, notes


def _finish_name(row: Attack, gap: str, *, last: bool) -> str:
    """A name that wrapped in its cell is printed on both sides of the row's numbers."""
    lead = rf"[\s|{MARK}]*+"
    if row.name.count("(") > row.name.count(")"):
        pattern = r"[^()]{0,40}\)"
    elif _JOINS.search(row.name):
        pattern = r"(?:\w{1,12}\s*+)?[Ss]hield\b|" + (
            r"[\w ]{1,30}" if last else r"[\w ]{1,30}$|\w+"
        )
    else:
        paired = re.search(r"[&/]| and ", row.name) and "shield" not in row.name.lower()
        pattern = r"\([^()\d]{1,20}\)" + (r"|[Ss]hield\b(?!\s*+(?:[Bb]ash|\Z))" if paired else "")
        pattern += r"|[Ss]hield\b" if paired and last else ""
    if not (rest := re.match(rf"{lead}({pattern})", gap, re.MULTILINE)):
        return gap
    row.name += ("" if row.name.endswith("/") else " ") + flat(rest[1])
    return gap[rest.end() :]


def _part(gap: str) -> tuple[str, str]:
    """The text before a line's numbers, as a note and then the line's name."""
    gap = gap.rstrip(f" \n{STRESS}|:,(-{MARK}")
    cut = max(0, len(gap) - 300)
    lead = re.match(rf"{MARK}?[\s|.,;)]*+(?:-\s(?=[A-Z]))?", gap[cut:])
    start = cut + (lead.end() if lead else 0)
    breaks = [start, *(m.end() for m in re.compile(rf"[\n{STRESS}]+").finditer(gap, start))]
    while len(breaks) > 1 and _continues(gap[breaks[-2] : breaks[-1]], gap[breaks[-1] :]):
        breaks.pop()
    start = breaks[-1]
    if own := _REMARK.match(gap, start):
        start = own.end()
    if len(gap) - start > _LONGEST_NAME:
        tail = gap[-_LONGEST_NAME:]
        capital = re.search(r"(?:\b[A-Z][\w']*\s)*\b[A-Z][^A-Z]*$|\S*$", tail)
        start = len(gap) - len(capital[0] if capital else tail)
    return gap[:start], gap[start:]


def _continues(above: str, name: str) -> bool:
    """Whether the line above a name is the start of that name."""
    words = above.strip(f" \n{STRESS}|")
    if len(words) + len(name) > _LONGEST_NAME or words.endswith((":", ".")):
        return False
    if words.count("(") > words.count(")") or _JOINS.search(words) or _WRAPPED.match(name):
        return True
    if above.endswith(STRESS) or words.endswith(")"):
        return False
    return name[:1].islower() or bool(re.fullmatch(r"(?:[A-Z&/]|and\b|\d\w\w\b)[^\d:|]*", words))
