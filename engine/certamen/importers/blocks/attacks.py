"""Attack lines that are written out: `Axe: Init +1, Attack +9…`."""

import re
from collections.abc import Iterator

from certamen.importers.blocks import naming, tables
from certamen.importers.blocks.labels import COLUMN, COLUMNS, Section
from certamen.importers.blocks.line import ALTERNATIVES, ASIDE, WORDY, Attack
from certamen.importers.blocks.page import MARK
from certamen.importers.blocks.values import NOTHING, NUMBER

_HEADS = "|".join(f"(?P<{key}>{words})" for key, words in COLUMNS.items())
_GARBLED = r"(?:[-+~]{2}|~)\d{1,4}"
_STRAY_STOP = rf"(?:,| -)(?= [-+]\d++(?! (?:{COLUMN})\b))"
"""As in `Init, +2`, but not in `+2 Init, +9 Attack`."""
_FIELD = re.compile(
    rf"(?<![^\W\d])(?:{_HEADS})(?![^\W\d])(?: total)?\.?(?:{_STRAY_STOP})?"
    rf"[\s:=|{MARK}]{{0,5}}(?:\+(?=n/a))?"
    rf"(?P<value>{NUMBER}|{_GARBLED}|{NOTHING}|{WORDY}|(?<={MARK})|(?=[,;\n]|\+?\(|\Z))"
    rf"(?P<more>{ALTERNATIVES}|[-+]\d{{1,4}}\b|d\d+|\.\d+)?",
    re.IGNORECASE,
)
_PUNCTUATION = rf"[\s,;./|{MARK}]*+"
_BETWEEN_FIELDS = re.compile(
    rf"{_PUNCTUATION}(?:\+?{ASIDE}|[-+a-z][^,;:()]{{0,40}}+[,;])?{_PUNCTUATION}(?:and\s)?"
)
_WITHIN_A_LINE = re.compile(r"[^:.\n]{0,50}[,;]\s*+")
"""What else may part two totals, if the second cannot begin a line: `+9 [+12], Range 30,`."""
_UNLABELLED_INIT = re.compile(rf":\s?(?P<value>{NUMBER})(?P<more>)[,;]\s*+$")
_FEWEST_FIELDS = 3


def of(section: Section) -> tuple[list[Attack], list[str]]:
    """The attacks in a section, and whatever else it says."""
    text = section.text
    if section.key == "table":
        return tables.read(section.label, text)
    return naming.named([line for line in _runs_of_fields(text) if _is_attack(line, text)], text)


def _runs_of_fields(text: str) -> Iterator[Attack]:
    line = Attack()
    aside_end = 0
    for match in _FIELD.finditer(text):
        if match.start() < aside_end:
            continue
        column = next(key for key in COLUMNS if match[key])
        gap = text[line.end : match.start()]
        if _continues(line, gap, column):
            line.remark(gap)
        elif match["value"]:
            yield line
            line = _begun(match, column, line.end)
        else:
            continue  # A word of a name: `Tail Attack, Init +2`.
        line.take(column, match)
        aside = re.match(rf"[\s{MARK}]?{ASIDE}", text[match.end() : match.end() + 90])
        aside_end = match.end() + (aside.end() if aside else 0)
    yield line


def _continues(line: Attack, gap: str, column: str) -> bool:
    if not line.totals or column in line.totals or f"\n{MARK}" in gap:
        return False
    loosely = column != "init" and "init" in line.totals and _WITHIN_A_LINE.fullmatch(gap)
    return bool(loosely or _BETWEEN_FIELDS.fullmatch(gap))


def _begun(first: re.Match[str], column: str, earliest: int) -> Attack:
    """A line that starts at a field, or just before it in `Axe: +2, Attack +9`."""
    line = Attack(start=first.start())
    init = _UNLABELLED_INIT.search(first.string, max(earliest, line.start - 12), line.start)
    if init and column == "attack":
        line.start = init.start()
        line.take("init", init)
        line.doubts.append("its first number has no label, and is taken to be Init")
    return line


def _is_attack(line: Attack, text: str) -> bool:
    """Not `Attack +2 when mounted`, which a footnote might say."""
    before = text[max(0, line.start - 20) : line.start].lower()
    if "defense" in line.totals and "dodg" in before:
        return True
    return len(line.totals) >= _FEWEST_FIELDS or (
        len(line.totals) > 1 and before.rstrip().endswith(":")
    )
