"""Shares the text between lines of numbers among their names and their notes."""

import re

from certamen.importers.blocks.line import ASIDE, Attack
from certamen.importers.blocks.page import MARK, STRESS, flat

_JOINS = re.compile(r"(?:[&/+,(]|\b(?:and|with|of|or|the|on|when|in))\s*$", re.IGNORECASE)
_WRAPPED = re.compile(r"[(&/]|Shield\b(?! [Bb]ash)")
_REMARK = re.compile(
    r"(?:.*[-+]\d+\)?[ ,/]{1,2}\(?[-+]?\d[^A-Z]*"
    rf"|{ASIDE}|(?:[-+a-z]|(?:Range|Load)\W{{1,2}}\d)[^A-Z]*"
    rf"|{MARK}.*\d[^A-Z]*(?:Defen[^A-Z]*)?|.*[a-z]{{4}}[.;])\s+(?=[A-Z])",
    re.DOTALL,
)
"""What may come before a name on its line, and belongs to the attack before."""
_UNFIT_ROW = re.compile(r".*\w [-+]\d+(?= (?![&/]|and|with))[^A-Z]*\s(?=[A-Z])")
_MODIFIERS = re.compile(r"\b(?:stat(?:istic)?s|modifiers)\b", re.IGNORECASE)
_LONGEST_NAME = 90


def named(
    lines: list[Attack], text: str, *, tabled: bool = False
) -> tuple[list[Attack], list[str]]:
    """The lines that are attacks, each with its name; and the notes that belong to none."""
    attacks: list[Attack] = []
    notes: list[str] = []
    previous = None
    for line in [*lines, None]:
        gap = text[previous.end if previous else 0 : line.start if line else len(text)]
        if previous and tabled:
            gap = _finish_name(previous, gap, last=line is None)
        note, name = _part(gap, tabled=tabled) if line else (gap, "")
        if re.search(r"\w", note := flat(note).lstrip(". ")):
            attached = previous and not re.match(rf"[^\w(]*[\n;]\s?{MARK}|\W*\n\n", gap[:20])
            (previous.doubts if previous and attached else notes).append(note)
        if line and _MODIFIERS.search(name):  # A weapon's own figures, which are not totals.
            notes.append(flat(f"{name} {text[line.start : line.end]}"))
        elif line:
            line.name = _tidied(name, previous)
            attacks.append(line)
        previous = line
    return attacks, notes


def _tidied(name: str, previous: Attack | None) -> str:
    """A name that is only `(mounted)` is the weapon above, used another way."""
    name = re.sub(r"(?i) totals$", "", flat(name).strip(" .-=")).replace(": (", " (")
    if previous and re.fullmatch(ASIDE, name):
        return f"{re.sub(ASIDE, '', previous.name).strip()} {name}"
    return name or "attack"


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
    if rest[1].startswith("(") and not (last or flat(gap[rest.end() :])):
        return gap  # It is all the name that the next row has.
    row.name += ("" if row.name.endswith("/") else " ") + flat(rest[1])
    return gap[rest.end() :]


def _part(gap: str, *, tabled: bool) -> tuple[str, str]:
    """The text before a line's numbers, as a note and then the line's name."""
    gap = gap.rstrip(f" \n{STRESS}|:,(-{MARK}")
    cut = max(0, len(gap) - 300)
    lead = re.match(rf"{MARK}?[\s|.,;)]*+(?:-\s(?=[A-Z]))?", gap[cut:])
    start = cut + (lead.end() if lead else 0)
    breaks = [start, *(m.end() for m in re.compile(rf"[\n{STRESS}]+").finditer(gap, start))]
    while len(breaks) > 1 and _continues(gap[breaks[-2] : breaks[-1]], gap[breaks[-1] :]):
        breaks.pop()
    start = breaks[-1]
    if tabled and (unfit := _UNFIT_ROW.match(gap, start)):
        start = unfit.end()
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
